"""Where a command's words go."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from blm.boards.explain import explain
from blm.cli.platforms import is_terminal
from blm.core.events import Line, Tone
from blm.core.phrases import Phrase
from blm.core.problems import Problem, Refusal
from blm.core.voice import Voice

_STYLES = {Tone.ASIDE: "dim", Tone.SCORE: "bold", Tone.HEADING: "bold cyan", Tone.BANNER: "bold yellow"}


def plain_console(*, stderr: bool = False) -> Console:
    """Markup, emoji codes and highlighting are all off, so that a name is only ever text."""
    return Console(
        stderr=stderr,
        markup=False,
        emoji=False,
        highlight=False,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
    )


@dataclass(frozen=True)
class Terminal:
    """What every command is given: a voice, the two output streams, and where nights are saved."""

    voice: Voice
    console: Console
    errors: Console
    db: Path | None = None

    @property
    def is_interactive(self) -> bool:
        return is_terminal(sys.stdin) and is_terminal(sys.stdout)

    def naming(self, names: Sequence[str]) -> "Terminal":
        return replace(self, voice=self.voice.naming(names))

    def aside(self) -> "Terminal":
        """The same, but leaving standard output free for JSON."""
        return replace(self, console=self.errors)

    def say(self, phrase: Phrase, /, **facts: object) -> None:
        self.write(self.voice(phrase, **facts))

    def write(self, text: str, style: str = "", *, whole: bool = False) -> None:
        """`whole` keeps it on one line, for a link. In a pipe that is always so, for whoever searches it."""
        self.console.print(Text(text, style), soft_wrap=whole or not self.console.is_terminal)

    def show(self, *renderables: RenderableType) -> None:
        for renderable in renderables:
            self.console.print(renderable)

    def tell(self, lines: Iterable[Line]) -> None:
        """Print play-by-play."""
        with self.console:
            for text, tone, _ in lines:
                style = _STYLES.get(tone, "")
                if tone in (Tone.HEADING, Tone.BANNER):
                    self.console.line()
                if not self.console.is_terminal:
                    self.write({Tone.BANNER: "*** {} ***", Tone.DETAIL: "  {}"}.get(tone, "{}").format(text))
                elif tone is Tone.BANNER:
                    self.show(Panel(Text(text, style), expand=False, border_style="yellow", padding=(0, 2)))
                else:
                    indent = 2 if tone is Tone.DETAIL else 0
                    self.show(Padding(Text(text, style), (0, 0, 0, indent), expand=False))

    def tell_option(self, key: str, name: str, about: str) -> None:
        grid = Table.grid(padding=(0, 1))
        grid.add_row(Text(f"  {key}", "bold green"), Text.assemble((name, "bold"), " – ", about))
        self.show(grid)

    @contextmanager
    def in_private(self, refusal: Refusal) -> Iterator[None]:
        """Use the alternate screen, which leaves nothing in the scrollback, or refuse if there is none."""
        console = self.console
        if console.is_dumb_terminal or console.legacy_windows:
            raise refusal
        console.set_alt_screen(True)
        try:
            console.clear()
            yield
        finally:
            console.clear()  # Some terminals keep the alternate screen, or have none.
            console.set_alt_screen(False)

    def warn(self, phrase: Phrase, /, **facts: object) -> None:
        self.errors.print(Text(self.voice(phrase, **facts), "yellow"), soft_wrap=True)

    def complain(self, problem: Problem) -> None:
        self.errors.print(Text(explain(problem, self.voice), "red"), soft_wrap=not self.errors.is_terminal)

    def json(self, data: object) -> None:
        """One object on one line, in ASCII so that any console can carry it."""
        print(json.dumps(data), flush=True)

    def document(self, text: str) -> None:
        """A file's contents: UTF-8 when they are going to a file, whatever the console's code page."""
        if is_terminal(sys.stdout):
            sys.stdout.write(text)
        else:
            sys.stdout.flush()
            sys.stdout.buffer.write(text.encode())
        sys.stdout.flush()


def plain_terminal(voice: Voice) -> Terminal:
    return Terminal(voice, plain_console(), plain_console(stderr=True))
