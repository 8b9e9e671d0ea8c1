"""Encounter cards: dealing them, turning them, and placing their figures by two dice."""

from collections.abc import Callable

from lonehand.engine import luck
from lonehand.engine.events import Note
from lonehand.games.sodam import hooks
from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.content.records import Profile
from lonehand.games.sodam.events import CardRevealed, GoblinPlaced
from lonehand.games.sodam.scenarios import goals
from lonehand.games.sodam.skirmish import dice
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS, figure_of
from lonehand.games.sodam.skirmish.grid import square_at, square_id, xy
from lonehand.games.sodam.state import ENCOUNTER, NOBODY, Battle, State, step

PLACEMENT, TIE_BREAK, NOISE = "placement", "tie-break", "noise"
CHANCE_KINDS = {
    ENCOUNTER: "Which encounter card is turned",
    PLACEMENT: "The row and column dice that place a goblin",
    TIE_BREAK: "Random choices: a free neighbouring square, or one of equally near dwarves",
    NOISE: "The die for noise and wanderers, under the house rule Difficulty",
}
DEEPEST_DRAW = 3  # cards drawn by cards drawn by cards: a pack could otherwise draw for ever


def card_option(card: str) -> str:
    return f"card:{card}"


def one_deck(g: Battle) -> list[str]:
    content = content_of(g.setup)
    cards = list(content.scenarios[g.setup.scenario].deck)
    return g.rules.apply(hooks.ENCOUNTER_CARDS, cards, content)


def ensure_cards(g: Battle, count: int) -> bool:
    """Shuffle in further decks, less their unique cards, until there are `count` to take."""
    deck = g.state.deck
    while len(deck) < count:
        cards = content_of(g.setup).cards
        more = [card for card in one_deck(g) if not cards[card].unique]
        if not more:
            return False
        deck.shuffle(g, more)
        g.emit(Note("The encounter deck gains another copy of itself, without a commander."))
    return True


def deal_card(g: Battle, tile: int) -> bool:
    dealt = ensure_cards(g, 1)
    if dealt:
        g.state.facedown[tile] = g.state.deck.deal()
    return dealt


@step
def reveal_card(g: Battle, tile: int) -> None:
    s = g.state
    if tile not in s.facedown:
        return
    prompt = f"Which card lies on {s.layout.tiles[tile].label}?"
    card = s.deck.turn(g, s.facedown[tile], prompt, f"tile {tile}", 0, card_option)
    del s.facedown[tile]
    if s.layout.tiles[tile].size == "small":
        g.rules.apply(hooks.HAPPENED, None, g, "small-tile-card")
    play_card(g, card, tile, 0)
    g.rules.apply(hooks.CARD_TURNED, None, g, tile)


@step
def draw_card(g: Battle, tile: int, depth: int) -> None:
    if len(g.state.deck):
        card = g.state.deck.draw(g, "Which card is drawn?", f"tile {tile}", 0, card_option)
        play_card(g, card, tile, depth)


@step
def draw_pursuers(g: Battle) -> None:
    """The pile's random cards stay in the deck until they are turned, so nobody knows them."""
    s = g.state
    unknown = sorted(s.deck.contents().elements()) if "" in s.pile else []
    if g.by_hand(ENCOUNTER):
        options = {card_option(card): card for card in (*s.pile, *unknown) if card}
        card = g.ask_chance(ENCOUNTER, "Which card comes off the pile?", options)
    else:
        first, second, *_ = luck.numbers(g.setup.seed, f"pile|{s.turn}")
        card = s.pile[first % len(s.pile)] or unknown[second % len(unknown)]
        g.saw(ENCOUNTER, card_option(card))
    place = s.pile.index(card if card in s.pile else "")
    if not s.pile[place]:
        s.deck.remove(card)
    s.pile = s.pile[:place] + s.pile[place + 1 :]
    play_card(g, card, 0, 0)


def play_card(g: Battle, card_id: str, tile: int, depth: int) -> None:
    s = g.state
    card = content_of(g.setup).cards[card_id]
    g.emit(CardRevealed(tile, s.layout.tiles[tile].label, card.id, card.name))
    s.revealing += 1
    s.last_stir = s.turn
    for profile, reaction in card.figures:
        g.then(place_goblin, profile, reaction, tile, new_group(s))
    if card.draw and depth < DEEPEST_DRAW:
        ensure_cards(g, card.draw + s.pile.count(""))
        for _ in range(card.draw):
            g.then(draw_card, tile, depth + 1)
    g.then(card_played)


