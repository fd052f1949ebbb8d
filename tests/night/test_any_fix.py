"""Any game of any night can be fixed, whatever else was done that night."""

from contextlib import suppress
from random import Random

import pytest

from blm.core.problems import Refusal
from blm.core.rules import Stage
from blm.core.voice import Voice
from blm.night.moves import Leave
from blm.night.state import Phase
from blm.table.fixes import about_fixing
from tests.night.script import league
from tests.night.test_any_night import any_flags, any_move, next_move
from tests.night.test_corrections import fix


def any_night(luck, box):
    flags = any_flags(luck) | {"four_team": True, "semi_cards": False, "semi_wins": 3, "series_wins": 2}
    night = league("Ann Bob Cy Dan Eve", seed=luck.randrange(1000), box=box, **flags)
    while (phase := night.view().phase) is not Phase.OVER:
        night.apply(next_move(night, luck, quickly=luck.random() < (0.9 if phase is Phase.SEASON else 0.5)))
        with suppress(Refusal):
            if not isinstance(move := any_move(night, luck), Leave):
                night.apply(move)
    return night


@pytest.mark.parametrize("box", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_a_fix_gives_its_score_and_leaves_the_other_semi_final_alone(seed, box):
    luck = Random(seed)
    night = any_night(luck, box)
    before = night.view()
    for number, game in list(enumerate(before.games, start=1))[-8:]:
        loser, winner = (f'"{before.names[seat]}"' for seat in (game.loser, game.winner))
        result = luck.choice([f"{loser} 9 {winner} 8", f"{winner} 9 {loser} 8", None])
        plan, fixed = fix(night, number, result)
        games = fixed.view().games
        assert (
            about_fixing(plan).lines(Voice(names=before.names))[1:]
            and games[: number - 1] == before.games[: number - 1]
        )
        assert result is None or sorted(games[number - 1].score) == [8, 9]
        if game.stage is Stage.SEMIFINAL:
            theirs, kept = (
                [it for it in played if it.stage is game.stage and game.winner not in it.seats]
                for played in (before.games, games)
            )
            assert kept == theirs
