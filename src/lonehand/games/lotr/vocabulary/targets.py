"""The targets and conditions that many cards share."""

from collections.abc import Callable, Iterable

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import HOST, TEXTS, Target, Use
from lonehand.games.lotr.printed import (
    ALLY,
    ATTACHMENT,
    ENEMY,
    HERO,
    PRINTED,
    CardType,
    Printed,
    Tag,
    Trait,
)
from lonehand.games.lotr.rules import piles, table
from lonehand.games.lotr.rules.damage import can_heal
from lonehand.games.lotr.rules.modifiers import affected, because, has
from lonehand.games.lotr.rules.paying import can_gain
from lonehand.games.lotr.rules.progress import can_place_progress
from lonehand.games.lotr.rules.readying import can_ready
from lonehand.games.lotr.state import ATTACHED, HAND, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Window


def one_of(prompt: str, find: Callable[[Game], Iterable[Card]], lacking: str) -> Target:
    return Target(prompt, lambda g, use: list(find(g)), lacking)


def having(g: Game, tag: Tag, cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if has(g, card, tag)]


def healable(g: Game, cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.damage and can_heal(g, card)]


def with_trait(trait: str) -> list[str]:
    return [code for code, printed in PRINTED.items() if trait in printed.traits]


def subject(g: Game, use: Use) -> Card:
    """The card that the occurrence happened to. It must still be on the table."""
    return g.state.cards[use.event.id]


def subject_remains(g: Game, use: Use) -> bool:
    return use.event.id in g.state.cards


def its_printed_threat(g: Game, use: Use) -> int:
    """Of the card that the occurrence happened to."""
    return printed_of(use.event.code).threat


def _was_given(use: Use, aspect: str) -> bool:
    """By an attachment, to the card that has left play."""
    given = [each for code in use.event.attached for each in TEXTS[code].constants]
    return any(each.aspect == aspect and each.of is HOST for each in given)


def was_a(*types: str) -> Callable[[Game, Use], bool]:
    """The occurrence happened to a card of one of these types."""

    def test(g: Game, use: Use) -> bool:
        printed = printed_of(use.event.code)
        turned = use.event.zone == ATTACHED and printed.type is ALLY  # into an attachment
        promoted = _was_given(use, aspects.BECOMES_A_HERO.name)
        return (ATTACHMENT if turned else HERO if promoted else printed.type) in types

    return test


def was_printed(trait: Trait) -> Callable[[Game, Use], bool]:
    """The occurrence happened to a card with this trait, which may be out of play."""
    return lambda g, use: trait in printed_of(use.event.code).traits


def had_trait(trait: Trait) -> Callable[[Game, Use], bool]:
    """A card that has left play had this trait, printed or from an attachment."""

    def test(g: Game, use: Use) -> bool:
        return _was_given(use, trait) or trait in printed_of(use.event.code).traits

    return test


WAS_AN_ALLY = was_a(ALLY, CardType.OBJECTIVE_ALLY)
WAS_A_CHARACTER = was_a(HERO, ALLY, CardType.OBJECTIVE_ALLY)


def can_advance_quest(g: Game, use: Use) -> bool:
    return can_place_progress(g, use.card)


def host_can_gain(g: Game, use: Use) -> bool:
    return can_gain(g, table.host_of(g, use.card))


def is_exhausted(g: Game, use: Use) -> bool:
    return can_ready(g, use.card)


def not_immune(g: Game, cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if not because(g, aspects.IMMUNE, card)]


def host_is_exhausted(g: Game, use: Use) -> bool:
    return can_ready(g, table.host_of(g, use.card))


def can_be_readied(g: Game, use: Use) -> bool:
    """The card, or for an attachment its host."""
    return can_ready(g, table.bearer(g, use.card))


def has_enemies(g: Game, use: Use) -> bool:
    return bool(g.state.your_engaged)


def has_threat(g: Game, use: Use) -> bool:
    return g.state.threat > 0


def can_draw(g: Game, use: Use) -> bool:
    return piles.can_draw(g)


def deck_has_cards(g: Game, use: Use) -> bool:
    return len(g.state.deck) > 0


def encounter_deck_has_cards(g: Game, use: Use) -> bool:
    return len(g.state.encounter_deck) > 0


def can_cancel(g: Game, use: Use) -> bool:
    return not because(g, aspects.CANNOT_CANCEL, None)


def can_cancel_revealed(g: Game, use: Use) -> bool:
    return TEXTS[use.event.code].cancellable and can_cancel(g, use)


CANNOT_DRAW = "you cannot draw"
DECK_IS_EMPTY = "the deck is empty"

A_HERO = one_of("choose a hero", table.all_heroes, "needs a hero")
YOUR_HERO = one_of("choose a hero", table.your_heroes, "needs a hero")
AN_ALLY = one_of("choose an ally", table.all_allies, "needs an ally")
A_CHARACTER = one_of("choose a character", lambda g: g.state.all_characters, "needs a character")
A_LOCATION = one_of("choose a location", table.locations, "needs a location that it can affect")
AN_ENGAGED_ENEMY = one_of("choose an enemy", table.engaged_enemies, "no enemy is engaged")
A_STAGED_ENEMY = one_of(
    "choose an enemy", lambda g: table.staged(g, ENEMY), "no enemy is in the staging area"
)
AN_EAGLE_ALLY = one_of(
    "choose an Eagle", lambda g: having(g, Trait.EAGLE, table.all_allies(g)), "needs an Eagle ally"
)
A_WOUNDED_CHARACTER = one_of(
    "heal a character", lambda g: healable(g, table.characters_in_play(g)), "nobody can be healed"
)
AN_EXHAUSTED_HERO = Target(
    "ready a hero",
    lambda g, use: [h for h in table.all_heroes(g) if h.exhausted and h.id != use.chosen],
    "no hero is exhausted",
)
ANOTHER_HERO = Target(
    "choose another hero",
    lambda g, use: [hero for hero in table.all_heroes(g) if hero.id != use.card.host],
    "needs another hero",
)


def both(*conditions: Callable[[Game, Use], object]) -> Callable[[Game, Use], bool]:
    return lambda g, use: all(condition(g, use) for condition in conditions)


def from_hand(g: Game, use: Use) -> bool:
    """Of a card that was PLAYED, from hand or as if it were there."""
    return use.event.to in (HAND, "")


def came_about(how: str) -> Callable[[Game, Use], bool]:
    return lambda g, use: use.event.how == how


def in_window(*windows: Window) -> Callable[[Game, Use], bool]:
    return lambda g, use: use.event.trigger in windows


def is_questing(g: Game, use: Use) -> bool:
    """The card, or for an attachment its host."""
    return (table.host_of(g, use.card) if use.card.host else use.card).committed


def foe(g: Game) -> list[Card]:
    """The enemy of the attack under way, if it is still in play."""
    return table.still_here(g, [attack.enemy for attack in g.state.attacks[-1:]])


def foe_remains(g: Game, use: Use) -> bool:
    return bool(affected(g, foe(g), use.card))


def slain(g: Game) -> Printed:
    """The enemy of the attack under way, for a Response to KILLS."""
    return printed_of(g.state.attack.code)


BEFORE_STAGING = in_window(Window.BEFORE_COMMITTING, Window.BEFORE_STAGING)
