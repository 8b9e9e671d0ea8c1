"""How much of the card pool the `rules` bot plays and uses.

    python benchmarks/card_use.py [--games N]

Each game's deck is built at random round a card that has not been played or used yet, the least
tried first. A card counts once it has been drawn, and an ability once its card has been in play.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.bot.player import Player
from lonehand.games.lotr.decks.usage import optional_abilities
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.terms import Tally

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.pool_decks import CARDS, HEROES, pool_setup

LAST_ROUND = 8
FEATURED = 12
PARTNER_EVERY = 6  # games, for the abilities that need one


class Census:
    def __init__(self):
        self.drawn, self.played, self.used, self.offered = set(), set(), set(), set()
        self.heroes, self.tries, self.errors = set(), Counter(), 0

    def is_settled(self, card):
        fielded = card.code in self.played or card.code in self.heroes
        return fielded and self.used.issuperset(optional_abilities(card.code))

    def play(self, seed):
        waiting = [card for card in (*HEROES, *CARDS) if not self.is_settled(card)]
        waiting.sort(key=lambda card: (self.tries[card.code], card.sphere))
        setup = pool_setup(seed, 1 + (seed % PARTNER_EVERY == 0), waiting[:FEATURED])
        game, player = GAME.deal(*GAME.resolve(setup), watched=False), Player()
        game.tallies = {}

        def choose(g, question):
            uses = [value for value in question.options.values() if isinstance(value, Use)]
            self.offered.update(u.ability.code if u.ability.played else u.ability.key for u in uses)
            return player(g, question) if g.state.round <= LAST_ROUND else None

        try:
            game.play(choose)
        except Exception as error:
            self.errors += 1
            print(f"seed {seed} crashed: {error!r}")
        kept = (Tally.DRAWN, Tally.PLAYED, Tally.USED)
        drawn, played, used = (+Counter(game.tallies.get(tally, {})) for tally in kept)
        heroes = {code for seat in game.state.seats for code in seat.heroes}
        self.tries.update({*drawn, *heroes})
        self.drawn.update(drawn)
        self.played.update(played)
        self.used.update(used)
        self.heroes.update(heroes)

    def report(self):
        fielded = [code for code in self.played | self.heroes if PRINTED[code].sphere]
        abilities = {key for code in fielded for key in optional_abilities(code)}
        for what, met, done in (
            ("Cards", self.drawn, self.played),
            ("Abilities", abilities, self.used),
        ):
            legal = met & (self.offered | done)
            print(f"{what}: {len(met & done)} of {len(met)} ({len(met & done) / len(met):.0%});")
            print(f"  of the {len(legal)} that were ever legal, {len(met & done) / len(legal):.0%}")
            declined = sorted(PRINTED[each.partition(":")[0]].name for each in legal - done)
            print(f"  Always declined: {'; '.join(declined)}")
        print(f"The pool has {len(CARDS)} cards besides heroes. {self.errors} games crashed.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    census = Census()
    for seed in range(parser.parse_args().games):
        census.play(seed)
    census.report()


if __name__ == "__main__":
    main()
