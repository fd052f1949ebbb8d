"""Secrets on a shared terminal: only on request, and only on the alternate screen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.console import RenderableType

from blm.boards.hints import hint_lines
from blm.boards.situation import shown_lines
from blm.cards.deck import Hand
from blm.cli.boards import Boards
from blm.cli.prompt.asking import Asker
from blm.cli.prompt.hands import CardNumbers, hand_board
from blm.cli.prompt.keys import PASS, WAIT, Press, coach_keys
from blm.cli.terminal import Terminal
from blm.cli.words import prompt
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.night.moves import Play
from blm.night.view import View
from blm.table.roles import HOST, ROOM
from blm.table.table import Table

_ROWS_AROUND_A_HAND = 9


class Privacy:
    def __init__(self, table: Table, terminal: Terminal, asker: Asker) -> None:
        self.numbers = CardNumbers()
        self._table = table
        self._terminal = terminal
        self._asker = asker

    def solo(self) -> Seat | None:
        return self._table.snapshot(ROOM).solo

    def own_view(self, seat: Seat) -> View:
        """The table gives it only for a person whose hand lives at this keyboard."""
        if self._table.view().box:
            raise Refusal("hands-are-on-the-table")
        return self._table.snapshot(HOST, seat).view

    def show_hand(self, seat: Seat, *, with_hint: bool = False) -> Press | None:
        """Gives what its holder chose to do there and then, if anything."""
        view = self.own_view(seat)
        voice = self._terminal.voice.naming(view.names)
        hint = hint_lines(view, voice) if with_hint else []
        if seat == self.solo():
            self._terminal.show("\n".join(hint) or self._hand(view))
            return None
        with self._alone(view, hint):
            if view.game and view.turn == seat:
                return self._ask_play(view)
            self._asker.line(voice(prompt.HIDE), erase=True)
        return None

    def show_offer(self, buyer: Seat, offer_id: str) -> None:
        self.clear_the_room(buyer)
        seen = self._table.snapshot(HOST, buyer)
        voice = self._terminal.voice.naming(seen.view.names)
        shown = [it.trade for it in seen.offers if it.id == offer_id]
        with self._alone(seen.view, [line for it in shown for line in shown_lines(it, seen.view, voice)]):
            self._asker.line(voice(prompt.HIDE), erase=True)

    def clear_the_room(self, seat: Seat) -> None:
        """A warning, before a hand that its holder may not have asked to see."""
        voice = self._terminal.voice.naming(self.own_view(seat).names)
        self._asker.line(voice(prompt.LOOK_AWAY, gm=seat), erase=True)

    def pick_cards(self, seat: Seat, count: int) -> Hand | None:
        """None if their holder calls the trade off."""
        view = self.own_view(seat)
        voice, numbered = self._terminal.voice.naming(view.names), self.numbers.of(view)
        by_word = {str(number): card for number, card in numbered.items()}
        if seat != self.solo():
            self.clear_the_room(seat)
        with self._alone(view):
            while answer := self._asker.line(voice(prompt.PICK_CARDS, n=count), erase=True):
                words = dict.fromkeys(answer.replace(",", " ").split())
                if len(words) == count and all(word in by_word for word in words):
                    return tuple(by_word[word] for word in words)
        return None

    def _ask_play(self, view: View) -> Press | None:
        """Until the choice is one that can be made, so that the room never sees it refused."""
        seat, voice = view.own_seat, self._terminal.voice
        key, numbered = coach_keys(view, view.game).get(seat, ""), self.numbers.of(view)
        choices: dict[str, int | str] = {
            str(number): number for number, card in numbered.items() if Play(seat, card) in view.options
        }
        choices |= {PASS: PASS, WAIT: WAIT}
        asked = question = voice(prompt.PLAY_PASS_OR_HIDE, key=key) if key else voice(prompt.PLAY_OR_HIDE)
        while answer := self._asker.line(asked, erase=True).lower():
            if (choice := answer.removeprefix(key).strip()) in choices:
                return Press(seat, choices[choice])
            asked = f"{voice(prompt.NOT_THAT_ONE)} {question}"
        return None

    def _hand(self, view: View) -> RenderableType:
        voice = self._terminal.voice.naming(view.names)
        if not view.hand:
            return voice(prompt.NO_CARDS)
        console = self._terminal.console
        board = hand_board(view, self.numbers.of(view), voice, console.width, in_full=True)
        if len(console.render_lines(board)) + _ROWS_AROUND_A_HAND > console.height:
            return hand_board(view, self.numbers.of(view), voice, console.width, in_full=False)
        return board

    @contextmanager
    def _alone(self, view: View, lines: Sequence[str] = ()) -> Iterator[None]:
        terminal = self._terminal.naming(view.names)
        with terminal.in_private(Refusal("no-private-screen")):
            terminal.write(terminal.voice(prompt.EYES_ONLY, gm=view.seat), "bold yellow")
            if view.game:
                terminal.show(*Boards(view, terminal.voice, terminal.console).overview(view.game))
            terminal.show("", self._hand(view), "", *lines)
            yield
