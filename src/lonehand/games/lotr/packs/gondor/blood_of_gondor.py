"""The Blood of Gondor. A hidden card is an unseen encounter card in front of a player."""

from dataclasses import dataclass
from typing import Any

from lonehand.engine.events import Note
from lonehand.engine.words import counted
from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, ITSELF, Choice, Cost, Use
from lonehand.games.lotr.packs.gondor.shared import (
    adds_attack,
    escort,
    if_it_slays,
    surges,
    the_stage,
)
from lonehand.games.lotr.printed import ALLY, ENEMY, LOCATION, PRINTED, Keyword, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.enemy_attacks import immediate_attack
from lonehand.games.lotr.rules.entering import (
    add_to_staging,
    add_together,
    move,
    put_into_play,
    return_to_staging,
)
from lonehand.games.lotr.rules.facedown import (
    Unseen,
    all_unseen,
    discard_facedown,
    lay_facedown,
    turn_up,
    unseen_with,
)
from lonehand.games.lotr.rules.leaving import withdraw
from lonehand.games.lotr.rules.log import log_code, whom, whose
from lonehand.games.lotr.rules.modifiers import lasting, stat
from lonehand.games.lotr.rules.players import for_each_player, player_count, players
from lonehand.games.lotr.rules.position import check_position, leave_play
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.shadows import deal_shadows
from lonehand.games.lotr.rules.table import attachments_on, your_allies
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.state import (
    ATTACHED,
    ENCOUNTER_DECK,
    GONE,
    NOBODY,
    PARTY,
    STAGING,
    Card,
    LastingEffect,
    Seat,
)
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase, Window
from lonehand.games.lotr.triggers import ENGAGES, EXPLORED, PHASE_BEGINS, ROUND_ENDS, SLAYS
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import Declaration, card, lasting_rule
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.groups import ENGAGED_ENEMIES, YOUR_ENEMIES
from lonehand.games.lotr.vocabulary.hardships import discard_a_character, put_into_play_engaged
from lonehand.games.lotr.vocabulary.perils import take_out
from lonehand.games.lotr.vocabulary.phrases import choose_one
from lonehand.games.lotr.vocabulary.searching import resolve_unrevealed
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

CROSS_ROADS = "06123"
NUMENOREAN = "06119"
FARAMIR, ALCARON = "06132", "06133"
MOST_HIDDEN = 5  # at the second stage
FARAMIRS_ARROW = 3


def hidden(g: Game) -> list[Unseen]:
    """Yours."""
    return unseen_with(g, g.state.you.id)


def has_hidden(g: Game, use: Use) -> list[Unseen]:
    return hidden(g)


def cards_to_hide(g: Game) -> int:
    return len(g.state.encounter_deck) + len(g.state.encounter_discard)


@step
def take_hidden_card(g: Game) -> None:
    piles.refill_encounter_deck(g, in_any_phase=True)
    if len(g.state.encounter_deck) and not g.state.you.eliminated:
        lay_facedown(g, ENCOUNTER_DECK, g.state.you.id)
        g.emit(Note(f"A hidden card is laid in front of {whom(g)}."))
        piles.tell(g, ENCOUNTER_DECK, f"Lay the top encounter card facedown before {whom(g)}.")
        g.then(piles.check_encounter_deck)
        g.then(check_position)


def takes_a_hidden_card(g: Game, use: Use) -> None:
    g.then(take_hidden_card)


# What comes of turning a hidden card, beyond the usual.
AMBUSHES, JOINS_THE_FIGHT, IS_SHOT = "ambushes", "joins the fight", "is shot"


def turn_all(g: Game, how: str = "") -> None:
    """A card that you take meanwhile stays facedown."""
    for unseen in hidden(g):
        g.then(turn_hidden_card, unseen.ticket, how)


def turns_hidden_cards(g: Game, use: Use) -> None:
    turn_all(g)


@step
def turn_hidden_card(g: Game, ticket: int, how: str) -> None:
    """This is no reveal, so keywords and When Revealed effects pass by."""
    for unseen in [each for each in hidden(g) if each.ticket == ticket]:
        code = turn_up(g, unseen, f"Turn up one of {whose(g)} hidden cards. Which is it?")
        log_code(g, code, "was hidden, and is turned up")
        card_type = PRINTED[code].type
        if card_type is ENEMY:
            _spring(g, put_into_play_engaged(g, code), how)
        elif how == AMBUSHES:
            (add_to_staging if card_type is LOCATION else resolve_unrevealed)(g, code)
        else:
            g.state.encounter_discard.append(code)
            piles.tell(g, ENCOUNTER_DECK, f"Discard {PRINTED[code].name}.")


def _spring(g: Game, enemy: Card, how: str) -> None:
    if how == IS_SHOT:
        deal_damage(g, [enemy], FARAMIRS_ARROW, PRINTED[FARAMIR].name)
    elif how == JOINS_THE_FIGHT and records.ENEMIES_DONE.times(g, None):
        g.then(immediate_attack, enemy.id)
    elif how == JOINS_THE_FIGHT:
        deal_shadows(g, [enemy])


