"""What a move does, in a line: "kills Hill Troll; Aragorn ends at 1"."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from lonehand.engine.questions import Json, Move
from lonehand.engine.words import counted, share_in_words
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Choice, Task, Use
from lonehand.games.lotr.bot.consequences import Consequences
from lonehand.games.lotr.bot.wording import listed
from lonehand.games.lotr.difference import difference
from lonehand.games.lotr.display.options import describe
from lonehand.games.lotr.display.reckoning import reckoning
from lonehand.games.lotr.events import Drew, Moved, Quested, Struck
from lonehand.games.lotr.printed import ENEMY, PRINTED
from lonehand.games.lotr.rules.escape import escape_sums, running_tests
from lonehand.games.lotr.rules.modifiers import hit_points_left, stat, total
from lonehand.games.lotr.rules.progress import left_to_explore
from lonehand.games.lotr.rules.quest import staging_threat
from lonehand.games.lotr.rules.table import ready_ones
from lonehand.games.lotr.state import (
    ACTIVE,
    ATTACHED,
    ENGAGED,
    PARTY,
    QUEST,
    RESOLVING,
    SHADOWS,
    Card,
    State,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase

MOST_CLAUSES = 4
MOST_NAMES = 3  # more cards than this are counted
_STATS = (aspects.WILLPOWER, aspects.ATTACK, aspects.DEFENCE)
_IN_PASSING = (SHADOWS, RESOLVING)

Clauses = Iterator[str]


def outcome(game: Game, move: Move) -> str:
    return _Account(game, move).line()


class _Account:
    """The table before a move against the table after it. The weightiest changes come first."""

    def __init__(self, game: Game, move: Move) -> None:
        self.was, self.move = game, move
        self.now = now = Consequences(game, move)
        self.change = difference(game, now)
        self.moves = {event.card: event for event in now.events if isinstance(event, Moved)}
        before = game.state.cards
        self.pairs = [(before[id], card) for id, card in now.state.cards.items() if id in before]

    def line(self) -> str:
        result = self.now.result
        if result is not None:
            clauses = ["wins the game" if result.won else f"loses the game: {result.cause}"]
        else:
            clauses = list(islice(self._changes(), MOST_CLAUSES))
            clauses = clauses or list(self._in_want_of_a_change())
            clauses += [*self._resources(), *self._what_is_left_to_chance()]
        if self.now.counted_on:
            clauses.append(f"counts on {_few(self.now.counted_on, 'more characters')}")
        line = "; ".join(clauses) or "changes nothing on the table"
        return f"{line}, before the shadow card" if self.now.shadow_unturned else line

    def _changes(self) -> Clauses:
        yield from self._losses()
        yield from self._quest()
        yield from self._wounds()
        yield from self._arrivals()
        yield from self._boosts()
        yield from self._progress()
        yield from self._threat()
        yield from self._cards()
        yield from self._readiness()

    def _losses(self) -> Clauses:
        was, now = self.was.state, self.now.state
        for before, seat in zip(was.seats, now.seats, strict=True):
            if seat.eliminated and not before.eliminated:
                yield f"{seat.name} is out of the game"
                return
        if self.now.cancelled:
            yield f"cancels {listed(self.now.cancelled)}"
        fates: dict[str, list[str]] = {}
        for card in was.cards.values():
            went_with_host = card.host and card.host not in now.cards
            if card.id in now.cards or card.zone in (*_IN_PASSING, QUEST) or went_with_host:
                continue
            if (told := self.moves.get(card.id)) is not None:
                killed = card.printed.type is ENEMY and told.how == "is destroyed"
                fates.setdefault("" if killed else told.how, []).append(card.name)
        for how, names in fates.items():
            if how:
                yield from [f"{name} {how}" for name in names]
            else:
                yield f"kills {_few(names, 'enemies')}"
        if self.change.stage and now.zones[QUEST] and was.zones[QUEST]:
            is_new = now.quest.id != was.quest.id
            yield f"moves on to {now.quest.name}" if is_new else "finishes the stage"

    def _quest(self) -> Clauses:
        now = self.now
        for event in now.events:
            if isinstance(event, Quested):
                verdict = "succeeds" if event.margin > 0 else "fails"
                by = f"{verdict} by {abs(event.margin)}"
                yield f"the quest {by if event.margin else 'ties'}"
        if now.question is not None and running_tests(now):
            test = running_tests(now)[-1]
            yield f"{total(escape_sums(now)[0])} {test.stat} against {counted(test.cards, 'card')}"
        elif (sums := self._quest_to_come()) is not None:
            lead = sums["willpower"] - sums["threat"]
            spread = sums["spread"] or [(0, 1.0)]
            chance = sum([share for added, share in spread if added < lead])
            yield (
                f"{sums['willpower']} {sums['stat']} against {sums['threat']} threat so far, "
                f"{share_in_words(chance)} to succeed"
            )

    def _quest_to_come(self) -> Json | None:
        """The sums that the table shows, where the trial has stopped short of a reveal."""
        now = self.now
        if now.question is None or now.state.phase != Phase.QUEST or now.state.attacks:
            return None
        if now.question.kind == Kind.COMMIT:
            return None
        sums = reckoning(now, now.question)
        return sums if sums is not None and sums["kind"] == "quest" else None

    def _wounds(self) -> Clauses:
        changed = [card for old, card in self.pairs if card.damage != old.damage]
        if len(changed) > MOST_NAMES:
            sums = (self.change.wounds, "characters"), (self.change.damage, "enemies")
            for points, whom in sums:
                if points:
                    yield f"{abs(points)} damage {'on' if points > 0 else 'off'} {whom}"
            return
        for card in changed:
            if card.printed.hit_points:
                yield f"{card.name} ends at {hit_points_left(self.now, card)}"
            else:
                yield f"{card.name} has {card.damage} damage"
        struck = [event.card for event in self.now.events if isinstance(event, Struck)]
        for old, card in self.pairs:
            if card.id in struck and card.damage == old.damage:
                yield f"{card.name} takes no damage"

    def _arrivals(self) -> Clauses:
        was, now = self.was.state.cards, self.now
        for card in now.state.cards.values():
            old, told = was.get(card.id), self.moves.get(card.id)
            if card.zone in (*_IN_PASSING, QUEST) or (old and _place(old) == _place(card)):
                continue
            if card.zone == PARTY and (old is None or old.zone != PARTY):
                stats = [f"{n} {each.name}" for each in _STATS if (n := stat(now, each, card))]
                body = counted(hit_points_left(now, card), "hit point")
                yield f"{card.name} brings {listed([*stats, body])}"
            elif card.zone == ACTIVE:
                yield f"{card.name} needs {left_to_explore(now, card)} progress"
            elif told is not None and card.zone == ENGAGED:
                yield f"{card.name} {told.how} with {stat(now, aspects.ATTACK, card)} attack"
            elif told is not None and not (card.zone == ATTACHED and card.name in self.move.label):
                yield f"{card.name} {told.how}"

    def _boosts(self) -> Clauses:
        was, now = self.was, self.now
        if now.passes:  # any change is only something wearing off
            return
        for aspect in (*_STATS, aspects.HIT_POINTS):
            gains: dict[int, list[Card]] = {}
            for old, card in self.pairs:
                n = stat(now, aspect, card) - stat(was, aspect, old)
                if n and card.printed.hit_points:
                    gains.setdefault(n, []).append(card)
            for n, cards in gains.items():
                amount = f"{n:+} {aspect.name}".replace("-", "−").replace("_", " ")
                whom = "characters" if all(card.zone == PARTY for card in cards) else "cards"
                yield f"{amount} for {_few([card.name for card in cards], whom)}"
        bans: dict[str, list[str]] = {}
        for effect in now.state.effects:
            target = now.state.cards.get(effect.target)
            if target and effect.aspect.startswith("cannot-") and effect not in was.state.effects:
                ban = f"{effect.aspect.replace('-', ' ')} this {effect.until.split()[0]}"
                bans.setdefault(ban, []).append(target.name)
        yield from [f"{_few(names, 'cards')} {ban}" for ban, names in bans.items()]

    def _progress(self) -> Clauses:
        for old, card in self.pairs:
            if card.progress != old.progress:
                needed = stat(self.now, aspects.QUEST_POINTS, card)
                reached = f"{card.progress} of {needed}" if needed else f"{card.progress} progress"
                yield f"{card.name} stands at {reached}"
            if card.zone != PARTY and card.resources != old.resources:
                yield f"{card.name} has {counted(card.resources, 'token')}"

    def _threat(self) -> Clauses:
        was, now = self.was, self.now
        for before, seat in zip(was.state.seats, now.state.seats, strict=True):
            if seat.threat != before.threat and not seat.eliminated:
                whose = f"{seat.name}'s " if now.state.shared else ""
                yield f"{whose}threat {_goes(before.threat, seat.threat)}"
        has_quested = any(isinstance(event, Quested) for event in now.events)
        before_move, after_move = staging_threat(was), staging_threat(now)
        if before_move != after_move and not has_quested and self._quest_to_come() is None:
            yield f"staging threat {_goes(before_move, after_move)}"

    def _cards(self) -> Clauses:
        was, now = self.was.state, self.now.state
        draws = Counter(event.player for event in self.now.events if isinstance(event, Drew))
        for player, cards in draws.items():
            yield f"{player} draws {counted(cards, 'card')}".strip()
        if draws:
            return
        if self.now.asked.kind in (Kind.PUT_BACK, Kind.BOTTOM):
            yield from _next_cards(was, now)
        returned = {self.moves[id].code for id in was.cards if id in self.moves}
        for before, seat in zip(was.seats, now.seats, strict=True):
            gained = Counter(seat.hand) - Counter(before.hand)
            if names := [PRINTED[code].name for code in gained.elements() if code not in returned]:
                yield f"{_few(names, 'cards')} to hand"
            lost = [PRINTED[code].name for code in Counter(before.hand) - Counter(seat.hand)]
            if unnamed := [name for name in lost if name not in self.move.label]:
                yield f"{_few(unnamed, 'cards')} out of hand"

    def _readiness(self) -> Clauses:
        cards, kind = self.now.state.cards, self.now.asked.kind
        if readied := [cards[id].name for id in self.change.readied]:
            yield f"readies {_few(readied, 'cards')}"
        if kind in (Kind.COMMIT, Kind.ESCAPE):
            ready = [card.name for card in ready_ones(self.now.state.your_characters)]
            yield f"keeps {_few(ready, 'characters')} ready"
        elif kind not in (Kind.DEFEND, Kind.DEFENDERS, Kind.NEXT_ATTACKER, Kind.ATTACK):
            named = (self.move.label, *self.now.counted_on)
            names = [cards[id].name for id in self.change.exhausted if cards[id].zone == PARTY]
            if tired := [name for name in names if not any(name in each for each in named)]:
                yield f"exhausts {_few(tired, 'characters')}"

    def _resources(self) -> Clauses:
        if self.now.asked.kind == Kind.COMMIT:  # the line is long, and they are beside the point
            return
        gains = [(card, card.resources - old.resources) for old, card in self.pairs]
        for card, gain in gains:
            if gain > 0 and card.zone == PARTY:
                yield f"{card.name} has {counted(card.resources, 'resource')}"
        if not self.change.earned and self.change.resources < 0:
            yield f"leaves {counted(_purse(self.now), 'resource')}"

    def _what_is_left_to_chance(self) -> Clauses:
        question = self.now.question
        if question is None or not question.chance or running_tests(self.now):
            return
        if question.about == "reveal" and self._quest_to_come() is not None:
            return
        task, stop, _ = question.prompt.partition(". ")
        is_plain = stop and not self.now.hand_is_imagined
        yield f"then {task[0].lower()}{task[1:]}" if is_plain else "then luck decides"

    def _in_want_of_a_change(self) -> Clauses:
        """What is kept by declining, or the option's own words where it only acts later."""
        was, asked = self.was, self.now.asked
        option = self.move.options[0]
        chosen = asked.options[option]
        if asked.kind == Kind.MULLIGAN:
            yield f"keeps these {counted(len(was.state.hand), 'card')}"
        elif asked.kind == Kind.QUEST:
            needed = stat(was, aspects.QUEST_POINTS, chosen) - chosen.progress
            yield f"progress goes on {chosen.name}" + f", which needs {needed}" * (needed > 0)
        elif isinstance(chosen, Use | Task | Choice):
            question = self.now.question
            if not (self.change.earned or (question is not None and question.chance)):
                yield from filter(None, [describe(was, asked, option).detail.rstrip(".")])
        elif chosen is not None:
            lines = [event.text() for event in self.now.events if isinstance(event, Moved)]
            yield from [line.rstrip(".") for line in lines[:1]]
        elif asked.kind in (Kind.TRAVEL, Kind.ENGAGE):
            yield f"staging threat stays at {staging_threat(was)}"
        elif asked.kind == Kind.ATTACK:
            foes = [card for card in asked.options.values() if isinstance(card, Card)]
            yield from [f"{c.name} stays at {hit_points_left(was, c)}" for c in foes[:MOST_NAMES]]
        elif asked.kind == Kind.ACTION and was.state.phase == Phase.PLANNING:
            held = counted(len(was.state.hand), "card")
            yield f"keeps {held} and {counted(_purse(was), 'resource')}"


def _next_cards(was: State, now: State) -> Clauses:
    """Only a card that the player has seen is ever on `top`."""
    pairs = [(a.deck, b.deck) for a, b in zip(was.seats, now.seats, strict=True)]
    for before, deck in [(was.encounter_deck, now.encounter_deck), *pairs]:
        if (deck.top, deck.bottom) != (before.top, before.bottom):
            yield f"{PRINTED[deck.top[0]].name if deck.top else 'an unseen card'} comes next"


def _place(card: Card) -> tuple[object, ...]:
    return card.zone, card.host, card.controller


def _purse(g: Game) -> int:
    return sum([card.resources for card in g.state.your_characters])


def _goes(before: int, after: int) -> str:
    return f"{'rises' if after > before else 'falls'} to {after}"


def _few(names: list[str], plural: str) -> str:
    return listed(names) if len(names) <= MOST_NAMES else f"{len(names)} {plural}"
