"""Playing allies and attachments: what each is worth on this table, and when to save up."""

import math

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import HOST, ITSELF, TEXTS, YOURS, Ability, Constant, Use
from lonehand.games.lotr.bot import foresight, purse, worth
from lonehand.games.lotr.bot.clock import future
from lonehand.games.lotr.bot.fighters import fighter
from lonehand.games.lotr.bot.foes import foe
from lonehand.games.lotr.bot.gifts import best_gift
from lonehand.games.lotr.bot.hand import (
    CONSTANTS,
    OTHER_CONSTANT,
    attached_ability_worth,
    is_dreaded,
    promise,
    wish,
)
from lonehand.games.lotr.bot.prices import doom_price
from lonehand.games.lotr.bot.progress import STAGED_THREAT
from lonehand.games.lotr.bot.reading import (
    brings_a_visitor,
    exhausting_action,
    is_forced_by,
    is_great,
    is_snare,
)
from lonehand.games.lotr.bot.recruits import companion, reinforcement
from lonehand.games.lotr.bot.seats import engaged_enemies, engagements, is_anothers
from lonehand.games.lotr.printed import (
    ALLY,
    ATTACHMENT,
    ENEMY,
    EVENT,
    HERO,
    PRINTED,
    SPHERES,
    Keyword,
    Sphere,
    Trait,
)
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.modifiers import has, stat
from lonehand.games.lotr.rules.position import MOST_RESTRICTED
from lonehand.games.lotr.rules.quest import questing_stat
from lonehand.games.lotr.rules.table import attachments_on, ready_ones, your_allies
from lonehand.games.lotr.rules.using import targets_of
from lonehand.games.lotr.state import ATTACHED, PARTY, RESOLVING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import KILLS, QUEST_RESOLVED
from lonehand.games.lotr.vocabulary.goals import is_guest

SAVING = -0.1  # the score of a good card that waits for a better one
THRIFT = 0.85  # how far a card's cost counts against playing it first
BODY = 1.4  # any ally can take one blow for a hero
SHIELD = 3.0  # and for each enemy that no other ally could face
MOST_SHIELDS = 2
SUCCESS = 0.75  # the usual chance that a quest succeeds
GUEST_ROUND = 2.0  # a guest's one round of help
GUEST_IN_DANGER = 3.0
GUEST_RESOURCE = 2.3  # a resource spent on a guest buys nothing that lasts
LEAST_WORTH = 1.2  # for each resource, of an attachment. Better cards will be drawn
PLENTY = 4  # resources. With these to spare, anything is worth playing
SNARING = 0.9  # the share of an enemy's menace that a snare removes
SNARE_KEPT = 3.0
HARD_TO_KILL = 7  # the attack needed, below which a snare is worth less
SPHERE_ACCESS = 0.25  # for each resource that a new sphere has to pay
KEYWORD = 0.2
REACH = 0.5  # Ranged or Sentinel among several players, for each point of the number that it uses
LENT = 0.9  # the share that counts on another player's character
WORTH_SAVING_FOR = 2.9  # how much better a dearer card must be
PATIENCE = 0.8  # and how much more for each further round of waiting
STAT_BONUS = 1.5  # a point on a hero outlasts one on an ally
URGENCY = 1.5  # of a card that the table calls for, beside one that merely lasts
OTHER_NUMBER = 0.9  # more for each point of the number that a Battle or a Siege counts
IDLE_STAT = 0.5  # the share of a bonus that counts on a hero who hardly uses that number
SUITED = 0.25  # how much each point of a host's own number draws an attachment that builds on it
HUNGER = 0.1  # for each resource that a host's sphere has yet to pay
MOST_USEFUL = 2  # a number counts up to this towards being worth a second job

# The aspects whose amount can be read for a host alone, with no fight or card to be about.
_OF_THE_HOST = frozenset(
    (*worth.STAT, aspects.THREAT.name, aspects.CANNOT_ATTACK.name, *Sphere, *Keyword, *Trait)
)


def ally_worth(g: Game, code: str) -> float:
    if is_guest(code):
        if code in g.state.hand and _can_visit_first(g):
            return SAVING
        danger = any(is_dreaded(g, enemy) for enemy in engaged_enemies(g))
        help_given = GUEST_ROUND + GUEST_IN_DANGER * danger + best_gift(g)
        return help_given - GUEST_RESOURCE * purse.spending(g, Sphere.NEUTRAL, PRINTED[code].cost)
    if is_forced_by(code, QUEST_RESOLVED) and not _unscreened(g) and _can_come_free(g, code):
        return SAVING
    body = BODY * len(g.state.your_engaged) + SHIELD * _unscreened(g)
    return wish(g, code) + body + _questing_extra(g, code)


def _can_come_free(g: Game, code: str) -> bool:
    """Whether a quester's Response would bring this ally along for nothing."""
    allies = [companion(g, quester) for quester in ready_ones(g.state.your_characters)]
    return any(ally and ally.fighter.card.code == code for ally in allies)


