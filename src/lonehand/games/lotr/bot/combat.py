"""Defending and attacking, for yourself and for others; volleys and rescues included."""

from dataclasses import replace
from itertools import combinations, islice

from lonehand.engine.questions import DONE, Question
from lonehand.engine.steps import planned
from lonehand.engine.trial import Trial
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Task
from lonehand.games.lotr.bot import foresight
from lonehand.games.lotr.bot.battle import Battle, plan_strikes, strike_team
from lonehand.games.lotr.bot.fighters import Fighter, fighter, ready_fighters
from lonehand.games.lotr.bot.first_strike import first_strikes, strikes_first
from lonehand.games.lotr.bot.foes import Foe, damage_worth, foe, foes
from lonehand.games.lotr.bot.foresight import after_task
from lonehand.games.lotr.bot.questing import Team
from lonehand.games.lotr.bot.seats import COURTESY, engaged_enemies, later_players
from lonehand.games.lotr.bot.worth import NEVER, hurt
from lonehand.games.lotr.house_rules import ranged
from lonehand.games.lotr.printed import LOCATION, Keyword
from lonehand.games.lotr.rules.enemy_attacks import (
    able_to_defend,
    defence_terms,
    enemy_in_attack,
    strength_terms,
    undefended_victims,
)
from lonehand.games.lotr.rules.modifiers import has, hit_points_left, stat, total
from lonehand.games.lotr.rules.player_attacks import (
    able_to_attack,
    able_to_join,
    already_attacking,
    attack_terms,
    may_attack,
)
from lonehand.games.lotr.rules.players import other_players
from lonehand.games.lotr.rules.table import is_yours, still_here
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind

MOST_VOLLEY_TARGETS = 4
MOST_AIMS = 10  # tried for each number of targets
WORTH_A_VOLLEY = 0.01  # a volley must do better than ordinary attacks, not merely as well


def next_attacker_scores(g: Game, question: Question) -> dict[str, float]:
    return {option: stat(g, aspects.ATTACK, enemy) for option, enemy in question.options.items()}


def _defences(g: Game, enemy: Card, cards: list[Card | None]) -> list[float]:
    battle, fighters = Battle(g), ready_fighters(g)
    attacker = foe(g, enemy, g.state.attack.seat)
    rest = [replace(attacker, attacks=False)] if enemy in engaged_enemies(g) else []
    rest += foes(g, [other for other in engaged_enemies(g) if other is not enemy])
    by_card: dict[Card | None, Fighter] = {f.card: f for f in fighters}
    values = []
    for card in cards:
        defender = by_card.get(card)
        others = [f for f in fighters if f is not defender]
        falls = defender is not None and defender.falls_to(attacker)
        values.append(battle.outcome(rest, others, falls) - battle.blow(attacker, defender))
    return values


def sentinels_to_come(g: Game, enemy: Card) -> list[Card]:
    """Those who could still take this attack if you declare no defender."""
    attacked = g.state.attack.seat
    asked_later = other_players(g) if attacked == g.state.you.number else later_players(g)
    sentinels = []
    for seat in asked_later:
        if seat.number != attacked:
            with g.as_seat(seat.number):
                sentinels += able_to_defend(g, enemy)
    return sentinels


def defend_scores(g: Game, question: Question) -> dict[str, float]:
    """Declining is worth the better of no defence and another player's Sentinel."""
    enemy, options = question.about, question.options
    values = _defences(g, enemy, [*options.values(), *sentinels_to_come(g, enemy)])
    relief = max(values[len(options) :], default=NEVER) - COURTESY
    return {
        option: value if card is not None else max(value, relief)
        for (option, card), value in zip(options.items(), values, strict=False)
    }


def defender_teams(g: Game, question: Question) -> list[Team]:
    """Where several may defend, one is still enough."""
    if question.picked:
        return [question.picked]
    scores = defend_scores(g, question)
    ranked = [question.options[o] for o in sorted(scores, key=scores.__getitem__, reverse=True)]
    return [(card,) if card else () for card in ranked]


def blow_cost(g: Game, more_defence: int = 0) -> float:
    """The cost of the attack under way, if it has not stopped. Its shadow cards are all turned."""
    attack, enemy = g.state.attack, enemy_in_attack(g)
    if enemy is None:
        return 0.0
    defenders = still_here(g, attack.characters)
    strength = total(strength_terms(g, enemy, defenders))
    if defenders:
        strength -= total(defence_terms(g, defenders, enemy)) + more_defence
    with g.as_seat(attack.seat):
        victims = defenders or undefended_victims(g)
    return min([hurt(g, card, max(0, strength)) for card in victims], default=0.0)


def damage_to_come(g: Game) -> int:
    """What the players' attack under way deals as it stands. It may be below 0."""
    attack = g.state.attack
    attackers, enemy = still_here(g, attack.characters), g.state.cards[attack.enemy]
    strength, defence = attack_terms(g, attackers, enemy, attack.joined)
    return total(strength) - total(defence)


