"""The front office's night: the trades, and what each GM did to their team."""

from typing import NamedTuple

from blm.core.players import Player, line_up
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.rink import GameEnded
from blm.game.rosters import Drafted
from blm.night.night import Night
from blm.night.view import View
from blm.reports import words
from blm.season.front_office import BoughtOut
from blm.season.trades import Traded


class TeamSheet(NamedTuple):
    seat: Seat
    lines: list[str]


class Managing(NamedTuple):
    trades: list[str]
    drafts: int
    teams_title: str
    teams: list[TeamSheet]
    """Of those who had a player at some time: with the box, rosters are often never entered."""


def managing_of(night: Night, view: View, voice: Voice) -> Managing:
    trades, games = [], 0
    drafted: list[list[Player]] = [[] for _ in view.gms]
    bought_out: list[list[Player]] = [[] for _ in view.gms]
    for event in night.history():
        if isinstance(event, GameEnded):
            games += 1
        elif isinstance(event, Drafted):
            drafted[event.seat].append(event.player)
        elif isinstance(event, BoughtOut):
            bought_out[event.seat].append(event.player)
        elif isinstance(event, Traded):
            first, second = event.trade.first, event.trade.second
            goods = {"gives": first.describe(voice), "gets": second.describe(voice)}
            phrase = words.TRADE_AFTER if games else words.TRADE_BEFORE
            trades.append(voice(phrase, number=games, gm=first.seat, other=second.seat, **goods))

    teams = []
    for seat in view.ranking():
        lineup = line_up(view.gms[seat].roster)
        listed = {
            words.STARTERS: lineup.starters,
            words.RESERVES: lineup.reserves,
            words.DRAFTED: drafted[seat],
            words.BOUGHT_OUT: bought_out[seat],
        }
        facts = {"power": lineup.power}
        if lines := [
            voice(phrase, players=voice.players(it), **facts) for phrase, it in listed.items() if it
        ]:
            teams.append(TeamSheet(seat, lines))
    title = voice(words.ROSTERS_SO_FAR if view.champion is None else words.FINAL_ROSTERS)
    return Managing(trades, sum(map(len, drafted)), title, teams)
