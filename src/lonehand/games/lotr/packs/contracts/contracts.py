"""The contracts. Each begins in front of its player, on its first side."""

from collections import Counter
from collections.abc import Callable, Mapping

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, TEXTS, YOURS, Choice, Use
from lonehand.games.lotr.aspects import Attaching
from lonehand.games.lotr.printed import (
    ALLY,
    ATTACHMENT,
    EVENT,
    HERO,
    NEUTRAL,
    PRINTED,
    SPHERES,
    CardType,
    Keyword,
    Printed,
    Trait,
)
from lonehand.games.lotr.records import Memo, Record
from lonehand.games.lotr.rules import paying, piles
from lonehand.games.lotr.rules.damage import heal
from lonehand.games.lotr.rules.entering import (
    attach,
    can_enter_play,
    change_type,
    flip,
    move,
    put_into_play,
)
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import affected, because, has, lasting
from lonehand.games.lotr.rules.parties import allies_as_heroes, decks_of
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.playing import play_from, ways_to_play
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import (
    attachments_on,
    choose_code,
    choose_codes,
    choose_or_pass,
    in_play,
    is_yours,
    still_here,
    your_heroes,
)
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.state import (
    ACTIVE,
    DECK,
    GUARDED,
    HAND,
    PARTY,
    PLAYER_DECK,
    RESOLVING,
    Card,
    LastingEffect,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import (
    EXPLORED,
    LEAVES_PLAY,
    PHASE_BEGINS,
    PLAYED,
    READIED,
    TRAVELLED,
)
from lonehand.games.lotr.vocabulary.bearing import borne_by, new_bearers
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, Threat
from lonehand.games.lotr.vocabulary.declare import (
    Declaration,
    card,
    carry_on,
    lasting_rule,
    second_side,
)
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES, Group
from lonehand.games.lotr.vocabulary.phrases import may
from lonehand.games.lotr.vocabulary.prices import AllOf
from lonehand.games.lotr.vocabulary.searching import INTO_PLAY, Wanted, search_deck
from lonehand.games.lotr.vocabulary.targets import (
    CANNOT_DRAW,
    WAS_A_CHARACTER,
    both,
    can_draw,
    from_hand,
    subject,
    was_a,
)

Cards = Mapping[Printed, int]


def turn_over(g: Game, use: Use) -> None:
    flip(g, use.card)


def demands(
    declared: Declaration,
) -> Callable[[Callable[[list[Printed], Cards], str | None]], None]:
    def register(rule: Callable[[list[Printed], Cards], str | None]) -> None:
        declared.text.deck_rule = rule

    return register


def without(card_type: CardType, cards: Cards) -> str | None:
    held = [each.name for each in cards if each.type is card_type]
    return f"it can hold no {card_type}, and holds {', '.join(held)}" if held else None


def at_most(copies: int, cards: Cards) -> str | None:
    by_title: Counter[str] = Counter()
    for each, count in cards.items():
        by_title[each.name] += count
    over = [title for title, count in by_title.items() if count > copies]
    return f"it can hold {copies} of a title, and has more of {', '.join(over)}" if over else None


def is_common_ally(g: Game, this: Card, other: Printed) -> bool:
    return other.type is ALLY and not other.unique


def is_ally(g: Game, this: Card, other: Printed) -> bool:
    return other.type is ALLY


FELLOWSHIP = card(
    "21074", "Only unique allies can join you. With nine unique characters, it turns."
)
FELLOWSHIP.whenever(lambda g, use: CHARACTERS.unique.yours.count(g) == 9)(turn_over)
NINE_WALKERS = second_side(
    FELLOWSHIP,
    "No ally can join you, and your characters have +1 willpower, attack and defence. "
    "It turns back when one leaves play.",
)
NINE_WALKERS.forced(LEAVES_PLAY, YOURS, when=WAS_A_CHARACTER)(turn_over)
for _ban in (aspects.CANNOT_PLAY, aspects.CANNOT_ENTER):
    FELLOWSHIP.constant(_ban, YOURS)(is_common_ally)
    NINE_WALKERS.constant(_ban, YOURS)(is_ally)
for _stat in (aspects.WILLPOWER, aspects.ATTACK, aspects.DEFENCE):
    NINE_WALKERS.constant(_stat, YOURS)(lambda g, this, other: other.zone == PARTY)


LOOT_SIZE = 14
LOOT = Wanted("attachment", (ATTACHMENT,), (Trait.ITEM, Trait.ARTIFACT))
BURGLAR = card(
    "22024",
    f"Your deck holds no attachment. At set-up, choose {LOOT_SIZE} Items or Artifacts as loot.",
)
demands(BURGLAR)(lambda heroes, cards: without(ATTACHMENT, cards))
BURGLARY = second_side(
    BURGLAR,
    "Each location that you travel to guards a random piece of loot, and needs 1 more progress for "
    "each attachment. Explore it, and the loot enters play or goes to your hand.",
)


def loot_of(g: Game) -> Memo[tuple[str, ...]]:
    return Memo(f"loot of {g.state.you.id}", ())


@BURGLAR.setup
def the_burglars_turn(g: Game, use: Use) -> None:
    able = [code for code in LOOT.among(PRINTED) if PRINTED[code].sphere and TEXTS[code].hosts]
    prompt = f"Choose {LOOT_SIZE} attachments as loot"
    loot_of(g).write(
        g, tuple(choose_codes(g, Kind.CHOICE, prompt, able, LOOT_SIZE, LOOT_SIZE, use))
    )
    turn_over(g, use)


@BURGLARY.constant(aspects.QUEST_POINTS, ANY)
def laden_with_loot(g: Game, this: Card, location: Card) -> int:
    return len(borne_by(g, location)) if location.zone == ACTIVE else 0


@BURGLARY.sequel()
def loot_is_won(g: Game, use: Use) -> None:
    for loot in still_here(g, [use.chosen]):
        if use.event.how != EXPLORED:
            leave_play(g, [loot])
            return
        alone = len(in_play(g, loot.name)) == 1 or not loot.printed.unique
        able = new_bearers(g, loot) if alone else []
        prompt = f"Attach {loot.name} to whom? Otherwise it goes to your hand"
        if host := choose_or_pass(g, Kind.TARGET, prompt, able, use):
            attach(g, loot, host)
        else:
            leave_play(g, [loot], HAND)


def can_hide_loot(g: Game, use: Use) -> bool:
    reached = affected(g, still_here(g, [use.event.id]), use.card)
    open_to_it = any(not because(g, aspects.NO_ATTACHMENTS, location) for location in reached)
    return open_to_it and bool(loot_of(g).read(g))


@BURGLARY.forced(TRAVELLED, ANY, when=can_hide_loot)
def loot_is_found(g: Game, use: Use) -> None:
    left = {PRINTED[code].slug: code for code in loot_of(g).read(g)}
    key = records.yours(g.state, f"loot|{len(left)}")
    code = g.pick(piles.RANDOM, "Turn up the top card of your loot. Which is it?", left, key)
    loot_of(g).write(g, tuple([other for other in left.values() if other != code]))
    records.bring_into_the_game(g, code)
    loot = g.state.create(code, RESOLVING)
    move(g, loot, GUARDED, f"is guarded by {subject(g, use).name}", use.event.id)
    watch(g, LEAVES_PLAY, loot_is_won, use.card, Period.GAME, use.event.id, loot.id)


def restricted_on(g: Game, hero: Card) -> list[Card]:
    return [each for each in attachments_on(g, hero) if has(g, each, Keyword.RESTRICTED)]


HUNTERS = card(
    "22049",
    "Your deck holds no ally. Each hero of yours has a third Restricted place, and its first "
    "Restricted attachment of a round costs 1 less. Refresh action, with two on each: it turns.",
)
demands(HUNTERS)(lambda heroes, cards: without(ALLY, cards))
HUNTERS.action(
    phase=Phase.REFRESH,
    when=lambda g, use: all(len(restricted_on(g, hero)) >= 2 for hero in your_heroes(g)),
    otherwise="each hero needs two Restricted attachments",
)(turn_over)
THE_CHASE = second_side(
    HUNTERS,
    "Each hero of yours has a third Restricted place, and +1 willpower for each one filled. "
    "Action, exhaust: they each heal 1.",
)
for _side in (HUNTERS, THE_CHASE):
    _side.constant(aspects.RESTRICTED_PLACES, YOURS)(lambda g, this, c: c.printed.type is HERO)


@HUNTERS.constant(aspects.COST_ON, YOURS)
def forth_the_three_hunters(g: Game, this: Card, attaching: Attaching) -> int:
    host, attachment = attaching
    first = not records.RESTRICTED_PLAYED.times(g, host)
    yours = is_yours(g, this) and host.printed.type is HERO
    return -(yours and first and Keyword.RESTRICTED in attachment.keywords)


@THE_CHASE.constant(aspects.WILLPOWER, YOURS)
def hunters_are_armed(g: Game, this: Card, hero: Card) -> int:
    return len(restricted_on(g, hero)) if hero.printed.type is HERO else 0


@THE_CHASE.action(cost=EXHAUST_IT, when=HEROES.yours.wounded.exist, otherwise="no hero is wounded")
def hunters_rest(g: Game, use: Use) -> None:
    heal(g, your_heroes(g), 1, use.card)


WANDERER = card("22074", "You start with one hero, and put an attachment of cost 1 into play.")
WANDERER.text.most_heroes = 1
WANDERING = second_side(
    WANDERER,
    "Your first non-unique card of each planning phase needs no match. Action, exhaust and gain "
    "1 threat, two of: your starting hero readies, gains 2 resources, heals 3.",
)


@WANDERER.setup
def the_grey_wanderer(g: Game, use: Use) -> None:
    cheap = Wanted("attachment of cost 1", (ATTACHMENT,), least_cost=1, most_cost=1)
    search_deck(g, use, cheap, to=INTO_PLAY)
    turn_over(g, use)


@lasting_rule
def wanderers_first_card(g: Game, effect: LastingEffect, played: Printed) -> bool:
    return effect.seat == g.state.you.number and not played.unique


@WANDERING.forced(PHASE_BEGINS, ANY, phase=Phase.PLANNING)
def wanderer_finds_friends(g: Game, use: Use) -> None:
    seat = g.state.you.number
    lasting(g, use.card, aspects.NEEDS_NO_MATCH, seat=seat, rule=wanderers_first_card, once=True)


# An immune hero's pool is not immune.
THE_WANDERER = Group(
    lambda g: [h for h in HEROES(g) if h.code in g.state.heroes], "starting hero", pools=True
)


@WANDERING.action(cost=AllOf(EXHAUST_IT, Threat(1)), target=THE_WANDERER.target())
def wanderer_rests(g: Game, use: Use) -> None:
    gifts = {"ready": "Ready", "resources": "2 resources", "heal": "Heal 3"}
    options = {option: Choice(label, option) for option, label in gifts.items()}
    chosen = [
        c.value for c in g.ask_set(Kind.CHOICE, f"{use.card.name}: choose two", options, 2, 2, use)
    ]
    ready(g, [use.target] * ("ready" in chosen), use.card)
    gain(g, [use.target], 2 * ("resources" in chosen), use.card)
    heal(g, [use.target] * ("heal" in chosen), 3, use.card)


COUNCIL = card(
    "22091",
    "Your deck holds one of each title. After each event from hand, each once a round: "
    "threat −1, a card, or a resource for your hero.",
)
demands(COUNCIL)(lambda heroes, cards: at_most(1, cards))
_COUNSELS = Record[str](lambda option: f"counsel {option}", Period.ROUND, each_player=True)


def counsels(g: Game, use: Use) -> dict[str, Choice]:
    options = {
        h.id: Choice(f"A resource for {h.name}", "resource", h.id) for h in HEROES.yours.gaining(g)
    }
    if can_draw(g, use):
        options["draw"] = Choice("Draw a card", "draw")
    if g.state.threat:
        options["threat"] = Choice("Lower your threat by 1", "threat")
    return {key: each for key, each in options.items() if not _COUNSELS.times(g, each.value)}


@COUNCIL.response(PLAYED, YOURS, when=both(was_a(EVENT), from_hand, counsels), obvious=True)
def council_of_the_wise(g: Game, use: Use) -> None:
    chosen = g.ask(Kind.CHOICE, f"{use.card.name}: choose one", counsels(g, use), use)
    _COUNSELS.note(g, chosen.value)
    if chosen.subject is not None:
        gain(g, still_here(g, [chosen.subject]), 1, use.card)
    elif chosen.value == "draw":
        draw(g, 1)
    else:
        change_threat(g, -1, use.card)


MESSENGER = card(
    "22134",
    "You start with at most two heroes, and a unique ally with a sphere, who becomes a third. "
    "Its four numbers add to your threat.",
)
MESSENGER.text.most_heroes, MESSENGER.text.promotes = 2, True
HERALD = second_side(MESSENGER, "This ally is a hero, who can be readied only once a phase.")
HERALD.gives(aspects.IMMUNE, ITSELF).text.inviolable = True
_READYINGS = Record[Card](lambda hero: f"{hero.id} readied", Period.PHASE)


def can_be_messenger(ally: Printed) -> bool:
    return ally.type is ALLY and ally.unique and ally.sphere is not NEUTRAL


@demands(MESSENGER)
def one_messenger(heroes: list[Printed], cards: Cards) -> str | None:
    named = [each for each in heroes if each.type is ALLY]
    if len(named) > 1:
        return "only one ally can be its messenger"
    return (
        None
        if any(map(can_be_messenger, named or cards))
        else "it needs a unique ally with a sphere"
    )


@MESSENGER.setup
def messenger_of_the_king(g: Game, use: Use) -> None:
    """An ally listed among the heroes has waited outside the deck, so that it cannot be drawn."""
    named = allies_as_heroes(decks_of(g.setup)[g.state.you.number])
    found = [code for code in named or g.state.deck.contents() if can_be_messenger(PRINTED[code])]
    found = [code for code in found if can_enter_play(g, PRINTED[code])]
    if not found:
        return
    code = choose_code(g, Kind.TAKE, "Who is the king's messenger?", found, use)
    if named:
        records.bring_into_the_game(g, code)
    else:
        g.state.deck.remove(code)
        piles.shuffle(g, PLAYER_DECK)
    ally = put_into_play(g, code)
    printed = ally.printed
    added = printed.willpower + printed.attack + printed.defence + printed.hit_points
    records.starting_threat_change(g).write(g, added)
    turn_over(g, use)
    attach(g, use.card, ally)
    change_type(g, ally, HERO)
    change_threat(g, added, ally.name)  # last, since it may put you out


@HERALD.forced(READIED, HOST)
def the_messenger_tires(g: Game, use: Use) -> None:
    _READYINGS.note(g, subject(g, use))


HERALD.gives(aspects.BECOMES_A_HERO, HOST)
HERALD.constant(aspects.CANNOT_READY, HOST)(lambda g, this, hero: _READYINGS.times(g, hero))


BOND = card(
    "22147",
    "Four heroes of four spheres. Your deck is exactly 50 cards, with 10 of each sphere and at "
    "most 2 of a title.",
)
BOND.text.most_heroes = len(SPHERES)


@demands(BOND)
def bond_of_friendship(heroes: list[Printed], cards: Cards) -> str | None:
    if len({hero.sphere for hero in heroes}) < len(heroes):
        return "its heroes must be of different spheres"
    if (size := sum(cards.values())) != 50:
        return f"it must hold exactly 50 cards, and holds {size}"
    for sphere in SPHERES:
        if (held := sum(copies for each, copies in cards.items() if each.sphere is sphere)) != 10:
            return f"it must hold exactly 10 {sphere.title()} cards, and holds {held}"
    return at_most(2, cards)


VOYAGE = card(
    "40047",
    "Your deck is 100 cards or more, and no card lowers your threat. Action, exhaust and gain 1 "
    "threat: draw one of your top 2, and bury the other. In place of putting you out, threat "
    "turns it.",
)
HOMECOMING = second_side(
    VOYAGE,
    "As it turns: threat −10, and fetch a card, to keep or to play for 3 less. "
    "Your heroes quest without exhausting, and no other card lowers your threat.",
)
HOMECOMING.constant(aspects.COMMITS_READY, YOURS)(lambda g, this, c: c.printed.type is HERO)
for _side in (VOYAGE, HOMECOMING):
    _side.constant(aspects.CANNOT_REDUCE_THREAT, ANY)(
        lambda g, this, source: is_yours(g, this) and source is not this
    )


@demands(VOYAGE)
def provisions_for_a_voyage(heroes: list[Printed], cards: Cards) -> str | None:
    size = sum(cards.values())
    return f"it must hold at least 100 cards, and holds {size}" if size < 100 else None


@VOYAGE.sequel()
def the_course_is_set(g: Game, use: Use) -> None:
    code = choose_code(g, Kind.TAKE, "Which card do you draw?", g.state.seen, use)
    g.state.seen.remove(code)
    piles.add_to_hand(g, code)
    for other in g.state.seen:
        piles.put_below(g, PLAYER_DECK, other)
    g.state.seen.clear()


@VOYAGE.action(cost=AllOf(EXHAUST_IT, Threat(1)), when=can_draw, otherwise=CANNOT_DRAW)
def a_perilous_voyage(g: Game, use: Use) -> None:
    g.then(piles.look_at_top, PLAYER_DECK, 2)
    carry_on(g, use, the_course_is_set)


@HOMECOMING.sequel()
def the_voyages_prize(g: Game, use: Use) -> None:
    bargain = paying.Bargain(off=3, origin=DECK)
    for code in g.state.hand[use.x :]:  # what the search has just added
        if ways_to_play(g, code, bargain) and may(g, use, f"play {PRINTED[code].name} for 3 less"):
            g.then(play_from, code, HAND, bargain)


@HOMECOMING.sequel()
def the_voyage_ends(g: Game, use: Use) -> None:
    use.x = len(g.state.hand)
    search_deck(g, use)
    carry_on(g, use, the_voyages_prize)


@VOYAGE.instead(aspects.BEING_ELIMINATED, YOURS)
def the_voyage_turns(g: Game, this: Card, _: None) -> bool:
    flip(g, this)
    change_threat(g, -10, this)
    g.then(resolve, the_voyage_ends.key, this.id)
    return True
