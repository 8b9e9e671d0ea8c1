"""The Morgul Vale: three Captains to destroy before To the Tower fills."""

from lonehand.engine.words import counted
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Choice, Use
from lonehand.games.lotr.packs.gondor.mordor_elite import worth_of_free_purses
from lonehand.games.lotr.packs.gondor.shared import (
    FALLS_BACK,
    discard_randomly,
    if_it_slays,
    keep_aside,
    retreat_shadow,
    surges,
)
from lonehand.games.lotr.printed import ENEMY, PRINTED, Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.ending import lose, win
from lonehand.games.lotr.rules.enemy_attacks import immediate_attack
from lonehand.games.lotr.rules.entering import return_to_staging
from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.rules.modifiers import has
from lonehand.games.lotr.rules.players import for_each_player, player_count, players
from lonehand.games.lotr.rules.position import check_position, leave_play
from lonehand.games.lotr.rules.progress import left_to_explore, remove_progress
from lonehand.games.lotr.rules.reveal import reveal, reveal_to
from lonehand.games.lotr.rules.shadows import deal_shadows
from lonehand.games.lotr.rules.stages import begin_stage, stage_number
from lonehand.games.lotr.rules.table import choose, enemies
from lonehand.games.lotr.rules.threat import raise_everyones_threat
from lonehand.games.lotr.rules.timing import announce
from lonehand.games.lotr.state import ENGAGED, GONE, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import (
    ATTACK_ENDS,
    BY_CHOICE,
    DESTROYED,
    ENEMY_ATTACKED,
    ENEMY_ATTACKS,
    ENGAGES,
    EXPLORED,
    ROUND_ENDS,
)
from lonehand.games.lotr.vocabulary.declare import Declaration, card
from lonehand.games.lotr.vocabulary.goals import aim, highest_threat, mustered, named
from lonehand.games.lotr.vocabulary.hardships import stage_from_aside
from lonehand.games.lotr.vocabulary.perils import (
    attacker,
    stage_from_deck,
    strengthen_attacker,
    undefended,
)
from lonehand.games.lotr.vocabulary.phrases import choose_one
from lonehand.games.lotr.vocabulary.targets import came_about, has_enemies
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

TOWER = "06147"
MURZAG, ALCARON, NAZGUL = "06151", "06152", "06153"
MORGUL_VALE = "06155"
WHITE_BRIDGE = "06156"
STAGES = ("06144", "06145", "06146")
TOO_LATE = 10  # progress on To the Tower
TOWER_NEARS = "tower-nears"


def the_tower(g: Game) -> list[Card]:
    return [objective for objective in g.state.staging if objective.code == TOWER]


def distance(g: Game) -> int:
    """The progress on To the Tower."""
    return sum(tower.progress for tower in the_tower(g))


def hasten(g: Game, points: int, source: str) -> None:
    for tower in the_tower(g):
        tower.progress += points
        log_change(g, tower, "progress", points, source)
        g.then(check_position)
        announce(g, TOWER_NEARS, tower)


def the_tower_nears(g: Game, use: Use) -> None:
    hasten(g, 1, use.card.name)


def pursuit(number: int, captain: str, summary: str) -> Declaration:
    name, last = PRINTED[captain].name, number == len(STAGES)
    reward = "win" if last else "advance"
    declared = card(
        STAGES[number - 1], f"{summary} Destroy {name} to {reward}; nothing else removes him."
    )
    declared.gives(aspects.NO_PROGRESS, ITSELF)
    declared.constant(aspects.CANNOT_LEAVE_PLAY, ANY)(lambda g, this, c: c.code == captain)

    @declared.forced(DESTROYED, ANY, when=lambda g, use: use.event.code == captain)
    def the_captain_falls(g: Game, use: Use) -> None:
        if last:
            win(g, "Faramir is saved")
        begin_stage(g, STAGES[number])

    aim(declared.code, prey=named(captain, BODYGUARD.code), merit=lambda g: -2.5 * distance(g))
    return declared


BODYGUARD = card("06148", "Any damage meant for a Captain goes to one Bodyguard.")


@BODYGUARD.constant(aspects.SHIELDS, ANY)
def morgul_bodyguard(g: Game, this: Card, subject: Card) -> bool:
    return subject.printed.type is ENEMY and has(g, subject, Trait.CAPTAIN)