def _unscreened(g: Game) -> int:
    """In a round with a fight, the attacks that heroes must take if one more enemy comes."""
    due = [seat for seat in engagements(g).values() if seat == g.state.you.number]
    attacks = len(g.state.your_engaged) + len(due)
    return min(MOST_SHIELDS, max(0, attacks + 1 - len(your_allies(g)))) if attacks else 0


def _can_visit_first(g: Game) -> bool:
    """Paying for the only guest in hand would leave none for an event to bring."""
    events = [PRINTED[code] for code in g.state.hand if brings_a_visitor(code)]
    if not events or sum(map(is_guest, g.state.hand)) > 1:
        return False
    return any(paying.payment_refusal(g, event) is None for event in events)


def _questing_extra(g: Game, code: str) -> float:
    printed = PRINTED[code]
    number = questing_stat(g, Card(printed, printed.slug, PARTY, controller=g.state.you.number))
    return OTHER_NUMBER * float(getattr(printed, number.name) - printed.willpower)


def is_laden(g: Game, host: Card) -> bool:
    return (
        sum([has(g, card, Keyword.RESTRICTED) for card in attachments_on(g, host)])
        >= MOST_RESTRICTED
    )


def attachment_worth(g: Game, code: str, host: Card) -> float:
    """Whoever controls the host will use it, so it is weighed by their hand and purse."""
    if host.zone != PARTY or not is_anothers(g, host):
        return _worth_on(g, code, host)
    with g.as_seat(host.controller):
        return LENT * _worth_on(g, code, host)


def _worth_on(g: Game, code: str, host: Card) -> float:
    text = TEXTS[code]
    if Keyword.RESTRICTED in text.printed.keywords and is_laden(g, host):
        return worth.NEVER
    this = Card(text.printed, text.printed.slug, ATTACHED, host.id, controller=g.state.you.number)
    value = sum([_constant_worth(g, constant, this, host) for constant in text.constants])
    value += sum([_ability_worth(g, ability, host) for ability in text.abilities])
    if not (text.constants or text.abilities):
        value = KEYWORD
    twins = sum([card.printed is text.printed for card in attachments_on(g, host)])
    return value / (1 + twins * bool(text.abilities))


def _constant_worth(g: Game, constant: Constant, this: Card, host: Card) -> float:
    name = constant.aspect
    if constant.of is not HOST or name not in _OF_THE_HOST:
        if name == aspects.ATTACK_AGAINST.name:
            return worth.STAT["attack"] * SUITED * host.printed.attack
        if name in worth.STAT:
            return max(KEYWORD, worth.STAT[name] * _spread(g, constant, this, host))
        if name == aspects.COMMITS_READY.name:
            return CONSTANTS[name] * SUITED * stat(g, questing_stat(g, host), host)
        return CONSTANTS.get(name, OTHER_CONSTANT)
    amount = _amount_on(g, constant, this, host)
    if name in worth.STAT and not amount:  # its condition may be met later
        return KEYWORD
    if name in worth.STAT and host.printed.type is ENEMY:
        return -STAT_BONUS * worth.STAT[name] * amount
    if name in worth.STAT:
        number = host.printed.defence + 1 if name == "hit_points" else getattr(host.printed, name)
        return STAT_BONUS * worth.STAT[name] * amount * (IDLE_STAT + SUITED * float(number))
    if name == aspects.CANNOT_ATTACK.name:
        return _snaring_worth(g, host) if host.printed.type is ENEMY else -KEYWORD
    if name == aspects.THREAT.name:
        return -amount * STAGED_THREAT * (host is not g.state.active)
    if name in SPHERES and amount:
        name = Sphere(name)
        brought = purse.income(g, [host]) + SUITED * host.resources
        return 0.0 if has(g, host, name) else SPHERE_ACCESS * (purse.appetite(g, name) + brought)
    if g.state.shared and name in (Keyword.RANGED, Keyword.SENTINEL):
        number = host.printed.attack if name == Keyword.RANGED else host.printed.defence
        return 0.0 if has(g, host, Keyword(name)) else REACH * number
    return KEYWORD * amount


def _amount_on(g: Game, constant: Constant, this: Card, host: Card) -> int:
    """A condition may look for its own card, so it is read on a copy that has it attached."""
    if constant.fixed:
        return constant.amount(g, this, host)
    table = foresight.after(g)
    attached = table.state.create(this.code, ATTACHED, host.id)
    return constant.amount(table, attached, table.state.cards[host.id])


def _spread(g: Game, constant: Constant, this: Card, host: Card) -> int:
    """What a constant effect on others adds up to over the characters, on a copy that has it."""
    table = foresight.after(g)
    attached = table.state.create(this.code, ATTACHED, host.id)
    party = table.state.your_characters if constant.of is YOURS else table.state.all_characters
    return sum(
        [constant.amount(table, attached, card) for card in party if constant.of is not ITSELF]
    )


