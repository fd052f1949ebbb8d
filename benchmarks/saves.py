"""Saving, resuming and totalling nights: python benchmarks/saves.py [--cpu] [FOLDER].

A usual night is six people with cards and plus-50 in the season, stopped one move short of the Cup,
with every move saved by itself. The files go in a temporary folder inside FOLDER: choose one on the
disk that you want measured. Exits 1 if a target is missed. Needs a Unix pseudo-terminal.
"""

import argparse
import io
import os
import pty
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple

from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import DummyInput
from prompt_toolkit.output import DummyOutput
from rich.console import Console
from rich.text import Text

from blm.boards.play_by_play import commentary
from blm.cli.prompt.asking import Asker
from blm.cli.prompt.coaches import Privacy
from blm.cli.prompt.status import status_text
from blm.cli.terminal import Terminal
from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.core.voice import Voice
from blm.files.rulesets import ruleset_from
from blm.night.corrections import plan_correction
from blm.night.log import Cause, LiveNight, new_record
from blm.night.moves import Move, Rename, Result, Undo
from blm.night.night import Night
from blm.night.setup import Setup
from blm.reports import Format, render
from blm.saves.archive import Archive
from blm.saves.database import Database
from blm.saves.rows import Replayed, StoredNight
from blm.saves.tables import Contents
from blm.table.autoplay import Autoplay
from blm.table.roles import SCRIPT
from blm.table.table import Table

