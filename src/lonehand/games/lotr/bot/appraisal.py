"""What the table at the end of a trial is worth beside the present one, whatever card made it."""

from collections import Counter

from lonehand.engine.trial import times_due
from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot import combat, hazards, worth
from lonehand.games.lotr.bot.battle import Battle
from lonehand.games.lotr.bot.clock import future
from lonehand.games.lotr.bot.fighters import errand_worth, ready_fighters
from lonehand.games.lotr.bot.first_strike import first_strikes, strikes_first
from lonehand.games.lotr.bot.foes import coming_foes, damage_worth, foe
from lonehand.games.lotr.bot.foresight import CONDITION, RESOURCE, after_watches
from lonehand.games.lotr.bot.gifts import ASLEEP, relief_worth
from lonehand.games.lotr.bot.goals import merit
from lonehand.games.lotr.bot.hand import keeping_worth
from lonehand.games.lotr.bot.prices import EXTRA_REVEAL, FROM_HAND, parting_cost
from lonehand.games.lotr.bot.progress import (
    CLEARING,
    PROGRESS,
    SIDE_QUEST,
    STAGED_THREAT,
    Stakes,
    visit_forgone,
)
from lonehand.games.lotr.bot.purposes.register import yet_to_engage
from lonehand.games.lotr.bot.purse import resource_worth
from lonehand.games.lotr.bot.questing import raid_worth
from lonehand.games.lotr.bot.reading import exhausting_action
from lonehand.games.lotr.bot.seats import engaged_enemies
from lonehand.games.lotr.chances import sum_of
from lonehand.games.lotr.difference import Difference, difference
from lonehand.games.lotr.printed import ENEMY, LOCATION, PRINTED, TREACHERY, CardType
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.enemy_attacks import yet_to_attack_anyone
from lonehand.games.lotr.rules.modifiers import hit_points_left, stat
from lonehand.games.lotr.rules.players import other_players, players
from lonehand.games.lotr.rules.progress import left_to_explore
from lonehand.games.lotr.rules.quest import (
    cards_to_reveal,
    commit_characters,
    committed_willpower,
    resolve_quest,
    staging_step,
    staging_threat,
)
from lonehand.games.lotr.rules.table import enemies, ready_ones, side_quests, staged
from lonehand.games.lotr.state import ATTACHED, ENGAGED, NOBODY, PARTY, QUEST, Card, Seat, Watch
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import ATTACKED, PHASE_ENDS, ROUND_ENDS

ANOTHERS_LOSS = 1.1  # it counts for a little more than one's own
STEADY = 0.4  # the share of a resource's worth that does not depend on the hand
MOST_RESOURCES = 12  # in one pool. More will not be spent
CHOSEN_CARD = 0.1  # the share that counts for one that arrives, on top of any card's worth
VISITOR = 0.3  # the share that counts for a character who is due to leave again
WHOLE_ROUND = 0.5  # for each point of its best number, a character exhausted before the quest
EXHAUSTED = 0.05  # any other card, beyond what the fight loses
PUT_OFF = 0.6  # the share of an enemy's menace that is left if its fight is only delayed
GLIMPSE = 0.35  # knowing more of a deck
HUNCH = 0.5  # a lasting effect whose use does not show

_BOUND_TO_COME = (ATTACKED, PHASE_ENDS, ROUND_ENDS)
_BEFORE_THE_QUEST = (Phase.SETUP, Phase.REFRESH, Phase.ROUND_END, Phase.RESOURCE, Phase.PLANNING)


