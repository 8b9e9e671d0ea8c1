"""Actions and Responses: each is used when it gains more than it costs."""

from functools import cache

from lonehand.engine.questions import Question
from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import Ability, Task, Use
from lonehand.games.lotr.bot import combat, foresight, planning, worth
from lonehand.games.lotr.bot.appraisal import HUNCH, Appraisal
from lonehand.games.lotr.bot.clock import future
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.bot.prices import price_of
from lonehand.games.lotr.bot.purposes import GAINS, SUITED_WINDOWS
from lonehand.games.lotr.bot.purposes.register import (
    AT_ONCE,
    FREE,
    LULLS,
    has_shortcut,
    is_action,
    is_on,
    is_response,
    suits,
    tires,
)
from lonehand.games.lotr.bot.reading import is_forced_by
from lonehand.games.lotr.bot.seats import COURTESY, is_anothers
from lonehand.games.lotr.bot.trials import tried_gain, tried_scores
from lonehand.games.lotr.house_rules.sentinel import sentinel_rescue
from lonehand.games.lotr.printed import ALLY, EVENT
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.rules.using import players_of, targets_of
from lonehand.games.lotr.state import PARTY, QUEST
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase, Window
from lonehand.games.lotr.triggers import HEALED
from lonehand.games.lotr.vocabulary.costs import ExhaustIt, GiveItUp

ONLY_CHANCE = 12.0  # what an Action allowed once a game may gain later, for each unit of future
LAST_ROUNDS = 0.4  # the future at which there is no later

# Where an Action with no shortcut is tried.
TRIED_IN = frozenset(
    (
        Window.PLANNING,
        Window.AFTER_STAGING,
        Window.BEFORE_ENEMY_DAMAGE,
        Window.BEFORE_YOUR_DAMAGE,
        *LULLS,
    )
)
# And where too, if it belongs to one phase.
ALSO_TRIED_IN: dict[Phase | None, Window] = {
    Phase.RESOURCE: Window.AFTER_RESOURCES,
    Phase.QUEST: Window.BEFORE_STAGING,
    Phase.TRAVEL: Window.AFTER_TRAVEL,
    Phase.ENCOUNTER: Window.BEFORE_ENGAGEMENT_CHECKS,
    Phase.REFRESH: Window.AFTER_REFRESHING,
}


def _is_play(ability: Ability) -> bool:
    """Whether this is the playing of an ally or an attachment."""
    return ability.name == "play"


@cache
def _windows_for(ability: Ability) -> frozenset[str]:
    """Where an Action is considered."""
    if _is_play(ability):
        return frozenset((Window.PLANNING,))
    if has_shortcut(ability):
        return frozenset(SUITED_WINDOWS[ability.purpose])
    if isinstance(ability.cost, GiveItUp) and is_on(ability, ALLY) and ability.phase is None:
        return TRIED_IN - {Window.PLANNING}  # it can quest first, and wait to see what comes
    return TRIED_IN | {ALSO_TRIED_IN.get(ability.phase, Window.PLANNING)}


def is_tried(about: object) -> bool:
    """Whether a question is about a player's ability that no shortcut fits."""
    if not isinstance(about, Use) or not about.card.printed.sphere:
        return False
    return not (_is_play(about.ability) or has_shortcut(about.ability))


def _fits_its_purpose(g: Game, use: Use) -> bool:
    ability = use.ability
    if not has_shortcut(ability):
        return False
    if ability.target is None:
        return True
    return ability.who is None and suits(ability, targets_of(g, use))


def net_gain(g: Game, use: Use) -> float:
    """By the ability's purpose. Each player whom it is for is weighed by their own numbers."""
    who = use.ability.who
    if who is None or not g.state.shared:
        best = _your_gain(g, use)
    else:
        shares = []
        for seat in players_of(g, use):
            with g.as_seat(seat.number):
                shares.append(_your_gain(g, use))
        best = max(shares, default=worth.NEVER)
        if best > 0 and not who.chosen:
            best = sum([share for share in shares if share > 0])
    return best - price_of(g, use) if best > 0 else best


def _your_gain(g: Game, use: Use) -> float:
    gain = GAINS[use.ability.purpose]
    if use.ability.target is None:
        return gain(g, use, use.card)
    return max([gain(g, use, target) for target in targets_of(g, use)])


def _is_worn_out(g: Game, use: Use) -> bool:
    return records.is_overused(g, use.ability.key)


