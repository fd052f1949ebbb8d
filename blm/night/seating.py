"""People come and go (rules 22 and 36), change their names, and hand their seats to bots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from blm.cards.deck import Deck
from blm.core.actions import Action, Blank, Place, why_not
from blm.core.events import Event, Line, Tone
from blm.core.limits import MAX_GMS, MAX_SEATS, MIN_GMS
from blm.core.names import name_key, valid_name
from blm.core.notation import NameOf, SeatOf, read_level
from blm.core.phrases import N_, Term
from blm.core.problems import BadInput, Refusal
from blm.core.rules import Rules
from blm.core.seats import GM, LEVELS, Level, Seat
from blm.core.voice import Voice
from blm.cup.cup import Cup
from blm.cup.draft import BlindDraft
from blm.game.components import no_such_seat
from blm.game.move import Area, Move, SeatMove, Verb, Words
from blm.game.rink import Rink
from blm.night.setup import box_has_no_bots
from blm.season.season import Season

_A_NAME = ["Fred"]


@dataclass(frozen=True, slots=True)
class Join(Move):
    """A newcomer sitting down, during the season."""

    verbs = (Verb(Term("move", "join"), N_("join Fred"), N_("a newcomer sits down")),)
    area = Area.TABLE
    name: str

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls(valid_name(words[1])) if len(words) == 2 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "join", self.name

    @property
    def concerns(self) -> tuple[()]:
        return ()

    def check(self, rink: Rink) -> None:
        _require_a_seat(rink)
        _require_free_name(rink, self.name)
        if len(rink.components.gms) >= MAX_SEATS:
            why = N_("A night seats at most {limit} GMs in all, counting those who left.")
            raise Refusal("too-many-seats", why, limit=MAX_SEATS)

    def change(self, rink: Rink) -> list[Event]:
        season, seat = _require_a_seat(rink), len(rink.components.gms)
        rink.components.gms += (GM(valid_name(self.name)),)
        rink.components.hands.append(())
        return [Joined(seat), *season.admit(seat)]

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("{name} joining the league"), name=self.name)

    @classmethod
    def hosts_actions(cls, rink: Rink) -> Iterator[Action]:
        words = "join", Blank("text", N_("Their name"), _A_NAME)
        heading = N_("Someone without a phone")
        yield Action(
            Term("button", "Add"), words, heading=heading, main=False, closed=why_not(_require_a_seat, rink)
        )


@dataclass(frozen=True, slots=True)
class Joined(Event):
    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("{gm} joins the league."), gm=self.seat), Tone.SCORE)


@dataclass(frozen=True, slots=True)
class Leave(SeatMove):
    """A GM going home. Their results stay, and their cards go under the pile."""

    verbs = (Verb(Term("move", "leave"), N_("leave Dan"), N_("a GM goes home")),)
    area = Area.TABLE

    def check(self, rink: Rink) -> None:
        rink.require_free(self.seat)
        part = rink.competition
        seeded = isinstance(part, Cup) or (isinstance(part, BlindDraft) and part.order)
        if not seeded and len(rink.components.seated) <= MIN_GMS:
            why = N_("Two GMs must stay until the playoffs. A bot can take the seat instead.")
            raise Refusal("two-must-remain", why)

    def change(self, rink: Rink) -> list[Event]:
        components = rink.components
        components.put(self.seat, components.gms[self.seat]._replace(left=True))
        components.return_hand(self.seat)
        return [Left(self.seat), *rink.competition.withdraw(self.seat)]

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("{gm} leaving the table"), gm=self.seat)

    @classmethod
    def hosts_actions(cls, rink: Rink) -> list[Action]:
        return [cls(seat).offer(rink, N_("They are leaving"), Place.TABLE) for seat in rink.components.seated]


@dataclass(frozen=True, slots=True)
class Left(Event):
    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("{gm} leaves the table."), gm=self.seat), Tone.SCORE)


@dataclass(frozen=True, slots=True)
class Rejoin(SeatMove):
    """A GM who left coming back, with their results, roster and money (rule 36)."""

    verbs = (Verb(Term("move", "rejoin"), N_("rejoin Bob"), N_("a GM who left comes back")),)
    area = Area.TABLE

    def check(self, rink: Rink) -> None:
        if self.seat not in range(len(rink.components.gms)):
            raise no_such_seat()
        if not rink.components.gms[self.seat].left:
            raise Refusal("has-not-left", N_("{gm} has not left the table."), gm=self.seat)
        _require_a_seat(rink)

    def change(self, rink: Rink) -> list[Event]:
        season = _require_a_seat(rink)
        rink.components.put(self.seat, rink.components.gms[self.seat]._replace(left=False))
        return [Rejoined(self.seat), *season.reseat()]

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("{gm} coming back"), gm=self.seat)

    @classmethod
    def hosts_actions(cls, rink: Rink) -> list[Action]:
        gone = [seat for seat, gm in enumerate(rink.components.gms) if gm.left]
        return [cls(seat).offer(rink, N_("They are back"), Place.TABLE) for seat in gone]


@dataclass(frozen=True, slots=True)
class Rejoined(Event):
    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("{gm} is back at the table."), gm=self.seat), Tone.SCORE)


@dataclass(frozen=True, slots=True)
class Rename(SeatMove):
    verbs = (Verb(Term("move", "rename"), N_("rename Bob Bobby"), N_("change a name")),)
    area = Area.TABLE
    name: str

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls(seat_of(words[1]), valid_name(words[2])) if len(words) == 3 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "rename", name(self.seat), self.name

    def check(self, rink: Rink) -> None:
        rink.components.require_seated(self.seat)
        _require_free_name(rink, self.name, own=self.seat)

    def change(self, rink: Rink) -> list[Event]:
        gm, name = rink.components.gms[self.seat], valid_name(self.name)
        rink.components.put(self.seat, gm._replace(name=name))
        return [Renamed(gm.name, name)]

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("calling {gm} “{name}”"), gm=self.seat, name=self.name)

    @classmethod
    def hosts_actions(cls, rink: Rink) -> Iterator[Action]:
        for seat in rink.components.seated:
            words = "rename", rink.components.name_of(seat), Blank("text", N_("New name"), _A_NAME)
            yield Action(Term("button", "Rename"), words, seats=(seat,))


@dataclass(frozen=True, slots=True)
class Renamed(Event):
    old: str
    new: str

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("{old} is now called {new}."), old=self.old, new=self.new))


@dataclass(frozen=True, slots=True)
class HandSeat(SeatMove):
    """Handing a seat to a bot, or back to its person."""

    verbs = (
        Verb(Term("move", "bot"), N_("bot Dan steady"), N_("hand a seat to a bot")),
        Verb(Term("move", "human"), N_("human Dan"), N_("take it back from the bot")),
    )
    area = Area.TABLE
    bot: Level | None
    """None hands the seat back to a person."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case ["bot", gm]:
                return cls(seat_of(gm), Level.STEADY)
            case ["bot", gm, level]:
                return cls(seat_of(gm), read_level(level))
            case ["human", gm]:
                return cls(seat_of(gm), None)
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return ("bot", name(self.seat), self.bot) if self.bot else ("human", name(self.seat))

    def check(self, rink: Rink) -> None:
        rink.components.require_seated(self.seat)
        if rink.components.box:
            raise box_has_no_bots().as_a(Refusal)
        if rink.components.gms[self.seat].bot == self.bot:
            raise Refusal("seat-unchanged", N_("The seat of {gm} is already played that way."), gm=self.seat)

    def change(self, rink: Rink) -> list[Event]:
        gm = rink.components.gms[self.seat]
        stand_in = self.bot is not None and gm.is_a_person
        rink.components.put(self.seat, gm._replace(bot=self.bot, stand_in=stand_in))
        return [SeatHanded(self.seat, self.bot)]

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("the change of who plays for {gm}"), gm=self.seat)

    @classmethod
    def hosts_actions(cls, rink: Rink) -> Iterator[Action]:
        components, levels = rink.components, {str(level): name for level, name in LEVELS.items()}
        level = Blank("choice", N_("Let a bot play"), [Level.STEADY], Level.STEADY, levels)
        for seat in components.seated:
            if components.gms[seat].bot:
                yield cls(seat, None).offer(rink, N_("Take the seat back from the bot"), Place.TABLE)
            elif not components.box:
                yield Action(
                    Term("button", "Hand over"), ("bot", components.name_of(seat), level), seats=(seat,)
                )


