"""The words printed on cards that the rules and other cards ask about."""

from enum import StrEnum


class CardType(StrEnum):
    HERO = "hero"
    ALLY = "ally"
    ATTACHMENT = "attachment"
    EVENT = "event"
    ENEMY = "enemy"
    LOCATION = "location"
    TREACHERY = "treachery"
    OBJECTIVE = "objective"
    OBJECTIVE_ALLY = "objective-ally"
    QUEST = "quest"
    FACEDOWN = "facedown"


class Sphere(StrEnum):
    LEADERSHIP = "leadership"
    TACTICS = "tactics"
    SPIRIT = "spirit"
    LORE = "lore"
    NEUTRAL = "neutral"
    NONE = ""  # of an encounter card


class Keyword(StrEnum):
    GUARDED = "Guarded"
    RANGED = "Ranged"
    RESTRICTED = "Restricted"
    SENTINEL = "Sentinel"
    SURGE = "Surge"


class Trait(StrEnum):
    ALLY = "Ally"
    ARCHER = "Archer"
    ARMOR = "Armor"
    ARTIFACT = "Artifact"
    BEORNING = "Beorning"
    BOON = "Boon"
    CLUE = "Clue"
    CONDITION = "Condition"
    CRAFTSMAN = "Craftsman"
    CREATURE = "Creature"
    DALE = "Dale"
    DEAD_MARSHES = "Dead Marshes"
    DISASTER = "Disaster"
    DOL_GULDUR = "Dol Guldur"
    DUNEDAIN = "Dúnedain"
    DUNGEON = "Dungeon"
    DWARF = "Dwarf"
    EAGLE = "Eagle"
    EMYN_MUIL = "Emyn Muil"
    ESCAPE = "Escape"
    FOREST = "Forest"
    GOBLIN = "Goblin"
    GOLLUM = "Gollum"
    GONDOR = "Gondor"
    GOSSIP = "Gossip"
    HAZARD = "Hazard"
    HOBBIT = "Hobbit"
    INSECT = "Insect"
    ISTARI = "Istari"
    ITEM = "Item"
    MARSHLAND = "Marshland"
    MATHOM = "Mathom"
    MINSTREL = "Minstrel"
    MORDOR = "Mordor"
    MOUNTAIN = "Mountain"
    NAZGUL = "Nazgûl"
    NOBLE = "Noble"
    NOLDOR = "Noldor"
    ORC = "Orc"
    RANGER = "Ranger"
    RIVERLAND = "Riverland"
    ROHAN = "Rohan"
    SCOUT = "Scout"
    SIGNAL = "Signal"
    SILVAN = "Silvan"
    SKILL = "Skill"
    SONG = "Song"
    SPIDER = "Spider"
    STEWARD = "Steward"
    STRONGHOLD = "Stronghold"
    TANTRUM = "Tantrum"
    TITLE = "Title"
    TRAP = "Trap"
    TROLL = "Troll"
    UNDEAD = "Undead"
    WARRIOR = "Warrior"
    WASTELAND = "Wasteland"
    WEAPON = "Weapon"
    WILDERLANDS = "Wilderlands"


# Whatever a card can be said to have, printed or gained.
Tag = Trait | Keyword | Sphere

# The commonest, by plain names: looking up a member costs more than most rules do.
HERO, ALLY, ATTACHMENT, EVENT = CardType.HERO, CardType.ALLY, CardType.ATTACHMENT, CardType.EVENT
ENEMY, LOCATION, TREACHERY = CardType.ENEMY, CardType.LOCATION, CardType.TREACHERY
NEUTRAL = Sphere.NEUTRAL

SPHERES = (Sphere.LEADERSHIP, Sphere.TACTICS, Sphere.SPIRIT, Sphere.LORE)
PLAYER_TYPES = (HERO, ALLY, ATTACHMENT, EVENT)
