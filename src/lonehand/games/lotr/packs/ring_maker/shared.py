"""What several packs of this cycle have in common."""

from dataclasses import dataclass
from typing import Any

from lonehand.games.lotr import records
from lonehand.games.lotr.abilities import ITSELF, Cost, Use
from lonehand.games.lotr.printed import ALLY, PRINTED, CardType, Sphere, Trait
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.modifiers import your_threat
from lonehand.games.lotr.rules.paying import SECRET_THREAT
from lonehand.games.lotr.rules.playing import put_event_away
from lonehand.games.lotr.state import ENCOUNTER_DECK, HAND, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.triggers import ENTERS_PLAY
from lonehand.games.lotr.vocabulary.declare import Declaration, card
from lonehand.games.lotr.vocabulary.groups import ALLIES, CHARACTERS, HEROES, a
from lonehand.games.lotr.vocabulary.phrases import may
from lonehand.games.lotr.vocabulary.prices import GiveUp
from lonehand.games.lotr.vocabulary.searching import Wanted, look_at_encounter_deck
from lonehand.games.lotr.vocabulary.targets import encounter_deck_has_cards

SILVAN_ALLIES = ALLIES.having(Trait.SILVAN)
A_SILVAN_ALLY = Wanted("Silvan ally", (ALLY,), (Trait.SILVAN,))
RETURN_A_SILVAN = GiveUp(SILVAN_ALLIES, HAND)
ELVES = CHARACTERS.having(Trait.NOLDOR, Trait.SILVAN)
HORSEMEN = HEROES.having(Sphere.TACTICS, Trait.ROHAN)

COMES_BACK = "The round's first copy returns to hand if your threat is 20 or less."
_TOOK_DOOM = Record[Card](lambda ally: f"{ally.id} took doom", Period.PHASE)


def comes_back_in_secrecy(g: Game, use: Use) -> None:
    if your_threat(g) <= SECRET_THREAT and records.CARDS_PLAYED.times(g, use.card.code) == 1:
        g.then(put_event_away, use.card.id, HAND)


@dataclass
class MayTakeDoom(Cost):
    points: int

    def choose(self, g: Game, use: Use) -> bool:
        return may(g, use, f"take Doomed {self.points}")

    def doom(self, chosen: Any) -> int:
        return self.points if chosen else 0

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        if chosen:
            _TOOK_DOOM.note(g, card)


def doomed_by_choice(code: str, points: int, reward: str) -> Declaration:
    """An ally whose Response to being PLAYED needs `took_doom`."""
    summary = f"Played from hand, it may take Doomed {points}. If so: {reward}"
    return card(code, summary).playing_needs(MayTakeDoom(points), from_hand=True)


def took_doom(g: Game, use: Use) -> bool:
    return _TOOK_DOOM.times(g, use.card) > 0


def lookout(code: str, card_type: CardType) -> None:
    """An ally who sees the next encounter card, and may discard one of a type."""
    declared = card(
        code,
        f"On entering play: see the next encounter card. If {a(card_type)}, you may discard it.",
    )

    @declared.sequel()
    def judge_the_top_card(g: Game, use: Use) -> None:
        fitting = [seen for seen in g.state.seen if PRINTED[seen].type is card_type]
        if fitting and may(g, use, f"discard {PRINTED[fitting[0]].name}"):
            g.state.seen.remove(fitting[0])
            piles.discard_taken_encounter_card(g, fitting[0])
        g.then(piles.put_back, ENCOUNTER_DECK)

    @declared.response(ENTERS_PLAY, ITSELF, when=encounter_deck_has_cards, obvious=True)
    def look_ahead(g: Game, use: Use) -> None:
        look_at_encounter_deck(g, use, 1, judge_the_top_card)
