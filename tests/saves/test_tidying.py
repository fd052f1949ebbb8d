"""Deleting, restoring and merging: nothing is destroyed, and a refusal changes nothing."""

import pytest

from tests.saves.hosts import run

SHORT = ("--wins", 2, "--series-wins", 1)


@pytest.fixture(autouse=True)
def three_nights(db):
    for one, other in [("Ann", "Bob"), ("Robert", "Ann"), ("Cy", "Bobby")]:
        run("league", one, other, *SHORT, moves=[f"result {one} 3 {other} 1"] * 3)


def nights_of():
    return {gm["name"]: gm["nights"] for gm in run("stats", "--json").json["gms"]}


def numbers(*flags):
    return [night["number"] for night in run("nights", "--json", *flags).json]


def test_a_deleted_night_leaves_the_list_and_the_records_until_it_is_restored():
    before = [run(command, "--json").json for command in ("nights", "stats", "report")]
    assert "blm restore 3" in run("delete", 3).out
    assert (numbers(), numbers("--deleted")) == ([1, 2], [3])
    assert nights_of() == {"Ann": 2, "Bob": 1, "Robert": 1}
    assert run("report", "--json").json["champion"] == "Robert"
    status, _, err = run("resume", 3)
    assert status == 2 and "blm restore 3" in err
    assert run("restore", 3).status == 0
    assert [run(command, "--json").json for command in ("nights", "stats", "report")] == before


def test_a_deleted_nights_number_is_not_given_again():
    for number in (1, 2, 3):
        run("delete", number)
    assert run("report").status == 2
    assert "Night 4 is saved" in run("league", "Ann", "Bob").out


def test_merged_names_are_one_person_in_the_records_and_in_each_report():
    assert "Bob counts as Robert" in run("merge", "bob", "ROBERT").out
    assert nights_of() == {"Ann": 2, "Robert": 2, "Cy": 1, "Bobby": 1}
    stats = run("stats", "--json").json
    assert [(it["name"], it["points"]) for it in stats["table"][:2]] == [("Ann", 8), ("Robert", 8)]
    assert (stats["head_to_head"][0]["wins"], stats["head_to_head"][0]["losses"]) == (3, 3)
    for format in ("text", "html", "json", "csv", "recap"):
        report = run("report", 1, "--format", format).out
        assert "Robert" in report and "Bob" not in report.replace("Robert played this night as Bob.", "")
    assert "Robert played this night as Bob." in run("report", 1).out
    assert run("standings", 1, "--json").json == run("report", 1, "--json").json
    assert "Robert" not in run("export", 1).out


def test_merges_follow_on_and_each_can_be_taken_back():
    before = run("stats", "--json").json
    run("merge", "Bobby", "Bob")
    run("merge", "Bob", "Robert")
    assert nights_of()["Robert"] == 3 and run("merge").out.count("counts as") == 2
    assert "two people again" in run("merge", "--undo", "bob").out
    assert nights_of() == {"Ann": 2, "Bob": 2, "Robert": 1, "Cy": 1}
    run("merge", "--undo", "Bobby")
    assert run("stats", "--json").json == before and "No names are merged" in run("merge").out


def test_two_merged_names_who_later_sit_together_are_two_on_that_night():
    run("merge", "Bob", "Robert")
    run("league", "Bob", "Robert", moves=["result Bob 1 Robert 0"])
    assert list(run("report", "--json").json["gms"]) == ["Bob", "Robert"]
    assert (nights_of()["Robert"], nights_of()["Bob"]) == (3, 1)


def test_a_bot_is_not_merged_with_its_namesakes_other_name():
    run("merge", "Bob", "Robert")
    run("league", "Ann", "--bot", "Bob")
    assert list(run("report", "--json").json["gms"]) == ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("delete 9", "no night “9”"),
        ("delete 0", "no night “0”"),
        ("delete last", "no night “last”"),
        ("restore 9", "no night “9”"),
        ("restore 1", "nothing to restore"),
        ("merge Ann Bob", "both played in night 1"),
        ("merge Cy Bob", "Cy and Bobby both played in night 3"),
        ("merge Robrt Bob", "Did you mean “Robert”?"),
        ("merge Ann ANN", "already count as one"),
        ("merge Bob Bobby", "already count as one"),
        ("merge Bobby Robert", "Bobby already counts as Bob"),
        ("merge Ann", "blm merge Bob Robert"),
        ("merge --undo Ann", "has not been merged"),
        ("stats --since 3/4/2026", "2026-03-04 or 2026-04-03"),
        ("stats --until someday", "not a date"),
        ("stats --format csv", "text, json or html"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(db, command, cause):
    run("merge", "Bobby", "Bob")
    before = db.read_bytes()
    status, out, err = run(*command.split())
    assert (status, out) == (2, "") and cause in err
    assert db.read_bytes() == before
