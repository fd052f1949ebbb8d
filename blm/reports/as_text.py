"""A document as plain text, to read in a terminal or paste into a message. It has no charts."""

import io
from collections.abc import Iterable

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from blm.core.voice import Voice
from blm.reports.charts import PointsRace, WinsRace
from blm.reports.document import (
    TITLED,
    Boxes,
    Content,
    Document,
    Grid,
    GridColumn,
    Highlights,
    Holds,
    Paragraphs,
    TeamSheets,
)


def as_text(document: Document, say: Voice, width: int) -> str:
    page = _TextPage(say, width)
    page.heading(document.title, "=")
    page.lines(filter(None, [document.headline, *document.lead]))
    for section in document.sections:
        if blocks := [it for it in section.blocks if not isinstance(it, WinsRace | PointsRace)]:
            page.heading(section.title)
            for at, block in enumerate(blocks):
                if at:
                    page.lines([""])
                page.block(block)
    return str(page)


class _TextPage:
    """Rich does the measuring, and is never given a name to read as markup."""

    def __init__(self, say: Voice, width: int) -> None:
        self._say, self._text = say, io.StringIO()
        self._console = Console(
            file=self._text, width=width, height=25, color_system=None, legacy_windows=False
        )

    def __str__(self) -> str:
        lines = self._text.getvalue().strip("\n").split("\n")
        return "".join(f"{line.rstrip()}\n" for line in lines)

    def heading(self, text: str, rule: str = "-") -> None:
        self._console.line()
        self.lines([text, rule * min(cell_len(text), self._console.width)])

    def lines(self, lines: Iterable[str], indent: int = 0) -> None:
        for line in lines:
            self._console.print(Padding.indent(Text(line), indent))

    def block(self, block: Content) -> None:
        match block:
            case Paragraphs(lines):
                self.lines(lines)
            case Highlights(items):
                self.lines(self._say(TITLED, title=title, text=text) for title, text in items)
            case TeamSheets(teams):
                for gm, lines in teams:
                    self.lines([gm.name])
                    self.lines(lines, indent=2)
            case Grid():
                self._table(block)
                self.lines([*block.key, *block.notes])
            case Boxes():
                self._boxes(block)

    def _boxes(self, boxes: Boxes) -> None:
        if boxes.title:
            self.lines([boxes.title, ""])
        # One width for them all, so that the figures line up down the page.
        titles = [it.columns[0].heading for it in boxes.grids]
        names = [str(row.cells[0]) for it in boxes.grids for row in it.rows]
        width = max(map(cell_len, titles + names))
        for at, grid in enumerate(boxes.grids):
            if at:
                self._console.line()
            title, *figures = grid.columns
            title = title._replace(heading=set_cell_size(title.heading, width))
            self._table(grid._replace(columns=[title, *figures]))
            self.lines(grid.notes, indent=2)

    def _table(self, grid: Grid) -> None:
        """Short of room, the names fold and the figures stay whole."""
        has_tags = any(row.tags for row in grid.rows)
        columns = [*grid.columns, GridColumn("", Holds.NAME)] if has_tags else grid.columns
        gap = 2 if self._console.width >= 8 * len(columns) else 1
        table = Table(box=None, pad_edge=False, padding=(0, gap, 0, 0))
        for column in columns:
            if column.holds is Holds.NAME:
                table.add_column(Text(column.heading), overflow="fold")
            else:
                table.add_column(Text(column.heading), justify="right", no_wrap=True)
        for row in grid.rows:
            cells = [*row.cells, ", ".join(row.tags)] if has_tags else row.cells
            table.add_row(*(Text(str(cell)) for cell in cells))
        self._console.print(table)
