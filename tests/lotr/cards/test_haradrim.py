"""The Sands of Harad and the Haradrim cycle: player cards."""

import pytest

from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table, code

GUARD, ORCS, TROLL, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "Hill Troll", "King Spider"
GATE, WATERCOURSE, REACH = "Forest Gate", "Dry Watercourse", "The Necromancer's Reach"
GIMLI, LEGOLAS, QUICKBEAM, TRIBESMAN = "16001", "16002", "17135", "Kahliel's Tribesman"


def won(table, side_quests=1):
    table.state.victory += [code("Gather Information")] * side_quests
    return table


def tired(table, *names):
    for name in names:
        table.set(name, exhausted=True)
    return table


@pytest.mark.parametrize(("other", "bonus"), [("Legolas", 1), ("Aragorn", 0)])
def test_gimli_readies_a_hero_as_he_defends_and_heartens_legolas(other, bonus):
    t = tired(Table([GIMLI, other], engaged=[ORCS], resources=1), other).begin("combat")
    t.until("defend").choose("Gimli", "Use Gimli")
    assert (t[other].exhausted, t.stat(other, "attack"), t[GIMLI].resources) == (
        False,
        3 + bonus,
        0,
    )


def test_legolas_readies_gimli_as_both_commit():
    t = Table([LEGOLAS, "Gimli"], hand=["Feint"]).begin("quest").commit("Legolas", "Gimli")
    t.choose("Use Legolas")
    assert (t["Gimli"].exhausted, t.quest.progress) == (False, 1 + 2 + 1 - 2)
    assert t.pile("discard") == ["Feint"]


def test_greenwood_archer_readies_a_hero():
    t = tired(Table(["Glóin"], hand=["Greenwood Archer"], resources=2), "Glóin").begin("planning")
    assert not t.choose("Greenwood Archer", "Use Greenwood Archer")["Glóin"].exhausted


@pytest.mark.parametrize(
    ("resources", "answers", "left", "milled"),
    [(2, [], 0, 2), (4, ["Yes"], 2, 2), (4, ["No"], 0, 0)],
)
def test_erebor_guard_trades_two_cards_for_two_resources(resources, answers, left, milled):
    t = Table(["Eleanor"], hand=["Erebor Guard"], resources=resources).begin("planning")
    t.choose("Erebor Guard", *answers)
    assert (t["Eleanor"].resources, len(t.pile("discard"))) == (left, milled)


@pytest.mark.parametrize("side_quests", [0, 1])
def test_halfling_bounder_cancels_only_after_a_side_quest(side_quests):
    t = won(Table(["Gimli"], allies=["Halfling Bounder"], encounter=[REACH]), side_quests)
    t.begin("quest").commit("Gimli")
    if side_quests:
        t.choose("Use Halfling Bounder")
    assert (t["Gimli"].damage, "Halfling Bounder" in t) == (1 - side_quests, not side_quests)


@pytest.mark.parametrize("side_quests", [0, 1])
def test_allies_who_stay_ready_once_a_side_quest_is_won(side_quests):
    t = Table(["Gimli"], allies=["Vigilant Dúnadan", "Rider of Rohan"], engaged=[ORCS])
    won(t, side_quests).begin("quest").commit("Rider of Rohan").until("defend").choose("Vigilant")
    assert [ally.exhausted for ally in t.state.all_characters[1:]] == [not side_quests] * 2


def test_unlikely_friendship():
    t = Table(["Legolas", "Glóin"], hand=["Unlikely Friendship"], deck=["Beorn"]).begin("planning")
    t.choose("Unlikely Friendship", "Legolas")
    assert (t.pile("hand"), t["Legolas"].resources) == (["Beorn"], 1)
    alone = Table(["Glóin"], hand=["Unlikely Friendship"]).begin("planning")
    assert alone.kind == "commit"


def test_well_warned_helps_whoever_engages():
    t = Table([LEGOLAS, "Aragorn"], hand=["Well Warned"], staging=[SPIDER], threat=10)
    t.seat(["Gimli"]).begin("encounter").choose("pass", SPIDER, "Well Warned")
    assert t.threats == [10, 25 - 2]


