"""The Grey Havens: player cards."""

from collections.abc import Callable
from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Target, Use
from lonehand.games.lotr.printed import (
    ALLY,
    ATTACHMENT,
    EVENT,
    LOCATION,
    PRINTED,
    CardType,
    Keyword,
    Sphere,
    Trait,
)
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.enemy_attacks import defend_with, may_defend
from lonehand.games.lotr.rules.entering import add_to_staging
from lonehand.games.lotr.rules.modifiers import affected, lasting
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.quest import commit
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import (
    by_id,
    choose,
    choose_code,
    exhausted_ones,
    host_of,
    still_here,
)
from lonehand.games.lotr.state import DECK, ENCOUNTER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import (
    ENEMY_ATTACKS,
    HAS_DRAWN,
    KEEPS_HAND,
    PHASE_BEGINS,
    QUEST_RESOLVED,
)
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_GAME, Effect, card, carry_on
from lonehand.games.lotr.vocabulary.effects import CANNOT_JOIN_QUEST, can_be_committed
from lonehand.games.lotr.vocabulary.groups import ALLIES, CHARACTERS, LOCATIONS
from lonehand.games.lotr.vocabulary.phrases import (
    boost,
    choose_up_to,
    for_next_card,
    stays_for_a_card,
)
from lonehand.games.lotr.vocabulary.prices import (
    ANY_NUMBER,
    EXHAUST_BOTH,
    EXHAUST_HOST,
    AllOf,
    DiscardCards,
    Exhaust,
)
from lonehand.games.lotr.vocabulary.searching import Wanted, look_at_encounter_deck
from lonehand.games.lotr.vocabulary.targets import (
    A_CHARACTER,
    A_LOCATION,
    AN_ENGAGED_ENEMY,
    both,
    can_draw,
    encounter_deck_has_cards,
    foe,
    is_questing,
)

CIRDAN = card("11001", "You draw 1 more card each round, then discard one of those drawn.")


@CIRDAN.gives(aspects.CARDS_DRAWN, YOURS).forced(HAS_DRAWN, YOURS)
def cirdan_the_shipwright(g: Game, use: Use) -> None:
    if drawn := g.state.hand[-use.event.amount :]:
        prompt = f"{use.card.name}: discard a card just drawn"
        piles.discard_from_hand(g, choose_code(g, Kind.DISCARD, prompt, drawn, use))


GALDOR = card(
    "11002",
    "If you take no mulligan, you may discard any of your opening cards and draw as many. "
    "Action, once a game, with an empty hand: draw 6.",
)


@GALDOR.response(KEEPS_HAND, YOURS, cost=DiscardCards(1, ANY_NUMBER), label="redraw")
def galdor_redraws(g: Game, use: Use) -> None:
    piles.draw(g, len(use.chosen))


@GALDOR.action(
    limit=ONCE_A_GAME,
    when=both(can_draw, lambda g, use: not g.state.hand),
    otherwise="needs an empty hand and cards to draw",
)
def galdor_of_the_havens(g: Game, use: Use) -> None:
    piles.draw(g, 6)


def with_top_discard(card_type: CardType, amount: int = 1) -> Callable[[Game, Card, Card], int]:
    def bonus(g: Game, this: Card, ally: Card) -> int:
        pile = g.state.seats[this.controller].discard
        return amount if pile and PRINTED[pile[-1]].type is card_type else 0

    return bonus


WATCHER = card("11003", "While your top discard is an ally: +2 attack and Ranged.")
WATCHER.constant(aspects.ATTACK, ITSELF)(with_top_discard(ALLY, 2))
WATCHER.constant(aspects.tag(Keyword.RANGED), ITSELF)(with_top_discard(ALLY))


def echoing(code: str, summary: str, target: Target, **terms: Any) -> Callable[[Effect], Effect]:
    """An Action that resolves once more for each copy of it in your discard pile."""
    declared = card(code, f"{summary} Repeat for each copy in your discard pile.")

    def register(effect: Effect) -> Effect:
        again = declared.sequel(target=target)(effect)

        @declared.action(target=target, **terms)
        def with_echoes(g: Game, use: Use) -> None:
            effect(g, use)
            for _ in range(g.state.discard.count(code)):
                carry_on(g, use, again)

        return effect

    return register


@echoing(
    "11004",
    "In combat, exhaust a Ranged character: 2 damage to an engaged enemy.",
    AN_ENGAGED_ENEMY,
    phase=Phase.COMBAT,
    cost=Exhaust(CHARACTERS.having(Keyword.RANGED)),
)
def skyward_volley(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 2, use.card)


HOOK = card(
    "11005",
    "On a character. In the quest phase, discard it and exhaust its bearer, who joins the quest "
    "and counts attack.",
).attach_to(A_CHARACTER)


@HOOK.action(
    phase=Phase.QUEST,
    cost=AllOf(EXHAUST_HOST, DISCARD_IT),
    when=can_be_committed,
    otherwise=CANNOT_JOIN_QUEST,
)
def grappling_hook(g: Game, use: Use) -> None:
    climbers = still_here(g, use.chosen[:1])
    lasting(g, use.card, aspects.QUESTS_WITH_ATTACK, climbers)
    commit(g, climbers)


WARDEN = card("11006", "While your top discard is an attachment: +2 defence and Sentinel.")
WARDEN.constant(aspects.DEFENCE, ITSELF)(with_top_discard(ATTACHMENT, 2))
WARDEN.constant(aspects.tag(Keyword.SENTINEL), ITSELF)(with_top_discard(ATTACHMENT))


