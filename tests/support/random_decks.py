"""Random decks and switches for the card game, and a bot that gets further than chance."""

from random import Random

from lonehand.engine.setup import Setup
from lonehand.games.lotr.printed import PRINTED, SPHERES

# The Core Set and its cycle, so that a seed means the same deck as the pool grows.
FIRST_CARDS = [
    card for card in PRINTED.values() if card.sphere and card.code < "03" and not card.earned_as
]
HEROES = [card for card in FIRST_CARDS if card.type == "hero"]
CARDS = [card for card in FIRST_CARDS if card.type != "hero"]
SWITCHES = (
    "ranged",
    "sentinel",
    "sentinel.any_undefended=true",
    "splash",
    "easy",
    "grace.tokens=12",
    "choose-prisoner",
    "no-shadows",
)


def random_setup(scenario, seed, seats=1):
    random = Random(f"{scenario} {seed}")
    rules = tuple(switch for switch in SWITCHES if random.random() < 0.35)
    free = list(HEROES)
    decks = [
        _deck(random, free, "splash" in rules and (not seat or random.random() < 0.5))
        for seat in range(seats)
    ]
    partners = {"partners": decks[1:]} if seats > 1 else {}
    return Setup("lotr", scenario, rules, seed, (), {"deck": decks[0], **partners})


def _deck(random, free, splash):
    """Its heroes are taken out of `free`."""
    by_sphere = [[hero for hero in free if hero.sphere == sphere] for sphere in SPHERES]
    if splash and all(by_sphere):
        heroes = [random.choice(sphere) for sphere in by_sphere]
    else:
        heroes = random.sample(free, random.choice((1, 2, 3, 3, 3, 3, 3, 3)))
    free[:] = [hero for hero in free if hero.name not in [each.name for each in heroes]]
    spheres = {"neutral", *(hero.sphere for hero in heroes)}
    pool = [card for card in CARDS if card.sphere in spheres or random.random() < 0.1]
    cards = {card.code: random.randint(1, 3) for card in random.sample(pool, random.randint(8, 26))}
    return {"name": "Random", "heroes": [hero.code for hero in heroes], "cards": cards}


def hopeful_bot(seed):
    """Random play loses in a few rounds. This leans towards acting, to reach the later stages."""
    random = Random(seed)

    def choose(game, question):
        eager = [option for option in question.options if option not in ("pass", "done")]
        keen = question.kind in ("commit", "defend", "attack", "attackers", "travel")
        return random.choice(eager if keen and random.random() < 0.8 else list(question.options))

    return choose
