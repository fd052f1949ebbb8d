"""Plain text in columns. Rich does the measuring, and is never given a name to read as markup."""

import io
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text


class PlainPage:
    def __init__(self, width: int) -> None:
        self._text = io.StringIO()
        self._console = Console(
            file=self._text, width=width, height=25, color_system=None, legacy_windows=False
        )

    def __str__(self) -> str:
        lines = self._text.getvalue().strip("\n").split("\n")
        return "".join(f"{line.rstrip()}\n" for line in lines)

    def heading(self, text: str, rule: str = "-") -> None:
        self.gap()
        self.say(text, rule * min(cell_len(text), self._console.width))

    def gap(self) -> None:
        self._console.line()

    def say(self, *lines: str, indent: int = 0) -> None:
        for line in lines:
            self._console.print(Padding.indent(Text(line), indent))

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[object]], names: Sequence[int]) -> None:
        """Short of room, the columns of `names` fold, and the figures stay whole."""
        table = Table(box=None, pad_edge=False, padding=(0, 2 if self._is_roomy(headings) else 1, 0, 0))
        for column, heading in enumerate(headings):
            if column in names:
                table.add_column(Text(heading), overflow="fold")
            else:
                table.add_column(Text(heading), justify="right", no_wrap=True)
        for row in rows:
            table.add_row(*(Text(str(cell)) for cell in row))
        self._console.print(table)

    def _is_roomy(self, headings: Sequence[str]) -> bool:
        return self._console.width >= 8 * len(headings)
