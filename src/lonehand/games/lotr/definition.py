"""The card game as the engine sees it."""

from operator import attrgetter

from lonehand.engine.campaign import plain
from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.game import Seating
from lonehand.engine.game_type import BotPartner, GameType, ScenarioInfo
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.engine.words import listed
from lonehand.games.lotr import carried
from lonehand.games.lotr.campaign.definition import CAMPAIGN
from lonehand.games.lotr.corrections import correct
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.partners import read_partner
from lonehand.games.lotr.decks.resolve import find_hero, playable_deck, suggested_fourth_hero
from lonehand.games.lotr.decks.usage import final_measures, idle_cards
from lonehand.games.lotr.display.bot_partner import bots_share, move_in_words
from lonehand.games.lotr.display.chores import chores
from lonehand.games.lotr.display.options import describe
from lonehand.games.lotr.display.recall import recall
from lonehand.games.lotr.display.stops import routine
from lonehand.games.lotr.display.view import view
from lonehand.games.lotr.house_rules import RULEBOOK
from lonehand.games.lotr.invariants import check
from lonehand.games.lotr.migrations import MIGRATIONS
from lonehand.games.lotr.packs import catalogue  # noqa: F401 (declares the cards)
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.parties import NO_FOURTH_HERO, decks_of, parties_of
from lonehand.games.lotr.rules.setting_up import new_state, set_up
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import ENCOUNTER_DECK, MOST_SEATS, PLAYER_DECK, State
from lonehand.games.lotr.steps import STEPS

OPTIONS = ("deck", "fourth_hero", "partners", "bot_seats", carried.OPTION)


def complete(setup: Setup, rules: ActiveRules) -> Setup:
    scenario = setup.scenario or next(iter(SCENARIOS))
    if scenario not in SCENARIOS:
        raise unknown("scenario", scenario, SCENARIOS)
    for name, value in setup.options.items():
        if name not in OPTIONS and value:
            raise BadInput(f"The card game has no set-up option {name!r}.")
    deck = playable_deck(setup.options.get("deck"))
    options: Json = {
        "deck": deck.to_json(),
        "fourth_hero": _fourth_hero(deck, setup.options.get("fourth_hero")),
    }
    if partners := _partners(setup.options.get("partners")):
        options["partners"] = partners
    if seats := _bot_seats(setup.options.get("bot_seats"), 1 + len(options.get("partners", ()))):
        options["bot_seats"] = seats
    if given := setup.options.get(carried.OPTION):
        options[carried.OPTION] = plain(carried.read_carried(given, 1 + len(partners)))
    setup = setup._replace(scenario=scenario, options=options)
    parties_of(setup, rules)
    return setup


def _fourth_hero(deck: DeckList, named: object) -> str | None:
    if named == NO_FOURTH_HERO:
        return NO_FOURTH_HERO
    return find_hero(str(named), deck.heroes) if named else suggested_fourth_hero(deck)


def _partners(given: object) -> list[Json]:
    if given is None:
        return []
    if not isinstance(given, list | tuple):
        raise BadInput("The partners must be a list of decks.")
    if len(given) >= MOST_SEATS:
        raise BadInput(f"A game has at most {MOST_SEATS - 1} partners, not {len(given)}.")
    partners = []
    for number, partner in enumerate(given, 2):
        try:
            deck, named = read_partner(partner)
            partners.append({**deck.to_json(), "fourth_hero": _fourth_hero(deck, named)})
        except BadInput as error:
            raise BadInput(f"Player {number}: {error}") from error
    return partners


def _bot_seats(given: object, seats: int) -> list[int]:
    if given is None:
        return []
    if not isinstance(given, list | tuple) or any(type(seat) is not int for seat in given):
        raise BadInput("The bot's seats must be a list of numbers, counting from 0.")
    if given and seats == 1:
        raise BadInput("The bot can take a seat only in a game with partners.")
    for seat in given:
        if seat not in range(seats):
            raise BadInput(
                f"The bot cannot take seat {str(seat)[:20]}: "
                f"this game's seats are 0 to {seats - 1}."
            )
    if len(set(given)) == seats:
        raise BadInput("The bot cannot take every seat. To watch it play, use the lab.")
    return sorted(set(given))


def party(setup: Setup, rules: ActiveRules) -> str:
    """The history keeps a record for each text, so it tells how many played, and who was a bot."""
    seats = zip(decks_of(setup), parties_of(setup, rules), strict=True)
    parties = [
        f"{deck['name']} ({piles.names(heroes)}{'; bot' * (seat in setup.bot_seats)})"
        for seat, (deck, heroes) in enumerate(seats)
    ]
    return f"{len(parties)} players: {listed(parties)}" if len(parties) > 1 else parties[0]


GAME = GameType(
    name="lotr",
    title="The Lord of the Rings: The Card Game",
    scenarios=[ScenarioInfo(s.id, s.name, s.goal) for s in SCENARIOS.values()],
    rulebook=RULEBOOK,
    chance_kinds={
        PLAYER_DECK: "Cards from your deck",
        ENCOUNTER_DECK: "Encounter and shadow cards",
        piles.RANDOM: "Random picks: the prisoner, a path, a discard",
    },
    steps=STEPS,
    first_step=set_up,
    complete=complete,
    party=party,
    new_state=new_state,
    read_state=State.from_json,
    check=check,
    view=view,
    describe=describe,
    routine=routine,
    correct=correct,
    recall=recall,
    chores=chores,
    seating=Seating(attrgetter("shared"), State.sit, State.leader),
    bot_partner=BotPartner(bots_share, move_in_words),
    campaign=CAMPAIGN,
    migrations=MIGRATIONS,
    idle_cards=idle_cards,
    measures=final_measures,
)
