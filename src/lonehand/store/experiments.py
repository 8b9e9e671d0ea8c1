"""The lab's experiments as they travel in an export, each with the outcome of every game."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Literal

from lonehand.engine.errors import BadSave
from lonehand.engine.questions import Json
from lonehand.games import game_type
from lonehand.lab import journal, report, verdict
from lonehand.lab.batch import Outcome
from lonehand.lab.journal import Journal, Run, open_journal
from lonehand.lab.plan import Plan
from lonehand.store.export_format import Rows

KIND = "experiment"
# A block of outcomes is full at so many games and recorded moves.
BLOCK = 1000


def listed(home: Path) -> dict[str, Run]:
    """By the id that each has in an export, the oldest first."""
    if not (home / journal.FILE).exists():
        return {}
    with open_journal(home) as lab:
        return {id_of(run.id): run for run in reversed(lab.runs())}


def id_of(run: int) -> str:
    return f"lab-{run}"


def record_of(lab: Journal, run: Run) -> Json:
    return {
        "id": id_of(run.id),
        "name": run.title,
        "key": lab.key(run.id),
        "began": run.began,
        "total": run.total,
        "plan": run.plan,
        "result": run.result,
        "outcomes": Rows(lambda: _blocks(lab.every_outcome(run.id))),
    }


def _blocks(outcomes: Iterable[tuple[int, Outcome]]) -> Iterator[list[object]]:
    block: list[object] = []
    size = 0
    for arm, outcome in outcomes:
        block.append([arm, *outcome])
        size += 1 + len(outcome.moves or ())
        if size >= BLOCK:
            yield block
            block, size = [], 0
    if block:
        yield block


def check(record: Json) -> None:
    """Read it as the lab's pages will. Its house rules need no plug-in until a game is played."""
    game_type(Plan.from_json(record["plan"]).setup.game)
    if (result := record["result"]) is not None:
        report.report_csv(result)
        verdict.caveat(result)
        if not isinstance(result["verdict"], str):
            raise BadSave("It is damaged: it has no verdict.")


def add(home: Path, record: Json) -> tuple[str, Literal["added", "copied", "present"]]:
    """Its id here, and what became of it. One that has only been played further is present."""
    run = Run(0, *(record[key] for key in ("began", "name", "total", "plan", "result")))
    played = sum(map(len, record["outcomes"]))
    with open_journal(home) as lab:
        namesakes = [each for each in lab.begun_at(run.began) if lab.key(each.id) == record["key"]]
        for each in namesakes:
            if run.result in (None, each.result) and lab.played(each.id) >= played:
                return id_of(each.id), "present"
        rows = chain.from_iterable(record["outcomes"])
        number = lab.adopt(record["key"], run, ((arm, Outcome(*rest)) for arm, *rest in rows))
    return id_of(number), "copied" if namesakes else "added"
