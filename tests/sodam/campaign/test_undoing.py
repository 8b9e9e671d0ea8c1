from random import Random

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.sodam.campaign import camp, saving, shop
from lonehand.games.sodam.campaign.undoing import without_last_result
from support.campaigns import after_wins, fought, founded, recruit


def shopped(campaign, random):
    for _ in range(random.randrange(3)):
        if offers := [offer for offer in shop.offers(campaign) if not offer.refusal]:
            campaign = shop.buy(campaign, random.choice(offers).purchase)
    return campaign


@pytest.mark.parametrize("seed", range(8))
def test_results_are_undone_one_by_one_back_to_the_founding(seed):
    random = Random(seed)
    campaign, camps = founded(seed=seed), []
    while len(camps) < 12 and len(campaign.band.members) > 2:
        camps.append(campaign)
        lost = [member.id for member in campaign.band.members if random.random() < 0.1][:2]
        campaign = fought(campaign, random.random() < 0.9, **dict.fromkeys(lost, "killed"))
        campaign = shopped(campaign, random)
    for before in reversed(camps):
        campaign = without_last_result(saving.from_json(saving.to_json(campaign)))
        assert campaign == before


def test_every_purchase_before_the_battle_can_again_be_taken_back():
    rich = after_wins(4)
    for offer in shop.offers(rich):
        if not offer.refusal:
            undone = without_last_result(fought(shop.buy(rich, offer.purchase)))
            assert shop.take_back(undone, 0) == rich


def test_a_band_that_was_wiped_out_by_mistake_lives_again():
    before = founded()
    everyone = {member.id: "killed" for member in before.band.members}
    assert without_last_result(fought(before, False, **everyone)) == before


def test_a_leader_who_stayed_at_home_keeps_his_place():
    before = founded()
    second = before.band.members[1].id
    assert without_last_result(fought(before, False, "recovery", **{second: "killed"})) == before


def test_a_name_given_since_is_kept():
    after = camp.renamed(fought(recruit(after_wins(1))), "recruit-1", "Ann")
    undone = without_last_result(after)
    assert shop.bought_again(undone, undone.purchases).band.member("recruit-1").name == "Ann"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda c: c._replace(reports=()), "no battle"),
        (lambda c: c._replace(reports=(c.reports[0]._replace(game="a1"),)), "by hand"),
        (lambda c: c._replace(battle="a2"), "next battle"),
        (camp.retired, "retired"),
    ],
)
def test_any_other_result_stands(change, cause):
    with pytest.raises(BadInput, match=cause):
        without_last_result(change(after_wins(1)))
