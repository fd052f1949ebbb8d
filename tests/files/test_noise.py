"""However the clean season is dressed up, it gives its own games or is refused: never other games."""

import random
from pathlib import Path

import pytest

from blm.core.problems import BadInput
from blm.core.rules import Mode
from blm.core.seats import GM
from blm.files.rulesets import ruleset_from
from blm.files.sheets import read_sheet, sheet_record
from blm.night.setup import Setup

CLEAN = read_sheet(Path(__file__).parent / "inputs" / "clean.csv")
RULESET = ruleset_from({"box": True})
FILES = 400

# The cells of a row, and headings that go with them. The winner is w, the loser l, and r is W or L.
FORMS = [
    ("{h}|{x}|{a}|{y}", "home|home goals|away|away goals"),
    ("{h}|{x}|{y}|{a}", "Domicile|Buts|Buts|Visiteur"),
    ("{a}|{y}|{h}|{x}", "Visitor|G|Home|G"),
    ("{h}|{a}|{x}|{y}", "GM|Opponent|GF|GA"),
    ("{h}|{x}-{y}|{a}", "Team 1|FT|Team 2"),
    ("{h}|{x}:{y}|{a}", "Local|Pointage|Visiteur"),
    ("{h}|{a}|{x} - {y}", "Home|Away|Score"),
    ("{h}|vs {a}|{x}-{y}", "Player|Opponent|Result"),
    ("{h}|contre|{a}|{x} à {y}", "Équipe A||Équipe B|Résultat"),
    ("{a}|{y}|@|{h}|{x}", "Away|Goals||Home|Goals"),
    ("{h}|{a}|{r}|{most}-{least}", "GM|Opponent|W/L|Score"),
    ("{h}|{r}|{most}-{least}|{a}", "GM|Result|Score|Opponent"),
    ("{w}|{l}|{most}-{least}", "Winner|Loser|Score"),
    ("{w}|beat|{l}|{most}-{least}", "Winner||Loser|Score"),
    ("{l}|perd|{most}-{least}|contre {w}", "Perdant||Score|Gagnant"),
]
COLUMNS = [
    ("{n}", "Game"),
    ("{table}", "Table"),
    ("Table {table}", "Where"),
    ("Round {table}", "Round"),
    ("1{n}:25", "Time"),
    ("7:1{n}", "Heure"),
    ("19h0{n}", "Heure"),
    ("2026-03-0{n}", "Date"),
    ("{n}/3/2026", "Date"),
    ("Mar {n}", "Date"),
    ("Fri", "Day"),
    ("Kitchen", "Lieu"),
    ("{w}", "Best player"),
    ("2-1", "First period"),
    ("3{n}", "Shots"),
]
AFTER_A_CELL = [
    "OT",
    "(OT)",
    "(prol.)",
    "SO",
    "*",
    "(2-1)",
    "[1-0, 2-2]",
    "(close)",
    "again",
    "wins",
    "19:30",
]
LINES = [
    "",
    "Round 2",
    "Semaine 3",
    "Friday January 9, 2026",
    "Saison 2025-2026",
    "Best of 7, first to 5",
    "Page 1 of 2",
    "Total 49 38",
    "Ann vs Chloé",
    "Ann vs Chloé 19:30",
    "Ann 5-1",
    "Champion: Ann",
    "# Ann 1 Chloé 0",
]


def dressed_up(dice: random.Random) -> str:
    cells, headings = (part.split("|") for part in dice.choice(FORMS))
    for cell, heading in dice.sample(COLUMNS, dice.randint(0, 2)):
        at = dice.choice([0, 0, len(cells), len(cells), dice.randint(0, len(cells))])
        cells.insert(at, cell)
        headings.insert(at, heading)
    rows = []
    for n, (_, (h, a), (x, y), *_) in enumerate(CLEAN.rows, 1):
        w, loser, r = (h, a, "W") if x > y else (a, h, "L")
        facts = {"h": h, "a": a, "x": x, "y": y, "w": w, "l": loser, "r": r, "n": n, "table": n % 2 + 1}
        rows.append([cell.format(**facts, most=max(x, y), least=min(x, y)) for cell in cells])
    for row in dice.choice([[], [], dice.sample(rows, 1), rows]):
        row[dice.randrange(len(row))] += f" {dice.choice(AFTER_A_CELL)}"
    lines = list(map(dice.choice([",", ", ", ";", "\t", " | ", "   ", " "]).join, [headings, *rows]))
    del lines[: dice.randint(0, 1)]
    for line in dice.sample(LINES, dice.randint(0, 2)):
        lines.insert(dice.randint(0, len(lines)), line)
    return "\n".join(lines)


def games(sheet):
    return [set(zip(row.names, row.score, strict=True)) for row in sheet.rows]


@pytest.mark.parametrize("seed", range(3))
def test_noise_never_gives_another_table(tmp_path, seed):
    dice, path, read = random.Random(seed), tmp_path / "season.txt", 0
    for _ in range(FILES):
        text = dressed_up(dice)
        path.write_text(text, encoding=dice.choice(["utf-8", "utf-16", "cp1252"]))
        try:
            sheet = read_sheet(path)
            sheet_record(sheet, Setup(Mode.LEAGUE, tuple(map(GM, sheet.names)), RULESET))
        except BadInput:
            continue
        assert games(sheet) == games(CLEAN), text
        read += 1
    # Refusing everything would be safe, and useless.
    assert read > FILES / 3
