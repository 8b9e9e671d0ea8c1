"""Core Set: Spiders of Mirkwood."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import HOST, ITSELF, Use
from lonehand.games.lotr.printed import EVENT, PRINTED
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import attach
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.readying import exhaust
from lonehand.games.lotr.rules.table import by_id, choose, questers, ready_ones, your_heroes
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.state import GONE
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import ENGAGES, EXPLORED
from lonehand.games.lotr.vocabulary.costs import EXHAUST_A_HERO, PaidBy, RevealACard
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.effects import search_top
from lonehand.games.lotr.vocabulary.perils import damage_one, undefended
from lonehand.games.lotr.vocabulary.targets import deck_has_cards
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, HIGHEST_THREAT


def exhaust_characters(g: Game, use: Use, count: int) -> None:
    able = ready_ones(g.state.your_characters)
    if len(able) > count:
        prompt = f"{use.card.name}: exhaust {count}"
        able = g.ask_set(Kind.EXHAUST, prompt, by_id(able), count, count, about=use)
    exhaust(g, able)


KING_SPIDER = card("01074", "When revealed: each player exhausts a character.")


@KING_SPIDER.when_revealed_for(EACH_PLAYER)
def king_spider(g: Game, use: Use) -> None:
    exhaust_characters(g, use, 1)


@KING_SPIDER.shadow("Exhaust one of your characters; two if undefended.")
def king_spider_shadow(g: Game, use: Use) -> None:
    exhaust_characters(g, use, 2 if undefended(g) else 1)


HUMMERHORNS = card("01075", "When it engages you, one of your heroes takes 5 damage.")


@HUMMERHORNS.forced(ENGAGES, ITSELF)
def hummerhorns(g: Game, use: Use) -> None:
    damage_one(g, use, your_heroes(g), 5)


@HUMMERHORNS.shadow("All your characters take 1 damage; 2 if undefended.")
def hummerhorns_shadow(g: Game, use: Use) -> None:
    deal_damage(g, g.state.your_characters, 2 if undefended(g) else 1, use.card)


SPAWN = card("01076", "When revealed: those now questing have −1 willpower this phase.")


@SPAWN.when_revealed
def ungoliants_spawn(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.WILLPOWER, questers(g), -1)


@SPAWN.shadow("Threat +4; +8 if undefended.")
def ungoliants_spawn_shadow(g: Game, use: Use) -> None:
    raise_threat(g, 8 if undefended(g) else 4, use.card.name)


card("01077", "To travel here, each player exhausts a hero.").travel_cost(
    PaidBy(players, EXHAUST_A_HERO)
)

MOUNTAINS = card(
    "01078",
    "To travel here, reveal an encounter card. "
    "Once explored: each player takes one of their top 5 cards, and shuffles.",
).travel_cost(RevealACard())


@MOUNTAINS.response(
    EXPLORED, ITSELF, "draw", zone=GONE, who=EACH_PLAYER, when=deck_has_cards, obvious=True
)
def mountains_of_mirkwood(g: Game, use: Use) -> None:
    search_top(g, 5)


@card("01079", "When revealed: every hand loses its events.").when_revealed_for(EACH_PLAYER)
def eyes_of_the_forest(g: Game, use: Use) -> None:
    for code in [code for code in g.state.hand if PRINTED[code].type == EVENT]:
        piles.discard_from_hand(g, code)


WEB = card(
    "01080",
    "When revealed: a Condition on a hero of the player with most threat. "
    "That hero must spend 2 to ready at refresh.",
)
WEB.counts_as_condition().gives(aspects.PRICE_TO_READY, HOST, 2)


@WEB.when_revealed_for(HIGHEST_THREAT)
def caught_in_a_web(g: Game, use: Use) -> None:
    for hero in choose(g, Kind.AFFLICT, "Which hero is caught in the web?", your_heroes(g), use):
        attach(g, use.card, hero)
