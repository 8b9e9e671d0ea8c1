"""The Nîn-in-Eilph: player cards."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import HOST, ITSELF, YOURS, Limit, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.events import FirstPlayer
from lonehand.games.lotr.packs.ring_maker.shared import (
    RETURN_A_SILVAN,
    doomed_by_choice,
    lookout,
    took_doom,
)
from lonehand.games.lotr.printed import ALLY, ENEMY, LOCATION, PRINTED, TREACHERY, Keyword, Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import take_control
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.paying import can_gain
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.position import check_position
from lonehand.games.lotr.rules.readying import exhaust
from lonehand.games.lotr.rules.table import host_of
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import ATTACHED, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import COMMITS, ENGAGES, ENTERS_PLAY, PLAYED, REVEALING
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card
from lonehand.games.lotr.vocabulary.groups import (
    ALLIES,
    CHARACTERS,
    ENEMIES,
    HEROES,
    LOCATIONS,
    OTHER_ENEMIES,
)
from lonehand.games.lotr.vocabulary.phrases import is_readied, name_a_type
from lonehand.games.lotr.vocabulary.targets import can_be_readied, can_draw, has_threat
from lonehand.games.lotr.vocabulary.who import A_PLAYER


@card("08084", "Once a phase, gains a resource when you engage an enemy.").response(
    ENGAGES, YOURS, limit=ONCE_A_PHASE, when=lambda g, use: can_gain(g, use.card), obvious=True
)
def mablung(g: Game, use: Use) -> None:
    gain(g, [use.card], 1, use.card)


@card("08085", "Become the first player, and draw 1.").action(
    when=lambda g, use: can_draw(g, use) or g.state.first != g.state.you.number
)
def follow_me(g: Game, use: Use) -> None:
    if g.state.first != g.state.you.number:
        g.state.first = g.state.you.number
        g.emit(FirstPlayer(g.state.you.name))
        g.then(check_position)
    draw(g, 1)


THRIFTY = HEROES.yours.gaining.where(lambda g, hero: not records.SPENDINGS.times(g, hero))


@card(
    "08086",
    "In refresh, one copy a round for the table: one player's heroes who spent nothing this "
    "round each gain a resource.",
).action(
    phase=Phase.REFRESH,
    limit=Limit(1, Period.ROUND, group=True),
    who=A_PLAYER,
    when=lambda g, use: THRIFTY(g),
    otherwise="every hero has spent something",
)
def tighten_our_belts(g: Game, use: Use) -> None:
    gain(g, THRIFTY(g), 1, use.card)


@card("08087", "On entering play: 1 damage to an enemy that is not yours.").response(
    ENTERS_PLAY, ITSELF, target=OTHER_ENEMIES.target("damage"), obvious=True
)
def galadhon_archer(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 1, use.card)


BOW = card("08088", "On a Ranged Silvan: +1 attack, or +2 against an enemy that is not yours.")
BOW.attach_to(CHARACTERS.having(Trait.SILVAN).having(Keyword.RANGED).target())


@BOW.gives(aspects.ATTACK, HOST).constant(aspects.ATTACK_AGAINST, HOST)
def bow_of_the_galadhrim(g: Game, this: Card, fight: Fight) -> bool:
    return fight.enemy.engaged_with != this.controller


lookout("08089", LOCATION)


@card("08090", "Return a Silvan ally to hand: your threat falls by its printed cost.").action(
    cost=RETURN_A_SILVAN, when=has_threat
)
def island_amid_perils(g: Game, use: Use) -> None:
    _, code = use.chosen
    change_threat(g, -printed_of(code).cost, use.card)


@doomed_by_choice("08091", 1, "a staged card adds no threat this round.").response(
    PLAYED, ITSELF, when=took_doom, target=ENEMIES.or_else(LOCATIONS).staged.target(), obvious=True
)
def mirkwood_pioneer(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.NO_THREAT, [use.target], until=Period.ROUND)


WINGFOOT = card(
    "08092",
    "On a Ranger hero. As that hero commits, name a type: when such a card is revealed this "
    "phase, it exhausts to ready the hero.",
).attach_to(HEROES.having(Trait.RANGER).target())


def guessed_right(g: Game, use: Use) -> bool:
    able = use.card.zone == ATTACHED and not use.card.exhausted and can_be_readied(g, use)
    return able and PRINTED[use.event.code].type == use.chosen


@WINGFOOT.sequel(when=guessed_right)
def wingfoot_runs(g: Game, use: Use) -> None:
    exhaust(g, [use.card])
    is_readied(g, use)


@WINGFOOT.response(COMMITS, HOST, when=lambda g, use: not use.card.exhausted, obvious=True)
def wingfoot(g: Game, use: Use) -> None:
    named = name_a_type(g, use, ENEMY, LOCATION, TREACHERY)
    watch(g, REVEALING, wingfoot_runs, use.card, chosen=str(named), repeats=True)


DEFENDER = card(
    "08093", "On a unique ally, who follows the first player and may take their undefended damage."
)
DEFENDER.attach_to(ALLIES.unique.where(lambda g, ally: ally.printed.type is ALLY).target())
DEFENDER.gives(aspects.MAY_TAKE_UNDEFENDED, HOST)


@DEFENDER.whenever(lambda g, use: use.card.controller != g.state.first, ATTACHED)
def defender_of_the_west(g: Game, use: Use) -> None:
    with g.as_seat(g.state.first):
        take_control(g, host_of(g, use.card))
