"""The Sands of Harad: player cards."""

from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Rebate, Target, Use
from lonehand.games.lotr.packs.haradrim.shared import a_side_quest_is_won
from lonehand.games.lotr.printed import Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.readying import can_ready, ready
from lonehand.games.lotr.rules.table import host_of
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import (
    COMMITS,
    DAMAGED,
    DEFENDS,
    ENGAGES,
    ENTERS_PLAY,
    WOULD_RESOLVE_REVEALED,
)
from lonehand.games.lotr.vocabulary.costs import (
    DISCARD_A_CARD,
    DISCARD_IT,
    EXHAUST_IT,
    OWN_RESOURCE,
)
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card, carry_on
from lonehand.games.lotr.vocabulary.groups import HEROES, YOUR_ENEMIES, side_quests_won
from lonehand.games.lotr.vocabulary.phrases import boost, cancel_it, may, target_readies
from lonehand.games.lotr.vocabulary.prices import only_with_unique
from lonehand.games.lotr.vocabulary.targets import (
    both,
    can_cancel_revealed,
    can_draw,
    has_threat,
    host_can_gain,
    its_printed_threat,
)
from lonehand.games.lotr.vocabulary.who import ITS_CONTROLLER


def companions(friend: str) -> Target:
    """The friend has something to gain even while ready."""
    able = HEROES.where(lambda g, hero: can_ready(g, hero) or hero.name == friend)
    return able.target("ready", other=True)


@card(
    "16001",
    "After he is declared a defender, once a phase, pay 1 of his: ready another hero. "
    "Legolas also has +1 attack this phase.",
).response(DEFENDS, ITSELF, cost=OWN_RESOURCE, limit=ONCE_A_PHASE, target=companions("Legolas"))
def gimli(g: Game, use: Use) -> None:
    ready(g, [use.target])
    boost(g, use, [use.target], attack=use.target.name == "Legolas")


@card(
    "16002",
    "After he commits, once a phase, discard a card: ready another hero. "
    "Gimli also has +1 willpower this phase.",
).response(COMMITS, ITSELF, cost=DISCARD_A_CARD, limit=ONCE_A_PHASE, target=companions("Gimli"))
def legolas(g: Game, use: Use) -> None:
    ready(g, [use.target])
    boost(g, use, [use.target], willpower=use.target.name == "Gimli")


card("16003", "On entering play: ready a hero.").response(
    ENTERS_PLAY, ITSELF, target=HEROES.exhausted.target("ready"), obvious=True
)(target_readies)


class TwoOffTheDeck(Rebate):
    def most_off(self, g: Game, card: Card) -> int:
        return 2 * (len(g.state.deck) >= 2)

    def choose_at_least(self, g: Game, use: Use, least: int) -> tuple[int, Any]:
        taken = bool(self.most_off(g, use.card)) and (
            least > 0 or may(g, use, "discard your top 2 cards to pay 2 less")
        )
        return 2 * taken, taken

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        if chosen:
            g.then(piles.discard_from_deck, 2)


card("16004", "Played from hand, he costs 2 less if you discard your top 2 cards.").playing_needs(
    TwoOffTheDeck(), from_hand=True
)


card("16005", "Once a side quest is won, discard him: cancel a When Revealed.").response(
    WOULD_RESOLVE_REVEALED,
    ANY,
    "cancel",
    cost=DISCARD_IT,
    when=both(a_side_quest_is_won, can_cancel_revealed),
)(cancel_it)

card("16006", "Once a side quest is won, he defends without exhausting.").constant(
    aspects.DEFENDS_READY, ITSELF
)(a_side_quest_is_won)

FRIENDSHIP = card(
    "16007", "Needs a unique Silvan and a unique Dwarf. Draw 1, and a hero of yours gains 1."
)
YOUR_POOLS = HEROES.yours.gaining


@FRIENDSHIP.sequel(target=YOUR_POOLS.target("pay"))
def friendship_pays(g: Game, use: Use) -> None:
    gain(g, [use.target], 1, use.card)


@FRIENDSHIP.action(
    cost=only_with_unique(Trait.SILVAN, Trait.DWARF),
    when=lambda g, use: can_draw(g, use) or YOUR_POOLS(g),
)
def unlikely_friendship(g: Game, use: Use) -> None:
    draw(g, 1)
    carry_on(g, use, friendship_pays)


@card(
    "16008",
    "Needs a unique Noble and a unique Scout. When a player engages an enemy, their threat falls "
    "by its printed threat.",
).response(
    ENGAGES,
    ANY,
    cost=only_with_unique(Trait.NOBLE, Trait.SCOUT),
    who=ITS_CONTROLLER,
    when=both(its_printed_threat, has_threat),
)
def well_warned(g: Game, use: Use) -> None:
    change_threat(g, -its_printed_threat(g, use), use.card)


@card("16009", "An enemy engaged with you takes 1 damage for each side quest won.").action(
    when=a_side_quest_is_won, otherwise="no side quest is won", target=YOUR_ENEMIES.target("wound")
)
def dour_handed(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], side_quests_won(g), use.card)


SHIELD = card(
    "16010", "On a Dwarf hero: +1 defence. When an enemy's attack wounds him, exhaust: he gains 1."
)
SHIELD.attach_to(HEROES.having(Trait.DWARF).target()).gives(aspects.DEFENCE, HOST)


@SHIELD.response(
    DAMAGED,
    HOST,
    cost=EXHAUST_IT,
    when=both(lambda g, use: use.event.source, host_can_gain),
    obvious=True,
)
def dwarven_shield(g: Game, use: Use) -> None:
    gain(g, [host_of(g, use.card)], 1, use.card)


KNIFE = card("16011", "On a Silvan hero: +1 willpower and +1 attack.")
KNIFE.attach_to(HEROES.having(Trait.SILVAN).target())
KNIFE.gives(aspects.WILLPOWER, HOST).gives(aspects.ATTACK, HOST)