def _snaring_worth(g: Game, enemy: Card) -> float:
    """A snare on a lesser enemy is one fewer for a dreaded one that waits in the staging area."""
    target = foe(g, enemy)
    dreaded = sum([is_great(card.code) for card in g.state.staging])
    at_hand = [*g.state.hand, *[card.code for card in g.state.zones[RESOLVING]]]
    snares = sum(map(is_snare, at_hand))
    if not target.attacks or (not is_great(enemy.code) and snares <= dreaded):
        return worth.NEVER
    toughness = min(1.0, (target.left + target.defence) / HARD_TO_KILL)
    return SNARING * target.menace * toughness - SNARE_KEPT


def _ability_worth(g: Game, ability: Ability, host: Card) -> float:
    value, printed = attached_ability_worth(ability), host.printed
    match ability.purpose:
        case "resources":
            return value + HUNGER * purse.demand(g, host)
        case "ready":
            errand = exhausting_action(printed.code)
            second_job = max(printed.attack, printed.defence) + MOST_USEFUL * (errand is not None)
            return value + min(stat(g, aspects.WILLPOWER, host), MOST_USEFUL) * SUITED * second_job
        case "heal" | "cancel" | "willpower-or-defence" if printed.type is HERO:
            sturdiness = printed.defence + SUITED * printed.hit_points
            wounds = worth.wounds_borne(g, host) if ability.purpose == "heal" else 0.0
            return value * SUITED * (1 + sturdiness) + wounds
        case "heal" | "cancel" if host.zone == PARTY:
            return KEYWORD
        case "progress" if ability.trigger == KILLS:
            return value * (IDLE_STAT + SUITED * printed.attack) + fighter(g, host).spoils
        case "draw" if host.zone != PARTY:
            return value / (1 if host is g.state.active else 2)
        case "" if host.zone == PARTY:  # whatever it does, it does most on a strong host that lasts
            best = max(printed.willpower, printed.attack, printed.defence)
            return value * (IDLE_STAT + SUITED * best) * (1 if printed.type is HERO else IDLE_STAT)
    return value


def play_worth(g: Game, use: Use) -> float:
    """An ally, or an attachment on its best host."""
    code, target = use.card.printed.code, use.ability.target
    if target is None:
        return ally_worth(g, code)
    return max(
        [attachment_worth(g, code, host) for host in targets_of(g, use)], default=worth.NEVER
    )


def play_score(g: Game, use: Use) -> float:
    """Cards are played in order of worth for their cost; below 0, the resources are kept."""
    printed = use.card.printed
    value = play_worth(g, use) * (1 if is_guest(printed.code) else future(g))
    value -= doom_price(g, printed)
    if value > 0 and value < _reason_to_save(g, use):
        return SAVING
    return value / math.pow(1 + printed.cost, THRIFT)


def event_score(g: Game, use: Use, gain: float) -> float:
    """An event, too, waits for a much better card."""
    return SAVING if 0 < gain < _reason_to_save(g, use) else gain


def _reinforcement_lost(g: Game, pools: list[Card], cost: int) -> float:
    """The ally whom a successful quest would bring, if this cost leaves too little for that."""
    for quester in ready_ones(g.state.your_characters):
        if ally := reinforcement(g, quester):
            printed = ally.fighter.card.printed
            own = paying.pools_for(g, printed)
            if paying.funds(own) - purse.taken_from(own, pools, cost) < ally.paid:
                return SUCCESS * ally_worth(g, printed.code) * future(g)
    return 0.0


def _reason_to_save(g: Game, use: Use) -> float:
    """The worth that a play must have to delay the other cards that its resources could buy."""
    printed = use.card.printed
    cost = paying.price(g, printed)
    if not cost:
        return 0.0
    pools = paying.pools_for(g, printed)
    bar = purse.reserve(g, pools, cost)
    if paying.funds(pools) - cost < PLENTY and printed.type is ATTACHMENT:
        bar = max(bar, LEAST_WORTH * cost * min(1.0, future(g)))
    if printed.type is not ALLY:
        bar = max(bar, _reinforcement_lost(g, pools, cost))
    spheres = {Sphere.NEUTRAL, printed.sphere, *[pool.printed.sphere for pool in pools]}
    for code in set(g.state.hand):
        other = PRINTED[code]
        if other is printed or other.sphere not in spheres:
            continue
        is_urgent = other.type is EVENT or is_guest(code)
        need = wish(g, code)  # if it does not last, only what the table adds to its worth counts
        need = URGENCY * (need - promise(code)) if is_urgent else need * future(g)
        if need > bar * WORTH_SAVING_FOR:
            wait = max(purse.rounds_to_afford(g, other), is_snare(code))
            taken = purse.taken_from(paying.pools_for(g, other), pools, cost)
            if (wait or is_urgent) and wait < purse.rounds_to_afford(g, other, taken):
                bar = max(bar, need / (WORTH_SAVING_FOR + PATIENCE * (wait - 1)))
    return bar