def choose_hidden(g: Game, use: Use, cards: list[Unseen], verb: str) -> Unseen:
    """One player's cards are alike, but for any that were seen on top of the deck."""
    options: dict[str, Choice] = {}
    for unseen in cards:
        seat = next(seat for seat in g.state.seats if seat.id == unseen.holder)
        code = g.state.encounter_deck.facedown[unseen.ticket]
        name = PRINTED[code].name if code else "An unknown card"
        label = f"{name} ({seat.name})" if g.state.shared else name
        options.setdefault(f"{seat.id}:{code or 'unknown'}", Choice(label, unseen))
    prompt = f"{use.card.name}: {verb} a hidden card"
    chosen: Unseen = g.ask(Kind.CHOICE, prompt, options, use).value
    return chosen


def hidden_cards(g: Game, this: Card) -> str:
    counts = {seat.name: len(unseen_with(g, seat.id)) for seat in players(g)}
    each = [
        f"{name} has {count}" if g.state.shared else str(count) for name, count in counts.items()
    ]
    return f"Hidden cards: {', '.join(each)}"


def hunted_stage(code: str, summary: str) -> Declaration:
    declared = card(code, f"Each quest phase opens with a hidden card for each player. {summary}")
    declared.forced(PHASE_BEGINS, ANY, phase=Phase.QUEST, who=EACH_PLAYER)(takes_a_hidden_card)
    declared.text.hides_from = ENCOUNTER_DECK
    return declared.reminds(hidden_cards)


AMBUSH = hunted_stage("06117", "As combat begins, each turns all of theirs up or takes another.")


@AMBUSH.setup
def the_ambush(g: Game, use: Use) -> None:
    take_out(g, CROSS_ROADS, NUMENOREAN, FARAMIR, ALCARON)
    add_together(g, (CROSS_ROADS, NUMENOREAN))
    put_into_play(g, FARAMIR)
    put_into_play(g, ALCARON)
    for_each_player(g, reveal)


@AMBUSH.forced(PHASE_BEGINS, ANY, phase=Phase.COMBAT, who=EACH_PLAYER)
def face_the_ambush(g: Game, use: Use) -> None:
    options = {}
    if hidden(g):
        options["turn"] = Choice(f"Turn up {counted(len(hidden(g)), 'hidden card')}", True)
    if cards_to_hide(g) or not options:
        options["take"] = Choice("Take another hidden card")
    if choose_one(g, use, options):
        turn_all(g)
    else:
        g.then(take_hidden_card)


CAPTURED = hunted_stage(
    "06118",
    f"All turn theirs up now, and again at {MOST_HIDDEN}. Faramir and Alcaron are taken.",
)


@CAPTURED.when_revealed
def captured(g: Game, use: Use) -> None:
    for captive in [each for each in g.state.all_characters if each.code in (FARAMIR, ALCARON)]:
        leave_play(g, attachments_on(g, captive))
        for attack in g.state.attacks:
            withdraw(g, attack, captive)
        move(g, captive, ATTACHED, "is captured", use.card.id)
        captive.controller, captive.committed, captive.exhausted = NOBODY, False, False
    for seat in players(g):
        with g.as_seat(seat.number):
            turn_all(g)


def surrounded(g: Game, use: Use) -> list[Seat]:
    return [seat for seat in players(g) if len(unseen_with(g, seat.id)) >= MOST_HIDDEN]


@CAPTURED.whenever(surrounded)
def the_trap_is_sprung(g: Game, use: Use) -> None:
    with g.as_seat(surrounded(g, use)[0].number):
        turn_all(g)


SORCERER = card(
    NUMENOREAN,
    "Its threat is the number of hidden cards. As each round ends, players gain 1 threat for each "
    "of theirs.",
)
SORCERER.constant(aspects.THREAT, ITSELF)(lambda g, this, _: len(all_unseen(g)))


@SORCERER.forced(ROUND_ENDS, ANY, who=EACH_PLAYER, when=has_hidden)
def black_numenorean(g: Game, use: Use) -> None:
    raise_threat(g, len(hidden(g)), use.card.name)


AMBUSHER = card("06120", "As it engages you, discard an ally who is no objective.")


@adds_attack(AMBUSHER, 1, if_undefended=3).forced(ENGAGES, ITSELF)
def orc_ambusher(g: Game, use: Use) -> None:
    discard_a_character(g, use, [ally for ally in your_allies(g) if ally.printed.type is ALLY])


@card(
    "06121",
    "If its attack kills a character, that player turns up their hidden cards, "
    "and enemies among them attack too.",
).forced(SLAYS, ITSELF, when=has_hidden)
def brutal_uruk(g: Game, use: Use) -> None:
    turn_all(g, JOINS_THE_FIGHT)


