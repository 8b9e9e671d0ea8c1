"""The Long Dark."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Ability, Use
from lonehand.games.lotr.packs.moria.twists_and_turns import CAVE_TORCH, hand_out
from lonehand.games.lotr.printed import ENEMY, LOCATION, PRINTED, TREACHERY, Trait
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.entering import attach, can_bear
from lonehand.games.lotr.rules.locating import locate_test, passed_locate_test
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.players import player_count, players
from lonehand.games.lotr.rules.progress import left_to_explore
from lonehand.games.lotr.rules.reveal import discard_top_encounter_card, gain_surge
from lonehand.games.lotr.rules.table import all_heroes, choose, ready_ones, staged, still_here
from lonehand.games.lotr.rules.threat import raise_everyones_threat
from lonehand.games.lotr.rules.timing import announce, cancel
from lonehand.games.lotr.state import ATTACHED, ENGAGED, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import (
    DAMAGED,
    ENGAGES,
    LOST,
    QUEST_FAILS,
    REVEALING,
    WOULD_TAKE_PROGRESS,
)
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.hardships import (
    discard_a_character,
    discard_an_ally,
    discard_cards,
    discard_encounter_card,
    exhaust_a_character,
    exhaust_everyone,
    remove_all_progress,
    reveal_one_a_player,
    shadow_is_staged,
    shuffle_discarded_back,
    stage_discarded,
    topmost_discarded,
)
from lonehand.games.lotr.vocabulary.perils import undefended
from lonehand.games.lotr.vocabulary.targets import was_a
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER


@step
def lose_the_way(g: Game) -> None:
    announce(g, LOST)


def everyone_is_lost(g: Game, use: Use) -> None:
    g.then(lose_the_way)


def locate(g: Game, use: Use, penalty: Ability) -> None:
    """The first player's test. `penalty` follows, and must ask whether it `failed`."""
    g.then_for(None, locate_test, use.card.name)
    carry_on(g, use, penalty)


def failed(g: Game) -> bool:
    return not passed_locate_test(g)


PIT = card(
    "04086",
    "You start with a Cave Torch, facing a location for each player after the first, at least "
    "one. Locations have +1 threat. A failed quest sets off every Lost effect.",
)
PIT.constant(aspects.THREAT, ANY)(lambda g, this, other: other.printed.type is LOCATION)
PIT.forced(QUEST_FAILS, ANY)(everyone_is_lost)


@PIT.setup
def journey_in_the_black_pit(g: Game, use: Use) -> None:
    hand_out(g, CAVE_TORCH)


@PIT.when_revealed
def the_way_is_sought(g: Game, use: Use) -> None:
    found = topmost_discarded(g, lambda printed: printed.type is LOCATION)
    if len(found) < max(1, player_count(g) - 1):
        discard_top_encounter_card(g)
        carry_on(g, use, STILL_SEEKING)
    else:
        stage_discarded(g, reversed(found))
        shuffle_discarded_back(g, lambda printed: True)


STILL_SEEKING = PIT.sequel()(the_way_is_sought)

EASTWARD = card(
    "04087",
    "A locate test; failing reveals a card a player and sets off every Lost effect. "
    "A failed quest sets them off too.",
)
EASTWARD.forced(QUEST_FAILS, ANY)(everyone_is_lost)


@EASTWARD.when_revealed
def continuing_eastward(g: Game, use: Use) -> None:
    locate(g, use, astray_in_the_east)


@EASTWARD.sequel()
def astray_in_the_east(g: Game, use: Use) -> None:
    if failed(g):
        reveal_one_a_player(g, use)
        g.then(lose_the_way)


GREAVES = card("04088", "When revealed: on a hero of the first player's choice, for +1 defence.")
GREAVES.gives(aspects.DEFENCE, HOST)


@GREAVES.when_revealed_for(FIRST_PLAYER)
def durins_greaves(g: Game, use: Use) -> None:
    heroes = [hero for hero in all_heroes(g) if can_bear(g, hero, use.card.printed)]
    for hero in choose(g, Kind.RECEIVER, f"Who wears {use.card.name}?", heroes, use):
        attach(g, use.card, hero)


@card("04089", "Lost: the 2 topmost discarded Goblins are staged.").forced(LOST, ANY)
def abandoned_mine(g: Game, use: Use) -> None:
    stage_discarded(g, topmost_discarded(g, lambda printed: Trait.GOBLIN in printed.traits)[:2])


@card("04090", "Lost: each player discards a card.").forced(LOST, ANY, who=EACH_PLAYER)
def dwarven_forge(g: Game, use: Use) -> None:
    discard_cards(g, use, 1)


card("04091", "Lost: every character exhausts.").forced(LOST, ANY)(exhaust_everyone)

TWISTING = card(
    "04092",
    "Progress here needs a locate test first. Failing places none and sets off every Lost effect.",
)


@TWISTING.forced(WOULD_TAKE_PROGRESS, ITSELF)
def twisting_passage(g: Game, use: Use) -> None:
    locate(g, use, back_where_you_began)


