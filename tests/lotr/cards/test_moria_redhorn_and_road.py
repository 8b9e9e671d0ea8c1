"""The Redhorn Gate and Road to Rivendell."""

import pytest

from support.card_table import Table, code, names
from support.perils import GUARD, ORCS, PARTY, ROAD, defended, revealed, shadowed, staging, table

ARWEN, ROAD_ARWEN, PEAKS, COLD = "04014", "04041", "The Mountains' Peaks", "Freezing Cold"
SPIDER, BEAR, GATE, TASKMASTER = "Forest Spider", "Wild Bear", "Goblin Gate", "Goblin Taskmaster"


def test_up_the_pass():
    t = Table.dealt("the-redhorn-gate", PARTY, encounter=["Rocky Crags"])
    assert (t.zone("staging"), t.pile("aside")) == (["Caradhras", "Rocky Crags"], ["Snowstorm"] * 5)
    assert t[ARWEN].zone == "party"


@pytest.mark.parametrize("arwen", [ARWEN, ROAD_ARWEN])
def test_arwen_gives_a_resource_follows_the_token_and_must_live(arwen):
    t = table(allies=[arwen]).seat(["Legolas"]).begin("quest").commit("Arwen")
    assert t.choose("Arwen", "Legolas")["Legolas"].resources == 1
    assert table(allies=[arwen]).seat(["Legolas"]).begin("refresh")[arwen].controller == 1
    t = shadowed(enemy="Hill Troll", allies=[arwen], defender="Arwen").until("end")
    assert t.result.cause == "Arwen was lost"


def test_snowdrifts_brings_one_more_snowstorm_than_players():
    t = table(stage="Up the Pass", progress=8, aside=["Snowstorm"] * 5, filler=0)
    assert staging(t, "Gimli").until("3.4").pile("aside") == ["Snowstorm"] * 3
    assert len(t.state.encounter_deck) == 2


@pytest.mark.parametrize("where", ["staging", "encounter_discard"])
def test_finishing_snowdrifts_leads_to_caradhras(where):
    t = table(
        ["Legolas", "Beravor"],
        stage="Snowdrifts",
        progress=9,
        engaged=["Goblin Scout"],
        **{where: ["Caradhras"]},
    )
    defended(t, "Beravor").attack("Goblin Scout").choose("Legolas")
    assert (t.quest.name, t.zone("active")) == (PEAKS, ["Caradhras"])


def test_a_scored_caradhras_must_be_climbed_again():
    t = table(stage="Snowdrifts", progress=10, filler=0)
    t.state.victory = [code("Caradhras")]
    assert staging(t, "Gimli").until("3.4")["Caradhras"].progress == 0


def test_the_peaks_bring_the_snowstorms_back_and_take_the_faint_hearted():
    t = table(
        ["Éowyn", "Beravor"],
        stage="Snowdrifts",
        progress=10,
        allies=["Gondorian Spearman"],
        staging=["Caradhras"],
        encounter=["Bitter Wind"],
        encounter_discard=["Snowstorm"],
    )
    staging(t, "Éowyn").until("3.4")
    assert (t.pile("discard"), t.pile("encounter_discard")) == (
        ["Gondorian Spearman"],
        ["Bitter Wind"],
    )


def test_a_quester_whom_caradhras_brings_to_no_willpower_is_discarded_at_the_peaks():
    t = table(stage=PEAKS, active="Caradhras", allies=[GUARD]).begin("quest").commit(GUARD, "Gimli")
    assert (t.pile("discard"), t.stat("Gimli", "willpower"), t.stat("Beravor", "willpower")) == (
        [GUARD],
        1,
        2,
    )


@pytest.mark.parametrize(
    ("victory", "won"), [(["Caradhras"], False), (["Caradhras", "Celebdil"], True)]
)
def test_the_peaks_need_five_victory_points(victory, won):
    t = table(["Gimli"], stage=PEAKS, progress=12, filler=0)
    t.state.victory = list(map(code, victory))
    assert staging(t, "Gimli").until("end").result.won == won


def test_nobody_travels_to_caradhras_or_is_led_there():
    assert not table(staging=["Caradhras", ROAD]).begin("travel").offers("Caradhras")
    t = table(
        ["Éowyn"], staging=["Caradhras"], active=ROAD, hand=["West Road Traveller"], resources=2
    )
    assert t.begin("planning").choose("West Road Traveller").kind != "response"


