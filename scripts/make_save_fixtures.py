"""Write this release's save fixtures: games paused at every kind of question.

Run it once before a release. The folders of earlier releases stay as they are, for ever.
"""

import ast
import gzip
import inspect
import json
import shutil
import sys
from collections.abc import Iterator
from importlib.resources import files
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import lonehand
from lonehand.engine import snapshot
from lonehand.engine.errors import BadInput
from lonehand.engine.game import Game
from lonehand.engine.game_type import GameType
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games import NAMES, game_type
from lonehand.games.lotr.abilities import ABILITIES
from lonehand.games.lotr.decks.built_in import PLAYER_CARDS
from lonehand.games.sodam.campaign import aftermath, camp, shop
from lonehand.games.sodam.campaign.records import Deed, Orders, Purchase
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.warband import default_warband
from lonehand.store import Store
from lonehand.store.campaigns import Campaigns
from lonehand.store.exporting import Export

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "fixtures" / "saves" / lonehand.__version__
MOST_GAMES = 3000
LEAST_GAMES = {"lotr": 400, "sodam": 15}  # for the kinds that no scan of the source can find
MOST_DECISIONS = 600

# Special rules that bring up the dungeon's rarer questions.
VETERANS = {
    "name": "veterans.toml",
    "text": """
        [profiles.dwarf-warrior]
        rules = ["hero", "combat-master", "lethal", "shooter-long"]
        lethal = "goblin"
        [profiles.goblin-warrior]
        quality = 5
        rules = ["tough"]
    """,
}


def setups(kind: GameType[Any]) -> Iterator[Setup]:
    """Every scenario in turn, under changing house rules, cards and sources of chance."""
    for seed, scenario in enumerate(cycle(kind.scenarios)):
        random = Random(seed)
        rules = tuple(rule.name for rule in kind.rulebook if random.random() < 0.4)
        rules += ("grace.tokens=2",) if "grace" in rules else ()
        table = tuple(kind.chance_kinds) if random.random() < 0.2 else ()
        options: Json = {}
        if kind.name == "lotr" and seed % 4 == 0:
            rules = ("ranged", "sentinel", "splash", "easy")  # with the deck that shows them off
        elif kind.name == "lotr":
            options = {"deck": random_deck(random, "splash" in rules)}
            if seed % 2:
                options["partners"] = [random_deck(random, "splash" in rules)]
        else:
            options = {"tiles": 4, "content": [VETERANS] if random.random() < 0.5 else []}
        yield Setup(kind.name, scenario.id, rules, seed, table, options)


def random_deck(random: Random, four_heroes: bool) -> Json:
    heroes = [card for card in PLAYER_CARDS.values() if card.type == "hero"]
    random.shuffle(heroes)
    party = list({hero.sphere: hero for hero in heroes}.values()) if four_heroes else heroes[:3]
    spheres = {"neutral", *(hero.sphere for hero in party)}
    pool = [c.code for c in PLAYER_CARDS.values() if c.type != "hero" and c.sphere in spheres]
    cards = dict.fromkeys(random.sample(pool, 15), 2)
    return {"name": "Fixture", "heroes": [hero.code for hero in party], "cards": cards}


def pick(random: Random, options: list[str]) -> str:
    """A verb first, so that a hundred moves do not drown the one attack."""
    verb = random.choice(list(dict.fromkeys(option.partition(":")[0] for option in options)))
    if verb in ("end", "end-turn") and random.random() < 0.9:
        return random.choice(options)
    return random.choice([option for option in options if option.partition(":")[0] == verb])


