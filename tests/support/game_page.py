"""Playing a game page in the browser as a player would: on the lit things, then the buttons."""

import json

IDLE = "#game[data-version]:not([data-busy], [data-previewing])"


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
