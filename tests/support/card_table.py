"""Arrange a card-game position by name, then play it through the engine.

t = Table(["Legolas"], engaged=["Dol Guldur Orcs"]).begin("combat")
t.until("attack").choose("Dol Guldur Orcs")
assert t.quest.progress == 2

`seat` adds a player to the left: Table(["Gimli"]).seat(["Éowyn"], hand=["Gandalf"]).
"""

from lonehand.engine.deck import Deck
from lonehand.engine.game import Game
from lonehand.engine.setup import Setup
from lonehand.games.lotr import aspects
from lonehand.games.lotr import state as zones
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.printed import PRINTED, slug
from lonehand.games.lotr.rules import modifiers
from lonehand.games.lotr.rules.round import PHASES, end_round
from lonehand.games.lotr.rules.setting_up import player_deck
from lonehand.games.lotr.rules.using import in_hand
from lonehand.games.lotr.rules.why_not import why_not
from lonehand.games.lotr.scenarios import SCENARIOS
from support.choosing import choose, find_option, open_question, plain
from support.soak import Auditor

# What lies under the cards that a test names: no text that matters, and no shadow effect.
PLAYER_FILLER = "Guard of the Citadel"
ENCOUNTER_FILLER = "Dry Watercourse"  # a location of threat 2

_CODES = {
    plain(card.name): code
    for code, card in reversed(PRINTED.items())
    if card.slug == slug(card.name)
}


def code(name):
    """Where two cards share a name this is the earlier one; give the later by its code."""
    return name if name in PRINTED else _CODES[plain(name)]


def names(codes):
    return [PRINTED[each].name for each in codes]


