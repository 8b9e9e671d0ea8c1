"""What several cards of the cycle have in common."""

from lonehand.games.lotr.abilities import ITSELF, Use
from lonehand.games.lotr.printed import ALLY, Trait
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.table import bearer, still_here
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.triggers import ATTACKED, ATTACKS, PLAYED
from lonehand.games.lotr.vocabulary.declare import Declaration, card
from lonehand.games.lotr.vocabulary.effects import draws_a_card
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, side_quests_won
from lonehand.games.lotr.vocabulary.phrases import boost
from lonehand.games.lotr.vocabulary.searching import Wanted
from lonehand.games.lotr.vocabulary.targets import A_HERO, both, can_draw, from_hand
from lonehand.games.lotr.vocabulary.who import ITS_CONTROLLER

HARADRIM = CHARACTERS.having(Trait.HARAD)
HARAD_ALLY = Wanted("Harad ally", (ALLY,), (Trait.HARAD,))
WOUNDED_ENTS = CHARACTERS.having(Trait.ENT).where(lambda g, ent: ent.damage, "wounded {}")


def a_side_quest_is_won(g: Game, *_: object) -> bool:
    return side_quests_won(g) > 0


def skill(code: str, trait: Trait) -> None:
    declared = card(code, f"On a hero, one each: the {trait} trait. Played from hand: draw 1.")
    declared.attach_to(A_HERO, one_each=True).grants(trait)
    declared.response(
        PLAYED, ITSELF, "draw", who=ITS_CONTROLLER, when=both(from_hand, can_draw), obvious=True
    )(draws_a_card)


def last_charge(declared: Declaration, of: str, points: int) -> None:
    """As its bearer is declared an attacker: more attack, and the card is lost afterwards."""

    @declared.sequel()
    def is_spent(g: Game, use: Use) -> None:
        leave_play(g, still_here(g, [use.card.id]))

    @declared.response(ATTACKS, of)
    def charge(g: Game, use: Use) -> None:
        attacker = bearer(g, use.card)
        boost(g, use, [attacker], attack=points, until=Period.ATTACK)
        watch(g, ATTACKED, is_spent, use.card, about=attacker.id)
