"""The campaign in words: how it stands, and what each win wrote in the log."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lonehand.engine.words import counted, listed
from lonehand.games.lotr.campaign.camp import barred_cards, change_of
from lonehand.games.lotr.campaign.records import Campaign, Log, Player, Report, titles
from lonehand.games.lotr.carried import Earned
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.scenarios import SCENARIOS


class Entry(NamedTuple):
    """`tone` is "good", "bad" or empty."""

    text: str
    tone: str = ""


def standing(campaign: Campaign) -> str:
    won, parts = len(campaign.victories), len(campaign.parts)
    if campaign.complete:
        tries = counted(len(campaign.reports), "try", "tries")
        return f"All {parts} quests are won, in {tries}, for a score of {campaign.score}."
    if campaign.retired:
        return f"The company retired with {won} of {parts} quests won."
    return f"Part {won + 1} of {parts}: {SCENARIOS[campaign.next_part.scenario].name}."


def chapters(campaign: Campaign) -> Iterator[tuple[Report, int, int, list[Entry]]]:
    """Each report, with the numbers of its part and of its try, and what it changed."""
    log, part, tries = Log(), 1, 1
    for report in campaign.reports:
        yield report, part, tries, entries(log, report.log) if report.won else []
        log, part, tries = (report.log, part + 1, 1) if report.won else (log, part, tries + 1)


def entries(before: Log, after: Log) -> list[Entry]:
    """What was written in the log between these two."""
    written = [Entry(f"{name} has fallen.", "bad") for name in _new(before.fallen, after.fallen)]
    had, has = [[card._replace(spent=False) for card in log.pool] for log in (before, after)]
    for words, card in pool_in_words([card for card in has if card not in had], after):
        kind = PRINTED[card.code].earned_as
        written.append(Entry(f"{kind.title()}: {words}.", "good" if kind == "boon" else "bad"))
    for words, _ in pool_in_words([card for card in had if card not in has], before):
        written.append(Entry(f"Out of the pool: {words}."))
    for card in after.pool:
        if card.spent and card not in before.pool:
            written.append(Entry(f"The Action of {PRINTED[card.code].name} is spent."))
    if after.prisoner:
        written.append(Entry(f"{PRINTED[after.prisoner].name} will be the prisoner.", "bad"))
    if after.penalty != before.penalty:
        written.append(Entry(f"New heroes have brought the threat penalty to +{after.penalty}."))
    if wounds := [f"{wound.damage} on {PRINTED[wound.hero].name}" for wound in after.wounds]:
        written.append(Entry(f"Damage that carries over: {listed(wounds)}."))
    if promised := _new(before.legacy, after.legacy):
        written.append(Entry(f"For the next campaign: {listed(promised)}.", "good"))
    return written


def _new(before: Iterable[str], after: Iterable[str]) -> list[str]:
    return [name for name in titles(after) if name not in titles(before)]


def pool_in_words(cards: Iterable[Earned], log: Log) -> list[tuple[str, Earned]]:
    """One line for each different card, saying whose it is."""
    copies: dict[str, list[Earned]] = {}
    for card in cards:
        copies.setdefault(card.code, []).append(card)
    return [(f"{PRINTED[code].name}{_whose(held, log)}", held[0]) for code, held in copies.items()]


def _whose(copies: list[Earned], log: Log) -> str:
    if copies[0].hero:
        return f", on {listed(titles(card.hero for card in copies))}"
    if not copies[0].goes_in_a_deck or len(log.parties) == 1:
        return ""
    if len(copies) == len(log.parties):
        return ", for each player"
    return f", for {listed([f'player {card.seat + 1}' for card in copies])}"


def notes(log: Log, seat: int, player: Player) -> list[str]:
    """What a player should know about their choices before setting out."""
    change, said = change_of(log, seat, player.deck.heroes), []
    whom = "everyone" if len(log.parties) > 1 else "you"
    said += [f"{name} joins: +1 threat for {whom}, for good." for name in titles(change.newcomers)]
    said += [f"{name} stays behind." for name in titles(change.dismissed)]
    said += [f"Healing {name}: +1 threat for you, for good." for name in titles(player.healed)]
    barred = titles(barred_cards(log, player))
    said += [f"The ally {name} stays out of the deck, as that hero has fallen." for name in barred]
    return said
