"""A unique objective ally displaces a player's card of that title, however it arrives."""

from lonehand.games.lotr.rules.entering import put_into_play
from lonehand.games.lotr.steps import STEPS
from support.card_table import Table

GRIMBEORN, ARWEN = "02037", "04014"


@STEPS.register
def objective_joins(g, code):
    put_into_play(g, code)


def test_one_that_a_search_adds_to_the_staging_area():
    t = Table(["19001", "Gimli"], staging=["Bee Pastures"], encounter=[GRIMBEORN]).begin("travel")
    t.choose("Bee Pastures", "Use Bee Pastures")
    assert (t.pile("discard"), t.zone("staging")) == (["Grimbeorn the Old"], ["Grimbeorn the Old"])


def test_one_that_is_put_into_play():
    t = Table(["Gimli"], allies=["04058"]).begin("quest")
    t.game.interrupt(objective_joins, ARWEN)
    assert (t.pile("discard"), t["Arwen Undómiel"].code) == (["Arwen Undómiel"], ARWEN)
