"""The Dunland Trap: player cards."""

from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, TEXTS, Choice, Cost, Limit, Use
from lonehand.games.lotr.packs.ring_maker.shared import (
    A_SILVAN_ALLY,
    COMES_BACK,
    HORSEMEN,
    RETURN_A_SILVAN,
    SILVAN_ALLIES,
    comes_back_in_secrecy,
    lookout,
)
from lonehand.games.lotr.printed import ENEMY, PRINTED, Printed, Sphere
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import damage_to_come, deal_damage, prevent_damage
from lonehand.games.lotr.rules.entering import take_control
from lonehand.games.lotr.rules.gaining import gain, move_resources
from lonehand.games.lotr.rules.log import log_code, whose
from lonehand.games.lotr.rules.modifiers import affected, lasting
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.players import player_count, players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import (
    choose,
    choose_number,
    choose_or_pass,
    still_here,
    your_heroes,
)
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import GONE, PLAYER_DECK, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import DESTROYED, ENTERS_PLAY, KILLS, WOULD_BE_DAMAGED
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import (
    NEEDS_ANOTHER_PLAYER,
    ONCE_A_ROUND,
    card,
    carry_on,
)
from lonehand.games.lotr.vocabulary.groups import HEROES, YOUR_ENEMIES, befell_one_of
from lonehand.games.lotr.vocabulary.phrases import boost, choose_one
from lonehand.games.lotr.vocabulary.searching import INTO_PLAY, search_deck
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    DECK_IS_EMPTY,
    both,
    can_draw,
    deck_has_cards,
    has_threat,
    subject,
)
from lonehand.games.lotr.vocabulary.who import ANOTHER_PLAYER, EACH_PLAYER


@card(
    "08001", "A Silvan ally has +1 willpower, attack and defence in the round it enters."
).response(ENTERS_PLAY, ANY, when=befell_one_of(SILVAN_ALLIES), obvious=True)
def celeborn(g: Game, use: Use) -> None:
    boost(g, use, [subject(g, use)], 1, 1, 1, Period.ROUND)


@card("08002", "On entering play: a hero quests without exhausting this round.").response(
    ENTERS_PLAY, ITSELF, target=A_HERO, obvious=True
)
def naith_guide(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.COMMITS_READY, [use.target], until=Period.ROUND)


@card("08003", f"Ready a hero of yours. {COMES_BACK}").action(
    target=HEROES.exhausted.yours.target("ready")
)
def swift_and_silent(g: Game, use: Use) -> None:
    ready(g, [use.target], use.card)
    comes_back_in_secrecy(g, use)


FIREFOOT = card(
    "08004",
    "On a Tactics or Rohan hero: +1 attack, or +2 for Éomer. After a lone attack, exhaust: the "
    "damage to spare goes on a non-unique enemy of yours.",
).attach_to(HORSEMEN.target())
FIREFOOT.constant(aspects.ATTACK, HOST)(lambda g, this, hero: 1 + (hero.name == "Éomer"))


@FIREFOOT.response(
    KILLS,
    HOST,
    cost=EXHAUST_IT,
    when=lambda g, use: use.event.amount and len(g.state.attack.characters) == 1,
    target=YOUR_ENEMIES.non_unique.target("trample"),
)
def firefoot(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], use.event.amount, use.card)


class DoomForDamage(Cost):
    """`use.chosen` is X."""

    def choose(self, g: Game, use: Use) -> int:
        return choose_number(g, Kind.CHOICE, "Cancel how much?", damage_to_come(g, use.event), use)

    def doom(self, chosen: Any) -> int:
        return int(chosen)


@card("08005", "A hero is spared X of the damage just dealt; you choose X.").response(
    WOULD_BE_DAMAGED, ANY, cost=DoomForDamage(), when=HEROES.hold_subject
)
def close_call(g: Game, use: Use) -> None:
    prevent_damage(g, use.event, use.chosen)


TRADER = card(
    "08006",
    "Action, once a round: hand him to another player, who then passes a hero of yours a "
    "resource or discards him.",
).needs_another_player()


@TRADER.sequel()
def trader_is_paid_for(g: Game, use: Use) -> None:
    sellers = [hero for hero in HEROES.gaining(g) if hero.controller == use.chosen]
    buyers = [hero for hero in your_heroes(g) if hero.resources and sellers]
    prompt = f"{use.card.name}: pass a resource, or discard him"
    if buyer := choose_or_pass(g, Kind.TARGET, prompt, buyers, use):
        [seller] = choose(g, Kind.TARGET, f"{use.card.name}: move it to", sellers, use)
        move_resources(g, buyer, seller, 1, use.card)
    else:
        leave_play(g, [use.card])


