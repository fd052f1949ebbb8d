"""Two programs on one file never overwrite each other."""

import re
from dataclasses import dataclass

import pytest

from blm.core.problems import Refusal
from blm.night.moves import Result
from blm.saves.archive import Archive, SavedNight
from blm.table.roles import HOST
from blm.table.table import Table
from tests.saves.hosts import Host, run

LONG_SEASON = ("league", "Ann", "Bob", "Cy", "Dan", "--wins", 20)


def scores(db):
    return [game.score for game in Archive(db).open().view.games]


def test_the_later_one_is_told_and_catches_up(db):
    run(*LONG_SEASON)
    first, second = Host("resume"), Host("resume")
    second.play()
    first.play("result Ann 1 Bob 0", "result Ann 2 Bob 0", "undo")
    said = second.play("result Cy 3 Dan 0")
    assert "Another program" in said and "was not played" in said and "3–0" not in said
    assert scores(db) == [(1, 0)]
    assert "3–0" in second.finish("result Cy 3 Dan 0")[1]
    first.finish()
    assert scores(db) == [(1, 0), (3, 0)]


def test_a_move_made_between_the_look_and_the_write_is_not_overwritten(db):
    run(*LONG_SEASON)
    _, record, _, storage, _ = Archive(db).open()

    @dataclass(frozen=True)
    class Overtaken(SavedNight):
        def append(self, *arguments):
            Table(record, storage).submit(Result((0, 1), (1, 0)), HOST)
            return super().append(*arguments)

    table = Table(record, Overtaken(**vars(storage)))
    with pytest.raises(Refusal, match="another-program"):
        table.submit(Result((2, 3), (2, 0)), HOST)
    assert [game.score for game in table.view().games] == scores(db) == [(1, 0)]


def test_racing_on_one_night_each_move_is_saved_or_refused(db):
    run(*LONG_SEASON)
    hosts = {"Ann {} Bob 0": Host("resume"), "Cy {} Dan 0": Host("resume")}
    for host in hosts.values():
        host.play()
    for game, host in hosts.items():
        host.send(*(f"result {game.format(goals)}" for goals in range(1, 19)))
    ends = [host.finish() for host in hosts.values()]
    games = Archive(db).open().view.games
    for winner, (status, said) in zip((0, 2), ends, strict=True):
        saved = [game.score[0] for game in games if game.winner == winner]
        assert status == 1  # `play` sent a line to be refused.
        assert saved == [goals for goals in range(1, 19) if re.search(rf" {goals}–0\b", said)]
        assert len(saved) + said.count("was not played") == 18


def test_nights_started_at_once_on_a_new_file_lose_nothing(db):
    hosts = [Host(*LONG_SEASON) for _ in range(3)]
    for goals, host in enumerate(hosts, start=1):
        host.send(*[f"result Ann {goals} Bob 0"] * 15)
    assert [host.finish()[0] for host in hosts] == [0, 0, 0]
    views = [Archive(db).open(it.number).view for it in Archive(db).listings()]
    nights = sorted([game.score for game in view.games] for view in views)
    assert nights == [[(goals, 0)] * 15 for goals in (1, 2, 3)]
