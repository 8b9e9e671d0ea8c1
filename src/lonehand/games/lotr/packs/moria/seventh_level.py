"""Khazad-dûm: The Seventh Level."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.packs.moria.twists_and_turns import hand_out
from lonehand.games.lotr.printed import ENEMY
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.table import in_play, staged
from lonehand.games.lotr.rules.threat import raise_everyones_threat
from lonehand.games.lotr.state import REMOVED
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import OVERKILL
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.hardships import claimed_by_exhausting, reveal_one_a_player
from lonehand.games.lotr.vocabulary.perils import (
    damage_one,
    discard_an_attachment,
    reveal_a_card,
    your_attachments,
)
from lonehand.games.lotr.vocabulary.who import LAST_PLAYER

TROLL = card(
    "03020", "Each point of its attack's damage beyond a kill goes on another of your characters."
)


@TROLL.forced(OVERKILL, ITSELF)
def cave_troll(g: Game, use: Use) -> None:
    for _ in range(use.event.amount):
        carry_on(g, use, the_club_sweeps_on)


@TROLL.sequel()
def the_club_sweeps_on(g: Game, use: Use) -> None:
    damage_one(g, use, g.state.your_characters, 1)


card("03021", "When revealed: one more card is revealed.").when_revealed(reveal_a_card)

HIDDEN = card(
    "03022",
    "When revealed: everyone's threat +1 for each staged enemy. If there is one, the last player "
    "then discards an attachment.",
)


@HIDDEN.when_revealed
def hidden_threat(g: Game, use: Use) -> None:
    if lurking := staged(g, ENEMY):
        raise_everyones_threat(g, len(lurking), use.card.name)
        carry_on(g, use, something_is_left_behind)


@HIDDEN.sequel(who=LAST_PLAYER)
def something_is_left_behind(g: Game, use: Use) -> None:
    discard_an_attachment(g, use, your_attachments(g))


card("03023")  # Upper Hall

BOOK = card(
    "03024",
    "Action: a hero exhausts to take it, even from another. Its bearer cannot attack, and quests "
    "without exhausting. If lost, it is staged.",
)
claimed_by_exhausting(BOOK, passes_on=True)
BOOK.gives(aspects.CANNOT_ATTACK, HOST).gives(aspects.COMMITS_READY, HOST)

SEARCH = card("03067", "A hero starts with the Book of Mazarbul. You face one card a player.")
SEARCH.when_revealed(reveal_one_a_player)


@SEARCH.setup
def search_for_the_chamber(g: Game, use: Use) -> None:
    hand_out(g, BOOK.code)


FATE = card(
    "03068",
    "The Book leaves the game. After staging, one more card a player is turned up: "
    "enemies are revealed, and the rest discarded.",
)
FATE.constant(aspects.ENEMIES_REVEALED, ANY)(lambda g, this, _: player_count(g))


@FATE.when_revealed
def the_fate_of_balin(g: Game, use: Use) -> None:
    leave_play(g, in_play(g, BOOK.text.printed.name), REMOVED)
