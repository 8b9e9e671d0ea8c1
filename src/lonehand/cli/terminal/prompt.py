"""A saved game played at a prompt."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from lonehand.cli.output import printable
from lonehand.cli.terminal import card_table, dungeon_map
from lonehand.cli.terminal.typed_answers import (
    in_order,
    is_dice,
    read_answers,
    short_place,
    square_of,
)
from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.engine.words import round_name, rule_in_words
from lonehand.store import Store
from lonehand.store.database import compact
from lonehand.store.errors import RuleFault, Stale, StorageFailed
from lonehand.store.partner import MOVED, without_echoes
from lonehand.store.reach import decisions
from lonehand.store.saved_game import SavedGame

MOST_OPTIONS_SHOWN = 30

DRAWINGS = {"lotr": card_table.draw, "sodam": dungeon_map.draw}

HELP = """\
Answer with a number or a few letters of the option. Where you pick several, "1 3 4" picks
those and is done. Dice are typed as their faces, "3 5". A square is its tile, row and column:
"t2 3 5" on Tile 2, "s1 2 4" on Small tile 1, "st 1 4" on Start.

  u, undo [N|phase|round|start]   take back a decision, or more
  r, redo [N|phase|round|end]     play it again
  b, back                         step into the last window that was skipped for you
  t, table                        show the whole table, and what each card does
  o, options                      list every option
  l, log                          show the whole log
  q, quit                         leave; the game is saved after every answer"""


class Terminal:
    def __init__(self, store: Store, saved: SavedGame) -> None:
        self.store = store
        self.saved = saved
        self.console = Console(markup=False, highlight=False, emoji=False)
        self._drawn = ""

    def run(self) -> None:
        game = self.saved.to_json()
        self._say(f"{game['title']}: {game['scenario_name']}", "bold")
        self._say(" · ".join([game["party"], *map(rule_in_words, game["rules"])]))
        self._say("Type ? for help.", "dim")
        self._show()
        while (typed := self._read()) not in ("q", "quit", "exit"):
            try:
                self._obey(typed)
            except Stale:
                self._say("The game has moved on elsewhere, so that was not played.", "yellow")
                self._go(self.store.games.get(self.saved.id))
            except RuleFault as fault:
                self._report(fault)
            except (BadInput, StorageFailed) as error:
                self._say(str(error), "red")
        if self.saved.summary.result is None:
            self._say(f"Saved. To go on: lonehand resume {self.saved.id}")

    def _read(self) -> str:
        try:
            return self.console.input("> ").strip() if sys.stdin else "quit"
        except (EOFError, KeyboardInterrupt):
            self.console.print()
            return "quit"

    def _obey(self, typed: str) -> None:
        games, saved = self.store.games, self.saved
        question = saved.position["question"]
        commands: dict[str, Callable[[], None]] = {
            "help": lambda: self._say(HELP),
            "back": self._step_back,
            "table": lambda: self._draw(whole=True),
            "options": lambda: self._ask(every_option=True),
            "log": lambda: self._tell(games.log(saved.id)),
        }
        commands |= {name[0]: command for name, command in commands.items()}
        commands |= {"?": commands["help"], "": self._ask}
        word, _, to = typed.lower().partition(" ")
        if word in ("u", "undo", "r", "redo"):
            self._travel(word[0] == "u", to.strip())
        elif typed.lower() in commands:
            commands[typed.lower()]()
        elif question is None:
            raise BadInput("The game is over. Type undo, log or quit.")
        else:
            self._go(games.answer(saved.id, saved.version, read_answers(question, typed)))

    def _travel(self, back: bool, how_far: str) -> None:
        """A player sees no point's number, so a number here counts decisions."""
        saved, games = self.saved, self.store.games
        to: str | int | None = how_far or None
        if how_far.isdecimal():
            beyond = (
                range(saved.point - 1, -1, -1) if back else range(saved.point + 1, len(saved.marks))
            )
            stops = decisions(saved.marks, beyond, int(how_far[:9]))
            if not stops:
                raise BadInput(f"There is nothing to {'undo' if back else 'redo'}.")
            to = stops[-1]
        saved = (games.undo if back else games.redo)(saved.id, saved.version, to)
        if back:  # or the events that follow would read as having just happened
            self._say("Undone. You are back at this:", "yellow")
        self._go(saved)

    def _step_back(self) -> None:
        saved = self.saved
        if not (skipped := saved.skipped()):
            raise BadInput("Nothing was skipped since your last decision.")
        self._go(self.store.games.undo(saved.id, saved.version, skipped[-1]["point"]))

    def _go(self, saved: SavedGame) -> None:
        self.saved = saved
        self._show()

    def _show(self) -> None:
        summary, question = self.saved.summary, self.saved.position["question"]
        self._tell(event for event in without_echoes(self.saved.events) if event["new"])
        # The table would only get in the way of a run of dice, or of picking a set.
        busy = question and (question["chance"] or question["picked"])
        if not busy:
            self._draw()
        if summary.result is None:
            self._ask()
            return
        won, cause, score = summary.result
        scored = "" if score is None else f" Score {score}."
        self._say(f"{'You win' if won else 'You lose'}: {cause}.{scored}", "bold")
        self._say(f"Seed {self.saved.game.setup.seed}. Type undo, log or quit.", "dim")

    def _draw(self, whole: bool = False) -> None:
        """Show the table, unless it looks just as it did."""
        summary = self.saved.summary
        moment = f"{round_name(summary.round)} · {summary.phase}".removesuffix(" · setup")
        heading = " · ".join(filter(None, [summary.campaign_name, moment]))
        with self.console.capture() as drawing:
            self.console.rule(Text(printable(heading)), style="dim")
            if summary.game in DRAWINGS:
                self.console.print(DRAWINGS[summary.game](self.saved.position, whole))
        if whole or drawing.get() != self._drawn:
            self._drawn = drawing.get()
            print(self._drawn, end="")

    def _ask(self, every_option: bool = False) -> None:
        question = self.saved.position["question"]
        if question is None:
            return
        self.console.print()
        who = ""
        if self.saved.summary.game == "lotr" and not question["chance"]:
            who = card_table.who_answers(self.saved.position["view"], question["seat"])
        self._say(who + question["prompt"], "bold red" if question["enemy"] else "bold")
        if is_dice(question):
            dice = question["options"][0]["id"].count("-") + 1
            self._say(f"Type the faces of {dice} dice." if dice > 1 else "Type the face.", "dim")
            return
        if question["picked"] == []:
            self._say("Pick one at a time, or all at once, like: 1 2", "dim")
        options = list(enumerate(in_order(question), 1))
        squares = [option for option in question["options"] if square_of(option)]
        if len(squares) > 1 and not every_option:
            options = [(n, option) for n, option in options if not square_of(option)]
            example = short_place(squares[0])
            self._say(
                f"For a square marked *, type its tile, row and column, like: {example}", "dim"
            )
        hidden = 0 if every_option else max(len(options) - MOST_OPTIONS_SHOWN, 0)
        if hidden:  # a long list keeps its end, where "done" and "pass" stand
            del options[MOST_OPTIONS_SHOWN - 5 : -5]
        grid = Table.grid(padding=(0, 2))
        grid.add_column(justify="right", style="cyan", min_width=4)
        labels = Counter(option["label"] for option in question["options"])
        for number, option in options:
            label = Text(printable(option["label"]))
            label.append(printable(f"  {option['detail']}"), "dim")
            if labels[option["label"]] > 1 and self.saved.summary.game == "lotr":
                marks = card_table.marks_on(self.saved.position["view"], option["subject"])
                label.append(f"  {marks}", "yellow")
            grid.add_row(str(number), label)
        self.console.print(grid)
        if hidden:
            self._say(f"{hidden} more: type a few letters, or o to list them all.", "dim")

    def _tell(self, events: Iterable[Json]) -> None:
        for event in events:
            style = "cyan" if event["type"] == MOVED else "italic"
            line = Text(printable(event["text"]), style)
            self.console.print(Padding(line, (0, 0, 0, 2), expand=False))

    def _report(self, fault: RuleFault) -> None:
        path = self.store.home / f"lonehand-fault-{fault.game_id}.json"
        self._say(str(fault), "red")
        path.write_text(compact(self.store.games.fault(fault.game_id)), encoding="utf-8")
        self._say(f"This file reproduces it: {path}")

    def _say(self, text: str, style: str = "") -> None:
        self.console.print(printable(text), style=style, soft_wrap=True)
