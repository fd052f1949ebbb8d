"""What `simulate` and `duel` share: counts, jobs, a seed to repeat them by, and the progress bar."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich import progress

from blm.cli.terminal import Terminal
from blm.cli.words import simulation
from blm.core.problems import located, whole_number
from blm.sim.sampling import MAX_JOBS, MAX_TRIALS, Progress, all_cores

INTERRUPTED = 130

Jobs = Annotated[int | None, typer.Option("--jobs", metavar="N", help=simulation.JOBS)]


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
    task = bar.add_task(terminal.voice(simulation.PLAYING), total=total)
    try:
        if terminal.errors.is_terminal:
            with bar:
                yield lambda done: bar.update(task, advance=done, refresh=True)
        else:
            yield lambda done: None
    except KeyboardInterrupt:
        terminal.warn(simulation.STOPPED)
        raise typer.Exit(INTERRUPTED) from None
