"""Actions and Responses: each is used when it gains more than it costs."""

from lonehand.engine.questions import Question
from lonehand.games.lotr.abilities import Ability, Use
from lonehand.games.lotr.bot import combat, foresight, planning, worth
from lonehand.games.lotr.bot.prices import EXHAUSTING, price_of
from lonehand.games.lotr.bot.purposes import GAINS, WINDOWS
from lonehand.games.lotr.bot.purposes.register import AFTER_STAGING, FREE, PLANNING, tires
from lonehand.games.lotr.house_rules.sentinel import sentinel_rescue
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.rules.using import targets_of
from lonehand.games.lotr.steps import Game


def _is_play(ability: Ability) -> bool:
    """Whether this is the playing of an ally or an attachment."""
    return ability.name == "play"


def net_gain(g: Game, use: Use) -> float:
    ability = use.ability
    gain = GAINS[ability.purpose]
    if ability.target is None:
        best = gain(g, use, use.card)
    else:
        best = max([gain(g, use, target) for target in targets_of(g, use)])
    return best - price_of(g, use) if best > 0 else best


def _tried_gain(g: Game, use: Use) -> float:
    """For an ability that declares no purpose."""
    gain = -foresight.loss(g, foresight.after_use(g, use))
    return gain - price_of(g, use) - EXHAUSTING * tires(use)


def _loses_the_game(g: Game, use: Use) -> bool:
    """Progress can turn a stage too soon. Playouts cannot afford to try every other Response."""
    if use.ability.purpose not in ("progress", ""):
        return False
    result = foresight.after_use(g, use).result
    return result is not None and not result.won


def action_scores(g: Game, question: Question) -> dict[str, float]:
    """Only the options that suit this window are scored."""
    window = question.about
    scores = {PASS: 0.0}
    afterwards = []
    for option, choice in question.options.items():
        if type(choice) is Use:
            ability = choice.ability
            if _is_play(ability):
                scores[option] = planning.play_score(g, choice)
            elif not ability.purpose:
                if window in (PLANNING, AFTER_STAGING):
                    scores[option] = _tried_gain(g, choice)
            elif window not in WINDOWS.get(ability.purpose, ()):
                continue
            elif window == PLANNING and ability.purpose == "draw" and tires(choice):
                afterwards.append(option)  # first play what is already in hand
            else:
                scores[option] = net_gain(g, choice)
        elif choice is not None and choice.step is sentinel_rescue:
            scores[option] = combat.rescue_worth(g, choice)
    if afterwards and max(scores.values()) <= 0:
        scores.update({option: net_gain(g, question.options[option]) for option in afterwards})
    return scores


def response_scores(g: Game, question: Question) -> dict[str, float]:
    scores = {PASS: 0.0}
    for option, use in question.options.items():
        if use is None:
            continue
        if use.ability.obvious:
            scores[option] = -worth.GAME if _loses_the_game(g, use) else float("inf")
        elif use.ability.purpose in GAINS:
            scores[option] = net_gain(g, use)
        elif not use.ability.purpose:
            scores[option] = FREE + _tried_gain(g, use)
        else:
            scores[option] = FREE - price_of(g, use)
    return scores


def target_scores(g: Game, question: Question) -> dict[str, float]:
    use, targets = question.about, question.options
    if _is_play(use.ability):
        return {o: planning.attachment_worth(g, use.card.code, host) for o, host in targets.items()}
    gain = GAINS.get(use.ability.purpose)
    return {o: gain(g, use, card) if gain else 0.0 for o, card in targets.items()}
