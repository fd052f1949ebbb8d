"""The moves that score a period or overtime: a roll, or beside the box a period's totals."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from blm.cards.deck import Deck
from blm.core.actions import Action, Blank, Place
from blm.core.events import Event, Line, Tone
from blm.core.limits import MAX_SCORE
from blm.core.notation import NameOf, SeatOf, read_number, seat_unless_a_number
from blm.core.phrases import N_, Term
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import Pair, Seat
from blm.core.voice import Verbatim, Voice
from blm.game.components import Components
from blm.game.game import Game
from blm.game.goals import explain_period
from blm.game.meetings import Result, goals_blank, require_goals
from blm.game.move import Area, Move, Verb, Words
from blm.game.rink import Rink, no_game
from blm.game.rosters import ENTER_IT


@dataclass(frozen=True, slots=True)
class Roll(Move):
    """Both dice, for a period or for overtime."""

    verbs = (Verb(Term("move", "roll"), N_("roll 2 3"), N_("the dice, home first")),)
    area = Area.ICE
    dice: Pair[int] | None = None
    """None lets the program roll."""
    seat: Seat | None = None
    """Either coach of the game meant. With one game under way, there is no need to say."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case [_]:
                return cls()
            case [_, home, away]:
                return cls((read_number(home), read_number(away)))
            case [_, gm] if (seat := seat_unless_a_number(gm, seat_of)) is not None:
                return cls(None, seat)
            case [_, gm, home, away] if (seat := seat_unless_a_number(gm, seat_of)) is not None:
                return cls((read_number(home), read_number(away)), seat)
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return "roll", *map(name, self.concerns or ()), *(self.dice or ())

    @property
    def concerns(self) -> tuple[Seat] | None:
        return None if self.seat is None else (self.seat,)

    def check(self, rink: Rink) -> None:
        _require_window_closed(self._game(rink))
        check_dice(self.dice, rink.components)

    def change(self, rink: Rink) -> list[Event]:
        game, throw = self._game(rink), rink.components.chance.roll
        return _move_on(rink, game.after_roll(self.dice) if self.dice else game.after_throw(throw))

    def _game(self, rink: Rink) -> Game:
        if not rink.live:
            raise no_game()
        if self.seat is not None:
            return rink.require_game_of(self.seat)
        if len(rink.live) > 1:
            raise say_which_game(rink.live.values())
        return next(iter(rink.live.values()))

    def deed(self, say: Voice, deck: Deck) -> str:
        if self.dice:
            return say(N_("the roll of {ours} and {theirs}"), ours=self.dice[0], theirs=self.dice[1])
        return say(N_("the roll") if self.seat is None else N_("the roll in {gm}'s game"), gm=self.seat)

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterable[Action]:
        if (game := rink.game_of(seat)) and game.turn is None:
            yield roll_action(rink.components, game.seats, cls.in_game_of(rink, seat))

    @classmethod
    def hosts_actions(cls, rink: Rink) -> list[Action]:
        return [action for home, _ in rink.live for action in cls.actions(rink, home)]

    @classmethod
    def in_game_of(cls, rink: Rink, seat: Seat) -> Self:
        return cls(None, seat if rink.components.rules.side_by_side else None)


@dataclass(frozen=True, slots=True)
class Totals(Move):
    """A period as the table scored it, whatever dice and cards went into it."""

    verbs = (
        Verb(
            Term("move", "period"), N_("period Ann 4 Bob 0"), N_("a period by its totals, whatever made them")
        ),
    )
    area = Area.ICE
    seats: Pair[Seat]
    goals: Pair[int]

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        result = Result.read(words, seat_of)
        return cls(result.seats, result.score) if result else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "period", name(self.seats[0]), self.goals[0], name(self.seats[1]), self.goals[1]

    @property
    def concerns(self) -> Pair[Seat]:
        return self.seats

    def home_first(self, game: Game) -> Pair[int]:
        return self.goals if self.seats == game.seats else self.goals[::-1]

    def check(self, rink: Rink) -> None:
        rink.components.require_box()
        game = rink.require_game_of(self.seats[0])
        if self.seats not in (game.seats, game.seats[::-1]):
            why = N_("The game under way there is {gm} against {other}.")
            raise Refusal("another-game", why, gm=game.seats[0], other=game.seats[1])
        require_regulation(game)
        _require_window_closed(game)
        require_goals(self.goals)

    def change(self, rink: Rink) -> list[Event]:
        game = rink.require_game_of(self.seats[0])
        return _move_on(rink, game.after_totals(self.home_first(game)))

    def deed(self, say: Voice, deck: Deck) -> str:
        (home, away), (ours, theirs) = self.seats, self.goals
        return say(
            N_("the period scored {gm} {ours}, {other} {theirs}"),
            gm=home,
            other=away,
            ours=ours,
            theirs=theirs,
        )

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        game = rink.game_of(seat)
        if game and rink.components.box and game.turn is None and not game.regulation_over:
            home, away = map(rink.components.name_of, game.seats)
            yield Action(
                ENTER_IT,
                ("period", home, goals_blank(Verbatim(home), 4), away, goals_blank(Verbatim(away), 0)),
                Place.NEXT,
                game.seats,
                heading=N_("Or the period by its totals"),
                note=N_("Each side's goals for the whole period: its die and every card, added up."),
                main=False,
            )

    @classmethod
    def hosts_actions(cls, rink: Rink) -> list[Action]:
        return [action for home, _ in rink.live for action in cls.actions(rink, home)]


