"""The Watcher in the Water."""

from collections import Counter

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, TEXTS, Limit, Use
from lonehand.games.lotr.printed import ATTACHMENT, ENEMY, PRINTED, Trait
from lonehand.games.lotr.records import Memo
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.ending import victory_points
from lonehand.games.lotr.rules.enemy_attacks import stop_attack
from lonehand.games.lotr.rules.entering import attach, can_bear, change_type
from lonehand.games.lotr.rules.leaving import VICTORY, discard_shadow
from lonehand.games.lotr.rules.log import log
from lonehand.games.lotr.rules.modifiers import has, lasting
from lonehand.games.lotr.rules.players import first_player, player_count, players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import bypass_locations
from lonehand.games.lotr.rules.quest import staging_threat
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import (
    attachments_on,
    choose,
    choose_codes,
    current_quest,
    enemies,
    host_of,
    staged,
)
from lonehand.games.lotr.rules.threat import raise_everyones_threat
from lonehand.games.lotr.rules.timing import cancel, watch
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import ATTACHED, RESOLVING, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase, Window
from lonehand.games.lotr.triggers import (
    ENEMY_ATTACKS,
    IS_ATTACKED,
    PHASE_ENDS,
    ROUND_ENDS,
    TRAVELLED,
    WOULD_BE_DAMAGED,
)
from lonehand.games.lotr.vocabulary.costs import PaidBy
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on
from lonehand.games.lotr.vocabulary.goals import aim, mustered, named
from lonehand.games.lotr.vocabulary.groups import ATTACKERS, CHARACTERS, ENEMIES, HEROES
from lonehand.games.lotr.vocabulary.hardships import (
    afflict_a_hero,
    binds_its_hero,
    discard_encounter_card,
    set_aside,
    shuffle_discarded_back,
    stage_discarded,
    stage_from_aside,
)
from lonehand.games.lotr.vocabulary.perils import (
    attacker,
    damage_one,
    set_quest_back,
    strengthen_attacker,
)
from lonehand.games.lotr.vocabulary.phrases import is_discarded
from lonehand.games.lotr.vocabulary.prices import Exhaust
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER, HIGHEST_THREAT

DOORS, WATCHER = "04065", "04072"
POINTS_TO_WIN = 3
A_HERO_IN_PERIL = 20.0  # to the bot, in resources

WEST_DOOR = card("04063", "Cards are revealed until the staging area holds 2 threat a player.")


@WEST_DOOR.setup
def to_the_west_door(g: Game, use: Use) -> None:
    set_aside(g, WATCHER, DOORS)


@WEST_DOOR.when_revealed
def the_shore_stirs(g: Game, use: Use) -> None:
    if staging_threat(g) < 2 * player_count(g) and len(g.state.encounter_deck):
        g.then(reveal)
        carry_on(g, use, AND_AGAIN)


AND_AGAIN = WEST_DOOR.sequel()(the_shore_stirs)

LAKE = card(
    "04064",
    "The Watcher is staged, Doors of Durin becomes active and discarded Tentacles are shuffled "
    "back. To win you need 3 victory points.",
)
LAKE.constant(aspects.CANNOT_ADVANCE, ANY)(lambda g, this, _: victory_points(g) < POINTS_TO_WIN)


@LAKE.when_revealed
def the_seething_lake(g: Game, use: Use) -> None:
    stage_from_aside(g, WATCHER)
    if piles.take_from_pile(g.state.aside, DOORS):
        make_active(g, g.state.create(DOORS, RESOLVING))
    shuffle_discarded_back(g, lambda printed: Trait.TENTACLE in printed.traits)


GATE = card(
    DOORS,
    "Its progress goes on the quest. Action, once a round: each player discards any cards, then "
    "an encounter card is discarded. If it shares its first letter with one, this is scored.",
).gives(aspects.PASSES_PROGRESS, ITSELF)
_SPOKEN = Memo("letters spoken at the Doors", "")


def initial(code: str) -> str:
    return PRINTED[code].slug[0].upper()


def odds_by_initial(g: Game) -> str:
    deck = g.state.encounter_deck
    possible = deck.top[:1] or list(deck.contents().elements())
    letters = sorted({initial(code) for code in g.state.hand})
    counts = [f"{letter} {sum(initial(code) == letter for code in possible)}" for letter in letters]
    return f"{', '.join(counts)} of {len(possible)}"


