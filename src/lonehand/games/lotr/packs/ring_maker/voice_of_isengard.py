"""The Voice of Isengard: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ABILITIES, ANY, HOST, ITSELF, YOURS, Limit, Use
from lonehand.games.lotr.packs.ring_maker.shared import (
    HORSEMEN,
)
from lonehand.games.lotr.printed import ATTACHMENT, PRINTED, Sphere, Trait
from lonehand.games.lotr.rules.encounter import can_engage, engage
from lonehand.games.lotr.rules.entering import move
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.modifiers import affected
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.position import check_position, leave_play
from lonehand.games.lotr.rules.shadows import look_at_shadow
from lonehand.games.lotr.rules.table import choose_or_pass, host_of, still_here
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import STAGING, Card, Zone
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import (
    BY_DOOM,
    ENTERS_PLAY,
    KILLS,
    LEAVES_PLAY,
    SHADOW_DEALT,
    THREAT_RISES,
)
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card, delayed
from lonehand.games.lotr.vocabulary.fighting import shadows_of
from lonehand.games.lotr.vocabulary.groups import (
    CONDITIONS,
    ENEMIES,
    HEROES,
    LOCATIONS,
    OTHER_ENEMIES,
    YOUR_ENEMIES,
)
from lonehand.games.lotr.vocabulary.phrases import (
    boost,
    for_next_card,
    is_readied,
    leaves_as_round_ends,
    stop_attacking,
)
from lonehand.games.lotr.vocabulary.searching import Wanted, search_deck
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    CANNOT_DRAW,
    DECK_IS_EMPTY,
    WAS_A_CHARACTER,
    both,
    came_about,
    can_be_readied,
    can_draw,
    deck_has_cards,
    host_can_gain,
    subject,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

FROM_DOOM = came_about(BY_DOOM)


@card("07001", "Once a round, when any character leaves play: +2 attack this round.").response(
    LEAVES_PLAY, ANY, "attack", size=2, when=WAS_A_CHARACTER, limit=ONCE_A_ROUND, obvious=True
)
def eomer(g: Game, use: Use) -> None:
    boost(g, use, [use.card], attack=2, until=Period.ROUND)


@card(
    "07002",
    "Action, once a round: your next card from hand this round is 1 cheaper, and takes Doomed 1.",
).action(limit=ONCE_A_ROUND)
def grima(g: Game, use: Use) -> None:
    for_next_card(g, use, aspects.COST_FROM_HAND, -1, until=Period.ROUND)
    for_next_card(g, use, aspects.DOOMED_FROM_HAND, 1, until=Period.ROUND)


SARUMAN = card(
    "07003",
    "On entering play: a non-unique staged enemy or location is out of play while he stays. "
    "He is discarded when the round ends.",
)
leaves_as_round_ends(SARUMAN)


@delayed("is in play again")
def spell_is_broken(g: Game, use: Use) -> None:
    move(g, use.card, STAGING, "is in play again")  # it never left staging, so no Trap springs
    g.then(check_position)


@SARUMAN.response(ENTERS_PLAY, ITSELF, target=ENEMIES.or_else(LOCATIONS).staged.non_unique.target())
def saruman(g: Game, use: Use) -> None:
    for attack in g.state.attacks:
        attack.enemy = "" if attack.enemy == use.target.id else attack.enemy
    move(g, use.target, Zone.OUT_OF_PLAY, f"is out of play while {use.card.name} stays")
    ending = ABILITIES[f":{spell_is_broken.__name__}"]
    watch(g, LEAVES_PLAY, ending, use.target, Period.GAME, about=use.card.id)
    g.then(check_position)


card("07004", "Readies when Doomed raises your threat.").response(
    THREAT_RISES, YOURS, when=both(FROM_DOOM, can_be_readied), obvious=True
)(is_readied)


@card("07005", "Twice a round, when Doomed raises your threat: +1 willpower this round.").response(
    THREAT_RISES, YOURS, when=FROM_DOOM, limit=Limit(2, Period.ROUND), obvious=True
)
def isengard_messenger(g: Game, use: Use) -> None:
    boost(g, use, [use.card], willpower=1, until=Period.ROUND)


@card("07006", "Action, discard him: engage any enemy that is not yours.").action(
    cost=DISCARD_IT, target=OTHER_ENEMIES.where(can_engage).target("engage")
)
def westfold_outrider(g: Game, use: Use) -> None:
    engage(g, [use.target])


@card("07007", "On entering play: take a Mount from your top 10 cards, and shuffle.").response(
    ENTERS_PLAY, ITSELF, when=deck_has_cards
)
def westfold_horse_breeder(g: Game, use: Use) -> None:
    search_deck(g, use, Wanted("Mount", (ATTACHMENT,), (Trait.MOUNT,)), top=10)


WARHORSE = card("07008", "On a Tactics or Rohan hero. Exhaust to ready that hero after a kill.")
WARHORSE.attach_to(HORSEMEN.target())
WARHORSE.response(KILLS, HOST, cost=EXHAUST_IT, when=can_be_readied)(is_readied)


def in_lamplight(g: Game, use: Use) -> list[Card]:
    if host_of(g, use.card).exhausted:
        return []
    unknown = [s for s in shadows_of(g, YOUR_ENEMIES(g)) if s.id == use.event.id]
    return [shadow for shadow in unknown if not g.state.encounter_deck.facedown[shadow.ticket]]


LAMP = card(
    "07009", "On a Spirit hero. While that hero is ready, your enemies' shadows come faceup."
)


@LAMP.attach_to(HEROES.having(Sphere.SPIRIT).target()).forced(SHADOW_DEALT, ANY, when=in_lamplight)
def silver_lamp(g: Game, use: Use) -> None:
    shadow = subject(g, use)
    code = look_at_shadow(g, shadow)
    log_code(g, code, f"is the shadow card of {host_of(g, shadow).name}")


KEYS = card("07010", "On a hero. When Doomed raises your threat, exhaust: that hero gains 1.")


@KEYS.attach_to(A_HERO).response(
    THREAT_RISES, YOURS, cost=EXHAUST_IT, when=both(FROM_DOOM, host_can_gain), obvious=True
)
def keys_of_orthanc(g: Game, use: Use) -> None:
    gain(g, still_here(g, [use.card.host]), 1, use.card)


@card("07011", "Every hero on the table gains a resource.").action(
    when=lambda g, use: HEROES.gaining(g)
)
def legacy_of_numenor(g: Game, use: Use) -> None:
    gain(g, HEROES(g), 1, use.card)


@card("07012", "Everyone draws 2.").action(who=EACH_PLAYER, when=can_draw, otherwise=CANNOT_DRAW)
def deep_knowledge(g: Game, use: Use) -> None:
    draw(g, 2)


@card("07013", "Each player picks an enemy of theirs, which spares them this phase.").action(
    who=EACH_PLAYER, target=YOUR_ENEMIES.target("stop")
)
def the_wizards_voice(g: Game, use: Use) -> None:
    stop_attacking(g, use, [use.target])


@card("07014", "Each player may rid the table of one Condition.").action(
    who=EACH_PLAYER, when=CONDITIONS.exist, otherwise=CONDITIONS.lacking
)
def power_of_orthanc(g: Game, use: Use) -> None:
    conditions = affected(g, CONDITIONS(g), use.card)
    if chosen := choose_or_pass(g, Kind.TARGET, "Discard a Condition?", conditions, use):
        leave_play(g, [chosen])


@card("07015", "Fetch any Doomed card from your deck, and shuffle.").action(
    when=deck_has_cards, otherwise=DECK_IS_EMPTY
)
def the_seeing_stone(g: Game, use: Use) -> None:
    possible = g.state.deck.contents() | g.state.deck.unaccounted()
    doomed = [code for code in sorted(possible) if "Doomed" in "".join(PRINTED[code].keywords)]
    search_deck(g, use, Wanted("Doomed card", codes=(use.card.code, *doomed)))
