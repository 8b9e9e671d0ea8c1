"""Rulings 50 to 60: the three Core Set quests, and the end."""

import pytest

from support.card_table import Table

GUARD, TROLL, SPAWN = "Guard of the Citadel", "Hill Troll", "Ungoliant's Spawn"
NAZGUL, CAVERNS = "Nazgûl of Dol Guldur", "Through the Caverns"
OBJECTIVES = MAP, TORCH, KEY = ["Gandalf's Map", "Dungeon Torch", "Shadow Key"]
ANDUIN, DOL_GULDUR = "journey-along-the-anduin", "escape-from-dol-guldur"
HEROES = ["Glóin", "Eleanor", "Gimli"]


def test_50_dont_leave_the_path():
    t = Table(
        ["Éowyn", "Gimli"],
        stage="A Fork in the Road",
        encounter=["Forest Gate", "King Spider"],
        encounter_discard=[SPAWN],
        engaged=["Wargs"],
        hand=["Gandalf"],
        resources=3,
    )
    t.game.setup = t.game.setup._replace(table=("random",))
    t.attach("Forest Snare", "Wargs").begin("quest").commit("Éowyn").until("random")
    t.choose("Don't Leave the Path!")
    assert list(t.game.question.options) == ["king-spider", "ungoliants-spawn-discarded"]
    assert t.choose(SPAWN).stat("Éowyn", "willpower") == 4
    t.quest.progress, t[SPAWN].damage = 30, 5
    t.until("2.2").choose("Play Gandalf", "eowyn=2,gimli=3", "Use Gandalf")
    assert t.result is None
    assert t.choose(SPAWN).result.won


def test_51_beorns_path_waits_for_the_spawn():
    t = Table(
        ["Éowyn", "Gimli"], stage="Beorn's Path", progress=10, staging=[SPAWN], hand=["Gandalf"]
    )
    t.set("Gimli", resources=5).set(SPAWN, damage=5)
    t.begin("quest").commit("Éowyn", "Gimli").until("travel")
    assert (t.quest.progress, t.result) == (11, None)
    t.until("2.2").choose("Play Gandalf", "gimli=5", "Use Gandalf", SPAWN)
    assert t.result.won


@pytest.mark.parametrize(
    ("revealed", "staged"),
    [
        ([TROLL], [TROLL]),
        (["Eastern Crows", "Wargs"], ["Eastern Crows", "Wargs", TROLL]),
        (["The Necromancer's Reach"], [TROLL]),
        (["Driven by Shadow", "Wargs"], ["Wargs", TROLL]),
    ],
)
def test_52_the_anduins_set_up(revealed, staged):
    t = Table.dealt(ANDUIN, ["Gimli"], encounter=revealed)
    assert (t.zone("staging"), t["Gimli"].damage, t.state.round) == (staged, 0, 1)


def test_53_the_second_stage_reveals_two_and_makes_no_engagement_checks():
    t = Table(["Gimli"], stage="Anduin Passage", encounter=["Forest Spider", "East Bight Patrol"])
    t.begin("quest").commit().choose("Forest Spider")
    assert (t.zone("engaged"), t.zone("staging")) == (["Forest Spider"], ["East Bight Patrol"])


def test_53_the_third_stage():
    reveals = ["Despair", "Despair", "Dol Guldur Beastmaster", "The Necromancer's Reach"]
    t = Table(["Thalin", "Éowyn", "Gimli"], stage="Anduin Passage", progress=20, encounter=reveals)
    t.state.threat = 35
    t.begin("quest").commit("Thalin", "Éowyn")
    assert (t["Dol Guldur Beastmaster"].damage, t["Éowyn"].damage, t["Gimli"].damage) == (1, 1, 0)
    t.choose("pass", "Gimli").commit("Éowyn").until("defend")
    assert (t.zone("engaged"), t.zone("staging"), t.quest.progress) == (reveals[2:3], [], 4)
    t.choose("Thalin").attack("Dol Guldur Beastmaster")
    assert t.result is None
    t.commit().until("defend").choose("Thalin").attack("Dol Guldur Beastmaster", "Gimli")
    assert t.until("end").result.won


