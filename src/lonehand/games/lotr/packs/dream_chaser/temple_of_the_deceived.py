"""Temple of the Deceived: player cards."""

from collections.abc import Callable

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.printed import HERO, Keyword, Sphere, Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import put_into_play, take_control
from lonehand.games.lotr.rules.modifiers import has, lasting
from lonehand.games.lotr.rules.players import choose_player, players
from lonehand.games.lotr.rules.position import check_position
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.table import attachments_on
from lonehand.games.lotr.state import DISCARD, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase, Window
from lonehand.games.lotr.triggers import (
    COMMITS,
    DEFENDED,
    DISCARDED_FROM_DECK,
    HAS_COMMITTED,
    WOULD_RESOLVE_SHADOW,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card, carry_on
from lonehand.games.lotr.vocabulary.effects import can_join, can_reclaim, reclaim
from lonehand.games.lotr.vocabulary.fighting import (
    is_defending,
    shadows_of,
    target_shadow_is_discarded,
)
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, ENEMIES, HEROES, LOCATIONS
from lonehand.games.lotr.vocabulary.phrases import boost, cancel_it, group_pays, is_readied, trap
from lonehand.games.lotr.vocabulary.prices import Spend, only_if
from lonehand.games.lotr.vocabulary.targets import (
    both,
    can_be_readied,
    can_cancel,
    having,
    in_window,
    one_of,
)

ELFHELM = card(
    "12057",
    "Each hero with a Mount has +1 willpower if Spirit, +1 attack if Tactics and +1 defence if "
    "Leadership.",
)


def for_riders_of(sphere: Sphere) -> Callable[[Game, Card, Card], bool]:
    def rides(g: Game, this: Card, hero: Card) -> bool:
        fits = hero.printed.type is HERO and has(g, hero, sphere)
        return fits and bool(having(g, Trait.MOUNT, attachments_on(g, hero)))

    return rides


ELFHELM.constant(aspects.WILLPOWER, ANY)(for_riders_of(Sphere.SPIRIT))
ELFHELM.constant(aspects.ATTACK, ANY)(for_riders_of(Sphere.TACTICS))
ELFHELM.constant(aspects.DEFENCE, ANY)(for_riders_of(Sphere.LEADERSHIP))


@card(
    "12058", "Action, once a phase, for any player, 1 Spirit: he readies, and may change player."
).action(
    cost=Spend(1, Sphere.SPIRIT),
    limit=ONCE_A_PHASE,
    anyone=True,
    when=can_be_readied,
    otherwise="he is ready",
)
def ceorl(g: Game, use: Use) -> None:
    seat = choose_player(g, f"Who has {use.card.name} now?", players(g, use.card.controller), use)
    is_readied(g, use)
    if seat.number != use.card.controller:
        with g.as_seat(seat.number):
            take_control(g, use.card)


DESTRIER = card(
    "12059",
    "On a Leadership or Sentinel hero. After that hero defends, exhaust: the hero readies, and "
    "another enemy of the attacked player loses a shadow card.",
).attach_to(HEROES.having(Sphere.LEADERSHIP, Keyword.SENTINEL).target())


def other_enemies_shadows(g: Game) -> list[Card]:
    attack = g.state.attack
    others = [
        e for e in g.state.all_engaged if e.controller == attack.seat and e.id != attack.enemy
    ]
    return shadows_of(g, others)


trample = DESTRIER.sequel(
    target=one_of("discard a shadow card", other_enemies_shadows, "needs a shadow card")
)(target_shadow_is_discarded)


@DESTRIER.response(DEFENDED, HOST, cost=EXHAUST_IT, when=can_be_readied)
def armored_destrier(g: Game, use: Use) -> None:
    is_readied(g, use)
    carry_on(g, use, trample)


card(
    "12060", "While he defends, any player may pay 1 Leadership to cancel a shadow effect."
).response(
    WOULD_RESOLVE_SHADOW,
    ANY,
    anyone=True,
    cost=Spend(1, Sphere.LEADERSHIP),
    when=both(is_defending, can_cancel),
)(cancel_it)


@card("12061", "With a Noldor hero: a non-unique enemy has no text this phase, but traits.").action(
    cost=only_if(HEROES.having(Trait.NOLDOR)), target=ENEMIES.non_unique.target()
)
def revealed_in_wrath(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.BLANK, [use.target])
    g.then(check_position)


@card(
    "12062",
    "When he commits: 1 progress on a staged location. Unless that explores it, he has "
    "+1 willpower this phase.",
).response(COMMITS, ITSELF, target=LOCATIONS.staged.target())
def rhovanion_outrider(g: Game, use: Use) -> None:
    explore(g, [use.target], 1, use.card)
    if use.target.id in g.state.cards:
        boost(g, use, [use.card], willpower=1)


YOUR_QUESTERS = CHARACTERS.questing.yours


def only_scouts_quest(g: Game, use: Use) -> bool:
    return YOUR_QUESTERS.exist(g, use) and all(has(g, c, Trait.SCOUT) for c in YOUR_QUESTERS(g))


@card("12063", "When all that you commit are Scouts, each has +2 willpower this phase.").response(
    HAS_COMMITTED, YOURS, when=only_scouts_quest
)
def scouting_party(g: Game, use: Use) -> None:
    boost(g, use, YOUR_QUESTERS(g), willpower=2)


NETS = trap("12064", "That enemy has −2 attack and −2 defence.")
NETS.gives(aspects.ATTACK, HOST, -2).gives(aspects.DEFENCE, HOST, -2)

ARROWS = card(
    "12065",
    "After engagement checks, if no enemy has engaged this phase: 1 damage to each staged enemy, "
    "and 2 more for 3 Tactics from any players.",
)


@ARROWS.sequel()
def second_volley(g: Game, use: Use) -> None:
    if ENEMIES.staged.exist(g, use) and group_pays(
        g, use, 3, Sphere.TACTICS, "deal 2 more to each"
    ):
        deal_damage(g, ENEMIES.staged(g), 2, use.card)


@ARROWS.action(
    phase=Phase.ENCOUNTER,
    when=both(
        in_window(Window.AFTER_ENGAGEMENT_CHECKS),
        ENEMIES.staged.exist,
        lambda g, use: not records.ENGAGEMENTS_THIS_PHASE.times(g, None),
    ),
    otherwise="only after engagement checks, with a staged enemy and none engaged this phase",
)
def arrows_from_the_trees(g: Game, use: Use) -> None:
    deal_damage(g, ENEMIES.staged(g), 1, use.card)
    carry_on(g, use, second_volley)


@card("12066", "If discarded from your deck, he may join you.").response(
    DISCARDED_FROM_DECK, ANY, zone=DISCARD, when=both(can_reclaim, can_join), obvious=True
)
def ered_luin_miner(g: Game, use: Use) -> None:
    put_into_play(g, reclaim(g, use))
