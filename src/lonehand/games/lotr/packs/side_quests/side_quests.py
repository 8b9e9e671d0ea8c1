"""Player side quests."""

from collections.abc import Callable
from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import HOST, ITSELF, Choice, Target, Use
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.printed import ALLY, HERO, PRINTED, CardType, Printed
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import heal, most_healed
from lonehand.games.lotr.rules.entering import as_played, move
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.modifiers import affected, because, lasting
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.players import choose_player, first_player, player_count, players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.table import (
    choose_codes,
    choose_number,
    choose_or_pass,
    current_quest,
    side_quests,
)
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import happen
from lonehand.games.lotr.state import ENCOUNTER_DECK, ENGAGED, STAGING, Card, LastingEffect
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import STAGE_DEFEATED
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on, lasting_rule
from lonehand.games.lotr.vocabulary.groups import ACTIVE_LOCATIONS, CHARACTERS, YOUR_ENEMIES, Group
from lonehand.games.lotr.vocabulary.phrases import choose_one, is_first_played
from lonehand.games.lotr.vocabulary.searching import (
    INTO_PLAY,
    Wanted,
    look_at_encounter_deck,
    search_deck,
)
from lonehand.games.lotr.vocabulary.targets import deck_has_cards, has_threat
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

QUESTS = Group(lambda g: [g.state.quest, *side_quests(g)], "quest")
A_SIDE_QUEST = Wanted("side quest", (CardType.SIDE_QUEST,))


def take_up(g: Game, use: Use) -> None:
    move(g, use.card, STAGING, "is added to the staging area")
    happen(g, as_played(use))


def side_quest(code: str, reward: str) -> Declaration:
    return card(code, f"Side quest. Once defeated: {reward}").played_as(take_up)


@side_quest("09014", "each player may fetch any card from their deck.").response(
    STAGE_DEFEATED, ITSELF, who=EACH_PLAYER, when=deck_has_cards, obvious=True
)
def gather_information(g: Game, use: Use) -> None:
    search_deck(g, use)


@card("10008", "+2 willpower while questing on a side quest.").constant(aspects.WILLPOWER, ITSELF)
def east_road_ranger(g: Game, this: Card, _: Card) -> int:
    return 2 if this.committed and current_quest(g) is not g.state.quest else 0


SCOUT = side_quest(
    "10009",
    "the first player sees 4 encounter cards and 1 more a player, banishes one that is no "
    "objective and worth no points to the victory display, and restacks the rest.",
)


@SCOUT.sequel()
def scouts_report(g: Game, use: Use) -> None:
    seen = [PRINTED[code] for code in g.state.seen]
    fit = [c.code for c in seen if not c.victory and not c.type.startswith(CardType.OBJECTIVE)]
    for code in choose_codes(g, Kind.CHOICE, "Banish which card?", fit, 1, 1, use) if fit else ():
        g.state.seen.remove(code)
        g.state.victory.append(code)
        log_code(g, code, "goes to the victory display")
    g.then(piles.put_back, ENCOUNTER_DECK)


@SCOUT.response(STAGE_DEFEATED, ITSELF, who=FIRST_PLAYER, obvious=True)
def scout_ahead(g: Game, use: Use) -> None:
    look_at_encounter_deck(g, use, 4 + player_count(g), scouts_report)


@side_quest("10034", "everyone's threat −5.").response(
    STAGE_DEFEATED, ITSELF, who=EACH_PLAYER, when=has_threat, obvious=True
)
def double_back(g: Game, use: Use) -> None:
    change_threat(g, -5, use.card)


@side_quest("10058", "each player may discard a non-unique enemy of theirs.").response(
    STAGE_DEFEATED, ITSELF, who=EACH_PLAYER, when=YOUR_ENEMIES.non_unique.exist, obvious=True
)
def delay_the_enemy(g: Game, use: Use) -> None:
    able = affected(g, YOUR_ENEMIES.non_unique(g), use.card)
    if enemy := choose_or_pass(g, Kind.TARGET, f"{use.card.name}: discard an enemy", able, use):
        leave_play(g, [enemy])


@side_quest("10086", "each player may put an ally among their top 10 into play.").response(
    STAGE_DEFEATED, ITSELF, who=EACH_PLAYER, when=deck_has_cards, obvious=True
)
def send_for_aid(g: Game, use: Use) -> None:
    search_deck(g, use, Wanted("ally", (ALLY,)), top=10, to=INTO_PLAY)