def test_dour_handed():
    t = won(Table(["Gimli"], hand=["Dour Handed"], resources=1, engaged=[TROLL]), 2)
    assert t.begin("planning").choose("Dour Handed")[TROLL].damage == 2


def test_dwarven_shield_pays_for_a_wound_from_an_attack():
    t = Table(["Gimli"], engaged=[TROLL]).attach("Dwarven Shield", "Gimli").begin("combat")
    t.choose("Gimli", "Use Dwarven Shield")
    assert (t["Gimli"].damage, t["Gimli"].resources) == (6 - (2 + 1), 1 + 1), "and the next income"
    t = Table(["Gimli"], encounter=[REACH]).attach("Dwarven Shield", "Gimli").begin("quest")
    assert not t.commit("Gimli").offers("Use Dwarven Shield")


def test_mirkwood_long_knife():
    t = Table(["Legolas"]).attach("Mirkwood Long-knife", "Legolas")
    assert (t.stat("Legolas", "willpower"), t.stat("Legolas", "attack")) == (1 + 1, 3 + 1)


def test_kahliel_pays_for_any_harad_ally_and_readies_by_discarding_one():
    t = Table(["Kahliel"], hand=["Yazan", "Jubayr", "Beorn"], resources=6)
    tired(t, "Kahliel").begin("planning")
    assert not t.offers("Play Beorn")
    t.choose("Play Yazan", "Use Kahliel")
    assert (t["Kahliel"].exhausted, t.pile("discard"), "Yazan" in t) == (False, ["Jubayr"], True)


def test_andrath_guardsman_stops_an_enemy_for_the_round():
    t = Table(["Glóin"], hand=["Andrath Guardsman"], resources=2, engaged=[TROLL]).begin("planning")
    t.choose("Andrath Guardsman", "Use Andrath Guardsman").until("attack")
    assert "Hill Troll attacks." not in t.log


def test_yazan_wounds_any_common_enemy_as_he_attacks():
    t = Table(["Gimli"], allies=["Yazan"], engaged=[ORCS], staging=[TROLL]).begin("combat")
    assert t.choose("Gimli").attack(ORCS).choose("Use Yazan", TROLL)[TROLL].damage == 1


@pytest.mark.parametrize(("top", "engaged", "staged"), [([GATE, TROLL], [TROLL], 0), ([], [], 1)])
def test_wait_no_longer_spares_a_card_only_for_an_enemy(top, engaged, staged):
    t = Table(["Gimli"], hand=["Wait no Longer"], resources=2, encounter=top).begin("quest")
    t.choose("Wait no Longer").commit()
    assert (t.zone("engaged"), len(t.zone("staging"))) == (engaged, staged)


def test_jubayr_discards_a_shadow_card():
    t = Table(["Gimli"], allies=["Jubayr"], engaged=[ORCS], encounter=[SPIDER]).begin("combat")
    t.choose("Jubayr", "Use Jubayr")
    assert (t.pile("encounter_discard"), t["Gimli"].exhausted) == ([SPIDER], False)


def test_dwarf_pipe_saves_a_milled_card():
    t = Table(["Eleanor", "Gimli"], hand=["Erebor Guard"], resources=2, deck=["Beorn", "Faramir"])
    t.attach("Dwarf Pipe", "Gimli").begin("planning").choose("Erebor Guard", "Use Dwarf Pipe")
    assert (t.pile("discard"), t.state.deck.bottom) == (["Faramir"], (code("Beorn"),))


@pytest.mark.parametrize(("answer", "staged"), [("Yes", GATE), ("No", TROLL)])
def test_firyal_may_discard_the_top_encounter_card(answer, staged):
    t = Table(["Gimli"], allies=["Firyal"], encounter=[TROLL, GATE]).begin("quest").commit("Firyal")
    assert t.choose("Use Firyal", answer).zone("staging") == [staged]


def test_coney_in_a_trap():
    t = Table(["Beravor", "Gimli"], hand=["Coney in a Trap"], resources=1, staging=[TROLL])
    t.begin("encounter").choose(TROLL, "Coney in a Trap").until("attack")
    assert "Hill Troll attacks." not in t.log


