"""From tables of plain data to checked records."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from lonehand.engine.words import counted
from lonehand.games.sodam.content.drawings import Rows, floor_faults, tile_faults
from lonehand.games.sodam.content.fields import MOST_TEXT, Fields
from lonehand.games.sodam.content.records import (
    BENEFITS,
    FLOOR,
    GOALS,
    MOST_TILES,
    PREY,
    SQUARES,
    USUAL_REACTIONS,
    Arrival,
    Card,
    Content,
    Map,
    Profile,
    Reaction,
    Scenario,
    Tile,
    Upgrade,
)
from lonehand.games.sodam.content.special_rules import SPECIAL_RULES, points

T = TypeVar("T")

TABLES = ("rules", "profiles", "tiles", "maps", "reactions", "cards", "upgrades", "scenarios")
MOST_ENTRIES = 500
MOST_CARDS = 500
MOST_FIGURES = 12
GOAL = "X"


def read_tables(tables: Fields) -> Content:
    def each(name: str, read: Callable[[str, Fields], T]) -> dict[str, T]:
        return {key: read(key, entry) for key, entry in tables.table(name).entries(MOST_ENTRIES)}

    costs = each("rules", _cost)
    profiles = each("profiles", lambda key, entry: read_profile(key, entry, costs))
    tiles = each("tiles", _tile)
    if {tile.size for tile in tiles.values()} != {"large", "small"}:
        raise tables.mistake("tiles", "There must be a tile of each size.")
    maps = each("maps", _map)
    reactions = USUAL_REACTIONS | each("reactions", _reaction)
    cards = each("cards", lambda key, entry: _card(key, entry, profiles, reactions))
    upgrades = each("upgrades", _upgrade)
    scenarios = each("scenarios", lambda key, entry: _scenario(key, entry, cards, maps))
    return Content(costs, profiles, tiles, maps, cards, upgrades, scenarios, reactions)


def read_profile(key: str, entry: Fields, costs: Mapping[str, int]) -> Profile:
    entry.only("name", "kind", "quality", "combat", "rules", "lethal", "recruit")
    quality, combat = entry.number("quality", 2, 6), entry.number("combat", 0, 6)
    rules = tuple(dict.fromkeys(entry.choices("rules", "special rule", SPECIAL_RULES)))
    for rule in rules:
        _check_played(entry, "rules", rule)
    lethal = entry.text("lethal", "").lower()
    if "lethal" in rules and not lethal:
        raise entry.mistake("lethal", 'Name the kind that it is Lethal against, such as "goblin".')
    return Profile(
        key,
        _name(key, entry),
        quality,
        combat,
        rules,
        entry.text("kind").lower(),
        lethal if "lethal" in rules else "",
        points(quality, combat, rules, costs),
        entry.number("recruit", 0, 99, 0),
    )


def read_rows(entry: Fields, extra: str = "") -> Rows:
    """The drawing under `rows`: lines of text or a list of them, with any spacing."""
    value = entry.value("rows")
    lines = value.splitlines() if isinstance(value, str) else value
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str) for line in lines):
        raise entry.mistake("rows", "Expected a drawing in text, one line a row.")
    rows = tuple("".join(line.split()).upper() for line in lines if line.strip())
    if not 0 < len(rows) <= 64 or len(rows[0]) > 64:
        raise entry.mistake("rows", "A drawing has 1 to 64 rows of up to 64 squares.")
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise entry.mistake(
                "rows", f"Row {y} has {counted(len(row), 'square')}, row 0 {len(rows[0])}."
            )
        for x, square in enumerate(row):
            if square not in SQUARES and square not in extra:
                legend = ", ".join(f"{mark} {name}" for mark, name in SQUARES.items())
                raise entry.mistake("rows", f"Row {y}, column {x} is {square!r}. Use {legend}.")
    return rows


def _name(key: str, entry: Fields) -> str:
    return entry.text("name", key.replace("-", " ").capitalize())


def _check_played(entry: Fields, key: str, rule: str) -> None:
    if not SPECIAL_RULES[rule].played:
        raise entry.mistake(key, f"Lonehand does not play {SPECIAL_RULES[rule].name}.")


def _cost(key: str, entry: Fields) -> int:
    entry.only("cost")
    _check_played(entry, "", entry.among("", "special rule", SPECIAL_RULES, key))
    return entry.number("cost", -99, 99)


def _tile(key: str, entry: Fields) -> Tile:
    entry.only("name", "rows")
    rows = read_rows(entry)
    if faults := tile_faults(rows):
        raise entry.mistake("rows", " ".join(fault.message for fault in faults))
    return Tile(key, _name(key, entry), rows)


def _map(key: str, entry: Fields) -> Map:
    entry.only("name", "rows")
    drawn = read_rows(entry, GOAL)
    if len(drawn) % 8 or len(drawn[0]) % 8:
        raise entry.mistake("rows", "A map is made of whole tiles: its sides are multiples of 8.")
    goal = tuple((x, y) for y, row in enumerate(drawn) for x, c in enumerate(row) if c == GOAL)
    if not goal:
        raise entry.mistake("rows", f"Mark the goal with {GOAL}.")
    rows = tuple(row.replace(GOAL, FLOOR) for row in drawn)
    if faults := floor_faults(rows):
        raise entry.mistake("rows", faults[0].message)
    if sum(row[:8].count(FLOOR) for row in rows[:8]) < 32:
        raise entry.mistake("rows", "The band starts on the top left tile: half must be floor.")
    return Map(key, _name(key, entry), rows, goal)


def _reaction(key: str, entry: Fields) -> Reaction:
    entry.only(*Reaction._fields)
    usual = USUAL_REACTIONS.get(key, Reaction(""))
    reaction = Reaction(
        entry.text("description", usual.description or None, MOST_TEXT),
        entry.flag("shoots") if "shoots" in entry else usual.shoots,
        entry.choice("prey", "prey", PREY, usual.prey),
        entry.number("within", 1, 9, usual.within),
        entry.number("dice", 0, 3, usual.dice),
        entry.number("wakes", 0, 64, usual.wakes),
    )
    if "within" in entry and reaction.prey == "nearest":
        raise entry.mistake("within", "It says how far off prey is sought, so name a prey.")
    return reaction


def _card(
    key: str, entry: Fields, profiles: Mapping[str, Profile], reactions: Mapping[str, Reaction]
) -> Card:
    entry.only("name", "figures", "copies", "draw", "unique")
    figures: list[Arrival] = []
    for line in entry.tables("figures", MOST_FIGURES):
        line.only("profile", "count", "reaction")
        profile = profiles[line.choice("profile", "profile", profiles)]
        shoots = any(rule.startswith("shooter-") for rule in profile.rules)
        usual = "command" if "leader" in profile.rules else "shoot" if shoots else "melee"
        reaction = line.choice("reaction", "reaction", reactions, usual)
        if reactions[reaction].shoots and not shoots:
            raise line.mistake("reaction", f"{profile.name} has no Shooter rule.")
        if reaction == "command" and usual != "command":
            raise line.mistake("reaction", f"{profile.name} is not a Leader.")
        figures += [Arrival(profile.id, reaction)] * line.number("count", 1, MOST_FIGURES, 1)
    if len(figures) > MOST_FIGURES:
        raise entry.mistake("figures", f"A card brings {MOST_FIGURES} figures at most.")
    return Card(
        key,
        _name(key, entry),
        tuple(figures),
        entry.number("copies", 0, 99, 1),
        entry.number("draw", 0, 3, 0),
        entry.flag("unique"),
    )


def _upgrade(key: str, entry: Fields) -> Upgrade:
    scope = entry.choice("scope", "scope", ("warband", "character"))
    effects = ("benefit", "uses") if scope == "warband" else ("combat", "quality", "rule")
    entry.only("name", "description", "source", "scope", "cost", *effects)
    upgrade = Upgrade(
        key,
        _name(key, entry),
        scope,
        entry.text("description", most=MOST_TEXT),
        entry.number("cost", 1, 99, 1 if scope == "warband" else 2),
        entry.text("source", "A player's pack"),
    )
    if scope == "warband":
        benefit = entry.choice("benefit", "benefit", BENEFITS)
        return upgrade._replace(benefit=benefit, uses=entry.number("uses", 1, 9, 1))
    combat, quality = entry.number("combat", 0, 3, 0), entry.number("quality", 0, 3, 0)
    rule = entry.choice("rule", "special rule", SPECIAL_RULES, "")
    if rule:
        _check_played(entry, "rule", rule)
    if not (combat or quality or rule):
        raise entry.mistake("", "It does nothing: give it combat, quality or a rule.")
    return upgrade._replace(combat=combat, quality=quality, rule=rule)


def _scenario(
    key: str, entry: Fields, cards: Mapping[str, Card], maps: Mapping[str, Map]
) -> Scenario:
    goal = entry.choice("goal", "goal", GOALS)
    ground = ("map", "pile", "pile_drawn") if goal == "pursuit" else ("tiles", "fixed_tiles")
    entry.only(
        "name", "description", "goal", "deck", "without", "turns_per_tile", "leaderless", *ground
    )
    scenario = Scenario(
        key,
        _name(key, entry),
        entry.text("description", "", MOST_TEXT),
        goal,
        _deck(entry, cards),
        entry.number("tiles", 4 if goal == "break-out" else 1, MOST_TILES, 5),
        entry.flag("fixed_tiles"),
        entry.number("turns_per_tile", 0, 99, 0),
        entry.flag("leaderless"),
    )
    if goal != "pursuit":
        return scenario
    outdoors = maps[entry.choice("map", "map", maps)]
    return scenario._replace(
        tiles=len(outdoors.rows) * len(outdoors.rows[0]) // 64,
        fixed_tiles=True,
        map=outdoors.id,
        pile=entry.choices("pile", "card", cards),
        pile_drawn=entry.number("pile_drawn", 0, len(scenario.deck), 0),
    )


def _deck(entry: Fields, cards: Mapping[str, Card]) -> tuple[str, ...]:
    copies = {card.id: card.copies for card in cards.values()}
    if "deck" in entry:
        listed = entry.table("deck")
        copies = {listed.among(c, "card", cards, c): listed.number(c, 0, 99) for c in listed.data}
    without = entry.choices("without", "card", cards)
    deck = tuple(
        card for card, count in copies.items() if card not in without for _ in range(count)
    )
    if len(deck) > MOST_CARDS:
        raise entry.mistake("deck", f"It holds {len(deck)} cards; the limit is {MOST_CARDS}.")
    # A large dungeon adds copies of the deck, which must then hold something that can be met.
    if all(cards[card].unique or cards[card].draw for card in deck):
        raise entry.mistake("deck", "It needs a card that is not unique and draws no others.")
    return deck
