"""What can be done now: a few lines under the board, and the longer answer to `help`."""

from collections.abc import Iterator

from blm.cli.prompt.examples import legal_examples
from blm.cli.prompt.keys import LOOK, WAIT, coach_keys
from blm.cli.prompt.tips import Row, Tip
from blm.cli.words import prompt
from blm.core.players import Position, line_up
from blm.core.seats import Seat
from blm.language.narration.cards import card_title
from blm.language.narration.moves import KEYWORDS, VERBS, move_text
from blm.language.parsing.shorthand import REQUESTS
from blm.language.voice import Phrase, Voice
from blm.night import moves
from blm.night.moves import Move
from blm.night.notation import join_words, move_words
from blm.night.state import Phase
from blm.night.view import View
from blm.season.market import BUYOUT_PRICE, DRAFT_PRICE
from blm.table.table import Table
from blm.table.usual import usual_move


class Guide:
    def __init__(self, table: Table, view: View, voice: Voice, solo: Seat | None) -> None:
        self._table = table
        self._view = view
        self._voice = voice.naming(view.names)
        self._solo = solo
        self._legal = legal_examples(table, view)

    def rows(self, at_the_desk: Seat | None) -> Iterator[Row]:
        view, help = self._view, Tip(self._word("help"))
        if view.phase is Phase.OVER:
            closing = {"report": prompt.REPORT, "quit": prompt.LEAVE, "undo": prompt.TAKE_BACK}
            yield Row("", [self._tip(self._word(name), does) for name, does in closing.items()])
        elif view.rules.box:
            yield Row("", [*self._beside_the_box(), Tip(self._word("undo")), help])
        elif (on_phones := self._table.snapshot().awaited_on_phones) and (usual := self._for_them()):
            instead = self._tip(move_text(usual, view.deck, self._voice), prompt.FOR_THEM)
            yield Row(self._voice(prompt.WAITING_FOR_PHONES, gms=on_phones), [instead, help])
        elif view.turn is not None:
            lead = self._voice(prompt.TURN if view.game else prompt.TURN_TO_DRAFT, gm=view.turn)
            yield Row(lead, [*(self._in_window if view.game else self._drafting)(view.turn), help])
        else:
            if at_the_desk is not None:
                lead = self._voice(prompt.AT_THE_DESK, gm=at_the_desk, money=view.gms[at_the_desk].money)
                yield Row(lead, list(self._dealings(at_the_desk)))
            if view.office_hour and view.people:
                yield Row(self._voice(prompt.OFFICE_HOUR), list(self._office()))
            yield Row("", [Tip(self._voice(prompt.ENTER), self._usual()), help])

    def moves(self) -> Iterator[Tip]:
        """An example of each kind of move that is allowed now, ready to type."""
        view = self._view
        if view.game and view.turn is not None:
            tips = (self._real_cards if view.rules.box else self._in_window)(view.turn)
            yield from (tip for tip in tips if tip.does)
        for move in self._legal.values():
            verb = str(move_words(move, str)[0])
            yield self._tip(move_text(move, view.deck, self._voice), prompt.HELP_MOVES[verb])

    def requests(self) -> Iterator[Tip]:
        for name, about in prompt.HELP_REQUESTS.items():
            if not (self._view.rules.box and name in ("hand", "hint")):
                named = name == "free" or (name in ("hand", "hint") and self._solo is None)
                yield self._tip(f"{self._word(name)} {self._voice(prompt.NAME) * named}".strip(), about)

    def _for_them(self) -> Move | None:
        return usual_move(self._view) if self._view.turn is None else moves.Pass(self._view.turn)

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
        if self._solo is None:
            yield self._tip(f"{key}{LOOK}" if key else self._word("hand"), prompt.LOOK)
        yield self._tip(f"{key}1, {key}2…", prompt.PLAY_NUMBER)
        yield self._tip(key or self._voice(prompt.ENTER), prompt.PASS)
        yield self._tip(f"{key}{WAIT}", prompt.WAIT)
        yield Tip(self._word("hint"))

    def _drafting(self, seat: Seat) -> Iterator[Tip]:
        key = coach_keys(self._view).get(seat, "")
        for position, pile in prompt.PILES.items():
            yield self._tip(key + self._voice.letter(position).lower(), pile)
        yield self._tip(key or self._voice(prompt.ENTER), prompt.DRAFT_NO_MORE)

    def _dealings(self, seat: Seat) -> Iterator[Tip]:
        options, lineup = self._table.view(seat).options, line_up(self._view.gms[seat].roster)
        if piles := [pile for pile in Position if moves.Draft(seat, pile) in options]:
            letters = ", ".join(self._voice.letter(pile).lower() for pile in piles)
            yield self._tip(letters, prompt.DRAFT_FOR, price=DRAFT_PRICE)
        weakest = min(lineup.reserves or lineup.starters, key=lambda player: player.power, default=None)
        if weakest and moves.Buyout(seat, weakest) in options:
            yield self._tip(self._voice.player(weakest), prompt.BUY_OUT_FOR, price=BUYOUT_PRICE)

    def _office(self) -> Iterator[Tip]:
        view, name = self._view, self._voice(prompt.NAME)
        if self._solo is None and {moves.Draft, moves.Buyout} & self._legal.keys():
            yield self._tip(name, prompt.STEP_UP)
        if not view.deadline:
            yield Tip(self._word("trade"))
        if self._solo is None and any(view.cards):
            yield Tip(f"{self._word('hand')} {name}")
        yield self._tip(self._word("office"), prompt.OFFICE)
        if self._solo is not None:
            yield Tip(self._word("hint"))

    def _beside_the_box(self) -> Iterator[Tip]:
        view = self._view
        if isinstance(roll := self._legal.get(moves.Roll), moves.Roll) and roll.dice:
            if view.turn is not None:
                card = join_words([view.names[view.turn], self._voice(prompt.CARD_NAME)])
                yield self._tip(card, prompt.NAME_CARD)
            home, away = view.game.seats if view.game else view.seated
            yield self._tip("{} {}".format(*roll.dice), prompt.ENTER_DICE, gm=home, other=away)
        elif isinstance(result := self._legal.get(moves.Result), moves.Result):
            home, away = result.seats
            yield self._tip(f"{view.names[home]} 7-5 {view.names[away]}", prompt.ENTER_SCORE)
            if view.bracket.series:
                yield self._tip(self._voice(prompt.ENTER), prompt.BY_PERIODS)
            elif view.games:
                words = ["trade"] * (not view.deadline) + ["standings", "fix"]
                yield from (Tip(self._word(word)) for word in words)

    def _real_cards(self, seat: Seat) -> Iterator[Tip]:
        view, voice = self._view, self._voice
        name = join_words([view.names[seat]])
        yield self._tip(f"{name} {card_title(next(iter(view.deck)), voice).lower()}", prompt.NAME_CARD)
        injury = f"{voice(KEYWORDS['injure'])} {voice.letter(Position.FORWARD)}8"
        yield self._tip(f"{name} +2 | -1 | {injury}", prompt.HELP_IMPROVISED)

    def _word(self, name: str) -> str:
        return self._voice(VERBS.get(name) or REQUESTS[name])

    def _tip(self, typed: str, does: Phrase, **facts: object) -> Tip:
        return Tip(typed, self._voice(does, **facts))
