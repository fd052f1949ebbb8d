"""`blm league`, `finals`, `resume`, `learn`, `serve` and `demo`: starting a night."""

from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from blm.boards.play_by_play import commentary
from blm.cli.commands.results import Tab, carry_on, note_date, read_results
from blm.cli.night import host_night
from blm.cli.options import (
    HOW_MANY_GMS,
    OWN_DECK,
    OWN_PLAYERS,
    HostAddress,
    Json,
    NightNumber,
    Phones,
    Port,
    RuleFlags,
    Seating,
    Seed,
)
from blm.cli.overview import show_standings
from blm.cli.phones import Invitations, PhoneService, new_server
from blm.cli.platforms import has_a_display
from blm.cli.saves import archive, offer_to_restore, open_to_play
from blm.cli.terminal import Terminal
from blm.core.events import Tone
from blm.core.limits import MIN_GMS
from blm.core.names import loose_key
from blm.core.phrases import N_
from blm.core.problems import BadInput
from blm.core.rules import Mode
from blm.core.seats import GM
from blm.evening.set_up import YOU, Plan, with_bots
from blm.files.setups import seed_or_fresh
from blm.files.sheets import Sheet, sheet_record
from blm.night.log import new_record
from blm.night.night import Night
from blm.night.setup import Setup, check_gm_count, seat_gms
from blm.night.summary import summary
from blm.table.autoplay import Autoplay
from blm.table.table import Table

if TYPE_CHECKING:
    from blm.saves.archive import Opened

_USUAL_GMS = 6


