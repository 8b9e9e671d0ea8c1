"""Over Hill and Under Hill: player cards."""

from collections.abc import Sequence

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, ITSELF, YOURS, Use
from lonehand.games.lotr.packs.hobbit_saga.company import in_full_company
from lonehand.games.lotr.printed import ALLY, ATTACHMENT, ENEMY, PRINTED, Printed, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import damage_to_come, deal_damage
from lonehand.games.lotr.rules.entering import attach, put_into_play
from lonehand.games.lotr.rules.modifiers import because, has
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.quest import commit, may_commit
from lonehand.games.lotr.rules.readying import exhaust, exhaust_to, ready
from lonehand.games.lotr.rules.table import by_id, still_here, your_heroes
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import cancel, watch
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import ATTACHED, PLAYER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import (
    COMMITS,
    KILLS,
    PHASE_ENDS,
    PLAYED,
    REVEALING,
    WOULD_BE_DAMAGED,
)
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT, Threat
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.effects import still_discarded
from lonehand.games.lotr.vocabulary.groups import (
    ALLIES,
    ATTACHMENTS,
    CHARACTERS,
    HEROES,
    WAYS_ON,
    YOUR_ENEMIES,
)
from lonehand.games.lotr.vocabulary.phrases import may_pay
from lonehand.games.lotr.vocabulary.prices import EXHAUST_BOTH, Exhaust
from lonehand.games.lotr.vocabulary.searching import (
    INTO_PLAY,
    Wanted,
    can_bring_in,
    mill,
    search_deck,
)
from lonehand.games.lotr.vocabulary.targets import (
    A_CHARACTER,
    A_HERO,
    BEFORE_STAGING,
    DECK_IS_EMPTY,
    WAS_AN_ALLY,
    both,
    can_be_readied,
    can_draw,
    deck_has_cards,
    from_hand,
    has_threat,
    was_a,
    was_printed,
)

card("131002", "His income is 1 higher while you have 5 Dwarves.").constant(aspects.INCOME, ITSELF)(
    in_full_company
)


@card("131003", "When you play a Dwarf ally from hand: your threat −1.").response(
    PLAYED,
    YOURS,
    when=both(from_hand, WAS_AN_ALLY, was_printed(Trait.DWARF), has_threat),
    obvious=True,
)
def nori(g: Game, use: Use) -> None:
    change_threat(g, -1, use.card)


ORI = card("131004", "With 5 Dwarves, you draw 1 more in each resource phase.")
ORI.constant(aspects.CARDS_DRAWN, YOURS)(in_full_company)

BEORN = card(
    "131005", "Defends without exhausting. No attachments, and no player card affects him."
)
BEORN.gives(aspects.DEFENDS_READY, ITSELF).gives(aspects.NO_ATTACHMENTS, ITSELF)
BEORN.gives(aspects.IMMUNE, ITSELF)


def brother(code: str, other: str) -> None:
    name = PRINTED[other].name

    @card(code, f"When played from hand in planning: {name} enters play from your deck.").response(
        PLAYED,
        ITSELF,
        phase=Phase.PLANNING,
        when=both(from_hand, deck_has_cards, lambda g, use: can_bring_in(g, other)),
    )
    def calls_his_brother(g: Game, use: Use) -> None:
        search_deck(g, use, Wanted(f"copy of {name}", codes=(other,)), to=INTO_PLAY)


brother("131006", "131007")
brother("131007", "131006")


@card("131008", "Action, exhaust: take a Weapon from your top 5 cards, and shuffle.").action(
    cost=EXHAUST_IT, when=deck_has_cards, otherwise=DECK_IS_EMPTY
)
def bofur(g: Game, use: Use) -> None:
    search_deck(g, use, Wanted("Weapon", (ATTACHMENT,), (Trait.WEAPON,)), top=5)


@card("131009", "Exhaust to take the damage that is about to land on any hero.").response(
    WOULD_BE_DAMAGED, ANY, cost=EXHAUST_IT, when=HEROES.hold_subject
)
def dori(g: Game, use: Use) -> None:
    points, attackers = (
        damage_to_come(g, use.event),
        (use.event.source,) if use.event.source else (),
    )
    cancel(g, use.event)
    deal_damage(g, [use.card], points, use.card, attackers)


GANDALF = card(
    "131010",
    "Quests without exhausting. He leaves as the refresh phase ends, unless you take 2 threat.",
).gives(aspects.COMMITS_READY, ITSELF)


@GANDALF.forced(PHASE_ENDS, ANY, phase=Phase.REFRESH)
def gandalf_lingers(g: Game, use: Use) -> None:
    if not may_pay(g, use, Threat(2), "raise your threat by 2 to keep him"):
        leave_play(g, [use.card])


