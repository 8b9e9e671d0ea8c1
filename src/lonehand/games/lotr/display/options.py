"""Options in words. A subject is a card's id, or "hand:" and the name of a card in hand."""

from lonehand.engine.questions import DONE, Option, Question
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, DELAYED, FORCED, TEXTS, YOURS, Choice, Task, Use
from lonehand.games.lotr.display.across import turns_to_come
from lonehand.games.lotr.display.house_options import calls_for_care, is_undefended
from lonehand.games.lotr.display.reckoning import blows, enemy_strike
from lonehand.games.lotr.display.remarks import doom_of
from lonehand.games.lotr.printed import ENEMY, LOCATION, PRINTED, Printed
from lonehand.games.lotr.printed.namesakes import namesakes, title
from lonehand.games.lotr.rules.enemy_attacks import undefended_victims
from lonehand.games.lotr.rules.modifiers import hit_points_left, stat
from lonehand.games.lotr.rules.player_attacks import attacking_stat
from lonehand.games.lotr.rules.progress import left_to_explore
from lonehand.games.lotr.rules.quest import questing_stat
from lonehand.games.lotr.rules.using import in_hand
from lonehand.games.lotr.state import DISCARD, GONE, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Window

# What declining is called, by kind of question.
DECLINING: dict[str, str] = {
    Kind.ACTION: "Continue",
    Kind.RESPONSE: "Pass",
    Kind.TRAVEL: "Do not travel",
    Kind.ENGAGE: "Engage none",
    Kind.DEFEND: "Leave it undefended",
    Kind.ATTACK: "Attack no more",
}
CONFIRMING: dict[str, str] = {
    Kind.COMMIT: "Go questing",
    Kind.ATTACKERS: "Attack",
    Kind.JOIN: "Join the attack",
    Kind.DEFENDERS: "Defend",
    Kind.VOLLEY: "Loose the volley",
    Kind.ESCAPE: "Take the test",
}
FROM_HAND_KINDS = (Kind.DISCARD, Kind.ALLY)


def describe(g: Game, question: Question, option: str) -> Option:
    described = _described(g, question, option)
    card = _card_of(question.options[option])
    if card is None or len(namesakes(card)) < 2:
        return described
    others = filter(None, map(_card_of, question.options.values()))
    if any(other.name == card.name and other.code != card.code for other in others):
        return described._replace(label=described.label.replace(card.name, title(card), 1))
    return described


def _card_of(value: object) -> Printed | None:
    if isinstance(value, Use):
        value = value.card
    if isinstance(value, Card):
        return value.printed
    if isinstance(value, str):
        return PRINTED.get(value)
    return value if isinstance(value, Printed) else None


def _described(g: Game, question: Question, option: str) -> Option:
    value = question.options[option]
    if value is None and calls_for_care(g, question) and is_undefended(g):
        return Option(option, DECLINING[Kind.DEFEND], None, _undefended_blow(g))
    if value is None:
        return Option(option, _moving_on(g, question, option))
    if isinstance(value, Use):
        return _use(g, option, value)
    if isinstance(value, Card):
        return Option(option, label_of(g, value), value.id, _facts(g, question, value))
    if isinstance(value, Choice | Task):
        return Option(option, value.label, value.subject, value.detail)
    if question.kind == Kind.PAY:
        shares = (f"{share} from {g.state.cards[card_id].name}" for card_id, share in value)
        return Option(option, ", ".join(shares), value[0][0] if len(value) == 1 else None)
    printed = value if isinstance(value, Printed) else PRINTED[value]
    if question.chance:
        return Option(option, printed.name)
    subject = (
        in_hand(printed.code, question.seat).id
        if question.kind in FROM_HAND_KINDS
        else offer_id(option)
    )
    return Option(option, printed.name, subject, TEXTS[printed.code].summary)


