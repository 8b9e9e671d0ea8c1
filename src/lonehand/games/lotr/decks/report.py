"""What a deck holds, the threat it starts at, and what a player should know before playing it."""

from collections import Counter
from collections.abc import Iterator

from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.questions import Json
from lonehand.games.lotr import hooks
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.known_cards import index
from lonehand.games.lotr.decks.reading import Reading
from lonehand.games.lotr.decks.resolve import find_hero, suggested_fourth_hero
from lonehand.games.lotr.house_rules.splash import SPLASH, fourth_heroes
from lonehand.games.lotr.printed import HERO, PRINTED, SPHERES, Printed, Sphere, slug
from lonehand.games.lotr.rules.parties import starting_heroes

FEWEST_CARDS = 50
MOST_COPIES = 3
# Each of these lets a hero of any sphere pay for another.
_SONGS = {
    "leadership": "Song of Kings",
    "tactics": "Song of Battle",
    "spirit": "Song of Travel",
    "lore": "Song of Wisdom",
}


def report(reading: Reading, rules: ActiveRules, fourth_hero: str | None = None) -> Json:
    """`heroes` and `cards` hold every card that was identified, played or not."""
    deck = reading.deck
    fourth = find_hero(fourth_hero) if fourth_hero else ""
    offers: dict[str, int] = {}
    problems = [card.reason for card in reading.unplayed] + reading.warnings
    if not any(card.is_hero for card in reading.unplayed):
        if SPLASH.name in rules.settings:
            offers = fourth_heroes(rules.settings[SPLASH.name], deck.heroes)
        try:
            deck = deck._replace(heroes=starting_heroes(deck.heroes, fourth, rules))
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


def deck_threat(deck: DeckList, rules: ActiveRules) -> int:
    """Splash's discount waits for the fourth hero."""
    party = [_hero(code) for code in deck.heroes]
    if len(party) != len(SPHERES):
        rules = ActiveRules(pair for pair in rules.chosen if pair[0] is not SPLASH)
    return rules.apply(hooks.STARTING_THREAT, sum(hero.cost for hero in party), party)


def sphere_split(deck: DeckList) -> dict[str, int]:
    copies: Counter[str] = Counter()
    for code, count in deck.cards.items():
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
    cards = [(index().by_code[code], copies) for code, copies in deck.cards.items()]
    size = nameless + sum(copies for card, copies in cards if card.type != "contract")
    if size < FEWEST_CARDS:
        yield f"The deck has {size} of the {FEWEST_CARDS} cards that the rules ask for."
    titles: Counter[str] = Counter()
    for card, copies in cards:
        titles[card.name] += copies
    for title, copies in titles.items():
        if copies > MOST_COPIES:
            yield f"The deck has {copies} copies of {title}, and the rules allow {MOST_COPIES}."


def _unpayable(deck: DeckList) -> Iterator[str]:
    cards = [PRINTED[code] for code in deck.cards if code in PRINTED]
    titles = {card.name for card in cards}
    for sphere, song in _SONGS.items():
        names = [card.name for card in cards if card.sphere == sphere]
        if names and song not in titles and all(PRINTED[h].sphere != sphere for h in deck.heroes):
            yield f"No hero can pay for these {sphere.title()} cards: {', '.join(names)}."
