"""Saved campaigns of either game, and the games that they wait on."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from lonehand.engine.campaign import C, CampaignType, Finished, replaced
from lonehand.engine.errors import BadInput, BadSave
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games import game_type
from lonehand.games.sodam.campaign import camp
from lonehand.games.sodam.campaign.records import Campaign, Orders, Pack
from lonehand.store import Store
from lonehand.store.database import now
from lonehand.store.documents import Document
from lonehand.store.errors import NotFound, Stale
from lonehand.store.saved_game import SavedGame
from lonehand.store.tile_sets import TileSets

KIND = "campaign"
DUNGEON = "sodam"  # the game of a stored campaign that names none

Dice = Mapping[str, Sequence[int]]


class SavedCampaign(NamedTuple, Generic[C]):
    id: str
    name: str
    version: int
    campaign: C

    @property
    def type(self) -> CampaignType[C]:
        return campaign_type(self.campaign.game_name)

    def to_json(self) -> Json:
        campaign = self.campaign
        return {
            "id": self.id,
            "name": self.name,
            "version": self.version,
            "game": campaign.game_name,
            "battle": campaign.battle or None,
            **self.type.summary(campaign),
        }


class Damaged(NamedTuple):
    id: str
    reason: str


class CampaignShelf(Generic[C]):
    """The campaigns of one `game`, or of any.

    Every change names the version that the caller saw, so none can be applied twice.
    """

    def __init__(self, store: Store, game: str | None = None) -> None:
        self._store = store
        self._game = game

    def all(self) -> tuple[list[SavedCampaign[C]], list[Damaged]]:
        """Latest first: those that open, and those that do not."""
        sound, damaged = [], []
        for heading in self._store.documents.headings():
            if heading.kind == KIND:
                try:
                    sound.append(_opened(self._store.documents.get(KIND, heading.id)))
                except BadInput as error:
                    damaged.append(Damaged(heading.id, str(error)))
        return [each for each in sound if self._game in (None, each.campaign.game_name)], damaged

    def get(self, id: str, version: int | None = None) -> SavedCampaign[C]:
        document = self._store.documents.get(KIND, id)
        if version is not None and version != document.version:
            raise Stale(f"The campaign {document.name!r} has moved on elsewhere.")
        saved = _opened(document)
        if self._game not in (None, game := saved.campaign.game_name):
            raise NotFound(f"The campaign {saved.name!r} is one of {game_type(game).title}.")
        return saved

    def add(self, name: str, campaign: C) -> SavedCampaign[C]:
        with self._store.transaction():
            return _opened(self._store.documents.add(KIND, name, _body(campaign)))

    def change(self, id: str, version: int, function: Callable[[C], C]) -> SavedCampaign[C]:
        with self._store.transaction():
            saved = self.get(id, version)
            return self._put(saved, function(saved.campaign))

    def rename(self, id: str, version: int, name: str) -> SavedCampaign[C]:
        with self._store.transaction():
            saved = self.get(id, version)
            return self._put(saved._replace(name=name), saved.campaign)

    def begin(
        self, id: str, version: int, orders: Any, plan: Callable[[C], Setup]
    ) -> SavedCampaign[C]:
        """Start the game that `plan` sets up, and keep the player's `orders` for the next."""
        with self._store.transaction():
            saved = self.get(id, version)
            game = self._store.games.create(plan(saved.campaign), self._preferences(id), id)
            return self._put(saved, replaced(saved.campaign, battle=game.id, orders=orders))

    def battle(self, saved: SavedCampaign[C]) -> SavedGame:
        """The game that the campaign waits on, or BadInput that says why it cannot be had."""
        campaign, episode = saved.campaign, saved.type.episode
        if not campaign.battle:
            raise BadInput(f"The campaign has no {episode} in progress.")
        battle = self._store.games.get(campaign.battle)
        summary = battle.summary
        if summary.campaign != saved.id or summary.sealed or summary.game != campaign.game_name:
            raise BadSave(f"The game {battle.id} is not this campaign's {episode}.")
        return battle

    def count(
        self,
        id: str,
        version: int,
        battle_version: int,
        dice: Dice | None = None,
        picks: Mapping[str, str] | None = None,
    ) -> SavedCampaign[C]:
        """Count the finished game and seal it against undo: both, or after a crash neither."""
        with self._store.transaction():
            saved = self.get(id, version)
            battle = self._store.games.seal(self.battle(saved).id, battle_version)
            finished = self._finished(battle)._replace(dice=dice or {}, picks=picks or {})
            return self._put(saved, saved.type.counted(saved.campaign, finished))

    def concede(self, id: str, version: int, battle_version: int) -> SavedCampaign[C]:
        """End the game as a defeat, with the losses so far. It is then counted like any other."""
        saved = self.get(id, version)
        battle, concede = self.battle(saved), saved.type.concede
        if battle.game.result is not None:
            raise Stale(f"The {saved.type.episode} is already over.")
        self._store.games.apply(battle.id, battle_version, lambda g: g.interrupt(concede))
        return saved

    def set_aside(self, id: str, version: int) -> SavedCampaign[C]:
        """Go back to camp from a game that is deleted or damaged, as if it had never begun."""
        with self._store.database.transaction() as db:
            saved = self.get(id, version)
            try:
                self.battle(saved)
            except BadInput:
                query = "UPDATE games SET campaign = NULL WHERE id = ? AND campaign = ?"
                db.execute(query, (saved.campaign.battle, id))
                return self._put(saved, replaced(saved.campaign, battle=""))
            raise BadInput(f"The {saved.type.episode} can still be played. Finish it, or concede.")

    def _preferences(self, id: str) -> Json:
        """Those of the last game, so that a player sets them once."""
        try:
            [last] = self._store.history.recent(1, campaign=id)
            return self._store.games.get(last.id).preferences
        except ValueError:  # there is none, or it no longer opens
            return {}

    def _finished(self, battle: SavedGame) -> Finished:
        try:
            log = self._store.games.log(battle.id)
        except BadSave:  # a damaged log costs only the marks on a map
            log = []
        summary = battle.summary
        circumstances = {
            "At a real table": summary.table,
            "Edited": summary.edited,
            "Undone past a roll": summary.rewound,
        }
        remarks = tuple(words for words, true in circumstances.items() if true)
        return Finished(battle.game, battle.id, now(), remarks, log)

    def _put(self, saved: SavedCampaign[C], campaign: C) -> SavedCampaign[C]:
        """Call it in a transaction: a campaign that would not open again is then never saved."""
        body = _body(campaign)
        return _opened(self._store.documents.put(KIND, saved.id, saved.name, body, saved.version))


