"""Online Warband Calculator codes (version v1), with their links and .owc.txt files."""

import re
from collections.abc import Iterator
from datetime import datetime
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import quote, unquote

from lonehand.engine.errors import BadInput
from lonehand.engine.words import counted
from lonehand.games.sodam.content.fields import MOST_NAME, one_line
from lonehand.games.sodam.content.records import Content, Profile
from lonehand.games.sodam.content.special_rules import SPECIAL_RULES, points
from lonehand.games.sodam.warband.band import NO_TEXT, Member, Warband

SITE = "https://chzager.github.io/sbhowc/"
NAMELESS_BAND = "Nameless band"
NAMELESS_FIGURE = "Nameless figure"

_STATS = (digits + ascii_uppercase)[:35]  # at (Q − 2) + 5 × C
_BY_KEY = {rule.key: rule for rule in SPECIAL_RULES.values()}
_REPLACES = {"m3": ("m1",), "hg": ("bg",), "gt": ("bg", "hg"), "s1": ("s2", "s3")}
_UNIT = re.compile(r"([a-z]?)([0-9A-Z])([^*]*)(?:\*(.*))?", re.DOTALL)
_POOL = re.compile(r"([a-z]{2})([0-9]{1,6})")
_MOST_COPIES = len(ascii_lowercase)


def read_code(text: str, content: Content) -> Warband:
    """A band from a code, a link or the text of a file."""
    code = _code_in(text)
    if not code.startswith("v1"):
        found = f"this starts {code[:20]!r}" if code else "there is none here"
        raise BadInput(f"A warband code starts with 'v1'; {found}.")
    if not code.endswith("@"):
        raise BadInput(f"A warband code ends with '@'; this one is cut short at {code[-20:]!r}.")
    name, *segments = code[2:].split("@")
    band = Warband(_words(name) or NAMELESS_BAND)
    pools: dict[str, int] = {}
    for segment in filter(None, segments):
        if pool := _POOL.fullmatch(segment):
            pools[_rule_for(pool[1], segment)] = int(pool[2])
        else:
            band = _with_unit(band, segment, content)
    if not band.members:
        raise BadInput("The warband code holds no figures.")
    held = {rule for member in band.members for rule in member.rules if SPECIAL_RULES[rule].pool}
    return band._replace(pools=tuple(pool for pool in pools.items() if pool[0] in held))


def write_code(band: Warband) -> str:
    """The code holds names, profiles and rules. It has no place for a warband's upgrades."""
    name = "" if band.name == NAMELESS_BAND else _escaped(band.name)
    pools = [f"{SPECIAL_RULES[rule].key}{amount}" for rule, amount in band.pools]
    return "@".join([f"v1{name}", *_units(band.members), *pools, ""])


def write_link(band: Warband) -> str:
    return f"{SITE}?warband={quote(write_code(band), safe='*!')}"


def write_file(band: Warband, when: datetime) -> str:
    totals = f"{counted(len(band.members), 'figure')}, {band.points} points"
    header = (band.name, totals, f"{when:%Y-%m-%d %H:%M}", SITE)
    return "".join(f"# {line}\n" for line in header) + f"\n{write_code(band)}\n"


def in_ascii(code: str) -> str:
    """A code or a file with its other letters percent-encoded, which reads back the same."""
    return re.sub(r"[^\x00-\x7f]+", lambda letters: quote(letters[0]), code)