def test_kahliels_headdress():
    t = Table(["Kahliel"], discard=["Yazan", "Jubayr", "Beorn"]).seat(["Gimli"], allies=["Firyal"])
    t.attach("Kahliel's Headdress", "Kahliel").begin("refresh").choose("Use Kahliel's Headdress")
    assert [t.stat(name, "willpower") for name in ("Kahliel", "Firyal", "Gimli")] == [3, 4, 2]
    assert t.pile("discard") == ["Yazan", "Beorn"]


def test_thurindir_fetches_a_side_quest_and_grows_with_each():
    cards = {"Gather Information": 1, GUARD: 60}
    t = Table.dealt("passage-through-mirkwood", ["Thurindir"], cards=cards)
    assert "Gather Information" in t.choose("Gather Information").pile("hand")
    assert won(t, 2).stat("Thurindir", "willpower") == 2 + 2


def test_kahliels_tribesman():
    t = Table(["Kahliel"], allies=[TRIBESMAN]).begin("quest").choose(f"Use {TRIBESMAN}")
    assert [t.stat("Kahliel", stat) for stat in ("willpower", "attack", "defence")] == [3, 3, 3]


def test_steed_of_the_north():
    t = tired(Table(["Aragorn"], staging=[TROLL]), "Aragorn").attach(
        "Steed of the North", "Aragorn"
    )
    assert not t.begin("encounter").choose(TROLL, "Use Steed")["Aragorn"].exhausted


@pytest.mark.parametrize(
    ("skill", "hero", "trait"),
    [
        ("Mighty Warrior", "Legolas", "Warrior"),
        ("Doughty Ranger", "Denethor", "Ranger"),
        ("Fearless Scout", "Éowyn", "Scout"),
        ("Diligent Noble", "Glóin", "Noble"),
    ],
)
def test_a_skill_gives_a_trait_and_a_card(skill, hero, trait):
    t = Table([hero], hand=[skill], resources=1, deck=["Beorn"]).seat(["Thalin"]).begin("planning")
    t.choose(skill, "Thalin").choose(f"Use {skill}")
    assert has(t.game, t["Thalin"], trait)
    assert t.pile("hand") == ["Beorn"]


def test_proud_hunters():
    t = Table(["Gimli", "Aragorn"], hand=["Proud Hunters"], engaged=[ORCS]).begin("combat")
    assert t.choose("Gimli").attack(ORCS).choose("Proud Hunters")["Aragorn"].resources == 2 + 1


@pytest.mark.parametrize(
    ("top", "stays"), [([ORCS, GATE, *[TROLL] * 3], True), ([ORCS] * 5, False)]
)
def test_dunedain_pathfinder_stays_only_if_he_finds_a_location(top, stays):
    t = Table(["Éowyn"], hand=["Dunedain Pathfinder"], encounter=top).begin("planning")
    t.choose("Pathfinder", *[GATE] * stays)
    assert ("Dunedain Pathfinder" in t, t.zone("staging")) == (stays, [GATE] * stays)


def test_backtrack():
    t = Table(["Eleanor"], hand=["Backtrack"], resources=1, staging=[GATE], progress=5)
    t.begin("planning").choose("Backtrack", "3")
    assert (t.quest.progress, t[GATE].progress) == (2, 3)


def test_eryn_galen_settler_discards_a_copy_of_the_explored_location():
    t = Table(["Éowyn"], allies=["Eryn Galen Settler"], active=GATE, staging=[GATE])
    t.state.zones["active"][0].progress = 3
    t.begin("quest").commit("Éowyn", "Eryn Galen Settler").choose("Use Eryn Galen Settler")
    assert (t.zone("staging"), t.pile("discard")) == ([WATERCOURSE], ["Eryn Galen Settler"])


def test_steward_of_orthanc_dooms_one_event_a_round_before_it_resolves():
    t = Table(["Gimli"], allies=["Steward of Orthanc"] * 2, hand=["Khazâd! Khazâd!"] * 2)
    t.seat(["Éowyn"]).begin("quest").choose("Khazâd")
    assert t.stat("Gimli", "attack") == 2
    t.choose("use:steward-of-orthanc", "Khazâd")
    assert (t.threats, t.pile("hand"), t.offers("Use Steward")) == ([26, 26], [GUARD], False)


