"""The Brigands encounter set. Each does less harm to a player who chooses to engage it."""

from lonehand.games.lotr.abilities import ITSELF, Use
from lonehand.games.lotr.packs.gondor.shared import FALLS_BACK, retreat_shadow, surges
from lonehand.games.lotr.printed import Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import return_to_staging
from lonehand.games.lotr.rules.paying import discard_resources
from lonehand.games.lotr.rules.table import your_allies, your_heroes
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import BY_CHOICE, ENGAGES
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.groups import ENGAGED_ENEMIES
from lonehand.games.lotr.vocabulary.hardships import discard_a_character
from lonehand.games.lotr.vocabulary.perils import damage_one


def by_choice(use: Use) -> bool:
    return use.event.how == BY_CHOICE


@card("05042", "As it engages you, your allies take 2 damage each; 1 if you chose to.").forced(
    ENGAGES, ITSELF
)
def zealous_traitor(g: Game, use: Use) -> None:
    deal_damage(g, your_allies(g), 1 if by_choice(use) else 2, use.card)


@card("05043", "As it engages you, your heroes lose 2 resources each; 1 if you chose to.").forced(
    ENGAGES, ITSELF
)
def lossarnach_bandit(g: Game, use: Use) -> None:
    for hero in your_heroes(g):
        discard_resources(g, hero, 1 if by_choice(use) else 2, use.card.name)


@card(
    "05044", "As it engages you, you discard a hero. If you chose to, one takes 3 damage instead."
).forced(ENGAGES, ITSELF)
def umbar_assassin(g: Game, use: Use) -> None:
    if by_choice(use):
        damage_one(g, use, your_heroes(g), 3)
    else:
        discard_a_character(g, use, your_heroes(g))


LURKING = card("05045", "When revealed: engaged Brigands go back to staging. With none, it surges.")
LURKING.shadow(FALLS_BACK)(retreat_shadow)


@LURKING.when_revealed
def lurking_in_shadows(g: Game, use: Use) -> None:
    brigands = ENGAGED_ENEMIES.having(Trait.BRIGAND)(g)
    for brigand in brigands:
        return_to_staging(g, brigand)
    if not brigands:
        surges(g, use)
