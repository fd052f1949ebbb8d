"""`blm simulate`, `duel` and `run`: nights played with nobody at the table, to try rules and bots."""

import secrets
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import progress

from blm.boards.explain import explain
from blm.boards.play_by_play import commentary
from blm.cli.command_line import as_command
from blm.cli.commands.charts import share_figure, show_findings
from blm.cli.options import HOW_MANY_GMS, Json, RuleFlags, Seed
from blm.cli.overview import show_standings
from blm.cli.shorthand.vocabulary import whole_term
from blm.cli.terminal import Terminal
from blm.core.notation import read_level
from blm.core.phrases import N_, Plural
from blm.core.problems import BadInput, Problem, located, one_of, whole_number
from blm.core.seats import LEVELS, Level
from blm.core.voice import Voice, printable
from blm.files.scenarios import Playthrough, play_scenario, read_scenario
from blm.sim.duel import deals_in, run_duel
from blm.sim.nights import BOTS, Topic, as_data, bot_league, findings, play_nights
from blm.sim.sampling import MAX_JOBS, MAX_TRIALS, Progress, all_cores

_BAD_VERSUS = N_("Give rule flags here, together in one pair of quotes: “--four-team --semi-wins 2”.")

_RANGES = N_("In brackets: where the true figure lies, 19 times out of 20.")
_NIGHTS_PLAYED = Plural(
    "{n} night between {count} steady bots, seed {seed}.",
    "{n} nights between {count} steady bots, seed {seed}.",
)
_NIGHTS_WITH_GUEST = Plural(
    "{n} night between {count} bots, {bot} in seat 1 and the others steady, seed {seed}.",
    "{n} nights between {count} bots, {bot} in seat 1 and the others steady, seed {seed}.",
)
_GAMES_PLAYED = Plural(
    "{n} finals game, seed {seed}.",
    "{n} finals games, seed {seed}. Each deal is played twice, with the sides swapped.",
)

_ENOUGH_NIGHTS = 30
"""With fewer, even the intervals are not to be trusted."""

BotName = Annotated[
    str, typer.Argument(metavar="BOT", help=N_("random, steady or expert."), show_default=False)
]
INTERRUPTED = 130
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", help=N_("How many processes to use; one for each core if left out.")),
]
_PASSED, _FAILED, _BAD_FILE = 0, 1, 2


