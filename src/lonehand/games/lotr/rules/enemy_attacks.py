"""Enemies' attacks, steps 6.3 to 6.6."""

from lonehand.engine.events import Term
from lonehand.engine.steps import planned
from lonehand.games.lotr import aspects, hooks, records
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.events import Struck
from lonehand.games.lotr.printed import HERO, Keyword
from lonehand.games.lotr.rules.damage import damage_of, deal_damage
from lonehand.games.lotr.rules.leaving import discard_shadow
from lonehand.games.lotr.rules.log import log, player_name
from lonehand.games.lotr.rules.modifiers import (
    amount,
    because,
    floored,
    has,
    instead_of,
    modifiers,
    span,
    stat_terms,
    subject_to,
    total,
)
from lonehand.games.lotr.rules.players import other_players, players
from lonehand.games.lotr.rules.position import let_expire
from lonehand.games.lotr.rules.quest import added_up, declare
from lonehand.games.lotr.rules.readying import exhaust_to
from lonehand.games.lotr.rules.shadows import deal_shadows, discard_used_shadows, turn_shadow
from lonehand.games.lotr.rules.table import (
    by_id,
    choose,
    choose_or_pass,
    ready_ones,
    still_here,
)
from lonehand.games.lotr.rules.timing import (
    announce,
    announce_yours,
    awaited,
    end_watches,
    happen,
    occurrence,
)
from lonehand.games.lotr.rules.windows import action_window
from lonehand.games.lotr.state import STAGING, Attack, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period, Phase, Tally, Window
from lonehand.games.lotr.triggers import (
    ATTACK_ENDS,
    DEFENDED,
    DEFENDS,
    ENEMY_ATTACKED,
    ENEMY_ATTACKS,
    WENT_UNDEFENDED,
)

_LAST_WINDOWS = frozenset((Window.AFTER_ENEMY_ATTACK, Window.AFTER_YOUR_ATTACK))
_BANS_ON_DEFENDING = aspects.names(
    aspects.CANNOT_DEFEND,
    aspects.CANNOT_FIGHT,
    aspects.CANNOT_DEFEND_AGAINST,
    aspects.CANNOT_EXHAUST,
)


def yet_to_attack(g: Game) -> list[Card]:
    """Your enemies whose attack in this combat phase has not begun, and still can."""
    state = g.state
    engaged = state.your_engaged
    if not engaged or state.phase != Phase.COMBAT or records.ENEMIES_DONE.times(g, None):
        return []
    return [
        enemy
        for enemy in engaged
        if not _attacks_by(enemy).times(g, enemy) and not because(g, aspects.CANNOT_ATTACK, enemy)
    ]


def _attacks_by(enemy: Card) -> records.Record[Card]:
    """One that is only considered to be engaged attacks each of its players."""
    return records.ATTACKS_ON_YOU if enemy.zone is STAGING else records.ATTACKS_BY


def yet_to_attack_anyone(g: Game) -> list[Card]:
    enemies = []
    for seat in players(g):
        with g.as_seat(seat.number):
            enemies += yet_to_attack(g)
    return enemies


@step
def next_enemy_attack(g: Game) -> None:
    for enemy in choose(g, Kind.NEXT_ATTACKER, "Which enemy attacks next?", yet_to_attack(g)):
        _attacks_by(enemy).note(g, enemy)
        enemy_attack(g, enemy)
        g.then(next_enemy_attack)
        return
    records.ENEMIES_DONE.note(g, None)


def begin_attack(g: Game, attack: Attack) -> None:
    records.ATTACKS_BEGUN.note(g, None)
    attack.number = records.ATTACKS_BEGUN.times(g, None)
    g.state.attacks.append(attack)


def stop_attack(g: Game) -> None:
    """An attack with no enemy has stopped. Its last window and its end still come."""
    g.state.attack.enemy = ""


def enemy_attack(g: Game, enemy: Card) -> None:
    """The enemy attacks you. You stay the defending player, whoever defends."""
    begin_attack(g, Attack(enemy.id, by_player=False, seat=g.state.you.number, code=enemy.code))
    if g.watched:
        log(g, enemy, f"attacks {player_name(g)}".strip())
    announce(g, ENEMY_ATTACKS, enemy)
    g.then_all(ENEMY_ATTACK)


@step
def immediate_attack(g: Game, enemy_id: str) -> None:
    """An attack on you that a card causes, in any phase, with a new shadow card."""
    for enemy in still_here(g, [enemy_id]):
        if not (g.state.you.eliminated or because(g, aspects.CANNOT_ATTACK, enemy)):
            for shadow in _turned_shadows(g, enemy_id):
                discard_shadow(g, shadow)
            deal_shadows(g, [enemy])
            g.then(attack_with_shadow, enemy_id)