def pauses(kind: GameType[Any]) -> dict[str, list[Game[Any]]]:
    """For each kind of question: the position before its first asking, and that one."""
    found: dict[str, list[Game[Any]]] = {}
    wanted = kinds_in_source(kind.name)
    for setup in islice(setups(kind), MOST_GAMES):
        if not wanted and setup.seed >= LEAST_GAMES[kind.name]:
            break
        try:
            game = kind.start(setup)
        except BadInput:  # not every party suits every house rule
            continue
        random = Random(setup.seed)
        choose = pick if kind.name == "sodam" else Random.choice
        before: list[Game[Any]] = []
        while game.question and game.decisions < MOST_DECISIONS:
            question = game.question
            name = question.kind + (" (part answered)" if game.answers else "")
            wanted.discard(question.kind)
            here = game.copy()
            found.setdefault(name, [*before, here])
            before = [here]
            options = list(question.options)
            leads = [option for option in options if option.partition(":")[0] in wanted]
            game.answer(choose(random, leads if leads and random.random() < 0.9 else options))
        if game.result:
            found.setdefault("(over)", [*before, game])
    return found


def kinds_in_source(name: str) -> set[str]:
    """The kinds that the game's code spells out in a call that asks."""
    return {
        node.args[0].value
        for path in Path(str(files(f"lonehand.games.{name}"))).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "attr", "") in ("ask", "ask_set", "ask_chance", "roll", "pick")
        and node.args
        and isinstance(node.args[0], ast.Constant)
        and isinstance(node.args[0].value, str)
    }


def step_arguments(kind: GameType[Any]) -> dict[str, list[int]]:
    """The least and most arguments that a save may hold for each step."""
    counts = {}
    for name, step in sorted(kind.steps.items()):
        parameters = list(inspect.signature(step).parameters.values())[1:]
        named = [each for each in parameters if each.kind is not each.VAR_POSITIONAL]
        counts[name] = [sum(each.default is each.empty for each in named), len(named)]
    return counts


def add_campaign(store: Store) -> None:
    """One with a death, a purchase, a counted battle and a battle in progress."""
    campaign = camp.found(default_warband(built_in()), 0, ["survival-roll"])
    report = aftermath.told_report(campaign, "clear", True, [Deed("eitri", "gruesome", 2)])
    campaign = shop.buy(aftermath.counted(campaign, report), Purchase("recruit", "dwarf-warrior"))
    campaigns = Campaigns(store)
    saved = campaigns.add("Fixture", campaign)
    saved = campaigns.start_battle(saved.id, saved.version, Orders("recovery"))
    campaigns.concede(saved.id, saved.version, campaigns.battle(saved).version)
    saved = campaigns.count(saved.id, saved.version, campaigns.battle(saved).version)
    campaigns.start_battle(saved.id, saved.version, Orders("recovery"))


def main() -> None:
    paused = {name: pauses(game_type(name)) for name in NAMES}
    shutil.rmtree(FOLDER, ignore_errors=True)
    manifest: Json = {"questions": {}, "steps": {}, "abilities": sorted(ABILITIES)}
    with Store(FOLDER) as store:
        for name, found in paused.items():
            kind = game_type(name)
            for question, positions in sorted(found.items()):
                saved = store.games.create_replay((snapshot.save(game), []) for game in positions)
                if len(positions) > 1:
                    store.games.redo(saved.id, saved.version)
                manifest["questions"][saved.id] = f"{name}: {question}"
            manifest["steps"][name] = step_arguments(kind)
            missed = kinds_in_source(name) - {question.partition(" (")[0] for question in found}
            print(f"{name}: {len(found)} positions, {len(kind.steps)} steps")
            if missed:
                print(f"  never asked: {', '.join(sorted(missed))}", file=sys.stderr)
        deck = random_deck(Random(0), four_heroes=False)
        store.documents.add("deck", deck.pop("name"), deck)
        add_campaign(store)
        store.database.rows("UPDATE games SET replay = 0")
        [export] = Export(store).files()
        store.database.rows("PRAGMA page_size = 1024")
        store.database.rows("VACUUM")
    (FOLDER / "export.json.gz").write_bytes(gzip.compress(export.encode(), mtime=0))
    (FOLDER / "manifest.json").write_text(json.dumps(manifest) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
