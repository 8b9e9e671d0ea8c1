"""The card game's camp and chronicle."""

from lonehand.engine.campaign import Finished
from lonehand.engine.questions import Json
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.campaign import aftermath, camp, chronicle
from lonehand.games.lotr.campaign.records import PATHS, Campaign, Player
from lonehand.games.lotr.decks.built_in import BUILT_IN, PLAYER_CARDS
from lonehand.games.lotr.house_rules import RULEBOOK
from lonehand.games.lotr.printed import HERO, PRINTED, Printed
from lonehand.games.lotr.rules.piles import RANDOM
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import MOST_SEATS
from lonehand.store import Store
from lonehand.store.campaigns import SavedCampaign
from lonehand.store.decks import Decks, SavedDeck
from lonehand.store.saved_game import SavedGame
from lonehand.store.workshop import Workshop
from lonehand.web.camps import Pages, Values


def story(saved: SavedCampaign[Campaign]) -> Values:
    campaign = saved.campaign
    return {
        "path": PATHS[campaign.path],
        "log": campaign.log,
        "standing": chronicle.standing(campaign),
        "chapters": list(chronicle.chapters(campaign)),
        "pool": chronicle.pool_in_words(campaign.log.pool, campaign.log),
        "printed": PRINTED,
        "texts": TEXTS,
        "quests": SCENARIOS,
    }


def in_camp(store: Store, saved: SavedCampaign[Campaign], quest: SavedGame | None) -> Values:
    campaign = saved.campaign
    if quest is not None:
        return _outcome(campaign, quest) if quest.game.result else {}
    if campaign.over:
        return {}
    decks, packs = _decks(store), Decks(store).owned_packs()
    players = _with_current_lists(camp.proposed(campaign, packs).players, decks)
    written = Workshop(store.documents).offered(campaign.game_name, campaign.orders.rules)
    return {
        "decks": [_offer(each) for each in decks],
        "playing": max(1, len(players)),
        "players": players if campaign.victories else _with_every_seat(players, decks),
        "heroes": _heroes(campaign, players, decks),
        "boons": [camp.optional_boons(campaign, seat) for seat in range(MOST_SEATS)],
        "house_rules": [*RULEBOOK, *written],
    }


def _outcome(campaign: Campaign, quest: SavedGame) -> Values:
    """What counting this game would write. A prisoner who is left to chance is not told."""
    report = aftermath.report_of(campaign, Finished(quest.game))
    tied = aftermath.likely_prisoners(campaign, quest.game)
    log = report.log._replace(prisoner="") if len(tied) > 1 else report.log
    return {
        "report": report,
        "entries": chronicle.entries(campaign.log, log) if report.won else [],
        "tied": tied if len(tied) > 1 else [],
        "picks_by_hand": RANDOM in quest.game.setup.table,
    }


def _decks(store: Store) -> list[SavedDeck]:
    decks = Decks(store)
    return [each for each in (*decks.all(), *map(decks.get, BUILT_IN)) if each.deck.heroes]


def _offer(saved: SavedDeck) -> Json:
    fourth = BUILT_IN[saved.id].fourth_hero if saved.id in BUILT_IN else ""
    return {"id": saved.id, "name": saved.deck.name, "heroes": saved.deck.heroes, "fourth": fourth}


def _with_current_lists(players: tuple[Player, ...], decks: list[SavedDeck]) -> list[Player]:
    """A deck that is no longer saved here is played as it last was."""
    known = {each.id for each in decks}
    return [each if each.source in known else each._replace(source="") for each in players]


def _with_every_seat(players: list[Player], decks: list[SavedDeck]) -> list[Player]:
    """Each further seat is offered the deck with the fewest heroes who are at the table."""
    players = players.copy()
    while len(players) < MOST_SEATS:
        taken = [PRINTED[code].name for player in players for code in player.deck.heroes]
        clashes = [sum(PRINTED[code].name in taken for code in d.deck.heroes) for d in decks]
        saved = decks[clashes.index(min(clashes))]
        players.append(Player(saved.deck, saved.id))
    return players


def _heroes(campaign: Campaign, players: list[Player], decks: list[SavedDeck]) -> list[Printed]:
    """Every hero who has not fallen, and whoever else a player or a deck has among their heroes."""
    listed = {code for each in decks for code in each.deck.heroes}
    listed |= {code for code, card in PLAYER_CARDS.items() if card.type is HERO}
    codes = {code for code in listed if not campaign.log.has_fallen(code)}
    codes |= {code for player in players for code in player.deck.heroes}
    return sorted((PRINTED[code] for code in codes), key=lambda hero: hero.slug)


PAGES = Pages("campaigns/cards", story, in_camp, ("campaigns/paths.css",))
