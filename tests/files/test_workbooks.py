"""A season read from an .xlsx or an .ods file."""

import zipfile
from pathlib import Path

import pytest

from blm.boards.explain import explain
from blm.core.problems import BadInput
from blm.core.voice import Voice
from blm.files.sheets import read_sheet
from tests.saves.hosts import run

XLSX = Path(__file__).parent / "inputs" / "workbook.xlsx"
GAMES = [["Home", "Goals", "Away", "Goals"], ["Ann", 7, "Benoît", 5], [], ["Benoît", 3, "Ann", 0]]
STANDINGS = [["GM", "W", "L", "GF"], ["Ann", 1, 1, 7], ["Benoît", 1, 1, 8]]
OFFICE = "urn:oasis:names:tc:opendocument:xmlns"


def cell(value):
    if isinstance(value, int):
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
    return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'


def table(name, rows, repeats=1):
    # LibreOffice fills a sheet out to its edges with repeated blanks.
    edge = '<table:table-cell table:number-columns-repeated="1000"/>'
    row = '<table:table-row table:number-rows-repeated="{}">{}' + edge + "</table:table-row>"
    body = "".join(row.format(repeats, "".join(map(cell, it))) for it in rows) + row.format(1_000_000, "")
    return f'<table:table table:name="{name}">{body}</table:table>'


@pytest.fixture
def ods(tmp_path):
    def ods(*tables: str) -> Path:
        spaces = " ".join(f'xmlns:{it}="{OFFICE}:{it}:1.0"' for it in ("office", "table", "text"))
        body = f"<office:body><office:spreadsheet>{''.join(tables)}</office:spreadsheet></office:body>"
        with zipfile.ZipFile(path := tmp_path / "season.ods", "w", zipfile.ZIP_DEFLATED) as book:
            book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            book.writestr("META-INF/manifest.xml", "<manifest/>")
            book.writestr(
                "content.xml", f"<office:document-content {spaces}>{body}</office:document-content>"
            )
        return path

    return ods


def refusal(path, tab=None):
    with pytest.raises(BadInput) as caught:
        read_sheet(path, tab)
    return explain(caught.value, Voice())


def edited(folder, old: bytes, new: bytes) -> Path:
    with (
        zipfile.ZipFile(XLSX) as source,
        zipfile.ZipFile(path := folder / "edited.xlsx", "w", zipfile.ZIP_DEFLATED) as book,
    ):
        for name in source.namelist():
            book.writestr(name, source.read(name).replace(old, new))
    return path


def test_the_one_sheet_that_holds_games_is_read(ods):
    others = table("Table", STANDINGS), table("Notes", [["Bring snacks"]]), table("Next week", GAMES[:1])
    sheet = read_sheet(ods(*others, table("Games", GAMES)))
    assert [(row.line, row.score) for row in sheet.rows] == [(2, (7, 5)), (4, (3, 0))]
    assert (sheet.tab, sheet.names) == ("Games", ("Ann", "Benoît"))


def test_with_games_on_two_sheets_the_host_is_asked_which(ods):
    path = ods(table("March", GAMES), table("Table", STANDINGS), table("Février", GAMES[:2]))
    status, _, err = run("standings", path)
    assert status == 2 and "--sheet: March or Février" in err
    status, _, err = run("standings", path, "--sheet", "fevrier")
    assert status == 0 and "Read 1 game, 2 GMs, from the sheet “Février”." in err
    assert "March, Table or Février" in refusal(path, "April")


@pytest.mark.parametrize("start", [0, 1], ids=["headings", "none"])
def test_a_sheet_with_a_bad_row_is_not_passed_over_for_a_sound_one(ods, start):
    path = ods(table("Old", GAMES), table("New", [*GAMES[start:], ["Ann", "five", "Benoît", 1]]))
    assert "Old or New" in refusal(path)
    assert f"New: line {5 - start}, column 2" in refusal(path, "New")


def test_the_limits_hold_for_what_a_workbook_unpacks_to(ods, tmp_path):
    assert "limit of 10000 rows" in refusal(ods(table("Games", GAMES, repeats=500_000)))
    assert "limit of 5 MB" in refusal(ods(table("Games", [["x" * 2**20]], repeats=9_000)))
    assert "limit of 5 MB" in refusal(edited(tmp_path, b"</sheetData>", b" " * 2**23 + b"</sheetData>"))
    far = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    assert "limit of 10000 rows" in refusal(edited(tmp_path, b"</sheetData>", far))


@pytest.mark.parametrize(
    "data", [XLSX.read_bytes()[:3000], b"\xd0\xcf\x11\xe0" + bytes(600)], ids=["cut", "xls"]
)
def test_a_workbook_that_cannot_be_opened_says_what_to_do(tmp_path, data):
    (path := tmp_path / "season.xlsx").write_bytes(data)
    assert "save it as CSV" in refusal(path)