def _loses_the_game(g: Game, use: Use) -> bool:
    """Progress can turn a stage too soon. Playouts cannot afford to try every other Response."""
    ability, quest = use.ability, g.state.zones[QUEST]
    if ability.purpose == "progress":
        if all(
            stage.progress + ability.size < stat(g, aspects.QUEST_POINTS, stage) for stage in quest
        ):
            return False
    elif ability.purpose in GAINS:
        return False
    result = foresight.after_use(g, use).result
    return result is not None and not result.won


def _costs_the_healer(g: Game, use: Use) -> bool:
    """Whether this adds to the healing of a ward, where the stage takes whoever does that."""
    if use.event.trigger != HEALED or not is_forced_by(g.state.quest.code, HEALED):
        return False
    return use.card.zone == PARTY and any(ward.id == use.event.id for ward in worth.wards(g))


def _task_worth(g: Game, task: Task) -> float:
    """Nothing counts a house rule's uses, so its option is never taken on a mere hunch."""
    if task.step is sentinel_rescue:
        return combat.rescue_worth(g, task)
    return Appraisal(g).gain(foresight.after_task(g, task)) - HUNCH - FREE


def action_scores(g: Game, question: Question) -> dict[str, float]:
    """Only the options that suit this window are scored."""
    window = question.about
    scores, uses = {PASS: 0.0}, {}
    for option, choice in question.options.items():
        if type(choice) is Use:
            if window in _windows_for(choice.ability):
                uses[option] = choice
        elif choice is not None:
            scores[option] = _task_worth(g, choice)
    if not uses:
        return scores
    draws = {}
    if window == Window.PLANNING:
        if g.state.turn != g.state.you.number:  # your own turn is the time for the rest
            uses = {option: use for option, use in uses.items() if use.ability.obvious}
        draws = {o: use for o, use in uses.items() if use.ability.purpose == "draw" and tires(use)}
    scores.update(_gains(g, {o: use for o, use in uses.items() if o not in draws}))
    if draws and (best := max(scores.values())) < AT_ONCE:  # see the cards, and then spend
        scores.update({o: gain + best * (gain > 0) for o, gain in _gains(g, draws).items()})
    return scores


def response_scores(g: Game, question: Question) -> dict[str, float]:
    scores, uses = {PASS: 0.0}, {}
    for option, use in question.options.items():
        if use is None:
            continue
        if _costs_the_healer(g, use):
            scores[option] = worth.NEVER
        elif not use.ability.obvious:
            uses[option] = use
        elif not _is_worn_out(g, use):
            scores[option] = -worth.WHOLE_GAME if _loses_the_game(g, use) else float("inf")
    return {**scores, **_gains(g, uses)}


def _is_free_response(ability: Ability) -> bool:
    """It is taken on trust where a trial shows neither gain nor loss."""
    is_free = ability.cost is None or isinstance(ability.cost, ExhaustIt)
    return is_response(ability) and is_free and not ability.played


def _is_once_a_game(ability: Ability) -> bool:
    limit = ability.limit
    return (
        limit is not None
        and limit.period == Period.GAME
        and limit.times == 1
        and is_action(ability)
    )


def _gains(g: Game, uses: dict[str, Use]) -> dict[str, float]:
    gains, appraisal = {}, None
    for option, use in uses.items():
        if _is_play(use.ability):
            gain = planning.play_score(g, use)
        elif use.ability.gamble_at and (wagers := goal_of(g).wagers):
            gain = AT_ONCE if wagers(g) else worth.NEVER
        elif _fits_its_purpose(g, use):
            gain = net_gain(g, use)
        else:
            appraisal = appraisal or Appraisal(g)
            gain = tried_gain(g, use, appraisal) + FREE * _is_free_response(use.ability)
        if gain > 0 and use.event.trigger == Window.PLANNING and use.card.printed.type is EVENT:
            gain = planning.event_score(g, use, gain)
        if gain > 0 and _is_once_a_game(use.ability):
            gain -= ONLY_CHANCE * max(0.0, future(g) - LAST_ROUNDS)
        gains[option] = worth.NEVER if gain > 0 and _is_worn_out(g, use) else gain
    return gains


def target_scores(g: Game, question: Question) -> dict[str, float]:
    use, targets = question.about, question.options
    ability = use.ability
    if _is_play(ability):
        return {o: planning.attachment_worth(g, use.card.code, host) for o, host in targets.items()}
    if not (has_shortcut(ability) and suits(ability, targets.values())):
        return tried_scores(g, question)
    gain = GAINS[ability.purpose]
    return {o: gain(g, use, card) - COURTESY * is_anothers(g, card) for o, card in targets.items()}
