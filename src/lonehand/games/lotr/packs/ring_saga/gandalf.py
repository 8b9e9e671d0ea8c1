"""The Road Darkens: the hero Gandalf, who plays from the top of the deck."""

from collections.abc import Iterator
from contextlib import contextmanager

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, FROM_HAND, TEXTS, YOURS, Use
from lonehand.games.lotr.printed import PRINTED, SPHERES
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.log import log_code, whose
from lonehand.games.lotr.rules.modifiers import expire, lasting
from lonehand.games.lotr.rules.playing import play
from lonehand.games.lotr.rules.timing import answers_from_hand
from lonehand.games.lotr.rules.using import in_hand, option_id, refusal
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import AS_IF_IN_HAND
from lonehand.games.lotr.vocabulary.costs import Requires
from lonehand.games.lotr.vocabulary.declare import card, carry_on

GANDALF = card(
    "142002",
    "Your top card lies faceup. Once a phase you may play it as if from hand, and for that he has "
    "all four spheres printed.",
).gives(aspects.TOP_CARD_FACEUP, YOURS)

_PLAYED_THE_TOP_CARD = Record[Card](lambda hero: f"{hero.id} played the top card", Period.PHASE)
# One limit for his Action and his Response.
_ONCE_A_PHASE = Requires(
    lambda g, hero: not _PLAYED_THE_TOP_CARD.times(g, hero), "already used this phase"
)
_WHILE_PLAYING = "playing the top card"


def _take_up(g: Game, hero: Card) -> str:
    """The top card joins the hand, and he gains his icons."""
    deck = g.state.deck
    code, deck.top = deck.top[0], deck.top[1:]
    g.state.hand.append(code)
    for aspect in (aspects.EVERY_PRINTED_ICON, *map(aspects.tag, SPHERES)):
        lasting(g, hero, aspect, [hero], until=_WHILE_PLAYING)
    return code


@contextmanager
def _as_if_taken_up(g: Game, hero: Card) -> Iterator[str]:
    state, deck = g.state, g.state.deck
    top, effects = deck.top, len(state.effects)
    try:
        yield _take_up(g, hero)
    finally:
        deck.top = top
        state.hand.pop()
        del state.effects[effects:]


def _plays(g: Game, use: Use, code: str) -> dict[str, Use]:
    held = in_hand(code, g.state.you.number)
    if use.event.trigger in FROM_HAND:
        uses = answers_from_hand(g, use.event, held)
    else:
        uses = [Use(ability, held, use.event) for ability in TEXTS[code].from_hand]
    return {option_id(each): each for each in uses if each.ability.played and not refusal(g, each)}


def top_card_can_be_played(g: Game, use: Use) -> bool:
    if not g.state.deck.top or g.state.seen:
        return False
    with _as_if_taken_up(g, use.card) as code:
        return bool(_plays(g, use, code))


@GANDALF.sequel()
def gandalf_plays_it(g: Game, use: Use) -> None:
    prompt = f"Play {PRINTED[use.chosen].name} how?"
    play(g, g.ask(Kind.CHOICE, prompt, _plays(g, use, use.chosen), use))


@GANDALF.sequel()
def gandalf_is_grey_again(g: Game, use: Use) -> None:
    expire(g, _WHILE_PLAYING)
    g.then(piles.turn_up_top_card)


@GANDALF.action(
    cost=_ONCE_A_PHASE, when=top_card_can_be_played, otherwise="your top card cannot be played now"
)
def gandalf(g: Game, use: Use) -> None:
    _PLAYED_THE_TOP_CARD.note(g, use.card)
    code = _take_up(g, use.card)
    log_code(g, code, f"is taken from the top of {whose(g)} deck")
    carry_on(g, use, gandalf_plays_it, code)
    carry_on(g, use, gandalf_is_grey_again)


@GANDALF.response(AS_IF_IN_HAND, ANY, cost=_ONCE_A_PHASE, when=top_card_can_be_played)
def gandalf_responds(g: Game, use: Use) -> None:
    gandalf(g, use)
