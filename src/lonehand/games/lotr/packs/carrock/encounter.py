"""Conflict at the Carrock: quest and encounter cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import PRINTED, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import heal
from lonehand.games.lotr.rules.entering import add_to_staging, add_together, attach, move
from lonehand.games.lotr.rules.log import whom
from lonehand.games.lotr.rules.modifiers import lasting, stat
from lonehand.games.lotr.rules.paying import add_resources
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.rules.position import check_position, leave_play
from lonehand.games.lotr.rules.table import (
    choose,
    enemies,
    host_of,
    still_here,
    your_allies,
    your_heroes,
)
from lonehand.games.lotr.rules.threat import raise_everyones_threat, raise_threat
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import (
    ACTIVE,
    DECK,
    ENCOUNTER_DECK,
    ENGAGED,
    GONE,
    PARTY,
    STAGING,
    Card,
    printed_of,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import (
    DAMAGED,
    DESTROYED,
    ENEMY_ATTACKED,
    STAGE_DEFEATED,
    TRAVELLED,
)
from lonehand.games.lotr.vocabulary.costs import SphereResource
from lonehand.games.lotr.vocabulary.declare import Declaration, card
from lonehand.games.lotr.vocabulary.goals import aim, mustered
from lonehand.games.lotr.vocabulary.perils import anyone_offers, attacker, defenders, take_out
from lonehand.games.lotr.vocabulary.targets import having, one_of
from lonehand.games.lotr.vocabulary.who import FIRST_PLAYER

GRIMBEORN = "02037"
TROLLS = ("02038", "02039", "02040", "02041")
THE_CARROCK = "02043"
SACKED = "02048"
SACKS_SET_ASIDE = 4


def is_troll(enemy: Card) -> bool:
    return Trait.TROLL in enemy.printed.traits


def trolls(g: Game) -> list[Card]:
    return [enemy for enemy in enemies(g) if is_troll(enemy)]


def sacks(g: Game) -> list[Card]:
    return [attachment for attachment in g.state.attached if attachment.code == SACKED]


def for_trolls(g: Game, this: Card, enemy: Card) -> bool:
    return is_troll(enemy)


FIRST_STAGE = card("02035", "Finishing this stage makes The Carrock the active location.")


@FIRST_STAGE.setup
def grimbeorns_quest(g: Game, use: Use) -> None:
    aside = (*TROLLS, *[SACKED] * (SACKS_SET_ASIDE - player_count(g)))  # the rest go back in
    take_out(g, THE_CARROCK, *aside)
    g.state.aside += aside
    add_to_staging(g, THE_CARROCK)


@FIRST_STAGE.forced(STAGE_DEFEATED, ITSELF)
def reach_the_carrock(g: Game, use: Use) -> None:
    for carrock in [location for location in g.state.staging if location.code == THE_CARROCK]:
        leave_play(g, g.state.zones[ACTIVE])
        make_active(g, carrock)


LAST_STAGE = card("02036", "The four Trolls arrive. You cannot win with any Troll in play.")


@LAST_STAGE.when_revealed
def against_the_trolls(g: Game, use: Use) -> None:
    for code in TROLLS:
        g.state.aside.remove(code)
    add_together(g, TROLLS)


@LAST_STAGE.constant(aspects.CANNOT_ADVANCE, ANY)
def trolls_remain(g: Game, this: Card, _: None) -> bool:
    return bool(trolls(g))


OLD_BEAR = card(
    GRIMBEORN,
    "Action: pay him 1 Leadership resource. At 8 he joins the first player, "
    "and stays ready when he defends against a Troll.",
)


@OLD_BEAR.action("recruit", zone=STAGING, cost=SphereResource(Sphere.LEADERSHIP))
def grimbeorn_the_old(g: Game, use: Use) -> None:
    add_resources(g, use.card, 1, "your gift")
    g.then(check_position)


@OLD_BEAR.whenever(lambda g, use: use.card.resources >= 8, zone=STAGING)
def grimbeorn_joins(g: Game, use: Use) -> None:
    move(g, use.card, PARTY, f"joins {whom(g)}")


@OLD_BEAR.constant(aspects.DEFENDS_READY, ANY)
def grimbeorn_never_tires(g: Game, this: Card, fight: Fight) -> bool:
    return fight.character is this and is_troll(fight.enemy)


def troll(code: str, summary: str) -> Declaration:
    declared = card(code, f"{summary} Destroying him may free a Sacked hero.")
    a_sack = one_of("discard a sack", sacks, "nobody is Sacked")
    declared.response(DESTROYED, ITSELF, "free", zone=GONE, target=a_sack, obvious=True)(
        open_a_sack
    )
    return declared


def open_a_sack(g: Game, use: Use) -> None:
    leave_play(g, [use.target])


@troll(
    "02038", "While he is engaged, every Troll's attack raises the attacked player's threat by 3."
).forced(
    ENEMY_ATTACKED,
    ANY,
    zone=ENGAGED,
    when=lambda g, use: Trait.TROLL in printed_of(use.event.code).traits,
)
def louis(g: Game, use: Use) -> None:
    raise_threat(g, 3, use.card.name)


MORRIS = troll("02039", "While he is engaged, Trolls have +1 attack.")
MORRIS.constant(aspects.ATTACK, ANY, ENGAGED)(for_trolls)

STUART = troll("02040", "While he is engaged, Trolls have +1 defence.")
STUART.constant(aspects.DEFENCE, ANY, ENGAGED)(for_trolls)


@troll("02041", "After he attacks, each discarded Sacked! rejoins the encounter deck.").forced(
    ENEMY_ATTACKED, ITSELF, when=lambda g, use: SACKED in g.state.encounter_discard
)
def rupert(g: Game, use: Use) -> None:
    pile = g.state.encounter_discard
    piles.shuffle(g, ENCOUNTER_DECK, [SACKED] * pile.count(SACKED))
    g.state.encounter_discard = [code for code in pile if code != SACKED]


ADDER = card("02042", "Any character that it damages is discarded.")


@ADDER.forced(DAMAGED, ANY, when=lambda g, use: use.event.source == use.card.id)
def muck_adder(g: Game, use: Use) -> None:
    leave_play(g, still_here(g, [use.event.id]))


@ADDER.shadow("The defender has −1 defence.")
def muck_adder_shadow(g: Game, use: Use) -> None:
    lasting(g, f"{use.card.name} shadow", aspects.DEFENCE, defenders(g), -1, until=Period.ATTACK)


CARROCK = card(
    THE_CARROCK,
    "Your cards cannot affect it, and only the quest takes you there. "
    "While active, Trolls have +1 attack and +1 defence.",
)
CARROCK.gives(aspects.IMMUNE, ITSELF).gives(aspects.CANNOT_TRAVEL, ITSELF)
CARROCK.constant(aspects.ATTACK, ANY, ACTIVE)(for_trolls)
CARROCK.constant(aspects.DEFENCE, ANY, ACTIVE)(for_trolls)


@card("02044", "While staged, +1 threat for every Troll in play.").constant(
    aspects.THREAT, ITSELF, STAGING
)
def river_langflood(g: Game, this: Card, _: Card) -> int:
    return len(trolls(g))


@card("02045", "On travelling here, you may find Grimbeorn and stage him.").response(
    TRAVELLED,
    ITSELF,
    "recruit",
    when=lambda g, use: all(c.code != GRIMBEORN for c in g.state.cards.values()),
)
def bee_pastures(g: Game, use: Use) -> None:
    piles.search(g, ENCOUNTER_DECK, [GRIMBEORN], PRINTED[GRIMBEORN].name, discards=True)


@card("02046", "While active, any resource can be spent as Leadership.").constant(
    aspects.SPENDS_AS, ANY, ACTIVE
)
def oak_wood_grove(g: Game, this: Card, sphere: Sphere) -> bool:
    return sphere == Sphere.LEADERSHIP


def your_beasts(g: Game) -> list[Card]:
    return having(g, Trait.CREATURE, your_allies(g))


@card(
    "02047",
    "When revealed: each player gains the staged cards' threat, "
    "unless one of them discards a Creature ally.",
).when_revealed
def a_frightened_beast(g: Game, use: Use) -> None:
    rise = sum(stat(g, aspects.THREAT, staged_card) for staged_card in g.state.staging)
    prompt = f"Discard a Creature ally to avoid {rise} threat?"
    if rise and (beast := anyone_offers(g, Kind.SACRIFICE, prompt, your_beasts, rise)):
        leave_play(g, [beast])
    else:
        raise_everyones_threat(g, rise, use.card.name)


SACK = card(
    SACKED,
    "A Condition on a hero of the first player, not yet Sacked, who cannot quest, fight, "
    "gain resources or use abilities. It cannot be cancelled when revealed.",
).counts_as_condition()
SACK.gives(aspects.CANNOT_ATTACK, HOST).gives(aspects.CANNOT_DEFEND, HOST)
SACK.gives(aspects.CANNOT_COMMIT, HOST).gives(aspects.CANNOT_TRIGGER, HOST)
SACK.gives(aspects.CANNOT_COLLECT, HOST)
SACK.text.cancellable = False


def sacked_heroes(g: Game) -> list[Card]:
    return [host_of(g, sack) for sack in sacks(g)]


@SACK.when_revealed_for(FIRST_PLAYER)
def sacked(g: Game, use: Use) -> None:
    free = [hero for hero in your_heroes(g) if hero not in sacked_heroes(g)]
    for hero in choose(g, Kind.AFFLICT, "Which hero is Sacked?", free, use):
        attach(g, use.card, hero)


@SACK.shadow("If a Troll is attacking, a hero of the first player is Sacked.", FIRST_PLAYER)
def sacked_shadow(g: Game, use: Use) -> None:
    if is_troll(attacker(g)):
        sacked(g, use)


ROASTED = card("02049", "When revealed: Sacked heroes die, and it is shuffled back in.")


@ROASTED.when_revealed
def roasted_slowly(g: Game, use: Use) -> None:
    leave_play(g, sacked_heroes(g), DESTROYED)
    leave_play(g, [use.card], DECK)


@ROASTED.shadow("An attacking Troll heals 2.")
def roasted_slowly_shadow(g: Game, use: Use) -> None:
    if is_troll(attacker(g)):
        heal(g, [attacker(g)], 2, use.card)


aim(FIRST_STAGE.code, ready=mustered(willpower=12, attack=17, by_threat=38))
