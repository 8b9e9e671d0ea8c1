"""Campaigns of the card game, at any point of their story."""

from lonehand.engine.campaign import Finished
from lonehand.engine.questions import Result
from lonehand.games.lotr.campaign import aftermath, camp, saving
from lonehand.games.lotr.campaign.records import Orders, Player
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.rules.leaving import take_off_table
from support.card_table import PLAYER_FILLER, Table, code
from support.soak import Auditor

LEADERS = ["Aragorn", "Théodred", "Glóin"]  # 12 + 8 + 9
FIGHTERS = ["Gimli", "Legolas", "Thalin"]  # 11 + 9 + 9


def founded(path="mirkwood-paths", seed=1, **choices):
    return camp.found(seed, path, **choices)


def player(heroes, cards=(PLAYER_FILLER,), healed=(), left_out=(), bot=False):
    deck = DeckList("Test", tuple(map(code, heroes)), {code(name): 30 for name in cards})
    return Player(deck, "", bot, tuple(map(code, healed)), tuple(map(code, left_out)))


def orders(*players, rules=(), supply=()):
    """Each player is a `player`, or just a list of heroes."""
    seats = tuple(each if isinstance(each, Player) else player(each) for each in players)
    return Orders(seats, tuple(rules), tuple(supply))


class Quest(Table):
    """A campaign's next quest from its real set-up, past the mulligans."""

    def __init__(self, campaign, *players, **choices):
        given = orders(*players, **choices) if players else campaign.orders
        self.campaign = campaign._replace(orders=given)
        self.game = GAME.start(camp.next_quest(campaign, given))
        self.state = self.game.state
        Auditor(self.game)
        while self.kind == "mulligan":
            self.choose("keep")

    def under_way(self):
        """Take the first option of whatever else the set-up asks."""
        while self.state.round == 0:
            self.game.answer(self.options[0])
        return self

    def slay(self, *names):
        for name in names:
            take_off_table(self.game, self[name], "destroyed")
        return self

    def ends(self, won=True, score=100, **picks):
        """The campaign, had the game ended so with the table as it lies. It must survive a save."""
        self.game.result = Result(won, "the test says so", score if won else None)
        after = aftermath.counted(self.campaign, Finished(self.game, picks=picks))
        assert saving.from_json(saving.to_json(after)) == after
        return after


def after_wins(wins, *players, path="mirkwood-paths", rules=(), **choices):
    campaign = founded(path, **choices)._replace(orders=orders(*players or [LEADERS], rules=rules))
    for _ in range(wins):
        campaign = Quest(campaign).under_way().ends()
    return campaign


def win_the_passage(store, game, slain=()):
    """By corrections: these heroes, by id, die, and then each stage is given all that it asks."""

    def play_on(game):
        while game.game.question and game.game.question.kind not in ("action", "commit"):
            game = store.games.answer(
                game.id, game.version, [next(iter(game.game.question.options))]
            )
        return game

    def correct(**change):
        return play_on(store.games.correct(game.id, game.version, change))

    game = play_on(game)
    for hero in slain:
        game = correct(what="damage", card=hero, value=20)
    while game.game.result is None:
        state = game.game.state
        if state.quest.code != "01121":
            game = correct(what="progress", card=state.quest.id, value=20)
        elif "ungoliants-spawn" in state.cards:
            game = correct(what="damage", card="ungoliants-spawn", value=20)
        else:
            game = correct(what="move", code="01076", to="staging", **{"from": "deck"})
    assert game.game.result.won
    return game
