"""Return to Mirkwood: quest and encounter cards. Whoever controls Gollum is his guard."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Choice, Use, Who
from lonehand.games.lotr.printed import Printed
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.ending import lose
from lonehand.games.lotr.rules.entering import move, take_control
from lonehand.games.lotr.rules.log import whose
from lonehand.games.lotr.rules.players import (
    choose_player,
    first_player,
    for_each_player,
    player_choices,
    player_count,
    players,
)
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import enemies, is_yours, your_heroes
from lonehand.games.lotr.rules.threat import change_threat, raise_threat
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import ACTIVE, GONE, PARTY, RESOLVING, Card, Seat
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import (
    DESTROYED,
    ENGAGES,
    EXPLORED,
    LEAVES_PLAY,
    PHASE_BEGINS,
    QUEST_FAILS,
    ROUND_ENDS,
    TRAVELLED,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_A_HERO, PaidBy
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.perils import damage_one, take_out, undefended
from lonehand.games.lotr.vocabulary.targets import has_threat
from lonehand.games.lotr.vocabulary.who import those

GOLLUM = "02130"
SPIDERS_RING = "02131"
DRY_WATERCOURSE = "02132"


def gollum(g: Game) -> list[Card]:
    return [character for character in g.state.all_characters if character.code == GOLLUM]


def guard(g: Game) -> Seat:
    return next((g.state.seats[captive.controller] for captive in gollum(g)), first_player(g))


def is_active(g: Game, code: str) -> bool:
    return any(location.code == code for location in g.state.zones[ACTIVE])


def new_guards(g: Game) -> list[Seat]:
    if not gollum(g) or is_active(g, SPIDERS_RING):
        return []
    return [seat for seat in players(g) if seat is not guard(g)]


@step
def hand_gollum_over(g: Game, must: bool) -> None:
    options = player_choices(new_guards(g))
    if not options:
        return
    if not must:
        options["keep"] = Choice("Keep him")
    if heir := g.ask(Kind.PLAYER, "Who guards Gollum now?", options, gollum(g)[0]).value:
        with g.as_seat(heir.number):
            take_control(g, gollum(g)[0])


THE_GUARD = Who(lambda g, use: [guard(g)])
THE_OTHERS = those(lambda g, use, seat: seat is not guard(g))


@card("02126", "One player guards Gollum. You start facing one card a player.").setup
def through_the_forest(g: Game, use: Use) -> None:
    with g.as_seat(choose_player(g, "Who guards Gollum?", players(g), use).number):
        take_out(g, GOLLUM)
        move(g, g.state.create(GOLLUM, RESOLVING), PARTY, f"is in {whose(g)} keeping")
    for_each_player(g, reveal)


ATTEMPT = card(
    "02127", "Gollum's guard cannot quest, unless alone. One failed quest and he escapes: you lose."
)


@ATTEMPT.constant(aspects.CANNOT_COMMIT, ANY)
def the_guard_keeps_watch(g: Game, this: Card, character: Card) -> bool:
    return player_count(g) > 1 and character.controller == guard(g).number


@ATTEMPT.forced(QUEST_FAILS, ANY)
def escape_attempt(g: Game, use: Use) -> None:
    lose(g, "Gollum escaped")


@card("02128", "Gollum's guard can play no card from hand.").constant(
    aspects.CANNOT_PLAY_FROM_HAND, ANY
)
def to_the_elvin_kings_halls(g: Game, this: Card, played: Printed) -> bool:
    return g.state.you is guard(g)


AMBUSH = card(
    "02129", "Every enemy engages Gollum's guard as combat begins. You cannot win with one in play."
)


def enemies_elsewhere(g: Game, use: Use) -> list[Card]:
    return [enemy for enemy in enemies(g) if not is_yours(g, enemy)]


@AMBUSH.forced(PHASE_BEGINS, ANY, phase=Phase.COMBAT, who=THE_GUARD, when=enemies_elsewhere)
def ambush(g: Game, use: Use) -> None:
    engage(g, enemies_elsewhere(g, use))


@AMBUSH.constant(aspects.CANNOT_ADVANCE, ANY)
def enemies_remain(g: Game, this: Card, _: None) -> bool:
    return bool(enemies(g))


CAPTIVE = card(
    GOLLUM,
    "His guard's ally, who cannot quest or fight. Undefended attacks on the guard hit him, and if "
    "he leaves play you lose. As each round ends the guard gains 3 threat and may hand him on.",
)
CAPTIVE.constant(aspects.TAKES_UNDEFENDED, ITSELF)(lambda g, this, _: is_yours(g, this))
CAPTIVE.gives(aspects.CANNOT_COMMIT, ITSELF)
CAPTIVE.gives(aspects.CANNOT_ATTACK, ITSELF).gives(aspects.CANNOT_DEFEND, ITSELF)


@CAPTIVE.forced(ROUND_ENDS, ANY)
def gollum_wails(g: Game, use: Use) -> None:
    raise_threat(g, 3, use.card.name)
    g.then(hand_gollum_over, False)


@CAPTIVE.forced(LEAVES_PLAY, ITSELF, zone=GONE)
def gollum_is_killed(g: Game, use: Use) -> None:
    lose(g, "Gollum was killed" if use.event.how == DESTROYED else "Gollum was lost")


@card(SPIDERS_RING, "While active, Gollum keeps his guard.").shadow(
    "If undefended, it becomes the active location."
)
def the_spiders_ring_shadow(g: Game, use: Use) -> None:
    if undefended(g):
        make_active(g, use.card)


card(DRY_WATERCOURSE, "While active, a treachery aimed at Gollum's guard hits every player.")

GLADE = card(
    "02133", "To travel here, Gollum's guard exhausts a hero. Once explored: the others' threat −2."
).travel_cost(PaidBy(lambda g: [guard(g)], EXHAUST_A_HERO))


@GLADE.response(
    EXPLORED, ITSELF, "threat", size=2, zone=GONE, who=THE_OTHERS, when=has_threat, obvious=True
)
def woodmans_glade(g: Game, use: Use) -> None:
    change_threat(g, -2, use.card)


@card("02134", "On travelling here, Gollum's guard may hand him on.").response(
    TRAVELLED, ITSELF, "move", who=THE_GUARD, when=lambda g, use: new_guards(g)
)
def wood_elf_path(g: Game, use: Use) -> None:
    g.then(hand_gollum_over, True)


def victims(g: Game, use: Use) -> list[Seat]:
    """The guard comes last, so that the handover follows everyone's harm."""
    return [*(THE_OTHERS.find(g, use) if is_active(g, DRY_WATERCOURSE) else ()), guard(g)]


