"""The pages use nothing that the oldest browsers in docs/server.md lack."""

import re
from pathlib import Path

import pytest

import lonehand

PACKAGE = Path(lonehand.__file__).parent
SOURCES = {
    str(path.relative_to(PACKAGE)): path.read_text(encoding="utf-8")
    for path in PACKAGE.rglob("*")
    if path.suffix in (".css", ".html", ".js", ".svg")
}

# Each pattern, and what to write in its place.
TOO_NEW = {
    r"light-dark\(": "var(--if-light, A) var(--if-dark, B)",
    r"(?m)^\s*&[ .:\[]": "a rule that is not nested",
    r"@(starting-style|scope)\b": "a class",
    r"\b(rgb|hsl|oklch)\(from ": "color-mix()",
    r"\b(Object|Map)\.groupBy\(": "a loop",
    r"\bPromise\.(withResolvers|try)\(": "new Promise",
    r"\bAbortSignal\.any\(": "an AbortController",
    r"\.(checkVisibility|showPopover|togglePopover)\(": "the hidden attribute, or a dialog",
    r"\.(union|intersection|isSubsetOf|symmetricDifference)\(": "an array's methods",
    r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|toArray)\(": "[...iterator]",
    r"\brequestIdleCallback\(": "setTimeout",
    r"\bcrypto\.randomUUID\(": "crypto.getRandomValues, which plain HTTP (--lan) also has",
}


@pytest.mark.parametrize("pattern", TOO_NEW)
def test_no_page_uses_a_feature_that_is_too_new(pattern):
    using = [name for name, text in SOURCES.items() if re.search(pattern, text)]
    assert not using, f"Write {TOO_NEW[pattern]}."


@pytest.mark.parametrize("name", ["user-select", "backdrop-filter"])
def test_a_property_that_safari_knows_only_with_a_prefix_has_it(name):
    lacking = [
        (file, rule)
        for file, text in SOURCES.items()
        for rule in re.findall(r"{[^{}]*}", text)
        if re.search(rf"(?<!-){name}:", rule) and f"-webkit-{name}:" not in rule
    ]
    assert not lacking


def test_only_the_tokens_choose_a_colour_scheme():
    """Elsewhere it would darken the browser's own controls and leave our colours light."""
    choosing = [name for name, text in SOURCES.items() if re.search(r"[^-]color-scheme:", text)]
    assert [Path(name).name for name in choosing if name.startswith("web")] == ["tokens.css"]


@pytest.mark.parametrize(
    ("system_is_dark", "chosen", "paper"),
    [
        (False, None, "rgb(243, 236, 220)"),
        (True, None, "rgb(18, 26, 23)"),
        (True, "light", "rgb(243, 236, 220)"),
        (False, "dark", "rgb(18, 26, 23)"),
    ],
)
def test_the_chosen_theme_beats_the_systems_and_an_enemy_is_dark_in_both(
    open_page, system_is_dark, chosen, paper
):
    page = open_page(dark=system_is_dark)
    page.goto("/helpers")
    colours = page.evaluate(
        """(chosen) => {
          if (chosen) document.documentElement.dataset.theme = chosen;
          const enemy = document.body.appendChild(document.createElement("div"));
          enemy.className = "card enemy";
          enemy.style.color = "var(--ink)";
          return [getComputedStyle(document.body).backgroundColor, getComputedStyle(enemy).color];
        }""",
        chosen,
    )
    assert colours == [paper, "rgb(236, 229, 211)"]
