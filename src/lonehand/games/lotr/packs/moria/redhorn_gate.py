"""The Redhorn Gate."""

from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Choice, Cost, Use
from lonehand.games.lotr.packs.moria.misty_mountains import mountain_dweller
from lonehand.games.lotr.printed import HERO, LOCATION, PRINTED, TREACHERY, Trait
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.ending import lose, victory_points
from lonehand.games.lotr.rules.entering import put_into_play
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import lasting, stat
from lonehand.games.lotr.rules.paying import add_resources
from lonehand.games.lotr.rules.players import player_count, players
from lonehand.games.lotr.rules.position import check_position, leave_play
from lonehand.games.lotr.rules.progress import remove_progress
from lonehand.games.lotr.rules.quest import commit, may_commit
from lonehand.games.lotr.rules.readying import exhaust
from lonehand.games.lotr.rules.reveal import gain_surge, reveal
from lonehand.games.lotr.rules.table import (
    attachments_on,
    by_id,
    host_of,
    in_play,
    questers,
    still_here,
    your_heroes,
)
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import ACTIVE, ATTACHED, ENCOUNTER_DECK, GONE, RESOLVING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import (
    DEFENDS,
    EXHAUSTS,
    LEAVES_PLAY,
    ROUND_ENDS,
    STAGE_DEFEATED,
    WOULD_RESOLVE_QUEST,
)
from lonehand.games.lotr.vocabulary.costs import PaidBy
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES, LOCATIONS
from lonehand.games.lotr.vocabulary.hardships import (
    able_to_exhaust,
    afflict_a_hero,
    follows_the_token,
    remove_all_progress,
    reveal_one_a_player,
    set_aside,
    shuffle_discarded_back,
    topmost_discarded,
)
from lonehand.games.lotr.vocabulary.perils import (
    defenders,
    stage_from_deck,
    strengthen_attacker,
    take_out,
)
from lonehand.games.lotr.vocabulary.phrases import choose_one
from lonehand.games.lotr.vocabulary.prices import FromGroup
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

ARWEN, CARADHRAS, SNOWSTORM, FREEZING_COLD = "04014", "04015", "04022", "04023"
POINTS_TO_WIN = 5


def arwen(code: str) -> None:
    lady = card(
        code,
        "The first player's ally. Whenever she exhausts, a hero may gain a resource. "
        "If she leaves play you lose.",
    )

    follows_the_token(lady)

    @lady.response(
        EXHAUSTS, ITSELF, target=HEROES.gaining.target("give a resource to"), obvious=True
    )
    def arwen_gives_heart(g: Game, use: Use) -> None:
        gain(g, [use.target], 1, use.card)

    @lady.forced(LEAVES_PLAY, ITSELF, zone=GONE, passive=True)
    def arwen_is_lost(g: Game, use: Use) -> None:
        lose(g, "Arwen was lost")


def arwen_sets_out(g: Game, code: str) -> None:
    take_out(g, code)
    put_into_play(g, code)


arwen(ARWEN)

PASS = card("04011", "You start with Arwen, facing Caradhras and one card a player.")
PASS.when_revealed(reveal_one_a_player)


@PASS.setup
def up_the_pass(g: Game, use: Use) -> None:
    stage_from_deck(g, CARADHRAS)
    set_aside(g, *[SNOWSTORM] * g.state.encounter_deck.contents()[SNOWSTORM])
    arwen_sets_out(g, ARWEN)


DRIFTS = card(
    "04012",
    "Snowstorms are shuffled in, one more than there are players. "
    "Finishing it discards the active location and takes you to Caradhras.",
)


@DRIFTS.when_revealed
def snowdrifts(g: Game, use: Use) -> None:
    storms = [code for code in g.state.aside if code == SNOWSTORM][: player_count(g) + 1]
    for code in storms:
        g.state.aside.remove(code)
    piles.shuffle(g, ENCOUNTER_DECK, storms)


@DRIFTS.forced(STAGE_DEFEATED, ITSELF)
def the_climb_begins(g: Game, use: Use) -> None:
    state = g.state
    leave_play(g, [location for location in state.zones[ACTIVE] if location.code != CARADHRAS])
    if piles.take_from_pile(state.victory, CARADHRAS):
        make_active(g, state.create(CARADHRAS, RESOLVING))
    elif mountain := in_play(g, PRINTED[CARADHRAS].name):
        make_active(g, mountain[0])
    else:
        piles.search(g, ENCOUNTER_DECK, [CARADHRAS], "Caradhras", discards=True, to=ACTIVE)


