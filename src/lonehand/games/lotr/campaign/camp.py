"""Founding a campaign, changing heroes between quests, and setting out."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from lonehand.engine import luck
from lonehand.engine.campaign import plain
from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.engine.words import counted, listed
from lonehand.games.lotr.campaign.records import (
    ANDUIN,
    DOL_GULDUR,
    PASSAGE,
    PATHS,
    Campaign,
    Log,
    Orders,
    Player,
    titles,
)
from lonehand.games.lotr.carried import CHARACTERS, OPTION, Carried, Earned
from lonehand.games.lotr.decks.built_in import PLAYER_CARDS
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.resolve import find_hero, playable_deck
from lonehand.games.lotr.packs.mirkwood_paths.core_campaign import MENDOR, MENDORS_SUPPORT
from lonehand.games.lotr.printed import HERO, PRINTED
from lonehand.games.lotr.rules.parties import NO_FOURTH_HERO
from lonehand.games.lotr.state import MOST_SEATS


def found(seed: int, path: str, expert: bool = False, after: Campaign | None = None) -> Campaign:
    """`after` is a completed campaign, whose legacy this one takes up."""
    if path not in PATHS:
        raise unknown("campaign", path, PATHS)
    if after is not None and not after.complete:
        raise BadInput("Only a completed campaign hands anything on.")
    return Campaign(seed, path, expert, after.log.legacy if after else ())


class Change(NamedTuple):
    """How one player's heroes differ from those of the log."""

    newcomers: list[str]
    dismissed: list[str]
    empty_places: list[str]  # the fallen whom nobody replaces
    by_choice: int


def change_of(log: Log, seat: int, heroes: Collection[str]) -> Change:
    if not log.parties:
        return Change([], [], [], 0)
    fallen = [code for code in log.parties[seat] if log.has_fallen(code)]
    living = [code for code in log.parties[seat] if code not in fallen]
    newcomers = [code for code in heroes if PRINTED[code].name not in titles(living)]
    dismissed = [code for code in living if PRINTED[code].name not in titles(heroes)]
    replacements = min(len(fallen), max(0, len(newcomers) - len(dismissed)))
    by_choice = max(len(dismissed), len(newcomers) - replacements)
    return Change(newcomers, dismissed, fallen[replacements:], by_choice)


def mustered(campaign: Campaign, orders: Orders) -> Log:
    """The log as the company sets out under these orders. Only a win makes it last."""
    log, players = campaign.log, orders.players
    if not log.parties:
        log = Log(pool=tuple(_heirlooms(campaign, len(players))), healing=(0,) * len(players))
    changes = [change_of(log, seat, each.deck.heroes) for seat, each in enumerate(players)]
    setting_out = titles(code for each in players for code in each.deck.heroes)
    healed = titles(code for each in players for code in each.healed)
    return log._replace(
        parties=tuple(
            (*each.deck.heroes, *change.empty_places)
            for each, change in zip(players, changes, strict=True)
        ),
        fallen=tuple(code for code in log.fallen if PRINTED[code].name not in setting_out),
        penalty=log.penalty + sum(len(change.newcomers) for change in changes),
        healing=tuple(
            own + len(each.healed) for own, each in zip(log.healing, players, strict=True)
        ),
        wounds=tuple(wound for wound in log.wounds if PRINTED[wound.hero].name not in healed),
    )


def _heirlooms(campaign: Campaign, seats: int) -> Iterator[Earned]:
    for code in campaign.legacy:
        if Earned(code).goes_in_a_deck:
            yield from (Earned(code, seat) for seat in range(seats))
        else:
            yield Earned(code)


def optional_boons(campaign: Campaign, seat: int) -> list[str]:
    """Those that this player may put in their deck, and that the next quest has a use for."""
    pool = campaign.log.pool if campaign.victories else tuple(_heirlooms(campaign, MOST_SEATS))
    escorted = campaign.next_part in (PASSAGE, ANDUIN, DOL_GULDUR)
    with_mendor = escorted or Earned(MENDOR) in pool
    own = [card.code for card in pool if card.seat == seat]
    return [code for code in own if with_mendor or code != MENDORS_SUPPORT]


def free_heroes(log: Log, orders: Orders, packs: Collection[str] | None = None) -> list[str]:
    """Those of these packs who could replace a hero: neither fallen nor at the table."""
    at_table = [code for player in orders.players for code in player.deck.heroes]
    taken = titles((*log.fallen, *at_table))
    return [
        code
        for code, card in PLAYER_CARDS.items()
        if card.type is HERO and card.name not in taken and (packs is None or card.pack in packs)
    ]


