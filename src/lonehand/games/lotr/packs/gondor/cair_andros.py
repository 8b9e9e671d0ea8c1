"""The Siege of Cair Andros. A Battleground falls to damage; saving one spares you its stage."""

from lonehand.engine.words import listed
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.packs.gondor.shared import with_most
from lonehand.games.lotr.printed import PRINTED, Keyword, Trait
from lonehand.games.lotr.records import Memo
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.ending import victory_points
from lonehand.games.lotr.rules.log import log_change, log_code
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.position import check_position, leave_play
from lonehand.games.lotr.rules.stages import begin_stage, stage_number
from lonehand.games.lotr.rules.table import choose
from lonehand.games.lotr.state import ENCOUNTER_DECK, GONE, REMOVED, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import EXPLORED, QUEST_FAILS, STAGE_DEFEATED
from lonehand.games.lotr.vocabulary.declare import Declaration, card
from lonehand.games.lotr.vocabulary.goals import LAST_CALL, aim, highest_threat
from lonehand.games.lotr.vocabulary.groups import ACTIVE_LOCATIONS, LOCATIONS
from lonehand.games.lotr.vocabulary.hardships import discard_a_character, reveal_one_a_player
from lonehand.games.lotr.vocabulary.perils import attacker, stage_from_deck, strengthen_attacker
from lonehand.games.lotr.vocabulary.phrases import boost
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

CITADEL, APPROACH, BANKS = "05033", "05034", "05035"
STAGES = ("05072", "05073", "05074", "05075", "05076")
BATTLEGROUNDS = LOCATIONS.having(Trait.BATTLEGROUND)
VICTORY_FOR_BATTLE = 4
SPARED = Memo[tuple[int, ...]]("stages spared", ())  # by number


def batter(g: Game, battlegrounds: list[Card], points: int, source: str) -> None:
    for location in battlegrounds:
        location.damage += points
        log_change(g, location, "damage", points, source)
    g.then(check_position)


@step
def batter_the_weakest(g: Game, points: int, source: str) -> None:
    weakest = with_most(BATTLEGROUNDS(g), lambda location: -stat(g, aspects.THREAT, location))
    prompt = f"Which Battleground takes {points} damage?"
    batter(g, choose(g, Kind.CHOICE, prompt, weakest), points, source)


def besieger(code: str, summary: str, target: str) -> Declaration:
    def siege_shadow(g: Game, use: Use) -> None:
        if standing := [each for each in BATTLEGROUNDS(g) if each.code == target]:
            batter(g, standing, 2, use.card.name)
        else:
            strengthen_attacker(g, use, 2)

    declared = card(code, f"When revealed: {summary}.")
    declared.shadow(f"{PRINTED[target].name} takes 2 damage. Without it, attack +2.")(siege_shadow)
    return declared


@besieger("05030", "every Battleground takes 1 damage", CITADEL).when_revealed
def orc_scramblers(g: Game, use: Use) -> None:
    batter(g, BATTLEGROUNDS(g), 1, use.card.name)


@besieger("05031", "an active Battleground takes 3 damage", APPROACH).when_revealed
def battering_ram(g: Game, use: Use) -> None:
    batter(g, ACTIVE_LOCATIONS.having(Trait.BATTLEGROUND)(g), 3, use.card.name)


@besieger("05032", "the Battleground of least threat takes 2 damage", BANKS).when_revealed
def siege_raft(g: Game, use: Use) -> None:
    g.then_for(None, batter_the_weakest, 2, use.card.name)


def battleground(code: str, stage: int) -> None:
    limit = PRINTED[code].quest_points
    summary = f"At {limit} damage it falls, and scores nothing. Explore it to skip stage {stage}."
    declared = card(code, summary).names_tokens(damage="damage")

    @declared.whenever(lambda g, use: use.card.damage >= limit)
    def battleground_falls(g: Game, use: Use) -> None:
        leave_play(g, [use.card], REMOVED)

    def is_to_come(g: Game, use: Use) -> bool:
        return stage_number(g) < stage

    @declared.response(EXPLORED, ITSELF, zone=GONE, when=is_to_come, obvious=True)
    def battleground_is_held(g: Game, use: Use) -> None:
        SPARED.write(g, tuple(sorted({*SPARED.read(g), stage})))
        piles.tell(g, ENCOUNTER_DECK, f"Take stage {stage} out of the quest deck.")
        log_code(g, STAGES[stage - 1], "is removed from the quest deck")


battleground(CITADEL, 4)
battleground(APPROACH, 3)
battleground(BANKS, 2)

ASSAULT = card("05036", "When revealed: all characters have −2 attack and −2 defence this round.")


@ASSAULT.when_revealed
def orc_assault(g: Game, use: Use) -> None:
    boost(g, use, g.state.all_characters, attack=-2, defence=-2, until=Period.ROUND)


