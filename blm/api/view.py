"""A seat's view, by name. Each thing shown here is a promise, so it shows little of the engine's."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from blm.boards.night import NightBoards
from blm.bots.advice import card_worth
from blm.core.players import line_up
from blm.core.voice import Voice
from blm.game import game as engine_game
from blm.night import moves as engine
from blm.night import view
from blm.night.summary import featured, summary


class Move(str):
    """A listed move. It is its own notation, so it prints and compares as text."""

    __slots__ = ()

    @property
    def verb(self) -> str:
        """`play`, `pass`, `roll`, `game`, `draft` or `buyout`."""
        return self.split()[0]

    @property
    def card(self) -> str | None:
        """The id of the card that it plays, if it plays one."""
        return self.split()[-1] if self.verb == "play" else None


@dataclass(frozen=True, kw_only=True)
class GM:
    """What everyone may know of a GM, beyond the figures of the summary."""

    roster: tuple[str, ...]
    power: int
    """The starters' total."""
    money: int
    """In thousands."""
    cards: int
    bot: bool
    left: bool


@dataclass(frozen=True, kw_only=True)
class Game:
    """A game under way. Pairs are home first."""

    stage: str
    home: str
    away: str
    period: int
    """The next to be rolled: 1 to 3, and 4 in overtime."""
    score: tuple[int, int]
    played: tuple[tuple[str, str, bool], ...]
    """This period's cards in order: who played it, its id, and whether it is in force."""
    win_chance: tuple[float, float] | None
    """Exact, if no further card is played. None with the odds off."""


class View:
    """What one GM, or the whole room, may know. It never changes, and has no way back to its night."""

    def __init__(self, seen: view.View, options: tuple[engine.Move, ...]) -> None:
        self._seen, self._options = seen, options

    def __repr__(self) -> str:
        return f"<View gm={self.gm!r} phase={self.phase!r} turn={self.turn!r}>"

    @property
    def gm(self) -> str | None:
        """Whose view this is; None for the room's."""
        return self._name(self._seen.seat)

    @property
    def phase(self) -> str:
        return self._seen.phase.value

    @property
    def turn(self) -> str | None:
        """Who must play, pass or draft."""
        return self._name(featured(self._seen)[1])

    @property
    def champion(self) -> str | None:
        return self._name(self._seen.champion)

    @property
    def hand(self) -> tuple[str, ...]:
        """Card ids in the order drawn. With the box, each is just `card`."""
        return self._seen.hand

    @property
    def moves(self) -> tuple[Move, ...]:
        """This GM's legal moves, except those with free terms: scores, typed dice, trades and rosters."""
        return tuple(map(self._written, self._options))

    @property
    def chances(self) -> dict[Move, float]:
        """For each play or pass of `moves`: this GM's chance of winning, if no card is played after it."""
        seen, game = self._seen, self._seen.game
        if game is None or seen.seat is None or seen.seat != game.turn:
            return {}
        if not (odds := self._boards.game_of(game.seats).odds):
            return {}
        side = game.seats.index(seen.seat)
        chances = dict.fromkeys(seen.options, odds.chances[side])
        for move in seen.options:
            if isinstance(move, engine.Play) and (
                value := card_worth(seen, game, side, seen.deck[move.card])
            ):
                chances[move] = value.after
        return {self._written(move): chance for move, chance in chances.items()}

    @property
    def gms(self) -> dict[str, GM]:
        """Everyone who ever sat, in seating order."""
        return {
            gm.name: GM(
                roster=tuple(map(str, gm.roster)),
                power=line_up(gm.roster).power,
                money=gm.money,
                cards=cards,
                bot=gm.bot is not None,
                left=gm.left,
            )
            for gm, cards in zip(self._seen.gms, self._seen.cards, strict=True)
        }

    @property
    def game(self) -> Game | None:
        """This GM's own game, or else the oldest under way."""
        game, _ = featured(self._seen)
        return game and self._game(game)

    @property
    def live(self) -> tuple[Game, ...]:
        """Every game under way, oldest first."""
        return tuple(map(self._game, self._seen.live))

    @cached_property
    def _boards(self) -> NightBoards:
        return NightBoards(self._seen, Voice())

    def _game(self, game: engine_game.Game) -> Game:
        board, names = self._boards.game_of(game.seats), self._seen.names
        return Game(
            stage=game.matchup.stage.value,
            home=names[game.seats[0]],
            away=names[game.seats[1]],
            period=len(game.periods) + 1,
            score=game.score,
            played=tuple((names[it.seat], it.card.id, it.in_force) for it in board.laid),
            win_chance=board.odds.chances if board.odds else None,
        )

    def summary(self) -> dict[str, Any]:
        """The standings, the seeds and every finished game, as `--json` prints them."""
        return summary(self._seen)

    def _name(self, seat: int | None) -> str | None:
        return None if seat is None else self._seen.gms[seat].name

    def _written(self, move: engine.Move) -> Move:
        return Move(self._seen.write(move))
