"""Contracts, The One Ring, and cards that reach into the collection."""

import pytest

from lonehand.engine import snapshot
from lonehand.engine.errors import BadInput
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.packs.contracts.contracts import loot_of
from lonehand.games.lotr.printed import PRINTED, SPHERES
from lonehand.games.lotr.rules import threat
from lonehand.games.lotr.rules.parties import starting_parties
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.steps import STEPS
from support.card_table import Table, code
from support.soak import position

GUARD, ORCS, TROLL, RING = "Guard of the Citadel", "Dol Guldur Orcs", "Hill Troll", "The One Ring"
PASSAGE, GATE = "passage-through-mirkwood", "Forest Gate"
HUNTERS, MESSENGER, VOYAGE = (
    "Forth, The Three Hunters!",
    "Messenger of the King",
    "A Perilous Voyage",
)
FOUR = ["Aragorn", "Gimli", "Éowyn", "Denethor"]


@STEPS.register
def put_away(g, card_id):
    leave_play(g, [g.state.cards[card_id]])


def under(contract, heroes, **cards):
    t = Table(heroes, **cards)
    t.put(contract, "held")
    return t


def bond_cards():
    """Two each of five cards a sphere, and of five neutral ones."""
    cards = [
        c
        for c in PRINTED.values()
        if c.type in ("ally", "attachment", "event") and c.code < "05" and c.copies
    ]
    return {
        c.code: 2
        for sphere in (*SPHERES, "neutral")
        for c in [c for c in cards if c.sphere == sphere][:5]
    }


@pytest.mark.parametrize(
    ("heroes", "cards", "reason"),
    [
        (["Gimli"], {"Fellowship": 1, VOYAGE: 1}, "has 2 contracts"),
        (
            ["Gimli"],
            {"The Burglar's Turn": 1, "Dwarven Axe": 1},
            "no attachment, and holds Dwarven Axe",
        ),
        (["Gimli"], {HUNTERS: 1, "Beorn": 1}, "no ally, and holds Beorn"),
        (["Gimli", "Thalin"], {"The Grey Wanderer": 1}, "The Grey Wanderer takes 1 to 1"),
        (["Gimli"], {"Council of the Wise": 1, "Feint": 2}, "1 of a title, and has more of Feint"),
        (FOUR[:3], {MESSENGER: 1, "Beorn": 1}, "Messenger of the King takes 1 to 2"),
        (["Gimli"], {MESSENGER: 1, "Gandalf": 3}, "needs a unique ally with a sphere"),
        (["Gimli", "Beorn", "Faramir"], {MESSENGER: 1}, "only one ally"),
        (["Gimli", "Thalin"], {"Bond of Friendship": 1}, "different spheres"),
        (FOUR, {"Bond of Friendship": 1, "Feint": 2}, "exactly 50 cards, and holds 2"),
        (FOUR, {"Bond of Friendship": 1, "Feint": 50}, "exactly 10 Leadership cards, and holds 0"),
        (["Gimli"], {VOYAGE: 1, "Feint": 99}, "at least 100 cards, and holds 99"),
        (["Gimli", "Beorn"], {"Feint": 3}, "an ally, Beorn, among its heroes"),
    ],
)
def test_a_deck_that_breaks_its_contract_is_refused_with_the_reason(heroes, cards, reason):
    deck = {
        "heroes": list(map(code, heroes)),
        "fourth_hero": None,
        "cards": {code(n): c for n, c in cards.items()},
    }
    with pytest.raises(BadInput, match=reason):
        starting_parties([deck], GAME.rulebook.resolve([]))


def test_bond_of_friendship_starts_four_heroes_at_their_full_threat():
    t = Table.dealt(PASSAGE, FOUR, cards={**bond_cards(), "Bond of Friendship": 1}, keep=False)
    assert (t.threat, len(t.state.deck), t.zone("held")) == (
        12 + 11 + 9 + 8,
        50 - 6,
        ["Bond of Friendship"],
    )


def test_fellowship_turns_at_nine_unique_characters_and_back_when_one_leaves():
    allies = ["Faramir", "Beorn", "Gléowine", "Brok Ironfist", "Henamarth Riversong"]
    t = under(
        "Fellowship", FOUR[:3], allies=allies, hand=[GUARD, "Gandalf", "Elfhelm"], resources=5
    )
    assert not t.begin("planning").offers(GUARD)
    t.choose("Play Gandalf", "aragorn=5", "pass")
    assert (t.stat("Gimli", "attack"), t.offers("Elfhelm")) == (2 + 1, False)
    assert t.begin("refresh").until("1.3").stat("Gimli", "attack") == 2


