"""Fire in the Night: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.packs.ered_mithrin.shared import SEND_A_SILVAN_HOME, on_a
from lonehand.games.lotr.printed import ALLY, HERO, LOCATION, SPHERES, CardType, Sphere, Trait
from lonehand.games.lotr.rules.entering import change_type
from lonehand.games.lotr.rules.paying import Bargain
from lonehand.games.lotr.rules.playing import play_from, ways_to_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import choose_code, still_here
from lonehand.games.lotr.state import ATTACHED, DECK, HAND, HELD
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import (
    DEFENDED,
    ENTERS_PLAY,
    PHASE_BEGINS,
    REVEALED,
    WOULD_RESOLVE_SHADOW,
)
from lonehand.games.lotr.vocabulary.bearing import attachments_on_active
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES, befell_one_of, side_quests_won
from lonehand.games.lotr.vocabulary.habits import STATISTICS
from lonehand.games.lotr.vocabulary.phrases import (
    boost,
    cancel_it,
    is_readied,
    leaves_at_end,
    never_fights,
    trap,
)
from lonehand.games.lotr.vocabulary.prices import AllOf
from lonehand.games.lotr.vocabulary.searching import Wanted
from lonehand.games.lotr.vocabulary.targets import both, can_be_readied, can_cancel, was_a

BY_THE_KINGS_WORD = Bargain(any_sphere=True)


def his_people(g: Game, use: Use) -> list[str]:
    silvans = Wanted(types=(ALLY,), traits=(Trait.SILVAN,)).in_hand(g, use)
    return [code for code in silvans if ways_to_play(g, code, BY_THE_KINGS_WORD)]


@card(
    "19056", "Combat action, once a round: play a Silvan ally, with resources of any sphere."
).action(
    phase=Phase.COMBAT,
    limit=ONCE_A_ROUND,
    when=his_people,
    otherwise="needs a Silvan ally in hand that you can pay for",
)
def thranduil(g: Game, use: Use) -> None:
    code = choose_code(g, Kind.ALLY, "Play which ally?", his_people(g, use), use)
    g.then(play_from, code, HAND, tuple(BY_THE_KINGS_WORD))


card(
    "19057",
    "On a Silvan hero. Action, exhaust and take your Silvan ally back to hand: that hero readies.",
).attach_to(HEROES.having(Trait.SILVAN).target()).action(
    zone=ATTACHED,
    cost=AllOf(EXHAUST_IT, SEND_A_SILVAN_HOME),
    when=can_be_readied,
    otherwise="its hero is ready",
)(is_readied)

TRAVELER = card("19059", "+1 willpower, attack and defence per attachment on the active location.")
for _aspect in STATISTICS:
    TRAVELER.constant(_aspect, ITSELF)(attachments_on_active)

card(
    "19060",
    "On a Lore or Ranger character, one each. When a location is revealed, exhaust: ready them.",
).attach_to(on_a(Sphere.LORE, Trait.RANGER), one_each=True).response(
    REVEALED,
    ANY,
    zone=ATTACHED,
    cost=EXHAUST_IT,
    when=both(was_a(LOCATION), can_be_readied),
    obvious=True,
)(is_readied)

BEAR = card(
    "19061",
    "No attachments. Action, once a phase: it readies, and is shuffled into your deck as the "
    "phase ends.",
).gives(aspects.NO_ATTACHMENTS, ITSELF)


@BEAR.action(limit=ONCE_A_PHASE, when=can_be_readied, otherwise="it is ready")
def giant_bear(g: Game, use: Use) -> None:
    is_readied(g, use)
    leaves_at_end(g, use.card, Period.PHASE, DECK)


@trap("19062", "Whoever defends against it readies afterwards.", HELD).response(
    DEFENDED,
    ANY,
    zone=ATTACHED,
    when=both(
        lambda g, use: use.event.source == use.card.host, befell_one_of(CHARACTERS.exhausted)
    ),
    obvious=True,
)
def outmatched(g: Game, use: Use) -> None:
    ready(g, still_here(g, [use.event.id]), use.card)


GALION = card("19063", "Cannot attack or defend. On entering play: +1 willpower this round.")


@never_fights(GALION).response(ENTERS_PLAY, ITSELF, obvious=True)
def galion(g: Game, use: Use) -> None:
    boost(g, use, [use.card], willpower=1, until=Period.ROUND)


card("19064", "Take your Silvan ally back to hand: cancel a shadow effect in combat.").response(
    WOULD_RESOLVE_SHADOW, ANY, phase=Phase.COMBAT, cost=SEND_A_SILVAN_HOME, when=can_cancel
)(cancel_it)

THALION = card(
    "19065",
    "With a side quest won, he readies as combat begins. With three he is a hero, of all their "
    "spheres.",
)
THALION.forced(
    PHASE_BEGINS,
    ANY,
    phase=Phase.COMBAT,
    when=both(lambda g, use: side_quests_won(g), can_be_readied),
)(is_readied)


def is_renowned(g: Game, *_: object) -> bool:
    return side_quests_won(g) >= 3


THALION.constant(aspects.BECOMES_A_HERO, ITSELF)(is_renowned)


def earns_icon(sphere: Sphere) -> None:
    won = Wanted(types=(CardType.SIDE_QUEST,), sphere=sphere)
    THALION.constant(aspects.tag(sphere), ITSELF)(
        lambda g, this, _: is_renowned(g) and bool(won.among(g.state.victory))
    )


for _sphere in SPHERES:
    earns_icon(_sphere)


@THALION.whenever(lambda g, use: use.card.printed.type is ALLY and is_renowned(g))
def thalion(g: Game, use: Use) -> None:
    change_type(g, use.card, HERO)