@ASSAULT.shadow("Every Battleground takes 2 damage.")
def orc_assault_shadow(g: Game, use: Use) -> None:
    batter(g, BATTLEGROUNDS(g), 2, use.card.name)


def fall_back_to_next_stage(g: Game, use: Use) -> None:
    ahead = range(stage_number(g) + 1, len(STAGES) + 1)
    begin_stage(g, STAGES[next(number for number in ahead if number not in SPARED.read(g)) - 1])


def stages_spared(g: Game, this: Card) -> str:
    ahead = [str(number) for number in SPARED.read(g) if number > stage_number(g)]
    return f"You will skip stage {listed(ahead)}" if ahead else ""


def next_is_spared(g: Game, use: Use) -> bool:
    return stage_number(g) + 1 in SPARED.read(g)


def siege_stage(number: int, summary: str) -> Declaration:
    declared = card(STAGES[number - 1], summary).reminds(stages_spared)
    declared.forced(STAGE_DEFEATED, ITSELF, when=next_is_spared)(fall_back_to_next_stage)
    return declared


DEFENCE = siege_stage(
    1,
    "Undefended attacks hit the Battleground of least threat. "
    "With no Battleground left in play, you advance at once.",
)


@DEFENCE.setup
def the_defense(g: Game, use: Use) -> None:
    stage_from_deck(g, BANKS, APPROACH, CITADEL)


@DEFENCE.instead(aspects.UNDEFENDED_DAMAGE, ANY)
def the_walls_take_the_blow(g: Game, this: Card, damage: int) -> bool:
    g.then_for(None, batter_the_weakest, damage, attacker(g).name)
    return True


@DEFENCE.whenever(lambda g, use: not BATTLEGROUNDS(g))
def nothing_is_left_to_defend(g: Game, use: Use) -> None:
    fall_back_to_next_stage(g, use)


siege_stage(2, "Staging reveals one more card.").gives(aspects.CARDS_REVEALED, ANY)

BREACH = siege_stage(3, "A failed quest costs each player a character, and no threat.")


@BREACH.gives(aspects.NO_THREAT_FOR_FAILING, ANY).forced(QUEST_FAILS, ANY, who=EACH_PLAYER)
def breakthrough_at_the_approach(g: Game, use: Use) -> None:
    discard_a_character(g, use, g.state.your_characters)


siege_stage(4, "+5 threat in staging.").gives(aspects.STAGING_THREAT, ANY, 5)

LAST_BATTLE = card(
    STAGES[-1],
    f"One card a player is revealed. With {VICTORY_FOR_BATTLE} victory points it is a Battle, "
    "and no Siege.",
)
LAST_BATTLE.when_revealed(reveal_one_a_player)


@LAST_BATTLE.constant(aspects.tag(Keyword.BATTLE), ITSELF)
def you_sally_forth(g: Game, this: Card, _: Card) -> bool:
    return victory_points(g) >= VICTORY_FOR_BATTLE


@LAST_BATTLE.constant(aspects.tag(Keyword.SIEGE), ITSELF)
def the_siege_is_lifted(g: Game, this: Card, stage: Card) -> int:
    return -you_sally_forth(g, this, stage)


# The stage that each Battleground spares you, and what that is worth.
RELIEF = {BANKS: (2, 30.0), APPROACH: (3, 6.0), CITADEL: (4, 4.0)}
IN_A_ROUND = 4  # progress. A Battleground that needs more may fall first
HELD = 0.5  # the chance that a Battleground spared one blow is explored before it falls


def worth_holding(g: Game, location: Card) -> float:
    stage, worth = RELIEF.get(location.code, (0, 0.0))
    left = location.printed.quest_points - location.progress
    return worth * (stage > stage_number(g)) * IN_A_ROUND / max(IN_A_ROUND, left)


def cost_to_the_walls(g: Game, damage: int) -> float:
    weakest = min(BATTLEGROUNDS(g), key=lambda each: stat(g, aspects.THREAT, each), default=None)
    if weakest is None:
        return 0.0
    _, worth = RELIEF[weakest.code]
    standing = max(1, weakest.printed.quest_points - weakest.damage)
    return HELD * worth * min(1.0, (damage + 1) / standing)  # with a point for the shadow card


def can_leave_the_walls(g: Game) -> bool:
    """Stage 2 swamps a small party, so gather strength while the walls take the blows."""
    stage, _ = RELIEF[BANKS]
    return stage in SPARED.read(g) or highest_threat(g) >= LAST_CALL


aim(*STAGES, merit=lambda g: 6.0 * len(SPARED.read(g)), prize=worth_holding)
aim(DEFENCE.code, breach=cost_to_the_walls, ready=can_leave_the_walls)