@step
def attack_with_shadow(g: Game, enemy_id: str) -> None:
    for enemy in [] if g.state.you.eliminated else still_here(g, [enemy_id]):
        enemy_attack(g, enemy)


def _turned_shadows(g: Game, enemy_id: str) -> list[Card]:
    return [shadow for shadow in g.state.shadows if shadow.host == enemy_id and not shadow.ticket]


def enemy_in_attack(g: Game) -> Card | None:
    """The enemy of the innermost attack. An attack whose enemy has left play has stopped."""
    return g.state.cards.get(g.state.attacks[-1].enemy)


@step
def attack_window(g: Game, window: Window) -> None:
    # A stopped attack keeps only its last window, and set-up allows no Actions.
    state = g.state
    if state.round and (window in _LAST_WINDOWS or state.attacks[-1].enemy in state.cards):
        action_window(g, window)


def may_defend(g: Game, character: Card, enemy: Card) -> bool:
    """Whether anything but being exhausted stands in the way."""
    if _BANS_ON_DEFENDING.isdisjoint(g.state.bent):
        return True
    return not (
        because(g, aspects.CANNOT_DEFEND, character)
        or because(g, aspects.CANNOT_FIGHT, Fight(character, enemy))
        or because(g, aspects.CANNOT_DEFEND_AGAINST, Fight(character, enemy))
        or (
            because(g, aspects.CANNOT_EXHAUST, character)
            and not because(g, aspects.DEFENDS_READY, Fight(character, enemy))
        )
    )


def able_to_defend(g: Game, enemy: Card) -> list[Card]:
    """Your characters who could be declared. Against another's attacker they need Sentinel."""
    for_another = bool(g.state.attacks) and g.state.attack.seat != g.state.you.number
    return [
        card
        for card in ready_ones(g.state.your_characters)
        if may_defend(g, card, enemy) and (not for_another or has(g, card, Keyword.SENTINEL))
    ]


@step
def declare_defenders(g: Game) -> None:
    # A card may have declared them already.
    if (enemy := enemy_in_attack(g)) is None or g.state.attack.characters:
        return
    able = able_to_defend(g, enemy)
    prompt = f"Defend against {enemy.name}"
    if because(g, aspects.MANY_DEFENDERS, None):
        most = amount(g, aspects.MOST_DEFENDERS, None) or None
        defenders = g.ask_set(Kind.DEFENDERS, prompt, by_id(able), most=most, about=enemy)
    else:
        defender = choose_or_pass(g, Kind.DEFEND, prompt, able, enemy)
        defenders = [defender] if defender else []
    for seat in other_players(g) if g.state.shared and not defenders else ():
        prompt = f"Defend {g.state.you.name} against {enemy.name} with a Sentinel?"
        with g.as_seat(seat.number):
            if sentinel := choose_or_pass(g, Kind.DEFEND, prompt, able_to_defend(g, enemy), enemy):
                g.tally(Tally.ACROSS, Keyword.SENTINEL)
                defend_with(g, [sentinel], enemy)
                return
    defend_with(g, defenders, enemy)


def defend_with(g: Game, defenders: list[Card], enemy: Card) -> None:
    g.state.attack.characters = tuple([defender.id for defender in defenders])
    tiring = defenders
    if aspects.DEFENDS_READY.name in g.state.bent:
        tiring = [c for c in tiring if not because(g, aspects.DEFENDS_READY, Fight(c, enemy))]
    exhaust_to(g, tiring, DEFENDS)
    if g.rules.chosen:
        g.rules.apply(hooks.DECLARED, None, g, "defence", defenders)
    declare(g, defenders, "Defending")
    if defenders:
        announce(g, DEFENDS, *defenders)


def defence_terms(g: Game, defenders: list[Card], enemy: Card | None = None) -> list[Term]:
    """Against `enemy`, or by default the one that is attacking."""
    enemy = enemy or (enemy_in_attack(g) if g.state.attacks else None)
    terms: list[Term] = []
    for defender in defenders:
        by_will = because(g, aspects.DEFENDS_WITH_WILLPOWER, defender)
        own = stat_terms(g, aspects.WILLPOWER if by_will else aspects.DEFENCE, defender)
        if enemy is not None and aspects.DEFENCE_AGAINST.name in g.state.bent:
            own += modifiers(g, aspects.DEFENCE_AGAINST, Fight(defender, enemy))
        own = floored(own)
        if source := because(g, aspects.NO_DEFENCE, defender):
            own.append((source, -total(own)))
        terms += own
    return terms


