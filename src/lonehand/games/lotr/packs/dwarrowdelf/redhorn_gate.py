"""The Redhorn Gate: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Choice, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import (
    ALLY,
    EVENT,
    NEUTRAL,
    PRINTED,
    SPHERES,
    Printed,
    Sphere,
    Trait,
)
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import put_into_play
from lonehand.games.lotr.rules.modifiers import affected, has, lasting
from lonehand.games.lotr.rules.paying import add_resources
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore, remove_progress
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import (
    by_id,
    choose,
    choose_code,
    choose_number,
    in_play,
    still_here,
    your_heroes,
)
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import HAND, PLAYER_DECK, Card, LastingEffect
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import DEFENDS, KILLS, PLAYED, QUEST_SUCCEEDS
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT, OWN_RESOURCE, Threat
from lonehand.games.lotr.vocabulary.declare import card, carry_on, lasting_rule
from lonehand.games.lotr.vocabulary.effects import next_encounter_card, peek
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, ENEMIES, HEROES, LOCATIONS, outranks
from lonehand.games.lotr.vocabulary.phrases import choose_one, is_readied
from lonehand.games.lotr.vocabulary.prices import Spend
from lonehand.games.lotr.vocabulary.searching import Wanted, can_bring_in
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    DECK_IS_EMPTY,
    can_be_readied,
    can_draw,
    deck_has_cards,
    encounter_deck_has_cards,
    has_threat,
)

ELROHIR = card(
    "04001", "+2 defence while Elladan is in play. When declared a defender, he may pay 1 to ready."
)
ELROHIR.response(DEFENDS, ITSELF, cost=OWN_RESOURCE, when=can_be_readied)(is_readied)
ELROHIR.constant(aspects.DEFENCE, ITSELF)(lambda g, this, _: 2 * bool(in_play(g, "Elladan")))

INITIATIVE = card(
    "04002",
    "Discard your top card. If it costs at least as much as you have characters: draw 2, and 2 "
    "damage to any enemy.",
)


@INITIATIVE.sequel(target=ENEMIES.target("damage"))
def taking_initiative_strikes(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 2, use.card)


@INITIATIVE.action(when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def taking_initiative(g: Game, use: Use) -> None:
    if PRINTED[piles.discard_top_card(g)].cost >= len(g.state.your_characters):
        draw(g, 2)
        carry_on(g, use, taking_initiative_strikes)


AID = card("04003", "An ally among your top 5 cards must enter play, if one can. Shuffle.")


@AID.sequel()
def timely_aid_arrives(g: Game, use: Use) -> None:
    able = [code for code in Wanted(types=(ALLY,)).among(g.state.seen) if can_bring_in(g, code)]
    ally = choose_code(g, Kind.TAKE, "Put into play: an ally", able, use) if able else ""
    piles.take_from_pile(g.state.seen, ally)
    piles.shuffle_back(g, PLAYER_DECK)
    if ally:
        put_into_play(g, ally)


@AID.action(when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def timely_aid(g: Game, use: Use) -> None:
    g.then(piles.look_at_top, PLAYER_DECK, 5)
    carry_on(g, use, timely_aid_arrives)


@lasting_rule
def striking_unseen(g: Game, effect: LastingEffect, fight: Fight) -> int:
    return effect.amount * (fight.id == effect.target and outranks(g, fight.enemy, fight.character))


@card(
    "04004",
    "This phase a character of yours has +3 attack against enemies whose engagement cost tops "
    "your threat.",
).action(target=CHARACTERS.yours.target())
def unseen_strike(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.ATTACK_AGAINST, [use.target], 3, rule=striking_unseen)


COUNT = card(
    "04005",
    "On a hero, one each. It tallies that hero's kills, and gives +1 attack for each that it "
    "trails the leading copy by.",
).attach_to(A_HERO, one_each=True)


@COUNT.constant(aspects.ATTACK, HOST)
def kills_behind(g: Game, this: Card, _: Card) -> int:
    return max([copy.resources for copy in (this, *in_play(g, this.name))]) - this.resources


@COUNT.forced(KILLS, HOST)
def keeping_count(g: Game, use: Use) -> None:
    add_resources(g, use.card, 1, "a kill")


BOFUR = card(
    "04006",
    "Quest action from hand, for 1 Spirit: he enters play exhausted and questing, and comes back "
    "to hand if the quest succeeds.",
)


@BOFUR.sequel()
def bofur_goes_home(g: Game, use: Use) -> None:
    leave_play(g, [use.card], HAND)


@BOFUR.action(
    zone=HAND,
    phase=Phase.QUEST,
    label="questing",
    cost=Spend(1, Sphere.SPIRIT),
    when=lambda g, use: can_bring_in(g, use.card.code),
    otherwise="he cannot enter play",
)
def bofur(g: Game, use: Use) -> None:
    if piles.take_from_pile(g.state.hand, use.card.code):
        dwarf = put_into_play(g, use.card.code)
        dwarf.exhausted = dwarf.committed = True
        watch(g, QUEST_SUCCEEDS, bofur_goes_home, dwarf)


def thanks(g: Game, use: Use) -> dict[str, Choice]:
    """What you could do for the player who has just played an attachment on your hero."""
    given = [gift.host for gift in still_here(g, [use.event.id])]
    if use.event.seat == g.state.you.number or not set(given) & set(by_id(your_heroes(g))):
        return {}
    with g.as_seat(use.event.seat):
        weary = affected(g, HEROES.yours.exhausted(g), use.card)
        options = {hero.id: Choice(f"Ready {hero.name}", hero, hero.id) for hero in weary}
        if can_draw(g, use):
            options["draw"] = Choice("They draw a card", "draw")
        if has_threat(g, use):
            options["threat"] = Choice("Lower their threat by 2", "threat")
    return options


FRIENDSHIP = card(
    "04007",
    "When another player plays an attachment on your hero: a hero of theirs readies, or they "
    "draw 1, or their threat −2.",
).needs_another_player()


@FRIENDSHIP.response(PLAYED, ANY, when=thanks)
def renewed_friendship(g: Game, use: Use) -> None:
    chosen = choose_one(g, use, thanks(g, use))
    with g.as_seat(use.event.seat):
        if chosen == "draw":
            draw(g, 1)
        elif chosen == "threat":
            change_threat(g, -2, use.card)
        else:
            ready(g, [chosen])


def reachable_locations(g: Game, use: Use) -> list[Card]:
    return affected(g, LOCATIONS(g), use.card)


@card("04008", "Action, exhaust: shift 1 or 2 progress from one location to another.").action(
    cost=EXHAUST_IT,
    when=lambda g, use: len(reachable_locations(g, use)) > 1,
    otherwise="needs two locations",
    target=LOCATIONS.where(lambda g, card: card.progress, "{} with progress").target("take from"),
)
def ravenhill_scout(g: Game, use: Use) -> None:
    others = [card for card in reachable_locations(g, use) if card is not use.target]
    goal = choose(g, Kind.TARGET, "Move the progress to", others, use)
    points = choose_number(g, Kind.AMOUNT, "Move how much?", min(2, use.target.progress), use)
    remove_progress(g, use.target, points, use.card.name)
    explore(g, goal, points, use.card)


NEEDFUL = card(
    "04009", "Threat +1: see the next encounter card, and lower your threat by that card's threat."
)


@NEEDFUL.sequel()
def needful_to_know_reassures(g: Game, use: Use) -> None:
    change_threat(g, -next_encounter_card(g).threat, use.card)


@NEEDFUL.action(cost=Threat(1), when=encounter_deck_has_cards, otherwise=DECK_IS_EMPTY)
def needful_to_know(g: Game, use: Use) -> None:
    peek(g)
    carry_on(g, use, needful_to_know_reassures)


@lasting_rule
def well_fed(g: Game, effect: LastingEffect, played: Printed) -> int:
    matches = played.type is EVENT and played.sphere in effect.other.split()
    return effect.amount * (matches and effect.seat == g.state.you.number)


MEAL = card(
    "04010",
    "On a Hobbit hero. Action, discard it: this round your next event of a sphere that hero has "
    "costs 2 less.",
).attach_to(HEROES.having(Trait.HOBBIT).target())


@MEAL.action(cost=DISCARD_IT)
def good_meal(g: Game, use: Use) -> None:
    for hero in still_here(g, [use.chosen]):
        spheres = " ".join(sphere for sphere in (*SPHERES, NEUTRAL) if has(g, hero, sphere))
        you = g.state.you.number
        lasting(g, use.card, aspects.COST, [""], -2, Period.ROUND, spheres, you, well_fed, True)
