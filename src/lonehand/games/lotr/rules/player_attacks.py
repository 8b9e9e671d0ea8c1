"""The players' attacks, steps 6.7 to 6.10."""

from collections.abc import Sequence

from lonehand.engine.events import Term
from lonehand.engine.steps import planned
from lonehand.games.lotr import aspects, hooks, records
from lonehand.games.lotr.abilities import Task
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.events import Struck
from lonehand.games.lotr.printed import LOCATION, Keyword
from lonehand.games.lotr.rules.damage import damage_of, deal_damage
from lonehand.games.lotr.rules.enemy_attacks import (
    attack_window,
    begin_attack,
    end_attack,
    enemy_in_attack,
)
from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.rules.modifiers import (
    because,
    floored,
    has,
    is_immune,
    modifiers,
    stat_terms,
    total,
)
from lonehand.games.lotr.rules.players import other_players, players
from lonehand.games.lotr.rules.position import follow_up
from lonehand.games.lotr.rules.quest import declare
from lonehand.games.lotr.rules.readying import exhaust_to
from lonehand.games.lotr.rules.table import (
    PASS,
    by_id,
    choose,
    enemies,
    engaged_enemies,
    ready_ones,
    still_here,
)
from lonehand.games.lotr.rules.timing import announce, awaited, happen, occurrence
from lonehand.games.lotr.state import ENGAGED, NOBODY, Attack, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Tally, Window
from lonehand.games.lotr.triggers import ATTACKED, ATTACKS, IS_ATTACKED

_BENDING_ATTACKS = aspects.names(
    aspects.CAN_REACH,
    aspects.CANNOT_ATTACK,
    aspects.CANNOT_FIGHT,
    aspects.CANNOT_BE_ATTACKED,
    aspects.CANNOT_EXHAUST,
)


def may_attack(g: Game, character: Card, enemy: Card) -> bool:
    """Whether anything but being exhausted stands in the way."""
    if enemy.zone == ENGAGED:
        reaches = enemy.controller == character.controller or has(g, character, Keyword.RANGED)
    elif because(g, aspects.ATTACKED_AS_AN_ENEMY, enemy):
        reaches = character.controller == g.state.first or has(g, character, Keyword.RANGED)
    elif is_within_reach(g, enemy):
        yours = enemy in g.state.considered_engaged(g.state.seats[character.controller].threat)
        reaches = (
            yours or has(g, character, Keyword.RANGED) or _reaches_staging(g, character, enemy)
        )
    else:
        reaches = _reaches_staging(g, character, enemy)
    if _BENDING_ATTACKS.isdisjoint(g.state.bent):
        return reaches
    return (
        (reaches or because(g, aspects.CAN_REACH, Fight(character, enemy)) is not None)
        and not because(g, aspects.CANNOT_ATTACK, character)
        and not because(g, aspects.CANNOT_FIGHT, Fight(character, enemy))
        and not because(g, aspects.CANNOT_BE_ATTACKED, enemy)
        and not (
            because(g, aspects.CANNOT_EXHAUST, character)
            and not because(g, aspects.ATTACKS_READY, Fight(character, enemy))
        )
    )


def _reaches_staging(g: Game, character: Card, enemy: Card) -> bool:
    reaches = because(g, aspects.REACHES_STAGING, character)
    return bool(reaches) and not is_immune(g, enemy, character)


def is_within_reach(g: Game, enemy: Card) -> bool:
    """Whether it is attacked as an engaged enemy is: by several at once, and by other players."""
    if enemy.zone == ENGAGED or because(g, aspects.IN_RANGE, enemy):
        return True
    return bool(because(g, aspects.CONSIDERED_ENGAGED, enemy)) and enemy in engaged_enemies(g)


def _locations_to_attack(g: Game) -> list[Card]:
    state = g.state
    if aspects.ATTACKED_AS_AN_ENEMY.name not in state.constants or state.you.number != state.first:
        return []
    return [card for card in state.staging if because(g, aspects.ATTACKED_AS_AN_ENEMY, card)]


def was_attacked(g: Game, enemy: Card) -> bool:
    """By you. Each player may declare one attack on each enemy in a round."""
    return records.ATTACKS_ON.times(g, enemy.id) > 0


def already_attacking(g: Game, enemy: Card) -> list[Card]:
    return g.rules.apply(hooks.ALREADY_ATTACKING, [], g, enemy)


