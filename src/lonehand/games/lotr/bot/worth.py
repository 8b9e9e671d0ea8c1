"""What characters, wounds, cards and threat are worth, in points."""

from functools import cache

from lonehand.games.former_names import keep_names
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ACTION, ITSELF, RESPONSE, TEXTS, YOURS, Ability, Constant
from lonehand.games.lotr.bot.reading import departure, is_forced_by
from lonehand.games.lotr.printed import PRINTED, CardType
from lonehand.games.lotr.rules.modifiers import because, hit_points_left
from lonehand.games.lotr.rules.threat import ELIMINATION
from lonehand.games.lotr.state import HAND, QUEST, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import ENTERS_PLAY, LEAVES_PLAY, PLAYED, QUEST_RESOLVED
from lonehand.games.lotr.vocabulary.costs import GiveItUp
from lonehand.games.lotr.vocabulary.goals import AIMS, is_guest

WHOLE_GAME = 100.0  # winning it, or losing it
NEVER = -float("inf")  # the score of an option that is not to be considered
OBJECTIVE = 8.0
HERO = 35.0  # for being a hero, on top of its numbers
GUEST = 0.3  # an ally who is about to leave anyway
ONE_QUEST = 0.6  # the share of its numbers that counts for one who leaves after questing
ATTACHMENT = 2.5
CARD = 1.65
FIRST_CARD, SPARE_CARD = 1.5, 0.4  # the shares of that for a card in an empty and in a full hand
FULL_HAND = 7  # cards beyond these will hardly be paid for

# A lasting point of each number.
STAT = {"willpower": 1.8, "attack": 0.8, "defence": 0.6, "hit_points": 0.42}
# An ability that can be used round after round, for each point of its size.
LASTING = {
    "resources": 5.7,
    "draw": 2.0,
    "willpower": 2.6,
    "ready": 4.0,
    "cancel": 2.0,
    "progress": 1.5,
    "heal": 0.7,
    "damage": 0.7,
    "willpower-or-defence": 2.0,
    "attack-or-defence": 0.8,
    "threat": 0.7,
}
OTHER_ABILITY = 0.7
ONE_USE = 0.25  # the share of that for an ability that costs the ally itself
LEADING = 2.0  # a constant effect on other cards
FOLLOWING = 1.5  # of what it gives them today, since more will come
LARGEST_SIZE = 2

HERO_WOUND = 0.8
FRAILTY = 6.0  # and the last hit points count most
WARD_WOUND = 2.5  # on a character whose death loses the game
ALLY_WOUND = 0.41  # the share of an ally's worth that its hit points stand for

THREAT = 0.85
TIGHT_THREAT = 34  # from here on, every point of threat costs more than the last
THREAT_SLOPE = 0.1
BRINK = 25.0  # and the last few most of all


def ability_worth(ability: Ability) -> float:
    if ability.trigger in (ENTERS_PLAY, PLAYED, LEAVES_PLAY) and ability.of is ITSELF:
        return 0.0
    if not ability.purpose:
        return OTHER_ABILITY * (ability.kind in (ACTION, RESPONSE))
    return LASTING.get(ability.purpose, OTHER_ABILITY) * min(ability.size, LARGEST_SIZE)


@cache
def printed_worth(code: str) -> float:
    """A character in play, by what is printed on it."""
    printed = PRINTED[code]
    if printed.type is CardType.OBJECTIVE_ALLY and is_forced_by(code, LEAVES_PLAY):
        return WHOLE_GAME
    numbers: float = sum(rate * getattr(printed, name) for name, rate in STAT.items())
    if printed.type is CardType.HERO:
        return HERO + numbers + sum(map(ability_worth, TEXTS[code].abilities))
    if is_forced_by(code, QUEST_RESOLVED):
        return ONE_QUEST * numbers
    numbers += LEADING * any(constant.of is not ITSELF for constant in TEXTS[code].constants)
    for ability in TEXTS[code].abilities:
        numbers += ability_worth(ability) * (ONE_USE if isinstance(ability.cost, GiveItUp) else 1)
    return numbers