def attack_under_way(g: Game) -> float:
    """The worth of the damage that a declared attack or defence has yet to bring."""
    if not g.state.attacks:
        return 0.0
    attack = g.state.attack
    enemy = g.state.cards.get(attack.enemy)
    if enemy is None or attack.damage_dealt or not attack.characters:
        return 0.0
    return damage_worth(foe(g, enemy), damage_to_come(g)) if attack.by_player else -blow_cost(g)


def rescue_worth(g: Game, rescue: Task) -> float:
    later = after_task(g, rescue)
    return blow_cost(g) - blow_cost(later) - readiness_worth(g, g.state.cards[rescue.subject])


def readiness_worth(g: Game, card: Card) -> float:
    """What the rest of this combat loses if a ready character exhausts."""
    if card.exhausted or not engaged_enemies(g):
        return 0.0
    return Battle(g).need_for(card, foes(g, engaged_enemies(g)), ready_fighters(g))


def _targets(g: Game) -> list[Foe]:
    """The engaged enemies, each weakened by any volley already aimed at it."""
    targets = foes(g, engaged_enemies(g))
    for target in targets:
        if joined := already_attacking(g, target.card):
            ids = tuple([card.id for card in joined])
            target.defence -= total(attack_terms(g, joined, target.card, ids)[0])
    return targets


def _strikers(g: Game) -> list[Fighter]:
    """Who can still attack, in your turn to. A player whose turn is over can only join in."""
    fighters = ready_fighters(g)
    if not g.state.shared:
        return fighters
    to_come = [seat.number for seat in (g.state.you, *later_players(g))]
    return [f for f in fighters if f.card.controller in to_come or has(g, f.card, Keyword.RANGED)]


def _is_yours_to_declare(g: Game, enemy: Card, team: Team) -> bool:
    """Only archers can join another's attack, so an archer waits for the enemy's own player."""
    yours = any(is_yours(g, card) for card in team)
    if is_yours(g, enemy) or enemy in g.state.considered_engaged(g.state.threat):
        later = [seat.number for seat in later_players(g)]
        others_will = any(card.controller in later for card in team)
        return yours or not others_will or bool(already_attacking(g, enemy))
    return yours and all(has(g, card, Keyword.RANGED) for card in team)


def _attack_plan(targets: list[Foe], fighters: list[Fighter]) -> tuple[float, dict[Card, Team]]:
    """Enemies that a volley kills unaided need nobody."""
    doomed = [t for t in targets if t.open and t.defence + t.left <= 0]
    value, strikes = plan_strikes([t for t in targets if t not in doomed], fighters)
    teams: dict[Card, Team] = {target.card: () for target in doomed}
    teams.update({target.card: tuple([f.card for f in team]) for target, team in strikes})
    return value + sum([damage_worth(t, -t.defence) for t in targets if t.open]), teams


def _volleys(g: Game, archer: Card) -> dict[Team, float]:
    """The worth of this round's attacks, for each set of targets that the archer may name."""
    within_reach, values = ranged.possible_targets(g, archer), {}
    for size in range(ranged.FEWEST_TARGETS, MOST_VOLLEY_TARGETS + 1):
        for aim in islice(combinations(within_reach, size), MOST_AIMS):
            later = _after_volley(g, archer, aim)
            values[aim] = _attack_plan(_targets(later), _strikers(later))[0]
    return values


def _after_volley(g: Game, archer: Card, aim: Team) -> Game:
    """The table with this volley declared, so that the rules say how hard it hits."""

    def choose(trial: Game, question: Question) -> str | None:
        if question.kind != Kind.VOLLEY:
            return foresight.lesser_evil(trial, question)
        return next((enemy.id for enemy in aim if enemy.id in question.options), DONE)

    return foresight.played_out(g, Trial(g, [planned(ranged.declare_volley, archer.id)]), choose)


def _plan_now(g: Game, targets: list[Foe]) -> tuple[float, dict[Card, Team]]:
    """Where the enemies have yet to attack, defenders are kept back."""
    fighters = _strikers(g)
    if strikes_first(g):
        _, strikes = first_strikes(Battle(g), targets, fighters)
        fighters = [f for _, team in strikes for f in team]
    return _attack_plan(targets, fighters)


def attack_scores(g: Game, question: Question) -> dict[str, float]:
    value, teams = _plan_now(g, _targets(g))
    order = list(teams)
    scores = {}
    for option, choice in question.options.items():
        if choice is None:
            scores[option] = 0.0
        elif isinstance(choice, Task):
            gain = _task_gain(g, choice) - value - WORTH_A_VOLLEY
            scores[option] = value + 1 + gain if gain > 0 else gain
        elif choice.printed.type is LOCATION:
            scores[option] = value + 1 if _wreckers(g, choice, able_to_attack(g, choice)) else NEVER
        elif choice in teams and _is_yours_to_declare(g, choice, teams[choice]):
            scores[option] = value / (1 + order.index(choice))
        elif choice in engaged_enemies(g):
            scores[option] = NEVER
        else:
            scores[option] = _raid_worth(g, choice, teams)
    return scores


