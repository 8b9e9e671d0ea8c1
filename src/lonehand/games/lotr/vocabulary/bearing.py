"""Phrases about the attachments that a card bears."""

from collections.abc import Callable

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ITSELF, TEXTS, Use
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.printed import CardType, Keyword, Trait
from lonehand.games.lotr.rules.entering import can_bear
from lonehand.games.lotr.rules.modifiers import affected
from lonehand.games.lotr.rules.table import all_heroes, attachments_on
from lonehand.games.lotr.state import ACTIVE, GUARDED, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import ENTERS_PLAY, Occurrence
from lonehand.games.lotr.vocabulary.declare import Declaration
from lonehand.games.lotr.vocabulary.groups import Group
from lonehand.games.lotr.vocabulary.targets import having


def borne_by(g: Game, host: Card) -> list[Card]:
    """What a card guards is attached to it too."""
    return [each for each in g.state.attached + g.state.zones[GUARDED] if each.host == host.id]


def new_bearers(g: Game, attachment: Card) -> list[Card]:
    """Where one that is already on the table could go. A claimed objective goes on a hero."""
    text = TEXTS[attachment.code]
    if text.hosts is not None and text.play is not None:
        eligible = text.hosts.find(g, Use(text.play, attachment, Occurrence(ENTERS_PLAY)))
    else:
        eligible = all_heroes(g) if attachment.printed.type is CardType.OBJECTIVE else []
    copies = [each for each in g.state.attached if text.one_each and each.code == attachment.code]
    taken = [each.host for each in (attachment, *copies)]
    return [
        host
        for host in affected(g, eligible, attachment)
        if host.id not in taken and can_bear(g, host, attachment.printed)
    ]


def player_attachments_on(g: Game, host: Card) -> list[Card]:
    return [each for each in borne_by(g, host) if each.printed.sphere]


def different_attachments_on(g: Game, host: Card) -> int:
    """The players' own, by title."""
    return len({each.name for each in player_attachments_on(g, host)})


def attachments_on_active(g: Game, *_: object) -> int:
    return max([len(borne_by(g, location)) for location in g.state.zones[ACTIVE]], default=0)


def has_attached(tag: Trait | Keyword) -> Callable[[Game, Card], int]:
    """Counts those on a card."""
    return lambda g, host: len(having(g, tag, attachments_on(g, host)))


def equipped(group: Group) -> Group:
    return group.where(player_attachments_on, "{} with a player's attachment")


def gear_is_cheaper(declared: Declaration, trait: Trait) -> Declaration:
    """An attachment with this trait costs 1 less when it is played on the card."""
    declared.constant(aspects.COST_ON, ITSELF)(
        lambda g, this, playing: -(trait in playing.attachment.traits)
    )
    return declared


def while_bearing(declared: Declaration, trait: Trait, *benefits: Aspect[Card]) -> Declaration:
    """The card has 1 of each benefit while it has an attachment with this trait."""
    for benefit in benefits:
        declared.constant(benefit, ITSELF)(lambda g, this, _: has_attached(trait)(g, this) > 0)
    return declared
