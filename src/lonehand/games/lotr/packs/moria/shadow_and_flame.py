"""Shadow and Flame."""

from statistics import fmean

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.printed import PRINTED, TREACHERY
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import heal
from lonehand.games.lotr.rules.ending import win
from lonehand.games.lotr.rules.enemy_attacks import immediate_attack
from lonehand.games.lotr.rules.entering import attach
from lonehand.games.lotr.rules.log import log, log_code
from lonehand.games.lotr.rules.modifiers import hit_points_left, lasting
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import bypass_locations
from lonehand.games.lotr.rules.quest import remove_from_quest
from lonehand.games.lotr.rules.reveal import gain_surge, reveal
from lonehand.games.lotr.rules.stages import leave_stage
from lonehand.games.lotr.rules.table import (
    all_allies,
    choose_or_pass,
    in_play,
    your_heroes,
)
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import cancel
from lonehand.games.lotr.state import ACTIVE, ATTACHED, DECK, ENCOUNTER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase, Window
from lonehand.games.lotr.triggers import ENEMY_ATTACKS, LEAVES_PLAY, PHASE_ENDS, PLAYING_EVENT
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on
from lonehand.games.lotr.vocabulary.goals import aim, highest_threat, named, strength
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES
from lonehand.games.lotr.vocabulary.hardships import (
    discard_an_ally,
    discard_encounter_card,
    set_aside,
    stage_from_aside,
)
from lonehand.games.lotr.vocabulary.perils import (
    attacker,
    damage_one,
    discard_an_attachment,
    reveal_a_card,
    stage_from_deck,
    strengthen_attacker,
    your_attachments,
)
from lonehand.games.lotr.vocabulary.prices import Exhaust
from lonehand.games.lotr.vocabulary.targets import WAS_A_CHARACTER, can_cancel, deck_has_cards
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

DARK_PIT, DURINS_BANE = "04141", "04150"
MOST_AT_THE_BRINK = 3
A_WOUND_ON_THE_BALROG = 0.8  # to the bot, in resources
HOST_ATTACK = 20  # with which the bot takes the Balrog on
PAST_HIDING = 5  # a threat that it does not hope to bring back to 0
LAST_CARDS = 15  # Dark Pit needs some left in the deck
LONG_SHOT = 1  # how far it hopes that the cards will beat their average

BANE = card(
    DURINS_BANE,
    "It stays in the staging area, counts as engaged with every player of threat 1 or more, and "
    "attacks each of them. No attachment can be played on it.",
)
BANE.gives(aspects.CONSIDERED_ENGAGED, ITSELF).gives(aspects.CANNOT_ENGAGE, ITSELF)
BANE.gives(aspects.NO_PLAYED_ATTACHMENTS, ITSELF)


def balrog(g: Game) -> list[Card]:
    return [enemy for enemy in g.state.staging if enemy.code == DURINS_BANE]


def life_left(g: Game) -> int:
    return sum([max(0, hit_points_left(g, bane)) for bane in balrog(g)])


def the_balrog_strikes(g: Game, use: Use) -> None:
    for bane in balrog(g):
        g.then_for(None, immediate_attack, bane.id)


GATE = card(
    "04138",
    "Everyone's threat falls to 0. You face Durin's Bane, "
    "and a card for each player after the first.",
)


@GATE.setup
def nearing_the_gate(g: Game, use: Use) -> None:
    set_aside(g, DARK_PIT)
    stage_from_deck(g, DURINS_BANE)


@GATE.when_revealed
def a_hush_falls(g: Game, use: Use) -> None:
    for seat in players(g):
        with g.as_seat(seat.number):
            change_threat(g, -seat.threat, use.card)
    for seat in players(g)[:-1]:
        g.then_for(seat.number, reveal)


REAR_GUARD = card(
    "04139",
    "If a hero has quested, the quest phase ends with 4 progress straight on this card. "
    "It also ends once Durin's Bane has no hit points left.",
)


@REAR_GUARD.forced(
    PHASE_ENDS, ANY, phase=Phase.QUEST, when=lambda g, use: records.HEROES_COMMITTED.times(g, None)
)
def the_rear_guard(g: Game, use: Use) -> None:
    bypass_locations(g, use.card, 4, use.card)


