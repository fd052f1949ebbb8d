"""Every move there is, from all parts of the rulebook, and how a line is read as one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from blm.core.notation import NameOf, SeatOf, join_words, seat_unless_a_number, split_words
from blm.core.phrases import N_, Term
from blm.core.problems import BadInput, Unreadable
from blm.core.seats import Seat
from blm.game.dice import Roll, Totals
from blm.game.late_card import Reopen
from blm.game.meetings import Abandon, Result, StartGame
from blm.game.move import Area, Move, Verb, Words
from blm.game.turns import Pass, Play, PlayUnlisted
from blm.night.host_rulings import Adjust, ChangeRule
from blm.night.seating import HandSeat, Join, Leave, Rejoin, Rename
from blm.season.extras import Spend
from blm.season.front_office import Buyout, Draft, SetRoster
from blm.season.trades import Goods, Trade

__all__ = [
    "VERBS",
    "Abandon",
    "Adjust",
    "Buyout",
    "ChangeRule",
    "Draft",
    "Goods",
    "HandSeat",
    "Join",
    "Leave",
    "Move",
    "Pass",
    "Play",
    "PlayUnlisted",
    "Rejoin",
    "Rename",
    "Reopen",
    "Result",
    "Roll",
    "SetRoster",
    "Spend",
    "StartGame",
    "Totals",
    "Trade",
    "Undo",
    "move_from_words",
    "read_move",
    "write_move",
]


@dataclass(frozen=True, slots=True)
class Undo(Move):
    """Taking a move back. It is written like a move, but made on the log: see `LiveNight`."""

    verbs = (
        Verb(
            Term("move", "undo"),
            N_("undo"),
            N_("take back the last move; with a name, the last at that table"),
        ),
    )
    area = Area.TABLE
    seat: Seat | None = None
    """To take back the last move at that GM's table, and leave the other tables alone."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case [_]:
                return cls()
            case [_, gm] if (seat := seat_unless_a_number(gm, seat_of)) is not None:
                return cls(seat)
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return "undo", *map(name, self.concerns or ())

    @property
    def concerns(self) -> tuple[Seat] | None:
        return None if self.seat is None else (self.seat,)


KINDS: tuple[type[Move], ...] = (
    *(Result, StartGame, Pass, PlayUnlisted, Play, Reopen, Roll, Totals, Abandon),
    *(Draft, Trade, Spend, Buyout, SetRoster),
    *(Join, Leave, Rejoin, Rename, HandSeat),
    *(ChangeRule, Adjust),
    Undo,
)
"""Of two with the same verb, the earlier is tried first. Screens offer their actions in this order."""
VERBS = {verb.word.phrase: verb for kind in KINDS for verb in kind.verbs}


def read_move(line: str, seat_of: SeatOf) -> Move:
    return move_from_words(split_words(line), seat_of)


def move_from_words(words: Sequence[str], seat_of: SeatOf) -> Move:
    """Names are read by position, so `for`, `7` and `F8` are all valid ones."""
    verb = words[0].lower() if words else ""
    if verb not in VERBS:
        raise unknown_move(verb, tuple(VERBS))
    try:
        for kind in KINDS:
            if VERBS[verb] in kind.verbs and (move := kind.read([verb, *words[1:]], seat_of)):
                return move
    except BadInput as flaw:
        raise flaw.as_a(Unreadable) from None
    raise bad_form(verb)


def write_move(move: Move, name_of: NameOf) -> str:
    return join_words(move.words(name_of))


def bad_form(verb: str) -> Unreadable:
    return Unreadable("bad-form", N_("Write it like this: {example}"), verb=verb)


def unknown_move(word: str, known: Sequence[str]) -> Unreadable:
    return Unreadable("unknown-move", N_("“{word}” is not a move."), word=word, known=known)
