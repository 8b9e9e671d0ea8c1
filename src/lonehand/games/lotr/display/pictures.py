"""What a card's picture shows, worked out from its type, traits, name and summary.

The emblems are drawn in `static/table/emblems.svg`. In each table the first match wins.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.printed import (
    ALLY,
    ATTACHMENT,
    ENEMY,
    HERO,
    LOCATION,
    TREACHERY,
    CardType,
    Printed,
)
from lonehand.games.lotr.printed.namesakes import namesakes


class Picture(NamedTuple):
    emblem: str  # what the card is: a people, a thing or a deed
    badge: str = ""  # a smaller emblem: a character's calling, or whom a card serves
    ground: str = "peaks"
    sky: str = ""  # each namesake has its own


SKIES = ("", "night", "dawn", "rain")

_PEOPLES = {
    "wizard": r"istari|legend|gandalf|radagast|saruman|mithrandir",
    "gollum": r"gollum",
    "eagle": r"eagle",
    "ent": r"\bents?\b",
    "dwarf": r"dwar[fv]",
    "door": r"hobbit|\bbree",
    "leaf": r"silvan",
    "jewel": r"noldor",
    "paw": r"beorn",
    "swan": r"outlands",
    "horse": r"rohan|pony",
    "tree": r"gondor",
    "star": r"d[úu]nedain",
    "bell": r"\bdale|esgaroth",
    "sun": r"harad",
    "ship": r"corsair",
    "hand": r"isengard",
    "acorn": r"woodman|wose",
}
_GROUNDS = {
    "woods": r"leaf|\bent\b|acorn|paw|trap|web|herb",
    "hills": r"door|horse|sun|star|pipe|bread|signpost",
    "walls": r"tree|bell|hand|crown|wall|contract",
    "sea": r"jewel|ship|swan|river",
}
_CALLINGS = {
    "herb": r"healer",
    "anvil": r"craftsman|smith|miner",
    "harp": r"minstrel",
    "bow": r"archer|bowma|marksman",
    "key": r"burglar",
    "cloak": r"ranger",
    "compass": r"scout",
    "crown": r"noble|steward",
    "axe": r"axehand",
    "spear": r"spear|lancer",
    "shield": r"guard|defender|sentry|watch|shirriff",
    "sword": r"warrior",
    "hand": r"isengard",
    "ship": r"ship|harbor|sea-|fisher",
}
_BEASTS = {"wolf": r"hound", "horse": r"stallion", "eagle": r"raven"}
# Traits that say what a card is, whatever it is called.
_KINDS = {
    "trap": r"trap",
    "harp": r"song|instrument",
    "ring": r"\bring|master",
    "pipe": r"pipe",
    "horse": r"mount",
    "staff": r"staff",
    "spark": r"spell",
    "flame": r"signal",
}
_THINGS = {
    "bow": r"bow\b|straight shot",
    "arrows": r"\barrow|volley",
    "axe": r"\baxe|cleaver|khazâd",
    "spear": r"spear|lances",
    "dagger": r"dagger|knife|^sting",
    "sword": r"sword\b|blade|strike\b|stroke|feint|infighting",
    "shield": r"shield",
    "helm": r"\bhelm\b(?!!)",
    "horn": r"\bhorn|rallying|muster|summons",
    "orb": r"palantir|seeing-stone|mirror|elostirion",
    "gem": r"stone$|necklace",
    "book": r"book|tome|almanac|tales?\b",
    "map": r"\bmap\b",
    "scroll": r"scroll|runes|message",
    "key": r"\bkeys?\b",
    "cloak": r"cloak",
    "boots": r"boots",
    "staff": r"staff|\brod\b",
    "lamp": r"lamp|\blight\b(?! the)",
    "flame": r"\bbrand|fire|beacons",
    "cup": r"draught|miruvor|hospitality",
    "bread": r"lembas|cram|meal|breakfast|elevenses|harvest|taste",
    "herb": r"herbs|athelas|healing",
    "sack": r"provisions|gifts|mathom|cache|treasure|equipped",
    "compass": r"compass",
    "rope": r"hithlain|hook|hitch|belt",
    "crown": r"circlet|headdress|kings\b",
    "leaf": r"leaf",
    "star": r"\bstars?\b",
    "eagle": r"eagle|eyrie|aloft|meneldor|gwaihir|ravens",
    "horse": r"\bride\b|charge|eorl",
    "ship": r"\bsea\b|anchor|tides",
    "river": r"waters|\bdam\b",
    "wall": r"walls|bulwark|the line",
    "gate": r"tomb|cairn|door is",
    "pipe": r"smoke",
    "tracks": r"track|paths?\b|trace|followed",
    "coins": r"wealth|barter|traffic",
    "storm": r"storm",
    "mountain": r"stones|earth",
}
_GEAR = {
    "sword": r"weapon",
    "mail": r"armor",
    "crown": r"title",
    "scroll": r"record",
    "gem": r"artifact|item",
}
# What a card does, for one that is no thing.
_DEEDS = {
    "herb": r"\bheal",
    "ward": r"cancel",
    "arrows": r"\bdeals?\b|\d damage",
    "sunrise": r"\bread(y|ies)\b",
    "banner": r"into play",
    "book": r"\bdraws?\b",
    "moon": r"lower.* threat|threat (falls|drops)|engagement cost|engage",
    "coins": r"\d resource|resources|income|costs? \w+ less",
    "shield": r"defence|defend|cannot attack",
    "sword": r"attack",
    "heart": r"willpower|hit point",
    "map": r"progress|location|travel",
    "orb": r"look at|search|encounter",
    "scroll": r"hand|deck|discard",
    "hourglass": r"threat|round|phase",
}
_FOES = {
    "balrog": r"balrog|flame shadow",
    "tentacle": r"tentacle|nameless",
    "spider": r"spider",
    "troll": r"troll",
    "wraith": r"nazgûl|undead|sorcerer",
    "gollum": r"^gollum",
    "mumak": r"mûmak",
    "bat": r"\bbats?\b",
    "eagle": r"crows?\b|crebain|flock|eagle",
    "wolf": r"warg|wolf|beast\b(?!m)",
    "serpent": r"adder|worm",
    "insect": r"insect",
    "paw": r"\bbear\b",
    "goblin": r"goblin",
    "orc": r"\borcs?\b|uruk",
    "ram": r"besieger",
    "sun": r"harad|southron",
    "rogue": r"brigand|thug|villain|traitor|wose",
    "helm": r"mordor",
}
_FOES_ARMS = {
    "crown": r"chieftai?n|captain|leader|lord|lieutenant|commander|elite|\bking\b",
    "bow": r"archer|sniper|arbalest|hunter",
    "spear": r"spear|phalanx",
    "sword": r"sword|soldier|mercenar",
    "dagger": r"assassin|sneak|ambusher|bandit",
    "drum": r"drummer",
    "horn": r"\bhorn",
    "flame": r"arsonist|balrog",
    "sack": r"thief|pickpocket|scavenger",
    "shield": r"guard",
    "tracks": r"scout|tracker|runner|follower|stalking|ranging",
    "snow": r"snow",
    "ship": r"\braft|harbor",
    "ram": r"besieger",
}
_LANDMARKS = {
    "web": r"\bweb|spider",
    "insect": r"\bbee\b",
    "bridge": r"bridge",
    "stair": r"stair",
    "ship": r"docks|harbor",
    "house": r"farmhouse|hamlet|storehouse",
    "skull": r"of the dead",
    "book": r"library",
    "anvil": r"forge|armoury",
    "pick": r"\bmine|lode",
    "hall": r"\bhall|pillar|\bdeep$|treasury",
    "tower": r"tower|citadel",
    "road": r"\broads?\b",
    "gate": r"doors of|(east-|west |goblin )gate",
    "flame": r"\bcamp\b",
}
_LANDS = {
    "tower": r"stronghold",
    "gate": r"dungeon",
    "city": r"city|osgiliath",
    "wall": r"battleground",
    "river": r"riverland|underwater",
    "cave": r"underground|underworld",
    "mountain": r"mountain|emyn muil|wasteland|valley",
    "hills": r"hills",
    "reeds": r"marsh|swamp",
}
# Treacheries and objectives, by name and then by trait.
_HAPPENINGS = {
    "sack": r"sacked|shiny|provisions",
    "gollum": r"pale sheen",
    "skull": r"bones|dead |venom|poison|foul air|scarred|wounds",
    "folk": r"villagers|panicked|companion|prisoner|alliance",
    "tracks": r"signs of|false lead|trail|path|footing|tracker|followed",
    "signpost": r"\blost\b|many roads|intricate|crossroads",
    "web": r"web|snare",
    "rope": r"whip|shackles",
    "sword": r"sword|fighting|assault|attack",
    "dagger": r"knife|ambush|in wait|lurking|trouble",
    "arrows": r"arrows|pinned",
    "axe": r"\baxe",
    "helm": r"helm",
    "boots": r"greaves",
    "pick": r"tools",
    "book": r"book",
    "flame": r"torch|roasted|\blight|fires?\b|flame|burn|trapped inside",
    "key": r"key$",
    "map": r"map$",
    "scroll": r"scroll|scrap",
    "herb": r"athelas",
    "leaf": r"leaves",
    "shield": r"guard$",
    "rocks": r"rockslide|chasm|cave in|crumbling|pitfall|stones|avalanche|collateral",
    "snow": r"snow|cold|bitter wind",
    "storm": r"storm|fog|mist$|flooding",
    "river": r"waters",
    "drum": r"massing|gathering",
    "tower": r"tower|mordor",
    "moon": r"night|dark\b|sleep|stars|fatigue",
    "spark": r"spell|devilry",
    "gem": r"artifact|item",
}
_SCENERY = {
    "cavern": r"underground|underworld|\bcave|balrog|nameless",
    "sea": r"river|marsh|swamp|tentacle|\braft|harbor",
    "woods": r"forest|spider|wose|ithilien|\bwood",
    "walls": r"city|osgiliath|battleground|stronghold|dungeon|besieger|brigand|thug|villain",
    "hills": r"hills|road|harad|gondor",
}
_FRAMES = {CardType.CONTRACT: "contract", CardType.SIDE_QUEST: "signpost"}


def _matches(table: Mapping[str, str], text: str) -> Iterator[str]:
    return (name for name, words in table.items() if re.search(words, text, re.IGNORECASE))


@cache
def picture(card: Printed) -> Picture:
    traits = " ".join(card.traits)
    motifs = _motifs(card, traits) if card.sphere else _encounter_motifs(card, traits)
    emblem, badge, *_ = [*dict.fromkeys(motifs), ""]
    if not card.sphere:
        return Picture(emblem, badge, next(_matches(_SCENERY, f"{traits} {card.name}"), "peaks"))
    ground = next(_matches(_GROUNDS, f"{emblem} {badge}"), "peaks")
    if emblem in ("dwarf", "eagle"):
        ground = "peaks"
    codes = [each.code for each in namesakes(card)]
    return Picture(emblem, badge, ground, SKIES[codes.index(card.front or card.code)])


def _encounter_motifs(card: Printed, traits: str) -> Iterator[str]:
    words = f"{card.name} {traits}"
    if card.type == ENEMY:
        yield next(_matches(_FOES, words), "eye")
        yield from _matches(_FOES_ARMS, words)
    elif card.type == LOCATION:
        yield [*_matches(_LANDMARKS, card.name), *_matches(_LANDS, traits), "forest"][0]
        yield from _matches({"moon": r"\bdark", "snow": "snow", "rocks": "hazard"}, traits)
    elif card.type == CardType.OBJECTIVE_ALLY:
        yield [*_matches(_PEOPLES, words), "folk"][0]
        yield from _matches(_CALLINGS, traits)
    else:
        plain = "eye" if card.type == TREACHERY else "banner"
        named = [*_matches(_HAPPENINGS, card.name), *_matches(_FOES, card.name)]
        yield [*named, *_matches(_HAPPENINGS, traits), *_matches(_FOES, traits), plain][0]


def _motifs(card: Printed, traits: str) -> Iterator[str]:
    """All that a player card's picture could show, the most telling first."""
    summary = TEXTS[card.code].summary
    if card.type in (HERO, ALLY):
        yield [*_matches(_PEOPLES, traits), *_matches(_BEASTS, card.name), "paw"][0]
        yield from _matches(_CALLINGS, f"{traits} {card.name}")
    else:
        if card.type in _FRAMES:
            yield _FRAMES[card.type]
        yield from [
            *_matches(_KINDS, traits),
            *_matches(_THINGS, card.name),
            *_matches(_GEAR, traits if card.type == ATTACHMENT else ""),
            *_matches(_DEEDS, summary),
            "banner",
        ][:1]
        yield from _matches(_PEOPLES, f"{traits} {card.name} {summary}")
    yield from _matches(_DEEDS, summary)
