"""The Dead Marshes: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, YOURS, Use
from lonehand.games.lotr.printed import Keyword, Sphere, Trait
from lonehand.games.lotr.rules.damage import deal_damage, heal
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import host_of, ready_ones, still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import cancel
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase, Window
from lonehand.games.lotr.triggers import ATTACKED, READIED, THREAT_RAISED, WOULD_RESOLVE_SHADOW
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT, Threat
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card
from lonehand.games.lotr.vocabulary.effects import signal, song
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    AN_ENGAGED_ENEMY,
    ANOTHER_HERO,
    can_cancel,
    has_enemies,
    having,
    healable,
    host_is_exhausted,
    is_exhausted,
    one_of,
    subject,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER

BOROMIR = card(
    "02095",
    "Action, once a phase: 1 threat readies him. "
    "Action, discard him: 2 damage to each of one player's enemies.",
)


@BOROMIR.action(
    "ready",
    label="ready",
    cost=Threat(1),
    limit=ONCE_A_PHASE,
    when=is_exhausted,
    otherwise="he is ready",
)
def boromir(g: Game, use: Use) -> None:
    ready(g, [use.card])


@BOROMIR.action(
    "damage",
    size=2,
    label="last-stand",
    cost=DISCARD_IT,
    who=A_PLAYER,
    when=has_enemies,
    otherwise=AN_ENGAGED_ENEMY.lacking,
)
def boromirs_last_stand(g: Game, use: Use) -> None:
    deal_damage(g, g.state.your_engaged, 2, use.card)


@card("02096", "Discard this ally to cancel a shadow effect.").response(
    WOULD_RESOLVE_SHADOW, ANY, "cancel", cost=DISCARD_IT, when=can_cancel
)
def dunedain_watcher(g: Game, use: Use) -> None:
    cancel(g, use.event)


signal("02097", Keyword.RANGED).grants(Keyword.RANGED)

VASSAL = card("02098", "Discarded after an attack that it takes part in. Nothing Restricted.")


@VASSAL.gives(aspects.NO_RESTRICTED, ITSELF).forced(ATTACKED, ITSELF)
def vassal_of_the_windlord(g: Game, use: Use) -> None:
    leave_play(g, [use.card])


MOCKING = card(
    "02099", "On a hero. Action, exhaust: this phase, a second hero's damage goes to this one."
)


@MOCKING.attach_to(A_HERO).action("protect", cost=EXHAUST_IT, target=ANOTHER_HERO)
def song_of_mocking(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.DAMAGE_GOES_ELSEWHERE, [use.target], other=use.card.host)


@card(
    "02100",
    "While he is ready: threat −1 after a failed quest, encounter card or stage has raised it.",
).response(THREAT_RAISED, YOURS, "threat", when=lambda g, use: not use.card.exhausted, obvious=True)
def elfhelm(g: Game, use: Use) -> None:
    change_threat(g, -1, use.card)


@card("02101", "This phase, Rohan characters quest without exhausting.").action(
    "ready",
    size=9,
    when=lambda g, use: (
        use.event.trigger == Window.BEFORE_COMMITTING
        and having(g, Trait.ROHAN, ready_ones(g.state.all_characters))
    ),
    otherwise="only before committing, with a ready Rohan character",
)
def we_do_not_sleep(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.COMMITS_READY, having(g, Trait.ROHAN, g.state.all_characters))


@card("02102", "Each Silvan character that readies in the refresh phase heals 1.").response(
    READIED,
    ANY,
    "heal",
    phase=Phase.REFRESH,
    when=lambda g, use: healable(g, having(g, Trait.SILVAN, still_here(g, [use.event.id]))),
    obvious=True,
)
def silvan_tracker(g: Game, use: Use) -> None:
    heal(g, [subject(g, use)], 1, use.card)


HITCH = card("02103", "On a Hobbit. Action, exhaust: ready that Hobbit.")
HITCH.attach_to(
    one_of("", lambda g: having(g, Trait.HOBBIT, g.state.all_characters), "needs a Hobbit")
)


@HITCH.action("ready", cost=EXHAUST_IT, when=host_is_exhausted, otherwise="its Hobbit is ready")
def fast_hitch(g: Game, use: Use) -> None:
    ready(g, [host_of(g, use.card)])


song("02104", Sphere.TACTICS)
