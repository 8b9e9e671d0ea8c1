"""The Fortress of Nurn: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, Limit, Use
from lonehand.games.lotr.packs.vengeance_of_mordor.shared import (
    COMMON_STAGED_ENEMIES,
    comes_only_to_a_fight,
    nobles_gear,
)
from lonehand.games.lotr.printed import ATTACHMENT, TREACHERY, Keyword, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import lasting, stat
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import QUEST_SUCCEEDS, STAGING_ENDS
from lonehand.games.lotr.vocabulary.bearing import equipped
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card, carry_on
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES, LOCATIONS, YOUR_ENEMIES
from lonehand.games.lotr.vocabulary.habits import searches_top_five
from lonehand.games.lotr.vocabulary.phrases import boost, choose_up_to
from lonehand.games.lotr.vocabulary.searching import Wanted, discard_until, resolve_unrevealed
from lonehand.games.lotr.vocabulary.targets import (
    both,
    deck_has_cards,
    encounter_deck_has_cards,
    has_enemies,
    is_questing,
)


@card(
    "22137",
    "Action, once a round, exhaust: his willpower comes off a staged location's threat this phase. "
    "If that takes it to 0, it gets 1 progress.",
).action(cost=EXHAUST_IT, limit=ONCE_A_ROUND, target=LOCATIONS.staged.target("scout"))
def aragorn(g: Game, use: Use) -> None:
    threat, willpower = stat(g, aspects.THREAT, use.target), stat(g, aspects.WILLPOWER, use.card)
    lasting(g, use.card, aspects.THREAT, [use.target], -willpower)
    if 0 < threat <= willpower:
        explore(g, [use.target], 1, use.card)


nobles_gear("22138", aspects.DEFENCE)


@card(
    "22139", "In planning, one copy a round: your hero gains a resource per enemy of yours."
).action(
    phase=Phase.PLANNING,
    limit=Limit(1, Period.ROUND, each_player=True, group=True),
    when=has_enemies,
    otherwise=YOUR_ENEMIES.lacking,
    target=HEROES.yours.gaining.target("enrich"),
)
def knowledge_of_the_enemy(g: Game, use: Use) -> None:
    gain(g, [use.target], YOUR_ENEMIES.count(g), use.card)


card("22140", "After questing successfully: take an attachment from your top 5.").response(
    QUEST_SUCCEEDS, ANY, when=both(is_questing, deck_has_cards), obvious=True
)(searches_top_five(Wanted("attachment", (ATTACHMENT,))))

WEARY_WOODMEN = CHARACTERS.having(Trait.WOODMAN).yours.exhausted
MARKED_PLACES = equipped(LOCATIONS)


@card("22141", "Ready up to one Woodman of yours per location with a player's attachment.").action(
    when=both(WEARY_WOODMEN.exist, lambda g, use: MARKED_PLACES(g)),
    otherwise="needs an exhausted Woodman, and a location with a player's attachment",
)
def woodman_lore(g: Game, use: Use) -> None:
    ready(g, choose_up_to(g, use, WEARY_WOODMEN(g), MARKED_PLACES.count(g), "ready"), use.card)


@card(
    "22142", "After he quests successfully, discard him: 2 damage to a staged non-unique enemy."
).response(
    QUEST_SUCCEEDS,
    ANY,
    cost=DISCARD_IT,
    when=is_questing,
    target=COMMON_STAGED_ENEMIES.target("wound"),
)
def westfold_lancer(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 2, use.card)


card("22143", "On a Warrior: Ranged and Sentinel.").attach_to(
    CHARACTERS.having(Trait.WARRIOR).target()
).grants(Keyword.RANGED).grants(Keyword.SENTINEL)

comes_only_to_a_fight("22144")

PATH = card(
    "22145",
    "As staging ends: suffer the When Revealed of the encounter deck's next treachery, to "
    "ready your "
    "questers. They have +1 willpower this phase.",
)
YOUR_QUESTERS = CHARACTERS.questing.yours


@PATH.sequel()
def the_path_is_won(g: Game, use: Use) -> None:
    ready(g, YOUR_QUESTERS(g) if use.chosen else [], use.card)
    boost(g, use, YOUR_QUESTERS(g), willpower=1)


@PATH.sequel()
def the_path_takes_its_toll(g: Game, use: Use) -> None:
    if piles.take_from_pile(g.state.encounter_discard, use.chosen):
        resolve_unrevealed(g, use.chosen)
    carry_on(g, use, the_path_is_won, use.chosen)


@PATH.response(STAGING_ENDS, ANY, when=both(YOUR_QUESTERS.exist, encounter_deck_has_cards))
def a_desperate_path(g: Game, use: Use) -> None:
    discard_until(g, use, TREACHERY, the_path_takes_its_toll)
