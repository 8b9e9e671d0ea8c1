"""The Withered Heath: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Choice, Use
from lonehand.games.lotr.packs.ered_mithrin.shared import on_a
from lonehand.games.lotr.printed import ALLY, LOCATION, PRINTED, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.entering import put_into_play
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.player_attacks import extra_attack
from lonehand.games.lotr.rules.table import still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import ATTACHED, DISCARD, GONE, HAND, RESOLVING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import DEFENDED, ENTERS_PLAY, EXPLORED, PHASE_BEGINS
from lonehand.games.lotr.vocabulary.bearing import different_attachments_on
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, OWN_RESOURCE
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.fighting import open_to_attack
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, ENEMIES
from lonehand.games.lotr.vocabulary.habits import STATISTICS, as_it_fights, overlooks_you
from lonehand.games.lotr.vocabulary.phrases import boost, choose_one, name_a_cost
from lonehand.games.lotr.vocabulary.prices import EXHAUST_HOST, AllOf
from lonehand.games.lotr.vocabulary.searching import (
    Wanted,
    can_bring_in,
    look_at_encounter_deck,
    search_deck,
    seen_of_type,
    take_one_seen,
)
from lonehand.games.lotr.vocabulary.targets import (
    A_LOCATION,
    AN_ALLY,
    both,
    deck_has_cards,
    encounter_deck_has_cards,
    foe,
    foe_remains,
    has_threat,
)
from lonehand.games.lotr.vocabulary.who import FIRST_PLAYER


def assailants(g: Game, use: Use) -> list[Card]:
    return open_to_attack(g, use, use.card, still_here(g, [use.event.source]))


@card(
    "19001", "After he defends, pay 1 of his: he attacks that enemy, which has −2 defence for it."
).response(DEFENDED, ITSELF, cost=OWN_RESOURCE, when=assailants)
def grimbeorn_the_old(g: Game, use: Use) -> None:
    for enemy in assailants(g, use):
        extra_attack(g, use.card, enemy)
        boost(g, use, [enemy], defence=-2, until=Period.ATTACK)


GUARDIAN = card(
    "19002", "+1 to all four numbers per different player's attachment on him, up to +3."
)
for _aspect in (*STATISTICS, aspects.HIT_POINTS):
    GUARDIAN.constant(_aspect, ITSELF)(lambda g, this, _: min(3, different_attachments_on(g, this)))

card("19003", "On an ally, one each: +2 hit points.").attach_to(AN_ALLY, one_each=True).gives(
    aspects.HIT_POINTS, HOST, 2
)

A_GREAT_BEORNING = Wanted("Beorning ally", (ALLY,), (Trait.BEORNING,), least_cost=3)


def other_skins(g: Game, use: Use) -> dict[str, Choice]:
    return {
        f"{PRINTED[code].slug}-{place}": Choice(f"{PRINTED[code].name} ({place})", (code, place))
        for place, pile in ((DISCARD, g.state.discard), (HAND, g.state.hand))
        for code in A_GREAT_BEORNING.among(pile)
        if can_bring_in(g, code)
    }


@card(
    "19004",
    "Combat action, discard him: a Beorning ally costing 3 or more enters play from your hand or "
    "discard pile.",
).action(
    phase=Phase.COMBAT,
    cost=DISCARD_IT,
    when=other_skins,
    otherwise="needs a Beorning ally costing 3 or more in your hand or discard pile",
)
def beorning_skin_changer(g: Game, use: Use) -> None:
    if skins := other_skins(g, use):
        code, place = choose_one(g, use, skins)
        piles.take_from_pile(g.state.hand if place == HAND else g.state.discard, code)
        put_into_play(g, code)


def beorns_rage(g: Game, use: Use) -> None:
    boost(g, use, foe(g), attack=-2, defence=-2)


as_it_fights(
    card(
        "19005",
        "An enemy that a Beorning was just declared against has −2 attack and defence this phase.",
    ),
    beorns_rage,
    both(CHARACTERS.having(Trait.BEORNING).hold_subject, foe_remains),
)

CLEARING = card(
    "19006", "On a location, one each. Once it is explored, the first player's threat −3."
)


@CLEARING.attach_to(A_LOCATION, one_each=True).response(
    EXPLORED, HOST, "threat", size=3, zone=GONE, who=FIRST_PLAYER, when=has_threat, obvious=True
)
def woodmens_clearing(g: Game, use: Use) -> None:
    change_threat(g, -3, use.card)


WAY = card(
    "19007",
    "As the quest phase begins: a location from the top 5 encounter cards becomes the active one, "
    "and shuffle. If one did, one card fewer is revealed.",
)


@WAY.sequel()
def the_way_is_found(g: Game, use: Use) -> None:
    for code in take_one_seen(g, use, seen_of_type(g, LOCATION), "Which location becomes active?"):
        make_active(g, g.state.create(code, RESOLVING), use.card)
        lasting(g, use.card, aspects.CARDS_SPARED)


@WAY.response(PHASE_BEGINS, ANY, phase=Phase.QUEST, when=encounter_deck_has_cards)
def the_hidden_way(g: Game, use: Use) -> None:
    look_at_encounter_deck(g, use, 5, the_way_is_found)


@card(
    "19008", "On entering play: name a cost, and take a card of that cost from your top 5."
).response(ENTERS_PLAY, ITSELF, when=deck_has_cards, obvious=True)
def long_lake_fisherman(g: Game, use: Use) -> None:
    cost = name_a_cost(g, use)
    search_deck(g, use, Wanted(f"card costing {cost}", least_cost=cost, most_cost=cost), top=5)


card(
    "19009",
    "On a Spirit or Scout character, one each. Encounter action, exhaust them and discard it: a "
    "staged non-unique enemy makes no engagement check on you.",
).attach_to(on_a(Sphere.SPIRIT, Trait.SCOUT), one_each=True).action(
    phase=Phase.ENCOUNTER,
    zone=ATTACHED,
    cost=AllOf(EXHAUST_HOST, DISCARD_IT),
    target=ENEMIES.staged.non_unique.target("hide from"),
)(overlooks_you(Period.PHASE))
