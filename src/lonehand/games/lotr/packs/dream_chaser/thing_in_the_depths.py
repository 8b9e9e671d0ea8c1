"""The Thing in the Depths: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, TEXTS, Choice, Limit, Use
from lonehand.games.lotr.printed import ATTACHMENT, PRINTED, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.log import log_change, log_code
from lonehand.games.lotr.rules.modifiers import lasting, stat
from lonehand.games.lotr.rules.progress import explore, remove_progress
from lonehand.games.lotr.rules.quest import remove_from_quest
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.shadows import look_at_shadow
from lonehand.games.lotr.rules.table import host_of, still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import DISCARD, HAND, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase, Window
from lonehand.games.lotr.triggers import PLAYED, QUEST_SUCCEEDS, SURGES, THREAT_RISES
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.fighting import shadows_of
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES, RANGERS_AND_SCOUTS
from lonehand.games.lotr.vocabulary.phrases import boost, choose_one, choose_up_to, is_readied
from lonehand.games.lotr.vocabulary.prices import Exhaust, Spend
from lonehand.games.lotr.vocabulary.searching import Wanted, bring_in, can_bring_in, hosts_for
from lonehand.games.lotr.vocabulary.targets import (
    A_LOCATION,
    both,
    can_be_readied,
    from_hand,
    in_window,
    is_questing,
    one_of,
)


@card("12030", "Twice a phase, when a card surges: she readies, or has +2 willpower.").response(
    SURGES, ANY, limit=Limit(2, Period.PHASE)
)
def lanwyn(g: Game, use: Use) -> None:
    options = {"ready": Choice("Ready her", True)} if can_be_readied(g, use) else {}
    if choose_one(g, use, {**options, "willpower": Choice("+2 willpower this phase")}):
        is_readied(g, use)
    else:
        boost(g, use, [use.card], willpower=2)


@card(
    "12031",
    "Action, once a phase, for any player, 1 Lore: see an engaged enemy's shadow card. If it has "
    "a shadow effect, he has +2 defence this phase.",
).action(
    cost=Spend(1, Sphere.LORE),
    limit=ONCE_A_PHASE,
    anyone=True,
    target=one_of(
        "see a shadow card", lambda g: shadows_of(g, g.state.all_engaged), "needs a shadow card"
    ),
)
def eldahir(g: Game, use: Use) -> None:
    code = look_at_shadow(g, use.target)
    log_code(g, code, f"is the shadow card of {host_of(g, use.target).name}")
    if TEXTS[code].shadow is not None:
        boost(g, use, [use.card], defence=2)


@card("12032", "In the resource phase, exhaust a Noble hero: that hero gains 2.").action(
    phase=Phase.RESOURCE, cost=Exhaust(HEROES.having(Trait.NOBLE).gaining)
)
def captains_wisdom(g: Game, use: Use) -> None:
    gain(g, still_here(g, [use.chosen]), 2, use.card)


ARMS = Wanted("Weapon or Armor", (ATTACHMENT,), (Trait.WEAPON, Trait.ARMOR))


def sole_payer(g: Game, use: Use) -> list[Card]:
    """The hero who paid all of a card that was played from hand."""
    return [hero for hero in HEROES(g) if hero.id == use.event.source and from_hand(g, use)]


def arms_to_forge(g: Game, use: Use) -> dict[str, Choice]:
    options = {}
    for hero in sole_payer(g, use):
        for place, pile in ((HAND, g.state.hand), (DISCARD, g.state.discard)):
            for code in ARMS.among(pile):
                if can_bring_in(g, code) and hero in hosts_for(g, code):
                    label = f"{PRINTED[code].name} ({place})"
                    options[f"{PRINTED[code].slug}:{place}"] = Choice(label, (code, place))
    return options


@card(
    "12033",
    "If one hero paid for him from hand, that hero gets a Weapon or Armor from your hand or "
    "discards for free.",
).response(PLAYED, ITSELF, when=arms_to_forge)
def master_ironsmith(g: Game, use: Use) -> None:
    code, place = choose_one(g, use, arms_to_forge(g, use))
    piles.take_from_pile(g.state.hand if place == HAND else g.state.discard, code)
    bring_in(g, code, use.event.source)


RAIMENT = card(
    "12034", "On a Warrior, as two Restricted cards: +1 attack, +1 defence and +2 hit points."
).attach_to(CHARACTERS.having(Trait.WARRIOR).target())
RAIMENT.gives(aspects.RESTRICTED_BULK, ITSELF).gives(aspects.HIT_POINTS, HOST, 2)
RAIMENT.gives(aspects.ATTACK, HOST).gives(aspects.DEFENCE, HOST)

SAM = card(
    "12035",
    "Costs 2 less if you have Frodo Baggins. Once a round, a player whose threat rises may pay "
    "1 Spirit: he readies, with +1 willpower, attack and defence this round.",
).costs(lambda g: -2 if CHARACTERS.yours.named("Frodo Baggins")(g) else 0)


@SAM.response(
    THREAT_RISES,
    ANY,
    anyone=True,
    cost=Spend(1, Sphere.SPIRIT),
    limit=ONCE_A_ROUND,
    when=lambda g, use: use.event.seat == g.state.you.number,
)
def sam_gamgee(g: Game, use: Use) -> None:
    is_readied(g, use)
    boost(g, use, [use.card], 1, 1, 1, Period.ROUND)


HUNGRY = CHARACTERS.having(Trait.HOBBIT).questing.exhausted.yours


@card(
    "12036",
    "After staging: any of your questing Hobbits ready and leave the quest, and your threat falls "
    "by 1 for each.",
).action(
    phase=Phase.QUEST,
    when=both(in_window(Window.AFTER_STAGING, Window.AFTER_QUESTING), HUNGRY.exist),
    otherwise="only after staging, with a questing Hobbit",
)
def elevenses(g: Game, use: Use) -> None:
    hobbits = choose_up_to(g, use, HUNGRY(g), HUNGRY.count(g), "ready")
    ready(g, hobbits)
    remove_from_quest(g, hobbits)
    change_threat(g, -len(hobbits), use.card)


EXPLORER = card(
    "12037",
    "Stores 1 progress for each quest that he wins. Action, exhaust: move it all to a location.",
)


@EXPLORER.response(QUEST_SUCCEEDS, ANY, when=is_questing, obvious=True)
def explorer_takes_note(g: Game, use: Use) -> None:
    use.card.progress += 1
    log_change(g, use.card, "progress", 1, use.card.name)


@EXPLORER.action(
    cost=EXHAUST_IT,
    when=lambda g, use: use.card.progress,
    otherwise="he has no progress",
    target=A_LOCATION,
)
def mirkwood_explorer(g: Game, use: Use) -> None:
    explore(
        g, [use.target], remove_progress(g, use.card, use.card.progress, use.card.name), use.card
    )


GUARDED_LAND = card(
    "12038", "On a location. Action, exhaust a Ranger or Scout: it has −2 threat this phase."
).attach_to(A_LOCATION)


@GUARDED_LAND.action(
    cost=Exhaust(RANGERS_AND_SCOUTS),
    when=lambda g, use: stat(g, aspects.THREAT, host_of(g, use.card)),
    otherwise="the location has no threat",
)
def guarded_ceaselessly(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.THREAT, still_here(g, [use.card.host]), -2)