DEFEAT = card(
    "10122",
    "On a quest, one each. When that is defeated, each player draws 2 or heals up to 5 damage "
    "among their characters.",
).attach_to(QUESTS.target(), one_each=True)


def yet_to_heal(g: Game, use: Use) -> list[Card]:
    return [each for each in CHARACTERS.yours.wounded(g) if each.id not in use.chosen]


@DEFEAT.sequel(target=Target("heal", yet_to_heal, "nobody can be healed"))
def the_long_rest(g: Game, use: Use) -> None:
    most = min(use.x, most_healed(g, use.target))
    points = choose_number(g, Kind.HEAL, "Heal how much?", most, use)
    heal(g, [use.target], points, use.card)
    use.x -= points
    if use.x:
        carry_on(g, use, the_long_rest, (*use.chosen, use.target.id))


@DEFEAT.response(STAGE_DEFEATED, HOST, who=EACH_PLAYER, obvious=True)
def the_long_defeat(g: Game, use: Use) -> None:
    options = {"draw": Choice("Draw 2 cards")}
    if CHARACTERS.yours.wounded.exist(g, use):
        options["heal"] = Choice("Heal up to 5 damage", True)
    if choose_one(g, use, options):
        use.x = 5
        carry_on(g, use, the_long_rest, ())
    else:
        draw(g, 2)


ROAD = card("16012", "On a quest. When that is defeated, a player fetches a side quest.")


@ROAD.attach_to(QUESTS.target()).response(STAGE_DEFEATED, HOST, who=FIRST_PLAYER, obvious=True)
def the_road_goes_ever_on(g: Game, use: Use) -> None:
    with g.as_seat(choose_player(g, "Who fetches a side quest?", players(g), use).number):
        search_deck(g, use, A_SIDE_QUEST)


def lasting_reward(
    code: str, reward: str, aspect: Aspect[Any], rule: Callable[[Game, LastingEffect, Any], int]
) -> None:
    """A side quest that works from the victory display, where there is room for one copy."""

    def reward_begins(g: Game, use: Use) -> None:
        lasting(g, use.card, aspect, until=Period.GAME, rule=rule)

    declared = side_quest(code, f"{reward} A second copy adds nothing.")
    declared.text.one_in_victory = True
    declared.forced(STAGE_DEFEATED, ITSELF, when=lambda g, use: code not in g.state.victory)(
        reward_begins
    )


@lasting_rule
def the_storm_comes(g: Game, effect: LastingEffect, played: Printed) -> bool:
    return is_first_played(g, Wanted(types=(ALLY,)), played)


@lasting_rule
def prepare_for_battle(g: Game, effect: LastingEffect, _: None) -> bool:
    return g.state.you is first_player(g)


@lasting_rule
def explore_secret_ways(g: Game, effect: LastingEffect, staged_card: Card) -> bool:
    known = any(active.name == staged_card.name for active in ACTIVE_LOCATIONS(g))
    return known and not because(g, aspects.IMMUNE, staged_card)


@lasting_rule
def keep_watch(g: Game, effect: LastingEffect, enemy: Card) -> int:
    watched = enemy.zone == ENGAGED and not enemy.printed.unique
    return -(watched and not because(g, aspects.IMMUNE, enemy))


@lasting_rule
def rally_the_west(g: Game, effect: LastingEffect, hero: Card) -> bool:
    return hero.printed.type is HERO and not because(g, aspects.IMMUNE, hero)


lasting_reward(
    "16013",
    "each player's first ally of a round needs no match.",
    aspects.NEEDS_NO_MATCH,
    the_storm_comes,
)
lasting_reward(
    "17003",
    "the first player draws an extra card each round.",
    aspects.CARDS_DRAWN,
    prepare_for_battle,
)
lasting_reward(
    "17036",
    "staged copies of the active location add no threat.",
    aspects.NO_THREAT,
    explore_secret_ways,
)
lasting_reward(
    "17059", "engaged enemies that are not unique have −1 attack.", aspects.ATTACK, keep_watch
)
lasting_reward("17087", "heroes have +1 willpower.", aspects.WILLPOWER, rally_the_west)
