"""What a tally of nights comes to: figures by topic, each with its interval."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any

from blm.core.rules import Stage
from blm.night.setup import Setup
from blm.season.ties import Step
from blm.sim.estimates import Estimate, mean, quantile, share
from blm.sim.nights import PER_MILLE, PLAY_ON, POINTS, Fact, Tally

_LONG_NIGHT = 0.9
_MOST_BARS = 10


class Topic(StrEnum):
    GAMES = "games_per_night"
    LENGTHS = "night_lengths"
    MANAGING = "managing"
    SECOND_PLACE = "second_place"
    SEED = "cup_by_seed"
    SEAT = "cup_by_seat"
    OPENING = "cup_by_opening_roster"
    POWER = "cup_by_power_lead"
    SEMIFINAL = "semifinal_games"
    FINAL = "final_games"
    OVERTIME = "overtime"
    CARDS = "card_worth"


Row = str | int | tuple[int, int]
"""A name, a number, or a span of numbers with both its ends."""
Figures = dict[Row, Estimate]
Findings = dict[Topic, Figures]


def findings(setups: Sequence[Setup], tallies: Sequence[Tally]) -> list[Findings]:
    """One for each set of rules. Their histograms share their bars, so that they can be compared."""
    lengths = [games for tally in tallies for games in _seen(tally, Fact.GAMES)]
    width = (max(lengths) - min(lengths)) // _MOST_BARS + 1
    bars = [(low, low + width - 1) for low in range(min(lengths), max(lengths) + 1, width)]
    return [_findings(setup, tally, bars) for setup, tally in zip(setups, tallies, strict=True)]


def _findings(setup: Setup, tally: Tally, bars: Sequence[tuple[int, int]]) -> Findings:
    games, second = _seen(tally, Fact.GAMES), _seen(tally, Fact.SECOND_PLACE)
    nights, rules = games.total(), setup.ruleset.rules
    leads, overtime = _by_group(tally, Fact.STRONGER_WON), _by_group(tally, Fact.OVERTIME)
    series = _by_group(tally, Fact.SERIES_GAMES)
    drafts, had_a_card = _seen(tally, Fact.DRAFT_IMPROVED), _seen(tally, Fact.HAD_A_CARD)
    started = _by_group(tally, Fact.CHAMPION_STARTED)
    worths = {
        card: mean(points, bounds=(-POINTS, POINTS)).scaled(1 / POINTS)
        for card, points in _by_group(tally, Fact.CARD_WORTH).items()
    }
    return {
        Topic.GAMES: {
            "median": quantile(games, 0.5),
            "long": quantile(games, _LONG_NIGHT),
            "mean": mean(games),
            "season": mean(_seen(tally, Fact.SEASON_GAMES)),
        },
        Topic.LENGTHS: {
            (low, high): share(sum(games[it] for it in range(low, high + 1)), nights) for low, high in bars
        },
        Topic.MANAGING: {
            "in-a-game": mean(_seen(tally, Fact.TIME_ON_ICE)).scaled(1 / PER_MILLE),
            **({"drafts-that-improve": share(drafts[True], drafts.total())} if drafts else {}),
            "no-card": share(had_a_card[False], had_a_card.total()),
        },
        Topic.SECOND_PLACE: {
            "tied": share(nights - second[Step.WINS], nights),
            **_shares(second, [Step.HEAD_TO_HEAD.value, Step.GOALS.value, Step.GAME.value, PLAY_ON]),
        },
        Topic.SEED: _shares(_seen(tally, Fact.CHAMPION_SEED), range(1, 5 if rules.four_team else 3)),
        Topic.SEAT: _shares(_seen(tally, Fact.CHAMPION_SEAT), range(1, len(setup.gms) + 1)),
        Topic.OPENING: {it: share(started[it][True], nights) for it in ("weakest", "strongest")},
        Topic.POWER: {lead: share(won[True], won.total()) for lead, won in leads.items()},
        Topic.SEMIFINAL: _series_lengths(series.get(Stage.SEMIFINAL), rules.semi_wins),
        Topic.FINAL: _series_lengths(series[Stage.FINAL], rules.series_wins),
        Topic.OVERTIME: {
            "playoffs" if playoff else "season": share(went[True], went.total())
            for playoff, went in overtime.items()
        },
        Topic.CARDS: dict(sorted(worths.items(), key=lambda item: -item[1].value)),
    }


def _by_group(tally: Tally, fact: Fact) -> dict[Any, Counter[Any]]:
    """In the groups' own order: the order of arrival depends on which process finished first."""
    groups: dict[Any, Counter[Any]] = {}
    for (counted, group, seen), count in tally.items():
        if counted is fact:
            groups.setdefault(group, Counter())[seen] = count
    return {group: groups[group] for group in sorted(groups)}


def _seen(tally: Tally, fact: Fact) -> Counter[Any]:
    return _by_group(tally, fact).get(None, Counter())


def _shares(seen: Counter[Any], rows: Iterable[Row]) -> Figures:
    return {row: share(seen[row], seen.total()) for row in rows}


def _series_lengths(seen: Counter[int] | None, wins: int) -> Figures:
    return _shares(seen, range(wins, 2 * wins)) if seen else {}


def as_data(found: Findings) -> dict[str, Any]:
    """For JSON: the two headline figures bare, then every figure with its interval."""
    return {
        "season_games": found[Topic.GAMES]["season"].value,
        "second_place_tied": found[Topic.SECOND_PLACE]["tied"].value,
        **{
            topic.value: {_row_name(row): estimate._asdict() for row, estimate in figures.items()}
            for topic, figures in found.items()
        },
    }


def _row_name(row: Row) -> str:
    return f"{row[0]}-{row[1]}" if isinstance(row, tuple) else str(row)
