"""The sums that bear on the open question: how the quest or an attack stands."""

from collections.abc import Sequence

from lonehand.engine.events import Term
from lonehand.engine.questions import DONE, Json, Question
from lonehand.engine.trial import times_due
from lonehand.engine.words import counted
from lonehand.games.lotr import aspects
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.display.across import turns_to_come
from lonehand.games.lotr.display.forecast import threat_spread
from lonehand.games.lotr.events import Struck
from lonehand.games.lotr.printed import ENEMY, LOCATION, Keyword
from lonehand.games.lotr.rules import quest
from lonehand.games.lotr.rules.damage import damage_of, damage_that_lands, shields_of
from lonehand.games.lotr.rules.enemy_attacks import defence_terms, strength_terms
from lonehand.games.lotr.rules.escape import dealt_cards, escape_sums, running_tests
from lonehand.games.lotr.rules.modifiers import (
    amount,
    because,
    has,
    hit_points_left,
    stat,
    total,
)
from lonehand.games.lotr.rules.player_attacks import already_attacking, attack_terms
from lonehand.games.lotr.rules.progress import buffers, left_to_explore, room_on, within_the_limit
from lonehand.games.lotr.rules.reveal import reveal, reveal_if_enemy
from lonehand.games.lotr.rules.table import current_quest, still_here
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind


def reckoning(g: Game, question: Question, picked: Sequence[Card] = ()) -> Json | None:
    """`picked` is the set being built, or any set that the question could end with."""
    if question.kind == Kind.VOLLEY:
        to_pick = [enemy.id for enemy in picked if enemy.id in question.options]
        whole = bool(to_pick) or DONE in question.options
        return _fight(*strikes_after(g, [*to_pick, DONE])) if whole else None
    if question.kind == Kind.ATTACKERS:
        joined = already_attacking(g, question.about)
        return _fight(player_strike(g, [*joined, *picked], question.about, joined))
    if running_tests(g):
        return _test(g, picked if question.kind == Kind.ESCAPE else ())
    if g.state.attacks:
        strike = strike_to_come(g, picked if question.kind in (Kind.DEFENDERS, Kind.JOIN) else ())
        return _fight(strike) if strike else None
    committing = question.kind == Kind.COMMIT
    if is_due(g, quest.resolve_quest.__name__) and (
        committing
        or any(card.committed for card in g.state.all_characters)
        or not is_due(g, quest.commit_characters.__name__)
    ):
        return _quest(g, picked if committing else ())
    return None


def is_due(g: Game, step: str) -> bool:
    return times_due(g, step) > 0


def progress_needed(g: Game) -> int:
    """What would finish this stage, the active location included. 0 where progress cannot."""
    stage = current_quest(g)
    lacking = stat(g, aspects.QUEST_POINTS, stage) - stage.progress
    if lacking <= 0 or within_the_limit(g, lacking) < lacking:
        return 0
    if because(g, aspects.NO_PROGRESS, stage) or any(
        room_on(g, card) < left_to_explore(g, card) for card in buffers(g)
    ):
        return 0
    return lacking + sum([left_to_explore(g, card) for card in buffers(g)])


def _quest(g: Game, joining: Sequence[Card]) -> Json:
    if is_due(g, quest.staging_step.__name__):
        reveals = quest.cards_to_reveal(g, g.state.round)
        sifted = amount(g, aspects.ENEMIES_REVEALED, None)
    else:
        reveals, sifted = times_due(g, reveal.__name__), times_due(g, reveal_if_enemy.__name__)
    questing = [card.id for card in joining]
    spread = threat_spread(g, reveals, questing, sifted) if reveals or sifted else {}
    return {
        "kind": "quest",
        "stat": quest.quest_stat(g).name,
        "willpower": quest.committed_willpower(g) + quest.questing_total(g, joining),
        "threat": quest.staging_threat(g),
        "reveals": reveals + sifted,
        "spread": list(spread.items()),
        "needed": progress_needed(g),
    }


def _test(g: Game, joining: Sequence[Card]) -> Json:
    tested, cards, _ = running_tests(g)[-1]
    ours, theirs = escape_sums(g)
    return {
        "kind": "test",
        "stat": tested,
        "strength": total(ours) + sum(stat(g, Aspect(tested), card) for card in joining),
        "cards": cards,
        "escape": total(theirs) if dealt_cards(g) else None,
    }


