"""Revised Core Set: the three campaign cards, with their boons and burdens."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Choice, Limit, Use
from lonehand.games.lotr.packs.core.escape_from_dol_guldur import OBJECTIVES
from lonehand.games.lotr.packs.core.journey_along_the_anduin import HILL_TROLL
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.records import Memo, Record
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.carrying_over import join_the_party
from lonehand.games.lotr.rules.damage import can_heal, deal_damage, heal
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.ending import lose
from lonehand.games.lotr.rules.entering import attach, can_bear, move
from lonehand.games.lotr.rules.log import log_change, log_code
from lonehand.games.lotr.rules.position import check_position
from lonehand.games.lotr.rules.readying import exhaust, ready
from lonehand.games.lotr.rules.table import (
    all_heroes,
    attachments_on,
    by_id,
    choose,
    host_of,
    still_here,
    your_heroes,
)
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.state import (
    ATTACHED,
    ENCOUNTER_DECK,
    MOST_SEATS,
    PARTY,
    PRISON,
    RESOLVING,
    Card,
    Zone,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import (
    ATTACHES,
    ATTACKS,
    DESTROYED,
    ENGAGES,
    LEAVES_PLAY,
    SLAYS,
    STAGE_DEFEATED,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on
from lonehand.games.lotr.vocabulary.effects import draws_a_card
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES
from lonehand.games.lotr.vocabulary.hardships import able_to_exhaust, follows_the_token
from lonehand.games.lotr.vocabulary.perils import damage_one
from lonehand.games.lotr.vocabulary.phrases import boost, choose_one
from lonehand.games.lotr.vocabulary.targets import WAS_A_CHARACTER, foe, foe_remains, is_exhausted
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

MENDORS_SUPPORT = "01132"
VALOR = "01133"
APPOINTED_BY_FATE = "01134"
MENDOR = "01135"
UNGOLIANTS_SWARM = "01136"
LINGERING_VENOM = "01137"
SCARRED = "01138"

THE_SCOUT = CHARACTERS.named("Mendor")
_SCARRINGS = Record[None](lambda _: "a troll has scarred", Period.GAME)
_CAPTURES = Record[None](lambda _: "mendor captured", Period.GAME)
_CONFISCATED = Memo[tuple[str, ...]]("the prisoner's attachments", ())


def may_bear(g: Game, code: str, heroes: list[Card]) -> list[Card]:
    """No hero has two copies of one."""
    taken = [each.host for each in g.state.attached if each.code == code]
    return [hero for hero in heroes if hero.id not in taken and can_bear(g, hero, PRINTED[code])]


def escorting_mendor(code: str, summary: str = "") -> Declaration:
    declared = card(code, f"Mendor joins you, and you lose if he leaves play. {summary}".strip())
    declared.constant(aspects.ESCORTED, ANY)(lambda g, this, other: other.code == MENDOR)
    declared.forced(LEAVES_PLAY, ANY, when=lambda g, use: use.event.code == MENDOR)(mendor_is_lost)
    return declared


def mendor_is_lost(g: Game, use: Use) -> None:
    lose(g, "Mendor is lost")


@escorting_mendor("01129").setup
def passage_through_mirkwood(g: Game, use: Use) -> None:
    join_the_party(g, MENDOR)


ANDUIN = escorting_mendor(
    "01130",
    "Slaying a Hill Troll earns each player Valor. The first character that one destroys leaves "
    "each player Scarred. The most damaged hero will be the next prisoner.",
)


@ANDUIN.setup
def journey_along_the_anduin(g: Game, use: Use) -> None:
    join_the_party(g, MENDOR)
    for code in [VALOR, SCARRED] * MOST_SEATS:
        records.bring_into_the_game(g, code)
        g.state.aside.append(code)
    piles.tell(g, ENCOUNTER_DECK, "Set aside every copy of Valor and of Scarred.")


def able_to_earn(g: Game, code: str) -> list[Card]:
    return may_bear(g, code, your_heroes(g)) if code in g.state.aside else []


def earn(g: Game, use: Use, code: str, kind: Kind, prompt: str) -> None:
    for hero in choose(g, kind, prompt, able_to_earn(g, code), use):
        g.state.aside.remove(code)
        attach(g, g.state.create(code, RESOLVING), hero)


@ANDUIN.response(
    DESTROYED,
    ANY,
    who=EACH_PLAYER,
    when=lambda g, use: use.event.code == HILL_TROLL and able_to_earn(g, VALOR),
    obvious=True,
)
def a_troll_is_slain(g: Game, use: Use) -> None:
    earn(g, use, VALOR, Kind.TARGET, "Which hero earns Valor?")


def is_a_trolls_first_kill(g: Game, use: Use) -> bool:
    return use.event.code == HILL_TROLL and not _SCARRINGS.times(g, None)


@ANDUIN.sequel(who=EACH_PLAYER)
def each_is_scarred(g: Game, use: Use) -> None:
    earn(g, use, SCARRED, Kind.AFFLICT, "Which hero is Scarred?")


@ANDUIN.forced(SLAYS, ANY, when=is_a_trolls_first_kill)
def a_troll_kills(g: Game, use: Use) -> None:
    _SCARRINGS.note(g, None)
    carry_on(g, use, each_is_scarred)


DOL_GULDUR = card(
    "01131",
    "A hero is Appointed by Fate. The log names the prisoner, whose attachments lie facedown. "
    "Mendor is held too, until you claim an objective. If he lives, he stays with you.",
)


@DOL_GULDUR.setup
def escape_from_dol_guldur(g: Game, use: Use) -> None:
    able = may_bear(g, APPOINTED_BY_FATE, all_heroes(g))
    chosen = choose(g, Kind.TARGET, "Which hero is Appointed by Fate?", able, use)
    join_the_party(g, MENDOR)
    for hero in chosen:
        records.bring_into_the_game(g, APPOINTED_BY_FATE)
        with g.as_seat(hero.controller):
            attach(g, g.state.create(APPOINTED_BY_FATE, RESOLVING), hero)


def turn_over(g: Game, attachments: list[Card], facedown: bool) -> None:
    side = "facedown" if facedown else "faceup"
    for attachment in attachments:
        attachment.facedown = facedown
        # Moving it is what takes its text out of play, or brings it back.
        move(g, attachment, ATTACHED, f"is turned {side}", attachment.host)
        piles.tell(g, ENCOUNTER_DECK, f"Turn {attachment.name} {side}.")


@DOL_GULDUR.whenever(lambda g, use: g.state.zones[PRISON] and not _CAPTURES.times(g, None))
def mendor_is_captured(g: Game, use: Use) -> None:
    _CAPTURES.note(g, None)
    [prisoner] = g.state.zones[PRISON]
    borne = [each for each in attachments_on(g, prisoner) if not each.facedown]
    _CONFISCATED.write(g, tuple(by_id(borne)))
    turn_over(g, borne, facedown=True)
    for scout in THE_SCOUT(g):
        move(g, scout, Zone.OUT_OF_PLAY, "is captured too")
        piles.tell(g, ENCOUNTER_DECK, "Lay Mendor facedown beside the prisoner.")


@DOL_GULDUR.whenever(lambda g, use: _CONFISCATED.read(g) and not g.state.zones[PRISON])
def the_prisoner_is_rearmed(g: Game, use: Use) -> None:
    turn_over(g, still_here(g, _CONFISCATED.read(g)), facedown=False)
    _CONFISCATED.write(g, ())


def captive_mendor(g: Game) -> list[Card]:
    return [each for each in g.state.zones[Zone.OUT_OF_PLAY] if each.code == MENDOR]


@DOL_GULDUR.response(
    ATTACHES,
    ANY,
    when=lambda g, use: use.event.code in OBJECTIVES and captive_mendor(g),
    obvious=True,
)
def mendor_is_freed(g: Game, use: Use) -> None:
    for scout in captive_mendor(g):
        scout.controller = g.state.first
        move(g, scout, PARTY, "is freed")
        scout.damage += 1
        log_change(g, scout, "damage", 1, "captivity")
        g.then(check_position)


@card(
    MENDORS_SUPPORT,
    "Action, one copy a round: Mendor has +2 willpower, attack and defence for the round.",
).action(
    limit=Limit(1, Period.ROUND, group=True), when=THE_SCOUT.exist, otherwise="Mendor is not here"
)
def mendors_support(g: Game, use: Use) -> None:
    boost(g, use, THE_SCOUT(g), 2, 2, 2, Period.ROUND)


@card(
    VALOR, "When its hero is declared an attacker, exhaust: they heal 1, and the enemy takes 1."
).response(
    ATTACKS,
    HOST,
    cost=EXHAUST_IT,
    when=lambda g, use: foe_remains(g, use) or can_heal(g, host_of(g, use.card)),
)
def valor(g: Game, use: Use) -> None:
    heal(g, still_here(g, [use.card.host]), 1, use.card)
    deal_damage(g, foe(g), 1, use.card)


FATE = card(APPOINTED_BY_FATE, "Its hero collects 1 more resource each round.")
FATE.attach_to(HEROES.target()).gives(aspects.INCOME, HOST)

SCOUT = card(
    MENDOR,
    "The first player's ally. When a quest card is defeated he may ready, and then each player "
    "draws 1. If he leaves play, he leaves the game.",
)


follows_the_token(SCOUT)


_EVERYONE_DRAWS = SCOUT.sequel(who=EACH_PLAYER)(draws_a_card)


@SCOUT.response(STAGE_DEFEATED, ANY, when=is_exhausted, obvious=True)
def mendor(g: Game, use: Use) -> None:
    ready(g, [use.card])
    carry_on(g, use, _EVERYONE_DRAWS)


@SCOUT.instead_of_discard
def mendor_leaves_the_game(g: Game, scout: Card) -> None:
    g.state.removed.append(scout.code)
    log_code(g, scout.code, "is removed from the game")


SWARM = card(UNGOLIANTS_SWARM, "When it engages you, exhaust 2 of your characters.")


@SWARM.forced(ENGAGES, ITSELF)
def ungoliants_swarm(g: Game, use: Use) -> None:
    standing = able_to_exhaust(g, g.state.your_characters)
    if len(standing) > 2:
        prompt = f"{use.card.name}: exhaust 2 characters"
        standing = g.ask_set(Kind.EXHAUST, prompt, by_id(standing), 2, 2, use)
    exhaust(g, standing)


@SWARM.shadow("It enters play engaged with you.")
def ungoliants_swarm_shadow(g: Game, use: Use) -> None:
    engage(g, [use.card])


VENOM = card(
    LINGERING_VENOM,
    "When revealed: each player exhausts all their damaged characters, or else deals 2 damage "
    "to their most damaged hero.",
)


def wounded_and_ready(g: Game) -> list[Card]:
    return [each for each in able_to_exhaust(g, g.state.your_characters) if each.damage]


@VENOM.when_revealed_for(EACH_PLAYER)
def lingering_venom(g: Game, use: Use) -> None:
    heroes, options = your_heroes(g), {}
    if wounded := wounded_and_ready(g):
        options["exhaust"] = Choice(f"Exhaust {piles.names(c.code for c in wounded)}", True)
    if heroes:
        options["damage"] = Choice("Deal 2 damage to your most damaged hero")
    if options and choose_one(g, use, options):
        exhaust(g, wounded)
    else:
        most = max([hero.damage for hero in heroes], default=0)
        damage_one(g, use, [hero for hero in heroes if hero.damage == most], 2)


@VENOM.shadow("Exhaust all your damaged characters.")
def lingering_venom_shadow(g: Game, use: Use) -> None:
    exhaust(g, wounded_and_ready(g))


@card(SCARRED, "Threat +1 whenever a character of yours is destroyed.").forced(
    DESTROYED, YOURS, zone=ATTACHED, when=WAS_A_CHARACTER
)
def scarred(g: Game, use: Use) -> None:
    raise_threat(g, 1, use.card.name)
