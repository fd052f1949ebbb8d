"""Holding back what would scroll away before anyone has read it."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

_ROWS_BELOW_A_PAGE = 2


class Pager:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._unread: list[str] = []
        self.paused = False
        """What was last printed would be pushed off the screen by what comes next."""

    @property
    def has_more(self) -> bool:
        return bool(self._unread)

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Whatever is printed inside waits for its page."""
        with self._console.capture() as capture:
            yield
        self._unread += capture.get().splitlines()

    def turn(self, rows_below: int) -> None:
        """Print the next page, which is to share the screen with that many rows if it can."""
        height, unread = self._console.height, self._unread
        blank_at_the_top = bool(unread) and not unread[0]
        self.paused = bool(unread) and len(unread) - blank_at_the_top + rows_below > height
        length = max(1, height - _ROWS_BELOW_A_PAGE)
        if len(unread) > length:
            # Between paragraphs where possible, so that a table or a code to scan stays whole.
            length = max((at for at in range(1, length + 1) if not unread[at]), default=length)
        self._print(length)

    def flush(self) -> None:
        """Nobody is waiting to read: the table has moved on."""
        self.paused = False
        self._print(len(self._unread))

    def _print(self, count: int) -> None:
        page, self._unread = self._unread[:count], self._unread[count:]
        if page:
            self._console.print(Text("\n").join(map(Text.from_ansi, page)), soft_wrap=True)
