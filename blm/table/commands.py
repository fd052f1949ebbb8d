"""What can be asked of the table besides a move. Each command has its notation, and says when it is stale."""

from dataclasses import dataclass
from typing import ClassVar, Self

from blm.cards.deck import Hand
from blm.core.notation import SeatOf, read_number, seat_among, split_words
from blm.core.phrases import N_
from blm.core.problems import Unreadable
from blm.core.rules import Stage
from blm.core.seats import Seat
from blm.core.voice import Label, Sentence
from blm.game.move import Words
from blm.night.moves import Move, Pass, Result, Roll
from blm.night.view import View
from blm.table.offers import Offers, offer_text
from blm.table.snapshot import Snapshot


class TableCommand:
    """Unlike a move, it is never written in the night's log."""

    verb: ClassVar[str]
    goes_stale: ClassVar[bool] = True
    """False if its own terms fix what it means, whatever has happened since its sender looked."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf, sender: Seat | None) -> Self | None:
        """From what follows its verb. None if that does not have its form."""
        return None if words else cls()

    def stands_for(self, room: Snapshot) -> Move | None:
        """The move whose staleness it shares. With none, any change to the night makes it stale."""
        return None

    def question(self, room: Snapshot) -> Label | None:
        """What to ask first, in case the button was touched by mistake."""
        return None


@dataclass(frozen=True)
class SeatCommand(TableCommand):
    """It is about one GM, who is its sender unless it names another."""

    seat: Seat

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf, sender: Seat | None) -> Self | None:
        if len(words) == 1:
            return cls(seat_of(words[0]))
        return None if words or sender is None else cls(sender)


@dataclass(frozen=True)
class Wait(SeatCommand):
    """Pass, and go on passing this game until the opponent plays a card."""

    verb = "wait"

    def stands_for(self, room: Snapshot) -> Move:
        return Pass(self.seat)


@dataclass(frozen=True)
class StopPassing(SeatCommand):
    """Take a `Wait` back."""

    verb = "stop-passing"
    goes_stale = False


@dataclass(frozen=True)
class Ready(SeatCommand):
    """That GM has finished dealing, and their next game may start."""

    verb = "ready"
    goes_stale = False
    during: str | None = None
    """The break between games that it was tapped in. None is the present one."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf, sender: Seat | None) -> Self | None:
        return cls(seat_of(words[0]), words[1]) if len(words) == 2 else super().read(words, seat_of, sender)


@dataclass(frozen=True)
class NotReady(SeatCommand):
    """Take a `Ready` back."""

    verb = "not-ready"
    goes_stale = False


@dataclass(frozen=True)
class PlayWithout(SeatCommand):
    """Make the default move for a GM who has kept the sender waiting. It never spends a card or money."""

    verb = "without"
    goes_stale = False


@dataclass(frozen=True)
class ComeBack(SeatCommand):
    """A person takes their seat from the bot that was covering for them, whatever it has just done."""

    verb = "back"
    goes_stale = False


@dataclass(frozen=True)
class PlayOn(TableCommand):
    """What Enter does: the default move, and on from there until there is something to decide."""

    verb = "play-on"

    def stands_for(self, room: Snapshot) -> Move | None:
        return room.on_enter if isinstance(room.on_enter, Pass | Roll) else None


@dataclass(frozen=True)
class WakeBots(TableCommand):
    """Let bots make the moves that are theirs as a night opens."""


@dataclass(frozen=True)
class AboutAnOffer(TableCommand):
    """An offer's id fixes its terms, and the trade is checked again before it is made."""

    goes_stale = False
    offer: str

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf, sender: Seat | None) -> Self | None:
        return cls(words[0]) if len(words) == 1 else None


@dataclass(frozen=True)
class Accept(AboutAnOffer):
    verb = "accept"
    cards: Hand = ()

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf, sender: Seat | None) -> Self | None:
        return cls(words[0], tuple(words[1:])) if words else None

    def question(self, room: Snapshot) -> Label:
        trade = Offers(room.offers).find(self.offer).trade
        return Sentence(N_("{offer} Make this trade?"), offer=lambda say: offer_text(trade, say))


@dataclass(frozen=True)
class Show(AboutAnOffer):
    """The proposer lets the other side see the cards on offer (rule 37)."""

    verb = "show"

    def question(self, room: Snapshot) -> Label:
        return N_("Let them see the cards that you offer? They may still decline.")


@dataclass(frozen=True)
class Decline(AboutAnOffer):
    """From the proposer's phone, this withdraws the offer."""

    verb = "decline"


@dataclass(frozen=True)
class Call(TableCommand):
    """A watcher names the winner of a playoff game."""

    verb = "call"
    goes_stale = False
    seat: Seat
    winner: Seat
    game: tuple[Stage, int] | None = None
    """Its stage and number, so that a late tap cannot land on the next. None is whichever is open."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf, sender: Seat | None) -> Self | None:
        match words:
            case [name] if sender is not None:
                return cls(sender, seat_of(name))
            case [name, Stage.SEMIFINAL | Stage.FINAL as stage, number] if sender is not None:
                return cls(sender, seat_of(name), (Stage(stage), read_number(number)))
        return None


@dataclass(frozen=True)
class Fix(TableCommand):
    """Change an earlier game's result or, with none, remove the game. What that would do is shown first."""

    verb = "fix"
    number: int
    result: Result | None

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf, sender: Seat | None) -> Self | None:
        match words:
            case [number, "remove"]:
                return cls(read_number(number), None)
            case [number, *score] if result := Result.read(["result", *score], seat_of):
                return cls(read_number(number), result)
        return None


@dataclass(frozen=True)
class SameGame(TableCommand):
    """The answer that a result is no new game, but a second entry of the one with that id."""

    verb = "same"
    goes_stale = False
    game_id: int
    result: Result

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf, sender: Seat | None) -> Self | None:
        result = Result.read(words, seat_of)
        return cls(read_number(words[0]), result) if result else None


@dataclass(frozen=True)
class LetStand(TableCommand):
    """The host ends a dispute by keeping the first entry of the game with that id."""

    verb = "let-stand"
    goes_stale = False
    game_id: int

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf, sender: Seat | None) -> Self | None:
        return cls(read_number(words[0])) if len(words) == 1 else None


@dataclass(frozen=True)
class Free(TableCommand):
    """Let a seat be taken by another phone."""

    verb = "free"
    goes_stale = False
    seat: Seat
    to: str | None = None
    """The digest of a phone that is waiting for it."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf, sender: Seat | None) -> Self | None:
        return cls(seat_of(words[0])) if len(words) == 1 else None


Order = Move | TableCommand
"""All that the table takes. A `Trade` is an offer, unless its sender may speak for both sides."""

_KINDS = (
    *(Wait, StopPassing, Ready, NotReady, PlayOn, PlayWithout, ComeBack),
    *(Accept, Show, Decline, Call, Fix, SameGame, LetStand, Free),
)
_BY_VERB: dict[str, type[TableCommand]] = {kind.verb: kind for kind in _KINDS}


def read_order(line: str, view: View, sender: Seat | None = None) -> Order:
    """A line of notation, from that seat or else from the host."""
    verb, *words = split_words(line) or [""]
    if not (kind := _BY_VERB.get(verb.lower())):
        return view.read(line)
    if not (command := kind.read(words, seat_among(view.names), sender)):
        raise Unreadable("bad-form", N_("What follows “{word}” could not be read."), word=kind.verb)
    return command
