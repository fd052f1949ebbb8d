"""The JSON of the public contract: the same in every command and every language."""

from typing import Any

from blm.core.seats import Seat
from blm.game.game import BoxScore, Game
from blm.night.view import View


def summary(view: View) -> dict[str, Any]:
    names, champion = view.names, view.champion
    return {
        "phase": view.phase.value,
        "deadline": view.deadline,
        "pile": view.pile,
        "seeds": [names[seat] for seat in view.seeds],
        "tied": [names[seat] for seat in view.places.tied],
        "champion": None if champion is None else names[champion],
        "gms": {
            name: {**record._asdict(), "cards": cards}
            for name, record, cards in zip(names, view.standings.records, view.cards, strict=True)
        },
        "games": [_game(game, names) for game in view.games],
        "live": [live_game(game, names) for game in view.live],
    }


def _game(game: BoxScore, names: tuple[str, ...]) -> dict[str, Any]:
    return {
        "stage": game.stage.value,
        "home": names[game.seats[0]],
        "away": names[game.seats[1]],
        "periods": [list(period.goals) for period in game.periods],
        "plus50": list(game.plus50),
        "overtime": game.overtime,
        "score": list(game.score),
    }


def live_game(game: Game, names: tuple[str, ...]) -> dict[str, Any]:
    return {
        "stage": game.matchup.stage.value,
        "home": names[game.seats[0]],
        "away": names[game.seats[1]],
        "periods": [list(period.goals) for period in game.periods],
        "score": list(game.score),
    }


def featured(view: View) -> tuple[Game | None, Seat | None]:
    """The `game` and `turn` of the JSON and the Python API: the viewer's own game, or else the oldest."""
    game = view.game or next(iter(view.live), None)
    return game, game.turn if game else view.turn
