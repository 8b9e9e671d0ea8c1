"""The characters as the model of combat sees them: their numbers, worth and other uses."""

from collections.abc import Iterable
from dataclasses import dataclass

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Ability
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.bot import hazards
from lonehand.games.lotr.bot.foes import Foe
from lonehand.games.lotr.bot.reading import ability_for, exhausting_action
from lonehand.games.lotr.bot.worth import cards_worth, character_worth, threat_cost
from lonehand.games.lotr.printed import TREACHERY
from lonehand.games.lotr.rules import table
from lonehand.games.lotr.rules.modifiers import amount, because, hit_points_left, stat
from lonehand.games.lotr.rules.player_attacks import attacking_stat
from lonehand.games.lotr.rules.table import ready_ones
from lonehand.games.lotr.rules.using import times_used
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import EXHAUSTS, KILLS, READIED

SPOILS = 0.8  # for each point of progress that a kill brings
HEALING = 0.5
NAGGING = 1.5  # threat that comes round after round costs more than it does at today's level
READYING = 0.9  # for each resource that a character would have to pay to ready

_FIGHTING = frozenset(
    aspect.name
    for aspect in (
        aspects.ATTACK,
        aspects.ATTACKS_WITH_WILLPOWER,
        aspects.DEFENCE,
        aspects.HIT_POINTS,
        aspects.CANNOT_ATTACK,
        aspects.CANNOT_DEFEND,
    )
)


@dataclass(slots=True, eq=False)
class Fighter:
    card: Card
    attack: int
    defence: int
    left: int
    worth: float
    errand: float  # what it can earn by exhausting, if it is not needed
    defends: bool
    spoils: float = 0.0  # what it earns by having a part in a kill

    def falls_to(self, enemy: Foe) -> bool:
        return enemy.attack - self.defence >= self.left

    def armed(self, more: int) -> "Fighter":
        attack = max(0, self.attack + more)
        return Fighter(
            self.card,
            attack,
            self.defence,
            self.left,
            self.worth,
            self.errand,
            self.defends,
            self.spoils,
        )


def errand_worth(g: Game, card: Card) -> float:
    errand = exhausting_action(card.printed.code)
    if errand is None or errand.purpose not in ("draw", "heal"):
        return 0.0
    with g.as_seat(card.controller):
        return _worth_to_its_player(g, errand, card)


def _worth_to_its_player(g: Game, errand: Ability, card: Card) -> float:
    if errand.limit and times_used(g, errand, card) >= errand.limit.times:
        return 0.0
    if errand.purpose == "draw":
        return max(0.0, cards_worth(g, errand.size))
    return HEALING * errand.size * any(other.damage for other in g.state.all_characters)


def readying_cost(g: Game, card: Card) -> float:
    """What it costs to exhaust this character and have it ready again, the action apart."""
    cost = trouble(g, card, EXHAUSTS, READIED)
    if aspects.PRICE_TO_READY.name not in g.state.constants:
        return cost
    return cost + READYING * amount(g, aspects.PRICE_TO_READY, card)


def trouble(g: Game, card: Card, *triggers: str) -> float:
    """The threat that a character's Conditions add if it does these things."""
    borne = [each.code for each in g.state.attached if each.host == card.id]
    if not (rise := sum([hazards.threat_on(code, each) for code in borne for each in triggers])):
        return 0.0
    return NAGGING * threat_cost(g.state.seats[card.controller].threat, rise)


def fighter(g: Game, card: Card) -> Fighter:
    return fighters_of(g, (card,))[0]


def fighters_of(g: Game, cards: Iterable[Card]) -> list[Fighter]:
    bent, fighters = g.state.bent, []
    is_plain = bent.isdisjoint(_FIGHTING)
    readying = aspects.PRICE_TO_READY.name in bent
    troubled = [each.host for each in g.state.attached if each.printed.type is TREACHERY]
    for card in cards:
        printed = card.printed
        errand = errand_worth(g, card) if exhausting_action(card.code) else 0.0
        if readying or card.id in troubled:
            errand = max(errand, readying_cost(g, card))
        left, worth = printed.hit_points - card.damage, character_worth(g, card)
        found = Fighter(card, printed.attack, printed.defence, left, worth, errand, True)
        if not is_plain:
            _apply_effects(g, found, bent)
        fighters.append(found)
    for card_id, ability in g.state.abilities.get(KILLS, ()):
        if ability.purpose == "progress":
            slayer = g.state.cards[card_id].host or card_id
            for f in fighters:
                f.spoils += SPOILS * ability.size * (f.card.id == slayer)
    return fighters


def _apply_effects(g: Game, f: Fighter, bent: set[str]) -> None:
    if aspects.ATTACK.name in bent:
        f.attack = stat(g, aspects.ATTACK, f.card)
    if aspects.ATTACKS_WITH_WILLPOWER.name in bent:
        f.attack = stat(g, attacking_stat(g, f.card), f.card)
    if aspects.DEFENCE.name in bent:
        f.defence = stat(g, aspects.DEFENCE, f.card)
    if aspects.HIT_POINTS.name in bent:
        f.left = hit_points_left(g, f.card)
    if aspects.CANNOT_ATTACK.name in bent and because(g, aspects.CANNOT_ATTACK, f.card):
        f.attack = 0
    if aspects.CANNOT_DEFEND.name in bent:
        f.defends = not because(g, aspects.CANNOT_DEFEND, f.card)


def ready_fighters(g: Game) -> list[Fighter]:
    """Every player's. One who can ready again is listed twice: the second time only to defend."""
    fighters = fighters_of(g, ready_ones(g.state.all_characters))
    return fighters + [twin for _, twin in extra_defences(g, fighters)]


def extra_defences(g: Game, fighters: list[Fighter]) -> list[tuple[Fighter, Fighter]]:
    """Those who can defend and still be ready, each with a stand-in who does only that."""
    again = second_winds(g)
    if aspects.DEFENDS_READY.name in g.state.constants:
        fights = [Fight(f.card, enemy) for f in fighters for enemy in table.enemies(g)]
        again += [each.character.id for each in fights if because(g, aspects.DEFENDS_READY, each)]
    return [
        (f, Fighter(f.card, 0, f.defence, f.left, f.worth, 0.0, f.defends))
        for f in fighters
        if f.card.id in again
    ]


def second_winds(g: Game) -> list[str]:
    """The ids of the characters whom an attachment can still ready this round."""
    attached = g.state.attached
    return [a.host for a in attached if not a.exhausted and ability_for(a.printed.code, "ready")]
