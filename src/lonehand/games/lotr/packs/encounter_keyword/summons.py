"""Cards with the Encounter keyword. Each player has three copies of each set aside."""

from collections.abc import Callable

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ITSELF, Use
from lonehand.games.lotr.printed import ENEMY, Trait
from lonehand.games.lotr.records import Record, bring_into_the_game
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import enter_party
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.modifiers import affected
from lonehand.games.lotr.rules.players import choose_player, players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import choose_or_pass, still_here
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import ENCOUNTER_DECK, HAND, REMOVED
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import ROUND_ENDS
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on
from lonehand.games.lotr.vocabulary.groups import ALLIES, DEFENDERS, ENEMIES, HEROES, LOCATIONS
from lonehand.games.lotr.vocabulary.prices import TO_VICTORY_DISPLAY, AllOf, GiveUp, only_if
from lonehand.games.lotr.vocabulary.targets import both

SET_ASIDE = 3
RANGER, WIND, EAGLE, TOM = "09015", "17144", "19035", "22010"
TOMS_SONG = "22005"

_SUMMONED = Record[str](lambda code: f"summoned {code}", Period.GAME, each_player=True)


def one_is_left(code: str) -> Callable[[Game, Use], bool]:
    return lambda g, use: _SUMMONED.times(g, code) < SET_ASIDE


NONE_LEFT = "no copy is set aside"


def summon(g: Game, use: Use, code: str) -> None:
    """The event that calls it leaves the game, unless its cost has taken it elsewhere."""
    _SUMMONED.note(g, code)
    bring_into_the_game(g, code)
    piles.shuffle(g, ENCOUNTER_DECK, [code])
    log_code(g, code, "is shuffled into the encounter deck")
    leave_play(g, still_here(g, [use.card.id]), REMOVED)


def summoned(code: str, summary: str) -> Declaration:
    declared = card(code, f"When revealed: {summary}")
    declared.text.cancellable = False
    return declared


def joins_a_player(g: Game, use: Use) -> int:
    """The first player says whom."""
    with g.as_seat(None):
        seat = choose_player(g, f"Who takes {use.card.name}?", players(g), use).number
    use.card.controller = seat
    with g.as_seat(seat):
        enter_party(g, use.card)
    return seat


@card(
    "09007", "In planning, with a Dúnedain hero: a Ranger of the North joins the encounter deck."
).action(
    phase=Phase.PLANNING,
    cost=only_if(HEROES.having(Trait.DUNEDAIN)),
    when=one_is_left(RANGER),
    otherwise=NONE_LEFT,
)
def ranger_summons(g: Game, use: Use) -> None:
    summon(g, use, RANGER)


NORTHERNER = summoned(RANGER, "he joins a player, then deals 2 damage or places 2 progress.")


@NORTHERNER.sequel(target=ENEMIES.or_else(LOCATIONS).target("2 damage or 2 progress on"))
def the_ranger_strikes(g: Game, use: Use) -> None:
    (deal_damage if use.target.printed.type is ENEMY else explore)(g, [use.target], 2, use.card)


@NORTHERNER.when_revealed
def ranger_of_the_north(g: Game, use: Use) -> None:
    joins_a_player(g, use)
    with g.as_seat(None):
        carry_on(g, use, the_ranger_strikes)


@card(
    "17140",
    "In planning, with a Noldor or Silvan hero: Wind from the Sea joins the encounter deck.",
).action(
    phase=Phase.PLANNING,
    cost=only_if(HEROES.having(Trait.NOLDOR, Trait.SILVAN)),
    when=one_is_left(WIND),
    otherwise=NONE_LEFT,
)
def flight_to_the_sea(g: Game, use: Use) -> None:
    summon(g, use, WIND)


BREEZE = summoned(WIND, "questing heroes ready, and it leaves the game.")


@BREEZE.when_revealed
def wind_from_the_sea(g: Game, use: Use) -> None:
    ready(g, HEROES.questing(g), use.card)
    leave_play(g, [use.card], REMOVED)


@BREEZE.shadow("The defender readies.")
def wind_from_the_sea_shadow(g: Game, use: Use) -> None:
    ready(g, DEFENDERS(g), use.card)


@card(
    "19032", "Return your Eagle ally to hand: an Eagle of the North joins the encounter deck."
).action(
    cost=GiveUp(ALLIES.having(Trait.EAGLE), HAND), when=one_is_left(EAGLE), otherwise=NONE_LEFT
)
def flight_of_the_eagles(g: Game, use: Use) -> None:
    summon(g, use, EAGLE)


GREAT_EAGLE = summoned(
    EAGLE, "it joins a player, who may discard a staged non-unique enemy. Nothing Restricted."
).gives(aspects.NO_RESTRICTED, ITSELF)


@GREAT_EAGLE.sequel()
def the_eagle_stoops(g: Game, use: Use) -> None:
    prey = affected(g, ENEMIES.staged.non_unique(g), use.card)
    if enemy := choose_or_pass(g, Kind.TARGET, f"{use.card.name}: discard an enemy", prey, use):
        leave_play(g, [enemy])


@GREAT_EAGLE.when_revealed
def eagle_of_the_north(g: Game, use: Use) -> None:
    with g.as_seat(joins_a_player(g, use)):
        carry_on(g, use, the_eagle_stoops)


@card(
    TOMS_SONG,
    "In planning, with a Hobbit hero and no copy in the victory display: it goes there, and Tom "
    "Bombadil joins the encounter deck.",
).action(
    phase=Phase.PLANNING,
    cost=AllOf(only_if(HEROES.having(Trait.HOBBIT)), TO_VICTORY_DISPLAY),
    when=both(one_is_left(TOM), lambda g, use: TOMS_SONG not in g.state.victory),
    otherwise="he has been called already",
)
def tom_bombadillo(g: Game, use: Use) -> None:
    summon(g, use, TOM)


BOMBADIL = summoned(
    TOM, "he joins a player and the quest, ready. He and his song leave the game as the round ends."
)


@BOMBADIL.sequel()
def tom_goes_home(g: Game, use: Use) -> None:
    if piles.take_from_pile(g.state.victory, TOMS_SONG):
        g.state.removed.append(TOMS_SONG)
    leave_play(g, still_here(g, [use.card.id]), REMOVED)


@BOMBADIL.when_revealed
def tom_bombadil(g: Game, use: Use) -> None:
    with g.as_seat(joins_a_player(g, use)):
        watch(g, ROUND_ENDS, tom_goes_home, use.card, Period.ROUND)
    use.card.committed = g.state.phase == Phase.QUEST
