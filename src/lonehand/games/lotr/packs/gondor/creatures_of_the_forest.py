"""The Creatures of the Forest encounter set."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.packs.gondor.shared import in_battle_or_siege, surges
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.modifiers import lasting, stat
from lonehand.games.lotr.rules.quest import remove_from_quest
from lonehand.games.lotr.rules.table import choose, questers
from lonehand.games.lotr.rules.threat import raise_everyones_threat, raise_threat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.groups import HEROES
from lonehand.games.lotr.vocabulary.perils import attacker
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER


@card("05049", "When revealed: +1 attack this round for each character not questing.").when_revealed
def morgul_spider(g: Game, use: Use) -> None:
    at_home = sum(not character.committed for character in g.state.all_characters)
    lasting(g, use.card, aspects.ATTACK, [use.card], at_home, Period.ROUND)


BAT = card("05050", "When revealed: a questing hero takes 2 damage and leaves the quest.")


@BAT.when_revealed_for(FIRST_PLAYER)
def forest_bat(g: Game, use: Use) -> None:
    prompt = f"{use.card.name}: who takes 2 damage and leaves the quest?"
    bitten = choose(g, Kind.DAMAGE, prompt, HEROES.questing(g), 2)
    deal_damage(g, bitten, 2, use.card)
    remove_from_quest(g, bitten)


@BAT.shadow("Your threat rises by the attacker's.")
def forest_bat_shadow(g: Game, use: Use) -> None:
    raise_threat(g, stat(g, aspects.THREAT, attacker(g)), use.card.name)


WATCHER = card(
    "05051", "When revealed: threat +1 for all, for each quester. It surges in a Battle or a Siege."
)


@WATCHER.when_revealed
def watcher_in_the_wood(g: Game, use: Use) -> None:
    raise_everyones_threat(g, len(questers(g)), use.card.name)
    if in_battle_or_siege(g):
        surges(g, use)


@WATCHER.shadow("Every player gains 1 threat for each of their enemies.", EACH_PLAYER)
def watcher_in_the_wood_shadow(g: Game, use: Use) -> None:
    raise_threat(g, len(g.state.your_engaged), use.card.name)
