"""A shuffled quest deck: stages that lie on one shared side, and are known only once turned.

The current card counts as the deck's top until it is turned, so nothing hidden is in the state.
"""

from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.records import Memo, Record
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period

_SHUFFLED = Memo[tuple[str, ...]]("quest deck", ())
_BELOW = Memo[tuple[str, ...]]("under the quest deck", ())  # in the order that they will come
_TURNS = Record[None](lambda _: "quest cards turned", Period.GAME)


def quest_deck(g: Game) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The cards in no known order, and those known to lie beneath them."""
    return _SHUFFLED.read(g), _BELOW.read(g)


def shuffle_quest_deck(g: Game, *added: str) -> None:
    shuffled, below = quest_deck(g)
    _SHUFFLED.write(g, tuple(sorted((*shuffled, *below, *added))))
    _BELOW.write(g, ())
    into = f"{piles.names(added)} into " if added else ""
    piles.tell(g, piles.RANDOM, f"Shuffle {into}the quest deck, side A up.")


def put_under_quest_deck(g: Game, code: str) -> None:
    _BELOW.write(g, (*_BELOW.read(g), code))
    log_code(g, code, "goes under the quest deck")
    piles.tell(g, piles.RANDOM, f"Put {PRINTED[code].name} under the quest deck, side A up.")


def turn_quest_card(g: Game) -> str:
    """Take the top card off the deck. It may ask chance."""
    shuffled, below = quest_deck(g)
    if not shuffled:
        _BELOW.write(g, below[1:])
        return below[0]
    options = {PRINTED[code].slug: code for code in shuffled}
    key = f"quest deck|{_TURNS.times(g, None)}"
    turned = g.pick(piles.RANDOM, "Turn over the top quest card. Which is it?", options, key)
    _TURNS.note(g, None)
    _SHUFFLED.write(g, tuple([code for code in shuffled if code != turned]))
    return turned
