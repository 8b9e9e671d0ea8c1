"""The line that says what a move does."""

import pytest

from lonehand.games.lotr.bot.strategy import STRATEGY
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.table import your_heroes
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from support.card_bot import after_the_enemies
from support.card_table import Table, code
from support.made_up import AN_ENEMY, made_up_ally
from support.pool_decks import pool_setup
from support.random_decks import hopeful_bot


@pytest.fixture
def stranger(monkeypatch):
    yield from made_up_ally(monkeypatch)


def does(table, *answers):
    return STRATEGY.outcome(table.game, STRATEGY.begun_by(table.game, answers))


def test_a_card_that_nothing_knows_is_told_by_what_it_does(stranger):
    @stranger.action("", cost=EXHAUST_IT, target=AN_ENEMY)
    def blast(g, use):
        deal_damage(g, [use.target], 9, use.card)
        deal_damage(g, your_heroes(g), 4, use.card)

    t = Table(["Aragorn"], allies=[stranger.code], engaged=["Hill Troll"]).begin("planning")
    assert does(t, "use:stranger") == "kills Hill Troll; Aragorn ends at 1"


def test_an_attack_runs_to_its_damage_and_takes_a_free_response():
    t = after_the_enemies(Table(["Legolas", "Gimli"], engaged=["Dol Guldur Orcs", "Hill Troll"]))
    killed = "kills Dol Guldur Orcs; Flies and Spiders stands at 2 of 8"
    assert does(t, "dol-guldur-orcs", "legolas", "done") == killed
    assert does(t, "hill-troll", "legolas", "gimli") == "Hill Troll ends at 7"  # 3 + 2 − 3 of 9
    assert does(t, "hill-troll", "gimli", "done") == "Hill Troll takes no damage"


def test_a_volley_is_followed_through_all_its_targets():
    t = Table(["Legolas"], engaged=["Eastern Crows", "Eastern Crows"], rules=["ranged"])
    line = does(after_the_enemies(t), "volley:legolas")
    assert line.startswith("kills Eastern Crows ×2")


def test_an_unseen_shadow_card_is_left_out_and_one_that_was_seen_is_counted():
    unseen = Table(["Aragorn"], engaged=["Hill Troll"]).begin("combat").until("defend")
    assert does(unseen, "aragorn") == "Aragorn ends at 1, before the shadow card"  # 6 − 2 of 5
    seen = Table(["Aragorn"], engaged=["Hill Troll"], encounter=["Dol Guldur Orcs"])
    assert does(seen.begin("combat").until("defend"), "aragorn").startswith("loses the game")


def test_what_only_the_engine_knows_of_a_shadow_card_changes_no_line():
    lines = set()
    for hidden in ("Dol Guldur Orcs", "Dry Watercourse"):
        t = Table(["Aragorn", "Gimli"], engaged=["Hill Troll"]).begin("combat").until("defend")
        deck = t.state.encounter_deck
        deck.exchange(code("Dry Watercourse"), code("Dol Guldur Orcs"))
        deck.hidden[1] = code(hidden)
        deck._drop(code(hidden))
        lines.add((does(t, "aragorn"), does(t, "pass")))
    assert len(lines) == 1


def test_questing_gives_the_odds_against_the_cards_that_could_come():
    t = Table(["Éowyn", "Gimli"], staging=["Old Forest Road"]).begin("quest").until("commit")
    # Every card left adds 2 threat to the Road's 1.
    assert does(t, "eowyn", "done") == (
        "4 willpower against 1 threat so far, 100% to succeed; keeps Gimli ready"
    )
    assert "2 willpower against 1 threat so far, 0% to succeed" in does(t, "gimli", "done")


def test_drawn_cards_are_counted_and_never_named():
    t = Table(["Beravor"], hand=["Gandalf"]).begin("planning")
    assert does(t, "use:beravor") == "draws 2 cards"


def test_a_cancel_and_passing_it_up():
    t = Table(
        ["Éowyn"], hand=["A Test of Will"], resources=1, encounter=["The Necromancer's Reach"]
    )
    t.begin("quest").commit("Éowyn").until("response")
    assert does(t, t.options[0]).startswith("cancels The Necromancer's Reach")
    assert "Éowyn ends at 2" in does(t, "pass")


def test_a_later_players_part_is_named():
    t = Table(["Éowyn"], engaged=["Forest Spider"]).seat(["Denethor"], allies=["Winged Guardian"])
    line = does(t.begin("combat").until("defend"), "pass")
    assert line.endswith("counts on Winged Guardian, before the shadow card")


def hidden_names(state):
    """Of the cards that are in a deck and nowhere else."""
    decks = [state.encounter_deck, *[seat.deck for seat in state.seats]]
    unseen = {PRINTED[each].name for deck in decks for each in deck.unaccounted()}
    shown = [*state.encounter_discard, *state.seen, *state.aside, *state.removed, *state.victory]
    shown += [each for seat in state.seats for each in (*seat.hand, *seat.discard)]
    shown += [each for deck in decks for each in (*deck.top, *deck.facedown.values()) if each]
    names = [PRINTED[each].name for each in shown] + [card.name for card in state.cards.values()]
    return {name for name in unseen if not any(name in other for other in names)}


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_every_move_has_a_line_that_names_no_card_in_a_deck(seats, soak_games):
    for seed in range(seats, 4 * soak_games(1) + 1, 4):
        game, bot = GAME.start(pool_setup(seed, seats)), hopeful_bot(seed)
        while (question := game.question) is not None and game.decisions < 60 * soak_games(1):
            own_words = " ".join(f"{each.label} {each.detail}" for each in game.options())
            hidden = {name for name in hidden_names(game.state) if name not in own_words}
            for option in list(question.options)[-2:]:
                line = STRATEGY.outcome(game, STRATEGY.begun_by(game, [option]))
                assert line
                is_scripted = not game.state.round  # a quest's set-up names cards that it fetches
                assert is_scripted or not [name for name in hidden if name in line], (seed, line)
            game.answer(bot(game, question))
