"""The City of Ulfast: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.packs.vengeance_of_mordor.shared import A_GONDOR_ALLY, is_valiant
from lonehand.games.lotr.printed import ALLY, PRINTED, Keyword, Sphere, Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import put_into_play
from lonehand.games.lotr.rules.modifiers import affected, your_threat
from lonehand.games.lotr.rules.paying import Bargain
from lonehand.games.lotr.rules.playing import play_from, ways_to_play
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.quest import may_commit
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import choose_code, host_of, in_play
from lonehand.games.lotr.rules.using import VALOUR
from lonehand.games.lotr.state import ATTACHED, DECK, HAND, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import ATTACKS, COMMITS, ENTERS_PLAY, LEAVES_PLAY, PLAYED
from lonehand.games.lotr.vocabulary.bearing import has_attached
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.effects import draws_a_card
from lonehand.games.lotr.vocabulary.groups import (
    ALLIES,
    CHARACTERS,
    ENEMIES,
    HEROES,
    LOCATIONS,
    traits_of,
)
from lonehand.games.lotr.vocabulary.phrases import leaves_at_end
from lonehand.games.lotr.vocabulary.prices import DiscardCards
from lonehand.games.lotr.vocabulary.searching import Wanted, can_bring_in, take_back
from lonehand.games.lotr.vocabulary.targets import (
    WAS_A_CHARACTER,
    both,
    can_draw,
    foe,
    foe_remains,
    from_hand,
    had_trait,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

LOTHIRIEL = card(
    "22027",
    "Rohan too while Éomer is in play. After she commits: an ally from hand who shares a trait "
    "with her joins the quest, and is shuffled into your deck as the phase ends.",
)
LOTHIRIEL.constant(aspects.tag(Trait.ROHAN), ITSELF)(lambda g, this, _: bool(in_play(g, "Éomer")))


def her_kin(g: Game, use: Use) -> list[str]:
    traits = traits_of(g, use.card)
    allies = Wanted(types=(ALLY,)).in_hand(g, use)
    return [code for code in allies if traits & {*PRINTED[code].traits} and can_bring_in(g, code)]


@LOTHIRIEL.response(COMMITS, ITSELF, when=her_kin)
def lothiriel(g: Game, use: Use) -> None:
    code = choose_code(g, Kind.ALLY, "Which ally joins the quest?", her_kin(g, use), use)
    g.state.hand.remove(code)
    ally = put_into_play(g, code)
    ally.exhausted, ally.committed = True, may_commit(g, ally)
    leaves_at_end(g, ally, Period.PHASE, DECK)


ANGBOR = card("22028", "From 40 threat: +2 attack, and he stays ready when questing.")
ANGBOR.constant(aspects.ATTACK, ITSELF)(lambda g, this, _: 2 * is_valiant(g, this, this))
ANGBOR.constant(aspects.COMMITS_READY, ITSELF)(is_valiant)


@card("22029", "Every player at 40 threat or more readies all their characters.").action(
    who=EACH_PLAYER,
    when=both(lambda g, use: your_threat(g) >= VALOUR, CHARACTERS.yours.exhausted.exist),
    otherwise="nobody at 40 threat has a character to ready",
)
def need_drives_them(g: Game, use: Use) -> None:
    ready(g, g.state.your_characters, use.card)


KNOWN_PERILS = ENEMIES.or_else(LOCATIONS).where(
    lambda g, peril: any(printed_of(code).name == peril.name for code in g.state.victory),
    "{} with a copy in the victory display",
)


@card(
    "22030",
    "Played from hand: discard an enemy or location that has a copy in the victory display.",
).response(PLAYED, ITSELF, when=from_hand, target=KNOWN_PERILS.target("discard"))
def woodland_sentry(g: Game, use: Use) -> None:
    leave_play(g, [use.target])


LONGBOW = card(
    "22031",
    "On a Lore hero, one each: Ranged. As they attack, discard up to 3 cards: 1 damage each to "
    "the enemy.",
).attach_to(HEROES.having(Sphere.LORE).target(), one_each=True)


@LONGBOW.grants(Keyword.RANGED).response(ATTACKS, HOST, cost=DiscardCards(1, 3), when=foe_remains)
def keen_longbow(g: Game, use: Use) -> None:
    deal_damage(g, foe(g), len(use.chosen), use.card)


card(
    "22032", "On a Tactics character, one each: +1 attack per Restricted attachment on them."
).attach_to(CHARACTERS.having(Sphere.TACTICS).target(), one_each=True).constant(
    aspects.ATTACK, HOST
)(lambda g, this, host: has_attached(Keyword.RESTRICTED)(g, host))


@card("22034", "On entering play: take a Gondor ally back from your discard pile.").response(
    ENTERS_PLAY, ITSELF, when=A_GONDOR_ALLY.in_discard, obvious=True
)
def knight_of_belfalas(g: Game, use: Use) -> None:
    take_back(g, use, A_GONDOR_ALLY)


def was_its_bearers_kin(g: Game, use: Use) -> bool:
    return any(had_trait(trait)(g, use) for trait in traits_of(g, host_of(g, use.card)))


card(
    "22035",
    "On a Rohan hero or Merry. When a character who shares a trait with them leaves play, "
    "exhaust: draw 1.",
).attach_to(HEROES.having(Trait.ROHAN).or_else(CHARACTERS.named("Merry")).target()).response(
    LEAVES_PLAY,
    ANY,
    "draw",
    zone=ATTACHED,
    cost=EXHAUST_IT,
    when=both(WAS_A_CHARACTER, was_its_bearers_kin, can_draw),
    obvious=True,
)(draws_a_card)

GALADHRIM = card(
    "22036",
    "In planning: take all your Silvan allies back to hand, and play each again for nothing.",
)
SILVAN_ALLIES = ALLIES.having(Trait.SILVAN).yours
FOR_NOTHING = Bargain(free=True)


@GALADHRIM.sequel()
def the_host_returns(g: Game, use: Use) -> None:
    """`chosen` is the codes of those still to be played."""
    left = [
        code for code in use.chosen if code in g.state.hand and ways_to_play(g, code, FOR_NOTHING)
    ]
    if left:
        code = choose_code(g, Kind.ALLY, "Play which ally next?", left, use)
        left.remove(code)
        g.then(play_from, code, HAND, tuple(FOR_NOTHING))
        carry_on(g, use, the_host_returns, tuple(left))


@GALADHRIM.action(phase=Phase.PLANNING, when=SILVAN_ALLIES.exist, otherwise=SILVAN_ALLIES.lacking)
def host_of_galadhrim(g: Game, use: Use) -> None:
    host = affected(g, SILVAN_ALLIES(g), use.card)
    leave_play(g, host, HAND)
    carry_on(g, use, the_host_returns, tuple([a.code for a in host if a.owner == use.player]))