def burglar():
    cards = {"The Burglar's Turn": 1, "Feint": 20}
    t = Table.dealt(PASSAGE, ["Gimli"], cards=cards, table=["random"])
    t.choose("Dwarven Axe", *[option for option in t.options if option != "dwarven-axe"][:13])
    t.put("The Brown Lands", "staging")
    return t.begin("travel").choose("Old Forest Road").choose("Dwarven Axe")


@pytest.mark.parametrize(
    ("answer", "attack", "in_hand"), [("Gimli", 2 + 2, False), ("pass", 2, True)]
)
def test_the_burglars_turn_wins_loot_from_the_location_that_guards_it(answer, attack, in_hand):
    t = burglar()
    GAME.correct(t.game, {"what": "progress", "card": "old-forest-road", "value": 3})
    assert t.zone("active") == ["Old Forest Road"]
    GAME.correct(t.game, {"what": "progress", "card": "old-forest-road", "value": 4})
    t.choose(answer)
    assert (t.stat("Gimli", "attack"), "Dwarven Axe" in t.pile("hand")) == (attack, in_hand)


def test_loot_is_lost_with_a_location_that_is_not_explored():
    t = burglar()
    t.game.interrupt(put_away, "old-forest-road")
    assert t.pile("discard") == ["Dwarven Axe"]


def test_the_three_hunters_arm_cheaply_bear_three_and_turn():
    t = under(HUNTERS, ["Gimli"], hand=["Dwarven Axe"] * 3, resources=5).set("Gimli", damage=1)
    t.begin("planning").choose("Dwarven Axe", "Dwarven Axe", "Dwarven Axe")
    assert (t["Gimli"].resources, len(t.state.attached)) == (5 - 1 - 2 - 2, 3)
    t.begin("refresh").choose("Use Forth", "Use Forth")
    assert (t.stat("Gimli", "willpower"), t["Gimli"].damage) == (2 + 3, 0)


def test_the_grey_wanderer():
    cards = {"The Grey Wanderer": 1, "Blade of Gondolin": 15, GUARD: 15}
    t = Table.dealt(PASSAGE, ["Gimli"], cards=cards).choose("Blade of Gondolin")
    assert t["Blade of Gondolin"].host == "gimli"
    t.set("Gimli", damage=4).choose("Use The Grey Wanderer", "2 resources", "Heal 3")
    assert (t.threat, t["Gimli"].resources, t["Gimli"].damage) == (11 + 1, 1 + 2, 1)
    t.set("Gimli", resources=4).until("2.2").choose(f"Play {GUARD}")
    assert (GUARD in t.pile("hand"), t.offers(GUARD)) == (True, False)


def test_council_of_the_wise_gives_each_reward_once_a_round():
    t = under("Council of the Wise", ["Gimli"], hand=["Khazâd! Khazâd!"] * 4).begin("planning")
    for reward in ("Draw a card", "Lower your threat", None):
        t.choose("Play Khazâd", "Use Council", *filter(None, [reward]))
    assert (t.threat, t["Gimli"].resources, len(t.state.hand)) == (24, 1, 2)
    assert t.choose("Play Khazâd").kind == "commit"


@pytest.mark.parametrize(
    ("heroes", "more"), [(["Gimli", "Faramir"], {}), (["Gimli"], {"Faramir": 20})]
)
def test_messenger_of_the_king_makes_a_hero_of_an_ally_named_or_chosen(heroes, more):
    t = Table.dealt(PASSAGE, heroes, cards={MESSENGER: 1, "Feint": 20, **more})
    assert (t.threat, t["Faramir"].resources) == (11 + 2 + 1 + 2 + 3, 1)
    GAME.check(t.game)
    assert snapshot.load(GAME, position(t.game)).state.cards["faramir"].printed.type == "hero"
    t.attach("Unexpected Courage", "Faramir").attach(
        "Unexpected Courage", "Faramir"
    ).game.ask_again()
    t.choose("Use Faramir", "use:unexpected-courage", "Use Faramir")
    assert (t.state.phase, t["Faramir"].exhausted) == ("planning", True), "not twice in a phase"


def test_a_messenger_whose_threat_puts_a_player_out_leaves_the_others_playing(monkeypatch):
    monkeypatch.setattr(threat, "ELIMINATION", 11 + 8)  # as a house rule's high start would do
    cards = {MESSENGER: 1, "Feint": 20}
    t = Table.dealt(
        PASSAGE, ["Gimli", "Faramir"], cards=cards, partners=[["Éowyn", "Gléowine"]], keep=False
    )
    while t.kind == "mulligan":
        t.choose("keep")
    assert [seat.eliminated for seat in t.state.seats] == [True, False]
    assert "Faramir" not in t
    GAME.check(t.game)


def test_a_messenger_who_is_not_in_the_deck_cannot_come():
    t = Table.dealt(PASSAGE, ["Gimli"], cards={MESSENGER: 1, "Faramir": 1})
    assert (t.threat, "Faramir" in t) == (11, False)


