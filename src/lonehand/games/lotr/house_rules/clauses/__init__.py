"""The clauses that a workshop rule of the card game is written in."""

from lonehand.engine.workshop.recipes import WrittenRule, rule_maker
from lonehand.games.lotr.house_rules.clauses import acts, keywords, standing, starting
from lonehand.games.lotr.house_rules.clauses.phrasebook import PHRASEBOOK


def _attach(rule: WrittenRule) -> None:
    for part in (starting, acts, standing, keywords):
        part.attach(rule)


make_rule = rule_maker(PHRASEBOOK, _attach)
