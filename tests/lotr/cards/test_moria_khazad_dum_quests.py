"""Into the Pit, The Seventh Level and Flight from Moria."""

import pytest

from lonehand.games.lotr.rules import quest_deck
from support.card_table import Table, code, names
from support.perils import GUARD, ORCS, PARTY, ROAD, defended, revealed, shadowed, staging, table

LEADER, BRIDGE, BOOK = "Patrol Leader", "Bridge of Khazad-dûm", "Book of Mazarbul"
FEAR, TOOLS, FOE, UNTURNED = (
    "The Nameless Fear",
    "Abandoned Tools",
    "A Foe Beyond",
    "Search for an Exit",
)
SPIDER, TORCH = "Forest Spider", "03041"
WILLING = ["Éowyn", "Glorfindel", "Beravor"]  # 4, 3 and 2 willpower


def test_entering_the_mines():
    t = Table.dealt("into-the-pit", PARTY, table=["encounter-deck"]).choose("Gimli")
    t.reveal("Goblin Scout")
    assert (t.zone("active"), t.pile("aside")) == (["East-gate"], ["First Hall", BRIDGE])
    assert (t[TORCH].host, t.zone("staging")) == ("gimli", ["Goblin Scout"])


def test_a_party_that_can_carry_nothing_has_no_torch():
    t = Table.dealt("into-the-pit", ["131005"], table=["encounter-deck"])
    assert t.pile("removed") == ["Cave Torch"]


@pytest.mark.parametrize(
    ("victory", "stage"), [([], "Entering the Mines"), ([BRIDGE], "Goblin Patrol")]
)
def test_the_first_stage_waits_for_the_bridge(victory, stage):
    t = table(stage="Entering the Mines", progress=6, filler=0, engaged=[ORCS])
    t.state.victory = list(map(code, victory))
    assert staging(t, "Gimli").until("3.4").quest.name == stage


@pytest.mark.parametrize(("top", "damage"), [(SPIDER, 0), (ROAD, 1)])
def test_patrol_leader_hides_behind_a_discarded_enemy(top, damage):
    t = shadowed(
        ROAD, top, enemy=LEADER, heroes=["Gimli", "Beravor", "Denethor"], defender="Denethor"
    )
    assert t.attack(LEADER, "Gimli", "Beravor")[LEADER].damage == damage


def test_patrol_leaders_shadow_shields_the_attacker():
    assert shadowed(LEADER).attack(ORCS)[ORCS].damage == 0


def test_signs_of_conflict():
    assert shadowed("Signs of Conflict").threat == 27


def test_east_gate_keeps_enemies_off_and_leads_to_first_hall():
    t = table(active="East-gate", staging=[ORCS]).begin("encounter")
    assert t.until("refresh").zone("staging") == [ORCS]
    t = table(WILLING, active="East-gate", aside=["First Hall"], filler=0)
    assert staging(t, *WILLING).until("travel").zone("staging") == ["First Hall"]


def test_no_encounter_card_reaches_east_gate():
    t = table(active="East-gate", encounter=["Cave In", "Dreadful Gap"]).set(
        "East-gate", progress=3
    )
    assert (staging(t).zone("active"), t["East-gate"].progress) == (
        ["East-gate", "Dreadful Gap"],
        3,
    )


def test_first_hall_costs_threat_and_leads_to_the_bridge():
    t = table(staging=["First Hall"], aside=[BRIDGE], filler=0).begin("travel").choose("First Hall")
    assert t.threat == 28
    assert t.commit("Gimli").until("3.4").zone("staging") == [BRIDGE]


def test_nothing_is_played_on_the_bridge():
    t = table(["Aragorn", "Beravor"], active=BRIDGE, hand=[GUARD], resources=2).begin("planning")
    assert not t.offers(GUARD)


def test_stairs_of_nain_tire_a_character():
    t = table(staging=["Stairs of Náin"]).begin("travel").choose("Stairs of Náin", "Gimli")
    assert t["Gimli"].exhausted
    assert shadowed("Stairs of Náin", allies=[GUARD]).choose(GUARD)[GUARD].exhausted


