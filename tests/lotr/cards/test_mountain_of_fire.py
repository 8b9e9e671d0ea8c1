"""The Mountain of Fire: player cards."""

import pytest

from support.card_table import Table

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
EOMER, ELFHELM, ELLADAN, ELROHIR = "146003", "146006", "146007", "146008"
TOOK, SAM, FRIEND = "Wandering Took", "141002", "Friend of Friends"


def test_eomer_attacks_as_he_commits():
    t = (
        Table([EOMER], staging=[SPAWN], resources=1)
        .begin("quest")
        .commit("Éomer")
        .choose("Use Éomer")
    )
    assert (t[SPAWN].damage, t[EOMER].resources) == (1, 0)


def test_tom_cotton_musters_one_hobbit_of_any_sphere():
    t = Table(["Tom Cotton"], hand=[TOOK] * 2, engaged=[SPAWN], resources=4).begin("planning")
    assert (t.choose(TOOK, "Use Tom Cotton").stat(TOOK, "attack"), t.kind) == (3, "commit")
    assert (
        Table(["Tom Cotton"], hand=[TOOK], engaged=[ORCS], resources=4).begin("planning").kind
        == "commit"
    )


def test_rosie_cotton():
    t = Table([SAM], allies=["Rosie Cotton"]).begin("quest").choose("Use Rosie", "defence")
    assert t.stat(SAM, "defence") == 1 + 2


def test_elfhelm_comes_for_one_phase_on_a_rohan_resource():
    t = Table(["Dúnhere", "Gimli"], hand=[ELFHELM], resources=1).begin("quest").choose("Elfhelm")
    assert (ELFHELM in t, t["Dúnhere"].resources, t["Gimli"].resources) == (True, 0, 1)
    assert t.commit().pile("discard") == ["Elfhelm"]


def test_the_twins_help_each_other_and_ready_for_an_orc():
    t = Table(["Gimli"], allies=[ELLADAN, ELROHIR], staging=[ORCS])
    t.set(ELLADAN, exhausted=True).set(ELROHIR, exhausted=True).begin("encounter")
    t.choose(ORCS, "Use Elladan", "Use Elrohir")
    assert (t.stat(ELLADAN, "attack"), t.stat(ELROHIR, "defence"), len(t.options)) == (3, 3, 4)


def test_captains_of_the_west():
    t = Table(["Glóin", "Thalin"], hand=["Captains of the West"], resources=3).begin("quest")
    t.choose("Captains").commit("Glóin", "Thalin")
    assert (t.quest.progress, t["Glóin"].exhausted, t["Thalin"].exhausted) == (
        3 + 1 - 2,
        False,
        True,
    )


def test_guthwine_recalls_a_rider_after_a_kill():
    t = Table(["Théodred", "Gimli"], discard=["Snowbourn Scout", GUARD], engaged=["King Spider"])
    t.attach("Gúthwinë", "Théodred").begin("combat").choose("Gimli").attack("King Spider")
    assert t.choose("Use Gúthwinë").pile("discard") == [GUARD]


def test_friend_of_friends_needs_two_and_allows_no_third():
    t = Table([SAM, "Pippin"], hand=[FRIEND] * 3).set(SAM, resources=3).begin("planning")
    assert t.choose(FRIEND, "Sam").stat(SAM, "willpower") == 3
    t.choose(FRIEND, "Pippin")
    assert [t.stat(SAM, s) for s in ("willpower", "attack", "defence", "hit_points")] == [
        4,
        2,
        2,
        4,
    ]
    assert t.kind == "commit"


@pytest.mark.parametrize(("enemy", "found"), [(SPAWN, True), (ORCS, False)])
def test_raise_the_shire_searches_deeper_for_a_greater_foe(enemy, found):
    t = Table(
        ["Gimli", "Thalin"], hand=["Raise the Shire"], deck=[*[GUARD] * 5, TOOK], staging=[enemy]
    )
    t.set("Gimli", resources=1).begin("encounter").choose(enemy, "Raise the Shire")
    assert t.offers(TOOK) == found
    if found:
        assert TOOK in t.choose(TOOK)
        assert TOOK in t.choose("Gimli").until("commit").pile("hand")
