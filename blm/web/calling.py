"""What a phone shows of calls. `templates/calling.html` draws it."""

from typing import NamedTuple

from blm.boards.calls import question_text
from blm.core.notation import join_words
from blm.core.phrases import N_
from blm.core.voice import Voice
from blm.table.calls import open_games
from blm.table.snapshot import Snapshot

_MY_SCORE = N_("Your calls: {right} right out of {made}.")
_HOW = N_("Tap a name. You can change your call until the first card or roll.")


class Choice(NamedTuple):
    name: str
    order: str
    chosen: bool


class Ballot(NamedTuple):
    key: str
    question: str
    choices: list[Choice]


class Calling(NamedTuple):
    ballots: list[Ballot]
    note: str

    @property
    def wants_me(self) -> bool:
        return not all(any(it.chosen for it in ballot.choices) for ballot in self.ballots)


def calling_of(seen: Snapshot, voice: Voice) -> Calling:
    """From a seat's snapshot."""
    view, me, ballots = seen.view, seen.view.own_seat, []
    for game in open_games(view, me):
        called = seen.calls.made.get((game, me))
        choices = [
            Choice(name, join_words(["call", name, game.stage, str(game.number)]), seat == called)
            for seat in game.seats
            for name in [view.names[seat]]
        ]
        key = f"{game.stage}-{game.seats[0]}-{game.number}"
        ballots.append(Ballot(key, question_text(game, view, voice), choices))
    mine = next((it for it in seen.calls.tallies(view) if it.seat == me), None)
    note = voice(_MY_SCORE, right=mine.right, made=mine.made) if mine else voice(_HOW) if ballots else ""
    return Calling(ballots, note)