class Appraisal:
    """It keeps what it has worked out about the present table, so ask it one question."""

    def __init__(self, g: Game) -> None:
        self.g = g
        self._rates: dict[tuple[str, int], float] = {}
        self.is_early = g.state.phase in _BEFORE_THE_QUEST or times_due(g, _COMMITTING) > 0
        self.stakes = Stakes(g) if g.state.zones[QUEST] else None
        self.quest = self._quest(g)
        self.coming = [enemy.id for enemy in (*engaged_enemies(g), *yet_to_engage(g))]
        self.fight = combat.attack_under_way(g) + self._fight(g)

    def gain(self, later: Game) -> float:
        """How many points better the later table is. This uses that table up."""
        g = self.g
        if later.result is not None:
            return worth.WHOLE_GAME if later.result.won else -worth.ruin(g)
        gain, leaving = 0.0, self._leaving(later)
        for seat in players(g):
            with g.as_seat(seat.number):
                own = self._players_gain(seat, later, leaving)
            gain += own * ANOTHERS_LOSS if own < 0 and seat is not g.state.you else own
        if self.stakes is None or not later.state.zones[QUEST]:
            return gain
        change = difference(g, later)
        gain += self._progress(change, self.stakes) + self._damage(later) + self._discount(later)
        gain += GLIMPSE * (change.known + change.shadows_known > 0) + HUNCH * (
            change.effects and not leaving
        )
        gain += SIDE_QUEST * sum([card.id not in later.state.cards for card in side_quests(g)])
        gain += merit(later) - merit(g) + EXTRA_REVEAL * self._reveals_spared(later)
        gain += self._quest(later) - self.quest + combat.attack_under_way(later)
        # A new effect counts only towards what it lasts for.
        in_combat = g.state.phase == Phase.COMBAT
        self._keep_new_effects(later, Period.ROUND, *[Period.PHASE] * in_combat)
        gain += self._fight(self._by_combat(later)) - self.fight
        self._keep_new_effects(later)
        return gain + STAGED_THREAT * future(g) * self._threat_removed(later)

    def _reveals_spared(self, later: Game) -> int:
        """Once characters have committed, they count towards the quest under way."""
        g = self.g
        if not self.is_early or g.state.phase != Phase.QUEST:
            return 0
        return cards_to_reveal(g, g.state.round) - cards_to_reveal(later, g.state.round)

    def _threat_removed(self, later: Game) -> int:
        """From the staging area for good. An enemy could have been engaged for nothing."""
        g = self.g
        engaged = {enemy.id for enemy in later.state.all_engaged}
        leaving = [card for card in g.state.staging if card.id in engaged]
        anyway = sum([stat(g, aspects.THREAT, card) for card in leaving])
        return staging_threat(g) - staging_threat(later) - anyway

    def _keep_new_effects(self, later: Game, *periods: Period) -> None:
        old = self.g.state.effects
        later.state.effects = [e for e in later.state.effects if e in old or e.until in periods]

    def _players_gain(self, seat: Seat, later: Game, leaving: set[str]) -> float:
        g, twin = self.g, later.state.seats[seat.number]
        if twin.eliminated:
            return -worth.WHOLE_GAME
        fall = seat.threat - twin.threat
        gain = relief_worth(g, fall) if fall > 0 else -worth.threat_cost(seat.threat, -fall)
        if drawn := len(seat.deck) - len(twin.deck):
            gain -= drawn * worth.undrawn_worth(g)
        recruits = []
        for card in _players_cards(g, seat):
            gain += -_worth_in_play(g, card) if card.id in leaving else self._fate(card, later)
        for card in _players_cards(later, seat):
            if card.id not in g.state.cards or g.state.cards[card.id].zone != card.zone:
                if card.id not in leaving:
                    recruits.append(card.code)
                    gain += _worth_in_play(later, card)
                elif self.is_early:  # later on, the quest and the fight show what it does
                    gain += VISITOR * worth.printed_worth(card.code)
        if twin.hand != seat.hand:
            gain += self._cards(seat.hand, twin.hand, recruits)
        return gain

    def _cards(self, held: list[str], holds: list[str], recruits: list[str]) -> float:
        """`recruits` have come into play to stay."""
        g, gain, arrivals = self.g, 0.0, holds.copy()
        for code in held:
            if code in arrivals:
                arrivals.remove(code)
            elif code in recruits:
                gain -= FROM_HAND * keeping_worth(g, code)
            else:
                gain -= parting_cost(g, code)
        for count, code in enumerate(arrivals):
            gain += worth.card_worth(len(held) + count) + CHOSEN_CARD * keeping_worth(g, code)
        return gain

    def _resources(self, pool: Card, more: int) -> float:
        """Dearer where the hand is waiting for them. One that comes is never worthless."""
        sphere = pool.printed.sphere
        if not sphere or pool.zone != PARTY:
            return RESOURCE * more
        if (rate := self._rates.get((pool.id, min(0, more)))) is None:
            rate = self._rates[pool.id, min(0, more)] = resource_worth(
                self.g, sphere, max(0, -more)
            )
        return more * (rate * (1 - STEADY) + RESOURCE * STEADY)

    def _new_watches(self, later: Game, *triggers: str) -> list[Watch]:
        old = self.g.state.watches
        return [w for w in later.state.watches if w.trigger in triggers and w not in old]

    def _leaving(self, later: Game) -> set[str]:
        """The ids of the cards that the trial has set to leave play before the next round."""
        state = later.state
        ids = {card_id for _, _, card_id in state.delayed if card_id not in self.g.state.cards}
        if watches := self._new_watches(later, *_BOUND_TO_COME):
            ids |= state.cards.keys() - after_watches(later, watches).state.cards.keys()
        return ids

    def _by_combat(self, later: Game) -> Game:
        """Those who came for the quest leave before the fight, and others may answer that."""
        is_questing = self.g.state.phase == Phase.QUEST
        watches = self._new_watches(later, PHASE_ENDS) if is_questing else []
        return after_watches(later, watches) if watches else later

    def _fate(self, card: Card, later: Game) -> float:
        g, twin = self.g, later.state.cards.get(card.id)
        if twin is None or twin.zone != card.zone:
            return -_worth_in_play(g, card)
        saved = min(twin.resources, MOST_RESOURCES) - min(card.resources, MOST_RESOURCES)
        gain = self._resources(card, saved) if saved else 0.0
        if card.exhausted != twin.exhausted:
            gain += (card.exhausted - twin.exhausted) * self._readiness(card)
        if card.zone == PARTY and (wounds := twin.damage - card.damage):
            left = hit_points_left(g, card) + max(0, -wounds)
            cost = worth.wound_cost(worth.character_worth(g, card), left, abs(wounds))
            gain += -cost if wounds > 0 else cost
        return gain

    def _readiness(self, card: Card) -> float:
        if card.zone != PARTY or not self.is_early:
            return EXHAUSTED
        numbers = (aspects.WILLPOWER, aspects.ATTACK, aspects.DEFENCE)
        return EXHAUSTED + WHOLE_ROUND * max([stat(self.g, number, card) for number in numbers])

    def _progress(self, change: Difference, stakes: Stakes) -> float:
        gain = PROGRESS * change.progress
        for card in map(self.g.state.cards.__getitem__, change.cleared):
            if card.printed.type is LOCATION:
                gain += PROGRESS * left_to_explore(self.g, card) + CLEARING
                gain -= visit_forgone(self.g, card)
        if change.stage:
            gain += stakes.quest_rate * max(0, stakes.to_finish) + stakes.finishing
        return gain

    def _damage(self, later: Game) -> float:
        """The damage to enemies that the model of this round's fight does not see."""
        g, gain = self.g, 0.0
        for enemy in enemies(g):
            twin = later.state.cards.get(enemy.id)
            if enemy.id in self.coming:
                # One that is merely kept away will be back.
                if twin is not None and twin.zone != ENGAGED and twin not in yet_to_engage(later):
                    gain -= PUT_OFF * foe(later, twin).menace
            elif twin is None:
                gain += ASLEEP * foe(g, enemy).menace
            elif dealt := twin.damage - enemy.damage:
                share = ASLEEP * damage_worth(foe(g, enemy), abs(dealt))
                gain += share if dealt > 0 else -share
        return gain

    def _discount(self, later: Game) -> float:
        """The most that is taken off the cost of a card that can then be played."""
        g = self.g
        if g.state.phase != Phase.PLANNING or later.state.effects == g.state.effects:
            return 0.0
        cards = [PRINTED[code] for code in later.state.hand]
        playable = [card for card in cards if paying.payment_refusal(later, card) is None]
        saved = [paying.price(g, card) - paying.price(later, card) for card in playable]
        return RESOURCE * max(saved, default=0)

    def _quest(self, table: Game) -> float:
        """The result of a quest that is under way."""
        g = self.g
        if self.stakes is None or self.is_early or not times_due(g, resolve_quest.__name__):
            return 0.0
        margin = committed_willpower(table) - staging_threat(table)
        if not times_due(g, staging_step.__name__):
            return self.stakes.of(margin)
        cards = hazards.next_cards(g, cards_to_reveal(table, g.state.round))
        added = sum_of([card.threat for card in cards])
        return sum([chance * self.stakes.of(margin - threat) for threat, chance in added.items()])

    def _fight(self, table: Game) -> float:
        if self.stakes is None:
            return 0.0
        return self._melee(table) + _best_raid(table)

    def _melee(self, table: Game) -> float:
        if foes := coming_foes(table):
            battle, fighters = Battle(table), ready_fighters(table)
            if strikes_first(table):
                return first_strikes(battle, foes, fighters)[0]
            return battle.outcome(foes, fighters)
        runners = [c for c in ready_ones(table.state.all_characters) if exhausting_action(c.code)]
        return sum([errand_worth(table, card) for card in runners])


