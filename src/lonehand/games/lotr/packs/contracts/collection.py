"""Cards that bring in a hero from the player's collection."""

from collections.abc import Callable

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import HOST, ITSELF, TEXTS, Use
from lonehand.games.lotr.printed import HERO, PRINTED, SPHERES, Keyword, Printed, Tag
from lonehand.games.lotr.rules.entering import can_bear
from lonehand.games.lotr.rules.log import log
from lonehand.games.lotr.rules.parties import starting_threat
from lonehand.games.lotr.rules.position import check_position, leave_play
from lonehand.games.lotr.rules.table import (
    all_heroes,
    attachments_on,
    blocked_as_unique,
    choose_code,
    host_of,
)
from lonehand.games.lotr.state import ATTACHED, GONE, REMOVED, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import ATTACHES, LEAVES_PLAY, Occurrence
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.groups import HEROES


def free_heroes(g: Game, leaving: Card) -> list[Printed]:
    """Those that nobody has begun with or brought in, and whose name is not in play."""
    used = {*records.BROUGHT_IN.read(g), *[code for seat in g.state.seats for code in seat.heroes]}
    return [
        hero
        for hero in PRINTED.values()
        if hero.type is HERO
        and hero.code not in used
        and (hero.name == leaving.name or not blocked_as_unique(g, hero))
    ]


def choose_hero(g: Game, use: Use, heroes: list[Printed]) -> str:
    prompt = f"{use.card.name}: which hero?"
    return choose_code(g, Kind.CHOICE, prompt, [hero.code for hero in heroes], use)


def stand_ins(g: Game, hero: Card) -> list[Printed]:
    if printed_of(hero.code).type is not HERO:  # an ally made a hero has no threat cost
        return []
    return [other for other in free_heroes(g, hero) if other.cost <= hero.printed.cost]


@card(
    "22090",
    "Swap your hero, losing its tokens, for any other of no greater threat cost. Attachments "
    "that fit stay.",
).action(target=HEROES.yours.where(stand_ins).target("swap"))
def helm_of_secrecy(g: Game, use: Use) -> None:
    hero = use.target
    code = choose_hero(g, use, stand_ins(g, hero))
    log(g, hero, f"gives way to {PRINTED[code].name}")
    # The score counts the newcomer in the other's place.
    with g.as_seat(hero.owner):
        change = records.starting_threat_change(g)
        start = starting_threat(g.state.heroes, g.rules) + change.read(g)
        g.state.heroes = tuple([code if each == hero.code else each for each in g.state.heroes])
        change.write(g, start - starting_threat(g.state.heroes, g.rules))
    records.bring_into_the_game(g, hero.code)
    g.state.removed.append(hero.code)
    hero.damage = hero.resources = hero.progress = 0
    g.state.turn_into(hero, code)
    leave_play(g, [each for each in attachments_on(g, hero) if not still_fits(g, each, hero)])


def still_fits(g: Game, attachment: Card, hero: Card) -> bool:
    text = TEXTS[attachment.code]
    if text.hosts is None or text.inviolable:
        return attachment.printed.type is not HERO
    assert text.play is not None
    eligible = text.hosts.find(g, Use(text.play, attachment, Occurrence("")))
    return hero in eligible and can_bear(g, hero, attachment.printed)


THORONGIL = card(
    "22146", "On your hero, who gains the text and sphere of another version of that hero."
).attach_to(HEROES.yours.target())


def other_versions(g: Game, use: Use) -> list[Printed]:
    hero = host_of(g, use.card)
    return [other for other in free_heroes(g, hero) if other.name == hero.name]


def lent_to(g: Game, hero: Card) -> list[Card]:
    return [each for each in attachments_on(g, hero) if each.printed.type is HERO]


@THORONGIL.response(ATTACHES, ITSELF, when=other_versions, obvious=True)
def thorongil(g: Game, use: Use) -> None:
    code = choose_hero(g, use, other_versions(g, use))
    records.bring_into_the_game(g, code)
    log(g, g.state.create(code, ATTACHED, use.card.host), "lends its text")
    g.then(check_position)


@THORONGIL.forced(LEAVES_PLAY, ITSELF, zone=GONE)
def thorongil_is_unmasked(g: Game, use: Use) -> None:
    leave_play(g, [lent for hero in all_heroes(g) for lent in lent_to(g, hero)], REMOVED)


def lends(tag: Tag) -> Callable[[Game, Card, Card], bool]:
    return lambda g, this, hero: any(
        tag in (lent.printed.sphere, *lent.printed.keywords) for lent in lent_to(g, hero)
    )


for _tag in (*SPHERES, Keyword.RANGED, Keyword.SENTINEL):
    THORONGIL.constant(aspects.tag(_tag), HOST)(lends(_tag))
