"""The prompt's loop, with its completion and history. Play-by-play scrolls by above the night's status."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from time import monotonic

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.shortcuts import CompleteStyle
from rich.text import Text

from blm.boards.play_by_play import commentary
from blm.boards.typed_moves import KEYWORDS
from blm.cards.titles import card_title
from blm.cli.prompt.asking import PLAIN_SPACES, Pager, quiet_output
from blm.cli.prompt.orders import Orders, Services
from blm.cli.prompt.status import pause_text, refusal_text, status_text
from blm.cli.shorthand.lines import WORDS
from blm.cli.shorthand.vocabulary import card_words, find_term, spelling
from blm.cli.terminal import Terminal
from blm.core.events import Tone
from blm.core.notation import join_words
from blm.core.phrases import N_
from blm.core.problems import Problem, Unreadable
from blm.core.seats import LEVELS
from blm.core.voice import Voice
from blm.night.view import View
from blm.table.roles import ROOM
from blm.table.table import Table, Update

_THOUGHT = 1.0
_GLANCE = 0.3


class Session:
    def __init__(
        self,
        table: Table,
        terminal: Terminal,
        services: Services,
        coach: Callable[[View], str | None] = lambda view: "",
    ) -> None:
        """`coach` has a word to say at each point, or None to end the session there."""
        self._table = table
        self._terminal = terminal
        self._coach = coach
        self._pager = Pager(terminal.console)
        self._orders = Orders(table, terminal, self._pager, services)
        self._taps = Taps()
        self._news: deque[Update] = deque()
        self._ended = False
        self._notice = Text()
        self._drawn: tuple[object, str] | None = None
        self._seen = self._shown = table.snapshot(ROOM)
        self._input: PromptSession[str] = PromptSession(
            self._message,
            history=DiscreetHistory(table.view, terminal.voice),
            completer=PublicCompleter(table.view, terminal.voice),
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=4,
            output=quiet_output(),
            style=PLAIN_SPACES,
            # What was typed, and any refusal of it, may name a card: neither is left on the screen.
            erase_when_done=True,
        )
        table.subscribe(self._hear)

    def announce(self, show: Callable[[], None]) -> None:
        """Have something read before the first prompt, after the news so far."""
        self._gather_news()
        with self._pager.holding():
            show()

    def expect_phones(self) -> None:
        self._orders.expects_phones = True

    def run(self) -> None:
        """Until the host quits, presses Ctrl-C or ends the input."""
        try:
            while (advice := self._coach(self._table.view())) is not None:
                with suppress(Problem):  # The next move meets it too, and says so.
                    self._table.catch_up()
                self._notice = Text("\n").join(filter(None, [Text(advice, "yellow"), self._notice]))
                self._gather_news()
                self._pager.turn(self._status().count("\n") + 1)
                self._take_a_line()
        except (EOFError, KeyboardInterrupt):
            pass
        self._gather_news()
        self._pager.flush()

    def end(self) -> None:
        """From any thread: as if the host had quit."""
        self._ended = True
        self._wake()

    def _take_a_line(self) -> None:
        asked_at, self._seen = monotonic(), self._shown
        line = self._input.prompt(pre_run=self._tell_late_news).strip()
        self._notice, voice, game = Text(), self._terminal.voice, self._table.snapshot(ROOM).hosts_game
        only_dice_to_roll = game and game.turn is None and not (self._pager.paused or game.to_settle())
        if self._taps.is_second(line, monotonic() - asked_at) and not only_dice_to_roll:
            if self._pager.paused:
                self._take_a_line()
            else:
                self._notice = Text(voice(N_("Enter came twice, and counted once.")), "dim")
        elif line or not self._pager.paused:
            self._pager.flush()
            try:
                self._orders.obey(line, self._seen)
            except KeyboardInterrupt:
                pass  # Inside a question, Ctrl-C only backs out of it.
            except Problem as problem:
                self._notice = refusal_text(
                    problem, self._table.view(), self._terminal, self._orders.in_the_office()
                )

    def _message(self) -> ANSI:
        status = self._status()
        # A line answers what was on the screen as it began: a phone may since have entered the same score.
        if not self._input.default_buffer.text:
            self._seen = self._shown
        return ANSI(f"{pause_text(self._terminal, self._pager.has_more) if self._pager.paused else status}> ")

    def _status(self) -> str:
        """Asked for at every key, so drawn again only when something has changed."""
        size, orders = self._terminal.console.size, self._orders
        if self._drawn is None or self._drawn[0] != size:
            self._shown = self._table.snapshot(ROOM)
            self._drawn = (
                size,
                status_text(
                    self._table, self._terminal, orders.privacy, self._notice, orders.in_the_office()
                ),
            )
        return self._drawn[1]

    def _hear(self, update: Update) -> None:
        """From any thread. News waits while a hand or a question is on the screen."""
        self._news.append(update)
        self._wake()

    def _wake(self) -> None:
        app = self._input.app
        if app.is_running and app.loop and app.context is not None:
            app.loop.call_soon_threadsafe(self._tell_late_news, context=app.context.copy())

    def _tell_late_news(self) -> None:
        """Moves made on phones are never held back: nobody may be at this keyboard."""

        def tell() -> None:
            if self._gather_news():
                self._pager.flush()

        if self._ended and not self._input.app.is_done:
            self._input.app.exit(exception=EOFError)
        elif self._news:
            run_in_terminal(tell)

    def _gather_news(self) -> bool:
        """Whether anything happened in the game."""
        self._drawn, happened = None, False
        while self._news:
            update = self._news.popleft()
            for line in commentary(update.events, update.view, self._terminal.voice):
                if line.tone is Tone.REVEAL:
                    self._pager.beat()
                with self._pager.holding():
                    self._terminal.tell([line])
            happened |= bool(update.events)
        return happened


class Taps:
    """A double tap is a considered line, then Enter before the new screen can have been read.

    Drumming on the key is taken as meant.
    """

    def __init__(self) -> None:
        self._considered = False

    def is_second(self, line: str, seconds: float) -> bool:
        """Told of every line, with how long its prompt had been showing."""
        follows_thought, self._considered = self._considered, seconds > _THOUGHT
        return not line and follows_thought and seconds < _GLANCE


class PublicCompleter(Completer):
    def __init__(self, room: Callable[[], View], voice: Voice) -> None:
        self._room = room
        self._voice = voice

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        *before, typed = document.text_before_cursor.lstrip().split(" ")
        for word in dict.fromkeys(self._candidates(before)):
            if spelling(word).startswith(spelling(typed.strip('"'))):
                yield Completion(join_words([word]), -len(typed), display=word)

    def _candidates(self, before: list[str]) -> Iterable[str]:
        view, voice = self._room(), self._voice
        names = [view.names[seat] for seat in view.seated]
        if not before:
            return [*map(voice, WORDS.values()), *names]
        verb = _verb(before[0], voice)
        names_a_real_card = view.box and view.live and verb is None
        if len(before) == 1 and not names_a_real_card:
            return names
        if verb == "play" or names_a_real_card:
            return [
                card.id if voice.lang == "en" else card_title(card, voice).replace(" ", "-")
                for card in view.deck
            ]
        if verb == "bot":
            return map(voice, LEVELS.values())
        players = [voice.player(player) for seat in view.seated for player in view.gms[seat].roster]
        if verb == "trade":
            return [voice(KEYWORDS["card"]), voice(KEYWORDS["for"]), *names, *sorted(players)]
        return sorted(players) if verb == "buyout" else names


class DiscreetHistory(InMemoryHistory):
    """Kept in memory only, and without any line that names a card, or nearly does."""

    def __init__(self, room: Callable[[], View], voice: Voice) -> None:
        super().__init__()
        self._room = room
        self._voice = voice

    def append_string(self, string: str) -> None:
        view = self._room()
        if view.box or not self._may_name_a_card(string, view):
            super().append_string(string)

    def _may_name_a_card(self, line: str, view: View) -> bool:
        words = spelling(line.replace('"', " ").replace(",", " ")).split()
        if any(_verb(word, self._voice) in ("play", "trade") for word in words):
            return True
        cards = {part for title, _ in card_words(view.deck, self._voice) for part in spelling(title).split()}
        public = {spelling(word) for word in (*view.names, *map(self._voice, WORDS.values()))}
        return any(
            get_close_matches(word, cards, n=1, cutoff=0.7) or any(card.startswith(word) for card in cards)
            for word in words
            if len(word) > 2 and word not in public
        )


def _verb(word: str, voice: Voice) -> str | None:
    try:
        return find_term(word, WORDS, voice)
    except Unreadable:
        return None