def test_54_one_guard_for_each_objective():
    reveals = ["Under the Shadow", "Endless Caverns", "Tower Gate", "Hummerhorns"]
    t = Table.dealt(DOL_GULDUR, ["Glóin", "Gimli"], encounter=reveals)
    assert [t[name].host for name in OBJECTIVES] == ["", "endless-caverns", "hummerhorns"]
    assert t.threat == 9 + 11 + 1


def test_54_eleanors_replacement_guards_nothing():
    t = Table.dealt(DOL_GULDUR, HEROES, encounter=["Under the Shadow"])
    t.choose("Use Eleanor", "Tower Gate", "Tower Gate", "Hummerhorns")
    assert [t[name].host for name in OBJECTIVES] == ["", "tower-gate-2", "hummerhorns"]


def test_55_the_prisoner():
    reveals = ["Tower Gate", "Caught in a Web"]
    t = Table.dealt(
        DOL_GULDUR,
        ["Glóin", "Gimli"],
        encounter=reveals,
        table=["random"],
        rules=["easy.thinner_deck=false"],
    )
    t.choose("Glóin", "King Spider", "Glóin", "Glóin")
    assert (t.threat, t.zone("prison"), t["Glóin"].resources) == (20, ["Glóin"], 1)
    assert t.why_not(GUARD) == "needs a Leadership hero"
    t.commit("Gimli").until("encounter-deck").choose("The Necromancer's Reach")
    assert (t["Glóin"].damage, t["Gimli"].damage) == (0, 1)
    t.until("encounter-deck").choose("Tower Gate").until("commit")
    assert (t["Glóin"].exhausted, t["Caught in a Web"].host) == (False, "gloin")


def test_55_a_prisoner_does_not_keep_you_in_the_game():
    t = Table(["Éowyn"], stage="The Necromancer's Tower", engaged=[TROLL])
    t.put("Glóin", "prison")
    assert t.begin("combat").choose("pass").result.cause == "all heroes are dead"


def caverns(**cards):
    t = Table(["Éowyn"], stage=CAVERNS, aside=[NAZGUL], **cards)
    t.put("Glóin", "prison")
    return t


def test_56_progress_on_the_stage_itself_frees_the_prisoner():
    assert caverns(active="Forest Gate").begin("quest").commit("Éowyn").zone("prison") == ["Glóin"]
    t = caverns().begin("quest").commit("Éowyn").choose(CAVERNS, "Use Glóin")
    assert (t["Glóin"].zone, t["Glóin"].damage, t["Glóin"].resources) == ("party", 1, 1)
    assert t[NAZGUL].zone == "staging"


def test_56_a_rescued_hero_may_die_without_blocking_the_way():
    t = Table(["Éowyn", "Gimli"], stage=CAVERNS, progress=14, discard=["Glóin"])
    t.attach(MAP, "Éowyn").attach(TORCH, "Éowyn").attach(KEY, "Gimli")
    assert t.begin("quest").commit("Éowyn").quest.name == "Out of the Dungeons"


@pytest.mark.parametrize("stage", ["The Necromancer's Tower", CAVERNS])
def test_56_one_ally_may_be_played_a_round(stage):
    t = Table(["Glóin"], stage=stage, hand=[GUARD, "Faramir", "Sneak Attack"], resources=9)
    t.begin("planning").choose(f"Play {GUARD}")
    assert t.why_not("Faramir") == f"{stage} forbids it"
    assert t.offers("Sneak Attack")


def nazgul(*shadows, **cards):
    return Table(["Gimli", "Eleanor"], allies=[GUARD], engaged=[NAZGUL], encounter=shadows, **cards)


def test_57_the_nazgul_takes_a_character_for_each_shadow_effect():
    t = nazgul("Under the Shadow").begin("combat").choose(GUARD, GUARD, "Gimli")
    assert t["Gimli"].damage == 4
    assert nazgul().begin("combat").choose("Gimli").pile("discard") == []
    t = nazgul("Wargs", hand=["Hasty Stroke"], resources=1).begin("combat")
    assert t.choose("Gimli", "Hasty Stroke").pile("discard") == ["Hasty Stroke"]


