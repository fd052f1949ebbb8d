"""The first things asked at a terminal: an unfinished night, the same again, phones, the lesson."""

from typing import TYPE_CHECKING

import typer

from blm.boards import labels
from blm.cli.phones import PhoneService
from blm.cli.prompt.lesson import teach
from blm.cli.prompt.wizard import Wizard
from blm.cli.terminal import Terminal
from blm.cli.words import wizard
from blm.core.names import name_key
from blm.core.problems import BadInput
from blm.hosting.evening import plan_like
from blm.hosting.plan import Plan

if TYPE_CHECKING:
    from blm.saves.archive import Archive, Opened


def welcome(
    plan: Plan,
    terminal: Terminal,
    nights: "Archive",
    phones: PhoneService,
    *,
    teams_chosen: bool,
    fresh: bool,
) -> "Opened | None":
    """Complete the plan, unless the host would rather carry on with the night that this returns.

    `fresh` says that the command line leaves no doubt about wanting a new night.
    """
    last = nights.latest()
    guide, voice = Wizard(terminal), terminal.voice
    blank = not (plan.gms or plan.settled or teams_chosen)
    terminal.write(voice(wizard.WELCOME), "bold cyan")
    try:
        if last and last.view.champion is None and not fresh and _carries_on(plan, last, guide, terminal):
            return last
        again = last and plan_like(last.view, last.listing.number, nights)
        if not (again and blank and again.mode is plan.mode and guide.same_again(plan, again)):
            guide.complete(plan, teams_chosen=teams_chosen)
        box = plan.ruleset.rules.box
        if len(plan.people) > 1:
            _offer_phones(guide, terminal, phones, box, default=bool(last and last.storage.claims()))
        plan.suit(phones=phones.wanted)
        if plan.people and not (box or last) and guide.ask.yes(voice(wizard.LEARN_FIRST), default=False):
            teach(terminal)
    except (EOFError, KeyboardInterrupt):
        raise typer.Exit from None
    return None


def _carries_on(plan: Plan, last: "Opened", guide: Wizard, terminal: Terminal) -> bool:
    voice, view = terminal.voice, last.view
    same_table = {name_key(gm.name) for gm in plan.gms} <= set(map(name_key, view.names))
    question = voice(
        wizard.CARRY_ON,
        number=last.listing.number,
        names=voice.listing(view.names),
        phase=voice(labels.PHASES[view.phase]),
    )
    return guide.ask.yes(question, default=same_table and view.mode is plan.mode and not plan.settled)


def _offer_phones(
    guide: Wizard, terminal: Terminal, phones: PhoneService, box: bool, *, default: bool
) -> None:
    question = terminal.voice(wizard.PHONES_WITH_THE_BOX if box else wizard.PHONES)
    if phones.undecided and guide.ask.yes(question, default=default):
        try:
            phones.want()
        except BadInput as problem:
            terminal.complain(problem)