def hidden_card_shadow(g: Game, use: Use) -> None:
    g.then(take_hidden_card)


ANOTHER_HIDDEN = "You get another hidden card."
CROW = card("06122", "As it engages you, you get a hidden card.")
CROW.forced(ENGAGES, ITSELF)(takes_a_hidden_card)
CROW.shadow(ANOTHER_HIDDEN)(hidden_card_shadow)


@dataclass
class TakeHidden(Cost):
    count: int

    def refusal(self, g: Game, card: Card) -> str | None:
        return None if cards_to_hide(g) >= self.count else "too few encounter cards are left"

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        for _ in range(self.count):
            g.then_for(None, take_hidden_card)


def road(code: str, summary: str = "", toll: int = 1) -> Declaration:
    travel = f"To travel here, the first player takes {counted(toll, 'hidden card')}."
    return card(code, f"{summary} {travel}".strip()).travel_cost(TakeHidden(toll))


CROSSING = road(CROSS_ROADS, "Threat 1 a player. The main quest is a Siege, and no Battle.")
CROSSING.constant(aspects.THREAT, ITSELF)(lambda g, this, _: player_count(g))
CROSSING.constant(aspects.tag(Keyword.SIEGE), ANY)(the_stage)
CROSSING.constant(aspects.tag(Keyword.BATTLE), ANY)(lambda g, this, c: -the_stage(g, this, c))

LONG_WAY = "5 more quest points while staged."
road("06124")  # Southern Road
road("06125", LONG_WAY).gives(aspects.QUEST_POINTS, ITSELF, 5, STAGING)  # Western Road
road("06126")  # Northern Road
road("06127", LONG_WAY, toll=2).gives(aspects.QUEST_POINTS, ITSELF, 5, STAGING)  # Eastern Road

WOODS = card("06128", "Archery 1 a player. Once explored: the first player drops a hidden card.")
WOODS.x_of(Keyword.ARCHERY, player_count)


@WOODS.forced(EXPLORED, ITSELF, zone=GONE, who=FIRST_PLAYER, when=has_hidden)
def the_dark_woods(g: Game, use: Use) -> None:
    discard_facedown(g, choose_hidden(g, use, hidden(g), "discard"), "a hidden card")


@card(
    "06129",
    "When revealed: the first player turns up their hidden cards. "
    "Treacheries among them take effect, and locations are staged.",
).when_revealed_for(FIRST_PLAYER)
def lying_in_wait(g: Game, use: Use) -> None:
    turn_all(g, AMBUSHES)


LOOMS = card("06130", "When revealed: a hidden card for each player.")
LOOMS.when_revealed_for(EACH_PLAYER)(takes_a_hidden_card)
if_it_slays(LOOMS, "its player turns up their hidden cards", turns_hidden_cards)

ENGAGED_ORCS = ENGAGED_ENEMIES.having(Trait.ORC)
CONFLICT = card(
    "06131", "When revealed: engaged Orcs add their threat this phase. With none, it surges."
)
CONFLICT.shadow(ANOTHER_HIDDEN)(hidden_card_shadow)


@lasting_rule
def engaged_orcs_threaten(g: Game, effect: LastingEffect, _: None) -> int:
    return sum([stat(g, aspects.THREAT, orc) for orc in ENGAGED_ORCS(g)])


@CONFLICT.when_revealed
def conflict_at_the_crossroads(g: Game, use: Use) -> None:
    # A second copy adds nothing: an Orc's threat counts once.
    if all(effect.rule != engaged_orcs_threaten.__name__ for effect in g.state.effects):
        lasting(g, use.card, aspects.STAGING_THREAT, rule=engaged_orcs_threaten)
    if not ENGAGED_ORCS(g):
        surges(g, use)


RANGER = escort(
    FARAMIR,
    f"Combat Action, exhaust: turn up a hidden card; an enemy takes {FARAMIRS_ARROW} damage.",
)


@RANGER.action(
    zone=PARTY,
    phase=Phase.COMBAT,
    cost=EXHAUST_IT,
    when=lambda g, use: all_unseen(g),
    otherwise="nobody has a hidden card",
    gamble_at=(Window.BEFORE_ENEMY_ATTACKS,),
)
def faramir(g: Game, use: Use) -> None:
    unseen = choose_hidden(g, use, all_unseen(g), "turn up")
    for seat in players(g):
        if seat.id == unseen.holder:
            g.then_for(seat.number, turn_hidden_card, unseen.ticket, IS_SHOT)


LORD = escort(ALCARON, "Action, exhaust: one of your enemies goes back to staging.")


@LORD.action(zone=PARTY, cost=EXHAUST_IT, target=YOUR_ENEMIES.target("send back"))
def lord_alcaron(g: Game, use: Use) -> None:
    return_to_staging(g, use.target)


aim(AMBUSH.code, CAPTURED.code, merit=lambda g: -3.0 * len(all_unseen(g)))
