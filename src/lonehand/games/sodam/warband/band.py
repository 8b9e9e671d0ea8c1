"""A warband of named figures. Every change returns a new band."""

import re
from collections import Counter
from collections.abc import Container, Mapping
from itertools import count
from typing import NamedTuple

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.questions import Json
from lonehand.games.sodam.content.fields import MOST_NAME, one_line
from lonehand.games.sodam.content.records import Content, Profile, Upgrade
from lonehand.games.sodam.content.special_rules import SHOOTERS, SPECIAL_RULES, points, rule_name

BUDGET = 300
MOST_MEMBERS = 100
NO_TEXT = "..."  # how the calculator reads a rule whose text is missing

# Names from the old Norse catalogue of dwarves, for recruits whom the player does not name.
_NAMES = "Nyi Nidi Vigg Hannar Frar Loni Jari Draupnir Dolg Haur Skirvir Virvir Alf Yngvi".split()  # noqa: SIM905
_DEFAULT = (
    ("Murin", "dwarf-commander", True),
    ("Drar", "dwarf-elite-crossbowman", True),
    ("Brokk", "goblinslayer", False),
    ("Eitri", "dwarf-warrior", False),
    ("Regin", "dwarf-warrior", False),
    ("Fjalar", "dwarf-crossbowman", False),
    ("Galar", "dwarf-crossbowman", False),
)
_MAGIC_USERS = "elementalist enchanter illusionist necromancer shield-mage sorcerer summoner"
# A figure may have only one rule of each group.
_RIVALS = (
    ("stealth", "heavy-armor"),
    ("paladin", "evil"),
    ("sorcerer", "cleric"),
    *(("coward", rule) for rule in ("fearless", "steadfast", "hero")),
    *(("mutant", rule) for rule in ("artificial", "undead")),
    *(("magic-user", rule) for rule in ("magic-resistance", *_MAGIC_USERS.split())),
    ("beastmaster", "animal"),
    ("berserk", "dashing"),
    ("giant-slayer", "huge"),
    ("short-move", "long-move"),
    ("big", "huge", "gargantuan"),
    SHOOTERS,
)


class Member(NamedTuple):
    """`profile` has his upgrades in it. `unplayed` rules are in its points and do nothing.

    `written` keeps an imported figure's rules as (rule, text), in order, for export.
    """

    id: str
    name: str
    profile: Profile
    character: bool = False
    upgrades: tuple[str, ...] = ()
    written: tuple[tuple[str, str], ...] = ()

    @property
    def unplayed(self) -> tuple[str, ...]:
        return tuple(rule for rule, _ in self.written if not SPECIAL_RULES[rule].played)

    @property
    def rules(self) -> dict[str, str]:
        """Every special rule that he pays for, with its text."""
        rules = dict(self.written)
        for rule in self.profile.rules:
            rules.setdefault(rule, self.profile.lethal.title() if rule == "lethal" else "")
        return rules

    @property
    def personality(self) -> bool:
        return any(SPECIAL_RULES[rule].personality for rule in self.rules)

    def rule_names(self) -> list[str]:
        return [rule_name(rule, text) for rule, text in self.rules.items()]


