"""The card game's house rules and variants, one record to a file."""

from lonehand.engine.house_rules import Rulebook
from lonehand.games.lotr.house_rules.choose_prisoner import CHOOSE_PRISONER
from lonehand.games.lotr.house_rules.clauses import make_rule
from lonehand.games.lotr.house_rules.easy import EASY
from lonehand.games.lotr.house_rules.grace import GRACE
from lonehand.games.lotr.house_rules.no_shadows import NO_SHADOWS
from lonehand.games.lotr.house_rules.ranged import RANGED
from lonehand.games.lotr.house_rules.sentinel import SENTINEL
from lonehand.games.lotr.house_rules.splash import SPLASH

RULEBOOK = Rulebook([RANGED, SENTINEL, SPLASH, EASY, GRACE, CHOOSE_PRISONER, NO_SHADOWS], make_rule)
