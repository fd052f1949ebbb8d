"""What `blm` exports: a thin face on the engine, in names and notation rather than seats and events."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from blm.boards.explain import explain
from blm.boards.night import NightBoards
from blm.boards.play_by_play import commentary
from blm.bots.advice import card_worth
from blm.bots.bot import SteadyBot
from blm.core.names import check_new_names
from blm.core.notation import seat_among
from blm.core.players import line_up
from blm.core.problems import Problem, Refusal, Unreadable, located, not_a_choice
from blm.core.rules import Mode
from blm.core.seats import Level, Seat
from blm.core.voice import LANGUAGES, Voice
from blm.files.setups import seed_or_fresh, setup_from
from blm.game import game as engine_game
from blm.night import moves as engine
from blm.night import view
from blm.night.log import Cause, LiveNight, new_record
from blm.night.setup import Setup
from blm.night.summary import featured, summary
from blm.table.autoplay import Autoplay


class Error(ValueError):
    """Whatever raised it has changed nothing. `code` is for programs, and `str()` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])


class BadSetup(Error):
    """Names, bots, rule flags or files that a night cannot start with."""


class UnreadableMove(Error):
    """Text that is not a move, or a name that is nobody's."""


class IllegalMove(Error):
    """A move that is not allowed now."""


@contextmanager
def worded(voice: Voice, kind: type[Error] | None = None) -> Iterator[None]:
    """Raise any problem as an `Error`: of that kind, or else of the kind that it has as a move."""
    try:
        yield
    except Problem as problem:
        kind = kind or (UnreadableMove if isinstance(problem, Unreadable) else IllegalMove)
        raise kind(problem.code, explain(problem, voice)) from None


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


Bot: TypeAlias = Callable[[View], str]
"""Given its seat's view on its turn, it returns one of `view.moves`."""


class Guest(SteadyBot):
    """Leaves each turn to the caller's function, and runs the front office for it."""

    def __init__(self, choose: Bot) -> None:
        self._choose = choose

    def move(self, view: view.View, seed: int) -> engine.Move:
        shown = View(view, view.options)
        answer = str(self._choose(shown))
        with suppress(Unreadable):
            if (move := view.read(answer)) in view.options:
                return move
        raise not_a_choice(answer, shown.moves).as_a(Refusal)


class Night:
    """One evening, made by `league` or `finals` and kept in memory. Bots move as soon as they can.

    Whoever holds it is the host and may look at any hand. Give a player a `View` instead.
    """

    def __init__(self, setup: Setup, guests: Mapping[Seat, Guest], voice: Voice) -> None:
        self._live = LiveNight(new_record(setup))
        self._night = self._live.night
        self._guests = guests
        self._language = voice
        with worded(self._voice), self._live.writing(Cause.BOTS):
            Autoplay(self._night, guests=guests).carry_on()

    def __repr__(self) -> str:
        return f"<Night gms={self._night.names!r} phase={self.view().phase!r}>"

    @property
    def moves(self) -> tuple[Move, ...]:
        """The listed moves of every GM that no bot plays."""
        people = self._night.view().people
        return tuple(dict.fromkeys(move for seat in people for move in self._view(seat).moves))

    def apply(self, move: str) -> None:
        """Make a move, then let the bots make theirs: all of it, or on any exception none of it.

        `undo` takes back the last move applied, with the bots' moves that followed it.
        """
        if not isinstance(move, str):
            raise TypeError(f"a move is text, not {type(move).__name__}")
        with worded(self._voice):
            meant = self._night.read(move)
            if isinstance(meant, engine.Undo):
                self._live.apply(meant)
            else:
                self._make(meant)

    def view(self, gm: str | None = None) -> View:
        """What that GM may know; with no name, what the room may."""
        with worded(self._voice):
            return self._view(None if gm is None else seat_among(self._night.names)(gm))

    def play_by_play(self) -> list[str]:
        """The night so far as the room heard it. It is for people: its wording may change."""
        return [line.text for line in commentary(self._night.history(), self._night.view(), self._voice)]

    @property
    def _voice(self) -> Voice:
        return self._language.naming(self._night.names)

    def _view(self, seat: Seat | None) -> View:
        return View(self._night.view(seat), () if seat is None else self._night.options(seat))

    def _make(self, move: engine.Move) -> None:
        # A seat that has changed hands is no longer its function's.
        made = [*(entry.move for entry in self._night.log), move] if self._guests else []
        handed = {it.seat for it in made if isinstance(it, engine.HandSeat)}
        play = Autoplay(
            self._night, guests={seat: it for seat, it in self._guests.items() if seat not in handed}
        )
        with self._live.writing(Cause.MOVE):
            play.make(move)
            play.carry_on()


def league(
    *gms: str,
    bots: Mapping[str, str | Bot] | None = None,
    seed: int | None = None,
    lang: str = "en",
    **rules: object,
) -> Night:
    """Start a whole night. Each of `bots` adds a seat, played by a built-in level or by a function."""
    return _start(Mode.LEAGUE, gms, bots or {}, seed, lang, rules)


def finals(
    *gms: str,
    bots: Mapping[str, str | Bot] | None = None,
    seed: int | None = None,
    lang: str = "en",
    **rules: object,
) -> Night:
    """Start the stand-alone final: two seats in all, given as for `league`."""
    return _start(Mode.FINALS, gms, bots or {}, seed, lang, rules)


def _start(
    mode: Mode,
    people: Sequence[str],
    bots: Mapping[str, str | Bot],
    seed: int | None,
    lang: str,
    rules: Mapping[str, object],
) -> Night:
    with worded(Voice(), BadSetup), located("lang"):
        if lang not in LANGUAGES:
            raise not_a_choice(lang, LANGUAGES)
    table = {
        "mode": mode,
        "gms": [*people, *bots],
        "bots": {name: Level.STEADY if callable(bot) else bot for name, bot in bots.items()},
        "seed": seed_or_fresh(seed),
        "rules": rules,
    }
    with worded(Voice(lang), BadSetup):
        setup = setup_from(table)
        check_new_names(gm.name for gm in setup.gms)
    seated = enumerate(bots.values(), start=len(people))
    return Night(setup, {seat: Guest(bot) for seat, bot in seated if callable(bot)}, Voice(lang))