def _moving_on(g: Game, question: Question, option: str) -> str:
    if option == DONE:
        if question.kind == Kind.COMMIT and not question.picked:
            return "Send nobody"
        if question.kind == Kind.JOIN and not question.picked:
            return "Stay out of it"
        return CONFIRMING.get(question.kind, "Done")
    if question.kind == Kind.ACTION and question.about == Window.PLANNING:
        return "Done planning" if question.seat == g.state.turn else "Continue"
    if question.kind == Kind.DEFEND and _sentinel_follows(g, question):
        return "Leave it to a Sentinel"
    return DECLINING.get(question.kind, "No")


def _sentinel_follows(g: Game, question: Question) -> bool:
    return any(turn.able for turn in turns_to_come(g, question, past_bots=True))


def _undefended_blow(g: Game) -> str:
    enemy = g.state.cards[g.state.attack.enemy]
    damage = enemy_strike(g, enemy, [])["damage"]
    with g.as_seat(g.state.attack.seat):
        victims = undefended_victims(g)
    whom = victims[0].name if len(victims) == 1 else "a hero"
    doomed = [victim.name for victim in victims if hit_points_left(g, victim) <= damage]
    return f"{whom} takes {damage} damage" + (f", fatal to {', '.join(doomed)}" if doomed else "")


def offer_id(option: str) -> str:
    """The subject of a card that is offered from a pile."""
    return f"offer:{option}"


def top_card_id(seat: int) -> str:
    """The subject of a card that lies faceup on a player's deck."""
    return f"top:{seat}"


def turns_up_top_card(card: Card) -> bool:
    return any(each.aspect == aspects.TOP_CARD_FACEUP.name for each in TEXTS[card.code].constants)


def label_of(g: Game, card: Card) -> str:
    """A card's name, with its place where the name alone does not tell."""
    host = g.state.cards.get(card.host)
    return card.name if host is None else f"{card.name} on {host.name}"


def _use(g: Game, option: str, use: Use) -> Option:
    ability, card = use.ability, use.card
    summary = TEXTS[card.code].summary
    if ability.kind == DELAYED:
        return Option(option, f"{card.name} {ability.label}", card.id)
    if turns_up_top_card(card) and g.state.deck.top:
        top = PRINTED[g.state.deck.top[0]]
        label = f"Play {title(top)} from your deck"
        return Option(option, label, top_card_id(card.controller), _terms(g, top))
    if ability.played:
        summary = _terms(g, card.printed)
    verb = "Play" if ability.played else "Resolve" if ability.kind == FORCED else "Use"
    label = f"{verb} {label_of(g, card)}"
    if ability.label:
        label += f": {ability.label.replace('-', ' ')}"
    if ability.of in (ANY, YOURS) and use.event.code and use.event.id != card.id:
        other = g.state.cards.get(use.event.id)
        label += f" ({label_of(g, other) if other else printed_of(use.event.code).name})"
    return Option(option, label, None if card.zone in (GONE, DISCARD) else card.id, summary)


def _terms(g: Game, played: Printed) -> str:
    return ". ".join(filter(None, [doom_of(g, played), TEXTS[played.code].summary]))


def _facts(g: Game, question: Question, card: Card) -> str:
    """The numbers that this choice turns on."""
    kind = question.kind
    if blow := blows(g, question).get(card.id):
        fate = f"and keeps {blow['left']}" if blow["left"] else "and is destroyed"
        return f"takes {blow['damage']} damage {fate}"
    if kind == Kind.COMMIT:
        counted = questing_stat(g, card)
        return f"{counted.name} {stat(g, counted, card)}"
    if kind in (Kind.ATTACKERS, Kind.JOIN):
        counted = attacking_stat(g, card)
        return f"{counted.name} {stat(g, counted, card)}"
    if kind == Kind.LOSE_RESOURCE:
        return f"has {card.resources}"
    if card.printed.type == LOCATION:
        left = left_to_explore(g, card)
        return f"threat {stat(g, aspects.THREAT, card)}, {left} to explore"
    if kind == Kind.QUEST:
        return f"progress {card.progress} of {card.printed.quest_points}"
    if not card.printed.hit_points:
        return ""
    attack = f"attack {stat(g, aspects.ATTACK, card)}, " if card.printed.type == ENEMY else ""
    return f"{attack}defence {stat(g, aspects.DEFENCE, card)}, {hit_points_left(g, card)} left"
