"""The Blood of Gondor: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Choice, Use
from lonehand.games.lotr.packs.against_the_shadow.shared import (
    GONDOR_HEROES,
    record,
    target_gains_a_resource,
)
from lonehand.games.lotr.printed import ALLY, NEUTRAL, PRINTED, Keyword, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.encounter import can_engage, engage
from lonehand.games.lotr.rules.entering import can_enter_play, put_into_play
from lonehand.games.lotr.rules.modifiers import affected
from lonehand.games.lotr.rules.players import choose_player, players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.table import PASS, choose_codes, enemies, still_here
from lonehand.games.lotr.state import ATTACHED, DECK, GONE, HAND, Seat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import LEAVES_PLAY, ROUND_ENDS
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT, Requires
from lonehand.games.lotr.vocabulary.declare import ONCE_A_GAME, card, carry_on
from lonehand.games.lotr.vocabulary.effects import still_discarded
from lonehand.games.lotr.vocabulary.groups import ALLIES, CHARACTERS, HEROES, OTHER_ENEMIES
from lonehand.games.lotr.vocabulary.phrases import boost, choose_one, leaves_at_end, trap
from lonehand.games.lotr.vocabulary.searching import (
    Wanted,
    bring_in,
    can_bring_in,
    hosts_for,
    mill,
    take_back,
)
from lonehand.games.lotr.vocabulary.targets import DECK_IS_EMPTY, both, deck_has_cards

SPIRIT_ALLIES = Wanted("Spirit ally", (ALLY,), sphere=Sphere.SPIRIT)


def fallen_of_spirit(g: Game, use: Use) -> list[str]:
    """Of several with one unique title, only one could come."""
    able = [code for code in SPIRIT_ALLIES.in_discard(g, use) if can_bring_in(g, code)]
    return [c for n, c in enumerate(able) if not (PRINTED[c].unique and c in able[:n])]


def other_spirit_heroes(g: Game, use: Use) -> int:
    return sum(hero is not use.card for hero in HEROES.yours.of_printed(Sphere.SPIRIT)(g))


@card(
    "06107",
    "Action, once a game, discard her: a discarded Spirit ally enters play for each printed "
    "Spirit hero that you have left.",
).action(cost=DISCARD_IT, limit=ONCE_A_GAME, when=both(other_spirit_heroes, fallen_of_spirit))
def caldara(g: Game, use: Use) -> None:
    fallen = fallen_of_spirit(g, use)
    count = min(len(fallen), other_spirit_heroes(g, use))
    for code in choose_codes(g, Kind.TAKE, "Put into play", fallen, count, count, use):
        if can_bring_in(g, code):
            piles.take_from_pile(g.state.discard, code)
            put_into_play(g, code)


card("06108", "When he leaves play, a Gondor hero gains a resource.").response(
    LEAVES_PLAY, ITSELF, zone=GONE, target=GONDOR_HEROES.gaining.target("enrich"), obvious=True
)(target_gains_a_resource)

record("06109", Sphere.LEADERSHIP)

GUTHLAF = card("06110", "1 cheaper with a Rohan hero in play; Sentinel with a Gondor one.")
GUTHLAF.costs(lambda g: -bool(HEROES.having(Trait.ROHAN)(g)))
GUTHLAF.constant(aspects.tag(Keyword.SENTINEL), ITSELF)(lambda g, this, _: bool(GONDOR_HEROES(g)))

ELSEWHERE = OTHER_ENEMIES.where(can_engage)


@card("06111", "In the encounter phase: every enemy on the table engages you.").action(
    phase=Phase.ENCOUNTER, when=ELSEWHERE.exist, otherwise=ELSEWHERE.lacking
)
def the_hammer_stroke(g: Game, use: Use) -> None:
    engage(g, affected(g, ELSEWHERE(g), use.card))


EMERY = card(
    "06112",
    "Action, from hand: discard your top 3 cards and she joins any player. She is then discarded "
    "if one of them was Leadership, Tactics or Lore.",
)


def would_have_emery(g: Game, use: Use) -> list[Seat]:
    seats = []
    for seat in players(g):
        with g.as_seat(seat.number):
            seats += [seat] * can_enter_play(g, use.card.printed)
    return seats


@EMERY.sequel()
def emery_is_turned_away(g: Game, use: Use) -> None:
    leave_play(g, still_here(g, [use.chosen]))


@EMERY.sequel()
def emery_arrives(g: Game, use: Use) -> None:
    if g.state.seats[use.x] in would_have_emery(g, use) and use.card.code in g.state.hand:
        g.state.hand.remove(use.card.code)
        with g.as_seat(use.x):
            arrived = put_into_play(g, use.card.code, owner=use.player)
        if any(PRINTED[code].sphere not in (Sphere.SPIRIT, NEUTRAL) for code in use.chosen):
            carry_on(g, use, emery_is_turned_away, arrived.id)


@EMERY.action(
    zone=HAND,
    label="discard-three",
    cost=Requires(lambda g, this: len(g.state.deck) >= 3, "needs 3 cards in your deck"),
    when=would_have_emery,
    otherwise="she cannot enter play",
)
def emery(g: Game, use: Use) -> None:
    use.x = choose_player(g, "Whom does Emery join?", would_have_emery(g, use), use).number
    mill(g, use, 3, emery_arrives)


@card(
    "06113",
    "A Silvan or Noldor ally of yours has +2 willpower this phase, then is shuffled into its deck.",
).action(target=ALLIES.having(Trait.SILVAN, Trait.NOLDOR).yours.target())
def children_of_the_sea(g: Game, use: Use) -> None:
    boost(g, use, [use.target], willpower=2)
    leaves_at_end(g, use.target, Period.PHASE, DECK)


TRAPS = Wanted("Trap", traits=(Trait.TRAP,))


@card("06114", "Action, exhaust: take back a discarded Trap.").action(
    cost=EXHAUST_IT, when=TRAPS.in_discard, otherwise="needs a discarded Trap"
)
def anborn(g: Game, use: Use) -> None:
    take_back(g, use, TRAPS)


@trap("06115", "It takes 2 damage as each round ends.").forced(ROUND_ENDS, ANY, zone=ATTACHED)
def poisoned_stakes(g: Game, use: Use) -> None:
    deal_damage(g, [enemy for enemy in enemies(g) if enemy.id == use.card.host], 2, use.card)


EQUIPPED = card(
    "06116", "Discard your top 2 cards. One attachment among them may go on a Dwarf that it fits."
)


@EQUIPPED.sequel()
def well_equipped_fits(g: Game, use: Use) -> None:
    dwarves = CHARACTERS.having(Trait.DWARF)(g)
    options = {
        f"{PRINTED[code].slug}:{host.id}": Choice(
            f"{PRINTED[code].name} on {host.name}", (code, host.id), host.id
        )
        for code in still_discarded(g, use.chosen)
        if can_bring_in(g, code)
        for host in hosts_for(g, code)
        if host in dwarves
    }
    if options and (fitting := choose_one(g, use, {**options, PASS: Choice("Attach nothing")})):
        piles.take_from_pile(g.state.discard, fitting[0])
        bring_in(g, *fitting)


@EQUIPPED.action(when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def well_equipped(g: Game, use: Use) -> None:
    mill(g, use, 2, well_equipped_fits)