def test_a_perilous_voyage_digs_and_forbids_lowering_threat():
    t = under(
        VOYAGE, ["Éowyn"], deck=["Beorn", "Feint"], hand=["The Galadhrim's Greeting"], resources=3
    )
    t.begin("planning").choose("Greeting", "Use A Perilous Voyage", "Feint")
    assert (t.threat, t.pile("hand"), t.state.deck.bottom) == (26, ["Feint"], (code("Beorn"),))


def test_a_perilous_voyage_turns_in_place_of_elimination():
    t = under(VOYAGE, ["Gimli"], deck=["Beorn"], threat=49, resources=3).begin("refresh")
    t.choose("Beorn", "Yes")
    assert (t.threat, "Beorn" in t) == (40, True)
    assert not t.until("commit").commit("Gimli")["Gimli"].exhausted


def test_the_one_ring_starts_on_a_hero_and_fetches_a_master_card_for_one_player():
    cards = {RING: 1, "The Master Ring": 1, GUARD: 20}
    t = Table.dealt(PASSAGE, ["Gimli"], cards=cards, partners=[["Thalin"]], keep=False)
    t.choose("The Master Ring")
    assert (t[RING].host, t.pile("removed"), len(t.pile("hand"))) == ("gimli", [RING], 1 + 6)


def bearing(*attachments, **cards):
    t = Table(["Gimli", "Thalin"], **cards).attach(RING, "Gimli")
    for name in attachments:
        t.attach(name, "Gimli")
    return t


def test_the_one_ring_lowers_the_elimination_level_and_is_lost_only_with_its_bearer():
    assert bearing(threat=44).begin("refresh").result.cause == "threat reached 45"
    t = bearing(engaged=[ORCS], encounter=["Driven by Shadow"]).begin("combat").choose("pass")
    assert RING in t
    t = bearing(engaged=[TROLL]).begin("combat").choose("pass", "Gimli", "the-ring-is-lost")
    assert t.result.cause == "The One Ring was lost"


def test_the_master_ring_replaces_a_revealed_card():
    t = bearing(hand=["The Master Ring"], encounter=["Endless Caverns", GATE]).begin("quest")
    t.commit("Gimli").choose("The Master Ring")
    assert (t.zone("staging"), t.threat, t[RING].exhausted) == ([GATE], 25 + 1, True)


def test_the_ruling_ring_stops_any_enemy_but_a_nazgul():
    t = bearing(hand=["The Ruling Ring"], engaged=[TROLL, "Nazgûl of Dol Guldur"]).begin("combat")
    assert t.choose("The Ruling Ring").game.question.prompt == "Defend against Nazgûl of Dol Guldur"


def test_the_ring_of_power_readies_and_strengthens():
    t = bearing(hand=["The Ring of Power"]).set("Gimli", exhausted=True).begin("quest")
    assert (t.choose("The Ring of Power")["Gimli"].exhausted, t.stat("Gimli", "willpower")) == (
        False,
        3,
    )


def test_inner_strength_cancels_a_shadow():
    t = bearing("Inner Strength", engaged=[TROLL], encounter=["Wargs"]).begin("combat")
    assert t.choose("Gimli", "Use Inner Strength")["Gimli"].damage == 6 - (2 + 1)


def test_strength_and_courage_doubles_printed_attack():
    t = bearing("Strength and Courage", engaged=["Ungoliant's Spawn"], allies=["Beorn"]).begin(
        "combat"
    )
    t.until("defend").choose("Beorn").attack("Ungoliant's Spawn", "Gimli").choose(
        "Use Strength and Courage"
    )
    assert t.until("commit")["Ungoliant's Spawn"].damage == 2 + 1 + 2 - 2


def test_power_of_command_heartens_the_other_unique_characters():
    t = bearing("Power of Command").begin("quest").commit("Gimli", "Thalin")
    assert t.choose("Use Power of Command").quest.progress == (2 + 1) + (1 + 1) - 2


def test_well_preserved_heals_as_a_round_begins():
    t = bearing("Well Preserved").set("Gimli", damage=5).begin("refresh")
    assert t.choose("Use Well Preserved")["Gimli"].damage == 0


def test_helm_of_secrecy_swaps_a_hero_and_keeps_what_fits():
    t = Table(["Gimli"], hand=["Helm of Secrecy"], resources=5).set("Gimli", damage=3)
    t.attach("Dwarven Axe", "Gimli").attach("Boots from Erebor", "Gimli").attach("Sacked!", "Gimli")
    assert not t.begin("planning").choose("Helm of Secrecy").offers("aragorn")
    t.choose("eowyn")
    assert ([hero.name for hero in t.state.all_characters], t["Éowyn"].damage) == (["Éowyn"], 0)
    assert t.zone("attached") == ["Dwarven Axe", "Sacked!"]


