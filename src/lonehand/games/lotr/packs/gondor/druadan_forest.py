"""The Drúadan Forest: Woses who drain resources, and who can be won over in the end."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.packs.gondor.shared import (
    EACH_PAYS_ONE,
    AnyoneExhausts,
    adds_attack,
    allies_cannot_defend,
    keep_aside,
    retreat_shadow,
    surges,
)
from lonehand.games.lotr.printed import HERO, Keyword, Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.keywords import keyword_amount
from lonehand.games.lotr.rules.leaving import VICTORY
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.paying import add_resources, discard_resources, spendable
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import advance_quest
from lonehand.games.lotr.rules.quest import remove_from_quest
from lonehand.games.lotr.rules.table import all_heroes, attachments_on, enemies, your_heroes
from lonehand.games.lotr.state import PARTY, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.vocabulary.costs import EXHAUST_A_HERO
from lonehand.games.lotr.vocabulary.declare import Declaration, card, carry_on
from lonehand.games.lotr.vocabulary.goals import aim, named
from lonehand.games.lotr.vocabulary.groups import ENEMIES, HEROES
from lonehand.games.lotr.vocabulary.hardships import (
    reveal_one_a_player,
    stage_from_aside,
)
from lonehand.games.lotr.vocabulary.perils import (
    anyone_offers,
    defenders,
    discard_an_attachment,
    strengthen_attacker,
    your_attachments,
)
from lonehand.games.lotr.vocabulary.phrases import boost
from lonehand.games.lotr.vocabulary.prices import Spend
from lonehand.games.lotr.vocabulary.targets import foe
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

CHIEFTAIN = "06045"
WOSES = ENEMIES.having(Trait.WOSE)


def wose(code: str, summary: str = "") -> Declaration:
    return card(code, summary).names_tokens(progress="progress")


def penniless(heroes: list[Card]) -> list[Card]:
    return [hero for hero in heroes if not hero.resources]


def each_pays_one(g: Game, use: Use, heroes: list[Card]) -> list[Card]:
    """Whoever can pay must. Returns those who cannot."""
    unable = [hero for hero in heroes if not spendable(g, hero)]
    for hero in heroes:
        if hero not in unable:
            add_resources(g, hero, -1, use.card.name)
    return unable


SLIPS_AWAY = "Unless a player pays 1, the attacker goes back to staging after attacking."


def slip_away_shadow(g: Game, use: Use) -> None:
    for enemy in foe(g):
        prompt = f"Pay 1 to keep {enemy.name} engaged?"
        if payer := anyone_offers(g, Kind.CHOICE, prompt, HEROES.yours.where(spendable), use):
            add_resources(g, payer, -1, use.card.name)
        else:
            retreat_shadow(g, use)


DRU_BURI_DRU = wose(
    CHIEFTAIN,
    "Only heroes can defend against him. To win, have him in the victory display, "
    "where he gives every character +1 willpower and +1 defence.",
)
DRU_BURI_DRU.constant(aspects.CANNOT_DEFEND_AGAINST, ANY)(allies_cannot_defend)

DRUMMER = wose("06046", "Every staged Wose has +2 threat.")


@DRUMMER.constant(aspects.THREAT, ANY)
def druadan_drummer(g: Game, this: Card, subject: Card) -> int:
    return 2 * (subject.zone == STAGING and subject in WOSES(g))


@DRUMMER.shadow("Your Woses have +1 attack this phase.")
def druadan_drummer_shadow(g: Game, use: Use) -> None:
    boost(g, use, WOSES.yours(g), attack=1)


ELITE = wose("06047", "Prowl 1 for each player.").x_of(Keyword.PROWL, player_count)
ELITE.shadow(SLIPS_AWAY)(slip_away_shadow)

HUNTER = adds_attack(wose("06048", "Archery 1 for each hero without a resource."), 2)
HUNTER.x_of(Keyword.ARCHERY, lambda g: len(penniless(all_heroes(g))))

wose("06049").shadow(SLIPS_AWAY)(slip_away_shadow)  # Drúadan Thief

CLEARING = card("06050", "Every card costs 1 more to play. To travel here, exhaust a hero.")
CLEARING.gives(aspects.COST, ANY).travel_cost(AnyoneExhausts("hero", EXHAUST_A_HERO.test))

GARDEN = card("06051", "Cards give heroes no resources. To travel here, each player pays 1.")


@GARDEN.travel_cost(EACH_PAYS_ONE).constant(aspects.CANNOT_GAIN, ANY)
def garden_of_poisons(g: Game, this: Card, pool: Card) -> bool:
    return pool.printed.type is HERO


GLADE = card(
    "06052", "Every Wose has 1 more Archery. Its threat is the highest Archery among them."
)


@GLADE.constant(aspects.tag(Keyword.ARCHERY), ANY)
def glade_of_cleansing(g: Game, this: Card, subject: Card) -> bool:
    return subject in WOSES(g)


@GLADE.constant(aspects.THREAT, ITSELF)
def best_archer(g: Game, this: Card, _: Card) -> int:
    return max([keyword_amount(g, each, Keyword.ARCHERY) for each in WOSES(g)], default=0)


MEN = card(
    "06053", "When revealed: every hero pays 1, or if unable takes 1 damage. If all pay, it surges."
)


@MEN.when_revealed
def men_in_the_dark(g: Game, use: Use) -> None:
    if unable := each_pays_one(g, use, all_heroes(g)):
        deal_damage(g, unable, 1, use.card)
    else:
        surges(g, use)


@MEN.shadow("Attack +1 for each of your heroes without a resource.")
def men_in_the_dark_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, len(penniless(your_heroes(g))))


STARS = card("06054", "When revealed: every questing hero pays 1, or if unable leaves the quest.")


@STARS.when_revealed
def stars_in_sky(g: Game, use: Use) -> None:
    remove_from_quest(g, each_pays_one(g, use, HEROES.questing(g)))


@STARS.shadow("The defender's pool is emptied.")
def stars_in_sky_shadow(g: Game, use: Use) -> None:
    for defender in defenders(g):
        discard_resources(g, defender, defender.resources, use.card.name)


LEAVES = card(
    "06055", "When revealed: each player pays 1 an attachment, or if unable loses them all."
)


@LEAVES.when_revealed_for(EACH_PLAYER)
def leaves_on_tree(g: Game, use: Use) -> None:
    ransom = Spend(len(your_attachments(g)))
    if ransom.refusal(g, use.card):
        leave_play(g, your_attachments(g))
    else:
        ransom.pay(g, use.card, ransom.choose(g, use))


@LEAVES.shadow("The defender loses an attachment.")
def leaves_on_tree_shadow(g: Game, use: Use) -> None:
    discard_an_attachment(g, use, [a for each in defenders(g) for a in attachments_on(g, each)])


PURSUIT = card("06042", "You start facing one card a player.")
PURSUIT.when_revealed(reveal_one_a_player)


@PURSUIT.setup
def the_pursuit(g: Game, use: Use) -> None:
    keep_aside(g, CHIEFTAIN)


@card("06043", "Archery hits allies while there are any.").constant(
    aspects.TAKES_ARCHERY_FIRST, ANY
)
def an_untimely_end(g: Game, this: Card, character: Card) -> bool:
    return character.printed.type is not HERO


PASSAGE = card(
    "06044",
    "You attack with willpower, and place progress instead of damage. An enemy with progress to "
    "match its hit points is scored, and the quest gets that much. To win, score Drû-buri-Drû.",
)
PASSAGE.gives(aspects.ATTACKS_WITH_WILLPOWER, ANY).gives(aspects.ATTACKS_PLACE_PROGRESS, ANY)
PASSAGE.reminds(lambda g, this: "Attacks use willpower, and place progress")


@PASSAGE.when_revealed
def the_passage_out(g: Game, use: Use) -> None:
    stage_from_aside(g, CHIEFTAIN)


def persuaded(g: Game, use: Use) -> list[Card]:
    return [enemy for enemy in enemies(g) if enemy.progress >= stat(g, aspects.HIT_POINTS, enemy)]


@PASSAGE.sequel()
def the_woses_guide_you(g: Game, use: Use) -> None:
    advance_quest(g, use.chosen, use.card)


@PASSAGE.whenever(persuaded)
def an_enemy_is_won_over(g: Game, use: Use) -> None:
    enemy = persuaded(g, use)[0]
    points = stat(g, aspects.HIT_POINTS, enemy)
    leave_play(g, [enemy], VICTORY)
    carry_on(g, use, the_woses_guide_you, points)


# Cards in the victory display have no constant effects, so his are kept by the stage.
@PASSAGE.constant(aspects.WILLPOWER, ANY)
@PASSAGE.constant(aspects.DEFENCE, ANY)
def the_chieftain_is_a_friend(g: Game, this: Card, subject: Card) -> bool:
    return subject.zone == PARTY and CHIEFTAIN in g.state.victory


@PASSAGE.constant(aspects.CANNOT_ADVANCE, ANY)
def the_chieftain_bars_the_way(g: Game, this: Card, _: None) -> bool:
    return CHIEFTAIN not in g.state.victory


aim(PASSAGE.code, prey=named(CHIEFTAIN), merit=lambda g: sum(e.progress for e in enemies(g)))
