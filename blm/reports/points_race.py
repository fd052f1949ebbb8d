"""The winter's race as a chart: the leaders' points, night by night."""

from itertools import accumulate
from typing import NamedTuple

from blm.reports.winter import Winter

_LINES = 8
"""As many as can be told apart."""
_LEVELS = 5
_LABEL_ROOM = 8.0


class Line(NamedTuple):
    """In per cent of the chart, from its top left, so that it stretches and its lettering does not."""

    name: str
    points: int
    path: list[tuple[float, float]]
    label_at: float


class Level(NamedTuple):
    y: float
    points: int


class PointsRace(NamedTuple):
    lines: list[Line]
    levels: list[Level]


def points_race(winter: Winter) -> PointsRace | None:
    leaders, nights = [it.runner for it in winter.table()[:_LINES]], len(winter.days)
    if not leaders:
        return None
    most = leaders[0].points

    def y(points: int) -> float:
        return round(100 - 100 * points / most, 2)

    lines = []
    for runner, label_at in zip(leaders, _spread([y(it.points) for it in leaders]), strict=True):
        running = accumulate((runner.earned.get(night, 0) for night in range(nights)), initial=0)
        path = [(round(100 * night / nights, 2), y(points)) for night, points in enumerate(running)]
        lines.append(Line(runner.name, runner.points, path, label_at))
    steps = (step * 10**power for power in range(9) for step in (1, 2, 5))
    step = next(step for step in steps if most <= step * _LEVELS)
    return PointsRace(lines, [Level(y(points), points) for points in range(0, most + 1, step)])


def _spread(ends: list[float]) -> list[float]:
    """Each label as near to its line's end as the others and the chart's foot allow."""
    pushed_down = accumulate(ends, lambda above, end: max(end, above + _LABEL_ROOM))
    return [min(it, 100 - _LABEL_ROOM * (len(ends) - at)) for at, it in enumerate(pushed_down, start=1)]
