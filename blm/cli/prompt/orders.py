"""Reading one line typed at the prompt, and passing it to whoever deals with it."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext

from blm.cli.boards import Boards
from blm.cli.commands.reference import show_deck, show_rules
from blm.cli.overview import show_standings
from blm.cli.prompt.asking import Asker, Pager
from blm.cli.prompt.coaches import WAIT, Coaching, Privacy, coach_keys, read_press, require_no_keys
from blm.cli.prompt.guide import Guide, show_help
from blm.cli.prompt.scorekeeping import Scorekeeper
from blm.cli.prompt.trading import Trading
from blm.cli.shorthand.lines import Request, understand
from blm.cli.shorthand.vocabulary import notation_player, pile_named
from blm.cli.terminal import Terminal
from blm.core.limits import MAX_ROSTER
from blm.core.phrases import N_
from blm.core.players import PLAYER_PATTERN, read_player
from blm.core.problems import Refusal, Unreadable
from blm.core.rules import Mode
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.night.moves import Buyout, Draft, Move, Pass, Spend, StartGame, Trade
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
            question = self._terminal.voice.naming(view.names)(
                N_("Not on a phone yet: {gms}. Start anyway?"), gms=missing
            )
            self.expects_phones = not self._asker.yes(question, default=False)
            return not self.expects_phones
        return True

    def _make(self, move: Move, at: int) -> None:
        if isinstance(move, Trade):
            self._trades.propose(move)
        elif isinstance(move, StartGame):
            self._scorekeeper.with_rosters(move, at)
        else:
            if isinstance(move, Draft | Buyout | Spend):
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
            case "counter":
                self._trades.counter(request, seen)
            case "ask":
                self._trades.ask(request)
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
            raise Refusal("not-in-a-lesson", N_("That is for a real night."))
        self._services[service]()


class OfficeVisits:
    """Whose front office is open at the prompt."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._visit: tuple[Seat, int] | None = None

    def receive(self, seat: Seat) -> None:
        """They stay until the next game, or until someone else steps up."""
        self._visit = seat, len(self._table.view().games)

    def visitor(self, view: View, solo: Seat | None) -> Seat | None:
        """One person among bots is always there. Nobody is, who has nothing to do or see there."""
        visiting = self._visit[0] if self._visit and self._visit[1] == len(view.games) else None
        seat = visiting if solo is None else solo
        if seat is None or view.box or view.picks:
            return None
        looking = view.prospects_of(seat) and not view.live  # What is too dear may be worth saving for.
        return (
            seat
            if looking or self._table.snapshot(HOST).by_verb("draft", "buyout", "spend", seat=seat)
            else None
        )


def read_dealing(line: str, seat: Seat, view: View, voice: Voice) -> Move | None:
    """With prospects on the screen, a bare `F9` means one of them, and must never cost a GM their own."""
    if pile := pile_named(line, voice):
        return Draft(seat, pile)
    player = notation_player(line)
    if not PLAYER_PATTERN.fullmatch(player):
        return None
    return (Draft if view.prospects else Buyout)(seat, read_player(player))


def answer(request: Request, view: View, terminal: Terminal) -> None:
    boards = Boards(view, terminal.voice, terminal.console)
    match request.name:
        case "standings":
            show_standings(terminal, view, in_full=True)
        case "games":
            terminal.show(
                "", boards.games() if view.games else terminal.voice(N_("No game has been played yet."))
            )
        case "office":
            seats = [request.seat(view)] if request.words else view.seated
            terminal.show("", boards.rosters(seats), *boards.all_prospects(seats))
            if view.mode is Mode.LEAGUE and not view.box:
                terminal.say(
                    N_(
                        "A prospect of power 9 costs {draft}k, double or half for each point more or less, "
                        "and a buy-out {buyout}k. A roster holds {roster} players; the best six start."
                    )
                    if view.rules.prospects
                    else N_(
                        "A blind draft costs {draft}k and a buy-out {buyout}k. A roster holds {roster} "
                        "players; the best six start."
                    ),
                    draft=view.rules.draft_price,
                    buyout=view.rules.buyout_price,
                    roster=MAX_ROSTER,
                )
        case "rules":
            show_rules(terminal, view.ruleset)
        case "cards":
            show_deck(terminal, view.deck)
