"""The small choices inside an effect: what to give up, what to take and how to pay."""

import math
from collections.abc import Callable
from typing import Any

from lonehand.engine.questions import Question
from lonehand.engine.trial import times_due
from lonehand.games.former_names import keep_names
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS, Choice, Use
from lonehand.games.lotr.bot import foresight, hazards, planning, purse, worth
from lonehand.games.lotr.bot.battle import Battle
from lonehand.games.lotr.bot.fighters import ready_fighters
from lonehand.games.lotr.bot.foes import coming_foes
from lonehand.games.lotr.bot.gifts import gift_worth
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.bot.hand import keeping_worth, promise, wish
from lonehand.games.lotr.bot.progress import exploring_worth
from lonehand.games.lotr.bot.purposes.support import REVIVAL, visit_worth
from lonehand.games.lotr.bot.reading import ability_for
from lonehand.games.lotr.bot.seats import COURTESY, is_anothers
from lonehand.games.lotr.bot.trials import TRESPASS
from lonehand.games.lotr.bot.worth import OBJECTIVE
from lonehand.games.lotr.printed import (
    ALLY,
    ATTACHMENT,
    EVENT,
    NEUTRAL,
    PRINTED,
    TREACHERY,
    CardType,
    Keyword,
    Printed,
)
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.paying import Payment
from lonehand.games.lotr.rules.players import other_players
from lonehand.games.lotr.rules.quest import commit_characters, questing_stat
from lonehand.games.lotr.state import ATTACHED, GUARDED, RESOLVING, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.vocabulary.goals import LAST_CALL, has_the_progress, highest_threat

# Scores one option's value. The highest is chosen, and the first of equals.
Scorer = Callable[[Game, Question, Any], float]

GOOD_HAND = 1.15  # a hand is kept unless the deck's average would beat it by this much
OPENING = {"resources": 1.8, ALLY: 1.2, ATTACHMENT: 0.4, EVENT: 0.5}  # shares of worth
EARLY_COST = 2  # dearer cards do less for an opening hand
WORTH_BURYING = 3.5  # the peril of an average encounter card
UNWANTED = 7.0  # an objective that comes too soon or is one too many, with its guard
SURGE = 2.0
PER_HIT_POINT = 0.3  # or quest point, that there is to get through
QUEST_AHEAD = 1.5  # for each point that a character would bring to it
TIE_BREAK = 0.2  # the share that counts of a character's numbers, once the fight is known
USUAL_X = 2

_UNEQUAL_POOLS = (aspects.PAYS_FOR.name, aspects.PRICE_TO_READY.name)


def opening_worth(code: str, value: float) -> float:
    printed = PRINTED[code]
    if ability_for(code, "resources"):
        return value * OPENING["resources"]
    return (
        value
        * OPENING.get(printed.type, OPENING[EVENT])
        / math.sqrt(max(EARLY_COST, printed.cost) / EARLY_COST)
    )


def mulligan(g: Game, question: Question, choice: Choice) -> float:
    hand = g.state.hand
    if not choice.value:
        return (
            GOOD_HAND
            * sum([opening_worth(code, wish(g, code)) for code in hand])
            / max(1, len(hand))
        )
    deck = sorted([*hand, *g.state.deck.unaccounted().elements()])
    return sum([opening_worth(code, promise(code)) for code in deck]) / max(1, len(deck))


def payment(g: Game, question: Question, shares: Payment) -> float:
    """Within one sphere the first split is as good as any; across them, spare what is short."""
    pools = [g.state.cards[card_id] for card_id, _ in shares]
    sphere = question.about.card.printed.sphere
    is_plain = g.state.constants.keys().isdisjoint(_UNEQUAL_POOLS)
    if sphere != NEUTRAL and is_plain:
        return 0.0
    return -sum(
        max(purse.spending(g, pool.printed.sphere, share), purse.reserve(g, [pool], share))
        for pool, (_, share) in zip(pools, shares, strict=True)
    )


def x_value(g: Game, question: Question, choice: Choice) -> float:
    x, code = choice.value
    if any(code in seat.discard for seat in other_players(g)) and code not in g.state.discard:
        return worth.NEVER
    return float(planning.ally_worth(g, code) - REVIVAL * x if code else -abs(x - USUAL_X))