@step
def next_player_attack(g: Game) -> None:
    ready = ready_ones(g.state.your_characters)
    if not ready and not g.rules.uses(hooks.ALREADY_ATTACKING):
        return
    if because(g, aspects.CANNOT_DECLARE_ATTACKS, None) or records.PLAYER_DONE.times(g, None):
        return
    options: dict[str, Card | Task | None] = {}
    bound = False
    for enemy in enemies(g) + _locations_to_attack(g):
        if not was_attacked(g, enemy):
            joined = already_attacking(g, enemy)
            bound = bound or bool(joined)
            if joined or any(may_attack(g, card, enemy) for card in ready):
                options[enemy.id] = enemy
    if not options:
        return
    tasks = g.rules.apply(hooks.ATTACK_OPTIONS, {}, g)
    options.update(tasks)
    if not bound:
        options[PASS] = None
    chosen = g.ask(
        Kind.ATTACK, "Attack an enemy?" if not bound else "Which attack is next?", options
    )
    if chosen is None:
        return
    if isinstance(chosen, Task):
        g.then(chosen.step, *chosen.args)
    else:
        declare_attack(g, chosen, as_yours=chosen.printed.type is LOCATION)
    g.then(next_player_attack)


def able_to_attack(g: Game, enemy: Card) -> list[Card]:
    return [card for card in ready_ones(g.state.your_characters) if may_attack(g, card, enemy)]


def declare_attack(g: Game, enemy: Card, counts: bool = True, as_yours: bool = False) -> None:
    """An attack with all its windows. One that a card grants does not count as your one.

    With `as_yours`, a staged enemy is attacked as if it were engaged with you.
    """
    engaged = as_yours or enemy.zone == ENGAGED or enemy in g.state.your_engaged
    joined = already_attacking(g, enemy)
    able = [card for card in able_to_attack(g, enemy) if card not in joined]
    prompt = f"Attack {enemy.name} with"
    if engaged:
        attackers = g.ask_set(Kind.ATTACKERS, prompt, by_id(able), 0 if joined else 1, about=enemy)
    elif together := [c for c in able if _attacks_with_others(g, c, enemy)]:

        def fits(picked: Sequence[Card], card: Card) -> bool:
            return not picked or all(each in together for each in (*picked, card))

        attackers = g.ask_set(Kind.ATTACKERS, prompt, by_id(able), 1, about=enemy, fits=fits)
    else:  # only a lone attacker reaches the staging area
        attackers = choose(g, Kind.ATTACKERS, prompt, able, enemy)
    if counts:
        records.ATTACKS_ON.note(g, enemy.id)
    exhaust_to_attack(g, attackers, enemy)
    _begin(g, enemy, attackers, joined)
    if as_yours:
        g.state.attack.seat = g.state.you.number
    for seat in other_players(g) if engaged or is_within_reach(g, enemy) else ():
        g.then_for(seat.number, join_attack)
    _tell_the_enemy(g)
    g.then_all(PLAYER_ATTACK)


def _attacks_with_others(g: Game, character: Card, enemy: Card) -> bool:
    in_range = is_within_reach(g, enemy) and has(g, character, Keyword.RANGED)
    return in_range or bool(because(g, aspects.CAN_REACH, Fight(character, enemy)))


def _tell_the_enemy(g: Game) -> None:
    if IS_ATTACKED in g.state.abilities:
        g.then(enemy_is_attacked)


@step
def enemy_is_attacked(g: Game) -> None:
    if (enemy := enemy_in_attack(g)) is not None:
        announce(g, IS_ATTACKED, enemy)


def exhaust_to_attack(g: Game, attackers: list[Card], enemy: Card) -> None:
    tiring = [c for c in attackers if not because(g, aspects.ATTACKS_READY, Fight(c, enemy))]
    exhaust_to(g, tiring, ATTACKS)
    if g.rules.chosen:
        g.rules.apply(hooks.DECLARED, None, g, "attack", attackers)


def is_ranged_attack(g: Game, character: Card) -> bool:
    """Whether this character is making one: on another player's enemy, or by a card's word."""
    if not g.state.attacks or character.id not in g.state.attack.characters:
        return False
    attack = g.state.attack
    afar = attack.seat not in (NOBODY, character.controller) and has(g, character, Keyword.RANGED)
    return attack.by_player and (attack.ranged or afar)


def able_to_join(g: Game, enemy: Card) -> list[Card]:
    """Your characters who could join another player's attack, even on an enemy of your own."""
    ready = ready_ones(g.state.your_characters)
    return [card for card in ready if has(g, card, Keyword.RANGED) and may_attack(g, card, enemy)]


@step
def join_attack(g: Game) -> None:
    if (enemy := enemy_in_attack(g)) is None:
        return
    prompt = f"Join the attack on {enemy.name} with"
    if archers := g.ask_set(Kind.JOIN, prompt, by_id(able_to_join(g, enemy)), about=enemy):
        exhaust_to_attack(g, archers, enemy)
        g.state.attack.characters += tuple([archer.id for archer in archers])
        declare(g, archers, f"Joining against {enemy.name}")
        announce(g, ATTACKS, *archers)


