"""The Dark of Mirkwood: The Caves of Nibin-Dûm."""

from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Ability, Choice, Cost, Use
from lonehand.games.lotr.packs.mirkwood_paths.shared import reprint, search_for
from lonehand.games.lotr.packs.moria.goblins_of_the_deep import goblin_tunnels, watchful_eyes
from lonehand.games.lotr.packs.moria.hazards_of_the_pit import RUIN
from lonehand.games.lotr.packs.moria.twists_and_turns import (
    branching_paths,
    cave_torch,
    lightless_passage,
    ready_torches,
)
from lonehand.games.lotr.printed import ALLY, ENEMY, LOCATION, PRINTED, CardType
from lonehand.games.lotr.records import Memo
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.enemy_attacks import enemy_in_attack, stop_attack
from lonehand.games.lotr.rules.entering import add_to_staging, attach, can_bear, return_to_staging
from lonehand.games.lotr.rules.leaving import discard_shadow
from lonehand.games.lotr.rules.log import log, log_change
from lonehand.games.lotr.rules.modifiers import lasting, stat
from lonehand.games.lotr.rules.readying import exhaust
from lonehand.games.lotr.rules.stages import leave_stage, stage_number
from lonehand.games.lotr.rules.table import (
    all_heroes,
    choose,
    current_quest,
    enemies,
    still_here,
    your_heroes,
)
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import ENGAGED, GONE, RESOLVING, STAGING, Card, LastingEffect
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import (
    DAMAGED,
    ENEMY_ATTACKED,
    ENEMY_ATTACKS,
    EXPLORED,
    OVERKILL,
    SLAYS,
)
from lonehand.games.lotr.vocabulary.costs import RevealACard
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on, lasting_rule
from lonehand.games.lotr.vocabulary.goals import aim, mustered, named
from lonehand.games.lotr.vocabulary.hardships import (
    discard_encounter_card,
    set_aside,
    stage_from_aside,
)
from lonehand.games.lotr.vocabulary.perils import (
    attacker,
    attacker_falls_back,
    defenders,
    set_quest_back,
)
from lonehand.games.lotr.vocabulary.phrases import choose_one
from lonehand.games.lotr.vocabulary.searching import INTO_PLAY, Wanted, search_deck
from lonehand.games.lotr.vocabulary.targets import deck_has_cards
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, those

CHIEFTAIN = "41027"
PILLAR = "41028"
TORCH = "41029"
TO_TOPPLE = 4  # the damage that the pillar needs
TO_EXPOSE = 8  # the progress from which the Chieftain can be hurt
FAR_BELOW_ZERO = 99  # so that no bonus lifts a cost that is treated as 0

_FOUND = Memo[tuple[str, ...]]("found at this stage", ())  # names


def each_finds_another(stage: Declaration, card_type: CardType) -> Ability:
    """A sequel in which each player stages a card of this type, no two of one name."""

    @stage.sequel()
    def stage_what_was_found(g: Game, use: Use) -> None:
        while g.state.seen:
            _FOUND.write(g, (*_FOUND.read(g), add_to_staging(g, g.state.seen.pop()).name))

    @stage.sequel(who=EACH_PLAYER)
    def search_for_another(g: Game, use: Use) -> None:
        found = _FOUND.read(g)
        what = f"{'another' if found else 'any'} {card_type}"
        search_for(g, lambda c: c.type is card_type and c.name not in found, what, piles.SEEN)
        carry_on(g, use, stage_what_was_found)

    return search_for_another


DARK = card(
    "41004",
    "A hero of the first player carries Cave Torch, and each player stages a different location. "
    "Goblin Chieftain and Cracked Pillar are set aside.",
)
_EACH_FINDS_A_LOCATION = each_finds_another(DARK, LOCATION)


@DARK.setup
def light_the_torch(g: Game, use: Use) -> None:
    able = [hero for hero in all_heroes(g) if can_bear(g, hero, PRINTED[TORCH])]
    own = [hero for hero in able if hero in your_heroes(g)]
    bearers = choose(g, Kind.RECEIVER, "Who carries Cave Torch?", own or able)
    set_aside(g, CHIEFTAIN, PILLAR, TORCH)
    for hero in bearers:
        g.state.aside.remove(TORCH)
        attach(g, g.state.create(TORCH, RESOLVING), hero)


@DARK.when_revealed
def the_dark_of_nibin_dum(g: Game, use: Use) -> None:
    carry_on(g, use, _EACH_FINDS_A_LOCATION)


AMBUSH = card(
    "41005",
    "Goblin Chieftain is staged, and each player stages a different enemy. Every engagement cost "
    "is 0 in the encounter phase. It needs 4 progress for each enemy in play.",
).reminds(lambda g, this: "Every staged enemy engages in the encounter phase")
_EACH_FINDS_AN_ENEMY = each_finds_another(AMBUSH, ENEMY)


