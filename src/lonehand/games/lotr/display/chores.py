"""What a player at a real table must do to make the cardboard match the game.

It is read from the difference between two positions, so no card or house rule can be left out.
"""

from collections.abc import Iterable, Iterator, Sequence

from lonehand.engine.questions import Json
from lonehand.engine.words import counted
from lonehand.games.lotr.state import (
    ACTIVE,
    ATTACHED,
    ENGAGED,
    GUARDED,
    HELD,
    IN_PLAY,
    PARTY,
    PRISON,
    QUEST,
    STAGING,
    Card,
)
from lonehand.games.lotr.steps import Game

_TOKENS = {
    "resources": ("resource", ""),
    "damage": ("damage", "damage"),
    "progress": ("progress", "progress"),
}
_PLACINGS = {
    QUEST: "Turn the quest to {}.",
    STAGING: "Put {} in the staging area.",
    ACTIVE: "Make {} the active location.",
    ENGAGED: "Put {} in front of you, engaged.",
    PARTY: "Put {} into play.",
    HELD: "Put {} in front of you.",
    PRISON: "Lay {} facedown, as the prisoner.",
    ATTACHED: "Attach {} to {host}.",
    GUARDED: "Lay {} under {host}.",
}


def chores(before: Game, after: Game, events: Sequence[Json]) -> list[str]:
    """`events` are the log's lines between the two positions."""
    old, new = _on_table(before), _on_table(after)
    return [
        *(event["text"] for event in events if event["type"] == "handle"),
        *_grouped(_departures(old, new, events)),
        *_grouped(_placings(old, new)),
        *_grouped(_tokens(old, new)),
        *_grouped(_turnings(old, new)),
        *_threat(before, after),
    ]


def _on_table(g: Game) -> dict[str, Card]:
    return {key: c for key, c in g.state.cards.items() if c.zone in IN_PLAY or c.zone == PRISON}


def _grouped(jobs: Iterable[tuple[str, Card]]) -> list[str]:
    """One line for all the cards that need the same done. "{}" stands for their names."""
    names: dict[str, list[str]] = {}
    for job, card in jobs:
        names.setdefault(job, []).append("a facedown card" if card.facedown else card.name)
    return [job.replace("{}", _listed(cards)) for job, cards in names.items()]


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _departures(
    old: dict[str, Card], new: dict[str, Card], events: Sequence[Json]
) -> Iterator[tuple[str, Card]]:
    fates = {event["card"]: event["how"] for event in events if event["type"] == "moved"}
    for card in old.values():
        if card.id not in new and card.zone != QUEST:
            fate = f" ({fates[card.id].removeprefix('is ')})" if card.id in fates else ""
            yield f"Take {{}} out of play{fate}.", card


def _placings(old: dict[str, Card], new: dict[str, Card]) -> Iterator[tuple[str, Card]]:
    for card in new.values():
        was = old.get(card.id)
        if was is None or (was.zone, was.host) != (card.zone, card.host):
            host = new[card.host].name if card.host in new else "your deck"
            yield _PLACINGS[card.zone].replace("{host}", host), card


def _tokens(old: dict[str, Card], new: dict[str, Card]) -> Iterator[tuple[str, Card]]:
    for kind, (noun, plural) in _TOKENS.items():
        changes = {
            card: change
            for card in new.values()
            if (change := getattr(card, kind) - getattr(old.get(card.id), kind, 0))
        }
        for card, change in changes.items():
            tokens = counted(abs(change), noun, plural)
            whom = "each of {}" if list(changes.values()).count(change) > 1 else "{}"
            yield f"Put {tokens} on {whom}." if change > 0 else f"Take {tokens} off {whom}.", card


def _turnings(old: dict[str, Card], new: dict[str, Card]) -> Iterator[tuple[str, Card]]:
    for card in new.values():
        if card.exhausted != (card.id in old and old[card.id].exhausted):
            yield "Exhaust {}." if card.exhausted else "Ready {}.", card


def _threat(before: Game, after: Game) -> list[str]:
    threat = after.state.threat
    return [] if threat == before.state.threat else [f"Set your threat to {threat}."]
