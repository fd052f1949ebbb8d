"""`blm` on a real pseudo-terminal, read as a person reads it: from the screen.

    with Laptop("finals", "Ann", "Bob", columns=40, NO_COLOR="1") as laptop:
        laptop.answer("How long", "short")
        laptop.enter("help")
        assert "standings" in laptop.everything

Nothing here sleeps: each call returns once the program is waiting for its next line, or has ended.
"""

import os
import re
import time

import pexpect
import pyte

from tests.process import BLM

CTRL_C, CTRL_D, ENTER, TAB, UP, BACKSPACE, ERASE_LINE = "\x03", "\x04", "\r", "\t", "\x1b[A", "\x7f", "\x15"

_PATIENCE = 120
_ALTERNATE, _MAIN = "\x1b[?1049h", "\x1b[?1049l"
# prompt_toolkit turns bracketed paste on as a prompt opens, and shows the cursor once it is drawn.
_PROMPT_OPENS, _PROMPT_CLOSES, _DRAWING, _DRAWN = "\x1b[?2004h", "\x1b[?2004l", "\x1b[?25l", "\x1b[?25h"
_MARKS = re.compile(r"(\x1b\[\?(?:1049|2004|25)[hl])")
_UNFINISHED_MARK = re.compile(r"\x1b(\[(\?[0-9]*)?)?\Z")


class ScrollingScreen(pyte.Screen):
    """Keeps the lines that leave the top."""

    def __init__(self, columns, rows):
        super().__init__(columns, rows)
        self.gone = []

    def index(self):
        if self.cursor.y == self.lines - 1:
            self.gone.append(self.row(0))
        super().index()

    def row(self, y):
        return "".join(self.buffer[y][x].data for x in range(self.columns)).rstrip()


class Laptop:
    """Arguments go to `blm`, and other keywords into its environment."""

    def __init__(self, *arguments, columns=80, rows=24, cwd=None, **environment):
        self.main, self.alternate = ScrollingScreen(columns, rows), ScrollingScreen(columns, rows)
        self.on_alternate = False
        self.written = ""
        """Every character ever sent to the main screen, even if it was erased at once."""
        self.keystrokes = 0
        self._streams = pyte.Stream(self.main), pyte.Stream(self.alternate)
        self._held, self._prompts, self._open, self._drawn, self._ended = "", 0, False, False, False
        self.process = pexpect.spawn(
            BLM[0],
            [*BLM[1:], *map(str, arguments)],
            cwd=cwd,
            env=os.environ | {"TERM": "xterm-256color"} | environment,
            dimensions=(rows, columns),
            encoding="utf-8",
            codec_errors="replace",
        )
        self.process.delaybeforesend = None
        self._await_prompt(after=0)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.close(force=True)

    @property
    def pyte_screen(self):
        """What is showing, with its colours."""
        return self.alternate if self.on_alternate else self.main

    @property
    def screen(self):
        """What is showing, down to its last line with anything on it."""
        showing = self.pyte_screen
        return "\n".join(map(showing.row, range(showing.lines))).rstrip()

    @property
    def everything(self):
        """All that someone could find by scrolling back, and the main screen."""
        return "\n".join([*self.main.gone, *map(self.main.row, range(self.main.lines))]).rstrip()

    @property
    def ended(self):
        return self._ended

    def shows(self, text):
        """However the lines happen to break."""
        return " ".join(text.split()) in " ".join(self.screen.split())

    def wait_for(self, text):
        self.wait_until(lambda: self.shows(text), repr(text))

    def wait_until(self, condition, what="the condition"):
        deadline = time.monotonic() + _PATIENCE
        while not ((self._drawn or self._ended or not self._open) and condition()):
            assert not self._ended, f"ended before {what}:\n{self.everything}"
            assert time.monotonic() < deadline, f"still waiting for {what}:\n{self.screen}"
            self._read()

    def type(self, keys):
        """Send keys and do not wait: follow it with `wait_for`."""
        self.keystrokes += len(keys)
        self.process.send(keys)

    def press(self, keys):
        """Send keys that end the prompt which is open, and wait for the next one."""
        prompts = self._prompts
        self.type(keys)
        self._await_prompt(after=prompts)

    def enter(self, *lines):
        """Type each line and Enter; with none, Enter alone."""
        for line in lines or [""]:
            self.press(line + ENTER)

    def answer(self, question, line=""):
        self.wait_for(question)
        self.enter(line)

    def exit_status(self):
        self.wait_until(lambda: self._ended, "the end")
        assert "Traceback" not in self.written, self.everything
        return self.process.wait()

    def _await_prompt(self, after):
        self.wait_until(lambda: self._ended or (self._prompts > after and self._open), "a prompt")

    def _read(self):
        try:
            text = self._held + self.process.read_nonblocking(65536, timeout=1)
        except pexpect.TIMEOUT:
            return
        except pexpect.EOF:
            self._ended = True
            return
        cut = unfinished.start() if (unfinished := _UNFINISHED_MARK.search(text)) else len(text)
        self._held = text[cut:]
        for piece in _MARKS.split(text[:cut]):
            self._take(piece)

    def _take(self, piece):
        if piece in (_ALTERNATE, _MAIN):
            self.on_alternate = piece == _ALTERNATE
        elif piece in (_PROMPT_OPENS, _PROMPT_CLOSES):
            self._open, self._drawn = piece == _PROMPT_OPENS, False
            self._prompts += self._open
        elif piece in (_DRAWING, _DRAWN):
            self._drawn = piece == _DRAWN
        else:
            self._streams[self.on_alternate].feed(piece)
            self.written += "" if self.on_alternate else piece
