"""A report, already in words. `as_text` and `as_html` only lay it out."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from blm.boards.badges import Badge
from blm.core.phrases import N_, Plural
from blm.reports.charts import PointsRace, WinsRace
from blm.reports.highlights import Highlight

TAGGED = N_("{name} ({tag})")
GAME_COUNT = Plural("{n} game played", "{n} games played")
TITLED = N_("{title}: {text}")


class Holds(StrEnum):
    """What a column holds."""

    RANK = "rank"
    NAME = "name"
    FIGURE = "figure"


class GridColumn(NamedTuple):
    heading: str
    holds: Holds = Holds.FIGURE
    gm: Badge | None = None
    """Whose column it is, for a layout that can show their colours in place of the heading."""


class GridRow(NamedTuple):
    cells: Sequence[object]
    gm: Badge | None = None
    tags: Sequence[str] = ()
    mark: str = ""
    """`through` or `won`."""


class Grid(NamedTuple):
    """A table."""

    style: str
    columns: Sequence[GridColumn]
    rows: Sequence[GridRow]
    key: Sequence[str] = ()
    """How to read it."""
    notes: Sequence[str] = ()


class Boxes(NamedTuple):
    """Games or series, each a table of two rows."""

    style: str
    grids: Sequence[Grid]
    title: str = ""


class Paragraphs(NamedTuple):
    lines: Sequence[str]


class Highlights(NamedTuple):
    items: Sequence[Highlight]


class TeamSheets(NamedTuple):
    teams: Sequence[tuple[Badge, Sequence[str]]]


Content = Grid | Boxes | Paragraphs | Highlights | TeamSheets | WinsRace | PointsRace


class Section(NamedTuple):
    title: str
    blocks: Sequence[Content]


class Document(NamedTuple):
    title: str
    headline: str
    lead: Sequence[str]
    sections: Sequence[Section]
    gms: Sequence[Badge] = ()
    champion: Badge | None = None
