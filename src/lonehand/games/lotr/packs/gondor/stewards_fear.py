"""The Steward's Fear: four tokens end each of two stages, and then the Villain must fall."""

from lonehand.engine.words import counted
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.chances import Chances, one_of_these
from lonehand.games.lotr.packs.gondor.shared import (
    adds_attack,
    begin_at,
    could_be_on_top,
    first_player_picks,
    if_it_slays,
    surges,
)
from lonehand.games.lotr.packs.gondor.underworld import (
    UNDERWORLD,
    bury,
    take_underworld_cards,
    underworld_location,
)
from lonehand.games.lotr.printed import EVENT, HERO, LOCATION, PRINTED, TREACHERY, Keyword, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.ending import lose
from lonehand.games.lotr.rules.enemy_attacks import immediate_attack
from lonehand.games.lotr.rules.entering import add_to_staging, return_to_staging
from lonehand.games.lotr.rules.facedown import cards_left, make_deck, shuffle_deck_in
from lonehand.games.lotr.rules.leaving import VICTORY
from lonehand.games.lotr.rules.log import log, log_code, whose
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.paying import add_resources, discard_resources
from lonehand.games.lotr.rules.players import for_each_player, player_count, players
from lonehand.games.lotr.rules.position import check_position, leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.quest import cut_quest_phase_short
from lonehand.games.lotr.rules.reveal import reveal_to
from lonehand.games.lotr.rules.stages import begin_stage, stage_number
from lonehand.games.lotr.rules.table import (
    by_id,
    current_quest,
    still_here,
    your_allies,
    your_heroes,
)
from lonehand.games.lotr.rules.threat import raise_everyones_threat, raise_threat
from lonehand.games.lotr.state import (
    ACTIVE,
    ATTACHED,
    DISCARD,
    ENCOUNTER_DECK,
    ENGAGED,
    GONE,
    STAGING,
    Card,
    printed_of,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import (
    ATTACK_ENDS,
    BECOMES_ACTIVE,
    ENEMY_ATTACKED,
    ENEMY_ATTACKS,
    EXPLORED,
    PLAYED,
    ROUND_ENDS,
    SLAYS,
    WAS_REVEALED,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_A_HERO
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.groups import ACTIVE_LOCATIONS, ENEMIES, LOCATIONS
from lonehand.games.lotr.vocabulary.hardships import (
    ExhaustToClaim,
    exhaust_everyone,
    is_claimed,
    set_aside,
    stage_from_aside,
)
from lonehand.games.lotr.vocabulary.perils import damage_one, set_quest_back, take_out, undefended
from lonehand.games.lotr.vocabulary.phrases import may
from lonehand.games.lotr.vocabulary.prices import TO_VICTORY_DISPLAY
from lonehand.games.lotr.vocabulary.targets import came_about, was_a
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

VILLAINS = ("06015", "06016", "06017")
PLOTS = ("06029", "06030", "06031")
CLUES = ("06026", "06027", "06028")
BRIGANDS = ("05037", "05042", "05043", "05044")
ROOTS = "06019"
FOURTH_STAR = "06022"
STAGES = ("06011", "06012", "06013")
TOKENS_TO_ADVANCE = 4
LEAD = 4.0  # what a token is worth
ENOUGH_FUEL = 32  # cards, which last six rounds of Up in Flames


def follow_lead(g: Game, tokens: int, source: str) -> None:
    add_resources(g, current_quest(g), tokens, source)
    g.then(check_position)


def unmask(g: Game, codes: tuple[str, ...], what: str) -> None:
    """Nobody knows which of them was set aside, so it is picked only now."""
    possible = {piles.slug_of(code): code for code in codes if code in g.state.aside}
    prompt = f"Turn up the {what} that you set aside. Which is it?"
    found = g.pick(ENCOUNTER_DECK, prompt, possible, what, "reveal")
    stage_from_aside(g, found)
    for code in possible.values():
        if code != found:
            g.state.aside.remove(code)
            g.state.removed.append(code)


def investigation(number: int, summary: str) -> Declaration:
    declared = card(
        STAGES[number - 1],
        f"{summary} Each active location explored earns a token; {TOKENS_TO_ADVANCE} advance you.",
    ).names_tokens(resources="token")
    declared.gives(aspects.NO_PROGRESS, ITSELF)
    declared.reminds(lambda g, this: f"Tokens: {this.resources} of {TOKENS_TO_ADVANCE}")

    @declared.forced(EXPLORED, ANY, when=lambda g, use: use.event.zone == ACTIVE)
    def a_lead_is_found(g: Game, use: Use) -> None:
        add_resources(g, use.card, 1, printed_of(use.event.code).name)
        g.then(check_position)

    @declared.whenever(lambda g, use: use.card.resources >= TOKENS_TO_ADVANCE)
    def the_trail_leads_on(g: Game, use: Use) -> None:
        begin_stage(g, STAGES[number])

    return declared


CONSPIRACY = investigation(1, "You start at The Fourth Star.")


@CONSPIRACY.setup
def conspiracy(g: Game, use: Use) -> None:
    make_deck(g, UNDERWORLD, BRIGANDS + CLUES)
    set_aside(g, ROOTS, *VILLAINS, *PLOTS)
    instruction = (
        "Set aside Roots of Mindolluin, and one random Villain and one random Plot unseen."
    )
    piles.tell(g, ENCOUNTER_DECK, f"{instruction} The other four leave the game, unseen too.")


@CONSPIRACY.when_revealed
def meet_at_the_fourth_star(g: Game, use: Use) -> None:
    take_out(g, FOURTH_STAR)
    take_underworld_cards(g, begin_at(g, FOURTH_STAR))


@investigation(2, "The Plot is turned up, and Roots of Mindolluin becomes active.").when_revealed
def the_grand_design(g: Game, use: Use) -> None:
    unmask(g, PLOTS, "Plot")
    g.state.aside.remove(ROOTS)
    take_underworld_cards(g, begin_at(g, ROOTS))


CONFRONTATION = card(
    STAGES[2],
    "The Villain is turned up, and the underworld deck joins the encounter deck. "
    "You cannot win with a Villain in play.",
)


@CONFRONTATION.when_revealed
def the_confrontation(g: Game, use: Use) -> None:
    unmask(g, VILLAINS, "Villain")
    shuffle_deck_in(g, UNDERWORLD)


@CONFRONTATION.constant(aspects.CANNOT_ADVANCE, ANY)
def a_villain_is_at_large(g: Game, this: Card, _: None) -> int:
    return ENEMIES.having(Trait.VILLAIN).count(g)


DISSIDENT = card("06014", "+1 attack for every Underworld location in play.")


@DISSIDENT.constant(aspects.ATTACK, ITSELF)
def underworld_dissident(g: Game, this: Card, _: Card) -> int:
    return LOCATIONS.having(Trait.UNDERWORLD).count(g)


@DISSIDENT.shadow("If undefended, the quest loses a token.")
def underworld_dissident_shadow(g: Game, use: Use) -> None:
    if undefended(g) and current_quest(g).resources:
        discard_resources(g, current_quest(g), 1, use.card.name)
    elif undefended(g):
        set_quest_back(g, use, 1)


DAUGHTER = card(
    VILLAINS[0],
    "You cannot choose to engage her. After attacking she goes back to staging, "
    "unless her player takes 4 threat.",
).gives(aspects.CANNOT_CHOOSE_TO_ENGAGE, ITSELF)


@DAUGHTER.forced(ENEMY_ATTACKED, ITSELF, zone=ENGAGED)
def daughter_of_beruthiel(g: Game, use: Use) -> None:
    if may(g, use, "take 4 threat to keep her engaged"):
        raise_threat(g, 4, use.card.name)
    else:
        return_to_staging(g, use.card)


HAND_OF_CASTAMIR = card(
    VILLAINS[1],
    "After his attack an encounter card is revealed, resolved and discarded. "
    "After any treachery is revealed he attacks the first player at once.",
)


@HAND_OF_CASTAMIR.forced(ATTACK_ENDS, ITSELF)
def the_hand_of_castamir(g: Game, use: Use) -> None:
    g.then(reveal_to, DISCARD)


@HAND_OF_CASTAMIR.forced(WAS_REVEALED, ANY, who=FIRST_PLAYER, when=was_a(TREACHERY))
def villain_strikes(g: Game, use: Use) -> None:
    g.then(immediate_attack, use.card.id)


BANE = card(
    VILLAINS[2],
    "As he attacks, every deck loses its top 3 cards. "
    "After any event is played he attacks the first player at once.",
)
BANE.forced(PLAYED, ANY, who=FIRST_PLAYER, when=was_a(EVENT))(villain_strikes)


@BANE.forced(ENEMY_ATTACKS, ITSELF, who=EACH_PLAYER)
def telemnars_bane(g: Game, use: Use) -> None:
    g.then(piles.discard_from_deck, 3)


@underworld_location("06018", "When revealed: the active location hides one more.").when_revealed
def sewers(g: Game, use: Use) -> None:
    for location in first_player_picks(g, use, Kind.CHOICE, "under which?", ACTIVE_LOCATIONS(g)):
        bury(g, location, 1)


@underworld_location(ROOTS, "Staged locations have 2 more quest points.").constant(
    aspects.QUEST_POINTS, ANY
)
def roots_of_mindolluin(g: Game, this: Card, subject: Card) -> int:
    return 2 * (subject.zone == STAGING and subject.printed.type is LOCATION)


adds_attack(underworld_location("06020"), 1, if_undefended=2)


@underworld_location("06021", "As it becomes active, every character exhausts.").forced(
    BECOMES_ACTIVE, ITSELF
)
def houses_of_the_dead(g: Game, use: Use) -> None:
    exhaust_everyone(g, use)


STAR = underworld_location(FOURTH_STAR, "It hides 1 a player. Once explored: all may draw a card.")
STAR.x_of(Keyword.UNDERWORLD, player_count)


@STAR.response(
    EXPLORED,
    ITSELF,
    "draw",
    zone=GONE,
    who=EACH_PLAYER,
    when=lambda g, use: piles.can_draw(g),
    obvious=True,
)
def the_fourth_star(g: Game, use: Use) -> None:
    if not g.state.shared or may(g, use, "draw a card"):
        piles.draw(g, 1)


def underworld_threats(g: Game) -> Chances:
    deck = g.state.decks.get(UNDERWORLD)
    return one_of_these(PRINTED[code].threat for code in (could_be_on_top(deck) if deck else ()))


DISCOVERY = card("06023", "When revealed: an underworld card is staged, or if a Clue, lost.")
DISCOVERY.text.threat_by_chance = underworld_threats


@DISCOVERY.when_revealed
def unwelcome_discovery(g: Game, use: Use) -> None:
    if not cards_left(g, UNDERWORLD):
        return
    code = piles.take_top(g, UNDERWORLD, "Reveal an underworld card. Which is it?", "reveal")
    if code in CLUES:
        g.state.encounter_discard.append(code)
        log_code(g, code, "is discarded from the underworld deck")
    else:
        add_to_staging(g, code)


KNIFE = card(
    "06024",
    "When revealed: a random ally of the first player deals its attack to one of their heroes, "
    "and is discarded. With no ally, it surges.",
)


@KNIFE.sequel()
def the_traitor_flees(g: Game, use: Use) -> None:
    leave_play(g, still_here(g, [use.chosen]))


@KNIFE.sequel()
def the_traitor_strikes(g: Game, use: Use) -> None:
    if points := sum([stat(g, aspects.ATTACK, ally) for ally in still_here(g, [use.chosen])]):
        damage_one(g, use, your_heroes(g), points)
    carry_on(g, use, the_traitor_flees, use.chosen)


@KNIFE.when_revealed_for(FIRST_PLAYER)
def a_knife_in_the_back(g: Game, use: Use) -> None:
    if allies := by_id(your_allies(g)):
        prompt = f"Pick one of {whose(g)} allies at random. Who is it?"
        traitor = g.pick(piles.RANDOM, prompt, allies, use.card.id)
        log(g, traitor, "turns traitor")
        carry_on(g, use, the_traitor_strikes, traitor.id)
    else:
        surges(g, use)


FALSE_LEAD = card("06025", "When revealed: the quest phase stops, with no progress and no failure.")


@FALSE_LEAD.when_revealed
def false_lead(g: Game, use: Use) -> None:
    g.then(cut_quest_phase_short)


def the_trail_goes_cold(g: Game, use: Use) -> None:
    quest = current_quest(g)
    discard_resources(g, quest, quest.resources, use.card.name)
    set_quest_back(g, use, quest.progress)


if_it_slays(FALSE_LEAD, "the quest loses all its tokens", the_trail_goes_cold)


def clue(code: str, tokens: int) -> None:
    summary = f"Action: exhaust a hero to score it, for {counted(tokens, 'token')} on the quest."

    @card(code, summary).action("claim", zone=STAGING, cost=EXHAUST_A_HERO)
    def follow_the_clue(g: Game, use: Use) -> None:
        leave_play(g, [use.card], VICTORY)
        follow_lead(g, tokens, use.card.name)


clue(CLUES[0], 1)
clue(CLUES[2], 2)

MAP = card(
    CLUES[1],
    "Action: exhaust a hero, who takes it. "
    "Action, once held: score it for 3 progress on the active location.",
)
MAP.action("claim", zone=STAGING, cost=ExhaustToClaim())(is_claimed)


@MAP.action(zone=ATTACHED, cost=TO_VICTORY_DISPLAY, target=ACTIVE_LOCATIONS.target("explore"))
def secret_map(g: Game, use: Use) -> None:
    explore(g, [use.target], 3, use.card)


ALLIANCE = card(PLOTS[0], "Staging reveals one more card. You lose if an attack kills a hero.")


@ALLIANCE.gives(aspects.CARDS_REVEALED, ANY).forced(SLAYS, ANY, when=came_about(HERO))
def unholy_alliance(g: Game, use: Use) -> None:
    lose(g, "a hero fell to the Unholy Alliance")


FLAMES = card(
    PLOTS[1],
    "As each round ends it gains a token, and every deck loses a card for each token. "
    "You lose if any deck is empty.",
)
FLAMES.text.watchful = True


@FLAMES.forced(ROUND_ENDS, ANY)
def up_in_flames(g: Game, use: Use) -> None:
    add_resources(g, use.card, 1, "the round ends")
    for_each_player(g, piles.discard_from_deck, use.card.resources)
    g.then(check_position)


@FLAMES.whenever(lambda g, use: not g.state.seen and not all(len(s.deck) for s in players(g)))
def the_city_burns(g: Game, use: Use) -> None:
    lose(g, "a deck went Up in Flames")


@card(PLOTS[2], "Each round ends with threat +2 for all.").forced(ROUND_ENDS, ANY)
def poisoned_counsels(g: Game, use: Use) -> None:
    raise_everyones_threat(g, 2, use.card.name)


def leads_followed(g: Game) -> float:
    tokens = TOKENS_TO_ADVANCE * (stage_number(g) - 1) + g.state.quest.resources
    return LEAD * min(tokens, 2 * TOKENS_TO_ADVANCE)  # they do nothing on the last stage


def fuel(g: Game) -> float:
    """The deck is the time that Up in Flames leaves, and any Plot may yet be that one."""
    if any(plot.code == FLAMES.code for plot in g.state.staging):
        return 2.0
    return 1.2 * (FLAMES.code in g.state.aside and len(g.state.deck) < ENOUGH_FUEL)


aim(*STAGES[:2], explores=True, visits=True, prize=lambda g, this: LEAD * (this.zone == ACTIVE))
aim(*STAGES, merit=leads_followed, undrawn=fuel)
aim(*STAGES[1:], haste=1.5)