def extra_attack(g: Game, attacker: Card, enemy: Card, ranged: bool = False) -> None:
    """An attack granted by a card. It resolves inside that card's effect, with no windows."""
    _begin(g, enemy, [attacker], [], ranged)
    _tell_the_enemy(g)
    g.then(deal_player_damage)
    g.then(end_attack)


def _begin(
    g: Game, enemy: Card, attackers: list[Card], joined: list[Card], ranged: bool = False
) -> None:
    everyone = tuple([card.id for card in joined + attackers])
    attack = Attack(enemy.id, True, everyone, everyone[: len(joined)], seat=enemy.engaged_with)
    if because(g, aspects.CONSIDERED_ENGAGED, enemy):
        seats = players(g, g.state.you.number)
        facing = (seat.number for seat in seats if enemy in g.state.considered_engaged(seat.threat))
        attack.seat = next(facing, NOBODY)
    attack.code, attack.ranged = enemy.code, ranged
    begin_attack(g, attack)
    if g.state.shared and attack.seat != NOBODY:
        afar = [card for card in attackers if card.controller != attack.seat]
        g.tally(Tally.ACROSS, Keyword.RANGED, any(has(g, card, Keyword.RANGED) for card in afar))
    declare(g, joined + attackers, f"Attacking {enemy.name}")
    announce(g, ATTACKS, *joined, *attackers)


def attacking_stat(g: Game, character: Card) -> aspects.Aspect[Card]:
    by_will = because(g, aspects.ATTACKS_WITH_WILLPOWER, character)
    return aspects.WILLPOWER if by_will else aspects.ATTACK


def attack_terms(
    g: Game, attackers: list[Card], enemy: Card, joined: tuple[str, ...] = ()
) -> tuple[list[Term], list[Term]]:
    """The attack and the defence, were these characters to strike this enemy now."""
    attack: list[Term] = []
    defence = floored(stat_terms(g, aspects.DEFENCE, enemy))
    for attacker in attackers:
        fight = Fight(attacker, enemy, len(attackers) == 1)
        counted = attacking_stat(g, attacker)
        own = stat_terms(g, counted, attacker)
        if counted is aspects.ATTACK:
            own += modifiers(g, aspects.ATTACK_AGAINST, fight)
        if attacker.id in joined:
            own = g.rules.apply(hooks.ATTACK_STRENGTH, own, g, attacker, enemy)
        own = floored(own)
        if source := because(g, aspects.NO_ATTACK, fight):
            own.append((source, -total(own)))
        attack += own
        if source := because(g, aspects.IGNORES_DEFENCE, fight):
            defence.append((source, -total(defence)))
    if source := because(g, aspects.NO_COMBAT_DAMAGE, enemy):
        defence.append((source, damage_of(attack, defence)))
    return attack, defence


@step
def deal_player_damage(g: Game) -> None:
    attack = g.state.attack
    attackers = still_here(g, attack.characters)
    attack.damage_dealt = True
    if attackers and (enemy := enemy_in_attack(g)) is not None:
        strength, defence = attack_terms(g, attackers, enemy, attack.joined)
        damage = damage_of(strength, defence)
        g.emit(Struck(enemy.id, enemy.name, tuple(strength), tuple(defence), damage))
        if not because(g, aspects.ATTACKS_PLACE_PROGRESS, enemy):
            deal_damage(g, [enemy], damage, "attack", attack.characters)
        elif damage:
            enemy.progress += damage
            log_change(g, enemy, "progress", damage, "instead of damage")
            follow_up(g, [])
    g.then(after_player_attack)


@step
def after_player_attack(g: Game) -> None:
    records.ATTACKS_RESOLVED.note(g, None)
    attack = g.state.attack
    done = g.rules.apply(hooks.DONE_ATTACKING, still_here(g, attack.characters), g)
    if done and awaited(g, ATTACKED):
        dealt = dict(attack.harm).get(attack.enemy, 0)
        happen(g, [occurrence(ATTACKED, card, dealt, attack.enemy) for card in done])


@step
def end_player_attack(g: Game) -> None:
    end_attack(g)
    g.rules.apply(hooks.AFTER_PLAYER_ATTACK, None, g)


PLAYER_ATTACK = (
    planned(attack_window, Window.AFTER_DECLARING_ATTACKERS),
    planned(attack_window, Window.BEFORE_YOUR_DAMAGE),
    planned(deal_player_damage),
    planned(attack_window, Window.AFTER_YOUR_ATTACK),
    planned(end_player_attack),
)
