"""What each encounter card does to a sample party, and so what the deck may bring next."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from lonehand.engine.steps import planned
from lonehand.games.former_names import keep_names
from lonehand.games.lotr import aspects
from lonehand.games.lotr import state as zones
from lonehand.games.lotr.abilities import ANY, FORCED, ITSELF, TEXTS, Ability, Constant
from lonehand.games.lotr.bot.foresight import after, after_effect, loss
from lonehand.games.lotr.bot.reading import affects, is_forced_by
from lonehand.games.lotr.bot.sample import or_else, sample_table, sample_with
from lonehand.games.lotr.printed import ENEMY, LOCATION, PRINTED, TREACHERY, Keyword
from lonehand.games.lotr.rules.facedown import unseen_with
from lonehand.games.lotr.rules.keywords import keyword_amount
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.piles import deck_named
from lonehand.games.lotr.rules.quest import committed_willpower, staging_threat
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.state import Attack, Card, Zone
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import (
    ENEMY_ATTACKED,
    ENEMY_ATTACKS,
    ENGAGES,
    PHASE_BEGINS,
    PHASE_ENDS,
    REFRESH_THREAT,
    ROUND_BEGINS,
    ROUND_ENDS,
    Occurrence,
)

VARIABLE_THREAT = 2  # assumed where a location prints X
SURGE_THREAT = 2  # assumed for the card that a surge or a guard brings
MOST_BONUS = 4
EMBOLDENING = 1.0  # a point of attack or defence that it gives to another enemy
ARROW = 1.0  # a point of Archery
BAN = 3.0  # on spending, playing, drawing or healing, for each round that it stands
DIRE = 5.0  # a treachery's harm to the sample party
MOST_HARM = 12.0  # that a habit counts for, since the sample may be its worst case

_RECURRING = (ROUND_BEGINS, PHASE_BEGINS, PHASE_ENDS, REFRESH_THREAT, ROUND_ENDS)
_BANS = frozenset(
    ban.name
    for ban in (aspects.CANNOT_SPEND, aspects.CANNOT_PLAY, aspects.CANNOT_DRAW, aspects.CANNOT_HEAL)
)


class Shadow(NamedTuple):
    bonus: int  # more damage for whoever takes the blow
    harm: float  # everything else
    chains: bool = False  # it brings another shadow card


class Engagement(NamedTuple):
    bonus: int
    harm: float


class Habits(NamedTuple):
    """The harm that a card's own text keeps doing."""

    each_round: float = 0.0
    own_attack: float = 0.0
    any_attack: float = 0.0


class Risk(NamedTuple):
    """A shadow card not yet seen. `beyond[n]` is the chance of n or more extra damage."""

    beyond: tuple[float, ...]
    harm: float


class Outlook(NamedTuple):
    """One card off the encounter deck."""

    threat: dict[int, float]  # the chance of each amount added to the staging area
    sweeps: dict[int, float]  # the chance of each amount of damage to every quester
    stings: dict[int, float]  # and to one quester of the player's choice
    enemies: tuple[tuple[str, float], ...]
    escape: dict[int, float]


def _damage_on(g: Game, card: Card) -> int:
    twin = g.state.cards.get(card.id)
    return card.printed.hit_points if twin is None else twin.damage


@cache
@or_else(Shadow(0, 0.0))
def shadow_of(code: str, defended: bool) -> Shadow:
    ability = TEXTS[code].shadow
    if ability is None:
        return Shadow(0, 0.0)
    g, card = sample_with(code, zones.SHADOWS)
    enemy, hero = g.state.all_engaged[0], g.state.all_characters[2]
    card.host = enemy.id
    g.state.attacks.append(Attack(enemy.id, False, (hero.id,) if defended else ()))
    later = after_effect(g, ability, card.id)
    bonus = stat(later, aspects.ATTACK, enemy) - enemy.printed.attack + _damage_on(later, hero)
    if defended and any(effect.target == hero.id for effect in later.state.effects):
        bonus += hero.printed.defence
    chains = len(later.state.shadows) > len(g.state.shadows)
    return Shadow(min(bonus, MOST_BONUS), loss(g, later), chains)


@cache
@or_else(Engagement(0, 0.0))
def engagement_of(code: str) -> Engagement:
    """What an enemy does as it engages."""
    if not is_forced_by(code, ENGAGES):
        return Engagement(0, 0.0)
    g, enemy = sample_with(code, zones.ENGAGED)
    keys = [ability.key for ability in TEXTS[code].abilities if ability.trigger == ENGAGES]
    later = after(g, *[planned(resolve, key, enemy.id) for key in keys])
    return Engagement(stat(later, aspects.ATTACK, enemy) - enemy.printed.attack, loss(g, later))


