from itertools import combinations, product

import pytest

from blm.night.summary import summary
from tests.night.script import ANN, BOB, final, league, refusal, wins

HOSTS = ["Ann", "Ann", "Bob", "Bob", "Ann", "Bob", "Ann"]


def best_of_sevens():
    for (winner, loser), length in product([("Ann", "Bob"), ("Bob", "Ann")], range(4, 8)):
        for lost in combinations(range(length - 1), length - 4):
            yield winner, [f"{loser}>{winner}" if at in lost else f"{winner}>{loser}" for at in range(length)]


def test_all_70_best_of_sevens_stop_at_the_fourth_win():
    ways = list(best_of_sevens())
    assert len(ways) == 70
    for winner, games in ways:
        night = final()
        for game in games[:-1]:
            wins(night, game)
            assert night.view().champion is None
            assert night.view().cards == ((7, 6) if game == "Ann>Bob" else (6, 7))
        hands = night.view(ANN).hand, night.view(BOB).hand
        wins(night, games[-1])
        state = summary(night.view())
        assert (state["phase"], state["champion"]) == ("over", winner)
        assert [game["home"] for game in state["games"]] == HOSTS[: len(games)]
        assert (night.view(ANN).hand, night.view(BOB).hand) == hands
        assert refusal(night, "game Ann Bob") == "night-over"


def semi_finals(**flags):
    """Seeded Ann, Bob, Cy, Dan, and seated otherwise."""
    night = league("Dan Bob Ann Cy", wins=3, four_team=True, **flags)
    wins(night, "Cy>Dan Bob>Dan Bob>Cy Ann>Dan Ann>Cy Ann>Bob")
    return night


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("semis", "home", "cards"),
    [
        ("Ann>Dan Bob>Cy", "Ann", {"Ann": 5, "Bob": 3}),
        ("Ann>Dan Cy>Bob", "Ann", {"Ann": 5, "Cy": 2}),
        ("Dan>Ann Bob>Cy", "Bob", {"Bob": 4, "Dan": 1}),
        ("Dan>Ann Cy>Bob", "Cy", {"Cy": 3, "Dan": 1}),
    ],
)
def test_home_ice_and_two_cards_go_to_the_better_seed_in_all_four_outcomes(semis, home, cards, order):
    night = semi_finals(semi_wins=1)
    wins(night, " ".join(semis.split()[::order]))
    view = night.view()
    assert view.names[view.fixtures[0][0]] == home
    assert {name: held for name, held in zip(view.names, view.cards, strict=True) if held} == cards


def test_semi_finals_are_best_of_seven_in_any_interleaving():
    night = semi_finals()
    wins(night, "Cy>Bob Ann>Dan Cy>Bob Cy>Bob Cy>Bob")
    assert refusal(night, "game Bob Cy") == refusal(night, "game Ann Cy") == "no-such-series"
    wins(night, "Ann>Dan Ann>Dan")
    assert night.view().phase == "semifinals"
    wins(night, "Ann>Dan")
    assert night.view().phase == "final"
