"""4 Hero Splash: the post's example, then readings H1 to H8 of docs/house-rules.md."""

from itertools import product

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.house_rules import RULEBOOK
from lonehand.games.lotr.printed import PRINTED, SPHERES
from lonehand.games.lotr.rules.parties import starting_threat
from support.card_table import Table, code

PARTY = ["Aragorn", "Legolas", "Éowyn", "Denethor"]
PASSAGE = "passage-through-mirkwood"


def threat_of(heroes, rule="splash"):
    return starting_threat(tuple(map(code, heroes)), RULEBOOK.resolve([rule]))


def reveals(heroes=PARTY, rule="splash", **position):
    t = Table(heroes, rules=[rule], **position).begin("quest").commit(heroes[0])
    t.until("travel")
    return [line for line in t.log if line.startswith("Revealed")]


def test_the_posts_party_starts_at_34():
    assert Table.dealt(PASSAGE, PARTY[:3], fourth="Denethor", rules=["splash"]).threat == 34
    assert Table.dealt(PASSAGE, PARTY, rules=["splash"]).threat == 34


@pytest.mark.parametrize(
    ("rule", "rounds"),
    [
        ("splash", [3, 6, 9]),
        ("splash.every=2", [3, 5, 7, 9]),
        ("splash.first_round=1", [1, 4, 7, 10]),
        ("splash.every=0", []),
    ],
)
def test_h2_the_rounds_with_an_extra_reveal(rule, rounds):
    assert [n for n in range(1, 11) if len(reveals(rule=rule, round=n)) == 2] == rounds


def test_h2_the_extra_card_is_fully_revealed():
    assert len(reveals(round=3, encounter=["Forest Gate", "Endless Caverns"])) == 3


def test_h1_threat_50_still_loses():
    t = Table(PARTY, threat=49, rules=["splash"]).begin("refresh")
    assert t.result == (False, "threat reached 50", None)


def test_h3_there_is_still_one_player():
    assert len(reveals(round=3, encounter=["Massing at Night"])) == 2 + 1


def test_h4_the_anduins_second_stage_stacks_and_its_third_skips():
    assert len(reveals(round=3, stage="Anduin Passage")) == 3
    shore = {"stage": "Ambush on the Shore", "staging": ["Goblin Sniper"]}
    assert reveals(round=3, **shore) == []


def test_h5_the_extra_reveal_outlives_a_hero_and_the_prisoner_is_one_of_four():
    assert len(reveals(PARTY[:2], round=6)) == 2
    t = Table.dealt(
        "escape-from-dol-guldur",
        PARTY,
        encounter=["Tower Gate", "Tower Gate", "Hummerhorns"],
        rules=["splash"],
        table=["random"],
    )
    assert len(t.game.question.options) == 4


def test_h6_the_half_is_rounded_up_and_ties_change_nothing():
    assert threat_of(["Aragorn", "Gimli", "Beravor", "Eleanor"]) == 12 + 11 + 10 + 4
    assert threat_of(["Théodred", "Thalin", "Dúnhere", "Denethor"]) == 9 + 8 + 8 + 4
    assert threat_of(["Aragorn", "Gimli", "Éowyn", "Beravor"], "splash.fourth_hero=1") == 42


def test_h6_the_81_core_parties_start_between_29_and_40():
    core = [card for card in PRINTED.values() if card.type == "hero" and card.pack == "Core Set"]
    parties = product(*[[hero.code for hero in core if hero.sphere == s] for s in SPHERES])
    threats = [threat_of(party) for party in parties]
    assert (len(threats), min(threats), max(threats)) == (81, 29, 40)
    assert (sum(t < 30 for t in threats), sum(t >= 35 for t in threats)) == (4, 30)


def test_h6_songs_in_the_deck_do_not_make_up_for_a_missing_sphere():
    heroes = ["Aragorn", "Legolas", "Éowyn", "Eleanor"]
    with pytest.raises(BadInput, match="one hero of each sphere"):
        Table.dealt(PASSAGE, heroes, cards={"Song of Wisdom": 9}, rules=["splash"])


def test_h7_a_dead_hero_scores_full_cost():
    t = Table(PARTY, stage="Beorn's Path", progress=9, threat=34, rules=["splash"])
    t.state.drop(t["Denethor"])
    assert t.begin("quest").commit("Éowyn").result.score == 34 + 8


def test_h8_hand_and_draw_are_as_usual_and_all_four_collect_easy_modes_bonus_too():
    t = Table.dealt(PASSAGE, PARTY, rules=["splash", "easy"])
    assert len(t.state.hand) == 6 + 1
    assert [t[hero].resources for hero in PARTY] == [2, 2, 2, 2]


def test_a_three_sphere_deck_is_offered_the_missing_spheres_heroes_with_the_new_threat():
    offer = r"Denethor \(threat 34\), Glorfindel \(threat 38\), Beravor \(threat 36\)"
    with pytest.raises(BadInput, match=offer):
        Table.dealt(PASSAGE, PARTY[:3], rules=["splash"])


def test_the_fourth_hero_joins_only_under_splash():
    assert Table.dealt(PASSAGE, PARTY[:3], fourth="Denethor").zone("party") == PARTY[:3]
    assert Table.dealt(PASSAGE, PARTY, fourth="Denethor").threat == 30
    with pytest.raises(BadInput, match="4 heroes"):
        Table.dealt(PASSAGE, PARTY)