class Campaigns(CampaignShelf[Campaign]):
    """The dungeon's."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, DUNGEON)

    def packs(self, tile_sets: Sequence[str]) -> tuple[Pack, ...]:
        chosen = map(TileSets(self._store.documents).chosen, tile_sets)
        return tuple(Pack(each.name, each.text) for each in chosen)

    def start_battle(self, id: str, version: int, orders: Orders) -> SavedCampaign[Campaign]:
        def plan(campaign: Campaign) -> Setup:
            return camp.next_battle(campaign, orders, self.packs(orders.tile_sets))

        return self.begin(id, version, orders, plan)


def campaign_type(game: str) -> CampaignType[Any]:
    kind = game_type(game)
    if kind.campaign is None:
        raise BadInput(f"{kind.title} has no campaign.")
    return kind.campaign


def check_document(body: Json) -> None:
    _read(body)


def _body(campaign: C) -> Json:
    return campaign_type(campaign.game_name).to_json(campaign)


def _read(body: Json) -> Any:
    game = body.get("game", DUNGEON) if isinstance(body, dict) else DUNGEON
    return campaign_type(str(game)).from_json(body)


def _opened(document: Document) -> SavedCampaign[Any]:
    try:
        campaign = _read(document.body)
    except BadInput as error:
        raise BadSave(f"Cannot open the campaign {document.name!r}. {error}") from error
    return SavedCampaign(document.id, document.name, document.version, campaign)
