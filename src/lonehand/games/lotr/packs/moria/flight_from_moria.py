"""Khazad-dûm: Flight from Moria. Its second stage is a shuffled deck of seven cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Choice, Use
from lonehand.games.lotr.printed import PRINTED, TREACHERY, CardType, Printed
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.elimination import eliminate
from lonehand.games.lotr.rules.ending import victory_points
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.modifiers import lasting, stat
from lonehand.games.lotr.rules.players import player_count, players
from lonehand.games.lotr.rules.position import check_position, follow_up
from lonehand.games.lotr.rules.progress import buffers, bypass_locations, explore
from lonehand.games.lotr.rules.quest_deck import (
    put_under_quest_deck,
    quest_deck,
    shuffle_quest_deck,
    turn_quest_card,
)
from lonehand.games.lotr.rules.reveal import gain_surge, reveal
from lonehand.games.lotr.rules.stages import begin_stage, stage_number
from lonehand.games.lotr.rules.table import choose, choose_code, in_play, questers, your_heroes
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.state import ATTACHED, ENCOUNTER_DECK, TOKENS, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import PHASE_ENDS, STAGE_DEFEATED, STAGING_BEGINS
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on
from lonehand.games.lotr.vocabulary.goals import aim, highest_threat
from lonehand.games.lotr.vocabulary.hardships import (
    afflict_a_hero,
    binds_its_hero,
    claimed_by_exhausting,
    discard_encounter_card,
    reveal_one_a_player,
    shuffle_discarded_back,
)
from lonehand.games.lotr.vocabulary.perils import (
    damage_one,
    defenders,
    stage_from_deck,
    take_out,
    undefended,
)
from lonehand.games.lotr.vocabulary.phrases import choose_one, is_discarded, may
from lonehand.games.lotr.vocabulary.prices import ExhaustHost, SpendOwn
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER, LAST_PLAYER

A_FOE_BEYOND = "03028"
EXITS = DOWN, UP, WRONG_TURN, NARROW, COUNCIL, BLOCKED, ESCAPE = tuple(f"0307{n}" for n in range(7))
A_WAY_OUT = 30  # to the bot, in resources
A_LEAD = 3  # a stage at which the Tools can be found
TOO_LATE_TO_DIG = 35  # the threat at which it stops looking for them
WITH_TOOLS = 7  # how much later it gives up once they are found
# The side that all seven show until they are turned.
UNTURNED = Printed(
    "search-for-an-exit", "Search for an Exit", "search-for-an-exit", CardType.QUEST, front=DOWN
)
TOKENS[UNTURNED.code] = UNTURNED

FEAR = card(
    "03025",
    "Its threat, attack and defence are the victory points won. "
    "It never engages, and no player's card affects it.",
)
FEAR.gives(aspects.IMMUNE, ITSELF).gives(aspects.CANNOT_ENGAGE, ITSELF)
for _aspect in (aspects.THREAT, aspects.ATTACK, aspects.DEFENCE):
    FEAR.constant(_aspect, ITSELF)(lambda g, this, _: victory_points(g))


def fears(g: Game, aspect: aspects.Aspect[Card]) -> int:
    return sum([stat(g, aspect, fear) for fear in in_play(g, FEAR.text.printed.name)])


def next_exit(g: Game, code: str = UNTURNED.code) -> None:
    begin_stage(g, code)
    g.then(check_position)


DEVILRY = card(
    "03026",
    "When revealed: the current quest card is shuffled into the quest deck, and the next lies "
    "unturned. At stage 1, surge instead.",
)


@DEVILRY.when_revealed
def new_devilry(g: Game, use: Use) -> None:
    if stage_number(g) == 1:
        gain_surge(g, use.card)
    else:
        shuffle_quest_deck(g, *[code for code in EXITS if code == g.state.quest.code])
        next_exit(g)


@DEVILRY.shadow("If undefended, your threat rises by The Nameless Fear's.")
def new_devilry_shadow(g: Game, use: Use) -> None:
    if undefended(g):
        raise_threat(g, fears(g, aspects.THREAT), use.card.name)


SHADOW = card(
    "03027",
    "When revealed: a Condition on a hero of the first player, one to a hero. That hero is blank "
    "and can neither exhaust nor ready. Action: 3 of its resources discard this.",
).counts_as_condition()
binds_its_hero(SHADOW).gives(aspects.BLANK, HOST)
SHADOW.when_revealed_for(FIRST_PLAYER)(afflict_a_hero)
SHADOW.action(
    zone=ATTACHED,
    cost=SpendOwn(3),
    when=lambda g, use: use.card.controller == g.state.you.number,
    otherwise="it is on another player's hero",
)(is_discarded)

FOE = card(
    A_FOE_BEYOND,
    "When revealed, past cancelling: a hero of the last player takes The Nameless Fear's attack "
    "as damage.",
)
FOE.text.cancellable = False


@FOE.when_revealed_for(LAST_PLAYER)
def a_foe_beyond(g: Game, use: Use) -> None:
    if points := fears(g, aspects.ATTACK):
        damage_one(g, use, your_heroes(g), points)


@FOE.shadow("The defender takes The Nameless Fear's attack as damage.")
def a_foe_beyond_shadow(g: Game, use: Use) -> None:
    deal_damage(g, defenders(g), fears(g, aspects.ATTACK), use.card)


TOOLS = card(
    "03029",
    "Action, if unguarded: a hero exhausts to take them. They alone dig out of Escape from "
    "Darkness. If lost, they are staged.",
)
claimed_by_exhausting(TOOLS)


@TOOLS.action(
    zone=ATTACHED,
    phase=Phase.REFRESH,
    cost=ExhaustHost(),
    when=lambda g, use: g.state.quest.code == ESCAPE,
    otherwise="only at Escape from Darkness",
    label="dig",
)
def dig(g: Game, use: Use) -> None:
    if in_the_way := buffers(g):
        explore(g, in_the_way[:1], 1, use.card)
    else:
        bypass_locations(g, g.state.quest, 1, use.card)


def score(g: Game, code: str) -> None:
    g.state.victory.append(code)
    log_code(g, code, "goes to the victory display")
    piles.tell(g, piles.RANDOM, f"Put {PRINTED[code].name} in the victory display.")


def is_left_behind(g: Game, use: Use) -> None:
    score(g, use.card.code)
    next_exit(g)


PRESENCE = card(
    "03069",
    "You start facing The Nameless Fear and one card a player, with one A Foe Beyond a player in "
    "the deck. This card is then scored.",
)
PRESENCE_FADES = PRESENCE.sequel()(is_left_behind)


@PRESENCE.setup
def a_presence_in_the_dark(g: Game, use: Use) -> None:
    shuffle_quest_deck(g, *EXITS)
    copies = g.state.encounter_deck.contents()[A_FOE_BEYOND]
    if spare := [A_FOE_BEYOND] * (copies - player_count(g)):
        take_out(g, *spare)
        g.state.removed += spare
    stage_from_deck(g, FEAR.code)


@PRESENCE.when_revealed
def the_presence_is_felt(g: Game, use: Use) -> None:
    reveal_one_a_player(g, use)
    carry_on(g, use, PRESENCE_FADES)


def cards_to_come(g: Game, this: Card) -> str:
    shuffled, below = quest_deck(g)
    parts = [f"{piles.names(shuffled)} in any order"] if shuffled else []
    parts += [piles.names(below)] if below else []
    return f"Quest deck: {'; then '.join(parts)}"


SEARCH = card(UNTURNED.code, "It takes no progress, and is turned over as staging begins.")
SEARCH.gives(aspects.NO_PROGRESS, ITSELF).reminds(cards_to_come)


@SEARCH.forced(STAGING_BEGINS, ANY)
def search_for_an_exit(g: Game, use: Use) -> None:
    next_exit(g, turn_quest_card(g))


def bypass(g: Game, use: Use) -> None:
    if may(g, use, "bypass it, losing its progress"):
        put_under_quest_deck(g, use.card.code)
        next_exit(g)


def an_exit(code: str, summary: str) -> Declaration:
    """One with victory points is scored when it is defeated; either of the others wins."""
    scored = PRINTED[code].victory
    ending = "It is scored when finished." if scored else "Finishing it wins."
    declared = card(code, f"{summary} {ending} You may bypass it as combat ends.")
    declared.forced(PHASE_ENDS, ANY, phase=Phase.COMBAT)(bypass)
    declared.reminds(cards_to_come)
    if scored:
        declared.forced(STAGE_DEFEATED, ITSELF)(is_left_behind)
    return declared


def heading(code: str, opposite: str) -> None:
    summary = (
        f"As a quest phase ends, a scored {PRINTED[opposite].name} goes back in the quest deck."
    )

    @an_exit(code, summary).forced(
        PHASE_ENDS, ANY, phase=Phase.QUEST, when=lambda g, use: opposite in g.state.victory
    )
    def steps_are_retraced(g: Game, use: Use) -> None:
        g.state.victory.remove(opposite)
        log_code(g, opposite, "is shuffled into the quest deck")
        shuffle_quest_deck(g, opposite)


heading(DOWN, UP)
heading(UP, DOWN)
an_exit(WRONG_TURN, "When turned: one more card a player.").when_revealed(reveal_one_a_player)

PATHS = an_exit(
    NARROW,
    "When turned: only one quester a player counts this round. "
    "The first progress here fetches Abandoned Tools.",
)
_SEARCHED = Record[Card](lambda paths: f"{paths.id} searched", Period.GAME)


@PATHS.when_revealed_for(EACH_PLAYER)
def narrow_paths(g: Game, use: Use) -> None:
    party = g.state.yours(questers(g))
    leader = choose(g, Kind.RECEIVER, f"{use.card.name}: whose willpower counts?", party, use)
    others = [quester for quester in party if quester not in leader]
    lasting(g, use.card, aspects.NOT_COUNTED, others, until=Period.ROUND)


# Not a Forced effect, which would be lost if the same progress finished the stage.
@PATHS.whenever(lambda g, use: use.card.progress and not _SEARCHED.times(g, use.card))
def tools_are_found(g: Game, use: Use) -> None:
    _SEARCHED.note(g, use.card)
    if not in_play(g, TOOLS.text.printed.name):
        piles.search(g, ENCOUNTER_DECK, [TOOLS.code], "Abandoned Tools", discards=True)
        carry_on(g, use, tools_are_guarded)


@PATHS.sequel()
def tools_are_guarded(g: Game, use: Use) -> None:
    for tools in in_play(g, TOOLS.text.printed.name):
        g.then(reveal, tools.id)


HASTY = card(
    COUNCIL,
    "When turned: discarded copies of A Foe Beyond are shuffled back. Of the next two quest cards "
    "you take one and put the other under the deck. This card is then scored.",
)


@HASTY.when_revealed
def hasty_council(g: Game, use: Use) -> None:
    shuffle_discarded_back(g, lambda printed: printed.code == A_FOE_BEYOND)
    carry_on(g, use, weigh_the_ways, ())


@HASTY.sequel()
def weigh_the_ways(g: Game, use: Use) -> None:
    ways = use.chosen
    if len(ways) < 2:
        carry_on(g, use, weigh_the_ways, (*ways, turn_quest_card(g)))
        return
    taken = choose_code(g, Kind.CHOICE, "Which becomes the quest?", ways, use)
    put_under_quest_deck(g, next(code for code in ways if code != taken))
    next_exit(g, taken)
    carry_on(g, use, the_council_ends)


@HASTY.sequel()
def the_council_ends(g: Game, use: Use) -> None:
    score(g, COUNCIL)


BY_SHADOW = an_exit(
    BLOCKED,
    "When turned: either it goes under the quest deck, or each player discards an encounter card "
    "and is out of the game if that is a treachery.",
)


@BY_SHADOW.when_revealed
def blocked_by_shadow(g: Game, use: Use) -> None:
    deck = g.state.encounter_deck.contents()
    fatal = sum([copies for code, copies in deck.items() if PRINTED[code].type is TREACHERY])
    options = {
        "turn-back": Choice("Turn back", False, detail="It goes under the quest deck"),
        "press-on": Choice("Press on", True, detail=f"{fatal} of {deck.total()} cards are fatal"),
    }
    if choose_one(g, use, options):
        for seat in players(g):
            with g.as_seat(seat.number):
                discard_encounter_card(g, use, the_shadow_falls)
    else:
        put_under_quest_deck(g, BLOCKED)
        next_exit(g)


@BY_SHADOW.sequel()
def the_shadow_falls(g: Game, use: Use) -> None:
    if PRINTED[use.chosen].type is TREACHERY:
        follow_up(g, eliminate(g, g.state.you, "the shadow blocked the way"))


DARKNESS = an_exit(
    ESCAPE,
    "It takes progress only from Abandoned Tools: 1 each time that their bearer exhausts in the "
    "refresh phase.",
).gives(aspects.NO_PROGRESS, ITSELF)


def promise_of_the_way(g: Game) -> float:
    """Only two cards win, and every other that is scored feeds the Fear.

    Digging out risks nothing, so the Tools are sought until it is time to brave the shadow.
    """
    quest, are_found = g.state.quest, bool(in_play(g, TOOLS.text.printed.name))
    is_late = highest_threat(g) >= TOO_LATE_TO_DIG + WITH_TOOLS * are_found
    if quest.code == BLOCKED:
        return A_WAY_OUT if is_late or quest.progress else -1
    if quest.code == ESCAPE:
        has_tools = any(each.code == TOOLS.code for each in g.state.attached)
        return A_WAY_OUT * (has_tools + quest.progress) - 1
    if quest.code == NARROW and not (are_found or is_late):
        return A_LEAD
    return 0 if quest.code == UNTURNED.code else -1


aim(UNTURNED.code, *EXITS, merit=promise_of_the_way)
aim(UNTURNED.code, DOWN, UP, WRONG_TURN, NARROW, last=False, haste=0.3)
aim(BLOCKED, last=True, haste=2.0)
