"""A shuffled deck, modelled as what the player knows of it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from lonehand.engine import luck
from lonehand.engine.game import Game
from lonehand.engine.questions import Json

MOST_COPIES = 1000


class Deck:
    """An unordered multiset of card codes, between whatever is known to lie on top and below.

    A card dealt facedown is a ticket. It counts against the deck, but its identity stays in
    `unseen` until it is turned. `name` keys its luck, and is the `kind` of chance that it asks
    unless several decks share one.
    """

    __slots__ = (
        "bottom",
        "facedown",
        "hidden",
        "kind",
        "loose",
        "name",
        "slots",
        "tally",
        "tickets",
        "top",
        "unseen",
    )

    def __init__(
        self, name: str, codes: Iterable[str] | Mapping[str, int] = (), kind: str = ""
    ) -> None:
        self.name = name
        self.kind = kind or name
        self.unseen = dict(sorted(Counter(codes).items()))
        self.loose = sum(self.unseen.values())  # cards between `top` and `bottom`
        self.slots = _slots(*self.unseen.items())
        self.top: tuple[str, ...] = ()  # both in the order they will be drawn
        self.bottom: tuple[str, ...] = ()
        self.facedown: dict[int, str | None] = {}  # by ticket; a code if the player knows it
        self.hidden: dict[int, str] = {}  # identities that only the engine knows
        self.tickets = 0
        self.tally: dict[str, tuple[int, int]] = {}  # by purpose: a round and its draws

    def __len__(self) -> int:
        return len(self.top) + self.loose + len(self.bottom)

    def draw(
        self, g: Game[Any], prompt: str, purpose: str, when: int, option: Callable[[str], str] = str
    ) -> str:
        """Take the top card. Luck is keyed by `purpose` and `when`; `option` names a code."""
        if self.top or not self.loose:
            return self._take_known()
        code = self._identify(g, prompt, purpose, when, option)
        self.loose -= 1
        return code

    def deal(self) -> int:
        """Take the top card facedown, and return its ticket."""
        self.tickets += 1
        if self.top or not self.loose:
            self.facedown[self.tickets] = self._take_known()
        else:
            self.facedown[self.tickets] = None
            self.loose -= 1
        return self.tickets

    def look(
        self,
        g: Game[Any],
        ticket: int,
        prompt: str,
        purpose: str,
        when: int,
        option: Callable[[str], str] = str,
    ) -> str:
        """See a facedown card and leave it where it lies."""
        code = self.facedown[ticket]
        if code is None:
            if ticket in self.hidden and not g.by_hand(self.kind):
                g.saw(self.kind, option(self.hidden[ticket]))
                code = self.hidden.pop(ticket)
            else:
                code = self._identify(g, prompt, purpose, when, option)
            self.facedown[ticket] = code
        return code

    def turn(
        self,
        g: Game[Any],
        ticket: int,
        prompt: str,
        purpose: str,
        when: int,
        option: Callable[[str], str] = str,
    ) -> str:
        """Turn a facedown card up. Its ticket is spent."""
        code = self.look(g, ticket, prompt, purpose, when, option)
        del self.facedown[ticket]
        return code

    def take_back(self, ticket: int) -> None:
        """A card that was dealt facedown by mistake goes back on top, as unknown as it was."""
        if (code := self.facedown.pop(ticket)) is not None:
            self.put_on_top(code)
            return
        if ticket in self.hidden:
            self._add(self.hidden.pop(ticket))
        self.loose += 1

    def put_on_top(self, *codes: str) -> None:
        self.top = (*codes, *self.top)

    def put_below(self, code: str) -> None:
        self.bottom = (*self.bottom, code)

    def settle(self, g: Game[Any]) -> None:
        """Give facedown cards their hidden identities, ahead of a search or a shuffle.

        At a real table only the cardboard knows them, so they stay open.
        """
        if g.by_hand(self.kind):
            return
        for ticket, code in self.facedown.items():
            if code is None and ticket not in self.hidden:
                self.hidden[ticket] = self._lucky(g.setup.seed, f"ticket|{ticket}")
                self._drop(self.hidden[ticket])

    def shuffle(self, g: Game[Any], added: Iterable[str] = ()) -> None:
        """Shuffle, with any cards added. The order of known cards is forgotten."""
        self.settle(g)
        for code in (*self.top, *self.bottom, *added):
            self._add(code)
            self.loose += 1
        self.top = self.bottom = ()

    def absorb(self, g: Game[Any], other: "Deck") -> dict[int, int]:
        """Shuffle a whole deck in. Returns the new tickets of its facedown cards, by the old.

        Those cards become this deck's too, or its contents would tell what they are.
        """
        other.shuffle(g)
        self.shuffle(g)
        for code in other.unaccounted().elements():
            self._add(code)
        self.loose += other.loose
        tickets = {}
        for ticket, known in other.facedown.items():
            tickets[ticket] = self.tickets = self.tickets + 1
            self.facedown[self.tickets] = known
            if ticket in other.hidden:
                self.hidden[self.tickets] = other.hidden[ticket]
                self._drop(other.hidden[ticket])
        return tickets

    def contents(self) -> Counter[str]:
        """The cards that a search may find. An open facedown card could be any unseen one."""
        cards = Counter(self.top + self.bottom)
        if self.loose:
            cards.update(self.unseen)
        return cards

    def unaccounted(self) -> Counter[str]:
        """The cards whose place the player cannot know: loose in the deck, or facedown."""
        if not self.hidden:
            return Counter(self.unseen)
        return Counter(sorted([*Counter(self.unseen).elements(), *self.hidden.values()]))

    def surely_holds(self, code: str) -> bool:
        """Whether a search is bound to find this card, whatever lies facedown."""
        open_tickets = sum(self.unseen.values()) - self.loose
        return code in self.top + self.bottom or self.unseen.get(code, 0) > open_tickets

    def remove(self, code: str) -> None:
        """Take out a card found by a search."""
        if self.loose and code in self.unseen:
            self._drop(code)
            self.loose -= 1
        elif code in self.top:
            self.top = _without(self.top, code)
        else:
            self.bottom = _without(self.bottom, code)

    def exchange(self, taken: str, given: str) -> None:
        """Take a card out and leave another where it lay, to put a misnamed card right."""
        if taken in self.unseen:
            self._drop(taken)
            self._add(given)
        elif taken in self.hidden.values():
            self.hidden[next(t for t, code in self.hidden.items() if code == taken)] = given
        elif taken in self.top:
            self.top = _replaced(self.top, taken, given)
        else:
            self.bottom = _replaced(self.bottom, taken, given)

    def forget_hidden(self) -> None:
        for code in self.hidden.values():
            self._add(code)
        self.hidden = {}

    def copy(self) -> "Deck":
        twin = Deck.__new__(Deck)
        twin.name = self.name
        twin.kind = self.kind
        twin.unseen = self.unseen.copy()
        twin.loose = self.loose
        twin.slots = self.slots
        twin.top = self.top
        twin.bottom = self.bottom
        twin.facedown = self.facedown.copy()
        twin.hidden = self.hidden.copy()
        twin.tickets = self.tickets
        twin.tally = self.tally.copy()
        return twin

    def to_json(self) -> Json:
        return {
            "name": self.name,
            **({} if self.kind == self.name else {"kind": self.kind}),
            "list": dict(Counter(code for code, _ in self.slots)),
            "unseen": self.unseen.copy(),
            "loose": self.loose,
            "top": list(self.top),
            "bottom": list(self.bottom),
            "facedown": [list(pair) for pair in self.facedown.items()],
            "hidden": [list(pair) for pair in self.hidden.items()],
            "tickets": self.tickets,
            "tally": {purpose: list(pair) for purpose, pair in self.tally.items()},
        }

    @staticmethod
    def from_json(data: Json) -> "Deck":
        deck = Deck(data["name"], kind=data.get("kind", ""))
        if not all(0 < copies <= MOST_COPIES for copies in data["list"].values()):
            raise ValueError(f"the {deck.name} lists an impossible number of copies")
        deck.slots = _slots(*data["list"].items())
        deck.unseen = dict(sorted(data["unseen"].items()))
        if not all(0 < copies <= data["list"][code] for code, copies in deck.unseen.items()):
            raise ValueError(f"the {deck.name} holds cards that are not on its list")
        deck.loose = int(data["loose"])
        deck.top = tuple(data["top"])
        deck.bottom = tuple(data["bottom"])
        deck.facedown = dict(data["facedown"])
        deck.hidden = dict(data["hidden"])
        deck.tickets = int(data["tickets"])
        deck.tally = {purpose: (when, count) for purpose, (when, count) in data["tally"].items()}
        return deck

    def _take_known(self) -> str:
        if self.top:
            code, self.top = self.top[0], self.top[1:]
        else:
            code, self.bottom = self.bottom[0], self.bottom[1:]
        return code

    def _identify(
        self, g: Game[Any], prompt: str, purpose: str, when: int, option: Callable[[str], str]
    ) -> str:
        last, count = self.tally.get(purpose, (when, 0))
        if last != when:
            count = 0
        if g.by_hand(self.kind):
            outcomes = {option(code): code for code in sorted(self.unaccounted())}
            code = g.ask_chance(self.kind, prompt, outcomes, purpose)
            self.forget_hidden()  # the player may have taken over this deck in mid-game
        else:
            code = self._lucky(g.setup.seed, f"{purpose}|{when}|{count}")
            g.saw(self.kind, option(code))
        self.tally[purpose] = (when, count + 1)
        self._drop(code)
        return code

    def _lucky(self, seed: int, key: str) -> str:
        """Hash to a slot of the full list until its card is still there.

        Two decks that differ in a few cards then mostly give the same card for the same key.
        """
        slots, unseen = self.slots, self.unseen
        attempt = 0
        while unseen:
            for number in luck.numbers(seed, f"{self.name}|{key}|{attempt}"):
                code, copy = slots[number % len(slots)]
                if copy < unseen.get(code, 0):
                    return code
            attempt += 1
        raise RuntimeError(f"The {self.name} has no unseen card left.")

    def _add(self, code: str) -> None:
        copies = self.unseen.get(code, 0)
        self.unseen[code] = copies + 1
        if not copies:  # in order of code, so that the order betrays no hidden card
            self.unseen = dict(sorted(self.unseen.items()))
        if (code, copies) not in self.slots:
            self.slots = tuple(sorted((*self.slots, (code, copies))))

    def _drop(self, code: str) -> None:
        self.unseen[code] -= 1
        if not self.unseen[code]:
            del self.unseen[code]


@lru_cache(maxsize=64)
def _slots(*copies: tuple[str, int]) -> tuple[tuple[str, int], ...]:
    return tuple([(code, copy) for code, count in sorted(copies) for copy in range(count)])


def _replaced(codes: tuple[str, ...], code: str, other: str) -> tuple[str, ...]:
    place = codes.index(code)
    return (*codes[:place], other, *codes[place + 1 :])


def _without(codes: tuple[str, ...], code: str) -> tuple[str, ...]:
    place = codes.index(code)
    return codes[:place] + codes[place + 1 :]
