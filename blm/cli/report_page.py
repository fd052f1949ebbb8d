"""A night's report. At the prompt it is a page in the current folder, for a host who knows no shell."""

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from blm.cli.saves import archive
from blm.cli.terminal import Terminal
from blm.cli.words import notices
from blm.core.problems import BadInput
from blm.language.voice import Voice
from blm.reports import Format, render

if TYPE_CHECKING:
    from blm.store.archive import Listing, Opened


def night_title(listing: "Listing", voice: Voice) -> str:
    return voice(notices.NIGHT_TITLE, number=listing.number, date=f"{listing.started:%Y-%m-%d}")


def night_report(night: "Opened", format: Format, voice: Voice) -> str:
    return render(format, night.record, night_title(night.listing, voice), voice)


def write_page(number: int, terminal: Terminal) -> None:
    """Never over a file that is there."""
    page = night_report(archive(terminal).open(number), Format.HTML, terminal.voice)
    names = (Path(f"night-{number}{f'-{copy}' * (copy > 1)}.html") for copy in count(1))
    try:
        path = next(name for name in names if not name.exists()).resolve()
        path.write_text(page, encoding="utf-8")
    except OSError:
        raise BadInput("page-unwritable") from None
    terminal.say(notices.WROTE_PAGE, path=path)