@BODYGUARD.shadow("The attacker engages the next player, if any, and attacks them at once.")
def morgul_bodyguard_shadow(g: Game, use: Use) -> None:
    enemy = attacker(g)
    for seat in players(g, g.state.you.number)[1:2]:
        with g.as_seat(seat.number):
            engage(g, [enemy])
            if enemy.engaged_with == seat.number:
                g.then(immediate_attack, enemy.id)


@pursuit(1, MURZAG, "You start facing Murzag and a Morgul Vale.").setup
def the_rearguard(g: Game, use: Use) -> None:
    keep_aside(g, ALCARON, NAZGUL, WHITE_BRIDGE)
    stage_from_deck(g, TOWER, MURZAG, MORGUL_VALE)


@pursuit(2, ALCARON, "The traitor is staged.").when_revealed
def the_betrayal(g: Game, use: Use) -> None:
    stage_from_aside(g, ALCARON)


@pursuit(3, NAZGUL, "The White Bridge is staged, and one card a player.").when_revealed
def the_morgul_rider(g: Game, use: Use) -> None:
    stage_from_aside(g, NAZGUL)
    stage_from_aside(g, WHITE_BRIDGE)
    g.then(check_position)
    for_each_player(g, reveal)


CAPTIVE = card(TOWER, f"At {TOO_LATE} progress you lose. Nobody can use Faramir.")
CAPTIVE.gives(aspects.CANNOT_LEAVE_PLAY, ITSELF).names_tokens(progress="progress")
CAPTIVE.constant(aspects.CANNOT_ENTER, ANY)(lambda g, this, printed: printed.name == "Faramir")
CAPTIVE.reminds(lambda g, this: f"To the Tower: {this.progress} of {TOO_LATE}")


@CAPTIVE.whenever(lambda g, use: use.card.progress >= TOO_LATE)
def to_the_tower(g: Game, use: Use) -> None:
    lose(g, "Faramir was taken to the Tower")


SORCERER = card("06149", "It is dealt a shadow card each time To the Tower gains progress.")
SORCERER.shadow("To the Tower gains 1 progress.")(the_tower_nears)


@SORCERER.forced(TOWER_NEARS, ANY)
def morgul_sorcerer(g: Game, use: Use) -> None:
    deal_shadows(g, [use.card])


TRACKER = card("06150", "If you choose to engage it, To the Tower gains 1 progress.")
TRACKER.forced(ENGAGES, ITSELF, when=came_about(BY_CHOICE))(the_tower_nears)


@TRACKER.shadow("Attack +1. If undefended, To the Tower also gains 1 progress.")
def morgul_tracker_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 1)
    if undefended(g):
        the_tower_nears(g, use)


@card(MURZAG, "After his attack an encounter card is revealed. An enemy engages you.").forced(
    ENEMY_ATTACKED, ITSELF
)
def murzag(g: Game, use: Use) -> None:
    g.then(reveal_to, ENGAGED)


TRAITOR = card(
    ALCARON,
    "As he attacks, To the Tower gains 1 progress. A blank shadow card gives him another attack.",
)
TRAITOR.forced(ENEMY_ATTACKS, ITSELF)(the_tower_nears)


@TRAITOR.forced(ATTACK_ENDS, ITSELF, when=lambda g, use: use.event.amount)
def lord_alcaron(g: Game, use: Use) -> None:
    for _ in range(use.event.amount):
        g.then(immediate_attack, use.card.id)


RIDER = card(NAZGUL, "Takes no attachments, and only 1 damage at a time.")
RIDER.gives(aspects.NO_ATTACHMENTS, ITSELF)
RIDER.constant(aspects.DAMAGE_SPARED, ITSELF)(lambda g, this, blow: max(0, blow.points - 1))

ROAD = card(
    "06154", "Once explored: take 1 progress off To the Tower, or deal 1 damage to an enemy."
)
ROAD.shadow(FALLS_BACK)(retreat_shadow)


