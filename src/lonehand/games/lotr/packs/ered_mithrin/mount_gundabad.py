"""Mount Gundabad: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Target, Use
from lonehand.games.lotr.packs.ered_mithrin.shared import AN_ATTACHMENT, SEND_A_SILVAN_HOME, on_a
from lonehand.games.lotr.printed import Keyword, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.log import whose
from lonehand.games.lotr.rules.modifiers import has, lasting, stat
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.table import bearer, still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import ATTACHED, GUARDED, HAND, PLAYER_DECK
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import (
    COMMITS,
    ENTERS_PLAY,
    PLAYED,
    QUEST_SUCCEEDS,
    WOULD_RESOLVE_SHADOW,
)
from lonehand.games.lotr.vocabulary.bearing import borne_by
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, GiveItUp
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.fighting import is_defending
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, ENEMIES, HEROES, outranks
from lonehand.games.lotr.vocabulary.phrases import boost, for_next_card
from lonehand.games.lotr.vocabulary.prices import only_if_every_hero
from lonehand.games.lotr.vocabulary.targets import (
    A_CHARACTER,
    A_STAGED_ENEMY,
    from_hand,
    has_threat,
)

BILBO = card(
    "19112",
    "After he commits: he adds a staged enemy's threat to his willpower. If the quest succeeds it "
    "takes 1 damage, or 2 if it is a guard.",
)


@BILBO.sequel()
def the_burglar_strikes(g: Game, use: Use) -> None:
    for enemy in still_here(g, [use.chosen]):
        guarding = any(each.zone == GUARDED for each in borne_by(g, enemy))
        deal_damage(g, [enemy], 2 if guarding else 1, use.card)


@BILBO.response(COMMITS, ITSELF, target=A_STAGED_ENEMY, obvious=True)
def bilbo_baggins(g: Game, use: Use) -> None:
    boost(g, use, [use.card], willpower=stat(g, aspects.THREAT, use.target))
    watch(g, QUEST_SUCCEEDS, the_burglar_strikes, use.card, chosen=use.target.id)


@card("19113", "On entering play: stays ready when defending this round.").response(
    ENTERS_PLAY, ITSELF, obvious=True
)
def greenwood_defender(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.DEFENDS_READY, [use.card], until=Period.ROUND)


@card("19114", "Take your Silvan ally back to hand: a hero gains a resource.").action(
    cost=SEND_A_SILVAN_HOME, target=HEROES.gaining.target("enrich")
)
def elf_guide(g: Game, use: Use) -> None:
    gain(g, [use.target], 1, use.card)


@card(
    "19115",
    "Combat action, take him back to hand: an enemy whose engagement cost tops your threat spares "
    "you this round.",
).action(
    phase=Phase.COMBAT,
    cost=GiveItUp(HAND),
    target=Target(
        "stop an enemy",
        lambda g, use: [enemy for enemy in ENEMIES(g) if outranks(g, enemy, use.card)],
        "no enemy's engagement cost is above your threat",
    ),
)
def gaffer_gamgee(g: Game, use: Use) -> None:
    you = g.state.you.number
    lasting(g, use.card, aspects.CANNOT_ATTACK, [use.target], until=Period.ROUND, seat=you)


CAROUSERS = CHARACTERS.having(Trait.HOBBIT).unique.yours


@card(
    "19116", "Shuffle your hand into your deck and draw as many, and 1 more with a unique Hobbit."
).action(
    when=lambda g, use: len(g.state.hand) > 1 or CAROUSERS(g),
    otherwise="needs another card in hand, or a unique Hobbit",
)
def drinking_song(g: Game, use: Use) -> None:
    hand, g.state.hand = g.state.hand, []
    piles.shuffle(g, PLAYER_DECK, hand, f"{whose(g)} hand")
    if count := len(hand) + bool(CAROUSERS(g)):
        draw(g, count)


SHIELD = card(
    "19118", "On a character. When a shadow effect turns up as they defend, exhaust: +2 defence."
).attach_to(A_CHARACTER)


@SHIELD.response(
    WOULD_RESOLVE_SHADOW, ANY, zone=ATTACHED, phase=Phase.COMBAT, cost=EXHAUST_IT, when=is_defending
)
def round_shield(g: Game, use: Use) -> None:
    boost(g, use, [bearer(g, use.card)], defence=2, until=Period.ATTACK)


@card(
    "19119", "Played from hand: the next attachment that anyone plays this phase is 2 cheaper."
).response(PLAYED, ITSELF, when=from_hand, obvious=True)
def erebor_toymaker(g: Game, use: Use) -> None:
    for_next_card(g, use, aspects.COST, -2, AN_ATTACHMENT, anyones=True)


card("19120", "On a Dale or Dwarf character: +1 defence and Sentinel.").attach_to(
    on_a(Trait.DALE, Trait.DWARF)
).gives(aspects.DEFENCE, HOST).grants(Keyword.SENTINEL)


@card("19121", "If all your heroes are Hobbits: your threat −4.").action(
    "threat",
    size=4,
    cost=only_if_every_hero(
        lambda g, hero: has(g, hero, Trait.HOBBIT), "all your heroes must be Hobbits"
    ),
    when=has_threat,
)
def the_shirefolk(g: Game, use: Use) -> None:
    change_threat(g, -4, use.card)
