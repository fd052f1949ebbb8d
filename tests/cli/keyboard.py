"""The prompt in this process, for tests that need no screen: far quicker than a pseudo-terminal."""

import io
from unittest import mock

from prompt_toolkit import PromptSession
from prompt_toolkit.application import create_app_session
from prompt_toolkit.formatted_text import to_plain_text
from prompt_toolkit.input import DummyInput
from prompt_toolkit.output import DummyOutput
from rich.console import Console

from blm.cli.prompt.session import Session
from blm.cli.terminal import Terminal
from blm.core.voice import Voice


class Sitting:
    """Types the lines at a session of that table, then ends the input. A function gives its line when due."""

    def __init__(self, table, *lines, columns=80, rows=200, typist=()):
        self.prompts = []
        """What stood above the cursor before each line, and at the end."""
        console = Console(
            file=io.StringIO(), width=columns, height=rows, markup=False, emoji=False, highlight=False
        )
        remaining, afterwards = list(lines), iter(typist)

        def read(session, message=None, **_):
            self.prompts.append(to_plain_text(message or session.message))
            if (line := remaining.pop(0) if remaining else next(afterwards, None)) is None:
                raise EOFError
            return line() if callable(line) else line

        with (
            create_app_session(DummyInput(), DummyOutput()),
            mock.patch.object(PromptSession, "prompt", read),
        ):
            Session(table, Terminal(Voice(), console, console), {}).run()
        assert not remaining
        self.printed = console.file.getvalue()

    @property
    def status(self):
        return " ".join(self.prompts[-1].split())
