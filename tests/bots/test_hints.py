"""The suggested move, and what each card is worth."""

import pytest

from blm.boards.hints import hint_lines, worth_text
from blm.bots.advice import Reason, advise
from blm.core.rules import Mode
from blm.core.seats import GM
from blm.core.voice import Voice
from blm.files.rulesets import ruleset_from
from blm.night.moves import Draft
from blm.night.night import Night
from blm.night.setup import Setup
from blm.table.autoplay import Autoplay
from tests.bots.positions import ANN, BOB, PAR_TEAM, final, league, played, quiet_period

TO_THE_THIRD = quiet_period(2, 2) * 2


def hint(night, seat=ANN):
    return hint_lines(night.view(seat), Voice())


def test_a_hint_names_the_card_and_what_it_brings():
    move, why = hint(final("power-play", "", TO_THE_THIRD))
    assert "power play" in move.lower().replace("-", " ")
    assert why == "If it stands: +1 goal · win chance 50% → 78%."


@pytest.mark.parametrize(
    ("night", "reason"),
    [
        (lambda: final("great-save", "shutout"), Reason.NOTHING_HELPS),
        (lambda: final("", "shutout"), Reason.NOTHING_HELPS),
        (lambda: final("power-play", "", quiet_period(3, 1), keep_hands=True), Reason.BETTER_LATER),
        (lambda: final("power-play", "shutout", "pass Ann"), Reason.NOTHING_TO_DECIDE),
        (lambda: league("G6 D10 D10 F10 F10 F10", ""), Reason.BEST_PILE),
        (lambda: league("G6 D10 D10 D9 D8 F10 F10 F10 F9 F9 F8 F6", ""), Reason.MAKES_ROOM),
        (lambda: league("G10 G10 D10 D10 D10 F10 F10 F10 F10", ""), Reason.NO_BETTER_PLAYER),
        (lambda: played(league("", "", ""), "game Bob Cleo"), Reason.NOTHING_TO_DECIDE),
        (lambda: league(PAR_TEAM, PAR_TEAM, levels=(None, None), box=True), Reason.REAL_BOX),
    ],
)
def test_each_hint_has_its_reason_and_a_legal_move(night, reason):
    night = night()
    advice = advise(night.view(ANN))
    assert advice.reason is reason
    assert advice.move in (None, *night.options(ANN))
    assert not any("None" in line or "{" in line for line in hint(night))


def test_the_stand_alone_draft_gets_a_hint_too():
    night = played(Night(Setup(Mode.FINALS, (GM("Ann"), GM("Bob")), ruleset_from({}))), "roll 3 1")
    assert isinstance(advise(night.view(ANN)).move, Draft)
    assert advise(night.view(BOB)).move is None


def test_a_hint_is_the_same_whatever_the_opponent_holds_and_however_often_asked():
    hand = "breakaway shutout great-save momentum"
    one, other = final(hand, "great-save shutout"), final(hand, "hat-trick comeback", seed=1)
    assert hint(one) == hint(other) == hint(one)


def test_the_room_gets_no_hint():
    assert advise(final("hat-trick", "shutout").view()).move is None


def test_the_waiting_side_is_told_its_own_chance():
    night = final("", "shutout", quiet_period(2, 1) + quiet_period(2, 2))
    assert hint(night, BOB)[-1].endswith("your win chance is 22%.")


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("breakaway", "+2 goals · win chance 50% → 94%"),
        ("hat-trick", "+3 goals · win chance 50% → 100%"),
        ("comeback", "no gain right now"),
        ("great-save", "nothing to cancel"),
    ],
)
def test_a_card_s_worth_is_given_from_its_holder_s_side(card, text):
    night = final(card, card if card != "hat-trick" else "shutout", TO_THE_THIRD)
    assert {worth_text(night.view(seat), card, Voice()) for seat in (ANN, BOB)} == {text}


def test_a_near_certainty_is_not_shown_as_one():
    night = final("hat-trick", "", quiet_period(2, 1) + "play Ann hat-trick")
    assert "99%" in hint(night)[-1]


def test_a_card_has_no_worth_outside_a_window():
    assert worth_text(final("breakaway", "", "pass Ann; pass Bob").view(ANN), "breakaway", Voice()) == ""


def managing(team, results="", rivals=PAR_TEAM, **options):
    night = league(team, *[rivals] * 3, preset="manager", prospects=False, money=100, **options)
    for winner, loser in (it.split(">") for it in results.split()):
        played(night, f"result {winner} 3 {loser} 1")
    return night


@pytest.mark.parametrize(
    ("night", "said"),
    [
        (lambda: managing("G9 D9 D7 D7 F9 F9 F9", income=0), "spend Ann D7 Training him"),
        (lambda: managing(PAR_TEAM, "Bob>Dan " * 4 + "Ann>Dan " * 2), "card to carry into the final"),
        (lambda: managing(PAR_TEAM, "Bob>Dan " * 4 + "Ann>Dan Cleo>Dan " * 2), "that decide your place"),
        (lambda: managing("G9 D9 D9 D9 F9 F9 F6", rivals="G9 D9 D6 F9 F9 F9 F9"), "Bob would give you"),
    ],
)
def test_a_hint_between_games_says_why(night, said):
    assert said in " ".join(hint(night()))


def test_a_suggested_trade_is_taken():
    night = managing("G9 D9 D9 D9 F9 F9 F6", rivals="G9 D9 D6 F9 F9 F9 F9")
    assert Autoplay(night).propose(advise(night.view(ANN)).move)
