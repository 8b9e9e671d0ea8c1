"""Options that house rules add, with the sums that come of playing each on a copy."""

from lonehand.engine.questions import Json, Question
from lonehand.games.lotr.abilities import Choice, Task
from lonehand.games.lotr.display.reckoning import strike_to_come, strikes_after
from lonehand.games.lotr.rules.player_attacks import already_attacking
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Window


def house_options(g: Game, question: Question) -> dict[str, Json]:
    """By option: the `strikes` that it leads to, and whether the page should `confirm` it."""
    return {
        option: _tried(g, option, question)
        for option, value in question.options.items()
        if isinstance(value, Task)
    }


def spelt_out(question: Question) -> list[str]:
    """Options that a lit card would not explain."""
    return [key for key, value in question.options.items() if isinstance(value, Task | Choice)]


def calls_for_care(g: Game, question: Question) -> bool:
    """Whether to decline this question is to turn down a house rule's one chance."""
    tasks = [value for value in question.options.values() if isinstance(value, Task)]
    return any(task.prompt for task in tasks) or (bool(tasks) and is_undefended(g))


def is_undefended(g: Game) -> bool:
    """Whether an enemy's blow is about to land on nobody's defence."""
    question, state = g.question, g.state
    if question is None or question.about != Window.BEFORE_ENEMY_DAMAGE or not state.attacks:
        return False
    return not state.attack.characters and strike_to_come(g) is not None


def _tried(g: Game, option: str, question: Question) -> Json:
    """`narrows` says that targets are still to be picked, and the sums are for all of them."""
    plain = {"strikes": [], "confirm": False, "narrows": False}
    if question.kind != Kind.ATTACK and not g.state.attacks:
        return plain
    try:
        twin = g.preview([option])
        following = twin.question
        if following is not None and following.kind == Kind.VOLLEY:
            targets = [key for key, card in following.options.items() if isinstance(card, Card)]
            return {**plain, "strikes": strikes_after(g, [option, *targets]), "narrows": True}
        binds = _bound_attackers(twin) > _bound_attackers(g)
        return {**plain, "strikes": strikes_after(g, [option]), "confirm": binds}
    except Exception:  # a plug-in's fault is reported if its option is taken, not before
        return plain


def _bound_attackers(g: Game) -> int:
    return sum(len(already_attacking(g, enemy)) for enemy in g.state.your_engaged)