def simulate(
    terminal: Terminal,
    flags: RuleFlags,
    nights: Annotated[int, typer.Option("--nights", metavar="N", help=N_("How many nights to play."))] = 1000,
    gms: Annotated[int, typer.Option("--gms", metavar="N", help=HOW_MANY_GMS, show_default=False)] = 6,
    versus: Annotated[
        str | None,
        typer.Option(
            "--versus",
            metavar="FLAGS",
            help=N_("Compare with these rule flags added, such as “--four-team --semi-wins 2” in quotes."),
        ),
    ] = None,
    bot: Annotated[
        str | None,
        typer.Option(
            "--bot",
            metavar="BOT",
            help=N_(
                "The bot in seat 1: random, steady, expert, idle (never deals), miser (never spends), eager "
                "(never saves), collector (always buys a card), trainer (always trains) or haggler."
            ),
        ),
    ] = None,
    jobs: Jobs = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    nights, jobs, seed = checked_count("--nights", nights), checked_jobs(jobs), seed_or_short(seed)
    with located("--bot"):
        guest = one_of(whole_term(bot, LEVELS) or bot, BOTS) if bot is not None else Level.STEADY
    setups = [bot_league(gms, flags.ruleset(), seed)]
    if versus is not None:
        with located("--versus"):
            setups.append(bot_league(gms, _with_added(flags, versus, terminal).ruleset(), seed))
    with progress_bar(terminal, nights * len(setups)) as progress:
        found = findings(setups, [play_nights(setup, nights, jobs, progress, guest) for setup in setups])
    if json:
        first, *others = (
            {
                "nights": nights,
                "gms": gms,
                "seed": seed,
                "bot": guest,
                "rules": asdict(setup.ruleset.rules),
                **as_data(it),
            }
            for setup, it in zip(setups, found, strict=True)
        )
        terminal.json(first | ({"versus": others[0]} if others else {}))
        return
    played = _NIGHTS_PLAYED if bot is None else _NIGHTS_WITH_GUEST
    terminal.say(played, n=nights, count=gms, seed=seed, bot=guest)
    if versus is not None:
        terminal.say(N_("A is the rules as given. B is the same with {flags}."), flags=versus)
    terminal.write(terminal.voice(_RANGES), "dim")
    if nights < _ENOUGH_NIGHTS:
        terminal.say(N_("So few nights give only a rough idea. Try --nights 1000."))
    show_findings(terminal, found, [setup.ruleset.deck for setup in setups])
    terminal.write("")
    if bot is None:
        terminal.say(N_("To see whether dealing matters, add --bot idle: seat 1 then never deals."))
    else:
        rates = (" ".join(share_figure(it[Topic.SEAT][1], terminal.voice, tenths=True)) for it in found)
        even = share_figure((1 / gms,) * 3, terminal.voice, tenths=True).value
        terminal.say(
            N_("Cups won by the {bot} bot: {rate}. An even share is {even}."),
            bot=guest,
            rate=" / ".join(rates),
            even=even,
        )


def _with_added(flags: RuleFlags, line: str, terminal: Terminal) -> RuleFlags:
    """Read more flags with the command line's own parser, so that they are written the same way."""
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.escape, lexer.commenters = True, "", ""  # A Windows path has backslashes.
    try:
        words = list(lexer)
    except ValueError:
        raise BadInput("bad-versus", _BAD_VERSUS) from None
    added: dict[str, Any] = {}

    def read(more: RuleFlags) -> None:
        added.update({name: value for name, value in asdict(more).items() if value is not None})

    parser = typer.Typer(add_completion=False)
    parser.command(add_help_option=False)(as_command(read, terminal, shared=()))
    typer.main.get_command(parser).main(words, "blm simulate --versus", standalone_mode=False)
    if not added:
        raise BadInput("bad-versus", _BAD_VERSUS)
    return RuleFlags(**asdict(flags) | added)


def duel(
    terminal: Terminal,
    first: BotName,
    second: BotName,
    flags: RuleFlags,
    games: Annotated[int, typer.Option("--games", metavar="N", help=N_("How many games to play."))] = 1000,
    jobs: Jobs = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    levels, ruleset = (read_level(first), read_level(second)), flags.ruleset()
    games, jobs, seed = checked_count("--games", games), checked_jobs(jobs), seed_or_short(seed)
    with progress_bar(terminal, deals_in(games)) as progress:
        result = run_duel(levels, ruleset, games, seed, jobs, progress)
    if json:
        terminal.json(
            result._asdict() | {"win_rate": result.win_rate._asdict(), "bots": levels, "seed": seed}
        )
        return
    voice, (rate, low, high) = terminal.voice, result.win_rate
    terminal.say(_GAMES_PLAYED, n=games, seed=seed)
    rates = (rate, low, high), (1 - rate, 1 - high, 1 - low)
    for level, wins, estimate in zip(levels, result.wins, rates, strict=True):
        shown = " ".join(share_figure(estimate, voice, tenths=True))
        terminal.write(
            voice(
                Plural("{bot} wins {n} game: {rate}", "{bot} wins {n} games: {rate}"),
                bot=voice(LEVELS[level]),
                n=wins,
                rate=shown,
            ),
            "bold",
        )
    terminal.write(voice(_RANGES), "dim")


def checked_count(flag: str, count: int) -> int:
    with located(flag):
        return whole_number(count, 1, MAX_TRIALS)


def checked_jobs(jobs: int | None) -> int:
    with located("--jobs"):
        return all_cores() if jobs is None else whole_number(jobs, 1, MAX_JOBS)


def seed_or_short(seed: int | None) -> int:
    """Nothing here is secret, so a fresh seed is one that is easy to type again."""
    return secrets.randbelow(1_000_000) if seed is None else seed


@contextmanager
def progress_bar(terminal: Terminal, total: int) -> Iterator[Progress]:
    """On standard error, and only on a terminal. Ctrl-C inside it leaves with a word and no figures."""
    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        console=terminal.errors,
        auto_refresh=False,  # That takes a thread, and a process with threads cannot safely fork.
        transient=True,
        redirect_stdout=False,
    )
    task = bar.add_task(terminal.voice(N_("Playing")), total=total)
    try:
        if terminal.errors.is_terminal:
            with bar:
                yield lambda done: bar.update(task, advance=done, refresh=True)
        else:
            yield lambda done: None
    except KeyboardInterrupt:
        terminal.warn(N_("Stopped before the end, so there are no figures."))
        raise typer.Exit(INTERRUPTED) from None


def run(
    terminal: Terminal,
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help=N_("Scenario files."), readable=False)],
    seed: Seed = None,
    json: Json = False,
) -> None:
    statuses = [_run_one(terminal, path, seed, json) for path in files]
    if not json and statuses != [_BAD_FILE]:
        terminal.say(
            Plural("{n} of {total} passed.", "{n} of {total} passed."),
            n=statuses.count(_PASSED),
            total=len(files),
        )
    raise typer.Exit(max(statuses))


def _run_one(terminal: Terminal, path: Path, seed: int | None, json: bool) -> int:
    # JSON is the same in any language, its errors too.
    try:
        scenario = read_scenario(path)
    except Problem as problem:
        if json:
            terminal.json({"error": explain(problem, Voice())})
        terminal.complain(problem)
        return _BAD_FILE
    if seed is not None:
        scenario = scenario._replace(setup=replace(scenario.setup, seed=seed))
    played = play_scenario(scenario)
    names = played.night.names
    if json:
        errors = " ".join(explain(failure, Voice(names=names)) for failure in played.failures)
        terminal.json(played.summary() | ({"error": errors} if errors else {}))
    else:
        _narrate(terminal, scenario.title, played)
    for failure in played.failures:
        failure.places = (str(path),)
        terminal.naming(names).complain(failure)
    return _FAILED if played.failures else _PASSED


def _narrate(terminal: Terminal, title: str, played: Playthrough) -> None:
    view = played.night.view()
    terminal.write(f"== {printable(title)} ==", "bold")
    terminal.tell(
        line
        for events, names in played.steps
        for line in commentary(events, view, terminal.voice.naming(names))
    )
    show_standings(terminal, view)
    terminal.write("")
