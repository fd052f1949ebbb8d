"""The proposed schedule: a repeating round robin (rule 20)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from blm.core.chance import Chance
from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_
from blm.core.rules import Rules
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.season.house_rules import ABOUT_PROSPECTS

Fixture = Pair[Seat]
_MOST_IN_A_ROUND = 3


class Schedule(NamedTuple):
    round: int = 0
    fixtures: tuple[Fixture, ...] = ()
    """This round's games still to play, in order."""
    under_way: bool = False
    places: tuple[Seat, ...] = ()
    turn: int = 0
    """How many rounds these places have been used for."""
    played_early: tuple[Fixture, ...] = ()
    """Games played off the schedule. Each stands in for that pair's next meeting."""
    reseated: bool = False
    """Someone has left or joined."""

    def after(self, game: Fixture) -> "Schedule":
        fixtures = _without(self.fixtures, game)
        early = self.played_early if fixtures != self.fixtures else (*self.played_early, game)
        return self._replace(fixtures=fixtures, played_early=early, under_way=True)

    def without(self, seat: Seat) -> "Schedule":
        return self._replace(fixtures=tuple(it for it in self.fixtures if seat not in it), reseated=True)

    def with_newcomer(self) -> "Schedule":
        return self._replace(reseated=True)

    def next_round(self, seated: Sequence[Seat], chance: Chance) -> "Schedule":
        """Places and order are drawn by lot: a fixed order favours some seats in a race to five."""
        places, turn, early = self.places, self.turn, self.played_early
        if set(places) != set(seated):
            places, turn = chance.lot(seated), 0
        visitors: dict[Seat, Seat] = {}
        while not visitors:
            for home, away in round_robin(places, turn):
                early, before = _without(early, (home, away)), early
                if early == before:
                    visitors[home] = away
            turn += 1
        fixtures = tuple((home, visitors[home]) for home in chance.lot(visitors))
        return Schedule(self.round + 1, fixtures, False, places, turn, early, self.reseated)


def catch_up_games(
    played: Mapping[Seat, int], fixtures: Sequence[Fixture], spread: int
) -> tuple[Fixture, ...]:
    """Extra games for the GMs who would end the round more than `spread` games behind, fewest first.

    One who is behind alone gets a game only when two or more short, as it puts their opponent ahead.
    """
    games = list(fixtures)
    while True:
        booked = {seat: sum(seat in game for game in games) for seat in played}
        total = {seat: played[seat] + booked[seat] for seat in played}
        most = max(total.values())
        free = sorted(
            (it for it in played if booked[it] < _MOST_IN_A_ROUND), key=lambda it: (total[it], booked[it])
        )
        rivals = [it for it in free[1:] if (free[0], it) not in games and (it, free[0]) not in games]
        # Pairing off those who are only one short would raise the mark for anyone further behind.
        level_up = rivals and total[rivals[0]] < most and min(total.values()) == most - 1
        if not rivals or most - total[free[0]] <= (spread if level_up else 1):
            return tuple(games[len(fixtures) :])
        games.append((free[0], rivals[0]))


def round_robin(places: Sequence[Seat], turn: int) -> list[Fixture]:
    """One round by the circle method. With an odd number, whoever would meet the pivot has a bye."""
    circle = len(places) - 1 + len(places) % 2
    cycle, start = divmod(turn, circle)
    games = []
    for step in range(1, circle // 2 + 1):
        ahead, behind = places[(start + step) % circle], places[(start - step) % circle]
        games.append((ahead, behind) if step % 2 else (behind, ahead))
    if circle < len(places):
        games.append((places[start], places[-1]) if start % 2 else (places[-1], places[start]))
    return [(away, home) for home, away in games] if cycle % 2 else games


def _without(fixtures: tuple[Fixture, ...], game: Fixture) -> tuple[Fixture, ...]:
    for at, fixture in enumerate(fixtures):
        if fixture in (game, game[::-1]):
            return fixtures[:at] + fixtures[at + 1 :]
    return fixtures


@dataclass(frozen=True, slots=True)
class RoundDrawn(Event):
    number: int
    fixtures: tuple[Pair[Seat], ...]
    byes: tuple[Seat, ...]

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        heading = say(N_("Round {number}: {games}"), number=self.number, games=_listed(self.fixtures, say))
        yield Line(heading, Tone.HEADING, brief=say(N_("Round {number} is drawn."), number=self.number))
        if self.byes:
            yield Line(say(N_("No game this round for {gms}."), gms=self.byes), Tone.DETAIL)
        if self.number == 1 and rules.prospects:
            yield Line(say(ABOUT_PROSPECTS), Tone.DETAIL)


@dataclass(frozen=True, slots=True)
class GamesAdded(Event):
    """Games are added to the round under way, for those who are behind."""

    fixtures: tuple[Pair[Seat], ...]

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("Added to this round, to catch up: {games}"), games=_listed(self.fixtures, say)))


def _listed(fixtures: Sequence[Fixture], say: Voice) -> str:
    return ", ".join(f"{say.names[home]}–{say.names[away]}" for home, away in fixtures)
