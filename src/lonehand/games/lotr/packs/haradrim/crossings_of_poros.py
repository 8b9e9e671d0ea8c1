"""The Crossings of Poros: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Choice, Use
from lonehand.games.lotr.packs.haradrim.shared import WOUNDED_ENTS
from lonehand.games.lotr.printed import Trait, slug
from lonehand.games.lotr.rules.damage import can_heal, heal
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.paying import can_gain
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.readying import can_ready, ready
from lonehand.games.lotr.rules.table import host_of
from lonehand.games.lotr.state import ATTACHED, HELD, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import COMMITS, ENTERS_PLAY, KILLS
from lonehand.games.lotr.vocabulary.bearing import has_attached
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT, Threat
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card
from lonehand.games.lotr.vocabulary.groups import (
    ALLIES,
    CONDITIONS,
    ENEMIES,
    HEROES,
    side_quests_won,
)
from lonehand.games.lotr.vocabulary.phrases import boost, choose_one, trap
from lonehand.games.lotr.vocabulary.prices import AllOf, GiveUp, Wound, only_with_unique
from lonehand.games.lotr.vocabulary.targets import A_HERO, A_LOCATION, can_be_readied, slain

QUICKBEAM = card("17135", "Nothing Restricted. Action, once a phase, take 2 damage: ready him.")
QUICKBEAM.gives(aspects.NO_RESTRICTED, ITSELF)


@QUICKBEAM.action(cost=Wound(2), limit=ONCE_A_PHASE, when=can_be_readied, otherwise="he is ready")
def quickbeam(g: Game, use: Use) -> None:
    ready(g, [use.card])


HALFAST = card("17136", "Costs 1 less for each side quest won. On entering play: a hero gains 1.")


@HALFAST.costs(lambda g: -side_quests_won(g)).response(
    ENTERS_PLAY, ITSELF, target=HEROES.gaining.target("pay"), obvious=True
)
def halfast_gamgee(g: Game, use: Use) -> None:
    gain(g, [use.target], 1, use.card)


@card("17137", "Discard an ally of yours: discard a Condition.").action(
    cost=GiveUp(ALLIES), target=CONDITIONS.target("discard")
)
def bulwark_of_the_west(g: Game, use: Use) -> None:
    leave_play(g, [use.target])


@card(
    "17138",
    "After he helps to slay an enemy, discard him: its printed threat in progress on a location.",
).response(KILLS, ITSELF, cost=DISCARD_IT, when=lambda g, use: slain(g).threat, target=A_LOCATION)
def beorning_guardian(g: Game, use: Use) -> None:
    explore(g, [use.target], slain(g).threat, use.card)


FOLLOWED = trap(
    "17139", "While it is engaged with you, staging has that much less: its printed threat.", HELD
)


@FOLLOWED.constant(aspects.STAGING_THREAT, ANY, zone=ATTACHED)
def followed(g: Game, this: Card, _: None) -> int:
    enemy = host_of(g, this)
    return -enemy.printed.threat if enemy.engaged_with == this.controller else 0


TRAPPED = ENEMIES.where(has_attached(Trait.TRAP), "{} in a Trap")


@card(
    "17141", "After he commits: a trapped enemy's printed threat adds to his willpower."
).response(COMMITS, ITSELF, target=TRAPPED.target(), obvious=True)
def emyn_arnen_ranger(g: Game, use: Use) -> None:
    boost(g, use, [use.card], willpower=use.target.printed.threat)


TIRED_ENTS = WOUNDED_ENTS.exhausted.yours


@card("17142", "Needs a unique Ent and a unique Hobbit. Your wounded Ents ready.").action(
    cost=only_with_unique(Trait.ENT, Trait.HOBBIT),
    when=TIRED_ENTS.exist,
    otherwise=TIRED_ENTS.lacking,
)
def the_dam_bursts(g: Game, use: Use) -> None:
    ready(g, TIRED_ENTS(g), use.card)


def powers(g: Game, use: Use) -> dict[str, Choice]:
    hero = host_of(g, use.card)
    useful = {
        "Heal 1": hero.damage and can_heal(g, hero),
        "Gain 1": can_gain(g, hero),
        "Ready": can_ready(g, hero),
    }
    return {slug(power): Choice(power, power) for power, helps in useful.items() if helps}


RING = card(
    "17143", "On a hero, one each. Action, exhaust and gain 1 threat: they heal 1, gain 1 or ready."
)


@RING.attach_to(A_HERO, one_each=True).action(cost=AllOf(EXHAUST_IT, Threat(1)), when=powers)
def magic_ring(g: Game, use: Use) -> None:
    hero, power = host_of(g, use.card), choose_one(g, use, powers(g, use))
    if power == "Ready":
        ready(g, [hero])
    elif power == "Gain 1":
        gain(g, [hero], 1, use.card)
    else:
        heal(g, [hero], 1, use.card)
