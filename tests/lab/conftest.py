import pytest

from lonehand import games, plugins
from lonehand.engine.setup import Setup
from lonehand.lab.bots import Bots
from lonehand.lab.experiments import begin, conduct
from lonehand.lab.journal import open_journal
from lonehand.lab.plan import Plan
from lonehand.lab.workers import start_workers
from support import pig

# Workers learn of the dice game as they would of any player's rule: by running its file.
PLUGIN = """
from lonehand.engine.house_rules import HouseRule
from support import pig

pig.enrol()
lucky = HouseRule("pig", "lucky", "Lucky", "Every one is a six.", "a test")
lucky.on(pig.FACE)(lambda settings, face, g: 6 if face == 1 else face)
"""


@pytest.fixture
def no_plugins(monkeypatch):
    """Whatever the test loads is gone after it."""
    monkeypatch.setattr(plugins, "_installed", {})
    add = pig.GAME.rulebook.__class__.add
    added = []

    def noting(rulebook, rule):
        add(rulebook, rule)
        added.append((rulebook, rule.name))

    monkeypatch.setattr(pig.GAME.rulebook.__class__, "add", noting)
    yield
    for rulebook, name in added:
        if name in rulebook:
            rulebook.remove(name)


@pytest.fixture
def dice_game(no_plugins, monkeypatch, tmp_path):
    """Makes "pig" a game of the program. Returns the plug-in that does so."""
    pig.enrol(monkeypatch.setattr)
    path = tmp_path / "dice_game.py"
    path.write_text(PLUGIN, encoding="utf-8")
    plugins.load_plugins([path])
    return path


@pytest.fixture
def experiment(dice_game, home):
    def run(kind="sim", games=200, rules=(), seed=0, bot="rules", progress=None, **more):
        setup = Setup("pig", rules=rules, seed=seed, options=more.pop("options", {}))
        bots = Bots.named(bot, more.pop("enemy", None))
        where = more.pop("jobs", 1), more.pop("cluster", None)
        plan = Plan(kind, setup, bots, games, **more)
        with start_workers(*where) as workers, open_journal(home) as journal:
            return conduct(journal, begin(journal, plan), plan, workers, progress or int)

    return run


@pytest.fixture
def axes(dice_game):
    from lonehand.lab.axes import read_axes

    return lambda *texts: tuple(read_axes(games.game_type("pig"), texts, {}))
