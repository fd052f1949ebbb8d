from blm.core.problems import Problem
from blm.game.turns import CardPlayed
from tests.night.script import ANN, BOB, Undoable, final, league, play

SEED = 987654321987654321


def seen_by_ann(night, lines):
    night = Undoable(night)
    for line in lines.split(";"):
        try:
            yield play(night, line)
        except Problem as problem:
            yield str(problem)
        yield night.view(), night.view(ANN), list(night.history())


def test_two_nights_that_differ_in_bobs_hand_and_the_pile_look_the_same_to_ann():
    lines = """result Bob 5 Cy 4; trade Bob {card} for Cy 100k; undo; trade Ann shutout for Bob;
        trade Ann breakaway for Bob; game Ann Bob; play Bob {card}; play Ann breakaway; play Ann shutout;
        play Ann hat-trick; pass Bob; pass Ann; roll; undo; undo; undo; undo; undo; leave Bob"""
    one, other = (
        list(
            seen_by_ann(
                league(hands={"Ann": ["hat-trick", "shutout"], "Bob": [card]}, pile=[top], season_cards=True),
                lines.format(card=card),
            )
        )
        for card, top in [("great-save", "breakaway"), ("breakaway", "comeback")]
    )
    assert one == other


def test_no_view_and_no_traceback_shows_the_seed():
    night = league(seed=SEED, hands={"Bob": ["hat-trick"]})
    shown = repr([night, night.setup.gms, night._state, night.view(), night.view(ANN), night.opening_events])
    assert str(SEED) not in shown + repr(night.setup)
    assert "hat-trick" not in shown + repr(night.setup)


def test_a_hand_of_unplayable_saves_is_asked_like_any_other():
    night = final(hands={"Ann": ["great-save"]})
    play(night, "game Ann Bob")
    assert (night.view().live[0].turn, list(map(night.write, night.view(ANN).options))) == (ANN, ["pass Ann"])


def test_a_save_names_what_it_cancelled_and_what_it_restored():
    night = final(hands={"Ann": ["breakaway", "hat-trick", "great-save"], "Bob": ["great-save"] * 2})
    deck = night.view().deck
    save, hat_trick = deck["great-save"], deck["hat-trick"]
    play(night, "game Ann Bob; play Ann breakaway; pass Bob; play Ann hat-trick")
    assert play(night, "play Bob great-save; play Ann great-save; play Bob great-save") == [
        CardPlayed(BOB, save, ANN, cancelled=((ANN, hat_trick),)),
        CardPlayed(ANN, save, BOB, cancelled=((BOB, save),), restored=((ANN, hat_trick),)),
        CardPlayed(BOB, save, ANN, cancelled=((ANN, save), (ANN, hat_trick)), restored=((BOB, save),)),
    ]