class Warband(NamedTuple):
    """`pools` are points that an imported band set aside for summoning, by rule."""

    name: str
    members: tuple[Member, ...] = ()
    upgrades: tuple[str, ...] = ()
    pools: tuple[tuple[str, int], ...] = ()

    @property
    def points(self) -> int:
        return sum(m.profile.points for m in self.members) + sum(pool for _, pool in self.pools)

    @property
    def personality_points(self) -> int:
        return sum(member.profile.points for member in self.members if member.personality)

    def member(self, member_id: str) -> Member:
        for member in self.members:
            if member.id == member_id:
                return member
        raise unknown("dwarf", str(member_id), (member.id for member in self.members))

    def benefits(self, content: Content) -> dict[str, int]:
        """What the warband's upgrades give, with the uses of each in one battle."""
        uses: dict[str, int] = {}
        for upgrade in map(content.upgrades.__getitem__, self.upgrades):
            uses[upgrade.benefit] = uses.get(upgrade.benefit, 0) + upgrade.uses
        return uses

    def check_new(self) -> None:
        """The limits on a band that starts a campaign. Later purchases may pass them."""
        if not self.members:
            raise BadInput("A warband needs at least one figure.")
        if self.points > BUDGET:
            raise BadInput(f"The warband costs {self.points} points; the limit is {BUDGET}.")
        if self.personality_points > BUDGET // 3:
            raise BadInput(
                f"Personalities cost {self.personality_points} points; "
                f"the limit is {BUDGET // 3}, a third of {BUDGET}."
            )

    def warnings(self, new: bool = False) -> list[str]:
        """What a player should know before a battle. The limits on points bind a `new` band."""
        found = []
        unplayed = Counter(rule for member in self.members for rule in member.unplayed)
        for rule in unplayed:
            names = ", ".join(m.name for m in self.members if rule in m.unplayed)
            found.append(f"{rule_name(rule)} is priced but not played ({names}).")
        for member in self.members:
            found += _member_warnings(member)
        if not new:
            return found
        total = max(self.points, 1)
        if total > BUDGET:
            found.append(f"At {total} points the band is above the usual {BUDGET}.")
        if (share := 100 * self.personality_points // total) > 33:
            found.append(f"Personalities are {share}% of the points; the limit is a third.")
        beasts = [m for m in self.members if "animal" in m.unplayed or "swarm" in m.unplayed]
        if 2 * sum(member.profile.points for member in beasts) > total:
            found.append("Animals and Swarms are more than half of the points.")
        if unplayed["swarm"] == 1:
            found.append("A Swarm needs at least two bases.")
        return found

    def recruit(self, profile: Profile, name: str = "", character: bool = False) -> "Warband":
        if len(self.members) >= MOST_MEMBERS:
            raise BadInput(f"A warband holds {MOST_MEMBERS} figures at most.")
        names = {member.name for member in self.members}
        name = checked_name(name) or unused_name(names)
        stem = re.sub(r"[^a-z0-9]+", "-", name.lower())[:40].strip("-") or "dwarf"
        ids = {member.id for member in self.members}
        numbered = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
        member = Member(next(i for i in numbered if i not in ids), name, profile, character)
        return self._replace(members=(*self.members, member))

    def without(self, member_id: str) -> "Warband":
        gone = self.member(member_id)
        return self._replace(members=tuple(m for m in self.members if m is not gone))

    def renamed(self, member_id: str, name: str) -> "Warband":
        if not checked_name(name):
            raise BadInput("A dwarf needs a name.")
        return self.changed(self.member(member_id)._replace(name=checked_name(name)))

    def changed(self, member: Member) -> "Warband":
        """The band with `member` in place of the one who has his id."""
        members = tuple(member if m.id == member.id else m for m in self.members)
        return self._replace(members=members)

    def upgraded(
        self, upgrade: Upgrade, content: Content, member_id: str | None = None
    ) -> "Warband":
        if upgrade.scope == "warband":
            if upgrade.id in self.upgrades:
                raise BadInput(f"The warband already has {upgrade.name}.")
            return self._replace(upgrades=(*self.upgrades, upgrade.id))
        if member_id is None:
            raise BadInput(f"Choose the character who gains {upgrade.name}.")
        member = self.member(member_id)
        if not member.character:
            raise BadInput(f"{upgrade.name} is for characters, and {member.name} is not one.")
        profile = improved(member.profile, upgrade, content)
        member = member._replace(profile=profile, upgrades=(*member.upgrades, upgrade.id))
        return self.changed(priced(member, content.costs))

    def to_json(self) -> Json:
        members = [
            {
                **member._asdict(),
                "profile": {**member.profile._asdict(), "rules": list(member.profile.rules)},
                "upgrades": list(member.upgrades),
                "written": [list(pair) for pair in member.written],
            }
            for member in self.members
        ]
        upgrades, pools = list(self.upgrades), dict(self.pools)
        return {"name": self.name, "members": members, "upgrades": upgrades, "pools": pools}

    @staticmethod
    def from_json(data: Json) -> "Warband":
        """For JSON that `read_warband` has already checked."""
        members = tuple(
            Member(
                m["id"],
                m["name"],
                Profile(**{**m["profile"], "rules": tuple(m["profile"]["rules"])}),
                m["character"],
                tuple(m["upgrades"]),
                tuple((rule, text) for rule, text in m["written"]),
            )
            for m in data["members"]
        )
        return Warband(data["name"], members, tuple(data["upgrades"]), (*data["pools"].items(),))


def default_warband(content: Content) -> Warband:
    band = Warband("Drar and Murin")
    for name, profile, character in _DEFAULT:
        band = band.recruit(content.profiles[profile], name, character)
    return band


def improved(profile: Profile, upgrade: Upgrade, content: Content) -> Profile:
    """The profile with a character upgrade, or BadInput if it would gain nothing by it."""
    quality, combat = profile.quality - upgrade.quality, profile.combat + upgrade.combat
    rules = (*profile.rules, upgrade.rule) if upgrade.rule else profile.rules
    if quality < 2:
        raise BadInput(f"{upgrade.name} would take Quality past 2+.")
    if combat > 6:
        raise BadInput(f"{upgrade.name} would take Combat past 6.")
    if upgrade.rule in profile.rules:
        raise BadInput(f"He already has {rule_name(upgrade.rule)}.")
    if upgrade.rule in ("good-shot", "unerring-aim", "legendary-shot") and not any(
        rule in SHOOTERS for rule in rules
    ):
        raise BadInput(f"{upgrade.name} is for shooters.")
    for rivals in _RIVALS:
        if upgrade.rule in rivals and (held := [r for r in profile.rules if r in rivals]):
            raise BadInput(f"{upgrade.name} does not go with {rule_name(held[0])}.")
    return profile._replace(
        quality=quality,
        combat=combat,
        rules=rules,
        lethal="goblin" if upgrade.rule == "lethal" else profile.lethal,
        points=points(quality, combat, rules, content.costs),
    )


def priced(member: Member, costs: Mapping[str, int]) -> Member:
    profile = member.profile
    cost = points(profile.quality, profile.combat, member.rules, costs)
    return member._replace(profile=profile._replace(points=cost))


def unused_name(taken: Container[str]) -> str:
    """A name from the catalogue, and once all are in use, "Nyi 2" and so on."""
    names = (name if n == 1 else f"{name} {n}" for n in count(1) for name in _NAMES)
    return next(name for name in names if name not in taken)


def checked_name(name: str) -> str:
    if not isinstance(name, str) or len(name) > MOST_NAME:
        raise BadInput(f"A name is text of up to {MOST_NAME} characters.")
    return one_line(name)


def _member_warnings(member: Member) -> list[str]:
    rules = member.rules
    found = [
        f"{member.name} has {' and '.join(held)}, which exclude each other."
        for rivals in _RIVALS
        if len(held := [rule_name(rule) for rule in rivals if rule in rules]) > 1
    ]
    if "rabble" in rules and member.profile.quality < 4:
        found.append(f"{member.name} is Rabble, whose Quality may be no better than 4+.")
    if rules.get("lethal") == NO_TEXT:
        found.append(f"{member.name} is Lethal against no named kind.")
    return found
