"""The card that an unknown name may be a slip for, or a part of."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from lonehand.games.lotr.decks.known_cards import SMALL_WORDS, KnownCard, fold, index, words_of

# Likeness runs to 100. A whole name is scored by its spelling, and a part by how it matches.
LIKE = 72
SLIP = 82
_WHOLE_WORD, _START_OF_WORD, _SLIP_IN_WORD, _WITH_MORE_WORDS, _INSIDE_WORD = 90, 80, 76, 74, 73
_FOR_EXPECTED_KIND, _FOR_OURS = 12, 4
_SHORTEST_START, _SHORTEST_INSIDE, _MOST_WORDS = 3, 4, 4


def likely_meant(name: str, likeness: int = LIKE) -> KnownCard | None:
    """The card whose whole name is spelt most like this, preferring ours among namesakes."""
    scores = _spelt_like(fold(name), _names(), likeness)
    return index().by_name[max(scores, key=scores.__getitem__)][0] if scores else None


def resembling(name: str, likeness: int = LIKE) -> list[KnownCard]:
    keys = [key for key, score in _likenesses(name).items() if score >= likeness]
    return [card for key in keys for card in index().by_name[key]]


def suggested_name(name: str, is_expected: Callable[[KnownCard], bool]) -> str:
    """The best guess, leaning to the kind of card that is expected and then to ours."""
    likenesses = _likenesses(name)

    def merit(card: KnownCard) -> float:
        leaning = _FOR_EXPECTED_KIND * is_expected(card) + _FOR_OURS * card.played
        return likenesses[fold(card.name)] + leaning

    best = max(sorted(resembling(name)), key=merit, default=None)
    return best.name if best else ""


@lru_cache(maxsize=1024)
def _likenesses(name: str) -> Mapping[str, float]:
    """How like each folded card name this is, for those that it is like at all."""
    scores = _spelt_like(fold(name), _names(), LIKE)
    typed = _telling_words(name)
    if not 0 < len(typed) <= _MOST_WORDS:
        return scores
    holders = [_names_holding(word) for word in typed]
    for key in set.intersection(*map(set, holders)):
        scores[key] = max(scores.get(key, 0), min(holder[key] for holder in holders))
    for word in typed:  # "Lady Éowyn"
        if word in index().by_name:
            scores.setdefault(word, _WITH_MORE_WORDS)
    return scores


def _names_holding(typed: str) -> dict[str, float]:
    vocabulary = _names_by_word()
    slips = _spelt_like(typed, tuple(vocabulary), SLIP - 2)
    scores: dict[str, float] = {}
    for word, keys in vocabulary.items():
        if word == typed:
            score = _WHOLE_WORD
        elif len(typed) >= _SHORTEST_START and word.startswith(typed):
            score = _START_OF_WORD
        elif word in slips:
            score = _SLIP_IN_WORD
        elif len(typed) >= _SHORTEST_INSIDE and typed in word:
            score = _INSIDE_WORD
        else:
            continue
        scores.update({key: max(score, scores.get(key, 0)) for key in keys})
    return scores


def _spelt_like(text: str, choices: tuple[str, ...], likeness: int) -> dict[str, float]:
    from rapidfuzz import fuzz, process

    found = process.extract(text, choices, scorer=fuzz.ratio, score_cutoff=likeness, limit=None)
    return {choice: score for choice, score, _ in found}


def _telling_words(name: str) -> list[str]:
    return [word for word in words_of(name) if word and word not in SMALL_WORDS]


@cache
def _names() -> tuple[str, ...]:
    return tuple(index().by_name)


@cache
def _names_by_word() -> dict[str, list[str]]:
    keys = defaultdict(list)
    for key, cards in index().by_name.items():
        for word in _telling_words(cards[0].name):
            keys[word].append(key)
    return dict(keys)