def barred_cards(log: Log, player: Player) -> list[str]:
    """The cards of a deck that bear a fallen hero's name."""
    return [code for code in player.deck.cards if log.has_fallen(code)]


def check_orders(campaign: Campaign, orders: Orders, packs: Collection[str] | None = None) -> None:
    """Hold them to the campaign's rules. The game itself checks the decks and the house rules."""
    log, players = campaign.log, orders.players
    if not 1 <= len(players) <= MOST_SEATS:
        raise BadInput(f"A campaign has 1 to {MOST_SEATS} players, not {len(players)}.")
    if log.parties and len(players) != len(log.parties):
        raise BadInput(f"This campaign's log is for {counted(len(log.parties), 'player')}.")
    for seat, player in enumerate(players):
        if fault := _fault(campaign, orders, seat, packs):
            raise BadInput(f"Player {seat + 1}: {fault}" if len(players) > 1 else fault)
        for code in player.left_out:
            if code not in optional_boons(campaign, seat):
                raise unknown("boon", code, optional_boons(campaign, seat))


def _fault(campaign: Campaign, orders: Orders, seat: int, packs: Collection[str] | None) -> str:
    log, player = campaign.log, orders.players[seat]
    heroes = player.deck.heroes
    for code in filter(log.has_fallen, heroes):
        own = PRINTED[code].name in titles(log.parties[seat])
        if not own or free_heroes(log, orders, packs):
            return f"{PRINTED[code].name} has fallen. Choose another hero."
    change = change_of(log, seat, heroes)
    if change.by_choice > 1:
        who = listed(titles(change.dismissed or change.newcomers))
        verb = "leave" if change.dismissed else "join"
        return f"Only one hero can be changed by choice between quests, and {who} would {verb}."
    for code in player.healed:
        if code not in heroes or not log.damage_on(code) or player.healed.count(code) > 1:
            return "Only a damaged hero who is setting out can be healed, and only once."
    return ""


def next_quest(campaign: Campaign, orders: Orders, packs: Collection[str] | None = None) -> Setup:
    """`packs` are those that the player owns, among which a fallen hero must be replaced."""
    campaign.check_in_camp()
    check_orders(campaign, orders, packs)
    log, part = mustered(campaign, orders), campaign.next_part
    taken = [
        [code for code in optional_boons(campaign, seat) if code not in player.left_out]
        for seat, player in enumerate(orders.players)
    ]
    pool = tuple(c for c in log.pool if not c.goes_in_a_deck or c.code in taken[c.seat])
    first, *partners = [_deck(log, player) for player in orders.players]
    options = {
        "deck": first,
        "fourth_hero": NO_FOURTH_HERO,
        "partners": [{"deck": deck, "fourth_hero": NO_FOURTH_HERO} for deck in partners],
        "bot_seats": [seat for seat, player in enumerate(orders.players) if player.bot],
        OPTION: plain(Carried(part.card, log.threat, pool, log.wounds, log.prisoner)),
    }
    seed = luck.numbers(campaign.seed, f"quest|{len(campaign.reports)}")[0]
    return Setup("lotr", part.scenario, orders.rules, seed, orders.supply, options)


def _deck(log: Log, player: Player) -> Json:
    barred = barred_cards(log, player)
    cards = {code: copies for code, copies in player.deck.cards.items() if code not in barred}
    return player.deck._replace(cards=cards).to_json()


def led_by(deck: DeckList, heroes: Sequence[str]) -> DeckList:
    """The same cards under other heroes, given by code or by name."""
    codes = [each if each in CHARACTERS else find_hero(each) for each in heroes]
    return playable_deck(deck._replace(heroes=tuple(codes)).to_json())


def proposed(campaign: Campaign, packs: Collection[str] | None = None) -> Orders:
    """The last orders, with each fallen hero replaced by a free one, of their sphere if any is."""
    log, orders = campaign.log, campaign.orders
    for seat, player in enumerate(orders.players):
        for fallen in filter(log.has_fallen, player.deck.heroes):
            free = free_heroes(log, orders, packs)
            alike = [code for code in free if PRINTED[code].sphere is PRINTED[fallen].sphere]
            heir, deck = [*alike, *free, fallen][0], orders.players[seat].deck
            deck = deck._replace(heroes=tuple(heir if c == fallen else c for c in deck.heroes))
            players = list(orders.players)
            players[seat] = player._replace(deck=deck)
            orders = orders._replace(players=tuple(players))
    return orders
