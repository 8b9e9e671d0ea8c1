"""The Three Trials: player cards."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.packs.ring_maker.shared import (
    COMES_BACK,
    ELVES,
    RETURN_A_SILVAN,
    comes_back_in_secrecy,
    doomed_by_choice,
    took_doom,
)
from lonehand.games.lotr.printed import EVENT, PRINTED, SPHERES, Keyword, Printed, Trait
from lonehand.games.lotr.rules import loans, piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.log import log_code, whose
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.players import choose_player, other_players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.table import bearer, choose_codes, is_yours, still_here
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import ATTACHED, DECK, HAND, PLAYER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import (
    EXPLORED,
    PLAYED,
    REVEALED,
    ROUND_ENDS,
)
from lonehand.games.lotr.vocabulary.declare import NEEDS_ANOTHER_PLAYER, card
from lonehand.games.lotr.vocabulary.groups import (
    CHARACTERS,
    ENEMIES,
    ENGAGED_ENEMIES,
    HEROES,
    LOCATIONS,
    befell_one_of,
)
from lonehand.games.lotr.vocabulary.phrases import (
    is_first_played,
    is_readied,
    stop_attacking,
)
from lonehand.games.lotr.vocabulary.searching import Wanted
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    both,
    can_be_readied,
    from_hand,
    is_questing,
    subject,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER

card("08025", "Readies whenever a location is explored.").response(
    EXPLORED, ANY, when=can_be_readied, obvious=True
)(is_readied)

card("08026")


@card(
    "08027",
    "In combat, return a Silvan ally to hand: an engaged enemy spares its player this phase.",
).action(phase=Phase.COMBAT, cost=RETURN_A_SILVAN, target=ENGAGED_ENEMIES.target("stop"))
def feigned_voices(g: Game, use: Use) -> None:
    stop_attacking(g, use, [use.target])


@card(
    "08028", "Played from hand, he deals an engaged enemy 1 damage per Ranged character of yours."
).response(PLAYED, ITSELF, when=from_hand, target=ENGAGED_ENEMIES.target("damage"), obvious=True)
def rumil(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], CHARACTERS.yours.having(Keyword.RANGED).count(g), use.card)


MAIL = card("08029", "On a Noldor or Silvan character: +2 hit points, and Sentinel.")
MAIL.attach_to(ELVES.target()).gives(aspects.HIT_POINTS, HOST, 2).grants(Keyword.SENTINEL)


@doomed_by_choice("08030", 2, "1 progress on every location.").response(
    PLAYED, ITSELF, when=both(took_doom, LOCATIONS.exist), obvious=True
)
def greyflood_wanderer(g: Game, use: Use) -> None:
    explore(g, LOCATIONS(g), 1, use.card)


WARDEN = card(
    "08031",
    "On a Scout hero. While that hero quests, the round's first new location gets 1 progress.",
).attach_to(HEROES.having(Trait.SCOUT).target())


@WARDEN.forced(
    REVEALED,
    ANY,
    when=both(
        is_questing,
        befell_one_of(LOCATIONS),
        lambda g, use: records.LOCATIONS_REVEALED.times(g, None) == 1,
    ),
)
def warden_of_arnor(g: Game, use: Use) -> None:
    explore(g, [subject(g, use)], 1, use.card)


MESSAGE = card(
    "08032",
    "A player may lend another a card from hand. If still in that hand or in play when the round "
    "ends, it is shuffled into its owner's deck.",
).needs_another_player()


@MESSAGE.sequel()
def loan_is_called_in(g: Game, use: Use) -> None:
    code = use.chosen
    if (loan := loans.call_in(g, code)) is None:
        return
    if loan.card:
        leave_play(g, still_here(g, [loan.card]), DECK)
    elif piles.take_from_pile(g.state.hand, code):
        with g.as_seat(loan.owner):
            log_code(g, code, f"is shuffled into {whose(g)} deck")
            piles.shuffle(g, PLAYER_DECK, [code])


def has_a_card_to_lend(g: Game, use: Use) -> bool:
    itself = use.card.zone == HAND and is_yours(g, use.card)
    return len(g.state.hand) > itself and bool(other_players(g))


@MESSAGE.action(who=A_PLAYER, when=has_a_card_to_lend, otherwise=NEEDS_ANOTHER_PLAYER)
def message_from_elrond(g: Game, use: Use) -> None:
    lender = g.state.you
    for code in choose_codes(g, Kind.CHOICE, "Lend a card?", lender.hand, 0, 1, use):
        borrower = choose_player(g, f"Lend {PRINTED[code].name} to", other_players(g), use)
        lender.hand.remove(code)
        owner = loans.owner_of(g, code)
        with g.as_seat(borrower.number):
            piles.add_to_hand(g, code)
            loans.lend(g, code, owner)
            watch(g, ROUND_ENDS, loan_is_called_in, use.card, Period.ROUND, chosen=code)


@card("08033", f"Engagement checks pass a staged enemy by this round. {COMES_BACK}").action(
    target=ENEMIES.staged.target()
)
def noiseless_movement(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.NO_ENGAGEMENT_CHECK, [use.target], until=Period.ROUND)
    comes_back_in_secrecy(g, use)


BROOCH = card(
    "08034",
    "On a hero, one each. Your first event of that hero's printed sphere in a round has Secrecy 1.",
)


@BROOCH.attach_to(A_HERO, one_each=True).constant(aspects.SECRECY, YOURS, ATTACHED)
def leaf_brooch(g: Game, this: Card, played: Printed) -> bool:
    sphere = bearer(g, this).printed.sphere
    return sphere in SPHERES and is_first_played(g, Wanted(types=(EVENT,), sphere=sphere), played)
