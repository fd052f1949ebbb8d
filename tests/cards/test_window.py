from itertools import product

from blm.cards.window import Window
from blm.files.decks import built_in_deck

SAVE, GOAL = built_in_deck()["great-save"], built_in_deck()["power-play"]


def every_window(turns):
    """Every way to take that many turns, with every window on the way."""
    for choices in product([None, SAVE, GOAL], repeat=turns):
        window = Window()
        for card in choices:
            if not window.is_open or (card and not window.allows(card)):
                break
            window = window.after_play(card) if card else window.after_pass()
            yield window


def stands(window, place):
    """Rule 6, word for word."""
    return not any(it.target == place and stands(window, at) for at, it in enumerate(window.played))


def test_only_two_passes_in_a_row_close_the_window():
    window = Window().after_pass().after_play(GOAL).after_pass()
    assert (window.is_open, window.turn) == (True, 1)
    assert not window.after_pass().is_open


def test_saves_follow_the_ruling_in_every_window_of_seven_turns():
    windows = set(every_window(7))
    assert len(windows) > 500
    for window in windows:
        places = range(len(window.played))
        assert window.in_force() == [stands(window, place) for place in places]
        theirs = [place for place in places if window.played[place].side != window.turn]
        assert window.save_target() == (theirs[-1] if theirs and stands(window, theirs[-1]) else None)
        if window.allows(SAVE):
            after = window.after_play(SAVE)
            changed = [window.played[at] for at in places if stands(window, at) != stands(after, at)]
            assert after.overturned() == changed[::-1]
