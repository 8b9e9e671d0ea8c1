"""The Antlered Crown: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.printed import Keyword, Printed, Trait
from lonehand.games.lotr.rules.damage import heal
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.leaving import discard_shadow
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.quest import remove_from_quest
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import still_here
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import (
    BY_CHOICE,
    DEFENDED,
    ENGAGES,
    REVEALING,
    WOULD_RESOLVE_SHADOW,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.fighting import is_defending
from lonehand.games.lotr.vocabulary.groups import (
    CHARACTERS,
    ENEMIES,
    FACEDOWN_SHADOWS,
    HEROES,
    WOUNDED,
    with_player,
)
from lonehand.games.lotr.vocabulary.phrases import boost, cancel_it, ent, target_readies
from lonehand.games.lotr.vocabulary.prices import SpendOwn, Wound
from lonehand.games.lotr.vocabulary.targets import both, came_about, can_cancel, host_can_gain

card("08137", "While defending, he may take 1 damage to cancel a shadow effect.").response(
    WOULD_RESOLVE_SHADOW, ANY, cost=Wound(1), when=both(is_defending, can_cancel)
)(cancel_it)

card("08138")

RISING = card("08139", "On a Sentinel hero. Exhaust after a defence without a wound: they gain 1.")
RISING.attach_to(HEROES.having(Keyword.SENTINEL).target())


@RISING.response(
    DEFENDED,
    HOST,
    cost=EXHAUST_IT,
    when=both(host_can_gain, lambda g, use: not use.event.amount),
    obvious=True,
)
def the_days_rising(g: Game, use: Use) -> None:
    gain(g, still_here(g, [use.card.host]), 1, use.card)


CAPTAIN = card(
    "08140",
    "On a Warrior hero. When you engage by choice, exhaust: +1 attack and defence this round.",
).attach_to(HEROES.having(Trait.WARRIOR).target())


@CAPTAIN.response(ENGAGES, YOURS, cost=EXHAUST_IT, when=came_about(BY_CHOICE), obvious=True)
def captain_of_gondor(g: Game, use: Use) -> None:
    boost(g, use, still_here(g, [use.card.host]), attack=1, defence=1, until=Period.ROUND)


ENTS = CHARACTERS.having(Trait.ENT)


@ent("08141", "+1 attack per wounded Ent of yours.").constant(aspects.ATTACK, ITSELF)
def booming_ent(g: Game, this: Card, _: Card) -> int:
    return sum(each.damage > 0 for each in with_player(ENTS(g), this))


@card(
    "08142",
    "In the quest phase: progress from questing that gets past the active location is dealt as "
    "damage to a non-unique staged enemy instead.",
).action(phase=Phase.QUEST, target=ENEMIES.staged.non_unique.target())
def ride_them_down(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.TAKES_PROGRESS, [use.target])


GIVE_WAY = card("08143", "Three heroes must share the cost. All enemies lose their shadow cards.")
GIVE_WAY.text.pools = 3


@GIVE_WAY.action(when=FACEDOWN_SHADOWS.exist, otherwise=FACEDOWN_SHADOWS.lacking)
def shadows_give_way(g: Game, use: Use) -> None:
    for shadow in [shadow for shadow in g.state.shadows if shadow.host]:
        discard_shadow(g, shadow)


@card(
    "08144",
    "As an encounter card is revealed, ahead of its effects: a quester readies and withdraws.",
).response(REVEALING, ANY, target=CHARACTERS.questing.target("withdraw"))
def dont_be_hasty(g: Game, use: Use) -> None:
    ready(g, [use.target], use.card)
    remove_from_quest(g, [use.target])


@card("08145", "Everyone on the table heals completely.").action(
    when=WOUNDED.exist, otherwise=WOUNDED.lacking
)
def waters_of_nimrodel(g: Game, use: Use) -> None:
    heal(g, WOUNDED(g), None, use.card)


TREEBEARD = ent(
    "08146",
    "Collects a resource each round, to pay for Ent cards. Action, he pays 2: ready an Ent.",
).gives(aspects.INCOME, ITSELF)
TREEBEARD.action(cost=SpendOwn(2), target=ENTS.exhausted.target("ready"))(target_readies)


@TREEBEARD.constant(aspects.PAYS_FOR, ANY)
def treebeard(g: Game, this: Card, paying_for: tuple[Card, Printed]) -> bool:
    pool, played = paying_for
    return pool is this and Trait.ENT in played.traits
