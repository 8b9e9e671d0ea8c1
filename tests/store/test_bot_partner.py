"""A stored game with partners, some of them played by the bot."""

import random

import pytest

import lonehand
from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games.lotr.decks.built_in import BUILT_IN
from lonehand.games.lotr.display.bot_partner import bots_share, move_in_words
from lonehand.store import Store, partner
from lonehand.store.decks import Decks
from support.card_table import Table

SHIELDS, BOWS = "shields-of-the-west", "bows-of-the-north"


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as opened:
        yield opened


def pair(bot_seats=(1,), seed=3, table=(), **more):
    options = {"deck": SHIELDS, "partners": [BOWS], "bot_seats": list(bot_seats), **more}
    return Setup("lotr", seed=seed, table=table, options=options)


def answer(store, saved, *options):
    return store.games.answer(saved.id, saved.version, options)


def until(store, saved, kind):
    while saved.game.question.kind != kind:
        saved = answer(store, saved, list(saved.game.question.options)[-1])
    return saved


def beside_the_bot(t, seat=0):
    t.game.setup = t.game.setup._replace(options={"bot_seats": [seat]})
    return t


def share(t):
    question = bots_share(t.game, t.game.question)
    return question and list(question.options)


def test_the_bot_answers_for_its_seat_and_says_what_it_did(store):
    saved = store.games.create(pair([0]))
    game = saved.to_json()
    assert (game["question"]["kind"], game["question"]["seat"]) == ("mulligan", 1)
    assert (game["bot_seats"], [s["bot"] for s in game["view"]["seats"]]) == ([0], [True, False])
    [move] = game["bot_moves"]
    assert move["seat"] == 0
    assert move["text"] in ("Player 1 takes a mulligan.", "Player 1 keeps the opening hand.")
    told = [move["text"] for move in until(store, saved, "commit").bot_moves()]
    assert any(text.startswith("Player 1 quests with") for text in told)
    assert move["text"] not in told


@pytest.mark.parametrize("seed", range(2))
def test_a_person_is_asked_only_their_own_questions_and_the_tables(store, seed):
    saved, chooser = store.games.create(pair([0], seed)), random.Random(seed)
    handed_over = set()
    while (question := saved.game.question) and saved.summary.round < 4:
        if question.seat == 0:
            handed_over.add(question.kind)
        saved = answer(store, saved, chooser.choice(list(question.options)))
    assert not handed_over & {"mulligan", "action", "commit", "defend", "attack", "engage", "pay"}
    said = [event for event in store.games.log(saved.id) if event["type"] == "bot-moved"]
    assert {event["seat"] for event in said} == {0}


def test_the_log_leaves_out_what_the_rules_say_again():
    log = [
        {"type": "bot-moved", "text": "Player 1 plays A Test of Will (Evil Storm)."},
        {"type": "played", "text": "Player 1 plays A Test of Will (Éowyn 1)."},
        {"type": "bot-moved", "text": "Player 1 declares no defender against Wargs."},
    ]
    assert partner.without_echoes(log) == log[1:]


def test_a_real_table_is_asked_for_the_bots_cards_too(store):
    saved = store.games.create(pair(table=("player-deck",)))
    prompts = []
    while (question := saved.game.question).chance:
        prompts.append((question.seat, question.prompt))
        saved = answer(store, saved, next(iter(question.options)))
    assert prompts == [
        (n, f"Draw a card for Player {n + 1}. Which is it?") for n in (0, 1) for _ in range(6)
    ]


def test_undo_redo_and_step_back_pass_over_the_bots_answers(store):
    start = store.games.create(pair())
    saved = answer(store, start, "keep")
    assert saved.marks[start.point + 1].prompt == partner.PROMPT
    assert start.point + 1 not in [each["point"] for each in saved.skipped()]
    for to in (None, start.point + 1):
        back = store.games.undo(saved.id, saved.version, to)
        assert back.point == start.point
        saved = store.games.redo(back.id, back.version, to)
        assert saved.game.question.seat == 0
        assert saved.point > start.point + 1


def test_a_run_of_answers_cannot_go_on_into_the_bots_question(store):
    saved = store.games.create(pair())
    with pytest.raises(BadInput, match=r"'mulligan' would answer .* the bot's to answer"):
        answer(store, saved, "keep", "mulligan")
    assert store.games.version(saved.id) == saved.version


def test_a_bot_that_fails_hands_its_question_over_and_says_so(store, monkeypatch):
    def fail(self, game, question):
        raise KeyError

    with monkeypatch.context() as patch:
        patch.setattr(partner.Partner, "choose", fail)
        saved = store.games.create(pair([0]))
    assert saved.game.question.seat == 0
    assert "please choose for it" in saved.bot_moves()[0]["text"]
    assert answer(store, saved, "keep").game.question.seat == 1


