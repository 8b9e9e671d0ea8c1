"""Clauses about what a player starts with: heroes, threat and the opening hand."""

from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import Settings
from lonehand.engine.workshop.recipes import Clause, WrittenRule
from lonehand.games.lotr import hooks
from lonehand.games.lotr.printed import PRINTED, SPHERES, Printed

FOUR = len(SPHERES)
_PLACE_BY_COST = {"cheapest": 0, "second": 1, "dearest": -1}


def attach(rule: WrittenRule) -> None:
    if parties := rule.clauses("four-heroes"):
        _take_four(rule, any(clause.do.values["spheres"] == "each" for _, clause in parties))
    if changes := [clause for _, clause in rule.clauses("hero-discount", "starting-threat")]:

        @rule.on(hooks.STARTING_THREAT)
        def starting_threat(settings: Settings, threat: int, party: list[Printed]) -> int:
            return max(0, threat + sum(_change(clause, settings, party) for clause in changes))

    if hands := rule.clauses("opening-hand"):

        @rule.on(hooks.STARTING_HAND)
        def opening_hand(settings: Settings, cards: int) -> int:
            return int(hands[-1][1].do.said(settings)["cards"])


def _change(clause: Clause, settings: Settings, party: list[Printed]) -> int:
    said, four = clause.do.said(settings), len(party) == FOUR
    if clause.do.kind == "starting-threat":
        return int(said["amount"]) if four or said["party"] == "any" else 0
    if not four:
        return 0
    cost = sorted(hero.cost for hero in party)[_PLACE_BY_COST[said["hero"]]]
    return -(cost * (100 - int(said["percent"])) // 100)


def _take_four(rule: WrittenRule, of_each_sphere: bool) -> None:
    @rule.on(hooks.MOST_HEROES)
    def allow_four(settings: Settings, most: int) -> int:
        return max(most, FOUR)

    @rule.on(hooks.HEROES)
    def add_fourth(settings: Settings, heroes: tuple[str, ...], fourth: str) -> tuple[str, ...]:
        party = (*heroes, fourth) if fourth and fourth not in heroes else heroes
        cards = [PRINTED[code] for code in party]
        # A neutral hero stands in for the sphere that is missing.
        if of_each_sphere and len(party) == FOUR and len({hero.sphere for hero in cards}) < FOUR:
            listed = ", ".join(f"{hero.name} ({hero.sphere.title()})" for hero in cards)
            raise BadInput(f"{rule.title} needs one hero of each sphere, not {listed}.")
        return party

    @rule.on(hooks.PARTIES)
    def someone_takes_four(settings: Settings, _: None, parties: list[tuple[str, ...]]) -> None:
        if all(len(party) < FOUR for party in parties):
            spheres = ", one of each sphere" * of_each_sphere
            raise BadInput(f"{rule.title} needs four heroes{spheres}. Choose a fourth hero.")
