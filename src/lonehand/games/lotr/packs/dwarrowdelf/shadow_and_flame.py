"""Shadow and Flame: player cards."""

from itertools import combinations
from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, Choice, Use
from lonehand.games.lotr.printed import ALLY, ATTACHMENT, PRINTED, Keyword, Printed, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import heal
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.leaving import BOTTOM
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.modifiers import because, has, your_threat
from lonehand.games.lotr.rules.paying import Bargain, can_gain
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.player_attacks import extra_attack
from lonehand.games.lotr.rules.playing import SEEN, play_from, ways_to_play
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import can_ready, ready
from lonehand.games.lotr.rules.table import choose, choose_codes, still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import DECK, ENCOUNTER_DECK, PARTY, PLAYER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import ENEMY_ATTACKED, HEALED
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, GiveItUp
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.fighting import A_STAGED_FOE, open_to_attack
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, ENEMIES, HEROES, befell_one_of
from lonehand.games.lotr.vocabulary.phrases import boost, choose_one
from lonehand.games.lotr.vocabulary.prices import EXHAUST_BOTH, Exhaust
from lonehand.games.lotr.vocabulary.searching import (
    Wanted,
    bring_in,
    can_bring_in,
    look_at_encounter_deck,
    search_deck,
)
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    CANNOT_DRAW,
    DECK_IS_EMPTY,
    both,
    can_draw,
    deck_has_cards,
    encounter_deck_has_cards,
    subject,
)

ELROND = card(
    "04128", "Pays for allies of any sphere. When another card heals a character, he heals 1 more."
)


@ELROND.constant(aspects.PAYS_FOR, ANY)
def elrond_hosts_all(g: Game, this: Card, payment: tuple[Card, Printed]) -> bool:
    return payment[0] is this and payment[1].type is ALLY


@ELROND.response(
    HEALED,
    ANY,
    when=both(befell_one_of(CHARACTERS.wounded), lambda g, use: use.event.source != use.card.id),
    obvious=True,
)
def elrond(g: Game, use: Use) -> None:
    heal(g, [subject(g, use)], 1, use.card)


DWARF_HEROES = HEROES.having(Trait.DWARF)


@card(
    "04129", "Exhaust any of your Dwarf heroes, or none: a hero gains 1 for each, and you draw 1."
).action(
    cost=Exhaust(DWARF_HEROES, 0, 99),
    when=lambda g, use: can_draw(g, use) or DWARF_HEROES.yours.ready(g),
    otherwise=CANNOT_DRAW,
)
def we_are_not_idle(g: Game, use: Use) -> None:
    if use.chosen:
        paid = choose(g, Kind.TARGET, "Give the resources to", HEROES.gaining(g), use)
        gain(g, paid, len(use.chosen), use.card)
    draw(g, 1)


HARDY = card("04130", "On a Leadership hero. Every Dwarf has +1 hit point.")


@HARDY.attach_to(HEROES.having(Sphere.LEADERSHIP).target()).constant(aspects.HIT_POINTS, ANY)
def hardy_leadership(g: Game, this: Card, character: Card) -> bool:
    return character.zone == PARTY and has(g, character, Trait.DWARF)


BOWMEN = CHARACTERS.having(Keyword.RANGED).where(
    lambda g, archer: not because(g, aspects.CANNOT_ATTACK, archer)
)


def within_bowshot(g: Game, use: Use) -> list[Card]:
    archers = still_here(g, [use.chosen]) if use.chosen else BOWMEN.yours.ready(g)
    staged = ENEMIES.staged(g)
    return [enemy for archer in archers for enemy in open_to_attack(g, use, archer, staged)]


@card(
    "04131",
    "Exhaust a Ranged character: it attacks a staged enemy alone, right now, with +1 attack.",
).action(cost=Exhaust(BOWMEN), target=A_STAGED_FOE._replace(find=within_bowshot))
def hands_upon_the_bow(g: Game, use: Use) -> None:
    archer = g.state.cards[use.chosen]
    extra_attack(g, archer, use.target)
    boost(g, use, [archer], attack=1, until=Period.ATTACK)


@card(
    "04132",
    "After a non-unique enemy's attack on you, it goes under its deck, and your threat rises to "
    "its engagement cost if that is higher.",
).response(
    ENEMY_ATTACKED,
    ANY,
    when=both(
        befell_one_of(ENEMIES.non_unique), lambda g, use: g.state.attack.seat == g.state.you.number
    ),
)
def a_elbereth_gilthoniel(g: Game, use: Use) -> None:
    for enemy in still_here(g, [use.event.id]):
        leave_play(g, [enemy], BOTTOM)
        if your_threat(g) < enemy.printed.engagement:
            change_threat(g, enemy.printed.engagement - g.state.threat, use.card)


