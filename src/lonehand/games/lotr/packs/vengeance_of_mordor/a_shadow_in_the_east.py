"""A Shadow in the East: player cards."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import HOST, ITSELF, YOURS, Target, Use
from lonehand.games.lotr.packs.vengeance_of_mordor.shared import (
    COMMON_STAGED_ENEMIES,
    against_greater_foes,
)
from lonehand.games.lotr.printed import ALLY, ENEMY, LOCATION
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.encounter import can_engage, engage
from lonehand.games.lotr.rules.entering import add_to_staging
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import DECK, GONE, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import (
    COMMITS,
    ENGAGES,
    ENTERS_PLAY,
    EXPLORED,
    KILLS,
    QUEST_SUCCEEDS,
)
from lonehand.games.lotr.vocabulary.bearing import borne_by
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, OWN_RESOURCE
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.fighting import subject_outranks
from lonehand.games.lotr.vocabulary.groups import ACTIVE_LOCATIONS, ALLIES, CHARACTERS
from lonehand.games.lotr.vocabulary.phrases import boost, for_next_card, is_readied, target_readies
from lonehand.games.lotr.vocabulary.searching import (
    Wanted,
    discard_until,
    look_at_encounter_deck,
    seen_of_type,
    take_one_seen,
)
from lonehand.games.lotr.vocabulary.targets import (
    DECK_IS_EMPTY,
    both,
    can_be_readied,
    encounter_deck_has_cards,
    has_threat,
    slain,
)
from lonehand.games.lotr.vocabulary.who import those

FRODO = card(
    "21002",
    "After he commits, pay 1 of his: ready another unique quester, and your threat −1 if the "
    "quest succeeds.",
)


@FRODO.sequel()
def frodo_goes_unseen(g: Game, use: Use) -> None:
    change_threat(g, -1, use.card)


@FRODO.response(
    COMMITS,
    ITSELF,
    cost=OWN_RESOURCE,
    target=CHARACTERS.unique.questing.exhausted.target("ready", other=True),
)
def frodo_baggins(g: Game, use: Use) -> None:
    target_readies(g, use)
    watch(g, QUEST_SUCCEEDS, frodo_goes_unseen, use.card)


@card("21003", "On entering play: your unique allies have +1 willpower this round.").response(
    ENTERS_PLAY, ITSELF, obvious=True
)
def merry(g: Game, use: Use) -> None:
    boost(g, use, ALLIES.unique.yours(g), willpower=1, until=Period.ROUND)


PIPPIN = card(
    "21004",
    "+2 attack on an enemy whose engagement cost tops your threat. He readies when you engage one.",
)
against_greater_foes(PIPPIN, 2).response(
    ENGAGES, YOURS, when=both(subject_outranks, can_be_readied), obvious=True
)(is_readied)


@card(
    "21005",
    "On entering play: engage a staged non-unique enemy and deal it 2 damage, or 4 if it has "
    "an attachment.",
).response(ENTERS_PLAY, ITSELF, target=COMMON_STAGED_ENEMIES.where(can_engage).target("engage"))
def faramir(g: Game, use: Use) -> None:
    engage(g, [use.target])
    deal_damage(g, [use.target], 4 if borne_by(g, use.target) else 2, use.card)


@card(
    "21006",
    "When he helps to destroy an engaged enemy, discard him: its printed threat comes off its "
    "player's.",
).response(
    KILLS,
    ITSELF,
    cost=DISCARD_IT,
    who=those(lambda g, use, seat: seat.number == g.state.attack.seat),
    when=both(has_threat, lambda g, use: slain(g).threat),
)
def derufin(g: Game, use: Use) -> None:
    change_threat(g, -slain(g).threat, use.card)


STORM = card(
    "21007",
    "In planning: stage an enemy from the top 5 encounter cards, and shuffle. Its threat comes off "
    "the cost of your first ally this phase.",
)
AN_ALLY_CARD = Wanted("ally", (ALLY,))


@STORM.sequel()
def the_storm_breaks(g: Game, use: Use) -> None:
    for code in take_one_seen(g, use, seen_of_type(g, ENEMY), "Stage which enemy?"):
        threat = stat(g, aspects.THREAT, add_to_staging(g, code))
        if not any(map(AN_ALLY_CARD.fits, records.played_this_round(g))):
            for_next_card(g, use, aspects.COST, -threat, AN_ALLY_CARD)


@STORM.action(phase=Phase.PLANNING, when=encounter_deck_has_cards, otherwise=DECK_IS_EMPTY)
def the_gathering_storm(g: Game, use: Use) -> None:
    look_at_encounter_deck(g, use, 5, the_storm_breaks)


PURSUIT = card(
    "21008",
    "On the active location, one each: +2 quest points. Once it is explored, stage the encounter "
    "deck's next location to shuffle a staged non-unique enemy in.",
).attach_to(ACTIVE_LOCATIONS.target(), one_each=True)


def pursuers(g: Game, use: Use) -> list[Card]:
    return COMMON_STAGED_ENEMIES(g) if use.chosen else []


@PURSUIT.sequel(target=Target("shuffle away an enemy", pursuers, COMMON_STAGED_ENEMIES.lacking))
def pursuit_is_lost(g: Game, use: Use) -> None:
    piles.take_from_pile(g.state.encounter_discard, use.chosen)
    add_to_staging(g, use.chosen)
    leave_play(g, [use.target], DECK)


@PURSUIT.gives(aspects.QUEST_POINTS, HOST, 2).response(
    EXPLORED, HOST, zone=GONE, when=both(encounter_deck_has_cards, COMMON_STAGED_ENEMIES.exist)
)
def put_off_pursuit(g: Game, use: Use) -> None:
    discard_until(g, use, LOCATION, pursuit_is_lost)
