from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")
pytest_plugins = ["support.browser", "support.road"]

SHARED = Path(__file__).resolve().parents[2] / "shared"


def pytest_addoption(parser):
    parser.addoption("--games", type=int, help="random games in each soak test")
    parser.addoption("--record", action="store_true", help="write the chosen playthroughs anew")


@pytest.fixture
def soak_games(request):
    """Call it with the number of games that suits CI; --games overrides that."""
    return lambda default: request.config.getoption("--games") or default


@pytest.fixture
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the reference material in ../shared, which is not distributed")
    return SHARED


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own data folder."""
    monkeypatch.setenv("LONEHAND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
