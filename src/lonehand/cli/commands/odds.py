"""`lonehand odds`: exact chances in the dungeon, from the code that a battle uses."""

from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

import typer

from lonehand.cli.output import JsonFlag, print_json, printable
from lonehand.cli.setup_flags import ContentFlag, read_content
from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.events import sum_text

if TYPE_CHECKING:
    from lonehand.games.sodam.skirmish.combat import Contest
    from lonehand.games.sodam.skirmish.figures import Figure

app = typer.Typer(name="odds", help="Exact odds in the dungeon.", no_args_is_help=True)

Profile = Annotated[
    str, typer.Argument(help="A profile id, with any further special rules: troll+savage.")
]
Ambush = Annotated[bool, typer.Option("--ambush", help="The attack is an ambush.")]
Fallen = Annotated[bool, typer.Option("--fallen", help="The target is fallen.")]
Led = Annotated[bool, typer.Option("--leader", help="The figure is in a Leader's command.")]
Wounds = Annotated[int, typer.Option(min=0, max=4, metavar="N", help="Wounds already taken.")]
Foes = Annotated[int, typer.Option(min=1, max=8, metavar="N", help="Enemies in contact with it.")]


@app.command()
def melee(
    attacker: Profile,
    defender: Profile,
    powerful: Annotated[bool, typer.Option("--powerful", help="A powerful blow.")] = False,
    ambush: Ambush = False,
    fallen: Fallen = False,
    wounds: Wounds = 0,
    attacker_foes: Foes = 1,
    defender_foes: Foes = 1,
    charging: Annotated[bool, typer.Option("--charging", help="It has just closed in.")] = False,
    higher: Annotated[bool, typer.Option("--higher", help="From higher ground.")] = False,
    obstacle: Annotated[bool, typer.Option("--obstacle", help="Across an obstacle.")] = False,
    free_hack: Annotated[bool, typer.Option("--free-hack", help="At one who leaves.")] = False,
    content: ContentFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """What each of two figures may suffer in one melee attack."""
    from lonehand.games.sodam.skirmish import combat

    attacking = combat.Fighter(
        _figure(attacker, content),
        foes=attacker_foes,
        higher_ground=higher,
        ambush=ambush,
        charging=charging,
    )
    target = _figure(defender, content, wounds)
    defending = combat.Fighter(target, fallen, wounds, defender_foes, behind_obstacle=obstacle)
    kind = combat.FREE_HACK if free_hack else combat.MELEE
    _show_contest(combat.melee(attacking, defending, powerful, kind), as_json)


@app.command()
def shot(
    shooter: Profile,
    target: Profile,
    distance: Annotated[float, typer.Option("--range", metavar="INCHES", help="How far.")] = 1,
    aimed: Annotated[bool, typer.Option("--aimed", help="An aimed shot.")] = False,
    cover: Annotated[bool, typer.Option("--cover", help="The target is in cover.")] = False,
    ambush: Ambush = False,
    fallen: Fallen = False,
    wounds: Wounds = 0,
    shooters: Annotated[
        int, typer.Option(min=1, max=5, metavar="N", help="Shooters in a concentrated shot.")
    ] = 1,
    content: ContentFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """What the target of one shot may suffer."""
    from lonehand.games.sodam.quick_helpers import lengths_of
    from lonehand.games.sodam.skirmish import combat

    who = _figure(shooter, content)
    lengths = lengths_of(who, distance)
    shooting = combat.Fighter(who, ambush=ambush)
    shot_at = combat.Fighter(_figure(target, content, wounds), fallen, wounds)
    _show_contest(combat.shot(shooting, shot_at, lengths, cover, aimed, shooters), as_json)


@app.command()
def activation(
    profile: Profile,
    leader: Led = False,
    wounds: Wounds = 0,
    content: ContentFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """The chance of each number of actions, and of a turnover, on one, two and three dice."""
    from lonehand.games.sodam.skirmish import quality

    who = _figure(profile, content, wounds)
    need, automatic = _quality_roll(who, quality.ACTIVATION, leader, wounds)
    actions = {dice: quality.failure_odds(need, dice, automatic)[::-1] for dice in (1, 2, 3)}
    turnover = {dice: quality.turnover_chance(need, dice, automatic) for dice in actions}
    if as_json:
        rolls = {
            str(dice): {"actions": list(map(float, odds)), "turnover": float(turnover[dice])}
            for dice, odds in actions.items()
        }
        print_json({"need": need, "dice": rolls})
        return
    rows = {
        f"{dice} {'die' if dice == 1 else 'dice'}": [turnover[dice], *odds]
        for dice, odds in actions.items()
    }
    columns = ["turnover", "0 actions", "1 action", "2 actions", "3 actions"]
    _show_table(f"{who.name} needs {need}+.", columns, rows)


@app.command()
def morale(
    profile: Profile,
    leader: Led = False,
    wounds: Wounds = 0,
    content: ContentFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """The chance that a figure holds, flees one move or two, or routs."""
    from lonehand.games.sodam.skirmish import quality

    who = _figure(profile, content, wounds)
    need, automatic = _quality_roll(who, quality.MORALE, leader, wounds)
    odds = quality.failure_odds(need, quality.MORALE_DICE, automatic)
    if as_json:
        results = dict(zip(quality.MORALE_RESULTS, map(float, odds), strict=True))
        print_json({"need": need, **results})
    else:
        columns = [result.replace("_", " ") for result in quality.MORALE_RESULTS]
        _show_table(f"{who.name} needs {need}+.", columns, {"3 dice": list(odds)})


def _quality_roll(who: "Figure", test: str, leader: bool, wounds: int) -> tuple[int, int]:
    """The score that a die needs, and how many dice succeed unrolled."""
    from lonehand.games.sodam.skirmish import quality

    need = quality.needed(who, quality.bonuses(who, test, leader, wounds))
    return need, quality.automatic_successes(who, test)


def _figure(text: str, packs: list[str] | None, wounds: int = 0) -> "Figure":
    from lonehand.games.sodam import content
    from lonehand.games.sodam.quick_helpers import fit_to_fight
    from lonehand.games.sodam.skirmish.figures import figure_of

    tables = content.read_content(read_content(packs))
    name, *rules = [part.strip().replace(" ", "-") for part in text.lower().split("+")]
    if name not in tables.profiles:
        raise unknown("profile", name, tables.profiles)
    profile = fit_to_fight(tables.profiles[name], rules, wounds, tables)
    if "lethal" in rules and not profile.lethal:
        raise BadInput("Lethal needs a kind to be lethal against. Try +assassin, or a pack.")
    return figure_of(profile)


def _show_contest(contest: "Contest", as_json: bool) -> None:
    odds = contest.odds()
    if as_json:
        print_json({**odds.to_json(), "scores": contest.scores})
        return
    names = [fighter.figure.name for fighter in contest.fighters]
    sums = [f"{name}: {sum_text(terms)}." for name, terms in zip(names, contest.terms, strict=True)]
    rows = {
        f"{names[0]} (attacker)": list(odds.attacker.values()),
        f"{names[1]} (defender)": list(odds.defender.values()),
    }
    _show_table(" ".join(sums), list(odds.attacker), rows)
    print(f"No effect: {float(odds.tie):.1%}")


def _show_table(title: str, columns: list[str], rows: dict[str, list[Fraction]]) -> None:
    width = max(map(len, rows))
    lines = [title, " " * width + "".join(f"{column:>11}" for column in columns)]
    for label, chances in rows.items():
        lines.append(label.ljust(width) + "".join(f"{float(chance):>11.1%}" for chance in chances))
    print(printable("\n".join(lines)))
