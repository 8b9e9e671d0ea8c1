"""A combat from the first die to its consequences: recoil, falls, wounds and free hacks."""

from typing import Any

from lonehand.engine.events import Note
from lonehand.games.sodam import hooks
from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.events import DieRolled, Fell, Fought
from lonehand.games.sodam.skirmish import dice, losses, placing, quality
from lonehand.games.sodam.skirmish.combat import (
    FACES,
    FREE_HACK,
    MELEE,
    SHOT,
    Contest,
    Outcome,
    is_lethal,
)
from lonehand.games.sodam.skirmish.dice import COMBAT, Roll
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.grid import away
from lonehand.games.sodam.skirmish.targets import Attack, contest_of
from lonehand.games.sodam.state import GRUESOME, KILLED, Battle, State, step

POISONS_ON = 5
_HARM = {"tie": 0, "recoils": 1, "falls": 2, "spared": 3, "wounded": 3, "killed": 4, "gruesome": 5}


def strike(g: Battle, attack: Attack) -> None:
    """Pay for an attack or a shot, and make it."""
    s = g.state
    s.actions -= 1 + attack.strong
    s.attacked = attack.kind
    g.rules.apply(hooks.HAPPENED, None, g, attack.kind)
    s.ambushing.discard(attack.attacker)
    s.lethal_spent |= uses_lethal(s, attack)
    begin(g, attack)


def uses_lethal(s: State, attack: Attack) -> bool:
    lethal = is_lethal(s.figures[attack.attacker], s.figures[attack.defender])
    return lethal and attack.kind == MELEE and not attack.lethal_withheld


def begin(g: Battle, attack: Attack) -> None:
    g.then(roll_combat, tuple(attack), ())


@step
def roll_combat(g: Battle, declared: tuple[Any, ...], faces: tuple[int, ...]) -> None:
    """Roll the next of the two dice. Each side's is its own kind of chance."""
    s = g.state
    attack = Attack(*declared)
    pair = attack.attacker, attack.defender
    if s.at[pair[0]] < 0 or s.at[pair[1]] < 0:
        return
    opponent = s.figures[pair[1 - len(faces)]].name
    faces += dice.roll(g, pair[len(faces)], COMBAT, 1, f"combat die against {opponent}")
    if len(faces) == 1:
        g.then(roll_combat, declared, faces)
    else:
        _offer_rerolls(g, attack, faces, 0)


@step
def reroll_combat(g: Battle, declared: tuple[Any, ...], faces: tuple[int, ...], side: int) -> None:
    s = g.state
    attack = Attack(*declared)
    pair = attack.attacker, attack.defender
    if s.at[pair[0]] < 0 or s.at[pair[1]] < 0:
        return
    contest = contest_of(g, attack)
    totals = [face + score for face, score in zip(faces, contest.scores, strict=True)]
    loser, result, _ = contest.outcome(*faces)
    stands = "no effect" if loser is None else f"{s.figures[pair[loser]].name}: {result}"
    prompt = (
        f"{s.figures[pair[side]].name} has {totals[side]} against {totals[1 - side]} "
        f"({stands}). Re-roll the {faces[side]}?"
    )
    sources = _rerolls(s, contest, pair[side], faces, side)
    about = Roll(pair[side], COMBAT, 0, faces, suffers=result if loser == side else "")
    face = dice.ask_reroll(g, about, sources, prompt, faces[side])
    _offer_rerolls(g, attack, _with(faces, side, face), side + 1)


def _offer_rerolls(g: Battle, attack: Attack, faces: tuple[int, ...], first: int) -> None:
    contest = contest_of(g, attack)
    for side in range(first, 2):
        if _rerolls(g.state, contest, (attack.attacker, attack.defender)[side], faces, side):
            g.then(reroll_combat, tuple(attack), faces, side)
            return
    _resolve(g, attack, contest, faces)


def _rerolls(
    s: State, contest: Contest, figure: int, faces: tuple[int, ...], side: int
) -> list[str]:
    """The re-rolls on offer: none unless another face would do better."""
    if not dice.rerolls(s, figure, "reroll-combat"):
        return []
    outcome = contest.outcome(*faces)
    best = max(_worth(contest.outcome(*_with(faces, side, face)), side) for face in FACES)
    if best == _worth(outcome, side):
        return []
    return dice.rerolls(s, figure, "reroll-combat" if outcome.loser == side else "")


def _worth(outcome: Outcome, side: int) -> int:
    return _HARM[outcome.result] * (-1 if outcome.loser == side else 1)


def _with(faces: tuple[int, ...], side: int, face: int) -> tuple[int, ...]:
    return (faces[0], face) if side else (face, faces[1])