@TWISTING.sequel()
def back_where_you_began(g: Game, use: Use) -> None:
    if failed(g):
        cancel(g, use.event)
        g.then(lose_the_way)


FATIGUE = card(
    "04093",
    "When revealed: each player exhausts a character. If anyone has none left ready, surge.",
)
FATIGUE.shadow("Exhaust one of your characters.")(exhaust_a_character)


@FATIGUE.when_revealed
def fatigue(g: Game, use: Use) -> None:
    carry_on(g, use, each_tires)
    carry_on(g, use, nobody_keeps_watch)


@FATIGUE.sequel(who=EACH_PLAYER)
def each_tires(g: Game, use: Use) -> None:
    exhaust_a_character(g, use)


@FATIGUE.sequel()
def nobody_keeps_watch(g: Game, use: Use) -> None:
    watchful = {character.controller for character in ready_ones(g.state.all_characters)}
    if len(watchful) < player_count(g):
        gain_surge(g, use.card)


AIR = card(
    "04094",
    "When revealed: a locate test. Failing deals every character 2 damage and sets off every "
    "Lost effect.",
)


@AIR.when_revealed
def foul_air(g: Game, use: Use) -> None:
    locate(g, use, everyone_chokes)


@AIR.sequel()
def everyone_chokes(g: Game, use: Use) -> None:
    if failed(g):
        deal_damage(g, g.state.all_characters, 2, use.card)
        g.then(lose_the_way)


GROUND = card(
    "04095",
    "When revealed: a Condition on the staged location with most threat and quest points left. "
    "While it is there, revealed enemies surge.",
).counts_as_condition()


@GROUND.when_revealed_for(FIRST_PLAYER)
def gathering_ground(g: Game, use: Use) -> None:
    size = {
        location: stat(g, aspects.THREAT, location) + left_to_explore(g, location)
        for location in staged(g, LOCATION)
    }
    greatest = [location for location in size if size[location] == max(size.values())]
    for location in choose(g, Kind.RECEIVER, f"{use.card.name}: attach it to", greatest, use):
        attach(g, use.card, location)


@GROUND.forced(REVEALING, ANY, zone=ATTACHED, when=was_a(ENEMY))
def they_come_in_numbers(g: Game, use: Use) -> None:
    for enemy in still_here(g, [use.event.id]):
        gain_surge(g, enemy)


VAST = card(
    "04096",
    "When revealed: a locate test. Failing costs everyone 7 threat and all progress in play, and "
    "sets off every Lost effect.",
)


@VAST.when_revealed
def vast_and_intricate(g: Game, use: Use) -> None:
    locate(g, use, days_are_wasted)


@VAST.sequel()
def days_are_wasted(g: Game, use: Use) -> None:
    if failed(g):
        raise_everyones_threat(g, 7, use.card.name)
        remove_all_progress(g, use)
        g.then(lose_the_way)


SPIDER = card(
    "04097",
    "When revealed: the first player draws a card, then discards 4. "
    "When it engages you, discard a card.",
)


@SPIDER.when_revealed_for(FIRST_PLAYER)
def cave_spider(g: Game, use: Use) -> None:
    if piles.can_draw(g):
        piles.draw(g, 1)
        carry_on(g, use, packs_are_dropped)


@SPIDER.sequel()
def packs_are_dropped(g: Game, use: Use) -> None:
    discard_cards(g, use, 4)


@SPIDER.forced(ENGAGES, ITSELF)
def the_spider_drops(g: Game, use: Use) -> None:
    discard_cards(g, use, 1)


SNEAK = card(
    "04098",
    "When it engages, the top encounter card is discarded: a treachery sends it to the next seat.",
)
SNEAK.shadow("It goes to the staging area.")(shadow_is_staged)


@SNEAK.forced(ENGAGES, ITSELF)
def goblin_sneak(g: Game, use: Use) -> None:
    discard_encounter_card(g, use, it_sneaks_on)


@SNEAK.sequel()
def it_sneaks_on(g: Game, use: Use) -> None:
    if PRINTED[use.chosen].type is TREACHERY and use.card.zone == ENGAGED:
        for seat in players(g, use.card.controller)[1:2]:
            with g.as_seat(seat.number):
                engage(g, [use.card])


WARLORD = card("04099", "Lost: each player discards an ally.")
WARLORD.forced(LOST, ANY, who=EACH_PLAYER)(discard_an_ally)
WARLORD.shadow("Every Lost effect is set off.")(everyone_is_lost)

ADDER = card("04100", "It can be attacked only in a round in which it has dealt damage.")
_BITES = Record[Card](lambda adder: f"{adder.id} has bitten", Period.ROUND)
ADDER.constant(aspects.CANNOT_BE_ATTACKED, ITSELF)(lambda g, this, _: not _BITES.times(g, this))


@ADDER.forced(DAMAGED, ANY, passive=True, when=lambda g, use: use.event.source == use.card.id)
def rock_adder(g: Game, use: Use) -> None:
    _BITES.note(g, use.card)


@ADDER.shadow("If undefended, discard one of your characters.")
def rock_adder_shadow(g: Game, use: Use) -> None:
    if undefended(g):
        discard_a_character(g, use, g.state.your_characters)
