"""Who quests and who stays at home, and who takes an escape test."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from lonehand.engine.questions import Question
from lonehand.engine.trial import times_due
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ITSELF, RESPONSE, TEXTS
from lonehand.games.lotr.bot import hazards
from lonehand.games.lotr.bot.battle import Battle
from lonehand.games.lotr.bot.boosts import WILLPOWER, Boosts
from lonehand.games.lotr.bot.encounter import engaging_worth
from lonehand.games.lotr.bot.fighters import (
    Fighter,
    extra_defences,
    fighters_of,
    ready_fighters,
    second_winds,
)
from lonehand.games.lotr.bot.foes import DENT, Foe, coming_foes, damage_worth, facing, foe
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.bot.menace import menace, party_of, toll_of
from lonehand.games.lotr.bot.prices import own_resource_price, parting_cost
from lonehand.games.lotr.bot.progress import Stakes, staged_threat_worth
from lonehand.games.lotr.bot.purse import parry_price
from lonehand.games.lotr.bot.reading import ability_for, exhausting_action, is_forced_by
from lonehand.games.lotr.bot.recruits import companion, reinforcement
from lonehand.games.lotr.bot.seats import later_players
from lonehand.games.lotr.bot.worth import NEVER, WHOLE_GAME, wound_cost
from lonehand.games.lotr.chances import sum_of
from lonehand.games.lotr.printed import ENEMY, LOCATION, PRINTED
from lonehand.games.lotr.rules import table
from lonehand.games.lotr.rules.escape import commit_to_escape_test, escape_sums
from lonehand.games.lotr.rules.modifiers import amount, because, stat, total
from lonehand.games.lotr.rules.player_attacks import attack_terms, may_attack
from lonehand.games.lotr.rules.players import player_order, players
from lonehand.games.lotr.rules.quest import (
    able_to_commit,
    cards_to_reveal,
    questing_stat,
    staging_threat,
)
from lonehand.games.lotr.rules.table import ready_ones, staged
from lonehand.games.lotr.state import STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import COMMITS, QUEST_RESOLVED, TRAVELLED

# The worth of a response to committing, by its purpose.
ON_COMMITTING = {"resources": 2.8, "progress": 1.0, "": 1.0}
FAILED_TEST = 3.5  # an escape test on the way, not the last
CLOSE = 5.0  # a split further behind the best is not worth a look
BESET = 2  # enemies. With fewer, keeping yet more at home does not make up for a clear loss
PESSIMISM = 0.4  # rounds a typical enemy's attack up sooner
AT_HOME = 0.6  # what any character is good for in a fight, its numbers apart
WORTH_READYING = 1.5  # the dearest resource that a quester is expected to pay to ready
LAST_TEST = 20.0
RAIDING = 0.5  # the share that counts of an attack on the staging area
SOONER = 0.4  # the share of its worth that an ally gains by coming a round early
MOST_PASSES = 3  # of small changes to the best split
MOST_HUNTED = 2  # staged enemies considered for an optional engagement

Team = tuple[Card, ...]


def rallies(card: Card) -> bool:
    """Whether it can exhaust after staging to add willpower to every quester."""
    errand = exhausting_action(card.printed.code)
    return errand is not None and errand.purpose == "willpower" and not card.exhausted


@cache
def _on_committing(code: str) -> float:
    responses = [a for a in TEXTS[code].abilities if a.kind == RESPONSE and a.trigger == COMMITS]
    own = [response for response in responses if response.of is ITSELF]
    return sum([ON_COMMITTING.get(response.purpose, 0.0) for response in own])


def _stays_ready(g: Game, card: Card) -> bool:
    if because(g, aspects.COMMITS_READY, card):
        return True
    own = ability_for(card.printed.code, "ready")
    if own is None or own.trigger != COMMITS or not card.resources:
        return False
    with g.as_seat(card.controller):
        return own_resource_price(g, card) < WORTH_READYING


def _respite_ahead(g: Game) -> bool:
    """Whether the party is free to travel to a location that readies a character."""
    if g.state.active is not None:
        return False
    abilities = [ability_for(card.code, "ready") for card in staged(g, LOCATION)]
    return any(ability and ability.trigger == TRAVELLED for ability in abilities)


def _newcomers(g: Game, cards: list[hazards.Outlook]) -> list[tuple[float, Foe]]:
    """For each player, the chance that staging brings an enemy at once, and a typical one."""
    if because(g, aspects.NO_ENGAGEMENT_CHECKS, None):
        return []
    threats = [seat.threat for seat in players(g)]
    found, party = [], party_of(g)
    for place, seat in enumerate(players(g)):
        if typical := _typical(cards, threats, place):
            chance, code, attack, defence, left = typical
            card = Card(PRINTED[code], "newcomer", STAGING)
            whole, dent = menace(party, toll_of(attack, party.defence), defence, left)
            enemy = Foe(
                card, attack, defence, left, whole, True, True, frozenset(), dent=DENT * dent
            )
            found.append((chance, facing(g, enemy, seat.number) if g.state.shared else enemy))
    return found


def _typical(
    cards: list[hazards.Outlook], threats: list[int], place: int
) -> tuple[float, str, int, int, int] | None:
    """For the player at this place: the chance, a code, and mean attack, defence and hit points.

    An enemy is shared evenly among the players whose threat can draw it.
    """
    total = attack = defence = left = 0.0
    first = ""
    for card in cards:
        for code, chance in card.enemies:
            printed = PRINTED[code]
            if printed.engagement <= threats[place]:
                share = chance / len([threat for threat in threats if printed.engagement <= threat])
                first = first or code
                total += share
                attack += printed.attack * share
                defence += printed.defence * share
                left += printed.hit_points * share
    if not first:
        return None
    attack = attack / total + PESSIMISM
    return (
        min(1.0, total),
        first,
        round(attack),
        round(defence / total),
        max(1, round(left / total)),
    )


def raid_worth(g: Game, raider: Fighter, waiting: list[Foe]) -> float:
    """The best that a character can do alone against an enemy in the staging area."""
    best = 0.0
    for enemy in waiting:
        if enemy.open and may_attack(g, raider.card, enemy.card):
            attack, defence = attack_terms(g, [raider.card], enemy.card)
            if (damage := total(attack) - total(defence)) > 0:
                gain = damage_worth(enemy, damage)
                if damage >= enemy.left:
                    gain += staged_threat_worth(g, enemy.card)
                    gain += hazards.engagement_of(enemy.card.code).harm
                best = max(best, gain)
    return best


def _best_fighter(g: Game) -> int:
    """The seat with the most attack."""
    attack = dict.fromkeys(player_order(g), 0)
    for card in g.state.all_characters if g.state.shared else ():
        attack[card.controller] += card.printed.attack
    return max(attack, key=attack.__getitem__)


class Muster:
    """Weighs each split of the table's characters between the quest and the fight that follows.

    `able` are those who may still commit, whoever controls them.
    """

    def __init__(self, g: Game, able: Sequence[Card]) -> None:
        self.g = g
        self.battle, self.stakes = Battle(g), Stakes(g)
        cards = hazards.next_cards(g, cards_to_reveal(g, g.state.round))
        self.added = sum_of([card.threat for card in cards])
        self.coming = coming_foes(g)
        self.newcomers = _newcomers(g, cards) + _newcomers(g, hazards.buried_cards(g))
        due, hunter = [enemy.card for enemy in self.coming], _best_fighter(g)
        waiting = [foe(g, card, hunter) for card in staged(g, ENEMY) if card not in due]
        hunts = [(engaging_worth(g, enemy), enemy) for enemy in waiting]
        hunts = [hunt for hunt in hunts if hunt[0] > 0]
        self.hunts = sorted(hunts, key=lambda hunt: hunt[1].menace - hunt[0])[:MOST_HUNTED]
        characters = g.state.all_characters
        ralliers = [card for card in characters if rallies(card)]
        rallied = [card.controller for card in ralliers]
        self.rallied = rallied

        def willpower(card: Card) -> int:
            return stat(g, questing_stat(g, card), card) + rallied.count(card.controller)

        self.threat = staging_threat(g) - sum([willpower(c) for c in table.questers(g)])
        self.ready = fighters_of(
            g, [c for c in characters if not c.exhausted and c not in ralliers]
        )
        self.willpower = {f: willpower(f.card) for f in self.ready}
        self.able = [f for f in self.ready if f.card in able and f.worth < WHOLE_GAME]
        self.bonus = {f: self._bonus(f, cards) for f in self.able}
        again = second_winds(g)
        self.tireless = {f for f in self.able if f.card.id in again or _stays_ready(g, f.card)}
        self.again = extra_defences(g, self.ready)
        if waiting and aspects.REACHES_STAGING.name in g.state.constants:
            for f in self.ready:
                f.errand = max(f.errand, RAIDING * raid_worth(g, f, waiting))
        self.visitors = {f for f in self.ready for _, _, id in g.state.delayed if id == f.card.id}
        self.stings = [(d, chance) for card in cards for d, chance in card.stings.items()]
        self.test, self.test_stake = _next_test(g)
        self.boosts = Boosts(g, WILLPOWER)
        self.companions = {f: ally for f in self.able if (ally := companion(g, f.card))}
        self.partings = {
            f: parting_cost(g, ally.fighter.card.code) for f, ally in self.companions.items()
        }
        self.reinforcements = {f: ally for f in self.able if (ally := reinforcement(g, f.card))}
        # The readying goes to whoever the fight needs, so nobody counts on it for anything else.
        self.respite = bool(self.coming) and _respite_ahead(g)
        self.parry = parry_price(g)
        self._parried: dict[Foe, Foe] = {}
        self._quests: dict[tuple[int, int, int], float] = {}

    def _bonus(self, f: Fighter, cards: list[hazards.Outlook]) -> float:
        """What committing this character gains or risks, its willpower apart."""
        code = f.card.printed.code
        bonus = _on_committing(code)
        if is_forced_by(code, QUEST_RESOLVED):
            self.willpower[f] *= 2
            bonus -= f.worth / 2
        for card in cards:
            for damage, chance in card.sweeps.items():
                bonus -= chance * wound_cost(f.worth, f.left, damage)
        return bonus

    def value(self, questers: frozenset[Fighter]) -> float:
        willpower, value, home = 0, 0.0, []
        for f in self.ready:
            if f in questers:
                willpower += self.willpower[f]
                value += self.bonus[f]
            if (f not in questers or f in self.tireless) and f not in self.visitors:
                home.append(f)
        for damage, chance in self.stings if questers else ():
            value -= chance * min([wound_cost(f.worth, f.left, damage) for f in questers])
        if self.test:
            watch = sum([self.willpower[f] for f in home])
            value += self.test_stake * _chance_below(self.test, watch)
        if self.again:
            home += [twin for f, twin in self.again if f not in questers]
        if self.respite and (weary := [f for f in self.able if f in questers and f not in home]):
            home.append(max(weary, key=lambda f: f.attack + f.defence))
        rally = (
            sum([self.rallied.count(f.card.controller) for f in questers]) if self.rallied else 0
        )
        points = self.boosts.points
        spare = sum([points.get(f.card.id, 0) for f in questers]) if points else 0
        best = self._quest(willpower, rally, spare) + self._aftermath(questers, willpower, home)
        for f, ally in self.companions.items():
            if f in questers:
                more = willpower + ally.willpower
                joined = self._quest(more, rally, spare) - self.partings[f]
                back = [q for q in self.able if q.card.id in ally.readies and q not in home]
                best = max(best, joined + self._aftermath(questers, more, home + back, fallen=True))
        return value + best

    def _aftermath(
        self,
        questers: frozenset[Fighter],
        willpower: int,
        home: list[Fighter],
        fallen: bool = False,
    ) -> float:
        """The fight, with the ally whom a success would bring to it."""
        value = self._fight(home, fallen)
        for f, ally in self.reinforcements.items():
            if f in questers and (chance := _chance_below(self.added, willpower - self.threat)):
                helped = self._fight([*home, ally.fighter], fallen) + SOONER * ally.fighter.worth
                value += chance * (helped - value)
        return value

    def _quest(self, willpower: int, rally: int, spare: int) -> float:
        """Once staging is seen, `rally` can be left out, or up to `spare` bought with discards."""
        key = willpower, rally, spare
        if key not in self._quests:
            margin, of, value = willpower - self.threat, self.stakes.of, 0.0
            changes = self.boosts.offers(spare) + [(-rally, 0.0)] * bool(rally)
            for added, chance in self.added.items():
                value += chance * max([of(margin - added + n) - price for n, price in changes])
            self._quests[key] = value
        return self._quests[key]

    def _outcome(self, enemies: list[Foe], home: list[Fighter], fallen: bool) -> float:
        """An event in hand may stop the worst attack."""
        value = self.battle.outcome(enemies, home, fallen)
        if self.parry is None or not (attackers := [e for e in enemies if e.attacks]):
            return value
        worst = max(attackers, key=lambda enemy: enemy.attack)
        if worst not in self._parried:
            self._parried[worst] = replace(worst, attacks=False)
        parried = [self._parried[worst] if enemy is worst else enemy for enemy in enemies]
        return max(value, self.battle.outcome(parried, home, fallen) - self.parry)

    def _fight(self, home: list[Fighter], fallen: bool) -> float:
        outcome = self._outcome
        calm = outcome(self.coming, home, fallen)
        for worth, enemy in self.hunts:
            calm = max(calm, outcome([*self.coming, enemy], home, fallen) + worth)
        value = calm
        for chance, enemy in self.newcomers:
            value += chance * (outcome([*self.coming, enemy], home, fallen) - calm)
        return value

    def teams(self, picked: Sequence[Card]) -> list[Team]:
        """The splits worth a look, best first. Each includes those already picked."""
        fixed = frozenset([f for f in self.able if f.card in picked])
        free = [f for f in self.able if f not in fixed and (self.willpower[f] or self.bonus[f] > 0)]
        free.sort(key=self._keenness, reverse=True)
        splits = [fixed.union(free[:count]) for count in range(len(free), -1, -1)]
        values, best = {splits[0]: self.value(splits[0])}, splits[0]
        for split in splits[1:]:
            values[split] = self.value(split)
            if values[split] > values[best]:
                best = split
            elif (
                values[split] < values[best] - CLOSE
                and len(self.coming) < BESET
                and self.stakes.finishing >= 0
            ):
                break
        if not best and free:  # one quester alone bears every risk, where two might do well
            best = max(splits[:-1], key=lambda split: values.get(split, NEVER))
        for _ in range(MOST_PASSES):
            start = best
            for other in self._neighbours(best, free):
                if other not in values:
                    values[other] = self.value(other)
                    if values[other] > values[best]:
                        best = other
            if best is start:
                break
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        close = [split for split in ranked if values[split] > values[ranked[0]] - CLOSE]
        return [tuple([f.card for f in self.able if f in split]) for split in close]

    def _neighbours(
        self, split: frozenset[Fighter], free: list[Fighter]
    ) -> list[frozenset[Fighter]]:
        """One more or fewer; and where the margin must be exact, one in place of another."""
        unlike = {(f.card.printed, f.left, f in split): f for f in free}.values()
        found = [split ^ {f} for f in unlike]
        if self.stakes.finishing < 0:
            by_will = {(self.willpower[f], f in split): f for f in free}.values()
            found += [
                split ^ {a, b} for a in by_will if a in split for b in by_will if b not in split
            ]
        return found

    def _keenness(self, f: Fighter) -> float:
        """What a character gives the quest, for what it would give at home."""
        if f in self.tireless or f in self.visitors:
            return float("inf")
        at_home = AT_HOME + f.attack + f.defence / 2 + f.errand
        return (self.willpower[f] + self.bonus[f]) / at_home


def commit_teams(g: Game, question: Question) -> list[Team]:
    """Your part in the table's best splits. Later players are counted on to do theirs."""
    able, picked = able_to_commit(g), question.picked or ()
    for seat in later_players(g):
        with g.as_seat(seat.number):
            able += able_to_commit(g)
    muster = Muster(g, [card for card in able if not card.committed])
    teams = muster.teams(())
    return _your_parts(g, teams if set(picked) <= set(teams[0]) else muster.teams(picked))


