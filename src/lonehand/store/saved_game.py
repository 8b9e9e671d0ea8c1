"""A stored game as pages and outside programs see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lonehand.engine.game import Game
from lonehand.engine.holding import is_held
from lonehand.engine.house_rules import switches
from lonehand.engine.questions import Json
from lonehand.games import scenario_name
from lonehand.store import partner, reach
from lonehand.store.history import GameSummary
from lonehand.store.timeline import Mark


def position_json(game: Game[Any]) -> Json:
    """The table and its open question. It holds no hidden card and no seed."""
    return {
        "view": game.view(),
        "question": _question_json(game),
        "result": game.result._asdict() if game.result else None,
    }


def _question_json(game: Game[Any]) -> Json | None:
    question = game.question
    if question is None:
        return None
    picked = None
    if question.picked is not None:
        given = [option for kind, option in game.answers if kind == question.kind]
        picked = given[-len(question.picked) :] if question.picked else []
    return {
        "kind": question.kind,
        "prompt": question.prompt,
        "chance": question.chance,
        "enemy": question.enemy,
        "seat": question.seat,
        "picked": picked,
        "options": [option._asdict() for option in game.options()],
    }


@dataclass(frozen=True)
class SavedGame:
    """`game` is the caller's own copy: changing it saves nothing."""

    summary: GameSummary
    game: Game[Any]
    position: Json
    preferences: Json
    events: list[Json]  # the end of the log; those since the last decision are marked "new"
    marks: Sequence[Mark]
    point: int
    chores: Sequence[str] = ()  # what the last move leaves to do at a real table

    @property
    def id(self) -> str:
        return self.summary.id

    @property
    def version(self) -> int:
        return self.summary.version

    def undo_targets(self) -> reach.Targets:
        return reach.undo_targets(self.marks, 0 if self.summary.sealed else self.point)

    def redo_targets(self) -> reach.Targets:
        return reach.redo_targets(
            self.marks, len(self.marks) if self.summary.sealed else self.point
        )

    def skipped(self) -> list[Json]:
        """The questions answered for the player since their last decision."""
        if self.summary.sealed:
            return []
        decision = self.undo_targets()["decision"]
        first = 0 if decision is None else decision + 1
        return [
            {"point": number, "prompt": mark.prompt, "round": mark.round, "phase": mark.phase}
            for number, mark in enumerate(self.marks[first : self.point], first)
            if mark.prompt != partner.PROMPT
        ]

    def bot_moves(self) -> list[Json]:
        """What the bot has done since a person's last decision."""
        return [
            {"seat": event.get("seat"), "point": event["point"], "text": event["text"]}
            for event in self.events
            if event["new"] and event["type"] == partner.MOVED
        ]

    def to_json(self) -> Json:
        game_type, setup = self.game.type, self.game.setup
        summary = self.summary.to_json()
        del summary["updated"], summary["deleted"]
        return {
            **summary,
            "title": game_type.title,
            "scenario_name": scenario_name(setup.game, setup.scenario),
            "rule_specs": list(switches(setup.rules)),
            "supply": list(setup.table),
            "chance_kinds": dict(game_type.chance_kinds),
            "preferences": self.preferences,
            "seed": setup.seed if self.summary.result else None,
            **self.position,
            "events": partner.without_echoes(self.events),
            "bot_seats": list(setup.bot_seats),
            "bot_moves": self.bot_moves(),
            "chores": list(self.chores),
            "held": is_held(self.game),
            "point": self.point,
            "undo": {**self.undo_targets(), "skipped": self.skipped()},
            "redo": self.redo_targets(),
        }
