"""Random play over the whole pool of player cards: faults, and abilities that never fired.

    python benchmarks/pool.py [--games N] [--first SEED]

Decks are random but coherent, for one to four seats. Every other game is built round the cards
that have not yet fired, and a few cards that need a whole deck have one written out. Campaign
cards are in no deck, and are left to tests/lotr/campaign. The invariants are checked at each
decision, and the game is saved and reloaded at one question in thirty. Chance loses in a few
rounds, so most games get a head start.
"""

import argparse
import sys
import traceback
from pathlib import Path
from random import Random

from lonehand import BadInput, HouseRule, Setting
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

WHOLE_DECKS = (  # heroes, and cards
    ("06001 02050 01007", "06002 06004 06006 06008 06033 12146"),  # Outlands of four spheres
    ("01007 01012 01001", "21074 01060 01062 04058 12089 12117 19063 19115 21003 22088 01023"),
    ("145002 11001 01001", "19065 09014 10034 10086 17059 04058 06006"),  # Thalion's side quests
    ("01007 11001 01012", "19065 09014 10009 10034 17036 04058 06006"),
    ("01004 01005 145002", "22006 06004 01028"),  # Durin's Axe, and heroes who kill
    ("01007 11001 01008", "04033 06006"),  # Rider of the Mark, and Spirit to spare
)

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


def is_in_the_pool(text):
    return text.printed.sphere and not text.printed.earned_as


def is_revealed(text):
    """A card with the Encounter keyword has no cost, and is never played."""
    return "Encounter" in text.printed.keywords


def watch_abilities():
    """Every ability of a player card, with its card. Each takes itself out once it has fired."""
    unfired = {}

    def watched(name, text, function, constant=False):
        unfired[name] = PRINTED[text.printed.front or text.printed.code]

        def run(*args):
            if not constant:
                unfired.pop(name, None)  # first, since an effect that ends the game never returns
            if value := function(*args):
                unfired.pop(name, None)
            return value

        return run

    for ability in ABILITIES.values():
        text = TEXTS.get(ability.code)
        if text and is_in_the_pool(text) and not (ability.played and is_revealed(text)):
            ability.effect = watched(f"{text.printed.name} ({ability.key})", text, ability.effect)
    for code, text in TEXTS.items():
        for constant in text.constants if is_in_the_pool(text) else ():
            name = f"{text.printed.name} ({code}: {constant.aspect})"
            constant.amount = watched(name, text, constant.amount, constant=True)
    return unfired


def with_a_whole_deck(setup, waiting, random):
    """The first seat takes a written deck that holds a waiting card, if the table allows it."""
    fit = [deck for deck in WHOLE_DECKS if not waiting.isdisjoint(deck[1].split())]
    if not fit:
        return setup
    heroes, codes = (part.split() for part in random.choice(fit))
    cards = {code: min(3, PRINTED[code].deck_limit) for code in codes}
    deck = {"name": "Written", "heroes": heroes, "cards": cards}
    changed = setup._replace(options={**setup.options, "deck": deck})
    try:
        GAME.resolve(changed)
    except BadInput:  # a partner has one of its heroes
        return setup
    return changed


def setup_of(seed, unfired):
    random = Random(seed)
    waiting = list(dict.fromkeys(unfired.values()))
    featuring = None
    if waiting and seed % 2:
        featuring = [*random.sample(waiting, min(3, len(waiting))), random.choice(CARDS)]
    setup = pool_setup(seed, random.choice(SEATS), featuring)
    if featuring and seed % 4 == 1:
        setup = with_a_whole_deck(setup, {card.code for card in waiting}, random)
    threat = random.choice((None, 5, 10, 15, 20, 38))
    return setup._replace(rules=(*setup.rules, f"head-start.threat={threat}")) if threat else setup


def patient_bot(seed):
    """Chance spends a limited Action in the round's first windows. This keeps it for combat."""
    random, hopeful = Random(seed), hopeful_bot(seed)

    def choose(game, question):
        if question.kind != "action" or game.state.phase == "combat":
            return hopeful(game, question)
        plays = [option for option in question.options if option.startswith("play:")]
        return random.choice(plays) if plays else "pass"

    return choose


def play(setup):
    bot = patient_bot if setup.seed % 8 in (1, 3) else hopeful_bot
    random, choose = Random(setup.seed), bot(setup.seed)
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
