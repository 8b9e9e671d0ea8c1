"""The numbers that sum up a position, for estimating the chance of winning. None names a card."""

import math
from functools import cache
from statistics import fmean

from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot import clock, hazards, purse
from lonehand.games.lotr.bot.foes import foes
from lonehand.games.lotr.bot.goals import goal_of, merit
from lonehand.games.lotr.bot.hand import keeping_worth, promise
from lonehand.games.lotr.bot.menace import Party, party_of, printed_menace
from lonehand.games.lotr.bot.reading import ability_for, brings_a_visitor, relief_of
from lonehand.games.lotr.bot.worth import character_worth, wards
from lonehand.games.lotr.printed import ALLY, ATTACHMENT, ENEMY, PRINTED, TREACHERY, CardType
from lonehand.games.lotr.rules.encounter import engagement_cost
from lonehand.games.lotr.rules.ending import ELIMINATION, victory_points
from lonehand.games.lotr.rules.modifiers import hit_points_left, stat
from lonehand.games.lotr.rules.players import player_count, players
from lonehand.games.lotr.rules.progress import left_to_explore
from lonehand.games.lotr.rules.quest import cards_to_reveal, questing_stat, staging_threat
from lonehand.games.lotr.rules.table import blocked_as_unique, enemies, staged, your_heroes
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import ACTIVE, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.goals import highest_threat, is_guest

HIGH_THREAT = 40
SPARE = 3  # willpower that a party needs beyond the threat, for those who stay at home
SOON = 2  # points of threat
DOZE = 3  # points of threat below its engagement cost, at which an enemy counts for half
HANDS = 2  # characters that each enemy keeps at home, and that questing needs
WIDE = 6  # willpower to spare, or lacking, beyond which more changes little
LAST_CARDS = 10  # of a deck


def measures(g: Game) -> dict[str, float]:
    """More of each is better. Roots stand where each further point helps less than the last.

    With several players, each one's measures are averaged and the table's burdens shared out.
    """
    seats, party = players(g) or g.state.seats, party_of(g)
    found = _of_the_table(g, party)
    for seat in seats:
        with g.as_seat(seat.number):
            own = _assets(g) | {name: -value for name, value in _burdens(g).items()}
        for name, value in own.items():
            found[name] = found.get(name, 0.0) + value / len(seats)
    found["heroes"] *= 1 + found["players out"]  # or losing the weaker player would raise the mean
    return found


def _staying(cards: list[Card]) -> list[Card]:
    return [card for card in cards if not is_guest(card.code)]


def _questing_strength(g: Game, cards: list[Card]) -> int:
    return sum([stat(g, questing_stat(g, card), card) for card in cards])


def _assets(g: Game) -> dict[str, float]:
    state, living, party = g.state, your_heroes(g), _staying(g.state.your_characters)
    allies = [card for card in party if card.printed.type is ALLY]
    gear = [card.code for card in state.yours(state.attached) if card.printed.type is ATTACHMENT]
    defences = [stat(g, aspects.DEFENCE, card) for card in party]
    deck, hand = state.deck.unaccounted(), _playable(g)
    resources = sum([card.resources for card in state.your_characters])
    return {
        "heroes": len(living),
        "hero hit points": math.sqrt(sum([max(0, hit_points_left(g, hero)) for hero in living])),
        "willpower": math.sqrt(_questing_strength(g, party)),
        "attack": math.sqrt(sum([stat(g, aspects.ATTACK, card) for card in party])),
        "defence": math.sqrt(sum(defences)),
        "best defence": max(defences, default=0),
        "allies": math.sqrt(sum([character_worth(g, ally) for ally in allies])),
        "ally hit points": math.sqrt(sum([max(0, hit_points_left(g, ally)) for ally in allies])),
        "attachments": math.sqrt(sum(map(promise, gear))),
        "readying": math.sqrt(sum([bool(ability_for(code, "ready")) for code in gear])),
        "income": purse.income(g, living),
        "resources to spend": math.sqrt(min(resources, sum([PRINTED[c].cost for c in hand]))),
        "hand": math.sqrt(sum([keeping_worth(g, code) for code in hand])),
        "visit": any(map(is_guest, hand)) and any(map(brings_a_visitor, hand)),
        "relief in hand": math.sqrt(sum(map(relief_of, state.hand))),
        "relief in deck": math.sqrt(sum([relief_of(code) * n for code, n in deck.items()])),
        "deck": min(len(state.deck), LAST_CARDS),
    }


