"""The words printed on cards that the rules and other cards ask about."""

from enum import StrEnum


class CardType(StrEnum):
    HERO = "hero"
    ALLY = "ally"
    ATTACHMENT = "attachment"
    EVENT = "event"
    SIDE_QUEST = "player-side-quest"
    CONTRACT = "contract"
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
    BATTLE = "Battle"
    ENCOUNTER = "Encounter"
    GUARDED = "Guarded"
    RANGED = "Ranged"
    RESTRICTED = "Restricted"
    SENTINEL = "Sentinel"
    SIEGE = "Siege"
    SURGE = "Surge"


class Trait(StrEnum):
    ALLY = "Ally"
    ARCHER = "Archer"
    ARMOR = "Armor"
    ARTIFACT = "Artifact"
    BEORNING = "Beorning"
    BOON = "Boon"
    BREE = "Bree"
    BURGLAR = "Burglar"
    CLUE = "Clue"
    CONDITION = "Condition"
    CORSAIR = "Corsair"
    CRAFTSMAN = "Craftsman"
    CREATURE = "Creature"
    DALE = "Dale"
    DARK = "Dark"
    DEAD_MARSHES = "Dead Marshes"
    DISASTER = "Disaster"
    DOL_GULDUR = "Dol Guldur"
    DUNEDAIN = "Dúnedain"
    DUNGEON = "Dungeon"
    DWARF = "Dwarf"
    EAGLE = "Eagle"
    EMYN_MUIL = "Emyn Muil"
    ENT = "Ent"
    ESCAPE = "Escape"
    ESGAROTH = "Esgaroth"
    FOREST = "Forest"
    GOBLIN = "Goblin"
    GOLLUM = "Gollum"
    GONDOR = "Gondor"
    GOSSIP = "Gossip"
    HARAD = "Harad"
    HAZARD = "Hazard"
    HEALER = "Healer"
    HOBBIT = "Hobbit"
    INSECT = "Insect"
    INSTRUMENT = "Instrument"
    ISENGARD = "Isengard"
    ISTARI = "Istari"
    ITEM = "Item"
    LEGEND = "Legend"
    MARSHLAND = "Marshland"
    MASTER = "Master"
    MATHOM = "Mathom"
    MEARAS = "Mearas"
    MINSTREL = "Minstrel"
    MORDOR = "Mordor"
    MOUNT = "Mount"
    MOUNTAIN = "Mountain"
    NAZGUL = "Nazgûl"
    NOBLE = "Noble"
    NOLDOR = "Noldor"
    ORC = "Orc"
    OUTLANDS = "Outlands"
    PIPE = "Pipe"
    PIPEWEED = "Pipeweed"
    PONY = "Pony"
    RANGER = "Ranger"
    RECORD = "Record"
    RING = "Ring"
    RIVERLAND = "Riverland"
    ROHAN = "Rohan"
    SCOUT = "Scout"
    SHIRRIFF = "Shirriff"
    SIGNAL = "Signal"
    SILVAN = "Silvan"
    SKILL = "Skill"
    SONG = "Song"
    SPELL = "Spell"
    SPIDER = "Spider"
    STAFF = "Staff"
    STEWARD = "Steward"
    STRONGHOLD = "Stronghold"
    TANTRUM = "Tantrum"
    TITLE = "Title"
    TRAP = "Trap"
    TROLL = "Troll"
    UNDEAD = "Undead"
    UNDERGROUND = "Underground"
    WARRIOR = "Warrior"
    WASTELAND = "Wasteland"
    WEAPON = "Weapon"
    WILDERLANDS = "Wilderlands"
    WOODMAN = "Woodman"
    WOSE = "Wose"


# Whatever a card can be said to have, printed or gained.
Tag = Trait | Keyword | Sphere

# The commonest, by plain names: looking up a member costs more than most rules do.
HERO, ALLY, ATTACHMENT, EVENT = CardType.HERO, CardType.ALLY, CardType.ATTACHMENT, CardType.EVENT
ENEMY, LOCATION, TREACHERY = CardType.ENEMY, CardType.LOCATION, CardType.TREACHERY
NEUTRAL = Sphere.NEUTRAL

SPHERES = (Sphere.LEADERSHIP, Sphere.TACTICS, Sphere.SPIRIT, Sphere.LORE)
PLAYER_TYPES = (HERO, ALLY, ATTACHMENT, EVENT, CardType.SIDE_QUEST, CardType.CONTRACT)
