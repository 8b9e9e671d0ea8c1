"""The official easy mode, in two halves."""

from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.lotr import hooks
from lonehand.games.lotr.printed import Printed
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import ENCOUNTER_DECK
from lonehand.games.lotr.steps import Game

EASY = HouseRule(
    game="lotr",
    name="easy",
    title="Easy mode",
    description="Each hero starts with a resource, and the harshest encounter cards stay out.",
    source="Fantasy Flight Games, Easy Mode rules sheet",
    settings=(
        Setting("extra_resource", True, "Each hero starts with 1 resource"),
        Setting("thinner_deck", True, "Leave out the encounter cards with a gold ring"),
    ),
)


@EASY.on(hooks.STARTING_RESOURCES)
def extra_resource(settings: Settings, resources: int) -> int:
    return resources + 1 if settings["extra_resource"] else resources


@EASY.on(hooks.ENCOUNTER_COPIES)
def thinner_deck(settings: Settings, copies: int, card: Printed) -> int:
    return card.easy_copies if settings["thinner_deck"] else copies


@EASY.on(hooks.GAME_BEGINS)
def name_cards_left_out(settings: Settings, _: None, g: Game) -> None:
    g.used(EASY.name)
    if settings["thinner_deck"]:
        cards = SCENARIOS[g.setup.scenario].encounter_cards
        out = [f"{c.copies - c.easy_copies} {c.name}" for c in cards if c.copies > c.easy_copies]
        piles.tell(g, ENCOUNTER_DECK, f"Take out of the encounter deck: {', '.join(out)}.")
