"""Whether an Action could matter in this window, judged by what it is for."""

from collections.abc import Callable

from lonehand.games.lotr.abilities import ACTION, TEXTS, Ability, Use
from lonehand.games.lotr.cards.costs import DiscardFromHand, ExhaustIt, ExhaustOne, SphereResource
from lonehand.games.lotr.display.reckoning import player_strike, progress_needed, strike_to_come
from lonehand.games.lotr.rules.encounter import due_to_engage
from lonehand.games.lotr.rules.enemy_attacks import yet_to_attack
from lonehand.games.lotr.rules.escape import escape_sums, running_tests
from lonehand.games.lotr.rules.modifiers import total
from lonehand.games.lotr.rules.player_attacks import was_attacked
from lonehand.games.lotr.rules.quest import cards_to_reveal, committed_willpower, staging_threat
from lonehand.games.lotr.rules.table import heroes, questers, ready_ones, staged
from lonehand.games.lotr.rules.threat import ELIMINATION
from lonehand.games.lotr.state import ATTACHED, HAND, PARTY
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import PHASE_ENDS

PLANNING = "2.2"
BEFORE_COMMITTING = "3.1"
BEFORE_STAGING = "3.2"
AFTER_STAGING = "3.3"
AFTER_QUESTING = "3.4"
BEFORE_ENGAGEMENT = "5.2"
COMBAT_BEGINS = "6.2"
BEFORE_DEFENDING = "6.4b"
BEFORE_ENEMY_DAMAGE = "6.4.2"
BEFORE_PLAYER_DAMAGE = "6.8.2"
AFTER_REFRESHING = "7.4"
BEFORE_TEST_RESOLVES = "test.2"
BETWEEN_ATTACKS = (COMBAT_BEGINS, "6.4.3", "6.8.3")

NEAR_ELIMINATION = 6
USUAL_COST = 2
USES_WITHOUT_LIMIT = 3  # how often a repeatable +1 is reckoned to be affordable

Test = Callable[[Game, Use, str], object]


def could_matter(g: Game, use: Use, window: str) -> bool:
    """An Action of no known purpose always could."""
    ability = use.ability
    if is_deployment(ability) or not is_understood(ability):
        return True
    return any(_TESTS[purpose](g, use, window) for purpose in _purposes(ability))


def is_deployment(ability: Ability) -> bool:
    """Whether it is the playing of an ally or an attachment."""
    text = TEXTS[ability.code]
    return ability is text.play and text.printed.type != "event"


def is_understood(ability: Ability) -> bool:
    return is_deployment(ability) or all(purpose in _TESTS for purpose in _purposes(ability))


def _purposes(ability: Ability) -> list[str]:
    return ability.purpose.replace("-or-", "-and-").split("-and-")


def _beneficiary_among(use: Use, characters: tuple[str, ...]) -> bool:
    """A boost goes to an attachment's bearer or to its own card, unless that card exhausts."""
    card = use.card
    if card.zone == ATTACHED:
        return card.host in characters
    if card.zone == PARTY and not isinstance(use.ability.cost, ExhaustIt):
        return card.id in characters
    return bool(characters)


def _enemies_to_attack(g: Game) -> bool:
    return any(not was_attacked(g, enemy) for enemy in g.state.engaged)


def _attack_is_coming(g: Game, use: Use, window: str) -> bool:
    return window in BETWEEN_ATTACKS and bool(yet_to_attack(g))


def _can_wound(g: Game) -> bool:
    ready = ready_ones(g.state.party)
    return any(
        not was_attacked(g, enemy) and player_strike(g, ready, enemy)["damage"]
        for enemy in g.state.engaged
    )


def _is_last_before_refresh(g: Game, window: str) -> bool:
    return window in BETWEEN_ATTACKS and not (yet_to_attack(g) or _can_wound(g))


def _at_leisure(g: Game, use: Use, window: str) -> bool:
    """In planning, and once more if a character who stayed ready could do it for nothing."""
    cost = use.ability.cost
    exhausts = isinstance(cost, ExhaustOne) or (
        isinstance(cost, ExhaustIt) and use.card.zone == PARTY
    )
    return window == PLANNING or (exhausts and _is_last_before_refresh(g, window))


def _draw(g: Game, use: Use, window: str) -> bool:
    """A character's draw can wait for the end of the round unless the cards could be paid for.

    Drawing first is never worse, so a player who has played a card instead has declined it.
    """
    if window == PLANNING and use.card.zone == PARTY:
        declined = any(key.startswith("played ") for key in g.state.round_uses)
        return not declined and max(hero.resources for hero in heroes(g)) >= USUAL_COST
    return _at_leisure(g, use, window)


