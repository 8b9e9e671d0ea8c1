"""What a deck holds, the threat it starts at, and what a player should know before playing it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.questions import Json
from lonehand.games.lotr import aspects, hooks
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.known_cards import index
from lonehand.games.lotr.decks.namesakes import SONGS
from lonehand.games.lotr.decks.reading import Reading
from lonehand.games.lotr.decks.resolve import find_hero, suggested_fourth_hero
from lonehand.games.lotr.house_rules.splash import SPLASH, fourth_heroes
from lonehand.games.lotr.packs import catalogue  # noqa: F401 (declares the cards)
from lonehand.games.lotr.printed import ALLY, HERO, PRINTED, SPHERES, Printed, Sphere, slug
from lonehand.games.lotr.rules.parties import (
    contracts_in,
    deck_cards,
    starting_heroes,
    starting_threat,
    threat_cost,
)

FEWEST_CARDS = 50
MOST_COPIES = 3


def report(reading: Reading, rules: ActiveRules, fourth_hero: str | None = None) -> Json:
    """`heroes` and `cards` hold every card that was identified, played or not."""
    deck = reading.deck
    fourth = find_hero(fourth_hero, deck.heroes) if fourth_hero else ""
    offers: dict[str, int] = {}
    problems = [card.reason for card in reading.unplayed] + reading.warnings
    if not any(card.is_hero for card in reading.unplayed):
        cards = reading.played_part().cards
        if _contracts_heroes(cards) in (0, len(SPHERES)):
            offers = _fourth_heroes(deck.heroes, rules)
        try:
            party = starting_heroes(deck.heroes, fourth, rules, cards)
            deck = deck._replace(heroes=(*party, *(hero.code for hero in _messengers(deck))))
        except BadInput as refusal:
            problems.append(str(refusal) if deck.heroes else "The deck has no heroes.")
        if deck.heroes and not (offers and deck.heroes == reading.deck.heroes):
            problems += _unpayable(deck)
    nameless = sum(card.copies for card in reading.unplayed if not (card.code or card.is_hero))
    suggested = suggested_fourth_hero(reading.deck)
    return {
        **deck.to_json(),
        "starting_threat": deck_threat(deck, rules),
        "unsupported": list(dict.fromkeys(card.name for card in reading.unplayed)),
        "warnings": [*problems, *_broken_limits(deck, nameless)],
        "fourth_heroes": [
            {
                "code": code,
                "name": PRINTED[code].name,
                "starting_threat": threat,
                "suggested": code == suggested,
            }
            for code, threat in offers.items()
        ],
    }


def _fourth_heroes(heroes: tuple[str, ...], rules: ActiveRules) -> dict[str, int]:
    """Each hero whom the house rules let join these, and the starting threat then."""
    codes: Iterable[str] = ()
    if SPLASH.name in rules.settings:
        codes = fourth_heroes(rules.settings[SPLASH.name], heroes)
    elif rules.uses(hooks.MOST_HEROES) and len(heroes) == len(SPHERES) - 1:
        everyone = [code for code, card in PRINTED.items() if card.type is HERO]
        codes = [code for code in everyone if _may_join(heroes, code, rules)]
    return {code: starting_threat((*heroes, code), rules) for code in codes}


def _may_join(heroes: tuple[str, ...], fourth: str, rules: ActiveRules) -> bool:
    try:
        return len(starting_heroes(heroes, fourth, rules)) > len(heroes)
    except BadInput:
        return False


def deck_threat(deck: DeckList, rules: ActiveRules) -> int:
    """Splash's discount waits for the fourth hero. A messenger counts for its four numbers."""
    messengers = _messengers(deck)
    party = [hero for hero in map(_hero, deck.heroes) if hero not in messengers]
    if len(party) != len(SPHERES):
        rules = ActiveRules(pair for pair in rules.chosen if pair[0] is not SPLASH)
    threat = threat_cost(party)
    threat += sum(c.willpower + c.attack + c.defence + c.hit_points for c in messengers)
    return rules.apply(hooks.STARTING_THREAT, threat, party)


def needs_splash(deck: DeckList) -> bool:
    """Whether it has four heroes and no contract that allows them."""
    return len(deck.heroes) == len(SPHERES) and not _contracts_heroes(deck.cards)


def _contracts_heroes(cards: Mapping[str, int]) -> int:
    """The most heroes that a deck's contract allows, or 0 if it says nothing of that."""
    return max((TEXTS[code].most_heroes or 0 for code in contracts_in(cards)), default=0)


def _messengers(deck: DeckList) -> list[Printed]:
    return [hero for hero in map(_hero, deck.heroes) if hero.type is ALLY]


def sphere_split(deck: DeckList) -> dict[str, int]:
    copies: Counter[str] = Counter()
    for code, count in deck_cards(deck.cards).items():
        copies[index().by_code[code].sphere] += count
    return {sphere: copies[sphere] for sphere in (*SPHERES, "neutral") if copies[sphere]}


def _hero(code: str) -> Printed:
    """Enough of a hero that we do not play to count its threat."""
    card = index().by_code[code]
    sphere = next((each for each in Sphere if each == card.sphere), Sphere.NONE)
    return PRINTED.get(code) or Printed(
        code, card.name, slug(card.name), HERO, sphere=sphere, cost=card.threat_cost
    )


def _broken_limits(deck: DeckList, nameless: int) -> Iterator[str]:
    """`nameless` counts the cards that could not be identified."""
    known = index().by_code
    size = nameless + sum(
        copies for code, copies in deck_cards(deck.cards).items() if known[code].type != "contract"
    )
    if size < FEWEST_CARDS:
        yield f"The deck has {size} of the {FEWEST_CARDS} cards that the rules ask for."
    titles = Counter(ally.name for ally in _messengers(deck))
    limits: dict[str, int] = {}
    for code, copies in deck.cards.items():
        titles[known[code].name] += copies
        if code in PRINTED and PRINTED[code].deck_limit < MOST_COPIES:
            limits[known[code].name] = PRINTED[code].deck_limit
    for title, copies in titles.items():
        if copies > (most := limits.get(title, MOST_COPIES)):
            yield f"The deck has {copies} copies of {title}, and the rules allow {most}."


def _pays_across_spheres(hero: str) -> bool:
    """Whether this hero pays for allies of other spheres. Which ones shows only in a game."""
    return any(constant.aspect == aspects.PAYS_FOR.name for constant in TEXTS[hero].constants)


def _unpayable(deck: DeckList) -> Iterator[str]:
    cards = [PRINTED[code] for code in deck_cards(deck.cards) if code in PRINTED]
    titles = {card.name for card in cards}
    if any(map(_pays_across_spheres, deck.heroes)):
        cards = [card for card in cards if card.type is not ALLY]
    for sphere, song in SONGS.items():
        names = [card.name for card in cards if card.sphere == sphere]
        if names and song not in titles and all(PRINTED[h].sphere != sphere for h in deck.heroes):
            cause = f"No hero has the sphere to pay for these {sphere.title()} cards"
            yield f"{cause}: {', '.join(names)}."
