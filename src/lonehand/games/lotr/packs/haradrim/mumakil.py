"""The Mûmakil: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, YOURS, Use
from lonehand.games.lotr.packs.haradrim.shared import HARAD_ALLY, HARADRIM
from lonehand.games.lotr.printed import ENEMY, PRINTED, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.modifiers import has, lasting
from lonehand.games.lotr.state import ENCOUNTER_DECK, PLAYER_DECK
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import (
    ATTACKS,
    COMMITS,
    DEFENDS,
    DISCARDED_FROM_DECK,
    ENGAGES,
    EXHAUSTS,
    PHASE_BEGINS,
    PLAYED,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card
from lonehand.games.lotr.vocabulary.effects import can_reclaim, reclaim
from lonehand.games.lotr.vocabulary.fighting import shadows_of, target_shadow_is_discarded
from lonehand.games.lotr.vocabulary.groups import (
    CHARACTERS,
    ENEMIES,
    YOUR_ENEMIES,
    Group,
    befell_one_of,
)
from lonehand.games.lotr.vocabulary.hardships import put_into_play_engaged
from lonehand.games.lotr.vocabulary.phrases import may, stop_attacking, target_readies
from lonehand.games.lotr.vocabulary.prices import DiscardCards, only_with_unique
from lonehand.games.lotr.vocabulary.searching import (
    look_at_encounter_deck,
    seen_of_type,
    take_one_seen,
)
from lonehand.games.lotr.vocabulary.targets import (
    came_about,
    encounter_deck_has_cards,
    from_hand,
    subject,
)

KAHLIEL = card(
    "17001",
    "He pays for Harad allies of any sphere. Action, once a phase, discard a Harad ally from "
    "hand: ready a Harad character.",
)
KAHLIEL.constant(aspects.PAYS_FOR, ANY)(
    lambda g, this, payment: payment[0] is this and HARAD_ALLY.fits(payment[1])
)
KAHLIEL.action(
    cost=DiscardCards(wanted=HARAD_ALLY),
    limit=ONCE_A_PHASE,
    target=HARADRIM.exhausted.target("ready"),
)(target_readies)


@card("17002", "Played from hand: a non-unique enemy of yours spares you this round.").response(
    PLAYED, ITSELF, when=from_hand, target=YOUR_ENEMIES.non_unique.target("stop"), obvious=True
)
def andrath_guardsman(g: Game, use: Use) -> None:
    stop_attacking(g, use, [use.target], Period.ROUND)


@card("17004", "As he attacks, once a phase: 1 damage to any non-unique enemy.").response(
    ATTACKS, ITSELF, limit=ONCE_A_PHASE, target=ENEMIES.non_unique.target("wound"), obvious=True
)
def yazan(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 1, use.card)


WAIT = card(
    "17005",
    "As the quest phase begins: engage an enemy from the top 5 encounter cards, and shuffle. "
    "If you did, one card fewer is revealed.",
)


@WAIT.sequel()
def the_wait_ends(g: Game, use: Use) -> None:
    for code in take_one_seen(g, use, seen_of_type(g, ENEMY), "Which enemy engages you?"):
        put_into_play_engaged(g, code)
        lasting(g, use.card, aspects.CARDS_SPARED)


@WAIT.response(PHASE_BEGINS, ANY, phase=Phase.QUEST, when=encounter_deck_has_cards)
def wait_no_longer(g: Game, use: Use) -> None:
    look_at_encounter_deck(g, use, 5, the_wait_ends)


A_COMMON_SHADOW = Group(lambda g: shadows_of(g, ENEMIES.non_unique(g)), "facedown shadow card")
card(
    "17006",
    "When he exhausts to defend, once a phase: discard a non-unique enemy's facedown shadow card.",
).response(
    EXHAUSTS,
    ITSELF,
    when=came_about(DEFENDS),
    limit=ONCE_A_PHASE,
    target=A_COMMON_SHADOW.target("discard"),
)(target_shadow_is_discarded)

PIPE = card(
    "17007", "On a Dwarf, one each. Exhaust: a card just discarded from your deck goes under it."
)


@PIPE.attach_to(CHARACTERS.having(Trait.DWARF).target(), one_each=True).response(
    DISCARDED_FROM_DECK, YOURS, cost=EXHAUST_IT, when=can_reclaim
)
def dwarf_pipe(g: Game, use: Use) -> None:
    piles.put_below(g, PLAYER_DECK, reclaim(g, use))


FIRYAL = card("17008", "After she commits: see the top encounter card, and you may discard it.")


@FIRYAL.sequel()
def firyal_decides(g: Game, use: Use) -> None:
    [code] = g.state.seen
    if may(g, use, f"discard {PRINTED[code].name}"):
        piles.discard_taken_encounter_card(g, g.state.seen.pop())
    piles.put_back(g, ENCOUNTER_DECK)


@FIRYAL.response(COMMITS, ITSELF, when=encounter_deck_has_cards, obvious=True)
def firyal(g: Game, use: Use) -> None:
    look_at_encounter_deck(g, use, 1, firyal_decides)


@card(
    "17009",
    "Needs a unique Ranger and a unique Warrior. An enemy that you just engaged spares you "
    "this round.",
).response(
    ENGAGES,
    YOURS,
    cost=only_with_unique(Trait.RANGER, Trait.WARRIOR),
    when=befell_one_of(YOUR_ENEMIES),
)
def coney_in_a_trap(g: Game, use: Use) -> None:
    stop_attacking(g, use, [subject(g, use)], Period.ROUND)


HEADDRESS = card(
    "17010",
    "On Kahliel: every Harad character has +1 willpower. Refresh action, exhaust: shuffle your "
    "topmost discarded Harad ally into your deck.",
).attach_to(CHARACTERS.named("Kahliel").target())
HEADDRESS.constant(aspects.WILLPOWER, ANY)(lambda g, this, other: has(g, other, Trait.HARAD))


@HEADDRESS.action(
    phase=Phase.REFRESH,
    cost=EXHAUST_IT,
    when=HARAD_ALLY.in_discard,
    otherwise="no Harad ally is discarded",
)
def kahliels_headdress(g: Game, use: Use) -> None:
    code = HARAD_ALLY.in_discard(g, use)[-1]
    piles.take_from_pile(g.state.discard, code)
    piles.shuffle(g, PLAYER_DECK, [code])