def strike_to_come(g: Game, joining: Sequence[Card] = ()) -> Json | None:
    """The damage step of the attack under way, as things stand."""
    attack = g.state.attack
    enemy = g.state.cards.get(attack.enemy)
    if enemy is None or attack.damage_dealt:
        return None
    characters = [*still_here(g, attack.characters), *joining]
    if attack.by_player:
        return player_strike(g, characters, enemy, still_here(g, attack.joined))
    return enemy_strike(g, enemy, characters)


def blows(g: Game, question: Question) -> dict[str, Json]:
    """What each character on offer would suffer, shadow cards apart."""
    cards = [card for card in question.options.values() if isinstance(card, Card)]
    if question.kind == Kind.DEFEND:
        cards += [card for turn in turns_to_come(g, question) for card in turn.able]
        damage = {card: enemy_strike(g, question.about, [card])["damage"] for card in cards}
    elif question.kind == Kind.DAMAGE and isinstance(question.about, int):
        damage = dict.fromkeys(cards, question.about)
    else:
        return {}
    return {
        card.id: {"damage": points, "left": max(0, hit_points_left(g, card) - points)}
        for card, points in damage.items()
    }


def _fight(*strikes: Json) -> Json:
    return {"kind": "fight", "strikes": strikes}


def player_strike(g: Game, attackers: list[Card], enemy: Card, joined: Sequence[Card] = ()) -> Json:
    attack, defence = attack_terms(g, attackers, enemy, tuple(card.id for card in joined))
    return _strike(g, attack, defence, enemy)


def strikes_after(g: Game, options: Sequence[str]) -> list[Json]:
    """The blows that these answers deal, or leave bound to come. The rules work them out."""
    twin = g.preview(options)
    # Of those dealt only the first is theirs: the game may have run on to other attacks.
    for event in twin.events:
        if isinstance(event, Struck) and event.card in g.state.cards:
            victim = g.state.cards[event.card]
            return [_strike(g, list(event.attack), list(event.defence), victim)]
    if twin.state.attacks:
        strike = strike_to_come(twin)
        return [strike] if strike else []
    bound = {enemy: already_attacking(twin, enemy) for enemy in twin.state.your_engaged}
    return [player_strike(twin, ours, enemy, ours) for enemy, ours in bound.items() if ours]


def enemy_strike(g: Game, enemy: Card, defenders: list[Card]) -> Json:
    attack = strength_terms(g, enemy, defenders)
    if defenders:
        return _strike(g, attack, defence_terms(g, defenders), defenders[0])
    damage = total(attack)
    return {
        "sum": f"{enemy.name} attacks for {damage}.",
        "damage": damage,
        "outcome": "",
        "fatal": False,
    }


def _other_outcome(g: Game, victim: Card, damage: int) -> tuple[str, bool] | None:
    """Where the blow is no damage to the victim: what it does, and whether that is the end."""
    if victim.printed.type is LOCATION:
        left = hit_points_left(g, victim) - damage
        return f"{victim.name} {f'needs {left} more' if left > 0 else 'has enough'}", left <= 0
    if damage and (shields := shields_of(g, victim)):
        return f"{shields[0].name} takes it instead", False
    if victim.printed.type is ENEMY and because(g, aspects.ATTACKS_PLACE_PROGRESS, victim):
        lacking = stat(g, aspects.HIT_POINTS, victim) - victim.progress - damage
        fate = f"needs {lacking} more progress" if lacking > 0 else "is won over"
        return f"{victim.name} {fate}", lacking <= 0
    return None


def _strike(g: Game, attack: list[Term], defence: list[Term], victim: Card) -> Json:
    damage = damage_of(attack, defence)
    struck = Struck(victim.id, victim.name, tuple(attack), tuple(defence), damage)
    if other := _other_outcome(g, victim, damage):
        outcome, fatal = other
        strike = {"sum": struck.text(), "damage": damage, "outcome": outcome, "fatal": fatal}
        return {**strike, "victim": victim.id}
    damage = damage_that_lands(g, victim, damage)
    left = hit_points_left(g, victim) - damage
    stands = left > 0 or has(g, victim, Keyword.INDESTRUCTIBLE)
    points = counted(max(0, left), "hit point")
    return {
        "sum": struck.text(),
        "damage": damage,
        "outcome": f"{victim.name} keeps {points}" if stands else f"{victim.name} is destroyed",
        "fatal": not stands,
        "victim": victim.id,
    }
