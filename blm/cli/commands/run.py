"""`blm run`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from blm.boards.play_by_play import commentary
from blm.cli.options import Json, Seed
from blm.cli.overview import show_standings
from blm.cli.terminal import Terminal
from blm.cli.words import notices, usage
from blm.core.problems import Problem
from blm.core.voice import Voice, printable
from blm.files.scenarios import Playthrough, play_scenario, read_scenario
from blm.language.problems.explain import explain

_PASSED, _FAILED, _BAD_FILE = 0, 1, 2


def run(
    terminal: Terminal,
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help=usage.FILES, readable=False)],
    seed: Seed = None,
    json: Json = False,
) -> None:
    statuses = [_run_one(terminal, path, seed, json) for path in files]
    if not json and statuses != [_BAD_FILE]:
        terminal.say(notices.SCENARIOS_PASSED, n=statuses.count(_PASSED), total=len(files))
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
