"""Core Set: Spirit."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Choice, Limit, Target, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import ALLY, HERO, LOCATION, NEUTRAL, PRINTED, TREACHERY, Sphere
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.entering import (
    can_enter_play,
    put_into_play,
    return_to_staging,
    take_control,
)
from lonehand.games.lotr.rules.log import whose
from lonehand.games.lotr.rules.modifiers import affected, has, lasting
from lonehand.games.lotr.rules.players import choose_player, player_choices, player_count, players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.reveal import gain_surge
from lonehand.games.lotr.rules.table import (
    blocked_as_unique,
    choose_code,
    host_of,
    staged,
    still_here,
)
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import cancel
from lonehand.games.lotr.state import ACTIVE, PLAYER_DECK, REMOVED, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import (
    COMMITS,
    TRAVELLED,
    WOULD_RESOLVE_REVEALED,
    WOULD_RESOLVE_SHADOW,
)
from lonehand.games.lotr.vocabulary.costs import DISCARD_A_CARD, EXHAUST_IT, ExhaustOne, Threat
from lonehand.games.lotr.vocabulary.declare import NEEDS_ANOTHER_PLAYER, ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.effects import recover
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    A_LOCATION,
    AN_ENGAGED_ENEMY,
    can_cancel,
    can_cancel_revealed,
    host_is_exhausted,
    not_immune,
    subject,
    was_a,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER, ANOTHER_PLAYER


@card(
    "01007", "Action, once a round each player: discard a card for +1 willpower this phase."
).action(
    "willpower", cost=DISCARD_A_CARD, limit=Limit(1, Period.ROUND, each_player=True), anyone=True
)
def eowyn(g: Game, use: Use) -> None:
    lasting(g, "discarded card", aspects.WILLPOWER, [use.card])


@card(
    "01008", "Exhaust to cancel a treachery's When Revealed. Another card is revealed in its place."
).response(
    WOULD_RESOLVE_REVEALED,
    ANY,
    "cancel",
    cost=EXHAUST_IT,
    when=lambda g, use: was_a(TREACHERY)(g, use) and can_cancel_revealed(g, use),
)
def eleanor(g: Game, use: Use) -> None:
    cancel(g, use.event)
    gain_surge(g, subject(g, use))  # the replacement comes just as a surge card would


DUNHERE = card("01009", "Alone, he may attack a staged enemy, and has +1 attack when he does.")
DUNHERE.gives(aspects.REACHES_STAGING, ITSELF)


@DUNHERE.constant(aspects.ATTACK_AGAINST, ANY)
def dunhere(g: Game, this: Card, fight: Fight) -> bool:
    return fight.character is this and fight.alone and fight.enemy.zone == STAGING


TOOK = card(
    "01043", "Action, once a round: hand him, and 3 of your threat, to another player."
).needs_another_player()


@TOOK.action(
    "threat",
    size=3,
    cost=Threat(-3),
    limit=ONCE_A_ROUND,
    who=ANOTHER_PLAYER,
    otherwise=NEEDS_ANOTHER_PLAYER,
)
def wandering_took(g: Game, use: Use) -> None:
    take_control(g, use.card)
    change_threat(g, 3, use.card)


def active_location(g: Game, use: Use) -> list[Card]:
    return not_immune(g, g.state.zones[ACTIVE])


THE_ACTIVE_LOCATION = Target(
    "which active location?", active_location, "no active location can be affected"
)


@card("01044", "After committing: 1 progress on the active location.").response(
    COMMITS, ITSELF, "progress", target=THE_ACTIVE_LOCATION, obvious=True
)
def lorien_guide(g: Game, use: Use) -> None:
    explore(g, [use.target], 1, use.card)


def staged_locations(g: Game, use: Use) -> list[Card]:
    return affected(g, staged(g, LOCATION), use.card)


@card("01045", "After committing: 1 progress on every staged location.").response(
    COMMITS, ITSELF, "progress", when=staged_locations, obvious=True
)
def northern_tracker(g: Game, use: Use) -> None:
    explore(g, staged_locations(g, use), 1, use.card)


@card("01046", "Lower one player's threat by 6, or everyone's by 2.").action(
    "threat",
    size=6,
    when=lambda g, use: any(seat.threat for seat in players(g)),
    otherwise="your threat is 0",
)
def the_galadhrims_greeting(g: Game, use: Use) -> None:
    options = player_choices(seat for seat in players(g) if seat.threat)
    if player_count(g) > 1:
        options["everyone"] = Choice("Everyone, by 2")
    chosen = g.ask(Kind.PLAYER, "Lower whose threat by 6?", options, use).value
    for seat in [chosen] if chosen else players(g):
        with g.as_seat(seat.number):
            change_threat(g, -6 if chosen else -2, use.card)


@card("01047", "On travelling, exhaust a Spirit character: 2 progress on that location.").response(
    TRAVELLED,
    ANY,
    "progress",
    size=2,
    cost=ExhaustOne("Spirit character", lambda g, card: has(g, card, Sphere.SPIRIT)),
    when=lambda g, use: affected(g, still_here(g, [use.event.id]), use.card),
)
def strength_of_will(g: Game, use: Use) -> None:
    explore(g, [subject(g, use)], 2, use.card)


@card("01048", "Cancel a shadow effect.").response(
    WOULD_RESOLVE_SHADOW, ANY, "cancel", when=can_cancel
)
def hasty_stroke(g: Game, use: Use) -> None:
    cancel(g, use.event)


def deck_cards_discarded(g: Game, use: Use) -> list[str]:
    """A dead hero lies in the discard pile, but can never join the deck or the hand."""
    return [code for code in g.state.discard if PRINTED[code].type != HERO]


@card(
    "01049", "A player shuffles their discards into their deck. This card leaves the game."
).action("recover", who=A_PLAYER, when=deck_cards_discarded, otherwise="your discard pile is empty")
def will_of_the_west(g: Game, use: Use) -> None:
    returning = deck_cards_discarded(g, use)
    g.state.discard = [code for code in g.state.discard if code not in returning]
    piles.shuffle(g, PLAYER_DECK, returning, f"{whose(g)} discard pile, heroes apart,")
    leave_play(g, [use.card], REMOVED)


@card("01050", "Cancel the When Revealed of an encounter card.").response(
    WOULD_RESOLVE_REVEALED, ANY, "cancel", when=can_cancel_revealed
)
def a_test_of_will(g: Game, use: Use) -> None:
    cancel(g, use.event)


def fallen_allies(g: Game, most: int) -> dict[str, Choice]:
    return {
        ally.slug: Choice(f"{ally.name} (X = {ally.cost})", (ally.cost, ally.code))
        for ally in [PRINTED[code] for seat in players(g) for code in seat.discard]
        if ally.type == ALLY
        and ally.sphere != NEUTRAL
        and ally.cost <= most
        and can_enter_play(g, ally)
    }


@card(
    "01051", "Pay the cost of an ally in any discard pile, and it joins you. Not a neutral one."
).action("ally", x=fallen_allies, otherwise="no discarded ally that you can pay for")
def stand_and_fight(g: Game, use: Use) -> None:
    holders = [seat for seat in players(g) if use.chosen in seat.discard]
    owner = choose_player(g, "From whose discard pile?", holders, use)
    piles.take_from_pile(owner.discard, use.chosen)
    put_into_play(g, use.chosen, owner.number)


@card("01052", "Send an engaged enemy back to the staging area.").action(
    "stop-attack", target=AN_ENGAGED_ENEMY
)
def a_light_in_the_dark(g: Game, use: Use) -> None:
    return_to_staging(g, use.target)


def discarded_spirit_cards(g: Game, use: Use) -> list[str]:
    return [code for code in deck_cards_discarded(g, use) if PRINTED[code].sphere == Sphere.SPIRIT]


@card("01053", "Take back a discarded Spirit card.").action(
    "recover", when=discarded_spirit_cards, otherwise="no Spirit card is in your discard pile"
)
def dwarven_tomb(g: Game, use: Use) -> None:
    recover(g, choose_code(g, Kind.TAKE, "Take back a card", discarded_spirit_cards(g, use), use))


def dead_heroes(g: Game, use: Use) -> list[str]:
    discarded = [PRINTED[code] for code in g.state.discard]
    return [c.code for c in discarded if c.type == HERO and not blocked_as_unique(g, c)]


@card("01054", "A hero in any discard pile returns to its player.").action(
    "revive", who=A_PLAYER, when=dead_heroes, otherwise="no hero is in your discard pile"
)
def fortune_or_fate(g: Game, use: Use) -> None:
    dead = dead_heroes(g, use)
    with g.as_seat(use.player):
        code = choose_code(g, Kind.TAKE, "Which hero returns?", dead, use)
    g.state.discard.remove(code)
    put_into_play(g, code)


card("01055", "On a hero: +1 willpower.").attach_to(A_HERO).gives(aspects.WILLPOWER, HOST)

card("01056", "On a location: −1 threat.").attach_to(A_LOCATION).gives(aspects.THREAT, HOST, -1)

COURAGE = card("01057", "On a hero. Action, exhaust: ready that hero.").attach_to(A_HERO)


@COURAGE.action("ready", cost=EXHAUST_IT, when=host_is_exhausted, otherwise="its hero is ready")
def unexpected_courage(g: Game, use: Use) -> None:
    ready(g, [host_of(g, use.card)])
