"""What an enemy costs if it outlives this round: a toll each round, for as many as it takes."""

from functools import lru_cache
from typing import NamedTuple

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import HOST
from lonehand.games.lotr.bot import hazards
from lonehand.games.lotr.printed import ENEMY, Printed
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.goals import is_guest

PRESENCE = 1.6  # an enemy that attacks ties up a defender
BITE = 0.36  # for each point of its attack
WOUNDING = 0.21  # for the square of what passes the party's best defence
HARMLESS = 0.2  # the toll of one that cannot attack
EFFORT = 0.5  # for each hit point: those who strike it do not quest
STRIKING = 0.75  # the share of the party's attack that is free to strike
MOST_ROUNDS = 4.0
LAST_ROUND = 1.3  # the tolls that even a dying enemy takes, since the kill may not come
AURA = 0.6  # of what it does to each other enemy's attack


class Party(NamedTuple):
    """What one player can bring against an enemy in the rounds to come."""

    attack: float
    defence: int


class Menace(NamedTuple):
    whole: float
    dent: float  # the share of it that damage short of a kill can remove


def party_of(g: Game) -> Party:
    """By printed numbers and plain attachments, so that no passing bonus counts."""
    state = g.state
    attack = defence = 0
    armour = _borne(g, aspects.DEFENCE.name)
    for card in state.all_characters:
        if not is_guest(card.code):
            attack += card.printed.attack
            if (own := card.printed.defence + armour.get(card.id, 0)) > defence:
                defence = own
    attack += sum(_borne(g, aspects.ATTACK.name).values())
    return Party(STRIKING * attack / (player_count(g) or 1 if state.shared else 1), defence)


def _borne(g: Game, aspect: str) -> dict[str, int]:
    bonuses: dict[str, int] = {}
    for card_id, constant in g.state.constants.get(aspect, ()):
        card = g.state.cards[card_id]
        if constant.of is HOST and constant.fixed and card.printed.sphere:
            bonuses[card.host] = bonuses.get(card.host, 0) + max(0, constant.amount(g, card, card))
    return bonuses


def toll_of(attack: int, defence: int) -> float:
    return PRESENCE + BITE * attack + WOUNDING * max(0, attack - defence) ** 2


@lru_cache(maxsize=4096)
def menace(party: Party, toll: float, defence: int, left: int) -> Menace:
    rounds = min(MOST_ROUNDS, left / max(1.0, party.attack - defence))
    wearing_down = toll * rounds + EFFORT * left * (toll > HARMLESS)
    whole = LAST_ROUND * toll + wearing_down
    return Menace(whole, wearing_down / whole)


@lru_cache(maxsize=4096)
def printed_menace(party: Party, printed: Printed) -> float:
    toll = toll_of(printed.attack, party.defence)
    return menace(party, toll, printed.defence, max(1, printed.hit_points)).whole


def nuisance(g: Game, enemy: Card, attacks: bool) -> float:
    """What its text adds to its toll."""
    habits = hazards.habits_of(enemy.code)
    toll = habits.each_round + habits.own_attack * attacks
    if habits.any_attack:
        state = g.state
        others = len(state.all_engaged) + sum([c.printed.type is ENEMY for c in state.staging]) - 1
        toll += habits.any_attack * (attacks + AURA * others)
    return toll
