"""The Treason of Saruman: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Limit, Use
from lonehand.games.lotr.packs.ring_saga.rohirrim import ROHAN_ALLY, ROHAN_HEROES, hosts_willpower
from lonehand.games.lotr.printed import ENEMY, Keyword, Printed, Trait
from lonehand.games.lotr.rules.enemy_attacks import yet_to_attack_anyone
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.table import bearer
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase, Window
from lonehand.games.lotr.triggers import ATTACKS, ENTERS_PLAY, KILLS, WAS_REVEALED
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.effects import draws_a_card
from lonehand.games.lotr.vocabulary.groups import ALLIES, CHARACTERS, HEROES, YOUR_ENEMIES
from lonehand.games.lotr.vocabulary.phrases import (
    boost,
    ent,
    is_first_played,
    is_readied,
    leaves_at_end,
)
from lonehand.games.lotr.vocabulary.prices import GiveUp, Wound, only_if
from lonehand.games.lotr.vocabulary.searching import Wanted, search_deck
from lonehand.games.lotr.vocabulary.targets import (
    A_CHARACTER,
    A_LOCATION,
    DECK_IS_EMPTY,
    both,
    can_be_readied,
    can_draw,
    deck_has_cards,
    was_a,
)


@card("143002", "Each round your first Rohan ally from hand costs 1 less.").constant(
    aspects.COST_FROM_HAND, YOURS
)
def theoden(g: Game, this: Card, played: Printed) -> int:
    return -is_first_played(g, ROHAN_ALLY, played, from_hand=True)


TREEBEARD = card(
    "143003",
    "Action, 5 times a phase: he takes 1 damage for +1 willpower and attack this phase. Nothing "
    "Restricted.",
).gives(aspects.NO_RESTRICTED, ITSELF)


@TREEBEARD.action(cost=Wound(), limit=Limit(5, Period.PHASE))
def treebeard(g: Game, use: Use) -> None:
    boost(g, use, [use.card], willpower=1, attack=1)


card("143004", "Readies whenever an enemy is revealed.").response(
    WAS_REVEALED, ANY, when=both(was_a(ENEMY), can_be_readied), obvious=True
)(is_readied)

card("143005", "When an attack that he is in destroys an enemy: draw 1.").response(
    KILLS, ITSELF, when=can_draw, obvious=True
)(draws_a_card)


@ent("143006", "He may then take 1 damage to ready.").response(
    ENTERS_PLAY, ITSELF, cost=Wound(), when=can_be_readied
)
def quickbeam(g: Game, use: Use) -> None:
    is_readied(g, use)


@card(
    "143007",
    "Combat action, once a round: he readies, has +3 defence this phase, and then is discarded.",
).action(phase=Phase.COMBAT, limit=ONCE_A_ROUND)
def hama(g: Game, use: Use) -> None:
    is_readied(g, use)
    boost(g, use, [use.card], defence=3)
    leaves_at_end(g, use.card, Period.PHASE)


AROD = card(
    "143008",
    "On a hero or Legolas. When an attack that its rider is in kills, exhaust: 1 progress on any "
    "location.",
).attach_to(HEROES.or_else(CHARACTERS.named("Legolas")).target())


@AROD.response(KILLS, HOST, cost=EXHAUST_IT, target=A_LOCATION)
def arod(g: Game, use: Use) -> None:
    explore(g, [use.target], 1, use.card)


WITH_AN_ENT = only_if(CHARACTERS.having(Trait.ENT))
DRAUGHT = card("143009", "Needs an Ent of yours. On a character, one each: +2 hit points.")
DRAUGHT.attach_to(A_CHARACTER, one_each=True).playing_needs(WITH_AN_ENT).gives(
    aspects.HIT_POINTS, HOST, 2
)

HERUGRIM = (
    card(
        "143010",
        "On a Rohan hero; 1 cheaper on Théoden. As that hero attacks, exhaust: its willpower adds "
        "to that attack.",
    )
    .attach_to(ROHAN_HEROES.target())
    .costs_on(lambda g, hero: -(hero.name == "Théoden"))
)


@HERUGRIM.response(ATTACKS, HOST, cost=EXHAUST_IT, when=hosts_willpower)
def herugrim(g: Game, use: Use) -> None:
    boost(g, use, [bearer(g, use.card)], attack=hosts_willpower(g, use), until=Period.ATTACK)


@card("143011", "Needs an Ent of yours. Take any Ent cards among your top 5, and shuffle.").action(
    cost=WITH_AN_ENT, when=deck_has_cards, otherwise=DECK_IS_EMPTY
)
def entmoot(g: Game, use: Use) -> None:
    search_deck(g, use, Wanted("Ent card", traits=(Trait.ENT,)), top=5, most=5)


def enemies_have_attacked(g: Game, use: Use) -> bool:
    """No window follows that step, so the last one in it stands in."""
    under_way = any(not attack.by_player for attack in g.state.attacks)
    closing = use.event.trigger == Window.AFTER_ENEMY_ATTACK
    return (closing or not under_way) and not yet_to_attack_anyone(g)


@card(
    "143012",
    "In combat, once all enemies have attacked, give up a ready Rohan ally: discard a non-unique "
    "enemy of yours.",
).action(
    phase=Phase.COMBAT,
    cost=GiveUp(ALLIES.having(Trait.ROHAN).ready),
    when=enemies_have_attacked,
    otherwise="only once all enemies have attacked",
    target=YOUR_ENEMIES.non_unique.target("discard"),
)
def helm_helm(g: Game, use: Use) -> None:
    leave_play(g, [use.target])


SHADOWFAX = card("143014", "On Gandalf: Ranged and Sentinel. Action, exhaust: he readies.")
SHADOWFAX.attach_to(CHARACTERS.named("Gandalf").target()).grants(Keyword.RANGED).grants(
    Keyword.SENTINEL
)
SHADOWFAX.action(cost=EXHAUST_IT, when=can_be_readied, otherwise="Gandalf is ready")(is_readied)
