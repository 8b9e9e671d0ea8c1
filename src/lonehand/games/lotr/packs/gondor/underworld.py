"""The Underworld keyword: unseen cards under a location, which come out when it leaves play."""

from lonehand.engine.words import counted
from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.packs.gondor.shared import on_entering_play
from lonehand.games.lotr.printed import PRINTED, TREACHERY, Keyword
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.entering import add_to_staging
from lonehand.games.lotr.rules.facedown import cards_left, lay_facedown, turn_up, unseen_with
from lonehand.games.lotr.rules.keywords import keyword_amount
from lonehand.games.lotr.rules.log import log
from lonehand.games.lotr.rules.reveal import reveal_this
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.vocabulary.declare import Declaration, card

UNDERWORLD = "underworld"  # the deck


def bury(g: Game, location: Card, count: int) -> None:
    if count := min(count, cards_left(g, UNDERWORLD)):
        for _ in range(count):
            lay_facedown(g, UNDERWORLD, location.id)
        cards = counted(count, "underworld card")
        log(g, location, f"hides {cards}")
        piles.tell(g, UNDERWORLD, f"Lay {cards} facedown under {location.name}.")


def take_underworld_cards(g: Game, location: Card) -> None:
    bury(g, location, keyword_amount(g, location, Keyword.UNDERWORLD))


def underworld(g: Game, use: Use) -> None:
    take_underworld_cards(g, use.card)


def underworld_location(code: str, summary: str = "") -> Declaration:
    declared = card(code, f"What it hides is staged when it leaves play. {summary}".strip())
    on_entering_play(declared, underworld)
    return can_hide_cards(declared)


def can_hide_cards(location: Declaration) -> Declaration:
    """Sewers puts them under locations without the keyword too."""
    location.text.hides_from = UNDERWORLD
    return location.leaves_play(underworld_surfaces)


def underworld_surfaces(g: Game, location: Card, to: str) -> None:
    for _ in unseen_with(g, location.id):
        g.then_for(None, turn_underworld_card, location.id, location.name)


@step
def turn_underworld_card(g: Game, location_id: str, name: str) -> None:
    prompt = f"Turn up a card from under {name}. Which is it?"
    for unseen in unseen_with(g, location_id)[:1]:
        code = turn_up(g, unseen, prompt)
        # Once the two decks are one, a real table may name any encounter card.
        (reveal_this if PRINTED[code].type is TREACHERY else add_to_staging)(g, code)
