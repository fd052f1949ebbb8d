"""`--output FILE`: a report, an export or the records, written to a file at no cost to any other."""

import errno
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from blm.cli.saves import archive
from blm.cli.terminal import Terminal
from blm.cli.words import notices, usage
from blm.core.problems import BadInput, located

Output = Annotated[Path | None, typer.Option("--output", metavar="FILE", help=usage.OUTPUT, readable=False)]

_ENDINGS = {".html": "html", ".htm": "html", ".csv": "csv", ".json": "json"}
_OFFICE_ENDINGS = {".pdf", ".doc", ".docx", ".odt", ".xls", ".xlsx", ".ods"}
_SQLITE = b"SQLite format 3\0"
_CAUSES = {
    errno.ENOENT: "output-no-folder",
    errno.ENOTDIR: "output-no-folder",
    errno.ENOSPC: "output-failed",
    errno.EDQUOT: "output-failed",
    errno.EFBIG: "output-failed",
}


def format_named_by(output: Path | None) -> str:
    """The format to write when none is given."""
    return _ENDINGS.get(output.suffix.lower() if output else "", "text")


def deliver(text: str, output: Path | None, terminal: Terminal, *, csv: bool = False) -> None:
    """To standard output if no file is named."""
    if output is None or output == Path("-"):
        terminal.document(text)
        return
    with located(output):
        if output.suffix.lower() in _OFFICE_ENDINGS:
            raise BadInput("output-not-office", word=output.suffix)
        try:
            path = Path(os.path.expanduser(output))  # noqa: PTH111 (Path's raises for a ~ that names no user)
            # Without a byte-order mark, Excel garbles accents.
            kept = _write(text.encode("utf-8-sig" if csv else "utf-8"), path, archive(terminal).path)
        except OSError as error:
            raise BadInput(_CAUSES.get(error.errno or 0, "output-unwritable")) from None
    terminal.aside().say(notices.WROTE_FILE, path=path.absolute())
    if kept:
        terminal.aside().say(notices.KEPT_FILE, name=kept.name)


def _write(data: bytes, path: Path, saves: Path) -> Path | None:
    """Returns where the file that had that name has been put, if it held anything else."""
    if path.is_dir():
        raise BadInput("is-a-folder")
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A device or a pipe.
        return None
    path, saves = Path(os.path.realpath(path)), Path(os.path.realpath(saves))
    before = _opening(path, len(data) + len(_SQLITE))
    if path in (saves, Path(f"{saves}-journal")) or before.startswith(_SQLITE):
        raise BadInput("output-over-saves")
    if before == data:
        return None
    kept = _unused_name(path, "old") if before else None
    draft = _unused_name(path, "new")
    try:
        draft.write_bytes(data)
        if kept:
            path.rename(kept)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    return kept


def _opening(path: Path, size: int) -> bytes:
    if not path.exists():
        return b""
    with path.open("r+b") as file:  # Fails if it is read-only, or open in Excel.
        return file.read(size)


def _unused_name(path: Path, tag: str) -> Path:
    names = (path.with_stem(f"{path.stem}.{tag}{n if n > 1 else ''}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))