def test_57_a_discarded_dwarf_brings_brok_but_does_not_sound_the_horn():
    t = nazgul("Wargs", hand=["Brok Ironfist"]).attach("Horn of Gondor", "Eleanor").begin("combat")
    assert list(t.choose(GUARD, "Gimli").game.question.options) == ["play:brok-ironfist", "pass"]


def test_57_the_nazgul_cannot_be_snared():
    t = Table(["Denethor"], engaged=[NAZGUL], hand=["Forest Snare"], resources=3).begin("planning")
    assert not t.offers("Forest Snare")


def test_58_objectives_cost_threat_each_time_they_are_claimed():
    t = Table(["Gimli"], staging=[TORCH]).begin("refresh").choose(TORCH)
    assert t.threat == 25 + 2 + 3
    t = Table(["Gimli"], engaged=["King Spider"], encounter=["Cavern Guardian"]).attach(
        KEY, "Gimli"
    )
    t.begin("combat").choose("Gimli")
    assert (t[KEY].zone, t.choose(KEY).threat) == ("staging", 25 + 2 + 1)


@pytest.mark.parametrize(("questers", "stays"), [([], False), (["Éowyn"], True)])
def test_58_the_jailor_takes_even_a_guarded_objective_after_a_failure(questers, stays):
    t = Table(["Éowyn"], staging=["Dungeon Jailor", "Endless Caverns"])
    t.put(KEY, "guarded", "Endless Caverns")
    t.begin("quest").commit(*questers)
    assert (KEY in t, "Endless Caverns" in t) == (stays, True)


def test_58_an_objective_dealt_as_a_shadow_is_discarded_and_stage_three_needs_none():
    t = Table(["Gimli"], engaged=["King Spider"], encounter=[MAP]).begin("combat").choose("Gimli")
    assert t.pile("encounter_discard") == [MAP]
    t = Table(["Éowyn"], stage="Out of the Dungeons", progress=6).begin("quest").commit("Éowyn")
    assert t.result.won


def orc_guard(heroes, **cards):
    return Table(heroes, staging=["Tower Gate"], deck=["Faramir"], **cards)


def test_59_an_orc_guard_has_no_traits_and_is_your_own_card():
    t = orc_guard(["Éowyn", "Gimli"]).attach("Blade of Gondolin", "Éowyn").begin("travel")
    t.choose("Tower Gate", "Gimli").attack("Orc Guard")
    assert t["Orc Guard"].damage == 0
    t = orc_guard(["Éowyn", "Gimli"]).begin("travel").choose("Tower Gate", "Éowyn")
    assert t.attack("Orc Guard").pile("discard") == ["Faramir"]
    t = orc_guard(["Eleanor"], hand=["A Light in the Dark"], resources=2).begin("travel")
    t.choose("Tower Gate", "A Light in the Dark")
    assert (t.zone("staging"), t.pile("discard")) == ([], ["Faramir", "A Light in the Dark"])
    t = orc_guard(["Glóin"], hand=["Sneak Attack", "Longbeard Orc Slayer"], resources=1)
    assert t.begin("travel").choose("Tower Gate", "Sneak Attack").kind != "response"


def test_59_an_empty_deck_makes_no_orc_guard():
    t = Table(["Gimli"], staging=["Tower Gate"], filler=0).begin("travel").choose("Tower Gate")
    assert t.zone("engaged") == []


@pytest.mark.parametrize(("threat", "active"), [(49, None), (48, "Gladden Fields")])
def test_60_the_refresh_rise_eliminates_before_its_window(threat, active):
    t = Table(
        ["Éowyn"], threat=threat, active=active, hand=["The Galadhrim's Greeting"], resources=3
    )
    assert t.begin("refresh").result.cause == "threat reached 50"


def test_60_the_score():
    t = Table(["Théodred", "Éowyn", "Gimli"], stage="Beorn's Path", progress=9, threat=41, round=7)
    t.state.drop(t["Théodred"])
    t.state.victory.append("01082")
    t.set("Gimli", damage=2).set("Éowyn", damage=1).begin("quest").commit("Éowyn")
    assert t.result.score == 108