def _saves_a_test(g: Game, use: Use, window: str, stat: str) -> bool:
    if window != BEFORE_TEST_RESOLVES:
        return False
    tested, _, characters = running_tests(g)[-1]
    ours, theirs = escape_sums(g)
    return tested == stat and total(ours) <= total(theirs) and _beneficiary_among(use, characters)


def _willpower(g: Game, use: Use, window: str) -> bool:
    if window != AFTER_STAGING:
        return _saves_a_test(g, use, window, "willpower")
    if not _beneficiary_among(use, tuple(card.id for card in questers(g))):
        return False
    margin = committed_willpower(g) - staging_threat(g)
    ability, active = use.ability, g.state.active
    if not isinstance(ability.cost, DiscardFromHand | SphereResource):
        return not 0 < progress_needed(g) <= margin
    # A point bought with a card or a resource is worth a stop only where it tips something.
    reach = ability.limit.times if ability.limit else USES_WITHOUT_LIMIT
    goals = [progress_needed(g), active.printed.quest_points - active.progress if active else 0]
    return margin < 0 or any(margin < goal <= margin + reach for goal in goals)


def _attack(g: Game, use: Use, window: str) -> bool:
    if window != BEFORE_PLAYER_DAMAGE:
        return _saves_a_test(g, use, window, "attack")
    strike = strike_to_come(g)
    survives = strike is not None and not strike["fatal"]
    return survives and _beneficiary_among(use, g.state.attack.characters)


def _defence(g: Game, use: Use, window: str) -> bool:
    if use.ability.purpose == "defence" and window == BEFORE_DEFENDING:
        return True
    strike = strike_to_come(g) if window == BEFORE_ENEMY_DAMAGE else None
    hurts = strike is not None and strike["damage"] > 0
    return hurts and _beneficiary_among(use, g.state.attack.characters)


def _blow_may_kill(g: Game, use: Use, window: str) -> bool:
    strike = strike_to_come(g) if window == BEFORE_ENEMY_DAMAGE else None
    return strike is not None and (strike["fatal"] or not g.state.attack.characters)


def _bearer_has_an_action(g: Game, use: Use) -> bool:
    return any(
        card_id == use.card.host and isinstance(ability.cost, ExhaustIt)
        for card_id, ability in g.state.abilities.get(ACTION, ())
    )


def _ready(g: Game, use: Use, window: str) -> bool:
    if window in BETWEEN_ATTACKS:
        return not yet_to_attack(g) and (_enemies_to_attack(g) or _bearer_has_an_action(g, use))
    # Something at the end of the quest phase may call for ready characters.
    test_may_follow = window == AFTER_QUESTING and any(
        ability.phase == "quest" for _, ability in g.state.abilities.get(PHASE_ENDS, ())
    )
    return window in (BEFORE_COMMITTING, BEFORE_DEFENDING) or test_may_follow


def _threat(g: Game, use: Use, window: str) -> bool:
    dire = g.state.threat >= ELIMINATION - NEAR_ELIMINATION
    return (
        window == PLANNING
        or (window == BEFORE_ENGAGEMENT and bool(due_to_engage(g)))
        or (dire and (window == AFTER_STAGING or _is_last_before_refresh(g, window)))
    )


def _before_a_fight(g: Game, use: Use, window: str) -> bool:
    return window == COMBAT_BEGINS and bool(g.state.engaged)


def _in(*windows: str) -> Test:
    return lambda g, use, window: window in windows


def _either(*tests: Test) -> Test:
    return lambda g, use, window: any(test(g, use, window) for test in tests)


_TESTS: dict[str, Test] = {
    "willpower": _willpower,
    "attack": _attack,
    "defence": _defence,
    "ready": _ready,
    "threat": _threat,
    "stop-attack": _attack_is_coming,
    "strike": _attack_is_coming,
    "remove-shadow": _before_a_fight,
    "damage": _before_a_fight,
    "protect": _blow_may_kill,
    "ally": _either(_in(BEFORE_COMMITTING), _before_a_fight),
    "heal": _either(_at_leisure, _blow_may_kill),
    "withdraw": _either(
        _blow_may_kill, lambda g, use, w: w == AFTER_REFRESHING and use.card.zone == ATTACHED
    ),
    "move": lambda g, use, w: (
        w == PLANNING if use.card.zone == HAND else _before_a_fight(g, use, w)
    ),
    "claim": _either(_at_leisure, _in(AFTER_QUESTING)),
    "progress": _either(
        _at_leisure, lambda g, use, w: w == AFTER_STAGING and staged(g, "location")
    ),
    "staging-threat": _in(AFTER_STAGING),
    "fewer-reveals": lambda g, use, w: (
        w == BEFORE_STAGING and cards_to_reveal(g, g.state.round) > 1
    ),
    "stack": _in(BEFORE_STAGING),
    "draw": _draw,
    **dict.fromkeys(("look", "recover", "recruit", "resources", "revive"), _at_leisure),
}
