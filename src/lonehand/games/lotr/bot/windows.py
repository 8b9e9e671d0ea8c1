"""Actions and Responses: each is used when it gains more than it costs."""

from lonehand.engine.questions import Question
from lonehand.games.lotr.abilities import Task, Use
from lonehand.games.lotr.bot import combat, planning
from lonehand.games.lotr.bot.prices import price_of
from lonehand.games.lotr.bot.purposes import FREE, PURPOSES
from lonehand.games.lotr.house_rules.sentinel import sentinel_rescue
from lonehand.games.lotr.steps import Game

PLAYS = ("ally", "attachment")


def _is_play(use: Use) -> bool:
    return use.ability.name == "play"


def net_gain(g: Game, use: Use) -> float:
    ability = use.ability
    gain = PURPOSES[ability.purpose].gain
    if ability.target is None:
        best = gain(g, use, use.card)
    else:
        best = max([gain(g, use, target) for target in ability.target.find(g, use)])
    return best - price_of(g, use) if best > 0 else best


def action_scores(g: Game, question: Question) -> dict[str, float]:
    """Only the options that suit this window are scored."""
    window = question.about
    scores = {"pass": 0.0}
    for option, choice in question.options.items():
        if type(choice) is Use:
            purpose = PURPOSES.get(choice.ability.purpose)
            if _is_play(choice):
                scores[option] = planning.play_score(g, choice)
            elif purpose is not None and window in purpose.windows:
                scores[option] = net_gain(g, choice)
        elif isinstance(choice, Task) and choice.step is sentinel_rescue:
            scores[option] = combat.rescue_worth(g, choice)
    return scores


def response_scores(g: Game, question: Question) -> dict[str, float]:
    scores = {"pass": 0.0}
    for option, use in question.options.items():
        if use is None:
            continue
        if use.ability.obvious:
            scores[option] = float("inf")
        elif use.ability.purpose in PURPOSES:
            scores[option] = net_gain(g, use)
        else:
            scores[option] = FREE - price_of(g, use)
    return scores


def target_scores(g: Game, question: Question) -> dict[str, float]:
    use, targets = question.about, question.options
    if _is_play(use):
        return {o: planning.attachment_worth(g, use.card.code, host) for o, host in targets.items()}
    purpose = PURPOSES.get(use.ability.purpose)
    return {o: purpose.gain(g, use, card) if purpose else 0.0 for o, card in targets.items()}
