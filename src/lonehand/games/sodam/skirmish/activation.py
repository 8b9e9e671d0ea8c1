"""One figure's activation: the dice, a possible turnover, and spending the actions."""

from lonehand.engine.events import Note
from lonehand.games.former_names import keep_names
from lonehand.games.sodam import hooks
from lonehand.games.sodam.events import Turnover
from lonehand.games.sodam.skirmish import (
    dice,
    fights,
    groups,
    movement,
    overruling,
    placing,
    quality,
)
from lonehand.games.sodam.skirmish.actions import (
    END,
    KINDS,
    MOVE,
    STAND,
    Action,
    attack_options,
    move_options,
)
from lonehand.games.sodam.skirmish.figures import DWARVES, SIDES
from lonehand.games.sodam.skirmish.grid import SHORT
from lonehand.games.sodam.skirmish.targets import Attack, declare
from lonehand.games.sodam.state import NOBODY, Battle, State, step

FREE_MOVE = "free-move"
_END = Action(END)
_PROMPTS = ("", "one action", "two actions", "three actions")


def dice_options(g: Battle, figure: int) -> dict[str, int]:
    """How many dice a figure may roll. The free move is 0."""
    free = g.rules.apply(hooks.FREE_MOVE, False, g, figure)
    return {**quality.DICE, FREE_MOVE: 0} if free else quality.DICE


def activate(g: Battle, figure: int) -> None:
    """Ask for a figure's dice, as the last question of the step that chose it."""
    s = g.state
    who = s.figures[figure]
    prompt = f"How many dice does {who.name} roll?"
    count = g.ask("dice", prompt, dice_options(g, figure), figure, who.side != DWARVES)
    s.activated.add(figure)
    s.deploying = False
    if count:
        dice.quality_test(g, figure, quality.ACTIVATION, count, take_actions)
    else:
        g.rules.apply(hooks.HAPPENED, None, g, FREE_MOVE)
        begin(g, figure, 1)
        g.then(free_move)


@step
def take_actions(g: Battle, figure: int, successes: int, failures: int) -> None:
    if g.state.turn_over:  # a correction has sprung an ambush since the dice were chosen
        return
    check_turnover(g, figure, failures)
    if successes:
        begin(g, figure, successes)
        g.then(act)


def check_turnover(g: Battle, figure: int, failures: int) -> None:
    s = g.state
    if failures >= quality.TURNOVER_FAILURES:
        ignored = dice.spend_benefit(s, figure, "ignore-turnover")
        s.turn_over |= not ignored
        upgrade = dice.upgrade_name(g, "ignore-turnover") if ignored else ""
        g.emit(Turnover(SIDES[s.side], ignored, upgrade))


def begin(g: Battle, figure: int, actions: int) -> None:
    s = g.state
    s.actor, s.actions, s.began = figure, actions, s.at[figure]
    s.moved = s.lethal_spent = False
    s.attacked, s.charged = "", ()
    if figure in s.looting:
        s.looting.remove(figure)
        s.actions -= 1
        g.emit(Note(f"{s.figures[figure].name} spends an action to leave the loot."))


def is_acting(s: State) -> bool:
    """Whether the activation goes on."""
    return s.actions > 0 and s.at[s.actor] >= 0


def finish(s: State) -> None:
    s.actor, s.actions = NOBODY, 0


def action_options(g: Battle) -> dict[str, Action]:
    s = g.state
    if s.actor in s.fallen:
        return {STAND: Action(STAND, 1), END: _END}
    options = move_options(g)
    options.update(attack_options(g))
    options[END] = _END
    if s.order:
        options = groups.kept_together(g, options)
    elif "leader" in s.figures[s.actor].rules:
        options.update(groups.order_options(s))
    if g.setup.table:
        options.update(overruling.options(s))
    return options


@step
def act(g: Battle) -> None:
    s = g.state
    if not is_acting(s):
        finish(s)
        return
    who = s.figures[s.actor]
    prompt = f"{who.name} has {_PROMPTS[s.actions]}."
    action = g.ask("action", prompt, action_options(g), s.actor, who.side != DWARVES)
    if action.verb == END:
        finish(s)
        return
    if action.verb in groups.ORDERS:
        groups.give_order(g, action.verb)
    elif action.verb in overruling.VERBS:
        overruling.take(g, action.verb)
    elif action.verb in KINDS:
        attack = declare(g, KINDS[action.verb], action.target, action.cost > 1)
        fights.strike(g, _declare_lethal(g, attack))
    else:
        perform(g, action)
    g.then(act)


@step
def free_move(g: Battle) -> None:
    s = g.state
    if is_acting(s) and s.actor not in s.fallen:
        who = s.figures[s.actor]
        options = {**move_options(g), END: _END}
        if g.setup.table:
            options[overruling.WORD_MOVE] = Action(overruling.WORD_MOVE, 1)
        prompt = f"{who.name} has a free move."
        action = g.ask("action", prompt, options, s.actor, who.side != DWARVES)
        if action.verb == MOVE:
            perform(g, action)
        elif action.verb != END:
            overruling.take(g, action.verb)
    finish(s)


def perform(g: Battle, action: Action) -> None:
    """Pay for a move or for standing up, and do it."""
    s = g.state
    figure = s.actor
    s.actions -= action.cost
    if action.verb == STAND:
        placing.stand(g, figure)
        return
    if g.rules.uses(hooks.BASE_STEP) and action.target in s.board.contacts(s.at[figure]):
        on_broken = s.board.is_broken(s.at[figure]) or s.board.is_broken(action.target)
        if on_broken and s.figures[figure].move == SHORT:
            g.rules.apply(hooks.HAPPENED, None, g, "base-step")
    movement.move(g, figure, action.target)


def _declare_lethal(g: Battle, attack: Attack) -> Attack:
    """A Combat Master is Lethal in one attack only, and says which."""
    s = g.state
    who = s.figures[attack.attacker]
    if (
        "combat-master" in who.rules
        and s.actions > 1 + attack.strong
        and fights.uses_lethal(s, attack)
    ):
        prompt = f"Is this {who.name}'s one Lethal attack?"
        options = {"lethal": False, "later": True}
        withheld = g.ask("lethal", prompt, options, s.actor, who.side != DWARVES)
        return attack._replace(lethal_withheld=withheld)
    return attack


keep_names(__name__, {"strike": "skirmish.fights"})
