"""Playing a game page in the browser as a player would: on the lit things, then the buttons."""

import json
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from support.browser import CHROMIUM_FLAGS, DESKTOP, LiveServer, chromium_path

IDLE = "#game[data-version]:not([data-busy], [data-previewing])"
CLICK_COUNTER = "window.clicks = 0; addEventListener('click', (e) => (clicks += e.isTrusted), true)"


def settle(page):
    page.wait_for_selector(IDLE, state="attached")


def open_game(page, game):
    page.goto(f"/games/{game['id']}")
    settle(page)


def press(page, target, touch=False):
    """Click or tap a selector's first match, and wait for the answer."""
    found = page.locator(target).first
    found.tap() if touch else found.click()
    settle(page)


def tap_twice(page, selector):
    """The second tap comes as soon as the first has been answered."""
    box = page.locator(selector).first.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.touchscreen.tap(*spot)
    page.wait_for_selector(".tap-cover")
    page.touchscreen.tap(*spot)
    page.clock.resume()
    page.wait_for_selector(".tap-cover", state="detached")
    settle(page)


def take(page, option, touch=False):
    """Take an option of the open question, and return how many clicks that needed."""
    button = f"#question [data-option={json.dumps(option['id'], ensure_ascii=False)}]"
    subject = f"#board .lit[data-subject={json.dumps(option['subject'], ensure_ascii=False)}]"
    if option["subject"] is None or not page.locator(subject).count():
        press(page, button, touch)
        return 1
    press(page, subject, touch)
    if not page.locator("#board .narrowed").count():
        return 1
    press(page, button, touch)
    return 2


def whole_move(game, chooser):
    """What `chooser` does at the open question: one option, or every member of a set."""
    game = game.copy()
    kind, options = game.question.kind, []
    while True:
        question = game.question
        options.append(chooser(game, question))
        if question.picked is None or options[-1] == "done":
            return options
        game.answer(options[-1])
        following = game.question
        if following is None or following.kind != kind or not following.picked:
            return [*options, "done"]


def _would_choose(game, chooser, run):
    """Whether `chooser`, left to go on, would give just these options (a set's in any order)."""
    game, run = game.copy(), list(run)
    while run and game.question is not None:
        skip = game.type.routine(game, {})
        move = [skip] if skip else whole_move(game, chooser)
        if sorted(move) != sorted(run[: len(move)]):
            return False
        del run[: len(move)]
        game.answer_all(move)
    return not run


def _later_moves(page, game, chooser, move):
    """What `chooser` goes on to do for the other seats that the page asks at once, by seat."""
    seats = page.eval_on_selector_all("#asker [data-seat]", "all => all.map(e => +e.dataset.seat)")
    game, kind = game.copy(), game.question.kind
    for seat in seats[1:]:
        if move[-1] not in ("pass", "done"):
            break
        game.answer_all(move)
        while game.question.seat != seat and (skip := game.type.routine(game, {})):
            game.answer(skip)
        if game.question.seat != seat or game.question.kind not in (kind, "join"):
            break
        move = whole_move(game, chooser)
        yield seat, [option._asdict() for option in game.options()], move


def make_move(page, saved, chooser, touch=False):
    """Click out `chooser`'s move, by a ready-made button where one does just what it would."""
    move = whole_move(saved.game, chooser)
    is_set = saved.game.question.picked is not None
    later = list(_later_moves(page, saved.game, chooser, move))
    if is_set:
        pick_only(page, saved, move, touch)
        for _, options, members in later:
            _pick_among(page, options, members, touch)
    elif later and later[-1][-1] != ["pass"]:
        seat, options, (chosen,) = later[-1]
        option = next(option for option in options if option["id"] == chosen)
        take(page, {**option, "id": f"seat:{seat}/{chosen}"}, touch)
        return
    runs = page.eval_on_selector_all("[data-run]", "all => all.map(e => e.dataset.run)")
    fitting = [run for run in runs if _would_choose(saved.game, chooser, json.loads(run))]
    if fitting:
        press(page, f"[data-run='{fitting[0]}']", touch)
    elif is_set:
        press(page, '#question [data-option="done"]', touch)
    else:
        options = saved.position["question"]["options"]
        take(page, next(option for option in options if option["id"] == move[0]), touch)


def pick_only(page, saved, members, touch=False):
    """Change the set on the page to these options, and leave it unconfirmed."""
    _pick_among(page, saved.position["question"]["options"], members, touch)


def _pick_among(page, options, members, touch):
    offered = {option["id"]: option for option in options}
    wanted = [id for id in members if id != "done"]
    lit = set(page.eval_on_selector_all(".picked", "all => all.map(e => e.dataset.subject)"))
    picked = [id for id, option in offered.items() if option["subject"] in lit]
    for id in [id for id in picked if id not in wanted] + [id for id in wanted if id not in picked]:
        take(page, offered[id], touch)


def play_on(page, server, game, chooser, until=lambda saved: False, touch=False):
    """Play by clicking until `until(saved)` or the end, and return the stored game."""
    saved = server.store.games.get(game["id"])
    while saved.game.question is not None and not until(saved):
        make_move(page, saved, chooser, touch)
        page.wait_for_selector(f'{IDLE}:not([data-version="{saved.version}"])', state="attached")
        saved = server.store.games.get(game["id"])
    return saved


@contextmanager
def browsing(**context):
    """A server on a scratch folder and a desktop page on it, for benchmarks and screenshots."""
    from playwright.sync_api import sync_playwright

    with TemporaryDirectory() as home, sync_playwright() as playwright:
        server = LiveServer(Path(home))
        browser = playwright.chromium.launch(
            executable_path=chromium_path(playwright), args=CHROMIUM_FLAGS
        )
        try:
            yield browser.new_context(base_url=server.url, **DESKTOP, **context).new_page(), server
        finally:
            browser.close()
            server.stop()
