"""Beneath the Sands: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.packs.haradrim.shared import (
    HARADRIM,
    a_side_quest_is_won,
    last_charge,
    skill,
)
from lonehand.games.lotr.printed import ALLY, ENEMY, Sphere, Trait
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.playing import play_from, ways_to_play
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import choose_code, your_allies
from lonehand.games.lotr.state import ATTACHED, HAND, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import HAS_COMMITTED, QUEST_SUCCEEDS, WOULD_RESOLVE_REVEALED
from lonehand.games.lotr.vocabulary.bearing import has_attached
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, Requires, Threat
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, ENEMIES, HEROES, traits_of
from lonehand.games.lotr.vocabulary.phrases import boost, cancel_it, may_pay
from lonehand.games.lotr.vocabulary.prices import TO_VICTORY_DISPLAY, only_with_unique
from lonehand.games.lotr.vocabulary.searching import INTO_PLAY, Wanted, search_deck
from lonehand.games.lotr.vocabulary.targets import (
    both,
    can_cancel_revealed,
    deck_has_cards,
    is_questing,
    was_a,
)

HIRGON = card(
    "17055",
    "After he quests successfully: play a Tactics ally for 1 less, but not for less than 1. Then "
    "you may gain 1 threat to give it +1 attack and defence this round.",
)
MUSTER = paying.Bargain(off=1, floor=1)
TACTICS_ALLY = Wanted("Tactics ally", (ALLY,), sphere=Sphere.TACTICS)


def recruits(g: Game, use: Use) -> list[str]:
    return [code for code in TACTICS_ALLY.in_hand(g, use) if ways_to_play(g, code, MUSTER)]


def copies_of(g: Game, code: str) -> list[Card]:
    return [ally for ally in your_allies(g) if ally.code == code]


@HIRGON.sequel()
def hirgon_arms_them(g: Game, use: Use) -> None:
    for ally in copies_of(g, use.chosen)[use.x :]:
        if may_pay(g, use, Threat(1), f"gain 1 threat to strengthen {ally.name}"):
            boost(g, use, [ally], attack=1, defence=1, until=Period.ROUND)
        return


@HIRGON.response(QUEST_SUCCEEDS, ANY, when=both(is_questing, recruits))
def hirgon(g: Game, use: Use) -> None:
    code = choose_code(g, Kind.ALLY, "Play which ally?", recruits(g, use), use)
    use.x = len(copies_of(g, code))
    g.then(play_from, code, HAND, MUSTER)
    carry_on(g, use, hirgon_arms_them, code)


SPEAR = card(
    "17056",
    "On a Harad character: +1 attack. As they attack, you may add 3 more and lose it afterwards.",
)
last_charge(SPEAR.attach_to(HARADRIM.target()).gives(aspects.ATTACK, HOST), HOST, 3)


def all_have_committed(g: Game, use: Use) -> bool:
    return use.event.seat == players(g)[-1].number


@card(
    "17057",
    "Needs a unique Warrior and a unique Scout. Once all have committed: discard a staged "
    "non-unique enemy, and reveal a card.",
).response(
    HAS_COMMITTED,
    ANY,
    cost=only_with_unique(Trait.WARRIOR, Trait.SCOUT),
    when=all_have_committed,
    target=ENEMIES.staged.non_unique.target("discard"),
)
def hunting_party(g: Game, use: Use) -> None:
    leave_play(g, [use.target])
    g.then(reveal)


ARROW = card(
    "17058",
    "On a Gondor hero: +1 willpower. Valour, after they quest successfully: it goes to the victory "
    "display, and an ally from your top 5 cards enters play.",
)
ARROW.attach_to(HEROES.having(Trait.GONDOR).target()).gives(aspects.WILLPOWER, HOST)


@ARROW.response(
    QUEST_SUCCEEDS,
    ANY,
    zone=ATTACHED,
    valour=True,
    cost=TO_VICTORY_DISPLAY,
    when=both(is_questing, deck_has_cards),
)
def the_red_arrow(g: Game, use: Use) -> None:
    search_deck(g, use, Wanted("ally", (ALLY,)), top=5, to=INTO_PLAY)


card("17060", "Once a side quest is won, he quests without exhausting.").constant(
    aspects.COMMITS_READY, ITSELF
)(a_side_quest_is_won)

FIRESIDE = card("17061", "On a Hobbit hero, one each: +1 willpower for each Song on them.")
FIRESIDE.attach_to(HEROES.having(Trait.HOBBIT).target(), one_each=True)
FIRESIDE.constant(aspects.WILLPOWER, HOST)(lambda g, this, hero: has_attached(Trait.SONG)(g, hero))

card("17062", "Discard him: cancel an enemy's When Revealed.").response(
    WOULD_RESOLVE_REVEALED,
    ANY,
    "cancel",
    cost=DISCARD_IT,
    when=both(was_a(ENEMY), can_cancel_revealed),
)(cancel_it)

skill("17063", Trait.RANGER)


def has_nine_traits(g: Game, card: Card) -> bool:
    return len({trait for each in g.state.your_characters for trait in traits_of(g, each)}) >= 9


@card(
    "17064",
    "Needs 9 traits among your characters. Every character readies, and yours have +1 willpower "
    "this phase.",
).action(cost=Requires(has_nine_traits, "needs 9 different traits"))
def the_free_peoples(g: Game, use: Use) -> None:
    ready(g, CHARACTERS(g), use.card)
    boost(g, use, CHARACTERS.yours(g), willpower=1)
