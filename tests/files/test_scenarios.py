import json
from dataclasses import fields, replace

import pytest

from blm.core.rules import Rules
from blm.files.decks import built_in_deck
from blm.files.rulesets import ruleset_from
from blm.files.scenarios import play_scenario, read_scenario
from tests.process import ROOT, blm

SCENARIOS = sorted((ROOT / "scenarios").glob("*.toml"))
HEAD = 'mode = "league"\ngms = ["Ann", "Zoé"]\n'
each_scenario = pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)


def each_change(value):
    """The value again with one thing wrong, for each thing that it says."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from (value | {key: wrong} for wrong in each_change(inner))
    elif isinstance(value, list):
        yield [*value, {}]
        for at, inner in enumerate(value):
            yield from ([*value[:at], wrong, *value[at + 1 :]] for wrong in each_change(inner))
    else:
        yield not value if isinstance(value, bool) else value + type(value)(1)


def failures(tmp_path, text):
    path = tmp_path / "night.toml"
    path.write_text(HEAD + text, encoding="utf-8")
    return [failure.code for failure in play_scenario(read_scenario(path)).failures]


@each_scenario
def test_it_passes_under_any_seed_and_fails_when_any_expectation_is_changed(path):
    scenario = read_scenario(path)
    for seed in range(3):
        assert play_scenario(scenario._replace(setup=replace(scenario.setup, seed=seed))).failures == []
    changes = list(each_change(scenario.expect))
    assert changes
    for wrong in changes:
        assert len(play_scenario(scenario._replace(expect=wrong)).failures) == 1


def test_every_card_and_every_flag_has_a_scenario():
    assert {f"card-{card}" for card in built_in_deck().ids} <= {path.stem for path in SCENARIOS}
    usual, used = ruleset_from({}), [read_scenario(path).setup.ruleset for path in SCENARIOS]
    for flag in fields(Rules):
        assert any(getattr(it.rules, flag.name) != flag.default for it in used), flag.name
    assert any(it.deck != usual.deck and it.players != usual.players for it in used)


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("moves = 'result Ann 5 Zoé 5'", ["move-failed"]),
        ("moves = '! result Ann 5 Zoé 4'", ["move-allowed"]),
        ("moves = '! no such move'", []),
        ("expect.deadline = 0", ["expected-otherwise"]),
        ("expect.gms.Nobody = {}", ["expected-otherwise"]),
        ("expect.gms.Ann.hand = []\nrules.box = true", ["expected-otherwise"]),
        ("moves = 'result Zoé 5 Ann 4'\nexpect.games = [{ home = 'Zoe\u0301' }]", []),
        ("moves = 'result Ann 5 Zoé 4'\nchance.1.card = ['shutout']\nexpect.gms.Ann.hand = ['shutout']", []),
    ],
)
def test_what_fails(tmp_path, text, codes):
    assert failures(tmp_path, text) == codes


def test_run_prints_one_object_a_file_and_exits_1_on_a_changed_expectation(tmp_path):
    good, changed = ROOT / "scenarios/tie-goals.toml", tmp_path / "changed.toml"
    changed.write_text(good.read_text().replace("goals_for = 20", "goals_for = 21"))
    done = blm("run", changed, good, "--json")
    first, second = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, "error" in second) == (1, False)
    assert "expect.gms.Cy.goals_for: expected 21, but found 20" in first["error"]


def test_one_seed_is_one_night_under_any_hash_seed():
    one, other = (blm("run", *SCENARIOS, "--json", PYTHONHASHSEED=seed) for seed in "12")
    assert (one.returncode, len(one.stdout.splitlines()), one.stdout) == (0, len(SCENARIOS), other.stdout)


def test_the_scenario_in_the_manual_gives_the_json_in_the_manual(tmp_path):
    manual = (ROOT / "docs/files.md").read_text(encoding="utf-8")
    scenario, printed = (manual.split(f"```{kind}")[1].split("```")[0] for kind in ("toml", "json"))
    (tmp_path / "night.toml").write_text(scenario)
    played = play_scenario(read_scenario(tmp_path / "night.toml"))
    assert (played.failures, played.summary()) == ([], json.loads(printed))