def damage(g: Game, question: Question, card: Card) -> float:
    clue = any(a.host == card.id and a.printed.type is CardType.OBJECTIVE for a in g.state.attached)
    return -worth.hurt(g, card, question.about) - OBJECTIVE / 2 * clue


def archery(g: Game, question: Question, choice: Choice) -> float:
    card, assigned = choice.value
    return worth.hurt(g, card, assigned) - worth.hurt(g, card, assigned + 1)


def lose_resource(g: Game, question: Question, hero: Card) -> float:
    with g.as_seat(hero.controller):
        return -purse.spending(g, hero.printed.sphere, 1)


def least_missed(g: Game, question: Question, card: Card | None) -> float:
    return -worth.HERO if card is None else -worth.character_worth(g, card)


def least_needed(g: Game, question: Question, card: Card | None) -> float:
    """Whom to exhaust. For an extra attack, the exhausted character is the one who makes it."""
    if card is None:
        return -worth.WHOLE_GAME
    attack = stat(g, aspects.ATTACK, card)
    if isinstance(question.about, Use) and question.about.ability.purpose == "strike":
        return attack
    need = attack + stat(g, aspects.DEFENCE, card) + PER_HIT_POINT * card.printed.hit_points
    if times_due(g, commit_characters.__name__):
        need += QUEST_AHEAD * stat(g, questing_stat(g, card), card)
    elif enemies := coming_foes(g):
        need = TIE_BREAK * need + Battle(g).need_for(card, enemies, ready_fighters(g))
    return -need


def weakest_quester(g: Game, question: Question, card: Card) -> float:
    return -stat(g, aspects.WILLPOWER, card)


def cheapest_ally(g: Game, question: Question, card: Card) -> float:
    return worth.WHOLE_GAME * bool(ability_for(card.code, "gift")) - card.printed.cost


def least_useful_hero(g: Game, question: Question, hero: Card) -> float:
    return -worth.character_worth(g, hero)


def attachment_lost(g: Game, question: Question, card: Card) -> float:
    if card.printed.type is TREACHERY:
        return worth.HERO
    return -OBJECTIVE if card.printed.type is CardType.OBJECTIVE else -promise(card.code)


def objective_lost(g: Game, question: Question, card: Card) -> float:
    """A guarded one first, and a claimed one last."""
    return -(GUARDED, STAGING, ATTACHED).index(card.zone)


def discard(g: Game, question: Question, printed: Printed) -> float:
    return -keeping_worth(g, printed.code)


def take(g: Game, question: Question, printed: Printed | None) -> float:
    return 0.0 if printed is None else keeping_worth(g, printed.code)


def visitor(g: Game, question: Question, printed: Printed) -> float:
    return visit_worth(g, printed.code)


def gift(g: Game, question: Question, choice: Choice) -> float:
    return gift_worth(g, choice.value)


def stat_raised(g: Game, question: Question, choice: Choice) -> float:
    state = g.state
    if not state.attacks:
        return choice.value is aspects.WILLPOWER
    return choice.value is (aspects.ATTACK if state.attack.by_player else aspects.DEFENCE)


def peril(g: Game, printed: Printed) -> float:
    """How unwelcome an encounter card would be now."""
    if printed.type in (CardType.OBJECTIVE, CardType.OBJECTIVE_ALLY):
        return -OBJECTIVE if goal_of(g).seeks(g) else UNWANTED
    harm = (
        SURGE * (Keyword.SURGE in printed.keywords)
        + hazards.threat_here(g, printed.code)
        + hazards.own_bonus(g, printed.code, aspects.ATTACK)
        + printed.doomed
    )
    harm += printed.attack + PER_HIT_POINT * (printed.hit_points + printed.quest_points)
    harm -= OBJECTIVE / 2 * bool(ability_for(printed.code, "claim"))
    if printed.type is TREACHERY and (ability := TEXTS[printed.code].when_revealed):
        trial = foresight.after(g)
        card = trial.state.create(printed.code, RESOLVING)
        harm += foresight.loss(g, foresight.after_effect(trial, ability, card.id))
    return harm


def reveal(g: Game, question: Question, printed: Printed) -> float:
    return -peril(g, printed)


