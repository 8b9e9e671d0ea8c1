"""One player's place at the table."""

from lonehand.engine.deck import Deck
from lonehand.engine.questions import Json

MOST_SEATS = 4
NOBODY = -1  # in place of a seat's number


class Seat:
    """Seats count from 0, clockwise. The top of a pile is its last card."""

    __slots__ = ("deck", "discard", "eliminated", "hand", "heroes", "number", "threat")

    def __init__(self, number: int, heroes: tuple[str, ...], deck: Deck) -> None:
        self.number = number
        self.heroes = heroes  # as the game began
        self.deck = deck
        self.threat = 0
        self.hand: list[str] = []
        self.discard: list[str] = []
        self.eliminated = False

    @property
    def id(self) -> str:
        """What stands for this player in options and lasting effects."""
        return f"seat:{self.number}"

    @property
    def name(self) -> str:
        return f"Player {self.number + 1}"

    def copy(self) -> "Seat":
        twin = Seat.__new__(Seat)
        twin.number = self.number
        twin.heroes = self.heroes
        twin.deck = self.deck.copy()
        twin.threat = self.threat
        twin.hand = self.hand.copy()
        twin.discard = self.discard.copy()
        twin.eliminated = self.eliminated
        return twin

    def to_json(self) -> Json:
        return {
            "heroes": self.heroes,
            "deck": self.deck.to_json(),
            "threat": self.threat,
            "hand": self.hand.copy(),
            "discard": self.discard.copy(),
            "eliminated": self.eliminated,
        }

    @staticmethod
    def from_json(number: int, data: Json) -> "Seat":
        seat = Seat(number, tuple(data["heroes"]), Deck.from_json(data["deck"]))
        seat.threat = data["threat"]
        seat.hand, seat.discard = list(data["hand"]), list(data["discard"])
        seat.eliminated = bool(data["eliminated"])
        return seat

    def __repr__(self) -> str:
        return f"<{self.name}>"
