"""Every move, by family. Each is a value with its notation, its check and its change."""

from collections.abc import Sequence

from blm.core.problems import BadInput, Unreadable
from blm.night.moves.base import Move, Undo
from blm.night.moves.games import Abandon, Result, Roll, StartGame, Totals
from blm.night.moves.last_word import Adjust, ChangeRule
from blm.night.moves.office import Buyout, Draft, SetRoster, Trade
from blm.night.moves.seating import HandSeat, Join, Leave, Rejoin, Rename
from blm.night.moves.turns import Improvise, NameCard, Pass, Play
from blm.night.notation import NameOf, SeatOf, join_words, split_words
from blm.season.front_office import Goods

__all__ = [
    "VERBS",
    "Abandon",
    "Adjust",
    "Buyout",
    "ChangeRule",
    "Draft",
    "Goods",
    "HandSeat",
    "Improvise",
    "Join",
    "Leave",
    "Move",
    "NameCard",
    "Pass",
    "Play",
    "Rejoin",
    "Rename",
    "Result",
    "Roll",
    "SetRoster",
    "StartGame",
    "Totals",
    "Trade",
    "Undo",
    "move_from_words",
    "read_move",
    "write_move",
]

KINDS: tuple[type[Move], ...] = (
    *(Result, StartGame, Improvise, NameCard, Play, Pass, Roll, Totals, Abandon),
    *(Trade, Draft, Buyout, SetRoster),
    *(Join, Leave, Rejoin, Rename, HandSeat),
    *(ChangeRule, Adjust),
    Undo,
)
"""Of two with the same verb, the earlier is tried first."""
VERBS = tuple(dict.fromkeys(verb for kind in KINDS for verb in kind.verbs))


def read_move(line: str, seat_of: SeatOf) -> Move:
    return move_from_words(split_words(line), seat_of)


def move_from_words(words: Sequence[str], seat_of: SeatOf) -> Move:
    """Names are read by position, so `for`, `7` and `F8` are all valid ones."""
    verb = words[0].lower() if words else ""
    if verb not in VERBS:
        raise Unreadable("unknown-move", word=verb, known=VERBS)
    try:
        for kind in KINDS:
            if verb in kind.verbs and (move := kind.read([verb, *words[1:]], seat_of)):
                return move
    except BadInput as flaw:
        raise flaw.as_a(Unreadable) from None
    raise Unreadable("bad-form", verb=verb)


def write_move(move: Move, name_of: NameOf) -> str:
    return join_words(move.words(name_of))