_COMMITTING = commit_characters.__name__


def _best_raid(g: Game) -> float:
    """An attack on the staging area that an effect allows, less what the fight loses by it."""
    if g.state.phase != Phase.COMBAT or aspects.CAN_REACH.name not in g.state.bent:
        return 0.0
    if yet_to_attack_anyone(g):  # the raider may yet have to defend
        return 0.0
    waiting = [foe(g, enemy) for enemy in staged(g, ENEMY)]
    raids = [(raid_worth(g, f, waiting), f.card) for f in ready_fighters(g) if f.attack]
    return max([0.0, *[gain - combat.readiness_worth(g, card) for gain, card in raids if gain]])


def _players_cards(g: Game, seat: Seat) -> list[Card]:
    """An attachment that nobody controls counts with the first player's."""
    state = g.state
    leads = seat.number == state.first
    return [
        card
        for card in state.all_characters + state.attached
        if card.controller == seat.number or (leads and card.controller == NOBODY)
    ]


def _worth_in_play(g: Game, card: Card) -> float:
    if card.zone != ATTACHED:
        return worth.character_worth(g, card)
    if card.printed.type is TREACHERY:
        return -CONDITION
    return worth.OBJECTIVE if card.printed.type is CardType.OBJECTIVE else worth.ATTACHMENT


def takes_from_another(g: Game, later: Game) -> bool:
    """Whether another player's cards or resources have been spent, exhausted or taken away."""
    was, now = g.state, later.state
    for seat in other_players(g):
        if Counter(seat.hand) - Counter(now.seats[seat.number].hand):
            return True
        for card in _players_cards(g, seat):
            twin = now.cards.get(card.id)
            if card.controller == seat.number and card.printed.type is not TREACHERY:
                if twin is None or twin.controller != seat.number:
                    return True
                if twin.resources < card.resources or twin.exhausted > card.exhausted:
                    return True
        for card in now.all_characters + now.attached:
            if card.id not in was.cards and card.owner == seat.number != card.controller:
                return True
    return False