@dataclass(frozen=True, slots=True)
class PeriodScored(Event):
    game: Game
    """As it stands after the period, which is the last of its periods."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        game, period = self.game, self.game.periods[-1]
        sides, (ours, theirs) = {"gm": game.seats[0], "other": game.seats[1]}, period.goals
        phrase = N_("Period {number}: {gm} {ours}, {other} {theirs}.")
        yield Line(say(phrase, number=len(game.periods), ours=ours, theirs=theirs, **sides))
        for text in explain_period(period, game.seats, say):
            yield Line(text, Tone.DETAIL)
        if game.regulation_over and game.matchup.has_plus50:
            (ours, theirs), (home, away) = game.plus50, game.benches
            phrase = N_("Plus-50: {gm} +{ours} (power {home}), {other} +{theirs} (power {away}).")
            yield Line(say(phrase, ours=ours, theirs=theirs, home=home.power, away=away.power, **sides))
        if game.regulation_over and not game.is_over:
            phrase = N_("Level at {goals}–{goals}. Overtime: no cards, and the higher roll wins.")
            yield Line(say(phrase, goals=game.score[0]))


@dataclass(frozen=True, slots=True)
class OvertimeRolled(Event):
    seats: Pair[Seat]
    dice: Pair[int]

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        (home, away), (ours, theirs) = self.seats, self.dice
        phrase = N_("Overtime: {gm} rolls {ours}, {other} rolls {theirs}.")
        yield Line(say(phrase, gm=home, other=away, ours=ours, theirs=theirs))


def roll_action(components: Components, seats: Pair[Seat], roll: Roll) -> Action:
    """One tap or, beside the box, a blank for each real die."""
    words = roll.words(components.name_of)
    if not components.box:
        return Action(Term("button", "Roll"), words, Place.NEXT, seats)
    dice = (
        Blank("number", Verbatim(components.name_of(seat)), [face], high=MAX_SCORE)
        for seat, face in zip(seats, (min(components.rules.die), max(components.rules.die)), strict=True)
    )
    return Action(N_("Enter the dice"), (*words, *dice), Place.NEXT, seats)


def check_dice(dice: Pair[int] | None, components: Components) -> None:
    """That typed dice are faces of tonight's die, or that with none typed the program may roll."""
    die = components.rules.die
    if dice is None:
        if components.box:
            why = N_("The real dice are on the table: enter what they show.")
            refusal = Refusal("box-rolls-its-own", why)
            raise refusal.with_way_out(roll_action(components, (0, 1), Roll()))
    elif not set(dice) <= set(die):
        refusal = Refusal("not-a-face", N_("The die can only show {choices}."), choices=sorted(set(die)))
        words = "rule", "die", ",".join(map(str, die_with(die, dice)))
        note = N_("If yours differs, enter the period by its totals, or the host can add to its faces.")
        raise components.with_way_out(refusal, Action(N_("Add to the die"), words, note=note))


def die_with(die: Sequence[int], faces: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted([*die, *set(faces) - set(die)]))


def require_regulation(game: Game) -> None:
    if game.regulation_over:
        raise Refusal("overtime-is-dice", N_("In overtime only the dice count: the higher roll wins."))


def say_which_game(live: Iterable[Game]) -> Refusal:
    why = N_("Several games are under way ({gms} at home). Say whose, by adding a name.")
    return Refusal("say-which-game", why, gms=[game.seats[0] for game in live])


def _require_window_closed(game: Game) -> None:
    if game.turn is not None:
        why = N_("The dice wait until both coaches have passed. It is the turn of {gm}.")
        raise Refusal("window-open", why, gm=game.turn)


def _move_on(rink: Rink, game: Game) -> list[Event]:
    """Put the game where a period or a roll in overtime has brought it, which may be its end."""
    seats, components = game.seats, rink.components
    rink.live[seats] = game
    event = OvertimeRolled(seats, game.overtime_dice) if game.overtime_dice else PeriodScored(game)
    if not game.is_over:
        return [event]
    del rink.live[seats]
    # Rule 12: played cards go back before anyone draws.
    components.pile.put_under([components.as_held(played.card.id) for played in game.played])
    return [event, *rink.finish(game.box_score())]