def test_fanuidhol_counts_only_heroes_who_pay():
    t = table(
        ["Gimli", "Éowyn", "Dúnhere"], active="Fanuidhol", allies=[GUARD], resources=1, filler=0
    )
    staging(t.set("Dúnhere", resources=0), "Gimli", "Éowyn", "Dúnhere", GUARD).choose(
        "Éowyn", "done"
    )
    assert t["Fanuidhol"].progress == 5
    assert (t["Éowyn"].resources, t["Gimli"].resources) == (1, 2)  # with the next round's


def test_celebdil_slips_back():
    t = table(active="Celebdil").set("Celebdil", progress=3).begin("refresh")
    assert t.until("planning")["Celebdil"].progress == 1


@pytest.mark.parametrize(("discarded", "threat"), [([], 25), ([ROAD], 14)])
def test_the_dimrill_stair_rewards_two_locations(discarded, threat):
    t = table(staging=["The Dimrill Stair"], encounter_discard=discarded).attach(COLD, "Gimli")
    t.state.victory = [code("Celebdil")]
    t.begin("travel").choose("The Dimrill Stair")
    assert (t.threat, t.pile("victory"), COLD in t) == (threat, [], not discarded)


def test_rocky_crags_hurt_to_travel_to():
    t = (
        table(staging=["Rocky Crags"])
        .seat(["Legolas"])
        .begin("travel")
        .choose("Rocky Crags", "Gimli")
    )
    assert (t["Gimli"].damage, t["Legolas"].damage) == (2, 2)


@pytest.mark.parametrize("shadow", ["Rocky Crags", "Fallen Stones"])
def test_loose_rocks_count_the_active_locations_progress(shadow):
    t = table(engaged=[ORCS], active=ROAD, encounter=[shadow]).set(ROAD, progress=2)
    assert defended(t, "Gimli").stat(ORCS, "attack") == 4


def test_fell_voices_call_back_the_snow():
    t = revealed("Fell Voices", encounter_discard=[COLD, "Snowstorm", ROAD, "Avalanche!"])
    assert names(t.state.encounter_deck.top) == ["Avalanche!", "Snowstorm"]
    assert "Snow Warg" in revealed("Fell Voices", encounter_discard=["Snowstorm", "Snow Warg"])


def test_fallen_stones_offers_two_evils():
    assert revealed("Fallen Stones", progress=4).choose("Lose all progress").quest.progress == 0
    assert revealed("Fallen Stones", ROAD, SPIDER).choose("Reveal 2").zone("staging") == [
        ROAD,
        SPIDER,
    ]


def test_snowstorm_chills_questers_and_defenders():
    t = revealed("Snowstorm", questers=["Gimli"])
    assert (t.stat("Gimli", "willpower"), t.stat("Beravor", "willpower")) == (1, 2)
    assert shadowed("Snowstorm").stat("Gimli", "willpower") == 1
    assert GUARD not in shadowed("Snowstorm", allies=[GUARD], defender=GUARD)


def test_freezing_cold_stops_a_hero_and_a_second_kills():
    t = revealed(COLD).choose("Gimli")
    assert (t.stat("Gimli", "willpower"), t.until("commit").offers("Gimli")) == (0, False)
    assert "Gimli" not in staging(table(encounter=[COLD]).attach(COLD, "Gimli")).choose("Gimli")


def test_avalanche_sweeps_everyone_into_the_quest():
    assert revealed("Avalanche!").quest.progress == 4


@pytest.mark.parametrize(("enemy", "attack"), [("Mountain Goblin", 3), ("Mountain Troll", 6)])
def test_mountain_dwellers_gain_from_staged_mountains(enemy, attack):
    t = table(engaged=[enemy], staging=["Rocky Crags", ROAD], active="Celebdil")
    assert t.stat(enemy, "attack") == attack
    assert shadowed(enemy, active="Celebdil").stat(ORCS, "attack") == 4


def test_snow_warg_lets_only_heroes_defend_and_bites_them():
    t = table(engaged=["Snow Warg"], allies=[GUARD]).begin("combat").until("defend")
    assert not t.offers(GUARD)
    assert t.choose("Gimli")["Gimli"].damage == 1


def test_along_the_misty_mountains():
    t = Table.dealt("road-to-rivendell", PARTY, encounter=["Barren Hills"])
    assert (t[ROAD_ARWEN].zone, t.zone("staging")) == ("party", ["Barren Hills"])


def test_orc_outpost_makes_goblin_gate_active():
    t = table(
        ["Éowyn", "Beravor"],
        stage="Along the Misty Mountains",
        progress=19,
        encounter_discard=[GATE],
    )
    assert staging(t, "Éowyn").until("3.4").zone("active") == [GATE]


