"""What a coach does at a shared keyboard: their own key, their hand by numbers, and looking in private."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from rich.console import RenderableType
from rich.table import Table as Grid
from rich.text import Text

from blm.boards.hints import hint_lines, worth_text
from blm.boards.situation import shown_lines
from blm.cards.deck import CardId, Hand
from blm.cards.effects import effect_text
from blm.cards.titles import card_title
from blm.cli.boards import Boards
from blm.cli.prompt.asking import Asker
from blm.cli.shorthand.vocabulary import pile_named
from blm.cli.terminal import Terminal
from blm.core.phrases import N_, Plural
from blm.core.players import Position
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.game import Game
from blm.night.moves import Draft, Pass, Play
from blm.night.state import Phase
from blm.night.view import View
from blm.table.commands import StopPassing, Wait
from blm.table.roles import HOST, ROOM, hands_are_on_the_table
from blm.table.snapshot import Snapshot
from blm.table.table import Table

# One for each hand, on AZERTY too, and neither is a position's letter in any of our languages.
# The earlier seat keeps its key whoever is at home.
_KEYS = "sl"
_NUMBER = re.compile(r"[0-9]{1,3}")
PASS, LOOK, WAIT = "", "?", "+"
_ROOMY = 60
_HIDE = N_("Enter hides this.")
_NOT_THAT_ONE = N_("That cannot be played now.")
_ROWS_AROUND_A_HAND = 9


class Press(NamedTuple):
    seat: Seat
    what: int | Position | str
    """A card's number, a pile to draft from, PASS, LOOK or WAIT."""


def coach_keys(view: View, game: Game | None) -> dict[Seat, str]:
    """Empty unless two people are taking turns. One person against a bot has Enter."""
    seats = game.seats if game else view.seeds if view.phase is Phase.SETUP else ()
    people = sorted(seat for seat in seats if seat in view.people)
    return dict(zip(people, _KEYS, strict=True)) if len(people) == len(_KEYS) else {}


def read_press(line: str, seen: Snapshot, voice: Voice) -> Press | None:
    """None for a line that is no coach's key."""
    view, typed = seen.view, line.lower()
    for seat, key in coach_keys(view, seen.hosts_game).items():
        if typed[:1] == key and (what := _action(typed[1:].strip(), seen, voice)) is not None:
            return Press(seat, what)
    what = _action(typed, seen, voice)
    # With the box, bare digits are dice.
    if seen.hosts_turn is None or what in (None, PASS, LOOK) or (isinstance(what, int) and view.box):
        return None
    require_no_keys(seen, typed)
    assert what is not None
    return Press(seen.hosts_turn, what)


def require_no_keys(seen: Snapshot, typed: str = PASS) -> None:
    """Between two people, a line that does not say who is acting acts for neither."""
    if seen.hosts_turn is not None and (key := coach_keys(seen.view, seen.hosts_game).get(seen.hosts_turn)):
        why = N_("Two coaches share this keyboard, so each has a key. {gm} types: {keys}")
        raise Refusal("use-your-key", why, gm=seen.hosts_turn, keys=key + typed)


def _action(typed: str, seen: Snapshot, voice: Voice) -> int | Position | str | None:
    if typed in (PASS, LOOK):
        return typed
    if seen.hosts_game:
        return int(typed) if _NUMBER.fullmatch(typed) else WAIT if typed == WAIT else None
    return pile_named(typed, voice)


class CardNumbers:
    """A card's number is its place in the hand as the game began: an order that tells nothing."""

    def __init__(self) -> None:
        self._played: dict[tuple[int, Seat | None], list[int]] = defaultdict(list)

    def of(self, view: View) -> dict[int, CardId]:
        """The cards still held. Of two alike, the one whose number was typed is the one gone."""
        numbered = dict(enumerate(view.opening_hand, start=1))
        gone = Counter(view.opening_hand) - Counter(view.hand)
        for number in [*reversed(self._played[_game_key(view)]), *numbered]:
            if number in numbered and gone[numbered[number]]:
                gone[numbered.pop(number)] -= 1
        return numbered

    def note_played(self, view: View, number: int) -> None:
        self._played[_game_key(view)].append(number)


def hand_board(
    view: View, numbered: Mapping[int, CardId], voice: Voice, width: int, *, in_full: bool
) -> Grid:
    """In full, each card has its text and its worth; otherwise both in brief, worth first."""
    table = Grid.grid(padding=(0, 1))
    table.add_column(justify="right", style="bold cyan", width=2)
    table.add_column(style="bold", no_wrap=width >= _ROOMY)
    table.add_column(overflow="fold", ratio=1)
    table.expand = True
    for number, card_id in numbered.items():
        card = view.deck[card_id]
        text, worth = effect_text(card.effect, voice), worth_text(view, card_id, voice, brief=not in_full)
        if in_full:
            about = Text.assemble(text, (f"\n{worth}" if worth else "", "dim"))
        elif worth and width < _ROOMY:
            about = Text(worth.partition(" · ")[0])
        else:
            about = Text(" · ").join(filter(None, [Text(worth), Text(text, "dim")]))
        table.add_row(str(number), Text(card_title(card, voice)), about)
    return table


