"""Core Set: Escape from Dol Guldur."""

from lonehand.games.lotr import aspects, hooks
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.printed import ALLY, ENEMY, CardType, Printed
from lonehand.games.lotr.records import TYPES_PLAYED
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.carrying_over import logged_prisoner
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.ending import lose
from lonehand.games.lotr.rules.entering import add_to_staging, attach, move
from lonehand.games.lotr.rules.log import whose
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.rules.position import check_position, follow_up, leave_play
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import all_heroes, by_id, choose, enemies, host_of, staged
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.rules.timing import cancel
from lonehand.games.lotr.state import (
    ATTACHED,
    DECK,
    GUARDED,
    PARTY,
    PLAYER_DECK,
    PRISON,
    RESOLVING,
    STAGING,
    TOKENS,
    Card,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import (
    PHASE_BEGINS,
    PROGRESS_PLACED,
    QUEST_FAILS,
    ROUND_ENDS,
    SHADOW_RESOLVED,
    TRAVELLED,
    WOULD_DRAW,
)
from lonehand.games.lotr.vocabulary.costs import Threat
from lonehand.games.lotr.vocabulary.declare import Declaration, card
from lonehand.games.lotr.vocabulary.goals import aim, has_the_progress, named
from lonehand.games.lotr.vocabulary.perils import (
    discard_an_attachment,
    take_out,
    undefended,
    your_attachments,
)
from lonehand.games.lotr.vocabulary.targets import YOUR_HERO
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

NAZGUL = "01102"
OBJECTIVES = ("01108", "01109", "01110")


def unclaimed_objectives(g: Game, use: Use) -> list[Card]:
    guarded = [card for card in g.state.zones[GUARDED] if host_of(g, card).zone == STAGING]
    return staged(g, CardType.OBJECTIVE) + guarded


@card(
    "01101", "If he is staged when a quest fails, an unclaimed objective there is shuffled away."
).forced(QUEST_FAILS, ANY, zone=STAGING, when=unclaimed_objectives)
def dungeon_jailor(g: Game, use: Use) -> None:
    prompt = "Which objective is shuffled into the encounter deck?"
    leave_play(g, choose(g, Kind.LOSE_OBJECTIVE, prompt, unclaimed_objectives(g, use), use), DECK)


WRAITH = card(
    NAZGUL, "Takes no attachments. Each shadow effect that resolves on it costs you a character."
).gives(aspects.NO_ATTACHMENTS, ITSELF)


@WRAITH.forced(SHADOW_RESOLVED, ITSELF)
def nazgul_of_dol_guldur(g: Game, use: Use) -> None:
    prompt = f"{use.card.name}: discard a character"
    leave_play(g, choose(g, Kind.DISCARD_CHARACTER, prompt, g.state.your_characters, use))


@card("01103").shadow("Discard one of your attachments; all of them if undefended.")
def cavern_guardian_shadow(g: Game, use: Use) -> None:
    if undefended(g):
        leave_play(g, your_attachments(g))
    else:
        discard_an_attachment(g, use, your_attachments(g))


UNDER_THE_SHADOW = card("01104", "When revealed: +1 threat in staging for each player, this phase.")


@UNDER_THE_SHADOW.when_revealed
def under_the_shadow(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.STAGING_THREAT, change=player_count(g))


@UNDER_THE_SHADOW.shadow("Threat +1 for each enemy engaged with you.")
def under_the_shadow_shadow(g: Game, use: Use) -> None:
    raise_threat(g, len(g.state.your_engaged), use.card.name)


SHACKLES = card(
    "01105",
    "When revealed: a Condition on the first player's deck, whose next draw only discards it.",
)
SHACKLES.counts_as_condition()


@SHACKLES.when_revealed_for(FIRST_PLAYER)
@SHACKLES.shadow(
    "It goes on the first player's deck, whose next draw only discards it.", FIRST_PLAYER
)
def iron_shackles(g: Game, use: Use) -> None:
    use.card.controller = g.state.you.number
    move(g, use.card, ATTACHED, f"is attached to {whose(g)} deck", PLAYER_DECK)


@SHACKLES.forced(WOULD_DRAW, YOURS)
def shackles_stop_the_draw(g: Game, use: Use) -> None:
    cancel(g, use.event)
    leave_play(g, [use.card])


card("01106")  # Endless Caverns

ORC_GUARD = Printed("orc-guard", "Orc Guard", "orc-guard", ENEMY, attack=1, defence=1, hit_points=1)
TOKENS[ORC_GUARD.code] = ORC_GUARD
card(ORC_GUARD.code, "One of your own cards, facedown. It goes to your discard pile.")


def orc_guard(g: Game, use: Use) -> None:
    if len(g.state.deck):
        guard = g.state.create(ORC_GUARD.code, RESOLVING)
        guard.ticket = g.state.deck.deal()
        piles.tell(g, PLAYER_DECK, f"Lay the top card of {whose(g)} deck facedown as an Orc Guard.")
        engage(g, [guard])


TOWER_GATE = card(
    "01107", "On travelling here, each player's top card engages them as an Orc Guard."
)
TOWER_GATE.forced(TRAVELLED, ITSELF, who=EACH_PLAYER)(orc_guard)


def objective(code: str, burden: str) -> Declaration:
    summary = (
        f"Action, if unguarded: 2 threat puts it on your hero. {burden} If lost, it is staged."
    )
    declared = card(code, summary)
    declared.action("claim", zone=STAGING, cost=Threat(2), target=YOUR_HERO)(claim_objective)
    declared.instead_of_discard(drop_objective)
    return declared


def claim_objective(g: Game, use: Use) -> None:
    attach(g, use.card, use.target)


def drop_objective(g: Game, lost: Card) -> None:
    add_to_staging(g, lost.code)


MAP = objective("01108", "Its bearer can neither attack nor defend.")
MAP.gives(aspects.CANNOT_ATTACK, HOST).gives(aspects.CANNOT_DEFEND, HOST)


@objective("01109", "While held, threat +2 as each round ends.").forced(
    ROUND_ENDS, ANY, zone=ATTACHED
)
def dungeon_torch(g: Game, use: Use) -> None:
    raise_threat(g, 2, use.card.name)


@objective("01110", "Its bearer takes 1 damage as each round ends.").forced(
    ROUND_ENDS, ANY, zone=ATTACHED
)
def shadow_key(g: Game, use: Use) -> None:
    deal_damage(g, [host_of(g, use.card)], 1, use.card)


def objectives_held(g: Game) -> int:
    return sum(attachment.code in OBJECTIVES for attachment in g.state.attached)


def one_ally_a_round(g: Game, this: Card, played: Printed) -> bool:
    return played.type == ALLY and TYPES_PLAYED.times(g, ALLY) > 0


def prisoner_is_abandoned(g: Game, use: Use) -> bool:
    return any(g.state.seats[hero.owner].eliminated for hero in g.state.zones[PRISON])


def nobody_comes_for_the_prisoner(g: Game, use: Use) -> None:
    lose(g, "the prisoner's player is out")


TOWER = card(
    "01123",
    "A random hero is a prisoner. The table plays one ally a round. To advance, hold an objective.",
)
TOWER.constant(aspects.CANNOT_PLAY, ANY)(one_ally_a_round)
TOWER.whenever(prisoner_is_abandoned)(nobody_comes_for_the_prisoner)


@TOWER.setup
def the_necromancers_tower(g: Game, use: Use) -> None:
    take_out(g, NAZGUL, *OBJECTIVES)
    g.state.aside.append(NAZGUL)
    for code in OBJECTIVES:
        g.then(reveal, add_to_staging(g, code).id)


@TOWER.when_revealed
def take_prisoner(g: Game, use: Use) -> None:
    hero = g.rules.apply(hooks.PRISONER, None, g) or logged_prisoner(g)
    if hero is None:
        prompt = "Pick a hero at random. Who is the prisoner?"
        hero = g.pick(piles.RANDOM, prompt, by_id(all_heroes(g)), "prisoner")
    move(g, hero, PRISON, "is the prisoner")
    follow_up(g, [])


@TOWER.constant(aspects.CANNOT_ADVANCE, ANY)
def tower_needs_an_objective(g: Game, this: Card, _: None) -> bool:
    return not objectives_held(g)


CAVERNS = card(
    "01124",
    "Progress here frees the prisoner, with 1 damage, and brings the Nazgûl. "
    "The table plays one ally a round. To advance, free them and hold all three objectives.",
)
CAVERNS.constant(aspects.CANNOT_PLAY, ANY)(one_ally_a_round)
CAVERNS.whenever(prisoner_is_abandoned)(nobody_comes_for_the_prisoner)


@CAVERNS.response(PROGRESS_PLACED, ITSELF, "rescue", when=lambda g, use: g.state.zones[PRISON])
def through_the_caverns(g: Game, use: Use) -> None:
    [prisoner] = g.state.zones[PRISON]
    move(g, prisoner, PARTY, "is rescued")
    deal_damage(g, [prisoner], 1, use.card)
    g.state.aside.remove(NAZGUL)
    add_to_staging(g, NAZGUL)
    g.then(check_position)


@CAVERNS.constant(aspects.CANNOT_ADVANCE, ANY)
def caverns_need_everything(g: Game, this: Card, _: None) -> bool:
    return bool(g.state.zones[PRISON]) or objectives_held(g) < len(OBJECTIVES)


DUNGEONS = card(
    "01125",
    "Each quest phase brings each player an Orc Guard. You cannot win with the Nazgûl in play.",
)
DUNGEONS.forced(PHASE_BEGINS, ANY, phase=Phase.QUEST, who=EACH_PLAYER)(orc_guard)


@DUNGEONS.constant(aspects.CANNOT_ADVANCE, ANY)
def out_of_the_dungeons(g: Game, this: Card, _: None) -> bool:
    return any(enemy.code == NAZGUL for enemy in enemies(g))


aim(TOWER.code, claims=lambda g: has_the_progress(g) and not objectives_held(g))
aim(CAVERNS.code, prey=named(NAZGUL), claims=has_the_progress)
aim(DUNGEONS.code, haste=2.0)
