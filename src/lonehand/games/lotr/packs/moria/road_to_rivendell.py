"""Road to Rivendell."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, ITSELF, Choice, Use
from lonehand.games.lotr.packs.moria.redhorn_gate import arwen, arwen_sets_out
from lonehand.games.lotr.printed import ENEMY, Keyword, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.encounter import ambush, can_ambush, engage
from lonehand.games.lotr.rules.enemy_attacks import immediate_attack
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore, remove_progress
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.reveal import gain_surge
from lonehand.games.lotr.rules.table import all_allies, by_id, choose, exhausted_ones, still_here
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import ACTIVE, ENCOUNTER_DECK, PARTY, STAGING
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import ENGAGES, REVEALING, STAGED, TOOK_PROGRESS, TRAVELLED
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on
from lonehand.games.lotr.vocabulary.groups import ENEMIES, HEROES
from lonehand.games.lotr.vocabulary.hardships import (
    exhaust_everyone,
    reveal_one_a_player,
    stage_discarded,
    topmost_discarded,
)
from lonehand.games.lotr.vocabulary.perils import attacker_falls_back, damage_one, your_attachments
from lonehand.games.lotr.vocabulary.phrases import choose_one
from lonehand.games.lotr.vocabulary.targets import both, was_a
from lonehand.games.lotr.vocabulary.who import FIRST_PLAYER

ARWEN, GOBLIN_GATE = "04041", "04043"
AMBUSH = aspects.tag(Keyword.AMBUSH)

arwen(ARWEN)


@card("04038", "You start with Arwen, facing one card a player.").setup
def along_the_misty_mountains(g: Game, use: Use) -> None:
    arwen_sets_out(g, ARWEN)
    reveal_one_a_player(g, use)


OUTPOST = card("04039", "Goblin Gate is fetched, and becomes active if no location is.")


@OUTPOST.when_revealed
def orc_outpost(g: Game, use: Use) -> None:
    piles.search(g, ENCOUNTER_DECK, [GOBLIN_GATE], "Goblin Gate", discards=True)
    carry_on(g, use, the_gate_looms)


@OUTPOST.sequel()
def the_gate_looms(g: Game, use: Use) -> None:
    gates = [location for location in g.state.staging if location.code == GOBLIN_GATE]
    if gates and g.state.active is None:
        make_active(g, gates[0])


APPROACH = card("04040", "One more card a player is revealed. No character can be healed.")
APPROACH.when_revealed(reveal_one_a_player)
APPROACH.constant(aspects.CANNOT_HEAL, ANY)(lambda g, this, other: other.zone == PARTY)


def skirmishing(code: str, summary: str) -> Declaration:
    declared = card(code, summary)
    declared.shadow("The attacker goes back to the staging area afterwards.")(attacker_falls_back)
    return declared


ROAD = skirmishing(
    "04042", "On travelling here, the first player may put 2 progress on it or ready a hero."
)


@ROAD.response(TRAVELLED, ITSELF, who=FIRST_PLAYER, obvious=True)
def ruined_road(g: Game, use: Use) -> None:
    options = {"progress": Choice("2 progress on it")}
    for hero in HEROES.yours.exhausted(g):
        options[hero.id] = Choice(f"Ready {hero.name}", hero, hero.id)
    if hero := choose_one(g, use, options):
        ready(g, [hero], use.card)
    else:
        explore(g, still_here(g, [use.card.id]), 2, use.card)


GATE = card(
    GOBLIN_GATE,
    "While active, a round's first revealed enemy has Ambush, and attacks at once if it engages.",
)
_SALLIED = records.Record[str](lambda enemy_id: f"{enemy_id} sallied", Period.ROUND)


def is_the_first(g: Game, use: Use) -> bool:
    return records.ENEMIES_REVEALED.times(g, None) == 1


def has_sallied(g: Game, use: Use) -> bool:
    return _SALLIED.times(g, use.event.id) > 0


@GATE.forced(REVEALING, ANY, zone=ACTIVE, when=both(was_a(ENEMY), is_the_first))
def goblin_gate(g: Game, use: Use) -> None:
    _SALLIED.note(g, use.event.id)
    lasting(g, use.card, AMBUSH, still_here(g, [use.event.id]), until=Period.ROUND)


GATE.forced(STAGED, ANY, zone=ACTIVE, when=both(has_sallied, can_ambush))(ambush)


@GATE.forced(ENGAGES, ANY, zone=ACTIVE, when=has_sallied)
def it_falls_on_you(g: Game, use: Use) -> None:
    g.then(immediate_attack, use.event.id)


COUNTRY = card("04044", "Whenever progress on it falls short of exploring it, 1 is lost again.")


@COUNTRY.forced(TOOK_PROGRESS, ITSELF)
def pathless_country(g: Game, use: Use) -> None:
    remove_progress(g, use.card, 1, use.card.name)


@COUNTRY.shadow("Every ally takes 1 damage.")
def pathless_country_shadow(g: Game, use: Use) -> None:
    deal_damage(g, all_allies(g), 1, use.card)


skirmishing("04045", "While active, Ambush does nothing.").gives(AMBUSH, ANY, -1, ACTIVE)

SENTRY = card(
    "04046",
    "When revealed: exhausted characters take 1 damage. If there are any, all the rest exhaust.",
)
ALL_WAKE = SENTRY.sequel()(exhaust_everyone)


@SENTRY.when_revealed
def sleeping_sentry(g: Game, use: Use) -> None:
    if sleepers := exhausted_ones(g.state.all_characters):
        deal_damage(g, sleepers, 1, use.card)
        carry_on(g, use, ALL_WAKE)


@SENTRY.shadow("All your exhausted characters are discarded.")
def sleeping_sentry_shadow(g: Game, use: Use) -> None:
    leave_play(g, exhausted_ones(g.state.your_characters))


NIGHT = skirmishing(
    "04047",
    "When revealed: either every ally takes 1 damage and it surges, or engaged enemies attack.",
)


@NIGHT.when_revealed_for(FIRST_PLAYER)
def followed_by_night(g: Game, use: Use) -> None:
    options = {
        "attacks": Choice("Engaged enemies attack", True),
        "damage": Choice("1 damage to every ally, and surge", False),
    }
    if choose_one(g, use, options):
        for seat in players(g):
            with g.as_seat(seat.number):
                carry_on(g, use, they_attack_by_night, tuple(by_id(g.state.your_engaged)))
    else:
        deal_damage(g, all_allies(g), 1, use.card)
        gain_surge(g, use.card)


@NIGHT.sequel()
def they_attack_by_night(g: Game, use: Use) -> None:
    waiting = [enemy for enemy in g.state.your_engaged if enemy.id in use.chosen]
    for enemy in choose(g, Kind.NEXT_ATTACKER, "Which enemy attacks next?", waiting):
        g.then(immediate_attack, enemy.id)
        carry_on(g, use, they_attack_by_night, tuple([e.id for e in waiting if e is not enemy]))


@card(
    "04048",
    "When revealed: staged Orcs engage the first player. With none, every discarded Orc is staged.",
).when_revealed_for(FIRST_PLAYER)
def orc_ambush(g: Game, use: Use) -> None:
    if orcs := ENEMIES.staged.having(Trait.ORC)(g):
        engage(g, orcs)
    else:
        stage_discarded(g, topmost_discarded(g, lambda printed: Trait.ORC in printed.traits))


@card("04049", "When it engages you, one of your characters takes 2 damage.").forced(
    ENGAGES, ITSELF
)
def goblin_taskmaster(g: Game, use: Use) -> None:
    damage_one(g, use, g.state.your_characters, 2)


@card("04050", "When it engages you, discard 2 of your attachments.").forced(ENGAGES, ITSELF)
def orc_raiders(g: Game, use: Use) -> None:
    prompt = f"{use.card.name}: discard 2 attachments"
    leave_play(g, g.ask_set(Kind.DISCARD_ATTACHMENT, prompt, by_id(your_attachments(g)), 2, 2, use))


CREBAIN = skirmishing("04051", "While staged, no encounter card's effect can be cancelled.")
CREBAIN.gives(aspects.CANNOT_CANCEL, ANY, zone=STAGING)


@card("04052", "When it engages you, it attacks at once.").forced(ENGAGES, ITSELF)
def wild_bear(g: Game, use: Use) -> None:
    g.then(immediate_attack, use.card.id)
