"""The Dungeons of Cirith Gurat: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import HOST, ITSELF, Use
from lonehand.games.lotr.packs.haradrim.shared import WOUNDED_ENTS, last_charge, skill
from lonehand.games.lotr.printed import ATTACHMENT, Sphere, Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_GAME, ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.groups import (
    LOCATIONS,
    YOUR_ENEMIES,
    side_quests_won,
    with_player,
)
from lonehand.games.lotr.vocabulary.phrases import ent, is_readied
from lonehand.games.lotr.vocabulary.prices import Spend, only_with_unique
from lonehand.games.lotr.vocabulary.searching import INTO_PLAY, Wanted, search_deck
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    DECK_IS_EMPTY,
    can_be_readied,
    deck_has_cards,
    has_threat,
)

FOLCO = card(
    "17109",
    "His threat cost is 1 less for each Hobbit hero of yours. Action, once a game, discard him: "
    "your threat −7.",
)
FOLCO.text.threat_cost_change = lambda party: -sum(Trait.HOBBIT in hero.traits for hero in party)


@FOLCO.action(cost=DISCARD_IT, limit=ONCE_A_GAME, when=has_threat)
def folco_boffin(g: Game, use: Use) -> None:
    change_threat(g, -7, use.card)


KNIGHT = card(
    "17110", "Action, once a round, pay 1 Leadership: ready him. Valour: once more, for nothing."
)
KNIGHT.action(cost=Spend(1, Sphere.LEADERSHIP), limit=ONCE_A_ROUND, when=can_be_readied)(is_readied)


@KNIGHT.action(valour=True, label="valour", limit=ONCE_A_ROUND, when=can_be_readied)
def knight_of_dale(g: Game, use: Use) -> None:
    ready(g, [use.card])


skill("17111", Trait.NOBLE)

last_charge(card("17112", "As he attacks, he may have +2 attack and leave afterwards."), ITSELF, 2)

FIERCE = card("17113", "In combat: 3 damage to a non-unique enemy of yours. Valour: discard it.")
COMMON_FOES = YOUR_ENEMIES.non_unique


@FIERCE.action(phase=Phase.COMBAT, target=COMMON_FOES.target("wound"))
def fierce_defense(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 3, use.card)


@FIERCE.action(
    phase=Phase.COMBAT, valour=True, label="valour", target=COMMON_FOES.target("discard")
)
def fiercest_defense(g: Game, use: Use) -> None:
    leave_play(g, [use.target])


SURVIVOR = card("17114", "+1 willpower, attack and defence while your hand is empty.")
for _stat in (aspects.WILLPOWER, aspects.ATTACK, aspects.DEFENCE):
    SURVIVOR.constant(_stat, ITSELF)(lambda g, this, _: not g.state.seats[this.controller].hand)


@card(
    "17115",
    "Needs a unique Noldor and a unique Dúnedain. Discard a staged non-unique location, gaining "
    "its printed quest points as threat.",
).action(
    cost=only_with_unique(Trait.NOLDOR, Trait.DUNEDAIN),
    target=LOCATIONS.staged.non_unique.target("discard"),
)
def heirs_of_earendil(g: Game, use: Use) -> None:
    change_threat(g, use.target.printed.quest_points, use.card)
    leave_play(g, [use.target])


LEAFLOCK = ent("17116", "+1 willpower for each wounded Ent of yours, up to 4.")
LEAFLOCK.constant(aspects.WILLPOWER, ITSELF)(
    lambda g, this, _: min(4, len(with_player(WOUNDED_ENTS(g), this)))
)

BLADE = card("17117", "On a hero: +1 attack for each side quest won, up to 3.").attach_to(A_HERO)
BLADE.constant(aspects.ATTACK, HOST)(lambda g, this, hero: min(3, side_quests_won(g)))

ARMORY = card(
    "17118",
    "Take a Weapon or Armor from your top 10 cards. Valour: put one from your top 5 into play.",
)
ARMS = Wanted("Weapon or Armor", (ATTACHMENT,), (Trait.WEAPON, Trait.ARMOR))


@ARMORY.action(when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def open_the_armory(g: Game, use: Use) -> None:
    search_deck(g, use, ARMS, top=10)


@ARMORY.action(valour=True, label="valour", when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def empty_the_armory(g: Game, use: Use) -> None:
    search_deck(g, use, ARMS, top=5, to=INTO_PLAY)
