"""What a game supplies to the engine, the store and the bots."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple

from lonehand.engine.campaign import CampaignType
from lonehand.engine.errors import unknown
from lonehand.engine.game import Chooser, Game, S, Seating
from lonehand.engine.holding import wait_for_corrections
from lonehand.engine.house_rules import ActiveRules, Rulebook
from lonehand.engine.questions import Json, Move, Option, Question
from lonehand.engine.setup import Setup
from lonehand.engine.steps import Steps


class ScenarioInfo(NamedTuple):
    id: str
    name: str
    goal: str


@dataclass(frozen=True)
class BotPartner(Generic[S]):
    """How the bot takes a seat beside people."""

    # Its seat's question with just the options that it may take, or None if a person decides.
    share: Callable[[Game[S], Question], Question | None]
    # What an answer does, in a sentence, or "" if it goes without saying.
    words: Callable[[Game[S], Question, str], str]


@dataclass(frozen=True)
class GameType(Generic[S]):
    name: str
    title: str
    scenarios: Sequence[ScenarioInfo]
    rulebook: Rulebook
    # Each kind of chance that a player at a real table may supply, with its description.
    chance_kinds: Mapping[str, str]
    steps: Steps
    first_step: Callable[[Game[S]], None]
    # Fills in defaults, replaces names by content and raises BadInput. Idempotent.
    complete: Callable[[Setup, ActiveRules], Setup]
    # Who plays in a completed set-up, in words: for the history and for reports.
    party: Callable[[Setup, ActiveRules], str]
    new_state: Callable[[Setup, ActiveRules], S]
    read_state: Callable[[Json], S]
    # Raises AssertionError for a position that the rules cannot reach.
    check: Callable[[Game[S]], None]
    view: Callable[[Game[S]], Json]
    describe: Callable[[Game[S], Question, str], Option]
    # The answer to a question that a player with these preferences need not be shown, or None.
    routine: Callable[[Game[S], Mapping[str, Any]], str | None]
    # Applies a player's correction through `Game.interrupt`, or raises BadInput.
    correct: Callable[[Game[S], Mapping[str, Any]], None]
    seating: Seating[S] | None = None  # for a game that several can play
    # Each rewrites a snapshot as the next format, beginning with format 1. None changes its input.
    migrations: Sequence[Callable[[Json], Json]] = ()

    @property
    def format(self) -> int:
        """The format in which this game's snapshots are written."""
        return 1 + len(self.migrations)

    # How the open question is listed under Step back, given any answer made for the player.
    recall: Callable[[Game[S], str | None], str] | None = None
    # What to do at a real table to get from one position to another, given the log between.
    chores: Callable[[Game[S], Game[S], Sequence[Json]], list[str]] | None = None
    # How many of the player's figures have died, in a game where that outlasts the result.
    deaths: Callable[[Game[S]], int] | None = None
    bot_partner: BotPartner[S] | None = None
    campaign: CampaignType[Any] | None = None
    # The names of the cards that did nothing, given the sum of a batch's `Game.tallies`.
    idle_cards: Callable[[Setup, ActiveRules, Mapping[str, Mapping[str, int]]], Json] | None = None
    # Figures of a finished game that the lab averages, such as the heroes lost.
    measures: Callable[[Game[S]], dict[str, int]] | None = None

    def __post_init__(self) -> None:
        self.steps.register(wait_for_corrections)

    def offering(self, specs: Iterable[str]) -> "GameType[S]":
        """This game, with the workshop rules that `specs` define among its house rules."""
        return replace(self, rulebook=self.rulebook.offering(specs))

    def resolve(self, setup: Setup) -> tuple[Setup, ActiveRules]:
        """Check a set-up and spell it out in full. A batch does this once for all its games."""
        rules = self.rulebook.resolve(setup.rules)
        for kind in setup.table:
            if kind not in self.chance_kinds:
                raise unknown("kind of chance", kind, self.chance_kinds)
        return self.complete(setup._replace(rules=rules.specs()), rules), rules

    def deal(self, setup: Setup, rules: ActiveRules, watched: bool = True) -> Game[S]:
        """A game from a resolved set-up, before its first step."""
        stack = [(self.first_step.__name__, ())]
        return Game(self, setup, rules, self.new_state(setup, rules), stack, watched=watched)

    def start(self, setup: Setup) -> Game[S]:
        """A new game at its first question."""
        game = self.deal(*self.resolve(setup))
        game.advance()
        return game


def first_answer(game: Game[Any], answers: Sequence[str]) -> Move:
    return Move((answers[0],), next(o.label for o in game.options() if o.id == answers[0]))


@dataclass(frozen=True)
class Strategy(Generic[S]):
    """A game's knowledge of how to play it well. None of it may read hidden cards or the seed."""

    # Makes the `rules` bot. It answers every question but chance, the enemy's for the enemy.
    player: Callable[[], Chooser]
    # A few whole moves for the open question, the `rules` bot's own first.
    candidates: Callable[[Game[S]], list[Move]]
    # The estimated chance, from 0 to 1, that the `rules` bot wins from here.
    evaluate: Callable[[Game[S]], float]
    # How many rounds a playout runs before `evaluate` takes over.
    horizon: int
    # Playouts for one decision of the `search` bot: about a second's worth.
    playouts: int
    # Answers the enemy's questions by its own script, in a game where the enemy has one.
    script: Chooser | None = None
    # Moves that a person expects to see rated, whatever the bot thinks of them.
    alternatives: Callable[[Game[S]], list[Move]] = lambda game: []
    # Moves that the bot thinks little of, but that a trial shows to do some good. Search adds them.
    overlooked: Callable[[Game[S]], list[Move]] = lambda game: []
    # What a move does, in a line that gives away nothing hidden.
    outcome: Callable[[Game[S], Move], str] = lambda game, move: ""
    # The whole move with which these answers begin. The bot finishes one that they leave open.
    begun_by: Callable[[Game[S], Sequence[str]], Move] = first_answer
    # How many games can be played out to their end in about half a second.
    finishes: int = 0
    # A gain in the chance of winning that is too small for `evaluate` to vouch for.
    slight: float = 0.0
