"""How one table differs from another: what a trial of the card game gives."""

from collections import Counter
from typing import NamedTuple

from lonehand.engine.questions import Result
from lonehand.games.lotr import aspects
from lonehand.games.lotr.printed import ENEMY, LOCATION, TREACHERY, CardType
from lonehand.games.lotr.state import ATTACHED, ENGAGED, PARTY, QUEST, STAGING, Card, Seat, State
from lonehand.games.lotr.steps import Game

_STATS = (aspects.WILLPOWER.name, aspects.ATTACK.name, aspects.DEFENCE.name)
_PERILS = (ENEMY, LOCATION)


class Difference(NamedTuple):
    """The second table less the first. Cards on the table go by id, those in a pile by code."""

    threat: int = 0  # of all players together, like the cards drawn and spent
    wounds: int = 0  # damage on characters
    damage: int = 0  # on enemies
    progress: int = 0  # short of finishing anything
    resources: int = 0
    earned: int = 0  # by the pools that grew
    tokens: int = 0  # on encounter cards
    drawn: int = 0
    known: int = 0  # cards whose place in a deck is known
    shadows_known: int = 0
    spent: tuple[str, ...] = ()  # in the discard pile or out of the game
    saved: tuple[str, ...] = ()  # there only on the first table
    joined: tuple[str, ...] = ()  # characters and claimed objectives
    left: tuple[str, ...] = ()
    readied: tuple[str, ...] = ()
    exhausted: tuple[str, ...] = ()
    cleared: tuple[str, ...] = ()  # enemies, locations, side quests and Conditions
    arrived: tuple[str, ...] = ()  # enemies and locations that are new, or newly engaged
    kept_away: tuple[str, ...] = ()  # enemies that are engaged only on the first table
    stats: bool = False  # a lasting change of willpower, attack or defence
    effects: bool = False  # any other lasting or delayed effect, or a change out of play
    moved: bool = False  # a card lies elsewhere
    stage: bool = False
    result: Result | None = None  # the second table's, where it is not the first's

    @property
    def gains(self) -> bool:
        """Whether the player has got something that outlasts the phase."""
        return bool(
            self.threat < 0
            or self.wounds < 0
            or max(self.damage, self.progress, self.earned, self.drawn, self.known) > 0
            or self.tokens
            or self.saved
            or self.joined
            or self.cleared
            or self.kept_away
            or self.stage
        )

    @property
    def costs(self) -> bool:
        """Whether the player has given up anything that refreshing does not bring back."""
        paid = self.earned > self.resources
        return bool(paid or self.threat > 0 or self.wounds > 0 or self.spent or self.left)


def difference(first: Game, second: Game) -> Difference:
    was, now = first.state, second.state
    wounds = damage = progress = resources = earned = tokens = 0
    joined, arrived, kept_away = [], [], []
    readied: list[str] = []
    exhausted: list[str] = []
    moved = False
    for card_id, card in now.cards.items():
        old = was.cards.get(card_id)
        changed = old is None or old.zone != card.zone or old.printed is not card.printed
        if changed and _is_ours(card) and (old is None or not _is_ours(old)):
            joined.append(card_id)
        elif old is None:
            if card.printed.type in _PERILS and card.zone in (STAGING, ENGAGED):
                arrived.append(card_id)
        elif card.zone != old.zone or card.host != old.host:
            moved = True
            if card.zone == ENGAGED:
                arrived.append(card_id)
            elif old.zone == ENGAGED:
                kept_away.append(card_id)
        elif card.controller != old.controller:
            moved = True
        if old is None:
            continue
        if card.exhausted != old.exhausted:
            (exhausted if card.exhausted else readied).append(card_id)
        if card.printed.type is ENEMY:
            damage += card.damage - old.damage
        else:
            wounds += card.damage - old.damage
        if card.progress != old.progress:
            most = card.printed.quest_points
            progress += min(card.progress, most) - min(old.progress, most)
        if more := card.resources - old.resources:
            if old.zone == PARTY:
                resources += more
                earned += max(0, more)
            else:
                tokens += more
    gone = [card for card_id, card in was.cards.items() if card_id not in now.cards]
    effects = {effect.aspect for effect in now.effects if effect not in was.effects}
    spent, saved = _changes(_spent(was), _spent(now))
    seats = [pair for pair in zip(was.seats, now.seats, strict=True) if not _has_left(*pair)]
    return Difference(
        threat=sum([after.threat - before.threat for before, after in seats]),
        wounds=wounds,
        damage=damage,
        progress=progress,
        resources=resources,
        earned=earned,
        tokens=tokens,
        drawn=sum([len(before.deck) - len(after.deck) for before, after in seats]),
        known=_known(now) - _known(was),
        shadows_known=_shadows_known(now) - _shadows_known(was),
        spent=spent,
        saved=saved,
        joined=tuple(joined),
        left=tuple([card.id for card in gone if _is_ours(card)]),
        readied=tuple(readied),
        exhausted=tuple(exhausted),
        cleared=tuple([card.id for card in gone if _is_against_us(card)]),
        arrived=tuple(arrived),
        kept_away=tuple(kept_away),
        stats=not effects.isdisjoint(_STATS),
        effects=bool(effects.difference(_STATS)) or _is_prepared(was, now),
        moved=moved,
        stage=_stage(now) != _stage(was),
        result=second.result if _won(second) != _won(first) else None,
    )


def _has_left(before: Seat, after: Seat) -> bool:
    return before.eliminated or after.eliminated


def _spent(state: State) -> list[str]:
    return [code for seat in state.seats for code in seat.discard] + state.removed


def _is_prepared(was: State, now: State) -> bool:
    """Whether something waits for later: a delayed effect, a note, or a card put away."""
    return (
        now.notes != was.notes
        or any(watch not in was.watches for watch in now.watches)
        or len(now.victory) > len(was.victory)
    )


def _is_ours(card: Card) -> bool:
    return card.zone == PARTY or (card.zone == ATTACHED and card.printed.type is not TREACHERY)


def _is_against_us(card: Card) -> bool:
    kind = card.printed.type
    return kind in (*_PERILS, CardType.SIDE_QUEST) or (card.zone == ATTACHED and kind is TREACHERY)


def _changes(was: list[str], now: list[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What has been added to a pile, and what has been taken from it."""
    if now[: len(was)] == was:
        return tuple(now[len(was) :]), ()
    before, after = Counter(was), Counter(now)
    return tuple((after - before).elements()), tuple((before - after).elements())


def _known(state: State) -> int:
    decks = [state.encounter_deck, *[seat.deck for seat in state.seats]]
    return sum([len(deck.top) + len(deck.bottom) for deck in decks])


def _shadows_known(state: State) -> int:
    return sum(code is not None for code in state.encounter_deck.facedown.values())


def _stage(state: State) -> tuple[list[str], bool]:
    """A finished stage can wait on a test before the next one is turned."""
    return [card.id for card in state.zones[QUEST]], state.stage_open


def _won(g: Game) -> bool | None:
    return g.result.won if g.result is not None else None
