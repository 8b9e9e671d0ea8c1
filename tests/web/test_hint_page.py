"""A hint must be seen to arrive."""

import pytest

from support.card_page import open_table
from support.card_table import Table

UNCOVERED = """rows => rows.map((row) => {
  const { x, bottom } = row.getBoundingClientRect();
  return row.contains(document.elementFromPoint(x + 20, bottom - 4));
})"""


@pytest.mark.parametrize(("width", "height"), [(1366, 660), (390, 844)])
def test_questing_advice_is_in_sight_on_a_short_screen(page, server, width, height):
    page.set_viewport_size({"width": width, "height": height})
    table = Table(["Aragorn", "Éowyn", "Legolas"], resources=1, staging=["Old Forest Road"])
    open_table(page, server, table.begin("quest").until("commit"))
    page.keyboard.press("h")
    page.wait_for_selector("#advice .option")
    assert page.eval_on_selector_all("#advice .option", UNCOVERED)[:2] == [True, True]
