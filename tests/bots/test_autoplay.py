"""What happens without being asked."""

from blm.core.seats import Level
from blm.night.moves import HandSeat
from blm.night.night import Night
from blm.table.autoplay import Autoplay
from tests.bots.positions import ANN, BOB, final, league


def against_a_bot(hand):
    night = final(hand, "")
    night.apply(HandSeat(BOB, Level.STEADY))
    Autoplay(night, attended=True).carry_on()
    return night


def test_only_an_empty_hand_is_passed_for_a_person():
    assert against_a_bot("great-save great-save").turn == ANN
    assert against_a_bot("").turn is None


def test_a_person_s_dice_are_not_rolled_for_them():
    assert against_a_bot("").view().live[0].periods == ()


def test_games_between_bots_play_themselves_and_a_person_s_game_waits():
    night = next(
        it for seed in range(20) if ANN not in (it := league(*[""] * 4, seed=seed)).view().fixtures[0]
    )
    Autoplay(night).carry_on()
    assert ANN in night.view().fixtures[0]
    assert night.view().games
    assert all(ANN not in game.seats for game in night.view().games)


def test_a_resumed_night_goes_on_as_the_unbroken_one_did(hasty):
    whole = league("", "", "", levels=list(Level), wins=3, series_wins=2, season_cards=True)
    Autoplay(whole).carry_on()
    in_windows = [at for at, entry in enumerate(whole.log) if whole.write(entry.move).startswith("pass")]
    for length in in_windows[:: len(in_windows) // 4]:
        resumed = Night(whole.setup, whole.opening)
        resumed.replay(whole.log[:length])
        Autoplay(resumed).carry_on()
        assert resumed.log == whole.log