def _playable(g: Game) -> list[str]:
    return [c for c in g.state.hand if is_guest(c) or not blocked_as_unique(g, PRINTED[c])]


def _burdens(g: Game) -> dict[str, float]:
    state = g.state
    engaged = foes(g, state.your_engaged)
    fighting = [enemy for enemy in engaged if enemy.fights]
    return {
        "frailty": sum([1 / max(1, hit_points_left(g, hero)) for hero in your_heroes(g)]),
        "conditions": sum([card.printed.type is TREACHERY for card in state.yours(state.attached)]),
        "threat": state.threat,
        "high threat": max(0, state.threat - HIGH_THREAT),
        "pressure": clock.pressure(g),
        "engaged": len(fighting),
        "engaged attack": sum([enemy.attack for enemy in fighting]),
        "engaged hit points": sum([enemy.left for enemy in engaged]),
    }


def _of_the_table(g: Game, party: Party) -> dict[str, float]:
    state, goal, threat = g.state, goal_of(g), highest_threat(g)
    share = 1 / max(1, player_count(g))
    to_go = clock.points_to_go(g)
    adds, brings = _encounters(g.setup.scenario)
    reveals = cards_to_reveal(g, state.round)
    characters = _staying(state.all_characters)
    spare = _questing_strength(g, characters) - staging_threat(g) - adds * reveals
    waking = lurking = 0.0
    fights = sum([enemy.fights for enemy in foes(g, state.all_engaged)])
    for enemy in staged(g, ENEMY):
        whole = printed_menace(party, enemy.printed) * (1 - _wounded(g, enemy))
        gap = max(0, engagement_cost(g, enemy) - threat)
        lurking += whole
        waking += whole / (1 + gap / DOZE)
        fights += gap <= SOON
    aside = [PRINTED[code] for code in state.aside if code in PRINTED]
    prey = [enemy for enemy in enemies(g) if goal.prey(enemy)]
    time = (ELIMINATION - threat) / clock.THREAT_PACE
    burdens = {
        "players out": sum([seat.eliminated for seat in state.seats]) / len(state.seats),
        "staging threat": share * staging_threat(g),
        "shortfall": share * max(0.0, SPARE - spare),
        "overrun": max(0.0, HANDS + share * (HANDS * fights - len(characters))),
        "waking": share * waking,
        "lurking": share * math.sqrt(lurking),
        "set aside": share * math.sqrt(sum([c.hit_points for c in aside if c.type is ENEMY])),
        "prey hit points": share * sum([hit_points_left(g, enemy) for enemy in prey]),
        "to explore": sum([max(0, left_to_explore(g, card)) for card in state.zones[ACTIVE]]),
        "to go": to_go,
        "near the end": math.sqrt(to_go),
        "to go in haste": math.sqrt(to_go) * (goal.haste - 1),
        "to go among threats": math.sqrt(to_go) * adds,
        "to go among enemies": math.sqrt(to_go) * brings,
        "out of time": math.sqrt(max(0.0, to_go / clock.PACE - time)),
        "not ready": not goal.ready(g),
        "ward damage": sum([ward.damage for ward in wards(g)]),
        "quarry tokens": sum([card.resources for card in staged(g, CardType.OBJECTIVE)]),
    }
    return {
        "partners": len(state.seats) > 1,
        "objectives": sum([card.printed.type is CardType.OBJECTIVE for card in state.attached]),
        "victory points": victory_points(g) if goal.explores else 0,
        "merit": merit(g),
        "willpower to spare": math.tanh(share * (spare - HANDS * fights) / WIDE),
        **{name: -value for name, value in burdens.items()},
    }


def _wounded(g: Game, enemy: Card) -> float:
    return min(1.0, enemy.damage / max(1, stat(g, aspects.HIT_POINTS, enemy)))


@cache
def _encounters(scenario: str) -> tuple[float, float]:
    """What a card of this quest adds on average: threat, and an enemy's attack and hit points."""
    cards = [card for card in SCENARIOS[scenario].encounter_cards for _ in range(card.copies)]
    if not cards:
        return 0.0, 0.0
    sizes = [(card.attack + card.hit_points) * (card.type is ENEMY) for card in cards]
    return fmean([hazards.threat_of(card.code) for card in cards]), fmean(sizes)
