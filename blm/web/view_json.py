"""`/api/view`: the contract's JSON with the game under way and, for a seat, its hand and moves."""

from typing import Any

from blm.boards.scoreboard import Scoreboard
from blm.core.voice import Voice
from blm.night.summary import featured, live_game, summary
from blm.night.view import View
from blm.table.roles import ROOM, in_seat
from blm.web.visitors import Visitor


def view_json(visitor: Visitor) -> dict[str, Any]:
    table = visitor.served.table
    with table.locked():
        seat = visitor.seat
        snapshot = table.snapshot(ROOM if seat is None else in_seat(seat))
        boards = visitor.served.boards(Voice(visitor.served.lang))
    view = snapshot.view
    game, turn = featured(view)

    data = summary(view) | {
        "revision": snapshot.revision,
        "turn": None if turn is None else view.names[turn],
        "game": game and live_game(game, view.names) | _window_and_odds(boards.game_of(game.seats), view),
        "offers": [{"id": offer.id, "trade": view.write(offer.trade)} for offer in snapshot.offers],
    }
    if view.prospects:
        data["prospects"] = {
            view.names[it]: [
                {"player": str(player), "price": price, "adds": adds}
                for player, price, adds, _ in view.prospects_of(it)
            ]
            for it in view.seated
        }
    if seat is not None:
        data |= {
            "seat": view.names[seat],
            "hand": list(view.hand),
            "moves": list(map(view.write, snapshot.moves)),
        }
    return data


def _window_and_odds(board: Scoreboard, view: View) -> dict[str, Any]:
    return {
        "window": [
            {"gm": view.names[it.seat], "card": it.card.id, "in_force": it.in_force} for it in board.laid
        ],
        "win_chance": board.odds and list(board.odds.chances),
    }
