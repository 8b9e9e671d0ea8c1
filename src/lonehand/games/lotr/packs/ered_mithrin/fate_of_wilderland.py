"""The Fate of Wilderland: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ITSELF, YOURS, Choice, Use
from lonehand.games.lotr.packs.ered_mithrin.shared import AN_ITEM
from lonehand.games.lotr.printed import ALLY, ATTACHMENT, EVENT, PRINTED, CardType, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import prevent_damage
from lonehand.games.lotr.rules.entering import return_to_staging
from lonehand.games.lotr.rules.modifiers import because, lasting
from lonehand.games.lotr.rules.paying import Bargain
from lonehand.games.lotr.rules.players import choose_player, players
from lonehand.games.lotr.rules.playing import play_from, ways_to_play
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.state import ATTACHED, DISCARD, HAND, PLAYER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import PLAYED, WOULD_BE_DAMAGED
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT, GiveItUp
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.groups import (
    ALLIES,
    CHARACTERS,
    ENEMIES,
    HEROES,
    YOUR_ENEMIES,
    outranks,
    with_player,
)
from lonehand.games.lotr.vocabulary.habits import STATISTICS, has_every_icon_for, until_round_ends
from lonehand.games.lotr.vocabulary.phrases import (
    for_next_card,
    name_a_type,
    never_fights,
    target_readies,
)
from lonehand.games.lotr.vocabulary.prices import only_with_unique
from lonehand.games.lotr.vocabulary.searching import INTO_PLAY, Wanted, search_deck
from lonehand.games.lotr.vocabulary.targets import DECK_IS_EMPTY, both, deck_has_cards, was_printed
from lonehand.games.lotr.vocabulary.who import A_PLAYER

A_CREATURE_ALLY = Wanted("Creature ally", (ALLY,), (Trait.CREATURE,))
RADAGAST = card(
    "19145",
    "He has every sphere for playing Creature allies. Play a Creature: he stays ready when "
    "questing this round.",
)


@has_every_icon_for(RADAGAST, A_CREATURE_ALLY).response(
    PLAYED,
    YOURS,
    when=both(
        was_printed(Trait.CREATURE), lambda g, use: not because(g, aspects.COMMITS_READY, use.card)
    ),
    obvious=True,
)
def radagast(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.COMMITS_READY, [use.card], until=Period.ROUND)


RAVEN = card(
    "19146",
    "No fighting or attachments. Refresh action, take it back to hand and name a type: a player "
    "takes their top card if it fits, or else discards it.",
)
never_fights(RAVEN).gives(aspects.NO_ATTACHMENTS, ITSELF)


@RAVEN.sequel()
def the_raven_reports(g: Game, use: Use) -> None:
    code = g.state.seen.pop()
    (piles.add_to_hand if PRINTED[code].type == use.chosen else piles.discard_taken)(g, code)


@RAVEN.action(
    phase=Phase.REFRESH,
    cost=GiveItUp(HAND),
    who=A_PLAYER,
    when=deck_has_cards,
    otherwise=DECK_IS_EMPTY,
)
def messenger_raven(g: Game, use: Use) -> None:
    with g.as_seat(use.player):
        named = name_a_type(g, use, ALLY, ATTACHMENT, EVENT, CardType.SIDE_QUEST)
    g.then(piles.look_at_top, PLAYER_DECK, 1)
    carry_on(g, use, the_raven_reports, named)


HOUND = card("19148", "No attachments. Discard it: cancel up to 2 damage to a hero of yours.")


@HOUND.gives(aspects.NO_ATTACHMENTS, ITSELF).response(
    WOULD_BE_DAMAGED, YOURS, cost=DISCARD_IT, when=HEROES.hold_subject
)
def loyal_hound(g: Game, use: Use) -> None:
    prevent_damage(g, use.event, 2)


HUNT = card(
    "19149", "Three heroes must share its cost. In combat: discard a staged non-unique enemy."
)
HUNT.text.pools = 3


@HUNT.action(phase=Phase.COMBAT, target=ENEMIES.staged.non_unique.target("discard"))
def the_great_hunt(g: Game, use: Use) -> None:
    leave_play(g, [use.target])


def faces_a_greater_foe(g: Game, this: Card, _: Card) -> bool:
    return any(outranks(g, enemy, this) for enemy in with_player(g.state.all_engaged, this))


SHIRRIFF = card(
    "19150",
    "+1 willpower, attack and defence while an enemy of yours has an engagement cost above "
    "your threat.",
)
for _aspect in STATISTICS:
    SHIRRIFF.constant(_aspect, ITSELF)(faces_a_greater_foe)

DEBT = card(
    "19151",
    "Needs a unique Istari and a unique Eagle. An Eagle or Istari ally from your top 5 enters "
    "play, and goes to hand when the round ends.",
)
DEBT_IS_PAID = until_round_ends(DEBT, HAND)


@DEBT.action(
    cost=only_with_unique(Trait.ISTARI, Trait.EAGLE), when=deck_has_cards, otherwise=DECK_IS_EMPTY
)
def gwaihirs_debt(g: Game, use: Use) -> None:
    wanted = Wanted("Eagle or Istari ally", (ALLY,), (Trait.EAGLE, Trait.ISTARI))
    search_deck(g, use, wanted, top=5, to=INTO_PLAY, then=DEBT_IS_PAID)


MADE_ANEW = Bargain(free=True, origin=DISCARD)


def broken_items(g: Game, most: int) -> dict[str, Choice]:
    discarded = AN_ITEM.among(code for seat in players(g) for code in seat.discard)
    return {
        item.slug: Choice(f"{item.name} (X = {item.cost})", (item.cost, item.code))
        for item in map(PRINTED.__getitem__, discarded)
        if item.cost <= most and ways_to_play(g, item.code, MADE_ANEW, place=DISCARD)
    }


@card("19153", "Pay the cost of an Item of any sphere in any discard pile, and play it.").action(
    x=broken_items, otherwise="no discarded Item that you can pay for and play"
)
def reforged(g: Game, use: Use) -> None:
    if holders := [seat for seat in players(g) if use.chosen in seat.discard]:
        owner = choose_player(g, "From whose discard pile?", holders, use)
        g.then(play_from, use.chosen, DISCARD, tuple(MADE_ANEW._replace(owner=owner.number)))


STAFF = card(
    "19154",
    "On Radagast. Action, exhaust: your next Creature ally this phase is 2 cheaper, or ready a "
    "Creature ally, or send your non-unique Creature enemy back to staging.",
).attach_to(CHARACTERS.named("Radagast").target())


@STAFF.action(zone=ATTACHED, cost=EXHAUST_IT, label="discount")
def staff_calls(g: Game, use: Use) -> None:
    for_next_card(g, use, aspects.COST, -2, A_CREATURE_ALLY)


STAFF.action(
    zone=ATTACHED,
    cost=EXHAUST_IT,
    label="ready",
    target=ALLIES.having(Trait.CREATURE).exhausted.target("ready"),
)(target_readies)


@STAFF.action(
    zone=ATTACHED,
    cost=EXHAUST_IT,
    label="send-back",
    target=YOUR_ENEMIES.having(Trait.CREATURE).non_unique.target("send back"),
)
def staff_repels(g: Game, use: Use) -> None:
    return_to_staging(g, use.target)