PEAKS = card(
    "04013",
    "Discarded Snowstorms are shuffled back. A character whose willpower is ever 0 is discarded. "
    "To win you need 5 victory points.",
)
PEAKS.constant(aspects.CANNOT_ADVANCE, ANY)(lambda g, this, _: victory_points(g) < POINTS_TO_WIN)


@PEAKS.when_revealed
def the_mountains_peaks(g: Game, use: Use) -> None:
    shuffle_discarded_back(g, lambda printed: printed.code == SNOWSTORM)


def despairing(g: Game, characters: list[Card]) -> list[Card]:
    return [character for character in characters if not stat(g, aspects.WILLPOWER, character)]


@PEAKS.whenever(lambda g, use: despairing(g, g.state.all_characters))
def the_cold_takes_them(g: Game, use: Use) -> None:
    leave_play(g, despairing(g, g.state.all_characters))


REDHORN = card(
    CARADHRAS, "Only the quest takes you here. While active, questers have −1 willpower."
)
REDHORN.gives(aspects.CANNOT_TRAVEL, ITSELF).gives(aspects.CANNOT_BE_MADE_ACTIVE, ITSELF)
REDHORN.constant(aspects.WILLPOWER, ANY, ACTIVE)(lambda g, this, character: -character.committed)

CLOUDYHEAD = card(
    "04016", "While active, a hero's willpower counts on the quest only for 1 of its own resources."
)
_TOLLS = Record[Card](lambda hero: f"{hero.id} paid to count", Period.PHASE)


@CLOUDYHEAD.constant(aspects.NOT_COUNTED, ANY, ACTIVE)
def cannot_pay_the_toll(g: Game, this: Card, character: Card) -> bool:
    """Until the quest resolves, the totals take it that whoever can pay will."""
    paid = character.resources or _TOLLS.times(g, character)
    return character.printed.type is HERO and not paid


@CLOUDYHEAD.forced(WOULD_RESOLVE_QUEST, ANY, zone=ACTIVE, who=EACH_PLAYER)
def fanuidhol(g: Game, use: Use) -> None:
    able = [hero for hero in your_heroes(g) if hero.committed and hero.resources]
    prompt = f"{use.card.name}: who pays 1 resource to count their willpower?"
    paying = g.ask_set(Kind.TARGETS, prompt, by_id(able), about=use)
    for hero in paying:
        _TOLLS.note(g, hero)
        add_resources(g, hero, -1, use.card.name)
    lasting(g, use.card, aspects.NOT_COUNTED, [hero for hero in able if hero not in paying])


@card("04017", "While active, it loses 2 progress as each round ends.").forced(
    ROUND_ENDS, ANY, zone=ACTIVE, when=lambda g, use: use.card.progress
)
def celebdil(g: Game, use: Use) -> None:
    remove_progress(g, use.card, 2, use.card.name)


class TheWayDown(Cost):
    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        state = g.state
        scored = [code for code in state.victory if PRINTED[code].type is LOCATION]
        state.victory = [code for code in state.victory if code not in scored]
        state.encounter_discard += scored
        if len(shuffle_discarded_back(g, lambda printed: printed.type is LOCATION)) >= 2:
            for seat in players(g):
                with g.as_seat(seat.number):
                    change_threat(g, -11, card)
            leave_play(g, [cold for cold in state.attached if cold.code == FREEZING_COLD])


card(
    "04018",
    "Travelling here shuffles discarded and scored locations into the deck. "
    "If 2 or more, everyone's threat −11 and every Freezing Cold is discarded.",
).travel_cost(TheWayDown())


class Stumble(FromGroup):
    verb, kind = "deal 2 damage to", Kind.RECEIVER

    def choose(self, g: Game, use: Use) -> str:
        prompt = f"{use.card.name}: who takes 2 damage?"
        return g.ask(Kind.DAMAGE, prompt, by_id(self.able(g)), 2).id

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        deal_damage(g, self.taken(g, chosen), 2, card)


def loose_rocks(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, sum([location.progress for location in g.state.zones[ACTIVE]]))


