"""Writing a file with care: whole or not at all, and never at the cost of another."""

import errno
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def write_whole(path: Path, data: bytes, *, old: Path | None = None, mode: int = 0o666) -> None:
    """Write through a draft, so that a failure changes nothing. The file of that name becomes `old`."""
    draft = unused_name(path, ".new")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old:
            path.rename(old)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def unused_name(path: Path, tag: str = "", joiner: str = "") -> Path:
    """The first of `night.old.txt`, `night.old2.txt` and so on that nothing has."""
    stem = path.stem + tag
    names = (path.with_stem(stem if n == 1 else f"{stem}{joiner}{n}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))
