"""Look for a bot's win of a quest from its real set-up, and record it in tests/lotr/wins/.

    python scripts/find_win.py QUEST... [--games N] [--deck DECK]...

Tries the built-in decks, alone and at shared tables, in normal mode and then in easy mode. Each
--deck, a built-in deck's id or a deck's JSON, is a seat of the only table to try.
"""

import argparse
import json
import sys
from itertools import cycle
from pathlib import Path
from random import Random

import lonehand
from lonehand.games.lotr.decks.built_in import BUILT_IN
from lonehand.lab.bots import Bots, play

FOLDER = Path(__file__).resolve().parents[1] / "tests/lotr/wins"
DECKS = [deck for deck in BUILT_IN if not deck.startswith("core-")]


def attempts(games, table):
    for seed, seats in zip(range(games), cycle((1, 2, 2, 3))):
        deck, *partners = table or Random(seed).sample(DECKS, seats)
        rules = ["easy"] if seed >= games // 3 else []
        yield {"seed": seed, "rules": rules, "deck": deck, "partners": partners}


def find_win(quest, games, table):
    for options in attempts(games, table):
        try:
            game = lonehand.start("lotr", quest, **options)
        except lonehand.BadInput:  # two decks share a hero, or the quest bars a card
            continue
        moves = []
        play(game, Bots(), moves)
        if game.result.won:
            return {"setup": game.setup.to_json(), "answers": " ".join(sum(moves, ()))}
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("quests", nargs="+")
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--deck", action="append", default=[])
    given = parser.parse_args()
    table = [json.loads(deck) if deck.startswith("{") else deck for deck in given.deck]
    missing = []
    for quest in given.quests:
        if win := find_win(quest, given.games, table):
            text = json.dumps(win, ensure_ascii=False)
            (FOLDER / f"{quest}.json").write_text(text + "\n", encoding="utf-8")
        else:
            missing.append(quest)
    if missing:
        sys.exit(f"No win in {given.games} games of: {', '.join(missing)}")


if __name__ == "__main__":
    main()
