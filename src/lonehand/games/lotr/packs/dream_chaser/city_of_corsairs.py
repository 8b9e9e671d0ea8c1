"""The City of Corsairs: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import ALLY, HERO, SPHERES, Sphere, Trait
from lonehand.games.lotr.rules.enemy_attacks import able_to_defend
from lonehand.games.lotr.rules.entering import return_to_staging
from lonehand.games.lotr.rules.modifiers import because, lasting
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import attachments_on, still_here
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import DECK, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import DEFENDED, ENEMY_ATTACKS, ENTERS_PLAY
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, OWN_RESOURCE
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.groups import (
    ALLIES,
    CHARACTERS,
    HEROES,
    LOCATIONS,
    YOUR_ENEMIES,
    traits_of,
    with_player,
)
from lonehand.games.lotr.vocabulary.phrases import boost, for_next_card, group_pays, leaves_at_end
from lonehand.games.lotr.vocabulary.prices import AllOf, Spend
from lonehand.games.lotr.vocabulary.searching import INTO_PLAY, Wanted, search_deck
from lonehand.games.lotr.vocabulary.targets import DECK_IS_EMPTY, deck_has_cards, foe, having
from lonehand.games.lotr.vocabulary.who import those

IMRAHIL = card(
    "12138",
    "In combat, once a round, he pays 1: an ally from your top 5 cards that shares a trait with "
    "him (Gondor, Noble, Warrior) joins you, and is shuffled back as the phase ends.",
)


@IMRAHIL.sequel()
def levy_is_brief(g: Game, use: Use) -> None:
    for ally in still_here(g, [use.chosen]):
        leaves_at_end(g, ally, Period.PHASE, DECK)


@IMRAHIL.action(
    phase=Phase.COMBAT,
    cost=OWN_RESOURCE,
    limit=ONCE_A_ROUND,
    when=deck_has_cards,
    otherwise=DECK_IS_EMPTY,
)
def prince_imrahil(g: Game, use: Use) -> None:
    kin = Wanted("kindred ally", (ALLY,), tuple(sorted(traits_of(g, use.card))))
    search_deck(g, use, kin, top=5, to=INTO_PLAY, then=levy_is_brief)


card("12139", "One hero must pay all of his cost.").text.one_pool = True

LINE = card(
    "12140",
    "When an enemy attacks, that player may defend with up to 3. For 2 Tactics from any players, "
    "each defender who takes no damage readies.",
)


@LINE.sequel(when=lambda g, use: not use.event.amount)
def the_line_holds(g: Game, use: Use) -> None:
    ready(g, still_here(g, [use.event.id]), use.card)


def can_be_defended(g: Game, use: Use) -> bool:
    return any(g.state.attack.characters or able_to_defend(g, enemy) for enemy in foe(g))


THE_ATTACKED_PLAYER = those(lambda g, use, seat: seat.number == g.state.attack.seat)


@LINE.response(ENEMY_ATTACKS, ANY, who=THE_ATTACKED_PLAYER, when=can_be_defended)
def hold_the_line(g: Game, use: Use) -> None:
    if group_pays(g, use, 2, Sphere.TACTICS, "ready the unharmed defenders"):
        watch(g, DEFENDED, the_line_holds, use.card, Period.ATTACK, repeats=True)
    if not because(g, aspects.MANY_DEFENDERS, None):
        lasting(g, use.card, aspects.MANY_DEFENDERS, [g.state.you], until=Period.ATTACK)
        lasting(g, use.card, aspects.MOST_DEFENDERS, [g.state.you], 3, Period.ATTACK)


@card("12141", "On arrival: your next Tactics card this phase costs 1 less.").response(
    ENTERS_PLAY, ITSELF, obvious=True
)
def soldier_of_dol_amroth(g: Game, use: Use) -> None:
    for_next_card(g, use, aspects.COST, -1, Wanted("Tactics card", sphere=Sphere.TACTICS))


@card(
    "12142",
    "Action, for any player, 1 Lore and exhaust her: staged locations have −1 threat this phase.",
).action(
    cost=AllOf(EXHAUST_IT, Spend(1, Sphere.LORE)),
    anyone=True,
    when=LOCATIONS.staged.exist,
    otherwise=LOCATIONS.staged.lacking,
)
def sulien(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.THREAT, LOCATIONS.staged(g), -1)


def threat_cost(hero: Card) -> int:
    """An ally who has become a hero has none."""
    return hero.printed.cost if printed_of(hero.code).type is HERO else 0


def lesser_than(g: Game, leader: Card) -> list[Card]:
    return [hero for hero in HEROES(g) if threat_cost(hero) < threat_cost(leader)]


@card(
    "12143",
    "Choose a hero of yours: all heroes of lower threat cost have +2 defence this phase, and "
    "+2 attack too for 2 Leadership from any players.",
).action(target=HEROES.yours.where(lesser_than, "{} who outranks another").target())
def inspiring_presence(g: Game, use: Use) -> None:
    paid = group_pays(g, use, 2, Sphere.LEADERSHIP, "give +2 attack too")
    boost(g, use, lesser_than(g, use.target), attack=2 * paid, defence=2)


@card("12144", "On arrival: one of your enemies returns to the staging area.").response(
    ENTERS_PLAY, ITSELF, target=YOUR_ENEMIES.target("send back")
)
def guardian_of_ithilien(g: Game, use: Use) -> None:
    return_to_staging(g, use.target)


SPEAR = card("12145", "On a Ranger: +1 attack, or +2 against an enemy that has an attachment.")
SPEAR.attach_to(CHARACTERS.having(Trait.RANGER).target()).gives(aspects.ATTACK, HOST)


@SPEAR.constant(aspects.ATTACK_AGAINST, HOST)
def ranger_spear(g: Game, this: Card, fight: Fight) -> bool:
    return bool(attachments_on(g, fight.enemy))


PRINCE = card(
    "12146",
    "On Prince Imrahil: he is also Outlands. As a hero he collects 1 more resource while your "
    "Outlands allies cover four spheres.",
).attach_to(CHARACTERS.named("Prince Imrahil").target())


@PRINCE.grants(Trait.OUTLANDS).constant(aspects.INCOME, HOST)
def prince_of_dol_amroth(g: Game, this: Card, prince: Card) -> bool:
    vassals = with_player(ALLIES.having(Trait.OUTLANDS)(g), this)
    return prince.printed.type is HERO and all(having(g, sphere, vassals) for sphere in SPHERES)
