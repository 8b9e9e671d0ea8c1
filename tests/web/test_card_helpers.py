import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible


@pytest.fixture
def phone(open_page):
    return open_page(phone=True)


def tap(page, name, times=1):
    for _ in range(times):
        page.get_by_role("button", name=name).tap()


def assert_fits_one_screen(page):
    size = page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert size == [390, 844]
    assert_accessible(page)


def test_splash_counts_rounds_and_calls_the_extra_card(phone):
    phone.goto("/helpers/splash")
    expect(phone.locator("#starting-threat")).to_have_text("34")
    phone.get_by_label("Tactics hero").select_option("Gimli")
    phone.get_by_label("Spirit hero").select_option("Eleanor")
    phone.get_by_label("Lore threat cost").fill("10")
    expect(phone.locator("#starting-threat")).to_have_text("37")
    tap(phone, "Next round", 2)
    expect(phone.locator("#call")).to_contain_text("Reveal an extra card this round")
    assert_fits_one_screen(phone)
    tap(phone, "Next round")
    expect(phone.locator("#round")).to_have_text("4")
    phone.reload()
    expect(phone.locator("#call")).to_contain_text("No extra card this round")
    expect(phone.locator("#call")).to_contain_text("round 6")
    expect(phone.locator("#threat")).to_have_text("40")
    tap(phone, "Raise threat", 10)
    expect(phone.locator("#call")).to_contain_text("The game is lost")


def test_splash_does_not_count_a_tap_that_failed(phone, console_errors):
    phone.goto("/helpers/splash")
    expect(phone.locator("#threat")).to_have_text("34")
    phone.route("**/api/helpers/splash", lambda route: route.abort())
    tap(phone, "Next round")
    expect(phone.locator("#problem")).to_contain_text("not answering")
    phone.unroute("**/api/helpers/splash")
    tap(phone, "Next round")
    expect(phone.locator("#round")).to_have_text("2")
    expect(phone.locator("#threat")).to_have_text("35")
    console_errors.clear()


def test_the_volley_of_the_posts_example(phone):
    phone.goto("/helpers/volley")
    orcs, troll = (phone.locator(".target").nth(index) for index in range(2))
    orcs.get_by_label("Bonus").fill("2")
    for label, value in {"Defence": "3", "Hit points": "9", "Helpers": "3"}.items():
        troll.get_by_label(label).fill(value)
    expect(orcs).to_contain_text("3 damage: destroyed")
    expect(troll).to_contain_text("Archer 1 + helpers 3 = 4")
    expect(troll.locator("strong")).to_have_text("Enemy 2 takes 1 damage")
    tap(phone, "Add an enemy")
    expect(orcs).to_contain_text("2 damage")
    assert_fits_one_screen(phone)


def test_aragorns_rescue(phone):
    phone.goto("/helpers/rescue")
    result = phone.locator("#rescued")
    tap(phone, "Raise: Enemy’s attack", 2)
    expect(result).to_contain_text("with 2 against attack 6")
    expect(result.locator("strong")).to_have_text("4 damage to the Sentinel")
    phone.get_by_label("Exhausted", exact=True).tap()
    expect(result).to_contain_text("5 damage to the Sentinel: destroyed")
    assert_fits_one_screen(phone)
    phone.get_by_role("spinbutton", name="Sentinel’s defence").fill("")
    expect(phone.get_by_role("alert")).to_contain_text("missing")
    expect(result).to_be_hidden()


@pytest.mark.parametrize(
    ("attack", "targets", "rules", "archer"),
    [(3, 1, [], 3), (3, 2, [], 1), (2, 3, [], 0), (5, 2, ["ranged.penalty=2"], 1)],
)
def test_the_penalty_falls_on_the_archer_alone(client, attack, targets, rules, archer):
    target = {"defence": 0, "hit_points": 9, "helpers": 2}
    body = {"attack": attack, "targets": [target] * targets, "rules": rules}
    shot = client.post("/api/helpers/volley", json=body).json()[0]
    assert (shot["archer"], shot["damage"]) == (archer, archer + 2)


def test_an_exhausted_sentinels_defence_stops_at_zero(client):
    body = {"attack": 2, "defence": 0, "hit_points": 3, "exhausted": True}
    assert client.post("/api/helpers/rescue", json=body).json()["damage"] == 2


@pytest.mark.parametrize(("every", "upcoming"), [(2, 5), (0, None)])
def test_splash_follows_its_settings(client, every, upcoming):
    body = {"costs": [12, 9, 9, 8], "round": 3, "rules": [f"splash.every={every}"]}
    assert client.post("/api/helpers/splash", json=body).json()["next_extra_round"] == upcoming
