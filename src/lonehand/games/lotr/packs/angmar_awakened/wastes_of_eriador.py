"""The Wastes of Eriador: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.printed import Keyword, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import damage_to_come, prevent_damage
from lonehand.games.lotr.rules.leaving import BOTTOM
from lonehand.games.lotr.rules.modifiers import because, lasting, stat
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.table import choose_number
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import ACTIVE, DECK, HAND, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import (
    ENGAGES,
    EXPLORED,
    LEAVES_PLAY,
    TRAVELLED,
    WAS_REVEALED,
    WOULD_BE_DAMAGED,
)
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.effects import (
    CANNOT_JOIN_QUEST,
    can_be_committed,
    can_join,
    can_reclaim,
    is_committed,
    join_from_hand,
    joins_from_hand,
    reclaim,
    spares_a_point,
    went_to_discard,
)
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, ENEMIES, HEROES, with_player
from lonehand.games.lotr.vocabulary.phrases import leaves_at_end
from lonehand.games.lotr.vocabulary.prices import EXHAUST_BOTH, AllOf, Spend, only_if
from lonehand.games.lotr.vocabulary.targets import WAS_AN_ALLY, both, has_threat, subject
from lonehand.games.lotr.vocabulary.who import A_PLAYER


def threat_revealed(g: Game, use: Use) -> int:
    return stat(g, aspects.THREAT, subject(g, use)) if ENEMIES.hold_subject(g, use) else 0


@card("10001", "When an enemy is revealed, exhaust: your threat falls by its threat.").response(
    WAS_REVEALED, ANY, cost=EXHAUST_IT, when=both(has_threat, threat_revealed)
)
def merry(g: Game, use: Use) -> None:
    change_threat(g, -threat_revealed(g, use), use.card)


@card("10002", "+1 willpower for each of your heroes who has a resource.").constant(
    aspects.WILLPOWER, ITSELF
)
def ingold(g: Game, this: Card, ally: Card) -> int:
    return sum(hero.resources > 0 for hero in with_player(HEROES(g), this))


CRY = card(
    "10003",
    "An ally that has just left play goes to its owner's hand, not the discard pile. "
    "Or, at threat 40 or more, every such ally does this phase.",
)
RALLYING = Aspect[None]("rallying")
AN_ALLY_FELL = both(WAS_AN_ALLY, went_to_discard, lambda g, use: printed_of(use.event.code).sphere)


def is_rallying(g: Game, use: Use) -> bool:
    return bool(because(g, RALLYING, None))


@CRY.response(LEAVES_PLAY, ANY, when=AN_ALLY_FELL)
def rallying_cry(g: Game, use: Use) -> None:
    if can_reclaim(g, use):
        with g.as_seat(use.event.owner):
            piles.add_to_hand(g, reclaim(g, use))


@CRY.sequel(when=both(is_rallying, AN_ALLY_FELL))
def rally(g: Game, use: Use) -> None:
    rallying_cry(g, use)


@CRY.action(valour=True, when=lambda g, use: not is_rallying(g, use))
def rallying_cry_in_valour(g: Game, use: Use) -> None:
    lasting(g, use.card, RALLYING)  # a watch alone would outlast the phase by a moment
    watch(g, LEAVES_PLAY, rally, use.card, repeats=True)


GUARD = card(
    "10004",
    "Exhaust to spare a character 1 damage. At threat 40 or more, exhaust and discard him to "
    "spare it up to 5.",
)
GUARD.response(WOULD_BE_DAMAGED, ANY, cost=EXHAUST_IT, when=CHARACTERS.hold_subject)(spares_a_point)


@GUARD.response(
    WOULD_BE_DAMAGED,
    ANY,
    cost=AllOf(EXHAUST_IT, DISCARD_IT),
    when=CHARACTERS.hold_subject,
    valour=True,
    label="valour",
)
def honour_guard_in_valour(g: Game, use: Use) -> None:
    if (to_come := min(5, damage_to_come(g, use.event))) > 0:
        prompt = f"{use.card.name}: cancel how much damage?"
        prevent_damage(g, use.event, choose_number(g, Kind.CHOICE, prompt, to_come, use))


HELM = card("10005", "On a Sentinel hero, one each. Exhaust to spare that hero 1 damage.")
HELM.attach_to(HEROES.having(Keyword.SENTINEL).target(), one_each=True)
HELM.response(WOULD_BE_DAMAGED, HOST, cost=EXHAUST_IT)(spares_a_point)

BRANDYBUCK = card(
    "10006",
    "When you travel, he may join any player from your hand for free. Once the active location "
    "is explored, he goes under his owner's deck.",
)
BRANDYBUCK.response(TRAVELLED, ANY, zone=HAND, who=A_PLAYER, when=can_join)(joins_from_hand)


@BRANDYBUCK.forced(EXPLORED, ANY, when=lambda g, use: use.event.zone == ACTIVE)
def curious_brandybuck(g: Game, use: Use) -> None:
    leave_play(g, [use.card], BOTTOM)


PONY = card(
    "10007", "On a Hobbit hero. In the quest phase, exhaust both: that hero joins the quest."
).attach_to(HEROES.having(Trait.HOBBIT).target())
PONY.action(
    phase=Phase.QUEST, cost=EXHAUST_BOTH, when=can_be_committed, otherwise=CANNOT_JOIN_QUEST
)(is_committed)


@card(
    "10010",
    "When you engage an enemy and have a Dúnedain hero, pay 1: he joins you from hand. "
    "He is then shuffled into his deck as the round ends.",
).response(
    ENGAGES,
    YOURS,
    zone=HAND,
    cost=AllOf(only_if(HEROES.having(Trait.DUNEDAIN)), Spend(1)),
    when=can_join,
)
def ranger_of_cardolan(g: Game, use: Use) -> None:
    for ranger in join_from_hand(g, use):
        leaves_at_end(g, ranger, Period.ROUND, DECK)
