"""Core Set: Passage Through Mirkwood."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.printed import ALLY, PRINTED, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.ending import win
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.quest import remove_from_quest
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import choose, enemies, exhausted_ones, questers
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.state import ENCOUNTER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import DESTROYED, ENGAGES, TRAVELLED
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.goals import LAST_CALL, aim, highest_threat, mustered
from lonehand.games.lotr.vocabulary.perils import (
    discard_an_attachment,
    stage_from_deck,
    strengthen_attacker,
    undefended,
    your_attachments,
)
from lonehand.games.lotr.vocabulary.targets import can_draw, one_of, with_trait
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

UNGOLIANTS_SPAWN = "01076"

SPIDER = card("01096", "+1 attack in the round that it engages you.")


@SPIDER.forced(ENGAGES, ITSELF)
def forest_spider(g: Game, use: Use) -> None:
    lasting(g, "newly engaged", aspects.ATTACK, [use.card], until=Period.ROUND)


@SPIDER.shadow("Discard one of your attachments.")
def forest_spider_shadow(g: Game, use: Use) -> None:
    discard_an_attachment(g, use, your_attachments(g))


@card("01097").shadow("+1 attack. If undefended, threat +3 as well.")
def east_bight_patrol_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 1)
    if undefended(g):
        raise_threat(g, 3, use.card.name)


@card(
    "01098", "When revealed: each player withdraws a quester, who stays exhausted."
).when_revealed_for(EACH_PLAYER)
def black_forest_bats(g: Game, use: Use) -> None:
    remove_from_quest(g, choose(g, Kind.WITHDRAW, "Who leaves the quest?", questers(g), use))


@card("01099", "On travelling here, the first player may ready a character.").response(
    TRAVELLED,
    ITSELF,
    "ready",
    target=one_of(
        "ready a character", lambda g: exhausted_ones(g.state.your_characters), "all are ready"
    ),
    obvious=True,
)
def old_forest_road(g: Game, use: Use) -> None:
    ready(g, [use.target])


@card("01100", "On travelling here, the first player may draw 2.").response(
    TRAVELLED, ITSELF, "draw", size=2, when=can_draw, obvious=True
)
def forest_gate(g: Game, use: Use) -> None:
    draw(g, 2)


@card("01119", "You start facing a Forest Spider and the Old Forest Road.").setup
def flies_and_spiders(g: Game, use: Use) -> None:
    stage_from_deck(g, "01096", "01099")


card("01120", "Chance decides which of two paths comes next.")

DONT_LEAVE = card(
    "01121",
    "Each player stages a Spider from the encounter deck or its discards. "
    "You win only by destroying Ungoliant's Spawn at this stage.",
)


@DONT_LEAVE.when_revealed_for(EACH_PLAYER)
def dont_leave_the_path(g: Game, use: Use) -> None:
    piles.search(g, ENCOUNTER_DECK, with_trait(Trait.SPIDER), "a Spider", discards=True)


@DONT_LEAVE.forced(DESTROYED, ANY, when=lambda g, use: use.event.code == UNGOLIANTS_SPAWN)
def spawn_is_slain(g: Game, use: Use) -> None:
    win(g)


@card("01122", "The last stage. It cannot end with Ungoliant's Spawn in play.").constant(
    aspects.CANNOT_ADVANCE, ANY
)
def beorns_path(g: Game, this: Card, _: None) -> bool:
    return any(enemy.code == UNGOLIANTS_SPAWN for enemy in enemies(g))


def can_face_the_spawn(g: Game) -> bool:
    """With no ally left in any hand, waiting only lets threat rise."""
    if g.state.all_engaged and highest_threat(g) < LAST_CALL:
        return False
    can_grow = any(PRINTED[code].type is ALLY for seat in g.state.seats for code in seat.hand)
    return not can_grow or mustered(willpower=8, attack=10, by_threat=35)(g)


aim("01119", "01120", ready=can_face_the_spawn)
