"""Foundations of Stone: the stages. At the fourth, each player has a staging area."""

from lonehand.engine.events import Note
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.packs.moria.twists_and_turns import CAVE_TORCH, hand_out
from lonehand.games.lotr.printed import ENEMY, PRINTED, TREACHERY, Trait
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules import areas, piles
from lonehand.games.lotr.rules.parting import part_players
from lonehand.games.lotr.rules.paying import discard_resources
from lonehand.games.lotr.rules.players import choose_player, players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.stages import begin_stage
from lonehand.games.lotr.rules.table import questers, your_heroes
from lonehand.games.lotr.state import ACTIVE, ENCOUNTER_DECK, IN_PLAY, QUEST, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import (
    CHANCE_TO_JOIN,
    HAS_COMMITTED,
    PHASE_BEGINS,
    PROGRESS_PLACED,
)
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.groups import has_any
from lonehand.games.lotr.vocabulary.hardships import reveal_one_a_player, set_aside

OWN_SET = "Foundations of Stone"
BELOW_THE_MINES = ("04114", "04115", "04116", "04117")
LAST_STAGE = "04118"
SWEPT_AWAY = (Trait.ITEM, Trait.ARMOR, Trait.WEAPON, Trait.LIGHT)

_FINISHED = Record[Card](lambda stage: f"{stage.id} finished", Period.GAME)

WALLS = card("04111", "A hero carries the Cave Torch. You start facing one card a player.")
WALLS.when_revealed(reveal_one_a_player)


@WALLS.setup
def the_dripping_walls(g: Game, use: Use) -> None:
    deck = sorted(g.state.encounter_deck.contents().elements())
    set_aside(g, *[code for code in deck if PRINTED[code].encounter_set == OWN_SET])
    hand_out(g, CAVE_TORCH)


@card("04112", "A player who commits anyone to the quest discards their top 2 cards.").forced(
    HAS_COMMITTED, ANY, when=lambda g, use: g.state.yours(questers(g))
)
def the_waters_edge(g: Game, use: Use) -> None:
    g.then(piles.discard_from_deck, 2)


FLOOD = card(
    "04113",
    "Every encounter card in play is discarded, and every Item, Armor, Weapon and Light. The "
    "cards set aside and the discarded enemies and treacheries are the new encounter deck. Each "
    "player goes on alone, to a random fourth stage.",
)


def is_swept_away(g: Game, other: Card) -> bool:
    afloat = other.zone in IN_PLAY and other.zone != QUEST
    encounter_card = piles.deck_of(other.code) == ENCOUNTER_DECK
    return afloat and (encounter_card or has_any(g, other, *SWEPT_AWAY))


@FLOOD.sequel()
def into_the_deeps(g: Game, use: Use) -> None:
    state = g.state
    state.encounter_deck.settle(g)
    left = sorted(state.encounter_deck.contents().elements())
    for code in left:
        state.encounter_deck.remove(code)
    kept = [code for code in state.encounter_discard if PRINTED[code].type in (ENEMY, TREACHERY)]
    state.removed += left + [code for code in state.encounter_discard if code not in kept]
    state.encounter_discard.clear()
    own = [code for code in state.aside if PRINTED[code].encounter_set == OWN_SET]
    state.aside = [code for code in state.aside if code not in own]
    piles.tell(
        g,
        ENCOUNTER_DECK,
        "Keep the enemies and treacheries of the encounter discard pile. Put the rest of it, and "
        "the whole encounter deck, back in the box.",
    )
    piles.shuffle(g, ENCOUNTER_DECK, kept + own, f"the kept cards and the {OWN_SET} set")
    g.then(part_players)
    g.then(areas.in_each_area, wash_ashore.__name__, ())


@FLOOD.when_revealed
def washed_away(g: Game, use: Use) -> None:
    leave_play(g, [other for other in g.state.cards.values() if is_swept_away(g, other)])
    carry_on(g, use, into_the_deeps)


@step
def wash_ashore(g: Game) -> None:
    taken = [other.code for other in g.state.every_card()]
    shores = {PRINTED[code].slug: code for code in BELOW_THE_MINES if code not in taken}
    whose = f" for {g.state.you.name}" if g.state.shared else ""
    prompt = f"Take a fourth stage at random{whose}. Which is it?"
    begin_stage(g, g.pick(piles.RANDOM, prompt, shores, f"shore|{g.state.you.number}"))


def is_finished(g: Game, use: Use) -> bool:
    return bool(_FINISHED.times(g, use.card))


def finish_stage(g: Game, use: Use) -> None:
    """It stays finished, even if it loses progress before travel."""
    _FINISHED.note(g, use.card)


@step
def join_another(g: Game, seat: int) -> None:
    ours = " and ".join(each.name for each in players(g))
    areas.join(g, seat)
    g.emit(Note(f"{ours} joins {g.state.seats[seat].name}, with what is staged and engaged."))


def find_the_others(g: Game, use: Use) -> None:
    others = [g.state.seats[seat] for seat in areas.leaders(g) if seat != g.state.first]
    goal = choose_player(g, "Whom do you join?", others, use)
    leave_play(g, g.state.zones[ACTIVE])
    g.then(join_another, goal.number)


def leave_the_depths(g: Game, use: Use) -> None:
    begin_stage(g, LAST_STAGE)


def shore(code: str, arrival: str) -> Declaration:
    declared = card(
        code,
        f"{arrival} Once it has its progress, at the next travel phase you join another player, "
        "or with nobody left to join all go on to the last stage.",
    )
    points = PRINTED[code].quest_points
    declared.forced(
        PROGRESS_PLACED,
        ITSELF,
        when=lambda g, use: use.card.progress >= points and not is_finished(g, use),
    )(finish_stage)
    declared.forced(CHANCE_TO_JOIN, ANY, when=is_finished)(find_the_others)
    declared.forced(
        PHASE_BEGINS,
        ANY,
        phase=Phase.TRAVEL,
        when=lambda g, use: g.state.apart is None and is_finished(g, use),
    )(leave_the_depths)
    return declared.gives(aspects.CANNOT_ADVANCE, ANY)


def reveal_cards(g: Game, count: int) -> None:
    for _ in range(count):
        g.then(reveal)


@shore("04114", "You reveal 2 cards.").when_revealed
def sheltered_rocks(g: Game, use: Use) -> None:
    reveal_cards(g, 2)


@shore("04115", "Your heroes lose their resources.").when_revealed
def the_endless_caves(g: Game, use: Use) -> None:
    for hero in your_heroes(g):
        discard_resources(g, hero, hero.resources, use.card.name)


@shore("04116", "You discard your hand, and reveal 2 cards.").when_revealed
def the_shivering_bank(g: Game, use: Use) -> None:
    piles.discard_hand(g)
    reveal_cards(g, 2)


@shore("04117", "You reveal 4 cards.").when_revealed
def old_one_lair(g: Game, use: Use) -> None:
    reveal_cards(g, 4)


DEPTHS = card(
    LAST_STAGE,
    "The last stage. On arrival, reveal one card a player. Each player may commit one ally for "
    "each hero that they commit.",
)
DEPTHS.gives(aspects.ONE_ALLY_A_HERO, ANY).when_revealed(reveal_one_a_player)

aim(*BELOW_THE_MINES, last=False)