@GATE.action(
    limit=Limit(1, Period.ROUND, group=True),
    gamble_at=(Window.PLANNING, Window.AFTER_QUESTING, Window.AFTER_REFRESHING),
    when=lambda g, use: len(g.state.encounter_deck) and any(seat.hand for seat in players(g)),
    otherwise="needs a card in a hand and one in the encounter deck",
)
def speak_friend(g: Game, use: Use) -> None:
    offered = {}
    for seat in players(g):
        with g.as_seat(seat.number):
            prompt = f"{use.card.name}: discard any cards (matches: {odds_by_initial(g)})"
            hand = seat.hand
            offered[seat.number] = choose_codes(g, Kind.DISCARD, prompt, hand, 0, len(hand), use)
    for number, codes in offered.items():
        with g.as_seat(number):
            for code in codes:
                piles.discard_from_hand(g, code)
    _SPOKEN.write(g, "".join([initial(code) for codes in offered.values() for code in codes]))
    discard_encounter_card(g, use, the_doors_listen)


@GATE.sequel()
def the_doors_listen(g: Game, use: Use) -> None:
    if initial(use.chosen) in _SPOKEN.read(g):
        leave_play(g, [use.card], VICTORY)


def the_water_rises(g: Game, use: Use) -> None:
    set_quest_back(g, use, 1)


def lakeside(code: str, summary: str) -> Declaration:
    declared = card(code, summary)
    declared.shadow("The quest loses 1 progress.")(the_water_rises)
    return declared


FALLS = lakeside("04066", "To travel here, the first player exhausts 2 characters.")
FALLS.travel_cost(PaidBy(lambda g: [first_player(g)], Exhaust(CHARACTERS, 2)))

lakeside("04067", "It takes only 1 progress a round.").gives(aspects.MOST_PROGRESS, ITSELF)


@card("04068", "Travelling here puts 2 progress straight on the quest.").forced(TRAVELLED, ITSELF)
def makeshift_passage(g: Game, use: Use) -> None:
    bypass_locations(g, current_quest(g), 2, use.card)


def is_tentacle_enemy(code: str) -> bool:
    return PRINTED[code].type is ENEMY and Trait.TENTACLE in PRINTED[code].traits


CREEK = card(
    "04069",
    "When revealed: the top encounter card is discarded. "
    "A Tentacle enemy is staged instead, and everyone's threat +5.",
)


def what_may_surface(g: Game) -> dict[int, float]:
    """The Creek's own threat, and that of the card beneath it if that is a Tentacle enemy."""
    beneath = list((g.state.encounter_deck.contents() - Counter([CREEK.code])).elements())
    lurking = Counter(PRINTED[code].threat * is_tentacle_enemy(code) for code in beneath) or {0: 1}
    own, cards = CREEK.text.printed.threat, sum(lurking.values())
    return {own + threat: count / cards for threat, count in lurking.items()}


CREEK.text.threat_by_chance = what_may_surface


@CREEK.when_revealed
def stagnant_creek(g: Game, use: Use) -> None:
    discard_encounter_card(g, use, something_surfaces)


@CREEK.sequel()
def something_surfaces(g: Game, use: Use) -> None:
    if is_tentacle_enemy(use.chosen):
        stage_discarded(g, [use.chosen])
        raise_everyones_threat(g, 5, use.card.name)


PURPOSE = card(
    "04070",
    "When revealed: staged enemies engage the player of highest threat. "
    "Everyone's threat then rises by that of the cards still staged.",
)


@PURPOSE.when_revealed_for(HIGHEST_THREAT)
def ill_purpose(g: Game, use: Use) -> None:
    engage(g, staged(g, ENEMY))
    carry_on(g, use, dread_spreads)


@PURPOSE.sequel()
def dread_spreads(g: Game, use: Use) -> None:
    raise_everyones_threat(g, staging_threat(g), use.card.name)


@PURPOSE.shadow("The attacker has +1 attack, or +3 if a Tentacle.")
def ill_purpose_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 3 if has(g, attacker(g), Trait.TENTACLE) else 1)


card("04071")  # Disturbed Waters

BEAST = card(
    WATCHER,
    "You cannot choose to engage it while another Tentacle enemy is in play. "
    "If staged as combat ends, each player deals 3 damage to a character of theirs.",
)


@BEAST.constant(aspects.CANNOT_CHOOSE_TO_ENGAGE, ITSELF)
def its_arms_shield_it(g: Game, this: Card, _: Card) -> bool:
    return any(enemy is not this for enemy in ENEMIES.having(Trait.TENTACLE)(g))


@BEAST.forced(PHASE_ENDS, ANY, zone=STAGING, phase=Phase.COMBAT, who=EACH_PLAYER)
def the_watcher(g: Game, use: Use) -> None:
    damage_one(g, use, g.state.your_characters, 3)


