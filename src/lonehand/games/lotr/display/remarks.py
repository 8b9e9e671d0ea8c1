"""A word or two on a card, for what its numbers do not say. The page and the terminal show them."""

from collections.abc import Iterator

from lonehand.engine.questions import Json
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.printed import ATTACHMENT, CardType, Keyword, Printed
from lonehand.games.lotr.rules.damage import shields_of
from lonehand.games.lotr.rules.facedown import unseen_with
from lonehand.games.lotr.rules.keywords import keyword_amount
from lonehand.games.lotr.rules.modifiers import amount, because, your_threat
from lonehand.games.lotr.rules.paying import SECRET_THREAT, doom_on
from lonehand.games.lotr.rules.players import other_players, players
from lonehand.games.lotr.rules.table import current_quest, questers
from lonehand.games.lotr.rules.threat import elimination_level
from lonehand.games.lotr.rules.using import VALOUR
from lonehand.games.lotr.state import HAND, IN_PLAY, PARTY, QUEST, STAGING, Card
from lonehand.games.lotr.steps import Game

_BANS = {
    aspects.NO_PROGRESS: "Takes no progress",
    aspects.CANNOT_BE_ATTACKED: "Cannot be attacked",
    aspects.NO_COMBAT_DAMAGE: "Attacks do no damage",
}


def remarks(g: Game, card: Card) -> list[Json]:
    if card.facedown or card.ticket:
        return []
    if not card.printed.sphere:
        return [{"text": text, "tone": tone} for text, tone in _on_encounter_card(g, card)]
    with g.as_seat(card.controller if card.controller in range(len(g.state.seats)) else None):
        return [{"text": text, "tone": tone} for text, tone in _on_player_card(g, card)]


def _on_encounter_card(g: Game, card: Card) -> Iterator[tuple[str, str]]:
    if card.zone not in IN_PLAY:
        return
    if card.zone == STAGING and card in questers(g):
        yield "Questing", "good"
    if arrows := keyword_amount(g, card, Keyword.ARCHERY):
        yield f"Archery {arrows}", "bad"
    if beneath := len(unseen_with(g, card.id)):
        yield f"{beneath} beneath", "warn"
    if shields_of(g, card):
        yield "Shielded", "bad"
    if facing := _considered_engaged_with(g, card):
        yield f"Engaged with {facing}", "bad"
    for ban, words in _BANS.items():
        if because(g, ban, card):
            yield words, "warn"


def _considered_engaged_with(g: Game, enemy: Card) -> str:
    seats = [seat for seat in players(g) if enemy in g.state.considered_engaged(seat.threat)]
    return ", ".join([seat.name if g.state.shared else "you" for seat in seats])


def _on_player_card(g: Game, card: Card) -> Iterator[tuple[str, str]]:
    printed = card.printed
    if card.zone == STAGING and printed.type == ATTACHMENT:
        yield "Lies in wait", "good"
    if card.zone == STAGING and g.state.zones[QUEST] and current_quest(g) is card:
        yield "Current quest", "good"
    if printed.type == CardType.CONTRACT and (printed.front or f"{card.code}b" in TEXTS):
        yield f"Side {'B' if printed.front else 'A'}", ""
    if any(ability.valour for ability in TEXTS[card.code].abilities) and your_threat(g) >= VALOUR:
        yield "Valour", "good"
    if card.committed and because(g, aspects.NOT_COUNTED, card):
        yield "Not counted", "bad"
    if card.zone == PARTY and because(g, aspects.CANNOT_EXHAUST, card):
        yield "Cannot exhaust", "bad"
    if card.zone != HAND:
        return
    secrecy = printed.secrecy + amount(g, aspects.SECRECY, printed)
    if secrecy and your_threat(g) <= SECRET_THREAT:
        yield f"Secrecy \N{MINUS SIGN}{secrecy}", "good"
    if words := doom_of(g, printed):
        yield words, "bad"


def doom_of(g: Game, printed: Printed) -> str:
    """The Doomed that playing a card would bring, and whom it would put out of the game."""
    if not (doom := doom_on(g, printed)):
        return ""
    for seat in (g.state.you, *other_players(g)):
        with g.as_seat(seat.number):
            if seat.threat + doom >= elimination_level(g):
                return f"Doomed {doom}: {seat.name if g.state.shared else 'you'} would be out"
    return f"Doomed {doom}"
