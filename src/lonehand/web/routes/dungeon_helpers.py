"""The dungeon's quick helpers: a layout, a card's goblins and a fight, with no game tracked."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import RedirectResponse
from markupsafe import Markup
from pydantic import Field

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.events import sum_text
from lonehand.engine.luck import fresh_seed
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.sodam import quick_helpers
from lonehand.games.sodam.content import content_of, read_content
from lonehand.games.sodam.content.records import SOLID, Card, Content, Profile
from lonehand.games.sodam.content.special_rules import SPECIAL_RULES, rule_name
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.dungeon import svg
from lonehand.games.sodam.dungeon.laying import lay_out
from lonehand.games.sodam.dungeon.layout import Layout
from lonehand.games.sodam.dungeon.sizes import size_choices
from lonehand.games.sodam.scenarios.dealing import Dealing
from lonehand.games.sodam.skirmish import combat
from lonehand.games.sodam.skirmish.figures import figure_of
from lonehand.games.sodam.state import ENCOUNTER
from lonehand.games.sodam.warband import default_warband
from lonehand.store.tile_sets import TileSets
from lonehand.web.bodies import Body, Word, Words
from lonehand.web.context import StoreDep, download, render

router = APIRouter()

T = TypeVar("T")
Die = Annotated[int, Field(ge=1, le=6)]
Line = Annotated[int, Field(ge=0, le=7)]

MOST_TILES = 30
BARE_TILE = ("." * 8,) * 8
# The special rules that change a combat, for a figure whose numbers are typed.
FIGHTING_RULES = (
    *("lethal", "tough", "savage", "heavy-armor", "rabble", "big", "huge", "mounted"),
    *("dashing", "danger-sense", "good-shot", "unerring-aim"),
)


def _packs(store: StoreDep, content: str = "") -> list[Json]:
    if not content:
        return []
    chosen = TileSets(store.documents).chosen(content)
    return [{"name": chosen.name, "text": chosen.text}]


Packs = Annotated[list[Json], Depends(_packs)]


def _dungeon(
    packs: Packs,
    scenario: str = "clear",
    tiles: Annotated[int, Query(ge=1, le=MOST_TILES)] = 5,
    seed: Annotated[int, Query(ge=0, le=10**15)] = 0,
) -> Setup:
    return Setup("sodam", scenario, seed=seed, options={"tiles": tiles, "content": packs})


Dungeon = Annotated[Setup, Depends(_dungeon)]


class Placing(Body):
    cards: Annotated[list[Word], Field(max_length=8)]
    tile: Word = ""
    dwarves: Annotated[list[tuple[Line, Line]], Field(max_length=64)] = Field(default_factory=list)
    dice: list[tuple[Die, Die]] = Field(default_factory=list)
    seed: int = 0


class Side(Body):
    """With no `profile`, the figure is just its typed `combat` and `rules`."""

    profile: Word = ""
    combat: Annotated[int, Field(ge=0, le=20)] | None = None
    rules: Words = Field(default_factory=list)
    foes: Annotated[int, Field(ge=1, le=8)] = 1
    wounds: Annotated[int, Field(ge=0, le=4)] = 0
    fallen: bool = False
    higher_ground: bool = False
    behind_obstacle: bool = False
    ambush: bool = False
    charging: bool = False
    die: Die | None = None


class Fight(Body):
    kind: Literal["melee", "shot", "free hack"] = "melee"
    attacker: Side
    defender: Side
    strong: bool = False  # a powerful blow or an aimed shot
    lengths: Annotated[int, Field(ge=1, le=combat.MOST_LENGTHS)] = 1
    cover: bool = False


@router.get("/helpers/layout")
def layout_page(request: Request, store: StoreDep, setup: Dungeon) -> Response:
    if "seed" not in request.query_params:  # in the address, so that a reload keeps the dungeon
        query = request.url.include_query_params(seed=fresh_seed()).query
        return RedirectResponse(f"/helpers/layout?{query}", 303)
    layout, events = lay_out(setup)
    return render(
        request,
        "dungeon_helpers/layout.html",
        setup=setup,
        content=content_of(setup),
        tile_sets=TileSets(store.documents).offered(),
        most_tiles=MOST_TILES,
        sizes=size_choices(content_of(setup).scenarios.values()),
        picture=Markup(svg.picture(layout, cards=True)),
        steps=[event.text() for event in events],
        dealing=_dealing(setup),
    )


def _dealing(setup: Setup) -> list[str]:
    """What a battle on this map would tell a player with real cards."""
    battle = GAME.start(setup._replace(table=(ENCOUNTER,)))
    return [event.text() for event in battle.events if isinstance(event, Dealing)]


@router.get("/helpers/layout.pdf")
def layout_file(setup: Dungeon, paper: Literal["a4", "letter"] = "a4") -> Response:
    from lonehand.games.sodam.dungeon.pdf import printed

    layout, content = lay_out(setup)[0], content_of(setup)
    scenario, title = content.scenarios[setup.scenario], f"Dungeon {setup.seed}"
    pages = printed(layout, scenario, content, default_warband(content), title, paper=paper)
    return download(pages, title, ".pdf", "application/pdf")


@router.get("/helpers/layout.dd2vtt")
def layout_for_a_virtual_tabletop(setup: Dungeon) -> Response:
    from lonehand.games.sodam.dungeon.vtt import universal_vtt

    file = universal_vtt(lay_out(setup)[0])
    return download(file, f"Dungeon {setup.seed}", ".dd2vtt", "application/octet-stream")


@router.get("/helpers/goblins")
def goblins_page(request: Request, store: StoreDep, packs: Packs) -> Response:
    content = read_content(packs)
    return render(
        request,
        "dungeon_helpers/goblins.html",
        content=content,
        usual=_usual_card(content).id,
        tile_sets=TileSets(store.documents).offered(),
    )


def _usual_card(content: Content) -> Card:
    """The one that is met most often with this pack's enemies."""
    deck = content.scenarios["clear"].deck
    return max(content.cards.values(), key=lambda card: (deck.count(card.id), len(card.figures)))


