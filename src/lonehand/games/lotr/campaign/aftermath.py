"""After a quest: the fallen, the wounds, and the back of its campaign card."""

from collections.abc import Callable, Iterable

from lonehand.engine import luck
from lonehand.engine.campaign import Finished
from lonehand.engine.errors import BadInput, BadSave, unknown
from lonehand.engine.house_rules import REMATCH
from lonehand.games.lotr.campaign import camp
from lonehand.games.lotr.campaign.records import (
    ANDUIN,
    CAVES,
    DOL_GULDUR,
    OATH,
    PASSAGE,
    Campaign,
    Company,
    Log,
    Part,
    Report,
    titles,
)
from lonehand.games.lotr.carried import Earned, Wound, carried_into
from lonehand.games.lotr.packs.mirkwood_paths import core_campaign as core
from lonehand.games.lotr.packs.mirkwood_paths import dark_campaign as dark
from lonehand.games.lotr.printed import HERO, PRINTED
from lonehand.games.lotr.rules.table import all_heroes, host_of
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import Zone
from lonehand.games.lotr.steps import Game

PRISONER = "prisoner"  # the pick that a real table may make
BEORNS_PATH = "01122"
TOO_MANY_ROUNDS = 6
QUIET_THREAT = 40


def counted(campaign: Campaign, finished: Finished) -> Campaign:
    g = finished.game
    report = report_of(campaign, finished)
    orders = campaign.orders._replace(rules=g.rules.apply(REMATCH, g.setup.rules, g))
    if report.won:  # the healing is paid for
        players = tuple(each._replace(healed=()) for each in orders.players)
        orders = orders._replace(players=players)
    return campaign._replace(reports=(*campaign.reports, report), orders=orders, battle="")


def report_of(campaign: Campaign, finished: Finished) -> Report:
    g, players, part = finished.game, campaign.orders.players, campaign.next_part
    if g.result is None:
        raise BadInput("The quest is not over yet.")
    carried = carried_into(g.setup)
    if carried is None or (carried.card, len(carried.threat)) != (part.card, len(players)):
        raise BadSave("That game is not the quest that this campaign is waiting on.")
    return Report(
        part.scenario,
        SCENARIOS[part.scenario].name,
        g.result.won,
        tuple(
            Company(player.deck.name, player.deck.heroes, player.bot, penalty)
            for player, penalty in zip(players, carried.threat, strict=True)
        ),
        g.result.cause,
        g.state.round,
        g.result.score or 0,
        finished.id,
        finished.date,
        (*g.rules.labels(), *finished.remarks),
        _written_up(campaign, finished) if g.result.won else Log(),
    )


def _written_up(campaign: Campaign, finished: Finished) -> Log:
    g, part = finished.game, campaign.next_part
    log = _RESOLUTIONS[part](_without_the_used(camp.mustered(campaign, campaign.orders), g), g)
    log = log._replace(prisoner=_prisoner(campaign, finished))
    setting_out = [code for player in campaign.orders.players for code in player.deck.heroes]
    log = log._replace(fallen=(*log.fallen, *[c for c in setting_out if _has_fallen(g, c)]))
    pool = [card for card in log.pool if not (card.hero and log.has_fallen(card.hero))]
    pool = [card._replace(spent=card.spent or card.code in dark.SPENT.read(g)) for card in pool]
    # Those who stayed at home keep their wounds.
    wounds = [w for w in log.wounds if PRINTED[w.hero].name not in titles(setting_out)]
    wounds += [Wound(h.code, h.damage) for h in all_heroes(g) if h.damage and campaign.expert]
    return log._replace(pool=tuple(pool), wounds=tuple(wounds))


def _has_fallen(g: Game, code: str) -> bool:
    """An ally who was made a hero may have other copies in the discard pile."""
    standing = any(
        card.code == code and card.printed.type is HERO for card in g.state.cards.values()
    )
    return not standing and any(code in seat.discard for seat in g.state.seats)


def likely_prisoners(campaign: Campaign, g: Game) -> list[str]:
    """After a win on the Anduin: the heroes with the most damage."""
    if campaign.next_part != ANDUIN or not (g.result and g.result.won):
        return []
    most = max([hero.damage for hero in all_heroes(g)], default=0)
    return [hero.code for hero in all_heroes(g) if hero.damage == most]


def _prisoner(campaign: Campaign, finished: Finished) -> str:
    tied = likely_prisoners(campaign, finished.game)
    if picked := finished.picks.get(PRISONER):
        if picked not in tied:
            raise unknown("prisoner", picked, tied)
        return picked
    return tied[luck.numbers(campaign.seed, PRISONER)[0] % len(tied)] if tied else ""


def _with(log: Log, cards: Iterable[Earned]) -> Log:
    """A legacy may have brought one of them already."""
    return log._replace(pool=tuple(dict.fromkeys((*log.pool, *cards))))


def _one_each(g: Game, code: str) -> list[Earned]:
    return [Earned(code, seat.number) for seat in g.state.seats]


def _after_the_passage(log: Log, g: Game) -> Log:
    burden = core.UNGOLIANTS_SWARM if g.state.quest.code == BEORNS_PATH else core.LINGERING_VENOM
    return _with(log, [*_one_each(g, core.MENDORS_SUPPORT), Earned(burden)])


def _after_the_anduin(log: Log, g: Game) -> Log:
    marks = [card for card in g.state.attached if card.code in (core.VALOR, core.SCARRED)]
    bearers = [(card.code, host_of(g, card)) for card in marks]
    return _with(log, [Earned(code, hero=h.code) for code, h in bearers if h.printed.type is HERO])


def _after_dol_guldur(log: Log, g: Game) -> Log:
    if not any(card.code == core.MENDOR for card in g.state.cards.values()):
        return log._replace(pool=tuple(card for card in log.pool if card.code != core.MENDOR))
    log = log._replace(legacy=(*log.legacy, core.MENDOR, core.MENDORS_SUPPORT))
    return _with(log, [Earned(core.MENDOR)])


def _after_the_oath(log: Log, g: Game) -> Log:
    [card] = g.state.zones[Zone.CAMPAIGN]
    burdens = [
        dark.STALKING_GOBLIN,
        *[dark.GUILTY_CONSCIENCE] * (card.resources >= TOO_MANY_ROUNDS),
    ]
    adaptations = [Earned(code, seat) for code, seat in dark.ADAPTED.read(g)]
    return _with(log, [*adaptations, *map(Earned, burdens)])


def _after_the_caves(log: Log, g: Game) -> Log:
    log = _with(log, [*_one_each(g, dark.NO_TIME_TO_WASTE), Earned(dark.SHINY_DISTRACTION)])
    log = _without_the_used(log, g)
    if any(seat.eliminated or seat.threat >= QUIET_THREAT for seat in g.state.seats):
        return log
    log = log._replace(legacy=(*log.legacy, dark.RANGER_SENSE))
    return _with(log, _one_each(g, dark.RANGER_SENSE))


def _without_the_used(log: Log, g: Game) -> Log:
    """Some events are played by removing them from the pool."""
    used = dark.GIVEN_UP.read(g)
    return log._replace(pool=tuple(c for c in log.pool if (c.code, c.seat) not in used))


_RESOLUTIONS: dict[Part, Callable[[Log, Game], Log]] = {
    PASSAGE: _after_the_passage,
    ANDUIN: _after_the_anduin,
    DOL_GULDUR: _after_dol_guldur,
    OATH: _after_the_oath,
    CAVES: _after_the_caves,
}
