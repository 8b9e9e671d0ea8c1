"""The Watcher in the Water: player cards."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import Keyword, Sphere, Trait
from lonehand.games.lotr.rules.carrying_over import threat_penalty
from lonehand.games.lotr.rules.modifiers import affected
from lonehand.games.lotr.rules.parties import starting_threat
from lonehand.games.lotr.rules.player_attacks import is_ranged_attack
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import choose, host_of, still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import DECK, PARTY, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import DEFENDED, EXHAUSTS, LEAVES_PLAY, PLAYED, RETURNS, STAGED
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_GAME, card
from lonehand.games.lotr.vocabulary.effects import draws_a_card
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES, LOCATIONS, befell_one_of
from lonehand.games.lotr.vocabulary.phrases import boost, grant, stays_for_a_card
from lonehand.games.lotr.vocabulary.prices import Exhaust, only_if
from lonehand.games.lotr.vocabulary.targets import (
    A_CHARACTER,
    A_HERO,
    WAS_A_CHARACTER,
    WAS_AN_ALLY,
    YOUR_HERO,
    both,
    can_draw,
    from_hand,
    was_printed,
)


def threat_gained(g: Game, use: Use) -> int:
    start = starting_threat(g.state.heroes, g.rules) + records.starting_threat_change(g).read(g)
    return max(0, g.state.threat - start - threat_penalty(g))


@card("04053", "Refresh action, once a game: your threat falls back to where it started.").action(
    phase=Phase.REFRESH,
    limit=ONCE_A_GAME,
    when=threat_gained,
    otherwise="your threat has not risen",
)
def aragorn(g: Game, use: Use) -> None:
    change_threat(g, -threat_gained(g, use), use.card)


def attack_of_the_fallen(g: Game, use: Use) -> int:
    return printed_of(use.event.code).attack


@card(
    "04054", "When a character leaves play, another gains its printed attack this round."
).response(LEAVES_PLAY, ANY, when=both(WAS_A_CHARACTER, attack_of_the_fallen), target=A_CHARACTER)
def grave_cairn(g: Game, use: Use) -> None:
    boost(g, use, [use.target], attack=attack_of_the_fallen(g, use), until=Period.ROUND)


SWORD = card(
    "04055",
    "On a hero, who also counts as Leadership. On Aragorn: your characters have +1 willpower.",
)


@SWORD.attach_to(A_HERO).grants(Sphere.LEADERSHIP).constant(aspects.WILLPOWER, YOURS)
def sword_that_was_broken(g: Game, this: Card, character: Card) -> bool:
    return character.zone == PARTY and host_of(g, this).name == "Aragorn"


WATCHER = card("04056", "Defends without exhausting. Afterwards discard him or a card from hand.")
WATCHER.gives(aspects.DEFENDS_READY, ITSELF).forced(DEFENDED, ITSELF)(stays_for_a_card)

BOW = card(
    "04057",
    "On a Noldor, a Silvan or Aragorn, one each: Ranged. If that is printed already, +1 attack in "
    "ranged attacks.",
)
ARCHERS = CHARACTERS.having(Trait.NOLDOR, Trait.SILVAN).or_else(CHARACTERS.named("Aragorn"))
BOW.attach_to(ARCHERS.target(), one_each=True).grants(Keyword.RANGED)


@BOW.constant(aspects.ATTACK_AGAINST, HOST)
def rivendell_bow(g: Game, this: Card, fight: Fight) -> bool:
    archer = fight.character
    return Keyword.RANGED in archer.printed.keywords and is_ranged_attack(g, archer)


@card(
    "04058", "Whenever she exhausts, a character has Sentinel and +1 defence this round."
).response(EXHAUSTS, ITSELF, target=A_CHARACTER, obvious=True)
def arwen_undomiel(g: Game, use: Use) -> None:
    grant(g, use, [use.target], Keyword.SENTINEL, Period.ROUND)
    boost(g, use, [use.target], defence=1, until=Period.ROUND)


COUNSELLORS = CHARACTERS.having(Trait.NOLDOR).unique


def counselled(g: Game, use: Use) -> list[Card]:
    """With two counsellors, each is another character to the other."""
    counsellors = COUNSELLORS.yours(g)
    return [card for card in affected(g, CHARACTERS(g), use.card) if counsellors != [card]]


@card(
    "04059",
    "Needs a unique Noldor of yours. Some other character has +1 willpower this phase, and your "
    "threat −3.",
).action(cost=only_if(COUNSELLORS), when=lambda g, use: g.state.threat or counselled(g, use))
def elronds_counsel(g: Game, use: Use) -> None:
    heartened = choose(g, Kind.TARGET, "Give +1 willpower to", counselled(g, use), use)
    boost(g, use, heartened, willpower=1)
    change_threat(g, -3, use.card)


@card(
    "04060", "As a location enters play, exhaust a Hobbit: shuffle it away and reveal a new card."
).response(
    STAGED,
    ANY,
    cost=Exhaust(CHARACTERS.having(Trait.HOBBIT)),
    when=lambda g, use: use.event.how != RETURNS and befell_one_of(LOCATIONS)(g, use),
)
def short_cut(g: Game, use: Use) -> None:
    for location in still_here(g, [use.event.id]):
        leave_play(g, [location], DECK)
        g.then(reveal)


LEGACY = card("04061", "On a Dwarf hero. When you play a Dwarf ally from hand, exhaust: draw 1.")
LEGACY.attach_to(HEROES.having(Trait.DWARF).target()).response(
    PLAYED,
    YOURS,
    cost=EXHAUST_IT,
    when=both(from_hand, WAS_AN_ALLY, was_printed(Trait.DWARF), can_draw),
)(draws_a_card)

RESOURCEFUL = card("04062", "On a hero of yours, whose income is 1 higher.")
RESOURCEFUL.attach_to(YOUR_HERO).gives(aspects.INCOME, HOST)
