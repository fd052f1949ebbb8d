"""The proposed schedule: a repeating round robin (rule 20)."""

from collections.abc import Sequence
from typing import NamedTuple

from blm.core.chance import Chance
from blm.core.seats import Pair, Seat

Fixture = Pair[Seat]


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

    def after(self, game: Fixture) -> "Schedule":
        fixtures = _without(self.fixtures, game)
        early = self.played_early if fixtures != self.fixtures else (*self.played_early, game)
        return self._replace(fixtures=fixtures, played_early=early, under_way=True)

    def without(self, seat: Seat) -> "Schedule":
        return self._replace(fixtures=tuple(fixture for fixture in self.fixtures if seat not in fixture))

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
        return Schedule(self.round + 1, fixtures, False, places, turn, early)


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
