import threading

import pytest

from lonehand.engine import snapshot
from lonehand.engine.errors import BadInput, BadSave, IllegalOption
from lonehand.engine.questions import Result
from lonehand.engine.setup import Setup
from lonehand.store import Store, faults
from lonehand.store.errors import NotFound, RuleFault, Stale
from support.road import A_ROUND, ROUNDS, play_on, road_game

pytestmark = pytest.mark.usefixtures("road")

RESTING = (["done"], ["rest"], ["sleep"])


def place(saved):
    return saved.summary.round, saved.game.question.kind


def but_version(saved):
    return {**saved.to_json(), "version": None}


def undo(store, saved, to=None):
    return store.games.undo(saved.id, saved.version, to)


def redo(store, saved, to=None):
    return store.games.redo(saved.id, saved.version, to)


def test_a_game_resumes_in_the_middle_of_a_set(store, home):
    saved = road_game(store, ["lamp"], ["rope"])
    with Store(home) as later:
        question = later.games.get(saved.id).to_json()["question"]
    assert question["picked"] == ["lamp", "rope"]
    assert [option["id"] for option in question["options"]] == ["axe", "done"]


@pytest.mark.parametrize(
    "options", [["rope", "spoon"], [], ["done", "pass", "pass", "walk", "sleep"]]
)
def test_a_list_that_is_illegal_empty_or_runs_past_chance_changes_nothing(store, options):
    saved = road_game(store)
    before = saved.to_json()
    with pytest.raises(BadInput):
        store.games.answer(saved.id, saved.version, options)
    assert store.games.get(saved.id).to_json() == before


@pytest.mark.parametrize("windows", [[], ["pass"], ["pass", "pass"]])
def test_a_list_may_leave_out_the_windows_that_are_skipped(store, windows):
    saved = road_game(store)
    options = ["rope", "lamp", "axe", "done", *windows, "rest"]
    assert store.games.preview(saved.id, saved.version, options)["question"]["kind"] == "camp"
    saved = play_on(store, saved, options)
    assert place(saved) == (1, "camp")
    assert undo(store, saved).point == 0


@pytest.mark.parametrize(
    ("stop", "options", "cause"),
    [
        ("always", ["done", "rest"], "The first window"),
        ("never", ["done", "fly"], "Walk or rest"),
        ("never", ["done", "walk", "sleep"], "after a roll"),
    ],
)
def test_a_list_skips_neither_a_stop_nor_chance(store, stop, options, cause):
    with pytest.raises(IllegalOption, match=cause):
        road_game(store, options, preferences={"stop": stop})


