"""A combat in which you attack before the enemies do: the slain never strike back."""

from collections.abc import Sequence
from dataclasses import replace

from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot.battle import Battle, Strike, plan_strikes
from lonehand.games.lotr.bot.fighters import Fighter
from lonehand.games.lotr.bot.foes import Foe
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.steps import Game

MOST_TARGETS = 3  # tried at each turn, since their orders multiply


def strikes_first(g: Game) -> bool:
    return bool(because(g, aspects.ATTACKS_FIRST, None))


def first_strikes(
    battle: Battle, enemies: Sequence[Foe], fighters: Sequence[Fighter]
) -> tuple[float, list[Strike]]:
    """The worth of the combat, and the attacks to make while keeping defenders for the rest."""
    best: tuple[float, list[Strike]] = (
        battle.outcome([replace(enemy, open=False) for enemy in enemies], fighters),
        [],
    )
    for target in [enemy for enemy in enemies if enemy.open][:MOST_TARGETS]:
        others = [enemy for enemy in enemies if enemy is not target]
        gain, strikes = plan_strikes([target], fighters)
        if sum([f.attack for _, team in strikes for f in team]) >= target.defence + target.left:
            gain -= target.menace  # which `others` will not be charged
        else:
            defender = battle.defender_for(target, fighters, 0) if target.attacks else None
            gain, strikes = plan_strikes([target], [f for f in fighters if f is not defender])
            others.append(replace(target, open=False))
        for _, team in strikes:
            value, later = first_strikes(battle, others, [f for f in fighters if f not in team])
            if gain + value > best[0]:
                best = gain + value, strikes + later
    return best
