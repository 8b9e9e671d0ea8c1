"""What an author can say about the card game, and how it reads back."""

from lonehand.engine.words import counted
from lonehand.engine.workshop.phrases import (
    BETWEEN,
    EVERY,
    Moment,
    Number,
    Phrase,
    Phrasebook,
    Pick,
    Said,
    between,
    compared,
    every,
    signed,
)
from lonehand.games.lotr.terms import Phase

ONCE = "once"
CONDITIONS = {
    EVERY: every("round"),
    BETWEEN: between("round"),
    "threat": compared(
        "At a certain threat",
        "if your threat is {compare} {amount}",
        Number("threat", "The threat that sets it off", 40, 0, 50),
    ),
    "hand": compared(
        "At a certain hand size",
        "if you hold {compare} {amount} (card|cards)",
        Number("hand", "The hand size that sets it off", 2, 0, 20),
    ),
    "heroes": compared(
        "With a certain party",
        "if you began with {compare} {amount} (hero|heroes)",
        Number("heroes", "The number of starting heroes that sets it off", 4, 1, 4),
    ),
    ONCE: Phrase("Once a game", "only the first time", {}, lambda said: "once a game"),
}

_ANY = tuple(CONDITIONS)
_STANDING = tuple(kind for kind in CONDITIONS if kind != ONCE)
_PHASES = [phase for phase in Phase if phase not in (Phase.SETUP, Phase.ROUND_END)]

SETUP, OPENING, ROUND_END = "setup", "after-mulligan", "round-end"
DURING = {"during-quest": Phase.QUEST, "during-combat": Phase.COMBAT}
MOMENTS = {
    SETUP: Moment("At set-up"),
    OPENING: Moment("At set-up, after the mulligan", ("threat", "hand", "heroes")),
    **{phase.value: Moment(f"When the {phase} phase begins", _ANY) for phase in _PHASES},
    ROUND_END: Moment("When the round ends", _ANY),
    "staging": Moment("At staging", _STANDING),
    "threat-rises": Moment("In the refresh phase", _STANDING),
    "always": Moment("At all times", _STANDING, is_implied=True),
    **{key: Moment(f"During the {phase} phase", _STANDING) for key, phase in DURING.items()},
    "volley": Moment("In a Ranged volley", _STANDING),
    "rescue": Moment("In a Sentinel rescue", _STANDING),
}
_ACTS = (*[phase.value for phase in _PHASES], ROUND_END, OPENING)
_LASTS = ("always", *DURING)

_RECEIVERS = Pick("Who", {"each": "each of your heroes", "chosen": "a hero of your choice"})
_CHARACTERS = Pick(
    "Who",
    {
        "heroes": "your heroes",
        "allies": "your allies",
        "characters": "your characters",
        "ranged": "your Ranged characters",
        "sentinel": "your Sentinels",
    },
)
_STATS = Pick("Stat", {stat: stat for stat in ("willpower", "attack", "defence")})
_ENEMY_STATS = Pick("Stat", {stat: stat for stat in ("attack", "defence", "threat")})
_LIVING = Pick("Who", {kind: kind for kind in ("heroes", "allies", "enemies")})
_SPHERES = Pick("Spheres", {"any": "of any spheres", "each": "one of each sphere"})
_PARTIES = Pick("Which parties", {"any": "every party", "four": "a party of four"})
RANKS = Pick(
    "Which hero",
    {"cheapest": "cheapest", "second": "second cheapest", "dearest": "dearest"},
)
_TIRELESS = Pick(
    "Who",
    {
        "ranged": "a Ranged character does not exhaust for its first attack",
        "sentinel": "a Sentinel does not exhaust for its first defence",
    },
)


def _cards(setting: str, label: str, default: int, low: int, high: int) -> dict[str, Number]:
    return {"cards": Number(setting, label, default, low, high)}


def _change(setting: str, label: str, default: int = 1, most: int = 5) -> Number:
    return Number(setting, label, default, -most, most)


