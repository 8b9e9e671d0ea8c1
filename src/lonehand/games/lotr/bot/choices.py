"""The small choices inside an effect: what to give up, what to take and how to pay."""

import math
from collections.abc import Callable
from typing import Any

from lonehand.engine.questions import Question
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS, Choice, Use
from lonehand.games.lotr.bot import foresight, hazards, planning, purse, worth
from lonehand.games.lotr.bot.gifts import gift_worth
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.bot.hand import keeping_worth, promise, wish
from lonehand.games.lotr.bot.purposes.support import REVIVAL, visit_worth
from lonehand.games.lotr.bot.reading import ability_for
from lonehand.games.lotr.bot.worth import OBJECTIVE
from lonehand.games.lotr.printed import PRINTED, Printed
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.paying import Payment
from lonehand.games.lotr.state import ATTACHED, GUARDED, RESOLVING, STAGING, Card
from lonehand.games.lotr.steps import Game

# Scores one option's value. The highest is chosen, and the first of equals.
Scorer = Callable[[Game, Question, Any], float]

GOOD_HAND = 1.03  # a hand is kept unless the deck's average would beat it by this much
OPENING = {"resources": 1.8, "ally": 1.2, "attachment": 0.4, "event": 0.5}  # shares of worth
EARLY_COST = 2  # dearer cards do less for an opening hand
WORTH_BURYING = 3.5  # the peril of an average encounter card
SURGE = 2.0
TOIL = 0.3  # for each hit point or quest point to get through
USUAL_X = 2


def opening_worth(code: str, value: float) -> float:
    printed = PRINTED[code]
    if ability_for(code, "resources"):
        return value * OPENING["resources"]
    return value * OPENING[printed.type] / math.sqrt(max(EARLY_COST, printed.cost) / EARLY_COST)


def mulligan(g: Game, question: Question, choice: Choice) -> float:
    hand = g.state.hand
    if not choice.value:
        return GOOD_HAND * sum([opening_worth(code, wish(g, code)) for code in hand]) / len(hand)
    deck = sorted([*hand, *g.state.deck.unaccounted().elements()])
    return sum([opening_worth(code, promise(code)) for code in deck]) / len(deck)


def payment(g: Game, question: Question, shares: Payment) -> float:
    """Within one sphere the first split is as good as any; a neutral card spares what is short."""
    score = 0.0
    for card_id, share in shares if question.about.card.printed.sphere == "neutral" else ():
        pool = g.state.cards[card_id]
        score -= purse.spending(g, pool.printed.sphere, share)
    return score


def x_value(g: Game, question: Question, choice: Choice) -> float:
    x, code = choice.value
    return float(planning.ally_worth(g, code) - REVIVAL * x if code else -abs(x - USUAL_X))


def damage(g: Game, question: Question, card: Card) -> float:
    clue = any(a.host == card.id and a.printed.type == "objective" for a in g.state.attached)
    return -worth.hurt(g, card, question.about) - OBJECTIVE / 2 * clue


def least_missed(g: Game, question: Question, card: Card | None) -> float:
    return -worth.HERO if card is None else -worth.character_worth(g, card)


def least_needed(g: Game, question: Question, card: Card | None) -> float:
    """Whom to exhaust. For an extra attack, the exhausted character is the one who makes it."""
    if card is None:
        return -worth.GAME
    attack = stat(g, aspects.ATTACK, card)
    if isinstance(question.about, Use) and question.about.ability.purpose == "strike":
        return attack
    return -attack - stat(g, aspects.DEFENCE, card) - TOIL * card.printed.hit_points


def weakest_quester(g: Game, question: Question, card: Card) -> float:
    return -stat(g, aspects.WILLPOWER, card)


def cheapest_ally(g: Game, question: Question, card: Card) -> float:
    return worth.GAME * bool(ability_for(card.code, "gift")) - card.printed.cost


def least_useful_hero(g: Game, question: Question, hero: Card) -> float:
    return -worth.character_worth(g, hero)


def attachment_lost(g: Game, question: Question, card: Card) -> float:
    if card.printed.type == "treachery":
        return worth.HERO
    return -OBJECTIVE if card.printed.type == "objective" else -promise(card.code)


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
    if printed.type.startswith("objective"):
        return -OBJECTIVE
    harm = SURGE * ("Surge" in printed.keywords) + hazards.threat_of(printed.code) + printed.doomed
    harm += printed.attack + TOIL * (printed.hit_points + printed.quest_points)
    harm -= OBJECTIVE / 2 * bool(ability_for(printed.code, "claim"))
    if printed.type == "treachery" and (ability := TEXTS[printed.code].when_revealed):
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
        return -worth.GAME
    printed = PRINTED[choice.value[0]]
    if printed.sphere:
        return keeping_worth(g, printed.code)
    if goal_of(g).prey(Card(printed, printed.slug, STAGING)):
        return worth.GAME
    return -peril(g, printed)


def sacrifice(g: Game, question: Question, card: Card | None) -> float:
    if card is None:
        return -worth.threat_cost(g.state.threat, question.about)
    return -worth.character_worth(g, card)


def pay_to_ready(g: Game, question: Question, choice: Choice) -> float:
    return bool(choice.value)


def grace(g: Game, question: Question, choice: Choice) -> float:
    return (
        worth.CARD / 2
        if choice.value is None
        else purse.resource_worth(g, choice.value.printed.sphere)
    )


SCORERS: dict[str, Scorer] = {
    "mulligan": mulligan,
    "pay": payment,
    "x": x_value,
    "damage": damage,
    "discard-character": least_missed,
    "exhaust": least_needed,
    "withdraw": weakest_quester,
    "return-ally": cheapest_ally,
    "afflict": least_useful_hero,
    "prisoner": least_useful_hero,
    "discard-attachment": attachment_lost,
    "lose-objective": objective_lost,
    "discard": discard,
    "take": take,
    "ally": visitor,
    "gift": gift,
    "stat": stat_raised,
    "reveal": reveal,
    "bottom": bottom,
    "put-back": put_back,
    "search": search,
    "sacrifice": sacrifice,
    "pay-to-ready": pay_to_ready,
    "grace": grace,
}
