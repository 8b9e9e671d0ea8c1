import pytest

from lonehand.games.lotr.decks.resolve import playable_deck
from lonehand.store.decks import Decks
from support.deck_samples import CARDS, HEROES, SAMPLES
from support.ringsdb import stand_in

THREE_SPHERES = "Aragorn (Core)\nLegolas (Core)\nÉowyn (Core)\n"


@pytest.fixture
def check(run_cli, tmp_path):
    def check(text, *flags):
        path = tmp_path / "deck.txt"
        path.write_text(text, encoding="utf-16")
        return run_cli("deck", "check", path, *flags, "--json").json

    return check


def test_a_file(check):
    found = check(SAMPLES["o8d"])
    assert (set(found["heroes"]), found["cards"], found["unsupported"]) == (HEROES, CARDS, [])
    assert found["starting_threat"] == 12 + 9 + 9
    assert found["warnings"] == ["The deck has 11 of the 50 cards that the rules ask for."]


def test_an_address(run_cli, monkeypatch):
    with stand_in(monkeypatch):
        found = run_cli("deck", "check", "https://ringsdb.com/decklist/view/7/x", "--json").json
        missing = run_cli("deck", "check", "https://ringsdb.com/decklist/view/9", "--json")
    assert found["cards"] == CARDS
    assert (missing.code, missing.out) == (2, "")
    assert "no deck with that number" in missing.err


def test_a_saved_decks_name(run_cli, store):
    Decks(store).add(playable_deck("core-spirit")._replace(name="My Riders"))
    assert run_cli("deck", "check", "my riders", "--json").json["starting_threat"] == 9 + 7 + 8


@pytest.mark.parametrize("deck", ["bow-and-banner", "wings-over-mirkwood", "four-friends"])
def test_our_own_decks_earn_no_warning(run_cli, deck):
    assert run_cli("deck", "check", deck, "--json").json["warnings"] == []


@pytest.mark.parametrize(
    ("heroes", "flags", "threat"),
    [
        (THREE_SPHERES + "Denethor", [], 38),
        (THREE_SPHERES + "Denethor", ["--rule", "splash"], 34),
        (THREE_SPHERES + "Denethor", ["--rule", "splash.fourth_hero=0"], 30),
        (THREE_SPHERES, ["--rule", "splash", "--fourth-hero", "denethor"], 34),
        (THREE_SPHERES, ["--fourth-hero", "denethor"], 30),
        ("Aragorn\nGimli\nBeravor\nEleanor", ["--rule", "splash"], 37),
        (THREE_SPHERES + "Elrond (Shadow and Flame)", ["--rule", "splash"], 13 + 12 + 9 + 5),
    ],
)
def test_starting_threat(check, heroes, flags, threat):
    assert check(heroes, *flags)["starting_threat"] == threat


def test_splash_offers_the_missing_spheres_heroes(check):
    found = check(THREE_SPHERES, "--rule", "splash")
    offers = {hero["code"]: hero["starting_threat"] for hero in found["fourth_heroes"]}
    assert {"01010": 34, "01011": 38, "01012": 36, "02001": 35}.items() <= offers.items()
    assert not offers.keys() & {"01002", "01004", "01008"}
    assert found["starting_threat"] == 30


def test_cards_that_we_do_not_play_are_listed_and_the_command_succeeds(check):
    found = check("Aragorn (The Treason of Saruman)\n2x Orc Disguise\n3x Gandolf\n3x Feint")
    assert found["unsupported"] == ["Aragorn", "Orc Disguise", "Gandolf"]
    assert found["heroes"] == ["143001"]
    assert "Line 3: No card is named 'Gandolf'. Did you mean Gandalf?" in found["warnings"]


@pytest.mark.parametrize(
    ("text", "flags", "warning"),
    [
        ("Thalin\n2x Feint\n2x Feint (Riders of Rohan)", [], "4 copies of Feint"),
        ("Thalin\n2x Sneak Attack", [], "pay for these Leadership cards: Sneak Attack"),
        ("2x Feint", [], "no heroes"),
        (THREE_SPHERES + "Denethor", [], "4 heroes"),
        (THREE_SPHERES + "Gimli", ["--rule", "splash"], "one hero of each sphere"),
    ],
)
def test_warnings(check, text, flags, warning):
    assert warning in " ".join(check(text, *flags)["warnings"])


def test_a_song_lets_any_hero_pay(check):
    assert "pay" not in " ".join(check("Thalin\nSneak Attack\nSong of Kings")["warnings"])


def test_the_plain_output(run_cli):
    out = run_cli("deck", "check", "bow-and-banner", "--rule", "splash").out
    for expected in ("Heroes: Aragorn, Legolas, Éowyn", "3x Gandalf", "Denethor (threat 34)"):
        assert expected in out


@pytest.mark.parametrize(
    ("source", "cause"), [("missing.o8d", "Cannot read"), ("core-lor", "Did you mean 'core-lore'")]
)
def test_what_cannot_be_read_exits_2(run_cli, source, cause):
    run = run_cli("deck", "check", source)
    assert (run.code, cause in run.err) == (2, True)
