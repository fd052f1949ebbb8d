"""`report` at the prompt: the night as a page in the current folder, for a host who knows no shell."""

from pathlib import Path

from blm.cli.output import write_new
from blm.cli.saves import archive
from blm.cli.terminal import Terminal
from blm.cli.words import notices
from blm.files.writing import unused_name
from blm.records.looking_back import night_report
from blm.reports import Format


def write_page(number: int, terminal: Terminal) -> None:
    """Never over a file that is there."""
    nights = archive(terminal)
    page = night_report(nights, nights.open(number), Format.HTML, terminal.voice)
    path = unused_name(Path(f"night-{number}.html"), joiner="-")
    write_new({path: page})
    terminal.say(notices.WROTE_PAGE, path=path.resolve())
