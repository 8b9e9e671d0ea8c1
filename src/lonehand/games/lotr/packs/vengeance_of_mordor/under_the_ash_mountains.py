"""Under the Ash Mountains: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ITSELF, Use
from lonehand.games.lotr.packs.vengeance_of_mordor.shared import comes_only_to_a_fight, nobles_gear
from lonehand.games.lotr.printed import ALLY, Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.modifiers import affected
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import choose_or_pass
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import COMMITS, ENTERS_PLAY
from lonehand.games.lotr.vocabulary.costs import DISCARD_A_CARD, OWN_RESOURCE
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.effects import draws_a_card
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, YOUR_ENEMIES
from lonehand.games.lotr.vocabulary.habits import searches_top_five
from lonehand.games.lotr.vocabulary.phrases import is_readied
from lonehand.games.lotr.vocabulary.searching import Wanted
from lonehand.games.lotr.vocabulary.targets import (
    CANNOT_DRAW,
    can_be_readied,
    can_draw,
    deck_has_cards,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER, EACH_PLAYER

card("22081", "Action, once a round, pay 1 of his: a player draws 1.").action(
    "draw",
    cost=OWN_RESOURCE,
    limit=ONCE_A_ROUND,
    who=A_PLAYER,
    when=can_draw,
    otherwise=CANNOT_DRAW,
)(draws_a_card)

card("22082", "After committing, discard a card: this ally readies.").response(
    COMMITS, ITSELF, cost=DISCARD_A_CARD, when=can_be_readied
)(is_readied)

nobles_gear("22083", aspects.ATTACK)

comes_only_to_a_fight("22086")


@card("22087", "Each player deals 2 damage to an enemy of their own.").action(
    who=EACH_PLAYER, target=YOUR_ENEMIES.target("wound")
)
def reckless_attack(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 2, use.card)


card("22088", "On entering play: take a Hobbit ally from your top 5.").response(
    ENTERS_PLAY, ITSELF, when=deck_has_cards, obvious=True
)(searches_top_five(Wanted("Hobbit ally", (ALLY,), (Trait.HOBBIT,))))

WEARY = CHARACTERS.yours.exhausted


@card("22089", "Each player may ready a character of their own.").action(
    who=EACH_PLAYER, when=WEARY.exist, otherwise="nobody has a character to ready"
)
def defiant_challenge(g: Game, use: Use) -> None:
    weary = affected(g, WEARY(g), use.card)
    if chosen := choose_or_pass(g, Kind.TARGET, f"{use.card.name}: ready a character?", weary, use):
        ready(g, [chosen], use.card)
