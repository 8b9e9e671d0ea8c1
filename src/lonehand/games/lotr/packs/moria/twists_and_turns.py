"""Khazad-dûm: Twists and Turns. A card with several printings is a function of its code."""

from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Cost, Use
from lonehand.games.lotr.printed import ENEMY, LOCATION, PRINTED, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.entering import attach, can_bear
from lonehand.games.lotr.rules.log import log, log_code
from lonehand.games.lotr.rules.modifiers import has, lasting
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.progress import explore, room_on
from lonehand.games.lotr.rules.readying import exhaust
from lonehand.games.lotr.rules.reveal import reveal_this
from lonehand.games.lotr.rules.table import (
    all_heroes,
    choose,
    choose_code,
    choose_number,
    ready_ones,
    staged,
)
from lonehand.games.lotr.rules.threat import raise_everyones_threat
from lonehand.games.lotr.state import ATTACHED, ENCOUNTER_DECK, GONE, RESOLVING, STAGING, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Window
from lonehand.games.lotr.triggers import EXHAUSTS, EXPLORED
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.groups import LOCATIONS
from lonehand.games.lotr.vocabulary.hardships import (
    discard_encounter_card,
    shuffle_discarded_back,
    stage_discarded,
)
from lonehand.games.lotr.vocabulary.perils import attacker, strengthen_attacker, take_out
from lonehand.games.lotr.vocabulary.phrases import may
from lonehand.games.lotr.vocabulary.targets import can_cancel
from lonehand.games.lotr.vocabulary.who import LAST_PLAYER

CAVE_TORCH = "03041"
TORCHLIGHT = 3
DARK_LOCATIONS = LOCATIONS.having(Trait.DARK)


def ready_torches(g: Game) -> list[Card]:
    return [torch for torch in ready_ones(g.state.attached) if torch.name == "Cave Torch"]


def hand_out(g: Game, code: str) -> None:
    """At set-up, an objective leaves the deck for a hero of the first player's choice."""
    g.then_for(None, give_to_a_hero, code)


@step
def give_to_a_hero(g: Game, code: str) -> None:
    heroes = [hero for hero in all_heroes(g) if can_bear(g, hero, PRINTED[code])]
    bearers = choose(g, Kind.RECEIVER, f"Who carries {PRINTED[code].name}?", heroes)
    take_out(g, code)
    if bearers:
        attach(g, g.state.create(code, RESOLVING), bearers[0])
    else:
        g.state.removed.append(code)


class ExhaustATorch(Cost):
    def refusal(self, g: Game, card: Card) -> str | None:
        return None if ready_torches(g) else "needs a ready Cave Torch"

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        exhaust(g, ready_torches(g)[:1])


def cave_torch(code: str) -> None:
    torch = card(
        code,
        "Action, exhaust: up to 3 progress on a Dark location. Whenever it exhausts, the top "
        "encounter card is discarded, and staged if an enemy. If lost, it is out of the game.",
    )
    unlit = DARK_LOCATIONS.where(room_on).target("light")

    @torch.action(
        zone=ATTACHED,
        cost=EXHAUST_IT,
        target=unlit,
        gamble_at=(Window.PLANNING, Window.AFTER_STAGING),
    )
    def light_the_way(g: Game, use: Use) -> None:
        most = min(TORCHLIGHT, room_on(g, use.target))
        prompt = f"How much progress goes on {use.target.name}?"
        explore(g, [use.target], choose_number(g, Kind.AMOUNT, prompt, most, use), use.card)

    @torch.sequel()
    def an_enemy_sees_it(g: Game, use: Use) -> None:
        if PRINTED[use.chosen].type is ENEMY:
            stage_discarded(g, [use.chosen])

    @torch.forced(EXHAUSTS, ITSELF)
    def the_torch_flares(g: Game, use: Use) -> None:
        discard_encounter_card(g, use, an_enemy_sees_it)

    @torch.instead_of_discard
    def the_torch_goes_out(g: Game, lost: Card) -> None:
        g.state.removed.append(lost.code)
        log_code(g, lost.code, "is removed from the game")
        piles.tell(g, ENCOUNTER_DECK, f"Put {lost.name} back in the box.")


def branching_paths(code: str) -> None:
    paths = card(
        code,
        "While staged, Dark locations have +1 threat. Once explored, see the top 3 encounter "
        "cards: reveal one, and the others go underneath.",
    )
    paths.constant(aspects.THREAT, ANY, STAGING)(lambda g, this, other: is_dark(g, other))

    @paths.forced(EXPLORED, ITSELF, zone=GONE)
    def three_ways(g: Game, use: Use) -> None:
        g.then(piles.look_at_top, ENCOUNTER_DECK, 3)
        g.then(take_one_branch)


@step
def take_one_branch(g: Game) -> None:
    seen = g.state.seen
    if seen:
        code = choose_code(g, Kind.REVEAL, "Reveal one; the others go under the deck", seen)
        seen.remove(code)
        for other in seen:
            piles.put_below(g, ENCOUNTER_DECK, other)
        seen.clear()
        reveal_this(g, code)


def is_dark(g: Game, other: Card) -> bool:
    return other.printed.type is LOCATION and has(g, other, Trait.DARK)


def lightless_passage(code: str) -> None:
    passage = card(code, "To travel here, exhaust a Cave Torch.").travel_cost(ExhaustATorch())

    @passage.shadow("Attacks deal the attacker no damage this phase.")
    def lightless_passage_shadow(g: Game, use: Use) -> None:
        lasting(g, use.card, aspects.NO_COMBAT_DAMAGE, [attacker(g)])


branching_paths("03036")
lightless_passage("03037")
cave_torch(CAVE_TORCH)


class EveryonesThreat(Cost):
    def __init__(self, points: int) -> None:
        self.points = points

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        raise_everyones_threat(g, self.points, card.name)


@card("03038", "Action: everyone's threat +1 puts 1 progress here.").action(cost=EveryonesThreat(1))
def zigil_mineshaft(g: Game, use: Use) -> None:
    explore(g, [use.card] if use.card.zone != GONE else [], 1, use.card)


@card("03039", "When revealed: discarded locations are shuffled back into the deck.").when_revealed
def many_roads(g: Game, use: Use) -> None:
    shuffle_discarded_back(g, lambda printed: printed.type is LOCATION)


BURNING = card(
    "03040",
    "When revealed: for this phase, staged enemies and locations have +1 threat, or +3 if Dark. "
    "Exhausting a Cave Torch cancels this.",
)


@BURNING.when_revealed
def burning_low(g: Game, use: Use) -> None:
    for torch in ready_torches(g)[:1] if can_cancel(g, use) else ():
        with g.as_seat(torch.controller):
            if may(g, use, "exhaust Cave Torch to cancel it"):
                log(g, use.card, "is cancelled")
                exhaust(g, [torch])
                return
    for other in staged(g, ENEMY) + staged(g, LOCATION):
        lasting(g, use.card, aspects.THREAT, [other], 3 if is_dark(g, other) else 1)


@BURNING.shadow("The attacker has +2 attack.")
def burning_low_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 2)


FOLLOWER = card("03035", "When revealed: it engages the last player.")


@FOLLOWER.when_revealed_for(LAST_PLAYER)
def goblin_follower(g: Game, use: Use) -> None:
    engage(g, [use.card])


@FOLLOWER.shadow("The attacker has +1 attack, or +2 against the last player.")
def goblin_follower_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 2 if g.state.you is players(g)[-1] else 1)
