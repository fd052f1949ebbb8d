"""Text and TOML files, as people really save them."""

import io
import os
import re
import tomllib
from collections.abc import Iterator, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from blm.core.limits import MAX_FILE_BYTES, MAX_LINE
from blm.core.phrases import N_
from blm.core.problems import BadInput

_NESTED_TOO_DEEP = N_("This file is nested far too deeply to be one of ours.")
_NUMBER_TOO_LONG = N_("A number in this file is over the limit of {limit} digits.")

Table = Mapping[str, Any]
SQLITE_HEADER = b"SQLite format 3\0"

_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# With the old Mac and DOS code pages among them, a Windows file would now and then be taken for one.
_ENCODINGS = ("utf-8", "utf-8-sig", *_WIDE, "cp1252")
_MOST_READ = 8 * MAX_LINE
"""Room for the longest move in four-byte letters, and for indenting it."""
_MAX_DEPTH = 12
_MOST_TYPED = 200_000
_MAX_DIGITS = 1_000
_TOO_LONG = 10**_MAX_DIGITS
_ADDED_BY_EDITORS = (".txt", ".rtf")
# What TextEdit, word processors and web pages make of a typed quote or space.
_STRAIGHT_DOUBLES = str.maketrans("“”„«»\u00a0\u202f", '"""""  ')
_STRAIGHT_SINGLES = str.maketrans("‘’", "''")
_HEADING = re.compile(r"\s*\[([\w.-]+)\]\s*(?:#.*)?")
# tomllib takes quadratic time over a key of very many parts.
_ENDLESS_KEY = re.compile(r"""\.(?:[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.){64}""")
# It also takes some hundred bytes of memory for each digit of a number.
_ENDLESS_NUMBER = re.compile(r"\b[0-9][0-9a-fA-F_xo]{4000}")


