"""Random decks from the whole pool, each built round a card and its traits so that they work."""

from functools import cache
from random import Random

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.printed import PRINTED, SPHERES, Trait
from lonehand.games.lotr.scenarios import SCENARIOS

HEROES = [card for card in PRINTED.values() if card.type == "hero"]
CARDS = [
    card
    for card in PRINTED.values()
    if card.sphere
    and card.type not in ("hero", "contract")
    and "Encounter" not in card.keywords
    and not card.earned_as
]
CONTRACTS = [card for card in PRINTED.values() if card.type == "contract" and card.code.isdigit()]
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
    """The decks hold a few of `featuring`, which is any card by default."""
    for attempt in range(100):
        random = Random(f"{seed} {attempt}")
        rules = tuple(switch for switch in SWITCHES if random.random() < 0.4)
        featured = seats if attempt < 50 else 1  # a few cards may not have heroes enough for all
        first, *partners = [
            _deck(random, (seat < featured and featuring) or HEROES + CARDS + CONTRACTS)
            for seat in range(seats)
        ]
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
    heroes += kin(own if random.random() < 0.3 else HEROES, 4)
    heroes = list({hero.name: hero for hero in reversed(heroes)}.values())[::-1]
    heroes = heroes[: random.choice((2, 3, 3, 3, 3))]
    spheres = {"neutral", *(hero.sphere for hero in heroes)}
    payable = [card for card in CARDS if card.sphere in spheres]
    featured = [card for card in featuring if card in payable]
    cards = [star] * (star in CARDS) + kin(payable, DIFFERENT_CARDS - ROOM)
    cards += random.sample(featured, min(ROOM, len(featured)))
    listed = {card: min(3, card.deck_limit) for card in cards}
    contracts = [card for card in featuring if card in CONTRACTS]
    if contracts and random.random() < max(0.15, len(contracts) / len(featuring)):
        heroes, listed = _under(random.choice(contracts), heroes, listed, random)
    codes = {card.code: copies for card, copies in listed.items()}
    return {"name": "Random", "heroes": [hero.code for hero in heroes], "cards": codes}


def _under(contract, heroes, cards, random):
    """The deck, cut or filled to meet the contract's conditions."""
    match contract.name:
        case "The Burglar's Turn" | "Forth, The Three Hunters!":
            barred = "attachment" if "Burglar" in contract.name else "ally"
            cards = {card: copies for card, copies in cards.items() if card.type != barred}
        case "Council of the Wise":
            cards = dict.fromkeys({card.name: card for card in cards}.values(), 1)
        case "Bond of Friendship":
            heroes = [random.choice([h for h in HEROES if h.sphere == s]) for s in SPHERES]
            pairs = [card for card in CARDS if card.deck_limit > 1]
            cards = {
                card: 2
                for sphere in (*SPHERES, "neutral")
                for card in random.sample([c for c in pairs if c.sphere == sphere], 5)
            }
        case "A Perilous Voyage":
            cards |= {card: min(3, card.deck_limit) for card in random.sample(CARDS, 40)}
    return heroes[: TEXTS[contract.code].most_heroes or 3], {**cards, contract: 1}
