"""Sentinel rescue: a Sentinel takes over an attack that a shadow effect left undefended."""

from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.lotr import aspects, hooks
from lonehand.games.lotr.abilities import Task
from lonehand.games.lotr.house_rules.sources import AGAINST_THE_SHADOW
from lonehand.games.lotr.printed import PRINTED, Keyword
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules.enemy_attacks import defend_with, enemy_in_attack, may_defend
from lonehand.games.lotr.rules.modifiers import has, lasting, stat
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Period, Window

SENTINEL = HouseRule(
    game="lotr",
    name="sentinel",
    title="Sentinel rescue",
    description=(
        "When a shadow effect leaves an attack undefended, a Sentinel may step in before damage: "
        "at full defence by exhausting, or with less if already exhausted."
    ),
    source=AGAINST_THE_SHADOW,
    settings=(
        Setting("penalty", 1, "Defence lost by a Sentinel who was already exhausted", 0, 5),
        Setting("any_undefended", False, "Also rescue attacks left undefended for other reasons"),
    ),
)


_RESCUES = Record[Card](lambda enemy: f"rescue from {enemy.id}", Period.PHASE)


def rescue_penalty(settings: Settings, exhausted: bool) -> int:
    return int(settings["penalty"]) if exhausted else 0


def _unopposed(settings: Settings, g: Game, window: str) -> Card | None:
    """The enemy whose attack can be rescued now."""
    if window != Window.BEFORE_ENEMY_DAMAGE or (enemy := enemy_in_attack(g)) is None:
        return None
    attack = g.state.attack
    if attack.characters or _RESCUES.times(g, enemy):
        return None
    return enemy if attack.shadow_took_defender or settings["any_undefended"] else None


def _call_for_rescue(g: Game, enemy: Card) -> str:
    removed = " and ".join(_name_of(g, card_id) for card_id in g.state.attack.removed)
    if not removed:
        return f"{enemy.name} is undefended. Does a Sentinel step in?"
    was = "were" if len(g.state.attack.removed) > 1 else "was"
    return f"{removed} {was} removed from {enemy.name}'s attack. Does a Sentinel step in?"


def _name_of(g: Game, card_id: str) -> str:
    """A defender who has left play is known only by an id, which is a slug and perhaps a number."""
    if card_id in g.state.cards:
        return g.state.cards[card_id].name
    slugs = (card_id, card_id.rpartition("-")[0])
    return next((card.name for card in PRINTED.values() if card.slug in slugs), "The defender")


@SENTINEL.on(hooks.WINDOW_ORDER)
def ask_the_attacked_first(
    settings: Settings, order: tuple[int, ...], g: Game, window: str
) -> tuple[int, ...]:
    if _unopposed(settings, g, window) is None:
        return order
    return tuple(sorted(order, key=lambda seat: seat != g.state.attack.seat))


@SENTINEL.on(hooks.WINDOW_OPTIONS)
def offer_rescue(
    settings: Settings, options: dict[str, Task], g: Game, window: str
) -> dict[str, Task]:
    if (enemy := _unopposed(settings, g, window)) is None:
        return options
    attack = g.state.attack
    for card in g.state.your_characters:
        if (
            has(g, card, Keyword.SENTINEL)
            and card.id not in attack.removed
            and may_defend(g, card, enemy)
        ):
            penalty = rescue_penalty(settings, card.exhausted)
            if card.exhausted:
                penalty = g.rules.apply(hooks.RESCUE_PENALTY, penalty, g)
            detail = f"defence {max(0, stat(g, aspects.DEFENCE, card) - penalty)}"
            if card.exhausted:
                detail += ", already exhausted"
            options[f"rescue:{card.id}"] = Task(
                f"{card.name} steps in",
                card.id,
                detail,
                sentinel_rescue,
                (card.id, penalty),
                _call_for_rescue(g, enemy),
            )
    return options


@step
def sentinel_rescue(g: Game, sentinel_id: str, penalty: int) -> None:
    sentinel, enemy = g.state.cards[sentinel_id], g.state.cards[g.state.attack.enemy]
    _RESCUES.note(g, enemy)
    g.rules.apply(hooks.DECLARED, None, g, "rescue", [sentinel])
    if penalty:
        lasting(g, "exhausted Sentinel", aspects.DEFENCE, [sentinel], -penalty, until=Period.ATTACK)
    defend_with(g, [sentinel], enemy)
    g.used(SENTINEL.name)
