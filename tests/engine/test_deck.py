import json
from collections import Counter
from itertools import permutations
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import chisquare

from lonehand.engine.deck import Deck
from lonehand.engine.setup import Setup
from support.toy import toy

SEEDS = range(3000)


def source(seed=0, by_hand=False):
    """As much of a game as a deck needs of the engine's own luck."""
    return SimpleNamespace(
        setup=Setup("pig", seed=seed), by_hand=lambda kind: by_hand, saw=lambda kind, option: None
    )


def draw(deck, g, count=1, purpose="draw", when=1):
    return "".join(deck.draw(g, "Which?", purpose, when) for _ in range(count))


def turn(deck, g, ticket):
    return deck.turn(g, ticket, "Which?", "shadow", 1)


def assert_fair(results, weights):
    counts = Counter(results)
    assert set(counts) == set(weights)
    expected = [counts.total() * weight / sum(weights.values()) for weight in weights.values()]
    assert chisquare([counts[key] for key in weights], expected).pvalue > 0.001


def test_every_order_of_a_deck_is_equally_likely():
    orders = [draw(Deck("deck", "aabc"), source(seed), 4) for seed in SEEDS]
    assert_fair(orders, Counter(map("".join, permutations("aabc"))))


def test_a_facedown_card_is_as_random_as_a_drawn_one_whether_settled_or_not():
    def play(seed, settle):
        deck, g = Deck("deck", "aabc"), source(seed)
        ticket = deck.deal()
        if settle:
            deck.settle(g)
        return draw(deck, g) + turn(deck, g, ticket)

    for settle in (False, True):
        pairs = Counter(map("".join, permutations("aabc", 2)))
        assert_fair([play(seed, settle) for seed in SEEDS], pairs)


def test_a_card_shuffled_in_is_as_likely_as_any_and_cannot_be_one_already_dealt():
    def play(seed):
        deck, g = Deck("deck", "ab"), source(seed)
        ticket = deck.deal()
        deck.shuffle(g, "z")
        return turn(deck, g, ticket) + draw(deck, g)

    assert_fair(map(play, SEEDS), {"ab": 1, "az": 1, "ba": 1, "bz": 1})


def test_an_extra_draw_leaves_later_rounds_mostly_alone():
    def later(seed, extra):
        deck, g = Deck("deck", [f"{number:02}" for number in range(30)]), source(seed)
        draw(deck, g, extra)
        return draw(deck, g, when=2)

    shared = sum(later(seed, 1) == later(seed, 2) for seed in range(500))
    assert shared > 0.93 * 500  # all but the 1 time in 29 that the extra draw took that card


def test_known_cards_come_in_order_around_the_unknown():
    deck = Deck("deck", "m")
    deck.put_on_top("a", "b")
    deck.put_below("y")
    deck.put_below("z")
    assert draw(deck, source(), 5) == "abmyz"


def test_a_shuffle_forgets_the_order():
    deck = Deck("deck", "m")
    deck.put_on_top("a")
    deck.put_below("z")
    deck.shuffle(source())
    assert (deck.top, deck.bottom, deck.contents()) == ((), (), Counter("amz"))


def test_a_known_top_card_stays_known_when_dealt():
    deck = Deck("deck", "mm")
    deck.put_on_top("a")
    assert deck.facedown[deck.deal()] == "a"


def test_a_ticket_counts_against_the_deck_but_not_against_what_it_may_hold():
    deck = Deck("deck", "aab")
    deck.deal()
    assert (len(deck), deck.unaccounted()) == (2, Counter("aab"))
    assert (deck.surely_holds("a"), deck.surely_holds("b")) == (True, False)


def test_a_card_that_was_looked_at_is_the_one_turned():
    deck, g = Deck("deck", "abcdefgh"), source()
    ticket = deck.deal()
    assert deck.look(g, ticket, "Which?", "peek", 1) == turn(deck, g, ticket)


def test_a_search_cannot_find_the_facedown_card():
    deck, g = Deck("deck", "abc"), source()
    ticket = deck.deal()
    deck.settle(g)
    found = deck.contents()
    assert found + Counter(turn(deck, g, ticket)) == Counter("abc")


def test_at_a_table_facedown_cards_stay_open():
    deck = Deck("deck", "abc")
    deck.deal()
    deck.settle(source(by_hand=True))
    assert (deck.hidden, deck.contents()) == ({}, Counter("abc"))


def test_a_table_is_asked_for_any_card_that_can_still_be_there():
    def draw_one(g):
        g.state.notes.append(g.state.deck.draw(g, "Which?", "draw", 1))

    def draw_two(g):
        g.then(draw_one)
        g.then(draw_one)

    game = toy(draw_two, draw_one, cards="aabc", table=("deck",))
    game.answer("b")
    assert (game.question.chance, list(game.question.options)) == (True, ["a", "c"])


def test_imagined_games_cannot_be_told_apart_by_their_hidden_cards():
    def deal_and_settle(g):
        g.state.deck.deal()
        g.state.deck.settle(g)

    games = [toy(deal_and_settle, cards="abcdef", seed=seed) for seed in range(8)]
    assert len({game.state.deck.hidden[1] for game in games}) > 1
    assert len({json.dumps(game.imagine(1).state.to_json()) for game in games}) == 1
    assert all(game.state.deck.hidden for game in games)
    # A bot that walks through the unseen cards must not learn from their order either.
    assert len({tuple(game.imagine(1).state.deck.unseen) for game in games}) == 1
    assert len({tuple(game.state.deck.unaccounted()) for game in games}) == 1


@pytest.mark.parametrize("damage", [{"list": {"a": 10**9}}, {"unseen": {"a": 3}}])
def test_a_damaged_deck_is_refused(damage):
    with pytest.raises(ValueError, match="the deck"):
        Deck.from_json({**Deck("deck", "aa").to_json(), **damage})


ACTIONS = ["draw", "deal", "turn", "top", "below", "shuffle", "search", "forget", "reload", "copy"]


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.integers(0, 999), st.lists(st.sampled_from(ACTIONS), max_size=30))
def test_no_card_is_ever_lost_or_made(seed, actions):
    deck, g, hand = Deck("deck", "aaabbc"), source(seed), []
    for action in actions:
        if action == "draw" and deck:
            hand += draw(deck, g)
        elif action == "deal" and deck:
            deck.deal()
        elif action == "turn" and deck.facedown:
            hand += turn(deck, g, min(deck.facedown))
        elif action == "top" and hand:
            deck.put_on_top(hand.pop())
        elif action == "below" and hand:
            deck.put_below(hand.pop())
        elif action == "shuffle":
            deck.shuffle(g, [hand.pop()] if hand else [])
        elif action == "search" and deck:
            deck.settle(g)
            hand += min(deck.contents())
            deck.remove(hand[-1])
        elif action == "forget":
            deck.forget_hidden()
        elif action == "reload":
            deck = Deck.from_json(json.loads(json.dumps(deck.to_json())))
        elif action == "copy":
            deck, original = deck.copy(), deck
            draw(original, g, len(original))
        assert len(deck) + len(deck.facedown) + len(hand) == 6
    hand += draw(deck, g, len(deck))
    hand += [turn(deck, g, ticket) for ticket in list(deck.facedown)]
    assert Counter(hand) == Counter("aaabbc")
