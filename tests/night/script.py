"""Nights set up and played in the words of a scenario file."""

import pytest

from blm.core.problems import Refusal
from blm.files.setups import setup_from
from blm.night.log import Amendment, Cause, LiveNight, NightRecord
from blm.night.night import Night

ANN, BOB, CY, DAN = range(4)
EVEN = "G8 D8 D8 F8 F8 F8"
QUIET_PERIOD = "pass Ann; pass Bob; roll"


def league(gms="Ann Bob Cy", *, mode="league", seed=0, pile=(), hands=None, rosters=None, **rules):
    head = {"mode": mode, "gms": gms.split(), "seed": seed, "pile": list(pile)}
    return Night(setup_from(head | {"hands": hands or {}, "rosters": rosters or {}, "rules": rules}))


class Undoable(LiveNight):
    """A night from here on, with `undo` among its moves."""

    def __init__(self, night):
        super().__init__(
            NightRecord(night.setup, night.opening, (Amendment(Cause.BOTS, 0, tuple(night.log)),))
        )

    def __getattr__(self, name):
        return getattr(self.night, name)


def final(**setup):
    """A stand-alone final before game 1, with Ann in first place."""
    night = league("Ann Bob", mode="finals", **{"rosters": {"Ann": EVEN, "Bob": EVEN}} | setup)
    play(night, "roll 3 1")
    return night


def play(night, moves):
    """Make moves, separated by semicolons, and give their events."""
    return [event for line in moves.split(";") for event in night.apply(night.read(line))]


def wins(night, games):
    """Enter results written as "Ann>Bob Cy>Ann"."""
    return play(night, ";".join("result {} 5 {} 4".format(*game.split(">")) for game in games.split()))


def views(night):
    return [night.view(seat) for seat in (None, *range(len(night.names)))]


def refusal(night, line):
    """The code that a move is refused with. It must change nothing."""
    before = views(night), list(night.log)
    with pytest.raises(Refusal) as refused:
        play(night, line)
    assert (views(night), list(night.log)) == before
    return refused.value.code


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
