"""A seat that the bot plays beside people: what it may decide, and how it tells them."""

from copy import copy

from lonehand.engine.questions import DONE, Question
from lonehand.games.lotr.abilities import Choice, Task, Use
from lonehand.games.lotr.display.options import describe
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.using import is_controlled, targets_of
from lonehand.games.lotr.state import PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind

# The first player decides these for everyone.
_THE_TABLES = (
    Kind.TRAVEL,
    Kind.ORDER,
    Kind.ENGAGEMENT_ORDER,
    Kind.PROGRESS,
    Kind.PRISONER,
    Kind.REVEAL,
    Kind.PLAYER,
)
# An encounter card picks a card, which may be anyone's.
_PICKING = (
    Kind.TARGET,
    Kind.TARGETS,
    Kind.DAMAGE,
    Kind.AFFLICT,
    Kind.WITHDRAW,
    Kind.LOSE_OBJECTIVE,
    Kind.DISCARD_ATTACHMENT,
    Kind.DISCARD_CHARACTER,
)
# The purposes of abilities that take something from their target.
_TAKING = ("move", "withdraw")

_VERBS: dict[str, str] = {
    Kind.COMMIT: "quests with",
    Kind.ESCAPE: "takes the test with",
    Kind.ENGAGE: "engages",
    Kind.DEFEND: "defends with",
    Kind.DEFENDERS: "defends with",
    Kind.ATTACK: "attacks",
    Kind.ATTACKERS: "attacks with",
    Kind.JOIN: "joins the attack with",
    Kind.VOLLEY: "aims the volley at",
}
_CHOOSING: dict[str, str] = {
    Kind.DAMAGE: "puts the damage on",
    Kind.DISCARD: "discards",
    Kind.DISCARD_ATTACHMENT: "discards",
    Kind.DISCARD_CHARACTER: "discards",
    Kind.EXHAUST: "exhausts",
    Kind.SACRIFICE: "gives up",
    Kind.SEARCH: "finds",
    Kind.TAKE: "takes",
    Kind.WITHDRAW: "withdraws",
}
_GO_WITHOUT_SAYING = (Kind.PAY, Kind.NEXT_ATTACKER)


def bots_share(g: Game, question: Question) -> Question | None:
    """A bot seat's question, less what would spend a person's cards. None if a person decides."""
    options = {key: v for key, v in question.options.items() if not _spends(g, question, v)}
    share = copy(question)
    share.options = options
    return share if options and not _is_the_tables(g, share) else None


def _is_the_tables(g: Game, question: Question) -> bool:
    about, values = question.about, question.options.values()
    if isinstance(about, Use) and is_controlled(about.card):
        return False
    if question.kind == Kind.RESPONSE:  # one on an encounter card that names no player
        return any(use and not is_controlled(use.card) and not use.ability.who for use in values)
    if question.kind in _PICKING:
        return any(isinstance(v, Card) and v.controller != question.seat for v in values)
    return question.kind in _THE_TABLES


def _spends(g: Game, question: Question, value: object) -> bool:
    about = question.about
    if isinstance(value, Use):
        return is_controlled(value.card) and _can_only_spend(g, value)
    if isinstance(value, Card):
        taking = isinstance(about, Use) and about.ability.purpose in _TAKING
        takes = question.kind == Kind.WITHDRAW or (
            question.kind in (Kind.TARGET, Kind.TARGETS) and taking
        )
        return takes and _is_a_persons(g, value)
    return question.kind == Kind.X and isinstance(value, Choice) and _raids_a_pile(g, value)


def _can_only_spend(g: Game, use: Use) -> bool:
    ability = use.ability
    if ability.x is not None:
        printed = use.card.printed
        most = paying.funds(paying.pools_for(g, printed)) - paying.price(g, printed)
        return all(_raids_a_pile(g, choice) for choice in ability.x(g, most).values())
    if ability.purpose not in _TAKING:
        return False
    if ability.target is not None:
        return all(_is_a_persons(g, card) for card in targets_of(g, use))
    return ability.who is not None


def _is_a_persons(g: Game, card: Card) -> bool:
    return card.zone == PARTY and card.controller not in g.setup.bot_seats


def _raids_a_pile(g: Game, choice: Choice) -> bool:
    """Whether this value of X pays for a card in somebody else's discard pile."""
    _, code = choice.value
    return bool(code) and code not in g.state.discard


def move_in_words(g: Game, question: Question, option: str) -> str:
    """What the seat does by this answer, or "" if it is not worth telling."""
    deed = _deed(g, question, option)
    stop = "" if deed.endswith("!") else "."  # some titles end a sentence
    return f"{g.state.seats[question.seat].name} {deed}{stop}" if deed else ""


def _deed(g: Game, question: Question, option: str) -> str:
    kind, value = question.kind, question.options[option]
    if question.picked is not None:
        return _set_in_words(g, question, option)
    if value is None:
        attacked = kind == Kind.DEFEND and g.state.attack.seat == question.seat
        return f"declares no defender against {question.about.name}" if attacked else ""
    if kind in _GO_WITHOUT_SAYING:
        return ""
    if kind == Kind.MULLIGAN:
        return "takes a mulligan" if value.value else "keeps the opening hand"
    label = describe(g, question, option).label
    if isinstance(value, Use):
        verb, _, rest = label.partition(" ")
        return f"{verb.lower()}s {rest}"
    if kind in _VERBS and not isinstance(value, Task):
        return f"{_VERBS[kind]} {label}"
    if isinstance(value, Choice | Task) and kind not in (Kind.PLAYER, *_CHOOSING):
        label = f"“{label}”"
    about = question.about
    cause = f" for {about.card.name}" if isinstance(about, Use) else ""
    return f"{_CHOOSING.get(kind, 'chooses')} {label}{cause}"


def _set_in_words(g: Game, question: Question, option: str) -> str:
    """A set is told once, when it is whole."""
    members = list(question.picked or ())
    if option != DONE:
        members.append(question.options[option])
        if question.kind in _VERBS and any(key not in (option, DONE) for key in question.options):
            return ""
    if question.kind not in _VERBS:  # it may close at any size, so each member is told
        verb = _CHOOSING.get(question.kind, "chooses")
        return "" if option == DONE else f"{verb} {describe(g, question, option).label}"
    if not members:
        return "sends nobody on the quest" if question.kind == Kind.COMMIT else ""
    return f"{_VERBS[question.kind]} {', '.join(member.name for member in members)}"