def _code_in(text: str) -> str:
    lines = re.split(r"[\r\n]", text.replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a"))
    kept = "".join(line for line in lines if not line.lstrip().startswith("#"))
    code = "".join(kept.split()).strip("\"'`<>")
    if not code.startswith("v1"):
        if link := re.search(r"[?&]warband=([^&]*)", code):
            return unquote(link[1]).rstrip("#")
        if re.search(r"[?&]pid=", code):
            raise BadInput(
                "This link points into one browser's storage and holds no warband. "
                "Use the calculator's share link or its file."
            )
    if "@" not in code:  # the tail of a link
        return unquote(code)
    return unquote(re.sub(r"%(40|2[Bb])", r"%25\1", code))


def _words(text: str) -> str:
    return one_line(text.replace("+", " "))[:MOST_NAME].strip()


def _rule_for(key: str, segment: str) -> str:
    if key not in _BY_KEY:
        raise BadInput(f"Unknown special rule {key!r} in {segment[:40]!r}.")
    return _BY_KEY[key].id


def _with_unit(band: Warband, segment: str, content: Content) -> Warband:
    unit = _UNIT.fullmatch(segment)
    if unit is None:
        raise BadInput(f"Cannot read {segment[:40]!r}: it must start with a figure's stats.")
    if unit[2] not in _STATS:
        raise BadInput(f"{segment[:40]!r} has Combat 7; the most is 6.")
    combat, quality = divmod(_STATS.index(unit[2]), 5)
    name = _words(unit[3]) or NAMELESS_FIGURE
    written = _read_rules(unit[4] or "", segment)
    profile = _profile(name, quality + 2, combat, written, content)
    copies = ascii_lowercase.index(unit[1] or "a") + 1
    character = copies == 1 and (name in ("Murin", "Drar") or "leader" in profile.rules)
    for copy in range(1, copies + 1):
        numbered = name if copies == 1 else f"{name[: MOST_NAME - 3]} {copy}"
        band = band.recruit(profile, numbered, character)
        band = band.changed(band.members[-1]._replace(written=tuple(written.items())))
    return band


def _read_rules(part: str, segment: str) -> dict[str, str]:
    run, *texts = part.split("!")
    rules: dict[str, str] = {}
    for start in range(0, len(run), 2):
        key = run[start : start + 2]
        for replaced in _REPLACES.get(key, ()):
            rules.pop(_BY_KEY[replaced].id, None)
        rules.setdefault(_rule_for(key, segment), "")
    given = iter(texts)
    for rule in rules:
        if SPECIAL_RULES[rule].takes_text:
            rules[rule] = _words(next(given, "")) or NO_TEXT
    return rules


def _profile(
    name: str, quality: int, combat: int, written: dict[str, str], content: Content
) -> Profile:
    """A figure with the numbers of a known dwarf is that dwarf, so that a slayer counts as one."""
    rules = tuple(rule for rule in written if SPECIAL_RULES[rule].played)
    lethal = _kind(written["lethal"], content) if "lethal" in written else ""
    for known in content.profiles.values():
        numbers = (known.kind, known.quality, known.combat, set(known.rules), known.lethal)
        if numbers == ("dwarf", quality, combat, set(written), lethal):
            return known
    cost = points(quality, combat, written, content.costs)
    return Profile("imported", name, quality, combat, rules, "dwarf", lethal, cost)


def _kind(text: str, content: Content) -> str:
    """The kind that Lethal's text means: "Goblins" and "vs. goblins" are both "goblin"."""
    words = re.sub(r"^(vs\.?|versus|against) ", "", text.lower())[:MOST_NAME]
    singulars = (words, words.removesuffix("s"), words.removesuffix("es"), f"{words[:-3]}f")
    kinds = {profile.kind for profile in content.profiles.values()}
    return next((kind for kind in singulars if kind in kinds), singulars[1].strip() or words)


def _escaped(text: str) -> str:
    return "+".join(re.sub(r"[@*!%+]", "", text).split())


def _units(members: tuple[Member, ...]) -> Iterator[str]:
    """Like figures named "Warrior 1", "Warrior 2" and so on go back into one unit."""
    at = 0
    while at < len(members):
        first = members[at]
        stem, copies = first.name.removesuffix(" 1"), 0
        for member in members[at : at + _MOST_COPIES]:
            if member.name != f"{stem} {copies + 1}" or _unit(member, "") != _unit(first, ""):
                break
            copies += 1
        if copies > 1:
            yield ascii_lowercase[copies - 1] + _unit(first, stem)
        else:
            yield _unit(first, first.name)
        at += max(copies, 1)


def _unit(member: Member, name: str) -> str:
    stats = _STATS[member.profile.quality - 2 + 5 * member.profile.combat]
    rules = [(SPECIAL_RULES[rule], text) for rule, text in member.rules.items()]
    keys = "".join(rule.key for rule, _ in rules)
    texts = "".join(f"!{_escaped(text)}" for rule, text in rules if rule.takes_text)
    return (
        stats + ("" if name == NAMELESS_FIGURE else _escaped(name)) + (keys and f"*{keys}{texts}")
    )
