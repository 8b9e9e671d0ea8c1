"""Core Set: Wilderlands."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.printed import ENEMY
from lonehand.games.lotr.rules.enemy_attacks import enemy_attack
from lonehand.games.lotr.rules.entering import return_to_staging
from lonehand.games.lotr.rules.leaving import TOP
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.shadows import deal_shadows
from lonehand.games.lotr.rules.table import staged
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.rules.timing import later
from lonehand.games.lotr.state import ENGAGED, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import (
    ENEMY_ATTACKED,
    ENEMY_ATTACKS,
    OVERKILL,
    PHASE_ENDS,
    TRAVELLED,
)
from lonehand.games.lotr.vocabulary.declare import card, delayed
from lonehand.games.lotr.vocabulary.perils import (
    damage_one,
    defenders,
    set_quest_back,
    strengthen_attacker,
    undefended,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER


@card("01081").shadow(
    "It makes its own attack, with a shadow card, and tops the encounter deck after combat."
)
def wolf_rider_shadow(g: Game, use: Use) -> None:
    use.card.host = ""  # no longer the first attacker's card
    later(g, PHASE_ENDS, wolf_rider_circles, use.card)
    deal_shadows(g, [use.card])
    enemy_attack(g, use.card)


@delayed("goes on top of the encounter deck")
def wolf_rider_circles(g: Game, use: Use) -> None:
    leave_play(g, [use.card], TOP)


@card(
    "01082", "Each damage beyond its victim's remaining hit points adds 1 to your threat."
).forced(OVERKILL, ITSELF)
def hill_troll(g: Game, use: Use) -> None:
    raise_threat(g, use.event.amount, use.card.name)


SNIPER = card(
    "01083",
    "You cannot choose to engage it while another enemy is staged. "
    "If staged when combat ends, each player deals 1 damage to a character of theirs.",
)


@SNIPER.constant(aspects.CANNOT_CHOOSE_TO_ENGAGE, ITSELF)
def goblin_sniper_hides(g: Game, this: Card, _: Card) -> bool:
    return len(staged(g, ENEMY)) > 1


@SNIPER.forced(PHASE_ENDS, ANY, phase=Phase.COMBAT, zone=STAGING, who=EACH_PLAYER)
def goblin_sniper(g: Game, use: Use) -> None:
    damage_one(g, use, g.state.your_characters, 1)


@card("01084", "Each of its attacks raises your threat by 1.").forced(ENEMY_ATTACKS, ITSELF)
def marsh_adder(g: Game, use: Use) -> None:
    raise_threat(g, 1, use.card.name)


WARGS = card(
    "01085", "If their shadow card has no effect, they attack and then go back to staging."
)


@WARGS.forced(ENEMY_ATTACKED, ITSELF, zone=ENGAGED, when=lambda g, use: g.state.attack.blank_shadow)
def wargs(g: Game, use: Use) -> None:
    return_to_staging(g, use.card)


@WARGS.shadow("+1 attack; +2 if undefended.")
def wargs_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 2 if undefended(g) else 1)


DESPAIR = card("01086", "When revealed: the quest loses up to 4 progress.")


@DESPAIR.when_revealed
def despair(g: Game, use: Use) -> None:
    set_quest_back(g, use, 4)


@DESPAIR.shadow("The defender's defence counts for nothing.")
def despair_shadow(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.NO_DEFENCE, defenders(g), until=Period.ATTACK)


@card("01087", "Travelling here explores it at once.").forced(TRAVELLED, ITSELF)
def the_brown_lands(g: Game, use: Use) -> None:
    explore(g, [use.card], 1, use.card)


card("01088", "If you can travel, it must be here.").gives(aspects.MUST_TRAVEL, ITSELF)