class DrinkIt(GiveItUp):
    """`use.chosen` is the hero and the card's owner."""

    def choose(self, g: Game, use: Use) -> Any:
        return use.card.host, use.card.owner


MIRUVOR = card(
    "04133",
    "On a hero. Action, discard it for two of these: the hero readies, gains 1 resource, has +1 "
    "willpower this round; it goes on top of its deck.",
).attach_to(A_HERO)


def sips(g: Game, hero: Card) -> dict[str, Choice]:
    words = {"ready": "ready"} if can_ready(g, hero) else {}
    words |= {"resource": "1 resource"} if can_gain(g, hero) else {}
    words |= {"willpower": "+1 willpower", "keep": "Miruvor on your deck"}
    return {
        f"{one}+{other}": Choice(f"{words[one].capitalize()} and {words[other]}", (one, other))
        for one, other in combinations(words, 2)
    }


@MIRUVOR.action(cost=DrinkIt())
def miruvor(g: Game, use: Use) -> None:
    host, owner = use.chosen
    for hero in still_here(g, [host]):
        chosen = choose_one(g, use, sips(g, hero))
        if "ready" in chosen:
            ready(g, [hero])
        if "resource" in chosen:
            gain(g, [hero], 1, use.card)
        if "willpower" in chosen:
            boost(g, use, [hero], willpower=1, until=Period.ROUND)
        with g.as_seat(owner):
            if "keep" in chosen and piles.take_from_pile(g.state.discard, use.card.code):
                piles.put_on_top(g, PLAYER_DECK, use.card.code)


@card("04134", "Action, exhaust: take an attachment from your top 5 cards, and shuffle.").action(
    cost=EXHAUST_IT, when=deck_has_cards, otherwise=DECK_IS_EMPTY
)
def master_of_the_forge(g: Game, use: Use) -> None:
    search_deck(g, use, Wanted("attachment", (ATTACHMENT,)), top=5)


@card("04135", "In the refresh phase, exhaust two heroes: draw 5.").action(
    phase=Phase.REFRESH, cost=Exhaust(HEROES, 2), when=can_draw, otherwise=CANNOT_DRAW
)
def peace_and_thought(g: Game, use: Use) -> None:
    draw(g, 5)


LIGHT = card("04136", "Restack the next 3 encounter cards. One of them may go to the bottom.")


@LIGHT.sequel()
def risk_some_light_sorts(g: Game, use: Use) -> None:
    for code in choose_codes(g, Kind.TAKE, "Move to the bottom", g.state.seen, 0, 1, use):
        send_seen_below(g, ENCOUNTER_DECK, code)
    g.then(piles.put_back, ENCOUNTER_DECK)


@LIGHT.action(when=encounter_deck_has_cards, otherwise=DECK_IS_EMPTY)
def risk_some_light(g: Game, use: Use) -> None:
    look_at_encounter_deck(g, use, 3, risk_some_light_sorts)


def send_seen_below(g: Game, deck: str, code: str) -> None:
    g.state.seen.remove(code)
    piles.put_below(g, deck, code)
    log_code(g, code, f"goes to the bottom of {piles.deck_name(g, deck)}")


VILYA = (
    card(
        "04137",
        "On Elrond, who also counts as Spirit. Action, exhaust both: your top card is played or "
        "put "
        "into play for nothing, or else goes to the bottom.",
    )
    .attach_to(CHARACTERS.named("Elrond").target())
    .grants(Sphere.SPIRIT)
)
AT_NO_COST = Bargain(free=True, origin=DECK)


@VILYA.sequel()
def vilya_brings(g: Game, use: Use) -> None:
    code, window = g.state.seen[0], use.event.trigger
    name, options = PRINTED[code].name, {}
    if ways_to_play(g, code, AT_NO_COST, window, SEEN):
        options["play"] = Choice(f"Play {name}", "play")
    if can_bring_in(g, code):
        options["put"] = Choice(f"Put {name} into play", "put")
    options["bottom"] = Choice(f"Move {name} to the bottom", "bottom")
    chosen = choose_one(g, use, options)
    if chosen == "play":
        g.then(play_from, code, SEEN, tuple(AT_NO_COST), window)
    elif chosen == "put":
        bring_in(g, g.state.seen.pop())
    else:
        send_seen_below(g, PLAYER_DECK, code)


@VILYA.action(cost=EXHAUST_BOTH, when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def vilya(g: Game, use: Use) -> None:
    g.then(piles.look_at_top, PLAYER_DECK, 1)
    carry_on(g, use, vilya_brings)