def _your_parts(g: Game, teams: list[Team]) -> list[Team]:
    return list(dict.fromkeys([tuple(g.state.yours(list(team))) for team in teams]))


def absence_cost(g: Game, card: Card) -> float:
    """What this round loses if a character exhausts before the quest."""
    return max(_missed_in_the_quest(g, card), _missed_in_the_fight(g, card))


def _missed_in_the_quest(g: Game, card: Card) -> float:
    """Nothing, unless the quest would fail with everybody else on it."""
    strengths = {c: stat(g, questing_stat(g, c), c) for c in ready_ones(g.state.all_characters)}
    margin = sum(strengths.values()) - staging_threat(g)
    margin -= hazards.VARIABLE_THREAT * cards_to_reveal(g, g.state.round)
    if (without := margin - strengths.get(card, 0)) >= 0:
        return 0.0
    stakes = Stakes(g)
    return stakes.of(margin) - stakes.of(without)


def _missed_in_the_fight(g: Game, card: Card) -> float:
    battle, coming = Battle(g), coming_foes(g)
    home = [f for f in ready_fighters(g) if f.card is card or f.card.printed.willpower <= f.attack]
    cost = calm = battle.need_for(card, coming, home) if coming else 0.0
    for chance, enemy in _newcomers(g, hazards.next_cards(g, cards_to_reveal(g, g.state.round))):
        cost += chance * (battle.need_for(card, [*coming, enemy], home) - calm)
    return cost


