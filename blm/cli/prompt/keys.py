"""Each coach's own key, so that a double tap can never act for the other."""

import re
from typing import NamedTuple

from blm.core.players import Position
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.game import Game
from blm.language.parsing.vocabulary import pile_named
from blm.night.state import Phase
from blm.night.view import View
from blm.table.snapshot import Snapshot

# One for each hand, on AZERTY too, and neither is a position's letter in any of our languages.
# The earlier seat keeps its key whoever is at home.
_KEYS = "sl"
_NUMBER = re.compile(r"[0-9]{1,3}")
PASS, LOOK, WAIT = "", "?", "+"


class Press(NamedTuple):
    seat: Seat
    what: int | Position | str
    """A card's number, a pile to draft from, PASS, LOOK or WAIT."""


def coach_keys(view: View, game: Game | None) -> dict[Seat, str]:
    """Empty unless two people are taking turns. One person against a bot has Enter."""
    seats = game.seats if game else view.seeds if view.phase is Phase.SETUP else ()
    people = sorted(seat for seat in seats if seat in view.people)
    return dict(zip(people, _KEYS, strict=True)) if len(people) == len(_KEYS) else {}


def read_press(line: str, seen: Snapshot, voice: Voice) -> Press | None:
    """None for a line that is no coach's key."""
    view, typed = seen.view, line.lower()
    for seat, key in coach_keys(view, seen.hosts_game).items():
        if typed[:1] == key and (what := _action(typed[1:].strip(), seen, voice)) is not None:
            return Press(seat, what)
    what = _action(typed, seen, voice)
    # With the box, bare digits are dice.
    if seen.hosts_turn is None or what in (None, PASS, LOOK) or (isinstance(what, int) and view.box):
        return None
    require_no_keys(seen, typed)
    assert what is not None
    return Press(seen.hosts_turn, what)


def require_no_keys(seen: Snapshot, typed: str = PASS) -> None:
    """Between two people, a line that does not say who is acting acts for neither."""
    if seen.hosts_turn is not None and (key := coach_keys(seen.view, seen.hosts_game).get(seen.hosts_turn)):
        raise Refusal("use-your-key", gm=seen.hosts_turn, keys=key + typed)


def _action(typed: str, seen: Snapshot, voice: Voice) -> int | Position | str | None:
    if typed in (PASS, LOOK):
        return typed
    if seen.hosts_game:
        return int(typed) if _NUMBER.fullmatch(typed) else WAIT if typed == WAIT else None
    return pile_named(typed, voice)