@(
    card("131011", "On a hero. Action, discard it: that hero readies.")
    .attach_to(A_HERO)
    .action(cost=DISCARD_IT, when=can_be_readied, otherwise="its hero is ready")
)
def cram(g: Game, use: Use) -> None:
    ready(g, still_here(g, [use.chosen]))


HOOD = card(
    "131012", "On a character. Action, exhaust both: another character readies and takes this card."
).attach_to(A_CHARACTER)


@HOOD.action(cost=EXHAUST_BOTH, target=CHARACTERS.exhausted.target("ready", other=True))
def spare_hood_and_cloak(g: Game, use: Use) -> None:
    ready(g, [use.target])
    if use.card.zone == ATTACHED and not because(g, aspects.NO_ATTACHMENTS, use.target):
        attach(g, use.card, use.target)


MAP = card(
    "131013",
    "On a hero. Travel action, discard it: a staged location becomes active, and the one that was "
    "goes back to the staging area.",
).attach_to(A_HERO)


@MAP.action(phase=Phase.TRAVEL, cost=DISCARD_IT, target=WAYS_ON.target())
def thrors_map(g: Game, use: Use) -> None:
    make_active(g, use.target, use.card)


TALE = card(
    "131014",
    "Exhaust two allies, shuffle, and discard your top 5. Up to two allies among them enter play, "
    "together costing no more than the two exhausted.",
)


@TALE.sequel()
def a_very_good_tale_draws_listeners(g: Game, use: Use) -> None:
    def fits(picked: Sequence[Printed], ally: Printed) -> bool:
        namesake = ally.unique and any(other.name == ally.name for other in picked)
        return not namesake and sum(each.cost for each in (*picked, ally)) <= use.x

    options: dict[str, Printed] = {}
    told = still_discarded(g, use.chosen)
    for code in Wanted(types=(ALLY,)).among(dict.fromkeys(told)):
        ally = PRINTED[code]
        copies = min(2, told.count(code))
        if can_bring_in(g, code):
            options |= dict.fromkeys((ally.slug, f"{ally.slug}-2")[:copies], ally)
    prompt = f"Put into play allies costing up to {use.x}"
    for ally in g.ask_set(Kind.TAKE, prompt, options, 0, 2, use, fits=fits):
        piles.take_from_pile(g.state.discard, ally.code)
        put_into_play(g, ally.code)


@TALE.action(cost=Exhaust(ALLIES, 2), when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def a_very_good_tale(g: Game, use: Use) -> None:
    use.x = sum(ally.printed.cost for ally in still_here(g, use.chosen))
    piles.shuffle(g, PLAYER_DECK)
    mill(g, use, 5, a_very_good_tale_draws_listeners)


HEROES_WEAPONS = ATTACHMENTS.having(Trait.WEAPON).where(
    lambda g, weapon: weapon.host in by_id(your_heroes(g)), "{} on your hero"
)


def slayers_weapons(g: Game, use: Use) -> list[Card]:
    return [weapon for weapon in HEROES_WEAPONS.ready(g) if weapon.host == use.event.id]


@card("131015", "When your hero's attack kills, exhaust a Weapon on that hero: draw 3.").response(
    KILLS,
    YOURS,
    when=can_draw,
    target=HEROES_WEAPONS.target("exhaust")._replace(find=slayers_weapons),
)
def foe_hammer(g: Game, use: Use) -> None:
    exhaust(g, [use.target])
    draw(g, 3)


@card(
    "131016",
    "In combat, exhaust a Weapon on your hero: 2 damage to an enemy of yours; 3 to an Orc.",
).action(phase=Phase.COMBAT, cost=Exhaust(HEROES_WEAPONS), target=YOUR_ENEMIES.target("damage"))
def goblin_cleaver(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 3 if has(g, use.target, Trait.ORC) else 2, use.card)


@card("131017", "In the quest phase: one more of your characters exhausts and commits.").action(
    phase=Phase.QUEST,
    target=CHARACTERS.yours.ready.where(may_commit, "{} who can commit").target("commit"),
)
def late_adventurer(g: Game, use: Use) -> None:
    exhaust_to(g, [use.target], COMMITS)
    commit(g, [use.target])


MISCHIEF = card(
    "131018", "Before staging: this phase's first enemy takes 2 damage as it is revealed."
)


@MISCHIEF.sequel(when=was_a(ENEMY))
def expecting_mischief_strikes(g: Game, use: Use) -> None:
    deal_damage(g, still_here(g, [use.event.id]), 2, use.card)


@MISCHIEF.action(
    phase=Phase.QUEST,
    when=both(BEFORE_STAGING, lambda g, use: not records.TYPES_REVEALED.times(g, ENEMY)),
    otherwise="only before staging, and before any enemy is revealed",
)
def expecting_mischief(g: Game, use: Use) -> None:
    watch(g, REVEALING, expecting_mischief_strikes, use.card)
