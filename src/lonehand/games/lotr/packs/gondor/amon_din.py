"""Encounter at Amon Dîn. Villagers are kept as a card's resource tokens."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.packs.gondor.shared import (
    adds_attack,
    begin_at,
    escort,
    first_player_picks,
    if_it_slays,
    keep_aside,
    on_entering_play,
    surges,
    with_most,
)
from lonehand.games.lotr.printed import LOCATION, TREACHERY, Keyword
from lonehand.games.lotr.rules.ending import lose
from lonehand.games.lotr.rules.entering import add_together, put_into_play
from lonehand.games.lotr.rules.keywords import keyword_amount
from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.rules.modifiers import hit_points_left
from lonehand.games.lotr.rules.players import for_each_player, player_count
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.stages import begin_stage
from lonehand.games.lotr.rules.table import choose, staged
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.rules.timing import cancel, happen, was_cancelled
from lonehand.games.lotr.state import PARTY, STAGING, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import (
    ENEMY_ATTACKS,
    EXPLORED,
    ROUND_ENDS,
    SLAYS,
    STAGE_DEFEATED,
    WAS_REVEALED,
    Occurrence,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, DiscardAtRandom, RevealACard
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on
from lonehand.games.lotr.vocabulary.goals import aim, named
from lonehand.games.lotr.vocabulary.groups import ACTIVE_LOCATIONS, LOCATIONS
from lonehand.games.lotr.vocabulary.hardships import stage_from_aside
from lonehand.games.lotr.vocabulary.perils import attacker, strengthen_attacker, take_out
from lonehand.games.lotr.vocabulary.phrases import may_pay
from lonehand.games.lotr.vocabulary.targets import both, was_a
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

RESCUED, DEAD = "06068", "06069"
ALCARON = "06070"
GHULAT = "06071"
BURNING_FARMHOUSE = "06075"
WOULD_LOSE_VILLAGER = "would-lose-villager"  # it has left its card, and is not yet dead


def objective(g: Game, code: str) -> list[Card]:
    return [each for each in g.state.staging if each.code == code]


def rescued(g: Game) -> int:
    return sum(each.resources for each in objective(g, RESCUED))


def dead(g: Game) -> int:
    return sum(each.damage for each in objective(g, DEAD))


def add_villagers(g: Game, places: list[Card], count: int, source: str) -> None:
    for place in places if count else ():
        place.resources += count
        log_change(g, place, "villagers", count, source)


def add_to_the_dead(g: Game, source: str) -> None:
    for toll in objective(g, DEAD):
        toll.damage += 1
        log_change(g, toll, "damage", 1, source)


def discard_villagers(g: Game, places: list[Card], most: int, source: str) -> int:
    """Returns how many there were to discard."""
    lost = 0
    for place in places:
        count = min(most, place.resources)
        add_villagers(g, [place], -count, source)
        lost += count
    for _ in range(lost):
        g.then(villager_is_in_peril, source)
    return lost


@step
def villager_is_in_peril(g: Game, source: str) -> None:
    happen(g, [Occurrence(WOULD_LOSE_VILLAGER, WOULD_LOSE_VILLAGER)])
    g.then(villager_dies, source)


@step
def villager_dies(g: Game, source: str) -> None:
    if not was_cancelled(g, WOULD_LOSE_VILLAGER):
        add_to_the_dead(g, source)


def villagers_arrive(g: Game, place: Card) -> None:
    add_villagers(g, [place], keyword_amount(g, place, Keyword.VILLAGERS), "Villagers")


def villagers(g: Game, use: Use) -> None:
    villagers_arrive(g, use.card)


def villagers_leave(g: Game, location: Card, to: str) -> None:
    if to == EXPLORED:
        add_villagers(g, objective(g, RESCUED), location.resources, location.name)
    else:
        discard_villagers(g, [location], location.resources, location.name)


def village(code: str, summary: str) -> Declaration:
    declared = card(code, summary).names_tokens(resources="villager")
    on_entering_play(declared, villagers)
    return declared.leaves_play(villagers_leave)


def has_villagers(g: Game, use: Use) -> int:
    return use.card.resources


def loses_a_villager(g: Game, use: Use) -> None:
    discard_villagers(g, [use.card], 1, use.card.name)


SAVAGERY = card(
    "06066",
    "Each progress here rescues one of its villagers instead. When all are rescued, you advance.",
).names_tokens(resources="villager")
SAVAGERY.when_revealed(villagers)


@SAVAGERY.setup
def savagery_of_the_orcs(g: Game, use: Use) -> None:
    keep_aside(g, GHULAT)
    take_out(g, ALCARON, BURNING_FARMHOUSE, RESCUED, DEAD)
    put_into_play(g, ALCARON)
    villagers_arrive(g, begin_at(g, BURNING_FARMHOUSE))
    add_together(g, (RESCUED, DEAD))
    for_each_player(g, reveal)


@SAVAGERY.whenever(lambda g, use: use.card.progress or not use.card.resources)
def villagers_are_led_away(g: Game, use: Use) -> None:
    stage = use.card
    count, stage.progress = min(stage.progress, stage.resources), 0
    stage.resources -= count
    add_villagers(g, objective(g, RESCUED), count, stage.name)
    if not stage.resources:
        begin_stage(g, PROTECT.code)


PROTECT = card(
    "06067",
    "Ghulat arrives. Undefended attacks kill a rescued villager for each damage, and spare your "
    "heroes. Finish with more rescued than dead to win.",
)


@PROTECT.when_revealed
def protect_the_villagers(g: Game, use: Use) -> None:
    stage_from_aside(g, GHULAT)


@PROTECT.instead(aspects.UNDEFENDED_DAMAGE, ANY)
def villagers_take_the_blow(g: Game, this: Card, damage: int) -> bool:
    discard_villagers(g, objective(g, RESCUED), damage, attacker(g).name)
    return True


@PROTECT.forced(STAGE_DEFEATED, ITSELF, when=lambda g, use: rescued(g) <= dead(g))
def too_few_were_saved(g: Game, use: Use) -> None:
    """A tie is no win."""
    lose(g, f"{rescued(g)} villagers were rescued, and {dead(g)} died")


SURVIVORS = card(RESCUED, "The villagers on a location come here when it is explored.")
SURVIVORS.names_tokens(resources="villager")
SURVIVORS.reminds(lambda g, this: f"Villagers: {rescued(g)} rescued, {dead(g)} dead")

card(DEAD, "Takes 1 damage for every villager discarded.").names_tokens(damage="damage")

LORD = escort(ALCARON, "Response, exhaust: a villager just discarded goes to a location instead.")


@LORD.response(
    WOULD_LOSE_VILLAGER, ANY, zone=PARTY, cost=EXHAUST_IT, target=LOCATIONS.target("shelter it at")
)
def lord_alcaron(g: Game, use: Use) -> None:
    cancel(g, use.event)
    add_villagers(g, [use.target], 1, use.card.name)


URUK = card(
    GHULAT,
    "His attack is the number of dead villagers, and one more dies as he attacks. "
    "The game cannot be finished while he is in play.",
).gives(aspects.CANNOT_ADVANCE, ANY)
URUK.constant(aspects.ATTACK, ITSELF)(lambda g, this, _: dead(g))


@URUK.forced(ENEMY_ATTACKS, ITSELF)
def another_villager_dies(g: Game, use: Use) -> None:
    add_to_the_dead(g, use.card.name)


def a_rescued_villager_is_lost(g: Game, use: Use) -> None:
    discard_villagers(g, objective(g, RESCUED), 1, use.card.name)


ONE_IS_LOST = "a rescued villager is discarded"
MARAUDER = card("06072", "Each character that its attack kills adds one to the dead villagers.")
MARAUDER.forced(SLAYS, ITSELF)(another_villager_dies)
if_it_slays(MARAUDER, ONE_IS_LOST, a_rescued_villager_is_lost)


def raid(g: Game, use: Use, count: int) -> None:
    raided = first_player_picks(g, use, Kind.CHOICE, "at which location?", ACTIVE_LOCATIONS(g))
    if not discard_villagers(g, raided, count, use.card.name):
        surges(g, use)


RAVAGER = card("06073", "When revealed: the active location loses a villager. If none, it surges.")


@adds_attack(RAVAGER, 1, if_undefended=2).when_revealed
def orc_ravager(g: Game, use: Use) -> None:
    raid(g, use, 1)


EAGLE_RANSOM = 3  # cards from hand


@card(
    "06074",
    "When revealed: the character nearest to death is discarded, "
    f"unless their player discards {EAGLE_RANSOM} random cards.",
).when_revealed
def craven_eagle(g: Game, use: Use) -> None:
    weakest = with_most(g.state.all_characters, lambda each: -hit_points_left(g, each))
    [prey] = first_player_picks(g, use, Kind.DISCARD_CHARACTER, "whom does it take?", weakest)
    with g.as_seat(prey.controller):
        ransom = f"discard {EAGLE_RANSOM} random cards to save {prey.name}"
        if not may_pay(g, use, DiscardAtRandom(EAGLE_RANSOM), ransom):
            leave_play(g, [prey])


FARMHOUSE = village(BURNING_FARMHOUSE, "Loses a villager as each round ends.")
FARMHOUSE.forced(ROUND_ENDS, ANY, when=has_villagers)(loses_a_villager)

HAMLET = village("06076", "While staged, it loses a villager whenever a treachery is revealed.")
HAMLET.forced(WAS_REVEALED, ANY, zone=STAGING, when=both(was_a(TREACHERY), has_villagers))(
    loses_a_villager
)

village("06077", "To travel here, reveal an encounter card.").travel_cost(RevealACard())

HOMESTEAD = card("06078", "When revealed: threat +1 for all, for each dead villager.")


@HOMESTEAD.when_revealed_for(EACH_PLAYER)
def burnt_homestead(g: Game, use: Use) -> None:
    raise_threat(g, dead(g), use.card.name)


@HOMESTEAD.shadow("Threat +1 for each dead villager.")
def burnt_homestead_shadow(g: Game, use: Use) -> None:
    burnt_homestead(g, use)


TRAPPED = card(
    "06079", "When revealed: the active location loses a villager a player. If none, it surges."
)
if_it_slays(TRAPPED, ONE_IS_LOST, a_rescued_villager_is_lost)


@TRAPPED.when_revealed
def trapped_inside(g: Game, use: Use) -> None:
    raid(g, use, player_count(g))


PANICKED = card(
    "06080",
    "When revealed: each player moves a rescued villager to a staged location. "
    "If none moves, it surges.",
)


def one_can_flee(g: Game, use: Use) -> bool:
    return bool(rescued(g) and staged(g, LOCATION))


@PANICKED.sequel(who=EACH_PLAYER)
def a_villager_flees(g: Game, use: Use) -> None:
    if one_can_flee(g, use):
        prompt = f"{use.card.name}: where does a villager run?"
        refuge = choose(g, Kind.CHOICE, prompt, staged(g, LOCATION), use)
        add_villagers(g, objective(g, RESCUED), -1, use.card.name)
        add_villagers(g, refuge, 1, use.card.name)


@PANICKED.when_revealed
def panicked(g: Game, use: Use) -> None:
    if one_can_flee(g, use):
        carry_on(g, use, a_villager_flees)
    else:
        surges(g, use)


@PANICKED.shadow("Attack +1 for each dead villager.")
def panicked_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, dead(g))


aim(SAVAGERY.code, PROTECT.code, merit=lambda g: 1.5 * (rescued(g) - dead(g)))
aim(SAVAGERY.code, explores=True)
aim(PROTECT.code, prey=named(GHULAT), last=True, ready=lambda g: rescued(g) > dead(g))
