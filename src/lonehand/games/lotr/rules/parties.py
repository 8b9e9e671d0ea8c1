"""What each player brings: starting heroes, a deck and perhaps a contract."""

from collections.abc import Mapping, Sequence
from functools import cache

from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.lotr import hooks
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.printed import ALLY, HERO, PRINTED, CardType, Keyword, Printed
from lonehand.games.lotr.scenarios import SCENARIOS

NO_FOURTH_HERO = "none"  # for a deck that suggests one, at a table where another takes theirs


def starting_heroes(
    heroes: tuple[str, ...], fourth: str, rules: ActiveRules, cards: Mapping[str, int] = {}
) -> tuple[str, ...]:
    """The party that starts alone, or BadInput. `fourth` joins only where a house rule lets it."""
    return starting_parties([{"heroes": heroes, "fourth_hero": fourth, "cards": cards}], rules)[0]


def starting_parties(decks: Sequence[Json], rules: ActiveRules) -> list[tuple[str, ...]]:
    parties = [_party(deck, rules) for deck in decks]
    rules.apply(hooks.PARTIES, None, parties)
    seat_of: dict[str, int] = {}
    for seat, (deck, party) in enumerate(zip(decks, parties, strict=True)):
        if fault := _fault(deck, party, rules):
            named = f"Player {seat + 1}'s deck" if len(parties) > 1 else "The deck"
            raise BadInput(f"{named} {fault}")
        for title in [PRINTED[code].name for code in (*party, *allies_as_heroes(deck))]:
            if seat_of.get(title) == seat:
                raise BadInput(f"{title} is unique and cannot start twice.")
            if title in seat_of:
                raise BadInput(
                    f"{title} is unique, and is a hero of both player {seat_of[title] + 1} "
                    f"and player {seat + 1}. Choose another deck for one of them."
                )
            seat_of[title] = seat
    return parties


def _party(deck: Json, rules: ActiveRules) -> tuple[str, ...]:
    fourth = "" if deck["fourth_hero"] in (None, NO_FOURTH_HERO) else deck["fourth_hero"]
    heroes = tuple(code for code in deck["heroes"] if PRINTED[code].type is HERO)
    if len(heroes) > 3:
        heroes = tuple(code for code in heroes if code != fourth)
    return rules.apply(hooks.HEROES, heroes, fourth)


def _fault(deck: Json, party: tuple[str, ...], rules: ActiveRules) -> str | None:
    contracts = [TEXTS[code] for code in contracts_in(deck["cards"])]
    if len(contracts) > 1:
        return f"has {len(contracts)} contracts, and a player can have one."
    most = rules.apply(hooks.MOST_HEROES, 3)
    for contract in contracts:
        most = contract.most_heroes or most
        cards = {PRINTED[code]: copies for code, copies in deck_cards(deck["cards"]).items()}
        heroes = [PRINTED[code] for code in deck["heroes"]]
        if contract.deck_rule and (reason := contract.deck_rule(heroes, cards)):
            return f"breaks its contract, {contract.printed.name}: {reason}."
    if (allies := allies_as_heroes(deck)) and not any(c.promotes for c in contracts):
        return f"has an ally, {PRINTED[allies[0]].name}, among its heroes and no contract for that."
    if 1 <= len(party) <= most:
        return None
    rule = contracts[0].printed.name + " takes" if contracts and contracts[0].most_heroes else ""
    return f"has {len(party)} heroes, and {rule or 'these rules take'} 1 to {most}." + (
        " A house rule for four heroes may allow it." if len(party) == 4 and not rule else ""
    )


def allies_as_heroes(deck: Json) -> list[str]:
    """Listed among the heroes, for a contract that makes a hero of an ally."""
    return [code for code in deck["heroes"] if PRINTED[code].type is ALLY]


def contracts_in(cards: Mapping[str, int]) -> list[str]:
    out = _never_in_a_deck()
    listed = [code for code in cards if code in out and PRINTED[code].type is CardType.CONTRACT]
    return [code for code in listed for _ in range(cards[code])]


def deck_cards(cards: Mapping[str, int]) -> dict[str, int]:
    """A list also names the contract and the cards with the Encounter keyword, which stay out."""
    out = _never_in_a_deck()
    return {code: copies for code, copies in cards.items() if code not in out}


@cache
def _never_in_a_deck() -> frozenset[str]:
    return frozenset(
        code
        for code, card in PRINTED.items()
        if card.type is CardType.CONTRACT or Keyword.ENCOUNTER in card.keywords
    )


def starting_threat(heroes: tuple[str, ...], rules: ActiveRules) -> int:
    party = [PRINTED[code] for code in heroes]
    return rules.apply(hooks.STARTING_THREAT, threat_cost(party), party)


def threat_cost(party: list[Printed]) -> int:
    """The heroes' printed costs, as their own texts change them."""
    changes = [TEXTS[hero.code].threat_cost_change for hero in party if hero.code in TEXTS]
    return sum(hero.cost for hero in party) + sum(change(party) for change in changes if change)


def decks_of(setup: Setup) -> list[Json]:
    """Each seat's deck in a completed set-up: its name, heroes, cards and fourth hero."""
    options = setup.options
    return [
        {**options["deck"], "fourth_hero": options["fourth_hero"]},
        *options.get("partners", ()),
    ]


def parties_of(setup: Setup, rules: ActiveRules) -> list[tuple[str, ...]]:
    decks, scenario = decks_of(setup), SCENARIOS[setup.scenario]
    parties = starting_parties(decks, rules)
    for deck, party in zip(decks, parties, strict=True):
        for title in [PRINTED[code].name for code in (*party, *allies_as_heroes(deck))]:
            if title in scenario.bars + scenario.bars_heroes:
                raise BadInput(f"{title} cannot be a hero in {scenario.name}. Choose another deck.")
    return parties


def heroes_of(setup: Setup, rules: ActiveRules) -> tuple[str, ...]:
    return parties_of(setup, rules)[0]


def player_cards(setup: Setup) -> list[str]:
    """Every card that begins in a player's deck, and the contracts."""
    cards: list[str] = []
    for deck in decks_of(setup):
        cards += [code for code, copies in deck_cards(deck["cards"]).items() for _ in range(copies)]
        cards += contracts_in(deck["cards"])
    return cards
