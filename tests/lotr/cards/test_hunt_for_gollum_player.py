"""The Hunt for Gollum: player cards."""

import pytest

from support.card_table import Table

GUARD, ORCS, GUARDIAN = "Guard of the Citadel", "Dol Guldur Orcs", "Winged Guardian"
BILBO, PATH, VASSAL = "Bilbo Baggins", "Strider's Path", "Vassal of the Windlord"


def test_bilbo_baggins_draws_a_second_card_in_the_resource_phase():
    assert len(Table([BILBO]).begin("resource").state.hand) == 2


def test_dunedain_mark_gives_attack_and_moves_for_its_heros_resource():
    t = Table(["Aragorn", "Legolas"], hand=["Dúnedain Mark"]).set("Aragorn", resources=2)
    t.begin("planning").choose("Dúnedain Mark", "Aragorn")
    assert (t.stat("Aragorn", "attack"), t.stat("Legolas", "attack")) == (4, 3)
    t.choose("Dúnedain Mark")
    assert (t.stat("Aragorn", "attack"), t.stat("Legolas", "attack")) == (3, 4)
    assert t["Aragorn"].resources == 0


def test_dunedain_mark_cannot_be_moved_with_another_heros_resource():
    t = Table(["Aragorn", "Legolas"]).attach("Dúnedain Mark", "Legolas")
    assert t.set("Aragorn", resources=2).begin("planning").kind == "commit"


def test_campfire_tales_draws_one():
    t = Table(["Glóin"], hand=["Campfire Tales"], deck=["Feint"], resources=1).begin("planning")
    assert t.choose("Campfire Tales").pile("hand") == ["Feint"]


@pytest.mark.parametrize(("answer", "stays"), [("yes", True), ("no", False)])
def test_winged_guardian_stays_for_a_tactics_resource(answer, stays):
    t = Table(["Gimli"], allies=[GUARDIAN], engaged=[ORCS], resources=1).begin("combat")
    t.choose(GUARDIAN, answer)
    assert (GUARDIAN in t, t["Gimli"].resources) == (stays, 0 if stays else 1)


def test_winged_guardian_goes_when_only_another_sphere_could_pay():
    t = Table(["Glóin"], allies=[GUARDIAN], engaged=[ORCS], resources=1).begin("combat")
    assert t.choose(GUARDIAN).pile("discard") == [GUARDIAN]


@pytest.mark.parametrize(
    "eagle",
    [GUARDIAN, VASSAL, "Landroval", "Descendant of Thorondor", "Eagles of the Misty Mountains"],
)
def test_winged_guardian_and_the_other_eagles_take_nothing_restricted(eagle):
    t = Table(["Gimli", "Éowyn"], allies=[eagle], hand=["Dwarven Axe", "Nor am I a Stranger"])
    t.set("Gimli", resources=2).set("Éowyn", resources=1).begin("planning")
    assert not t.choose("Dwarven Axe").offers(eagle)
    assert t.choose("Gimli", "Nor am I a Stranger").offers(eagle)


def test_the_eagles_are_coming_takes_eagle_cards_from_the_top_five():
    event = "The Eagles Are Coming!"
    deck = [VASSAL, "Feint", VASSAL, event, GUARD, "Landroval"]
    t = Table(["Gimli"], hand=[event], deck=deck).begin("planning").choose(event)
    assert not t.offers("Landroval")
    assert not t.offers("Feint")
    t.choose("vassal-of-the-windlord", "vassal-of-the-windlord-2", event)
    assert t.pile("hand") == [VASSAL, VASSAL, event]
    assert (len(t.state.deck), t.state.deck.top) == (23, ())


def test_westfold_horse_breaker_is_discarded_to_ready_a_hero():
    t = Table(["Gimli"], allies=["Westfold Horse-Breaker"]).set("Gimli", exhausted=True)
    t.set("Westfold Horse-Breaker", exhausted=True).begin("planning").choose("Horse-Breaker")
    assert (t["Gimli"].exhausted, t.pile("discard")) == (False, ["Westfold Horse-Breaker"])


def test_mustering_the_rohirrim_takes_one_rohan_ally_from_the_top_ten():
    deck = ["Snowbourn Scout", *[GUARD] * 8, "Éomund", "Elfhelm"]
    t = Table(["Eleanor"], hand=["Mustering the Rohirrim"], deck=deck, resources=1)
    t.begin("planning").choose("Mustering")
    assert t.options == ["snowbourn-scout", "eomund", "done"]
    assert t.choose("Éomund").pile("hand") == ["Éomund"]
    assert (len(t.state.deck), t.state.deck.top) == (30, ())


def test_rivendell_minstrel_fetches_a_song():
    t = Table([BILBO], hand=["Rivendell Minstrel"], deck=["Song of Mocking", "Song of Kings"])
    t.set(BILBO, resources=3).begin("planning").choose("Play Rivendell", "Use Rivendell")
    assert t.choose("Song of Mocking").pile("hand") == ["Song of Mocking"]
    assert t.state.deck.top == ()


def test_rivendell_minstrel_fetches_nothing_when_put_into_play():
    t = Table(["Glóin"], hand=["Sneak Attack", "Rivendell Minstrel"], resources=1).begin("quest")
    assert t.choose("Sneak Attack").kind == "commit"


def test_striders_path_travels_without_the_cost_and_returns_the_active_location():
    t = Table([BILBO], hand=[PATH], encounter=["Necromancer's Pass"], active="Old Forest Road")
    t.set(BILBO, resources=1).set("Old Forest Road", progress=2).put("Wargs", "staging")
    t.begin("quest").commit().choose(PATH)
    assert t.zone("active") == ["Necromancer's Pass"]
    assert (t["Old Forest Road"].zone, t["Old Forest Road"].progress) == ("staging", 2)
    assert t.threat == 25 + 2 + 1


def test_striders_path_does_not_answer_an_enemy():
    t = Table([BILBO], hand=[PATH], encounter=["Wargs"], resources=1).begin("quest")
    assert t.commit().kind == "engage"


def test_striders_path_beside_the_carrock_gives_two_active_locations():
    t = Table([BILBO], hand=[PATH], active="The Carrock", staging=["Wargs"], resources=1)
    assert t.begin("quest").commit().choose(PATH).zone("active") == [
        "The Carrock",
        "Dry Watercourse",
    ]


@pytest.mark.parametrize(
    ("song", "ally"),
    [
        ("Song of Kings", GUARD),
        ("Song of Wisdom", "Erebor Hammersmith"),
        ("Song of Travel", "Wandering Took"),
        ("Song of Battle", "Veteran Axehand"),
    ],
)
def test_song_of_kings_and_the_other_songs_add_a_resource_icon(song, ally):
    hero = "Dúnhere" if song == "Song of Battle" else "Gimli"
    t = Table([hero], hand=[song, ally], resources=3).begin("planning")
    assert not t.offers(ally)
    assert ally in t.choose(song, ally)
    assert t[hero].resources == 0


def test_song_of_wisdom_makes_its_hero_a_lore_character_for_every_card():
    t = Table(["Gimli"], hand=["A Burning Brand"], resources=2).attach("Song of Wisdom", "Gimli")
    assert t.begin("planning").choose("A Burning Brand")["A Burning Brand"].host == "gimli"