@cache
@or_else((0, 0))
def harm_to_questers(code: str) -> tuple[int, int]:
    """The damage that a revealed card deals to every quester, or else to just one of them."""
    ability = TEXTS[code].when_revealed
    if ability is None:
        return 0, 0
    g, card = sample_with(code, zones.RESOLVING)
    later = after_effect(g, ability, card.id)
    home, *questers = [_damage_on(later, character) for character in g.state.all_characters]
    sweep = max(0, min(questers) - home)
    return sweep, 0 if sweep or home else max(questers)


@or_else(0.0)
def harm_of_revealing(g: Game, code: str) -> float:
    """What a card's When Revealed would do to this table."""
    if (ability := TEXTS[code].when_revealed) is None:
        return 0.0
    trial = after(g)
    card = trial.state.create(code, zones.RESOLVING)
    return loss(g, after_effect(trial, ability, card.id))


@cache
def is_dire(code: str) -> bool:
    """Whether this is a treachery to keep a cancel for."""
    return PRINTED[code].type is TREACHERY and harm_of_revealing(sample_table(), code) >= DIRE


@cache
@or_else(Habits())
def habits_of(code: str, zone: Zone = zones.ENGAGED) -> Habits:
    """Each of its Forced effects that comes round again is run once."""
    g, card = sample_with(code, zone)
    each_round, own_attack, any_attack = ARROW * keyword_amount(g, card, Keyword.ARCHERY), 0.0, 0.0
    for ability in TEXTS[code].abilities:
        if ability.kind == FORCED and ability.zone in (None, zone):
            if ability.trigger in _RECURRING:
                each_round += _harm(g, ability, card)
            elif ability.trigger in (ENEMY_ATTACKS, ENEMY_ATTACKED) and ability.of is ITSELF:
                own_attack += _harm(g, ability, card)
            elif ability.trigger in (ENEMY_ATTACKS, ENEMY_ATTACKED):
                any_attack += _harm(g, ability, card)
    for constant in TEXTS[code].constants:
        if constant.of is ANY and constant.aspect in (aspects.ATTACK.name, aspects.DEFENCE.name):
            any_attack += EMBOLDENING * max(0, constant.amount(g, card, card))
        if constant.aspect in _BANS and constant.zone in (None, zone):
            each_round += BAN
    return Habits(each_round, own_attack, any_attack)


@cache
@or_else(0)
def threat_on(code: str, trigger: str) -> int:
    """What a Condition adds to your threat each time that its hero does this."""
    if not is_forced_by(code, trigger):
        return 0
    g, card = sample_with(code, zones.ATTACHED)
    card.host = g.state.all_characters[0].id
    keys = [ability.key for ability in TEXTS[code].abilities if ability.trigger == trigger]
    return after(g, *[planned(resolve, key, card.id) for key in keys]).state.threat - g.state.threat


@cache
@or_else(0)
def threat_each_round(code: str, zone: Zone) -> int:
    """What a card's own text adds to your threat, round after round."""
    rise = 0
    for ability in TEXTS[code].abilities:
        comes_round = ability.kind == FORCED and ability.trigger in _RECURRING
        if comes_round and ability.zone in (None, zone):
            g, card = sample_with(code, zone)
            event = Occurrence(ability.trigger, card.id, card.code)
            later = after(g, planned(resolve, ability.key, card.id, event))
            rise += max(0, later.state.threat - g.state.threat)
    return rise


@or_else(0.0)
def _harm(g: Game, ability: Ability, card: Card) -> float:
    event = Occurrence(ability.trigger, card.id, card.code)
    later = after(g, planned(resolve, ability.key, card.id, event))
    return min(max(0.0, loss(g, later)), MOST_HARM)


@or_else(0)
def _setback(code: str) -> int:
    """What its When Revealed takes off the quest's margin."""
    ability = TEXTS[code].when_revealed
    if ability is None:
        return 0
    g, card = sample_with(code, zones.RESOLVING)
    later = after_effect(g, ability, card.id)
    added = staging_threat(later) - staging_threat(g) + SURGE_THREAT * len(later.state.surges)
    return max(0, added + committed_willpower(g) - committed_willpower(later))


@cache
def threat_of(code: str) -> int:
    """What a revealed card is expected to take off the quest's margin."""
    printed = PRINTED[code]
    varies = printed.type is LOCATION or affects(code, aspects.THREAT)
    brings_another = Keyword.SURGE in printed.keywords or Keyword.GUARDED in printed.keywords
    threat = printed.threat or VARIABLE_THREAT * varies
    return threat + SURGE_THREAT * brings_another + min(_setback(code), MOST_BONUS)


