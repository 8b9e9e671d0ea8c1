"""The One Ring and the Master cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.printed import Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import heal
from lonehand.games.lotr.rules.ending import lose
from lonehand.games.lotr.rules.enemy_attacks import yet_to_attack
from lonehand.games.lotr.rules.entering import attach
from lonehand.games.lotr.rules.log import whose
from lonehand.games.lotr.rules.modifiers import because, has
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import choose, host_of, your_heroes
from lonehand.games.lotr.state import GONE, PLAYER_DECK, RESOLVING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import (
    ATTACKS,
    COMMITS,
    LEAVES_PLAY,
    REVEALING,
    ROUND_BEGINS,
    WOULD_RESOLVE_SHADOW,
)
from lonehand.games.lotr.vocabulary.costs import Threat
from lonehand.games.lotr.vocabulary.declare import Declaration, card
from lonehand.games.lotr.vocabulary.groups import ATTACHMENTS, CHARACTERS, DEFENDERS, HEROES, Group
from lonehand.games.lotr.vocabulary.phrases import (
    boost,
    cancel_it,
    cancel_revealed_card,
    stop_attacking,
)
from lonehand.games.lotr.vocabulary.prices import AllOf, Exhaust
from lonehand.games.lotr.vocabulary.searching import Wanted, search_deck
from lonehand.games.lotr.vocabulary.targets import (
    both,
    can_cancel,
    can_cancel_revealed,
    subject_remains,
)

RING = "21001"
THE_RING = ATTACHMENTS.named("The One Ring")
ITS_BEARER = HEROES.where(
    lambda g, hero: any(ring.host == hero.id for ring in THE_RING(g)), "{} with The One Ring"
)
WEAR_IT = AllOf(Exhaust(THE_RING), Threat(1))
WEARING = "Exhaust The One Ring and gain 1 threat"

ONE = card(
    RING,
    "Starts on a hero of yours, and fetches a Master card. You are out at 5 less threat, other "
    "cards cannot affect it, and if it leaves play everyone loses.",
).gives(aspects.ELIMINATION_LEVEL, YOURS, -5)
ONE.gives(aspects.IMMUNE, ITSELF).text.inviolable = True


@ONE.early_setup
def the_one_ring(g: Game, use: Use) -> None:
    """There is one for the table, and it goes to the earliest player who has it."""
    able = [] if THE_RING(g) else your_heroes(g)
    able = [hero for hero in able if not because(g, aspects.NO_ATTACHMENTS, hero)]
    bearers = choose(g, Kind.TARGET, "Who bears The One Ring?", able, use)
    copies = g.state.deck.unseen[RING]
    for _ in range(copies):
        g.state.deck.remove(RING)
    piles.tell(g, PLAYER_DECK, f"Take The One Ring out of {whose(g)} deck.")
    g.state.removed += [RING] * (copies - len(bearers))
    for hero in bearers:
        attach(g, g.state.create(RING, RESOLVING), hero)
        search_deck(g, use, Wanted("Master card", traits=(Trait.MASTER,)))


@ONE.forced(LEAVES_PLAY, ANY, zone=GONE)
def the_ring_is_lost(g: Game, use: Use) -> None:
    lose(g, "The One Ring was lost")


@card("21009", f"{WEARING}: cancel and discard a revealed card, and reveal another.").response(
    REVEALING, ANY, cost=WEAR_IT, when=both(subject_remains, can_cancel_revealed)
)
def the_master_ring(g: Game, use: Use) -> None:
    cancel_revealed_card(g, use)
    g.then(reveal)


NO_WRAITH = Group(yet_to_attack, "enemy of yours still to attack").where(
    lambda g, enemy: not has(g, enemy, Trait.NAZGUL), "non-Nazgûl {}"
)


@card("21010", f"In combat. {WEARING}: your enemy, if no Nazgûl, spares you this phase.").action(
    phase=Phase.COMBAT, cost=WEAR_IT, target=NO_WRAITH.target("stop")
)
def the_ruling_ring(g: Game, use: Use) -> None:
    stop_attacking(g, use, [use.target])


@card("21011", f"{WEARING}: its bearer readies, with +1 to each number this phase.").action(
    cost=WEAR_IT, when=ITS_BEARER.exhausted.exist, otherwise="its bearer is ready"
)
def the_ring_of_power(g: Game, use: Use) -> None:
    ready(g, ITS_BEARER(g), use.card)
    boost(g, use, ITS_BEARER(g), 1, 1, 1)


def master(code: str, gift: Aspect[Card], power: str) -> Declaration:
    name = "hit point" if gift is aspects.HIT_POINTS else gift.name
    declared = card(code, f"On the Ring's bearer, one only: +1 {name}. {WEARING}: {power}")
    return declared.attach_to(ITS_BEARER.target(), one_each=True).gives(gift, HOST)


master("22009", aspects.DEFENCE, "cancel a shadow effect as the bearer defends.").response(
    WOULD_RESOLVE_SHADOW,
    ANY,
    cost=WEAR_IT,
    when=both(can_cancel, lambda g, use: host_of(g, use.card) in DEFENDERS(g)),
)(cancel_it)


@master("22033", aspects.ATTACK, "the bearer's printed attack counts twice.").response(
    ATTACKS, HOST, cost=WEAR_IT
)
def strength_and_courage(g: Game, use: Use) -> None:
    for hero in ITS_BEARER(g):
        boost(g, use, [hero], attack=hero.printed.attack, until=Period.ATTACK)


@master(
    "22055", aspects.WILLPOWER, "as the bearer commits, your other unique characters +1 willpower."
).response(COMMITS, HOST, cost=WEAR_IT)
def power_of_command(g: Game, use: Use) -> None:
    boost(g, use, [c for c in CHARACTERS.unique.yours(g) if c.id != use.card.host], willpower=1)


@master("22085", aspects.HIT_POINTS, "as a round begins, the bearer heals completely.").response(
    ROUND_BEGINS, ANY, cost=WEAR_IT, when=ITS_BEARER.wounded.exist
)
def well_preserved(g: Game, use: Use) -> None:
    heal(g, ITS_BEARER(g), None, use.card)