@pytest.mark.parametrize(("answer", "more"), [("Yes", 1), ("No", 0)])
def test_hirgon_plays_an_ally_cheaply_after_a_success(answer, more):
    t = Table(["Hirgon", "Éowyn"], hand=["Veteran Axehand"], resources=1).begin("quest")
    t.commit("Hirgon", "Éowyn").until("response").choose("Use Hirgon", answer)
    assert (t.stat("Veteran Axehand", "attack"), t.threat) == (2 + more, 25 + more)
    assert t["Hirgon"].resources == 0


def test_haradrim_spear_is_spent_on_one_attack():
    t = Table(["Kahliel"], allies=["Beorn"], engaged=[TROLL]).attach("Haradrim Spear", "Kahliel")
    t.begin("combat").until("defend").choose("Beorn").attack(TROLL).choose("Use Haradrim Spear")
    assert (t.until("commit")[TROLL].damage, "Haradrim Spear" in t) == (2 + 1 + 3 - 3, False)


def test_riddermark_knight_is_spent_on_one_attack():
    t = Table(["Gimli"], allies=["Riddermark Knight"], engaged=[TROLL]).begin("combat")
    t.choose("Gimli").attack(TROLL).choose("Use Riddermark Knight")
    assert (t[TROLL].damage, "Riddermark Knight" in t) == (2 + 2 - 3, False)


def test_hunting_party_waits_for_the_last_player():
    t = Table([GIMLI, LEGOLAS], hand=["Hunting Party"], resources=1, staging=[TROLL])
    t.seat(["Thalin"]).begin("quest").commit()
    assert t.kind == "commit"
    assert t.commit().choose("Hunting Party").zone("staging") == [WATERCOURSE] * 3


@pytest.mark.parametrize("threat", [39, 40])
def test_the_red_arrow(threat):
    t = Table(["Eleanor"], allies=["Faramir"], deck=["Beorn"], threat=threat)
    t.attach("The Red Arrow", "Eleanor").begin("quest").commit("Eleanor", "Faramir")
    assert t.offers("Use The Red Arrow") == (threat == 40)
    if threat == 40:
        t.choose("Use The Red Arrow", "Beorn")
        assert ("Beorn" in t, t.pile("victory")) == (True, ["The Red Arrow"])


def test_songs_on_a_hobbit():
    t = Table(["Frodo Baggins", "Glóin"], hand=["Burst into Song"], resources=4)
    t.attach("Fireside Song", "Frodo Baggins").attach("Song of Hope", "Frodo Baggins")
    tired(t, "Frodo Baggins", "Glóin").begin("planning").choose(*["Use Song of Hope"] * 3)
    assert (t.stat("Frodo Baggins", "willpower"), t.offers("Use Song of Hope")) == (
        2 + 2 + 3,
        False,
    )
    t.choose("Burst into Song")
    assert (t["Frodo Baggins"].exhausted, t["Glóin"].exhausted) == (False, True)


@pytest.mark.parametrize(("revealed", "offered"), [(ORCS, True), (REACH, False)])
def test_dunedain_lookout_cancels_only_an_enemy(revealed, offered):
    t = Table(["Gimli"], allies=["Dunedain Lookout"], encounter=[revealed]).begin("quest")
    assert t.commit("Gimli").offers("Use Dunedain Lookout") == offered


def test_the_free_peoples_needs_nine_traits():
    heroes = ["Aragorn", "Legolas", "Gimli"]  # Dúnedain, Noble, Ranger, Silvan, Warrior, Dwarf
    t = Table(heroes, allies=["Gléowine"], hand=["The Free Peoples"], resources=2)
    assert t.begin("quest").why_not("The Free Peoples") == "needs 9 different traits"
    t = Table(heroes, allies=["Gléowine", GUARD], hand=["The Free Peoples"], resources=2)
    tired(t.seat(["Thalin"]), "Thalin").begin("quest").choose("The Free Peoples").choose(
        t.options[0]
    )
    assert (t["Thalin"].exhausted, t.stat("Thalin", "willpower")) == (False, 1)
    assert t.stat("Gimli", "willpower") == 3


def test_fastred_sends_his_attacker_back():
    t = Table(["Fastred"], engaged=[ORCS]).begin("combat").choose("Fastred", "Use Fastred")
    assert (t.zone("staging"), t.threat) == ([ORCS], 25 - 2 + 1)


