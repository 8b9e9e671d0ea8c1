"""What the player sees of a battle, with all that a page needs to draw it. Squares are [x, y]."""

from collections.abc import Iterable

from lonehand.engine.questions import Json
from lonehand.games.sodam import destinations
from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.content.special_rules import SPECIAL_RULES
from lonehand.games.sodam.scenarios.deployment import scenario_of
from lonehand.games.sodam.scenarios.goals import AIMS
from lonehand.games.sodam.skirmish import dice, group_activation, quality, targets
from lonehand.games.sodam.skirmish.actions import KINDS, Action
from lonehand.games.sodam.skirmish.combat import MOST_LENGTHS, Contest
from lonehand.games.sodam.skirmish.figures import DWARVES, SIDES
from lonehand.games.sodam.skirmish.grid import DISCS, LONG, apart, disc, xy
from lonehand.games.sodam.skirmish.reach import moves
from lonehand.games.sodam.state import NOBODY, Battle, State


def view(g: Battle) -> Json:
    s = g.state
    scenario = scenario_of(g.setup)
    cards = content_of(g.setup).cards
    on_map = [*s.sides[0], *s.sides[1]]
    ordered = _awaiting_orders(g)
    return {
        "scenario": {"id": scenario.id, "name": scenario.name, "goal": s.goal, "aim": AIMS[s.goal]},
        "house_rules": g.rules.labels(),
        "table": list(g.setup.table),
        "turn": s.turn,
        "turn_limit": s.turn_limit or None,
        "side": SIDES[s.side],
        "turn_over": s.turn_over,
        "layout": s.layout.to_json(),
        "facedown": sorted(s.facedown),
        "unseen_cards": {cards[card].name: n for card, n in sorted(s.deck.unaccounted().items())},
        "pile": len(s.pile),
        "benefits": dict(s.benefits),
        "upgrades": _upgrades(g),
        "figures": [_figure(g, figure, figure in ordered) for figure in on_map],
        "roll_call": roll_call(s),
        "activation": _activation(s),
        "targets": _targets(g),
        "march": destinations.suggestion(g),
    }


def roll_call(s: State) -> list[Json]:
    """Every figure that has taken part, with its kills and its fate."""
    return [
        {
            "id": who.id,
            "name": who.name,
            "side": SIDES[who.side],
            "profile": who.profile.id,
            "kind": who.profile.kind,
            "rules": [SPECIAL_RULES[rule].name for rule in who.profile.rules],
            "range": who.range,
            "kills": s.kills[figure],
            "fate": s.fates[figure],
        }
        for figure, who in enumerate(s.figures)
    ]


def turnover_chances(g: Battle, figure: int, purpose: str = quality.ACTIVATION) -> list[float]:
    """The chance of a turnover on one, two and three dice."""
    need = quality.number_needed(g, figure, purpose)
    automatic = quality.automatic_successes(g.state.figures[figure], purpose)
    return [float(quality.turnover_chance(need, count, automatic)) for count in (1, 2, 3)]


def contest_for(g: Battle, kind: str, about: object, action: Action) -> Contest:
    """The combat that an attack option of the open question would start."""
    strong = action.cost > 1
    if kind == "volley":
        assert isinstance(about, tuple)
        return targets.contest_of(g, targets.declare_volley(g.state, about, action.target, strong))
    attack = targets.declare(g, KINDS[action.verb], action.target, strong)
    return targets.contest_of(g, attack._replace(lengths=min(attack.lengths, MOST_LENGTHS)))


def _upgrades(g: Battle) -> list[Json]:
    """The band's upgrades by name, with the uses left in this battle."""
    effects = {u.benefit: u.description for u in content_of(g.setup).upgrades.values()}
    return [
        {"name": dice.upgrade_name(g, benefit), "effect": effects[benefit], "uses": uses}
        for benefit, uses in g.state.benefits.items()
    ]


def _own_upgrades(g: Battle, figure_id: str) -> list[str]:
    upgrades = content_of(g.setup).upgrades
    members = [m for m in g.setup.options["warband"]["members"] if m["id"] == figure_id]
    return [upgrades[upgrade].name for member in members for upgrade in member["upgrades"]]


