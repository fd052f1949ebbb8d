"""`report` at the prompt: the night as a page in the current folder, for a host who knows no shell."""

from datetime import date
from itertools import count
from pathlib import Path

from blm.cli.terminal import Terminal
from blm.cli.words import notices
from blm.core.problems import BadInput
from blm.night.log import NightRecord
from blm.reports import Format, render


def write_page(record: NightRecord, number: int, terminal: Terminal) -> None:
    """Never over a file that is there."""
    voice = terminal.voice
    page = render(Format.HTML, record, voice(notices.NIGHT_TITLE, number=number, date=date.today()), voice)
    names = (Path(f"night-{number}{f'-{copy}' * (copy > 1)}.html") for copy in count(1))
    try:
        path = next(name for name in names if not name.exists()).resolve()
        path.write_text(page, encoding="utf-8")
    except OSError:
        raise BadInput("page-unwritable") from None
    terminal.say(notices.WROTE_PAGE, path=path)
