"""Ranged volley: one archer attacks several engaged enemies, more weakly."""

from lonehand.engine.events import Note, Term
from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.lotr import aspects, hooks
from lonehand.games.lotr.abilities import Task
from lonehand.games.lotr.house_rules.sources import AGAINST_THE_SHADOW
from lonehand.games.lotr.printed import Keyword
from lonehand.games.lotr.records import ATTACKS_ON, Memo, Record
from lonehand.games.lotr.rules.modifiers import has, stat, total
from lonehand.games.lotr.rules.player_attacks import exhaust_to_attack, may_attack, was_attacked
from lonehand.games.lotr.rules.table import by_id, ready_ones, still_here
from lonehand.games.lotr.rules.timing import announce
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import ATTACKED

RANGED = HouseRule(
    game="lotr",
    name="ranged",
    title="Ranged volley",
    description=(
        "A Ranged character may exhaust once to attack two or more engaged enemies, "
        "losing attack for each enemy targeted. Others may join each of those attacks."
    ),
    source=AGAINST_THE_SHADOW,
    settings=(Setting("penalty", 1, "Attack lost for each enemy targeted", 0, 5),),
)

FEWEST_TARGETS = 2

# An archer's id and the ids of his targets.
Volley = tuple[str, tuple[str, ...]]

_VOLLEYS = Memo[tuple[int, tuple[Volley, ...]]]("volleys", (0, ()))  # with their round
_UNDER_WAY = Record[None](lambda _: "volleys are under way", Period.ROUND, each_player=True)


def volley_penalty(settings: Settings, targets: int) -> Term:
    return ("volley", -settings["penalty"] * targets)


def volleys(g: Game) -> tuple[Volley, ...]:
    """This round's volleys that have not ended. All end within their player's turn."""
    declared_in, declared = _VOLLEYS.read(g)
    return tuple(declared) if declared_in == g.state.round else ()


def possible_targets(g: Game, archer: Card) -> list[Card]:
    return [e for e in g.state.your_engaged if not was_attacked(g, e) and may_attack(g, archer, e)]


@RANGED.on(hooks.ATTACK_OPTIONS)
def offer_volleys(settings: Settings, options: dict[str, Task], g: Game) -> dict[str, Task]:
    if _UNDER_WAY.times(g, None) or len(g.state.your_engaged) < FEWEST_TARGETS:
        return options
    shooting = dict(volleys(g))  # an archer who attacks without exhausting is still ready
    for archer in [c for c in ready_ones(g.state.your_characters) if c.id not in shooting]:
        if has(g, archer, Keyword.RANGED) and len(possible_targets(g, archer)) >= FEWEST_TARGETS:
            detail = _price_of_a_volley(settings, g, archer)
            options[f"volley:{archer.id}"] = Task(
                f"Volley with {archer.name}", archer.id, detail, declare_volley, (archer.id,)
            )
    return options


def _price_of_a_volley(settings: Settings, g: Game, archer: Card) -> str:
    if not g.rules.uses(hooks.VOLLEY_PENALTY):
        return f"−{settings['penalty']} attack for each enemy targeted"
    attack = stat(g, aspects.ATTACK, archer)
    counts = range(FEWEST_TARGETS, len(possible_targets(g, archer)) + 1)
    prices = [f"−{_attack_lost(settings, g, attack, n)} attack at {n} targets" for n in counts]
    return ", ".join(prices[:3])


def _attack_lost(settings: Settings, g: Game, attack: int, targets: int) -> int:
    usual = -volley_penalty(settings, targets)[1]
    return g.rules.apply(hooks.VOLLEY_PENALTY, usual, g, attack, targets)


@step
def declare_volley(g: Game, archer_id: str) -> None:
    archer = g.state.cards.get(archer_id)
    if archer is None or len(enemies := possible_targets(g, archer)) < FEWEST_TARGETS:
        return
    prompt = f"Targets of {archer.name}'s volley"
    targets = g.ask_set(Kind.VOLLEY, prompt, by_id(enemies), FEWEST_TARGETS, about=archer)
    exhaust_to_attack(g, [archer], targets[0])
    volley = (archer_id, tuple(target.id for target in targets))
    _VOLLEYS.write(g, (g.state.round, (*volleys(g), volley)))
    g.emit(Note(f"{archer.name} looses a volley at {', '.join(t.name for t in targets)}."))
    g.used(RANGED.name)
    g.rules.apply(hooks.DECLARED, None, g, "volley", [archer])


@RANGED.on(hooks.ALREADY_ATTACKING)
def archers_aiming(settings: Settings, attackers: list[Card], g: Game, enemy: Card) -> list[Card]:
    if enemy.engaged_with != g.state.you.number:
        return attackers
    archers = still_here(g, [archer for archer, aim in volleys(g) if enemy.id in aim])
    return attackers + g.state.yours(archers)


@RANGED.on(hooks.ATTACK_STRENGTH)
def weaken(settings: Settings, terms: list[Term], g: Game, archer: Card, enemy: Card) -> list[Term]:
    if not (declared := dict(volleys(g)).get(archer.id)):
        return terms
    return [*terms, ("volley", -_attack_lost(settings, g, total(terms), len(declared)))]


@RANGED.on(hooks.DONE_ATTACKING)
def keep_archers_waiting(settings: Settings, attackers: list[Card], g: Game) -> list[Card]:
    """For an archer's own after-attack effect, the whole volley is one attack."""
    shooting = dict(volleys(g))
    return [card for card in attackers if card.id not in shooting]


@RANGED.on(hooks.AFTER_PLAYER_ATTACK)
def end_volleys(settings: Settings, _: None, g: Game) -> None:
    running, ended = [], []
    for archer, aim in volleys(g):
        if any(ATTACKS_ON.times(g, target) for target in aim):
            _UNDER_WAY.note(g, None)
        if any(enemy.id in aim and not was_attacked(g, enemy) for enemy in g.state.your_engaged):
            running.append((archer, aim))
        else:
            ended.append(archer)
    if ended:
        _VOLLEYS.write(g, (g.state.round, tuple(running)))
    if archers := still_here(g, ended):
        announce(g, ATTACKED, *archers)
