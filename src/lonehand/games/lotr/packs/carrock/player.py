"""Conflict at the Carrock: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.printed import ENEMY, Sphere, Trait
from lonehand.games.lotr.rules.damage import damage_to_come, deal_damage
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import exhausted_ones, staged, still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import cancel
from lonehand.games.lotr.state import GONE, HAND, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import LEAVES_PLAY, WOULD_BE_DAMAGED, WOULD_RESOLVE_SHADOW
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT, SphereResource
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card
from lonehand.games.lotr.vocabulary.effects import discarded_attachments, recover, signal, song
from lonehand.games.lotr.vocabulary.targets import (
    A_CHARACTER,
    A_STAGED_ENEMY,
    AN_ALLY,
    can_cancel,
    having,
    one_of,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER


@card("02025", "Once a phase, you may take damage to him as threat instead.").response(
    WOULD_BE_DAMAGED, ITSELF, "cancel", limit=ONCE_A_PHASE
)
def frodo_baggins(g: Game, use: Use) -> None:
    cancel(g, use.event)
    change_threat(g, damage_to_come(g, use.event), use.card)


signal("02026", "+1 defence").gives(aspects.DEFENCE, HOST)


@card("02027", "Each player takes back their last discarded attachment.").action(
    "recover",
    who=EACH_PLAYER,
    when=discarded_attachments,
    otherwise="no attachment is in your discard pile",
)
def second_breakfast(g: Game, use: Use) -> None:
    recover(g, discarded_attachments(g, use)[-1])


@card("02028", "Action, discard this ally: 1 damage to every staged enemy.").action(
    "damage", cost=DISCARD_IT, when=A_STAGED_ENEMY.find, otherwise=A_STAGED_ENEMY.lacking
)
def beorning_beekeeper(g: Game, use: Use) -> None:
    deal_damage(g, staged(g, ENEMY), 1, use.card)


ALOFT = card("02029", "On an ally. Action, discard this: the ally returns to its owner's hand.")


@ALOFT.attach_to(AN_ALLY).action("withdraw", cost=DISCARD_IT)
def born_aloft(g: Game, use: Use) -> None:
    leave_play(g, still_here(g, [use.chosen]), HAND)


def weary_rohirrim(g: Game, use: Use) -> list[Card]:
    return having(g, Trait.ROHAN, exhausted_ones(g.state.all_characters))


@card("02030", "When he leaves play, every Rohan character readies.").response(
    LEAVES_PLAY, ITSELF, "ready", size=9, zone=GONE, when=weary_rohirrim, obvious=True
)
def eomund(g: Game, use: Use) -> None:
    ready(g, weary_rohirrim(g, use), use.card)


card("02031", "On a character, who becomes Rohan.").attach_to(A_CHARACTER).grants(Trait.ROHAN)


@card("02032", "Action, 1 Lore resource: +1 willpower this phase.").action(
    "willpower", cost=SphereResource(Sphere.LORE)
)
def longbeard_map_maker(g: Game, use: Use) -> None:
    lasting(g, "his maps", aspects.WILLPOWER, [use.card])


BRAND = card("02033", "On a Lore character. Exhaust to cancel a shadow effect while it defends.")
BRAND.attach_to(
    one_of("", lambda g: having(g, Sphere.LORE, g.state.all_characters), "needs a Lore character")
)


@BRAND.response(
    WOULD_RESOLVE_SHADOW,
    ANY,
    "cancel",
    cost=EXHAUST_IT,
    when=lambda g, use: use.card.host in g.state.attack.characters and can_cancel(g, use),
)
def a_burning_brand(g: Game, use: Use) -> None:
    cancel(g, use.event)


song("02034", Sphere.LORE)
