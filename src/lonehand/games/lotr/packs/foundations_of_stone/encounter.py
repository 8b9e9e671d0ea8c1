"""Foundations of Stone: the encounter set that waits below the water."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Choice, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import HERO, CardType, Keyword, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.entering import attach, can_bear, can_enter_play, put_into_play
from lonehand.games.lotr.rules.leaving import LOST
from lonehand.games.lotr.rules.log import log_code, whose
from lonehand.games.lotr.rules.modifiers import has, stat
from lonehand.games.lotr.rules.position import check_position, leave_play
from lonehand.games.lotr.rules.progress import bypass_locations
from lonehand.games.lotr.rules.table import (
    choose,
    current_quest,
    staged,
    still_here,
    your_heroes,
)
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import (
    ACTIVE,
    ATTACHED,
    GONE,
    NOBODY,
    PLAYER_DECK,
    STAGING,
    Card,
    printed_of,
)
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import ENGAGES, EXPLORED, HERO_FOUND, PHASE_ENDS
from lonehand.games.lotr.vocabulary.bearing import borne_by
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, Declaration, card
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, ENEMIES
from lonehand.games.lotr.vocabulary.hardships import (
    ExhaustToClaim,
    discard_a_character,
    is_claimed,
    is_taken_over,
)
from lonehand.games.lotr.vocabulary.perils import attacker
from lonehand.games.lotr.vocabulary.phrases import choose_one
from lonehand.games.lotr.vocabulary.prices import Exhaust
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

NAMELESS = ENEMIES.having(Trait.NAMELESS)


def heirloom(code: str, gift: str) -> Declaration:
    declared = card(code, f"Action: a hero exhausts to take it, and then has {gift}")
    declared.action("claim", zone=STAGING, cost=ExhaustToClaim())(is_claimed)
    declared.action(zone=ATTACHED, cost=ExhaustToClaim(), anyone=True, label="take")(is_taken_over)
    return declared


AXE = heirloom("04119", "+3 attack; a Dwarf also +1 willpower.").gives(aspects.ATTACK, HOST, 3)
AXE.constant(aspects.WILLPOWER, HOST)(lambda g, this, hero: has(g, hero, Trait.DWARF))

HELM = heirloom("04120", "+1 defence; a Dwarf also +2 hit points.").gives(aspects.DEFENCE, HOST)
HELM.constant(aspects.HIT_POINTS, HOST)(lambda g, this, hero: 2 * has(g, hero, Trait.DWARF))

TREASURY = card(
    "04121",
    "If active as the quest phase ends, each player discards a character. Once explored, each may "
    "draw 2 or claim an objective.",
)


@TREASURY.forced(PHASE_ENDS, ANY, phase=Phase.QUEST, zone=ACTIVE, who=EACH_PLAYER)
def drowned_treasury(g: Game, use: Use) -> None:
    discard_a_character(g, use, g.state.your_characters)


def spoils(g: Game, use: Use) -> dict[str, Choice]:
    options = {"draw": Choice("Draw 2 cards", "draw")} if piles.can_draw(g) else {}
    claimed = [each for each in g.state.attached if each.printed.type is CardType.OBJECTIVE]
    for objective in staged(g, CardType.OBJECTIVE) + claimed:
        for hero in your_heroes(g):
            if hero.id != objective.host and can_bear(g, hero, objective.printed):
                label = f"{hero.name} claims {objective.name}"
                options[f"{objective.id}:{hero.id}"] = Choice(label, (objective, hero), hero.id)
    return options


@TREASURY.response(EXPLORED, ITSELF, zone=GONE, who=EACH_PLAYER, when=spoils, obvious=True)
def plunder_the_treasury(g: Game, use: Use) -> None:
    chosen = choose_one(g, use, {**spoils(g, use), "no": Choice("Neither")})
    if chosen == "draw":
        piles.draw(g, 2)
    elif chosen:
        attach(g, *chosen)


@card(
    "04122",
    "While active, once a round in the refresh phase: exhaust a character, whose willpower goes "
    "straight on the quest as progress.",
).action(
    zone=ACTIVE,
    phase=Phase.REFRESH,
    limit=ONCE_A_ROUND,
    cost=Exhaust(CHARACTERS.where(lambda g, c: stat(g, aspects.WILLPOWER, c), "{} with willpower")),
)
def mithril_lode(g: Game, use: Use) -> None:
    for miner in still_here(g, [use.chosen]):
        bypass_locations(g, current_quest(g), stat(g, aspects.WILLPOWER, miner), use.card)


@step
def feed_the_nameless(g: Game, enemy_id: str, count: int) -> None:
    """Your top cards go under it, where they have a cost but no name, text or controller."""
    if not (count and len(g.state.deck) and enemy_id in g.state.cards):
        g.then(check_position)
        return
    enemy = g.state.cards[enemy_id]
    prompt = f"Attach the top card of {whose(g)} deck to {enemy.name}. Which is it?"
    code = piles.take_top(g, PLAYER_DECK, prompt, "mill")
    g.state.create(code, ATTACHED, enemy_id, facedown=True).controller = NOBODY
    log_code(g, code, f"is attached to {enemy.name}")
    g.then(feed_the_nameless, enemy_id, count - 1)


def nameless_shadow(g: Game, use: Use) -> None:
    if has(g, attacker(g), Trait.NAMELESS):
        piles.discard_hand(g)


HAND_IS_LOST = "If a Nameless enemy is attacking, discard your hand."

DARK = card("04123", "When revealed: each Nameless enemy takes the first player's top card.")
DARK.shadow(HAND_IS_LOST)(nameless_shadow)


@DARK.when_revealed_for(FIRST_PLAYER)
def deep_deep_dark(g: Game, use: Use) -> None:
    for enemy in NAMELESS(g):
        g.then(feed_the_nameless, enemy.id, 1)


ALONE = card(
    "04124", "When revealed: each player shuffles a hero into their deck. Drawn, the hero returns."
)
ALONE.shadow(HAND_IS_LOST)(nameless_shadow)


@ALONE.sequel(when=lambda g, use: use.event.code == use.chosen and use.chosen in g.state.hand)
def found_again(g: Game, use: Use) -> None:
    if can_enter_play(g, printed_of(use.chosen)):
        g.state.hand.remove(use.chosen)
        put_into_play(g, use.chosen)
    else:  # a namesake has come meanwhile
        piles.discard_from_hand(g, use.chosen)


@ALONE.when_revealed_for(EACH_PLAYER)
def lost_and_alone(g: Game, use: Use) -> None:
    for hero in choose(g, Kind.DISCARD_CHARACTER, "Which hero is lost?", your_heroes(g), use):
        with g.as_seat(hero.owner):
            watch(g, HERO_FOUND, found_again, use.card, Period.GAME, chosen=hero.code)
        leave_play(g, [hero], LOST)


def nameless(code: str, cards: int, unfed: int) -> None:
    declared = card(
        code,
        f"On engaging you it takes your top {cards} cards. Its attack and hit points are the "
        f"total cost of what is attached to it, or {unfed} with nothing.",
    )

    @declared.constant(aspects.ATTACK, ITSELF)
    @declared.constant(aspects.HIT_POINTS, ITSELF)
    def all_that_it_has_eaten(g: Game, this: Card, _: Card) -> int:
        eaten = [each.printed for each in borne_by(g, this)]
        return sum(each.cost for each in eaten if each.type is not HERO) if eaten else unfed

    @declared.forced(ENGAGES, ITSELF)
    def devour(g: Game, use: Use) -> None:
        g.then(feed_the_nameless, use.card.id, cards)


nameless("04125", 2, 3)
nameless("04126", 3, 4)

BATS = card(
    "04127",
    "Only Ranged characters can attack them or defend against them. +1 attack for each other "
    "enemy engaged with their player.",
)


@BATS.constant(aspects.CANNOT_FIGHT, ANY)
def bats_keep_aloft(g: Game, this: Card, fight: Fight) -> bool:
    return fight.enemy is this and not has(g, fight.character, Keyword.RANGED)


@BATS.constant(aspects.ATTACK, ITSELF)
def moria_bats(g: Game, this: Card, _: Card) -> int:
    flock = [e for e in g.state.all_engaged if e.controller == this.engaged_with]
    return max(0, len(flock) - 1)