def _awaiting_orders(g: Battle) -> set[int]:
    """The members of groups who have yet to act. The rules count them as activated already."""
    s = g.state
    waiting = {*s.followers, *[member for _, members in s.orders for member in members]}
    # From the choice of its dice until it acts, a group is known only to the step that is waiting.
    for name, args, *_ in g.stack:
        if name == group_activation.shoot_together.__name__:
            waiting.update(args[0])
        elif group_activation.obey.__name__ in args:
            waiting.update(args[-1][-1])
    return waiting


def _figure(g: Battle, figure: int, ordered: bool) -> Json:
    s = g.state
    who, square = s.figures[figure], s.at[figure]
    leader = quality.leader_of(s, figure)
    fallen = figure in s.fallen
    # Overlays are for the figures that the player may be about to move.
    shown = who.side == DWARVES or figure == s.actor or s.side == who.side
    return {
        "id": who.id,
        "name": who.name,
        "side": SIDES[who.side],
        "profile": who.profile.id,
        "profile_name": who.profile.name,
        "kind": who.profile.kind,
        "reaction": who.reaction,
        "quality": who.profile.quality + s.wounds[figure],
        "combat": who.profile.combat,
        "rules": [SPECIAL_RULES[rule].name for rule in who.profile.rules],
        "move": who.move,
        "range": who.range,
        "square": list(xy(square)),
        "tile": s.board.tile_of[square],
        "fallen": fallen,
        "wounds": s.wounds[figure],
        "most_wounds": who.most_wounds,
        "upgrades": _own_upgrades(g, who.id),
        "activated": figure in s.activated and not ordered,
        "ordered": ordered,
        "ambushing": figure in s.ambushing,
        "looting": figure in s.looting,
        "out_of_ammunition": figure in s.unarmed,
        "kills": s.kills[figure],
        "led_by": None if leader == NOBODY else s.figures[leader].id,
        "need": quality.number_needed(g, figure),
        "turnover": turnover_chances(g, figure),
        "in_contact": _ids(s, s.foes_in_contact(figure)),
        "sees": _ids(s, [foe for foe in s.enemies(figure) if s.board.sees(square, s.at[foe])]),
        "can_shoot": _ids(s, targets.shot_targets(s, figure)),
        "reach": [] if fallen else [[*xy(q), cost] for q, cost in moves(g, figure).items()],
        "command": _command(s, figure) if "leader" in who.rules and not fallen else [],
        "bands": _bands(s, figure) if shown and targets.can_shoot(s, figure) else [],
    }


def _ids(s: State, figures: Iterable[int]) -> list[str]:
    return [s.figures[figure].id for figure in figures]


def _command(s: State, leader: int) -> list[list[int]]:
    return [list(xy(square)) for square in s.board.in_sight(s.at[leader], LONG)]


_SHOT_DISCS = {stick: disc(stick * MOST_LENGTHS) for stick in DISCS}


def _bands(s: State, shooter: int) -> list[list[list[int]]]:
    """The squares that the terrain leaves in sight at one, two and three lengths."""
    board, origin, stick = s.board, s.at[shooter], s.figures[shooter].range
    bands: list[list[list[int]]] = [[], [], []]
    for offset in _SHOT_DISCS[stick]:
        square = origin + offset
        if square in board.terrain and board.sees(origin, square):
            distance = apart(origin, square)
            bands[(distance > stick**2) + (distance > (2 * stick) ** 2)].append(list(xy(square)))
    return bands


def _activation(s: State) -> Json | None:
    if s.actor == NOBODY:
        return None
    return {
        "figure": s.figures[s.actor].id,
        "actions": s.actions,
        "moved": s.moved,
        "attacked": bool(s.attacked),
        "order": s.order or None,
        "followers": _ids(s, s.followers),
    }


def _targets(g: Battle) -> list[Json]:
    """Each attack that the open question offers, with its modifiers and the odds of each result."""
    question = g.question
    found: list[Json] = []
    for option, action in question.options.items() if question else ():
        if question and isinstance(action, Action) and action.verb in KINDS:
            contest = contest_for(g, question.kind, question.about, action)
            found.append(
                {
                    "option": option,
                    "verb": action.verb,
                    "target": g.state.figures[action.target].id,
                    "cost": action.cost,
                    "scores": list(contest.scores),
                    "terms": [[list(term) for term in side] for side in contest.terms],
                    "odds": contest.odds().to_json(),
                }
            )
    return found
