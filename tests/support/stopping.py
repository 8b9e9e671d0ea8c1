"""Play an encounter card in one of its roles, and stop where its effect can be read."""

from dataclasses import replace

from lonehand.engine.steps import Steps
from support.card_table import ENCOUNTER_FILLER, Table

# None of them stops the game for an ability while they have no resources.
PARTY = ("Aragorn", "Legolas", "Dúnhere")
ORCS = "Dol Guldur Orcs"  # threat 2, attack 2, defence 0, 3 hit points
GUARD = "Guard of the Citadel"  # willpower 1, attack 1, defence 0, 2 hit points


def table(heroes=PARTY, **position):
    return Table(list(heroes), **position)


def stop_before(t, *names):
    """The game waits ahead of each step of these names."""
    steps = Steps(t.game.type.steps)

    def waiting(step):
        def wait_first(g, *args):
            g.wait("Stopped")
            step(g, *args)

        return wait_first

    steps.update({name: waiting(steps[name]) for name in names})
    t.game.type = replace(t.game.type, steps=steps)
    return t


def through(t, phase):
    """Play one phase, as far as its first question."""
    following = {
        "planning": "quest_phase",
        "quest": "travel_phase",
        "travel": "encounter_phase",
        "encounter": "combat_phase",
        "combat": "refresh_phase",
        "refresh": "begin_round",
    }
    return stop_before(t, following[phase]).begin(phase)


def staging(t, *questers):
    """The first player commits these, and the staging step is played."""
    return stop_before(t, "resolve_quest").begin("quest").commit(*questers)


def questing(t, *questers):
    return through(t, "quest").commit(*questers)


def revealed(card, *questers, then=(), **position):
    return staging(table(encounter=[card, *then], **position), *questers)


def enemies_attack(t):
    """Play the combat phase up to the players' own attacks."""
    return stop_before(t, "next_player_attack").begin("combat")


def defended(t, defender="Aragorn"):
    """With None, the attack is left undefended."""
    return enemies_attack(t).until("defend").choose(defender or "pass")


def shadowed(card, defender="Aragorn", heroes=PARTY[:1], enemy=ORCS, then=(), **position):
    """Against Aragorn's defence the Orcs deal just what the shadow card adds."""
    return defended(table(heroes, engaged=[enemy], encounter=[card, *then], **position), defender)


def surged(t):
    return ENCOUNTER_FILLER in t


def damage(t, *names):
    return [t[name].damage for name in names or PARTY]


def resources(t, *names):
    return [t[name].resources for name in names or PARTY]


def reminders(t):
    return t.game.view()["reminders"]
