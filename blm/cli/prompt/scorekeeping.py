"""Asking the host for what a line left out: the rosters that a game needs, the result to correct."""

from contextlib import suppress

from blm.boards import fixes
from blm.boards.situation import score_text
from blm.cli.boards import Boards
from blm.cli.fixing import fix_result
from blm.cli.prompt.asking import Asker
from blm.cli.terminal import Terminal
from blm.cli.words import prompt
from blm.core.names import valid_name
from blm.core.notation import join_words, split_words
from blm.core.phrases import N_
from blm.core.problems import Problem, Refusal, Unreadable
from blm.core.seats import Seat
from blm.game.rosters import vacancies_text
from blm.game.turns import read_action
from blm.language.parsing.shorthand import Request, understand
from blm.language.problems.explain import explain
from blm.night.moves import PlayUnlisted, Result, SetRoster
from blm.table.commands import Command, Fix, LetStand, SameGame
from blm.table.doubts import Doubt
from blm.table.roles import HOST, ROOM
from blm.table.scorebook import Dispute, result_text
from blm.table.table import Table


class Scorekeeper:
    def __init__(self, table: Table, terminal: Terminal, asker: Asker) -> None:
        self._table = table
        self._terminal = terminal
        self._asker = asker

    def enter(self, command: Command, at: int | None = None) -> None:
        """Putting to the host any doubt that the table has."""
        sure = False
        while True:
            try:
                return self._table.submit(command, HOST, at, ask=not sure, sure=sure)
            except Doubt as doubt:
                question = explain(doubt, self._terminal.voice.naming(self._table.view().names))
                if not (sure := self._asker.yes(question, default=False)):
                    return self._take_no(command, doubt)

    def _take_no(self, command: Command, doubt: Doubt) -> None:
        twins = doubt.twins
        if not (twins and isinstance(command, Result)):
            self._terminal.say(fixes.LEFT_ALONE)
            return
        voice, twin = self._terminal.voice, twins[0]
        if len(twins) > 1:
            same, other = voice(N_("the score that you typed")), voice(N_("another score"))
            answers = [(it.text, same if it.agrees else other) for it in twins]
            twin = twins[self._asker.choice(voice(N_("Which game is it?")), answers)]
        self._table.submit(SameGame(twin.id, command), HOST)
        self._terminal.say(N_("That game counts once."))

    def with_rosters(self, start: Command, at: int) -> None:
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
                self._terminal.say(prompt.ROSTERS_NEEDED)
                explained = True
            self._ask_roster(seat)
            at = self._table.snapshot(ROOM).revision

    def name_card(self, unknown: Unreadable, at: int) -> None:
        """Offer to record a card that the deck lacks under the name that was typed."""
        view, seat, title = self._table.view(), unknown.facts["gm"], valid_name(str(unknown.facts["word"]))
        assert isinstance(seat, int)
        voice = self._terminal.voice.naming(view.names)
        unknown.facts["way_out"] = voice(prompt.RECORD_THE_CARD)
        if not self._asker.yes(explain(unknown, voice), default=False):
            return

        def read(answer: str) -> PlayUnlisted:
            return PlayUnlisted(seat, title, read_action(answer.split()) if answer else None)

        try:
            # A card called Reroll needs no explaining.
            move = read(title)
        except Problem:
            move = self._asker.until(voice(prompt.WHAT_THE_CARD_DOES), "", read)
        self.enter(move, at)

    def fix(self, request: Request) -> None:
        view, terminal = self._table.view(), self._terminal
        voice = terminal.voice.naming(view.names)

        def correct(words: list[str]) -> None:
            question = voice(fixes.CONFIRM)
            order = request._replace(words=words)
            fix_result(order, self._table, terminal, HOST, lambda: self._asker.yes(question, default=False))

        if not view.games:
            raise Refusal("nothing-to-fix")
        disputes = self._table.snapshot(ROOM).disputes
        if disputes and not request.words and self._settles(disputes[0]):
            return
        if len(request.words) > 1:
            correct(list(request.words))
            return
        number = next((int(it) for it in request.words if it.isdecimal() and len(it) < 9), None)
        if number is None:
            terminal.show("", Boards(view, voice, terminal.console).games())
            number = self._asker.number(voice(prompt.WHICH_GAME), len(view.games), 1, len(view.games))
        self._table.plan_fix(number, None)  # So that a game which cannot be fixed is refused at once.
        game = view.games[number - 1]
        terminal.write(score_text(game, voice), "bold")
        question = voice(prompt.WHICH_SCORE, gm=game.winner, other=game.loser, remove=voice(fixes.REMOVE))
        self._asker.required(question, lambda answer: correct([str(number), *split_words(answer)]))

    def _settles(self, dispute: Dispute) -> bool:
        """False if the host has another game in mind."""
        voice, entered = self._terminal.voice.naming(self._table.view().names), dispute.entered
        first, second = entered.text(voice.names), result_text(dispute.result, voice.names)
        commands: list[Command] = [LetStand(entered.id)]
        answers = [(voice(fixes.KEEP_SCORE, game=first), voice(N_("nothing changes")))]
        revision = None
        with suppress(Refusal):  # A score that cannot be put in is not offered.
            revision, correction = self._table.plan_fix(entered.number, dispute.result)
            commands.append(Fix(correction))
            effects = " ".join(fixes.consequences(correction, voice))
            answers.append((voice(fixes.CHANGE_SCORE, game=second), effects or voice(N_("only the score"))))
        answers.append((voice(N_("Fix something else")), voice(N_("choose among all the games"))))
        chosen = self._asker.choice(fixes.dispute_text(dispute, voice), answers)
        if chosen < len(commands):
            self._table.submit(commands[chosen], HOST, revision)
        return chosen < len(commands)

    def _ask_roster(self, seat: Seat) -> None:
        view = self._table.view()
        voice = self._terminal.voice.naming(view.names)

        def enter(answer: str) -> None:
            move = understand(f"{join_words(['roster', view.names[seat]])} {answer}", view, voice)
            if not isinstance(move, SetRoster):
                raise Unreadable("bad-form", verb="roster")
            # The game is about to start, and then it is too late. After a no, the roster is still due.
            short = vacancies_text(seat, move.roster, voice, prompt.STARTS_SHORT)
            if not short or self._asker.yes(short, default=False):
                self._table.submit(move, HOST)

        self._asker.required(voice(prompt.WHICH_PLAYERS, gm=seat), enter)
