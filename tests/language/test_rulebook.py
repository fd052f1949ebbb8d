import pytest

from blm.boards.rulebook import clauses
from blm.core.voice import Voice
from blm.files.rulesets import ruleset_from
from tests.cards.decks import COMPOSED, card


def changed_by(flags, base):
    usual = clauses(ruleset_from(base), Voice())
    return {(it.number, it.source) for it in clauses(ruleset_from(base | flags), Voice()) if it not in usual}


def test_every_rule_is_told_in_order():
    numbers = [clause.number for clause in clauses(ruleset_from({}), Voice())]
    assert (numbers, set(numbers)) == (sorted(numbers), set(range(1, 38)) - {31})
    more = clauses(ruleset_from({"preset": "manager", "side_by_side": True}), Voice())
    assert {clause.number for clause in more} - set(numbers) == {31, 39, 40, 41}


def test_rule_38_is_told_as_far_as_the_deck_uses_it():
    def told(deck):
        return [it.text for it in clauses(ruleset_from({"deck": deck}), Voice()) if it.number == 38]

    [only] = told({"call-up": card("draw 1", copies=14)})
    assert only.startswith("A card's draw") and len(told(COMPOSED)) == 6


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
        ({"hand": 5}, {(15, "house")}),
        ({"redeal": [6, 7]}, {(14, "house")}),
        ({"handover": [3, 0]}, {(28, "house")}),
        ({"deadline": 2}, {(18, "house")}),
        ({"loss_cards": 1}, {(33, "house")}),
        ({"loss_pay": 100}, {(33, "house")}),
        ({"income": 100}, {(33, "house")}),
        ({"odds": False}, {(33, "house")}),
        ({"money": 100}, {(21, "house")}),
        ({"draft_price": 100}, {(21, "house")}),
        ({"buyout_price": 100}, {(21, "house")}),
        ({"even_rosters": True}, {(39, "house")}),
        ({"prospects": True}, {(40, "house")}),
        ({"side_by_side": True}, {(30, "house"), (31, "ruling")}),
        ({"box": True}, {(21, "house"), (35, "ruling")}),
    ],
)
def test_a_flag_changes_its_own_rule_and_is_never_passed_off_as_the_books(flags, changed):
    assert changed_by(flags, {"four_team": True}) == changed
