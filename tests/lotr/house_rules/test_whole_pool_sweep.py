"""The post's three rules hold for every card: readings R10, R12, S12, H9 and H10."""

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.built_in import PLAYER_CARDS
from lonehand.games.lotr.house_rules import RULEBOOK
from lonehand.games.lotr.house_rules.splash import fourth_heroes
from lonehand.games.lotr.printed import PRINTED, SPHERES
from lonehand.games.lotr.rules.parties import starting_heroes, starting_threat
from support.card_table import Table, code

TROLL, SPIDER, GUARD = "Hill Troll", "Forest Spider", "Guard of the Citadel"
SPLASH = RULEBOOK.resolve(["splash"])
# None of them shares a name with another hero, or changes a threat cost.
COMPANIONS = [PRINTED[code(name)] for name in ("Théodred", "Thalin", "Eleanor", "Beravor")]
GANDALF = "142002"
# An attachment, and a character who has the keyword while it is on him.
GRANTS = {
    "Ranged": [
        ("Dúnedain Cache", "Gimli"),
        ("Rivendell Bow", "Glorfindel"),
        ("Keen Longbow", "Glorfindel"),
        ("Tireless Thoroughbred", "Gimli"),
        ("Dwarven Axe", "Warrior of Dale"),
        ("Shadowfax", GANDALF),
    ],
    "Sentinel": [
        ("Dúnedain Signal", "Gimli"),
        ("Elven Mail", "Glorfindel"),
        ("Armor of Erebor", "Gimli"),
        ("Tireless Thoroughbred", "Gimli"),
        ("Hauberk of Mail", "Redwater Sentry"),
        ("Shadowfax", GANDALF),
    ],
}


def printed_with(keyword):
    cards = [c for c in PLAYER_CARDS.values() if keyword in c.keywords]
    return [pytest.param(card.code, id=card.slug) for card in cards]


def table_with(character, allies=(), **position):
    is_hero = PRINTED[code(character)].type == "hero"
    heroes = ["Eleanor", *[character] * is_hero]
    return Table(heroes, allies=[*allies, *[character] * (not is_hero)], **position)


def archer_at_the_table(archer, **position):
    t = table_with(archer, engaged=[TROLL, SPIDER], rules=["ranged"], **position)
    return t.attach("Forest Snare", TROLL).attach("Forest Snare", SPIDER)


def assert_volleys(t, archer):
    """The first blow of the volley has 2 taken off."""
    t.begin("combat").until("attack").choose(f"volley:{t[archer].id}")
    while not (blows := [e for e in t.game.events if type(e).__name__ == "Struck"]):
        t.choose(next(each for each in ("done", "pass", *t.options) if each in t.options))
    assert -2 in [amount for label, amount in blows[0].attack if "volley" in label]
    return blows[0]


def sentinel_at_the_table(sentinel, allies=(), **position):
    shadow = {"engaged": ["King Spider"], "encounter": ["Pursued by Shadow"]}
    return table_with(sentinel, [GUARD, *allies], rules=["sentinel"], **shadow, **position)


def assert_rescues(t, sentinel):
    t.set(sentinel, exhausted=True).begin("combat").until("defend").choose(GUARD)
    rescue = f"rescue:{t[sentinel].id}"
    while rescue not in t.options:
        t.choose(GUARD if t.kind == "return-ally" else "pass")
    t.choose(rescue)
    assert t.game.rule_uses == {"sentinel": 1}


@pytest.mark.parametrize("archer", printed_with("Ranged"))
def test_every_ranged_character_volleys(archer):
    assert_volleys(archer_at_the_table(archer), archer)


@pytest.mark.parametrize("sentinel", printed_with("Sentinel"))
def test_every_sentinel_rescues(sentinel):
    assert_rescues(sentinel_at_the_table(sentinel), sentinel)


@pytest.mark.parametrize(("grant", "archer"), GRANTS["Ranged"])
def test_ranged_from_an_attachment_counts(grant, archer):
    assert_volleys(archer_at_the_table(archer).attach(grant, archer), archer)


