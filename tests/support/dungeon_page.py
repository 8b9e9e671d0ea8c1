"""Playing the dungeon's page as a player would: by pointing at places on the drawn map."""

import json

from support.game_page import open_game, press, settle

# It waits, since the view glides, follows a resize a frame late, and covers a spot just tapped.
_PIXEL = """async ([x, y]) => {
  const map = document.getElementById("map");
  const now = () => new DOMPoint(x + 0.5, y + 0.5).matrixTransform(map.getScreenCTM());
  let at = now();
  for (let still = 0; still < 2; ) {
    await new Promise(requestAnimationFrame);
    const next = now();
    const covered = document.elementFromPoint(next.x, next.y)?.matches(".tap-cover");
    still = next.x === at.x && next.y === at.y && !covered ? still + 1 : 0;
    at = next;
  }
  return map.contains(document.elementFromPoint(at.x, at.y)) ? [at.x, at.y] : null;
}"""


def open_map(page, game):
    open_game(page, game)
    page.wait_for_selector("[data-laid]")


def as_it_stands(server, game):
    return json.loads(json.dumps(server.store.games.get(game["id"]).to_json()))


def figure(game, id):
    [found] = [one for one in game["view"]["figures"] if one["id"] == id]
    return found


def token(id):
    return f'.token[data-subject="figure:{id}"]'


def pixel(page, square):
    """Where a square is on the screen. One that is out of view is found by the whole-map key."""
    at = page.evaluate(_PIXEL, square)
    if at is None:
        page.keyboard.press("f")
        at = page.evaluate(_PIXEL, square)
    assert at, f"The square {square} cannot be seen."
    return at


def point(page, square, touch=False):
    """Click or tap a square of the map."""
    (page.touchscreen.tap if touch else page.mouse.click)(*pixel(page, square))
    settle(page)


def drag(page, start, end, touch=False):
    """Drag between two points of the screen."""
    if touch:
        fingers(page, [start], [end])
    else:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=3)
        page.mouse.up()
    settle(page)


def fingers(page, starts, ends):
    """Put fingers down, slide them and lift them."""
    screen = page.context.new_cdp_session(page)
    for kind, done in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        points = [
            {"x": x + (to_x - x) * done, "y": y + (to_y - y) * done}
            for (x, y), (to_x, to_y) in zip(starts, ends, strict=True)
        ]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()


def fight_on(page, game, dice_first=False):
    """Answer the open question as a plain, bold player does, going for the nearest foe."""
    view, question = game["view"], game["question"]
    offered = {option["id"] for option in question["options"]}
    goblins = [one for one in view["figures"] if one["side"] == "goblins"]
    ready = [one for one in view["figures"] if one["side"] == "dwarves" and not one["activated"]]
    acting = view["activation"]

    def nearest(dwarf):
        return min(goblins, key=lambda goblin: _apart(goblin, dwarf))

    def choose_next():
        point(page, min(ready, key=lambda f: (f["need"], _apart(f, nearest(f))))["square"])

    if view["march"] and view["march"]["square"] and not goblins:
        press(page, "#question .march")
    elif question["kind"] == "activate" and goblins:
        choose_next()
    elif question["kind"] == "dice":
        dwarf = figure(game, question["options"][0]["subject"].removeprefix("figure:"))
        dice = 3 if dwarf["need"] == 2 or len(ready) == 1 else 2
        if dice_first or not _can_go_for(page, game, dwarf, nearest(dwarf)):
            press(page, f'[data-option="{dice}"]')
        else:
            point(page, nearest(dwarf)["square"])
            press(page, f'#callout [data-choice="{dice}"]')
    elif view["targets"]:
        point(page, figure(game, view["targets"][0]["target"])["square"])
        if page.locator("#board .narrowed").count():
            press(page, "#callout [data-choice] >> nth=-1")
    elif "stand" in offered:
        press(page, '[data-option="stand"]')
    elif question["kind"] == "action" and goblins:
        actor = figure(game, acting["figure"])
        has_begun = acting["moved"] or acting["attacked"]
        way = [] if actor["in_contact"] else _way(page, game, actor, nearest(actor))
        if not acting["attacked"] and len(way) > 1 and "move:{},{}".format(*way[1]) in offered:
            point(page, nearest(actor)["square"])
        elif ready and not (dice_first or acting["order"] or view["turn_over"]) and has_begun:
            choose_next()
        else:
            press(page, "#primary .primary")
    elif page.locator("#primary .primary").count():
        press(page, "#primary .primary")
    else:
        press(page, "#options .option")


def _can_go_for(page, game, dwarf, goblin):
    at_hand = goblin["id"] in (*dwarf["in_contact"], *dwarf["can_shoot"])
    return at_hand or len(_way(page, game, dwarf, goblin)) > 1


def _way(page, game, actor, goblin):
    query = {"figure": actor["id"], "x": goblin["square"][0], "y": goblin["square"][1]}
    return page.request.get(f"/api/games/{game['id']}/way", params=query).json()["path"]


def _apart(one, other):
    return sum((a - b) ** 2 for a, b in zip(one["square"], other["square"], strict=True))


def saved(server, game):
    """Put a position from `support.battle.arrange` into the server's store."""
    start = server.new_game("sodam")

    def replace(stored):
        stored.setup, stored.rules, stored.state = game.setup, game.rules, game.state
        stored.stack[:] = game.stack
        stored.events[:] = game.events
        stored.ask_again()

    server.store.games.apply(start["id"], start["version"], replace)
    return as_it_stands(server, start)
