"""What each thing in the campaign's shop is worth in a battle.

Every battle gives the band a few wares at random, and a regression parts their effects. So each
battle says something of every ware, where comparing them one by one would take many times more.
"""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.sodam import hooks
from lonehand.games.sodam.campaign import shop
from lonehand.games.sodam.campaign.records import RECRUIT, UPGRADE, Purchase
from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.content.records import Content
from lonehand.games.sodam.definition import GAME, deaths
from lonehand.games.sodam.warband import Warband
from lonehand.lab.batch import fault_text, game_seed
from lonehand.lab.bots import Bots, play
from lonehand.lab.campaigns import founded
from lonehand.lab.runner import Progress
from lonehand.lab.spreading import spread
from lonehand.lab.summary import MOST_CRASHES_LISTED
from lonehand.lab.workers import Workers
from lonehand.search.adviser import Z95

WARES_A_BATTLE = 5  # on average: as many as a band can have bought by the last rung
BATTLES_A_WARE = 5  # the fewest that the regression is run on


class Ware(NamedTuple):
    """`profile` is that of the character who gains it, if one does."""

    purchase: Purchase
    name: str
    profile: str = ""


class WaresPlan(NamedTuple):
    """`setup` is resolved, and holds the experiment's seed."""

    setup: Setup
    wares: tuple[Ware, ...]
    bots: Bots


class Tried(NamedTuple):
    """One battle: which wares the band had, and how it went."""

    had: tuple[bool, ...] = ()
    deaths: int = 0
    won: bool = False
    error: str = ""


def plan_wares(setup: Setup, bots: Bots) -> WaresPlan:
    campaign = founded(setup)
    content, wares = campaign.content, []
    for purchase, before, _, _ in shop.offers(campaign):
        if purchase.kind == RECRUIT:
            wares.append(Ware(purchase, content.profiles[purchase.item].name))
        elif purchase.kind == UPGRADE and before:
            name = f"{content.upgrades[purchase.item].name} for {before.name}"
            wares.append(Ware(purchase, name, before.profile.id))
        elif purchase.kind == UPGRADE:
            wares.append(Ware(purchase, content.upgrades[purchase.item].name))
    return WaresPlan(GAME.resolve(setup)[0], tuple(wares), bots)


def try_wares(plan: WaresPlan, number: int) -> Tried:
    seed = game_seed(plan.setup.seed, number)
    random, content = Random(seed), content_of(plan.setup)
    rules = GAME.rulebook.resolve(plan.setup.rules)
    band, had = Warband.from_json(plan.setup.options["warband"]), []
    for ware in plan.wares:
        before = band
        if random.random() < min(0.5, WARES_A_BATTLE / len(plan.wares)):
            with suppress(BadInput):  # it does not go with another, or a house rule forbids it
                band = rules.apply(hooks.BAND, _given(band, ware.purchase, content))
        had.append(band is not before)
    options = {**plan.setup.options, "warband": band.to_json()}
    try:
        battle = GAME.deal(plan.setup._replace(seed=seed, options=options), rules, watched=False)
        play(battle, plan.bots)
        assert battle.result is not None
    except Exception as error:  # a fault in a rule, a bot or a plug-in spoils one battle only
        return Tried(error=fault_text(error))
    return Tried(tuple(had), deaths(battle), battle.result.won)


def _given(band: Warband, purchase: Purchase, content: Content) -> Warband:
    if purchase.kind == RECRUIT:
        return band.recruit(content.profiles[purchase.item])
    return band.upgraded(content.upgrades[purchase.item], content, purchase.member or None)


def run_wares(plan: WaresPlan, games: int, workers: Workers, progress: Progress) -> Json:
    least = BATTLES_A_WARE * len(plan.wares)
    if games < least:
        raise BadInput(f"It takes at least {least} games to tell {len(plan.wares)} wares apart.")
    tried = spread(try_wares, plan, games, workers, progress)
    fought = [battle for battle in tried if not battle.error]
    had = [battle.had for battle in fought]
    saved = effects(had, [-battle.deaths for battle in fought])
    gained = effects(had, [battle.won for battle in fought])
    rows = [
        {
            "name": ware.name,
            "item": ware.purchase.item,
            "profile": ware.profile,
            "cost": ware.purchase.cost,
            "saves": round(saves, 3),
            "ci95": [round(saves - margin, 3), round(saves + margin, 3)],
            "saves_per_vp": round(saves / max(1, ware.purchase.cost), 3),
            "wins": round(wins, 3),
            "wins_ci95": [round(wins - wins_margin, 3), round(wins + wins_margin, 3)],
        }
        for column, ware in enumerate(plan.wares)
        if column in saved
        for (saves, margin), (wins, wins_margin) in [(saved[column], gained[column])]
    ]
    crashes = [
        {"seed": game_seed(plan.setup.seed, number), "error": battle.error}
        for number, battle in enumerate(tried)
        if battle.error
    ]
    return {
        "scenario": plan.setup.scenario,
        "tiles": plan.setup.options["tiles"],
        "rules": list(plan.setup.rules),
        "seed": plan.setup.seed,
        "games": games,
        "errors": len(crashes),
        "deaths": sum(battle.deaths for battle in fought) / len(fought) if fought else None,
        "wares": sorted(rows, key=lambda row: row["saves_per_vp"], reverse=True),
        "crashes": crashes[:MOST_CRASHES_LISTED],
    }


def effects(had: list[tuple[bool, ...]], results: list[int]) -> dict[int, tuple[float, float]]:
    """By column, what having it adds to the result, and the 95% margin of that.

    It is least squares with White's errors. A column that never varies is left out.
    """
    import numpy as np

    columns = [place for place, column in enumerate(zip(*had, strict=True)) if len(set(column)) > 1]
    if len(had) <= len(columns) + 1:
        return {}
    design = np.array([[1, *[row[place] for place in columns]] for row in had], float)
    solver = np.linalg.pinv(design)
    weights = solver @ results
    residuals = results - design @ weights
    margins = Z95 * np.sqrt(solver**2 @ residuals**2 * len(had) / (len(had) - len(weights)))
    return {place: (float(weights[n]), float(margins[n])) for n, place in enumerate(columns, 1)}
