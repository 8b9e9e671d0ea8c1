"""A dungeon that answers back: noise, wanderers, veterans and a chieftain."""

from typing import NamedTuple

from lonehand.engine.events import Note
from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.sodam import hooks
from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.content.fields import MOST_NAME
from lonehand.games.sodam.content.records import TRIUMPH_TILES, Profile
from lonehand.games.sodam.content.special_rules import points
from lonehand.games.sodam.goblins import encounters
from lonehand.games.sodam.scenarios.goals import CLEAR
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.state import Battle, State, step

CHIEFTAIN = "last-rung"  # the card
BEST_COMBAT = 6


class Level(NamedTuple):
    """The least faces of the noise die that count, and the depth at which veterans begin."""

    rouses_on: int
    wanders_on: int
    veterans_from: int


LEVELS = {"hard": Level(6, 6, 7), "grim": Level(5, 6, 4)}


def _in_words(name: str) -> str:
    rouses, wanders, depth = LEVELS[name]
    return f"On {name}: noise {rouses}+, wanderers {wanders}+, veterans from {depth} tiles in."


RULE = HouseRule(
    game="sodam",
    name="difficulty",
    title="Difficulty",
    description=(
        "A die is rolled before each goblin turn. After fighting, noise may turn the card on the "
        "next tile; after a quiet turn, a card of wanderers may arrive. Deep halls hold veterans, "
        "with 1 more Combat, and a dungeon of ten tiles has a chieftain. "
        + " ".join(map(_in_words, LEVELS))
    ),
    source="Ours",
    settings=(Setting("level", "hard", "How hard", choices=tuple(LEVELS)),),
)


@RULE.on(hooks.GOBLIN_TURN_BEGINS)
def listen(settings: Settings, _: None, g: Battle) -> None:
    s, level = g.state, LEVELS[settings["level"]]
    noisy = s.last_stir == s.turn
    tiles = tuple([tile for tile in next_tiles(s) if (tile in s.facedown) == noisy])
    if tiles and noisy:
        g.then(roll_for_noise, tiles, level.rouses_on)
    # Wanderers are the cards left undealt, so they run out. A pursuit's pile is among those.
    elif tiles and len(s.deck) > s.pile.count("") and (s.facedown or s.goal != CLEAR):
        g.then(roll_for_wanderers, tiles, level.wanders_on)


def next_tiles(s: State) -> list[int]:
    """The large tiles that hold no dwarf, and open onto one that does."""
    board, bitmap = s.board, s.board.bitmap
    held = {board.tile_of[s.at[dwarf]] for dwarf in s.sides[DWARVES]}
    floor = bitmap.bits([square for tile in held for square in board.floors[tile]])
    beside = {board.tile_of[square] for square in bitmap.squares(bitmap.step(floor) & ~floor)}
    return sorted(tile for tile in beside if s.layout.tiles[tile].size == "large")


@step
def roll_for_noise(g: Battle, tiles: tuple[int, ...], need: int) -> None:
    if _stirs(g, "the noise of the fight", need):
        g.then(stir_tile, tiles, True)


@step
def roll_for_wanderers(g: Battle, tiles: tuple[int, ...], need: int) -> None:
    if _stirs(g, "wanderers", need):
        g.then(stir_tile, tiles, False)


def _stirs(g: Battle, what: str, need: int) -> bool:
    [face] = g.roll(encounters.NOISE, f"Roll for {what}, {need}+.", 1, f"noise|{g.state.turn}")
    verdict = "something stirs" if face >= need else "nothing stirs"
    g.emit(Note(f"The roll for {what} is {face}, needing {need}+: {verdict}."))
    return face >= need


@step
def stir_tile(g: Battle, tiles: tuple[int, ...], roused: bool) -> None:
    options = {f"tile:{tile}": tile for tile in tiles}
    prompt = "Which tile hears the noise?" if roused else "Where do the wanderers arrive?"
    tile = g.pick(encounters.TIE_BREAK, prompt, options, f"stir|{g.state.turn}")
    g.used(RULE.name)
    if roused:
        g.then(encounters.reveal_card, tile)
    else:
        g.then(encounters.draw_card, tile, 0)


@RULE.on(hooks.PROFILE_ON_TILE)
def harden(settings: Settings, profile: Profile, g: Battle, tile: int) -> Profile:
    deep = g.state.layout.tiles[tile].depth >= LEVELS[settings["level"]].veterans_from
    if not deep or "leader" in profile.rules or profile.combat == BEST_COMBAT:
        return profile
    g.used(RULE.name)
    combat = profile.combat + 1
    price = points(profile.quality, combat, profile.rules, content_of(g.setup).costs)
    return profile._replace(name=f"Veteran {profile.name}"[:MOST_NAME], combat=combat, points=price)


@RULE.on(hooks.CARD_TURNED)
def crown(settings: Settings, _: None, g: Battle, tile: int) -> None:
    """The chieftain waits in the last large tile laid, beside whatever its own card brings."""
    s, cards = g.state, content_of(g.setup).cards
    large = [index for index, placed in enumerate(s.layout.tiles) if placed.size == "large"]
    all_laid = len(large) == s.layout.large_tiles
    if all_laid and len(large) >= TRIUMPH_TILES and tile == large[-1] and CHIEFTAIN in cards:
        guard = {arrival.profile for arrival in cards[CHIEFTAIN].figures}
        if not guard <= {who.profile.id for who in s.figures}:  # a recovery deals a tile again
            g.used(RULE.name)
            s.revealing += 1  # so that a blank card does not clear the dungeon before he is there
            g.then(bring_chieftain, tile)


@step
def bring_chieftain(g: Battle, tile: int) -> None:
    encounters.play_card(g, CHIEFTAIN, tile, 0)
    g.state.revealing -= 1