LOOSE_ROCKS = "The attacker has +1 attack for each progress on the active location."
CRAGS = card("04019", "To travel here, each player deals 2 damage to a character of theirs.")
CRAGS.travel_cost(PaidBy(players, Stumble(CHARACTERS))).shadow(LOOSE_ROCKS)(loose_rocks)


@card(
    "04020",
    "When revealed: the 2 topmost discarded Snow cards go on top of the deck. "
    "Unless both are treacheries, surge.",
).when_revealed
def fell_voices(g: Game, use: Use) -> None:
    snow = topmost_discarded(g, lambda printed: Trait.SNOW in printed.traits)[:2]
    for code in snow:
        piles.take_from_pile(g.state.encounter_discard, code)
    piles.put_on_top(g, ENCOUNTER_DECK, *snow)
    if sum(PRINTED[code].type is TREACHERY for code in snow) < 2:
        gain_surge(g, use.card)


STONES = card("04021", "When revealed: either all progress in play is lost, or 2 more cards come.")
STONES.shadow(LOOSE_ROCKS)(loose_rocks)


@STONES.when_revealed_for(FIRST_PLAYER)
def fallen_stones(g: Game, use: Use) -> None:
    at_stake = sum([each.progress for each in g.state.cards.values()])
    options = {
        "progress": Choice("Lose all progress", True, detail=f"{at_stake} in play"),
        "reveal": Choice("Reveal 2 cards", False),
    }
    if choose_one(g, use, options):
        remove_all_progress(g, use)
    else:
        g.then(reveal)
        g.then(reveal)


STORM = card(SNOWSTORM, "When revealed: questers have −1 willpower this phase.")


@STORM.when_revealed
def snowstorm(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.WILLPOWER, questers(g), -1)
    g.then(check_position)


@STORM.shadow("The defender has −1 willpower this phase, and at 0 is discarded.")
def snowstorm_shadow(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.WILLPOWER, defenders(g), -1)
    leave_play(g, despairing(g, defenders(g)))


COLD = card(
    FREEZING_COLD,
    "When revealed: a Condition on a hero of the first player, who has −2 willpower and cannot "
    "quest. A second on the same hero discards that hero.",
).counts_as_condition()
COLD.gives(aspects.WILLPOWER, HOST, -2).gives(aspects.CANNOT_COMMIT, HOST)


@COLD.when_revealed_for(FIRST_PLAYER)
def freezing_cold(g: Game, use: Use) -> None:
    afflict_a_hero(g, use, one_each=False)


def is_doubled(g: Game, use: Use) -> bool:
    return sum(each.code == FREEZING_COLD for each in attachments_on(g, host_of(g, use.card))) > 1


@COLD.whenever(is_doubled, zone=ATTACHED)
def frozen(g: Game, use: Use) -> None:
    leave_play(g, [host_of(g, use.card)])


@card(
    "04024",
    "When revealed: every ready character exhausts, and in the quest phase joins the quest.",
).when_revealed
def avalanche(g: Game, use: Use) -> None:
    swept = able_to_exhaust(g, g.state.all_characters)
    exhaust(g, swept)
    for seat in players(g) if g.state.phase == Phase.QUEST else ():
        with g.as_seat(seat.number):
            commit(g, [character for character in g.state.yours(swept) if may_commit(g, character)])


for _code in ("04025", "04026"):  # Mountain Goblin and Mountain Troll
    mountain_dweller(_code, "+1 attack for each staged Mountain.").constant(aspects.ATTACK, ITSELF)(
        lambda g, this, _: LOCATIONS.staged.having(Trait.MOUNTAIN).count(g)
    )

SNOW_WARG = card("04027", "Allies cannot defend against it, and a defender takes 1 damage at once.")


def is_attacking(g: Game, warg: Card) -> bool:
    attacks = g.state.attacks
    return bool(attacks) and attacks[-1].enemy == warg.id and not attacks[-1].by_player


@SNOW_WARG.constant(aspects.CANNOT_DEFEND, ANY)
def allies_quail(g: Game, this: Card, character: Card) -> bool:
    return character.printed.type is not HERO and is_attacking(g, this)


@SNOW_WARG.forced(DEFENDS, ANY, when=lambda g, use: is_attacking(g, use.card))
def snow_warg(g: Game, use: Use) -> None:
    deal_damage(g, still_here(g, [use.event.id]), 1, use.card)


aim(PEAKS.code, last=True, explores=True)