@REAR_GUARD.whenever(lambda g, use: not life_left(g))
def the_balrog_falters(g: Game, use: Use) -> None:
    leave_stage(g)


LAST_LORD = card(
    "04140", "Durin's Bane attacks the first player, and Dark Pit is staged. Only Dark Pit can win."
).gives(aspects.CANNOT_ADVANCE, ANY)


@LAST_LORD.when_revealed
def last_lord_of_moria(g: Game, use: Use) -> None:
    the_balrog_strikes(g, use)
    carry_on(g, use, the_pit_opens)


@LAST_LORD.sequel()
def the_pit_opens(g: Game, use: Use) -> None:
    stage_from_aside(g, DARK_PIT)


PIT = card(
    DARK_PIT,
    "While active, Refresh Action: exhaust up to 3 of your characters and discard as many top "
    "cards. If their costs exceed the hit points that Durin's Bane has left, you win.",
)


@PIT.action(
    zone=ACTIVE,
    phase=Phase.REFRESH,
    cost=Exhaust(CHARACTERS, 1, MOST_AT_THE_BRINK),
    gamble_at=(Window.AFTER_REFRESHING,),
    when=deck_has_cards,
    otherwise="your deck is empty",
)
def dark_pit(g: Game, use: Use) -> None:
    carry_on(g, use, to_the_brink, (len(use.chosen), 0))


@PIT.sequel()
def to_the_brink(g: Game, use: Use) -> None:
    to_discard, costs = use.chosen
    if to_discard and len(g.state.deck):
        cost = PRINTED[piles.discard_top_card(g)].cost
        carry_on(g, use, to_the_brink, (to_discard - 1, costs + cost))
    elif costs > life_left(g):
        leave_play(g, balrog(g))
        win(g, "Durin's Bane fell into the pit")


card("04142", "While active, each character that leaves play reveals an encounter card.").forced(
    LEAVES_PLAY, ANY, zone=ACTIVE, when=WAS_A_CHARACTER
)(reveal_a_card)


@card("04143", "It takes no progress while Durin's Bane is unhurt.").constant(
    aspects.NO_PROGRESS, ITSELF
)
def second_deep(g: Game, this: Card, _: Card) -> bool:
    return any(not bane.damage for bane in balrog(g))


FIRES = card("04144", "When revealed: each player discards an ally. If nobody has one, surge.")
FIRES.shadow("Discard one of your allies.")(discard_an_ally)


@FIRES.when_revealed
def fires_in_the_deep(g: Game, use: Use) -> None:
    if all_allies(g):
        carry_on(g, use, an_ally_burns)
    else:
        gain_surge(g, use.card)


@FIRES.sequel(who=EACH_PLAYER)
def an_ally_burns(g: Game, use: Use) -> None:
    discard_an_ally(g, use)


def joins_the_balrog(g: Game, use: Use) -> None:
    """A second copy of a unique one is discarded without effect."""
    if not (use.card.printed.unique and in_play(g, use.card.name)):
        for bane in balrog(g):
            attach(g, use.card, bane)


SPELL = card(
    "04145",
    "When revealed: a Condition on Durin's Bane. Each event played discards an encounter card; a "
    "treachery cancels the event, and discards its player's hand and this card.",
).counts_as_condition()
SPELL.when_revealed(joins_the_balrog)


@SPELL.forced(PLAYING_EVENT, ANY, zone=ATTACHED)
def counter_spell(g: Game, use: Use) -> None:
    discard_encounter_card(g, use, the_spell_is_broken)


@SPELL.sequel()
def the_spell_is_broken(g: Game, use: Use) -> None:
    if PRINTED[use.chosen].type is TREACHERY:
        if use.event.id not in g.state.cancelled:
            cancel(g, use.event)
            log_code(g, use.event.code, "is cancelled")
        piles.discard_hand(g)
        leave_play(g, [use.card])


def a_hero_turns_to_face_it(g: Game, use: Use) -> bool:
    heroes = HEROES.yours.questing(g) if can_cancel(g, use) else []
    prompt = f"Take a hero off the quest to cancel {use.card.name}?"
    if hero := choose_or_pass(g, Kind.WITHDRAW, prompt, heroes, use):
        remove_from_quest(g, [hero])
        log(g, use.card, "is cancelled")
    return hero is not None


