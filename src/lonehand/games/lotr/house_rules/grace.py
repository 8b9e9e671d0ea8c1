"""Grace of the Valar: each defeat earns a better start for the next try."""

from lonehand.engine.house_rules import REMATCH, HouseRule, Setting, Settings
from lonehand.games.lotr import hooks
from lonehand.games.lotr.abilities import Choice
from lonehand.games.lotr.rules.paying import add_resources
from lonehand.games.lotr.rules.piles import can_draw, draw
from lonehand.games.lotr.rules.table import your_heroes
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind

MOST_TOKENS = 50
EARLY_ROUNDS = 5

GRACE = HouseRule(
    game="lotr",
    name="grace",
    title="Grace of the Valar",
    description=(
        "After the mulligan, each token buys a card or a resource. A rematch adds 2 tokens "
        "after a defeat by round 5 and 1 after a later one; a win takes them all away."
    ),
    source="Seastan, 2018, on the publisher's forum",
    settings=(Setting("tokens", 0, "Tokens earned so far", 0, MOST_TOKENS),),
)


@GRACE.on(hooks.AFTER_MULLIGAN)
def use_tokens(settings: Settings, _: None, g: Game) -> None:
    for left in range(settings["tokens"], 0, -1):
        g.then(use_grace_token, left)


@step
def use_grace_token(g: Game, left: int) -> None:
    options = {h.id: Choice(f"A resource for {h.name}", h, h.id) for h in your_heroes(g)}
    if can_draw(g):
        options["draw"] = Choice("Draw a card")
    hero = g.ask(Kind.GRACE, f"{GRACE.title}: {left} left", options).value
    if hero is None:
        draw(g, 1)
    else:
        add_resources(g, hero, 1, GRACE.title)
    g.used(GRACE.name)


@GRACE.on(REMATCH)
def earn_tokens(settings: Settings, specs: tuple[str, ...], g: Game) -> tuple[str, ...]:
    """Giving up counts as a defeat."""
    if g.result is not None and g.result.won:
        return (*specs, "grace.tokens=0")
    earned = 2 if g.state.round <= EARLY_ROUNDS else 1
    return (*specs, f"grace.tokens={min(MOST_TOKENS, settings['tokens'] + earned)}")
