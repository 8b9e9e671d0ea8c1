"""The clauses that a workshop rule of the dungeon is written in."""

from lonehand.engine.workshop.recipes import rule_maker
from lonehand.games.sodam.house_rules.clauses.effects import attach
from lonehand.games.sodam.house_rules.clauses.phrasebook import PHRASEBOOK

make_rule = rule_maker(PHRASEBOOK, attach)
