"""Each coach's own key, so that a double tap can never pass for the other."""

import re
from typing import NamedTuple

from blm.core.seats import Seat
from blm.night.state import Phase
from blm.night.view import View

# One for each hand on the keyboard. The earlier seat keeps its key whoever is at home.
_KEYS = "al"
_PRESS = re.compile(rf"([{_KEYS}]?)\s*([0-9]{{1,3}}|[?+]|)", re.IGNORECASE)
LOOK, WAIT = "?", "+"


class Press(NamedTuple):
    seat: Seat
    what: str
    """Empty to pass, a card's number, LOOK or WAIT."""


def coach_keys(view: View) -> dict[Seat, str]:
    """Empty unless two people are taking turns. One person against a bot has Enter."""
    seats = view.game.seats if view.game else view.seeds if view.phase is Phase.SETUP else ()
    people = sorted(seat for seat in seats if seat in view.people)
    return dict(zip(people, _KEYS, strict=True)) if len(people) == len(_KEYS) else {}


def read_press(line: str, view: View) -> Press | None:
    match = _PRESS.fullmatch(line)
    if not match:
        return None
    key, what = match[1].lower(), match[2]
    keys = coach_keys(view)
    if key:
        return next((Press(seat, what) for seat in keys if keys[seat] == key), None)
    # With the box, bare digits are dice.
    bare = (what.isdigit() and not view.rules.box) or (what == WAIT and not keys)
    return Press(view.turn, what) if bare and view.game and view.turn is not None else None