@pytest.mark.parametrize(("grant", "sentinel"), GRANTS["Sentinel"])
def test_sentinel_from_an_attachment_counts(grant, sentinel):
    assert_rescues(sentinel_at_the_table(sentinel).attach(grant, sentinel), sentinel)


def test_a_keyword_that_depends_on_a_condition_counts():
    assert_rescues(sentinel_at_the_table("Guthlaf"), "Guthlaf")  # Eleanor is of Gondor
    archer, sentinel = "Mithlond Sea-watcher", "Warden of the Havens"
    assert_volleys(archer_at_the_table(archer, discard=[GUARD]), archer)
    assert_rescues(sentinel_at_the_table(sentinel, discard=["Cram"]), sentinel)


def test_sentinel_that_lasts_a_round_counts():
    arwen = "Arwen Undómiel"
    position = {"engaged": ["King Spider"], "encounter": ["Old Forest Road", "Pursued by Shadow"]}
    t = table_with(arwen, [GUARD], rules=["sentinel"], **position).begin("quest").commit(arwen)
    t.choose("use:arwen-undomiel", "Eleanor").until("defend").choose(GUARD, GUARD)
    t.choose("Eleanor steps in")
    assert t["Eleanor"].damage == 3 - (2 + 1)


def test_r10_a_volley_is_no_ranged_attack():
    bard = "Bard the Bowman"
    blow = assert_volleys(archer_at_the_table(bard).attach("Rivendell Bow", bard), bard)
    assert sum(amount for _, amount in blow.attack) == 3 - 2
    assert sum(amount for _, amount in blow.defence) == 3


def test_r12_an_archer_who_attacks_without_exhausting_volleys_once():
    scout = "Trollshaw Scout"
    t = archer_at_the_table(scout, hand=[GUARD])
    assert_volleys(t, scout)
    assert not t[scout].exhausted
    assert not t.offers("Volley")


def test_s12_a_sentinel_who_defends_without_exhausting_rescues_so_too():
    beorn = "131005"
    t = sentinel_at_the_table(beorn).begin("combat").choose(GUARD, "Beorn steps in")
    assert (t[beorn].exhausted, t[beorn].damage) == (False, 3 - 1)


def test_s12_the_penalty_reaches_a_sentinel_who_is_immune_to_player_cards():
    beorn = "131005"
    t = sentinel_at_the_table(beorn)
    assert_rescues(t, beorn)
    assert t[beorn].damage == 3 - 0


def test_every_hero_can_be_the_fourth():
    for hero in (card for card in PLAYER_CARDS.values() if card.type == "hero"):
        others = [c for c in COMPANIONS if c.sphere != hero.sphere and c.name != hero.name][:3]
        three = tuple(card.code for card in others)
        if len(three) == 3:
            party = starting_heroes(three, hero.code, SPLASH)
            costs = sorted(PRINTED[each].cost for each in party)
            discount = starting_threat(party, RULEBOOK.resolve([])) - starting_threat(party, SPLASH)
            assert discount == costs[0] // 2, hero.name
            offers = fourth_heroes(SPLASH.settings["splash"], three)
            assert offers[hero.code] == starting_threat(party, SPLASH), hero.name


@pytest.mark.parametrize("missing", SPHERES)
def test_h9_a_neutral_hero_stands_in_for_any_one_sphere(missing):
    three = tuple(card.code for card in COMPANIONS if card.sphere != missing)
    assert starting_heroes(three, GANDALF, SPLASH) == (*three, GANDALF)


def test_h9_he_does_not_excuse_two_of_a_sphere():
    with pytest.raises(BadInput, match="one hero of each sphere"):
        starting_heroes(tuple(map(code, ("Gimli", "Thalin", "Eleanor"))), GANDALF, SPLASH)


def test_h10_a_contract_that_allows_fewer_heroes_rules_splash_out():
    party = tuple(card.code for card in COMPANIONS)
    with pytest.raises(BadInput, match="The Grey Wanderer takes"):
        starting_heroes(party, "", SPLASH, {code("The Grey Wanderer"): 1})
