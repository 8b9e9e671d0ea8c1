"""Actions and Responses: each is used when it gains more than it costs."""

from functools import cached_property

from lonehand.engine.questions import Question
from lonehand.games.lotr.abilities import Ability, Use
from lonehand.games.lotr.bot import combat, foresight, planning, worth
from lonehand.games.lotr.bot.appraisal import Appraisal
from lonehand.games.lotr.bot.prices import price_of
from lonehand.games.lotr.bot.purposes import GAINS, SUITED_WINDOWS
from lonehand.games.lotr.bot.purposes.register import FREE, LULLS, has_shortcut, suits, tires
from lonehand.games.lotr.bot.seats import COURTESY, is_anothers
from lonehand.games.lotr.bot.trials import tried_gain, tried_scores
from lonehand.games.lotr.house_rules.sentinel import sentinel_rescue
from lonehand.games.lotr.records import USES
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.rules.using import players_of, targets_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase, Window

MOST_USES = 20  # of one ability in a phase, so that no combination goes on without end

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


class _Trials:
    """The trials of one question share an appraisal, and most questions need none."""

    def __init__(self, g: Game) -> None:
        self._g = g

    @cached_property
    def _appraisal(self) -> Appraisal:
        return Appraisal(self._g)

    def gain(self, use: Use) -> float:
        return tried_gain(self._g, use, self._appraisal)


def _is_worn_out(g: Game, use: Use) -> bool:
    return USES.times(g, use.ability.key) >= MOST_USES


def _loses_the_game(g: Game, use: Use) -> bool:
    """Progress can turn a stage too soon. Playouts cannot afford to try every other Response."""
    if use.ability.purpose != "progress" and use.ability.purpose in GAINS:
        return False
    result = foresight.after_use(g, use).result
    return result is not None and not result.won


def action_scores(g: Game, question: Question) -> dict[str, float]:
    """Only the options that suit this window are scored."""
    window, state = question.about, g.state
    planning_now = window == Window.PLANNING
    looks_on = planning_now and state.turn != state.you.number
    scores, trials = {PASS: 0.0}, _Trials(g)
    afterwards = []
    for option, choice in question.options.items():
        if type(choice) is not Use:
            if choice is not None and choice.step is sentinel_rescue:
                scores[option] = combat.rescue_worth(g, choice)
            continue
        ability = choice.ability
        is_suited = window in SUITED_WINDOWS.get(ability.purpose, ())
        is_open = window in TRIED_IN or window == ALSO_TRIED_IN.get(ability.phase)
        if not (is_suited or is_open) or (looks_on and not ability.obvious):
            continue
        if _is_play(ability):
            score = planning.play_score(g, choice)
        elif not _fits_its_purpose(g, choice):
            score = trials.gain(choice)
        elif not is_suited:
            continue
        elif planning_now and ability.purpose == "draw" and tires(choice):
            afterwards.append(option)  # first play what is already in hand
            continue
        else:
            score = net_gain(g, choice)
        scores[option] = worth.NEVER if _is_worn_out(g, choice) else score
    if afterwards and max(scores.values()) <= 0:
        for option in afterwards:
            if not _is_worn_out(g, question.options[option]):
                scores[option] = net_gain(g, question.options[option])
    return scores


def response_scores(g: Game, question: Question) -> dict[str, float]:
    scores, trials = {PASS: 0.0}, _Trials(g)
    for option, use in question.options.items():
        if use is None or _is_worn_out(g, use):
            continue
        if use.ability.obvious:
            scores[option] = -worth.WHOLE_GAME if _loses_the_game(g, use) else float("inf")
        elif _fits_its_purpose(g, use):
            scores[option] = net_gain(g, use)
        else:
            scores[option] = FREE + trials.gain(use)
    return scores


def target_scores(g: Game, question: Question) -> dict[str, float]:
    use, targets = question.about, question.options
    ability = use.ability
    if _is_play(ability):
        return {o: planning.attachment_worth(g, use.card.code, host) for o, host in targets.items()}
    if not (has_shortcut(ability) and suits(ability, targets.values())):
        return tried_scores(g, question)
    gain = GAINS[ability.purpose]
    return {o: gain(g, use, card) - COURTESY * is_anothers(g, card) for o, card in targets.items()}