def test_approaching_rivendell_reveals_and_forbids_healing():
    t = table(
        ["Éowyn", "Glorfindel"],
        stage="Orc Outpost",
        progress=6,
        encounter=[ROAD, SPIDER],
        resources=1,
    )
    staging(t.set("Éowyn", damage=1), "Éowyn").until("travel")
    assert (t.zone("staging"), t.why_not("Glorfindel")) == ([ROAD, SPIDER], "nobody can be healed")


def test_ruined_road_gives_progress_or_readies_a_hero():
    def arrived():
        t = table(staging=["Ruined Road"]).set("Gimli", exhausted=True)
        return t.begin("travel").choose("Ruined Road", "Ruined Road")

    assert arrived().choose("2 progress")["Ruined Road"].progress == 2
    assert not arrived().choose("Ready Gimli")["Gimli"].exhausted


@pytest.mark.parametrize("shadow", ["Ruined Road", "Barren Hills", "Followed by Night", "Crebain"])
def test_the_roads_shadows_send_the_attacker_back(shadow):
    assert shadowed(shadow).until("6.4.3").zone("staging") == [ORCS]


def test_goblin_gate_sends_the_rounds_first_enemy_straight_at_you():
    t = staging(
        table(active=GATE, encounter=["Goblin Spearman", ROAD, "Goblin Spearman"]).seat(["Legolas"])
    )
    assert (t.engaged(0), t.state.phase) == (["Goblin Spearman"], "quest")
    assert t.until("defend").choose("Gimli").until("3.3").zone("staging") == ["Goblin Spearman"]


def test_pathless_country_sheds_progress_unless_explored():
    assert (
        staging(table(active="Pathless Country", filler=0), "Gimli")
        .until("3.4")["Pathless Country"]
        .progress
        == 1
    )
    t = table(active="Pathless Country", filler=0).set("Pathless Country", progress=3)
    assert "Pathless Country" not in staging(t, "Gimli").until("3.4")
    assert shadowed("Pathless Country", allies=[GUARD])[GUARD].damage == 1


def test_ambush_checks_each_player_in_order():
    t = staging(table(encounter=[TASKMASTER], threat=26).seat(["Legolas"], threat=27))
    assert (t.engaged(1), t["Legolas"].damage) == ([TASKMASTER], 2)
    assert revealed(TASKMASTER, threat=26).zone("staging") == [TASKMASTER]


def test_barren_hills_stop_an_ambush():
    assert revealed(TASKMASTER, active="Barren Hills", threat=40).zone("staging") == [TASKMASTER]


def test_sleeping_sentry():
    t = revealed("Sleeping Sentry", questers=["Gimli"])
    assert t["Gimli"].damage == 1
    assert "Beravor is exhausted." in t.log
    assert not revealed("Sleeping Sentry")["Beravor"].exhausted
    assert shadowed("Sleeping Sentry").zone("party") == ["Beravor"]


def test_followed_by_night():
    t = revealed("Followed by Night", ROAD, allies=[GUARD]).choose("damage")
    assert (t[GUARD].damage, t.zone("staging")) == (1, [ROAD])
    t = revealed("Followed by Night", engaged=[SPIDER]).choose("attacks").until("defend")
    assert (t.game.question.about.name, t.state.phase) == (SPIDER, "quest")


def test_orc_ambush():
    assert revealed("Orc Ambush", staging=[ORCS, SPIDER]).engaged(0) == [ORCS]
    t = revealed("Orc Ambush", ROAD, encounter_discard=[ORCS, SPIDER])
    assert t.zone("staging") == [ORCS, ROAD]


def test_orc_raiders_take_two_attachments():
    t = (
        table(encounter=["Orc Raiders"])
        .attach("Dwarven Axe", "Gimli")
        .attach("Citadel Plate", "Gimli")
    )
    staging(t.attach("Dark Knowledge", "Beravor")).choose("Dwarven Axe", "Dark Knowledge")
    assert t.zone("attached") == ["Citadel Plate"]


def test_crebain_forbid_cancelling():
    t = revealed(
        "Bitter Wind", heroes=["Éowyn"], staging=["Crebain"], hand=["A Test of Will"], resources=1
    )
    assert t["Éowyn"].resources == 0
    assert t.pile("hand") == ["A Test of Will"]


def test_wild_bear_attacks_as_it_engages():
    t = revealed(BEAR, "Burning Low", threat=34).until("defend").choose("Gimli").until("3.3")
    assert (t["Gimli"].damage, t.state.shadows) == (2, [])