def _game_key(view: View) -> tuple[int, Seat | None]:
    return sum(view.seat in game.seats for game in view.games), view.seat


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
            raise hands_are_on_the_table()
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
            self._asker.line(voice(_HIDE), erase=True)
        return None

    def show_offer(self, buyer: Seat, offer_id: str) -> None:
        self.clear_the_room(buyer)
        seen = self._table.snapshot(HOST, buyer)
        voice = self._terminal.voice.naming(seen.view.names)
        shown = [it.trade for it in seen.offers if it.id == offer_id]
        with self._alone(seen.view, [line for it in shown for line in shown_lines(it, seen.view, voice)]):
            self._asker.line(voice(_HIDE), erase=True)

    def clear_the_room(self, seat: Seat) -> None:
        """A warning, before a hand that its holder may not have asked to see."""
        voice = self._terminal.voice.naming(self.own_view(seat).names)
        self._asker.line(
            voice(N_("Everyone else, look away. {gm}: press Enter when ready."), gm=seat), erase=True
        )

    def pick_cards(self, seat: Seat, count: int) -> Hand | None:
        """None if their holder calls the trade off."""
        view = self.own_view(seat)
        voice, numbered = self._terminal.voice.naming(view.names), self.numbers.of(view)
        by_word = {str(number): card for number, card in numbered.items()}
        if seat != self.solo():
            self.clear_the_room(seat)
        with self._alone(view):
            while answer := self._asker.line(
                voice(
                    Plural(
                        "Type the number of the card to give, or just Enter to call it off.",
                        "Type the numbers of the {n} cards to give, or just Enter to call it off.",
                    ),
                    n=count,
                ),
                erase=True,
            ):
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
        asked = question = (
            voice(N_("Type a number to play that card, {key} to pass, or just Enter to hide this."), key=key)
            if key
            else voice(N_("Type a number to play that card, or just Enter to hide this."))
        )
        while answer := self._asker.line(asked, erase=True).lower():
            if (choice := answer.removeprefix(key).strip()) in choices:
                return Press(seat, choices[choice])
            asked = f"{voice(_NOT_THAT_ONE)} {question}"
        return None

    def _hand(self, view: View) -> RenderableType:
        voice = self._terminal.voice.naming(view.names)
        if not view.hand:
            return voice(N_("No cards."))
        console = self._terminal.console
        board = hand_board(view, self.numbers.of(view), voice, console.width, in_full=True)
        if len(console.render_lines(board)) + _ROWS_AROUND_A_HAND > console.height:
            return hand_board(view, self.numbers.of(view), voice, console.width, in_full=False)
        return board

    @contextmanager
    def _alone(self, view: View, lines: Sequence[str] = ()) -> Iterator[None]:
        terminal = self._terminal.naming(view.names)
        with terminal.in_private(
            Refusal(
                "no-private-screen",
                N_("This terminal has no second screen to keep a hand secret on. Type “phones”."),
            )
        ):
            terminal.write(terminal.voice(N_("For the eyes of {gm} only"), gm=view.seat), "bold yellow")
            if view.game:
                terminal.show(*Boards(view, terminal.voice, terminal.console).overview(view.game))
            terminal.show("", self._hand(view), "", *lines)
            yield


class Coaching:
    """Carries out a coach's key press. `at` is the revision that was on the screen."""

    def __init__(self, table: Table, privacy: Privacy) -> None:
        self._table = table
        self._privacy = privacy

    def press(self, press: Press, at: int) -> None:
        seat, what = press
        if isinstance(what, int):
            self._play(seat, what, at)
        elif isinstance(what, Position):
            self._table.submit(Draft(seat, what), HOST, at)
        elif what == LOOK:
            self.look(seat, at)
        elif what == WAIT:
            is_passing = seat in self._table.snapshot(HOST).passing
            self._table.submit(StopPassing(seat) if is_passing else Wait(seat), HOST, at)
        else:
            self._table.submit(Pass(seat), HOST, at)

    def look(self, seat: Seat, at: int, *, with_hint: bool = False) -> None:
        if press := self._privacy.show_hand(seat, with_hint=with_hint):
            self.press(press, at)

    def _play(self, seat: Seat, number: int, at: int) -> None:
        view = self._privacy.own_view(seat)
        self._table.check(Pass(seat), HOST)
        move = Play(seat, self._privacy.numbers.of(view).get(number, ""))
        if move not in view.options and (not move.card or seat != self._privacy.solo()):
            # The real reason would tell the room that this number is a save.
            raise Refusal("number-not-playable", N_("That number cannot be played now. Look at your hand."))
        self._table.submit(move, HOST, at)
        self._privacy.numbers.note_played(view, number)
