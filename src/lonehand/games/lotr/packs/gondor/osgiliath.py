"""Assault on Osgiliath. A location that a player controls lies in front of them, in play."""

from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, YOURS, Choice, Cost, Use
from lonehand.games.lotr.chances import Chances, one_of_these
from lonehand.games.lotr.packs.gondor.shared import (
    AnyoneExhausts,
    cannot_be_cancelled,
    if_it_slays,
    plunder_shadow,
    surges,
    the_stage,
    with_most,
)
from lonehand.games.lotr.printed import ENEMY, LOCATION, PRINTED, Keyword, Printed, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.ending import win
from lonehand.games.lotr.rules.enemy_attacks import immediate_attack
from lonehand.games.lotr.rules.entering import add_to_staging, move, return_to_staging
from lonehand.games.lotr.rules.log import whose
from lonehand.games.lotr.rules.modifiers import lasting, stat
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.progress import explore, left_to_explore
from lonehand.games.lotr.rules.readying import exhaust
from lonehand.games.lotr.rules.reveal import discard_top_encounter_card, reveal_this
from lonehand.games.lotr.rules.table import (
    choose,
    choose_or_pass,
    controlled_locations,
    still_here,
    your_heroes,
)
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.rules.timing import announce_yours, later
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import (
    ACTIVE,
    ENCOUNTER_DECK,
    ENGAGED,
    HELD,
    RESOLVING,
    STAGING,
    Card,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase, Window
from lonehand.games.lotr.triggers import (
    DESTROYED,
    EXPLORED,
    LEAVES_PLAY,
    LOSES_LOCATION,
    ROUND_ENDS,
    SLAYS,
    STAGED,
    WENT_UNDEFENDED,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_A_HERO, RevealACard
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on, delayed
from lonehand.games.lotr.vocabulary.effects import reclaim, went_to_discard
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.groups import LOCATIONS
from lonehand.games.lotr.vocabulary.hardships import (
    able_to_exhaust,
    findable,
    stage_discarded,
    topmost_discarded,
)
from lonehand.games.lotr.vocabulary.perils import strengthen_attacker
from lonehand.games.lotr.vocabulary.phrases import choose_one
from lonehand.games.lotr.vocabulary.prices import Spend
from lonehand.games.lotr.vocabulary.searching import Wanted
from lonehand.games.lotr.vocabulary.targets import WAS_A_CHARACTER, both, was_a, was_printed
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

ENOUGH_TO_PIN = 4  # controlled locations, below which Pinned Down surges
CONTESTED = LOCATIONS.having(Trait.OSGILIATH).where(lambda g, location: location.zone != HELD)


def held_by(g: Game, seat: int) -> list[Card]:
    return [location for location in controlled_locations(g) if location.controller == seat]


def your_locations(g: Game) -> list[Card]:
    return held_by(g, g.state.you.number)


def capture(g: Game, code: str) -> None:
    move(g, g.state.create(code, RESOLVING), HELD, f"comes under {whose(g)} control")


def abandon(g: Game, locations: list[Card]) -> None:
    """Of yours."""
    for location in locations:
        location.progress = 0
        return_to_staging(g, location)
        announce_yours(g, LOSES_LOCATION)


def is_abandoned(g: Game, use: Use) -> None:
    abandon(g, [use.card])


def abandon_one_of(g: Game, use: Use, locations: list[Card]) -> None:
    prompt = f"{use.card.name}: which location goes back to staging?"
    abandon(g, choose(g, Kind.CHOICE, prompt, locations, use))


def abandon_the_worst(g: Game, use: Use) -> None:
    abandon_one_of(g, use, with_most(your_locations(g), lambda c: stat(g, aspects.THREAT, c)))


def ground_is_lost(declared: Declaration) -> None:
    summary = "its player gives up their location of highest threat"
    if_it_slays(declared, summary, abandon_the_worst)


def is_in_the_city(printed: Printed) -> bool:
    return Trait.OSGILIATH in printed.traits


RETAKE = card(
    "06091",
    "The first player takes each Osgiliath location that is explored. To win, end a round in "
    "control of all that are in play. Player cards put no progress on staged locations.",
).gives(aspects.NO_PROGRESS, ITSELF)


@RETAKE.reminds
def how_the_city_stands(g: Game, this: Card) -> str:
    return f"Osgiliath: {len(controlled_locations(g))} held, {CONTESTED.count(g)} to take"


@RETAKE.setup_for(EACH_PLAYER)
def retake_the_city(g: Game, use: Use) -> None:
    piles.search(g, ENCOUNTER_DECK, findable(g, lambda card: card.type is ENEMY), "an enemy")
    landmarks = findable(g, lambda card: card.type is LOCATION and card.unique)
    piles.search(g, ENCOUNTER_DECK, landmarks, "a unique location")


@RETAKE.constant(aspects.NO_PLAYER_PROGRESS, ANY)
def the_city_is_taken_on_foot(g: Game, this: Card, location: Card) -> bool:
    return location.zone == STAGING


@RETAKE.forced(
    EXPLORED, ANY, who=FIRST_PLAYER, when=both(was_printed(Trait.OSGILIATH), went_to_discard)
)
def location_is_taken(g: Game, use: Use) -> None:
    capture(g, reclaim(g, use))
    if use.event.zone == HELD and use.event.seat != g.state.you.number:
        with g.as_seat(use.event.seat):
            announce_yours(g, LOSES_LOCATION)


@RETAKE.forced(ROUND_ENDS, ANY, when=lambda g, use: not CONTESTED(g))
def osgiliath_is_retaken(g: Game, use: Use) -> None:
    win(g, "Osgiliath is retaken")


LIEUTENANT = card("06092", "When revealed: the Orc enemy last discarded is staged.")
LIEUTENANT.shadow("Discard one of your attachments; all of them if undefended.")(plunder_shadow)


@LIEUTENANT.when_revealed
def uruk_lieutenant(g: Game, use: Use) -> None:
    stage_discarded(g, topmost_discarded(g, Wanted(types=(ENEMY,), traits=(Trait.ORC,)).fits)[:1])


SOLDIER = card("06093", "If its attack kills a character, that player gives up a location.")


@SOLDIER.forced(SLAYS, ITSELF, when=lambda g, use: your_locations(g))
def uruk_soldier(g: Game, use: Use) -> None:
    abandon_one_of(g, use, your_locations(g))


@SOLDIER.shadow("Threat +1 for each location of yours.")
def uruk_soldier_shadow(g: Game, use: Use) -> None:
    raise_threat(g, len(your_locations(g)), use.card.name)


PHALANX = card("06094", "+1 attack for each location of the player that it is engaged with.")


@PHALANX.constant(aspects.ATTACK, ITSELF, zone=ENGAGED)
def southron_phalanx(g: Game, this: Card, _: Card) -> int:
    return len(held_by(g, this.controller))


@PHALANX.shadow("Attack +1 for each location of yours.")
def southron_phalanx_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, len(your_locations(g)))


@delayed("attacks")
def commander_charges(g: Game, use: Use) -> None:
    for seat in players(g):
        if held_by(g, seat.number):
            g.then_for(seat.number, immediate_attack, use.card.id)


@card("06095", "When revealed: it attacks each player who has a location, at once.").when_revealed
def southron_commander(g: Game, use: Use) -> None:
    later(g, STAGED, commander_charges, use.card)


def district(code: str, summary: str) -> Declaration:
    declared = card(code, summary)
    declared.text.can_be_controlled = True
    return declared


def landmark(code: str, summary: str) -> Declaration:
    declared = district(code, f"{summary} Its player loses it by leaving an attack undefended.")
    declared.forced(WENT_UNDEFENDED, YOURS, zone=HELD)(is_abandoned)
    return declared


def gains_a_progress(g: Game, use: Use) -> None:
    explore(g, still_here(g, [use.card.id]), 1, use.card)


def is_contested(g: Game, use: Use) -> bool:
    return use.card.zone != HELD


GATE = landmark(
    "06096",
    "Action, with no active location: find and reveal an Osgiliath location to make this active.",
)


@GATE.sequel()
def enter_by_the_gate(g: Game, use: Use) -> None:
    if use.card.zone == STAGING:
        make_active(g, use.card)


@GATE.sequel()
def look_through_the_gate(g: Game, use: Use) -> None:
    if g.state.seen:
        reveal_this(g, g.state.seen.pop())
        carry_on(g, use, enter_by_the_gate)


@GATE.action(
    zone=STAGING,
    when=lambda g, use: not g.state.active and findable(g, is_in_the_city),
    otherwise="needs no active location, and one to find",
    gamble_at=(Window.PLANNING, Window.AFTER_QUESTING),
)
def west_gate(g: Game, use: Use) -> None:
    wanted = findable(g, is_in_the_city)
    piles.search(g, ENCOUNTER_DECK, wanted, "an Osgiliath location", True, piles.SEEN)
    carry_on(g, use, look_through_the_gate)


landmark("06097", "To travel here, reveal an encounter card.").travel_cost(RevealACard())

HARBOR = landmark("06098", "No travel here. Combat Action: exhaust a hero for 1 progress.")
HARBOR.gives(aspects.CANNOT_TRAVEL, ITSELF)
HARBOR.action(phase=Phase.COMBAT, cost=EXHAUST_A_HERO, when=is_contested)(gains_a_progress)


class BridgeToll(Cost):
    def refusal(self, g: Game, card: Card) -> str | None:
        return self._toll(g, card).refusal(g, card)

    def choose(self, g: Game, use: Use) -> Any:
        return self._toll(g, use.card).choose(g, use)

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        self._toll(g, card).pay(g, card, chosen)

    def _toll(self, g: Game, bridge: Card) -> Spend:
        return Spend(1 if any(other is not bridge for other in CONTESTED.staged(g)) else 2)


BRIDGE = landmark(
    "06099",
    "No travel here. Planning Action: pay 2 for 1 progress, "
    "or 1 with another Osgiliath location staged.",
).gives(aspects.CANNOT_TRAVEL, ITSELF)
BRIDGE.action(phase=Phase.PLANNING, cost=BridgeToll(), when=is_contested)(gains_a_progress)

for _code, _keyword in (("06100", Keyword.SIEGE), ("06101", Keyword.BATTLE)):  # the two Quarters
    _quarter = district(_code, f"While active, the main quest is a {_keyword}.")
    _quarter.constant(aspects.tag(_keyword), ANY, zone=ACTIVE)(the_stage)
    ground_is_lost(_quarter)

SQUARE = district(
    "06102",
    "1 progress for each enemy destroyed. Its player loses it when any character leaves play.",
)
SQUARE.response(DESTROYED, ANY, when=both(was_a(ENEMY), is_contested), obvious=True)(
    gains_a_progress
)
SQUARE.forced(LEAVES_PLAY, ANY, zone=HELD, when=WAS_A_CHARACTER)(is_abandoned)


class SecondFront(AnyoneExhausts):
    """It is due only while another location is active."""

    def refusal(self, g: Game, card: Card) -> str | None:
        return super().refusal(g, card) if g.state.active else None

    def choose(self, g: Game, use: Use) -> str:
        return super().choose(g, use) if g.state.active else ""

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        exhaust(g, still_here(g, [chosen]))


TOWER = district(
    "06103",
    "Exhaust a character to travel here as a second active location. "
    "Its player loses it on losing any other.",
)
TOWER.gives(aspects.JOINS_ACTIVE, ITSELF).travel_cost(SecondFront("character", lambda g, c: True))
TOWER.forced(LOSES_LOCATION, YOURS, zone=HELD)(is_abandoned)

PINNED = card(
    "06104",
    "When revealed: 1 more Archery this round for each location that the players control. "
    f"With fewer than {ENOUGH_TO_PIN}, it surges.",
)
ground_is_lost(PINNED)


@PINNED.when_revealed
def pinned_down(g: Game, use: Use) -> None:
    held = len(controlled_locations(g))
    lasting(g, use.card, aspects.ARCHERY_TOTAL, change=held, until=Period.ROUND)
    if held < ENOUGH_TO_PIN:
        surges(g, use)


FIGHTING = card(
    "06105",
    "When revealed, beyond cancelling: encounter cards are discarded down to an Osgiliath "
    "location. The first player may exhaust a hero to take it; otherwise it is staged.",
)


def threats_in_the_streets(g: Game) -> Chances:
    """If nobody exhausts to take the location."""
    deck = g.state.encounter_deck
    layers = (deck.top, list(deck.unaccounted().elements()), g.state.encounter_discard)
    known, unseen, discarded = (
        [c for c in cards if is_in_the_city(PRINTED[c])] for cards in layers
    )
    return one_of_these(PRINTED[code].threat for code in known[:1] or unseen or discarded)


FIGHTING.text.threat_by_chance = threats_in_the_streets


@FIGHTING.sequel()
def the_street_is_contested(g: Game, use: Use) -> None:
    prompt = f"Exhaust a hero to take {PRINTED[use.chosen].name}?"
    hero = choose_or_pass(g, Kind.EXHAUST, prompt, able_to_exhaust(g, your_heroes(g)), use)
    piles.take_from_pile(g.state.encounter_discard, use.chosen)
    exhaust(g, [hero] if hero else [])
    (capture if hero else add_to_staging)(g, use.chosen)
    g.then(piles.check_encounter_deck)


@FIGHTING.sequel()
def fight_from_street_to_street(g: Game, use: Use) -> None:
    """`chosen` says whether the deck has been made anew, which it is once at most."""
    if len(g.state.encounter_deck):
        code = discard_top_encounter_card(g)
        if is_in_the_city(PRINTED[code]):
            carry_on(g, use, the_street_is_contested, code)
        else:
            carry_on(g, use, fight_from_street_to_street, use.chosen)
    elif piles.refill_encounter_deck(g) and not use.chosen:
        carry_on(g, use, fight_from_street_to_street, True)


@cannot_be_cancelled(FIGHTING).when_revealed_for(FIRST_PLAYER)
def street_fighting(g: Game, use: Use) -> None:
    carry_on(g, use, fight_from_street_to_street)


@card(
    "06106",
    "When revealed: each player gives up their location of highest threat, "
    "or gains the threat of all their locations.",
).when_revealed_for(EACH_PLAYER)
def counter_attack(g: Game, use: Use) -> None:
    threat = sum([stat(g, aspects.THREAT, location) for location in your_locations(g)])
    options = {"threat": Choice(f"Gain {threat} threat"), "yield": Choice("Give one up", True)}
    if your_locations(g) and choose_one(g, use, options):
        abandon_the_worst(g, use)
    else:
        raise_threat(g, threat, use.card.name)


def ground_gained(g: Game) -> float:
    """Only what is left to take counts: any other location is as good as never seen."""
    return -sum([3.0 + left_to_explore(g, location) for location in CONTESTED(g)])


aim(RETAKE.code, explores=True, last=False, merit=ground_gained)
