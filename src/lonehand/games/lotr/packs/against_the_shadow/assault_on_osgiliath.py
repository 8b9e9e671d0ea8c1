"""Assault on Osgiliath: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ITSELF, Choice, Use
from lonehand.games.lotr.packs.against_the_shadow.shared import (
    heritage,
    is_mono,
    record,
)
from lonehand.games.lotr.printed import (
    ALLY,
    ENEMY,
    LOCATION,
    PRINTED,
    TREACHERY,
    CardType,
    Sphere,
    Trait,
)
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.encounter import can_engage, engage
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.player_attacks import extra_attack
from lonehand.games.lotr.rules.readying import exhaust_to
from lonehand.games.lotr.rules.table import attachments_on, choose_codes, staged, still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import ENCOUNTER_DECK, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import ATTACKS, ENTERS_PLAY
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.effects import recover
from lonehand.games.lotr.vocabulary.fighting import open_to_attack
from lonehand.games.lotr.vocabulary.groups import ALLIES, CHARACTERS, ENEMIES, HEROES, with_player
from lonehand.games.lotr.vocabulary.phrases import name_a_type
from lonehand.games.lotr.vocabulary.prices import EXHAUST_BOTH, only_if
from lonehand.games.lotr.vocabulary.searching import Wanted
from lonehand.games.lotr.vocabulary.targets import DECK_IS_EMPTY, encounter_deck_has_cards, having


@card("06081", "+1 attack per staged enemy.").constant(aspects.ATTACK, ITSELF)
def faramir(g: Game, this: Card, _: Card) -> int:
    return len(staged(g, ENEMY))


SWORD = card("06082", "On a Gondor ally, who also counts as Outlands.")
SWORD.attach_to(ALLIES.having(Trait.GONDOR).target()).grants(Trait.OUTLANDS)

OUTLANDERS = Wanted("Outlands ally", (ALLY,), (Trait.OUTLANDS,))


def fallen_outlanders(g: Game, most: int) -> dict[str, Choice]:
    most = min(most, len(OUTLANDERS.among(g.state.discard)))
    return {str(x): Choice(str(x), (x, "")) for x in range(most, 0, -1)}


@card("06083", "Take back X discarded Outlands allies.").action(
    x=fallen_outlanders, otherwise="no discarded Outlands ally that you can pay for"
)
def men_of_the_west(g: Game, use: Use) -> None:
    fallen = OUTLANDERS.in_discard(g, use)
    for code in choose_codes(g, Kind.TAKE, "Take back", fallen, use.x, use.x, use):
        recover(g, code)


KNIGHT = card(
    "06084",
    "On entering play, with all your heroes printed Tactics: engage a staged enemy, and he "
    "exhausts to attack it at once.",
)


@KNIGHT.sequel()
def knight_charges(g: Game, use: Use) -> None:
    knight = use.card
    if knight.zone == PARTY and not knight.exhausted:
        for enemy in open_to_attack(g, use, knight, still_here(g, [use.chosen])):
            exhaust_to(g, [knight], ATTACKS)
            extra_attack(g, knight, enemy)


@KNIGHT.response(
    ENTERS_PLAY,
    ITSELF,
    when=lambda g, use: is_mono(g, Sphere.TACTICS),
    target=ENEMIES.staged.where(can_engage).target("engage"),
)
def knight_of_minas_tirith(g: Game, use: Use) -> None:
    engage(g, [use.target])
    carry_on(g, use, knight_charges, use.target.id)


heritage("06085", aspects.ATTACK)


@card("06086", "+1 willpower per printed Spirit hero of yours.").constant(aspects.WILLPOWER, ITSELF)
def pelargir_shipwright(g: Game, this: Card, _: Card) -> int:
    return len(with_player(HEROES.of_printed(Sphere.SPIRIT)(g), this))


record("06087", Sphere.SPIRIT)

RANGERS = CHARACTERS.having(Trait.RANGER)
BOW = card("06088", "On a Ranger. Action, exhaust both: 1 damage to a staged enemy.")


@BOW.attach_to(RANGERS.target()).action(cost=EXHAUST_BOTH, target=ENEMIES.staged.target("damage"))
def ranger_bow(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 1, use.card)


TRAPPED = ENEMIES.where(
    lambda g, enemy: having(g, Trait.TRAP, attachments_on(g, enemy)), "{} in a Trap"
)


@card("06089", "If you have a Ranger: 3 damage to an enemy in a Trap.").action(
    cost=only_if(RANGERS), target=TRAPPED.target("damage")
)
def forest_patrol(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 3, use.card)


PALANTIR = card(
    "06090",
    "On a Noble hero. In planning, exhaust both: name a type and see the next 3 encounter cards. "
    "Each hit draws you 1; each miss is 2 threat.",
).attach_to(HEROES.having(Trait.NOBLE).target())


@PALANTIR.sequel()
def palantir_shows(g: Game, use: Use) -> None:
    seen = g.state.seen.copy()
    g.state.seen.clear()
    piles.put_on_top(g, ENCOUNTER_DECK, *seen)
    hits = sum(use.chosen in PRINTED[code].type.split("-") for code in seen)  # objective-ally
    if hits:
        draw(g, hits)
    change_threat(g, 2 * (len(seen) - hits), use.card)


@PALANTIR.action(
    phase=Phase.PLANNING, cost=EXHAUST_BOTH, when=encounter_deck_has_cards, otherwise=DECK_IS_EMPTY
)
def palantir(g: Game, use: Use) -> None:
    named = name_a_type(g, use, ENEMY, LOCATION, TREACHERY, CardType.OBJECTIVE, ALLY)
    g.then(piles.look_at_top, ENCOUNTER_DECK, 3)
    carry_on(g, use, palantir_shows, str(named))