def _resources(said: Said) -> str:
    amount = said["amount"]
    verb = "loses" if amount < 0 else "gains"
    return f"{_RECEIVERS.words[said['who']]} {verb} {counted(abs(amount), 'resource')}"


def _threat(said: Said) -> str:
    return f"{'lower' if said['amount'] < 0 else 'raise'} your threat by {abs(said['amount'])}"


def _reveals(said: Said) -> str:
    cards = said["cards"]
    return f"reveal {counted(abs(cards), ('fewer' if cards < 0 else 'more') + ' encounter card')}"


def _starting_threat(said: Said) -> str:
    amount = f"{abs(said['amount'])} {'less' if said['amount'] < 0 else 'more'}"
    return f"{_PARTIES.words[said['party']]} starts with {amount} threat"


def _discount(said: Said) -> str:
    hero, share = f"the {RANKS.words[said['hero']]} of four heroes", said["percent"]
    if not share:
        return f"{hero} adds nothing to your starting threat"
    return f"{hero} adds {share}% of its cost to your starting threat, rounded up"


def _volley(said: Said) -> str:
    if not said["penalty"]:
        return "the archer loses no attack"
    free = {0: "", 1: " after the first"}.get(said["free"], f" after the first {said['free']}")
    return f"the archer loses {said['penalty']} attack for each target{free}"


