"""A player's own house rules, from Python files named on the command line and nowhere else."""

import sys
import threading
import traceback
from collections.abc import Iterable
from hashlib import sha256
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from lonehand import games
from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import Hook, HouseRule, Rulebook, Setting

MOST_BYTES = 1_000_000


class Plugin(NamedTuple):
    """Workers are sent the source, since a cluster's machines do not have the file."""

    path: str
    source: str


_installed: dict[str, Plugin] = {}  # by source
_lock = threading.Lock()


def load_plugins(paths: Iterable[Path]) -> None:
    """Run each file and offer the house rules that it defines."""
    install(Plugin(str(path), _read(path)) for path in paths)


def installed() -> tuple[Plugin, ...]:
    return tuple(_installed.values())


def install(plugins: Iterable[Plugin]) -> None:
    with _lock:
        for plugin in plugins:
            if plugin.source not in _installed:
                _offer(plugin, _run(plugin))
                _installed[plugin.source] = plugin


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read the plug-in {path}: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise BadInput(f"The plug-in {path} is larger than 1 MB.")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):  # as Windows PowerShell writes files
        return data.decode("utf-16", errors="replace")
    if b"\0" in data:
        raise BadInput(f"The plug-in {path} holds null bytes, so it is not Python text.")
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeDecodeError):
        raise BadInput(f"The plug-in {path} is not UTF-8 text. Save it as UTF-8.") from None


def _run(plugin: Plugin) -> list[HouseRule]:
    module = ModuleType(f"lonehand_plugin_{sha256(plugin.source.encode()).hexdigest()[:12]}")
    module.__file__ = plugin.path
    sys.modules[module.__name__] = module
    try:
        exec(compile(plugin.source, plugin.path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        del sys.modules[module.__name__]
        raise BadInput(f"The plug-in {plugin.path} failed{_where(plugin, error)}") from error
    rules = {id(value): value for value in vars(module).values() if isinstance(value, HouseRule)}
    return list(rules.values())


def _where(plugin: Plugin, error: BaseException) -> str:
    cause = str(error)
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == plugin.path]
    if isinstance(error, SyntaxError):
        lines, cause = [*lines, error.lineno], error.msg
    line = f" at line {lines[-1]}" if lines and lines[-1] else ""
    return f"{line}: {type(error).__name__}: {cause}"


def _offer(plugin: Plugin, rules: list[HouseRule]) -> None:
    """Add all of a file's rules or none."""
    added: list[tuple[Rulebook, str]] = []
    try:
        for rule in rules:
            rulebook = games.game_type(rule.game).rulebook
            if any(rule is known for known in rulebook):
                continue  # imported, to be read or built on
            _check(rule)
            rulebook.add(rule)
            added.append((rulebook, rule.name))
        if not added:
            raise BadInput("It defines no house rule: assign a HouseRule to a top-level name.")
    except BadInput as error:
        for rulebook, name in added:
            rulebook.remove(name)
        raise BadInput(f"The plug-in {plugin.path} cannot be used. {error}") from None


def _check(rule: HouseRule) -> None:
    settings = rule.settings
    if not (isinstance(settings, tuple | list) and all(isinstance(s, Setting) for s in settings)):
        raise BadInput(f"The settings of {rule.name!r} must be a tuple of Setting records.")
    for name in (rule.name, *(setting.name for setting in settings)):
        if not (isinstance(name, str) and name.replace("-", "").replace("_", "").isalnum()):
            raise BadInput(f"The name {name!r} may hold only letters, digits, - and _.")
    for setting in settings:
        try:
            setting.parse(str(setting.default))
        except ValueError as wanted:
            raise BadInput(
                f"The default of {rule.name}.{setting.name} must be {wanted}, "
                f"not {setting.default!r}."
            ) from None
    if not rule.hooks or not all(isinstance(hook, Hook) for hook in rule.hooks):
        raise BadInput(
            f"The house rule {rule.name!r} changes nothing: "
            "decorate a function with its .on(HOOK), for a hook of the game."
        )
