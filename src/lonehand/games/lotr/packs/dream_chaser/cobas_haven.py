"""A Storm on Cobas Haven: player cards."""

from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Rebate, Use
from lonehand.games.lotr.packs.dream_chaser.thing_in_the_depths import sole_payer
from lonehand.games.lotr.printed import ALLY, HERO, PRINTED, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import heal, take_damage
from lonehand.games.lotr.rules.elimination import eliminate
from lonehand.games.lotr.rules.enemy_attacks import stop_attack
from lonehand.games.lotr.rules.entering import can_enter_play, put_into_play, return_to_staging
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import affected, because, lasting
from lonehand.games.lotr.rules.position import follow_up
from lonehand.games.lotr.rules.readying import exhaust
from lonehand.games.lotr.rules.table import by_id, choose_code, host_of, still_here, your_heroes
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import ENGAGED, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import (
    ATTACHES,
    DEFENDS,
    KILLS,
    LEAVES_QUEST,
    PLAYED,
    ROUND_ENDS,
    WOULD_BE_DAMAGED,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, OWN_RESOURCE
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.effects import (
    can_be_committed,
    draws_a_card,
    is_committed,
    spares_a_point,
)
from lonehand.games.lotr.vocabulary.fighting import blow_is_to_come
from lonehand.games.lotr.vocabulary.groups import (
    ATTACKERS,
    CHARACTERS,
    DEFENDERS,
    ENGAGED_ENEMIES,
    HEROES,
    YOUR_ENEMIES,
)
from lonehand.games.lotr.vocabulary.phrases import boost, enters_wounded, group_pays, never_fights
from lonehand.games.lotr.vocabulary.prices import TO_VICTORY_DISPLAY, AllOf, Spend
from lonehand.games.lotr.vocabulary.searching import Wanted
from lonehand.games.lotr.vocabulary.targets import A_WOUNDED_CHARACTER, both, foe, was_printed
from lonehand.games.lotr.vocabulary.who import A_PLAYER

NAASIYAH = card(
    "12109",
    "Her resources cannot pay for allies. Action, she pays 1: +2 attack in her present attack, "
    "or +2 defence if she is defending.",
)
NAASIYAH.constant(aspects.CANNOT_PAY, ANY)(
    lambda g, this, paying: paying[0] is this and paying[1].type is ALLY
)


@NAASIYAH.action(
    cost=OWN_RESOURCE,
    when=both(lambda g, use: use.card in ATTACKERS(g) + DEFENDERS(g), blow_is_to_come),
    otherwise="only while she attacks or defends",
)
def naasiyah(g: Game, use: Use) -> None:
    aspect = aspects.ATTACK if g.state.attack.by_player else aspects.DEFENCE
    lasting(g, use.card, aspect, [use.card], 2, Period.ATTACK)


RUNES = card(
    "12110",
    "On a Ranger or Leadership hero. When a Signal is attached to any hero, exhaust: that hero "
    "gains 1.",
).attach_to(HEROES.having(Trait.RANGER, Sphere.LEADERSHIP).target())


def signalled(g: Game, use: Use) -> list[Card]:
    return [hero for hero in HEROES.gaining(g) if hero.id == use.event.source]


@RUNES.response(ATTACHES, ANY, cost=EXHAUST_IT, when=both(was_printed(Trait.SIGNAL), signalled))
def rune_master(g: Game, use: Use) -> None:
    gain(g, signalled(g, use), 1, use.card)


def foe_is_engaged(g: Game, use: Use) -> bool:
    return any(enemy.zone is ENGAGED for enemy in affected(g, foe(g), use.card))


@card(
    "12111",
    "When your Noble defends against an engaged enemy, the enemy returns to the staging area and "
    "its attack is cancelled.",
).response(DEFENDS, YOURS, when=both(CHARACTERS.having(Trait.NOBLE).hold_subject, foe_is_engaged))
def terrible_to_behold(g: Game, use: Use) -> None:
    for enemy in foe(g):
        return_to_staging(g, enemy)
    stop_attack(g)


SWORD_ELF = card("12112", "+1 attack and defence for each copy of him in your discard pile.")


@SWORD_ELF.constant(aspects.ATTACK, ITSELF)
@SWORD_ELF.constant(aspects.DEFENCE, ITSELF)
def veteran_sword_elf(g: Game, this: Card, ally: Card) -> int:
    return g.state.seats[this.controller].discard.count(this.code)


GUARD = card(
    "12113", "On a Warrior, one each: +2 hit points, and may take 1 of another character's damage."
).attach_to(CHARACTERS.having(Trait.WARRIOR).target(), one_each=True)


def can_step_in(g: Game, use: Use) -> bool:
    another = use.event.id != use.card.host and CHARACTERS.hold_subject(g, use)
    return another and not because(g, aspects.CANNOT_BE_DAMAGED, host_of(g, use.card))


@GUARD.gives(aspects.HIT_POINTS, HOST, 2).response(WOULD_BE_DAMAGED, ANY, when=can_step_in)
def vigilant_guard(g: Game, use: Use) -> None:
    spares_a_point(g, use)
    # It is placed, and not assigned again: two guards cannot pass it to and fro.
    attackers = (use.event.source,) if use.event.source else ()
    g.then(take_damage, ((use.card.host, 1),), use.card.name, attackers)


KNIVES = card(
    "12114",
    "One player's enemies have −1 defence this phase. For 2 Lore from any players, that player "
    "also draws 1 for each kill by attack this phase.",
)


def is_your_first_killer(g: Game, use: Use) -> bool:
    """So that an attack counts once, however many were in it."""
    return use.event.id in by_id(ATTACKERS.yours(g)[:1])


spoils = KNIVES.sequel(when=is_your_first_killer)(draws_a_card)


@KNIVES.action(who=A_PLAYER, when=YOUR_ENEMIES.exist, otherwise=ENGAGED_ENEMIES.lacking)
def knife_work(g: Game, use: Use) -> None:
    if group_pays(g, use, 2, Sphere.LORE, "draw for each kill"):
        watch(g, KILLS, spoils, use.card, repeats=True)
    boost(g, use, YOUR_ENEMIES(g), defence=-1)


@card(
    "12115", "If one hero paid for him from hand, both quest without exhausting this round."
).response(PLAYED, ITSELF, when=sole_payer, obvious=True)
def linhir_sea_captain(g: Game, use: Use) -> None:
    both_of_them = [use.card, *sole_payer(g, use)]
    lasting(g, use.card, aspects.COMMITS_READY, both_of_them, until=Period.ROUND)


WINDFOLA = card(
    "12116",
    "On a Spirit hero or Éowyn: +1 willpower. If the rider is taken off the quest, exhaust to "
    "commit the rider again.",
).attach_to(HEROES.having(Sphere.SPIRIT).or_else(CHARACTERS.named("Éowyn")).target())
WINDFOLA.gives(aspects.WILLPOWER, HOST)
WINDFOLA.response(LEAVES_QUEST, HOST, cost=EXHAUST_IT, when=can_be_committed)(is_committed)

IORETH = card("12117", "Never fights. Action, for any player, 1 Lore and exhaust her: heal 3.")


@never_fights(IORETH).action(
    cost=AllOf(EXHAUST_IT, Spend(1, Sphere.LORE)), anyone=True, target=A_WOUNDED_CHARACTER
)
def ioreth(g: Game, use: Use) -> None:
    heal(g, [use.target], 3, use.card)


class HealersHelp(Rebate):
    healers = CHARACTERS.having(Trait.HEALER).ready.yours

    def most_off(self, g: Game, card: Card) -> int:
        return self.healers.count(g)

    def choose_at_least(self, g: Game, use: Use, least: int) -> tuple[int, Any]:
        prompt = f"{use.card.name}: exhaust Healers to pay less"
        helping = g.ask_set(Kind.TARGETS, prompt, by_id(self.healers(g)), least, about=use)
        return len(helping), tuple(by_id(helping))

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        exhaust(g, still_here(g, chosen))


def fallen_heroes(g: Game, use: Use) -> list[str]:
    fallen = Wanted("hero", (HERO,)).in_discard(g, use)
    return [code for code in fallen if can_enter_play(g, PRINTED[code])]


@card(
    "12118",
    "Costs 1 less for each Healer that you exhaust. In the refresh phase: a hero in any discard "
    "pile returns to its owner with 1 damage.",
).action(
    phase=Phase.REFRESH,
    cost=HealersHelp(),
    who=A_PLAYER,
    when=fallen_heroes,
    otherwise="no hero is in a discard pile",
)
def the_houses_of_healing(g: Game, use: Use) -> None:
    fallen = fallen_heroes(g, use)
    with g.as_seat(use.player):
        code = choose_code(g, Kind.TAKE, "Which hero returns?", fallen, use)
    piles.take_from_pile(g.state.discard, code)
    enters_wounded(g, put_into_play(g, code))


JUSTICE = card(
    "12119",
    "In planning, to the victory display: draw 3, and your heroes gain 3 each. You are "
    "eliminated as the round ends.",
)


@JUSTICE.sequel()
def justice_is_done(g: Game, use: Use) -> None:
    follow_up(g, eliminate(g, g.state.you, f"{use.card.name} took its price"))


@JUSTICE.action(phase=Phase.PLANNING, cost=TO_VICTORY_DISPLAY)
def justice_shall_be_done(g: Game, use: Use) -> None:
    piles.draw(g, 3)
    gain(g, your_heroes(g), 3, use.card)
    watch(g, ROUND_ENDS, justice_is_done, use.card, Period.ROUND)
