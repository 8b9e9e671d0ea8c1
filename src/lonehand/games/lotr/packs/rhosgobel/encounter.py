"""A Journey to Rhosgobel: quest and encounter cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import Keyword, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage, heal
from lonehand.games.lotr.rules.ending import lose, win
from lonehand.games.lotr.rules.entering import add_to_staging, attach, put_into_play, take_control
from lonehand.games.lotr.rules.modifiers import because, has, hit_points_left, lasting
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.stages import stage_number
from lonehand.games.lotr.rules.table import attachments_on, exhausted_ones, still_here
from lonehand.games.lotr.state import ENCOUNTER_DECK, GONE, PARTY, REMOVED, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import EXPLORED, HEALED, LEAVES_PLAY, PHASE_BEGINS, ROUND_ENDS
from lonehand.games.lotr.vocabulary.costs import EXHAUST_A_HERO, Requires
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.perils import scout_ahead, take_out, undefended

ATHELAS = "02063"
WILYADOR = "02064"
RHOSGOBEL = "02065"
HERB_HEALS = 5
EAGLE_RESERVE = 3  # hit points that the bot will not spend on scouting


def wilyador(g: Game) -> list[Card]:
    return [character for character in g.state.all_characters if character.code == WILYADOR]


def wounded(g: Game) -> list[Card]:
    return [character for character in g.state.all_characters if character.damage]


@card("02060", "Wilyador joins you with 2 damage, and Rhosgobel is staged.").setup
def the_wounded_eagle(g: Game, use: Use) -> None:
    take_out(g, RHOSGOBEL, WILYADOR)
    add_to_staging(g, RHOSGOBEL)
    put_into_play(g, WILYADOR).damage = 2


REQUEST = card(
    "02061",
    "As the quest phase begins, Wilyador may take 1 damage a player to let you see 3 "
    "encounter cards and reveal one. A card that heals him leaves the game.",
)


@REQUEST.response(PHASE_BEGINS, ANY, "scout", phase=Phase.QUEST)
def radagasts_request(g: Game, use: Use) -> None:
    deal_damage(g, wilyador(g), player_count(g), use.card)
    scout_ahead(g, 3)


@REQUEST.forced(HEALED, ANY, when=lambda g, use: use.event.code == WILYADOR)
def healer_is_spent(g: Game, use: Use) -> None:
    leave_play(g, still_here(g, [use.event.source]), REMOVED)


@card(
    "02062", "Each Athelas held heals 5 on Wilyador. You win if he is whole, else lose."
).when_revealed
def return_to_rhosgobel(g: Game, use: Use) -> None:
    for herb in g.state.attached:
        if herb.code == ATHELAS:
            heal(g, wilyador(g), HERB_HEALS, herb)
    if any(eagle.damage for eagle in wilyador(g)):
        lose(g, "Wilyador was not healed")
    win(g)


@card(ATHELAS, "Once unguarded, a hero may exhaust to claim it.").action(
    "claim", zone=STAGING, cost=EXHAUST_A_HERO
)
def athelas(g: Game, use: Use) -> None:
    attach(g, use.card, g.state.cards[use.chosen])


EAGLE = card(
    WILYADOR,
    "The first player's ally; if he leaves play, you lose. He takes 2 damage as each round ends, "
    "heals at most 5 at a time, and takes no attachments.",
)
EAGLE.gives(aspects.NO_ATTACHMENTS, ITSELF).gives(aspects.MOST_HEALED, ITSELF, 5)


@EAGLE.whenever(lambda g, use: use.card.controller != g.state.first, zone=PARTY)
def wilyador_follows_the_token(g: Game, use: Use) -> None:
    with g.as_seat(g.state.first):
        take_control(g, use.card)


@EAGLE.forced(ROUND_ENDS, ANY)
def wilyador_weakens(g: Game, use: Use) -> None:
    deal_damage(g, [use.card], 2, "his wounds")


@EAGLE.forced(LEAVES_PLAY, ITSELF, zone=GONE)
def wilyador_is_lost(g: Game, use: Use) -> None:
    lose(g, "Wilyador was lost")


HOUSE = card(
    RHOSGOBEL, "1 threat a player. While staged, Wilyador cannot heal. No travel here in stage 1."
)
HOUSE.constant(aspects.THREAT, ITSELF)(lambda g, this, _: player_count(g))
HOUSE.travel_cost(Requires(lambda g, _: stage_number(g) > 1, "not before stage 2"))


@HOUSE.constant(aspects.CANNOT_HEAL, ANY, STAGING)
def rhosgobel(g: Game, this: Card, character: Card) -> bool:
    return character.code == WILYADOR


@card("02066", "Once explored: find an Athelas and stage it, unguarded.").response(
    EXPLORED, ITSELF, "claim", zone=GONE, obvious=True
)
def forest_grove(g: Game, use: Use) -> None:
    piles.search(g, ENCOUNTER_DECK, [ATHELAS], "Athelas", discards=True)


EXHAUSTION = card("02067", "When revealed: every exhausted character takes 2 damage.")


@EXHAUSTION.when_revealed
def exhaustion(g: Game, use: Use) -> None:
    deal_damage(g, exhausted_ones(g.state.all_characters), 2, use.card)


@EXHAUSTION.shadow("Every exhausted character takes 1 damage.")
def exhaustion_shadow(g: Game, use: Use) -> None:
    deal_damage(g, exhausted_ones(g.state.all_characters), 1, use.card)


INSECTS = card("02068", "When revealed: characters with no attachment take 1 damage.")


@INSECTS.when_revealed
def swarming_insects(g: Game, use: Use) -> None:
    deal_damage(g, [c for c in g.state.all_characters if not attachments_on(g, c)], 1, use.card)


@INSECTS.shadow("The most damaged character in play takes 3 more. With a tie, nobody does.")
def swarming_insects_shadow(g: Game, use: Use) -> None:
    most = max(character.damage for character in g.state.all_characters)
    worst_hurt = [character for character in wounded(g) if character.damage == most]
    if len(worst_hurt) == 1:
        deal_damage(g, worst_hurt, 3, use.card)


WOUNDS = card("02069", "When revealed: every damaged character takes 2 more.")


@WOUNDS.when_revealed
def festering_wounds(g: Game, use: Use) -> None:
    deal_damage(g, wounded(g), 2, use.card)


@WOUNDS.shadow("Every damaged character takes 1 more; 2 if undefended.")
def festering_wounds_shadow(g: Game, use: Use) -> None:
    deal_damage(g, wounded(g), 2 if undefended(g) else 1, use.card)


def out_of_reach(g: Game, this: Card, fight: Fight) -> bool:
    flies_or_shoots = has(g, fight.character, Trait.EAGLE) or has(
        g, fight.character, Keyword.RANGED
    )
    return fight.enemy is this and not flies_or_shoots


def swoop_on_wilyador(g: Game, use: Use) -> None:
    if undefended(g):
        lasting(g, use.card, aspects.TAKES_UNDEFENDED, wilyador(g), until=Period.ATTACK)


for _code in ("02070", "02071"):  # Mirkwood Flock and Black Forest Bats
    _flier = card(_code, "Their attackers and defenders must be Eagles or have Ranged.")
    _flier.constant(aspects.CANNOT_FIGHT, ANY)(out_of_reach)
    _flier.shadow("If undefended, Wilyador takes the damage.")(swoop_on_wilyador)


def herbs_suffice(g: Game) -> bool:
    herbs = sum(card.code == ATHELAS for card in g.state.attached)
    return all(
        eagle.damage <= HERB_HEALS * herbs and not because(g, aspects.CANNOT_HEAL, eagle)
        for eagle in wilyador(g)
    )


def eagle_can_scout(g: Game) -> bool:
    return not herbs_suffice(g) and all(
        hit_points_left(g, eagle) > EAGLE_RESERVE for eagle in wilyador(g)
    )


aim("02060", REQUEST.code, haste=3.0)
aim(REQUEST.code, ready=herbs_suffice, scouts=eagle_can_scout, last=True)
