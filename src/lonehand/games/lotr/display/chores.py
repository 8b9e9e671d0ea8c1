"""What a player at a real table must do to make the cardboard match the game.

It is read from the difference between two positions, so no card or house rule can be left out.
"""

from collections.abc import Iterable, Iterator, Sequence

from lonehand.engine.questions import Json
from lonehand.engine.words import counted, listed
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.rules.log import whom, whose
from lonehand.games.lotr.state import (
    ACTIVE,
    ATTACHED,
    ENGAGED,
    GUARDED,
    HELD,
    IN_PLAY,
    NOBODY,
    PARTY,
    PRISON,
    QUEST,
    STAGING,
    Card,
    Zone,
)
from lonehand.games.lotr.steps import Game

_TOKENS = {
    "resources": ("resource", ""),
    "damage": ("damage", "damage"),
    "progress": ("progress", "progress"),
}
_OWN_AREA = (PARTY, ENGAGED, HELD)
_PLACINGS = {
    QUEST: "Turn the quest to {}.",
    STAGING: "Put {} in the staging area.",
    ACTIVE: "Make {} the active location.",
    ENGAGED: "Put {} in front of {whom}, engaged.",
    PARTY: "Put {} into play{among}.",
    HELD: "Put {} in front of {whom}.",
    PRISON: "Lay {} facedown, as the prisoner.",
    ATTACHED: "Attach {} to {host}.",
    Zone.CAMPAIGN: "Lay the campaign card {} beside the quest.",
    GUARDED: "Lay {} under {host}.",
}


def chores(before: Game, after: Game, events: Sequence[Json]) -> list[str]:
    """`events` are the log's lines between the two positions."""
    old, new = _on_table(before), _on_table(after)
    return [
        *(event["text"] for event in events if event["type"] == "handle"),
        *_grouped(after, _departures(old, new, events)),
        *_grouped(after, _placings(after, old, new), with_players=False),
        *_grouped(after, _tokens(old, new)),
        *_grouped(after, _turnings(old, new)),
        *_players(before, after),
    ]


def _on_table(g: Game) -> dict[str, Card]:
    return {key: c for key, c in g.state.cards.items() if c.zone in IN_PLAY or c.zone == PRISON}


def _title(card: Card) -> str:
    return "a facedown card" if card.facedown else card.name


def _name(g: Game, card: Card) -> str:
    """With its player, if others could have a copy."""
    name = _title(card)
    if g.state.shared and card.zone in _OWN_AREA and not card.printed.unique:
        return f"{name} ({g.state.seats[card.controller].name})"
    return name


def _grouped(g: Game, jobs: Iterable[tuple[str, Card]], with_players: bool = True) -> list[str]:
    """One line for all the cards that need the same done. "{}" stands for their names."""
    names: dict[str, list[str]] = {}
    for job, card in jobs:
        names.setdefault(job, []).append(_name(g, card) if with_players else _title(card))
    return [job.replace("{}", listed(cards)) for job, cards in names.items()]


def _departures(
    old: dict[str, Card], new: dict[str, Card], events: Sequence[Json]
) -> Iterator[tuple[str, Card]]:
    fates = {event["card"]: event["how"] for event in events if event["type"] == "moved"}
    for card in old.values():
        if card.id not in new and card.zone != QUEST:
            fate = f" ({fates[card.id].removeprefix('is ')})" if card.id in fates else ""
            yield f"Take {{}} out of play{fate}.", card


def _placings(g: Game, old: dict[str, Card], new: dict[str, Card]) -> Iterator[tuple[str, Card]]:
    for card in new.values():
        was = old.get(card.id)
        if was is None or _place(was) != _place(card):
            with g.as_seat(None if card.controller == NOBODY else card.controller):
                host = _name(g, new[card.host]) if card.host in new else f"{whose(g)} deck"
                among = f" in front of {whom(g)}" if g.state.shared else ""
                job = _PLACINGS[card.zone].format("{}", host=host, whom=whom(g), among=among)
            yield job, card


def _place(card: Card) -> tuple[str, str, int]:
    return card.zone, card.host, card.controller if card.zone in _OWN_AREA else NOBODY


def _tokens(old: dict[str, Card], new: dict[str, Card]) -> Iterator[tuple[str, Card]]:
    for kind, (noun, plural) in _TOKENS.items():
        changes = {
            card: change
            for card in new.values()
            if (change := getattr(card, kind) - getattr(old.get(card.id), kind, 0))
        }
        for card, change in changes.items():
            named = TEXTS[card.code].token_names.get(kind, kind)
            tokens = counted(abs(change), *((noun, plural) if named == kind else (named,)))
            whom = "each of {}" if list(changes.values()).count(change) > 1 else "{}"
            yield f"Put {tokens} on {whom}." if change > 0 else f"Take {tokens} off {whom}.", card


def _turnings(old: dict[str, Card], new: dict[str, Card]) -> Iterator[tuple[str, Card]]:
    for card in new.values():
        if card.exhausted != (card.id in old and old[card.id].exhausted):
            yield "Exhaust {}." if card.exhausted else "Ready {}.", card


def _players(before: Game, after: Game) -> Iterator[str]:
    state = after.state
    for was, seat in zip(before.state.seats, state.seats, strict=True):
        if state.shared and seat.eliminated and not was.eliminated:
            yield f"{seat.name} is out: discard their hand and deck."
        elif seat.threat != was.threat:
            dial = f"{seat.name}'s" if state.shared else "your"
            yield f"Set {dial} threat to {seat.threat}."
    if state.first != before.state.first:
        yield f"Give the first-player token to {state.seats[state.first].name}."