def off_watch(g: Game, use: Use) -> list[Card]:
    attack = g.state.attack
    if attack.seat != g.state.you.number or attack.characters:
        return []
    tired = affected(g, exhausted_ones(g.state.your_characters), use.card)
    return [each for enemy in foe(g) for each in tired if may_defend(g, each, enemy)]


@card(
    "11007",
    "When an enemy attacks you, an exhausted character of yours defends, with one more for each "
    "copy in your discard pile.",
).response(ENEMY_ATTACKS, ANY, when=off_watch)
def anchor_watch(g: Game, use: Use) -> None:
    count = 1 + g.state.discard.count(use.card.code)
    for enemy in foe(g):
        prompt, able = f"{use.card.name}: defend with", by_id(off_watch(g, use))
        defend_with(g, g.ask_set(Kind.TARGETS, prompt, able, count, count, use), enemy)


COMPASS = card(
    "11008",
    "On a Leadership or Scout character. As travel begins, exhaust both: a location among the "
    "top 5 encounter cards changes places with a staged one. Shuffle.",
).attach_to(CHARACTERS.having(Sphere.LEADERSHIP, Trait.SCOUT).target())


@COMPASS.sequel()
def change_course(g: Game, use: Use) -> None:
    found = [code for code in g.state.seen if PRINTED[code].type is LOCATION]
    staged = affected(g, LOCATIONS.staged(g), use.card)
    if not (found and staged):
        piles.shuffle_back(g, ENCOUNTER_DECK)
        return
    code = choose_code(g, Kind.CHOICE, f"{use.card.name}: stage which location?", found, use)
    replaced = choose(g, Kind.TARGET, f"{use.card.name}: in place of which?", staged, use)
    g.state.seen.remove(code)
    piles.shuffle_back(g, ENCOUNTER_DECK)
    leave_play(g, replaced, DECK)
    add_to_staging(g, code)


@COMPASS.response(
    PHASE_BEGINS,
    ANY,
    phase=Phase.TRAVEL,
    cost=EXHAUST_BOTH,
    when=both(LOCATIONS.staged.exist, encounter_deck_has_cards),
)
def mariners_compass(g: Game, use: Use) -> None:
    look_at_encounter_deck(g, use, 5, change_course)


NAVIGATOR = card(
    "11009",
    "Quests without exhausting, even when exhausted. After each such quest, discard her or a "
    "card from hand.",
)
NAVIGATOR.gives(aspects.COMMITS_READY, ITSELF).gives(aspects.COMMITS_EXHAUSTED, ITSELF)
NAVIGATOR.forced(QUEST_RESOLVED, ANY, when=is_questing)(stays_for_a_card)


@echoing("11010", "2 progress on a location.", A_LOCATION)
def the_evening_star(g: Game, use: Use) -> None:
    explore(g, [use.target], 2, use.card)


card(
    "11011", "On a staged location: progress from questing may go there instead of on the quest."
).attach_to(LOCATIONS.staged.target()).gives(aspects.MAY_TAKE_PROGRESS, HOST)

SAILOR = card(
    "11012", "While your top discard is an event: +1 willpower, and no damage while questing."
)
AFTER_AN_EVENT = with_top_discard(EVENT)
SAILOR.constant(aspects.WILLPOWER, ITSELF)(AFTER_AN_EVENT)
SAILOR.constant(aspects.CANNOT_BE_DAMAGED, ITSELF)(
    lambda g, this, ally: this.committed and AFTER_AN_EVENT(g, this, ally)
)


@echoing(
    "11013",
    "A questing character readies and has +1 willpower this phase.",
    CHARACTERS.questing.target(),
    phase=Phase.QUEST,
)
def elwings_flight(g: Game, use: Use) -> None:
    ready(g, [use.target])
    boost(g, use, [use.target], willpower=1)


SEA = card(
    "11014",
    "On a Noldor. Action, exhaust and discard any cards: the next Noldor ally played this phase "
    "costs that much less, down to 1.",
).attach_to(CHARACTERS.having(Trait.NOLDOR).target())


@SEA.action(cost=AllOf(EXHAUST_IT, DiscardCards(1, ANY_NUMBER)))
def to_the_sea(g: Game, use: Use) -> None:
    kin = Wanted("Noldor ally", (ALLY,), (Trait.NOLDOR,))
    for_next_card(g, use, aspects.COST_ABOVE_ONE, -len(use.chosen[1]), kin, anyones=True)


NARYA = card(
    "11015",
    "On Círdan the Shipwright or Gandalf: he is also Leadership. Action, exhaust both: up to 2 "
    "allies ready, with +1 attack and defence this phase.",
).attach_to(CHARACTERS.named("Círdan the Shipwright", "Gandalf").target())


def can_kindle(g: Game, use: Use) -> bool:
    """An ally who bears the ring is exhausted by then, too."""
    return ALLIES.exhausted.exist(g, use) or host_of(g, use.card) in ALLIES(g)


@NARYA.grants(Sphere.LEADERSHIP).action(
    cost=EXHAUST_BOTH, when=can_kindle, otherwise=ALLIES.exhausted.lacking
)
def narya(g: Game, use: Use) -> None:
    kindled = choose_up_to(g, use, ALLIES.exhausted(g), 2, "ready")
    ready(g, kindled)
    boost(g, use, kindled, attack=1, defence=1)
