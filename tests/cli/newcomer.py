"""Someone who has read no manual, and types only what the screen suggests."""

import re

_OWN_KEY = re.compile(r"\[([sl])\] (?:pass|draft no more)")
_WORTH_PLAYING = re.compile(r"^ ?(\d) \S.*\+\d goals? ·", re.MULTILINE)
_MOST_LINES = 2000


def accept_the_defaults(laptop):
    while not laptop.shows("[help]"):
        laptop.enter()


def play_to_the_cup(laptop, after_each_line=lambda: None):
    """Each coach plays a card in the first period of a game, if one is worth a goal."""
    for _ in range(_MOST_LINES):
        if laptop.shows("holds the Cup"):
            return
        key = _OWN_KEY.search(laptop.screen)
        if "Play on?" in " ".join(laptop.screen.split())[-20:]:
            laptop.enter("y")
        elif laptop.shows("· period 1") and not laptop.shows("Played by") and laptop.shows("play a card"):
            if key:
                laptop.enter(f"{key[1]}?")
            card = _WORTH_PLAYING.search(re.sub(r"\n {4,}", " ", laptop.screen))
            laptop.enter(card[1] if card else key[1] if key else "")
        else:
            laptop.enter(key[1] if key else "")
        after_each_line()
    raise AssertionError(f"no Cup:\n{laptop.screen}")