def test_goblin_patrol_brings_an_enemy_each_and_one_is_the_leader():
    t = table(stage="Entering the Mines", progress=6, encounter=[ROAD, ROAD, LEADER, SPIDER])
    t.seat(["Legolas"]).state.victory = [code(BRIDGE)]
    staging(t, "Gimli", "Beravor").choose(SPIDER)
    assert t.zone("staging") == [ROAD, ROAD, SPIDER, LEADER]


def test_goblin_patrol_ends_with_the_last_enemy():
    t = table(stage="Goblin Patrol", engaged=["Goblin Scout"])
    assert defended(t, "Beravor").attack("Goblin Scout").quest.name == "A Way Up"


def test_goblin_patrol_lets_locations_in():
    assert revealed(ROAD, stage="Goblin Patrol", engaged=[ORCS]).zone("staging") == [ROAD]


def test_a_way_up_gives_heroes_no_income():
    assert table(stage="A Way Up").begin("resource")["Gimli"].resources == 0


def test_cave_troll_spreads_its_excess_damage():
    t = shadowed(enemy="Cave-troll", allies=[GUARD], defender=GUARD).until("damage")
    t.choose("Gimli", "Gimli", "Gimli", "Beravor")
    assert (t["Gimli"].damage, t["Beravor"].damage, t.kind) == (3, 1, "action")


def test_orc_horn_blower_brings_two_more():
    t = revealed("Orc Horn Blower", ROAD, SPIDER)
    assert t.zone("staging") == [ROAD, "Orc Horn Blower", SPIDER]


@pytest.mark.parametrize(
    ("staged", "threat", "lost"), [([], 25, []), ([ORCS, SPIDER], 27, ["Dwarven Axe"])]
)
def test_hidden_threat(staged, threat, lost):
    t = staging(table(staging=staged, encounter=["Hidden Threat"]).attach("Dwarven Axe", "Gimli"))
    assert (t.threat, t.pile("discard")) == (threat, lost)


def test_search_for_the_chamber():
    t = Table.dealt("the-seventh-level", PARTY, table=["encounter-deck"]).choose("Gimli")
    assert (t.reveal("Goblin Scout")[BOOK].host, t.zone("staging")) == ("gimli", ["Goblin Scout"])


def test_the_books_bearer_quests_ready_and_cannot_attack():
    assert not staging(table().attach(BOOK, "Gimli"), "Gimli")["Gimli"].exhausted
    t = defended(table(engaged=[ORCS]).attach(BOOK, "Gimli"), "Beravor")
    assert t.until("planning")[ORCS].damage == 0
    assert not any(line.startswith("Attacking") for line in t.log)


def test_a_lost_book_is_staged_and_claimed_by_exhausting():
    t = defended(
        table(engaged=[ORCS], encounter=["Cavern Guardian"]).attach(BOOK, "Gimli"), "Gimli"
    )
    assert t.zone("staging") == [BOOK]
    assert (t.choose(f"Use {BOOK}")[BOOK].host, "Beravor is exhausted." in t.log) == (
        "beravor",
        True,
    )


def test_another_players_hero_can_take_the_book():
    t = table(["Gimli"]).attach(BOOK, "Gimli").seat(["Legolas"]).begin("planning")
    assert (t.asked, t.choose(f"Use {BOOK}")[BOOK].controller) == (1, 1)


def test_the_fate_of_balin_takes_the_book():
    t = table(stage="Search for the Chamber", progress=14, filler=0).attach(BOOK, "Gimli")
    assert staging(t, "Gimli").until("3.4").pile("removed") == [BOOK]


@pytest.mark.parametrize(("extra", "staged"), [(SPIDER, [ROAD, SPIDER]), ("Upper Hall", [ROAD])])
def test_the_fate_of_balin_reveals_only_enemies_after_staging(extra, staged):
    t = revealed(ROAD, extra, stage="The Fate of Balin")
    assert (t.zone("staging"), t.threat) == (staged, 25)


