"""What the terminal asks before a night: carry on, play the same again, or set a new one up."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import typer

from blm.cli.phones import PhoneService
from blm.cli.prompt.asking import Asker
from blm.cli.prompt.lesson import teach
from blm.cli.terminal import Terminal
from blm.core.names import check_new_names, name_key, valid_name
from blm.core.phrases import N_
from blm.core.problems import BadInput, Problem
from blm.core.rules import Mode
from blm.core.seats import GM, LEVELS, Level, Seat
from blm.evening.evening import plan_like
from blm.evening.my_box import KEPT, MyBox
from blm.evening.set_up import (
    ABOUT_MY_BOX,
    ABOUT_THE_NIGHT,
    ABOUT_THE_TABLE,
    BOT_LEVELS,
    NO,
    YES,
    YOU,
    Plan,
    Question,
    still_to_ask,
    with_bots,
)
from blm.files.teams import all_teams, teams_of
from blm.night.setup import four_team_needs_four, seat_gms
from blm.night.state import PHASES
from blm.night.view import View

_ANDS = ("and", "et", "&")
_BETWEEN_NAMES = re.compile(rf"[,;]| (?:{'|'.join(_ANDS)}) (?!.*[,;])")
if TYPE_CHECKING:
    from blm.saves.archive import Archive, Opened


class Wizard:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._voice = terminal.voice
        self.ask = Asker(terminal)

    def same_again(self, plan: Plan, again: Plan) -> bool:
        question = self._voice(
            N_("Same as last time ({names}; {rules})?"),
            names=self._voice.listing(gm.name for gm in again.gms),
            rules=again.in_brief(self._voice),
        )
        if again.missing or not self.ask.yes(question, default=True):
            return False
        again.reread_files()
        plan.gms, plan.ruleset, plan.files = again.gms, again.ruleset, again.files
        if plan.my_box and plan.files.paths and not plan.has_other_files:
            plan.use_my_box()
        elif not plan.files.paths:
            self._ask_each([ABOUT_MY_BOX], plan)
        return True

    def complete(self, plan: Plan, *, teams_chosen: bool) -> None:
        has_bots = plan.people != plan.gms
        if (plan.missing and not plan.takes_bots) or (not plan.people and len(plan.gms) < plan.seats):
            self._who_plays(plan)
        if not plan.missing:
            self._ask_each(ABOUT_THE_TABLE, plan)
        if plan.takes_bots and len(plan.gms) < (plan.fewest_gms if has_bots else plan.seats):
            self._bots(plan)
        if plan.mode is Mode.FINALS and not teams_chosen:
            self._teams(plan)
        self._ask_each(ABOUT_THE_NIGHT, plan)

    def _who_plays(self, plan: Plan) -> None:
        def read(answer: str) -> list[GM]:
            if answer.isdecimal():
                raise BadInput("names-not-a-count", N_("Type the names, such as: Ann, Bob, Cy"))
            # Without commas, spaces part the names.
            parts = _BETWEEN_NAMES.split(answer) if re.search(r"[,;]", answer) else answer.split()
            parts = [part for part in parts if part not in _ANDS]
            gms = [*(GM(valid_name(part)) for part in parts if part.strip()), *plan.gms]
            check_new_names(gm.name for gm in gms)
            bots = replace(plan, gms=gms).missing if plan.takes_bots else 0
            seat_gms(plan.mode, tuple(with_bots(gms, bots)))
            if len(gms) + bots < plan.fewest_gms:
                raise four_team_needs_four(len(gms))
            return gms

        question = (
            N_("Who plays? Names, with commas between:")
            if plan.mode is Mode.LEAGUE
            else N_("Who plays? One name to face a bot, or two with a comma between:")
        )
        if plan.people:
            question = N_("Who else plays? Names, with commas between:")
        alone = self._voice(YOU) if plan.missing and plan.takes_bots else ""
        plan.gms = self.ask.until(self._voice(question), alone, read)

    def _bots(self, plan: Plan) -> None:
        if plan.mode is Mode.FINALS:
            levels = [(self._voice(LEVELS[it]), self._voice(BOT_LEVELS[it])) for it in Level]
            chosen = self.ask.choice(self._voice(N_("Which bot?")), levels, list(Level).index(Level.STEADY))
            plan.gms = with_bots(plan.gms, 1, list(Level)[chosen])
        else:
            room = plan.seats - len(plan.gms)
            count = self.ask.number(
                self._voice(N_("How many bots join you?")), plan.usual_bots, plan.missing, room
            )
            plan.gms = with_bots(plan.gms, count)

    def _teams(self, plan: Plan) -> None:
        def pick(seat: Seat, answer: str) -> None:
            if answer == "?":
                raise BadInput("pick-a-team", N_("Choose {choices}."), choices=sorted(all_teams()))
            plan.pick_team(seat, answer)

        for seat, gm in enumerate(plan.gms):
            if not gm.bot:
                question = self._voice(N_("Which team for {gm}? (? lists them)"), gm=gm.name)
                self.ask.until(question, teams_of(plan.gms)[seat].code, partial(pick, seat))

    def _ask_each(self, among: Sequence[Question], plan: Plan) -> None:
        for question in still_to_ask(among, plan):
            text, default = self._voice(question.text), question.default(plan)
            options = question.options(plan, self._voice)
            keys = [option.key for option in options]
            if question.read:
                self.ask.until(text, default, partial(question.answer, plan))
            elif keys == [YES, NO]:
                question.answer(plan, YES if self.ask.yes(text, default=default == YES) else NO)
            else:
                lines = [(option.name, option.about) for option in options]
                question.answer(plan, keys[self.ask.choice(text, lines, keys.index(default))])


def welcome(
    plan: Plan,
    terminal: Terminal,
    nights: "Archive",
    phones: PhoneService,
    *,
    teams_chosen: bool,
    fresh: bool,
) -> "Opened | None":
    """Complete the plan, unless the host would rather carry on with the night that this returns.

    `fresh` says that the command line leaves no doubt about wanting a new night.
    """
    last = nights.latest()
    guide, voice = Wizard(terminal), terminal.voice
    blank = not (plan.gms or plan.settled or teams_chosen)
    terminal.write(
        voice(N_("Welcome to Big League Manager. Enter takes the answer in brackets.")), "bold cyan"
    )
    try:
        plan.my_box = MyBox(nights).saved()
    except BadInput as problem:
        terminal.complain(problem)
    try:
        if last and last.view.champion is None and not fresh and _carries_on(plan, last, guide, terminal):
            return last
        again = last and plan_like(last.view, last.listing.number, nights)
        if not (again and blank and again.mode is plan.mode and guide.same_again(plan, again)):
            guide.complete(plan, teams_chosen=teams_chosen)
        box = plan.ruleset.rules.box
        if len(plan.people) > 1:
            _offer_phones(guide, terminal, phones, box, default=bool(last and last.storage.claims()))
        plan.suit(phones=phones.wanted)
        if (
            plan.people
            and not (box or last)
            and guide.ask.yes(
                voice(N_("New to the cards? Try one guided period first (a minute)?")), default=False
            )
        ):
            teach(terminal)
    except (EOFError, KeyboardInterrupt):
        raise typer.Exit from None
    return None


def offer_to_keep(view: View, number: int, nights: "Archive", terminal: Terminal) -> None:
    """After a night, offer the cards that its table named to My box."""
    box = MyBox(nights)
    if not (question := box.offer_to_keep(view, terminal.voice)):
        return
    try:
        if Asker(terminal).yes(question, default=True):
            box.keep_cards_of(view, number)
            terminal.say(KEPT)
    except Problem as problem:
        terminal.complain(problem)
    except (EOFError, KeyboardInterrupt):
        return


def _carries_on(plan: Plan, last: "Opened", guide: Wizard, terminal: Terminal) -> bool:
    voice, view = terminal.voice, last.view
    same_table = {name_key(gm.name) for gm in plan.gms} <= set(map(name_key, view.names))
    question = voice(
        N_("Night {number} is unfinished ({names}; {phase}). Carry on with it?"),
        number=last.listing.number,
        names=voice.listing(view.names),
        phase=voice(PHASES[view.phase]),
    )
    return guide.ask.yes(question, default=same_table and view.mode is plan.mode and not plan.settled)


def _offer_phones(
    guide: Wizard, terminal: Terminal, phones: PhoneService, box: bool, *, default: bool
) -> None:
    question = terminal.voice(
        N_("Enter scores from phones too, with a scoreboard for the TV (same Wi-Fi, no app)?")
        if box
        else N_("Keep the secret cards on everyone's phone (same Wi-Fi, no app)?")
    )
    if phones.undecided and guide.ask.yes(question, default=default):
        try:
            phones.want()
        except BadInput as problem:
            terminal.complain(problem)
