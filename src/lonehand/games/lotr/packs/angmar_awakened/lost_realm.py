"""The Lost Realm: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Target, Use
from lonehand.games.lotr.printed import ALLY, ENEMY, PRINTED, Printed, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import can_heal, heal
from lonehand.games.lotr.rules.encounter import can_engage, engage
from lonehand.games.lotr.rules.modifiers import affected
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.shadows import facedown_shadows
from lonehand.games.lotr.rules.table import choose_code, choose_or_pass
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import ENCOUNTER_DECK, GONE, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase, Window
from lonehand.games.lotr.triggers import DESTROYED, ENGAGES, ENTERS_PLAY, KILLS
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.fighting import target_shadow_is_discarded
from lonehand.games.lotr.vocabulary.groups import (
    CHARACTERS,
    CONDITIONS,
    ENEMIES,
    HEROES,
    OTHER_ENEMIES,
    RANGERS_AND_SCOUTS,
    YOUR_ENEMIES,
    for_each_enemy,
)
from lonehand.games.lotr.vocabulary.hardships import put_into_play_engaged
from lonehand.games.lotr.vocabulary.phrases import for_next_card
from lonehand.games.lotr.vocabulary.prices import EXHAUST_HOST, AllOf, Exhaust
from lonehand.games.lotr.vocabulary.searching import Wanted, look_at_encounter_deck, search_deck
from lonehand.games.lotr.vocabulary.targets import (
    A_LOCATION,
    both,
    can_draw,
    deck_has_cards,
    has_enemies,
    has_threat,
    in_window,
    its_printed_threat,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

AN_ENEMY_TO_ENGAGE = OTHER_ENEMIES.where(can_engage).target("engage")

ARAGORN = card(
    "09001",
    "Your enemies have −1 defence. When an attack that he is in kills, you may engage an enemy.",
)
ARAGORN.constant(aspects.DEFENCE, ANY)(
    lambda g, this, enemy: -(enemy.engaged_with == this.controller)
)


@ARAGORN.response(KILLS, ITSELF, target=AN_ENEMY_TO_ENGAGE)
def aragorn(g: Game, use: Use) -> None:
    engage(g, [use.target])


HALBARAD = card(
    "09002", "Quests without exhausting while you have an enemy. One more optional engagement."
)
HALBARAD.gives(aspects.OPTIONAL_ENGAGEMENTS, YOURS)
HALBARAD.constant(aspects.COMMITS_READY, ITSELF)(for_each_enemy)


@card("09003", "On arrival: take a Signal from your top 5 cards, and shuffle.").response(
    ENTERS_PLAY, ITSELF, when=deck_has_cards
)
def weather_hills_watchman(g: Game, use: Use) -> None:
    search_deck(g, use, Wanted("Signal", traits=(Trait.SIGNAL,)), top=5)


HUNTER = card(
    "09004",
    "On arrival a non-unique enemy from the top 5 encounter cards engages you. "
    "If none does, he is discarded.",
)


def is_quarry(g: Game, printed: Printed) -> bool:
    common = printed.type is ENEMY and not printed.unique
    return common and can_engage(g, Card(printed, printed.slug, GONE))


@HUNTER.sequel()
def hunter_finds(g: Game, use: Use) -> None:
    if found := [code for code in g.state.seen if is_quarry(g, PRINTED[code])]:
        code = choose_code(g, Kind.CHOICE, f"{use.card.name}: engage which enemy?", found, use)
        g.state.seen.remove(code)
        put_into_play_engaged(g, code)
    else:
        leave_play(g, [use.card])
    piles.shuffle_back(g, ENCOUNTER_DECK)


@HUNTER.forced(ENTERS_PLAY, ITSELF)
def dunedain_hunter(g: Game, use: Use) -> None:
    look_at_encounter_deck(g, use, 5, hunter_finds)


@card("09005", "On arrival: a card for each of your enemies.").response(
    ENTERS_PLAY, ITSELF, when=both(has_enemies, can_draw), obvious=True
)
def sarn_ford_sentry(g: Game, use: Use) -> None:
    if count := YOUR_ENEMIES.count(g):
        piles.draw(g, count)


WARDEN = card("09006", "+1 willpower for each of your enemies.")
WARDEN.constant(aspects.WILLPOWER, ITSELF)(for_each_enemy)

TIRELESS = card(
    "09008", "In combat, before enemies attack: engage an enemy. It loses a shadow card."
)
ITS_SHADOW = Target(
    "discard a shadow card", lambda g, use: facedown_shadows(g, use.chosen), "it has no shadow card"
)
outpace = TIRELESS.sequel(target=ITS_SHADOW)(target_shadow_is_discarded)


@TIRELESS.action(
    phase=Phase.COMBAT,
    when=in_window(Window.BEFORE_ENEMY_ATTACKS),
    otherwise="only before enemies attack",
    target=AN_ENEMY_TO_ENGAGE,
)
def tireless_hunters(g: Game, use: Use) -> None:
    carry_on(g, use, outpace, use.target.id)  # ahead of what the engagement sets off
    engage(g, [use.target])


@card(
    "09009",
    "When you engage an enemy, exhaust a Scout or Ranger: its printed threat becomes progress "
    "on a location.",
).response(
    ENGAGES, YOURS, cost=Exhaust(RANGERS_AND_SCOUTS), when=its_printed_threat, target=A_LOCATION
)
def expert_trackers(g: Game, use: Use) -> None:
    explore(g, [use.target], its_printed_threat(g, use), use.card)


HEIR = card(
    "09010",
    "On a Dúnedain hero. In planning, exhaust: your next Dúnedain ally costs 1 less for each "
    "of your enemies.",
).attach_to(HEROES.having(Trait.DUNEDAIN).target())


@HEIR.action(
    phase=Phase.PLANNING, cost=EXHAUST_IT, when=has_enemies, otherwise=YOUR_ENEMIES.lacking
)
def heir_of_valandil(g: Game, use: Use) -> None:
    kin = Wanted("Dúnedain ally", (ALLY,), (Trait.DUNEDAIN,))
    for_next_card(g, use, aspects.COST, -YOUR_ENEMIES.count(g), kin)


def conditions_on(g: Game, character: Card) -> list[Card]:
    return [each for each in CONDITIONS(g) if each.host == character.id]


AILING = CHARACTERS.where(lambda g, c: can_heal(g, c) or conditions_on(g, c), "ailing {}")
ATHELAS = card(
    "09011",
    "On a Dúnedain or Healer. Action, discard it and exhaust its bearer: heal a character "
    "fully, and you may rid it of a Condition.",
).attach_to(CHARACTERS.having(Trait.DUNEDAIN, Trait.HEALER).target())


@ATHELAS.action(cost=AllOf(EXHAUST_HOST, DISCARD_IT), target=AILING.target("tend"))
def athelas(g: Game, use: Use) -> None:
    conditions = affected(g, conditions_on(g, use.target), use.card)
    cured = choose_or_pass(g, Kind.CHOICE, "Discard a Condition?", conditions, use)
    heal(g, [use.target], None, use.card)
    if cured:
        leave_play(g, [cured])


VIGIL = card(
    "09012",
    "On an enemy, one each: −1 threat. Its death lowers all threats by its printed threat.",
)
VIGIL.attach_to(ENEMIES.target(), one_each=True).gives(aspects.THREAT, HOST, -1)


@VIGIL.response(
    DESTROYED,
    HOST,
    zone=GONE,
    who=EACH_PLAYER,
    when=both(has_threat, its_printed_threat),
    obvious=True,
)
def secret_vigil(g: Game, use: Use) -> None:
    change_threat(g, -its_printed_threat(g, use), use.card)


BROOCH = card(
    "09013",
    "On a Dúnedain or Noldor hero, one each. While you have an enemy: +1 willpower, and nothing "
    "lowers that hero's willpower.",
).attach_to(HEROES.having(Trait.DUNEDAIN, Trait.NOLDOR).target(), one_each=True)


@BROOCH.constant(aspects.WILLPOWER, HOST)
@BROOCH.constant(aspects.CANNOT_LOSE_WILLPOWER, HOST)
def star_brooch(g: Game, this: Card, hero: Card) -> bool:
    return for_each_enemy(g, this, hero) > 0
