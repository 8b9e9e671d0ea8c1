"""An ability that works through a long list is priced by one trial."""

from lonehand.games.lotr.bot import trials
from lonehand.games.lotr.bot.appraisal import Appraisal
from support.card_table import Table

SILVANS = ["Galion", "Silvan Tracker", "Silverlode Archer", "Naith Guide"]


def trials_of_the_host(monkeypatch, allies):
    t = Table(["Glóin"], allies=allies, hand=["Host of Galadhrim"])
    game = t.set("Glóin", resources=4).begin("planning").game
    tables, played_out = [], trials.played_out

    def counted(*args):
        tables.append(played_out(*args))
        return tables[-1]

    monkeypatch.setattr(trials, "played_out", counted)
    trials.tried_gain(game, game.question.options["play:host-of-galadhrim"], Appraisal(game))
    return tables


def test_a_whole_host_is_played_out_once(monkeypatch):
    [table] = trials_of_the_host(monkeypatch, SILVANS)
    assert sorted(card.name for card in table.state.all_characters) == sorted(["Glóin", *SILVANS])


def test_the_order_of_two_allies_is_still_weighed(monkeypatch):
    tables = trials_of_the_host(monkeypatch, SILVANS[:2])
    assert {table.state.all_characters[1].name for table in tables} == set(SILVANS[:2])
