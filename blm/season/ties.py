"""Who goes through (rules 19 and 23 to 26)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from blm.core.chance import Chance
from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_, Plural
from blm.core.rules import Rules, TiebreakGoals
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.season.standings import Standings


class Step(StrEnum):
    WINS = "wins"
    HEAD_TO_HEAD = "head-to-head"
    GOALS = "goals"
    GAME = "game"


class Placing(NamedTuple):
    """A qualifying place, and what decided it."""

    seat: Seat
    step: Step
    rival: Seat | None = None
    figures: Pair[int] = (0, 0)
    """The deciding figures: this seat's, then the rival's."""


class Places(NamedTuple):
    placings: tuple[Placing, ...] = ()
    tied: tuple[Seat, ...] = ()
    """Who must play for the next place, in seating order."""
    ties: tuple["TieToPlay", ...] = ()
    """Every tie that has had to be played off, the latest last."""

    @property
    def seeds(self) -> tuple[Seat, ...]:
        return tuple(placing.seat for placing in self.placings)


def playoff_places(rules: Rules, seated: Sequence[Seat]) -> int:
    """Rule 27: with fewer than four GMs left, there are no semi-finals."""
    return 4 if rules.four_team and len(seated) >= 4 else 2


def fill_places(
    standings: Standings, rules: Rules, seated: Sequence[Seat], settled: Sequence[Placing] = ()
) -> Places:
    """Fill the open places from the top, until all are taken or a game has to decide."""
    qualifiers = playoff_places(rules, seated)
    placings = [placing for placing in settled if placing.seat in seated][:qualifiers]
    while len(placings) < qualifiers:
        placed = {placing.seat for placing in placings}
        wins = {seat: standings.records[seat].wins for seat in seated if seat not in placed}
        most = max(wins.values())
        level = tuple(seat for seat in wins if wins[seat] == most)
        match level:
            case (alone,):
                placing: Placing | None = Placing(alone, Step.WINS, figures=(most, 0))
            case (one, other):
                placing = _break_two_way_tie(standings, rules, one, other)
            case _:
                placing = None  # Three or more play on, whatever their figures.
        if placing is None:
            return Places(tuple(placings), tied=level)
        placings.append(placing)
    return Places(tuple(placings))


def _break_two_way_tie(standings: Standings, rules: Rules, one: Seat, other: Seat) -> Placing | None:
    """Wins against each other; then goals; then they must play."""
    between = standings.head_to_head((one, other))
    if rules.tiebreak_goals == TiebreakGoals.HEAD_TO_HEAD:
        goals = between.goals_for, between.goals_against
    else:
        goals = standings.records[one].goals_for, standings.records[other].goals_for
    for step, (ours, theirs) in ((Step.HEAD_TO_HEAD, (between.wins, between.losses)), (Step.GOALS, goals)):
        if ours > theirs:
            return Placing(one, step, other, (ours, theirs))
        if theirs > ours:
            return Placing(other, step, one, (theirs, ours))
    return None


Throw = tuple[tuple[Seat, int], ...]


def roll_for_ice(
    tied: Sequence[Seat], die: Sequence[int], chance: Chance
) -> tuple[Pair[Seat], tuple[Throw, ...]]:
    """The tied all roll, and the two highest are proposed, the higher at home. Equals roll again."""
    throws: list[Throw] = []

    def ranked(seats: Sequence[Seat]) -> Iterator[Seat]:
        while len(seats) > 1:
            rolls = {seat: chance.roll(seat, die) for seat in seats}
            throws.append(tuple(rolls.items()))
            if len(faces := set(rolls.values())) > 1:
                for face in sorted(faces, reverse=True):
                    yield from ranked([seat for seat in seats if rolls[seat] == face])
                return
        yield from seats

    order = ranked(tied)
    return (next(order), next(order)), tuple(throws)


@dataclass(frozen=True, slots=True)
class PlaceSettled(Event):
    place: int
    placing: Placing

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(placing_text(self.place, self.placing, say))


@dataclass(frozen=True, slots=True)
class TieToPlay(Event):
    place: int
    tied: tuple[Seat, ...]
    throws: tuple[Throw, ...]
    """The open rolls for who plays; none with the box."""
    playing: Pair[Seat] | None = None
    """The two who rolled highest."""

    @property
    def sitting_out(self) -> list[Seat]:
        return [seat for seat in self.tied if self.playing and seat not in self.playing]

    def at_stake(self, say: Voice) -> str:
        return tie_text(self.place, self.tied, say, by_roll=bool(self.throws))

    def rolls(self, say: Voice) -> Iterator[str]:
        for again, throw in enumerate(self.throws):
            phrase = N_("Equals roll again: {rolls}.") if again else N_("Rolling for the ice: {rolls}.")
            yield say(phrase, rolls=", ".join(f"{say.names[seat]} {face}" for seat, face in throw))

    def outcome(self, say: Voice) -> Iterator[str]:
        """Who plays and who does not, where the roll left anyone out."""
        if self.playing and (out := self.sitting_out):
            phrase = Plural(
                "{gm} and {other} rolled highest, and play for {place}. {gms} sits out.",
                "{gm} and {other} rolled highest, and play for {place}. {gms} sit out.",
            )
            home, away = self.playing
            yield say(phrase, n=len(out), gm=home, other=away, gms=out, place=say(PLACES[self.place]))

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(self.at_stake(say), Tone.SCORE)
        for again, text in enumerate(self.rolls(say)):
            yield Line(text, Tone.REVEAL if self.sitting_out and not again else Tone.DETAIL)
        yield from (Line(text, Tone.SCORE) for text in self.outcome(say))


PLACES = {1: N_("first place"), 2: N_("second place"), 3: N_("third place"), 4: N_("fourth place")}
_STEPS = {
    Step.HEAD_TO_HEAD: N_(
        "{gm} takes {place}: level on wins with {other}, but {ours}–{theirs} in games between them."
    ),
    Step.GOALS: N_(
        "{gm} takes {place}: level with {other} on wins and head to head, but {ours}–{theirs} on goals."
    ),
    Step.GAME: N_("{gm} takes {place} by beating {other} {ours}–{theirs} in a tie-break game."),
}


def placing_text(place: int, placing: Placing, say: Voice) -> str:
    ours, theirs = placing.figures
    facts = {"gm": placing.seat, "place": say(PLACES[place])}
    if placing.step is Step.WINS:
        return say(
            Plural("{gm} takes {place} with {n} win.", "{gm} takes {place} with {n} wins."), n=ours, **facts
        )
    return say(_STEPS[placing.step], other=placing.rival, ours=ours, theirs=theirs, **facts)


def tie_text(place: int, tied: tuple[Seat, ...], say: Voice, *, by_roll: bool) -> str:
    if len(tied) == 2:
        phrase = N_("{gms} are level on wins, head to head and goals: one game decides {place}.")
    elif by_roll:
        phrase = N_(
            "{gms} are level on wins. Each rolls a die, and the two highest play one game for {place}."
        )
    else:
        phrase = N_("{gms} are level on wins. They play on, and the first to win a game takes {place}.")
    return say(phrase, gms=tied, place=say(PLACES[place]))
