"""The prompt's loop: play-by-play scrolls by above, and where the night stands stays below."""

from collections import deque
from collections.abc import Callable

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.shortcuts import CompleteStyle
from rich.text import Text

from blm.cli.prompt.asking import quiet_output
from blm.cli.prompt.completion import DiscreetHistory, PublicCompleter
from blm.cli.prompt.orders import Orders
from blm.cli.prompt.status import status_text
from blm.cli.terminal import Terminal
from blm.core.problems import Problem
from blm.night.view import View
from blm.table.table import Table, Update
from blm.text.commentary import commentary
from blm.text.problems import explain


class Session:
    def __init__(
        self,
        table: Table,
        terminal: Terminal,
        show_phones: Callable[[], None],
        coach: Callable[[View], str | None] = lambda view: "",
    ) -> None:
        """`coach` has a word to say at each point, or None to end the session there."""
        self._table = table
        self._terminal = terminal
        self._coach = coach
        self._orders = Orders(table, terminal, show_phones)
        self._news: deque[Update] = deque()
        self._notice = Text()
        self._drawn: tuple[object, ANSI] | None = None
        self._seen = 0
        self._input: PromptSession[str] = PromptSession(
            self._status,
            history=DiscreetHistory(table.view, terminal.voice),
            completer=PublicCompleter(table.view, terminal.voice),
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=4,
            output=quiet_output(),
            # What was typed, and any refusal of it, may name a card: neither is left on the screen.
            erase_when_done=True,
        )
        table.subscribe(self._hear)

    def run(self) -> None:
        """Until the host quits, presses Ctrl-C or ends the input."""
        while True:
            self._tell_news()
            advice = self._coach(self._table.view())
            if advice is None:
                return
            self._notice = Text("\n").join(filter(None, [Text(advice, "yellow"), self._notice]))
            try:
                line = self._input.prompt(pre_run=self._tell_late_news)
                self._notice = Text()
                self._obey(line.strip())
            except (EOFError, KeyboardInterrupt):
                self._tell_news()
                return

    def _obey(self, line: str) -> None:
        try:
            self._orders.obey(line, self._seen)
        except KeyboardInterrupt:
            pass  # Inside a question, Ctrl-C only backs out of it.
        except Problem as problem:
            self._notice = Text(
                explain(problem, self._terminal.voice.naming(self._table.view().names)), "bold red"
            )

    def _status(self) -> ANSI:
        """Asked for at every key, so drawn again only when something has changed."""
        size = self._terminal.console.size
        if self._drawn is None or self._drawn[0] != size:
            self._seen = self._table.snapshot().revision
            text = status_text(self._table, self._terminal, self._orders.privacy, self._notice)
            self._drawn = size, ANSI(f"{text}> ")
        return self._drawn[1]

    def _hear(self, update: Update) -> None:
        """From any thread. News waits while a hand or a question is on the screen."""
        self._news.append(update)
        app = self._input.app
        if app.is_running and app.loop and app.context:
            app.loop.call_soon_threadsafe(self._tell_late_news, context=app.context.copy())

    def _tell_late_news(self) -> None:
        if self._news:
            run_in_terminal(self._tell_news)

    def _tell_news(self) -> None:
        self._drawn = None
        while self._news:
            _, events, view = self._news.popleft()
            self._terminal.tell(commentary(events, view, self._terminal.voice))
