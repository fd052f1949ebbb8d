"""What can be done now: a few lines under the board, and the longer answer to `help`."""

from collections.abc import Iterator
from typing import NamedTuple

from blm.cli.prompt.keys import LOOK, WAIT, coach_keys
from blm.core.players import Position
from blm.core.rules import Mode
from blm.core.seats import Seat
from blm.night.notation import join_words
from blm.night.state import Phase
from blm.night.view import View
from blm.season.market import DRAFT_PRICE
from blm.text import prompt
from blm.text.moves import EXAMPLES, VERBS
from blm.text.shorthand import REQUESTS
from blm.text.voice import Phrase, Voice


class Tip(NamedTuple):
    typed: str
    does: str


class Row(NamedTuple):
    lead: str
    tips: list[Tip]


class Guide:
    def __init__(self, view: View, voice: Voice, solo: Seat | None) -> None:
        self._view = view
        self._voice = voice.naming(view.names)
        self._solo = solo

    def rows(self) -> Iterator[Row]:
        view, enter = self._view, self._voice(prompt.ENTER)
        if view.phase is Phase.OVER:
            yield Row(
                "",
                [
                    self._tip(self._word("quit"), prompt.LEAVE),
                    self._tip(self._word("undo"), prompt.TAKE_BACK),
                ],
            )
            return
        if view.rules.box:
            yield Row("", [*self._beside_the_box(), self._help()])
        elif view.turn is not None:
            lead = self._voice(prompt.TURN if view.game else prompt.TURN_TO_DRAFT, gm=view.turn)
            yield Row(
                lead,
                [*(self._in_window(view.turn) if view.game else self._drafting(view.turn)), self._help()],
            )
        else:
            if view.office_hour:
                yield Row(self._voice(prompt.OFFICE_HOUR), list(self._office()))
            yield Row("", [Tip(enter, self._usual()), self._help()])

    def moves(self) -> Iterator[Tip]:
        """An example of each kind of move that is allowed at this point of the night."""
        view = self._view
        between_games = not view.game and view.phase is not Phase.OVER
        dealing = between_games and view.phase in (Phase.SEASON, Phase.TIEBREAK)
        window = bool(view.game) and view.turn is not None
        allowed = {
            "result": between_games and view.phase is not Phase.SETUP,
            "game": between_games and view.phase is not Phase.SETUP,
            "play": window,
            "pass": view.turn is not None,
            "roll": view.turn is None and (bool(view.game) or view.phase is Phase.SETUP),
            "trade": dealing and not view.deadline,
            "draft": dealing or (between_games and view.turn is not None),
            "buyout": dealing,
            "roster": between_games and view.rules.box,
            "join": between_games and view.phase is Phase.SEASON,
            "leave": between_games and view.phase is not Phase.SETUP,
            "rename": view.phase is not Phase.OVER,
            "bot": view.phase is not Phase.OVER and not view.rules.box,
            "human": view.phase is not Phase.OVER and view.people != view.seated,
            "undo": True,
            "fix": view.mode is Mode.LEAGUE and bool(view.games),
        }
        for verb, about in prompt.HELP_MOVES.items():
            if allowed[verb]:
                yield self._tip(self._voice(EXAMPLES[verb]), about)
        if window and view.rules.box:
            yield self._tip(self._voice(prompt.HELP_IMPROVISE), prompt.HELP_IMPROVISED)

    def requests(self) -> Iterator[Tip]:
        for name, about in prompt.HELP_REQUESTS.items():
            if not (self._view.rules.box and name in ("hand", "hint")):
                named = name == "free" or (name in ("hand", "hint") and self._solo is None)
                yield self._tip(f"{self._word(name)} {self._voice(prompt.NAME) * named}".strip(), about)

    def _usual(self) -> str:
        view = self._view
        if view.game and view.game.regulation_over:
            return self._voice(prompt.ROLL_OVERTIME)
        if view.game:
            return self._voice(prompt.ROLL_PERIOD, number=len(view.game.periods) + 1)
        if view.phase is Phase.SETUP:
            return self._voice(prompt.ROLL_OFF)
        return self._voice(prompt.PLAY_NEXT, gm=view.fixtures[0][0], other=view.fixtures[0][1])

    def _in_window(self, seat: Seat) -> Iterator[Tip]:
        key = coach_keys(self._view).get(seat, "")
        yield self._tip(key or self._voice(prompt.ENTER), prompt.PASS)
        if self._solo is None:
            yield self._tip(f"{key}{LOOK}" if key else self._word("hand"), prompt.LOOK)
        yield self._tip(f"{key}1, {key}2…", prompt.PLAY_NUMBER)
        yield self._tip(f"{key}{WAIT}", prompt.WAIT)
        yield Tip(self._word("hint"), "")

    def _drafting(self, seat: Seat) -> Iterator[Tip]:
        yield self._tip(
            ", ".join(self._voice.letter(position).lower() for position in Position), prompt.DRAFT_PILE
        )
        yield self._tip(coach_keys(self._view).get(seat) or self._voice(prompt.ENTER), prompt.DRAFT_NO_MORE)

    def _office(self) -> Iterator[Tip]:
        name = [self._voice(prompt.NAME)] * (self._solo is None)
        draft = " ".join([self._word("draft"), *name, self._voice.letter(Position.FORWARD)])
        yield self._tip(draft, prompt.DRAFT_PRICE, price=DRAFT_PRICE)
        if not self._view.deadline:
            yield self._tip(self._word("trade"), prompt.TRADE)
        yield self._tip(self._word("office"), prompt.OFFICE)

    def _beside_the_box(self) -> Iterator[Tip]:
        view = self._view
        seats = (
            view.game.seats
            if view.game
            else view.fixtures[0]
            if view.fixtures
            else view.places.tied or view.seated
        )
        home, away = (view.names[seat] for seat in seats[:2])
        if view.game or view.phase is Phase.SETUP:
            if view.turn is not None:
                typed = join_words([self._word("play"), view.names[view.turn], self._voice(prompt.CARD_NAME)])
                yield self._tip(typed, prompt.NAME_CARD)
            yield self._tip(
                f"{min(view.rules.die)} {max(view.rules.die)}", prompt.ENTER_DICE, gm=home, other=away
            )
        else:
            yield self._tip(f"{home} 7-5 {away}", prompt.ENTER_SCORE)
            if view.bracket.series:
                yield self._tip(self._voice(prompt.ENTER), prompt.BY_PERIODS)
        yield self._tip(self._word("undo"), prompt.TAKE_BACK)

    def _help(self) -> Tip:
        return Tip(self._word("help"), "")

    def _word(self, name: str) -> str:
        return self._voice(VERBS.get(name) or REQUESTS[name])

    def _tip(self, typed: str, does: Phrase, **facts: object) -> Tip:
        return Tip(typed, self._voice(does, **facts))
