"""Core Set: Lore."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import HOST, ITSELF, YOURS, Choice, Limit, Target, Use
from lonehand.games.lotr.printed import ENEMY, LOCATION, PRINTED, CardType
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import can_heal, heal
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.modifiers import because, lasting
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.shadows import look_at_shadow
from lonehand.games.lotr.rules.table import (
    agrees,
    all_heroes,
    choose_number,
    host_of,
    staged,
    your_heroes,
)
from lonehand.games.lotr.state import ENCOUNTER_DECK, PLAYER_DECK
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import ENTERS_PLAY, PLAYED, SHADOW_DEALT
from lonehand.games.lotr.vocabulary.costs import DISCARD_A_CARD, EXHAUST_IT, OWN_RESOURCE
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.effects import discarded_attachments, peek, recover, take_seen
from lonehand.games.lotr.vocabulary.groups import CONDITIONS
from lonehand.games.lotr.vocabulary.targets import (
    A_CHARACTER,
    A_HERO,
    A_WOUNDED_CHARACTER,
    AN_ENGAGED_ENEMY,
    CANNOT_DRAW,
    DECK_IS_EMPTY,
    can_draw,
    deck_has_cards,
    encounter_deck_has_cards,
    healable,
    one_of,
    subject,
    subject_remains,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER


@card(
    "01010", "Action, exhaust: see the next encounter card, and move it to the bottom if you like."
).action("look", size=2, cost=EXHAUST_IT, when=encounter_deck_has_cards, otherwise=DECK_IS_EMPTY)
def denethor(g: Game, use: Use) -> None:
    g.then(piles.look_at_top, ENCOUNTER_DECK, 1)
    g.then(denethor_decides)


@step
def denethor_decides(g: Game) -> None:
    seen = PRINTED[g.state.seen[0]]
    if agrees(g, Kind.BOTTOM, f"{seen.name} is next", "Move it to the bottom", "Leave it", seen):
        piles.put_below(g, ENCOUNTER_DECK, seen.code)
        log_code(g, seen.code, "goes to the bottom of the encounter deck")
    else:
        piles.put_on_top(g, ENCOUNTER_DECK, seen.code)
    g.state.seen.clear()


@card(
    "01011", "Action, once a round: 1 of his own resources heals 1 damage on any character."
).action("heal", cost=OWN_RESOURCE, limit=ONCE_A_ROUND, target=A_WOUNDED_CHARACTER)
def glorfindel(g: Game, use: Use) -> None:
    heal(g, [use.target], 1, use.card)


@card("01012", "Action, once a round, exhaust: a player draws 2.").action(
    "draw",
    size=2,
    cost=EXHAUST_IT,
    limit=ONCE_A_ROUND,
    who=A_PLAYER,
    when=can_draw,
    otherwise=CANNOT_DRAW,
)
def beravor(g: Game, use: Use) -> None:
    draw(g, 2)


A_WOUNDED_HERO = one_of("heal a hero", lambda g: healable(g, all_heroes(g)), "no hero is wounded")


@card("01058", "Action, exhaust: heal up to 2 damage on a hero.").action(
    "heal", size=2, cost=EXHAUST_IT, target=A_WOUNDED_HERO
)
def daughter_of_the_nimrodel(g: Game, use: Use) -> None:
    points = choose_number(g, Kind.HEAL, "Heal how much?", min(2, use.target.damage), use)
    heal(g, [use.target], points, use.card)


@card("01059", "When played: a player takes back their last discarded attachment.").response(
    PLAYED, ITSELF, "recover", who=A_PLAYER, when=discarded_attachments, obvious=True
)
def erebor_hammersmith(g: Game, use: Use) -> None:
    recover(g, discarded_attachments(g, use)[-1])


@card("01060", "Action, exhaust: see the next encounter card.").action(
    "look", cost=EXHAUST_IT, when=encounter_deck_has_cards, otherwise=DECK_IS_EMPTY
)
def henamarth_riversong(g: Game, use: Use) -> None:
    peek(g)


A_CONDITION = one_of("discard a Condition", CONDITIONS, "no Condition")


@card("01061", "On entering play, he may discard any Condition attachment.").response(
    ENTERS_PLAY, ITSELF, "free", target=A_CONDITION
)
def miner_of_the_iron_hills(g: Game, use: Use) -> None:
    leave_play(g, [use.target])


@card("01062", "Action, exhaust: a player draws 1.").action(
    "draw", cost=EXHAUST_IT, who=A_PLAYER, when=can_draw, otherwise=CANNOT_DRAW
)
def gleowine(g: Game, use: Use) -> None:
    draw(g, 1)


@card("01063", "Heal one character completely.").action("heal", size=9, target=A_WOUNDED_CHARACTER)
def lore_of_imladris(g: Game, use: Use) -> None:
    heal(g, [use.target], None, use.card)


@card("01064", "A player draws 3.").action(
    "draw", size=3, who=A_PLAYER, when=can_draw, otherwise=CANNOT_DRAW
)
def loriens_wealth(g: Game, use: Use) -> None:
    draw(g, 3)


def still_counting(card_type: CardType) -> Target:
    return one_of(
        f"ignore the threat of which {card_type}?",
        lambda g: [c for c in staged(g, card_type) if not because(g, aspects.NO_THREAT, c)],
        f"no staged {card_type} adds threat",
    )


@card("01065", "In the quest phase: ignore the threat of one staged enemy.").action(
    "staging-threat", phase=Phase.QUEST, target=still_counting(ENEMY)
)
def radagasts_cunning(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.NO_THREAT, [use.target])


@card("01066", "In the quest phase: ignore the threat of one staged location.").action(
    "staging-threat", phase=Phase.QUEST, target=still_counting(LOCATION)
)
def secret_paths(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.NO_THREAT, [use.target])


def depths(g: Game, most: int) -> dict[str, Choice]:
    deepest = min(most, max(len(seat.deck) for seat in players(g)))
    return {str(x): Choice(f"X = {x}", (x, "")) for x in range(1, deepest + 1)}


@card("01067", "See a deck's top X cards, give its player one, and stack the rest.").action(
    "draw",
    x=depths,
    who=A_PLAYER,
    when=deck_has_cards,
    otherwise="needs a Lore resource and a card in your deck",
)
def gandalfs_search(g: Game, use: Use) -> None:
    g.then(piles.look_at_top, PLAYER_DECK, use.x)
    g.then_for(use.player, take_seen, "", "", 1, False, g.state.you.number)
    g.then_for(use.player, piles.put_back, PLAYER_DECK, g.state.you.number)


@card("01068", "Heal all of one player's heroes completely.").action(
    "heal",
    size=9,
    who=A_PLAYER,
    when=lambda g, use: healable(g, your_heroes(g)),
    otherwise=A_WOUNDED_HERO.lacking,
)
def beorns_hospitality(g: Game, use: Use) -> None:
    heal(g, your_heroes(g), None, use.card)


SNARE = card("01069", "On an engaged enemy, which then never attacks.")
SNARE.attach_to(AN_ENGAGED_ENEMY).gives(aspects.CANNOT_ATTACK, HOST)

PROTECTOR = card(
    "01070",
    "On a hero. Action, 3 times a phase: discard a card for +1 willpower or defence this phase.",
).attach_to(A_HERO)


@PROTECTOR.action("willpower-or-defence", cost=DISCARD_A_CARD, limit=Limit(3, Period.PHASE))
def protector_of_lorien(g: Game, use: Use) -> None:
    options = {s.name: Choice(f"+1 {s.name}", s) for s in (aspects.WILLPOWER, aspects.DEFENCE)}
    lasting(
        g, use.card, g.ask(Kind.STAT, "Raise which?", options, use).value, [host_of(g, use.card)]
    )


KNOWLEDGE = card(
    "01071", "On a hero: −1 willpower. Exhaust to see a shadow card dealt to your enemy."
)
KNOWLEDGE.attach_to(A_HERO).gives(aspects.WILLPOWER, HOST, -1)


@KNOWLEDGE.response(SHADOW_DEALT, YOURS, "look", cost=EXHAUST_IT, when=subject_remains)
def dark_knowledge(g: Game, use: Use) -> None:
    shadow = subject(g, use)
    code = look_at_shadow(g, shadow)
    log_code(g, code, f"is the shadow card of {host_of(g, shadow).name}")


PRESERVATION = card("01072", "On a character. Action, exhaust: heal 2 damage on it.").attach_to(
    A_CHARACTER
)


@PRESERVATION.action(
    "heal",
    size=2,
    cost=EXHAUST_IT,
    when=lambda g, use: can_heal(g, host_of(g, use.card)),
    otherwise="its character is unhurt",
)
def self_preservation(g: Game, use: Use) -> None:
    heal(g, [host_of(g, use.card)], 2, use.card)
