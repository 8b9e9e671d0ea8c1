"""The house rules at a shared table: readings T1 to T13 of the manual. A is the first player."""

import pytest

from lonehand.engine.errors import BadInput
from support.card_table import Table
from support.playing import GUARD, ORCS, PATROL, SPIDER

A, B, C = range(3)
BRAND, SPEARMAN, TROLL = "Brand son of Bain", "Gondorian Spearman", "Hill Troll"
FOUR, FOUR_MORE = (
    ["Aragorn", "Gimli", "Éowyn", "Beravor"],
    ["Glóin", "Thalin", "Eleanor", "Denethor"],
)


def attacks(t):
    """Skip the enemies' attacks."""
    for enemy in t.state.all_engaged:
        t.attach("Forest Snare", enemy.id)
    return t.begin("combat").until("attack")


def test_t1_one_setting_serves_every_seat():
    t = Table(["Gimli"], rules=["ranged"]).seat(["Legolas"], engaged=[ORCS, PATROL])
    assert (attacks(t).asked, t.offers("Volley")) == (B, True)


def test_t2_t3_a_volley_never_reaches_another_players_enemy():
    t = Table(["Legolas"], engaged=[ORCS], rules=["ranged"]).seat(["Gimli"], engaged=[SPIDER])
    assert not attacks(t).offers("Volley")
    assert t.choose(SPIDER)[SPIDER].damage == 3 - 1  # the printed attack has no penalty


def test_t4_t5_another_archer_joins_one_attack_of_a_volley_at_full_strength():
    t = Table(["Legolas"], engaged=[TROLL, SPIDER], rules=["ranged"])
    t.seat([BRAND], allies=["Horseback Archer"])
    attacks(t).choose("Volley").choose(TROLL, BRAND, "done")
    assert t[TROLL].damage == (3 - 2) + 3 - 3
    assert (t.choose("done").asked, t.offers(TROLL)) == (B, True)


def test_t6_brands_volley_readies_nobody():
    t = Table([BRAND], engaged=[ORCS, "Eastern Crows"], rules=["ranged"]).seat(["Gimli"])
    t.set("Gimli", exhausted=True)
    attacks(t).choose("Volley").choose("Eastern Crows")
    assert "Eastern Crows" not in t
    assert t.kind == "commit", "nothing was offered on the way to the next round"


def swept_away(defender):
    """B is attacked, and the shadow card removes the defender."""
    t = Table(["Aragorn"], encounter=["Rockslide"], rules=["sentinel"])
    t.seat(["Gimli"], allies=[SPEARMAN], engaged=[TROLL]).seat(
        ["Thalin"], allies=["Haldir of Lórien"]
    )
    return t.begin("combat").choose(*defender)


def test_t7_the_attacked_player_is_asked_first_and_one_sentinel_rescues():
    t = swept_away(["Gimli"])
    assert (t.asked, t.options[0]) == (B, "rescue:gondorian-spearman")
    assert (t.choose("pass").asked, t.options[0]) == (A, "rescue:aragorn")
    assert (t.choose("rescue:aragorn")["Aragorn"].damage, t.offers("steps in")) == (6 - 2, False)


def test_t8_a_removed_sentinel_is_replaced_and_the_attacked_player_still_suffers():
    t = swept_away(["pass", "Aragorn"]).choose("pass", "rescue:haldir-of-lorien")
    assert t.threats == [25, 25 + (6 - 2 - 3), 25]


def test_t9_an_exhausted_sentinel_cannot_make_the_printed_defence():
    t = Table(["Aragorn"], rules=["sentinel"]).seat(["Gimli"], engaged=[ORCS])
    assert t.set("Aragorn", exhausted=True).begin("combat").choose("pass")["Gimli"].damage == 2


def test_t10_each_seat_works_out_its_own_threat():
    t = Table.dealt("passage-through-mirkwood", FOUR, rules=["splash"], partners=[["Thalin"]])
    assert t.threats == [12 + 11 + 10 + 5, 9]
    with pytest.raises(BadInput, match="Aragorn is unique"):
        Table.dealt("passage-through-mirkwood", FOUR, rules=["splash"], partners=[FOUR])


@pytest.mark.parametrize(
    ("partner", "round", "cards"), [(["Thalin"], 3, 3), (FOUR_MORE, 3, 4), (FOUR_MORE, 4, 2)]
)
def test_t11_each_splash_seat_reveals_its_own_extra_card(partner, round, cards):
    t = Table(FOUR, rules=["splash"], round=round, threat=0).seat(partner, threat=0)
    t.begin("quest").commit().commit().until("travel")
    assert sum(line.startswith("Revealed") for line in t.log) == cards


def test_t12_splash_adds_no_player():
    t = Table(FOUR, rules=["splash"], staging=["Amon Hen"], hand=[GUARD]).seat(["Thalin"])
    assert t.stat("Amon Hen", "threat") == 2 * 2


def test_t13_all_four_heroes_are_in_the_draw_for_the_prisoner():
    quest = "escape-from-dol-guldur"
    t = Table.dealt(quest, FOUR, rules=["splash"], partners=[["Thalin"]], table=["random"])
    assert len(t.until("random").options) == 4 + 1