def league(
    terminal: Terminal,
    seating: Seating,
    phones: Phones,
    flags: RuleFlags,
    gms: Annotated[
        list[str] | None, typer.Argument(metavar="GM", help=N_("The GMs' names. Asked for if left out."))
    ] = None,
    results: Annotated[
        Path | None,
        typer.Option("--results", metavar="FILE", help=N_("Start from the results in this spreadsheet.")),
    ] = None,
    tab: Tab = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    names = _names(gms)
    sheet = None if results is None else read_results(results, tab, terminal)
    if sheet:
        seated = {loose_key(name) for name in (*names, *(bot.name for bot in seating.bots()))}
        names += [name for name in sheet.names if loose_key(name) not in seated]
    _start(_plan(Mode.LEAGUE, names, seating, flags), terminal, seating, phones, seed, json, sheet)


def finals(
    terminal: Terminal,
    seating: Seating,
    phones: Phones,
    flags: RuleFlags,
    coaches: Annotated[
        list[str] | None,
        typer.Argument(metavar="GM", help=N_("The two coaches' names. Asked for if left out.")),
    ] = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    _start(_plan(Mode.FINALS, _names(coaches), seating, flags), terminal, seating, phones, seed, json)


def resume(terminal: Terminal, phones: Phones, night: NightNumber = None, json: Json = False) -> None:
    _resume(open_to_play(terminal, night), terminal, PhoneService(phones, terminal), json)


def learn(terminal: Terminal) -> None:
    if not terminal.is_interactive:
        raise BadInput("lesson-needs-a-terminal", N_("The guided period needs a terminal, not a pipe."))
    from blm.cli.prompt.lesson import teach

    teach(terminal)


def _names(typed: list[str] | None) -> list[str]:
    """Set-up asks for commas between names, so people type them here too."""
    words = typed[0].removesuffix(",").split(",") if typed and len(typed) == 1 else typed or []
    return [word.removesuffix(",") for word in words if word != ","]


def _plan(mode: Mode, names: list[str], seating: Seating, flags: RuleFlags) -> Plan:
    """Whatever is wrong already is refused here, before any question is asked."""
    ruleset = flags.ruleset()
    plan = Plan(mode, [*map(GM, names), *seating.bots()], ruleset)
    plan.settled = flags.settled()
    plan.files = flags.files()
    if len(plan.gms) >= MIN_GMS:
        _setup(plan, seating, seed=0)
    elif plan.gms:
        seat_gms(mode, tuple(with_bots(plan.gms, 1)))
    return plan


def _setup(plan: Plan, seating: Seating, seed: int) -> Setup:
    gms = seating.with_teams(seat_gms(plan.mode, tuple(plan.gms)))
    return replace(plan, gms=list(gms)).setup(seed)


def _start(
    plan: Plan,
    terminal: Terminal,
    seating: Seating,
    phones: Phones,
    seed: int | None,
    json: bool,
    sheet: Sheet | None = None,
) -> None:
    service, nights = PhoneService(phones, terminal), archive(terminal)
    if sheet and (saved := carry_on(sheet, plan, nights, terminal)):
        _resume(saved, terminal, service, json)
        return
    if sheet:
        # The games were played under some rules already: asking for a shorter season would undo them.
        plan.settled |= {"wins", "series_wins", "four_team"}
        sheet_record(sheet, _setup(plan, seating, seed=0))
    if terminal.is_interactive:
        from blm.cli.prompt.set_up import welcome  # prompt_toolkit is slow to load, and no use to a pipe.

        fresh = sheet is not None or seed is not None
        if unfinished := welcome(
            plan, terminal, nights, service, teams_chosen=bool(seating.team), fresh=fresh
        ):
            _resume(unfinished, terminal, service, json)
            return
    else:
        plan.gms = plan.gms or [GM(terminal.voice(YOU))]
        plan.fill_with_bots()
    setup = _setup(plan, seating, seed_or_fresh(seed))
    record = sheet_record(sheet, setup) if sheet else new_record(setup)
    started = sheet.dating.moment if sheet else None
    storage = nights.add(record, file_notes=plan.files.noted_for, started=started)
    if sheet:
        note_date(sheet, storage)
    host_night(Table(record, storage), storage, terminal, service, json=json)


def _resume(opened: "Opened", terminal: Terminal, service: PhoneService, json: bool) -> None:
    (terminal.aside() if json else terminal).say(
        N_("Carrying on with night {number}."), number=opened.listing.number
    )
    table = Table(opened.record, opened.storage)
    if terminal.is_interactive:
        service.want_again(opened.storage)
    host_night(table, opened.storage, terminal, service, json=json)


def serve(
    terminal: Terminal,
    host: HostAddress = None,
    port: Port = None,
    browser: Annotated[
        bool,
        typer.Option(
            "--browser/--no-browser",
            help=N_("Open the host's page in this machine's browser, or only print its link."),
        ),
    ] = True,
    deck: Annotated[Path | None, typer.Option("--deck", metavar="FILE", help=OWN_DECK)] = None,
    players: Annotated[Path | None, typer.Option("--players", metavar="FILE", help=OWN_PLAYERS)] = None,
) -> None:
    flags = RuleFlags(deck=deck, players=players)
    own = flags.ruleset() if deck or players else None
    # Everything is saved as it happens, so Ctrl-C has nothing to lose.
    with closing(new_server(host, port)) as server, suppress(KeyboardInterrupt):
        nights = archive(terminal)
        offer_to_restore(terminal, nights)
        from blm.evening.evening import Evening  # Slow to load, like the saves that it rests on.

        evening = Evening(nights)
        if own:
            evening.use(own, flags.files())
        evening.pick_up()
        server.start(evening, terminal.voice.lang)
        invitations = Invitations(server, terminal)
        if browser and has_a_display():
            invitations.show_code()
            invitations.open_browser()
        else:
            invitations.print_link()
        invitations.serve_until_stopped()


def demo(
    terminal: Terminal,
    seating: Seating,
    flags: RuleFlags,
    gms: Annotated[int | None, typer.Option("--gms", metavar="N", help=HOW_MANY_GMS)] = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    named = seating.bots()
    count = max(_USUAL_GMS if gms is None else gms, len(named))
    check_gm_count(count)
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
