"""The Battle of Carn Dûm: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, YOURS, Use
from lonehand.games.lotr.printed import ENEMY, Keyword, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import as_played, lay_unattached
from lonehand.games.lotr.rules.leaving import BOTTOM
from lonehand.games.lotr.rules.modifiers import because, lasting
from lonehand.games.lotr.rules.players import choose_player, players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.threat import change_threat, elimination_level
from lonehand.games.lotr.state import DECK, DISCARD, HELD, Card, Seat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import ATTACKS, ENTERS_PLAY, REVEALING
from lonehand.games.lotr.vocabulary.costs import Requires
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES, for_each_enemy
from lonehand.games.lotr.vocabulary.phrases import boost, cancel_revealed_card, ent, target_readies
from lonehand.games.lotr.vocabulary.prices import Exhaust, Wound
from lonehand.games.lotr.vocabulary.targets import (
    both,
    can_cancel_revealed,
    can_draw,
    foe,
    foe_remains,
    subject_remains,
    was_a,
)

AMARTHIUL = card(
    "10115", "While you have an enemy he is also Tactics; with two he collects 1 more resource."
)
AMARTHIUL.constant(aspects.tag(Sphere.TACTICS), ITSELF)(for_each_enemy)
AMARTHIUL.constant(aspects.INCOME, ITSELF)(lambda g, this, hero: for_each_enemy(g, this, hero) >= 2)

GUARDIAN = card("10116", "+1 defence for each of your enemies.")
GUARDIAN.constant(aspects.DEFENCE, ITSELF)(for_each_enemy)

DOOM = card(
    "10117",
    "In planning: failing the quest raises nobody's threat this round. Or, at threat 40 or more, "
    "everyone gains 2 threat and this round has no quest phase.",
)


@DOOM.action(phase=Phase.PLANNING)
def doom_hangs_still(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.NO_THREAT_FOR_FAILING, until=Period.ROUND)


@DOOM.action(
    phase=Phase.PLANNING,
    valour=True,
    label="valour",
    when=lambda g, use: not because(g, aspects.NO_QUEST_PHASE, None),
)
def doom_hangs_still_in_valour(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.NO_QUEST_PHASE, until=Period.ROUND)
    for seat in players(g):
        with g.as_seat(seat.number):
            change_threat(g, 2, use.card)


@ent(
    "10118", "When he attacks, he may take 1 damage to deal the enemy as much as he then bears."
).response(ATTACKS, ITSELF, cost=Wound(), when=foe_remains)
def beechbone(g: Game, use: Use) -> None:
    deal_damage(g, foe(g), use.card.damage, use.card)


TIRED_SENTINELS = CHARACTERS.having(Keyword.SENTINEL).exhausted
HOLD = card("10119", "Ready a Sentinel. Or, at threat 40 or more, every Sentinel.")
HOLD.action(target=TIRED_SENTINELS.target("ready"))(target_readies)


@HOLD.action(
    valour=True, label="valour", when=TIRED_SENTINELS.exist, otherwise=TIRED_SENTINELS.lacking
)
def hold_your_ground_in_valour(g: Game, use: Use) -> None:
    ready(g, TIRED_SENTINELS(g), use.card)


@card("10120", "On arrival: draw up to a hand of 3.").response(
    ENTERS_PLAY, ITSELF, when=both(can_draw, lambda g, use: len(g.state.hand) < 3), obvious=True
)
def lindir(g: Game, use: Use) -> None:
    piles.draw(g, 3 - len(g.state.hand))


@card(
    "10121",
    "Played only from your discard pile, and goes under your deck. Noldor have +1 willpower, "
    "attack and defence this round.",
).action(zone=DISCARD)
def lords_of_the_eldar(g: Game, use: Use) -> None:
    leave_play(g, [use.card], BOTTOM)
    boost(g, use, CHARACTERS.having(Trait.NOLDOR)(g), 1, 1, 1, Period.ROUND)


@card(
    "10123",
    "When an enemy is revealed, exhaust a Dúnedain or Ranger hero: it is cancelled and shuffled "
    "back, and another card is revealed.",
).response(
    REVEALING,
    ANY,
    cost=Exhaust(HEROES.having(Trait.DUNEDAIN, Trait.RANGER)),
    when=both(was_a(ENEMY), subject_remains, can_cancel_revealed),
)
def quick_ears(g: Game, use: Use) -> None:
    cancel_revealed_card(g, use, DECK)
    g.then(reveal)


FAVOR = card(
    "10124",
    "On a player's threat dial, one each. When threat would put that player out, it is "
    "discarded instead and their threat falls to 5 under the limit.",
)


def unfavoured(g: Game, this: Card) -> list[Seat]:
    favoured = [each.controller for each in g.state.zones[HELD] if each.code == this.code]
    return [seat for seat in players(g) if seat.number not in favoured]


def grant_favour(g: Game, use: Use) -> None:
    if seats := unfavoured(g, use.card):
        use.card.controller = choose_player(g, f"{use.card.name}: for whom?", seats, use).number
        lay_unattached(g, use.card, HELD, *as_played(use), how="is attached to a threat dial")


FAVOR.played_as(grant_favour).playing_needs(Requires(unfavoured, "every player has one"))


@FAVOR.instead(aspects.BEING_ELIMINATED, YOURS)
def favor_of_the_valar(g: Game, this: Card, _: None) -> bool:
    leave_play(g, [this])
    level = elimination_level(g)
    change_threat(g, level - 5 - g.state.threat, this)
    return g.state.threat < level or g.state.you.eliminated  # a card may forbid the fall