@router.get("/helpers/fight")
def fight_page(request: Request, store: StoreDep, packs: Packs) -> Response:
    content = read_content(packs)
    return render(
        request,
        "dungeon_helpers/fight.html",
        content=content,
        usual_enemy=next((arrival.profile for arrival in _usual_card(content).figures), ""),
        tile_sets=TileSets(store.documents).offered(),
        rules=[SPECIAL_RULES[rule] for rule in FIGHTING_RULES],
    )


@router.post("/api/helpers/goblins")
def goblins(asked: Placing, packs: Packs) -> Json:
    content = read_content(packs)
    rows = _one_of(content.tiles, "tile", asked.tile).rows if asked.tile else BARE_TILE
    cards = [_one_of(content.cards, "card", card) for card in asked.cards]
    arrivals = [arrival for card in cards for arrival in card.figures]
    placed = []
    for each in quick_helpers.place(arrivals, rows, asked.dwarves, asked.seed, asked.dice):
        profile = content.profiles[each.arrival.profile]
        figure = {
            "name": profile.name,
            "profile": profile.id,
            "kind": profile.kind,
            "range": figure_of(profile).range,
            "rules": list(map(rule_name, profile.rules)),
            "reaction": content.reactions[each.arrival.reaction].description,
        }
        placed.append(figure | {key: getattr(each, key) for key in each._fields[1:]})
    return {
        "ground": svg.ground(Layout.drawn(rows)._replace(finished=False), marks=False),
        "open": [[square not in SOLID for square in row] for row in rows],
        "goblins": placed,
    }


@router.post("/api/helpers/fight")
def fight(asked: Fight, packs: Packs) -> Json:
    content = read_content(packs)
    sides = asked.attacker, asked.defender
    own, other = _profile(sides[0], "Attacker", content), _profile(sides[1], "Defender", content)
    attacker, defender = _fighter(sides[0], own, other), _fighter(sides[1], other, own)
    if asked.kind != combat.SHOT:
        contest = combat.melee(attacker, defender, asked.strong, asked.kind)
    else:
        if asked.attacker.profile:  # typed numbers are taken on trust
            quick_helpers.check_shooter(attacker.figure)
        contest = combat.shot(attacker, defender, asked.lengths, asked.cover, asked.strong)
    first, second = (side.die for side in sides)
    return {
        "names": [own.name, other.name],
        "scores": contest.scores,
        "sums": list(map(sum_text, contest.terms)),
        "odds": contest.odds().to_json(),
        "outcome": contest.outcome(first, second)._asdict() if first and second else None,
    }


def _one_of(known: Mapping[str, T], what: str, name: str) -> T:
    if name not in known:
        raise unknown(what, name, known)
    return known[name]


def _profile(side: Side, role: str, content: Content) -> Profile:
    profile = Profile("typed", role, 4, 0, kind=role)
    if side.profile:
        profile = _one_of(content.profiles, "profile", side.profile)
    elif side.combat is None:
        raise BadInput(f"The {role.lower()} needs a profile or a Combat score.")
    if side.combat is not None:
        profile = profile._replace(combat=side.combat)
    return quick_helpers.fit_to_fight(profile, side.rules, side.wounds, content)


def _fighter(side: Side, profile: Profile, opponent: Profile) -> combat.Fighter:
    if "lethal" in side.rules:  # ticked by hand, it means against this opponent
        profile = profile._replace(lethal=opponent.kind)
    circumstances = side.model_dump(include=set(combat.Fighter._fields))
    return combat.Fighter(figure_of(profile), **circumstances)
