import pytest

from blm.files.rulesets import ruleset_from
from blm.language.narration.rulebook import clauses
from blm.language.voice import Voice


def changed_by(flags, base):
    usual = clauses(ruleset_from(base), Voice())
    return {(it.number, it.source) for it in clauses(ruleset_from(base | flags), Voice()) if it not in usual}


def test_all_29_rules_are_told_in_order():
    numbers = [clause.number for clause in clauses(ruleset_from({}), Voice())]
    assert (numbers, set(numbers)) == (sorted(numbers), set(range(1, 30)))


@pytest.mark.parametrize(
    ("flags", "changed"),
    [
        ({"season_cards": True}, {(17, "book")}),
        ({"season_plus50": True}, {(10, "house")}),
        ({"wins": 3}, {(18, "house"), (19, "house")}),
        ({"series_wins": 2}, {(13, "house")}),
        ({"semi_wins": 2}, {(27, "ruling")}),
        ({"semi_cards": True}, {(27, "house")}),
        ({"keep_hands": True}, {(14, "house")}),
        ({"tiebreak_goals": "head-to-head"}, {(23, "ruling")}),
        ({"die": [0, 1]}, {(4, "house")}),
        ({"box": True}, {(21, "house")}),
    ],
)
def test_a_flag_changes_its_own_rule_and_is_never_passed_off_as_the_books(flags, changed):
    assert changed_by(flags, {"four_team": True}) == changed
