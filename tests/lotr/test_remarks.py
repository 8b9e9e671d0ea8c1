"""What the page and the terminal are told of the later mechanisms."""

from rich.console import Console

from lonehand.cli.terminal.card_table import draw
from lonehand.games.lotr import records
from lonehand.games.lotr.corrections import correct
from lonehand.games.lotr.display.view import view
from support.card_table import Table

HERO_GANDALF = "142002"


def said_of(cards):
    return {card["name"]: [remark["text"] for remark in card["remarks"]] for card in cards}


def in_hand(threat, *hand):
    t = Table(["Beravor"], hand=hand, threat=threat, resources=1).begin("planning")
    return said_of(view(t.game)["hand"])


def drawn(t):
    console = Console(width=200)
    with console.capture() as drawing:
        console.print(draw({"view": view(t.game)}, whole=False))
    return " ".join(drawing.get().split())


def test_secrecy_shows_up_to_a_threat_of_20_and_valour_from_40():
    assert in_hand(20, "Resourceful") == {"Resourceful": ["Secrecy \N{MINUS SIGN}3"]}
    assert in_hand(21, "Resourceful") == {"Resourceful": []}
    assert in_hand(39, "Hope Rekindled") == {"Hope Rekindled": []}
    assert in_hand(40, "Hope Rekindled") == {"Hope Rekindled": ["Valour"]}


def test_doomed_says_whom_it_would_put_out():
    assert in_hand(47, "Deep Knowledge") == {"Deep Knowledge": ["Doomed 2"]}
    assert in_hand(48, "Deep Knowledge") == {"Deep Knowledge": ["Doomed 2: you would be out"]}
    t = Table(["Gríma"], hand=["Deep Knowledge"]).seat(["Gimli"], threat=47)
    [play, *_] = t.begin("planning").choose("use:grima").game.options()
    assert play.detail.startswith("Doomed 3: Player 2 would be out.")


def test_a_known_top_card_is_shown_only_while_it_lies_faceup():
    hidden = Table(["Beravor"], deck=["Faramir"]).begin("planning")
    assert view(hidden.game)["seats"][0]["top_card"] == []
    faceup = Table([HERO_GANDALF], deck=["Faramir"]).begin("quest")
    assert "Top card Faramir (4 leadership)" in drawn(faceup)


def test_the_terminal_marks_a_trap_a_guard_a_contracts_side_and_the_current_quest():
    t = Table(["Éowyn"], staging=["Ranger Spikes", "Gather Information", "Forest Gate"])
    t.put("Glamdring", "guarded", "Forest Gate")
    t.put("Fellowship", "held")
    text = drawn(t.begin("quest").choose("Gather Information"))
    for words in ("Spikes Lies in wait", "4 Current quest", "guards Glamdring", "ship Side A"):
        assert words in text


def test_an_enemy_that_counts_as_engaged_says_with_whom():
    t = Table(["Gimli"], staging=["Durin's Bane"], threat=0).seat(["Éowyn"], threat=1)
    staging = view(t.begin("quest").game)["staging"]
    assert said_of(staging) == {"Durin's Bane": ["Engaged with Player 2"]}


def test_a_seat_in_another_staging_area_is_marked():
    t = Table(["Gimli"], stage="The Water's Edge", aside=["Drowned Treasury"] * 30).seat(["Éowyn"])
    assert [seat["elsewhere"] for seat in view(t.begin("planning").game)["seats"]] == [False] * 2
    correct(t.game, {"what": "progress", "card": t.quest.id, "value": 12})
    seen = view(t.game)
    assert [seat["number"] for seat in seen["seats"] if not seat["elsewhere"]] == [seen["seat"]]


def test_the_player_is_told_when_a_combination_is_left_to_them():
    t = Table(["Aragorn"]).attach("Steward of Gondor", "Aragorn").begin("planning")
    assert view(t.game)["reminders"] == []
    for _ in range(records.MOST_USES):
        records.USES.note(t.game, t.game.question.options["use:steward-of-gondor"].ability.key)
    [note] = view(t.game)["reminders"]
    assert note.startswith("Steward of Gondor: used 20 times this phase")
