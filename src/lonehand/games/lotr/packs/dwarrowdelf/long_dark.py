"""The Long Dark: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Limit, Use
from lonehand.games.lotr.printed import EVENT, Sphere, Trait
from lonehand.games.lotr.rules.damage import deal_damage, heal
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import because, lasting
from lonehand.games.lotr.rules.table import host_of, still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.triggers import ATTACKS, PLAYED, STAGED, TRAVELLED
from lonehand.games.lotr.vocabulary.costs import DISCARD_A_CARD, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card, carry_on
from lonehand.games.lotr.vocabulary.effects import discards_a_card, draws_a_card
from lonehand.games.lotr.vocabulary.groups import (
    ALLIES,
    CHARACTERS,
    ENEMIES,
    HEROES,
    LOCATIONS,
    WOUNDED,
    YOUR_ENEMIES,
    befell_one_of,
    with_player,
)
from lonehand.games.lotr.vocabulary.phrases import choose_up_to, is_readied, may_pay, stop_attacking
from lonehand.games.lotr.vocabulary.prices import Exhaust, Spend
from lonehand.games.lotr.vocabulary.searching import Wanted, search_deck, take_back
from lonehand.games.lotr.vocabulary.targets import (
    CANNOT_DRAW,
    DECK_IS_EMPTY,
    both,
    can_be_readied,
    can_draw,
    deck_has_cards,
    has_threat,
    host_can_gain,
    was_printed,
)

TACTICS_EVENT = Wanted("Tactics event", (EVENT,), sphere=Sphere.TACTICS)
HAMA = card(
    "04076",
    "When declared an attacker, 3 times a game for the table: take back a Tactics event, then "
    "discard a card.",
)
hama_discards = HAMA.sequel()(discards_a_card)


@HAMA.response(
    ATTACKS, ITSELF, limit=Limit(3, Period.GAME, group=True), when=TACTICS_EVENT.in_discard
)
def hama(g: Game, use: Use) -> None:
    take_back(g, use, TACTICS_EVENT)
    carry_on(g, use, hama_discards)


card("04077", "Action, once a round: discard a card and draw 1.").action(
    cost=DISCARD_A_CARD, limit=ONCE_A_ROUND, when=can_draw, otherwise=CANNOT_DRAW
)(draws_a_card)


@card(
    "04078",
    "As an enemy enters the staging area: 1 damage to it, and engagement checks skip it this "
    "round.",
).response(STAGED, ANY, when=befell_one_of(ENEMIES))
def fresh_tracks(g: Game, use: Use) -> None:
    enemy = still_here(g, [use.event.id])
    deal_damage(g, enemy, 1, use.card)
    lasting(g, use.card, aspects.NO_ENGAGEMENT_CHECK, enemy, until=Period.ROUND)


@card("04079", "+1 attack, up to +4, for each of your other Dwarf allies.").constant(
    aspects.ATTACK, ITSELF
)
def erebor_battle_master(g: Game, this: Card, _: Card) -> int:
    kin = with_player(ALLIES.having(Trait.DWARF)(g), this)
    return min(4, sum(ally is not this for ally in kin))


MAIL = card("04080", "On a Dwarf or a Hobbit: +1 defence and +1 hit point.")
MAIL.attach_to(CHARACTERS.having(Trait.DWARF, Trait.HOBBIT).target())
MAIL.gives(aspects.HIT_POINTS, HOST).gives(aspects.DEFENCE, HOST)

FREE_TO_ATTACK = YOUR_ENEMIES.where(lambda g, enemy: not because(g, aspects.CANNOT_ATTACK, enemy))


@card("04081", "The enemies that you are now engaged with spare you this phase.").action(
    when=FREE_TO_ATTACK.exist, otherwise=FREE_TO_ATTACK.lacking
)
def out_of_sight(g: Game, use: Use) -> None:
    stop_attacking(g, use, g.state.your_engaged)


HEART = card(
    "04082", "On a Dwarf. Travel to a Mountain or Underground location readies him; your threat −1."
).attach_to(CHARACTERS.having(Trait.DWARF).target())


@HEART.response(
    TRAVELLED,
    ANY,
    when=both(
        LOCATIONS.having(Trait.MOUNTAIN, Trait.UNDERGROUND).hold_subject,
        lambda g, use: has_threat(g, use) or can_be_readied(g, use),
    ),
    obvious=True,
)
def ever_my_heart_rises(g: Game, use: Use) -> None:
    is_readied(g, use)
    change_threat(g, -1, use.card)


WARDEN = card(
    "04083", "Action, exhaust: heal 1 on each of one or two characters. 2 Lore then readies him."
)


@WARDEN.sequel()
def warden_of_healing_rests(g: Game, use: Use) -> None:
    if can_be_readied(g, use) and may_pay(g, use, Spend(2, Sphere.LORE), "pay 2 Lore to ready him"):
        is_readied(g, use)


@WARDEN.action(cost=EXHAUST_IT, when=WOUNDED.exist, otherwise="nobody can be healed")
def warden_of_healing(g: Game, use: Use) -> None:
    heal(g, choose_up_to(g, use, WOUNDED(g), 2, "heal"), 1, use.card)
    carry_on(g, use, warden_of_healing_rests)


@card("04084", "Exhaust an Istari: fetch any card from your deck.").action(
    cost=Exhaust(CHARACTERS.having(Trait.ISTARI)), when=deck_has_cards, otherwise=DECK_IS_EMPTY
)
def word_of_command(g: Game, use: Use) -> None:
    search_deck(g, use)


TALES = card("04085", "On a Lore hero, one each. When anyone plays a Song, exhaust: 1 resource.")
TALES.attach_to(HEROES.having(Sphere.LORE).target(), one_each=True)


@TALES.response(PLAYED, ANY, cost=EXHAUST_IT, when=both(was_printed(Trait.SONG), host_can_gain))
def love_of_tales(g: Game, use: Use) -> None:
    gain(g, [host_of(g, use.card)], 1, use.card)
