"""`blm demo`."""

from typing import Annotated

import typer

from blm.boards.play_by_play import commentary
from blm.cli.options import Json, RuleFlags, Seating, Seed
from blm.cli.overview import show_standings
from blm.cli.terminal import Terminal
from blm.cli.words import usage
from blm.core.events import Tone
from blm.core.limits import MAX_GMS, MIN_GMS
from blm.core.problems import BadInput
from blm.core.rules import Mode
from blm.files.setups import seed_or_fresh
from blm.hosting.plan import with_bots
from blm.night.night import Night
from blm.night.setup import Setup
from blm.night.summary import summary
from blm.table.autoplay import Autoplay

_USUAL_GMS = 6


def demo(
    terminal: Terminal,
    seating: Seating,
    flags: RuleFlags,
    gms: Annotated[int | None, typer.Option("--gms", metavar="N", help=usage.HOW_MANY_GMS)] = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    named = seating.bots()
    count = max(_USUAL_GMS if gms is None else gms, len(named))
    if not MIN_GMS <= count <= MAX_GMS:
        raise BadInput("gm-count", count=count if gms is None else gms, low=MIN_GMS, high=MAX_GMS)
    bots = seating.with_teams(with_bots(named, count - len(named)))
    night = Night(Setup(Mode.LEAGUE, bots, flags.ruleset(), seed_or_fresh(seed)))
    pilot = Autoplay(night)
    pilot.carry_on()
    view = night.view()
    if json:
        terminal.json(summary(view))
        return
    lines = commentary([*night.opening_events, *pilot.events], view, terminal.voice)
    terminal.tell(line for line in lines if line.tone is not Tone.ASIDE)
    show_standings(terminal, view)
