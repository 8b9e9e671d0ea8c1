"""Foundations of Stone: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Limit, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import HERO, LOCATION, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage, heal
from lonehand.games.lotr.rules.modifiers import affected, total
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.player_attacks import attack_terms
from lonehand.games.lotr.rules.progress import advance_quest, explore
from lonehand.games.lotr.rules.table import host_of
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import ACTIVE, PLAYER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import ATTACKED, COMMITS, DAMAGED, EXHAUSTS
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.effects import discards_a_card, next_encounter_card, peek
from lonehand.games.lotr.vocabulary.groups import ATTACKERS, HEROES
from lonehand.games.lotr.vocabulary.phrases import boost, stays_for_a_card
from lonehand.games.lotr.vocabulary.prices import EXHAUST_HOST, AllOf
from lonehand.games.lotr.vocabulary.targets import (
    A_LOCATION,
    A_WOUNDED_CHARACTER,
    CANNOT_DRAW,
    DECK_IS_EMPTY,
    came_about,
    can_draw,
    deck_has_cards,
    encounter_deck_has_cards,
    foe,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER

AN_ELF_HERO = HEROES.having(Trait.NOLDOR, Trait.SILVAN).target()


@card("04101", "Your threat rises by 1 each time that he exhausts for the quest.").forced(
    EXHAUSTS, ITSELF, when=came_about(COMMITS)
)
def glorfindel(g: Game, use: Use) -> None:
    change_threat(g, 1, use.card)


ELDER = card(
    "04102",
    "After committing, he may see the next encounter card. A location gives 1 progress; anything "
    "else costs him 1 willpower this phase.",
)


@ELDER.sequel()
def longbeard_elder_judges(g: Game, use: Use) -> None:
    if next_encounter_card(g).type is LOCATION:
        advance_quest(g, 1, use.card)
    else:
        boost(g, use, [use.card], willpower=-1)


@ELDER.response(COMMITS, ITSELF, when=encounter_deck_has_cards)
def longbeard_elder(g: Game, use: Use) -> None:
    peek(g)
    carry_on(g, use, longbeard_elder_judges)


def on_the_path(g: Game, this: Card, character: Card) -> bool:
    return character.printed.type is HERO and host_of(g, this).zone == ACTIVE


PATH = card(
    "04103",
    "On a location. While it is active, heroes quest, attack and defend without exhausting.",
).attach_to(A_LOCATION)
PATH.constant(aspects.COMMITS_READY, ANY)(on_the_path)


@PATH.constant(aspects.ATTACKS_READY, ANY)
@PATH.constant(aspects.DEFENDS_READY, ANY)
def path_of_need(g: Game, this: Card, fight: Fight) -> bool:
    return on_the_path(g, this, fight.character)


SCOUT = card("04104", "Attacks without exhausting. Afterwards discard him or a card from hand.")
SCOUT.gives(aspects.ATTACKS_READY, ITSELF).forced(ATTACKED, ITSELF)(stays_for_a_card)


def a_dwarfs_share(g: Game, use: Use) -> int:
    """Of an attack's damage. The defence is taken to absorb the other attackers first."""
    if not (use.event.source and g.state.attacks and g.state.attack.enemy == use.event.id):
        return 0
    shares = [
        total(attack_terms(g, [dwarf], enemy, g.state.attack.joined)[0])
        for enemy in affected(g, foe(g), use.card)
        for dwarf in ATTACKERS.having(Trait.DWARF)(g)
    ]
    return min(use.event.amount, max(shares, default=0))


@card(
    "04105", "In combat, once a phase for the table: the damage of a Dwarf's attack is dealt again."
).response(
    DAMAGED, ANY, phase=Phase.COMBAT, limit=Limit(1, Period.PHASE, group=True), when=a_dwarfs_share
)
def heavy_stroke(g: Game, use: Use) -> None:
    deal_damage(g, foe(g), a_dwarfs_share(g, use), use.card)


@card("04106", "Action, exhaust: a player restacks their top 5 cards.").action(
    cost=EXHAUST_IT, who=A_PLAYER, when=deck_has_cards, otherwise=DECK_IS_EMPTY
)
def imladris_stargazer(g: Game, use: Use) -> None:
    g.then(piles.look_at_top, PLAYER_DECK, 5)
    g.then(piles.put_back, PLAYER_DECK)


LIGHT = card("04107", "On a Noldor or Silvan hero, who quests without exhausting.")
LIGHT.attach_to(AN_ELF_HERO).gives(aspects.COMMITS_READY, HOST)

RUNES = card("04108", "Draw 2, then discard 1.")
daerons_runes_fade = RUNES.sequel()(discards_a_card)


@RUNES.action(when=can_draw, otherwise=CANNOT_DRAW)
def daerons_runes(g: Game, use: Use) -> None:
    draw(g, 2)
    carry_on(g, use, daerons_runes_fade)


HERBS = card(
    "04109",
    "On a Lore hero. Action, discard it and exhaust that hero: heal a character completely.",
).attach_to(HEROES.having(Sphere.LORE).target())


@HERBS.action(cost=AllOf(EXHAUST_HOST, DISCARD_IT), target=A_WOUNDED_CHARACTER)
def healing_herbs(g: Game, use: Use) -> None:
    heal(g, [use.target], None, use.card)


ASFALOTH = card(
    "04110",
    "On a Noldor or Silvan hero. Action, exhaust: 1 progress on any location; 2 if Glorfindel "
    "rides.",
).attach_to(AN_ELF_HERO)


@ASFALOTH.action(cost=EXHAUST_IT, target=A_LOCATION)
def asfaloth(g: Game, use: Use) -> None:
    explore(g, [use.target], 2 if host_of(g, use.card).name == "Glorfindel" else 1, use.card)
