"""The routes that found a campaign of the card game and send its company out."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field, StrictBool

from lonehand.engine.errors import BadInput
from lonehand.engine.luck import fresh_seed
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.lotr.campaign import camp, chronicle
from lonehand.games.lotr.campaign.records import PATHS, Campaign, Orders, Player
from lonehand.games.lotr.decks.built_in import BUILT_IN
from lonehand.games.lotr.decks.resolve import playable_deck
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.rules.parties import parties_of, starting_threat
from lonehand.store import Store
from lonehand.store.campaigns import CampaignShelf
from lonehand.store.decks import Decks
from lonehand.store.workshop import Workshop
from lonehand.web.bodies import MOST_LISTED, Body, Versioned, Word, Words
from lonehand.web.context import StoreDep

router = APIRouter(prefix="/api/campaigns")


class NewCampaign(Body):
    name: str
    path: Word = next(iter(PATHS))
    expert: StrictBool = False
    after: Word | None = None


class Seat(Body):
    deck: str | Json | None = None
    heroes: Words | None = None
    bot: StrictBool = False
    healed: Words = Field(default_factory=list)
    left_out: Words = Field(default_factory=list)


class NextQuest(Versioned):
    players: Annotated[list[Seat], Field(max_length=MOST_LISTED)] | None = None
    rules: Words | None = None
    supply: Words | None = None


def _campaigns(store: Store) -> CampaignShelf[Campaign]:
    return CampaignShelf(store, GAME.name)


@router.post("/lotr")
def create(body: NewCampaign, store: StoreDep) -> Json:
    campaigns = _campaigns(store)
    earlier = campaigns.get(body.after).campaign if body.after else None
    campaign = camp.found(fresh_seed(), body.path, body.expert, earlier)
    return campaigns.add(body.name, campaign).to_json()


@router.post("/{id}/quest")
def quest(id: str, body: NextQuest, store: StoreDep) -> Json:
    campaigns, packs = _campaigns(store), Decks(store).owned_packs()
    orders = _orders(store, campaigns.get(id, body.version).campaign, body)
    saved = campaigns.begin(id, body.version, orders, lambda c: camp.next_quest(c, orders, packs))
    return saved.to_json()


@router.post("/{id}/check-quest")
def check_quest(id: str, body: NextQuest, store: StoreDep) -> Json:
    """Why the company could not set out like this, or what it would start with."""
    campaign = _campaigns(store).get(id).campaign
    try:
        orders = _orders(store, campaign, body)
        setup, rules = GAME.resolve(camp.next_quest(campaign, orders, Decks(store).owned_packs()))
    except BadInput as refusal:
        return {"problem": str(refusal), "players": []}
    seats = zip(parties_of(setup, rules), camp.mustered(campaign, orders).threat, strict=True)
    players = [
        {
            "starting_threat": starting_threat(party, rules) + penalty,
            "penalty": penalty,
            "notes": chronicle.notes(campaign.log, seat, orders.players[seat]),
        }
        for seat, (party, penalty) in enumerate(seats)
    ]
    return {"problem": None, "players": players}


def _orders(store: Store, campaign: Campaign, body: NextQuest) -> Orders:
    """Whatever the request leaves out is as it was for the last quest."""
    last = campaign.orders
    seats = body.players
    if seats is None:
        seats = [Seat(bot=each.bot) for each in last.players] or [Seat()]
    rules = last.rules if body.rules is None else body.rules
    return Orders(
        tuple(_player(store, campaign, number, seat) for number, seat in enumerate(seats)),
        Workshop(store.documents).define_as_before(GAME.name, rules, last.rules),
        last.supply if body.supply is None else tuple(body.supply),
    )


def _player(store: Store, campaign: Campaign, number: int, seat: Seat) -> Player:
    if seat.deck is None and number < len(campaign.orders.players):
        deck, source, *_ = campaign.orders.players[number]
    else:
        given = store.resolve(Setup(GAME.name, options={"deck": seat.deck}))
        deck = playable_deck(given.options["deck"])
        known = [*BUILT_IN, *(each.id for each in store.documents.headings())]
        source = next((id for id in known if id == seat.deck), "")
    if seat.heroes is not None:
        deck = camp.led_by(deck, seat.heroes)
    return Player(deck, source, seat.bot, tuple(seat.healed), tuple(seat.left_out))
