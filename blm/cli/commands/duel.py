"""`blm duel`."""

from typing import Annotated

import typer

from blm.cli.commands.batch import Jobs, checked_count, checked_jobs, progress_bar, seed_or_short
from blm.cli.options import Json, RuleFlags, Seed
from blm.cli.terminal import Terminal
from blm.cli.words import simulation
from blm.core.notation import read_level
from blm.core.seats import LEVELS
from blm.sim.duel import deals_in, run_duel

BotName = Annotated[str, typer.Argument(metavar="BOT", help=simulation.BOT, show_default=False)]


def duel(
    terminal: Terminal,
    first: BotName,
    second: BotName,
    flags: RuleFlags,
    games: Annotated[int, typer.Option("--games", metavar="N", help=simulation.GAMES)] = 1000,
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
    terminal.say(simulation.GAMES_PLAYED, n=games, seed=seed)
    rates = (rate, low, high), (1 - rate, 1 - high, 1 - low)
    for level, wins, estimate in zip(levels, result.wins, rates, strict=True):
        shown = " ".join(simulation.share_figure(estimate, voice, tenths=True))
        terminal.write(voice(simulation.DUEL_WINS, bot=voice(LEVELS[level]), n=wins, rate=shown), "bold")
    terminal.write(voice(simulation.RANGES), "dim")