def bottom(g: Game, question: Question, choice: Choice) -> float:
    return peril(g, question.about) if choice.value else WORTH_BURYING


def put_back(g: Game, question: Question, printed: Printed) -> float:
    return keeping_worth(g, printed.code) if printed.sphere else -peril(g, printed)


def search(g: Game, question: Question, choice: Choice) -> float:
    if choice.value is None:
        return -worth.WHOLE_GAME
    printed = PRINTED[choice.value[0]]
    if printed.sphere:
        return keeping_worth(g, printed.code)
    if goal_of(g).prey(Card(printed, printed.slug, STAGING)):
        return worth.WHOLE_GAME
    return -peril(g, printed)


def sacrifice(g: Game, question: Question, card: Card | None) -> float:
    if card is None:
        return -worth.threat_cost(g.state.threat, question.about)
    return -worth.character_worth(g, card)


def pay_to_ready(g: Game, question: Question, choice: Choice) -> float:
    return bool(choice.value)


def grace(g: Game, question: Question, choice: Choice) -> float:
    if choice.value is None:
        return worth.CARD / 2
    return purse.resource_worth(g, choice.value.printed.sphere)


def progress(g: Game, question: Question, choice: Choice) -> float:
    return sum([exploring_worth(g, g.state.cards[id], share) for id, share in choice.value])


def quest(g: Game, question: Question, card: Card) -> float:
    """The side quest nearest to its end, unless the main one can go on and time is short."""
    if card is not g.state.quest:
        return 1 / max(1, card.printed.quest_points - card.progress)
    goal = goal_of(g)
    presses = goal.last or goal.haste > 1 or highest_threat(g) >= LAST_CALL
    return worth.WHOLE_GAME * (presses and goal.ready(g) and not has_the_progress(g))


def keeper(g: Game, question: Question, choice: Choice) -> float:
    seat, suits = choice.value or g.state.you, goal_of(g).keeper
    return (suits(g, seat) if suits else 0.0) + COURTESY * (seat is g.state.you)


SCORERS: dict[str, Scorer] = {
    Kind.MULLIGAN: mulligan,
    Kind.PAY: payment,
    Kind.X: x_value,
    Kind.DAMAGE: damage,
    Kind.ARCHERY: archery,
    Kind.LOSE_RESOURCE: lose_resource,
    Kind.DISCARD_CHARACTER: least_missed,
    Kind.EXHAUST: least_needed,
    Kind.WITHDRAW: weakest_quester,
    Kind.RETURN_ALLY: cheapest_ally,
    Kind.AFFLICT: least_useful_hero,
    Kind.PRISONER: least_useful_hero,
    Kind.DISCARD_ATTACHMENT: attachment_lost,
    Kind.LOSE_OBJECTIVE: objective_lost,
    Kind.DISCARD: discard,
    Kind.TAKE: take,
    Kind.ALLY: visitor,
    Kind.GIFT: gift,
    Kind.STAT: stat_raised,
    Kind.REVEAL: reveal,
    Kind.BOTTOM: bottom,
    Kind.PUT_BACK: put_back,
    Kind.SEARCH: search,
    Kind.SACRIFICE: sacrifice,
    Kind.PAY_TO_READY: pay_to_ready,
    Kind.GRACE: grace,
    Kind.PROGRESS: progress,
    Kind.QUEST: quest,
    Kind.PLAYER: keeper,
}
# Here a card is given up, and another player's is chosen only if there is nothing else.
_GIVING_UP = frozenset(
    (
        Kind.DISCARD_CHARACTER,
        Kind.DISCARD_ATTACHMENT,
        Kind.EXHAUST,
        Kind.RETURN_ALLY,
        Kind.SACRIFICE,
        Kind.WITHDRAW,
    )
)


def choice_scores(g: Game, question: Question) -> dict[str, float]:
    scorer = SCORERS[question.kind]
    scores = {option: scorer(g, question, value) for option, value in question.options.items()}
    if g.state.shared:
        for option, card in question.options.items():
            if isinstance(card, Card) and is_anothers(g, card):
                gives_up = question.kind in _GIVING_UP and card.printed.type is not TREACHERY
                scores[option] -= TRESPASS if gives_up else COURTESY
    return scores


keep_names(__name__, {"TOIL": "bot.choices:PER_HIT_POINT"})
