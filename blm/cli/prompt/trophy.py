"""The last screen of a night: the Cup, and what the evening will be remembered for."""

from rich.table import Table
from rich.text import Text

from blm.core.voice import Voice
from blm.cup.series import series_text
from blm.night.view import View
from blm.reports.highlights import highlights_of

_CUP = r"""
 .-=======-.
(\         /)
  \       /
   '.   .'
     | |
   _/___\_
  [_______]
""".strip("\n")
_ROOMY = 60


def trophy(view: View, voice: Voice, width: int) -> Table:
    final = view.bracket.final
    lines = [Text(series_text(final, voice), "bold yellow")] if final else []
    if width >= _ROOMY:
        lines += (Text.assemble((title, "bold"), " · ", text) for title, text in highlights_of(view, voice))
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    grid.add_column(vertical="middle", overflow="fold")
    grid.add_row(Text(_CUP, "bold yellow"), Text("\n").join(lines))
    return grid