def character_worth(g: Game, card: Card) -> float:
    """What is lost if this character leaves play now."""
    code = card.printed.code
    if _is_escorted(g, card):
        return WHOLE_GAME
    if is_guest(code) and not g.state.delayed:
        return GUEST
    if g.state.watches and (end := departure(g, card)) and end.chosen != HAND:
        return GUEST
    worth = printed_worth(code)
    if _leads(code):
        worth += max(0.0, _lent_to_others(g, card) - LEADING)
    for attachment in g.state.attached:
        if attachment.host == card.id:
            worth += ATTACHMENT
    return worth


@cache
def _leads(code: str) -> tuple[Constant, ...]:
    """An ally's constant effects on the numbers of your characters."""
    constants = TEXTS[code].constants if PRINTED[code].type is CardType.ALLY else []
    return tuple([each for each in constants if each.of is YOURS and each.aspect in STAT])


def _lent_to_others(g: Game, leader: Card) -> float:
    followers = [card for card in g.state.all_characters if card.controller == leader.controller]
    return FOLLOWING * sum(
        [
            STAT[constant.aspect] * constant.amount(g, leader, card)
            for constant in _leads(leader.code)
            for card in followers
        ]
    )


def ruin(g: Game) -> float:
    """Losing the game. Every character goes with it, so that no lesser loss can look worse."""
    return WHOLE_GAME + sum([character_worth(g, card) for card in g.state.all_characters])


def wards(g: Game) -> list[Card]:
    """The characters whose loss is the game's."""
    characters = g.state.all_characters
    return [c for c in characters if printed_worth(c.code) >= WHOLE_GAME or _is_escorted(g, c)]


def _is_escorted(g: Game, card: Card) -> bool:
    return not card.printed.sphere and bool(because(g, aspects.ESCORTED, card))


def wound_cost(worth: float, left: int, damage: int) -> float:
    """The cost of this much damage to a character with `left` hit points."""
    if damage >= left:
        return worth
    if worth >= WHOLE_GAME:
        return damage * (WARD_WOUND + worth / left / 4)
    if worth < HERO:
        return ALLY_WOUND * worth * damage / left
    return HERO_WOUND * damage + FRAILTY * (1 / (left - damage) - 1 / left)


def hurt(g: Game, card: Card, damage: int) -> float:
    return wound_cost(character_worth(g, card), hit_points_left(g, card), damage)


def wounds_borne(g: Game, card: Card) -> float:
    """What the damage already on a character has cost."""
    whole = hit_points_left(g, card) + card.damage
    return wound_cost(character_worth(g, card), whole, card.damage)


@cache
def _threat_burden(threat: int) -> float:
    tightness = THREAT_SLOPE * max(0, threat - TIGHT_THREAT) ** 2 / 2
    return THREAT * threat + tightness + BRINK / max(1, ELIMINATION + 1 - threat)


def threat_cost(threat: int, rise: int) -> float:
    """Negative for a fall."""
    # Past the limit, a card has raised it. At 49, the refresh phase adds the last point.
    if threat < ELIMINATION <= threat + rise + 1 and rise > 0:
        return WHOLE_GAME if threat + rise >= ELIMINATION else WHOLE_GAME / 2
    if threat == ELIMINATION - 1 and rise < 0:
        return threat_cost(threat - 1, rise + 1) - WHOLE_GAME / 2
    return _threat_burden(max(0, threat + rise)) - _threat_burden(threat)


def cards_worth(g: Game, count: int) -> float:
    """Drawing this many more cards."""
    held, count = len(g.state.hand), min(count, len(g.state.deck))
    return sum([card_worth(held + n) for n in range(count)]) - count * undrawn_worth(g)


def undrawn_worth(g: Game) -> float:
    """A card that stays in your deck."""
    price = AIMS.get(g.state.quest.code, {}).get("undrawn") if g.state.zones[QUEST] else None
    return 0.0 if price is None else price(g)


def card_worth(held: int) -> float:
    """One more card, in a hand of this size."""
    return CARD * max(SPARE_CARD, FIRST_CARD - held / FULL_HAND)


keep_names(__name__, {"GAME": "bot.worth:WHOLE_GAME"})
