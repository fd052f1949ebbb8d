"""A document as one page that needs nothing else: no script, no font, no picture."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from rich.cells import cell_len

from blm.boards.prose import prose
from blm.core.voice import MARKS, Voice
from blm.reports.document import Boxes, Document, Grid, Holds

if TYPE_CHECKING:
    from jinja2 import Template

_LETTERS_ACROSS_A_PHONE = 36
_LETTERS_ACROSS_A_BOX = 28
_LETTERS_IN_A_SWEATER = 5


def as_html(document: Document, say: Voice) -> str:
    return _template().render(document._asdict(), say=say)


@cache
def _template() -> "Template":
    import jinja2  # Only this format pays for loading it.

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        kind=lambda block: type(block).__name__, longest_word=_longest_word, layout=_layout
    )
    environment.filters["prose"] = prose
    environment.globals.update(MARKS)
    return environment.get_template("document.html")


def _longest_word(names: Iterable[object]) -> int:
    return max((cell_len(word) for name in names for word in str(name).split()), default=1)


def _layout(block: Grid | Boxes) -> str:
    """A table's class. Rather than break a word, a narrow table puts names above figures."""
    if isinstance(block, Boxes):
        fits = max(map(_letters_across, block.grids)) <= _LETTERS_ACROSS_A_BOX
    else:
        fits = _letters_across(block) <= _LETTERS_ACROSS_A_PHONE
    return "inline" if fits else "stacked"


def _letters_across(grid: Grid) -> float:
    letters = _LETTERS_IN_A_SWEATER if grid.rows[0].gm else 0.0
    for at, column in enumerate(grid.columns):
        longest = _longest_word([column.heading, *(row.cells[at] for row in grid.rows)])
        if column.holds is Holds.NAME:
            letters += longest
        else:
            letters += 0.7 + max(longest, _LETTERS_IN_A_SWEATER if column.gm else 2)
    return letters
