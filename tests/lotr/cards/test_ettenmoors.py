"""Across the Ettenmoors: player cards."""

from support.card_table import Table

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
ROAD, GATE = "Old Forest Road", "Tower Gate"


def test_dori_lends_his_defence_to_any_other_hero():
    t = Table(["Gimli"], engaged=[SPAWN]).seat(["10054"]).begin("combat")
    assert t.choose("Gimli", "Use Dori")["Gimli"].damage == 5 - 2 - 2


def test_ranger_provisions_feed_the_first_players_heroes():
    t = Table(["Gimli", "Glóin"], allies=["Gandalf"], active=GATE).seat(["Aragorn"])
    t.attach("10055", GATE, seat=1).begin("quest").commit("Gandalf", "Gimli").commit()
    t.choose("Use Ranger Provisions")
    assert [t[hero].resources for hero in ("Gimli", "Glóin", "Aragorn")] == [1, 1, 0]


def test_dunedain_message_fetches_a_side_quest():
    t = Table(["Glóin"], hand=["10056"], deck=[GUARD] * 9 + ["Gather Information"], resources=1)
    t.begin("planning").choose("Dúnedain Message", "Gather Information")
    assert t.pile("hand") == ["Gather Information"]


def test_longbeard_sentry_digs_for_sentinel_and_defence():
    t = Table(["Gimli"], engaged=[ORCS]).seat(["Glóin"], allies=["10057"]).begin("combat")
    t.choose("Use Longbeard Sentry", "pass")
    assert (t.offers("Longbeard Sentry"), t.kind, t.asked) == (True, "defend", 1)
    assert (t.stat("10057", "defence"), t.pile("discard", 1)) == (3, [GUARD] * 2)


def test_steed_of_imladris_turns_a_card_into_progress():
    t = Table(["Eleanor"], hand=[GUARD], active=ROAD).attach("10059", "Eleanor").begin("quest")
    t.commit("Eleanor").choose("Use Steed")
    assert (t[ROAD].progress, t.pile("discard")) == (2, [GUARD])


def test_fair_and_perilous_adds_willpower_to_attack():
    t = Table(["Eleanor", "Glorfindel"], hand=["10060"], resources=1).begin("quest")
    assert t.choose("Fair and Perilous").stat("Glorfindel", "attack") == 3 + 3


def test_wellinghall_preserver_heals_an_ent_as_it_readies():
    t = Table(["Gimli"], allies=["10061", "Beechbone"]).set("10061", exhausted=True)
    t.set("Beechbone", damage=2).set("Gimli", damage=1).begin("refresh")
    assert t.choose("Use Wellinghall")["Beechbone"].damage == 1


def test_none_return_takes_a_destroyed_enemy():
    t = Table(["Rossiel"], hand=["None Return"], engaged=[ORCS], resources=1).set(ORCS, damage=2)
    t.begin("combat").attack(ORCS).choose("None Return")
    assert t.pile("victory") == ["None Return", ORCS]


def test_hope_rekindled_cheapens_a_valour_event():
    t = Table(["Gimli"], hand=["Hope Rekindled", "Horn's Cry"], staging=[ORCS]).begin("quest")
    assert t.choose("Hope Rekindled", "Horn's Cry").stat(ORCS, "attack") == 1


def test_hope_rekindled_in_valour_finds_a_valour_event():
    deck = ["Feint", "Honour Guard", *[GUARD] * 7, "Horn's Cry", "Hour of Wrath"]
    t = Table(["Gimli"], hand=["Hope Rekindled"], deck=deck, threat=40).begin("quest")
    assert t.choose("valour").options == ["horns-cry", "done"]
