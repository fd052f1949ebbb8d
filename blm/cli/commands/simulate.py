"""`blm simulate`."""

import shlex
from dataclasses import asdict
from typing import Annotated, Any

import typer

from blm.cli.commands.batch import Jobs, checked_count, checked_jobs, progress_bar, seed_or_short
from blm.cli.commands.charts import show_findings
from blm.cli.options import Json, RuleFlags, Seed
from blm.cli.terminal import Terminal
from blm.cli.typer_adapter import as_command
from blm.cli.words import simulation, usage
from blm.core.problems import BadInput, located, one_of
from blm.core.seats import LEVELS, Level
from blm.language.parsing.vocabulary import whole_term
from blm.sim.nights import BOTS, Topic, as_data, bot_league, findings, play_nights

_ENOUGH_NIGHTS = 30
"""With fewer, even the intervals are not to be trusted."""


def simulate(
    terminal: Terminal,
    flags: RuleFlags,
    nights: Annotated[int, typer.Option("--nights", metavar="N", help=simulation.NIGHTS)] = 1000,
    gms: Annotated[int, typer.Option("--gms", metavar="N", help=usage.HOW_MANY_GMS, show_default=False)] = 6,
    versus: Annotated[str | None, typer.Option("--versus", metavar="FLAGS", help=simulation.VERSUS)] = None,
    bot: Annotated[str | None, typer.Option("--bot", metavar="BOT", help=simulation.FIRST_SEAT)] = None,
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
    played = simulation.NIGHTS_PLAYED if bot is None else simulation.NIGHTS_WITH_GUEST
    terminal.say(played, n=nights, count=gms, seed=seed, bot=guest)
    if versus is not None:
        terminal.say(simulation.COMPARED, flags=versus)
    terminal.write(terminal.voice(simulation.RANGES), "dim")
    if nights < _ENOUGH_NIGHTS:
        terminal.say(simulation.FEW_NIGHTS)
    show_findings(terminal, found, [setup.ruleset.deck for setup in setups])
    terminal.write("")
    if bot is None:
        terminal.say(simulation.TRY_IDLE)
    else:
        rates = (
            " ".join(simulation.share_figure(it[Topic.SEAT][1], terminal.voice, tenths=True)) for it in found
        )
        even = simulation.share_figure((1 / gms,) * 3, terminal.voice, tenths=True).value
        terminal.say(simulation.GUEST_WINS, bot=guest, rate=" / ".join(rates), even=even)


def _with_added(flags: RuleFlags, line: str, terminal: Terminal) -> RuleFlags:
    """Read more flags with the command line's own parser, so that they are written the same way."""
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.escape, lexer.commenters = True, "", ""  # A Windows path has backslashes.
    try:
        words = list(lexer)
    except ValueError:
        raise BadInput("bad-versus") from None
    added: dict[str, Any] = {}

    def read(more: RuleFlags) -> None:
        added.update({name: value for name, value in asdict(more).items() if value is not None})

    parser = typer.Typer(add_completion=False)
    parser.command(add_help_option=False)(as_command(read, terminal, shared=()))
    typer.main.get_command(parser).main(words, "blm simulate --versus", standalone_mode=False)
    if not added:
        raise BadInput("bad-versus")
    return RuleFlags(**asdict(flags) | added)
