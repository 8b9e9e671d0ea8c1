"""Race Across Harad: player cards."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, ITSELF, YOURS, Choice, Limit, Target, Use
from lonehand.games.lotr.packs.haradrim.shared import HARADRIM, skill
from lonehand.games.lotr.printed import LOCATION, PRINTED, CardType, Keyword, Trait
from lonehand.games.lotr.rules.entering import add_to_staging
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.keywords import keyword_amount
from lonehand.games.lotr.rules.modifiers import affected, has
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore, remove_progress
from lonehand.games.lotr.rules.table import still_here
from lonehand.games.lotr.rules.threat import resolve_doomed
from lonehand.games.lotr.state import ACTIVE, ATTACHED, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import ENGAGES, ENTERS_PLAY, EXPLORED, KILLS, PLAYING_EVENT
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.groups import HEROES, LOCATIONS, side_quests_won
from lonehand.games.lotr.vocabulary.phrases import boost, is_readied
from lonehand.games.lotr.vocabulary.prices import only_with_unique
from lonehand.games.lotr.vocabulary.searching import (
    Wanted,
    look_at_encounter_deck,
    search_deck,
    seen_of_type,
    take_one_seen,
)
from lonehand.games.lotr.vocabulary.targets import both, can_be_readied, can_draw, slain, subject

THURINDIR = card("17028", "+1 willpower for each side quest won. At set-up, fetch a side quest.")
THURINDIR.constant(aspects.WILLPOWER, ITSELF)(lambda g, this, _: side_quests_won(g))


@THURINDIR.setup
def thurindir(g: Game, use: Use) -> None:
    search_deck(g, use, Wanted("side quest", (CardType.SIDE_QUEST,)))


@card("17029", "Action, exhaust: another Harad character has +1 to each number this phase.").action(
    cost=EXHAUST_IT, target=HARADRIM.target(other=True)
)
def kahliels_tribesman(g: Game, use: Use) -> None:
    boost(g, use, [use.target], 1, 1, 1)


STEED = card(
    "17030", "On a Dúnedain or Ranger hero. When you engage an enemy, exhaust: ready them."
)
STEED.attach_to(HEROES.having(Trait.DUNEDAIN, Trait.RANGER).target()).response(
    ENGAGES, YOURS, zone=ATTACHED, cost=EXHAUST_IT, when=can_be_readied, obvious=True
)(is_readied)

skill("17031", Trait.WARRIOR)


@card(
    "17032",
    "Needs a unique Noble and a unique Ranger. A hero of yours who just helped to destroy an enemy "
    "gains its printed threat in resources.",
).response(
    KILLS,
    YOURS,
    cost=only_with_unique(Trait.NOBLE, Trait.RANGER),
    when=both(HEROES.gaining.hold_subject, lambda g, use: slain(g).threat),
)
def proud_hunters(g: Game, use: Use) -> None:
    gain(g, [subject(g, use)], slain(g).threat, use.card)


PATHFINDER = card(
    "17033",
    "On entering play: stage a non-unique location from the top 5 encounter cards, and shuffle. "
    "With none, he is discarded.",
)


@PATHFINDER.sequel()
def a_path_is_found(g: Game, use: Use) -> None:
    found = [code for code in seen_of_type(g, LOCATION) if not PRINTED[code].unique]
    if taken := take_one_seen(g, use, found, "Stage which location?", least=0):
        add_to_staging(g, taken[0])
    else:
        leave_play(g, still_here(g, [use.card.id]))


@PATHFINDER.forced(ENTERS_PLAY, ITSELF)
def dunedain_pathfinder(g: Game, use: Use) -> None:
    look_at_encounter_deck(g, use, 5, a_path_is_found)


def can_backtrack(g: Game, use: Use) -> bool:
    quest = g.state.quest
    keywords = any(has(g, quest, each) or keyword_amount(g, quest, each) for each in Keyword)
    return bool(quest.progress and affected(g, [quest], use.card)) and not keywords


@card(
    "17034", "If the main quest has no keyword, move progress from it to a staged location."
).action(
    when=can_backtrack,
    otherwise="needs progress on a main quest with no keyword",
    target=LOCATIONS.staged.target("explore"),
)
def backtrack(g: Game, use: Use) -> None:
    quest = g.state.quest
    options = {str(x): Choice(str(x), x) for x in range(quest.progress, 0, -1)}
    points = g.ask(Kind.CHOICE, f"{use.card.name}: how much progress?", options, use).value
    explore(g, [use.target], remove_progress(g, quest, points, use.card.name), use.card)


def namesakes(g: Game, use: Use) -> list[Card]:
    was_active = use.event.zone == ACTIVE
    return LOCATIONS.staged.named(printed_of(use.event.code).name)(g) if was_active else []


@card(
    "17035", "When the active location is explored, discard her: discard a staged copy of it."
).response(
    EXPLORED, ANY, cost=DISCARD_IT, target=Target("discard", namesakes, "no copy of it is staged")
)
def eryn_galen_settler(g: Game, use: Use) -> None:
    leave_play(g, [use.target])


@card(
    "17037", "As you play an event, once a round for all copies: it has Doomed 1, and you draw 1."
).response(
    PLAYING_EVENT, YOURS, limit=Limit(1, Period.ROUND, each_player=True, group=True), when=can_draw
)
def steward_of_orthanc(g: Game, use: Use) -> None:
    records.DOOM_GAINED.note(g, use.event.id)
    g.then(resolve_doomed, 1, printed_of(use.event.code).name, True)
    draw(g, 1)
