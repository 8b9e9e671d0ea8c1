"""Khazad-dûm: Plundering Goblins."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, TEXTS, Use
from lonehand.games.lotr.packs.moria.goblins_of_the_deep import goblin_footsoldier
from lonehand.games.lotr.printed import ATTACHMENT, ENEMY, HERO, PRINTED, Trait
from lonehand.games.lotr.rules.entering import can_enter_play
from lonehand.games.lotr.rules.modifiers import affected, lasting
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.table import PASS, choose, is_yours, your_allies
from lonehand.games.lotr.rules.using import in_hand
from lonehand.games.lotr.state import GONE, PARTY, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import EXPLORED, WAS_REVEALED
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.perils import (
    attacker_attacks_again,
    damage_one,
    defenders,
)
from lonehand.games.lotr.vocabulary.searching import bring_in
from lonehand.games.lotr.vocabulary.targets import was_a
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

CHIEFTAIN = card("03030", "When revealed: +3 attack this round.")


@CHIEFTAIN.when_revealed
def chieftain_of_the_pit(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.ATTACK, [use.card], 3, Period.ROUND)


CHIEFTAIN.shadow("The attacker strikes again after this, with a new shadow card.")(
    attacker_attacks_again
)

goblin_footsoldier("03031")  # Goblin Spearman

ARCHER = card(
    "03032",
    "You cannot choose to engage it, but Ranged characters can attack it in the staging area. "
    "Each enemy revealed costs the first player 1 damage on a character.",
)
ARCHER.gives(aspects.CANNOT_CHOOSE_TO_ENGAGE, ITSELF).gives(aspects.IN_RANGE, ITSELF, zone=STAGING)


@ARCHER.forced(WAS_REVEALED, ANY, who=FIRST_PLAYER, when=was_a(ENEMY))
def goblin_archer(g: Game, use: Use) -> None:
    damage_one(g, use, g.state.your_characters, 1)


BONES = card(
    "03033", "When revealed: one ally of each player takes 1 damage for every ally they have."
)


@BONES.when_revealed_for(EACH_PLAYER)
def undisturbed_bones(g: Game, use: Use) -> None:
    damage_one(g, use, your_allies(g), len(your_allies(g)))


@BONES.shadow("A defending ally is discarded.")
def undisturbed_bones_shadow(g: Game, use: Use) -> None:
    leave_play(g, [defender for defender in defenders(g) if defender.printed.type is not HERO])


ARMOURY = card(
    "03034",
    "While staged, enemies have +1 attack. Once explored, each player may put a Weapon or Armor "
    "from hand on a character of theirs, free.",
)
ARMOURY.constant(aspects.ATTACK, ANY, STAGING)(lambda g, this, other: other.printed.type is ENEMY)


def bearers(g: Game, use: Use, code: str) -> list[Card]:
    """Your characters that the attachment's own text allows it on."""
    printed, play = PRINTED[code], TEXTS[code].play
    is_gear = printed.type is ATTACHMENT and {Trait.WEAPON, Trait.ARMOR} & {*printed.traits}
    if not is_gear or play is None or play.target is None or not can_enter_play(g, printed):
        return []
    gear = in_hand(code, g.state.you.number)
    hosts = affected(g, play.target.find(g, Use(play, gear, use.event)), gear)
    return [host for host in hosts if host.zone == PARTY and is_yours(g, host)]


def gear_in_hand(g: Game, use: Use) -> list[str]:
    return [code for code in g.state.hand if bearers(g, use, code)]


@ARMOURY.response(EXPLORED, ITSELF, zone=GONE, who=EACH_PLAYER, when=gear_in_hand, obvious=True)
def plundered_armoury(g: Game, use: Use) -> None:
    options = {PRINTED[code].slug: PRINTED[code] for code in gear_in_hand(g, use)}
    prompt = f"{use.card.name}: attach a Weapon or Armor from your hand?"
    if options and (gear := g.ask(Kind.TAKE, prompt, {**options, PASS: None}, use)):
        [host] = choose(g, Kind.RECEIVER, f"Who takes {gear.name}?", bearers(g, use, gear.code))
        g.state.hand.remove(gear.code)
        bring_in(g, gear.code, host.id)
