"""Reading one line typed at the prompt, and passing it to whoever deals with it."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext

from blm.cli.prompt.answers import answer, show_help
from blm.cli.prompt.asking import Asker
from blm.cli.prompt.coaching import Coaching
from blm.cli.prompt.dealings import OfficeVisits, read_dealing
from blm.cli.prompt.guide import Guide
from blm.cli.prompt.keys import WAIT, coach_keys, read_press, require_no_keys
from blm.cli.prompt.pager import Pager
from blm.cli.prompt.privacy import Privacy
from blm.cli.prompt.scorekeeping import Scorekeeper
from blm.cli.prompt.trading import Trading
from blm.cli.terminal import Terminal
from blm.cli.words import prompt
from blm.core.problems import Refusal, Unreadable
from blm.core.seats import Seat
from blm.language.parsing.shorthand import Request, understand
from blm.night.moves import Buyout, Draft, Move, Pass, StartGame, Trade
from blm.night.view import View
from blm.table.commands import Free, PlayOn, Wait
from blm.table.roles import HOST, ROOM
from blm.table.snapshot import Snapshot
from blm.table.table import Table

Services = Mapping[str, Callable[[], None]]
"""The requests that reach beyond the table, `phones`, `host` and `report`, by name."""


class Orders:
    def __init__(self, table: Table, terminal: Terminal, pager: Pager, services: Services) -> None:
        self._table = table
        self._terminal = terminal
        self._pager = pager
        self._services = services
        self.expects_phones = False
        asker = self._asker = Asker(terminal, lambda: table.view().names)
        self.privacy = Privacy(table, terminal, asker)
        self._coaching = Coaching(table, self.privacy)
        self._visits = OfficeVisits(table)
        self._scorekeeper = Scorekeeper(table, terminal, asker)
        self._trades = Trading(table, terminal, asker, self.privacy, self._scorekeeper.enter)

    def obey(self, line: str, seen: Snapshot) -> None:
        """`seen` is what was on the screen. Raises EOFError to quit."""
        try:
            self._obey(line, seen)
        except Unreadable as problem:
            if not problem.way_out:
                raise
            self._scorekeeper.name_card(problem, seen.revision)

    def _obey(self, line: str, seen: Snapshot) -> None:
        view, voice, at = self._now.view, self._terminal.voice, seen.revision
        if not line:
            self._play_on(view, at)
        elif press := read_press(line, self._now, voice):
            self._coaching.press(press, at)
        elif (seat := self.in_the_office()) is not None and (
            dealing := read_dealing(line, seat, view, voice)
        ):
            self._make(dealing, at)
        elif isinstance(order := understand(line, view, voice, self._speaker()), Request):
            self._grant(order, view, seen)
        else:
            if isinstance(order, Pass) and len(line.split()) == 1:
                require_no_keys(self._now)
            self._make(order, at)

    def in_the_office(self) -> Seat | None:
        return self._visits.visitor(self._table.view(), self.privacy.solo())

    @property
    def _now(self) -> Snapshot:
        return self._table.snapshot(ROOM)

    def _speaker(self) -> Seat | None:
        """Who is meant when a line names nobody."""
        now = self._now
        return now.hosts_turn if now.hosts_turn is not None and now.games_at_the_keyboard < 2 else now.solo

    def _play_on(self, view: View, at: int) -> None:
        if view.champion is not None:
            return
        if not view.box and self._now.hosts_next:
            require_no_keys(self._now)
            if not self._may_start(view):
                return
        self._scorekeeper.with_rosters(PlayOn(), at)

    def _may_start(self, view: View) -> bool:
        """The host has just pressed Enter all through set-up, and once more would play the first round."""
        missing = self._now.without_phones
        if self.expects_phones and missing and not (view.games or view.live):
            question = self._terminal.voice.naming(view.names)(prompt.START_ANYWAY, gms=missing)
            self.expects_phones = not self._asker.yes(question, default=False)
            return not self.expects_phones
        return True

    def _make(self, move: Move, at: int) -> None:
        if isinstance(move, Trade):
            self._trades.propose(move)
        elif isinstance(move, StartGame):
            self._scorekeeper.with_rosters(move, at)
        else:
            if isinstance(move, Draft | Buyout):
                self._visits.receive(move.seat)
            self._scorekeeper.enter(move, at)

    def _grant(self, request: Request, view: View, seen: Snapshot) -> None:
        at = seen.revision
        match request.name:
            case "quit":
                raise EOFError
            case "hand" | "hint":
                self._look(request, view, at)
            case "wait":
                if not request.words:
                    require_no_keys(self._now, WAIT)
                self._table.submit(
                    Wait(request.seat(view, None if self._now.hosts_turn is None else self._speaker())),
                    HOST,
                    at,
                )
            case "trade":
                self._trades.compose()
            case "accept":
                self._trades.accept(request, seen)
            case "show":
                self._trades.show(request, seen)
            case "decline":
                self._trades.decline(request, seen)
            case "fix":
                self._scorekeeper.fix(request)
            case "office" if request.words and self._steps_up(request.seat(view)):
                pass  # The status now shows their roster.
            case "host":
                self._call_on(request.name)  # Not through the pager, which would keep the link.
            case _:
                with self._pager.holding():
                    self._show(request, view)

    def _look(self, request: Request, view: View, at: int) -> None:
        seat = request.seat(view, self._speaker())
        if not request.words and coach_keys(view, self._now.hosts_game):
            self.privacy.clear_the_room(seat)  # It may be the other coach who asked.
        with self._pager.holding() if seat == self.privacy.solo() else nullcontext():
            self._coaching.look(seat, at, with_hint=request.name == "hint")

    def _steps_up(self, seat: Seat) -> bool:
        self._visits.receive(seat)
        return self.in_the_office() == seat

    def _show(self, request: Request, view: View) -> None:
        match request.name:
            case "help":
                show_help(Guide(self._table.snapshot(HOST), self._terminal.voice), self._terminal)
            case "free":
                self._scorekeeper.enter(Free(request.seat(view)))
            case "phones" | "report":
                self._call_on(request.name)
            case _:
                answer(request, view, self._terminal)

    def _call_on(self, service: str) -> None:
        if service not in self._services:
            raise Refusal("not-in-a-lesson")
        self._services[service]()
