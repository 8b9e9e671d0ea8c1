"""Setting a battle up: the map, the band, the cards and the clock."""

import math
from fractions import Fraction

from lonehand.engine.deck import Deck
from lonehand.engine.errors import BadInput
from lonehand.engine.events import Note
from lonehand.engine.setup import Setup
from lonehand.games.former_names import keep_names
from lonehand.games.sodam import hooks, readings
from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.content.records import Arrival, Scenario
from lonehand.games.sodam.goblins import encounters
from lonehand.games.sodam.scenarios import dealing, exploring, goals
from lonehand.games.sodam.skirmish import placing
from lonehand.games.sodam.skirmish.board import Board, board_of
from lonehand.games.sodam.skirmish.figures import DWARVES, figure_of
from lonehand.games.sodam.skirmish.grid import apart, square_at, square_id
from lonehand.games.sodam.state import ENCOUNTER, NOBODY, Battle, step
from lonehand.games.sodam.warband import Member, Warband

COMMANDER = "goblin-commander"  # for a break-out whose deck names no commander of its own


def fielded(band: Warband, scenario: Scenario) -> list[Member]:
    """The members who take part. A scenario with no dwarf leader leaves him at home."""
    members = [m for m in band.members if not (scenario.leaderless and "leader" in m.profile.rules)]
    if not members:
        raise BadInput(f"{scenario.name} is fought without a Leader, and the band has nobody else.")
    return members


def scenario_of(setup: Setup) -> Scenario:
    return content_of(setup).scenarios[setup.scenario]


@step
def deploy(g: Battle) -> None:
    s = g.state
    scenario = scenario_of(g.setup)
    s.board = board_of(s.layout)
    band = Warband.from_json(g.setup.options["warband"])
    s.benefits = dict(band.benefits(content_of(g.setup)))
    if g.watched:
        for warning in band.warnings():
            g.emit(Note(warning))
    figures = [figure_of(m.profile, m.id, m.name) for m in fielded(band, scenario)]
    # Axes to the front, then the Leader, then the crossbows.
    ranks = sorted(figures, key=lambda figure: (figure.range > 0, "leader" in figure.rules))
    places = dict(zip(ranks, _places(s.board, len(ranks)), strict=False))
    for figure in figures:
        if figure in places:
            s.add(figure, places[figure])
        else:
            g.emit(Note(f"There is no room on the map for {figure.name}."))

    large = s.layout.large_tiles
    per_tile = g.rules.apply(hooks.TURNS_PER_TILE, float(scenario.turns_per_tile))
    s.turn_limit = math.ceil(large * Fraction(str(per_tile)))  # 3.4 for 5 tiles is just 17
    _deal(g, scenario)
    held = {s.board.tile_of[square] for square in s.occupant}  # a large band spills over its tile
    for tile in sorted(held.intersection(s.layout.unexplored)):
        g.then(exploring.reach_tile, tile)
    for tile in sorted(held.intersection(s.facedown)):
        g.then(encounters.reveal_card, tile)
    goals.judge(g)


def _places(board: Board, count: int) -> list[int]:
    """Where the band stands, front rank first."""
    start = board.layout.tiles[0]
    if start.size == "small":
        depths = goals.depths_from_door(board)
    else:
        centre = square_at(start.x + start.width // 2, start.y + start.height // 2)
        depths = {square: apart(centre, square) for square in board.floors[0]}
    places = sorted(depths, key=lambda square: (board.is_broken(square), depths[square], square))
    if len(places) < count:
        steps = board.bitmap.walk(places, board.terrain)
        spill = [q for q in steps if steps[q] and q not in board.goal][: count - len(places)]
        places = spill[::-1] + places
    return places


def _deal(g: Battle, scenario: Scenario) -> None:
    s = g.state
    cards = content_of(g.setup).cards
    deck = encounters.one_deck(g)
    if s.goal == goals.BREAK_OUT:
        leaders = {
            card: arrival.profile
            for card in deck
            for arrival in cards[card].figures
            if arrival.reaction == "command"
        }
        deck = [card for card in deck if card not in leaders]
        g.then(post_commander, next(iter(leaders.values()), COMMANDER))
    s.deck = Deck(ENCOUNTER, deck)
    g.rules.apply(hooks.HAPPENED, None, g, "deal")
    pile = g.rules.apply(hooks.ENCOUNTER_CARDS, list(scenario.pile), content_of(g.setup))
    s.pile = (*pile, *[""] * min(scenario.pile_drawn, len(deck)))
    tiles = g.rules.apply(hooks.TILES_WITH_CARDS, list(s.layout.rooms), s.layout)
    still_to_lay = s.layout.large_tiles - sum(tile.size == "large" for tile in s.layout.tiles)
    encounters.ensure_cards(g, len(tiles) + still_to_lay)
    for tile in tiles:
        encounters.deal_card(g, tile)
    if ENCOUNTER in g.setup.table:
        for instruction in dealing.instructions(s, cards):
            g.emit(instruction)


@step
def post_commander(g: Battle, profile: str) -> None:
    s = g.state
    neighbours = {f"tile:{i}": i for i, tile in enumerate(s.layout.tiles) if tile.parent == 0}
    prompt = "On which neighbouring tile does the commander start?"
    tile = g.pick(encounters.TIE_BREAK, prompt, neighbours, "commander")
    commander, group = Arrival(profile, "command"), encounters.new_group(s)
    for arrival in commander, *_escort(g, commander):
        g.then(encounters.place_goblin, *arrival, tile, group)
    g.then(encounters.reveal_card, tile)


def _escort(g: Battle, commander: Arrival) -> list[Arrival]:
    """The other figures on the commander's own card."""
    cards = content_of(g.setup).cards
    own = [cards[card] for card in encounters.one_deck(g) if commander in cards[card].figures]
    if not own or readings.is_gentle(g, readings.ROUSING):
        return []
    return [arrival for arrival in own[0].figures if arrival != commander]


def redeploy(g: Battle) -> None:
    """Before the first roll, put a dwarf anywhere on the starting tile. Two may swap."""
    s = g.state
    dwarves = {f"member:{s.figures[f].id}": f for f in s.sides[DWARVES]}
    figure = g.ask("redeploy", "Which dwarf starts somewhere else?", dwarves)
    origin = s.at[figure]
    squares = {
        f"square:{square_id(square)}": square
        for square in s.board.floors[0]
        if square not in s.occupant or s.occupant[square] in s.sides[DWARVES]
    }
    square = g.ask("deploy", f"Where does {s.figures[figure].name} start?", squares, figure)
    other = s.occupant.pop(square, NOBODY) if square != origin else NOBODY
    if square != origin:
        placing.slide(g, figure, square, "deploys")
    if other != NOBODY:
        s.at[other], s.occupant[origin] = origin, other
        g.emit(Note(f"{s.figures[other].name} takes the place that is left."))


keep_names(__name__, {"set_up": "skirmish.turns"})