def tentacle(code: str, occasion: str, outcome: str) -> Declaration:
    return card(
        code,
        f"When {occasion}, the top encounter card is discarded. "
        f"If that has a shadow effect or is a Tentacle enemy, {outcome}.",
    )


def is_roused(g: Game, use: Use) -> bool:
    """By the discarded card."""
    rousing = TEXTS[use.chosen].shadow is not None or is_tentacle_enemy(use.chosen)
    return rousing and use.card in enemies(g)


GRASPING = tentacle(
    "04073", "it is attacked", "it attaches to an attacker, whose attack and defence are then 0"
)
GRASPING.gives(aspects.NO_ATTACK, HOST).gives(aspects.NO_DEFENCE, HOST)
for _statistic in (aspects.ATTACK, aspects.DEFENCE):
    GRASPING.sets(_statistic, HOST, lambda g, this, seized: -1)


@GRASPING.forced(IS_ATTACKED, ITSELF)
def grasping_tentacle(g: Game, use: Use) -> None:
    discard_encounter_card(g, use, it_takes_hold)


@GRASPING.sequel()
def it_takes_hold(g: Game, use: Use) -> None:
    arm = use.card
    prey = [c for c in ATTACKERS(g) if can_bear(g, c, arm.printed)] if is_roused(g, use) else []
    for victim in choose(g, Kind.AFFLICT, f"Whom does {arm.name} seize?", prey, use):
        stop_attack(g)
        for shadow in [shadow for shadow in g.state.shadows if shadow.host == arm.id]:
            discard_shadow(g, shadow)
        leave_play(g, attachments_on(g, arm))
        arm.damage = 0
        attach(g, arm, victim)
        change_type(g, arm, ATTACHMENT)


THRASHING = tentacle(
    "04074", "it is attacked", "the attack's damage goes on a character of an attacking player"
)


@THRASHING.forced(IS_ATTACKED, ITSELF)
def thrashing_tentacle(g: Game, use: Use) -> None:
    discard_encounter_card(g, use, it_thrashes)


@THRASHING.sequel()
def it_thrashes(g: Game, use: Use) -> None:
    if is_roused(g, use):
        log(g, use.card, "will turn the blow")
        watch(g, WOULD_BE_DAMAGED, the_blow_goes_astray, use.card, Period.ATTACK, use.card.id)


@THRASHING.sequel(when=lambda g, use: use.event.source)
def the_blow_goes_astray(g: Game, use: Use) -> None:
    attacking = {character.controller for character in ATTACKERS(g)}
    theirs = [each for each in g.state.all_characters if each.controller in attacking]
    damage_one(g, use, theirs, use.event.amount)
    cancel(g, use.event)


STRIKING = tentacle("04075", "it attacks", "the attack is undefended")


@STRIKING.forced(ENEMY_ATTACKS, ITSELF)
def striking_tentacle(g: Game, use: Use) -> None:
    discard_encounter_card(g, use, it_slips_past)


@STRIKING.sequel()
def it_slips_past(g: Game, use: Use) -> None:
    if is_roused(g, use):
        log(g, use.card, "cannot be defended against")
        lasting(g, use.card.name, aspects.CANNOT_DEFEND, until=Period.ATTACK)


WRAPPED = card(
    "04076e",
    "When revealed: on a hero of the first player, one to a hero, who can neither exhaust nor "
    "ready and is discarded as the round ends. Combat Action: exhaust a hero with no Tentacle on "
    "it to discard this.",
)
binds_its_hero(WRAPPED).when_revealed_for(FIRST_PLAYER)(afflict_a_hero)


def is_free(g: Game, hero: Card) -> bool:
    return not any(has(g, attachment, Trait.TENTACLE) for attachment in attachments_on(g, hero))


WRAPPED.action(
    zone=ATTACHED, phase=Phase.COMBAT, cost=Exhaust(HEROES.where(is_free, "{} with no Tentacle"))
)(is_discarded)


@WRAPPED.forced(ROUND_ENDS, ANY, zone=ATTACHED)
def dragged_under(g: Game, use: Use) -> None:
    leave_play(g, [host_of(g, use.card)])


def peril_of_the_wrapped(g: Game) -> float:
    return -A_HERO_IN_PERIL * sum(each.code == WRAPPED.code for each in g.state.attached)


aim(WEST_DOOR.code, LAKE.code, merit=peril_of_the_wrapped)
aim(WEST_DOOR.code, ready=mustered(willpower=8, attack=12, by_threat=38))
aim(LAKE.code, last=True, prey=named(WATCHER))
