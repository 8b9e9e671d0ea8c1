"""Rulings on the campaign."""

from support.paths import FIGHTERS, LEADERS, Quest, after_wins


def test_29_replacing_heroes():
    anduin = Quest(after_wins(1, LEADERS, FIGHTERS)).under_way().set("Gimli", damage=4)
    anduin.attach("Valor", "Théodred").attach("Valor", "Legolas", seat=1)
    campaign = Quest(anduin.ends()).under_way().slay("Théodred").ends()
    changed = ["Aragorn", "Éowyn", "Glóin"], ["Gimli", "Legolas", "Beravor"]
    oath = Quest(campaign, *changed)
    assert oath.threats == [12 + 9 + 9 + 2, 11 + 9 + 10 + 2]
    assert [card.host for card in oath.state.attached if card.name == "Valor"] == ["legolas"]
    assert [card.hero for card in campaign.log.pool if card.code == "01133"] == ["01005"]
    assert Quest(oath.under_way().ends()).threats == [32, 32]
