"""Questions with a default, and pauses so that nothing scrolls away unread."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from time import sleep
from typing import TypeVar

from prompt_toolkit import PromptSession
from prompt_toolkit.history import DummyHistory
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.styles import Style
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from blm.boards import labels
from blm.cli.shorthand.vocabulary import find_term, meanings, the_one
from blm.cli.terminal import Terminal
from blm.core.phrases import N_
from blm.core.problems import Problem, Unreadable, whole_number
from blm.core.voice import LANGUAGES, Voice

T = TypeVar("T")
_ROOM_TO_ANSWER = 6


# French has no-break spaces, which prompt_toolkit would otherwise underline.
PLAIN_SPACES = Style([("nbsp", "nounderline fg:default")])
_ROWS_BELOW_A_PAGE = 2


def quiet_output() -> Output:
    """Never asks the terminal where its cursor is: not every terminal answers, and we need not know."""
    output = create_output()
    if hasattr(output, "enable_cpr"):
        output.enable_cpr = False
    return output


class Asker:
    """Puts questions, and keeps no history of the answers. Ctrl-C and end of input rise to the caller."""

    def __init__(self, terminal: Terminal, names: Callable[[], Sequence[str]] = tuple) -> None:
        self._terminal = terminal
        self._names = names
        self._session: PromptSession[str] = PromptSession(
            history=DummyHistory(), output=quiet_output(), style=PLAIN_SPACES
        )

    def line(self, question: str, default: str = "", *, erase: bool = False) -> str:
        # The terminal itself would break a long question in the middle of a word.
        console = self._terminal.console
        lines = Text(question).wrap(console, max(1, console.width - 1))
        asked = "\n".join(line.plain.rstrip() for line in lines)
        shown = f"[{default}] " if default else ""
        is_full = cell_len(asked.rpartition("\n")[2] + shown) + _ROOM_TO_ANSWER > console.width
        self._session.app.erase_when_done = erase
        return self._session.prompt([("bold", asked), ("", ("\n" if is_full else " ") + shown)]).strip()

    def until(self, question: str, default: str, read: Callable[[str], T]) -> T:
        while True:
            try:
                return read(self.line(question, default) or default)
            except Problem as problem:
                self._terminal.naming(self._names()).complain(problem)

    def required(self, question: str, read: Callable[[str], T]) -> T:
        """With no default: an empty answer backs out, as Ctrl-C does."""

        def read_or_back_out(answer: str) -> T:
            if not answer:
                raise KeyboardInterrupt
            return read(answer)

        return self.until(question, "", read_or_back_out)

    def yes(self, question: str, *, default: bool) -> bool:
        def read(answer: str) -> bool:
            for lang in (self._terminal.voice.lang, *LANGUAGES):
                if (
                    agreed := find_term(answer, {True: labels.YES, False: labels.NO}, Voice(lang))
                ) is not None:
                    return agreed
            raise Unreadable("yes-or-no", N_("Answer yes or no."))

        return self.until(question, self._terminal.voice(labels.YES if default else labels.NO), read)

    def number(self, question: str, default: int, low: int, high: int) -> int:
        return self.until(question, str(default), lambda answer: _number(answer, low, high))

    def choice(self, question: str, options: Sequence[tuple[str, str]], default: int = 0) -> int:
        """Each option is a name and a line about it. Either its number or its name picks it."""
        self._terminal.write(question, "bold")
        for number, (name, about) in enumerate(options, start=1):
            self._terminal.tell_option(str(number), name, about)

        def read(answer: str) -> int:
            named = the_one(answer, meanings(answer, ((name, at) for at, (name, _) in enumerate(options))))
            return _number(answer, 1, len(options)) - 1 if named is None else named

        return self.until(self._terminal.voice(N_("Your choice:")), str(default + 1), read)


def _number(answer: str, low: int, high: int) -> int:
    return whole_number(
        int(answer) if answer.isascii() and answer.isdigit() and len(answer) < 9 else answer, low, high
    )


_BEAT, _BEAT_SECONDS = "\f", 2.5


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

    def beat(self) -> None:
        """Leave a moment in which to read what has come so far."""
        if self._console.is_terminal:
            self._unread.append(_BEAT)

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
        for is_a_beat, rows in groupby(page, lambda row: row == _BEAT):
            if is_a_beat:
                sleep(_BEAT_SECONDS)
            else:
                self._console.print(Text("\n").join(map(Text.from_ansi, rows)), soft_wrap=True)
