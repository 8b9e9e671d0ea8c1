"""Challenge of the Wainriders: player cards."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.packs.vengeance_of_mordor.shared import COMMON_STAGED_ENEMIES
from lonehand.games.lotr.printed import ALLY, EVENT, PRINTED, Printed, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.entering import put_into_play, take_control
from lonehand.games.lotr.rules.modifiers import has
from lonehand.games.lotr.rules.table import choose_codes, is_yours
from lonehand.games.lotr.state import ATTACHED, DECK, DISCARD, ENCOUNTER_DECK, PLAYER_DECK
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import BY_DOOM, KILLS, PLAYED, THREAT_RISES
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.groups import CHARACTERS
from lonehand.games.lotr.vocabulary.habits import (
    has_every_icon_for,
    overlooks_you,
    searches_top_five,
    until_round_ends,
)
from lonehand.games.lotr.vocabulary.phrases import for_next_card, is_readied, leaves_at_end
from lonehand.games.lotr.vocabulary.searching import (
    ANY_CARD,
    INTO_PLAY,
    Wanted,
    can_bring_in,
    look_at_encounter_deck,
    search_deck,
)
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    DECK_IS_EMPTY,
    both,
    came_about,
    can_be_readied,
    deck_has_cards,
    encounter_deck_has_cards,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, ITS_CONTROLLER


def is_doomed(printed: Printed) -> bool:
    return any(keyword.startswith("Doomed") for keyword in printed.keywords)


A_DOOMED_EVENT = Wanted(
    "Doomed event",
    (EVENT,),
    codes=tuple([each.code for each in PRINTED.values() if each.type is EVENT and is_doomed(each)]),
)
SARUMAN = card(
    "22054",
    "A player's card lowers your threat by 1 at most. He has every sphere for playing Doomed "
    "events. Play a Doomed card: he readies.",
)
has_every_icon_for(SARUMAN, A_DOOMED_EVENT).constant(aspects.MOST_THREAT_REDUCED, ANY)(
    lambda g, this, _: is_yours(g, this)
)


def had_doomed(g: Game, use: Use) -> bool:
    gained = use.event.amount or records.DOOM_GAINED.times(g, use.event.id)
    return bool(gained) or is_doomed(PRINTED[use.event.code])


SARUMAN.response(PLAYED, YOURS, when=both(had_doomed, can_be_readied), obvious=True)(is_readied)


def allies_at_hand(g: Game, use: Use) -> list[str]:
    return [code for code in Wanted(types=(ALLY,)).in_hand(g, use) if can_bring_in(g, code)]


@card(
    "22056",
    "Each player may put an ally from hand into play. It is shuffled into its deck as the "
    "phase ends.",
).action(who=EACH_PLAYER, when=allies_at_hand, otherwise="nobody has an ally to put into play")
def horns_horns_horns(g: Game, use: Use) -> None:
    for code in choose_codes(
        g, Kind.TAKE, "Put an ally into play", allies_at_hand(g, use), 0, 1, use
    ):
        g.state.hand.remove(code)
        leaves_at_end(g, put_into_play(g, code), Period.PHASE, DECK)


@card(
    "22057", "When Doomed raises another player's threat, you may hand him to that player."
).response(
    THREAT_RISES,
    ANY,
    who=ITS_CONTROLLER,
    when=both(came_about(BY_DOOM), lambda g, use: not is_yours(g, use.card)),
)
def soldier_of_isengard(g: Game, use: Use) -> None:
    take_control(g, use.card)


FAR = card("22058", "See the top 5 encounter cards. Their order stays.")


@FAR.sequel()
def the_vision_fades(g: Game, use: Use) -> None:
    piles.put_on_top(g, ENCOUNTER_DECK, *g.state.seen)
    g.state.seen.clear()


@FAR.action(when=encounter_deck_has_cards, otherwise=DECK_IS_EMPTY)
def far_sighted(g: Game, use: Use) -> None:
    look_at_encounter_deck(g, use, 5, the_vision_fades)


@card(
    "22059", "When he helps to destroy an enemy: your topmost discard goes under your deck."
).response(KILLS, ITSELF, when=lambda g, use: ANY_CARD.among(g.state.discard[-1:]))
def nori(g: Game, use: Use) -> None:
    piles.put_below(g, PLAYER_DECK, g.state.discard.pop())


card("22060", "On a hero, one each: room for one more Restricted attachment.").attach_to(
    A_HERO, one_each=True
).gives(aspects.RESTRICTED_PLACES, HOST)

card(
    "22061",
    "Action, discard him: a staged non-unique enemy makes no engagement check on you this round.",
).action(cost=DISCARD_IT, target=COMMON_STAGED_ENEMIES.target("hide from"))(
    overlooks_you(Period.ROUND)
)

MUSTER = card(
    "22062",
    "Any Rohan hero can pay. In planning: up to 4 Rohan allies from your top 10 enter play, "
    "and are "
    "discarded when the round ends.",
).also_matches(lambda g, hero: has(g, hero, Trait.ROHAN))
MUSTER_DISBANDS = until_round_ends(MUSTER, DISCARD)


@MUSTER.action(phase=Phase.PLANNING, when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def the_muster_of_rohan(g: Game, use: Use) -> None:
    riders = Wanted("Rohan ally", (ALLY,), (Trait.ROHAN,))
    search_deck(g, use, riders, top=10, most=4, to=INTO_PLAY, then=MUSTER_DISBANDS)


STAFF = card(
    "22063",
    "On Saruman. Action, exhaust: your next Doomed event this phase has 2 less Doomed, or take a "
    "Doomed event from your top 5.",
).attach_to(CHARACTERS.named("Saruman").target())


@STAFF.action(zone=ATTACHED, cost=EXHAUST_IT, label="lessen-doom")
def sarumans_staff(g: Game, use: Use) -> None:
    for_next_card(g, use, aspects.DOOMED, -2, A_DOOMED_EVENT)


STAFF.action(
    zone=ATTACHED, cost=EXHAUST_IT, label="search", when=deck_has_cards, otherwise=DECK_IS_EMPTY
)(searches_top_five(A_DOOMED_EVENT))