@AMBUSH.when_revealed
def surprise_attack(g: Game, use: Use) -> None:
    stage_from_aside(g, CHIEFTAIN)
    carry_on(g, use, _EACH_FINDS_AN_ENEMY)


@AMBUSH.constant(aspects.ENGAGEMENT, ANY)
def nowhere_to_hide(g: Game, this: Card, enemy: Card) -> int:
    return -FAR_BELOW_ZERO if g.state.phase == Phase.ENCOUNTER else 0


@AMBUSH.constant(aspects.QUEST_POINTS, ITSELF)
def four_for_each_enemy(g: Game, this: Card, _: Card) -> int:
    return 4 * len(enemies(g))


CHASM = card(
    "41006",
    "Goblin Chieftain withdraws, and Cracked Pillar is staged, where it takes no progress. Staging "
    "reveals an extra card. Explore the Pillar to advance.",
).gives(aspects.CARDS_REVEALED, ANY)


@CHASM.when_revealed
def the_chasm(g: Game, use: Use) -> None:
    for chieftain in filter(named(CHIEFTAIN), enemies(g)):
        for shadow in [each for each in g.state.shadows if each.host == chieftain.id]:
            discard_shadow(g, shadow)
        log(g, chieftain, "is set aside")
        g.state.drop(chieftain)
        g.state.aside.append(CHIEFTAIN)
    stage_from_aside(g, PILLAR)


@CHASM.constant(aspects.NO_PROGRESS, ANY)
def the_pillar_stands_firm(g: Game, this: Card, other: Card) -> bool:
    return other.code == PILLAR and other.zone is STAGING


@CHASM.forced(EXPLORED, ANY, when=lambda g, use: use.event.code == PILLAR)
def the_chasm_is_crossed(g: Game, use: Use) -> None:
    leave_stage(g)


OATHKEEPERS = card(
    "41007",
    "Goblin Chieftain is staged, and can be damaged while 8 progress is here. The last stage: it "
    "cannot end with him in play.",
)


@OATHKEEPERS.when_revealed
def oathkeepers(g: Game, use: Use) -> None:
    stage_from_aside(g, CHIEFTAIN)


@OATHKEEPERS.constant(aspects.CANNOT_ADVANCE, ANY)
def the_chieftain_holds_the_captives(g: Game, this: Card, _: None) -> bool:
    return any(map(named(CHIEFTAIN), enemies(g)))


CHIEF = card(
    CHIEFTAIN,
    "His threat, attack and defence are the stage's number. He takes no damage and no attachments. "
    "After he attacks, the quest loses that much progress, or else he returns to staging.",
).gives(aspects.NO_ATTACHMENTS, ITSELF)


@CHIEF.constant(aspects.THREAT, ITSELF)
@CHIEF.constant(aspects.ATTACK, ITSELF)
@CHIEF.constant(aspects.DEFENCE, ITSELF)
def grows_with_the_stage(g: Game, this: Card, _: Card) -> int:
    return stage_number(g)


@CHIEF.constant(aspects.CANNOT_BE_DAMAGED, ITSELF)
def behind_his_guards(g: Game, this: Card, _: Card) -> bool:
    return g.state.quest.code != OATHKEEPERS.code or g.state.quest.progress < TO_EXPOSE


@CHIEF.forced(ENEMY_ATTACKED, ITSELF)
def goblin_chieftain(g: Game, use: Use) -> None:
    points, options = stage_number(g), {}
    if current_quest(g).progress >= points:
        options["progress"] = Choice(f"Remove {points} progress from the quest", True)
    if use.card.zone is ENGAGED:
        options["return"] = Choice("Return him to the staging area")
    if options and choose_one(g, use, options):
        set_quest_back(g, use, points)
    elif options:
        return_to_staging(g, use.card)


class Topple(Cost):
    def refusal(self, g: Game, card: Card) -> str | None:
        return None if card.damage >= TO_TOPPLE else f"needs {TO_TOPPLE} damage on it"

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        card.damage -= TO_TOPPLE
        log_change(g, card, "damage", -TO_TOPPLE, "travel")


CRACKED = card(
    PILLAR,
    "While it is staged, the first player may attack it like an engaged enemy, with its threat for "
    "defence. To travel here, remove 4 damage from it.",
).travel_cost(Topple())
CRACKED.gives(aspects.ATTACKED_AS_AN_ENEMY, ITSELF, zone=STAGING)
CRACKED.gives(aspects.HIT_POINTS, ITSELF, TO_TOPPLE).names_tokens(damage="crack")


@CRACKED.constant(aspects.DEFENCE, ITSELF)
def cracked_pillar(g: Game, this: Card, _: Card) -> int:
    return stat(g, aspects.THREAT, this)


cave_torch(TORCH)
goblin_tunnels("41032")
lightless_passage("41033")
branching_paths("41034")
reprint("41038", RUIN.code)  # Crumbling Ruin
watchful_eyes("41040")

TROLL = card(
    "41030",
    "Takes no attachments. Its attack's damage beyond a victim's hit points comes off the quest.",
).gives(aspects.NO_ATTACHMENTS, ITSELF)