def test_splashs_extra_card_is_an_ordinary_reveal_at_the_fate_of_balin():
    t = revealed(ROAD, ROAD, ROAD, SPIDER, stage="The Fate of Balin", round=3, rules=["splash"])
    assert (t.zone("staging"), t.pile("encounter_discard")) == ([ROAD, ROAD], [ROAD])


def fleeing(stage, *to_come, victory=("A Presence in the Dark",), staging=(), **position):
    """`to_come` is the quest deck, in order."""
    t = table(
        stage="Heading Down" if stage == UNTURNED else stage, staging=[FEAR, *staging], **position
    )
    if stage == UNTURNED:
        t.state.turn_into(t.quest, "search-for-an-exit")
    t.state.victory = list(map(code, victory))
    for name in to_come:
        quest_deck.put_under_quest_deck(t.game, code(name))
    return t


def deck_of_quests(t):
    return tuple(map(names, quest_deck.quest_deck(t.game)))


@pytest.mark.parametrize(("partners", "removed"), [([], 3), ([["Legolas"]], 2)])
def test_a_presence_in_the_dark(partners, removed):
    first = ["Stray Goblin"] * (1 + len(partners))
    t = Table.dealt("flight-from-moria", PARTY, encounter=first, partners=partners)
    assert (t.quest.name, t.pile("victory")) == (UNTURNED, ["A Presence in the Dark"])
    assert (t.pile("removed"), len(deck_of_quests(t)[0])) == ([FOE] * removed, 7)


def test_the_quest_card_is_turned_as_staging_begins_and_named_at_a_real_table():
    t = Table.dealt("flight-from-moria", PARTY, encounter=["Stray Goblin"], table=["random"])
    t.commit().until("random").choose("Heading Up")
    assert (t.quest.name, t.kind, len(deck_of_quests(t)[0])) == ("Heading Up", "encounter-deck", 6)
    assert any(line.startswith("Quest deck: Heading Down, ") for line in t.game.view()["reminders"])


def test_the_nameless_fear_never_engages():
    t = fleeing("Heading Up", threat=49).begin("encounter")
    assert (t.kind, t.until("choice")[FEAR].zone) == ("action", "staging")


def test_new_devilry_shuffles_the_quest_away_and_leaves_no_room_for_progress():
    t = fleeing("Heading Up", "A Wrong Turn", heroes=WILLING, encounter=["New Devilry"], progress=3)
    staging(t, "Éowyn").until("3.4")
    assert (t.quest.name, t.quest.progress) == (UNTURNED, 0)
    assert deck_of_quests(t) == (["Heading Up", "A Wrong Turn"], [])


def test_new_devilry_surges_at_the_first_stage():
    t = Table.dealt("flight-from-moria", PARTY, encounter=["New Devilry", "Stray Goblin"])
    assert "Stray Goblin" in t


@pytest.mark.parametrize(("defender", "threat"), [(None, 27), ("Gimli", 25)])
def test_new_devilrys_shadow(defender, threat):
    t = fleeing("Heading Up", engaged=[ORCS], encounter=["New Devilry"])
    assert defended(t, defender).threat == threat


def test_shadow_of_fear_binds_and_blanks_a_hero_until_it_pays():
    t = table(resources=3).attach("Shadow of Fear", "Beravor").begin("quest")
    assert not t.offers("Use Beravor")
    assert t.until("commit").options == ["gimli", "done"]
    t.choose("done", "Use Shadow of Fear")
    assert (t["Beravor"].resources, t.offers("Use Beravor")) == (0, True)


def test_shadow_of_fear_keeps_a_hero_exhausted():
    t = revealed("Shadow of Fear", questers=["Gimli"]).choose("Gimli")
    assert t.until("planning")["Gimli"].exhausted


def test_a_foe_beyond_strikes_the_last_player():
    t = staging(fleeing("Heading Up", encounter=[FOE]).seat(["Legolas"]))
    assert t["Legolas"].damage == 2
    assert (
        defended(fleeing("Heading Up", engaged=[ORCS], encounter=[FOE]), "Gimli")["Gimli"].damage
        == 2
    )