class Table:
    """`deck` and `encounter` are the top cards in order; `filler` more cards lie under each."""

    def __init__(
        self,
        heroes,
        *,
        allies=(),
        staging=(),
        engaged=(),
        active=None,
        hand=(),
        discard=(),
        deck=(),
        encounter=(),
        encounter_discard=(),
        aside=(),
        filler=20,
        stage="Flies and Spiders",
        progress=0,
        threat=25,
        resources=0,
        round=1,
        rules=(),
    ):
        stages = {id: sum(scenario.stages, ()) for id, scenario in SCENARIOS.items()}
        scenario = next(id for id in stages if code(stage) in stages[id])
        active_rules = GAME.rulebook.resolve(rules)
        self.state = state = zones.State(
            tuple(map(code, heroes)),
            _stacked(zones.PLAYER_DECK, deck, PLAYER_FILLER, filler),
            _stacked(zones.ENCOUNTER_DECK, encounter, ENCOUNTER_FILLER, filler),
        )
        state.round, state.stage_open = round, True
        state.encounter_discard = list(map(code, encounter_discard))
        state.aside = list(map(code, aside))
        self.game = Game(GAME, Setup("lotr", scenario, active_rules.specs()), active_rules, state)
        self.put(stage, zones.QUEST).progress = progress
        self._furnish(0, heroes, allies, hand, discard, threat, resources)
        places = {zones.STAGING: staging, zones.ENGAGED: engaged}
        for zone, cards in {**places, zones.ACTIVE: [active] if active else []}.items():
            for name in cards:
                self.put(name, zone)
        Auditor(self.game)

    def seat(
        self,
        heroes,
        *,
        allies=(),
        engaged=(),
        hand=(),
        discard=(),
        deck=(),
        filler=20,
        threat=25,
        resources=0,
    ):
        number = len(self.state.seats)
        cards = _stacked(player_deck(number, ()).name, deck, PLAYER_FILLER, filler)
        cards.kind = zones.PLAYER_DECK
        self.state.add_seat(tuple(map(code, heroes)), cards)
        self._furnish(number, heroes, allies, hand, discard, threat, resources)
        for name in engaged:
            self.put(name, zones.ENGAGED, seat=number)
        return self

    def _furnish(self, number, heroes, allies, hand, discard, threat, resources):
        seat = self.state.seats[number]
        seat.threat, seat.hand, seat.discard = threat, [*map(code, hand)], [*map(code, discard)]
        for hero in heroes:
            self.put(hero, zones.PARTY, seat=number).resources = resources
        for ally in allies:
            self.put(ally, zones.PARTY, seat=number)

    @classmethod
    def dealt(
        cls,
        scenario,
        heroes,
        *,
        encounter=(),
        cards=None,
        rules=(),
        fourth=None,
        table=(),
        keep=True,
        partners=(),
    ):
        """A real set-up, past the mulligan if `keep`. `encounter` names its first reveals.

        Each of `partners` is a list of heroes, with the same cards.
        """
        listed = {code(name): n for name, n in (cards or {PLAYER_FILLER: 30}).items()}
        deck = {"name": "Test", "heroes": list(map(code, heroes)), "cards": listed}
        by_hand = (*table, *([zones.ENCOUNTER_DECK] if encounter else []))
        options = {"deck": deck, "fourth_hero": fourth}
        options["partners"] = [{**deck, "heroes": list(map(code, party))} for party in partners]
        t = cls.__new__(cls)
        t.game = GAME.start(Setup("lotr", scenario, tuple(rules), 0, by_hand, options))
        t.state = t.game.state
        Auditor(t.game)
        if keep:
            t.choose(*["keep"] * len(t.state.seats))
        for name in encounter:
            t.until(zones.ENCOUNTER_DECK).choose(name)
        return t

    # Arranging. Do it before `begin`, or call `game.ask_again()` afterwards.

    def put(self, name, zone, host=None, seat=0):
        """`seat` owns the card, or is engaged with it."""
        with self.game.as_seat(seat):
            return self.state.create(code(name), zones.Zone(zone), self[host].id if host else "")

    def attach(self, name, host, seat=0):
        self.put(name, zones.ATTACHED, host, seat)
        return self

    def set(self, name, **values):
        for field, value in values.items():
            setattr(self[name], field, value)
        return self

    def begin(self, phase):
        """Play from the start of a phase to the first question."""
        later = list(PHASES.values())[list(PHASES).index(phase) :]
        self.game.stack = [(step.__name__, ()) for step in reversed([*later, end_round])]
        self.game.ask_again()
        return self

    # Playing.

    def choose(self, *options):
        __tracebackhide__ = True
        choose(self.game, *options)
        return self

    def until(self, goal):
        """Decline everything until a question of this kind, or in this window or phase.

        Fails at a question that cannot be declined. The game never waits at a window with nothing
        to do, so a phase is reached at the first question in or after it.
        """
        __tracebackhide__ = True
        for _ in range(40):
            if self._reached(goal):
                return self
            question = self.game.question
            declines = [o for o in ("pass", "done", "no") if question and o in question.options]
            assert declines, f"Stopped short of {goal!r}.\n{open_question(self.game)}"
            self.game.answer(declines[0])
        raise AssertionError(f"{goal!r} never came.\n{open_question(self.game)}")

    def _reached(self, goal):
        question = self.game.question
        if question is None:
            return goal == "end"
        window = question.about if question.kind == "action" else None
        return goal in (question.kind, window, self.state.phase)

    def commit(self, *characters):
        """Commit these characters, or nobody."""
        question = self.until("commit").game.question
        offered = len(question.options) - 1
        return self.choose(*characters, *(["done"] if len(characters) < offered else []))

    def attack(self, enemy, *attackers):
        """Name the attackers only where there is a choice."""
        self.until("attack").choose(enemy, *attackers)
        if self.kind == "attackers":
            self.choose("done")
        return self

    def reveal(self, *cards, purpose="reveal"):
        """Name the next cards of an encounter deck that is kept at a real table."""
        __tracebackhide__ = True
        for name in cards:
            assert self.until(zones.ENCOUNTER_DECK).game.question.about == purpose
            self.choose(name)
        return self

    def shadow(self, name):
        return self.reveal(name, purpose="shadow")

    # Looking.

    def __getitem__(self, name):
        """A card on the table by name, or by id where there are copies ("wargs-2")."""
        __tracebackhide__ = True
        found = self._find(name)
        assert found, f"{name} is not on the table: {list(self.state.cards.values())}"
        return found[0]

    def __contains__(self, name):
        return bool(self._find(name))

    def _find(self, name):
        cards = self.state.cards.values()
        by_id = [card for card in cards if card.id == name]
        return by_id or [c for c in cards if name == c.code or plain(name) == plain(c.name)]

    def offers(self, option):
        return find_option(self.game, option) is not None

    def stat(self, name, stat):
        return modifiers.stat(self.game, aspects.Aspect(stat), self[name])

    def why_not(self, name):
        window = self.game.question.about if self.kind == "action" else None
        card_id = self[name].id if name in self else in_hand(code(name), self.asked).id
        return why_not(self.game, window).get(card_id)

    def zone(self, zone):
        return [card.name for card in self.state.zones[zone]]

    def pile(self, pile, seat=0):
        """Names in "hand", "discard", "encounter_discard", "victory", "removed" or "aside"."""
        holder = self.state.seats[seat] if pile in ("hand", "discard") else self.state
        return names(getattr(holder, pile))

    def engaged(self, seat):
        return [enemy.name for enemy in self.state.all_engaged if enemy.controller == seat]

    @property
    def asked(self):
        """The seat that answers the open question."""
        return self.game.question.seat

    @property
    def threats(self):
        return [seat.threat for seat in self.state.seats]

    @property
    def options(self):
        return list(self.game.question.options)

    @property
    def kind(self):
        return self.game.question.kind if self.game.question else None

    @property
    def quest(self):
        return self.state.quest

    @property
    def threat(self):
        return self.state.seats[0].threat

    @property
    def result(self):
        return self.game.result

    @property
    def log(self):
        return [event.text() for event in self.game.events]


def _stacked(name, top, filler, count):
    deck = Deck(name, [*map(code, top), *[code(filler)] * count])
    for each in top:
        deck.remove(code(each))
    deck.put_on_top(*map(code, top))
    return deck