def test_helm_of_secrecy_cannot_swap_an_ally_made_a_hero():
    t = Table.dealt(PASSAGE, ["Gimli", "Faramir"], cards={MESSENGER: 1, "Helm of Secrecy": 20})
    t.set("Gimli", resources=4).set("Faramir", resources=0).game.ask_again()
    assert t.choose("Helm of Secrecy").kind == "choice"


def test_thorongil_lends_the_text_and_sphere_of_another_version_until_it_leaves():
    t = Table(["Aragorn"], hand=["Thorongil", "Gléowine"], resources=5, threat=40).begin("planning")
    t.choose("Play Thorongil", "Use Thorongil")
    if t.kind != "action":  # there are several other versions
        t.choose("aragorn-04053")
    assert t.offers("Play Gléowine")
    assert (
        "Your threat falls by 29 to 12 (Aragorn)." in t.begin("refresh").choose("Use Aragorn").log
    )
    t.game.interrupt(put_away, "thorongil")
    assert (t.pile("removed"), t.zone("attached")) == (["Aragorn"], [])


def test_a_troll_discarded_at_set_up_is_not_found_again():
    cards = {RING: 1, "The Master Ring": 20}
    t = Table.dealt(
        "journey-along-the-anduin",
        ["Gimli"],
        cards=cards,
        rules=["easy"],
        table=["encounter-deck"],
        keep=False,
    )
    t.choose("The Master Ring", "keep").reveal(TROLL).choose("The Master Ring")
    assert t.reveal("Gladden Fields").zone("staging") == ["Gladden Fields"]


def test_no_loot_lies_on_an_immune_location():
    t = under("The Burglar's Turn", ["Gimli"], staging=["Secluded Glade"])
    t.state.turn_into(t["The Burglar's Turn"], "22024b")
    loot_of(t.game).write(t.game, (code("Dwarven Axe"),))
    t.begin("travel").choose("Secluded Glade")
    assert (t.zone("active"), t.zone("guarded")) == (["Secluded Glade"], [])


def test_loot_keeps_its_limit_of_one_on_a_hero():
    t = under("The Burglar's Turn", ["Gimli"], staging=[GATE])
    t.state.turn_into(t["The Burglar's Turn"], "22024b")
    t.attach("Boots from Erebor", "Gimli")
    loot_of(t.game).write(t.game, (code("Boots from Erebor"),))
    t.begin("travel").choose(GATE).until("commit")
    GAME.correct(t.game, {"what": "progress", "card": "forest-gate", "value": 5})
    assert "Boots from Erebor" in t.pile("hand")


def test_the_hunters_discount_is_spent_though_the_attachment_has_gone():
    t = under(HUNTERS, ["Gimli"], hand=["Dwarven Axe"] * 2, resources=5).begin("planning")
    t.choose("Dwarven Axe").game.interrupt(put_away, "dwarven-axe")
    assert t.choose("Dwarven Axe")["Gimli"].resources == 5 - 1 - 2


def test_an_immune_wanderer_gains_resources_and_nothing_else():
    t = under("The Grey Wanderer", ["131005"]).set("Beorn", exhausted=True)
    t.state.turn_into(t["The Grey Wanderer"], "22074b")
    t.begin("planning").choose("Use The Grey Wanderer", "ready", "resources")
    assert (t["Beorn"].resources, t["Beorn"].exhausted) == (2, True)


def test_the_messenger_counts_towards_the_starting_threat():
    t = Table.dealt(PASSAGE, ["04053", "Faramir"], cards={MESSENGER: 1, "Feint": 20})
    t.state.threat = 40
    assert f"Your threat falls by 21 to {12 + 8} (Aragorn)." in (
        t.begin("refresh").until("7.4").choose("Use Aragorn").log
    )


def test_helm_of_secrecy_leaves_the_starting_threat_as_it_was():
    t = Table(["04053", "Gimli"], hand=["Helm of Secrecy"], threat=40).set("Gimli", resources=4)
    t.begin("planning").choose("Helm of Secrecy", "Gimli", "eowyn").begin("refresh")
    assert f"Your threat falls by 18 to {12 + 11} (Aragorn)." in t.choose("Use Aragorn").log


def test_a_messenger_leaves_play_as_a_hero_and_not_as_an_ally():
    t = Table.dealt(PASSAGE, ["Glóin", "Faramir"], cards={MESSENGER: 1, "Valiant Sacrifice": 20})
    t.begin("quest").game.interrupt(put_away, "faramir")
    assert (t.pile("discard"), t.kind) == (["Faramir"], "commit")


def test_the_voyages_prize_is_not_played_from_hand():
    t = under(VOYAGE, ["Gimli"], deck=["Northern Bowmaster"], threat=49).begin("refresh")
    assert "Northern Bowmaster" in t.choose("Northern Bowmaster", "Yes")
