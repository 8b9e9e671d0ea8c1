"""Khazad-dûm: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Choice, Use
from lonehand.games.lotr.printed import PRINTED, SPHERES, Sphere, Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import because, has, lasting
from lonehand.games.lotr.rules.paying import can_gain
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.table import host_of
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.triggers import ATTACKED, KILLS, WOULD_FAIL
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card, carry_on
from lonehand.games.lotr.vocabulary.groups import ACTIVE_LOCATIONS, CHARACTERS, HEROES, has_any
from lonehand.games.lotr.vocabulary.phrases import (
    boost,
    choose_one,
    enters_wounded,
    grant,
    name_a_cost,
    never_fights,
    target_readies,
)
from lonehand.games.lotr.vocabulary.prices import AllOf, Exhaust, Spend
from lonehand.games.lotr.vocabulary.searching import mill
from lonehand.games.lotr.vocabulary.targets import (
    DECK_IS_EMPTY,
    both,
    deck_has_cards,
    foe,
    foe_remains,
    has_threat,
    slain,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER

DWARVES = CHARACTERS.having(Trait.DWARF)
DWARF_HEROES = HEROES.having(Trait.DWARF)


@card("03001", "When an attack that he is in destroys an Orc: your threat −2.").response(
    KILLS, ITSELF, when=both(has_threat, lambda g, use: Trait.ORC in slain(g).traits), obvious=True
)
def dwalin(g: Game, use: Use) -> None:
    change_threat(g, -2, use.card)


@card("03002", "Action, once a round, for any player: a hero pays 1 to give him 1.").action(
    cost=Spend(1), limit=ONCE_A_ROUND, anyone=True, when=lambda g, use: can_gain(g, use.card)
)
def bifur(g: Game, use: Use) -> None:
    gain(g, [use.card], 1, use.card)


def missing_spheres(g: Game, use: Use) -> dict[str, Choice]:
    hero = host_of(g, use.card)
    return {each: Choice(each.title(), each) for each in SPHERES if not has(g, hero, each)}


BELT = card(
    "03003", "On a Dwarf hero. Action, exhaust: he gains a sphere of your choice this phase."
)


@BELT.attach_to(DWARF_HEROES.target()).action(cost=EXHAUST_IT, when=missing_spheres)
def narvis_belt(g: Game, use: Use) -> None:
    grant(g, use, [host_of(g, use.card)], choose_one(g, use, missing_spheres(g, use)))


@card("03004", "A Dwarf hero has +2 willpower, attack and defence this round.").action(
    target=DWARF_HEROES.target()
)
def durins_song(g: Game, use: Use) -> None:
    boost(g, use, [use.target], 2, 2, 2, Period.ROUND)


def not_yet_spared(g: Game, use: Use) -> bool:
    return not because(g, aspects.NO_THREAT_FOR_FAILING, None)


@card("03005", "When a quest fails, one player gains no threat for it.").response(
    WOULD_FAIL, ANY, who=A_PLAYER, when=not_yet_spared
)
def ever_onward(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.NO_THREAT_FOR_FAILING, [g.state.you])


card("03006", "Enters play with 1 damage.").enters_play(enters_wounded)

AXE = card("03007", "On a Dwarf: +1 attack, and 1 damage to the enemy after each of his attacks.")
AXE.attach_to(DWARVES.target()).gives(aspects.ATTACK, HOST)


@AXE.response(ATTACKED, HOST, when=foe_remains, obvious=True)
def dwarrowdelf_axe(g: Game, use: Use) -> None:
    deal_damage(g, foe(g), 1, use.card)


@card("03008", "A Dwarf has +3 attack this phase.").action(target=DWARVES.target())
def khazad_khazad(g: Game, use: Use) -> None:
    boost(g, use, [use.target], attack=3)


MINER = card(
    "03009",
    "Action, exhaust: name a cost and discard your top 2 cards. Each match gives one hero of "
    "yours a resource.",
)


@MINER.sequel(target=HEROES.yours.gaining.target("pay"))
def zigil_miner_pays(g: Game, use: Use) -> None:
    gain(g, [use.target], use.x, use.card)


@MINER.sequel()
def zigil_miner_sifts(g: Game, use: Use) -> None:
    use.x = sum(PRINTED[code].cost == use.x for code in use.chosen)
    if use.x:
        carry_on(g, use, zigil_miner_pays)


@MINER.action(cost=EXHAUST_IT, when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def zigil_miner(g: Game, use: Use) -> None:
    use.x = name_a_cost(g, use)
    mill(g, use, 2, zigil_miner_sifts)


@card(
    "03010", "Dwarves have +1 willpower this phase; +2 at an Underground or Dark location."
).action(when=DWARVES.exist, otherwise=DWARVES.lacking)
def untroubled_by_darkness(g: Game, use: Use) -> None:
    at_home = ACTIVE_LOCATIONS.having(Trait.UNDERGROUND, Trait.DARK)(g)
    boost(g, use, DWARVES(g), willpower=2 if at_home else 1)


KEEPER = card("03011", "Never fights. Action, exhaust and pay 1 Lore: ready a Dwarf.")
never_fights(KEEPER).action(
    cost=AllOf(EXHAUST_IT, Spend(1, Sphere.LORE)), target=DWARVES.exhausted.target("ready")
)(target_readies)


@card(
    "03012", "Exhaust a Dwarf: 2 progress on the active location; 4 if Underground or Mountain."
).action(cost=Exhaust(DWARVES), target=ACTIVE_LOCATIONS.target())
def ancestral_knowledge(g: Game, use: Use) -> None:
    at_home = has_any(g, use.target, Trait.UNDERGROUND, Trait.MOUNTAIN)
    explore(g, [use.target], 4 if at_home else 2, use.card)


BOOTS = card("03013", "On a Dwarf or a Hobbit, one pair each: +1 hit point.")
BOOTS.attach_to(CHARACTERS.having(Trait.DWARF, Trait.HOBBIT).target(), one_each=True)
BOOTS.gives(aspects.HIT_POINTS, HOST)