EFFECTS = {
    "draw": Phrase(
        "Draw cards",
        "draw {cards} cards",
        _cards("draw", "Cards drawn", 1, 0, 6),
        lambda said: f"draw {counted(said['cards'], 'card')}",
        _ACTS,
        "Your hand",
    ),
    "discard": Phrase(
        "Discard cards",
        "discard {cards} cards of your choice",
        _cards("discard", "Cards discarded", 1, 0, 6),
        lambda said: f"discard {counted(said['cards'], 'card')} of your choice",
        _ACTS,
        "Your hand",
    ),
    "draw-up": Phrase(
        "Draw up to a hand size",
        "draw until you hold {cards} cards",
        _cards("hand_size", "The hand size to draw up to", 3, 0, 12),
        lambda said: f"draw until you hold {counted(said['cards'], 'card')}",
        _ACTS,
        "Your hand",
    ),
    "hand-limit": Phrase(
        "Discard down to a hand size",
        "discard down to {cards} cards",
        _cards("hand_limit", "The most cards that you keep", 6, 0, 20),
        lambda said: f"discard down to {counted(said['cards'], 'card')}",
        (ROUND_END, *[moment for moment in _ACTS if moment != ROUND_END]),
        "Your hand",
    ),
    "opening-hand": Phrase(
        "Size of the opening hand",
        "draw an opening hand of {cards} cards",
        _cards("opening_hand", "Cards in the opening hand", 7, 1, 12),
        lambda said: f"draw an opening hand of {counted(said['cards'], 'card')}",
        (SETUP,),
        "Your hand",
    ),
    "resources": Phrase(
        "Gain or lose resources",
        "{who} gains {amount} resources",
        {"who": _RECEIVERS, "amount": _change("resources", "Resources gained")},
        _resources,
        _ACTS,
        "Resources and threat",
    ),
    "threat": Phrase(
        "Raise or lower your threat",
        "change your threat by {amount}",
        {"amount": _change("threat_change", "The change in threat", most=10)},
        _threat,
        _ACTS,
        "Resources and threat",
    ),
    "refresh-threat": Phrase(
        "The usual rise in threat",
        "your threat rises by {amount} instead of 1",
        {"amount": Number("rise", "The rise in threat", 2, 0, 5)},
        lambda said: f"your threat rises by {said['amount']} instead of 1",
        ("threat-rises",),
        "Resources and threat",
    ),
    "starting-threat": Phrase(
        "Starting threat",
        "for {party} change the starting threat by {amount}",
        {"party": _PARTIES, "amount": _change("threat_change", "Starting threat added", -3, 15)},
        _starting_threat,
        (SETUP,),
        "Resources and threat",
    ),
    "reveal": Phrase(
        "Reveal more or fewer cards",
        "reveal {cards} more encounter cards",
        {"cards": _change("reveals", "Extra encounter cards revealed", most=3)},
        _reveals,
        ("staging",),
        "The encounter deck",
    ),
    "enemy-stat": Phrase(
        "Change the enemies' stats",
        "enemies get {amount} {stat}",
        {"amount": _change("enemy_bonus", "The change to enemies"), "stat": _ENEMY_STATS},
        lambda said: f"enemies get {signed(said['amount'])} {said['stat']}",
        _LASTS,
        "The encounter deck",
    ),
    "location-threat": Phrase(
        "Change the locations' threat",
        "locations get {amount} threat",
        {"amount": _change("location_threat", "The change to locations")},
        lambda said: f"locations get {signed(said['amount'])} threat",
        _LASTS[:2],
        "The encounter deck",
    ),
    "stat": Phrase(
        "Change your characters' stats",
        "{who} get {amount} {stat}",
        {"who": _CHARACTERS, "amount": _change("bonus", "The change to the stat"), "stat": _STATS},
        lambda said: (
            f"{_CHARACTERS.words[said['who']]} get {signed(said['amount'])} {said['stat']}"
        ),
        _LASTS,
        "Your party",
    ),
    "hit-points": Phrase(
        "Extra hit points",
        "{who} get {amount} more hit points for the whole game",
        {"who": _LIVING, "amount": Number("hit_points", "Extra hit points", 1, 0, 5)},
        lambda said: (
            f"{said['who']} get {counted(said['amount'], 'more hit point')} for the whole game"
        ),
        (SETUP,),
        "Your party",
    ),
    "four-heroes": Phrase(
        "Take four heroes",
        "take four heroes, {spheres}",
        {"spheres": _SPHERES},
        lambda said: f"take four heroes, {_SPHERES.words[said['spheres']]}",
        (SETUP,),
        "Your party",
    ),
    "hero-discount": Phrase(
        "A discount on one of four heroes",
        "the {hero} of four heroes adds {percent} per cent of its threat cost",
        {"hero": RANKS, "percent": Number("percent", "Per cent of the cost counted", 50, 0, 100)},
        _discount,
        (SETUP,),
        "Your party",
    ),
    "volley-penalty": Phrase(
        "The penalty of a volley",
        "the archer loses {penalty} attack for each target after the first {free}",
        {
            "penalty": Number("penalty", "Attack lost for each target that counts", 1, 0, 5),
            "free": Number("free", "Targets that cost nothing", 1, 0, 5),
        },
        _volley,
        ("volley",),
        "Ranged and Sentinel",
        needs="ranged",
    ),
    "volley-shared": Phrase(
        "Divide a volley's attack",
        "the archer's attack is divided equally among the targets",
        {},
        lambda said: "the archer's attack is divided equally among the targets, rounded down",
        ("volley",),
        "Ranged and Sentinel",
        needs="ranged",
    ),
    "rescue-penalty": Phrase(
        "The penalty of a rescue",
        "an exhausted Sentinel loses {penalty} defence",
        {"penalty": Number("penalty", "Defence lost by an exhausted Sentinel", 0, 0, 5)},
        lambda said: f"an exhausted Sentinel loses {said['penalty'] or 'no'} defence",
        ("rescue",),
        "Ranged and Sentinel",
        needs="sentinel",
    ),
    "stay-ready": Phrase(
        "Fight once without exhausting",
        "{who}",
        {"who": _TIRELESS},
        lambda said: _TIRELESS.words[said["who"]],
        ("during-combat",),
        "Ranged and Sentinel",
    ),
}

PHRASEBOOK = Phrasebook("lotr", MOMENTS, CONDITIONS, EFFECTS)
