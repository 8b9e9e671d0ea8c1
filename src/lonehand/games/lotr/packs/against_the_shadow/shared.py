"""What several packs of this cycle have in common."""

from lonehand.games.lotr.abilities import Cost, Target, Use
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.printed import EVENT, Sphere, Trait
from lonehand.games.lotr.rules.gaining import gain, move_resources
from lonehand.games.lotr.rules.leaving import BOTTOM
from lonehand.games.lotr.rules.modifiers import has, lasting
from lonehand.games.lotr.rules.playing import play_from, ways_to_play
from lonehand.games.lotr.rules.table import choose, choose_code, host_of, still_here, your_heroes
from lonehand.games.lotr.state import DISCARD, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, OWN_RESOURCE, Requires
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card
from lonehand.games.lotr.vocabulary.groups import HEROES
from lonehand.games.lotr.vocabulary.searching import Wanted

GONDOR_HEROES = HEROES.having(Trait.GONDOR)


def heroes_of_sphere(g: Game, sphere: Sphere) -> int:
    """Yours, by the printed icon."""
    return HEROES.yours.of_printed(sphere).count(g)


def is_mono(g: Game, sphere: Sphere) -> bool:
    return heroes_of_sphere(g, sphere) == len(your_heroes(g))


def only_if_mono(sphere: Sphere) -> Cost:
    return Requires(lambda g, card: is_mono(g, sphere), f"needs every hero to be {sphere.title()}")


def only_hobbits(g: Game, _: object) -> bool:
    return all(has(g, hero, Trait.HOBBIT) for hero in your_heroes(g))


def _receivers(g: Game, giver: Card) -> list[Card]:
    return [hero for hero in HEROES.gaining(g) if hero is not giver]


A_GIVER = Target(
    "move a resource from",
    lambda g, use: [hero for hero in your_heroes(g) if hero.resources and _receivers(g, hero)],
    "no resource can be moved",
    pool=True,
)


def target_gives_a_resource(g: Game, use: Use) -> None:
    prompt = f"{use.card.name}: move it to"
    [receiver] = choose(g, Kind.TARGET, prompt, _receivers(g, use.target), use)
    move_resources(g, use.target, receiver, 1, use.card)


def target_gains_a_resource(g: Game, use: Use) -> None:
    gain(g, [use.target], 1, use.card)


def heritage(code: str, stat: Aspect[Card]) -> None:
    """An attachment that turns its hero's savings into a statistic."""

    def draw_on_heritage(g: Game, use: Use) -> None:
        for hero in still_here(g, [use.card.host]):
            lasting(g, use.card, stat, [hero], hero.resources)

    card(
        code,
        "On a Gondor or Dúnedain hero. Action, once a phase, that hero pays 1: "
        f"+1 {stat.name} this phase for each resource left.",
    ).attach_to(HEROES.having(Trait.GONDOR, Trait.DUNEDAIN).target()).action(
        cost=OWN_RESOURCE,
        limit=ONCE_A_PHASE,
        when=lambda g, use: host_of(g, use.card).resources > 1,
        otherwise="no resource would be left",
    )(draw_on_heritage)


def record(code: str, sphere: Sphere) -> None:
    """An attachment that is given up to play an event again, as if from hand."""
    events = Wanted(types=(EVENT,), sphere=sphere)

    def playable(g: Game, use: Use) -> list[str]:
        codes = dict.fromkeys(events.in_discard(g, use))
        window = use.event.trigger
        return [each for each in codes if ways_to_play(g, each, window=window, place=DISCARD)]

    def read_the_record(g: Game, use: Use) -> None:
        if codes := playable(g, use):
            event = choose_code(g, Kind.CHOICE, f"{use.card.name}: play an event", codes, use)
            g.then(play_from, event, DISCARD, (), use.event.trigger, BOTTOM)

    name = sphere.title()
    declared = card(
        code,
        f"On a {name} hero; 1 cheaper per printed {name} hero of yours. Action, discard it: pay "
        f"for and replay a discarded {name} event, which then goes under your deck.",
    )
    declared.attach_to(HEROES.having(sphere).target())
    declared.costs(lambda g: -heroes_of_sphere(g, sphere))
    declared.action(cost=DISCARD_IT, when=playable, otherwise="no discarded event can be played")(
        read_the_record
    )
