"""`--help`, and what a mistyped command line is told."""

import re

import pytest

from blm.cli.command_line import PLACEHOLDERS
from blm.cli.main import COMMANDS
from blm.core.voice import LANGUAGES, Voice
from tests.process import blm
from tests.saves.hosts import run

NAMES = [command.name for group in COMMANDS.values() for command in group]
PAGES = [[], *([name] for name in NAMES)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_page_fits_and_cuts_no_word_short(lang, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    for command in PAGES:
        status, page, err = run(*command, "--help", "--lang", lang)
        assert (status, err) == (0, "") and " ".join(["blm", *command]) in page
        assert not re.search(r"…|<\w+>|\b(None|True|False)\b", page), page
        assert max(map(len, page.splitlines())) <= 80, page


def test_the_french_pages_hold_no_english():
    placeholders = [word for word, term in PLACEHOLDERS.items() if Voice("fr")(term) != word]
    english = re.compile(
        rf"(?<![-\w])(the|and|Show|Usage|default|required|env|{'|'.join(placeholders)})(?![-\w])"
    )
    for command in PAGES:
        assert english.search(run(*command, "-h").out)
        assert english.findall(run("--lang", "fr", *command, "-h").out) == [], command


def test_the_simulator_stands_apart_from_the_evening():
    sections = [re.findall(r"^│ ([a-z]+)  ", block, re.M) for block in run().out.split("╭")]
    evening, *_, simulator = filter(None, sections)
    assert "league" in evening and simulator == ["simulate", "duel", "run"]
    assert [name for section in sections for name in section] == NAMES


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("league", "Usage: blm league [OPTIONS]"),
        ("league", "--seed N The same seed"),
        ("league", "--four-team --no-four-team"),
        ("run", "Scenario files."),
        ("duel", "games to play. 1000 if left out."),
        ("serve", "--browser --no-browser"),
        ("nights", "Or set BLM_DB."),
    ],
)
def test_a_page_says_what_to_type(command, shown):
    assert shown in " ".join(run(command, "--help").out.replace("│", " ").split())


def test_no_command_at_all_gets_the_help():
    assert run().out == run("--lang", "en").out == run("--help").out


def test_the_first_page_leads_a_newcomer_to_the_browser():
    assert "New here? Type: blm serve" in run("--help").out


def test_a_command_loads_only_what_it_needs():
    loaded = re.findall(r"\| +([\w.]+)$", blm("demo", "--json", PYTHONPROFILEIMPORTTIME="1").stderr, re.M)
    heavy = {"chardet", "fastapi", "prompt_toolkit", "sqlmodel", "typer.rich_utils", "blm.sim"}
    assert "typer" in loaded and heavy.isdisjoint(loaded)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("leage", "Did you mean “league”?"),
        ("--zzz", "“--zzz” has no place here. See: blm --help"),
        ("league --sed 3", "no flag --sed here. Did you mean “--seed”?"),
        ("league --seed", "--seed needs a value after it. See: blm league --help"),
        ("league --seed x", "--seed takes a whole number"),
        ("league --json=3", "--json takes no value"),
        ("run", "FILE is missing"),
        ("nights 3", "“3” has no place here. See: blm nights --help"),
        ("simulate --versus --wins", "--wins needs a value"),
        ("run --lang fr", "Il manque FICHIER"),
    ],
)
def test_a_mistyped_line_gets_one_message(typed, message):
    status, out, err = run(*typed.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and message in err


def flags_in(command):
    return set(re.findall(r"^│ (--[\w-]+)", run(command, "--help").out, re.M))


def test_a_page_lists_only_the_flags_that_bear_on_its_command():
    assert flags_in("cards") == {
        "--write",
        "--json",
        "--db",
        "--lang",
        "--help",
        "--deck",
        "--players",
        "--rules",
    }
    assert {"--hand", "--series-wins"} <= flags_in("finals") and "--hand" not in flags_in("league")
    assert flags_in("finals").isdisjoint({"--wins", "--four-team", "--season-cards", "--money", "--preset"})
    assert "--box" not in flags_in("simulate") | flags_in("demo") | flags_in("duel")


def test_a_flag_that_is_not_listed_is_still_taken():
    assert run("cards", "--wins", "3", "--four-team") == run("cards")


def test_the_books_alternative_rules_come_first_and_the_house_numbers_stand_apart():
    panels = run("league", "--help").out.split("╭─ ")[3:]
    flags = {it.split(" ─")[0]: re.findall(r"^│ (--[\w-]+)", it, re.M) for it in panels}
    assert list(flags) == ["The book's alternative rules", "Your box", "House rules", "House numbers"]
    assert flags["The book's alternative rules"] == ["--season-cards", "--four-team"]
    assert {"--wins", "--money", "--redeal"} <= set(flags["House numbers"])
