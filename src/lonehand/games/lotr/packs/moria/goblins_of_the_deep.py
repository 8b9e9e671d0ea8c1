"""Khazad-dûm: Goblins of the Deep."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.printed import Trait
from lonehand.games.lotr.rules.modifiers import has, your_threat
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import host_of
from lonehand.games.lotr.state import ATTACHED, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase
from lonehand.games.lotr.triggers import PHASE_ENDS, WAS_REVEALED
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.hardships import afflict_a_hero, shadow_is_staged
from lonehand.games.lotr.vocabulary.perils import attacker, set_quest_back, strengthen_attacker
from lonehand.games.lotr.vocabulary.targets import was_printed
from lonehand.games.lotr.vocabulary.who import FIRST_PLAYER


@card("03060", "At a threat of 25 or more you cannot choose to engage it.").constant(
    aspects.CANNOT_CHOOSE_TO_ENGAGE, ITSELF
)
def goblin_scout(g: Game, this: Card, _: Card) -> bool:
    return your_threat(g) >= 25


def goblin_footsoldier(code: str) -> None:
    goblin = card(code, "+2 attack when undefended.").gives(aspects.UNDEFENDED_ATTACK, ITSELF, 2)
    goblin.shadow("It goes to the staging area.")(shadow_is_staged)


def watchful_eyes(code: str) -> None:
    eyes = card(
        code,
        "When revealed: a Condition on a hero of the first player, one to a hero. If that hero is "
        "exhausted as combat ends, an encounter card is revealed.",
    ).counts_as_condition()
    eyes.when_revealed_for(FIRST_PLAYER)(afflict_a_hero)

    @eyes.forced(
        PHASE_ENDS,
        ANY,
        zone=ATTACHED,
        phase=Phase.COMBAT,
        when=lambda g, use: host_of(g, use.card).exhausted,
    )
    def the_eyes_see_weakness(g: Game, use: Use) -> None:
        g.then(reveal)


def goblin_tunnels(code: str) -> None:
    tunnels = card(code, "While staged, each Goblin revealed takes 1 progress off the quest.")

    @tunnels.forced(WAS_REVEALED, ANY, zone=STAGING, when=was_printed(Trait.GOBLIN))
    def goblins_pour_out(g: Game, use: Use) -> None:
        set_quest_back(g, use, 1)

    @tunnels.shadow("The attacker has +1 attack, or +3 if a Goblin.")
    def goblin_tunnels_shadow(g: Game, use: Use) -> None:
        strengthen_attacker(g, use, 3 if has(g, attacker(g), Trait.GOBLIN) else 1)


goblin_footsoldier("03061")  # Goblin Swordsman
watchful_eyes("03062")
goblin_tunnels("03063")
