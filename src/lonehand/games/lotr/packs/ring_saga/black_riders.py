"""The Black Riders: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.packs.ring_saga.hobbits import (
    HOBBIT_HEROES,
    HOBBITS,
    harder_to_engage,
    less_for_each_stealthy_hero,
    stout_against_the_great,
)
from lonehand.games.lotr.printed import ALLY, EVENT, Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import put_into_play
from lonehand.games.lotr.rules.modifiers import because, has, lasting, stat
from lonehand.games.lotr.rules.table import choose_code
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import GONE, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import ENGAGES, ENTERS_PLAY, EXPLORED, KILLS, THREAT_FALLS
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.effects import draws_a_card
from lonehand.games.lotr.vocabulary.fighting import subject_outranks
from lonehand.games.lotr.vocabulary.groups import (
    ACTIVE_LOCATIONS,
    ATTACHMENTS,
    ATTACKERS,
    CHARACTERS,
    ENEMIES,
    HEROES,
    YOUR_ENEMIES,
    outranks,
    with_player,
)
from lonehand.games.lotr.vocabulary.phrases import boost, is_readied, target_readies
from lonehand.games.lotr.vocabulary.searching import Wanted, can_bring_in
from lonehand.games.lotr.vocabulary.targets import A_HERO, both, can_draw, was_a
from lonehand.games.lotr.vocabulary.who import FIRST_PLAYER


@card(
    "141002",
    "When you engage an enemy whose engagement cost tops your threat, he readies and has +1 "
    "willpower, attack and defence this round.",
).response(ENGAGES, YOURS, when=subject_outranks, obvious=True)
def sam_gamgee(g: Game, use: Use) -> None:
    is_readied(g, use)
    boost(g, use, [use.card], 1, 1, 1, Period.ROUND)


def hobbit_heroes_with(g: Game, this: Card, _: Card) -> int:
    return len(with_player(HOBBIT_HEROES(g), this))


MERRY = card(
    "141003",
    "+1 attack per Hobbit hero of yours. When an attack that he is in kills, another attacker "
    "readies.",
)
MERRY.constant(aspects.ATTACK, ITSELF)(hobbit_heroes_with)
MERRY.response(KILLS, ITSELF, target=ATTACKERS.exhausted.target("ready", other=True), obvious=True)(
    target_readies
)

PIPPIN = card(
    "141004",
    "Engagement costs are 1 higher per Hobbit hero of yours. Draw 1 when you engage an enemy whose "
    "cost tops your threat.",
)
PIPPIN.constant(aspects.ENGAGEMENT, ANY)(hobbit_heroes_with)
PIPPIN.response(ENGAGES, YOURS, when=both(subject_outranks, can_draw), obvious=True)(draws_a_card)

MENACING = ENEMIES.staged.where(
    lambda g, enemy: not because(g, aspects.NO_THREAT, enemy), "{} that adds threat"
)


@card(
    "141005",
    "Action, once a round, exhaust: a staged enemy adds no threat this phase, and your own rises "
    "by "
    "that much.",
).action(cost=EXHAUST_IT, limit=ONCE_A_ROUND, target=MENACING.target())
def fatty_bolger(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.NO_THREAT, [use.target])
    change_threat(g, stat(g, aspects.THREAT, use.target), use.card)


BILL = card(
    "141006", "Costs 2 less if you have Sam Gamgee. Every Hobbit has +1 hit point. No attachments."
)
BILL.costs(lambda g: -2 * CHARACTERS.named("Sam Gamgee").yours.count(g)).gives(
    aspects.NO_ATTACHMENTS, ITSELF
)


@BILL.constant(aspects.HIT_POINTS, ANY)
def bill_the_pony(g: Game, this: Card, character: Card) -> bool:
    return character.zone == PARTY and has(g, character, Trait.HOBBIT)


@card("141007", "While you have only Hobbit heroes, he may take your undefended damage.").constant(
    aspects.MAY_TAKE_UNDEFENDED, ITSELF
)
def barliman_butterbur(g: Game, this: Card, _: Card) -> bool:
    return all(has(g, hero, Trait.HOBBIT) for hero in with_player(HEROES(g), this))


@card(
    "141008",
    "On entering play: 1 damage to an enemy of yours; 2 if its engagement cost tops your threat.",
).response(ENTERS_PLAY, ITSELF, target=YOUR_ENEMIES.target("damage"), obvious=True)
def farmer_maggot(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 2 if outranks(g, use.target, use.card) else 1, use.card)


@card("141009", "A Hobbit has +2 willpower, attack and defence this phase.").action(
    target=HOBBITS.target()
)
def halfling_determination(g: Game, use: Use) -> None:
    boost(g, use, [use.target], 2, 2, 2)


PIPES = ATTACHMENTS.having(Trait.PIPE)
SMOKERS = HEROES.where(lambda g, hero: any(pipe.host == hero.id for pipe in PIPES(g)))


@card(
    "141010", "Your threat −1 per Pipe of yours. Every hero with one has +1 willpower this phase."
).action(
    when=lambda g, use: SMOKERS(g) or (g.state.threat and PIPES.yours(g)), otherwise=PIPES.lacking
)
def smoke_rings(g: Game, use: Use) -> None:
    boost(g, use, SMOKERS(g), willpower=1)
    change_threat(g, -PIPES.yours.count(g), use.card)


NOTICE = card(
    "141011",
    "Costs 1 less per Hobbit or Ranger hero of yours. The enemies now in play have +5 engagement "
    "cost this round.",
).costs(less_for_each_stealthy_hero)


@NOTICE.action(when=ENEMIES.exist, otherwise=ENEMIES.lacking)
def take_no_notice(g: Game, use: Use) -> None:
    harder_to_engage(g, use, ENEMIES(g))


CLOAK = card(
    "141013",
    "On a Hobbit hero, one each: +2 defence against enemies whose engagement cost tops your "
    "threat.",
).attach_to(HOBBIT_HEROES.target(), one_each=True)
CLOAK.constant(aspects.DEFENCE_AGAINST, HOST)(stout_against_the_great)

DAGGER = (
    card(
        "141014",
        "On a hero: +1 attack, or +2 against enemies whose engagement cost tops your threat.",
    )
    .attach_to(A_HERO)
    .gives(aspects.ATTACK, HOST)
)


@DAGGER.constant(aspects.ATTACK_AGAINST, HOST)
def dagger_of_westernesse(g: Game, this: Card, fight: Fight) -> bool:
    return outranks(g, fight.enemy, this)


PIPE = card("141015", "On a Hobbit, one each. When an event lowers your threat, exhaust: draw 1.")
PIPE.attach_to(HOBBITS.target(), one_each=True).response(
    THREAT_FALLS,
    YOURS,
    cost=EXHAUST_IT,
    when=both(lambda g, use: use.event.code, was_a(EVENT), can_draw),
    obvious=True,
)(draws_a_card)


def allies_to_bring(g: Game, use: Use) -> list[str]:
    return [code for code in Wanted(types=(ALLY,)).in_hand(g, use) if can_bring_in(g, code)]


STONE = (
    card(
        "141016",
        "On the active location: +1 quest point. Once it is explored, an ally enters play from the "
        "first player's hand.",
    )
    .attach_to(ACTIVE_LOCATIONS.target())
    .gives(aspects.QUEST_POINTS, HOST)
)


@STONE.response(EXPLORED, HOST, zone=GONE, who=FIRST_PLAYER, when=allies_to_bring)
def elf_stone(g: Game, use: Use) -> None:
    code = choose_code(g, Kind.ALLY, "Which ally enters play?", allies_to_bring(g, use), use)
    g.state.hand.remove(code)
    put_into_play(g, code)
