"""The table as the acting player has it."""

from lonehand.engine.deck import Deck
from lonehand.games.lotr.abilities import Constant
from lonehand.games.lotr.state.card import Card
from lonehand.games.lotr.state.seat import Seat

_CONSIDERED_ENGAGED = "considered-engaged"  # the aspect's name


class Yours:
    """The part of `State` that depends on who "you" are. The running step says who that is."""

    __slots__ = ("all_characters", "all_engaged", "cards", "constants", "shared", "you")

    you: Seat
    shared: bool  # the game has more than one seat
    all_characters: list[Card]
    all_engaged: list[Card]
    cards: dict[str, Card]
    constants: dict[str, tuple[tuple[str, Constant], ...]]

    def yours(self, cards: list[Card]) -> list[Card]:
        if not self.shared:
            return cards
        return [card for card in cards if card.controller == self.you.number]

    @property
    def your_characters(self) -> list[Card]:
        return self.yours(self.all_characters) if self.shared else self.all_characters

    @property
    def your_engaged(self) -> list[Card]:
        engaged = self.yours(self.all_engaged) if self.shared else self.all_engaged
        if _CONSIDERED_ENGAGED in self.constants and not self.you.eliminated:
            return engaged + self.considered_engaged(self.you.threat)
        return engaged

    def considered_engaged(self, threat: int) -> list[Card]:
        """The enemies that count as engaged with a player at this threat, though staged."""
        looming = [self.cards[id] for id, _ in self.constants.get(_CONSIDERED_ENGAGED, ())]
        return [enemy for enemy in looming if enemy.printed.engagement <= threat]

    # For plug-ins only: these names do not say whose cards they mean.
    party = your_characters
    engaged = your_engaged

    @property
    def threat(self) -> int:
        return self.you.threat

    @threat.setter
    def threat(self, value: int) -> None:
        self.you.threat = value

    @property
    def hand(self) -> list[str]:
        return self.you.hand

    @hand.setter
    def hand(self, value: list[str]) -> None:
        self.you.hand = value

    @property
    def discard(self) -> list[str]:
        return self.you.discard

    @discard.setter
    def discard(self, value: list[str]) -> None:
        self.you.discard = value

    @property
    def deck(self) -> Deck:
        return self.you.deck

    @deck.setter
    def deck(self, value: Deck) -> None:
        self.you.deck = value

    @property
    def heroes(self) -> tuple[str, ...]:
        return self.you.heroes

    @heroes.setter
    def heroes(self, value: tuple[str, ...]) -> None:
        self.you.heroes = value
