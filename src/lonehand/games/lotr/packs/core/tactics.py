"""Core Set: Tactics."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Target, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import ENEMY, Keyword, Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.enemy_attacks import (
    enemy_in_attack,
    yet_to_attack,
    yet_to_attack_anyone,
)
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import because, has, lasting
from lonehand.games.lotr.rules.player_attacks import extra_attack
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import advance_quest
from lonehand.games.lotr.rules.table import enemies, host_of
from lonehand.games.lotr.rules.timing import later
from lonehand.games.lotr.state import DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase, Window
from lonehand.games.lotr.triggers import DEFENDS, DESTROYED, KILLS, PHASE_ENDS, REVEALING
from lonehand.games.lotr.vocabulary.costs import ExhaustOne
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card, delayed
from lonehand.games.lotr.vocabulary.fighting import in_reach
from lonehand.games.lotr.vocabulary.perils import attacker
from lonehand.games.lotr.vocabulary.targets import (
    A_CHARACTER,
    A_HERO,
    WAS_A_CHARACTER,
    both,
    can_advance_quest,
    has_enemies,
    host_can_gain,
    is_questing,
    one_of,
    subject,
    subject_remains,
    was_a,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER


@card("01004", "+1 attack for each damage on him.").constant(aspects.ATTACK, ITSELF)
def gimli(g: Game, this: Card, _: Card) -> int:
    return this.damage


@card("01005", "When an attack that he is in destroys an enemy: 2 progress.").response(
    KILLS, ITSELF, "progress", size=2, when=can_advance_quest, obvious=True
)
def legolas(g: Game, use: Use) -> None:
    advance_quest(g, 2, use.card)


@card("01006", "While he quests, every enemy takes 1 damage the moment it is revealed.").forced(
    REVEALING, ANY, when=both(is_questing, was_a(ENEMY), subject_remains)
)
def thalin(g: Game, use: Use) -> None:
    deal_damage(g, [subject(g, use)], 1, use.card)


card("01028")  # Veteran Axehand


def attacker_remains(g: Game, use: Use) -> bool:
    return enemy_in_attack(g) is not None


@card("01029", "When declared a defender: 1 damage to the attacker.").response(
    DEFENDS, ITSELF, "damage", when=attacker_remains, obvious=True
)
def gondorian_spearman(g: Game, use: Use) -> None:
    deal_damage(g, [attacker(g)], 1, use.card)


card("01030")  # Horseback Archer


@card(
    "01031", "Action, once a round: +5 attack this phase, then he is shuffled into your deck."
).action("attack", size=5, limit=ONCE_A_ROUND)
def beorn(g: Game, use: Use) -> None:
    lasting(g, "Beorn's rage", aspects.ATTACK, [use.card], 5)
    later(g, PHASE_ENDS, beorn_departs, use.card)


@delayed("is shuffled into your deck")
def beorn_departs(g: Game, use: Use) -> None:
    leave_play(g, [use.card], DECK)


@card("01032", "One character has +1 attack and +1 defence this phase.").action(
    "attack-and-defence", target=A_CHARACTER
)
def blade_mastery(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.ATTACK, [use.target])
    lasting(g, use.card, aspects.DEFENCE, [use.target])


@card("01033", "Exhaust a Ranged character: 1 damage to each of one player's enemies.").action(
    "damage",
    cost=ExhaustOne("Ranged character", lambda g, card: has(g, card, Keyword.RANGED)),
    who=A_PLAYER,
    when=has_enemies,
    otherwise="no enemy is engaged",
)
def rain_of_arrows(g: Game, use: Use) -> None:
    deal_damage(g, g.state.your_engaged, 1, use.card)


NO_ATTACK_TO_COME = "no enemy has an attack still to begin"


@card("01034", "In combat: an engaged enemy spares its player this phase.").action(
    "stop-attack",
    phase=Phase.COMBAT,
    target=one_of("stop an enemy", yet_to_attack_anyone, NO_ATTACK_TO_COME),
)
def feint(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.CANNOT_ATTACK, [use.target], seat=use.target.controller)


def quick_strike_targets(g: Game, use: Use) -> list[Card]:
    return in_reach(g, g.state.cards[use.chosen]) if use.chosen else enemies(g)


@card("01035", "Exhaust a character: it makes an extra attack, alone, right now.").action(
    "strike",
    cost=ExhaustOne("character with an enemy to attack", in_reach),
    target=Target("attack", quick_strike_targets, "no enemy is in play"),
)
def quick_strike(g: Game, use: Use) -> None:
    extra_attack(g, g.state.cards[use.chosen], use.target)


THICKET = card(
    "01036", "Three heroes must share the cost. One player's enemies spare them this phase."
)
THICKET.text.pools = 3


@THICKET.action(
    "stop-attack",
    size=9,
    who=A_PLAYER,
    when=lambda g, use: yet_to_attack(g),
    otherwise=NO_ATTACK_TO_COME,
)
def thicket_of_spears(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.CANNOT_ATTACK, g.state.your_engaged, seat=g.state.you.number)


@card("01037", "When a defender is declared: 2 damage to the attacker.").response(
    DEFENDS, ANY, "damage", size=2, when=attacker_remains
)
def swift_strike(g: Game, use: Use) -> None:
    deal_damage(g, [attacker(g)], 2, use.card)


def a_defence_is_to_come(g: Game, use: Use) -> bool:
    begun = use.event.trigger in (Window.BEFORE_DEFENDING, Window.BEFORE_SHADOW)
    to_come = (begun and g.state.attack.seat == g.state.you.number) or bool(yet_to_attack(g))
    return to_come and not because(g, aspects.MANY_DEFENDERS, None)


@card(
    "01038", "This phase one player may defend with several characters, adding their defence."
).action(
    "defence",
    who=A_PLAYER,
    when=a_defence_is_to_come,
    otherwise="no attack is still to be defended",
)
def stand_together(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.MANY_DEFENDERS, [g.state.you])


BLADE = card(
    "01039", "On a hero: +1 attack against Orcs. When that hero's attack kills: 1 progress."
)
BLADE.attach_to(A_HERO)


@BLADE.constant(aspects.ATTACK_AGAINST, ANY)
def blade_bites_orcs(g: Game, this: Card, fight: Fight) -> bool:
    return fight.character.id == this.host and has(g, fight.enemy, Trait.ORC)


@BLADE.response(KILLS, HOST, "progress", when=can_advance_quest, obvious=True)
def blade_of_gondolin(g: Game, use: Use) -> None:
    advance_quest(g, 1, use.card)


card("01040", "On a hero: +4 hit points.").attach_to(A_HERO).gives(aspects.HIT_POINTS, HOST, 4)

AXE = card("01041", "On a hero: +1 attack, or +2 for a Dwarf.").attach_to(A_HERO)


@AXE.constant(aspects.ATTACK, HOST)
def dwarven_axe(g: Game, this: Card, hero: Card) -> int:
    return 2 if has(g, hero, Trait.DWARF) else 1


HORN = card("01042", "On a hero, who gains 1 resource whenever a character is destroyed.")


@HORN.attach_to(A_HERO).response(
    DESTROYED,
    ANY,
    "resources",
    when=lambda g, use: WAS_A_CHARACTER(g, use) and host_can_gain(g, use),
    obvious=True,
)
def horn_of_gondor(g: Game, use: Use) -> None:
    gain(g, [host_of(g, use.card)], 1, use.card)
