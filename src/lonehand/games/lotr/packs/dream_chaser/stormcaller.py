"""Flight of the Stormcaller: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Limit, Use
from lonehand.games.lotr.printed import Sphere, Trait
from lonehand.games.lotr.rules.damage import deal_damage, heal
from lonehand.games.lotr.rules.gaining import gain, move_resources
from lonehand.games.lotr.rules.modifiers import because, lasting
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import still_here
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.triggers import ATTACKS, DESTROYED, KILLS, SHADOW_STRENGTHENS
from lonehand.games.lotr.vocabulary.costs import DISCARD_A_CARD, Requires
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, ONCE_A_ROUND, card, carry_on
from lonehand.games.lotr.vocabulary.effects import draws_a_card
from lonehand.games.lotr.vocabulary.groups import DEFENDERS, ENEMIES, HEROES, has_any
from lonehand.games.lotr.vocabulary.phrases import boost, group_pays, is_readied
from lonehand.games.lotr.vocabulary.prices import DiscardCards, Spend, SpendOwn
from lonehand.games.lotr.vocabulary.searching import search_deck
from lonehand.games.lotr.vocabulary.targets import (
    A_CHARACTER,
    A_WOUNDED_CHARACTER,
    CANNOT_DRAW,
    DECK_IS_EMPTY,
    both,
    can_be_readied,
    can_draw,
    deck_has_cards,
    foe,
    foe_remains,
    had_trait,
    slain,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER

GONDOR_HEROES = HEROES.having(Trait.GONDOR)
DENETHOR = card(
    "12001", "Starts with 2 resources. Action, once a round: pass 1 to another Gondor hero."
)


@DENETHOR.setup
def denethors_treasury(g: Game, use: Use) -> None:
    gain(g, [use.card], 2, use.card)


@DENETHOR.action(
    limit=ONCE_A_ROUND,
    when=lambda g, use: use.card.resources,
    otherwise="he has no resource",
    target=GONDOR_HEROES.gaining.target("pay", other=True),
)
def denethor(g: Game, use: Use) -> None:
    move_resources(g, use.card, use.target, 1, use.card)


ROD = card("12002", "On a Gondor hero. Action, that hero pays 2: draw 1.")
ROD.attach_to(GONDOR_HEROES.target())
ROD.action(cost=SpendOwn(2), when=can_draw, otherwise=CANNOT_DRAW)(draws_a_card)

card("12003", "On a character: it is also of Gondor.").attach_to(A_CHARACTER).grants(Trait.GONDOR)


@card(
    "12004",
    "When an attack that he is in kills, any player may pay 1 Tactics: 2 damage to an enemy that "
    "shares a trait with the dead one.",
).response(
    KILLS,
    ITSELF,
    anyone=True,
    cost=Spend(1, Sphere.TACTICS),
    target=ENEMIES.where(lambda g, enemy: has_any(g, enemy, *slain(g).traits)).target("damage"),
)
def azain_silverbeard(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 2, use.card)


def fell_defending(g: Game, use: Use) -> bool:
    return any(not each.by_player and use.event.id in each.removed for each in g.state.attacks[-1:])


def its_printed_attack(g: Game, use: Use) -> int:
    return printed_of(use.event.code).attack


@card("12005", "When a Warrior dies defending, the attacker takes its printed attack.").response(
    DESTROYED,
    ANY,
    when=both(fell_defending, had_trait(Trait.WARRIOR), its_printed_attack, foe_remains),
)
def last_stand(g: Game, use: Use) -> None:
    deal_damage(g, foe(g), its_printed_attack(g, use), use.card)


GLORFINDEL = card(
    "12006",
    "Playable from your discard pile too. Action, once a phase, discard a card: he readies.",
).also_played_from_discard()
GLORFINDEL.action(
    cost=DISCARD_A_CARD, limit=ONCE_A_PHASE, when=can_be_readied, otherwise="he is ready"
)(is_readied)

TIDES = card(
    "12007",
    "When a shadow card adds attack, the defender has +3 defence. For 2 Tactics from any players "
    "it also readies, with +3 on its next attack this phase.",
)


@TIDES.sequel()
def the_tide_turns(g: Game, use: Use) -> None:
    boost(g, use, still_here(g, [use.event.id]), attack=3, until=Period.ATTACK)


@TIDES.response(SHADOW_STRENGTHENS, ANY, target=DEFENDERS.target())
def tides_of_fate(g: Game, use: Use) -> None:
    if group_pays(g, use, 2, Sphere.TACTICS, f"ready {use.target.name}, with +3 attack"):
        ready(g, [use.target])
        watch(g, ATTACKS, the_tide_turns, use.card, about=use.target.id)
    boost(g, use, [use.target], defence=3, until=Period.ATTACK)


@card("12008", "Action, twice a round, discard a card: heal 1 on a character.").action(
    cost=DISCARD_A_CARD, limit=Limit(2, Period.ROUND), target=A_WOUNDED_CHARACTER
)
def imladris_caregiver(g: Game, use: Use) -> None:
    heal(g, [use.target], 1, use.card)


DREAM = card(
    "12009",
    "A player takes one of their top 5 cards, and shuffles. For 3 Leadership from any players, "
    "they then fetch any card from their deck.",
)


@DREAM.sequel()
def dream_on(g: Game, use: Use) -> None:
    use.player = use.chosen
    if deck_has_cards(g, use) and group_pays(g, use, 3, Sphere.LEADERSHIP, "search the whole deck"):
        search_deck(g, use)


@DREAM.action(who=A_PLAYER, when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def heed_the_dream(g: Game, use: Use) -> None:
    search_deck(g, use, top=5)
    carry_on(g, use, dream_on, use.player)


card("12010", "To play him from hand, also discard 2 cards.").playing_needs(
    DiscardCards(2), from_hand=True
)


@card("12011", "With two heroes at most: this phase your threat counts as 20 at most.").action(
    cost=Requires(lambda g, this: HEROES.yours.count(g) <= 2, "needs two heroes or fewer"),
    when=lambda g, use: not because(g, aspects.THREAT_SEEMS, None),
)
def vanish_from_sight(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.THREAT_SEEMS, [g.state.you], 20)
