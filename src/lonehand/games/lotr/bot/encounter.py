"""Where to travel and whom to engage."""

from lonehand.engine.questions import Question
from lonehand.engine.trial import rest_of_step
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import FORCED, TEXTS
from lonehand.games.lotr.bot import foresight, hazards
from lonehand.games.lotr.bot.ambushes import ambush, harm_of_engaging, usual_ambush
from lonehand.games.lotr.bot.battle import Battle
from lonehand.games.lotr.bot.fighters import ready_fighters
from lonehand.games.lotr.bot.foes import Foe, coming_foes, foe, foes
from lonehand.games.lotr.bot.goals import ATTACK_HELD_BACK, goal_of, outmatches
from lonehand.games.lotr.bot.hand import is_dreaded
from lonehand.games.lotr.bot.prices import cost_price, is_priced
from lonehand.games.lotr.bot.progress import prize_worth, staged_threat_worth
from lonehand.games.lotr.bot.purse import snare_is_at_hand
from lonehand.games.lotr.bot.reading import harasses, is_forced_by, is_great
from lonehand.games.lotr.bot.seats import COURTESY, engaged_enemies, engagements, later_players
from lonehand.games.lotr.bot.worth import NEVER, cards_worth
from lonehand.games.lotr.rules.encounter import engagement_cost
from lonehand.games.lotr.rules.modifiers import because, stat
from lonehand.games.lotr.rules.players import player_order
from lonehand.games.lotr.rules.progress import left_to_explore
from lonehand.games.lotr.rules.table import ready_ones, your_heroes
from lonehand.games.lotr.state import ACTIVE, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import TRAVELLED
from lonehand.games.lotr.vocabulary.costs import ExhaustOne
from lonehand.games.lotr.vocabulary.goals import highest_threat

DETOUR = 0.35  # for each point of progress that an active location soaks up
VICTORY_POINT = 1.0  # where locations are the goal
NUISANCE = 0.6  # each thing that a location does while it is active
STAY = 1.2  # rounds that a location is active for
DEAD_END = 15.0  # a location whose own text keeps progress off it
ARENA = 30.0  # where the game is won, or else thrown away by coming too soon
BOON = 1.5
LOOMING = 0.26  # the share of a staged enemy's menace that counts once it is bound to come
SOON = 4  # points of threat
FORESTALLED = 0.8  # the share that counts of an ambush that is so near
IMPATIENCE = 2.0  # a round lost while prey waits in the staging area
HARASSMENT = 2.0  # of a Forced effect in the staging area, beyond what a sample shows
IDLE_DETOUR = 0.15  # the same, while the quest cannot or should not advance
LINGERING = 0.5  # of an enemy's menace, for each further round that one player needs to kill it
MOST_ROUNDS = 4
SNARED = 0.6  # the share of an enemy's menace that a snare in hand takes away


def travel_scores(g: Game, question: Question) -> dict[str, float]:
    return {
        option: 0.0 if location is None else travel_worth(g, location) - _fare(g, option, location)
        for option, location in question.options.items()
    }


def _fare(g: Game, option: str, location: Card) -> float:
    """Its Travel cost, and what it does as you arrive."""
    cost = TEXTS[location.code].travel
    if isinstance(cost, ExhaustOne) and (enemies := coming_foes(g)):
        battle, fighters = Battle(g), ready_fighters(g)
        heroes = ready_ones(your_heroes(g))
        return min([battle.need_for(hero, enemies, fighters) for hero in heroes], default=0.0)
    price = cost_price(g, cost, location)
    if (is_priced(cost) and not is_forced_by(location.code, TRAVELLED)) or price == -NEVER:
        return price
    later = foresight.played_out(g, rest_of_step(g, (Kind.TRAVEL, option)), foresight.lesser_evil)
    return foresight.loss(g, later) + foresight.STAGED_THREAT * stat(g, aspects.THREAT, location)


