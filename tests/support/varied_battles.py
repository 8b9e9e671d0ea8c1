"""Set-ups with house rules, upgrades and special rules turned on at random."""

import json
from contextlib import suppress
from random import Random

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.warband import default_warband

SCENARIOS = [scenario.id for scenario in GAME.scenarios]


def odd_pack(random):
    """Gives every enemy a few special rules at random."""
    rules = [rule for rule in built_in().costs if rule not in ("lethal", "rabble")]
    text = ""
    for name in ("goblin-warrior", "goblin-archer", "goblin-commander", "troll"):
        chosen = [*built_in().profiles[name].rules, *random.sample(rules, 2)]
        text += f"[profiles.{name}]\nrules = {json.dumps(sorted(set(chosen)))}\n"
    return [{"name": "odd.toml", "text": text}]


def varied(scenario, seed, *rules):
    """Even seeds are the plain game. Odd ones turn things on at random."""
    setup = Setup("sodam", scenario, rules, seed)
    if seed % 2 == 0:
        return setup
    random, content = Random(seed), built_in()
    band = default_warband(content)
    for upgrade in random.sample(list(content.upgrades.values()), 6):
        character = random.choice(["murin", "drar"]) if upgrade.scope == "character" else None
        with suppress(BadInput):
            band = band.upgraded(upgrade, content, character)
    options = {"warband": band.to_json(), "tiles": random.randint(4, 8)}
    switches = [rule.name for rule in GAME.rulebook if random.random() < 0.4]
    setup = setup._replace(rules=(*switches, *rules), options=options)
    for _ in range(20):
        with suppress(BadInput):  # some special rules exclude each other
            pack = odd_pack(random)
            return GAME.resolve(setup._replace(options={**options, "content": pack}))[0]
    raise AssertionError("no pack was accepted")
