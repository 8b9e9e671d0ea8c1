"""On the Doorstep: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Limit, Use
from lonehand.games.lotr.packs.hobbit_saga.company import in_full_company
from lonehand.games.lotr.printed import (
    ALLY,
    ATTACHMENT,
    EVENT,
    LOCATION,
    PRINTED,
    CardType,
    Keyword,
    Sphere,
    Trait,
)
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.entering import attach, put_into_play, take_control
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.leaving import BOTTOM
from lonehand.games.lotr.rules.modifiers import because, stat
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.player_attacks import extra_attack, is_ranged_attack
from lonehand.games.lotr.rules.players import choose_player, other_players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import advance_quest
from lonehand.games.lotr.rules.shadows import deal_shadows
from lonehand.games.lotr.rules.table import choose_code, still_here
from lonehand.games.lotr.rules.timing import cancel, watch
from lonehand.games.lotr.rules.using import in_hand
from lonehand.games.lotr.state import ENCOUNTER_DECK, PLAYER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import (
    ATTACKS,
    PHASE_ENDS,
    PLAYED,
    QUEST_SUCCEEDS,
    STAGED,
    WOULD_RESOLVE_SHADOW,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_A_HERO, EXHAUST_IT, OWN_RESOURCE
from lonehand.games.lotr.vocabulary.declare import (
    NEEDS_ANOTHER_PLAYER,
    ONCE_AN_ATTACK,
    card,
    carry_on,
)
from lonehand.games.lotr.vocabulary.effects import (
    next_encounter_card,
    peek,
    recover,
    still_discarded,
)
from lonehand.games.lotr.vocabulary.fighting import A_STAGED_FOE
from lonehand.games.lotr.vocabulary.groups import (
    ATTACHMENTS,
    ENEMIES,
    HEROES,
    LOCATIONS,
    befell_one_of,
)
from lonehand.games.lotr.vocabulary.phrases import boost, leaves_at_end, name_a_type
from lonehand.games.lotr.vocabulary.prices import EXHAUST_BOTH, TO_VICTORY_DISPLAY, Exhaust, only_if
from lonehand.games.lotr.vocabulary.searching import Wanted, can_bring_in
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    DECK_IS_EMPTY,
    both,
    can_cancel,
    can_draw,
    deck_has_cards,
    encounter_deck_has_cards,
    foe,
    foe_remains,
    from_hand,
    is_questing,
    subject,
)


@card(
    "132002",
    "Once an attack, he pays 1 to cancel a shadow effect. The enemy gets a new shadow card.",
).response(WOULD_RESOLVE_SHADOW, ANY, cost=OWN_RESOURCE, limit=ONCE_AN_ATTACK, when=can_cancel)
def balin(g: Game, use: Use) -> None:
    cancel(g, use.event)
    deal_shadows(g, foe(g))


@card("132003", "The target of his ranged attack has −2 defence this phase.").forced(
    ATTACKS, ITSELF, when=both(foe_remains, lambda g, use: is_ranged_attack(g, use.card))
)
def bard_the_bowman(g: Game, use: Use) -> None:
    boost(g, use, foe(g), defence=-2)


OIN = card("132004", "While you have 5 Dwarves he has +1 attack, and also counts as Tactics.")
OIN.constant(aspects.ATTACK, ITSELF)(in_full_company)
OIN.constant(aspects.tag(Sphere.TACTICS), ITSELF)(in_full_company)

card("132005", "He is two in any count of your Dwarves.").gives(aspects.COUNTS_TWICE, ITSELF)

JOINS_A_FULL_COMPANY = both(from_hand, lambda g, use: in_full_company(g, use.card))


@card(
    "132006", "When played from hand, if you then have 5 Dwarves: a hero gains 2 resources."
).response(
    PLAYED, ITSELF, when=JOINS_A_FULL_COMPANY, target=HEROES.gaining.target("pay"), obvious=True
)
def gloin(g: Game, use: Use) -> None:
    gain(g, [use.target], 2, use.card)


@card("132007", "When played from hand, if you then have 5 Dwarves: draw 2.").response(
    PLAYED, ITSELF, when=both(JOINS_A_FULL_COMPANY, can_draw), obvious=True
)
def bifur(g: Game, use: Use) -> None:
    draw(g, 2)


DWALIN = card("132008", "Costs 2 less if you have 5 Dwarves.")
DWALIN.costs(lambda g: -2 * in_full_company(g, in_hand(DWALIN.code, g.state.you.number)))

UNARMOURED = ENEMIES.non_unique.where(
    lambda g, enemy: not stat(g, aspects.DEFENCE, enemy), "{} with no defence"
)


@card("132009", "Exhaust a Weapon: discard a non-unique enemy whose defence is 0.").action(
    cost=Exhaust(ATTACHMENTS.having(Trait.WEAPON)), target=UNARMOURED.target("discard")
)
def straight_shot(g: Game, use: Use) -> None:
    leave_play(g, [use.target])


ALLIANCE = card(
    "132010",
    "Once a phase for the table: lend another player a hero, resources and all, this phase.",
).needs_another_player()


@ALLIANCE.sequel()
def desperate_alliance_ends(g: Game, use: Use) -> None:
    for hero in still_here(g, [use.chosen]):
        take_control(g, hero)


@ALLIANCE.action(
    limit=Limit(1, Period.PHASE, group=True),
    when=lambda g, use: other_players(g),
    otherwise=NEEDS_ANOTHER_PLAYER,
    target=HEROES.yours.target("lend"),
)
def desperate_alliance(g: Game, use: Use) -> None:
    borrower = choose_player(g, f"Lend {use.target.name} to", other_players(g), use)
    watch(g, PHASE_ENDS, desperate_alliance_ends, use.card, chosen=use.target.id)
    with g.as_seat(borrower.number):
        take_control(g, use.target)


RAVENS = card(
    "132011",
    "Exhaust a hero: shuffle the encounter deck and see its top card, whose threat is your "
    "progress.",
)


@RAVENS.sequel()
def ravens_bring_news(g: Game, use: Use) -> None:
    advance_quest(g, next_encounter_card(g).threat, use.card)


@RAVENS.action(cost=EXHAUST_A_HERO, when=encounter_deck_has_cards, otherwise=DECK_IS_EMPTY)
def ravens_of_the_mountain(g: Game, use: Use) -> None:
    piles.shuffle(g, ENCOUNTER_DECK)
    peek(g)
    carry_on(g, use, ravens_bring_news)


def fallen_kin(g: Game, use: Use) -> list[str]:
    dwarves = Wanted(types=(ALLY,), traits=(Trait.DWARF,)).in_discard(g, use)
    return [code for code in dwarves if can_bring_in(g, code)]


@card(
    "132012",
    "Needs a Dwarf hero. A Dwarf ally comes out of your discard pile for this phase, then goes "
    "under your deck.",
).action(
    cost=only_if(HEROES.having(Trait.DWARF)),
    when=fallen_kin,
    otherwise="no discarded Dwarf ally can enter play",
)
def to_me_o_my_kinsfolk(g: Game, use: Use) -> None:
    code = choose_code(g, Kind.ALLY, "Which Dwarf comes?", fallen_kin(g, use), use)
    piles.take_from_pile(g.state.discard, code)
    leaves_at_end(g, put_into_play(g, code), Period.PHASE, BOTTOM)


BORN_ARCHERS = HEROES.where(
    lambda g, hero: Keyword.RANGED in hero.printed.keywords, "{} with Ranged printed"
)
BOW = card(
    "132014",
    "On a hero with Ranged printed. Combat action, exhaust both: a lone ranged attack on a staged "
    "enemy.",
).attach_to(BORN_ARCHERS.target())


@BOW.action(phase=Phase.COMBAT, cost=EXHAUST_BOTH, target=A_STAGED_FOE)
def great_yew_bow(g: Game, use: Use) -> None:
    for archer in still_here(g, [use.card.host]):
        extra_attack(g, archer, use.target, ranged=True)


ARROW = card(
    "132015",
    "On a Ranged hero. As that hero attacks, send it to the victory display for +5 in that attack.",
).attach_to(HEROES.having(Keyword.RANGED).target())


@ARROW.response(ATTACKS, HOST, cost=TO_VICTORY_DISPLAY, when=lambda g, use: foe(g))
def black_arrow(g: Game, use: Use) -> None:
    boost(g, use, still_here(g, [use.chosen]), attack=5, until=Period.ATTACK)


KEY = card(
    "132016",
    "On a hero. It may move to a location that enters the staging area, which then has traits but "
    "no text.",
).attach_to(A_HERO)


@KEY.constant(aspects.BLANK, HOST)
def unlocked(g: Game, this: Card, host: Card) -> bool:
    return host.printed.type is LOCATION


@KEY.response(
    STAGED,
    ANY,
    when=both(
        befell_one_of(
            LOCATIONS.where(lambda g, card: not because(g, aspects.NO_ATTACHMENTS, card))
        ),
        lambda g, use: use.event.id != use.card.host,
    ),
)
def thrors_key(g: Game, use: Use) -> None:
    attach(g, use.card, subject(g, use))


HUNTER = card(
    "132017",
    "On a hero, one each. When that hero's quest succeeds, name a type and discard your top card. "
    "A right guess takes it into hand.",
).attach_to(A_HERO, one_each=True)


@HUNTER.sequel()
def treasure_is_found(g: Game, use: Use) -> None:
    if still_discarded(g, [use.chosen]):
        recover(g, use.chosen)


@HUNTER.response(QUEST_SUCCEEDS, ANY, when=both(is_questing, deck_has_cards))
def expert_treasure_hunter(g: Game, use: Use) -> None:
    named = name_a_type(g, use, ALLY, ATTACHMENT, EVENT, CardType.SIDE_QUEST)
    code = piles.discard_top_card(g)
    if PRINTED[code].type is named:
        carry_on(g, use, treasure_is_found, code)


KING = card(
    "132018",
    "On a Dwarf hero. Action, exhaust: of your top 2 cards, take one and discard the other.",
).attach_to(HEROES.having(Trait.DWARF).target())


@KING.sequel()
def the_king_chooses(g: Game, use: Use) -> None:
    seen = g.state.seen
    taken = choose_code(g, Kind.TAKE, "Take into your hand", seen, use)
    seen.remove(taken)
    piles.add_to_hand(g, taken)
    if seen:
        g.state.deck.put_on_top(seen.pop())
        piles.discard_top_card(g)


@KING.action(cost=EXHAUST_IT, when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def king_under_the_mountain(g: Game, use: Use) -> None:
    g.then(piles.look_at_top, PLAYER_DECK, 2)
    carry_on(g, use, the_king_chooses)