@dataclass(frozen=True, slots=True)
class SeatHanded(Event):
    seat: Seat
    bot: Level | None

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        if self.bot:
            yield Line(
                say(N_("A bot ({level}) now plays for {gm}."), gm=self.seat, level=say(LEVELS[self.bot]))
            )
        else:
            yield Line(say(N_("{gm} takes the seat back from the bot."), gm=self.seat))


def _require_a_seat(rink: Rink) -> Season:
    season = rink.competition
    if not isinstance(season, Season) or season.places.tied:
        raise Refusal("joining-closed", N_("A GM can join, or come back, only during a regular season."))
    rink.require_free()
    if len(rink.components.seated) >= MAX_GMS:
        raise Refusal("table-full", N_("The table is full: {limit} GMs at most."), limit=MAX_GMS)
    return season


def _require_free_name(rink: Rink, name: str, own: Seat | None = None) -> None:
    try:
        key = name_key(valid_name(name))
    except BadInput as flaw:
        raise flaw.as_a(Refusal) from None
    for seat, gm in enumerate(rink.components.gms):
        if seat == own or name_key(gm.name) != key:
            continue
        if not gm.left:
            raise Refusal("name-taken", N_("{gm} is already at the table. Pick another name."), gm=seat)
        why = N_("{gm} has left. Pick another name, or bring them back.")
        way_out = Rejoin(seat).offer(rink, N_("They are back"), Place.TABLE)
        raise Refusal("name-retired", why, gm=seat).with_way_out(way_out)