MOVE_MS, RESUME_SECONDS, MEGABYTES = 50, 1.5, 150
_LINEAR = 12
"""The most that ten times the work may cost, with room for noise."""
_LINEAR_REPORT = 20
"""Its time has no start-up in it to even out the noise. Quadratic would be 100."""
_NAMES = ["Ann", "Bob", "Cy", "Dan", "Eve", "Fred", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou"]

# A process inherits its parent's peak memory, so it is started from a bare interpreter.
_METER = """
import os, sys, time
start = time.perf_counter()
command = [sys.executable, "-m", "blm", *sys.argv[1:]]
_, status, usage = os.wait4(os.posix_spawn(sys.executable, command, os.environ), 0)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=sys.stderr)
sys.exit(bool(status))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Figures(NamedTuple):
    move_ms: float
    """The 95th percentile."""
    resume: Cost
    stats: Cost


def script(gms: int, **rules: object) -> tuple[Setup, list[Move]]:
    """People who make the moves that steady bots would."""
    ruleset = ruleset_from({"season_cards": True, "season_plus50": True, **rules})
    night = Night(Setup(Mode.LEAGUE, tuple(GM(name, Level.STEADY) for name in _NAMES[:gms]), ruleset, 1))
    Autoplay(night).carry_on()
    return Setup(Mode.LEAGUE, tuple(map(GM, _NAMES[:gms])), ruleset, 1), [it.move for it in night.log[:-1]]


def stretched(moves: list[Move], length: int) -> list[Move]:
    """The longest season that the rules allow, made up to that length by undoing and redoing."""
    redone = set(range(0, len(moves), 2)[: max(0, length - len(moves) + 1) // 2])
    return [it for at, move in enumerate(moves) for it in ([move, Undo(), move] if at in redone else [move])]


def play(path: Path, setup: Setup, moves: list[Move], cpu: bool) -> list[float]:
    """Milliseconds from each move to its commit, its play-by-play and the redrawn status."""
    record = new_record(setup)
    table = Table(record, Archive(path).add(record))
    console = Console(file=io.StringIO(), force_terminal=True, width=80, height=40)
    terminal = Terminal(Voice(), console, console)
    with create_app_session(DummyInput(), DummyOutput()):
        privacy = Privacy(table, terminal, Asker(terminal))
    table.subscribe(lambda update: terminal.tell(commentary(update.events, update.view, terminal.voice)))
    times, clock = [], process_time if cpu else perf_counter
    for move in moves:
        start = clock()
        table.submit(move, SCRIPT)
        status_text(table, terminal, privacy, Text())
        times.append(1000 * (clock() - start))
    return times


def copy_first_night(source: Path, path: Path, nights: int) -> None:
    night = Archive(source).open(1)
    replayed, started = Replayed(night.record, night.view), night.storage.started
    with Database(path).writing(create=True) as tables:
        for number in range(1, nights + 1):
            tables.put_night(StoredNight.of(number, started, started, replayed))
        tables.put_contents(Contents(nights, last=nights))


def report_seconds(moves: int) -> float:
    """Processor time for the report of a night of that many moves, whose first game has been fixed."""
    live = LiveNight(new_record(Setup(Mode.LEAGUE, tuple(map(GM, _NAMES[:2])), ruleset_from({}))))
    for move in [Result((0, 1), (7, 5)), *(Rename(0, f"Ann {number}") for number in range(1, moves))]:
        with live.writing(Cause.MOVE):
            live.night.apply(move)
    live.amend(plan_correction(live.night, 1, Result((0, 1), (5, 7))).amendment)
    start = process_time()
    render(Format.TEXT, live.record(), "", Voice())
    return process_time() - start


def cost_of(command: str, path: Path, runs: int, cpu: bool) -> Cost:
    """The median for a whole process on a terminal, where `quit` has been typed ahead."""
    costs = []
    for _ in range(runs):
        ours, theirs = pty.openpty()
        meter = subprocess.Popen(
            [sys.executable, "-c", _METER, command, "--db", path],
            stdin=theirs,
            stdout=theirs,
            stderr=subprocess.PIPE,
            env=os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "COLUMNS": "80", "LINES": "40"},
        )
        os.close(theirs)
        os.write(ours, b"quit\n")
        with suppress(OSError):
            while os.read(ours, 65536):
                pass
        said = meter.communicate()[1].decode()
        os.close(ours)
        if meter.returncode:
            sys.exit(said)
        elapsed, busy, peak = map(float, said.split()[-3:])
        costs.append(Cost(busy if cpu else elapsed, peak / (2**20 if sys.platform == "darwin" else 2**10)))
    return Cost(*map(median, zip(*costs, strict=True)))


def measure(path: Path, nights: int, setup: Setup, moves: list[Move], cpu: bool) -> Figures:
    """Play the last of that many nights, then resume it and total them all."""
    times = play(path, setup, moves, cpu)
    resume, stats = cost_of("resume", path, 5, cpu), cost_of("stats", path, 5, cpu)
    figures = Figures(quantiles(times, n=20)[-1], resume, stats)
    costs = "".join(f"{seconds:9.2f} s{megabytes:5.0f} MB" for seconds, megabytes in (resume, stats))
    print(f"{nights:6,}{len(moves):7,}{median(times):9.1f} ms{figures.move_ms:6.1f} ms{costs}", flush=True)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description="Saving, resuming and totalling nights.")
    parser.add_argument("folder", nargs="?", type=Path, help="where to put the temporary files")
    parser.add_argument("--cpu", action="store_true", help="for a busy machine: leave out all waiting")
    options = parser.parse_args()
    setup, moves = script(6)
    long_setup, long_moves = script(12, wins=20, four_team=True)
    long_moves = stretched(long_moves, 10 * len(moves))
    with TemporaryDirectory(dir=options.folder) as folder:
        one, long, hundred, thousand = (Path(folder, f"{name}.db") for name in (1, "long", 100, 1000))
        print(f"nights  moves{'move: median, p95':>21}{'resume':>19}{'stats':>19}")
        usual = measure(one, 1, setup, moves, options.cpu)
        longer = measure(long, 1, long_setup, long_moves, options.cpu)
        copy_first_night(one, hundred, 99)
        many = measure(hundred, 100, setup, moves, options.cpu)
        copy_first_night(one, thousand, 999)
        most = measure(thousand, 1000, setup, moves, options.cpu)

    short_report, long_report = map(report_seconds, (4_999, 49_990))
    print(f"report after a fix: {short_report:.2f} s for 4,999 moves, {long_report:.2f} s for 49,990")

    every = (usual, longer, many, most)
    targets = {
        f"a move in under {MOVE_MS} ms": all(it.move_ms < MOVE_MS for it in every),
        f"a usual night resumed in under {RESUME_SECONDS} s": usual.resume.seconds < RESUME_SECONDS,
        f"under {MEGABYTES} MB": all(cost.megabytes < MEGABYTES for it in every for cost in it[1:]),
        "stats on 1,000 nights within twice its time on one": most.stats.seconds <= 2 * usual.stats.seconds,
        "report linear after a fix": long_report < _LINEAR_REPORT * short_report,
        "no worse than linear": all(
            more.seconds < _LINEAR * less.seconds
            for small, large in ((usual, longer), (many, most))
            for less, more in zip(small[1:], large[1:], strict=True)
        ),
    }
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED':8}{target}")
    sys.exit(not all(targets.values()))


if __name__ == "__main__":
    main()