def _next_test(g: Game) -> tuple[dict[int, float], float]:
    """The totals that those at home may have to beat in this quest phase, and what is at stake."""
    coming = goal_of(g).test
    if coming is None or (test := coming(g)) is None:
        return {}, 0.0
    one_card = hazards.outlook(hazards.unseen_pool(g)).escape
    return sum_of([one_card] * test.cards), LAST_TEST if test.decisive else FAILED_TEST


def _chance_below(totals: dict[int, float], strength: int) -> float:
    return sum([chance for total, chance in totals.items() if total < strength])


def escape_teams(g: Game, question: Question) -> list[Team]:
    name, count = question.about
    aspect = aspects.Aspect[Card](name)
    totals = sum_of([card.escape for card in hazards.next_cards(g, count)])
    handicap = count * amount(g, aspects.ESCAPE, g.state.quest.printed)
    quest = g.state.quest
    decisive = quest.progress >= quest.printed.quest_points and not g.state.stage_open
    stake = WHOLE_GAME if decisive else FAILED_TEST
    battle, coming = Battle(g), coming_foes(g)
    handicap -= total(escape_sums(g)[0])  # of those whom earlier players have sent
    together = times_due(g, commit_to_escape_test.__name__) > 1
    seats = [seat.number for seat in (g.state.you, *later_players(g) * together)]
    ready = fighters_of(g, ready_ones(g.state.all_characters))
    free = [f for f in ready if f.card.controller in seats]
    others = [f for f in ready if f not in free]
    free.sort(key=lambda f: stat(g, aspect, f.card) / (1 + f.attack + f.defence), reverse=True)
    values = {}
    for size in range(len(free) + 1):
        team = tuple([f.card for f in free[:size]])
        strength = sum([stat(g, aspect, card) for card in team]) - handicap
        fight = battle.outcome(coming, free[size:] + others)
        values[team] = stake * _chance_below(totals, strength) + fight
    best = max(values.values())
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    return _your_parts(g, [team for team in ranked if values[team] > best - CLOSE])