def travel_worth(g: Game, location: Card) -> float:
    text, state, goal = TEXTS[location.code], g.state, goal_of(g)
    if location.code == goal.arena:
        return ARENA if goal.ready(g) else -ARENA
    worth = staged_threat_worth(g, location) + prize_worth(g, location)
    to_explore = left_to_explore(g, location)
    to_finish = left_to_explore(g, state.quest)
    if any(c.aspect == aspects.NO_PROGRESS.name and c.zone != STAGING for c in text.constants):
        worth -= DEAD_END * bool(because(g, aspects.NO_PROGRESS, location))
    if goal.explores:
        worth += VICTORY_POINT * location.printed.victory
    if to_finish > 0 and goal.ready(g):
        worth -= DETOUR * to_explore * (2 if goal.last else 1)
    else:
        worth -= IDLE_DETOUR * to_explore
    worth -= NUISANCE * sum(constant.zone == ACTIVE for constant in text.constants)
    worth -= STAY * hazards.habits_of(location.code, ACTIVE).each_round
    for ability in text.abilities:
        if ability.kind == FORCED:
            worth -= NUISANCE * (ability.zone != STAGING and ability.trigger != TRAVELLED)
        else:
            worth += cards_worth(g, ability.size) if ability.purpose == "draw" else BOON
    return worth


def engaging_worth(g: Game, enemy: Foe) -> float:
    """What is gained by taking an enemy out of the staging area, the fight itself apart."""
    card = enemy.card
    worth = staged_threat_worth(g, card) - _price_of_meeting(g, card)
    worth += HARASSMENT * harasses(card.code) + prize_worth(g, card)
    goal = goal_of(g)
    is_busy = any(goal.prey(other) and is_great(other.code) for other in g.state.your_engaged)
    if goal.prey(card) and goal.ready(g) and outmatches(g, card) and not is_busy:
        worth += enemy.menace + IMPATIENCE
    elif engagement_cost(g, card) <= highest_threat(g) + SOON:
        worth += LOOMING * enemy.menace
    if is_dreaded(g, card) and snare_is_at_hand(g):
        worth += SNARED * enemy.menace
    return worth


def _price_of_meeting(g: Game, enemy: Card) -> float:
    """What its text does if you choose to engage it, less the ambush that this may forestall."""
    if not usual_ambush(enemy.code):
        return hazards.engagement_of(enemy.code).harm
    harm = harm_of_engaging(g, enemy, chosen=True)
    if engagement_cost(g, enemy) <= highest_threat(g) + SOON:
        harm -= FORESTALLED * harm_of_engaging(g, enemy, chosen=False)
    return harm


def _lingering(g: Game, enemy: Foe) -> float:
    """What is lost in later rounds because this player, and not the best placed, has the enemy."""
    if not g.state.shared:
        return 0.0
    rounds = {seat: _rounds_to_kill(g, foe(g, enemy.card, seat)) for seat in player_order(g)}
    return LINGERING * enemy.menace * (rounds[enemy.seat] - min(rounds.values()))


def _rounds_to_kill(g: Game, enemy: Foe) -> float:
    able = [card for card in g.state.all_characters if card.id not in enemy.out_of_reach]
    attack = sum([stat(g, aspects.ATTACK, card) for card in able]) - ATTACK_HELD_BACK
    return min(MOST_ROUNDS, max(1, enemy.left / max(1, attack - enemy.defence)))


def engage_scores(g: Game, question: Question) -> dict[str, float]:
    """An enemy is left to a later player who would fare better against it."""
    due, options = engagements(g), question.options
    scores = {option: 0.0 if card is None else NEVER for option, card in options.items()}
    # Alone, there is nothing to gain by engaging one who comes anyway, unless from an ambush.
    chosen = {
        option: card
        for option, card in options.items()
        if card and (g.state.shared or card not in due or usual_ambush(card.code))
    }
    if not chosen:
        return scores
    battle, fighters = Battle(g), ready_fighters(g)
    engaged = foes(g, engaged_enemies(g))
    coming = [foe(g, card, seat) for card, seat in due.items()]

    def fight(arrivals: list[Foe]) -> float:
        later = sum([_lingering(g, enemy) for enemy in arrivals])
        return battle.outcome(engaged + arrivals, fighters) - later

    anyway = fight(coming)

    def gain(card: Card, seat: int) -> float:
        enemy, rest = foe(g, card, seat), coming
        if card in due:
            rest = [foe(g, other, taker) for other, taker in engagements(g, card).items()]
        change = fight([*rest, enemy]) - anyway
        return change + (ambush(g, card) - COURTESY if card in due else engaging_worth(g, enemy))

    for option, card in chosen.items():
        own = gain(card, g.state.you.number)
        best = max([gain(card, seat.number) for seat in later_players(g)], default=NEVER)
        scores[option] = own if own + COURTESY >= best else min(own, own - best)
    return scores