def _resolve(g: Battle, attack: Attack, contest: Contest, faces: tuple[int, ...]) -> None:
    s = g.state
    pair = attack.attacker, attack.defender
    side, result, why = contest.outcome(*faces)
    s.last_stir = s.turn
    if g.watched:
        a, b = s.figures[pair[0]], s.figures[pair[1]]
        totals = faces[0] + contest.scores[0], faces[1] + contest.scores[1]
        beaten = "" if side is None else (a, b)[side].id
        rolled = (faces[0], faces[1]), contest.terms, totals
        g.emit(Fought(attack.kind, (a.id, b.id), (a.name, b.name), *rolled, beaten, result, why))
    if attack.kind == SHOT and faces[0] == 1:
        g.then(check_ammunition, attack.attacker)
    if side is None:
        return
    loser, winner = pair[side], pair[1 - side]
    rules = contest.fighters[1 - side].figure.rules
    if result in (KILLED, GRUESOME):
        losses.lose(g, loser, result, winner)
        if "greedy" in rules and attack.kind != SHOT:
            dice.quality_test(g, winner, quality.GREED, 1, resist_loot)
        return
    if result == "recoils":
        _recoil(g, loser, winner, attack.kind)
    elif result == "wounded":
        losses.wound(g, loser, winner)
    else:
        if result == "spared":
            dice.spend_benefit(s, loser, "survive-kill")
            g.emit(Note(f"{dice.upgrade_name(g, 'survive-kill')} saves {s.figures[loser].name}."))
        s.fallen.add(loser)
    if "poison" in rules:
        g.then(roll_poison, winner, loser)


def _recoil(g: Battle, loser: int, winner: int, kind: str) -> None:
    s = g.state
    origin = s.at[loser]
    behind = origin + away(s.at[winner], origin)
    if behind in s.occupant or behind not in s.board.contacts(origin):
        s.fallen.add(loser)
        g.emit(Fell(s.figures[loser].id, s.figures[loser].name))
        return
    touching = s.foes_in_contact(loser)
    placing.shift(g, loser, behind, "recoils")
    if s.at[loser] >= 0:
        met = [foe for foe in s.standing_foes(loser) if foe not in touching and foe != winner]
        hacked = g.rules.apply(hooks.RECOIL_HACK, True)
        if met and hacked:
            g.then(free_hacks, loser, tuple(met), False)
    if kind == MELEE and g.rules.apply(hooks.FOLLOW_UP, False):
        g.then(follow_up, winner, loser, origin)


@step
def follow_up(g: Battle, winner: int, loser: int, square: int) -> None:
    s = g.state
    if min(s.at[winner], s.at[loser]) < 0 or square in s.occupant or winner in s.fallen:
        return
    if s.standing_foes(winner) or square not in s.board.contacts(s.at[winner]):
        return
    who = s.figures[winner]
    follows = who.side == DWARVES or not content_of(g.setup).reactions[who.reaction].shoots
    if quality.is_players(s, winner):
        prompt = f"Does {who.name} follow {s.figures[loser].name}?"
        options = {"follow": True, "stay": False}
        follows = g.ask("follow-up", prompt, options, winner, enemy=who.side != DWARVES)
    if follows:
        g.rules.apply(hooks.HAPPENED, None, g, "follow-up")
        placing.shift(g, winner, square, "follows up")


def draw_free_hacks(g: Battle, leaver: int) -> bool:
    """Schedule the free hacks at a figure that is leaving melee, and say whether there are any."""
    s = g.state
    rules = s.figures[leaver].rules
    if "free-disengage" in rules:
        return False
    foes = s.standing_foes(leaver)
    if "mounted" in rules:
        foes = [foe for foe in foes if "mounted" in s.figures[foe].rules]
    if foes:
        g.then(free_hacks, leaver, tuple(foes), quality.is_players(s, leaver))
    return bool(foes)


@step
def free_hacks(g: Battle, leaver: int, foes: tuple[int, ...], choose: bool) -> None:
    s = g.state
    waiting = [foe for foe in foes if s.at[foe] >= 0 and foe not in s.fallen]
    if s.at[leaver] < 0 or not waiting:
        return
    # Better to face the strongest while still on one's feet.
    foe = max(waiting, key=lambda foe: s.figures[foe].profile.combat)
    if choose and len({_threat(g, foe, leaver) for foe in waiting}) > 1:
        who = s.figures[leaver]
        options = {f"hack:{s.figures[foe].id}": foe for foe in waiting}
        prompt = f"Whose free hack does {who.name} face next?"
        foe = g.ask("hack", prompt, options, leaver, enemy=who.side != DWARVES)
    begin(g, Attack(FREE_HACK, foe, leaver))
    if len(waiting) > 1:
        g.then(free_hacks, leaver, tuple(other for other in waiting if other != foe), choose)


def _threat(g: Battle, foe: int, leaver: int) -> object:
    return g.state.figures[foe].profile, contest_of(g, Attack(FREE_HACK, foe, leaver)).scores


@step
def check_ammunition(g: Battle, shooter: int) -> None:
    who = g.state.figures[shooter]
    [face] = dice.roll(g, shooter, COMBAT, 1, "ammunition die; a second 1 ends the shooting")
    if face == 1:
        g.state.unarmed.add(shooter)
    result = "no more shots this battle" if face == 1 else "enough left"
    g.emit(DieRolled(who.id, who.name, "ammunition", face, result))


@step
def roll_poison(g: Battle, poisoner: int, victim: int) -> None:
    s = g.state
    if s.at[victim] < 0:
        return
    [face] = dice.roll(g, poisoner, COMBAT, 1, f"poison die, {POISONS_ON}+")
    result = f"{s.figures[victim].name} is poisoned" if face >= POISONS_ON else "no effect"
    g.emit(DieRolled(s.figures[poisoner].id, s.figures[poisoner].name, "poison", face, result))
    if face >= POISONS_ON:
        losses.wound(g, victim, poisoner)


@step
def resist_loot(g: Battle, figure: int, successes: int, failures: int) -> None:
    s = g.state
    if failures:
        s.looting.add(figure)
        if s.actor == figure:
            s.actions = 0
        g.emit(Note(f"{s.figures[figure].name} stops to loot the body."))
