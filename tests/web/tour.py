"""Whole nights, stopping wherever the shared screen has something new to show."""

from itertools import count

from blm.bots.bot import LADDER
from blm.core.seats import Level
from blm.night.agenda import Kind
from blm.night.moves import Play, Result, Roll, SetRoster, StartGame
from blm.table.calls import open_games
from blm.table.commands import Call
from blm.table.roles import HOST, ROOM, in_seat

LONG_NAMES = (
    *("Elizabeth Thompson", "Christopher", "Marie-Ève Tremblay-Gagnon", "Marie-Ève Tremblay-Gauthier"),
    *("Schwarzenegger", "Jean-François de La Rochefoucauld-Ouimet", "Wilhelmina Montgomery", "Bo"),
    *("Muhammad Abdurrahman", "Alexandria Papadopoulos", "Łukasz Szczęsny", "Maximilian Wolkenstein"),
)


def tour(table):
    """Play to the Cup with everyone on a phone, and name each kind of moment as it first comes up."""
    yield "nobody seated"
    for seat in table.snapshot(ROOM).without_phones:
        table.claim(seat)
    met = set()
    for turn in count():
        view = table.view()
        if (kind := _kind_of_moment(view)) not in met:
            met.add(kind)
            yield kind
        if view.champion is not None:
            return
        call_the_games(table)
        table.submit(*next_move(table, turn))


def call_the_games(table):
    view = table.view()
    for seat in view.people:
        for game in open_games(view, seat):
            if (game, seat) not in table.snapshot(ROOM).calls.made:
                table.submit(Call(seat, game.seats[(seat + game.number) % 3 == 0]), in_seat(seat))


def _kind_of_moment(view):
    if not view.live:
        return f"{view.phase}, between games" + ", none played" * (not view.games)
    busy = any(game.periods and len(game.window.played) > 1 for game in view.live)
    decider = any(seat in view.can_end_season for game in view.live for seat in game.seats)
    return f"{view.phase}, {len(view.live)} on the ice" + ", cards down" * busy + ", decider" * decider


def next_move(table, turn):
    """Every game that may start does, and then the tables take turns."""
    awaited = table.snapshot(ROOM).awaited
    decision = next((it for it in awaited if it.kind is Kind.GAME), awaited[turn % len(awaited)])
    seat = decision.seats[0]
    seen = table.snapshot(in_seat(seat))
    view, actor = seen.view, in_seat(seat)
    if not view.box:
        return LADDER[Level.STEADY].move(view, 0) if view.turn == seat else decision.default, actor
    if decision.kind is Kind.GAME:
        seats = decision.game or decision.seats[:2]
        if view.bracket.series and (empty := [it for it in seats if not view.gms[it].roster]):
            return SetRoster(empty[0], view.players[turn % 5 :: 7][:6]), HOST
        return StartGame(seats) if view.bracket.series or turn % 3 == 0 else Result(
            seats, (turn % 9 + 4, 3)
        ), HOST
    if decision.kind is Kind.CARD:
        plays = [it for it in view.options if isinstance(it, Play)]
        return plays[turn % len(plays)] if plays and turn % 4 else decision.default, actor
    return Roll(
        (turn % 3 + 1, turn // 3 % 3 + 1), seat if view.live and view.rules.side_by_side else None
    ), HOST