def gollum_changes_hands(g: Game) -> None:
    if g.state.you is guard(g):
        g.then(hand_gollum_over, True)


ANGUISH = card("02135", "When revealed: Gollum's guard gains 8 threat, and must hand him on.")


@ANGUISH.when_revealed_for(Who(victims))
def gollums_anguish(g: Game, use: Use) -> None:
    raise_threat(g, 8, use.card.name)
    gollum_changes_hands(g)


@ANGUISH.shadow("Gollum's guard gains 4 threat.", THE_GUARD)
def gollums_anguish_shadow(g: Game, use: Use) -> None:
    raise_threat(g, 4, use.card.name)


BITE = card("02136", "When revealed: 4 damage to a hero of Gollum's guard, who must hand him on.")


@BITE.when_revealed_for(Who(victims))
def gollums_bite(g: Game, use: Use) -> None:
    damage_one(g, use, your_heroes(g), 4)
    gollum_changes_hands(g)


@BITE.shadow("A hero of Gollum's guard takes 2 damage.", THE_GUARD)
def gollums_bite_shadow(g: Game, use: Use) -> None:
    damage_one(g, use, your_heroes(g), 2)


PROVISIONS = card(
    "02137", "When revealed: Gollum's guard discards 10 top cards, and must hand him on."
)


@PROVISIONS.when_revealed_for(Who(victims))
def wasted_provisions(g: Game, use: Use) -> None:
    g.then(piles.discard_from_deck, 10)
    gollum_changes_hands(g)


@PROVISIONS.shadow("Gollum's guard discards 5 top cards.", THE_GUARD)
def wasted_provisions_shadow(g: Game, use: Use) -> None:
    g.then(piles.discard_from_deck, 5)


@card("02138", "Whoever they engage, every character of Gollum's guard takes 1 damage.").forced(
    ENGAGES, ITSELF, who=THE_GUARD
)
def mirkwood_bats(g: Game, use: Use) -> None:
    deal_damage(g, g.state.your_characters, 1, use.card)


@card("02139", "Engages Gollum's guard as the encounter phase begins, whatever the threat.").forced(
    PHASE_BEGINS,
    ANY,
    phase=Phase.ENCOUNTER,
    who=THE_GUARD,
    when=lambda g, use: not is_yours(g, use.card),
)
def attercop_attercop(g: Game, use: Use) -> None:
    engage(g, [use.card])


aim("02126", "02127", "02128", "02129", keeper=lambda g, seat: -seat.threat)
