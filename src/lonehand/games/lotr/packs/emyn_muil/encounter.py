"""The Hills of Emyn Muil: quest and encounter cards."""

from lonehand.games.former_names import keep_names
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.printed import ALLY, EVENT, LOCATION, TREACHERY, Printed, Trait
from lonehand.games.lotr.records import TYPES_REVEALED
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.ending import victory_points
from lonehand.games.lotr.rules.entering import return_to_staging
from lonehand.games.lotr.rules.leaving import withdraw
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.players import for_each_player, player_count
from lonehand.games.lotr.rules.progress import remove_progress
from lonehand.games.lotr.rules.reveal import gain_surge
from lonehand.games.lotr.rules.table import locations, questers, staged
from lonehand.games.lotr.state import ACTIVE, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase
from lonehand.games.lotr.triggers import REVEALING, TRAVELLED
from lonehand.games.lotr.vocabulary.costs import DiscardFromHand, RevealACard
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.perils import attacker_falls_back, defenders, stage_from_deck
from lonehand.games.lotr.vocabulary.searching import resolve_unrevealed
from lonehand.games.lotr.vocabulary.targets import having, subject, was_a

POINTS_TO_WIN = 20

HILLS = card(
    "02082",
    "With no location staged, the quest phase's first treachery surges. "
    "To win you need 1 progress, 20 victory points and no Emyn Muil location in play.",
)


@HILLS.setup
def the_hills_of_emyn_muil(g: Game, use: Use) -> None:
    stage_from_deck(g, "02083", "02084")


@HILLS.forced(
    REVEALING,
    ANY,
    phase=Phase.QUEST,
    when=lambda g, use: (
        was_a(TREACHERY)(g, use)
        and TYPES_REVEALED.times(g, TREACHERY) == 1
        and not staged(g, LOCATION)
    ),
)
def lost_in_the_hills(g: Game, use: Use) -> None:
    gain_surge(g, subject(g, use))


@HILLS.constant(aspects.CANNOT_ADVANCE, ANY)
def hills_are_unsearched(g: Game, this: Card, _: None) -> bool:
    return bool(having(g, Trait.EMYN_MUIL, locations(g))) or victory_points(g) < POINTS_TO_WIN


def two_a_player(g: Game, this: Card, _: Card) -> int:
    return 2 * player_count(g)


AMON_HEN = card("02083", "2 threat a player. While active, no event can be played.")
AMON_HEN.constant(aspects.THREAT, ITSELF)(two_a_player)


@AMON_HEN.constant(aspects.CANNOT_PLAY, ANY, ACTIVE)
def amon_hen(g: Game, this: Card, played: Printed) -> bool:
    return played.type == EVENT


AMON_LHAW = card(
    "02084", "2 threat a player. While active, attachments do nothing and it takes no more."
)
AMON_LHAW.constant(aspects.THREAT, ITSELF)(two_a_player)
AMON_LHAW.gives(aspects.BLANK_ATTACHMENTS, ANY, zone=ACTIVE)
AMON_LHAW.gives(aspects.NO_ATTACHMENTS, ITSELF, zone=ACTIVE)


@card("02085", "While active, allies that are not Rohan cost 2 more.").constant(
    aspects.COST, ANY, ACTIVE
)
def the_east_wall_of_rohan(g: Game, this: Card, played: Printed) -> int:
    return 2 if played.type == ALLY and Trait.ROHAN not in played.traits else 0


@card(
    "02086", "On travelling here, the last encounter discard returns, with its When Revealed."
).forced(TRAVELLED, ITSELF, when=lambda g, use: g.state.encounter_discard)
def the_north_stair(g: Game, use: Use) -> None:
    code = g.state.encounter_discard.pop()
    log_code(g, code, "comes back from the encounter discard pile")
    resolve_unrevealed(g, code)


FALLS_BACK = "The attacker goes back to staging afterwards."

RAUROS = card("02087", "While active, everyone who can quest must.")
RAUROS.gives(aspects.MUST_COMMIT, ANY, zone=ACTIVE).shadow(FALLS_BACK)(attacker_falls_back)

SHORES = card("02088", "To travel here, the first player discards an event.").travel_cost(
    DiscardFromHand(EVENT)
)
SHORES.shadow(FALLS_BACK)(attacker_falls_back)

RIDGE = card("02089", "While active, staged locations have +1 threat.")
RIDGE.shadow(FALLS_BACK)(attacker_falls_back)


@RIDGE.constant(aspects.THREAT, ANY, ACTIVE)
def the_outer_ridge(g: Game, this: Card, other: Card) -> bool:
    return other.printed.type == LOCATION and other.zone == STAGING


card("02090", "To travel here, reveal an encounter card.").travel_cost(RevealACard())


@card(
    "02091", "When revealed: the active location is staged again, without progress. Else it surges."
).when_revealed
def impassable_chasm(g: Game, use: Use) -> None:
    if (active := g.state.active) is None:
        gain_surge(g, use.card)
    else:
        remove_progress(g, active, active.progress, use.card.name)
        return_to_staging(g, active)


ROCKSLIDE = card("02092", "When revealed: every questing character takes 2 damage.")


@ROCKSLIDE.when_revealed
def rockslide(g: Game, use: Use) -> None:
    deal_damage(g, questers(g), 2, use.card)


@ROCKSLIDE.shadow("The defender is swept out of the fight, which becomes undefended.")
def rockslide_shadow(g: Game, use: Use) -> None:
    for defender in defenders(g):
        withdraw(g, g.state.attack, defender)


@card(
    "02093",
    "When revealed: each location loses 1 progress, and each one lost costs every deck a card.",
).when_revealed
def slick_footing(g: Game, use: Use) -> None:
    lost = sum(remove_progress(g, location, 1, use.card.name) for location in locations(g))
    for_each_player(g, piles.discard_from_deck, lost)


@card("02094", "+1 attack for every staged location.").constant(aspects.ATTACK, ITSELF)
def orc_horse_thieves(g: Game, this: Card, _: Card) -> int:
    return len(staged(g, LOCATION))


aim(HILLS.code, explores=True)


keep_names(__name__, {"settle_from_stair": "vocabulary.searching"})
