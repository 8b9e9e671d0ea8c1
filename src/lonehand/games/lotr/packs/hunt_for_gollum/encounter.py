"""The Hunt for Gollum: quest and encounter cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.printed import ALLY, ATTACHMENT, EVENT, PRINTED, Printed, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import attach
from lonehand.games.lotr.rules.leaving import TOP
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.paying import discard_resources
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import remove_progress
from lonehand.games.lotr.rules.readying import exhaust
from lonehand.games.lotr.rules.reveal import gain_surge
from lonehand.games.lotr.rules.stages import begin_stage
from lonehand.games.lotr.rules.table import (
    all_allies,
    all_heroes,
    attachments_on,
    choose,
    locations,
    ready_ones,
)
from lonehand.games.lotr.state import ACTIVE, DECK, ENCOUNTER_DECK, GONE, GUARDED, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import (
    DAMAGED,
    LEAVES_PLAY,
    PHASE_BEGINS,
    QUEST_SUCCEEDS,
    ROUND_ENDS,
)
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.perils import (
    attacker,
    attacker_falls_back,
    reveal_a_card,
    scout_ahead,
    set_quest_back,
    strengthen_attacker,
    undefended,
)
from lonehand.games.lotr.vocabulary.targets import having, one_of
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

SECOND_STAGE = "02012"


def clues(g: Game) -> list[Card]:
    return having(g, Trait.CLUE, g.state.staging + g.state.zones[GUARDED] + g.state.attached)


def heroes_with_clues(g: Game) -> list[Card]:
    return [hero for hero in all_heroes(g) if having(g, Trait.CLUE, attachments_on(g, hero))]


def riverlands(g: Game) -> list[Card]:
    return having(g, Trait.RIVERLAND, locations(g))


HUNT = card(
    "02011", "After each successful quest, see 3 encounter cards: reveal one, discard the rest."
)
HUNT.setup_for(EACH_PLAYER)(reveal_a_card)


@HUNT.forced(QUEST_SUCCEEDS, ANY)
def the_hunt_begins(g: Game, use: Use) -> None:
    scout_ahead(g, 3)


@card(
    SECOND_STAGE,
    "As each quest phase begins, see 2 encounter cards: reveal one, discard the other.",
).forced(PHASE_BEGINS, ANY, phase=Phase.QUEST)
def a_new_terror_abroad(g: Game, use: Use) -> None:
    scout_ahead(g, 2)


TRAIL = card(
    "02013",
    "The last stage. Only a player whose hero holds a Clue can quest, and whenever no hero "
    "holds one you go back to stage 2.",
)


@TRAIL.constant(aspects.CANNOT_COMMIT, ANY)
def off_the_scent(g: Game, this: Card, character: Card) -> bool:
    return all(hero.controller != character.controller for hero in heroes_with_clues(g))


@TRAIL.whenever(lambda g, use: not heroes_with_clues(g))
def on_the_trail(g: Game, use: Use) -> None:
    begin_stage(g, SECOND_STAGE)


SIGNS = card(
    "02014",
    "Once unguarded, a questing hero may claim it, as a Condition, after a successful quest. "
    "If that hero is damaged or leaves play, it goes back on top of the encounter deck.",
).counts_as_condition()


@SIGNS.response(
    QUEST_SUCCEEDS,
    ANY,
    "claim",
    zone=STAGING,
    target=one_of(
        "claim with", lambda g: [h for h in all_heroes(g) if h.committed], "no hero quests"
    ),
)
def signs_of_gollum(g: Game, use: Use) -> None:
    attach(g, use.card, use.target)


@SIGNS.forced(DAMAGED, HOST)
def clue_is_dropped(g: Game, use: Use) -> None:
    leave_play(g, [use.card], TOP)


@SIGNS.forced(LEAVES_PLAY, HOST, zone=GONE)
def clue_is_left_behind(g: Game, use: Use) -> None:
    if piles.take_from_pile(g.state.encounter_discard, use.card.code):
        piles.put_on_top(g, ENCOUNTER_DECK, use.card.code)


FORD = card("02015", "Its threat is the number of allies in play.")


@FORD.constant(aspects.THREAT, ITSELF)
def the_old_ford(g: Game, this: Card, _: Card) -> int:
    return len(all_allies(g))


@FORD.shadow("Discard each ally that costs less than the number of Riverland locations.")
def the_old_ford_shadow(g: Game, use: Use) -> None:
    leave_play(g, [ally for ally in all_allies(g) if ally.printed.cost < len(riverlands(g))])


EAVES = card("02016", "While active, you cannot cancel what encounter cards do.")
EAVES.gives(aspects.CANNOT_CANCEL, ANY, zone=ACTIVE)

NINGLOR = card("02017", "While active, it and the quest each lose 1 progress as the round ends.")


@NINGLOR.forced(ROUND_ENDS, ANY, zone=ACTIVE)
def river_ninglor(g: Game, use: Use) -> None:
    remove_progress(g, use.card, 1, use.card.name)
    set_quest_back(g, use, 1)


@NINGLOR.shadow("The quest loses 1 progress; 2 if undefended.")
def river_ninglor_shadow(g: Game, use: Use) -> None:
    set_quest_back(g, use, 2 if undefended(g) else 1)


EAST_BANK = card("02018", "While active, allies from hand cost 1 more.")


@EAST_BANK.constant(aspects.COST_FROM_HAND, ANY, ACTIVE)
def the_east_bank(g: Game, this: Card, played: Printed) -> bool:
    return played.type == ALLY


@EAST_BANK.shadow("Unless your hero holds a Clue, the attacker goes back to staging afterwards.")
def the_east_bank_shadow(g: Game, use: Use) -> None:
    if not g.state.yours(heroes_with_clues(g)):
        attacker_falls_back(g, use)


WEST_BANK = card("02019", "While active, attachments and events from hand cost 1 more.")


@WEST_BANK.constant(aspects.COST_FROM_HAND, ANY, ACTIVE)
def the_west_bank(g: Game, this: Card, played: Printed) -> bool:
    return played.type in (ATTACHMENT, EVENT)


@WEST_BANK.shadow("Unless your hero holds a Clue, the attacker's printed attack counts twice.")
def the_west_bank_shadow(g: Game, use: Use) -> None:
    if not g.state.yours(heroes_with_clues(g)):
        strengthen_attacker(g, use, attacker(g).printed.attack)


@card(
    "02020",
    "When revealed: each deck loses its top card, whose cost joins their threat this phase.",
).when_revealed_for(EACH_PLAYER)
def goblintown_scavengers(g: Game, use: Use) -> None:
    if len(g.state.deck):
        lost = PRINTED[piles.discard_top_card(g)]
        lasting(g, lost.name, aspects.THREAT, [use.card], lost.cost)


HUNTERS = card("02021", "+2 attack and +2 threat for every Clue in play.")


@HUNTERS.constant(aspects.ATTACK, ITSELF)
@HUNTERS.constant(aspects.THREAT, ITSELF)
def hunters_from_mordor(g: Game, this: Card, _: Card) -> int:
    return 2 * len(clues(g))


@HUNTERS.shadow("Heroes who hold a Clue take 1 damage; 3 if undefended.")
def hunters_from_mordor_shadow(g: Game, use: Use) -> None:
    deal_damage(g, heroes_with_clues(g), 3 if undefended(g) else 1, use.card)


@card(
    "02022", "When revealed: a Clue in play is shuffled away. With none, it surges."
).when_revealed_for(FIRST_PLAYER)
def false_lead(g: Game, use: Use) -> None:
    if lost := choose(g, Kind.LOSE_OBJECTIVE, "Which Clue is shuffled away?", clues(g), use):
        leave_play(g, lost, DECK)
    else:
        gain_surge(g, use.card)


FLOODING = card("02023", "When revealed: Riverland locations lose all their progress.")


@FLOODING.when_revealed
@FLOODING.shadow("Riverland locations lose all their progress.")
def flooding(g: Game, use: Use) -> None:
    for location in riverlands(g):
        remove_progress(g, location, location.progress, use.card.name)


@card(
    "02024", "When revealed: each hero loses 1 resource, or exhausts if it has none."
).when_revealed
def old_wives_tales(g: Game, use: Use) -> None:
    for hero in all_heroes(g):
        if hero.resources:
            discard_resources(g, hero, 1, use.card.name)
        else:
            exhaust(g, ready_ones([hero]))


# Every Clue strengthens the Hunters, and one is enough for the last stage.
aim(HUNT.code, seeks=lambda g: False)
aim(SECOND_STAGE, ready=lambda g: bool(heroes_with_clues(g)), seeks=lambda g: not clues(g))
aim(TRAIL.code, haste=1.5)
