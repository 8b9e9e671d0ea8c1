"""The card game's quick helpers: Splash, the volley and the rescue, with no game tracked."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from lonehand.engine.house_rules import HouseRule, Settings
from lonehand.engine.questions import Json
from lonehand.games.lotr import quick_helpers
from lonehand.games.lotr.decks.built_in import DEFAULT, PLAYER_CARDS
from lonehand.games.lotr.house_rules import RULEBOOK
from lonehand.games.lotr.house_rules.ranged import RANGED
from lonehand.games.lotr.house_rules.sentinel import SENTINEL
from lonehand.games.lotr.house_rules.splash import SPLASH
from lonehand.games.lotr.printed import SPHERES
from lonehand.web.context import render

router = APIRouter()

Number = Annotated[int, Field(ge=0, le=99)]


class Question(BaseModel):
    rules: list[str] = []

    def settings(self, rule: HouseRule) -> Settings:
        return RULEBOOK.resolve([rule.name, *self.rules]).settings[rule.name]


class SplashQuestion(Question):
    costs: Annotated[list[Number], Field(min_length=4, max_length=4)]
    round: Annotated[int, Field(ge=1, le=999)] = 1
    raised: Annotated[int, Field(ge=-999, le=999)] = 0


class Target(BaseModel):
    defence: Number
    hit_points: Number
    bonus: Number = 0
    helpers: Number = 0


class VolleyQuestion(Question):
    attack: Number
    targets: Annotated[list[Target], Field(min_length=1, max_length=12)]


class RescueQuestion(Question):
    attack: Number
    defence: Number
    hit_points: Number
    exhausted: bool


@router.get("/helpers/splash")
def splash_page(request: Request) -> Response:
    heroes = [card for card in PLAYER_CARDS.values() if card.type == "hero"]
    by_sphere = {sphere: [hero for hero in heroes if hero.sphere == sphere] for sphere in SPHERES}
    party = (*DEFAULT.deck.heroes, DEFAULT.fourth_hero)
    return _page(request, "splash", SPLASH, heroes_by_sphere=by_sphere, party=party)


@router.get("/helpers/volley")
def volley_page(request: Request) -> Response:
    return _page(request, "volley", RANGED)


@router.get("/helpers/rescue")
def rescue_page(request: Request) -> Response:
    return _page(request, "rescue", SENTINEL)


@router.post("/api/helpers/splash")
def splash(asked: SplashQuestion) -> Json:
    settings = asked.settings(SPLASH)
    return quick_helpers.splash_round(settings, asked.costs, asked.round, asked.raised)._asdict()


@router.post("/api/helpers/volley")
def volley(asked: VolleyQuestion) -> list[Json]:
    targets = [quick_helpers.Target(**target.model_dump()) for target in asked.targets]
    shots = quick_helpers.volley(asked.settings(RANGED), asked.attack, targets)
    return [shot._asdict() for shot in shots]


@router.post("/api/helpers/rescue")
def rescue(asked: RescueQuestion) -> Json:
    numbers = asked.model_dump(exclude={"rules"})
    return quick_helpers.rescue(asked.settings(SENTINEL), **numbers)._asdict()


def _page(request: Request, page: str, rule: HouseRule, **values: Any) -> Response:
    return render(request, f"card_helpers/{page}.html", page=page, rule=rule, **values)