def the_flame_leaps(g: Game, use: Use) -> None:
    if attacker(g).code == DURINS_BANE:
        strengthen_attacker(g, use, 3)


def flame(code: str, summary: str) -> Declaration:
    declared = card(code, summary)
    declared.shadow("If the attacker is Durin's Bane, it has +3 attack.")(the_flame_leaps)
    return declared


UNLESS = "unless the first player takes a hero off the quest"


@flame(
    "04146", f"When revealed: Durin's Bane has +3 attack this round, {UNLESS}."
).when_revealed_for(FIRST_PLAYER)
def inner_flame(g: Game, use: Use) -> None:
    if not a_hero_turns_to_face_it(g, use):
        lasting(g, use.card, aspects.ATTACK, balrog(g), 3, Period.ROUND)


@card("04147", f"When revealed: Durin's Bane heals 5, {UNLESS}.").when_revealed_for(FIRST_PLAYER)
def inner_shadow(g: Game, use: Use) -> None:
    if any(bane.damage for bane in balrog(g)) and not a_hero_turns_to_face_it(g, use):
        heal(g, balrog(g), 5, use.card)


LASH = card("04148", "When revealed: each player discards an attachment.")


@LASH.when_revealed_for(EACH_PLAYER)
def whip_lash(g: Game, use: Use) -> None:
    discard_an_attachment(g, use, your_attachments(g))


@LASH.shadow("If the attacker is Durin's Bane, all your attachments are discarded.")
def whip_lash_shadow(g: Game, use: Use) -> None:
    if attacker(g).code == DURINS_BANE:
        leave_play(g, your_attachments(g))


flame("04149", "When revealed: Durin's Bane attacks the first player.").when_revealed(
    the_balrog_strikes
)

GOBLIN = card(
    "04151",
    "When revealed: each player deals 1 damage to a hero of theirs. When a character leaves play, "
    "it and the top discarded encounter card are shuffled into the deck.",
)


@GOBLIN.when_revealed_for(EACH_PLAYER)
def ranging_goblin(g: Game, use: Use) -> None:
    damage_one(g, use, your_heroes(g), 1)


@GOBLIN.forced(LEAVES_PLAY, ANY, when=WAS_A_CHARACTER)
def it_runs_with_the_news(g: Game, use: Use) -> None:
    if g.state.encounter_discard:
        code = g.state.encounter_discard.pop()
        log_code(g, code, "is shuffled into the encounter deck")
        piles.shuffle(g, ENCOUNTER_DECK, [code])
    leave_play(g, [use.card], DECK)


SWORD = card("04152", "When revealed: a Weapon of Durin's Bane, for +3 attack.")
SWORD.gives(aspects.ATTACK, HOST, 3).when_revealed(joins_the_balrog)

WHIP = card(
    "04153",
    "When revealed: a Weapon of Durin's Bane. Each attack costs its player a random card in hand.",
)
WHIP.when_revealed(joins_the_balrog)


@WHIP.forced(ENEMY_ATTACKS, HOST)
def many_thonged_whip(g: Game, use: Use) -> None:
    g.then(piles.discard_at_random)


def wounds_on_the_balrog(g: Game) -> float:
    return -A_WOUND_ON_THE_BALROG * life_left(g)


def time_to_fight(g: Game) -> bool:
    """Until then the party gathers strength at no threat, where the Balrog leaves it alone."""
    return (
        strength(g, aspects.ATTACK) >= HOST_ATTACK
        or highest_threat(g) >= PAST_HIDING
        or any(bane.damage for bane in balrog(g))
        or any(len(seat.deck) <= LAST_CARDS for seat in players(g))
    )


def pit_may_take_it(g: Game) -> bool:
    deck = g.state.deck
    costs = [PRINTED[code].cost for code in (*deck.top, *deck.unaccounted().elements())]
    return MOST_AT_THE_BRINK * fmean(costs or [0]) + LONG_SHOT > life_left(g)


aim(GATE.code, REAR_GUARD.code, LAST_LORD.code, merit=wounds_on_the_balrog)
aim(LAST_LORD.code, prey=named(DURINS_BANE), ready=time_to_fight, least_threat=1, last=False)
aim(LAST_LORD.code, arena=DARK_PIT, wagers=pit_may_take_it)
