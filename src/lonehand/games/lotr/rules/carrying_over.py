"""Set-up in a campaign: the threat penalty, wounds, boons and burdens, and the campaign card."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.carried import Carried, carried_into
from lonehand.games.lotr.printed import PRINTED, CardType
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.ending import lose
from lonehand.games.lotr.rules.entering import can_bear, put_into_play
from lonehand.games.lotr.rules.log import log, log_change
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.table import all_heroes
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.state import ATTACHED, ENCOUNTER_DECK, PLAYER_DECK, Card, Zone
from lonehand.games.lotr.steps import Game, step

LOG = "the campaign log"


def threat_penalty(g: Game) -> int:
    """What the campaign adds to your starting threat."""
    carried = carried_into(g.setup)
    return carried.threat[g.state.you.number] if carried else 0


def logged_prisoner(g: Game) -> Card | None:
    carried = carried_into(g.setup)
    return _hero_named(g, carried.prisoner) if carried and carried.prisoner else None


def _hero_named(g: Game, code: str) -> Card | None:
    """The log goes by names, so any version of the hero will do."""
    return next((hero for hero in all_heroes(g) if hero.name == PRINTED[code].name), None)


def carry_over(g: Game) -> None:
    """Once the heroes are in play, and before any card is drawn."""
    if (carried := carried_into(g.setup)) is None:
        return
    for seat in g.state.seats:
        with g.as_seat(seat.number):
            change_threat(g, carried.threat[seat.number], "the campaign's threat penalty")
            join_deck(g, PLAYER_DECK, *[c.code for c in carried.pool if c.seat == seat.number])
    _bind_permanent_cards(g, carried)
    for wound in carried.wounds:
        if (hero := _hero_named(g, wound.hero)) is not None:
            # Whatever gave the hit points to bear more has not come along.
            hero.damage = min(wound.damage, stat(g, aspects.HIT_POINTS, hero) - 1)
            log_change(g, hero, "damage", hero.damage, LOG)
    loose = [c.code for c in carried.pool if not (c.goes_in_a_deck or c.hero or _is_ally(c.code))]
    join_deck(g, ENCOUNTER_DECK, *loose)


def _bind_permanent_cards(g: Game, carried: Carried) -> None:
    for card in carried.pool:
        hero = _hero_named(g, card.hero) if card.hero else None
        if hero is not None and can_bear(g, hero, PRINTED[card.code]):
            records.bring_into_the_game(g, card.code)
            with g.as_seat(hero.controller):
                log(g, g.state.create(card.code, ATTACHED, hero.id), f"is bound to {hero.name}")


def _is_ally(code: str) -> bool:
    return PRINTED[code].type is CardType.OBJECTIVE_ALLY


def join_deck(g: Game, deck: str, *codes: str) -> None:
    """Shuffle in cards from outside the game."""
    for code in codes:
        records.bring_into_the_game(g, code)
    if codes:
        piles.shuffle(g, deck, codes)


def join_the_party(g: Game, code: str) -> None:
    """An ally from outside the game joins you, unless he is here already."""
    if not any(card.code == code for card in g.state.all_characters):
        records.bring_into_the_game(g, code)
        put_into_play(g, code)


@step
def lay_campaign_card(g: Game) -> None:
    """After the opening hands, and ahead of the quest's own set-up."""
    carried = carried_into(g.setup)
    assert carried is not None
    records.bring_into_the_game(g, carried.card)
    card = g.state.create(carried.card, Zone.CAMPAIGN)
    log(g, card, "is the campaign card")
    for ally in [each.code for each in carried.pool if _is_ally(each.code)]:
        join_the_party(g, ally)
    if (setup := TEXTS[card.code].setup) is not None:
        g.then(resolve, setup.key, card.id)


@step
def concede(g: Game) -> None:
    lose(g, "the company turned back")
