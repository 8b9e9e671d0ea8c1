"""What a card is worth while it is still in hand."""

from functools import cache

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS, Ability
from lonehand.games.lotr.bot import worth
from lonehand.games.lotr.bot.clock import pressure
from lonehand.games.lotr.bot.progress import rounds_of_peace, threat_per_willpower, waking_cost
from lonehand.games.lotr.bot.reading import (
    ability_for,
    brings_a_visitor,
    exhausting_action,
    is_forced_by,
    is_great,
    is_snare,
    relief_of,
)
from lonehand.games.lotr.printed import ALLY, ATTACHMENT, EVENT, PRINTED, TREACHERY
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.ending import ELIMINATION
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.rules.table import all_heroes, blocked_as_unique
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import ENTERS_PLAY, PLAYED, QUEST_RESOLVED
from lonehand.games.lotr.vocabulary.goals import is_guest

# An event, by its purpose.
EVENTS = {"cancel": 3.0, "threat": 5.0, "ally": 3.0, "stop-attack": 3.0, "draw": 2.5}
OTHER_EVENT = 1.5
# A constant effect of an attachment, by its aspect.
CONSTANTS = {
    aspects.CANNOT_ATTACK.name: 8.0,
    aspects.WILLPOWER.name: 3.0,
    aspects.COMMITS_READY.name: 5.0,
    aspects.ATTACKS_READY.name: 4.0,
    aspects.DEFENDS_READY.name: 4.0,
    aspects.INCOME.name: 5.0,
    aspects.CARDS_DRAWN.name: 4.0,
    aspects.COST.name: 3.5,
}
OTHER_CONSTANT = 1.5
UNTRIED = 1.5  # an attachment's ability of a purpose that says nothing of its worth
GUEST = 7.0
GREETING = 0.6  # an ally's Response to entering play
SNARE_NEEDED = 26.0
CURE_NEEDED = 4.0
MOST_HEALING = 8.0
COMBINATION = 4.0  # a guest and the event that lets him visit for less
URGENT = 1.2
KEPT_ASLEEP = 1.6  # of the cost of waking, for each round more that a dreaded enemy sleeps
RACING = 1.0  # for each point of threat taken off, and each unit of pressure past the usual
SQUEEZED = 1.5  # for each point of willpower, when the party's is only just enough
MOST_SQUEEZE = 2.0
NEXT_THREAT = 3  # that staging may add
RALLY = 0.8  # for each character more than a small party has
SMALL_PARTY = 3
USELESS = 0.1
KEEPING = 0.9  # the share of a card's worth in play that it has in hand
SURPLUS = 0.6  # what is left of that for a second copy


def attached_ability_worth(ability: Ability) -> float:
    """Whoever put the attachment in the deck meant it to be played."""
    if ability.purpose in worth.LASTING or ability.purpose == "move":
        return worth.ability_worth(ability) or UNTRIED
    return UNTRIED


@cache
def promise(code: str) -> float:
    """A card's worth once played, whatever the table."""
    text = TEXTS[code]
    if text.printed.type is EVENT:
        return max([EVENTS.get(a.purpose, OTHER_EVENT) for a in text.abilities], default=0.0)
    if text.printed.type is ATTACHMENT:
        constants = sum([CONSTANTS.get(c.aspect, OTHER_CONSTANT) for c in text.constants])
        return constants + sum(map(attached_ability_worth, text.abilities))
    greets = any(a.trigger in (ENTERS_PLAY, PLAYED) for a in text.abilities)
    return (
        GUEST if is_guest(code) else worth.printed_worth(code) + worth.CARD / 2 + GREETING * greets
    )


def is_dreaded(g: Game, card: Card) -> bool:
    return is_great(card.printed.code) and not because(g, aspects.CANNOT_ATTACK, card)


def _urgency(threat: int, points: int) -> float:
    """What less threat is worth in two rounds, beyond its worth at a safe level."""
    soon = min(threat + 2, ELIMINATION - 2)
    return -worth.threat_cost(soon, -points) - worth.THREAT * points


def wish(g: Game, code: str) -> float:
    """A card's worth once played, given what the table and the hand call for."""
    state = g.state
    if PRINTED[code].unique and not is_guest(code) and blocked_as_unique(g, PRINTED[code]):
        return USELESS
    if is_snare(code) and any(is_dreaded(g, card) for card in state.all_engaged + state.staging):
        return SNARE_NEEDED
    if points := relief_of(code):
        return promise(code) + _call_for_relief(g, points)
    if ability_for(code, "free") and any(c.printed.type is TREACHERY for c in state.attached):
        return promise(code) + CURE_NEEDED
    if ability_for(code, "heal"):
        patients = all_heroes(g) + (worth.wards(g) if PRINTED[code].type is EVENT else [])
        worst = max([worth.wounds_borne(g, card) for card in patients], default=0.0)
        return promise(code) + min(worst, MOST_HEALING)
    if brings_a_visitor(code):
        return promise(code) + COMBINATION * any(map(is_guest, state.hand))
    return promise(code) + (_call_for_willpower(g, code) if PRINTED[code].type is ALLY else 0.0)


def _call_for_relief(g: Game, points: int) -> float:
    """Threat is near its limit, or will wake a dreaded enemy, or will not last the quest."""
    call = URGENT * _urgency(g.state.threat, points)
    if any(is_great(card.code) for card in g.state.staging):
        peace = rounds_of_peace(g)
        if peace is not None and peace >= 0:
            return call + KEPT_ASLEEP * waking_cost(g) * points / max(1, peace)
    return call + RACING * points * max(0.0, pressure(g) - 1)


def _call_for_willpower(g: Game, code: str) -> float:
    """Lasting willpower counts for more as the staging area fills, and a rally in a crowd."""
    party, errand = g.state.your_characters, exhausting_action(code)
    call = RALLY * (len(party) - SMALL_PARTY) if errand and errand.purpose == "willpower" else 0.0
    if (willpower := PRINTED[code].willpower) and not is_forced_by(code, QUEST_RESOLVED):
        call += SQUEEZED * willpower * min(MOST_SQUEEZE, threat_per_willpower(g, NEXT_THREAT))
    return call


def keeping_worth(g: Game, code: str) -> float:
    printed, hand = PRINTED[code], g.state.hand
    pools = paying.pools_for(g, printed)
    spare = hand.count(code) > 1 and not is_guest(code)
    if not pools or (spare and printed.unique):
        return USELESS
    wait = max(0, printed.cost - paying.funds(pools)) / len(pools)
    crowding = min(1.0, worth.FULL_HAND / (len(hand) + 2))
    return KEEPING * wish(g, code) * crowding * (SURPLUS if spare else 1) / (1 + wait / 4)


def random_discard(g: Game) -> float:
    hand = g.state.hand
    return sum([keeping_worth(g, code) for code in hand]) / max(1, len(hand))


def cheapest_discard(g: Game) -> float:
    return min([keeping_worth(g, code) for code in set(g.state.hand)], default=0.0)
