"""`/api/view`: the contract's JSON with the game under way and, for a seat, its hand and moves."""

from typing import Any

from blm.bots.advice import home_chance
from blm.game.game import Game
from blm.night.agenda import Kind
from blm.night.summary import live_game, summary
from blm.night.view import View
from blm.table.roles import ROOM, in_seat
from blm.web.visitors import Visitor


def view_json(visitor: Visitor) -> dict[str, Any]:
    table = visitor.venue.table
    with table.still():
        seat = visitor.seat
        snapshot = table.snapshot(ROOM if seat is None else in_seat(seat))
    view = snapshot.view
    moves = [move for it in snapshot.agenda if it.kind is not Kind.BOTS_GAME for move in it.options]

    data = summary(view) | {
        "revision": snapshot.revision,
        "turn": None if view.turn is None else view.names[view.turn],
        "game": view.game and _game(view.game, view),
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
        data |= {"seat": view.names[seat], "hand": list(view.hand), "moves": list(map(view.write, moves))}
    return data


def _game(game: Game, view: View) -> dict[str, Any]:
    window, chance = game.window, home_chance(view, game)
    return {
        **live_game(game, view.names),
        "window": [
            {"gm": view.names[game.seats[played.side]], "card": played.card.id, "in_force": in_force}
            for played, in_force in zip(window.played, window.in_force(), strict=True)
        ],
        "win_chance": None if chance is None else [chance, 1 - chance],
    }
