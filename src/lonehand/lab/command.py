"""The command line that repeats an experiment."""

import re
import shlex
from collections.abc import Iterable, Mapping
from typing import Any

from lonehand import plugins
from lonehand.engine.house_rules import switches
from lonehand.engine.setup import Setup
from lonehand.lab.axes import Axis, every_value, quoted
from lonehand.lab.bots import Bots
from lonehand.lab.plan import Plan


def command_of(plan: Plan) -> str:
    words = ["lonehand", *(["sim"] if plan.kind == "sim" else ["lab", plan.kind])]
    words += [] if plan.kind == "deck" else [plan.setup.game]
    words += asked_flags(plan) if plan.flags is None else plan.flags
    bots, usual = plan.bots, Bots.named(plan.bots.player)
    words += flags(
        {
            "plugin": [plugin.path for plugin in plugins.installed()],
            "target": plan.target,
            "until_sure": plan.until_sure,
            "games": plan.games,
            "seed": plan.setup.seed or None,
            "bot": None if bots.player == Bots().player else bots.player,
            "enemy_bot": None if bots.enemy == usual.enemy else bots.enemy,
            "playouts": bots.playouts,
        }
    )
    return " ".join(map(_for_a_shell, words))


def flags(values: Mapping[str, Any]) -> list[str]:
    """A flag for each value that is given, and for each item of a list."""
    words = []
    for name, given in values.items():
        for value in given if isinstance(given, list | tuple) else [given]:
            if value not in (None, ""):
                text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
                words += [f"--{name.replace('_', '-')}", text]
    return words


def asked_flags(plan: Plan, setup: Setup | None = None) -> list[str]:
    """What the plan plays. `setup` is its own as it was given, with saved things still by name."""
    varied = {
        "with": plan.changes,
        "set": [f"{choice.name}={choice.label}" for choice in plan.variant],
        "over": [_over(plan, axis) for axis in plan.axes],
    }
    return _setup_flags(setup or plan.setup) + flags(varied)


def _setup_flags(setup: Setup) -> list[str]:
    """Content that was given whole goes by its name, under which it would have to be saved."""
    options = setup.options
    partners = [p if isinstance(p, Mapping) else {"deck": p} for p in options.get("partners") or ()]
    packs = options.get("content")
    words = flags(
        {
            "scenario": setup.scenario,
            "deck": _named(options.get("deck")),
            "fourth_hero": options.get("fourth_hero"),
            "partner": [_named(partner.get("deck", partner)) for partner in partners],
            "tiles": options.get("tiles"),
            "warband": _named(options.get("warband")),
            "content": [_named(pack) for pack in packs] if isinstance(packs, list) else None,
            "rule": switches(setup.rules),
        }
    )
    return words + partner_heroes(partner.get("fourth_hero") for partner in partners)


def partner_heroes(heroes: Iterable[str | None]) -> list[str]:
    """They go by turn, so an empty one holds the place of a partner who names none."""
    named = [hero or "" for hero in heroes]
    while named and not named[-1]:
        named.pop()
    return [word for hero in named for word in ("--partner-fourth-hero", hero)]


def _named(given: Any) -> Any:
    return given.get("name") if isinstance(given, Mapping) else given


def _over(plan: Plan, axis: Axis) -> str:
    labels = list(axis.values)
    if axis.name == "scenario" and labels == every_value(plan.game_type, axis.name):
        return axis.name
    return f"{axis.name}={','.join(map(quoted, labels))}"


def _for_a_shell(word: str) -> str:
    """Double quotes where they will do, since Windows knows no others."""
    careful = shlex.quote(word)
    return careful if careful == word or re.search(r'["$`\\!%]', word) else f'"{word}"'
