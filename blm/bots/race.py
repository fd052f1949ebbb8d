"""The expert's plan for a night: what a win, a goal and a card are each worth in the race for the Cup."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from blm.bots.card_play import BEST_USE
from blm.bots.card_values import face_values
from blm.bots.scouting import (
    ROUNDS_A_WIN,
    Priorities,
    final_length,
    looking_ahead,
    money_value,
    next_opponent,
    rounds_left,
    scout_for,
)
from blm.core.players import line_up, plus50
from blm.core.seats import Seat
from blm.night.view import View
from blm.season.ties import playoff_places

_NORMAL = NormalDist()
_LUCK = [_NORMAL.inv_cdf((at + 0.5) / 9) for at in range(9)]
"""Equally likely ways for a GM's season to go, in standard deviations."""
_SEASON_SPREAD = 2.2
"""The standard deviation of a season game's margin, in goals."""
_FINAL_SPREAD = 4.4
"""The same for a game of the final, with its full hands."""
_TIE_BREAKS = 0.1
"""The variance, in wins, that stands for the luck of the tie-breaks."""
_PATIENCE = 2
"""How many times better than its later use a card must do now: a loss has its consolations."""
_EXTRA_DISCOUNT = 0.7
_SEASON_HAND = 0.3
"""The cards met in a season game, as a share of those met in a game of the final."""
_CARRIED = 0.45
"""The share of a card's goals that tells in a final: one game can be won only once."""
_LEAST_STAKE = 1e-4


class Race(NamedTuple):
    """What things add to one GM's chance of the Cup."""

    win: float
    """Winning their next season game, and not losing it."""
    season_goal: float
    """A goal in each season game still to come."""
    final_goal: float
    """A goal in each game of the final."""
    final_card: float
    """A card carried into the final."""
    games: float
    """About how many season games they have after the next."""

    @property
    def is_settled(self) -> bool:
        """Whether so little hangs on the season that even a well-timed card does more in the final."""
        return self.win * BEST_USE < _PATIENCE * self.final_card

    def season_card(self, games: float, held: int) -> float:
        """What one of that many cards adds, if it can wait for its moment in that many season games."""
        return self.win * BEST_USE * games / (games + max(1, held))

    def card_price(self, held: int) -> float:
        """The chance of winning the next game that a card must add to be worth spending in it."""
        kept = max(_LEAST_STAKE, self.final_card, self.season_card(self.games, held))
        return min(1.0, _PATIENCE * kept / max(_LEAST_STAKE, self.win))


def race_for(view: View, seat: Seat) -> Race:
    rules, records = view.rules, view.standings.records
    rival = next_opponent(view, seat)
    outcomes = []
    for winner in seat, rival:
        wins = {it: records[it].wins + (it == winner) for it in view.seated}
        played = {it: records[it].played + (it in (seat, rival)) for it in view.seated}
        outcomes.append(_place_chances(view, seat, wins, played))
    leads = _leads_in_the_final(view, seat)
    spread = _FINAL_SPREAD / sqrt(2 * rules.series_wins - 1)
    # With four in the playoffs, half of them fall before the final.
    reaches = 2 / len(leads)
    cups = [reaches * _NORMAL.cdf(lead / spread) for lead in leads]
    win = sum((won - lost) * cup for won, lost, cup in zip(*outcomes, cups, strict=True))
    final_goal = sum(
        (won + lost) / 2 * reaches * _NORMAL.pdf(lead / spread) / spread
        for won, lost, lead in zip(*outcomes, leads, strict=True)
    )
    games = max(0.0, rounds_left(view) - 1)
    season_goal = win * (games + 1) * _NORMAL.pdf(0) / _SEASON_SPREAD if rules.season_plus50 else 0.0
    final_card = final_goal * _carried_card(view)
    return Race(win, season_goal, final_goal, final_card, games)


def priorities_in(view: View, seat: Seat) -> Priorities:
    """A GM's priorities, going by their place in the race."""
    race, held = race_for(view, seat), view.cards[seat]
    goal = max(_LEAST_STAKE, race.season_goal + race.final_goal)
    scout = scout_for(view, 1 - (1 - _SEASON_HAND) * race.season_goal / goal)
    card = race.final_card
    if view.rules.season_cards:
        card = max(card, race.season_card(race.games + 1, held))
    money = money_value(view, seat, rounds_left(view) - ROUNDS_A_WIN)
    return Priorities(looking_ahead(view, scout), card / goal, money, _EXTRA_DISCOUNT)


def _place_chances(
    view: View, seat: Seat, wins: Mapping[Seat, int], played: Mapping[Seat, int]
) -> list[float]:
    """A GM's chance of each playoff place, taking everyone's wins at the season's end as normal and apart."""
    rules, places = view.rules, playoff_places(view.rules, view.seated)
    rounds = (rules.wins - max(wins.values())) * ROUNDS_A_WIN
    goals = {it: plus50(line_up(view.gms[it].roster).power) * rules.season_plus50 for it in wins}
    finishes = {}
    for gm in wins:
        # In the middle of a round some have a game in hand. A latecomer never gets more than that back.
        in_hand = max(-1.0, min(1.0, fmean(played.values()) - played[gm]))
        games = rounds + in_hand if rounds else 0.0
        chance = _NORMAL.cdf((goals[gm] - fmean(goals.values())) / _SEASON_SPREAD)
        finishes[gm] = NormalDist(
            wins[gm] + games * chance, sqrt(games * chance * (1 - chance) + _TIE_BREAKS)
        )
    ours, chances = finishes.pop(seat), [0.0] * places
    for luck in _LUCK:
        # The chance that nobody finishes ahead, that one does, and so on.
        ahead = [1.0] + [0.0] * (places - 1)
        for rival in finishes.values():
            behind = rival.cdf(ours.mean + luck * ours.stdev)
            ahead = [
                now * behind + fewer * (1 - behind) for now, fewer in zip(ahead, [0.0, *ahead], strict=False)
            ]
        chances = [so_far + chance / len(_LUCK) for so_far, chance in zip(chances, ahead, strict=True)]
    return chances


def _leads_in_the_final(view: View, seat: Seat) -> list[float]:
    """For each playoff place, the GM's lead in goals a game over the likeliest opponents."""
    rules, scout = view.rules, scout_for(view, 1)
    rivals = sorted((it for it in view.seated if it != seat), key=lambda it: -view.standings.records[it].wins)
    lead = scout.value(view.gms[seat].roster) - fmean(scout.value(view.gms[it].roster) for it in rivals[:2])
    edge = (rules.handover[0] - rules.handover[1]) * _carried_card(view)
    between = [lead] * (playoff_places(rules, view.seated) - 2)
    return [lead + edge, *between, lead - edge]


def _carried_card(view: View) -> float:
    """A card carried into the final, in goals for each of its games."""
    return _CARRIED * face_values(view.deck, view.rules.die).average / final_length(view.rules)
