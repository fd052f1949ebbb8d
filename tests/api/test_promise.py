"""What is public stays as it is, and docs/python.md names exactly that."""

import doctest
import inspect
import re
import subprocess
import sys

import pytest

import blm
from blm.files.rulesets import RULE_KEYS, ruleset_from, ruleset_table
from tests.language.test_wording import raised
from tests.process import ROOT

PAGE = ROOT / "docs" / "python.md"
MEMBERS = {
    "league": "",
    "finals": "",
    "Bot": "",
    "Night": "moves apply view play_by_play",
    "View": "gm phase turn champion hand moves chances gms game live summary",
    "GM": "roster power money cards bot left",
    "Game": "stage home away period score played win_chance",
    "Move": "verb card",
    "Error": "code",
    "BadSetup": "",
    "UnreadableMove": "",
    "IllegalMove": "",
}


def bare_signature(function):
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([it.replace(annotation=it.empty) for it in parameters]))


def test_the_examples_run():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_the_public_names():
    assert set(blm.__all__) == set(dir(blm)) == set(MEMBERS)
    assert all(getattr(blm, name).__module__ == "blm.api" for name in MEMBERS if name != "Bot")
    with pytest.raises(AttributeError):
        _ = blm.Autoplay


def test_the_public_members():
    night = blm.league("Ann", "Bob", seed=1)
    night.apply("game Ann Bob")
    view = night.view("Ann")
    for value in (night, view, view.gms["Ann"], view.game, view.moves[0], blm.Error("code", "Words.")):
        kind = type(value)
        own = {name for name in dir(value) if not name.startswith("_")} - set(dir(kind.__base__))
        assert own == set(MEMBERS[kind.__name__].split())


@pytest.mark.parametrize(
    ("function", "signature"),
    [
        (blm.league, "(*gms, bots=None, seed=None, lang='en', **rules)"),
        (blm.finals, "(*gms, bots=None, seed=None, lang='en', **rules)"),
        (blm.Night.apply, "(self, move)"),
        (blm.Night.view, "(self, gm=None)"),
        (blm.Night.play_by_play, "(self)"),
        (blm.View.summary, "(self)"),
    ],
)
def test_the_signatures(function, signature):
    assert bare_signature(function) == signature


def test_every_rule_flag_is_a_keyword():
    rules = ruleset_table(ruleset_from({"deadline": 4})) | {"preset": "book"}
    assert set(rules) == set(RULE_KEYS)
    assert blm.league("Ann", "Bob", **rules).view().phase == "season"


def test_the_page_names_exactly_what_is_public():
    before, reference = PAGE.read_text(encoding="utf-8").split("\n## Reference\n")
    members = {f"{name}.{member}" for name, members in MEMBERS.items() for member in members.split()}
    assert set(re.findall(r"^\| `([\w.]+)", reference, re.MULTILINE)) == {*MEMBERS, *members}
    assert all(f"`{flag}`" in reference for flag in RULE_KEYS)
    codes = re.findall(r"`([a-z]+(?:-[a-z]+)+)`", before)
    assert codes and set(codes) <= {code for code, _, _ in raised()}


def loaded_by(code):
    program = f"import sys; before = set(sys.modules); {code}; print(*set(sys.modules) - before)"
    return subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_importing_loads_nothing():
    assert loaded_by("import blm") == ["blm"]


def test_a_night_loads_no_screen_and_no_database():
    loaded = {name.partition(".")[0] for name in loaded_by("import blm; blm.league('Ann', 'Bob')")}
    assert loaded.isdisjoint({"rich", "typer", "prompt_toolkit", "sqlmodel", "jinja2", "fastapi"})
