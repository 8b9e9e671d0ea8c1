"""Roam Across Rhovanion: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.packs.ered_mithrin.shared import AN_ITEM, on_a
from lonehand.games.lotr.printed import ATTACHMENT, Keyword, Sphere, Trait
from lonehand.games.lotr.rules.entering import attach, change_type
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.rules.paying import Bargain
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.playing import play_from, ways_to_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.table import attachments_on, bearer, choose_code
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import ACTIVE, ATTACHED, GONE, HAND, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import ENTERS_PLAY, EXPLORED, LEAVES_PLAY, PLAYED
from lonehand.games.lotr.vocabulary.bearing import attachments_on_active, borne_by, equipped
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card
from lonehand.games.lotr.vocabulary.groups import ALLIES, ATTACHMENTS, LOCATIONS, WAYS_ON
from lonehand.games.lotr.vocabulary.habits import STATISTICS
from lonehand.games.lotr.vocabulary.phrases import is_readied
from lonehand.games.lotr.vocabulary.prices import Exhaust
from lonehand.games.lotr.vocabulary.searching import hosts_for
from lonehand.games.lotr.vocabulary.targets import A_LOCATION, both, can_be_readied, can_draw

HALDAN = card(
    "19026",
    "Stays ready when questing if the active location has an attachment. Once the active location "
    "is explored, draw 1 per attachment on it.",
)
HALDAN.constant(aspects.COMMITS_READY, ITSELF)(attachments_on_active)


@HALDAN.response(
    EXPLORED,
    ANY,
    "draw",
    when=both(lambda g, use: use.event.zone == ACTIVE and use.event.borne, can_draw),
    obvious=True,
)
def haldan(g: Game, use: Use) -> None:
    draw(g, len(use.event.borne))


WIGLAF = card(
    "19027",
    "When played: play an Item from hand on him for nothing. Action, once a phase, exhaust an "
    "attachment on him: he readies.",
)


def his_due(use: Use) -> Bargain:
    return Bargain(free=True, host=use.card.id)


def his_kit(g: Game, use: Use) -> list[str]:
    items = [code for code in AN_ITEM.in_hand(g, use) if use.card in hosts_for(g, code)]
    return [code for code in items if ways_to_play(g, code, his_due(use))]


@WIGLAF.response(PLAYED, ITSELF, when=his_kit)
def wiglaf(g: Game, use: Use) -> None:
    code = choose_code(g, Kind.TAKE, "Play which Item on Wiglaf?", his_kit(g, use), use)
    g.then(play_from, code, HAND, tuple(his_due(use)))


WIGLAF.action(
    cost=Exhaust(
        ATTACHMENTS.where(lambda g, each: bearer(g, each).code == WIGLAF.code, "{} on him")
    ),
    limit=ONCE_A_PHASE,
    when=can_be_readied,
    otherwise="he is ready",
)(is_readied)

card(
    "19028", "On a Leadership or Noble character, one each: +2 defence and +2 hit points."
).attach_to(on_a(Sphere.LEADERSHIP, Trait.NOBLE), one_each=True).gives(
    aspects.DEFENCE, HOST, 2
).gives(aspects.HIT_POINTS, HOST, 2)

card("19030", "On a location with no progress. While active, it has just 1 quest point.").attach_to(
    LOCATIONS.where(lambda g, location: not location.progress, "{} with no progress").target()
).sets(aspects.QUEST_POINTS, HOST, lambda g, this, location: location.zone == ACTIVE)

MENELDOR = card(
    "19031", "On entering or leaving play: 2 progress on a location. Nothing Restricted."
).gives(aspects.NO_RESTRICTED, ITSELF)


@MENELDOR.response(ENTERS_PLAY, ITSELF, target=A_LOCATION)
def meneldor(g: Game, use: Use) -> None:
    explore(g, [use.target], 2, use.card)


@MENELDOR.response(LEAVES_PLAY, ITSELF, zone=GONE, target=A_LOCATION)
def meneldor_departs(g: Game, use: Use) -> None:
    meneldor(g, use)


STALLION = card(
    "19033",
    "No attachments. Planning action: it becomes a Restricted Mount on an ally of yours, one each, "
    "with +1 to all four numbers.",
).gives(aspects.NO_ATTACHMENTS, ITSELF)
for _aspect in (*STATISTICS, aspects.HIT_POINTS):
    STALLION.gives(_aspect, HOST)
for _tag in (Trait.MOUNT, Keyword.RESTRICTED):
    STALLION.gives(aspects.tag(_tag), ITSELF, zone=ATTACHED)


def can_ride(g: Game, ally: Card) -> bool:
    barred = because(g, aspects.NO_ATTACHMENTS, ally) or because(g, aspects.NO_RESTRICTED, ally)
    return not barred and all(each.code != STALLION.code for each in attachments_on(g, ally))


@STALLION.action(
    zone=PARTY,
    phase=Phase.PLANNING,
    target=ALLIES.yours.where(can_ride, "{} who can ride").target(),
)
def wild_stallion(g: Game, use: Use) -> None:
    use.card.damage = 0
    attach(g, use.card, use.target)
    change_type(g, use.card, ATTACHMENT)


@card(
    "19034",
    "In the travel phase: a staged location with a player's attachment becomes the active one. "
    "Everyone's threat −1 per attachment on it.",
).action(phase=Phase.TRAVEL, target=equipped(WAYS_ON).target())
def south_away(g: Game, use: Use) -> None:
    make_active(g, use.target, use.card)
    for seat in players(g):
        with g.as_seat(seat.number):
            change_threat(g, -len(borne_by(g, use.target)), use.card)
