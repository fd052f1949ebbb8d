import pytest

from blm.core.rules import Rules, Stage
from blm.files.decks import built_in_deck
from blm.files.players import roster_from
from blm.game.game import face_off

STRONG, DEEP = roster_from("G10 D9 D9 F9 F9 F8"), roster_from("G8 D8 D8 F10 F8 F8 F7r")
DECK = built_in_deck()


def start(stage=Stage.FINAL, **flags):
    return face_off(Rules(**flags), stage, (4, 2), (STRONG, DEEP))


def period(game, turns, dice):
    for card in turns.split():
        game = game.after_pass() if card == "-" else game.after_play(DECK[card])
    return game.after_roll(dice)


@pytest.mark.parametrize(
    ("stage", "flags", "cards", "plus50"),
    [
        (Stage.SEASON, {"semi_cards": True}, False, 0),
        (Stage.SEASON, {"season_cards": True}, True, 0),
        (Stage.TIEBREAK, {}, False, 0),
        (Stage.TIEBREAK, {"season_cards": True, "season_plus50": True}, True, 4),
        (Stage.SEMIFINAL, {"season_cards": True}, False, 4),
        (Stage.SEMIFINAL, {"semi_cards": True}, True, 4),
        (Stage.FINAL, {}, True, 4),
    ],
)
def test_where_cards_and_plus50_count(stage, flags, cards, plus50):
    game = start(stage, **flags)
    assert (game.turn, game.plus50) == (4 if cards else None, (plus50, 0))


@pytest.mark.parametrize(
    ("turns", "goals"), [("injured-forward - rookie-mistake", 2), ("rookie-mistake - injured-forward", 1)]
)
def test_a_count_sees_the_starters_at_its_place_in_the_order(turns, goals):
    assert period(start(), turns, (1, 1)).score == (goals, 1)


def test_cancelled_cards_leave_nothing_behind():
    game = period(start(), "momentum great-save pep-talk great-save injured-goalie great-save", (1, 1))
    assert (game.score, game.benches, len(game.played)) == ((1, 1), start().benches, 6)


def test_the_floor_of_zero_applies_to_the_total_and_not_card_by_card():
    game = period(start(), "penalty-kill - penalty-kill - penalty-kill hat-trick", (1, 1))
    assert game.score == (1, 1)


def test_overtime_has_no_window_and_is_won_by_one_goal():
    game = period(period(period(start(), "", (1, 3)), "", (1, 3)), "shutout power-play great-save", (1, 3))
    assert (game.score, game.is_over) == ((7, 6), True)
    game = period(period(period(start(), "", (1, 3)), "", (1, 3)), "", (1, 1)).after_roll((2, 2))
    assert (game.score, game.turn, game.is_over) == ((7, 7), None, False)
    box = game.after_roll((1, 3)).box_score()
    assert (box.score, box.overtime, box.winner, len(box.periods)) == ((7, 8), True, 2, 3)
