"""What the dungeon's clauses do: dice modifiers, extra cards and the clock."""

from lonehand.engine.events import Note, Term
from lonehand.engine.house_rules import Settings
from lonehand.engine.workshop.phrases import LAST_ROUND, Said, is_met
from lonehand.engine.workshop.recipes import Clause, WrittenRule
from lonehand.games.sodam import hooks
from lonehand.games.sodam.goblins import encounters
from lonehand.games.sodam.house_rules.clauses.phrasebook import (
    ALWAYS,
    CARD_TURNED,
    EFFECTS,
    GOBLIN_TURN,
    SETUP,
)
from lonehand.games.sodam.house_rules.difficulty import next_tiles
from lonehand.games.sodam.skirmish.combat import SHOT
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS
from lonehand.games.sodam.skirmish.quality import ACTIVATION, GROUP, MORALE
from lonehand.games.sodam.state import Battle, State, step

CROWD = 30  # no extra card is drawn while this many goblins are on the map
_SIDES = {"dwarves": DWARVES, "goblins": GOBLINS}
_ROLLS = {ACTIVATION: "activation", GROUP: "activation", MORALE: "morale"}


def holds(clause: Clause, settings: Settings, s: State) -> bool:
    return s.turn <= LAST_ROUND and all(
        is_met(
            part.kind,
            part.said(settings),
            len(s.sides[_SIDES[part.kind]]) if part.kind in _SIDES else s.turn,
        )
        for part in clause.only
    )


def attach(rule: WrittenRule) -> None:
    _modify_dice(rule)
    if limits := rule.clauses("turn-limit"):

        @rule.on(hooks.TURNS_PER_TILE)
        def set_clock(settings: Settings, usual: float) -> float:
            return float(limits[-1][1].do.said(settings)["turns"])

    @rule.on(hooks.HAPPENED)
    def at_set_up(settings: Settings, _: None, g: Battle, what: str) -> None:
        if what == "deal":
            _follow(rule, settings, g, SETUP)

    @rule.on(hooks.GOBLIN_TURN_BEGINS)
    def at_goblin_turn(settings: Settings, _: None, g: Battle) -> None:
        if any(c.at == ALWAYS and holds(c, settings, g.state) for c in rule.recipe.clauses):
            g.used(rule.name)
        _follow(rule, settings, g, GOBLIN_TURN)

    @rule.on(hooks.CARD_TURNED)
    def at_card(settings: Settings, _: None, g: Battle, tile: int) -> None:
        _follow(rule, settings, g, CARD_TURNED, tile)


def _modify_dice(rule: WrittenRule) -> None:
    def terms(kind: str, key: str, case: str, settings: Settings, s: State, who: int) -> list[Term]:
        return [
            (rule.title, said["amount"])
            for _, clause in rule.clauses(kind)
            if (said := clause.do.said(settings))["amount"]
            and _SIDES[said["side"]] == s.figures[who].side
            and said[key] in ("any", case)
            and holds(clause, settings, s)
        ]

    if rule.clauses("combat"):

        @rule.on(hooks.COMBAT_TERMS)
        def in_combat(
            settings: Settings, usual: list[Term], g: Battle, figure: int, foe: int, kind: str
        ) -> list[Term]:
            case = "shot" if kind == SHOT else "melee"
            return usual + terms("combat", "combats", case, settings, g.state, figure)

    if rule.clauses("quality"):

        @rule.on(hooks.QUALITY_TERMS)
        def on_quality(
            settings: Settings, usual: list[Term], g: Battle, figure: int, purpose: str
        ) -> list[Term]:
            case = _ROLLS.get(purpose, purpose)
            return usual + terms("quality", "rolls", case, settings, g.state, figure)


def _follow(rule: WrittenRule, settings: Settings, g: Battle, moment: str, tile: int = 0) -> None:
    for number, clause in enumerate(rule.recipe.clauses):
        if clause.at != moment or not holds(clause, settings, g.state):
            continue
        said = clause.do.said(settings)
        if _act(g, clause.do.kind, said, tile, f"{rule.name}|{number}"):
            g.emit(Note(f"{rule.title}: {EFFECTS[clause.do.kind].say(said)}."))
            g.used(rule.name)


def _act(g: Battle, kind: str, said: Said, tile: int, key: str) -> bool:
    """Returns whether there was anything to do."""
    s = g.state
    if kind == "turn-limit":
        return True
    if kind == "clock":
        if s.turn_limit:  # the turn under way is always played out
            s.turn_limit = max(s.turn_limit + said["turns"], s.turn, 1)
        return bool(s.turn_limit and said["turns"])
    if not said["cards"] or len(s.sides[GOBLINS]) >= CROWD:
        return False
    s.revealing += 1  # so that a blank card does not clear the dungeon before these are drawn
    if said.get("place") == "next":
        g.then(place_wanderers, said["cards"], key)
    else:
        g.then(draw_extra_cards, said["cards"], tile)
    g.then(encounters.card_played)
    return True


@step
def place_wanderers(g: Battle, cards: int, key: str) -> None:
    options = {f"tile:{tile}": tile for tile in next_tiles(g.state) or [0]}
    prompt = "Where do the wanderers arrive?"
    tile = g.pick(encounters.TIE_BREAK, prompt, options, f"wanderers|{key}|{g.state.turn}")
    g.then(draw_extra_cards, cards, tile)


@step
def draw_extra_cards(g: Battle, cards: int, tile: int) -> None:
    s = g.state
    # A pursuit's pile is among the cards left in the deck.
    if len(s.sides[GOBLINS]) < CROWD and encounters.ensure_cards(g, 1 + s.pile.count("")):
        g.then(encounters.draw_card, tile, 0)
        if cards > 1:
            g.then(draw_extra_cards, cards - 1, tile)
