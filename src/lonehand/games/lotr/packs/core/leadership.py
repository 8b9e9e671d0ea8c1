"""Core Set: Leadership."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.printed import ALLY, HERO, PRINTED, Sphere, Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.entering import can_enter_play, put_into_play
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.paying import can_gain
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import (
    all_allies,
    all_heroes,
    characters_in_play,
    choose_code,
    enemies,
    exhausted_ones,
    host_of,
    is_yours,
)
from lonehand.games.lotr.rules.timing import later
from lonehand.games.lotr.state import HAND, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import COMMITS, DAMAGED, ENTERS_PLAY, LEAVES_PLAY, PHASE_ENDS
from lonehand.games.lotr.vocabulary.costs import EXHAUST_A_HERO, EXHAUST_IT, OWN_RESOURCE
from lonehand.games.lotr.vocabulary.declare import card, delayed
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    A_LOCATION,
    AN_EXHAUSTED_HERO,
    WAS_AN_ALLY,
    can_draw,
    having,
    host_can_gain,
    is_exhausted,
    one_of,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER, ITS_CONTROLLER

ARAGORN = "01001"


@card(ARAGORN, "After he commits, 1 of his own resources readies him.").response(
    COMMITS, ITSELF, "ready", cost=OWN_RESOURCE, when=is_exhausted
)
def aragorn(g: Game, use: Use) -> None:
    ready(g, [use.card])


A_QUESTING_HERO = one_of(
    "give a resource to",
    lambda g: [h for h in all_heroes(g) if h.committed and can_gain(g, h)],
    "no hero is questing",
)._replace(pool=True)


@card("01002", "After he commits, a questing hero gains 1 resource.").response(
    COMMITS, ITSELF, "resources", target=A_QUESTING_HERO, obvious=True
)
def theodred(g: Game, use: Use) -> None:
    gain(g, [use.target], 1, use.card)


@card("01003", "Gains a resource for each damage that he takes and survives.").response(
    DAMAGED, ITSELF, "resources", obvious=True
)
def gloin(g: Game, use: Use) -> None:
    gain(g, [use.card], use.event.amount, use.card)


card("01013")  # Guard of the Citadel


@card("01014", "Action, exhaust: one player's characters have +1 willpower this phase.").action(
    "willpower", cost=EXHAUST_IT, who=A_PLAYER
)
def faramir(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.WILLPOWER, g.state.your_characters)


AN_ENEMY_ELSEWHERE = one_of(
    "choose an enemy",
    lambda g: [enemy for enemy in enemies(g) if not is_yours(g, enemy)],
    "no enemy is in the staging area or with another player",
)


@card("01015", "On entering play, he may bring you a staged enemy or another player's.").response(
    ENTERS_PLAY, ITSELF, "engage", target=AN_ENEMY_ELSEWHERE
)
def son_of_arnor(g: Game, use: Use) -> None:
    engage(g, [use.target])


@card("01016", "On entering play: 1 progress on any location.").response(
    ENTERS_PLAY, ITSELF, "progress", target=A_LOCATION
)
def snowbourn_scout(g: Game, use: Use) -> None:
    explore(g, [use.target], 1, use.card)


card("01017")  # Silverlode Archer


def orcs(g: Game, use: Use) -> list[Card]:
    return having(g, Trait.ORC, enemies(g))


@card("01018", "On entering play: 1 damage to every Orc.").response(
    ENTERS_PLAY, ITSELF, "damage", when=orcs, obvious=True
)
def longbeard_orc_slayer(g: Game, use: Use) -> None:
    deal_damage(g, orcs(g, use), 1, use.card)


def a_dwarf_hero_is_gone(g: Game, use: Use) -> bool:
    gone = printed_of(use.event.code)
    is_dwarf_hero = gone.type == HERO and Trait.DWARF in gone.traits
    return is_dwarf_hero and can_enter_play(g, use.card.printed)


@card("01019", "When your Dwarf hero leaves play, he may join from hand for free.").response(
    LEAVES_PLAY, YOURS, "ally", zone=HAND, when=a_dwarf_hero_is_gone
)
def brok_ironfist(g: Game, use: Use) -> None:
    g.state.hand.remove(use.card.code)
    put_into_play(g, use.card.code)


@card("01020", "Ready an ally.").action(
    "ready",
    target=one_of("ready an ally", lambda g: exhausted_ones(all_allies(g)), "no ally is exhausted"),
)
def ever_vigilant(g: Game, use: Use) -> None:
    ready(g, [use.target])


@card("01021", "Exhaust one hero to ready another.").action(
    "ready", cost=EXHAUST_A_HERO, target=AN_EXHAUSTED_HERO
)
def common_cause(g: Game, use: Use) -> None:
    ready(g, [use.target])


@card("01022", "This phase, characters have +1 attack; Gondor ones +1 defence too.").action(
    "attack-and-defence"
)
def for_gondor(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.ATTACK, characters_in_play(g))
    lasting(g, use.card, aspects.DEFENCE, having(g, Trait.GONDOR, characters_in_play(g)))


def allies_in_hand(g: Game, use: Use) -> list[str]:
    hand = [PRINTED[code] for code in g.state.hand]
    return [ally.code for ally in hand if ally.type == ALLY and can_enter_play(g, ally)]


@card("01023", "An ally from your hand joins for this phase only, then goes back.").action(
    "ally", when=allies_in_hand, otherwise="no ally in hand can enter play"
)
def sneak_attack(g: Game, use: Use) -> None:
    code = choose_code(g, Kind.ALLY, "Which ally sneaks in?", allies_in_hand(g, use), use)
    g.state.hand.remove(code)
    later(g, PHASE_ENDS, sneak_away, put_into_play(g, code))


@delayed("returns to your hand")
def sneak_away(g: Game, use: Use) -> None:
    leave_play(g, [use.card], HAND)


@card("01024", "When an ally leaves play, its player draws 2.").response(
    LEAVES_PLAY,
    ANY,
    "draw",
    size=2,
    who=ITS_CONTROLLER,
    when=lambda g, use: WAS_AN_ALLY(g, use) and can_draw(g, use),
)
def valiant_sacrifice(g: Game, use: Use) -> None:
    draw(g, 2)


@card("01025", "Ready every character.").action(
    "ready",
    size=9,
    when=lambda g, use: exhausted_ones(g.state.all_characters),
    otherwise="all are ready",
)
def grim_resolve(g: Game, use: Use) -> None:
    ready(g, g.state.all_characters, use.card)


STEWARD = card(
    "01026", "On a hero, who becomes Gondor. Action, exhaust: 2 resources for that hero."
)
STEWARD.attach_to(A_HERO).grants(Trait.GONDOR)


@STEWARD.action(
    "resources",
    size=2,
    cost=EXHAUST_IT,
    when=host_can_gain,
    otherwise="its hero cannot gain resources",
    obvious=True,
)
def steward_of_gondor(g: Game, use: Use) -> None:
    gain(g, [host_of(g, use.card)], 2, use.card)


STONE = card("01027", "On a hero: +2 willpower. Aragorn also counts as Spirit with it.")
STONE.attach_to(A_HERO).gives(aspects.WILLPOWER, HOST, 2)


@STONE.constant(aspects.tag(Sphere.SPIRIT), HOST)
def celebrians_stone(g: Game, this: Card, hero: Card) -> bool:
    return hero.name == PRINTED[ARAGORN].name