def test_one_of_many_racing_answers_is_applied(store, home):
    saved = road_game(store)
    everyone_has_read = threading.Barrier(4)
    outcomes = []

    def slowly(game):
        everyone_has_read.wait()
        game.answer("rope")

    def answer():
        with Store(home) as own:
            try:
                outcomes.append(own.games.apply(saved.id, saved.version, slowly).point)
            except Stale:
                outcomes.append("stale")

    threads = [threading.Thread(target=answer) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(outcomes, key=str) == [1, "stale", "stale", "stale"]
    assert store.games.version(saved.id) == saved.version + 1


def test_routine_windows_are_skipped_and_their_events_are_new(store):
    saved = road_game(store, *A_ROUND, ["done"])
    assert place(saved) == (2, "travel")
    new = [event["text"] for event in saved.events if event["new"]]
    assert new == ["Packed 0.", "Passed.", "Passed."]
    assert saved.events[0] == {
        "message": "Packed 1.", "type": "note", "text": "Packed 1.", "point": 1, "new": False
    }  # fmt: skip
    assert [w["prompt"] for w in saved.skipped()] == ["The first window.", "The second window."]


def test_undo_and_redo_pass_over_skipped_windows(store):
    start = road_game(store)
    first = but_version(start)
    packed = play_on(store, start, ["done"])
    undone = undo(store, packed)
    assert but_version(undone) == {**first, "redo": undone.redo_targets()}
    redone = redo(store, undone)
    assert but_version(redone) == but_version(packed)
    assert start.version < packed.version < undone.version < redone.version


def test_a_skipped_window_stays_open_and_then_counts_as_a_decision(store):
    saved = road_game(store, ["done"])
    saved = undo(store, saved, saved.skipped()[0]["point"])
    assert store.games.get(saved.id).game.question.prompt == "The first window."
    saved = store.games.correct(saved.id, saved.version, {"miles": 1})
    assert saved.game.question.prompt == "The first window."
    saved = play_on(store, undo(store, saved), ["sing"])
    assert [event["text"] for event in saved.events if event["new"]] == ["Sang.", "Passed."]
    assert undo(store, saved).game.question.prompt == "The first window."


def test_undo_goes_to_the_start_of_a_phase_or_round_and_then_to_the_one_before(store):
    saved = road_game(store, *A_ROUND, *A_ROUND, ["done"])
    stops = []
    for to in ("phase", "phase", "round", "round"):
        saved = undo(store, saved, to)
        stops.append(place(saved))
    assert stops == [(3, "pack"), (2, "camp"), (2, "pack"), (1, "pack")]
    with pytest.raises(BadInput, match="nothing to undo"):
        undo(store, saved)
    for to in ("phase", "round", "end"):
        saved = redo(store, saved, to)
        stops.append(place(saved))
    assert stops[4:] == [(1, "camp"), (2, "pack"), (3, "travel")]


@pytest.mark.parametrize("to", [-1, 3, 99, "99", "yesterday", "end", "9" * 30])
def test_undo_refuses_a_place_that_is_not_behind(store, to):
    with pytest.raises(BadInput):
        undo(store, road_game(store, ["done"]), to)


def test_a_new_answer_ends_redo_and_the_log_follows(store):
    saved = play_on(store, undo(store, road_game(store, *A_ROUND), "start"), ["done"])
    assert saved.redo_targets()["decision"] is None
    assert [e["text"] for e in store.games.log(saved.id)] == ["Packed 0.", "Passed.", "Passed."]


def test_only_undo_past_a_roll_marks_the_game_and_it_never_rerolls(store):
    saved = road_game(store, *A_ROUND)
    miles = saved.game.state.miles
    saved = undo(store, saved)
    assert not saved.summary.rewound
    saved = play_on(store, undo(store, saved), ["walk"])
    assert saved.summary.rewound
    assert saved.game.state.miles == miles


def test_a_correction_is_logged_marks_the_game_and_can_be_undone(store):
    saved = road_game(store)
    saved = store.games.correct(saved.id, saved.version, {"miles": 40})
    assert saved.events[-1]["text"] == "Correction: miles set to 40."
    saved = play_on(store, saved, ["done"])
    assert saved.summary.edited
    saved = undo(store, saved, "start")
    assert (saved.game.state.miles, saved.summary.edited) == (0, False)
    assert redo(store, saved).summary.edited


def test_new_preferences_skip_the_window_that_is_open(store):
    saved = road_game(store, ["done"], preferences={"stop": "always"})
    assert place(saved) == (1, "window")
    saved = store.games.set_preferences(saved.id, saved.version, {})
    assert place(saved) == (1, "travel")
    assert place(undo(store, saved)) == (1, "pack")


def test_the_player_takes_over_the_die_and_hands_it_back(store):
    rolled = road_game(store, ["done"], ["walk"], seed=5).game.state.miles
    saved = road_game(store, ["done"], seed=5)
    saved = play_on(store, store.games.set_supply(saved.id, saved.version, ["die"]), ["walk"])
    assert saved.game.question.chance
    assert saved.summary.table
    saved = store.games.set_supply(saved.id, saved.version, [])
    assert (saved.game.state.miles, place(saved)) == (rolled, (1, "camp"))
    assert undo(store, saved).game.question.chance
    with pytest.raises(BadInput, match="Did you mean 'die'"):
        store.games.set_supply(saved.id, saved.version + 1, ["dice"])


def test_a_preview_skips_windows_stops_before_chance_and_saves_nothing(store):
    saved = road_game(store)
    preview = store.games.preview(saved.id, saved.version, ["axe", "done"])
    assert (preview["view"]["pack"], preview["question"]["kind"]) == (["axe"], "travel")
    saved = play_on(store, saved, ["done"])
    preview = store.games.preview(saved.id, saved.version, ["walk"])
    assert (preview["view"]["miles"], preview["question"]["chance"]) == (0, True)
    assert store.games.version(saved.id) == saved.version


def test_a_function_may_play_past_chance_as_one_step_of_undo(store):
    def a_round(game):
        game.play(lambda g, q: next(iter(q.options)) if g.state.round == 1 else None)

    saved = road_game(store)
    saved = store.games.apply(saved.id, saved.version, a_round)
    assert place(saved) == (2, "pack")
    assert undo(store, saved).point == 0


def test_the_seed_shows_only_once_the_game_is_over(store):
    saved = road_game(store, *A_ROUND, seed=918273645)
    assert "918273645" not in str(saved.to_json())
    assert play_on(store, saved, *A_ROUND * (ROUNDS - 1)).to_json()["seed"] == 918273645


def test_a_rematch_keeps_the_set_up_and_the_seed_if_asked(store):
    saved = road_game(store, *A_ROUND, seed=-7, rules=("boots",), preferences={"stop": "never"})
    same, fresh = store.games.rematch(saved.id, True), store.games.rematch(saved.id)
    assert (same.game.setup, same.preferences) == (saved.game.setup, saved.preferences)
    assert fresh.game.setup.seed != -7
    assert (fresh.summary.rules, place(fresh)) == (("Boots",), (1, "pack"))


def test_a_replay_opens_at_its_start_and_stays_out_of_the_history(store, road):
    def positions():
        game = road.start(Setup("road"))
        yield snapshot.save(game), []
        while game.question:
            game.events.clear()
            game.answer(list(game.question.options)[-1])
            yield snapshot.save(game), list(game.events)

    saved = store.games.create_replay(positions())
    assert place(saved) == (1, "pack")
    assert place(saved := redo(store, saved)) == (1, "window")
    assert redo(store, saved, "end").summary.result == Result(False, "the road ended", 0)
    assert (store.history.recent(), store.history.tallies()) == ([], [])


def test_sealing_commits_with_the_campaign_or_not_at_all_and_only_once(store):
    campaign = store.documents.add("campaign", "The long way", {"won": 0})
    saved = road_game(store, *A_ROUND * (ROUNDS - 1), campaign=campaign.id)
    with pytest.raises(BadInput, match="not over"):
        store.games.seal(saved.id, saved.version)
    with pytest.raises(BadInput, match="The long way"):
        store.games.delete(saved.id)
    saved = play_on(store, saved, *A_ROUND)

    def count(campaign_version):
        with store.transaction():
            store.games.seal(saved.id, store.games.version(saved.id))
            store.documents.put("campaign", campaign.id, "x", {"won": 1}, campaign_version)

    with pytest.raises(Stale):
        count(campaign.version + 1)
    assert not store.games.get(saved.id).summary.sealed
    count(campaign.version)
    sealed = store.games.get(saved.id)
    assert not any(sealed.to_json()["undo"].values())
    for again in (lambda: count(campaign.version + 1), lambda: undo(store, sealed)):
        with pytest.raises(BadInput, match="cannot be changed"):
            again()


def test_a_deleted_game_comes_back_with_its_history(store):
    saved = road_game(store, *A_ROUND)
    store.games.delete(saved.id)
    with pytest.raises(NotFound, match="deleted"):
        store.games.get(saved.id)
    assert (store.history.count(), [game.id for game in store.history.deleted()]) == (0, [saved.id])
    store.games.restore(saved.id)
    assert store.games.get(saved.id).to_json() == saved.to_json()


def test_the_history_tallies_finished_games_by_party_and_house_rules(store):
    for face in "25":
        road_game(store, ["done"], ["walk"], [face], ["sleep"], *RESTING * 2, table=("die",))
    edited = road_game(store)
    play_on(store, store.games.correct(edited.id, edited.version, {"miles": 0}), *RESTING * 3)
    road_game(store, *RESTING * 3, rules=("boots",))
    unfinished = road_game(store)
    boots, plain = store.history.tallies()
    assert boots[3:] == (("Boots",), 1, 0, None, None, 0, 0)
    assert plain[2:] == ("A walker", (), 3, 2, 2, 3.5, 1, 0)
    assert [game.id for game in store.history.recent(finished=False)] == [unfinished.id]
    assert store.history.count(game="road", finished=True) == 4


def test_a_rule_error_leaves_the_last_good_position_and_a_file_that_reproduces_it(store):
    saved = road_game(store, rules=("pothole",))
    before = saved.to_json()
    with pytest.raises(RuleFault, match="ZeroDivisionError"):
        store.games.apply(
            saved.id, saved.version, lambda game: game.play(lambda g, q: next(iter(q.options)))
        )
    assert store.games.get(saved.id).to_json() == before
    fault = store.games.fault(saved.id)
    assert fault["options"] == ["rope", "lamp", "axe", "pass", "pass", "walk"]
    with pytest.raises(ZeroDivisionError):
        faults.replay(fault)
    assert place(play_on(store, saved, ["done"], ["rest"])) == (1, "camp")


def test_a_position_that_cannot_be_shown_is_not_saved(store, road):
    object.__setattr__(road, "view", lambda g: {"pace": 1 / (2 - g.state.round)})
    saved = road_game(store, *A_ROUND[:2])
    with pytest.raises(RuleFault):
        play_on(store, saved, ["sleep"])
    assert place(store.games.get(saved.id)) == (1, "camp")
    with pytest.raises(ZeroDivisionError):
        faults.replay(store.games.fault(saved.id))


def test_a_game_whose_plug_in_is_missing_is_refused_by_name(store, road):
    saved = road_game(store, rules=("boots",))
    road.rulebook.remove("boots")
    with pytest.raises(BadSave, match=rf"{saved.id}.*'boots'.*--plugin"):
        store.games.get(saved.id)


def test_a_damaged_game_is_named_and_hides_no_other(store):
    damaged, sound = road_game(store, *A_ROUND), road_game(store, *A_ROUND)
    store.database.rows("UPDATE points SET changes = x'789c00' WHERE game_id = ?", damaged.id)
    with pytest.raises(BadSave, match=f"{damaged.id} is damaged"):
        store.games.get(damaged.id)
    assert len(store.history.recent()) == 2
    assert place(store.games.get(sound.id)) == (2, "pack")
    store.games.delete(damaged.id)


def test_a_finished_game_takes_no_answer(store):
    with pytest.raises(IllegalOption, match="over"):
        road_game(store, *A_ROUND * ROUNDS, ["sleep"])
