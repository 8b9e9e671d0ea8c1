"""The Land of Sorrow: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Target, Use
from lonehand.games.lotr.packs.vengeance_of_mordor.shared import against_greater_foes
from lonehand.games.lotr.printed import ENEMY, EVENT, Sphere, Trait
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import can_heal, heal
from lonehand.games.lotr.rules.entering import add_to_staging
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import has, stat
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.table import host_of
from lonehand.games.lotr.state import ATTACHED, ENCOUNTER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.triggers import (
    ENTERS_PLAY,
    KILLS,
    LEAVES_PLAY,
    PLAYED,
    QUEST_SUCCEEDS,
    ROUND_ENDS,
)
from lonehand.games.lotr.vocabulary.bearing import equipped
from lonehand.games.lotr.vocabulary.costs import DISCARD_A_CARD, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.effects import pays_to_keep
from lonehand.games.lotr.vocabulary.groups import (
    ATTACHMENTS,
    ATTACKERS,
    CHARACTERS,
    HEROES,
    LOCATIONS,
)
from lonehand.games.lotr.vocabulary.habits import searches_top_five
from lonehand.games.lotr.vocabulary.phrases import for_next_card, is_discarded, is_readied, may_pay
from lonehand.games.lotr.vocabulary.prices import Spend
from lonehand.games.lotr.vocabulary.searching import Wanted, discard_until
from lonehand.games.lotr.vocabulary.targets import (
    A_CHARACTER,
    A_HERO,
    WAS_AN_ALLY,
    both,
    can_be_readied,
    deck_has_cards,
    had_trait,
    host_can_gain,
    is_questing,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER, ITS_CONTROLLER

GWAIHIR = (
    card(
        "22108",
        "The refresh phase does not ready him. Once a phase, an Eagle ally entering or leaving "
        "play "
        "does. Nothing Restricted.",
    )
    .gives(aspects.NO_RESTRICTED, ITSELF)
    .gives(aspects.CANNOT_REFRESH, ITSELF)
)
# One limit for both occasions.
_ROUSED = Record[Card](lambda hero: f"{hero.id} roused", Period.PHASE)
AN_EAGLE_STIRS = both(
    WAS_AN_ALLY,
    had_trait(Trait.EAGLE),
    can_be_readied,
    lambda g, use: not _ROUSED.times(g, use.card),
)


@GWAIHIR.response(ENTERS_PLAY, ANY, when=AN_EAGLE_STIRS, obvious=True)
def gwaihir(g: Game, use: Use) -> None:
    _ROUSED.note(g, use.card)
    is_readied(g, use)


@GWAIHIR.response(LEAVES_PLAY, ANY, when=AN_EAGLE_STIRS, obvious=True)
def gwaihir_takes_its_place(g: Game, use: Use) -> None:
    gwaihir(g, use)


against_greater_foes(
    card("22109", "+1 attack on an enemy whose engagement cost tops your threat."), 1
)

BOOK = card(
    "22110",
    "On a Hobbit hero. While they quest, every Hobbit has +1 willpower. When the quest succeeds, "
    "exhaust: they gain a resource.",
).attach_to(HEROES.having(Trait.HOBBIT).target())
BOOK.constant(aspects.WILLPOWER, ANY, ATTACHED)(
    lambda g, this, other: host_of(g, this).committed and has(g, other, Trait.HOBBIT)
)


@BOOK.response(
    QUEST_SUCCEEDS, ANY, zone=ATTACHED, cost=EXHAUST_IT, when=host_can_gain, obvious=True
)
def red_book_of_westmarch(g: Game, use: Use) -> None:
    gain(g, [host_of(g, use.card)], 1, use.card)


PATIENTS = equipped(CHARACTERS.yours.wounded)


@card(
    "22111", "On entering play: one player's characters who bear a player's attachment each heal 1."
).response(ENTERS_PLAY, ITSELF, who=A_PLAYER, when=PATIENTS.exist, obvious=True)
def dale_messenger(g: Game, use: Use) -> None:
    heal(g, PATIENTS(g), 1, use.card)


HEALING = card(
    "22112", "On a hero, one each. Action for any player, discard a card: that hero heals 1."
)


@HEALING.attach_to(A_HERO, one_each=True).action(
    zone=ATTACHED,
    anyone=True,
    cost=DISCARD_A_CARD,
    when=lambda g, use: can_heal(g, host_of(g, use.card)),
    otherwise="its hero cannot be healed",
)
def song_of_healing(g: Game, use: Use) -> None:
    heal(g, [host_of(g, use.card)], 1, use.card)


EMISSARY = card(
    "22113", "After it quests successfully, pay 1 Tactics or discard it. Nothing Restricted."
)


@EMISSARY.gives(aspects.NO_RESTRICTED, ITSELF).forced(QUEST_SUCCEEDS, ANY, when=is_questing)
def eagle_emissary(g: Game, use: Use) -> None:
    if not pays_to_keep(g, use, Sphere.TACTICS):
        is_discarded(g, use)


PLAN = card(
    "22114",
    "After your attack destroys an enemy: reshuffle the encounter discards and stage the next "
    "enemy, "
    "to discard a non-unique location of no more threat.",
)


def within_the_plan(g: Game, use: Use) -> list[Card]:
    """`x` is the threat of the enemy that came."""
    return [each for each in LOCATIONS.non_unique(g) if stat(g, aspects.THREAT, each) <= use.x]


@PLAN.sequel(target=Target("discard a location", within_the_plan, "no location is that slight"))
def the_plan_works(g: Game, use: Use) -> None:
    leave_play(g, [use.target])


@PLAN.sequel()
def the_enemy_is_lured(g: Game, use: Use) -> None:
    if piles.take_from_pile(g.state.encounter_discard, use.chosen):
        use.x = stat(g, aspects.THREAT, add_to_staging(g, use.chosen))
        carry_on(g, use, the_plan_works)


def leads_your_attack(g: Game, use: Use) -> bool:
    """An attack is one occasion, however many of your characters were in it."""
    return [each.id for each in ATTACKERS.yours(g)[:1]] == [use.event.id]


@PLAN.response(KILLS, YOURS, when=both(leads_your_attack, LOCATIONS.non_unique.exist))
def bilbos_plan(g: Game, use: Use) -> None:
    piles.shuffle(g, ENCOUNTER_DECK, g.state.encounter_discard, "the encounter discard pile")
    g.state.encounter_discard.clear()
    discard_until(g, use, ENEMY, the_enemy_is_lured)


card(
    "22115", "On a character: +1 hit point. When played: take an event from your top 5."
).attach_to(A_CHARACTER).gives(aspects.HIT_POINTS, HOST).response(
    PLAYED, ITSELF, who=ITS_CONTROLLER, when=deck_has_cards, obvious=True
)(searches_top_five(Wanted("event", (EVENT,))))

YOUR_PIPES = ATTACHMENTS.having(Trait.PIPE).yours


@card("22116", "Your next card is 1 cheaper per Pipe of yours.").action(
    when=lambda g, use: YOUR_PIPES(g), otherwise=YOUR_PIPES.lacking
)
def smoke_and_think(g: Game, use: Use) -> None:
    for_next_card(g, use, aspects.COST, -YOUR_PIPES.count(g), until=Period.GAME)


WILYADOR = card(
    "22117", "As each round ends, any hero pays 1 or he is discarded. Nothing Restricted."
)


@WILYADOR.gives(aspects.NO_RESTRICTED, ITSELF).forced(ROUND_ENDS, ANY)
def wilyador(g: Game, use: Use) -> None:
    if not may_pay(g, use, Spend(1, together=True), "pay 1 to keep him"):
        is_discarded(g, use)
