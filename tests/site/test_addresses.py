"""No script takes for granted that Lonehand lies at the root of its host."""

import re
from pathlib import Path

import pytest

import lonehand

WEB = Path(lonehand.__file__).parent / "web"
# A move to another page, or a reading of the path, that does not pass through base/address.js.
ASSUMES_THE_ROOT = re.compile(
    r"\blocation\.(assign|replace)\(|(\blocation|\.href|\.action|\.pathname)\s*=[^=]"
    r"|\.(push|replace)State\(|(?<![.\w])(window\.)?open\([\"'`]/|(?<!fetch\()location\.pathname"
    r"|setAttribute\([\"'](href|action)|\baction: [\"'`]/|\[href[\^$*]?=[\"']?/"
)


@pytest.mark.parametrize(
    "line",
    [
        'location.href = "/campaigns"',
        "location.assign(address)",
        "location = `/games/${id}`",
        'history.pushState(null, "", "/decks")',
        'link.href = "/lab"',
        'window.open("/data")',
        'location.pathname.split("/")[2]',
        'el("form", { action: "/decks" })',
    ],
)
def test_these_would_leave_the_site(line):
    assert ASSUMES_THE_ROOT.search(line)


def test_scripts_move_between_pages_through_address_js():
    found = [
        f"{path.relative_to(WEB)}:{number}: {line.strip()}"
        for path in sorted(WEB.glob("static/**/*.js"))
        if path.name != "address.js"
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if ASSUMES_THE_ROOT.search(line) and "located(" not in line
    ]
    assert not found, "Use goTo, goInstead, renameAs or located:\n" + "\n".join(found)


def test_templates_put_addresses_in_double_quotes_where_the_site_finds_them():
    found = [
        str(path.relative_to(WEB))
        for path in sorted(WEB.glob("templates/**/*.html"))
        if re.search(r"(href|action)=[^\"]|http-equiv=.refresh", path.read_text(encoding="utf-8"))
    ]
    assert not found
