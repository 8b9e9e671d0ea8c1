"""Celebrimbor's Secret: player cards."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.packs.ring_maker.shared import (
    A_SILVAN_ALLY,
    ELVES,
    doomed_by_choice,
    took_doom,
)
from lonehand.games.lotr.printed import HERO, Keyword, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.table import attachments_on, still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import PLAYER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import ENTERS_PLAY, GAINS_RESOURCES, PLAYED
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.effects import take_seen
from lonehand.games.lotr.vocabulary.groups import ACTIVE_LOCATIONS, CHARACTERS, HEROES
from lonehand.games.lotr.vocabulary.phrases import boost, ent, grant, is_readied, never_fights
from lonehand.games.lotr.vocabulary.prices import EXHAUST_BOTH
from lonehand.games.lotr.vocabulary.searching import take_back
from lonehand.games.lotr.vocabulary.targets import (
    A_CHARACTER,
    DECK_IS_EMPTY,
    can_be_readied,
    can_draw,
    deck_has_cards,
    has_threat,
    having,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER

GALADRIEL = card(
    "08112",
    "Never quests or fights. Your allies quest without exhausting in the round they enter. "
    "Action, once a round, exhaust: a player draws 1 and has threat −1.",
)
never_fights(GALADRIEL).gives(aspects.CANNOT_COMMIT, ITSELF)


@GALADRIEL.constant(aspects.COMMITS_READY, YOURS)
def newly_come(g: Game, this: Card, character: Card) -> bool:
    return character.printed.type is not HERO and records.ARRIVALS.times(g, character) > 0


@GALADRIEL.action(
    cost=EXHAUST_IT,
    limit=ONCE_A_ROUND,
    who=A_PLAYER,
    when=lambda g, use: has_threat(g, use) or can_draw(g, use),
)
def galadriel(g: Game, use: Use) -> None:
    change_threat(g, -1, use.card)
    draw(g, 1)


HEIR = card(
    "08113", "On a Noble hero. Exhaust to ready that hero when a card gives them resources."
)
HEIR.attach_to(HEROES.having(Trait.NOBLE).target())
HEIR.response(GAINS_RESOURCES, HOST, cost=EXHAUST_IT, when=can_be_readied)(is_readied)


@card("08114", "On entering play: take back a discarded Silvan ally.").response(
    ENTERS_PLAY, ITSELF, when=A_SILVAN_ALLY.in_discard, obvious=True
)
def orophin(g: Game, use: Use) -> None:
    take_back(g, use, A_SILVAN_ALLY)


@doomed_by_choice("08115", 1, "a character has +2 defence and Sentinel this round.").response(
    PLAYED, ITSELF, when=took_doom, target=A_CHARACTER, obvious=True
)
def henneth_annun_guard(g: Game, use: Use) -> None:
    boost(g, use, [use.target], defence=2, until=Period.ROUND)
    grant(g, use, [use.target], Keyword.SENTINEL, Period.ROUND)


MOUNTED = CHARACTERS.having(Trait.ROHAN).where(
    lambda g, rider: having(g, Trait.MOUNT, attachments_on(g, rider)), "{} with a Mount"
)


@card("08116", "Every Rohan character on a Mount has +3 attack this phase.").action(
    when=MOUNTED.exist, otherwise=MOUNTED.lacking
)
def charge_of_the_rohirrim(g: Game, use: Use) -> None:
    boost(g, use, MOUNTED(g), attack=3)


@card("08117", "On entering play: one player's threat −1.").response(
    ENTERS_PLAY, ITSELF, who=A_PLAYER, when=has_threat, obvious=True
)
def galadriels_handmaiden(g: Game, use: Use) -> None:
    change_threat(g, -1, use.card)


THE_LADY = CHARACTERS.named("Galadriel").target()
MIRROR = card(
    "08118",
    "On Galadriel. Action, exhaust: take one of your top 10 cards and shuffle, then discard at "
    "random.",
)


@MIRROR.attach_to(THE_LADY).action(cost=EXHAUST_IT, when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def mirror_of_galadriel(g: Game, use: Use) -> None:
    g.then(piles.look_at_top, PLAYER_DECK, 10)
    g.then(take_seen, "", "", 1, False)
    g.then(piles.shuffle_back, PLAYER_DECK)
    g.then(piles.discard_at_random)


ent("08119")

CLOAK = card(
    "08120", "On a Noldor or Silvan character, one each: +1 defence, or +2 at an active Forest."
)


@CLOAK.attach_to(ELVES.target(), one_each=True).constant(aspects.DEFENCE, HOST)
def cloak_of_lorien(g: Game, this: Card, _: Card) -> int:
    return 2 if ACTIVE_LOCATIONS.having(Trait.FOREST)(g) else 1


NENYA = card(
    "08121",
    "On Galadriel, who also counts as Lore. In the quest phase, exhaust both: another character "
    "adds her willpower to their own this phase.",
)
NENYA.attach_to(THE_LADY).grants(Sphere.LORE)


@NENYA.action(phase=Phase.QUEST, cost=EXHAUST_BOTH, target=CHARACTERS.target(other=True))
def nenya(g: Game, use: Use) -> None:
    for lady in still_here(g, [use.card.host]):
        boost(g, use, [use.target], willpower=stat(g, aspects.WILLPOWER, lady))
