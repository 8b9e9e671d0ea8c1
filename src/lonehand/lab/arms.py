"""An experiment's set-ups, laid out from its plan: named, checked and paired."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import rule_named, switches
from lonehand.engine.setup import Setup
from lonehand.engine.words import listed
from lonehand.lab.axes import Axis, Choice, combinations, label_of, varied, without
from lonehand.lab.batch import Batch
from lonehand.lab.naming import capital, choice_of, phrases

if TYPE_CHECKING:
    from lonehand.lab.plan import Plan


class Pair(NamedTuple):
    """A row of a comparison, and the arms of its two sides."""

    label: str
    name: str
    base: int
    variant: int


class Layout(NamedTuple):
    """`notes` tell the reader of whatever was decided for them."""

    batches: list[Batch]
    pairs: list[Pair]
    notes: list[str]


def lay_out(plan: "Plan") -> Layout:
    """Raises BadInput. Of many scenarios, one that refuses the party is left out with a note."""
    scenarios = next((axis for axis in plan.axes if axis.name == "scenario"), None)
    try:
        return _Arms(plan).layout()
    except BadInput:
        if scenarios is None or plan.kind not in ("compare", "deck"):
            raise
        refused = _refusals(plan, scenarios)
        if not 0 < len(refused) < len(scenarios.values):
            raise
    kept = {label: id for label, id in scenarios.values.items() if label not in refused}
    layout = _Arms(_on(plan, kept)).layout()
    return layout._replace(notes=[*refused.values(), *layout.notes])


def same_games(plan: "Plan", layout: Layout) -> list[list[Batch]]:
    """Groups of set-ups that were meant to differ, and come to one game."""

    def game(batch: Batch) -> object:
        setup = batch.setup
        party = plan.game_type.party(setup, plan.game_type.rulebook.resolve(setup.rules))
        # Without Splash a fourth hero is named but stays at home, which only `party` shows.
        partners = [{**p, "fourth_hero": None} for p in setup.options.get("partners", ())]
        options = {**setup.options, "fourth_hero": None, "partners": partners}
        return setup._replace(options=options), party

    batches = layout.batches
    games = [game(batch) for batch in batches]
    if layout.pairs:
        sides = ((pair.base, pair.variant) for pair in layout.pairs)
        return [[batches[a], batches[b]] for a, b in sides if games[a] == games[b]]
    groups: dict[int, list[Batch]] = {}
    for batch, each in zip(batches, games, strict=True):
        groups.setdefault(games.index(each), []).append(batch)
    return [group for group in groups.values() if len(group) > 1]


def changes_in_words(plan: "Plan") -> str:
    return listed(phrases(plan.game_type, _changes(plan)))


def _changes(plan: "Plan") -> list[Choice]:
    return [*map(choice_of, plan.changes), *plan.variant]


def _on(plan: "Plan", scenarios: dict[str, str]) -> "Plan":
    axes = (Axis(a.name, scenarios) if a.name == "scenario" else a for a in plan.axes)
    return plan._replace(axes=tuple(axes))


def _refusals(plan: "Plan", scenarios: Axis) -> dict[str, str]:
    known = {scenario.id: scenario.name for scenario in plan.game_type.scenarios}
    refused = {}
    for label, id in scenarios.values.items():
        try:
            _Arms(_on(plan, {label: id})).layout()
        except BadInput as error:
            if id in known:
                refused[label] = f"{known[id]} is left out: {error.__cause__ or error}"
    return refused


class _Arms:
    def __init__(self, plan: "Plan") -> None:
        self._plan = plan
        self._game_type = plan.game_type
        self._batches: list[Batch] = []
        self._notes: dict[str, None] = {}

    def layout(self) -> Layout:
        plan, pairs = self._plan, []
        if plan.kind == "sim":
            self._add("All games", "All games", plan.setup)
        elif plan.kind == "compare":
            pairs = self._pairs()
        else:
            if plan.kind == "tune" and plan.target is None:
                tuned = [rule_named(axis.name) for axis in plan.axes]
                self._add("Base", "Base", without(plan.setup, tuned))
            for choices, name in self._rows(plan.axes):
                self._add(label_of(choices), name, plan.setup, choices)
        return Layout(self._batches, pairs, list(self._notes))

    def _rows(self, axes: Sequence[Axis]) -> list[tuple[tuple[Choice, ...], str]]:
        """Each combination with its name. Two decks of one name are numbered."""
        rows, seen = [], Counter[str]()
        for choices in combinations(axes):
            name = capital(", ".join(phrases(self._game_type, choices)))
            seen[name] += 1
            rows.append((choices, f"{name} ({seen[name]})" if seen[name] > 1 else name))
        return rows

    def _pairs(self) -> list[Pair]:
        """Rows that vary the settings of a rule which only the variant has share their base."""
        plan, changes = self._plan, _changes(self._plan)
        added = {rule_named(c.name) for c in changes if c.value} - set(
            map(rule_named, switches(plan.setup.rules))
        )
        shared = [a for a in plan.axes if "." not in a.name or rule_named(a.name) not in added]
        bases = {label_of(choices): name for choices, name in self._rows(shared)}
        words = changes_in_words(plan)
        given = [self._title(spec) for spec in plan.changes]
        changed = " and ".join([*given, *(label_of([choice]) for choice in plan.variant)])
        arms: dict[str, int] = {}
        pairs = []
        for choices, name in self._rows(plan.axes):
            common = [c for c in choices if any(c.name == axis.name for axis in shared)]
            own = [c for c in choices if c not in common]
            label, key = label_of(choices), label_of(common)
            if key not in arms:
                arms[key] = self._add(_of(key, "Base"), _of(bases[key], "Base"), plan.setup, common)
            base = varied(plan.setup, common)
            variant = self._add(
                _of(label, f"With {changed}"),
                _of(name, f"With {words}"),
                base._replace(rules=(*base.rules, *plan.changes)),
                [*plan.variant, *own],
            )
            pairs.append(Pair(label, name, arms[key], variant))
        return pairs

    def _title(self, spec: str) -> str:
        rulebook = self._game_type.rulebook
        return rulebook[spec].title if spec in rulebook else spec

    def _add(self, label: str, name: str, setup: Setup, choices: Sequence[Choice] = ()) -> int:
        plan, arm = self._plan, len(self._batches)
        try:
            resolved, _ = self._game_type.resolve(self._fielded(varied(setup, choices)))
        except BadInput as error:
            if not (plan.axes or plan.variant):
                raise
            raise BadInput(f"{label}: {error}") from error
        # A deck report gives each quest seeds of its own, and so hands of its own.
        first = arm * plan.games if plan.kind == "deck" else 0
        numbers = range(first, first + plan.games)
        self._batches.append(
            Batch(arm, label, resolved, plan.bots, numbers, name, plan.kind == "deck")
        )
        return arm

    def _fielded(self, setup: Setup) -> Setup:
        """Where a rule for four heroes is tried, a deck of four leaves one at home without it."""
        if setup.game != "lotr":
            return setup
        from lonehand.games.lotr.decks.benching import takes_four, with_three_heroes

        plan, rulebook = self._plan, self._game_type.rulebook
        names = [choice.name for choice in _changes(plan)] + [axis.name for axis in plan.axes]
        tried = rulebook.resolve(name for name in map(rule_named, names) if name in rulebook)
        if not takes_four(tried) or takes_four(rulebook.resolve(setup.rules)):
            return setup
        options, benched = with_three_heroes(setup.options)
        for deck, hero in benched:
            self._notes[
                f"Where only three heroes may play, {deck} leaves {hero} at home, whose sphere has "
                "the fewest cards. Name a fourth hero to leave another."
            ] = None
        return setup._replace(options=options)


def _of(row: str, side: str) -> str:
    return f"{row}: {side[0].lower()}{side[1:]}" if row else side