@pytest.mark.parametrize(("threat", "defence"), [(9, 0), (39, 3), (49, 4)])
def test_defender_of_cair_andros_hardens_with_threat(threat, defence):
    t = Table(["Gimli"], allies=["17084"], threat=threat, engaged=[ORCS])
    assert t.stat("17084", "defence") == defence
    if t.begin("combat").choose("Defender").offers("Use Defender"):
        t.choose("Use Defender")
    assert t[ORCS].damage == (threat >= 40)


def test_oath_of_eorl_moves_your_attacks_ahead_of_the_enemies():
    t = Table(["Hirgon", "Dúnhere", "Gimli"], hand=["Oath of Eorl"], engaged=[ORCS, "Wargs"])
    t.set("Hirgon", resources=3).begin("combat").choose("Oath of Eorl")
    assert t.kind == "attack"
    t.attack(ORCS, "Hirgon", "Dúnhere").choose("pass")
    assert (ORCS in t, t.kind) == (False, "defend")
    assert t.choose("pass", "Gimli").kind != "attack", "that step is over"


def test_dunedain_pipe_and_old_toby():
    t = Table(["Beravor"], hand=["Old Toby", "Feint"], resources=2, deck=["Beorn", "Faramir"])
    t.attach("Dúnedain Pipe", "Beravor").set("Beravor", damage=2).begin("planning")
    t.choose("Use Dúnedain Pipe", "Feint", "Old Toby")
    assert (t.pile("hand"), t.state.deck.bottom) == (["Beorn", "Faramir"], (code("Feint"),))
    assert t["Beravor"].damage == 1


def test_southron_refugee():
    t = Table(["Kahliel"], allies=["Southron Refugee"], hand=["Yazan"], resources=4)
    assert "Yazan" in t.begin("planning").choose("Use Southron Refugee", "Play Yazan")


def test_folco_boffin():
    t = Table.dealt("passage-through-mirkwood", ["Folco Boffin", "Frodo Baggins"])
    assert t.threat == 7 - 2 + 7
    assert (t.choose("Use Folco Boffin").threat, "Folco Boffin" in t) == (5, False)


def test_knight_of_dale_readies_twice_in_valour():
    t = Table(["Glóin"], allies=["Knight of Dale"], resources=1, threat=40)
    tired(t, "Knight of Dale").begin("quest").choose("use:knight-of-dale").commit("Knight of Dale")
    t.choose("use:knight-of-dale:valour")
    assert (t["Knight of Dale"].exhausted, t["Glóin"].resources) == (False, 0)


def test_fierce_defense():
    t = Table(["Gimli"], hand=["Fierce Defense"] * 2, resources=6, engaged=[TROLL], threat=40)
    assert t.begin("combat").choose("play:fierce-defense")[TROLL].damage == 3
    assert (TROLL in t.choose("play:fierce-defense:valour"), t.pile("victory")) == (False, [])


@pytest.mark.parametrize(("hand", "attack"), [([], 2), (["Feint"], 1)])
def test_eregion_survivor(hand, attack):
    t = Table(["Gimli"], hand=["Beorn"]).seat(["Éowyn"], allies=["Eregion Survivor"], hand=hand)
    assert t.stat("Eregion Survivor", "attack") == attack


def test_heirs_of_earendil():
    t = Table(["Glorfindel", "Aragorn", "Eleanor"], hand=["Heirs of Earendil"], staging=[GATE])
    t.set("Eleanor", resources=1).begin("planning").choose("Heirs of Earendil")
    assert (t.threat, t.pile("encounter_discard")) == (25 + 4, [GATE])


def test_quickbeam_leaflock_and_the_dam_bursts():
    t = Table(
        [QUICKBEAM, "Bilbo Baggins"], allies=["Leaflock"], hand=["The Dam Bursts"], resources=2
    )
    tired(t, QUICKBEAM, "Leaflock").begin("quest").choose("Use Quickbeam")
    assert (t[QUICKBEAM].damage, t.stat("Leaflock", "willpower")) == (2, 1)
    t.commit("Quickbeam").choose("The Dam Bursts")
    assert (t[QUICKBEAM].exhausted, t["Leaflock"].exhausted) == (False, True)


