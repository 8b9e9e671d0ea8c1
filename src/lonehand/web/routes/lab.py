"""The lab: start an experiment, follow it, read its report and step through its games."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial
from itertools import islice
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, FastAPI, Path, Query, Request, Response
from markupsafe import Markup
from pydantic import Field, StrictInt

from lonehand import games
from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.dungeon.sizes import size_choices
from lonehand.lab import figures, replay, report, verdict
from lonehand.lab.axes import MOST_SETUPS, read_axes, read_choices, variables
from lonehand.lab.background import BackgroundRuns
from lonehand.lab.batch import game_seed
from lonehand.lab.bots import Bots
from lonehand.lab.command import asked_flags
from lonehand.lab.journal import Run, open_journal
from lonehand.lab.listing import entry
from lonehand.lab.naming import variable_name
from lonehand.lab.plan import MOST_GAMES, Plan, usual_games
from lonehand.store import Store
from lonehand.store.errors import NotFound
from lonehand.web.bodies import Body, NewGame, Word, Words
from lonehand.web.context import StoreDep, download, render
from lonehand.web.lab_choices import choices, example_rules, offered, with_rules

GAMES_A_PAGE = 15


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(BackgroundRuns(app.state.store.home)) as app.state.background:
        yield


async def _background(request: Request) -> BackgroundRuns:
    background: BackgroundRuns = request.app.state.background
    return background


def _run(id: Annotated[int, Path(ge=0, le=10**9)], store: StoreDep) -> Run:
    with open_journal(store.home) as journal:
        run = journal.run(id)
    if run is None:
        raise NotFound(f"The lab has no experiment {id}.")
    return run


router = APIRouter(lifespan=_lifespan)
BackgroundDep = Annotated[BackgroundRuns, Depends(_background)]
RunDep = Annotated[Run, Depends(_run)]


Text = Annotated[str, Field(max_length=20_000)]


class Values(Body):
    name: Word
    values: Annotated[list[Text], Field(max_length=MOST_SETUPS)]


class Experiment(Body):
    kind: Literal["sim", "compare", "sweep", "tune", "deck"]
    setup: NewGame
    bot: Word = "rules"
    games: StrictInt | None = None
    until_sure: float | None = None
    changes: Words = Field([], alias="with")
    variant: list[Text] = Field([], alias="set", max_length=50)
    over: list[Text | Values] = Field([], max_length=20)
    target: float | None = None

    def plan(self, store: Store) -> Plan:
        asked = self.setup.setup()._replace(seed=self.setup.seed or 0, table=())
        names = [each if isinstance(each, str) else each.name for each in self.over]
        setup = with_rules(store, store.resolve(asked), [*self.changes, *self.variant, *names])
        game_type = games.game_type(setup.game).offering(setup.rules)
        readers = {"deck": partial(_deck, store), "content": partial(_pack, store)}
        over = [each if isinstance(each, str) else (each.name, each.values) for each in self.over]
        plan = Plan(
            self.kind,
            setup,
            Bots.named(self.bot),
            usual_games(self.games, self.until_sure),
            tuple(self.changes),
            tuple(read_axes(game_type, over, readers, setup)),
            self.target,
            tuple(read_choices(game_type, self.variant, readers)),
            self.until_sure,
        )
        return plan._replace(flags=tuple(asked_flags(plan, asked)))


class Pick(Body):
    arm: Annotated[StrictInt, Field(ge=0)]
    number: Annotated[StrictInt, Field(ge=0, le=3 * MOST_GAMES)]


def _deck(store: Store, name: str) -> Any:
    return store.resolve(Setup("lotr", options={"deck": name})).options["deck"]


def _pack(store: Store, name: str) -> Any:
    return store.resolve(Setup("sodam", options={"content": [name]})).options["content"][0]


def _standing(run: Run, background: BackgroundRuns) -> Json:
    running = background.is_running(run.id)
    with open_journal(background.home) as journal:
        run = journal.run(run.id) or run  # it may have finished since it was read
        until_sure = run.plan.get("until_sure")
        played = run.total if run.result and not until_sure else journal.played(run.id)
    return {
        "id": run.id,
        "game": run.plan["setup"]["game"],
        "title": run.title,
        "status": "finished" if run.result else "running" if running else "stopped",
        "played": played,
        "total": run.total,
        "until_sure": until_sure,
        "failure": background.failures.get(run.id),
        "result": run.result,
    }


@router.post("/api/lab/runs")
def start(body: Experiment, store: StoreDep, background: BackgroundDep) -> Json:
    return _standing(_run(background.start(body.plan(store)), store), background)


@router.get("/api/lab/runs/{id}")
def standing(run: RunDep, background: BackgroundDep) -> Json:
    return _standing(run, background)


@router.post("/api/lab/runs/{id}/cancel")
def cancel(run: RunDep, background: BackgroundDep) -> Json:
    background.cancel(run.id)
    return _standing(run, background)


@router.post("/api/lab/runs/{id}/resume")
def resume(run: RunDep, store: StoreDep, background: BackgroundDep) -> Json:
    """If the rules have changed since the experiment stopped, it starts over as a new one."""
    if run.result is None:
        run = _run(background.start(Plan.from_json(run.plan)), store)
    return _standing(run, background)


@router.get("/api/lab/runs/{id}/report.{suffix}")
def download_report(run: RunDep, suffix: Literal["html", "md", "csv", "json"]) -> Response:
    write, media_type = report.FORMATS[suffix]
    return download(write(_result(run)), f"lonehand-lab-{run.id}", f".{suffix}", media_type)


@router.get("/api/lab/runs/{id}/figures/{name}.{suffix}")
def download_figure(run: RunDep, name: str, suffix: Literal["md", "png", "svg"]) -> Response:
    content, media_type = figures.figure(_result(run), name, suffix), figures.MEDIA_TYPES[suffix]
    return download(content, f"lonehand-lab-{run.id}-{name}", f".{suffix}", media_type)


def _result(run: Run) -> Json:
    if run.result is None:
        raise BadInput("The experiment has not finished.")
    return run.result


@router.post("/api/lab/runs/{id}/replays")
def open_game(run: RunDep, body: Pick, store: StoreDep) -> Json:
    batches = Plan.from_json(run.plan).batches()
    outcome = None
    if body.arm < len(batches):
        with open_journal(store.home) as journal:
            numbers = range(body.number, body.number + 1)
            outcome = next(journal.outcomes(run.id, body.arm, numbers), None)
    if outcome is None:
        raise NotFound("The experiment has no such game.")
    return store.games.create_replay(replay.positions(batches[body.arm], outcome)).to_json()


@router.get("/lab")
def lab_page(
    request: Request, store: StoreDep, background: BackgroundDep, game: str = "lotr"
) -> Response:
    game_type = offered(store, game)
    with open_journal(store.home) as journal:
        runs = journal.runs()
    return render(
        request,
        "lab/index.html",
        game=game_type,
        variables={name: variable_name(game_type, name) for name in variables(game_type)},
        choices=choices(store, game_type),
        examples=example_rules(game),
        runs=list(map(entry, runs)),
        replays=store.history.replays(),
        scenario_name=games.scenario_name,
        sizes=size_choices(built_in().scenarios.values()),
        is_running=background.is_running,
    )


@router.get("/lab/{id}")
def run_page(
    request: Request,
    run: RunDep,
    background: BackgroundDep,
    row: Annotated[int, Query(ge=0)] = 0,
    ending: Literal["all", "won", "lost", "crashed"] = "all",
    start: Annotated[int, Query(ge=0, le=3 * MOST_GAMES)] = 0,
) -> Response:
    if run.result is None:
        standing = _standing(run, background)
        return render(request, "lab/progress.html", run=standing, warnings=_warnings(run))
    rows = verdict.rows(run.result)
    if row >= len(rows):
        raise NotFound("The experiment has no such set-up.")
    first = rows[row]["first_game"]
    numbers = range(max(first, start), first + rows[row]["games"])
    with open_journal(background.home) as journal:
        found = journal.outcomes(run.id, rows[row]["arm"], numbers, ending)
        outcomes = list(islice(found, GAMES_A_PAGE + 1))
    return render(
        request,
        "lab/result.html",
        run=run,
        findings=Markup(report.findings_html(run.result, f"/api/lab/runs/{run.id}")),
        rows=rows,
        row=row,
        ending=ending,
        outcomes=outcomes[:GAMES_A_PAGE],
        following=outcomes[GAMES_A_PAGE:],
        seed_of=partial(game_seed, run.result["seed"]),
    )


def _warnings(run: Run) -> list[str]:
    try:
        return Plan.from_json(run.plan).warnings()
    except BadInput as error:  # its plug-in is not loaded
        return [str(error)]
