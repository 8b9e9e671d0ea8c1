"""Encounter at Amon Dîn: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, TEXTS, YOURS, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.packs.against_the_shadow.shared import (
    is_mono,
    only_hobbits,
    record,
)
from lonehand.games.lotr.printed import ALLY, ENEMY, LOCATION, PRINTED, TREACHERY, Sphere, Trait
from lonehand.games.lotr.rules.damage import damage_to_come, prevent_damage
from lonehand.games.lotr.rules.entering import return_to_staging
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.modifiers import affected, lasting, stat
from lonehand.games.lotr.rules.shadows import look_at_shadow, shadows_to_turn
from lonehand.games.lotr.rules.table import choose_number, host_of
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import ATTACHED, ENGAGED, Card, LastingEffect
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import (
    ATTACKED,
    DEFENDS,
    ENGAGES,
    EXHAUSTS,
    PLAYED,
    REVEALING,
    SURGES,
    WOULD_BE_DAMAGED,
)
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, Requires, Threat
from lonehand.games.lotr.vocabulary.declare import card, carry_on, lasting_rule
from lonehand.games.lotr.vocabulary.effects import draws_a_card
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES, YOUR_ENEMIES, with_player
from lonehand.games.lotr.vocabulary.phrases import (
    cancel_revealed_card,
    is_discarded,
    name_a_type,
    stop_attacking,
    trap,
)
from lonehand.games.lotr.vocabulary.targets import both, came_about, can_draw, foe, foe_remains


@lasting_rule
def kept_from_one_player(g: Game, effect: LastingEffect, enemy: Card) -> bool:
    return enemy.id == effect.target and g.state.you.number == effect.seat


def newcomer(g: Game, use: Use) -> list[Card]:
    return [enemy for enemy in affected(g, YOUR_ENEMIES(g), use.card) if enemy.id == use.event.id]


@card(
    "06056",
    "If all your heroes are Hobbits: for 3 threat, an enemy that engages you goes back to "
    "staging and cannot engage you again this round.",
).response(ENGAGES, YOURS, cost=Threat(3), when=both(only_hobbits, newcomer))
def pippin(g: Game, use: Use) -> None:
    for enemy in newcomer(g, use):
        lasting(
            g,
            use.card,
            aspects.CANNOT_ENGAGE,
            [enemy],
            until=Period.ROUND,
            seat=g.state.you.number,
            rule=kept_from_one_player,
        )
        return_to_staging(g, enemy)


DENETHOR = card("06057", "−1 willpower per wounded hero of yours. At 0 he is discarded.")
DENETHOR.whenever(lambda g, use: not stat(g, aspects.WILLPOWER, use.card))(is_discarded)


@DENETHOR.constant(aspects.WILLPOWER, ITSELF)
def denethor(g: Game, this: Card, _: Card) -> int:
    return -sum(hero.damage > 0 for hero in with_player(HEROES(g), this))


def played_a_foreign_ally(g: Game, use: Use) -> bool:
    played = PRINTED[use.event.code]
    foreign = played.sphere in (Sphere.LORE, Sphere.SPIRIT, Sphere.TACTICS)
    return played.type is ALLY and foreign and is_mono(g, Sphere.LEADERSHIP)


LORD = card(
    "06058",
    "On a Gondor or Outlands hero. With all your heroes printed Leadership, playing an ally of "
    "one of the other three spheres draws you a card.",
).attach_to(HEROES.having(Trait.GONDOR, Trait.OUTLANDS).target())


LORD.response(PLAYED, YOURS, when=both(played_a_foreign_ally, can_draw), obvious=True)(draws_a_card)


record("06059", Sphere.TACTICS)


@card("06060", "A Gondor character is spared up to 2 of the damage just dealt.").response(
    WOULD_BE_DAMAGED, ANY, when=CHARACTERS.having(Trait.GONDOR).hold_subject
)
def gondorian_discipline(g: Game, use: Use) -> None:
    most = min(2, damage_to_come(g, use.event))
    prevent_damage(g, use.event, choose_number(g, Kind.CHOICE, "Cancel how much?", most, use))


LAMPWRIGHT = card(
    "06061",
    "When a card surges, discard him and name a type: if the next card revealed is of it, that "
    "card is discarded unresolved.",
)


@LAMPWRIGHT.sequel()
def lampwright_sees(g: Game, use: Use) -> None:
    if PRINTED[use.event.code].type == use.chosen:
        cancel_revealed_card(g, use)


@LAMPWRIGHT.response(SURGES, ANY, cost=DISCARD_IT)
def minas_tirith_lampwright(g: Game, use: Use) -> None:
    named = name_a_type(g, use, ENEMY, LOCATION, TREACHERY)
    watch(g, REVEALING, lampwright_sees, use.card, chosen=str(named))


BYSTANDERS = YOUR_ENEMIES.where(lambda g, enemy: enemy not in foe(g), "second {}")


SMALL = card(
    "06062",
    "As a Hobbit hero of yours exhausts to defend, pick another of your enemies and show the "
    "attacker's shadow card. Unless one has an effect, the attack strikes that enemy.",
)


@SMALL.sequel()
def the_blow_goes_wide(g: Game, use: Use) -> None:
    """`x` cards have been shown, and were blank."""
    if shadows := shadows_to_turn(g)[use.x :]:
        code = look_at_shadow(g, shadows[0])
        log_code(g, code, f"is a shadow card of {host_of(g, shadows[0]).name}")
        if TEXTS[code].shadow is None:
            use.x += 1
            carry_on(g, use, the_blow_goes_wide, use.chosen)
    else:
        aspect = aspects.ATTACK_GOES_ELSEWHERE
        lasting(g, use.card, aspect, foe(g), until=Period.ATTACK, other=use.chosen)


@SMALL.response(
    EXHAUSTS,
    YOURS,
    when=both(
        came_about(DEFENDS),
        HEROES.having(Trait.HOBBIT).hold_subject,
        foe_remains,
        lambda g, use: shadows_to_turn(g),
    ),
    target=BYSTANDERS.target(),
)
def small_target(g: Game, use: Use) -> None:
    carry_on(g, use, the_blow_goes_wide, use.target.id)


@card("06063", "An enemy that his attack damages may be sent back to staging.").response(
    ATTACKED,
    ITSELF,
    when=both(foe_remains, lambda g, use: use.event.amount and foe(g)[0].zone == ENGAGED),
)
def ithilien_archer(g: Game, use: Use) -> None:
    return_to_staging(g, foe(g)[0])


@trap("06064", "Anyone can attack it, wherever it is.").constant(aspects.CAN_REACH, ANY, ATTACHED)
def ithilien_pit(g: Game, this: Card, fight: Fight) -> bool:
    return fight.enemy.id == this.host


@card(
    "06065",
    "In combat, if all your heroes are Hobbits: this round your enemies do not attack, and you "
    "declare no attack.",
).action(
    phase=Phase.COMBAT,
    cost=Requires(only_hobbits, "needs every hero to be a Hobbit"),
    when=YOUR_ENEMIES.exist,
    otherwise=YOUR_ENEMIES.lacking,
)
def hobbit_sense(g: Game, use: Use) -> None:
    stop_attacking(g, use, YOUR_ENEMIES(g), Period.ROUND)
    lasting(g, use.card, aspects.CANNOT_DECLARE_ATTACKS, [g.state.you], until=Period.ROUND)
