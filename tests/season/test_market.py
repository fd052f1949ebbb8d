from collections import Counter

from blm.core.chance import Chance
from blm.core.players import Position
from blm.files.players import built_in_players, roster_from
from blm.season.market import blind_draft
from tests.night.script import league, play


def test_everyone_starts_with_money_ten_players_and_two_first_round_picks():
    picks = set()
    for seed in range(20):
        night = league(seed=seed, players=["G6r", "D6", "F7"])
        play(night, "join Dan")
        for gm in night.view().gms:
            rookies = [player for player in gm.roster if player.rookie]
            assert "".join(player.position for player in gm.roster) == "GGDDDFFFFF"
            assert (gm.money, len(rookies)) == (2600, 2)
            assert set(gm.roster) - set(rookies) <= set(roster_from("G6 D6 F7"))
            picks.update(player.power for player in rookies)
    assert picks == {8, 9, 10}


def test_a_draft_copies_a_power_and_is_never_a_rookie():
    chance = Chance("")
    drafted = Counter(str(blind_draft(built_in_players(), Position.GOALIE, 0, chance)) for _ in range(400))
    assert set(drafted) == {"G7", "G8", "G9", "G10"}
    assert min(drafted.values()) > 70