def test_legacy_blade_stops_at_three():
    assert won(Table(["Gimli"]).attach("Legacy Blade", "Gimli"), 4).stat("Gimli", "attack") == 2 + 3


def test_open_the_armory():
    position = {"hand": ["Open the Armory"], "resources": 1, "threat": 40}
    t = Table(["Gimli"], deck=[*[GUARD] * 9, "Citadel Plate"], **position).begin("quest")
    assert t.choose("play:open-the-armory", "Citadel Plate").pile("hand") == ["Citadel Plate"]
    t = Table(["Gimli"], deck=["Citadel Plate"], **position).begin("quest")
    assert "Citadel Plate" in t.choose("play:open-the-armory:valour", "Citadel Plate")


def test_halfast_gamgee():
    t = won(Table(["Glóin"], hand=["Halfast Gamgee"], resources=1), 2).begin("planning")
    assert t.choose("Halfast Gamgee", "Use Halfast Gamgee")["Glóin"].resources == 1


def test_bulwark_of_the_west():
    t = Table(["Glóin"], allies=[GUARD], hand=["Bulwark of the West"])
    t.attach("Caught in a Web", "Glóin").begin("planning").choose("Bulwark of the West")
    assert ("Caught in a Web" in t, GUARD in t) == (False, False)


def test_beorning_guardian():
    t = Table(["Gimli"], allies=["Beorning Guardian"], engaged=[ORCS], staging=[GATE])
    t.begin("combat").choose("Gimli").attack(ORCS).choose("Use Beorning Guardian")
    assert (t[GATE].progress, "Beorning Guardian" in t) == (2, False)


def test_followed_and_emyn_arnen_ranger_feed_on_a_trapped_enemy():
    t = Table(["Gimli"], allies=["Emyn Arnen Ranger"], engaged=[ORCS], staging=[GATE])
    t.attach("Followed", ORCS).begin("quest").commit("Gimli", "Emyn Arnen Ranger")
    assert t.choose("Use Emyn Arnen Ranger").quest.progress == 2 + 2 - (2 + 2 - 2)


def test_followed_waits_for_an_enemy_to_engage_and_never_makes_threat_negative():
    t = Table(["Gimli"], hand=["Followed"], resources=1, staging=[ORCS]).begin("planning")
    t.choose("Followed").commit().until("engage").choose(ORCS)
    assert t["Followed"].host == t[ORCS].id
    t = Table(["Gimli"], engaged=[ORCS], encounter=["Eyes of the Forest"]).attach("Followed", ORCS)
    assert t.begin("quest").commit("Gimli").quest.progress == 2


@pytest.mark.parametrize(
    ("power", "after"),
    [("Heal 1", (1, 0, True)), ("Gain 1", (2, 1, True)), ("Ready", (2, 0, False))],
)
def test_magic_ring(power, after):
    t = (
        Table(["Gimli", "Thalin"])
        .attach("Magic Ring", "Gimli")
        .set("Gimli", damage=2, exhausted=True)
    )
    gimli = t.begin("planning").choose("Use Magic Ring", power)["Gimli"]
    assert ((gimli.damage, gimli.resources, gimli.exhausted), t.threat) == (after, 26)


def test_quickbeam_stays_exhausted_unless_he_takes_both_points():
    t = Table([QUICKBEAM]).attach("Mithril Shirt", QUICKBEAM).set(QUICKBEAM, exhausted=True)
    t.begin("planning").choose("Use Quickbeam", "Use Mithril Shirt")
    assert (t[QUICKBEAM].damage, t[QUICKBEAM].exhausted) == (1, True)


def test_oath_of_eorl_serves_against_a_staged_enemy():
    t = Table(["Dúnhere", "Boromir"], hand=["Oath of Eorl"], staging=[ORCS], resources=3)
    assert t.begin("combat").offers("Oath of Eorl")


def test_backtrack_counts_a_numbered_keyword():
    cards = {"hand": ["Backtrack"], "staging": [GATE], "progress": 1, "resources": 1}
    t = Table(["Éowyn"], stage="Savagery of the Orcs", **cards).begin("planning")
    assert t.why_not("Backtrack") == "needs progress on a main quest with no keyword"
