"""`report` at the prompt: the night as a page in the current folder, for a host who knows no shell."""

from itertools import count
from pathlib import Path

from blm.cli.saves import archive
from blm.cli.terminal import Terminal
from blm.cli.words import notices
from blm.core.problems import BadInput
from blm.records.looking_back import night_report
from blm.reports import Format


def write_page(number: int, terminal: Terminal) -> None:
    """Never over a file that is there."""
    nights = archive(terminal)
    page = night_report(nights, nights.open(number), Format.HTML, terminal.voice)
    names = (Path(f"night-{number}{f'-{copy}' * (copy > 1)}.html") for copy in count(1))
    try:
        path = next(name for name in names if not name.exists()).resolve()
        path.write_text(page, encoding="utf-8")
    except OSError:
        raise BadInput("page-unwritable") from None
    terminal.say(notices.WROTE_PAGE, path=path)
