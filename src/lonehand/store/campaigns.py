"""Saved campaigns, and the battles that they wait on."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from lonehand.engine.errors import BadInput, BadSave
from lonehand.engine.questions import Json
from lonehand.games.sodam.campaign import aftermath, camp, saving
from lonehand.games.sodam.campaign.records import Campaign, Orders, Pack, Report
from lonehand.games.sodam.scenarios import goals
from lonehand.store import Store
from lonehand.store.database import now
from lonehand.store.documents import Document
from lonehand.store.errors import Stale
from lonehand.store.saved_game import SavedGame
from lonehand.store.tile_sets import TileSets

KIND = "campaign"

Dice = Mapping[str, Sequence[int]]


class SavedCampaign(NamedTuple):
    id: str
    name: str
    version: int
    campaign: Campaign


class Damaged(NamedTuple):
    id: str
    reason: str


class Campaigns:
    """Every change names the version that the caller saw, so none can be applied twice."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> tuple[list[SavedCampaign], list[Damaged]]:
        """Latest first: those that open, and those that do not."""
        sound, damaged = [], []
        for heading in self._store.documents.headings():
            if heading.kind == KIND:
                try:
                    sound.append(self.get(heading.id))
                except BadInput as error:
                    damaged.append(Damaged(heading.id, str(error)))
        return sound, damaged

    def get(self, id: str, version: int | None = None) -> SavedCampaign:
        document = self._store.documents.get(KIND, id)
        if version is not None and version != document.version:
            raise Stale(f"The campaign {document.name!r} has moved on elsewhere.")
        return _opened(document)

    def add(self, name: str, campaign: Campaign) -> SavedCampaign:
        with self._store.transaction():
            return _opened(self._store.documents.add(KIND, name, saving.to_json(campaign)))

    def packs(self, tile_sets: Sequence[str]) -> tuple[Pack, ...]:
        chosen = map(TileSets(self._store.documents).chosen, tile_sets)
        return tuple(Pack(each.name, each.text) for each in chosen)

    def change(
        self, id: str, version: int, function: Callable[[Campaign], Campaign]
    ) -> SavedCampaign:
        with self._store.transaction():
            saved = self.get(id, version)
            return self._put(saved, function(saved.campaign))

    def rename(self, id: str, version: int, name: str) -> SavedCampaign:
        with self._store.transaction():
            saved = self.get(id, version)
            return self._put(saved._replace(name=name), saved.campaign)

    def start_battle(self, id: str, version: int, orders: Orders) -> SavedCampaign:
        with self._store.transaction():
            saved = self.get(id, version)
            setup = camp.next_battle(saved.campaign, orders, self.packs(orders.tile_sets))
            game = self._store.games.create(setup, self._preferences(id), campaign=id)
            return self._put(saved, saved.campaign._replace(battle=game.id, orders=orders))

    def battle(self, saved: SavedCampaign) -> SavedGame:
        """The battle that the campaign waits on, or BadInput that says why it cannot be had."""
        if not saved.campaign.battle:
            raise BadInput("The campaign has no battle in progress.")
        battle = self._store.games.get(saved.campaign.battle)
        summary = battle.summary
        if summary.campaign != saved.id or summary.sealed or summary.game != "sodam":
            raise BadSave(f"The game {battle.id} is not this campaign's battle.")
        return battle

    def count(
        self, id: str, version: int, battle_version: int, dice: Dice | None = None
    ) -> SavedCampaign:
        """Count the finished battle and seal it against undo: both, or after a crash neither."""
        with self._store.transaction():
            saved = self.get(id, version)
            battle = self._store.games.seal(self.battle(saved).id, battle_version)
            report = self._report(saved.campaign, battle)
            return self._put(saved, aftermath.counted(saved.campaign, report, dice))

    def concede(self, id: str, version: int, battle_version: int) -> SavedCampaign:
        """End the battle as a defeat, with the losses so far. It is then counted like any other."""
        saved = self.get(id, version)
        battle = self.battle(saved)
        if battle.game.result is not None:
            raise Stale("The battle is already over.")
        self._store.games.apply(battle.id, battle_version, lambda g: g.interrupt(goals.concede))
        return saved

    def set_aside(self, id: str, version: int) -> SavedCampaign:
        """Go back to camp from a battle that is deleted or damaged, as if it had never begun."""
        with self._store.database.transaction() as db:
            saved = self.get(id, version)
            try:
                self.battle(saved)
            except BadInput:
                query = "UPDATE games SET campaign = NULL WHERE id = ? AND campaign = ?"
                db.execute(query, (saved.campaign.battle, id))
                return self._put(saved, saved.campaign._replace(battle=""))
            raise BadInput("The battle can still be played. Finish it, or concede.")

    def _preferences(self, id: str) -> Json:
        """Those of the last battle, so that a player sets them once."""
        try:
            [last] = self._store.history.recent(1, campaign=id)
            return self._store.games.get(last.id).preferences
        except ValueError:  # there is none, or it no longer opens
            return {}

    def _report(self, campaign: Campaign, battle: SavedGame) -> Report:
        try:
            log = self._store.games.log(battle.id)
        except BadSave:  # a damaged log costs only the marks on the map
            log = []
        report = aftermath.report_of(campaign, battle.game, log)
        summary = battle.summary
        circumstances = {
            "At a real table": summary.table,
            "Edited": summary.edited,
            "Undone past a roll": summary.rewound,
        }
        remarks = (*report.remarks, *(words for words, true in circumstances.items() if true))
        return report._replace(game=battle.id, date=now(), remarks=remarks)

    def _put(self, saved: SavedCampaign, campaign: Campaign) -> SavedCampaign:
        """Call it in a transaction: a campaign that would not open again is then never saved."""
        body = saving.to_json(campaign)
        return _opened(self._store.documents.put(KIND, saved.id, saved.name, body, saved.version))


def check_document(body: Json) -> None:
    saving.from_json(body)


def _opened(document: Document) -> SavedCampaign:
    try:
        campaign = saving.from_json(document.body)
    except BadInput as error:
        raise BadSave(f"Cannot open the campaign {document.name!r}. {error}") from error
    return SavedCampaign(document.id, document.name, document.version, campaign)
