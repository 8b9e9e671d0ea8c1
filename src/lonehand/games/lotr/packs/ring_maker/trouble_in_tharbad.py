"""Trouble in Tharbad: player cards."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import HOST, ITSELF, TEXTS, YOURS, Target, Use
from lonehand.games.lotr.packs.ring_maker.shared import (
    A_SILVAN_ALLY,
    COMES_BACK,
    RETURN_A_SILVAN,
    comes_back_in_secrecy,
    doomed_by_choice,
    took_doom,
)
from lonehand.games.lotr.printed import ALLY, EVENT, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import can_heal, deal_damage, heal
from lonehand.games.lotr.rules.entering import put_into_play
from lonehand.games.lotr.rules.player_attacks import extra_attack
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import bearer, choose_code, choose_codes, still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import HAND, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import BY_FAILING, ENTERS_PLAY, LEAVES_PLAY, PLAYED, THREAT_RAISED
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.fighting import open_to_attack
from lonehand.games.lotr.vocabulary.groups import (
    ENGAGED_ENEMIES,
    HEROES,
    OTHER_ENEMIES,
    YOUR_ENEMIES,
)
from lonehand.games.lotr.vocabulary.phrases import boost, for_next_card, is_readied, leaves_at_end
from lonehand.games.lotr.vocabulary.prices import only_if
from lonehand.games.lotr.vocabulary.searching import Wanted, can_bring_in, search_deck
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    WAS_AN_ALLY,
    both,
    can_be_readied,
    deck_has_cards,
    has_threat,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER


@card(
    "08056",
    "In combat, once a round, if you have engaged nothing this round: he exhausts to attack an "
    "enemy that is not yours, at once.",
).action(
    phase=Phase.COMBAT,
    cost=EXHAUST_IT,
    limit=ONCE_A_ROUND,
    when=lambda g, use: not records.ENGAGEMENTS.times(g, None),
    otherwise="you have engaged an enemy this round",
    target=Target(
        "attack",
        lambda g, use: open_to_attack(g, use, use.card, OTHER_ENEMIES(g)),
        OTHER_ENEMIES.lacking,
    ),
)
def haldir_of_lorien(g: Game, use: Use) -> None:
    extra_attack(g, use.card, use.target)


def cheap_allies(g: Game, use: Use) -> list[str]:
    cheap = Wanted(types=(ALLY,), most_cost=2).in_hand(g, use)
    return [code for code in cheap if can_bring_in(g, code)]


@doomed_by_choice("08057", 2, "a player may field an ally costing up to 2 from hand.").response(
    PLAYED, ITSELF, who=A_PLAYER, when=both(took_doom, cheap_allies), obvious=True
)
def herald_of_anorien(g: Game, use: Use) -> None:
    for code in choose_codes(g, Kind.CHOICE, "Put into play?", cheap_allies(g, use), 0, 1, use):
        g.state.hand.remove(code)
        put_into_play(g, code)


LORIEN = card(
    "08058",
    "On a hero. Action, exhaust: anyone's next Silvan ally this phase is 1 cheaper, down to 1.",
)


@LORIEN.attach_to(A_HERO).action(cost=EXHAUST_IT)
def o_lorien(g: Game, use: Use) -> None:
    for_next_card(g, use, aspects.COST_ABOVE_ONE, -1, A_SILVAN_ALLY, anyones=True)


def fallen_eagles(g: Game, use: Use) -> list[str]:
    eagles = Wanted(types=(ALLY,), traits=(Trait.EAGLE,)).in_discard(g, use)
    return [code for code in eagles if can_bring_in(g, code)]


GWAIHIR = card(
    "08059",
    "On entering play: a discarded Eagle ally joins you, and goes to your hand when the round "
    "ends. Nothing Restricted.",
).gives(aspects.NO_RESTRICTED, ITSELF)


@GWAIHIR.response(ENTERS_PLAY, ITSELF, when=fallen_eagles, obvious=True)
def gwaihir(g: Game, use: Use) -> None:
    code = choose_code(g, Kind.CHOICE, "Put an Eagle into play", fallen_eagles(g, use), use)
    piles.take_from_pile(g.state.discard, code)
    leaves_at_end(g, put_into_play(g, code), Period.ROUND, HAND)


@card("08060", "Return a Silvan ally to hand: 1 damage to all of one player's enemies.").action(
    cost=RETURN_A_SILVAN, who=A_PLAYER, when=YOUR_ENEMIES.exist, otherwise=ENGAGED_ENEMIES.lacking
)
def pursuing_the_enemy(g: Game, use: Use) -> None:
    deal_damage(g, YOUR_ENEMIES(g), 1, use.card)


@card("08061", f"A hero has +2 willpower this phase. {COMES_BACK}").action(target=A_HERO)
def courage_awakened(g: Game, use: Use) -> None:
    boost(g, use, [use.target], willpower=2)
    comes_back_in_secrecy(g, use)


@card("08062", "Take back the threat that an encounter card has just given you.").response(
    THREAT_RAISED, YOURS, when=both(has_threat, lambda g, use: use.event.how != BY_FAILING)
)
def free_to_choose(g: Game, use: Use) -> None:
    change_threat(g, -use.event.amount, use.card)


@card("08063", "On entering play: take an event from your top 5 cards, and shuffle.").response(
    ENTERS_PLAY, ITSELF, when=deck_has_cards
)
def galadhrim_minstrel(g: Game, use: Use) -> None:
    search_deck(g, use, Wanted("event", (EVENT,)), top=5)


LEMBAS = card(
    "08064",
    "On a hero, if you have a Noldor or Silvan one. Action, discard it: its hero readies and "
    "heals 3.",
)
LEMBAS.attach_to(A_HERO).playing_needs(only_if(HEROES.having(Trait.NOLDOR, Trait.SILVAN)))


@LEMBAS.action(
    cost=DISCARD_IT, when=lambda g, use: can_be_readied(g, use) or can_heal(g, bearer(g, use.card))
)
def lembas(g: Game, use: Use) -> None:
    hero = still_here(g, [use.chosen])
    ready(g, hero, use.card)
    heal(g, hero, 3, use.card)


def was_silvan(g: Game, use: Use) -> bool:
    """As printed, or by an attachment that left with it."""
    constants = [constant for code in use.event.attached for constant in TEXTS[code].constants]
    granted = any(each.of is HOST and each.aspect == Trait.SILVAN for each in constants)
    return granted or Trait.SILVAN in printed_of(use.event.code).traits


card("08065", "Readies when a Silvan ally of yours leaves play.").response(
    LEAVES_PLAY, YOURS, when=both(can_be_readied, WAS_AN_ALLY, was_silvan), obvious=True
)(is_readied)
