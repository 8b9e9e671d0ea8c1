"""Random play over the whole pool of player cards: faults, and abilities that never fired.

    python benchmarks/pool.py [--games N] [--first SEED]

Decks are random but coherent, for one to four seats. Every other game is built round the cards
that have not yet fired. The invariants are checked at each decision, and the game is saved and
reloaded at one question in thirty. Chance loses in a few rounds, so most games get a head start.
"""

import argparse
import sys
import traceback
from pathlib import Path
from random import Random

from lonehand import HouseRule, Setting
from lonehand.engine import snapshot
from lonehand.games.lotr import hooks
from lonehand.games.lotr.abilities import ABILITIES, TEXTS
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.printed import PRINTED

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support import soak
from support.pool_decks import CARDS, pool_setup
from support.random_decks import hopeful_bot

SEATS = (1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4)
RELOADS = 1 / 30
VIEWS = 1 / 5  # of the reloaded games, drawn as for the page

HEAD_START = HouseRule(
    game="lotr",
    name="head-start",
    title="Head start",
    description="More resources and cards, and a set threat.",
    source="This benchmark",
    settings=(Setting("threat", 20, "Starting threat"),),
)
HEAD_START.on(hooks.STARTING_RESOURCES)(lambda settings, resources: resources + 8)
HEAD_START.on(hooks.STARTING_HAND)(lambda settings, cards: cards + 8)
HEAD_START.on(hooks.STARTING_THREAT)(lambda settings, threat, party: settings["threat"])


def watch_abilities():
    """Every ability of a player card, with its card. Each takes itself out once it has fired."""
    unfired = {}

    def watched(name, text, function, constant=False):
        unfired[name] = PRINTED[text.printed.front or text.printed.code]

        def run(*args):
            value = function(*args)
            if value or not constant:
                unfired.pop(name, None)
            return value

        return run

    for ability in ABILITIES.values():
        if (text := TEXTS.get(ability.code)) and text.printed.sphere:
            ability.effect = watched(f"{text.printed.name} ({ability.key})", text, ability.effect)
    for code, text in TEXTS.items():
        for constant in text.constants if text.printed.sphere else ():
            name = f"{text.printed.name} ({code}: {constant.aspect})"
            constant.amount = watched(name, text, constant.amount, constant=True)
    return unfired


def setup_of(seed, unfired):
    random = Random(seed)
    waiting = list(dict.fromkeys(unfired.values()))
    featuring = None
    if waiting and seed % 2:
        featuring = [*random.sample(waiting, min(3, len(waiting))), random.choice(CARDS)]
    setup = pool_setup(seed, random.choice(SEATS), featuring)
    threat = random.choice((None, 5, 10, 15, 20, 38))
    return setup._replace(rules=(*setup.rules, f"head-start.threat={threat}")) if threat else setup


def play(setup):
    random, choose = Random(setup.seed), hopeful_bot(setup.seed)
    game, decisions = GAME.start(setup), 0

    def checked(game, question):
        nonlocal decisions
        decisions += 1
        assert decisions < soak.MOST_DECISIONS, f"stalemate at {question!r}"
        GAME.check(game)
        return None if random.random() < RELOADS else choose(game, question)

    while game.result is None:
        game.play(checked)
        assert all(event.text() for event in game.events)
        saved = soak.position(game)
        game = snapshot.load(GAME, saved)
        assert soak.position(game) == saved, "reloading changed the game"
        if random.random() < VIEWS:
            game.view()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    given = parser.parse_args()
    GAME.rulebook.add(HEAD_START)
    unfired = watch_abilities()
    abilities, faults = len(unfired), 0
    for seed in range(given.first, given.first + given.games):
        setup = setup_of(seed, unfired)
        try:
            play(setup)
        except Exception:
            faults += 1
            print(f"{setup}\n{traceback.format_exc(-4)}", flush=True)
    print(*sorted(unfired), sep="\n")
    print(f"{given.games} games, {faults} faults. {len(unfired)} of {abilities} never fired.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
