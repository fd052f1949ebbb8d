"""Asking the host for what a line left out: the rosters that a game needs, the result to correct."""

from collections.abc import Sequence
from contextlib import suppress

from blm.boards.explain import explain_the_cause
from blm.boards.situation import score_text
from blm.cli.boards import Boards
from blm.cli.prompt.asking import Asker
from blm.cli.shorthand.lines import REMOVE, Request, read_fix, understand
from blm.cli.terminal import Terminal
from blm.core.actions import Action
from blm.core.names import valid_name
from blm.core.notation import join_words, split_words
from blm.core.phrases import N_
from blm.core.problems import Problem, Refusal, Unreadable
from blm.core.seats import Seat
from blm.game.rosters import vacancies_text
from blm.game.turns import read_action
from blm.night.moves import PlayUnlisted, SetRoster, bad_form
from blm.table.commands import Order, read_order
from blm.table.fixes import consequences
from blm.table.questions import AreYouSure
from blm.table.roles import HOST, ROOM
from blm.table.scorebook import Dispute
from blm.table.table import Table

_RECORD_THE_CARD = N_("Is it a real card, to record under that name?")


class Scorekeeper:
    def __init__(self, table: Table, terminal: Terminal, asker: Asker) -> None:
        self._table = table
        self._terminal = terminal
        self._asker = asker

    def enter(self, order: Order, at: int | None = None, *, sure: bool = False) -> None:
        """Send an order to the table, putting to the host whatever it asks first."""
        voice = self._terminal.voice.naming(self._table.view().names)
        try:
            if receipt := self._table.submit(order, HOST, at, ask=not sure, sure=sure):
                self._terminal.write(voice(receipt))
        except AreYouSure as asked:
            question, *details = asked.lines(voice)
            for line in details:
                self._terminal.write(line)
            if self._asker.yes(question, default=False):
                self.enter(order, at, sure=True)
            elif asked.instead:
                self._take(asked.instead[self._which(asked.instead)])
            else:
                self._terminal.say(N_("Nothing was changed."))

    def _which(self, games: Sequence[Action]) -> int:
        voice = self._terminal.voice
        answers = [(voice(it.label), voice(it.note) if it.note else "") for it in games]
        return self._asker.choice(voice(N_("Which game is it?")), answers) if len(games) > 1 else 0

    def _take(self, action: Action, at: int | None = None) -> None:
        """The host has just chosen it from a list, so there is nothing left to ask."""
        self.enter(read_order(action.line, self._table.view()), at, sure=True)

    def with_rosters(self, start: Order, at: int) -> None:
        """Start a game at that revision, asking for each roster that the engine finds missing."""
        explained = False
        while True:
            try:
                return self.enter(start, at)
            except Refusal as refusal:
                seat = refusal.facts.get("gm")
                if refusal.code != "roster-needed" or not isinstance(seat, int):
                    raise
            if not explained:
                self._terminal.show("")
                self._terminal.say(
                    N_(
                        "Type the powers of the goalie, two defencemen and three forwards, then any "
                        "reserves: 9 10 8 10 9r 8 F7. Add r for a rookie: every first-round pick is one. "
                        "Just Enter goes back."
                    )
                )
                explained = True
            self._ask_roster(seat)
            at = self._table.snapshot(ROOM).revision

    def name_card(self, unknown: Unreadable, at: int) -> None:
        """Offer to record a card that the deck lacks under the name that was typed."""
        (seat,), title = unknown.way_out[0].seats, valid_name(str(unknown.facts["word"]))
        voice = self._terminal.voice.naming(self._table.view().names)
        question = f"{explain_the_cause(unknown, voice)} {voice(_RECORD_THE_CARD)}"
        if not self._asker.yes(question, default=False):
            return

        def read(answer: str) -> PlayUnlisted:
            return PlayUnlisted(seat, title, read_action(answer.split()) if answer else None)

        try:
            # A card called Reroll needs no explaining.
            move = read(title)
        except Problem:
            move = self._asker.until(
                voice(
                    N_(
                        "What does it do? Type +2, -1, save, reroll or draw 1, or press Enter to settle it "
                        "by hand."
                    )
                ),
                "",
                read,
            )
        self.enter(move, at)

    def fix(self, request: Request) -> None:
        view, terminal = self._table.view(), self._terminal
        voice = terminal.voice.naming(view.names)

        def correct(words: list[str]) -> None:
            self.enter(read_fix(words, self._table.view(), voice))

        if not view.games:
            raise Refusal("nothing-to-fix", N_("No game has been played yet, so there is none to correct."))
        disputes = self._table.snapshot(ROOM).disputes
        if disputes and not request.words and self._settles(disputes[0]):
            return
        if len(request.words) > 1:
            correct(list(request.words))
            return
        number = next((int(it) for it in request.words if it.isdecimal() and len(it) < 9), None)
        if number is None:
            terminal.show("", Boards(view, voice, terminal.console).games())
            number = self._asker.number(voice(N_("Which game?")), len(view.games), 1, len(view.games))
        self._table.plan_fix(number, None)  # So that a game which cannot be fixed is refused at once.
        game = view.games[number - 1]
        terminal.write(score_text(game, voice), "bold")
        question = voice(
            N_("The right result (such as {gm} 7-5 {other}), or “{remove}”:"),
            gm=game.winner,
            other=game.loser,
            remove=voice(REMOVE),
        )
        self._asker.required(question, lambda answer: correct([str(number), *split_words(answer)]))

    def _settles(self, dispute: Dispute) -> bool:
        """False if the host has another game in mind."""
        seen = self._table.snapshot(ROOM)
        voice = self._terminal.voice.naming(seen.view.names)
        choices = [(dispute.keep(voice.names), voice(N_("nothing changes")))]
        with suppress(Refusal):  # A score that cannot be put in is not offered.
            effects = consequences(self._table.plan_fix(dispute.entered.number, dispute.result))
            choices.append(
                (dispute.change(voice.names), " ".join(map(voice, effects)) or voice(N_("only the score")))
            )
        answers = [(voice(action.label), about) for action, about in choices]
        answers.append((voice(N_("Fix something else")), voice(N_("choose among all the games"))))
        chosen = self._asker.choice(dispute.describe(voice), answers)
        if chosen < len(choices):
            self._take(choices[chosen][0], seen.revision)
        return chosen < len(choices)

    def _ask_roster(self, seat: Seat) -> None:
        view = self._table.view()
        voice = self._terminal.voice.naming(view.names)

        def enter(answer: str) -> None:
            move = understand(f"{join_words(['roster', view.names[seat]])} {answer}", view, voice)
            if not isinstance(move, SetRoster):
                raise bad_form("roster")
            # The game is about to start, and then it is too late. After a no, the roster is still due.
            short = vacancies_text(
                seat, move.roster, voice, N_("{gm} would start {spots} short. Is that right?")
            )
            if not short or self._asker.yes(short, default=False):
                self._table.submit(move, HOST)

        self._asker.required(voice(N_("Players of {gm}:"), gm=seat), enter)
