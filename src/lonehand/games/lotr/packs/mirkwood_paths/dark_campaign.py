"""The Dark of Mirkwood: the two campaign cards, with their boons and burdens."""

from typing import Any

from lonehand.engine.events import Note
from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, ITSELF, Cost, Use
from lonehand.games.lotr.carried import carried_into
from lonehand.games.lotr.packs.mirkwood_paths.core_campaign import may_bear
from lonehand.games.lotr.packs.mirkwood_paths.goblins import GOBLIN_SNIPER
from lonehand.games.lotr.printed import PRINTED, Sphere, Trait
from lonehand.games.lotr.records import Memo
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.carrying_over import join_deck
from lonehand.games.lotr.rules.damage import deal_damage, heal
from lonehand.games.lotr.rules.entering import add_to_staging, attach
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.log import log_change, whose
from lonehand.games.lotr.rules.paying import can_gain
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import agrees, all_heroes, choose, is_yours, your_heroes
from lonehand.games.lotr.rules.threat import change_threat, raise_threat
from lonehand.games.lotr.state import (
    ATTACHED,
    ENCOUNTER_DECK,
    PLAYER_DECK,
    REMOVED,
    RESOLVING,
    Card,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import ENGAGES, ROUND_ENDS
from lonehand.games.lotr.vocabulary.costs import OWN_RESOURCE
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on
from lonehand.games.lotr.vocabulary.effects import draws_a_card, take_seen
from lonehand.games.lotr.vocabulary.groups import HEROES, LOCATIONS, YOUR_ENEMIES
from lonehand.games.lotr.vocabulary.hardships import shadow_is_staged
from lonehand.games.lotr.vocabulary.phrases import is_discarded, may
from lonehand.games.lotr.vocabulary.prices import EXHAUST_HOST, AllOf, DiscardCards, SpendOwn, Wound
from lonehand.games.lotr.vocabulary.targets import (
    CANNOT_DRAW,
    DECK_IS_EMPTY,
    can_draw,
    deck_has_cards,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

STALKING_GOBLIN = "41041"
SHINY_DISTRACTION = "41042"
GUILTY_CONSCIENCE = "41043"
ADAPTATIONS = ("41044", "41045", "41046", "41047")
NO_TIME_TO_WASTE = "41048"
RANGER_SENSE = "41049"

# What the log takes down after a win. Pairs are a code and a seat.
ADAPTED = Memo[tuple[tuple[str, int], ...]]("adaptations taken", ())
SPENT = Memo[tuple[str, ...]]("used for the campaign", ())
GIVEN_UP = Memo[tuple[tuple[str, int], ...]]("removed from the pool", ())

OATH = card(
    "41050",
    "Each player takes an Adaptation, and Stalking Goblin joins the encounter deck. "
    "It gets a token as each round ends: six bring Guilty Conscience.",
)


@OATH.sequel(who=EACH_PLAYER)
def take_an_adaptation(g: Game, use: Use) -> None:
    taken = dict(ADAPTED.read(g))
    left = [PRINTED[code] for code in ADAPTATIONS if code not in taken]
    options = {each.slug: each for each in left if may_bear(g, each.code, your_heroes(g))}
    if options:
        code = g.ask(Kind.TAKE, "Take an Adaptation", options, use).code
        for hero in choose_bearer(g, use, code):
            ADAPTED.write(g, (*taken.items(), (code, g.state.you.number)))
            records.bring_into_the_game(g, code)
            attach(g, g.state.create(code, RESOLVING), hero)


def choose_bearer(g: Game, use: Use, code: str) -> list[Card]:
    prompt = f"Which hero takes {PRINTED[code].name}?"
    return choose(g, Kind.TARGET, prompt, may_bear(g, code, your_heroes(g)), use)


@OATH.setup
def the_oath(g: Game, use: Use) -> None:
    join_deck(g, ENCOUNTER_DECK, STALKING_GOBLIN)
    carry_on(g, use, take_an_adaptation)


@OATH.forced(ROUND_ENDS, ANY)
def the_captives_wait(g: Game, use: Use) -> None:
    use.card.resources += 1
    log_change(g, use.card, "resources", 1, "the round's end")


CAVES = card(
    "41051",
    "Each player's hand gains No Time to Waste!, and Shiny Distraction joins the encounter deck. "
    "End with every threat under 40 to earn Ranger Sense.",
)


@CAVES.setup
def the_caves_of_nibin_dum(g: Game, use: Use) -> None:
    for seat in players(g):
        with g.as_seat(seat.number):
            records.bring_into_the_game(g, NO_TIME_TO_WASTE)
            piles.add_to_hand(g, NO_TIME_TO_WASTE)
    join_deck(g, ENCOUNTER_DECK, SHINY_DISTRACTION)


STALKER = card(
    STALKING_GOBLIN,
    "When it engages you, stage a Goblin Sniper: from the encounter deck, else its discards, "
    "else outside the game.",
)


@STALKER.sequel()
def find_a_sniper(g: Game, use: Use) -> None:
    state, deck = g.state, g.state.encounter_deck
    # At a real table, the last one may lie facedown as a shadow card.
    found = deck.surely_holds(GOBLIN_SNIPER) or (
        deck.contents()[GOBLIN_SNIPER] > 0
        and agrees(g, Kind.SEARCH, "Is a Goblin Sniper in the encounter deck?", "Yes", "No")
    )
    if found:
        deck.remove(GOBLIN_SNIPER)
    elif not piles.take_from_pile(state.encounter_discard, GOBLIN_SNIPER):
        g.emit(Note("A Goblin Sniper comes from outside the game."))
        records.bring_into_the_game(g, GOBLIN_SNIPER)
    add_to_staging(g, GOBLIN_SNIPER)
    piles.shuffle(g, ENCOUNTER_DECK)


@STALKER.forced(ENGAGES, ITSELF)
def stalking_goblin(g: Game, use: Use) -> None:
    g.state.encounter_deck.settle(g)
    piles.tell(g, ENCOUNTER_DECK, "Search the encounter deck, then its discards, for a Sniper.")
    carry_on(g, use, find_a_sniper)


STALKER.shadow("It goes to the staging area.")(shadow_is_staged)


@card(
    SHINY_DISTRACTION,
    "When revealed: each player may take 5 threat for a resource on each of their heroes.",
).when_revealed_for(EACH_PLAYER)
def shiny_distraction(g: Game, use: Use) -> None:
    heroes = [hero for hero in your_heroes(g) if can_gain(g, hero)]
    if heroes and may(g, use, "take 5 threat for a resource on each hero"):
        gain(g, heroes, 1, use.card)
        raise_threat(g, 5, use.card.name)


GUILT = card(
    GUILTY_CONSCIENCE,
    "When revealed: it goes on the hero of the highest threat cost. Threat +2 as each round ends, "
    "until that hero pays 2 to discard it.",
).gives(aspects.tag(Trait.ADAPTATION), ITSELF, zone=ATTACHED)
GUILT.action(
    zone=ATTACHED,
    cost=SpendOwn(2),
    when=lambda g, use: is_yours(g, use.card),
    otherwise="it is another player's",
)(is_discarded)


@GUILT.when_revealed_for(FIRST_PLAYER)
def guilty_conscience(g: Game, use: Use) -> None:
    highest = max([hero.printed.cost for hero in all_heroes(g)], default=0)
    tied = [hero for hero in all_heroes(g) if hero.printed.cost == highest]
    prompt = f"Which hero has the {use.card.name}?"
    for hero in choose(g, Kind.AFFLICT, prompt, may_bear(g, use.card.code, tied), use):
        attach(g, use.card, hero)


@GUILT.forced(ROUND_ENDS, ANY, zone=ATTACHED)
def guilt_gnaws(g: Game, use: Use) -> None:
    raise_threat(g, 2, use.card.name)


class OnceACampaign(Cost):
    def refusal(self, g: Game, card: Card) -> str | None:
        carried = carried_into(g.setup)
        earlier = [each.code for each in carried.pool if each.spent] if carried else []
        return "already used in this campaign" if card.code in (*earlier, *SPENT.read(g)) else None

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        SPENT.write(g, (*SPENT.read(g), card.code))


def adaptation(code: str, sphere: Sphere, action: str) -> Declaration:
    summary = f"Starts on a hero, who also counts as {sphere.title()}. Once a campaign, {action}."
    declared = card(code, summary).attach_to(HEROES.target()).grants(sphere)
    declared.early_setup(adapt_again)
    return declared


def adapt_again(g: Game, use: Use) -> None:
    code = use.card.code
    for hero in choose_bearer(g, use, code):
        g.state.deck.remove(code)
        piles.tell(g, PLAYER_DECK, f"Take {use.card.name} out of {whose(g)} deck.")
        attach(g, g.state.create(code, RESOLVING), hero)


@adaptation("41044", Sphere.LORE, "discard 3 cards: heal a hero fully").action(
    cost=AllOf(OnceACampaign(), DiscardCards(3)), target=HEROES.wounded.target("heal")
)
def the_fervor_of_lore(g: Game, use: Use) -> None:
    heal(g, [use.target], None, use.card)


@adaptation(
    "41045", Sphere.TACTICS, "1 damage to that hero: 3 to an enemy engaged with you"
).action(cost=AllOf(OnceACampaign(), Wound(1)), target=YOUR_ENEMIES.target("strike"))
def the_might_of_tactics(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 3, use.card)


@adaptation("41046", Sphere.SPIRIT, "exhaust that hero: 3 progress on a location").action(
    cost=AllOf(OnceACampaign(), EXHAUST_HOST), target=LOCATIONS.target("explore")
)
def the_power_of_spirit(g: Game, use: Use) -> None:
    explore(g, [use.target], 3, use.card)


@adaptation("41047", Sphere.LEADERSHIP, "that hero pays 1: ready a hero").action(
    cost=AllOf(OnceACampaign(), OWN_RESOURCE), target=HEROES.exhausted.target("ready")
)
def the_secret_of_leadership(g: Game, use: Use) -> None:
    ready(g, [use.target], use.card)


def give_up_for_good(g: Game, use: Use) -> None:
    GIVEN_UP.write(g, (*GIVEN_UP.read(g), (use.card.code, use.card.owner)))
    leave_play(g, [use.card], REMOVED)


HASTE = card(
    NO_TIME_TO_WASTE,
    "Quest action: draw 1. Or give it up for good: each player's threat -3, and reveal an "
    "encounter card.",
)
HASTE.action("draw", phase=Phase.QUEST, when=can_draw, otherwise=CANNOT_DRAW, label="draw")(
    draws_a_card
)


@HASTE.action(phase=Phase.QUEST, label="lower-threat")
def no_time_to_waste(g: Game, use: Use) -> None:
    give_up_for_good(g, use)
    for seat in players(g):
        with g.as_seat(seat.number):
            change_threat(g, -3, use.card)
    g.then_for(None, reveal)


SENSE = card(
    RANGER_SENSE,
    "Action: draw 1. Or give it up for good: take 1 of your top 4 cards and order the rest.",
)
SENSE.action("draw", when=can_draw, otherwise=CANNOT_DRAW, label="draw")(draws_a_card)


@SENSE.action(when=deck_has_cards, otherwise=DECK_IS_EMPTY, label="look")
def ranger_sense(g: Game, use: Use) -> None:
    give_up_for_good(g, use)
    g.then(piles.look_at_top, PLAYER_DECK, 4)
    g.then(take_seen, "", "", 1, False)
    g.then(piles.put_back, PLAYER_DECK)