def _task_gain(g: Game, task: Task) -> float:
    """The worth of this round's attacks, if they begin with a house rule's option."""
    if task.step is ranged.declare_volley:
        return max(_volleys(g, g.state.cards[task.subject]).values())
    later = after_task(g, task)
    return (
        _attack_plan(_targets(later), _strikers(later))[0]
        - foresight.loss(g, later)
        + _struck(g, later)
    )


def _struck(g: Game, later: Game) -> float:
    """What damage to engaged enemies is worth beyond the rough rate of `foresight.loss`."""
    gain = 0.0
    for target in foes(g, engaged_enemies(g)):
        twin = later.state.cards.get(target.card.id)
        dealt = target.left if twin is None else twin.damage - target.card.damage
        rough = dealt + target.card.printed.attack * (twin is None)
        gain += damage_worth(target, dealt) - 2 * foresight.ENEMY_ABOUT * rough
    return gain


def _raid_worth(g: Game, enemy: Card, teams: dict[Card, Team]) -> float:
    """A lone attack on a staged enemy, by someone whom no other attack needs."""
    busy = [card for team in teams.values() for card in team]
    raiders = [c for c in g.state.your_characters if not c.exhausted and may_attack(g, c, enemy)]
    damage = max([_damage(g, [card], enemy) for card in raiders if card not in busy], default=0)
    return damage_worth(foe(g, enemy), damage) if damage > 0 else NEVER


def _wreckers(g: Game, location: Card, able: list[Card]) -> Team:
    """The strongest, until a location that can be attacked has the damage that it needs."""
    team: list[Card] = []
    for card in sorted(able, key=lambda card: -stat(g, aspects.ATTACK, card)):
        if max(0, _damage(g, team, location)) < hit_points_left(g, location):
            team.append(card)
    return tuple(team) if _damage(g, team, location) > 0 else ()


def _damage(g: Game, attackers: list[Card], enemy: Card) -> int:
    attack, defence = attack_terms(g, attackers, enemy)
    return total(attack) - total(defence)


def attacker_teams(g: Game, question: Question) -> list[Team]:
    enemy, picked = question.about, question.picked or ()
    able = [card for card in question.options.values() if card is not None]
    if enemy.printed.type is LOCATION:
        return [_wreckers(g, enemy, [*picked, *able]) or (*picked, *able)]
    if enemy not in engaged_enemies(g):
        return [(max(able, key=lambda card: _damage(g, [card], enemy)),)]
    targets = _targets(g)
    planned = _plan_now(g, targets)[1].get(enemy)
    if planned:
        planned = tuple([card for card in planned if is_yours(g, card)])
    if planned is None or not set(picked) <= set(planned):
        [target] = [t for t in targets if t.card is enemy]
        needed = target.defence + target.left - sum([fighter(g, card).attack for card in picked])
        helpers = [f for f in [fighter(g, card) for card in able] if f.attack]
        useful = sum([f.attack for f in helpers]) + target.left > needed
        planned = (*picked, *[f.card for f in strike_team(helpers, needed) if useful])
    return [planned, (*picked, *[card for card in able if stat(g, aspects.ATTACK, card)])]


def join_teams(g: Game, question: Question) -> list[Team]:
    """Your archers join if the table's other attacks have no better use for them."""
    enemy, picked = question.about, question.picked or ()
    able = [*picked, *[card for card in question.options.values() if card is not None]]
    attackers = still_here(g, g.state.attack.characters)
    declarer = attackers[0].controller if attackers else g.state.you.number
    archers = set(able)
    for seat in later_players(g):
        if seat.number != declarer:
            with g.as_seat(seat.number):
                archers.update(able_to_join(g, enemy))
    with g.as_seat(declarer):
        targets, strikers = [t for t in _targets(g) if t.card is not enemy], _strikers(g)
    target = foe(g, enemy)
    target.open, target.defence = True, -damage_to_come(g)
    target.out_of_reach = frozenset([f.card.id for f in strikers if f.card not in archers])
    target.outsiders = frozenset([f.card.id for f in strikers if f.card not in able])
    team = _attack_plan([target, *targets], strikers)[1].get(enemy, ())
    return [tuple([card for card in able if card in team or card in picked]), (*able,), picked]


def volley_teams(g: Game, question: Question) -> list[Team]:
    values = _volleys(g, question.about)
    picked = question.picked or ()
    fitting = [aim for aim in values if set(picked) <= set(aim)]
    return sorted(fitting, key=values.__getitem__, reverse=True) or [picked]
