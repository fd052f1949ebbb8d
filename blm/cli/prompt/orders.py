"""Carrying out one line typed at the prompt."""

from collections.abc import Callable

from rich.table import Table as Grid
from rich.text import Text

from blm.cli.boards import Boards
from blm.cli.fixing import fix_result
from blm.cli.overview import show_standings
from blm.cli.prompt.asking import Asker
from blm.cli.prompt.guide import Guide
from blm.cli.prompt.keys import LOOK, WAIT, Press, coach_keys, read_press
from blm.cli.prompt.privacy import Privacy
from blm.cli.prompt.trading import TradeDesk
from blm.cli.reference import show_deck, show_rules
from blm.cli.terminal import Terminal
from blm.core.limits import MAX_ROSTER
from blm.core.players import Position
from blm.core.problems import Refusal
from blm.core.rules import Mode
from blm.core.seats import Seat
from blm.night.moves import Draft, Move, Pass, Play, Trade
from blm.night.view import View
from blm.season.market import BUYOUT_PRICE, DRAFT_PRICE
from blm.table.actors import HOST
from blm.table.table import Table
from blm.text import fixes, prompt
from blm.text.shorthand import Request, understand


class Orders:
    def __init__(self, table: Table, terminal: Terminal, show_phones: Callable[[], None]) -> None:
        self._table = table
        self._terminal = terminal
        self._show_phones = show_phones
        self._asker = Asker(terminal)
        self.privacy = Privacy(table, terminal, self._asker)
        self._desk = TradeDesk(table, terminal, self._asker, self.privacy)

    def obey(self, line: str, at: int) -> None:
        """`at` is the revision that was on the screen. Raises EOFError to quit."""
        view = self._table.view()
        if not line:
            if view.champion is None:
                self._table.advance(at=at)
        elif pick := self._bare_pick(line, view):
            self._table.submit(pick, at=at)
        elif press := read_press(line, view):
            self._press(press, at)
        else:
            order = understand(line, view, self._terminal.voice, self._speaker(view))
            if isinstance(order, Request):
                self._answer(order, view, at)
            elif isinstance(order, Trade):
                self._desk.propose(order)
            elif isinstance(order, Pass) and coach_keys(view) and len(line.split()) == 1:
                raise Refusal("say-who-passes")
            else:
                self._table.submit(order, at=at)

    def _speaker(self, view: View) -> Seat | None:
        return view.turn if view.turn is not None else self.privacy.solo()

    def _bare_pick(self, line: str, view: View) -> Move | None:
        """In the stand-alone draft, a position's letter is enough."""
        if view.turn is not None and not view.game:
            for position in Position:
                if line.upper() in (position, self._terminal.voice.letter(position)):
                    return Draft(view.turn, position)
        return None

    def _press(self, press: Press, at: int) -> None:
        seat, what = press
        if what == LOOK:
            self._look(seat, at)
        elif what == WAIT:
            self._table.wait(seat, at=at)
        elif what:
            self._play_number(seat, int(what), at)
        else:
            self._table.submit(Pass(seat), at=at)

    def _look(self, seat: Seat, at: int, *, with_hint: bool = False) -> None:
        if (number := self.privacy.show_hand(seat, with_hint=with_hint)) is not None:
            self._play_number(seat, number, at)

    def _play_number(self, seat: Seat, number: int, at: int) -> None:
        view = self.privacy.own_view(seat)
        self._table.check(Pass(seat))
        move = Play(seat, self.privacy.numbers.of(view).get(number, ""))
        if move not in view.options and (not move.card or seat != self.privacy.solo()):
            # The real reason would tell the room that this number is a save.
            raise Refusal("number-not-playable")
        self._table.submit(move, at=at)
        self.privacy.numbers.note_played(view, number)

    def _answer(self, request: Request, view: View, at: int) -> None:
        terminal = self._terminal
        boards = Boards(view, terminal.voice, terminal.console)
        match request.name:
            case "quit":
                raise EOFError
            case "help":
                self._help(view)
            case "standings":
                show_standings(terminal, view, in_full=True)
            case "games":
                terminal.show(boards.games())
            case "office":
                terminal.show(boards.rosters([request.seat(view)] if request.words else view.seated))
                if view.mode is Mode.LEAGUE and not view.rules.box:
                    terminal.say(
                        prompt.OFFICE_PRICES, draft=DRAFT_PRICE, buyout=BUYOUT_PRICE, roster=MAX_ROSTER
                    )
            case "rules":
                show_rules(terminal, view.ruleset)
            case "cards":
                show_deck(terminal, view.deck)
            case "hand" | "hint":
                self._look(request.seat(view, self._speaker(view)), at, with_hint=request.name == "hint")
            case "wait":
                self._table.wait(request.seat(view, None if coach_keys(view) else view.turn), at=at)
            case "trade":
                self._desk.compose()
            case "accept":
                self._desk.accept(request)
            case "decline":
                self._desk.decline(request)
            case "fix":
                if not request.words:
                    terminal.show(boards.games())
                question = terminal.voice(fixes.CONFIRM)
                fix_result(
                    request, self._table, terminal, HOST, lambda: self._asker.yes(question, default=False)
                )
            case "phones":
                self._show_phones()
            case "free":
                seat = request.seat(view)
                self._table.free(seat)
                terminal.say(prompt.FREED, gm=view.names[seat])

    def _help(self, view: View) -> None:
        voice = self._terminal.voice
        guide = Guide(view, voice, self.privacy.solo())
        for heading, tips in ((prompt.HELP_ALWAYS, guide.requests()), (prompt.HELP_NOW, guide.moves())):
            grid = Grid.grid(padding=(0, 2))
            for typed, does in tips:
                grid.add_row(Text(typed, "green"), Text(does))
            self._terminal.show(Text(voice(heading), "bold"), grid)
        self._terminal.write(voice(prompt.HELP_TIPS), "dim")