@pytest.mark.parametrize(
    ("here", "scored"), [("Heading Down", "Heading Up"), ("Heading Up", "Heading Down")]
)
def test_heading_one_way_undoes_the_other(here, scored):
    t = staging(fleeing(here, victory=[scored], filler=0)).until("combat")
    assert (t.pile("victory"), deck_of_quests(t)) == ([], ([scored], []))


@pytest.mark.parametrize(
    ("answer", "stage", "below"), [("yes", UNTURNED, ["Heading Up"]), ("no", "Heading Up", [])]
)
def test_a_quest_card_may_be_bypassed(answer, stage, below):
    t = fleeing("Heading Up", progress=3).begin("combat").until("choice").choose(answer)
    assert (t.quest.name, deck_of_quests(t)[1]) == (stage, below)


def test_a_wrong_turn_reveals_its_card_ahead_of_staging_and_splash():
    t = fleeing(UNTURNED, "A Wrong Turn", encounter=[ROAD] * 4, round=3, rules=["splash"])
    assert staging(t).zone("staging") == [FEAR, ROAD, ROAD, ROAD]


def test_narrow_paths_counts_one_quester_and_finds_the_tools_even_as_it_ends():
    t = fleeing(
        UNTURNED,
        "Narrow Paths",
        heroes=WILLING,
        victory=[],
        encounter=[ROAD, TOOLS, SPIDER],
        filler=0,
    )
    staging(t, "Éowyn", "Glorfindel").choose("Éowyn").until("3.4")
    assert (t.pile("victory"), t.quest.name) == (["Narrow Paths"], UNTURNED)
    assert t[TOOLS].host == "forest-spider"


def test_hasty_council_offers_two_ways():
    t = fleeing(
        UNTURNED,
        "Hasty Council",
        "Heading Up",
        "Heading Down",
        "Narrow Paths",
        encounter_discard=[FOE],
        filler=200,
    )
    staging(t).choose("Heading Down")
    assert (t.quest.name, deck_of_quests(t)) == (
        "Heading Down",
        ([], ["Narrow Paths", "Heading Up"]),
    )
    assert (t.pile("victory")[-1], t.pile("encounter_discard")) == ("Hasty Council", [])


def test_blocked_by_shadow_can_be_put_off():
    t = staging(fleeing(UNTURNED, "Blocked by Shadow", "Heading Up")).choose("Turn back")
    assert (t.quest.name, deck_of_quests(t)[1]) == (UNTURNED, ["Heading Up", "Blocked by Shadow"])


def test_blocked_by_shadow_eliminates_whoever_discards_a_treachery():
    t = fleeing(UNTURNED, "Blocked by Shadow", encounter=[ROAD, "Cave In"]).seat(["Legolas"])
    staging(t).choose("Press on")
    assert [seat.eliminated for seat in t.state.seats] == [False, True]
    assert t.zone("staging") == [FEAR, "Dry Watercourse"]


def test_finishing_blocked_by_shadow_wins():
    t = fleeing("Blocked by Shadow", heroes=WILLING, progress=8, filler=0)
    assert staging(t, "Éowyn").until("end").result.won


def test_only_abandoned_tools_dig_out_of_escape_from_darkness():
    t = fleeing("Escape from Darkness", heroes=WILLING, progress=3, filler=0).attach(TOOLS, "Éowyn")
    assert staging(t, "Éowyn").until("3.4").quest.progress == 3
    assert t.until("7.4").choose(f"Use {TOOLS}").result.won


def test_an_active_location_takes_what_the_tools_dig():
    t = fleeing("Escape from Darkness", active=ROAD).attach(TOOLS, "Gimli").begin("refresh")
    assert (t.choose(f"Use {TOOLS}")[ROAD].progress, t.quest.progress) == (1, 0)


def test_goblin_patrol_discards_an_enemy_unstaged():
    t = revealed(SPIDER, stage="Goblin Patrol", engaged=[ORCS])
    assert t.pile("encounter_discard") == [SPIDER]
