"""The `blm` command. Nothing of a command is loaded until it is named, so `blm --help` stays quick."""

import errno
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from blm.cli.command_line import Command, run_command_line
from blm.cli.language import chosen_language, system_language
from blm.cli.words import usage
from blm.core.problems import BadInput, Problem
from blm.core.voice import Voice

BAD_USAGE = 2
_OUTPUT_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

# Under the headings of `--help`, in its order.
COMMANDS = {
    usage.THE_EVENING: [
        Command("serve", "serve", usage.SERVE),
        Command("league", "play", usage.LEAGUE),
        Command("finals", "play", usage.FINALS),
        Command("resume", "play", usage.RESUME),
        Command("learn", "play", usage.LEARN),
        Command("demo", "demo", usage.DEMO),
        Command("rules", "reference", usage.RULES),
        Command("cards", "reference", usage.CARDS),
    ],
    usage.THE_RECORDS: [
        Command("nights", "records", usage.NIGHTS),
        Command("standings", "records", usage.STANDINGS),
        Command("report", "records", usage.REPORT),
        Command("stats", "records", usage.STATS),
        Command("export", "records", usage.EXPORT),
        Command("import", "tidying", usage.IMPORT),
        Command("delete", "tidying", usage.DELETE),
        Command("restore", "tidying", usage.RESTORE),
        Command("merge", "tidying", usage.MERGE),
    ],
    usage.THE_SIMULATOR: [
        Command("simulate", "simulate", usage.SIMULATE),
        Command("duel", "duel", usage.DUEL),
        Command("run", "run", usage.RUN),
    ],
}


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    voice = Voice(system_language())
    try:
        voice = Voice(chosen_language(arguments))
        run_command_line(arguments, COMMANDS, voice)
    except Problem as problem:
        _give_up(problem, voice)
    except OSError as error:
        if error.errno not in _OUTPUT_FULL:
            raise
        # What is still buffered would fail again as the program ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        _give_up(BadInput("output-failed"), voice)


def _give_up(problem: Problem, voice: Voice) -> NoReturn:
    from blm.cli.terminal import plain_terminal

    plain_terminal(voice).complain(problem)
    sys.exit(BAD_USAGE)
