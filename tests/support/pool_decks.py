"""Random decks from the whole pool, each built round a card and its traits so that they work."""

from functools import cache
from random import Random

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.printed import PRINTED, Trait
from lonehand.games.lotr.scenarios import SCENARIOS

HEROES = [card for card in PRINTED.values() if card.type == "hero"]
CARDS = [
    card
    for card in PRINTED.values()
    if card.sphere and card.type not in ("hero", "contract") and "Encounter" not in card.keywords
]
SWITCHES = ("ranged", "sentinel", "easy", "grace.tokens=12", "grace.tokens=24")
DIFFERENT_CARDS = 14  # few, so that each comes up
ROOM = 5  # cards of a deck that need share nothing with the rest


@cache
def themes(code):
    """Its name and traits, and the traits and heroes that our summary of it names."""
    card, summary = PRINTED[code], TEXTS[code].summary.replace("Dwarves", "Dwarf")
    named = {word for word in (*Trait, *(hero.name for hero in HEROES)) if word in summary}
    return frozenset({card.name, *card.traits, *named})


def pool_setup(seed, seats=1, featuring=None):
    """The first deck holds a few of `featuring`, which is any card by default."""
    for attempt in range(100):
        random = Random(f"{seed} {attempt}")
        rules = tuple(switch for switch in SWITCHES if random.random() < 0.4)
        first, *partners = [_deck(random, featuring or HEROES + CARDS) for _ in range(seats)]
        options = {"deck": first, "partners": partners}
        setup = Setup("lotr", random.choice(list(SCENARIOS)), rules, seed, (), options)
        try:
            GAME.resolve(setup)
        except BadInput:  # a hero twice, or one who is barred from the quest
            continue
        return setup
    raise AssertionError(f"No legal set-up for the seed {seed}.")


def _deck(random, featuring):
    star = random.choice([card for card in featuring if card in HEROES or card in CARDS])

    def kin(cards, count):
        """At random, those that share most with the star first."""
        return sorted(
            cards,
            key=lambda c: (
                -len(themes(c.code) & themes(star.code)) * random.random() - random.random()
            ),
        )[:count]

    own = [hero for hero in HEROES if star.sphere in (hero.sphere, "neutral")]
    heroes = [star] if star in HEROES else kin(own, 1)
    heroes += kin([hero for hero in (own if random.random() < 0.3 else HEROES)], 4)
    heroes = list({hero.name: hero for hero in reversed(heroes)}.values())[::-1]
    heroes = heroes[: random.choice((2, 3, 3, 3, 3))]
    spheres = {"neutral", *(hero.sphere for hero in heroes)}
    payable = [card for card in CARDS if card.sphere in spheres]
    featured = [card for card in featuring if card in payable]
    cards = [star] * (star in CARDS) + kin(payable, DIFFERENT_CARDS - ROOM)
    cards += random.sample(featured, min(ROOM, len(featured)))
    listed = {card.code: min(3, card.deck_limit) for card in cards}
    return {"name": "Random", "heroes": [hero.code for hero in heroes], "cards": listed}