@cache
def _own_constants(code: str, aspect: str) -> list[Constant]:
    own = [c for c in TEXTS[code].constants if c.aspect == aspect and c.of is ITSELF]
    return [c for c in own if c.zone in (None, zones.STAGING) and not c.sets]


@or_else(0)
def own_bonus(g: Game, code: str, aspect: aspects.Aspect[Card]) -> int:
    """What a card's text would add to one of its numbers, if it were staged on this table."""
    card = Card(PRINTED[code], "unrevealed", zones.STAGING)
    return sum([constant.amount(g, card, card) for constant in _own_constants(code, aspect.name)])


def threat_here(g: Game, code: str) -> int:
    """As `threat_of`, with a threat that varies read off this table."""
    if not _own_constants(code, aspects.THREAT.name):
        return threat_of(code)
    assumed = 0 if PRINTED[code].threat else VARIABLE_THREAT
    return threat_of(code) - assumed + own_bonus(g, code, aspects.THREAT)


Pool = tuple[tuple[str, int], ...]


def unseen_pool(g: Game) -> Pool:
    """The cards that an unseen encounter card can be, with their copies."""
    deck = g.state.encounter_deck
    cards = deck.unaccounted() if deck.hidden else deck.unseen  # the same, with no copy made
    return tuple(sorted((cards or Counter(g.state.encounter_discard)).items()))


def next_cards(g: Game, count: int) -> list[Outlook]:
    known = g.state.encounter_deck.top[:count]
    unknown = [_outlook_here(g, unseen_pool(g))] * (count - len(known))
    return [_outlook_here(g, ((code, 1),)) for code in known] + unknown


def _outlook_here(g: Game, pool: Pool) -> Outlook:
    varied = [code for code, _ in pool if _own_constants(code, aspects.THREAT.name)]
    if not varied:
        return outlook(pool)
    threat: dict[int, float] = {}
    total = sum([copies for _, copies in pool])
    for code, copies in pool:
        added = threat_here(g, code)
        threat[added] = threat.get(added, 0) + copies / total
    return outlook(pool)._replace(threat=threat)


def buried_cards(g: Game) -> list[Outlook]:
    """Those that come out from under the active location when it is explored."""
    active = g.state.active
    decks = [deck_named(g, card.deck) for card in unseen_with(g, active.id)] if active else []
    return [outlook(tuple(sorted(deck.unaccounted().items()))) for deck in decks]


@lru_cache(maxsize=256)
def outlook(pool: Pool) -> Outlook:
    total = sum([copies for _, copies in pool])
    threat: dict[int, float] = {} if pool else {0: 1.0}
    escape: dict[int, float] = {} if pool else {0: 1.0}
    sweeps: dict[int, float] = {}
    stings: dict[int, float] = {}
    enemies = []
    for code, copies in pool:
        chance, printed = copies / total, PRINTED[code]
        added = threat_of(code)
        threat[added] = threat.get(added, 0) + chance
        escape[printed.escape] = escape.get(printed.escape, 0) + chance
        sweep, sting = harm_to_questers(code)
        if sweep:
            sweeps[sweep] = sweeps.get(sweep, 0) + chance
        if sting:
            stings[sting] = stings.get(sting, 0) + chance
        if printed.type is ENEMY:
            enemies.append((code, chance))
    return Outlook(threat, sweeps, stings, tuple(enemies), escape)


def shadow_risk(pool: Pool, defended: bool) -> Risk:
    total = sum([copies for _, copies in pool])
    beyond, harm, chained = [0.0] * (MOST_BONUS + 1), 0.0, []
    for code, copies in pool:
        if TEXTS[code].shadow is not None:
            shadow = shadow_of(code, defended)
            harm += shadow.harm * copies / total
            for extra in range(1, shadow.bonus + 1):
                beyond[extra] += copies / total
            if shadow.chains:
                chained.append((shadow.bonus, copies / total))
    # In rising order, so that a chain of any length builds on the chances already found.
    for extra in range(1, MOST_BONUS + 1):
        further = [chance * beyond[extra - bonus] for bonus, chance in chained if bonus < extra]
        beyond[extra] += sum(further)
    return Risk(tuple(beyond), harm)


@lru_cache(maxsize=256)
def shadow_risks(pool: Pool) -> tuple[Risk, Risk]:
    """For an attack that is defended, and for one that is not."""
    return shadow_risk(pool, True), shadow_risk(pool, False)


keep_names(__name__, {"sum_of": "chances:sum_of"}, "bot.sample")
