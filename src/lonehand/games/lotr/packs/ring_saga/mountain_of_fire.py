"""The Mountain of Fire: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Choice, Use
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.packs.ring_saga.hobbits import (
    HOBBIT_HEROES,
)
from lonehand.games.lotr.packs.ring_saga.rohirrim import ROHAN_ALLY, ROHAN_HEROES, hosts_willpower
from lonehand.games.lotr.printed import ALLY, Printed, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.entering import put_into_play
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.player_attacks import extra_attack
from lonehand.games.lotr.rules.table import bearer, in_play, still_here
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import HAND, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import ATTACKS, BY_CHOICE, COMMITS, ENGAGES, ENTERS_PLAY, KILLS
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, OWN_RESOURCE
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card
from lonehand.games.lotr.vocabulary.fighting import A_STAGED_FOE, subject_outranks
from lonehand.games.lotr.vocabulary.groups import (
    ALLIES,
    ENEMIES,
    HEROES,
    befell_one_of,
    outranks,
    with_player,
)
from lonehand.games.lotr.vocabulary.phrases import (
    boost,
    choose_one,
    is_first_played,
    is_readied,
    leaves_at_end,
)
from lonehand.games.lotr.vocabulary.prices import Spend
from lonehand.games.lotr.vocabulary.searching import (
    INTO_PLAY,
    Wanted,
    can_bring_in,
    search_deck,
    take_back,
)
from lonehand.games.lotr.vocabulary.targets import (
    both,
    came_about,
    can_be_readied,
    deck_has_cards,
    subject,
)


@card("146003", "After committing, he may pay 1 to attack a staged enemy at once.").response(
    COMMITS, ITSELF, cost=OWN_RESOURCE, target=A_STAGED_FOE
)
def eomer(g: Game, use: Use) -> None:
    extra_attack(g, use.card, use.target)


HOBBIT_ALLY = Wanted("Hobbit ally", (ALLY,), (Trait.HOBBIT,))
TOM = card(
    "146004",
    "A Hobbit ally that enters play has +2 attack this round. Any hero can pay for your first of a "
    "round, while you are engaged with an enemy whose engagement cost tops your threat.",
)


@TOM.constant(aspects.NEEDS_NO_MATCH, YOURS)
def tom_rouses_the_shire(g: Game, this: Card, played: Printed) -> bool:
    foes = with_player(g.state.all_engaged, this)
    return is_first_played(g, HOBBIT_ALLY, played) and any(outranks(g, e, this) for e in foes)


@TOM.response(ENTERS_PLAY, ANY, when=befell_one_of(ALLIES.having(Trait.HOBBIT)), obvious=True)
def tom_cotton(g: Game, use: Use) -> None:
    boost(g, use, [subject(g, use)], attack=2, until=Period.ROUND)


@card(
    "146005",
    "Action, once a phase, exhaust: her willpower adds to a Hobbit hero's willpower, attack or "
    "defence this phase.",
).action(cost=EXHAUST_IT, limit=ONCE_A_PHASE, when=hosts_willpower, target=HOBBIT_HEROES.target())
def rosie_cotton(g: Game, use: Use) -> None:
    points = hosts_willpower(g, use)
    stats = (aspects.WILLPOWER, aspects.ATTACK, aspects.DEFENCE)
    options = {each.name: Choice(f"+{points} {each.name}", each) for each in stats}
    lasting(g, use.card, choose_one(g, use, options), [use.target], points)


class SpendForRohan(Spend):
    def pools(self, g: Game) -> list[Card]:
        return ROHAN_HEROES.yours(g)


@card(
    "146006",
    "Action from hand: a Rohan hero pays 1, and he enters play, to be discarded when the phase "
    "ends.",
).action(
    zone=HAND,
    label="briefly",
    cost=SpendForRohan(1),
    when=lambda g, use: can_bring_in(g, use.card.code),
    otherwise="he cannot enter play",
)
def elfhelm(g: Game, use: Use) -> None:
    if piles.take_from_pile(g.state.hand, use.card.code):
        leaves_at_end(g, put_into_play(g, use.card.code), Period.PHASE)


def twin(code: str, brother: str, aspect: Aspect[Card]) -> None:
    summary = (
        f"+2 {aspect.name} while {brother} is in play. Readies when you choose to engage an Orc."
    )
    declared = card(code, summary)
    declared.constant(aspect, ITSELF)(lambda g, this, _: 2 * bool(in_play(g, brother)))
    an_orc = both(came_about(BY_CHOICE), ENEMIES.having(Trait.ORC).hold_subject, can_be_readied)
    declared.response(ENGAGES, YOURS, when=an_orc, obvious=True)(is_readied)


twin("146007", "Elrohir", aspects.ATTACK)
twin("146008", "Elladan", aspects.DEFENCE)

NOBLES = HEROES.having(Trait.NOBLE)


@card(
    "146010", "This quest phase every Noble hero has +1 willpower, and commits without exhausting."
).action(phase=Phase.QUEST, when=NOBLES.exist, otherwise=NOBLES.lacking)
def captains_of_the_west(g: Game, use: Use) -> None:
    boost(g, use, NOBLES(g), willpower=1)
    lasting(g, use.card, aspects.COMMITS_READY, NOBLES(g))


GUTHWINE = card(
    "146011",
    "On a Rohan hero. As that hero attacks, exhaust: +2 in that attack, and if it kills, take "
    "back a "
    "discarded Rohan ally.",
).attach_to(ROHAN_HEROES.target())


@GUTHWINE.sequel()
def guthwine_rallies(g: Game, use: Use) -> None:
    take_back(g, use, ROHAN_ALLY)


@GUTHWINE.response(ATTACKS, HOST, cost=EXHAUST_IT)
def guthwine(g: Game, use: Use) -> None:
    boost(g, use, [bearer(g, use.card)], attack=2, until=Period.ATTACK)
    watch(g, KILLS, guthwine_rallies, use.card, Period.ATTACK)


def friendships(g: Game) -> list[Card]:
    return in_play(g, "Friend of Friends")


FRIEND = card(
    "146012",
    "On a Hobbit hero; two in play at most. While a second hero has one: +1 willpower, attack, "
    "defence and hit point.",
).attach_to(
    HOBBIT_HEROES.where(
        lambda g, hero: len(friendships(g)) < 2, "{}, and fewer than two in play"
    ).target()
)


@FRIEND.constant(aspects.WILLPOWER, HOST)
@FRIEND.constant(aspects.ATTACK, HOST)
@FRIEND.constant(aspects.DEFENCE, HOST)
@FRIEND.constant(aspects.HIT_POINTS, HOST)
def friend_of_friends(g: Game, this: Card, hero: Card) -> bool:
    return any(other.host != hero.id for other in friendships(g))


SHIRE = card(
    "146013",
    "When you engage an enemy, a Hobbit ally enters play from your top 5 cards, or from anywhere "
    "in "
    "your deck if its engagement cost tops your threat. The ally goes to hand when the round ends.",
)


@SHIRE.sequel()
def the_shire_stands_down(g: Game, use: Use) -> None:
    for ally in still_here(g, [use.chosen]):
        leaves_at_end(g, ally, Period.ROUND, HAND)


@SHIRE.response(ENGAGES, YOURS, when=deck_has_cards)
def raise_the_shire(g: Game, use: Use) -> None:
    top = None if subject_outranks(g, use) else 5
    search_deck(g, use, HOBBIT_ALLY, top, to=INTO_PLAY, then=the_shire_stands_down)
