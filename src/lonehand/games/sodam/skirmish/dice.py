"""Rolling for a figure, and the re-rolls that a Hero or a warband upgrade allows."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.events import QualityRolled, Rerolled
from lonehand.games.sodam.skirmish import quality
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.state import STEPS, Battle, State, step

COMBAT = "combat"
HERO = "hero"
KEEP = "keep"

CHANCE_KINDS = {
    "dwarf-activation": "The dwarves' activation dice",
    "dwarf-combat": "The dwarves' dice in melee and shooting",
    "dwarf-morale": "The dwarves' morale dice and other Quality tests",
    "goblin-activation": "The goblins' activation dice",
    "goblin-combat": "The goblins' dice in melee and shooting",
    "goblin-morale": "The goblins' morale dice and other Quality tests",
}
_FAMILIES = {
    quality.ACTIVATION: "activation",
    quality.GROUP: "activation",
    quality.MORALE: "morale",
    quality.TERROR: "morale",
    quality.GREED: "morale",
}
_KINDS = [
    {purpose: f"{side}-{_FAMILIES.get(purpose, COMBAT)}" for purpose in (*_FAMILIES, COMBAT)}
    for side in ("dwarf", "goblin")
]


class Roll(NamedTuple):
    """What a question about dice is about. `need` is 0 for a combat die."""

    figure: int
    purpose: str
    need: int = 0
    faces: tuple[int, ...] = ()
    offered: int = 0  # the face that may be rolled again
    suffers: str = ""  # the result of the combat, if the figure has lost it


def roll(
    g: Battle, figure: int, purpose: str, count: int, prompt: str, need: int = 0
) -> tuple[int, ...]:
    """Roll a figure's dice. `prompt` follows its name."""
    s = g.state
    who = s.figures[figure]
    tally = f"{who.id}|{purpose}"
    made = s.rolls.get(tally, 0)
    faces = g.roll(
        _KINDS[who.side][purpose],
        f"{who.name}: {prompt}",
        count,
        f"{s.turn}|{tally}|{made}",
        Roll(figure, purpose, need),
    )
    s.rolls[tally] = made + 1
    return faces


def has_benefit(s: State, figure: int, benefit: str) -> bool:
    return s.benefits.get(benefit, 0) > 0 and s.figures[figure].side == DWARVES


def spend_benefit(s: State, figure: int, benefit: str) -> bool:
    """Use a warband upgrade for this figure, if it has a use left."""
    if not has_benefit(s, figure, benefit):
        return False
    s.benefits[benefit] -= 1
    return True


def upgrade_name(g: Battle, benefit: str) -> str:
    """The name under which the band bought this benefit."""
    giving = [u for u in content_of(g.setup).upgrades.values() if u.benefit == benefit]
    bought = [u for u in giving if u.id in g.setup.options["warband"]["upgrades"]]
    return " and ".join(upgrade.name for upgrade in bought or giving)


def rerolls(s: State, figure: int, benefit: str, as_hero: bool = True) -> list[str]:
    """What this figure could re-roll a die with."""
    sources = [benefit] if has_benefit(s, figure, benefit) else []
    if as_hero and HERO in s.figures[figure].rules and figure not in s.hero_spent:
        sources.append(HERO)
    return sources


def ask_reroll(g: Battle, about: Roll, sources: list[str], prompt: str, old: int) -> int:
    """Offer to re-roll one die, and return the face that stands. This ends a step's questions."""
    s = g.state
    who = s.figures[about.figure]
    options = {source: source for source in (KEEP, *sources)}
    source = g.ask(
        "reroll", prompt, options, about._replace(offered=old), enemy=who.side != DWARVES
    )
    if source == KEEP:
        return old
    [new] = roll(g, about.figure, about.purpose, 1, "roll the die again", about.need)
    if source == HERO:
        s.hero_spent.add(about.figure)
    else:
        spend_benefit(s, about.figure, source)
    name = "Hero" if source == HERO else upgrade_name(g, source)
    g.emit(Rerolled(who.id, who.name, name, old, new))
    return new


def quality_test(
    g: Battle, figure: int, purpose: str, dice: int, sequel: Callable[..., None], *args: Any
) -> None:
    """Schedule a roll, and then the step `sequel(figure, successes, failures, *args)`."""
    g.then(roll_quality, figure, purpose, dice, sequel.__name__, args)


@step
def roll_quality(
    g: Battle, figure: int, purpose: str, dice: int, sequel: str, args: tuple[Any, ...]
) -> None:
    s = g.state
    if s.at[figure] < 0:
        return
    who = s.figures[figure]
    need = quality.number_needed(g, figure, purpose)
    dice -= quality.automatic_successes(who, purpose)
    faces = roll(g, figure, purpose, dice, f"{purpose} roll, {need}+", need) if dice else ()
    if (s.benefits or HERO in who.rules) and _quality_rerolls(s, figure, purpose, faces, need):
        g.then(reroll_quality, figure, purpose, faces, need, sequel, args)
    else:
        _count(g, figure, purpose, faces, need, sequel, args)


@step
def reroll_quality(
    g: Battle,
    figure: int,
    purpose: str,
    faces: tuple[int, ...],
    need: int,
    sequel: str,
    args: tuple[Any, ...],
) -> None:
    s = g.state
    if s.at[figure] < 0:
        return
    worst = faces.index(min(faces))
    prompt = (
        f"{s.figures[figure].name} rolled {', '.join(map(str, faces))}, needing {need}+. "
        f"Re-roll the {faces[worst]}?"
    )
    sources = _quality_rerolls(s, figure, purpose, faces, need)
    face = ask_reroll(g, Roll(figure, purpose, need, faces), sources, prompt, faces[worst])
    _count(g, figure, purpose, (*faces[:worst], face, *faces[worst + 1 :]), need, sequel, args)


def _quality_rerolls(
    s: State, figure: int, purpose: str, faces: tuple[int, ...], need: int
) -> list[str]:
    failures = sum(face < need for face in faces)
    benefit = ""
    if purpose == quality.MORALE:
        benefit = "reroll-morale"
    elif purpose in (quality.ACTIVATION, quality.GROUP) and failures >= quality.TURNOVER_FAILURES:
        benefit = "reroll-activation"
    return rerolls(s, figure, benefit, purpose != quality.GROUP) if failures else []


def _count(
    g: Battle,
    figure: int,
    purpose: str,
    faces: tuple[int, ...],
    need: int,
    sequel: str,
    args: tuple[Any, ...],
) -> None:
    who = g.state.figures[figure]
    automatic = int(quality.automatic_successes(who, purpose))
    failures = len([face for face in faces if face < need])
    successes = len(faces) - failures + automatic
    if g.watched:
        terms = tuple(quality.quality_terms(g, figure, purpose))
        rolled = faces, who.profile.quality, terms, need, automatic
        g.emit(QualityRolled(who.id, who.name, purpose, *rolled, successes, failures))
    g.then(STEPS[sequel], figure, successes, failures, *args)
