"""The Wilds of Rhovanion: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, YOURS, Limit, Target, Use
from lonehand.games.lotr.packs.ered_mithrin.shared import AN_ATTACHMENT, AN_ITEM, on_a
from lonehand.games.lotr.printed import ALLY, HERO, PRINTED, Keyword, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import attach
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import affected, has
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.table import (
    attachments_on,
    bearer,
    by_id,
    choose,
    still_here,
)
from lonehand.games.lotr.state import ATTACHED, HAND, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import ATTACKS, COMMITS, LEAVES_PLAY, PLAYED
from lonehand.games.lotr.vocabulary.bearing import (
    borne_by,
    different_attachments_on,
    equipped,
    gear_is_cheaper,
    new_bearers,
    player_attachments_on,
    while_bearing,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card
from lonehand.games.lotr.vocabulary.effects import draws_a_card
from lonehand.games.lotr.vocabulary.groups import (
    ACTIVE_LOCATIONS,
    ALLIES,
    ATTACHMENTS,
    CHARACTERS,
    HEROES,
    befell_one_of,
)
from lonehand.games.lotr.vocabulary.habits import as_it_fights, has_every_icon_for
from lonehand.games.lotr.vocabulary.perils import can_be_lost
from lonehand.games.lotr.vocabulary.phrases import boost, for_next_card, target_readies
from lonehand.games.lotr.vocabulary.searching import Wanted
from lonehand.games.lotr.vocabulary.targets import WAS_A_CHARACTER, both, can_draw, foe, foe_remains

EQUIPPED = equipped(CHARACTERS)
BRAND = card(
    "18001",
    "Your Dale characters who bear a player's attachment have +1 willpower. Play a Dale "
    "character's only attachment: draw 1.",
)
BRAND.constant(aspects.WILLPOWER, YOURS)(
    lambda g, this, other: has(g, other, Trait.DALE) and bool(player_attachments_on(g, other))
)


def is_a_dalesmans_first(g: Game, use: Use) -> bool:
    played = still_here(g, [use.event.id])
    return any(
        attachments_on(g, host) == played for host in CHARACTERS.having(Trait.DALE)(g) if played
    )


BRAND.response(PLAYED, YOURS, "draw", when=both(is_a_dalesmans_first, can_draw), obvious=True)(
    draws_a_card
)

BARD = card(
    "18002",
    "He has every sphere for playing Items. Once a phase, when a character leaves play: its "
    "attachments go to their owners' hands.",
)
has_every_icon_for(BARD, AN_ITEM)


def heirlooms(g: Game, use: Use) -> list[tuple[str, int]]:
    return [
        (code, owner)
        for code, owner in use.event.borne
        if code in g.state.seats[owner].discard and PRINTED[code].type is not HERO
    ]


@BARD.response(LEAVES_PLAY, ANY, when=both(WAS_A_CHARACTER, heirlooms), limit=ONCE_A_PHASE)
def bard_son_of_brand(g: Game, use: Use) -> None:
    for code, owner in heirlooms(g, use):
        with g.as_seat(owner):
            if piles.take_from_pile(g.state.discard, code):
                piles.add_to_hand(g, code)


SENTRY = card("18003", "Armor played on him is 1 cheaper. In Armor: +1 defence and Sentinel.")
gear_is_cheaper(SENTRY, Trait.ARMOR)
while_bearing(SENTRY, Trait.ARMOR, aspects.DEFENCE, aspects.tag(Keyword.SENTINEL))

LOOKOUT = card("18004", "With an Item: +1 willpower, and stays ready when questing.")
while_bearing(LOOKOUT, Trait.ITEM, aspects.WILLPOWER, aspects.COMMITS_READY)

WARRIOR = card("18005", "A Weapon played on him is 1 cheaper. With one: +1 attack and Ranged.")
gear_is_cheaper(WARRIOR, Trait.WEAPON)
while_bearing(WARRIOR, Trait.WEAPON, aspects.ATTACK, aspects.tag(Keyword.RANGED))


def buyers(g: Game, use: Use, item: Card) -> list[Card]:
    eligible = new_bearers(g, item) if can_be_lost(item) else []
    return [host for host in affected(g, eligible, use.card) if host.zone == PARTY]


def wares(g: Game, use: Use) -> list[Card]:
    yours = by_id(g.state.your_characters)
    items = ATTACHMENTS.having(Trait.ITEM)(g)
    return [item for item in items if item.host in yours and buyers(g, use, item)]


@card(
    "18006", "Action, exhaust: an Item on a character of yours passes to another who may bear it."
).action(
    cost=EXHAUST_IT, target=Target("move an Item", wares, "no Item of yours has another bearer")
)
def long_lake_trader(g: Game, use: Use) -> None:
    prompt = f"Who takes {use.target.name}?"
    for host in choose(g, Kind.TARGET, prompt, buyers(g, use, use.target), use):
        attach(g, use.target, host)


HAUBERK = card(
    "18007", "On a Dale or Warrior character, one each: +1 defence, and a Sentinel +1 hit point."
).attach_to(on_a(Trait.DALE, Trait.WARRIOR), one_each=True)
HAUBERK.gives(aspects.DEFENCE, HOST).constant(aspects.HIT_POINTS, HOST)(
    lambda g, this, wearer: has(g, wearer, Keyword.SENTINEL)
)

KING = card(
    "18008",
    "On a Dale or Esgaroth hero. Planning action, exhaust: your next Dale ally needs no matching "
    "sphere, and is 1 cheaper per different player's attachment on that hero.",
).attach_to(HEROES.having(Trait.DALE, Trait.ESGAROTH).target())
A_DALE_ALLY = Wanted("Dale ally", (ALLY,), (Trait.DALE,))


@KING.action(zone=ATTACHED, phase=Phase.PLANNING, cost=EXHAUST_IT)
def king_of_dale(g: Game, use: Use) -> None:
    regalia = different_attachments_on(g, bearer(g, use.card))
    for_next_card(g, use, aspects.COST, -regalia, A_DALE_ALLY)
    for_next_card(g, use, aspects.NEEDS_NO_MATCH, 1, A_DALE_ALLY)


YEW = card(
    "18009", "On a Dale or Warrior character. As they attack, exhaust: 1 damage to the enemy."
)


@YEW.attach_to(on_a(Trait.DALE, Trait.WARRIOR)).response(
    ATTACKS, HOST, cost=EXHAUST_IT, when=foe_remains
)
def bow_of_yew(g: Game, use: Use) -> None:
    deal_damage(g, foe(g), 1, use.card)


MAP = card(
    "18010",
    "On a Dale or Scout character, one each. As they commit: 1 progress on the active location.",
).attach_to(on_a(Trait.DALE, Trait.SCOUT), one_each=True)


@MAP.response(COMMITS, HOST, target=ACTIVE_LOCATIONS.target("explore"), obvious=True)
def map_of_rhovanion(g: Game, use: Use) -> None:
    explore(g, [use.target], 1, use.card)


@card(
    "18012",
    "In planning, one copy a round: your Dale hero gains a resource per character of yours with a "
    "player's attachment.",
).action(
    phase=Phase.PLANNING,
    limit=Limit(1, Period.ROUND, each_player=True, group=True),
    when=lambda g, use: EQUIPPED.yours(g),
    otherwise=EQUIPPED.yours.lacking,
    target=HEROES.having(Trait.DALE).yours.gaining.target("enrich"),
)
def traffic_from_dale(g: Game, use: Use) -> None:
    gain(g, [use.target], EQUIPPED.yours.count(g), use.card)


card("18013", "Ready an ally who bears a player's attachment.").action(
    target=equipped(ALLIES.exhausted).target("ready")
)(target_readies)


def valour_of_the_north(g: Game, use: Use) -> None:
    boost(g, use, still_here(g, [use.event.id]), attack=3, defence=3, until=Period.ATTACK)


as_it_fights(
    card(
        "18014",
        "A character just declared against an enemy with an attachment has +3 attack and defence "
        "in that attack.",
    ),
    valour_of_the_north,
    both(befell_one_of(CHARACTERS), lambda g, use: any(borne_by(g, enemy) for enemy in foe(g))),
)

GOODS = ATTACHMENTS.ready.where(
    lambda g, each: (
        each.printed.sphere and can_be_lost(each) and each.host in by_id(g.state.your_characters)
    ),
    "{} on a character of yours",
)


@card(
    "18015",
    "In planning: a ready attachment on your character goes back to hand, and its cost comes off "
    "the next attachment that anyone plays.",
).action(phase=Phase.PLANNING, target=GOODS.target("take back"))
def bartering(g: Game, use: Use) -> None:
    worth = use.target.printed.cost
    leave_play(g, [use.target], HAND)
    for_next_card(g, use, aspects.COST, -worth, AN_ATTACHMENT, anyones=True)