@ROAD.response(
    EXPLORED,
    ITSELF,
    zone=GONE,
    who=FIRST_PLAYER,
    when=lambda g, use: distance(g) or enemies(g),
    obvious=True,
)
def morgul_road(g: Game, use: Use) -> None:
    options = {
        c.id: Choice(f"1 progress off {c.name}", c, c.id) for c in the_tower(g) if c.progress
    }
    options |= {c.id: Choice(f"1 damage to {c.name}", c, c.id) for c in enemies(g)}
    chosen = choose_one(g, use, options)
    if chosen.code == TOWER:
        remove_progress(g, chosen, 1, use.card.name)
        g.then(check_position)
    else:
        deal_damage(g, [chosen], 1, use.card)


VALE = card(MORGUL_VALE, "As each round ends, one enemy of each player goes back to staging.")
if_it_slays(VALE, "To the Tower gains 1 progress", the_tower_nears)


@VALE.forced(ROUND_ENDS, ANY, who=EACH_PLAYER, when=has_enemies)
def morgul_vale(g: Game, use: Use) -> None:
    prompt = f"{use.card.name}: which enemy goes back to staging?"
    for enemy in choose(g, Kind.CHOICE, prompt, g.state.your_engaged, use):
        return_to_staging(g, enemy)


BRIDGE = card(WHITE_BRIDGE, "Its threat and its quest points are the progress on To the Tower.")
BRIDGE.text.watchful = True


@BRIDGE.constant(aspects.THREAT, ITSELF)
@BRIDGE.constant(aspects.QUEST_POINTS, ITSELF)
def the_white_bridge(g: Game, this: Card, _: Card) -> int:
    return distance(g)


@BRIDGE.whenever(lambda g, use: left_to_explore(g, use.card) <= 0)
def the_bridge_is_crossed(g: Game, use: Use) -> None:
    leave_play(g, [use.card], EXPLORED)


@card(
    "06157", "When revealed: one more card a player is revealed, or To the Tower gains 3 progress."
).when_revealed_for(FIRST_PLAYER)
def impenetrable_fog(g: Game, use: Use) -> None:
    options = {
        "reveal": Choice(f"Reveal {counted(player_count(g), 'more card')}", True),
        "tower": Choice("3 progress on To the Tower"),
    }
    if choose_one(g, use, options):
        for_each_player(g, reveal)
    else:
        hasten(g, 3, use.card.name)


MALICE = card(
    "06158",
    "When revealed: each player loses 3 random cards. "
    "One who has fewer puts 1 progress on To the Tower instead.",
)
MALICE.shadow(FALLS_BACK)(retreat_shadow)


@MALICE.when_revealed_for(EACH_PLAYER)
def sleepless_malice(g: Game, use: Use) -> None:
    if len(g.state.hand) >= 3:
        discard_randomly(g, 3)
    else:
        the_tower_nears(g, use)


def terror_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, distance(g))


TERROR = "Attack +1 for each progress on To the Tower."
DRIVEN = card("06159", "When revealed: To the Tower gains 1 progress.")
DRIVEN.when_revealed(the_tower_nears)
DRIVEN.shadow(TERROR)(terror_shadow)

DEAD_CITY = card(
    "06160",
    "When revealed: all gain threat equal to the progress on To the Tower. At 0, it surges.",
)
DEAD_CITY.shadow(TERROR)(terror_shadow)


@DEAD_CITY.when_revealed
def the_dead_city_looms(g: Game, use: Use) -> None:
    if distance(g):
        raise_everyones_threat(g, distance(g), use.card.name)
    else:
        surges(g, use)


MURZAG_STIRS = 29  # threat, one short of his engagement cost
is_strong = mustered(willpower=18, attack=18, by_threat=MURZAG_STIRS)


def can_face_the_captains(g: Game) -> bool:
    """Murzag alone will wait in the staging area, and worse follow him with no pause."""
    return is_strong(g) and (len(enemies(g)) == 1 or highest_threat(g) >= MURZAG_STIRS)


def worth_meeting(g: Game, enemy: Card) -> float:
    if enemy.code == MURZAG and not can_face_the_captains(g):
        return -20.0
    if enemy.code == BODYGUARD.code:  # no captain can be hurt while he lives
        return 4.0 if stage_number(g) == 1 else 12.0
    return worth_of_free_purses(g, enemy)


aim(*STAGES, prize=worth_meeting)
aim(STAGES[0], ready=can_face_the_captains)
