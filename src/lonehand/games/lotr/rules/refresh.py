"""The refresh phase."""

from lonehand.engine.steps import planned
from lonehand.games.lotr import aspects, hooks
from lonehand.games.lotr.printed import Keyword
from lonehand.games.lotr.rules.damage import heal
from lonehand.games.lotr.rules.modifiers import amount, because, is_blank
from lonehand.games.lotr.rules.paying import add_resources
from lonehand.games.lotr.rules.phases import begin_phase, end_phase
from lonehand.games.lotr.rules.players import Plan, pass_first_player_token, players
from lonehand.games.lotr.rules.position import check_position
from lonehand.games.lotr.rules.table import agrees, enemies, exhausted_ones
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import announce
from lonehand.games.lotr.rules.windows import action_window
from lonehand.games.lotr.state import PARTY, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase, Window
from lonehand.games.lotr.triggers import READIED, REFRESH_THREAT


@step
def refresh_phase(g: Game) -> None:
    begin_phase(g, Phase.REFRESH)
    REFRESH_PHASE.schedule(g)


@step
def ready_cards(g: Game) -> None:
    readied: dict[Card, int] = {}
    for card in exhausted_ones(g.state.cards.values()):
        if because(g, aspects.CANNOT_REFRESH, card):
            continue
        price = amount(g, aspects.PRICE_TO_READY, card) if card.zone == PARTY else 0
        if not price or _pays_to_ready(g, card, price):
            readied[card] = price
    for card, price in readied.items():
        card.exhausted = False
        if price:
            add_resources(g, card, -price, "to ready")
    if readied:
        announce(g, READIED, *readied)


def _pays_to_ready(g: Game, card: Card, price: int) -> bool:
    if card.resources < price:
        return False
    with g.as_seat(card.controller):
        prompt = f"Ready {card.name}?"
        return agrees(g, Kind.PAY_TO_READY, prompt, f"Pay {price}", "Do not pay", card)


@step
def raise_threat_for_round(g: Game) -> None:
    for seat in players(g):
        with g.as_seat(seat.number):
            change_threat(g, g.rules.apply(hooks.REFRESH_THREAT, 1, g), "refresh")
    announce(g, REFRESH_THREAT)
    if g.state.shared:
        g.then(pass_the_token)
    if _regenerating(g):
        g.then(regenerate)


def _regenerating(g: Game) -> list[Card]:
    hurt = [enemy for enemy in enemies(g) if enemy.damage and enemy.printed.keywords]
    return [e for e in hurt if e.printed.amount(Keyword.REGENERATE) and not is_blank(g, e)]


@step
def regenerate(g: Game) -> None:
    for enemy in _regenerating(g):
        heal(g, [enemy], enemy.printed.amount(Keyword.REGENERATE), enemy)


@step
def pass_the_token(g: Game) -> None:
    pass_first_player_token(g)
    g.then(check_position)


REFRESH_PHASE = Plan(
    planned(ready_cards),
    planned(raise_threat_for_round),
    planned(action_window, Window.AFTER_REFRESHING),
    planned(end_phase),
)
