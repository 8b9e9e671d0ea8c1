"""Peril in Pelargir: the fight for Alcaron's Scroll."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, HOST, Use
from lonehand.games.lotr.packs.gondor.shared import (
    begin_at,
    discard_encounter_cards,
    fetch,
    first_player_picks,
    with_most,
)
from lonehand.games.lotr.printed import ENEMY, LOCATION, PRINTED, Trait
from lonehand.games.lotr.rules.encounter import engage, engagement_cost
from lonehand.games.lotr.rules.enemy_attacks import immediate_attack
from lonehand.games.lotr.rules.entering import add_to_staging, attach, move
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.rules.shadows import deal_shadows
from lonehand.games.lotr.rules.table import all_heroes, choose, enemies, host_of, still_here
from lonehand.games.lotr.rules.threat import raise_everyones_threat
from lonehand.games.lotr.state import ACTIVE, IN_PLAY, NOBODY, PARTY, RESOLVING, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import (
    DAMAGED,
    ENCOUNTER_CARD_DISCARDED,
    PHASE_BEGINS,
    REVEALED,
    THREAT_RISES,
)
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.groups import ENEMIES
from lonehand.games.lotr.vocabulary.hardships import ExhaustToClaim, is_claimed, stage_discarded
from lonehand.games.lotr.vocabulary.perils import attacker, stage_from_deck, take_out
from lonehand.games.lotr.vocabulary.targets import foe, was_a
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, those

SCROLL = "05019"
HARBOR_THUG = "05020"
LEAPING_FISH = "05021"


def the_scroll(g: Game) -> list[Card]:
    return [c for c in g.state.cards.values() if c.code == SCROLL and c.zone in IN_PLAY]


def scroll_bearer(g: Game) -> list[Card]:
    """The hero who has it, if any does."""
    hosts = still_here(g, [scroll.host for scroll in the_scroll(g)])
    return [host for host in hosts if host.zone == PARTY]


def hand_to_enemy(g: Game, scroll: Card, enemy: Card) -> None:
    attach(g, scroll, enemy)
    scroll.controller = NOBODY


def scroll_is_missing(g: Game, this: Card, _: None) -> bool:
    return not scroll_bearer(g)


THE_BEARER = those(lambda g, use, seat: seat.number in [h.controller for h in scroll_bearer(g)])

MESSAGE = card(
    SCROLL,
    "An enemy whose attack damages its bearer takes it. If it falls, it is staged. "
    "Action, while staged: exhaust a hero, who takes it.",
)
MESSAGE.action("claim", zone=STAGING, cost=ExhaustToClaim())(is_claimed)


@MESSAGE.reminds
def where_the_scroll_is(g: Game, this: Card) -> str:
    return f"The Scroll: {host_of(g, this).name + ' has it' if this.host else 'unclaimed'}"


def bearer_was_struck(g: Game, use: Use) -> list[Card]:
    return still_here(g, [use.event.source]) if scroll_bearer(g) else []


@MESSAGE.forced(DAMAGED, HOST, when=bearer_was_struck)
def scroll_is_snatched(g: Game, use: Use) -> None:
    hand_to_enemy(g, use.card, g.state.cards[use.event.source])


@MESSAGE.instead_of_discard
def scroll_falls(g: Game, scroll: Card) -> None:
    """An attack that kills the bearer has damaged them too."""
    attack = g.state.attack if g.state.attacks else None
    slain = attack and attack.damage_dealt and scroll.host in dict(attack.harm)
    if attack and slain and scroll.host not in g.state.cards and not attack.by_player and foe(g):
        hand_to_enemy(g, g.state.create(SCROLL, RESOLVING), foe(g)[0])
    else:
        add_to_staging(g, SCROLL)


def bearer_takes_the_blow(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.TAKES_ATTACK_DAMAGE, scroll_bearer(g), until=Period.ATTACK)


AT_THE_BEARER = "The attack's damage goes to the hero with the Scroll."
THUG = card(HARBOR_THUG, "Engages the player with the Scroll whenever their threat rises.")
THUG.shadow(AT_THE_BEARER)(bearer_takes_the_blow)


def bearer_is_noticed(g: Game, use: Use) -> bool:
    return use.event.seat == g.state.you.number != use.card.engaged_with


@THUG.forced(THREAT_RISES, ANY, who=THE_BEARER, when=bearer_is_noticed)
def harbor_thug(g: Game, use: Use) -> None:
    engage(g, [use.card])


TAVERN = card(
    LEAPING_FISH,
    "While a hero has the Scroll, each quest phase opens by discarding one encounter card a "
    "player. Enemies among them are staged.",
)


@TAVERN.sequel()
def brawlers_join_in(g: Game, use: Use) -> None:
    stage_discarded(g, [code for code in use.chosen if PRINTED[code].type is ENEMY])


@TAVERN.forced(PHASE_BEGINS, ANY, phase=Phase.QUEST, when=lambda g, use: scroll_bearer(g))
def the_leaping_fish(g: Game, use: Use) -> None:
    g.then(discard_encounter_cards, player_count(g), brawlers_join_in.key, use.card.id)


def is_an_enemy(g: Game, this: Card, subject: Card) -> bool:
    return subject.printed.type is ENEMY


DOCKS = card("05022", "While active, every enemy has +1 attack and +1 defence.")
DOCKS.constant(aspects.ATTACK, ANY, zone=ACTIVE)(is_an_enemy)
DOCKS.constant(aspects.DEFENCE, ANY, zone=ACTIVE)(is_an_enemy)

STOREHOUSE = card("05023", "Every location discarded off the encounter deck: threat +1 for all.")


@STOREHOUSE.forced(ENCOUNTER_CARD_DISCARDED, ANY, when=was_a(LOCATION))
def harbor_storehouse(g: Game, use: Use) -> None:
    raise_everyones_threat(g, 1, use.card.name)


@STOREHOUSE.shadow("The attacker gets one more shadow card for every Thug in play.")
def harbor_storehouse_shadow(g: Game, use: Use) -> None:
    deal_shadows(g, [attacker(g)] * ENEMIES.having(Trait.THUG).count(g))


COLLATERAL = card(
    "05024",
    "When revealed: 2 encounter cards are discarded, then 2 more for each discarded copy of this. "
    "Everyone gains 2 threat for each location among them.",
)
COLLATERAL.shadow(AT_THE_BEARER)(bearer_takes_the_blow)


@COLLATERAL.sequel()
def count_the_damage(g: Game, use: Use) -> None:
    wrecked = sum(PRINTED[code].type is LOCATION for code in use.chosen)
    raise_everyones_threat(g, 2 * wrecked, use.card.name)


@COLLATERAL.sequel()
def the_damage_spreads(g: Game, use: Use) -> None:
    more = 2 * g.state.encounter_discard.count(COLLATERAL.code)
    g.then(discard_encounter_cards, more, count_the_damage.key, use.card.id, use.chosen)


@COLLATERAL.when_revealed
def collateral_damage(g: Game, use: Use) -> None:
    g.then(discard_encounter_cards, 2, the_damage_spreads.key, use.card.id)


BRAWL = card(
    "05065", "A hero has the Scroll. You start in The Leaping Fish, facing a Harbor Thug a player."
)


@BRAWL.setup
def meet_at_the_tavern(g: Game, use: Use) -> None:
    [hero] = choose(g, Kind.RECEIVER, "Who carries Alcaron's Scroll?", all_heroes(g), use)
    take_out(g, LEAPING_FISH, SCROLL)
    begin_at(g, LEAPING_FISH)
    attach(g, g.state.create(SCROLL, RESOLVING), hero)


@BRAWL.when_revealed
def thugs_burst_in(g: Game, use: Use) -> None:
    stage_from_deck(g, *[HARBOR_THUG] * player_count(g))


STREET_FIGHT = card(
    "05066",
    "The enemy with the highest engagement cost takes the Scroll; with none, it is staged. "
    "To advance, a hero must have it.",
)
STREET_FIGHT.constant(aspects.CANNOT_ADVANCE, ANY)(scroll_is_missing)


@STREET_FIGHT.when_revealed
def fighting_in_the_streets(g: Game, use: Use) -> None:
    thieves = with_most(enemies(g), lambda enemy: engagement_cost(g, enemy))
    thief = first_player_picks(g, use, Kind.CHOICE, "who takes the Scroll?", thieves)
    for scroll in the_scroll(g):
        if thief:
            hand_to_enemy(g, scroll, thief[0])
        else:
            move(g, scroll, STAGING, "falls into the staging area")


QUAYS = card(
    "05067",
    "Each player stages an enemy. None can be engaged by choice, and the first revealed each round "
    "attacks the player with the Scroll at once. To win, a hero must have it.",
).gives(aspects.CANNOT_CHOOSE_TO_ENGAGE, ANY)
QUAYS.constant(aspects.CANNOT_ADVANCE, ANY)(scroll_is_missing)


@QUAYS.when_revealed_for(EACH_PLAYER)
def escape_to_the_quays(g: Game, use: Use) -> None:
    fetch(g, "an enemy", ENEMY)


def is_first_enemy(g: Game, use: Use) -> bool:
    return was_a(ENEMY)(g, use) and records.ENEMIES_REVEALED.times(g, None) == 1


@QUAYS.forced(REVEALED, ANY, who=THE_BEARER, when=is_first_enemy)
def ambush_at_the_quays(g: Game, use: Use) -> None:
    g.then(immediate_attack, use.event.id)


def scroll_merit(g: Game) -> float:
    return 8.0 * len(scroll_bearer(g))


aim(BRAWL.code, STREET_FIGHT.code, QUAYS.code, merit=scroll_merit)
