"""Trouble in Tharbad: player cards."""

from support.card_table import Table
from support.playing import GUARD, IDLER, ORCS, SPAWN, SPIDER, holding, play, played, wearing


def test_haldir_shoots_into_staging():
    assert Table(["08056"], staging=[SPAWN]).begin("combat").choose("Use Haldir")[SPAWN].damage == 1


def test_haldir_holds_fire_after_an_engagement():
    t = Table(["08056"], allies=[IDLER], staging=[SPAWN, ORCS]).begin("encounter").until("combat")
    assert t.why_not("08056") == "you have engaged an enemy this round"


def test_herald_of_anorien():
    t = holding("Herald of Anórien", ["Glóin"]).seat(["Gimli"], hand=[IDLER, "Gandalf"])
    play(t.begin("planning"), "Herald of Anórien", "Yes", "Use Herald", IDLER)
    assert (t[IDLER].controller, t.threats) == (1, [27, 27])


def test_o_lorien():
    t = wearing("O Lórien!", ["Glóin"], hand=["Silverlode Archer"], resources=2).begin("planning")
    assert "Silverlode Archer" in play(t.choose("Use O Lórien!"), "Silverlode Archer")


def test_gwaihir():
    t = played("Gwaihir", ["Gimli"], "Use Gwaihir", discard=["Vassal of the Windlord"])
    assert "Vassal of the Windlord" in t
    assert t.begin("refresh").pile("hand") == ["Vassal of the Windlord", GUARD]


def test_pursuing_the_enemy():
    t = played("Pursuing the Enemy", ["Gimli"], allies=[IDLER], engaged=[ORCS, SPIDER])
    assert (t[ORCS].damage, t[SPIDER].damage) == (1, 1)


def test_courage_awakened_comes_back_once():
    t = played("Courage Awakened", ["Eleanor"], phase="quest", threat=20)
    assert (play(t, "Courage Awakened").stat("Eleanor", "willpower"), t.pile("hand")) == (5, [])


def test_free_to_choose_answers_a_card_and_not_a_failed_quest():
    t = holding("Free to Choose", ["Eleanor"], ["Free to Choose"], encounter=["Endless Caverns"])
    play(t.begin("quest").commit(), "Free to Choose", "pass")
    assert (t.threat, t.kind) == (25 + 3, "travel")


def test_galadhrim_minstrel():
    t = played("Galadhrim Minstrel", ["Mirlonde"], "Use Galadhrim", "Feint", deck=["Feint"])
    assert t.pile("hand") == ["Feint"]


def test_lembas():
    t = (
        holding("Lembas", ["Glorfindel"])
        .set("Glorfindel", damage=4, exhausted=True)
        .begin("planning")
    )
    hero = play(t, "Lembas", "Use Lembas")["Glorfindel"]
    assert (hero.damage, hero.exhausted) == (1, False)


def test_defender_of_the_naith():
    naith = "Defender of the Naith"
    t = holding("Island Amid Perils", ["Eleanor"], allies=[naith, IDLER]).set(naith, exhausted=True)
    assert not play(t.begin("planning"), "Island Amid Perils", IDLER, f"Use {naith}")[
        naith
    ].exhausted
