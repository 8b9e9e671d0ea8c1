"""What the list of experiments says of each, without playing or resolving anything."""

from typing import NamedTuple

from lonehand import games
from lonehand.engine.words import counted, listed
from lonehand.lab import verdict
from lonehand.lab.journal import Run
from lonehand.lab.naming import deck_name, warband_name
from lonehand.lab.plan import Plan


class Entry(NamedTuple):
    """`party` names the decks or the warband."""

    id: int
    title: str
    game: str
    scenario: str
    party: str
    size: str
    began: str
    verdict: str | None


def entry(run: Run) -> Entry:
    plan = Plan.from_json(run.plan)
    said = run.result["verdict"] if run.result else None
    about = _scenario(plan, run), _party(plan), _size(plan, run)
    return Entry(run.id, run.title, plan.setup.game, *about, run.began, said)


def _scenario(plan: Plan, run: Run) -> str:
    if run.result:
        names = list(dict.fromkeys(row["scenario"] for row in verdict.rows(run.result)))
    else:
        every = [scenario.id for scenario in plan.game_type.scenarios]
        unnamed = every if plan.kind == "deck" else every[:1]
        ids = _varied(plan, "scenario") or list(filter(None, [plan.setup.scenario])) or unnamed
        names = [games.scenario_name(plan.setup.game, str(id)) for id in ids]
    return listed(names) if len(names) <= 2 else counted(len(names), "scenario")


def _party(plan: Plan) -> str:
    if plan.setup.game not in ("lotr", "sodam"):
        return ""
    option, name = ("deck", deck_name) if plan.setup.game == "lotr" else ("warband", warband_name)
    parties = _varied(plan, option) or [plan.setup.options.get(option)]
    named = listed(list(map(name, parties))) if len(parties) <= 2 else counted(len(parties), option)
    partners = [] if _varied(plan, "partner") else plan.setup.options.get("partners") or []
    return f"{named} with {listed(list(map(deck_name, partners)))}" if partners else named


def _size(plan: Plan, run: Run) -> str:
    if plan.until_sure is None:
        return counted(run.total, "game")
    if run.result:
        return counted(sum(row["games"] for row in verdict.rows(run.result)), "game")
    return f"up to {counted(run.total, 'game')}"


def _varied(plan: Plan, name: str) -> list[object]:
    return [value for axis in plan.axes if axis.name == name for value in axis.values.values()]