def new_group(s: State) -> int:
    """A number that no group has yet. The dwarves are group 0, and the whole enemy is 1."""
    return len(s.figures) + 1


@step
def card_played(g: Battle) -> None:
    g.state.revealing -= 1
    goals.judge(g)


@step
def place_goblin(g: Battle, profile: str, reaction: str, tile: int, group: int) -> None:
    s = g.state
    placed = s.layout.tiles[tile]
    name = content_of(g.setup).profiles[profile].name
    tally = f"placement|{tile}"
    made = s.rolls.get(tally, 0)
    prompt = f"Place a {name} on {placed.label}: roll the row, then the column."
    faces = g.roll(PLACEMENT, prompt, 2, f"{s.turn}|{tally}|{made}", tile)
    s.rolls[tally] = made + 1
    g.then(settle_goblin, profile, reaction, tile, group, faces)


def rolled_place(size: str, faces: tuple[int, ...]) -> tuple[int, int]:
    """The row and column that two dice give. A small tile has only two inner rows."""
    return faces[0] if size == "large" else (faces[0] + 2) // 3, faces[1]


def nearest_free(wanted: int, floor: list[int], taken: Callable[[int], bool]) -> list[int]:
    """The free squares in the first ring around `wanted` that has any."""
    rings = {q: max(map(abs, xy(q - wanted))) for q in floor if not taken(q)}
    least = min(rings.values(), default=0)
    return [square for square, ring in rings.items() if ring == least]


@step
def settle_goblin(
    g: Battle, profile: str, reaction: str, tile: int, group: int, faces: tuple[int, ...]
) -> None:
    s = g.state
    board = s.board
    placed = s.layout.tiles[tile]
    square = wanted = square_at(*placed.square(*rolled_place(placed.size, faces)))
    if wanted in s.occupant or wanted not in board.terrain:
        taken = s.occupant.__contains__
        free = nearest_free(wanted, board.floors[tile], taken)
        free = free or nearest_free(wanted, list(board.terrain), taken)
        if not free:
            g.emit(Note("There is no room on the map for another figure."))
            return
        options = {f"square:{square_id(q)}": q for q in free}
        prompt = "That square is blocked. Which free one does the goblin take?"
        square = g.pick(TIE_BREAK, prompt, options, f"shift|{len(s.figures)}")
    goblin = add_goblin(g, content_of(g.setup).profiles[profile], reaction, group, square)
    victims = s.foes_in_contact(goblin)
    if g.watched:
        who, tile = s.figures[goblin], board.tile_of[square]
        placed = s.layout.tiles[tile]
        place = tile, placed.label, faces, *placed.row_column(xy(square)), xy(square)
        names = tuple(s.figures[victim].name for victim in victims)
        g.emit(GoblinPlaced(who.id, who.name, *place, square != wanted, names))
    if victims:
        _ambush(g, goblin, victims[0])


def add_goblin(g: Battle, profile: Profile, reaction: str, group: int, square: int) -> int:
    s = g.state
    base = profile.id
    profile = g.rules.apply(hooks.GOBLIN_PROFILE, profile, g)
    profile = g.rules.apply(hooks.PROFILE_ON_TILE, profile, g, s.board.tile_of[square])
    ids = {figure.id for figure in s.figures}
    number = 1
    while f"{base}-{number}" in ids:
        number += 1
    alone = number == 1 and reaction == "command"
    name = profile.name if alone else f"{profile.name} {number}"
    return s.add(figure_of(profile, f"{base}-{number}", name, GOBLINS, group, reaction), square)


def _ambush(g: Battle, goblin: int, victim: int) -> None:
    s = g.state
    group = s.figures[goblin].group
    if s.foiled == group or dice.spend_benefit(s, victim, "ignore-ambush"):
        s.foiled = group
        g.emit(Note(f"{dice.upgrade_name(g, 'ignore-ambush')}: the ambush is foiled."))
        return
    s.ambushing.add(goblin)
    if s.side == DWARVES and s.turn:
        if s.actor != NOBODY or not s.turn_over:
            g.emit(Note("The ambush ends the dwarves' turn at once."))
        s.turn_over, s.followers = True, ()
        s.actor, s.actions = NOBODY, 0