@TROLL.forced(OVERKILL, ITSELF)
def great_cave_troll(g: Game, use: Use) -> None:
    set_quest_back(g, use, use.event.amount)


class ExhaustYourTorch(Cost):
    def refusal(self, g: Game, card: Card) -> str | None:
        return None if g.state.yours(ready_torches(g)) else "needs your ready Cave Torch"

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        exhaust(g, g.state.yours(ready_torches(g)))


WARG = card(
    "41031",
    "When it attacks you, exhausting your Cave Torch cancels that and sends it back to staging.",
)
THE_PLAYER_ATTACKED = those(lambda g, use, seat: seat.number == use.event.seat)


@WARG.response(ENEMY_ATTACKS, ITSELF, cost=ExhaustYourTorch(), who=THE_PLAYER_ATTACKED)
def cavern_warg(g: Game, use: Use) -> None:
    stop_attack(g)
    for warg in still_here(g, [use.card.id]):
        return_to_staging(g, warg)


# The attack has stopped if its victim was the player's last hero.
_SLINKS_OFF = WARG.sequel(when=lambda g, use: enemy_in_attack(g))(attacker_falls_back)


@WARG.shadow("If this attack destroys a character, the attacker then returns to the staging area.")
def cavern_warg_shadow(g: Game, use: Use) -> None:
    watch(g, SLAYS, _SLINKS_OFF, use.card, Period.ATTACK, attacker(g).id)


MINE = card("41035", "While staged, the quest takes at most 4 progress a round.")
MINE.gives(aspects.MOST_QUEST_PROGRESS, ANY, 4, STAGING)


@MINE.sequel(when=lambda g, use: use.event.source == use.chosen)
def the_mine_echoes(g: Game, use: Use) -> None:
    raise_threat(g, use.event.amount, use.card.name)


@MINE.shadow("Threat +1 for each damage that this attack deals.")
def collapsed_mine_shadow(g: Game, use: Use) -> None:
    watch(g, DAMAGED, the_mine_echoes, use.card, Period.ATTACK, chosen=attacker(g).id)


DUNGEON = card(
    "41036",
    "To travel here, reveal an encounter card. Once explored, the first player may put an ally "
    "from their top 5 cards into play.",
).travel_cost(RevealACard())


@DUNGEON.response(EXPLORED, ITSELF, zone=GONE, when=deck_has_cards, obvious=True)
def goblin_dungeon(g: Game, use: Use) -> None:
    search_deck(g, use, Wanted("ally", (ALLY,)), top=5, to=INTO_PLAY)


STAIRS = card(
    "41037",
    "While staged, it takes no progress. Once explored, discard the top encounter card: a location "
    "becomes active.",
).gives(aspects.NO_PROGRESS, ITSELF, zone=STAGING)


@STAIRS.sequel()
def the_stairs_lead_on(g: Game, use: Use) -> None:
    is_location = PRINTED[use.chosen].type is LOCATION
    if is_location and piles.take_from_pile(g.state.encounter_discard, use.chosen):
        make_active(g, g.state.create(use.chosen, RESOLVING))


@STAIRS.forced(EXPLORED, ITSELF, zone=GONE)
def crumbling_stairs(g: Game, use: Use) -> None:
    discard_encounter_card(g, use, the_stairs_lead_on)


LOST = card(
    "41039",
    "When revealed: whoever has Cave Torch exhausts it, or else the quest takes no progress this "
    "phase.",
)
TORCHBEARER = those(
    lambda g, use, seat: any(
        c.code == TORCH and c.controller == seat.number for c in g.state.attached
    )
)


@lasting_rule
def on_any_quest(g: Game, effect: LastingEffect, subject: Card) -> int:
    return subject.printed.type is not LOCATION


@LOST.when_revealed_for(TORCHBEARER)
def lost_in_the_dark(g: Game, use: Use) -> None:
    options = {"no-progress": Choice("No progress on the quest this phase")}
    if torches := ready_torches(g):
        options = {"exhaust": Choice("Exhaust Cave Torch", True), **options}
    if choose_one(g, use, options):
        exhaust(g, torches)
    else:
        lasting(g, use.card, aspects.NO_PROGRESS, rule=on_any_quest)
        log(g, use.card, "bars progress on the quest for this phase")


@LOST.shadow("The defender takes 1 damage.")
def lost_in_the_dark_shadow(g: Game, use: Use) -> None:
    deal_damage(g, defenders(g), 1, use.card)


def pillar_toppled(g: Game) -> float:
    pillars = [each for each in g.state.cards.values() if each.code == PILLAR]
    return sum(3 * min(p.damage, TO_TOPPLE) if p.zone is STAGING else 30 for p in pillars)


aim(DARK.code, ready=mustered(willpower=11, attack=11, by_threat=36))
aim(CHASM.code, merit=pillar_toppled, explores=True)
aim(OATHKEEPERS.code, prey=named(CHIEFTAIN), last=True)
