"""The whole table."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from lonehand.engine.deck import Deck
from lonehand.engine.questions import Json, Moment
from lonehand.engine.steps import frozen
from lonehand.games.lotr.abilities import TEXTS, Ability, Constant
from lonehand.games.lotr.printed import HERO
from lonehand.games.lotr.state.areas import Apart, Area
from lonehand.games.lotr.state.card import Card, printed_of
from lonehand.games.lotr.state.ongoing import Attack, Effects, LastingEffect, Watch
from lonehand.games.lotr.state.seat import MOST_SEATS, NOBODY, Seat
from lonehand.games.lotr.state.yours import Yours
from lonehand.games.lotr.state.zones import (
    ACTIVE,
    ATTACHED,
    ENGAGED,
    GONE,
    GUARDED,
    IN_PLAY,
    PARTY,
    QUEST,
    SHADOWS,
    STAGING,
    ZONES,
    Zone,
)
from lonehand.games.lotr.terms import Phase

# Fields that are saved as they stand.
_VALUES = ("round", "phase", "first", "turn", "stage_open", "own_effects")
PILES = ("removed", "encounter_discard", "victory", "aside", "seen")
_LISTS = (*PILES, "delayed", "cancelled", "surges")
_DICTS = ("entered", "phase_uses", "round_uses", "game_uses", "notes")
_UNCONTROLLED = frozenset((STAGING, ACTIVE, QUEST, GUARDED, Zone.CAMPAIGN))  # for an encounter card


class State(Yours):
    __slots__ = (
        *_VALUES,
        *_LISTS,
        *_DICTS,
        *("seats", "encounter_deck", "_effects", "bent", "watches", "attacks", "zones"),
        *("abilities", "attached", "staging", "shadows", "apart", "decks"),
    )

    def __init__(self, heroes: tuple[str, ...], deck: Deck, encounter_deck: Deck) -> None:
        self.you = Seat(0, heroes, deck)
        self.seats = [self.you]
        self.shared = False
        self.apart: Apart | None = None  # while the players have separate staging areas
        self.first = 0  # the first player's seat
        self.turn = 0  # whose planning turn it is
        self.encounter_deck = encounter_deck
        self.decks: dict[str, Deck] = {}  # a quest's own, by name
        self.round = 0
        self.phase = Phase.SETUP
        self.stage_open = False  # False while a stage is being turned over
        self.own_effects = 0  # the players' effects resolving inside a shadow effect
        # Card codes. The top of a pile is its last.
        self.removed: list[str] = []
        self.encounter_discard: list[str] = []
        self.victory: list[str] = []
        self.aside: list[str] = []
        self.seen: list[str] = []  # off the top of a deck, being looked at
        # Every aspect that a constant or lasting effect bears on, and perhaps some that one did.
        # Any other stands as printed, which is all that most rules need to know.
        self.bent: set[str] = set()
        self._effects = Effects((), self.bent)
        self.watches: list[Watch] = []
        self.delayed: list[tuple[str, str, str]] = []  # trigger, ability key, card id
        self.cancelled: list[str] = []
        self.surges: list[str] = []  # a revealed card's id, once for each surge that it gained
        self.attacks: list[Attack] = []  # the innermost last
        self.entered: dict[str, int] = {}  # how many cards of each name have had an id
        # What `records.py` keeps, and how often limited abilities have been used.
        self.phase_uses: dict[str, int] = {}
        self.round_uses: dict[str, int] = {}
        self.game_uses: dict[str, int] = {}
        self.notes: dict[str, Any] = {}
        # Derived from `cards`, whose order is that of arrival in the present zone.
        self.abilities: dict[str, tuple[tuple[str, Ability], ...]] = {}
        self.constants: dict[str, tuple[tuple[str, Constant], ...]] = {}
        self._lay_out(())

    @property
    def effects(self) -> list[LastingEffect]:
        return self._effects

    @effects.setter
    def effects(self, effects: list[LastingEffect]) -> None:
        self._effects = Effects(effects, self.bent)
        self._list_bent()

    def _list_bent(self) -> None:
        self.bent.clear()
        self.bent.update(self.constants, [effect.aspect for effect in self._effects])

    def add_seat(self, heroes: tuple[str, ...], deck: Deck) -> Seat:
        self.seats.append(Seat(len(self.seats), heroes, deck))
        self.shared = True
        return self.seats[-1]

    def sit(self, seat: int | None) -> int:
        """Make a seat "you". The first player answers for one who is out of the game."""
        if self.apart is not None and seat is not None and seat not in self.apart.here:
            self._visit(self.apart, seat)
        self.you = self.seats[self.first if seat is None else seat]
        return self.first if self.you.eliminated else self.you.number

    def leader(self) -> int | None:
        """Apart, a step for "whoever leads" must name a seat, or it would lose its area."""
        return None if self.apart is None else self.first

    def _visit(self, apart: Apart, seat: int) -> None:
        for place, area in enumerate(apart.elsewhere):
            if seat in area.seats:
                apart.elsewhere[place] = self.pack_up()
                self.unpack(area)

    def pack_up(self) -> Area:
        """What lies on the table, which `unpack` must then replace."""
        seats = tuple(range(len(self.seats))) if self.apart is None else self.apart.here
        cards = list(self.cards.values())
        return Area(seats, cards, self.effects, self.watches, self.delayed, self.stage_open)

    def unpack(self, area: Area) -> None:
        self.abilities, self.constants = {}, {}
        self._lay_out(())
        for card in area.cards:
            self._put(card)
        self.effects, self.watches, self.delayed = area.effects, area.watches, area.delayed
        self.stage_open = area.stage_open
        if self.apart is not None:
            self.apart.here = area.seats
            self.first = self.first_among(area.seats, self.apart.token)

    def first_among(self, seats: Iterable[int], start: int) -> int:
        """The first of them still in the game, clockwise from `start`."""
        return min(seats, key=lambda n: (self.seats[n].eliminated, (n - start) % len(self.seats)))

    def every_card(self) -> list[Card]:
        """In any staging area."""
        elsewhere = self.apart.elsewhere if self.apart is not None else ()
        return [*self.cards.values(), *[card for area in elsewhere for card in area.cards]]

    def _lay_out(self, originals: Iterable[Card]) -> None:
        """Fill the table with copies. Search does this constantly, so it calls no constructor."""
        cards: dict[str, Card] = {}
        zones: dict[Zone, list[Card]] = {zone: [] for zone in ZONES}
        new = object.__new__
        for original in originals:
            card = new(Card)
            card.printed = original.printed
            card.code = original.code
            card.name = original.name
            card.id = original.id
            card.zone = original.zone
            card.host = original.host
            card.damage = original.damage
            card.resources = original.resources
            card.progress = original.progress
            card.exhausted = original.exhausted
            card.committed = original.committed
            card.facedown = original.facedown
            card.ticket = original.ticket
            card.owner = original.owner
            card.controller = original.controller
            cards[card.id] = card
            zones[card.zone].append(card)
        self.cards = cards
        self.zones = zones
        self.all_characters = zones[PARTY]
        self.attached = zones[ATTACHED]
        self.staging = zones[STAGING]
        self.all_engaged = zones[ENGAGED]
        self.shadows = zones[SHADOWS]

    @property
    def active(self) -> Card | None:
        zone = self.zones[ACTIVE]
        return zone[0] if zone else None

    @property
    def quest(self) -> Card:
        return self.zones[QUEST][0]

    @property
    def attack(self) -> Attack:
        return self.attacks[-1]

    def create(self, code: str, zone: Zone, host: str = "", facedown: bool = False) -> Card:
        """Put a new card of yours on the table. No ability is told; that is for the rules."""
        printed = printed_of(code)
        number = self.entered[printed.slug] = self.entered.get(printed.slug, 0) + 1
        card = Card(
            printed, printed.slug if number == 1 else f"{printed.slug}-{number}", zone, host
        )
        card.facedown = facedown
        if self.shared:
            card.owner = card.controller = self.you.number
            self._follow_host(card)
        self._put(card)
        return card

    def move(self, card: Card, zone: Zone, host: str = "") -> None:
        """An enemy that engages, and a card that nobody had, become yours."""
        self.drop(card)
        card.zone = zone
        card.host = host
        if zone == ENGAGED or card.controller == NOBODY:
            card.controller = self.you.number
        self._follow_host(card)
        self._put(card)

    def _follow_host(self, card: Card) -> None:
        """Whoever controls a character controls its attachments."""
        host = self.cards.get(card.host)
        if host is not None and (host.zone == PARTY or not card.printed.sphere):
            card.controller = host.controller

    def turn_into(self, card: Card, code: str) -> None:
        """Another face or another card takes its place, and keeps its id and its tokens."""
        zone = card.zone
        self.drop(card)
        card.printed = printed_of(code)
        card.code, card.name, card.zone = code, card.printed.name, zone
        self._put(card)

    def drop(self, card: Card) -> None:
        del self.cards[card.id]
        self.zones[card.zone].remove(card)
        if card.zone in IN_PLAY:
            text, (holder, _) = TEXTS[card.printed.code], _speaks_as(card)
            for ability in text.abilities:
                _unlist(self.abilities, ability.trigger, (holder, ability))
            for constant in text.constants:
                _unlist(self.constants, constant.aspect, (holder, constant))
            if text.constants:
                self._list_bent()
        card.zone = GONE

    def _put(self, card: Card) -> None:
        self.cards[card.id] = card
        self.zones[card.zone].append(card)
        if card.zone in _UNCONTROLLED and not card.printed.sphere:
            card.controller = NOBODY
        if card.zone not in IN_PLAY or card.facedown:
            return
        text, (holder, zone) = TEXTS[card.printed.code], _speaks_as(card)
        for ability in text.abilities:
            if ability.zone in (None, zone):
                listed = self.abilities.get(ability.trigger, ())
                self.abilities[ability.trigger] = (*listed, (holder, ability))
        for constant in text.constants:
            if constant.zone in (None, zone):
                standing = self.constants.get(constant.aspect, ())
                self.constants[constant.aspect] = (*standing, (holder, constant))
                self.bent.add(constant.aspect)

    def moment(self) -> Moment:
        return Moment(self.round, self.phase)

    def forget_hidden(self) -> None:
        for seat in self.seats:
            seat.deck.forget_hidden()
        self.encounter_deck.forget_hidden()
        for deck in self.decks.values():
            deck.forget_hidden()

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.seats = [seat.copy() for seat in self.seats]
        twin.you = twin.seats[self.you.number]
        twin.shared = self.shared
        twin.apart = self.apart and self.apart.copy()
        twin.first = self.first
        twin.turn = self.turn
        twin.encounter_deck = self.encounter_deck.copy()
        twin.decks = {name: deck.copy() for name, deck in self.decks.items()} if self.decks else {}
        twin.round = self.round
        twin.phase = self.phase
        twin.stage_open = self.stage_open
        twin.own_effects = self.own_effects
        twin.removed = self.removed.copy()
        twin.encounter_discard = self.encounter_discard.copy()
        twin.victory = self.victory.copy()
        twin.aside = self.aside.copy()
        twin.seen = self.seen.copy()
        twin.bent = self.bent.copy()
        twin._effects = Effects(self._effects, twin.bent)
        twin.watches = self.watches.copy()
        twin.delayed = self.delayed.copy()
        twin.cancelled = self.cancelled.copy()
        twin.surges = self.surges.copy()
        twin.attacks = [attack.copy() for attack in self.attacks]
        twin.entered = self.entered.copy()
        twin.phase_uses = self.phase_uses.copy()
        twin.round_uses = self.round_uses.copy()
        twin.game_uses = self.game_uses.copy()
        twin.notes = self.notes.copy()
        twin.abilities = self.abilities.copy()
        twin.constants = self.constants.copy()
        twin._lay_out(self.cards.values())
        return twin

    def to_json(self) -> Json:
        return {
            **{name: getattr(self, name) for name in _VALUES},
            **{name: getattr(self, name).copy() for name in _LISTS + _DICTS},
            "seats": [seat.to_json() for seat in self.seats],
            "encounter_deck": self.encounter_deck.to_json(),
            **({"decks": [deck.to_json() for deck in self.decks.values()]} if self.decks else {}),
            "cards": [card.to_json() for card in self.cards.values()],
            "effects": list(self.effects),
            "watches": list(self.watches),
            "attacks": [asdict(attack) for attack in self.attacks],
            **({"apart": self.apart.to_json()} if self.apart else {}),
        }

    @staticmethod
    def from_json(data: Json) -> "State":
        if not 1 <= len(data["seats"]) <= MOST_SEATS:
            raise ValueError(f"it has {len(data['seats'])} players")
        seats = [Seat.from_json(number, seat) for number, seat in enumerate(data["seats"])]
        state = State((), seats[0].deck, Deck.from_json(data["encounter_deck"]))
        state.seats, state.you, state.shared = seats, seats[0], len(seats) > 1
        state.decks = {deck["name"]: Deck.from_json(deck) for deck in data.get("decks", ())}
        for name in _VALUES:
            setattr(state, name, frozen(data[name]))
        state.phase = Phase(data["phase"])
        for name in _LISTS:
            setattr(state, name, list(frozen(data[name])))
        for name in _DICTS:
            setattr(state, name, _thawed(data[name]))
        for saved in data["cards"]:
            state._put(Card.from_json(saved))
        if "apart" in data:
            state.apart = Apart.from_json(data["apart"])
        state.effects = [LastingEffect(*effect) for effect in data["effects"]]
        state.watches = [Watch(*watch) for watch in frozen(data["watches"])]
        state.attacks = [Attack(**_thawed(attack)) for attack in data["attacks"]]
        return state


def _thawed(saved: Json) -> Json:
    return {key: frozen(value) for key, value in saved.items()}


def _speaks_as(card: Card) -> tuple[str, Zone]:
    """A hero's card that is attached to another hero lends that hero its text."""
    if card.printed.type is HERO and card.zone is ATTACHED:
        return card.host, PARTY
    return card.id, card.zone


def _unlist(index: dict[str, Any], key: str, listed: tuple[str, Any]) -> None:
    if key in index:
        index[key] = tuple([entry for entry in index[key] if entry != listed])
        if not index[key]:
            del index[key]