@TRADER.action(limit=ONCE_A_ROUND, who=ANOTHER_PLAYER, otherwise=NEEDS_ANOTHER_PLAYER)
def blue_mountain_trader(g: Game, use: Use) -> None:
    take_control(g, use.card)
    carry_on(g, use, trader_is_paid_for, use.player)


def threat_cost_of_the_fallen(g: Game, hero: Printed) -> int:
    """Mirlonde lowers the cost of others. Any other hero with such text lowers only their own."""
    party = [hero, *[each.printed for each in your_heroes(g)]]
    own = TEXTS[hero.code].threat_cost_change if hero.name != "Mirlonde" else None
    by_mirlonde = hero.sphere is Sphere.LORE and any(each.name == "Mirlonde" for each in party)
    return hero.cost - by_mirlonde + (own(party) if own else 0)


def piles_holding_it(g: Game, use: Use) -> list[list[str]]:
    """It may have been played on another player's hero."""
    seats = players(g, g.state.you.number)
    return [seat.discard for seat in seats if use.card.code in seat.discard]


FALL = card(
    "08007",
    "On a hero. If that hero is destroyed, it goes to the victory display and your threat falls "
    "by the hero's threat cost.",
).attach_to(A_HERO)


@FALL.response(DESTROYED, HOST, zone=GONE, when=both(has_threat, piles_holding_it), obvious=True)
def the_fall_of_gil_galad(g: Game, use: Use) -> None:
    piles.take_from_pile(piles_holding_it(g, use)[0], use.card.code)
    g.state.victory.append(use.card.code)
    log_code(g, use.card.code, "goes to the victory display")
    change_threat(g, -threat_cost_of_the_fallen(g, printed_of(use.event.code)), use.card)


lookout("08008", ENEMY)


@card(
    "08009",
    "Once a phase, return a Silvan ally to hand: a Silvan ally from your top 5 cards enters "
    "play. Shuffle.",
).action(
    cost=RETURN_A_SILVAN,
    limit=Limit(1, Period.PHASE, each_player=True, group=True),
    when=deck_has_cards,
    otherwise=DECK_IS_EMPTY,
)
def the_tree_people(g: Game, use: Use) -> None:
    search_deck(g, use, A_SILVAN_ALLY, top=5, to=INTO_PLAY)


COUNCIL = card(
    "08010",
    "Costs 1 per player. In turn, each takes a different gift: ready their hero, a resource, a "
    "card, or a discard shuffled back in.",
).costs(player_count)
_GIVEN = Record[tuple[str, str]](lambda given: f"{given[0]} gave {given[1]}", Period.PHASE)


def gifts_left(g: Game, use: Use) -> dict[str, Choice]:
    gifts = [
        Choice(f"Ready {hero.name}", ("ready", hero.id), hero.id)
        for hero in affected(g, HEROES.yours.exhausted(g), use.card)
    ]
    for hero in HEROES.yours.gaining(g):
        gifts.append(Choice(f"A resource for {hero.name}", ("resource", hero.id), hero.id))
    gifts += [Choice("Draw a card", ("draw", "card"))] * can_draw(g, use)
    for code in g.state.discard:
        gifts.append(Choice(f"Shuffle in {PRINTED[code].name}", ("shuffle", code)))
    return {":".join(c.value): c for c in gifts if not _GIVEN.times(g, (use.card.id, c.value[0]))}


@COUNCIL.action(who=EACH_PLAYER, when=gifts_left)
def the_white_council(g: Game, use: Use) -> None:
    if not (gifts := gifts_left(g, use)):
        return
    gift, which = choose_one(g, use, gifts)
    _GIVEN.note(g, (use.card.id, gift))
    if gift == "ready":
        ready(g, still_here(g, [which]), use.card)
    elif gift == "resource":
        gain(g, still_here(g, [which]), 1, use.card)
    elif gift == "draw":
        draw(g, 1)
    else:
        piles.take_from_pile(g.state.discard, which)
        log_code(g, which, f"is shuffled into {whose(g)} deck")
        piles.shuffle(g, PLAYER_DECK, [which])
