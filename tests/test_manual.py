"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


@pytest.fixture
def run(tmp_path):
    """Run Python in a scratch folder that holds the examples, since some commands write files."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")

    def python(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, f"{arguments}\n{done.stderr}"

    return python


@pytest.mark.parametrize("page", pages_with("console"))
def test_commands_succeed(page, run):
    commands = re.findall(r"^\$ (.*)", "".join(blocks(page, "console")), re.MULTILINE)
    assert commands
    for command in commands:
        run("-m", *shlex.split(command, comments=True))


@pytest.mark.parametrize("page", pages_with("python"))
def test_python_examples_run(page, run):
    run("-c", "\n".join(blocks(page, "python")))


def test_the_cards_quoted_in_the_manual_are_the_real_ones():
    sources = (ROOT / "src/lonehand/games/lotr/packs").rglob("*.py")
    code = "".join(source.read_text(encoding="utf-8") for source in sources)
    quoted = blocks(ROOT / "docs" / "adding-a-card.md", "py")
    [example_test] = [block for block in quoted if block.startswith("def test_")]
    cards = [block for block in quoted if block is not example_test]
    assert [card for card in cards if card not in code] == []
    scope = {}
    exec(f"from support.card_table import Table\n{example_test}", scope)
    scope["test_beravor_draws_two"]()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(
        r"\]\((?!https?:|#)([^)#]+)", re.sub(r"`[^`]*`", "", page.read_text("utf-8"))
    )
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