def strength_terms(g: Game, enemy: Card, defenders: list[Card]) -> list[Term]:
    terms = stat_terms(g, aspects.ATTACK, enemy)
    if not defenders and aspects.UNDEFENDED_ATTACK.name in g.state.bent:
        terms += [
            ("undefended", more) for _, more in modifiers(g, aspects.UNDEFENDED_ATTACK, enemy)
        ]
    return floored(terms)


def undefended_victims(g: Game) -> list[Card]:
    if bound := subject_to(g, aspects.TAKES_UNDEFENDED, g.state.all_characters):
        return bound
    yours = g.state.your_characters
    return [
        c for c in yours if c.printed.type is HERO or because(g, aspects.MAY_TAKE_UNDEFENDED, c)
    ]


@step
def deal_enemy_damage(g: Game) -> None:
    if (enemy := enemy_in_attack(g)) is None:
        return
    attack = g.state.attack
    defenders = still_here(g, attack.characters)
    strength = strength_terms(g, enemy, defenders)
    defence = defence_terms(g, defenders)
    victims = defenders or undefended_victims(g)
    victims = subject_to(g, aspects.TAKES_ATTACK_DAMAGE, g.state.all_characters) or victims
    if turned := _turned_on(g, enemy):
        victims = still_here(g, turned)
        defence = added_up(g, aspects.DEFENCE, victims)
    damage = damage_of(strength, defence)
    if damage and not (defenders or turned) and instead_of(g, aspects.UNDEFENDED_DAMAGE, damage):
        victims = []
    elif damage:
        prompt = f"Who takes {damage} damage from {enemy.name}?"
        victims = choose(g, Kind.DAMAGE, prompt, victims, damage)
    attack.damage_dealt = True
    if g.watched and victims:  # a player whose only hero is a prisoner has nobody to hurt
        g.emit(Struck(victims[0].id, victims[0].name, tuple(strength), tuple(defence), damage))
    deal_damage(g, victims, damage, enemy.name, () if turned else (enemy.id,))
    if not defenders:
        announce_yours(g, WENT_UNDEFENDED)
    g.then(after_enemy_attack)


def _turned_on(g: Game, enemy: Card) -> list[str]:
    """The id of the other enemy that a card has set this one upon, if any."""
    if aspects.ATTACK_GOES_ELSEWHERE.name not in g.state.bent:
        return []
    wanted = (aspects.ATTACK_GOES_ELSEWHERE.name, enemy.id)
    return [each.other for each in g.state.effects if (each.aspect, each.target) == wanted][-1:]


@step
def after_enemy_attack(g: Game) -> None:
    records.ATTACKS_RESOLVED.note(g, None)
    if not (awaited(g, ENEMY_ATTACKED) or awaited(g, DEFENDED)):
        return
    attack = g.state.attack
    events = [occurrence(ENEMY_ATTACKED, enemy) for enemy in still_here(g, [attack.enemy])]
    for card in still_here(g, attack.characters):
        taken = sum([points for card_id, points in attack.harm if card_id == card.id])
        events.append(occurrence(DEFENDED, card, taken, attack.enemy))
    happen(g, events)


@step
def end_attack(g: Game) -> None:
    if aspects.CONSIDERED_ENGAGED.name in g.state.constants:
        discard_used_shadows(g)
    this_attack = span(g, Period.ATTACK)
    let_expire(g, this_attack)
    end_watches(g, this_attack)
    state = g.state
    attack = state.attacks.pop()
    if attack.by_player:
        return
    if awaited(g, ATTACK_ENDS):
        blanks = sum(TEXTS[card.code].shadow is None for card in _turned_shadows(g, attack.enemy))
        ends = [occurrence(ATTACK_ENDS, enemy, blanks) for enemy in still_here(g, [attack.enemy])]
        happen(g, [event._replace(seat=attack.seat) for event in ends])
    if state.phase != Phase.COMBAT and not state.attacks:
        for shadow in [shadow for shadow in state.shadows if not shadow.ticket]:
            discard_shadow(g, shadow)


ENEMY_ATTACK = (
    planned(attack_window, Window.BEFORE_DEFENDING),
    planned(declare_defenders),
    planned(attack_window, Window.BEFORE_SHADOW),
    planned(turn_shadow),
    planned(attack_window, Window.BEFORE_ENEMY_DAMAGE),
    planned(deal_enemy_damage),
    planned(attack_window, Window.AFTER_ENEMY_ATTACK),
    planned(end_attack),
)