def test_a_rematch_keeps_the_table_and_a_saved_deck_can_be_a_partner(store):
    Decks(store).add(BUILT_IN[BOWS].deck._replace(name="Mine"))
    for named in ("Mine", {"deck": "Mine", "fourth_hero": "none"}):
        again = store.games.rematch(store.games.create(pair(partners=[named])).id)
        assert again.summary.party == (
            "2 players: Shields of the West (Aragorn, Gimli, Éowyn) "
            "and Mine (Legolas, Théodred, Beravor; bot)"
        )
        assert again.game.setup.bot_seats == [1]


def test_records_are_kept_apart_by_who_played(store):
    solo = Setup("lotr", options={"deck": SHIELDS})
    for setup in (solo, pair([]), pair([1]), pair([1])):
        saved = until(store, store.games.create(setup), "commit")
        for seat in reversed(range(len(saved.game.state.seats))):
            change = {"what": "threat", "value": 50, "seat": seat}
            saved = store.games.correct(saved.id, saved.version, change)
    assert sorted(tally.games for tally in store.history.tallies()) == [1, 1, 2]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bot_seats": [2]}, "cannot take seat 2: this game's seats are 0 to 1"),
        ({"bot_seats": [-1]}, "cannot take seat -1"),
        ({"bot_seats": [0, 1]}, "cannot take every seat"),
        ({"bot_seats": [True]}, "must be a list of numbers"),
        ({"bot_seats": 1}, "must be a list of numbers"),
        ({"bot_seats": [0], "partners": []}, "only in a game with partners"),
        ({"partners": BOWS}, "must be a list of decks"),
        ({"partners": [BOWS] * 4}, "at most 3 partners"),
        ({"partners": ["bows"]}, "Player 2: Unknown deck 'bows'"),
        ({"partners": ["core-leadership"]}, "Aragorn is unique"),
    ],
)
def test_bad_seats_are_refused_with_their_cause(store, options, cause):
    setup = pair()
    with pytest.raises(BadInput, match=cause):
        store.games.create(setup._replace(options={**setup.options, **options}))


def test_a_program_answers_for_every_seat_itself():
    game = lonehand.start("lotr", deck=SHIELDS, partners=[BOWS], seed=1)
    game.answer("keep")
    assert game.question.seat == 1
    with pytest.raises(BadInput, match="Only a saved game takes `bot_seats`"):
        lonehand.start("lotr", deck=SHIELDS, partners=[BOWS], bot_seats=[1])


def test_where_to_travel_goes_to_a_person():
    t = Table(["Gimli"], staging=["Old Forest Road"]).seat(["Éowyn"])
    beside_the_bot(t).begin("travel").until("travel")
    assert (t.asked, share(t)) == (0, None)


def test_the_first_players_choice_of_who_is_hit_goes_to_a_person():
    t = Table(["Gimli", "Thalin"], encounter=["Dol Guldur Orcs"]).seat(["Éowyn"])
    beside_the_bot(t).begin("quest").commit("Gimli").commit("Éowyn").until("damage")
    assert (t.asked, share(t)) == (0, None)


def test_the_bot_withdraws_its_own_quester_not_a_persons():
    t = Table(["Gimli"], encounter=["01098"]).seat(["Éowyn"])
    beside_the_bot(t).begin("quest").commit("Gimli").commit("Éowyn").until("withdraw")
    assert (t.options, share(t)) == (["gimli", "eowyn"], ["gimli"])


@pytest.mark.parametrize(
    ("hero", "card"),
    [("Glóin", "Parting Gifts"), ("Gimli", "Meneldor's Flight"), ("Dúnhere", "Stand and Fight")],
)
def test_the_bot_is_not_offered_what_spends_a_persons_cards(hero, card):
    t = Table([hero], hand=[card], resources=2 * (hero == "Dúnhere"))
    t.seat(["Aragorn"], allies=["Winged Guardian"], discard=["Wandering Took"], resources=3)
    beside_the_bot(t).begin("planning")
    assert t.offers(card)
    assert share(t) == ["pass"]


def test_a_set_is_told_once_and_whole():
    t = Table(["Gimli", "Thalin", "Legolas"]).seat(["Éowyn"]).begin("quest").until("commit")
    told = []
    for option in ("gimli", "thalin", "done"):
        told.append(move_in_words(t.game, t.game.question, option))
        t.game.answer(option)
    assert told == ["", "", "Player 1 quests with Gimli, Thalin."]