def read_text(path: Path) -> str:
    """A file's text with plain line ends, whatever saved it. Empty and huge files are refused."""
    return text_in(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    try:
        refuse_a_folder(path)
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (FileNotFoundError, ValueError):  # No file has a NUL in its name.
        raise _missing(path) from None
    except OSError:
        why = N_("This file cannot be read. Check its name, and that you may open it.")
        raise BadInput("file-unreadable", why) from None
    if len(data) > MAX_FILE_BYTES:
        why = N_("This file is over the limit of {limit} MB.")
        raise BadInput("file-too-big", why, limit=MAX_FILE_BYTES // 2**20)
    return data


def refuse_a_folder(path: Path) -> None:
    if path.is_dir():
        raise BadInput("is-a-folder", N_("This is a folder. Name a file inside it."))


def text_in(data: bytes) -> str:
    text = re.sub(r"\r+\n?", "\n", _decoded(data)).removesuffix("\x1a")
    if "\0" in text:
        why = N_("This is not a text file. Save it as plain text, or a spreadsheet as CSV.")
        raise BadInput("not-text", why)
    if not text.strip():
        raise BadInput("file-empty", N_("This file is empty."))
    return text


def lines_from(stream: io.BufferedReader) -> Iterator[str]:
    """A pipe's lines, each as soon as it arrives. One that is too long for a move is cut short."""
    encoding = _encoding_of(stream.peek(4))
    # The first lines may hold no accent to tell by. Latin-1 keeps the bytes, so that each line can tell.
    reader = io.TextIOWrapper(stream, encoding if encoding in _WIDE else "latin-1", errors="replace")
    try:
        while line := reader.readline(_MOST_READ):
            yield line if encoding in _WIDE else _decoded(line.replace("\0", "?").encode("latin-1"))
            while len(line) == _MOST_READ and not line.endswith("\n"):
                line = reader.readline(_MOST_READ)
    finally:
        reader.detach()


def _decoded(data: bytes) -> str:
    return data.decode(_encoding_of(data), errors="replace").lstrip("\ufeff")


def _encoding_of(data: bytes) -> str:
    import chardet  # Slow to load, and of no use to a command that reads no file.

    guess = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_BYTES, compat_names=False)
    return guess["encoding"] or "utf-8"


def read_toml(path: Path) -> Table:
    text = read_text(path)
    if text.startswith("{\\rtf"):
        why = N_("This was saved as rich text. In TextEdit, choose Format > Make Plain Text and save again.")
        raise BadInput("rich-text", why)
    errors = []
    for spelling in _spellings(text):
        try:
            return _parse(spelling)
        except tomllib.TOMLDecodeError as error:
            errors.append(str(error))
    raise _syntax_flaw(text.rstrip().split("\n"), errors)


def built_in(name: str) -> Table:
    return tomllib.loads((files("blm") / "data" / name).read_text(encoding="utf-8"))


def _missing(path: Path) -> BadInput:
    for ending in _ADDED_BY_EDITORS:
        if os.path.isfile(f"{path}{ending}"):  # noqa: PTH113 (pathlib raises on a name that is too long)
            why = N_("There is no such file, but there is {word}: the editor added an ending. Name that one.")
            return BadInput("file-renamed", why, word=path.name + ending)
    return BadInput("file-missing", N_("There is no such file. Check its name and its folder."))


def _spellings(text: str) -> list[str]:
    """The text, then with its quotes straightened. A huge file was not typed, and is slow to read again."""
    if len(text) > _MOST_TYPED:
        return [text]
    doubles = text.translate(_STRAIGHT_DOUBLES)
    return list(dict.fromkeys([text, doubles, doubles.translate(_STRAIGHT_SINGLES)]))


def _parse(text: str) -> Table:
    if _ENDLESS_KEY.search(text):
        raise BadInput("nested-too-deep", _NESTED_TOO_DEEP)
    if _ENDLESS_NUMBER.search(text):
        raise BadInput("number-too-long", _NUMBER_TOO_LONG, limit=_MAX_DIGITS)
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise BadInput("nested-too-deep", _NESTED_TOO_DEEP) from None
    except tomllib.TOMLDecodeError:
        raise
    except ValueError:  # Python's own limit on digits.
        raise BadInput("number-too-long", _NUMBER_TOO_LONG, limit=_MAX_DIGITS) from None
    _refuse_excess(table, _MAX_DEPTH)
    return table


def _syntax_flaw(lines: list[str], errors: list[str]) -> BadInput:
    """From the spelling that got furthest, under the heading that the line belongs to."""

    def line_of(error: str) -> int:
        at = re.search(r"at line (\d+), column \d+\)$", error)
        return min(int(at[1]), len(lines)) if at else len(lines)

    error = max(errors, key=line_of)
    number = line_of(error)
    line = lines[number - 1].strip()
    if error.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        code, why = (
            "toml-repeat",
            N_("Line {line} repeats an earlier key or heading. Remove or rename one: {word}"),
        )
    elif "\\" in line:
        code, why = "toml-backslash", N_("Line {line} has a backslash. Write / instead: {word}")
    else:
        code = "not-toml"
        why = N_(
            "Line {line} is not valid TOML. Check its quotes, commas and brackets, or the line before: {word}"
        )
    flaw = BadInput(code, why, line=number, word=line)
    heading = next(filter(None, map(_HEADING.fullmatch, reversed(lines[:number]))), None)
    if heading and not line.startswith("["):
        flaw.places = (heading[1],)
    return flaw


def _refuse_excess(value: object, room: int) -> None:
    if isinstance(value, int) and abs(value) >= _TOO_LONG:
        raise BadInput("number-too-long", _NUMBER_TOO_LONG, limit=_MAX_DIGITS)
    if isinstance(value, dict | list):
        if not room:
            raise BadInput("nested-too-deep", _NESTED_TOO_DEEP)
        for inner in value.values() if isinstance(value, dict) else value:
            _refuse_excess(inner, room - 1)
