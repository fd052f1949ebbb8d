"""`--output FILE`: a report, an export or the records, written to a file at no cost to any other."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from blm.cli.saves import archive
from blm.cli.terminal import Terminal
from blm.core.phrases import N_
from blm.core.problems import BadInput, located
from blm.files.reading import SQLITE_HEADER, refuse_a_folder
from blm.files.writing import DISK_FULL, unused_name, write_whole

Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        metavar="FILE",
        help=N_("Write to this file. One of that name is kept beside it, marked “old”."),
        readable=False,
    ),
]

_ENDINGS = {".html": "html", ".htm": "html", ".csv": "csv", ".json": "json"}
_OFFICE_ENDINGS = {".pdf", ".doc", ".docx", ".odt", ".xls", ".xlsx", ".ods"}


def format_named_by(output: Path | None) -> str:
    """The format to write when none is given."""
    return _ENDINGS.get(output.suffix.lower() if output else "", "text")


def deliver(text: str, output: Path | None, terminal: Terminal, *, csv: bool = False) -> None:
    """To standard output if no file is named."""
    if output is None or output == Path("-"):
        terminal.document(text)
        return
    path = Path(os.path.expanduser(output))  # noqa: PTH111 (Path's raises for a ~ that names no user)
    with writing_to(output):
        if output.suffix.lower() in _OFFICE_ENDINGS:
            why = N_(
                "blm writes no {word} files. Name a .html, which a browser can print, or a .csv for a "
                "spreadsheet."
            )
            raise BadInput("output-not-office", why, word=output.suffix)
        # Without a byte-order mark, Excel garbles accents.
        kept = _write(text.encode("utf-8-sig" if csv else "utf-8"), path, archive(terminal).path)
    terminal.aside().say(N_("Wrote {path}"), path=path.absolute())
    if kept:
        terminal.aside().say(N_("The file that had that name is now {name}."), name=kept.name)


def write_new(texts: dict[Path, str]) -> None:
    """Never over a file that is there: it may be an evening's typing."""
    for path in texts:
        with writing_to(path):
            refuse_a_folder(path)
            if os.path.lexists(path):
                sentence = N_("This file is already there, and was left as it is. Choose another name.")
                raise BadInput("file-exists", sentence)
    for path, text in texts.items():
        with writing_to(path):
            write_whole(path, text.encode())


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Word any failure to write there."""
    with located(path):
        try:
            yield
        except (FileNotFoundError, NotADirectoryError):
            why = N_("There is no such folder. Check its name, or make it first.")
            raise BadInput("output-no-folder", why) from None
        except OSError as error:
            if error.errno in DISK_FULL:
                raise disk_full() from None
            why = N_("This file cannot be written. Close it in any other program, or name another.")
            raise BadInput("output-unwritable", why) from None


def disk_full() -> BadInput:
    why = N_("The output could not be written: the disk is full. Send it somewhere else.")
    return BadInput("output-failed", why)


def _write(data: bytes, path: Path, saves: Path) -> Path | None:
    """Returns where the file that had that name has been put, if it held anything else."""
    refuse_a_folder(path)
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A device or a pipe.
        return None
    path, saves = Path(os.path.realpath(path)), Path(os.path.realpath(saves))
    before = _opening(path, len(data) + len(SQLITE_HEADER))
    if path in (saves, Path(f"{saves}-journal")) or before.startswith(SQLITE_HEADER):
        why = N_("That is a saves file, or another database. Name another file.")
        raise BadInput("output-over-saves", why)
    if before == data:
        return None
    kept = unused_name(path, ".old") if before else None
    write_whole(path, data, old=kept)
    return kept


def _opening(path: Path, size: int) -> bytes:
    if not path.exists():
        return b""
    with path.open("r+b") as file:  # Fails if it is read-only, or open in Excel.
        return file.read(size)
