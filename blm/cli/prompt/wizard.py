"""Set-up at a terminal: only what the flags left open, each with a default."""

import re
from collections.abc import Sequence

from blm.cli.bot_names import with_bots
from blm.cli.plan import Plan
from blm.cli.prompt.asking import Asker
from blm.cli.terminal import Terminal
from blm.cli.words import wizard
from blm.core.limits import MIN_GMS
from blm.core.names import valid_name
from blm.core.problems import BadInput
from blm.core.rules import Mode, Rules
from blm.core.seats import GM, Level
from blm.files.teams import all_teams, find_team, teams_of
from blm.language.narration.moves import LEVELS
from blm.night.setup import seat_gms
from blm.night.view import View

_CROWD = 5
_ANDS = ("and", "et", "&")
_BETWEEN_NAMES = re.compile(rf"[,;]| (?:{'|'.join(_ANDS)}) (?!.*[,;])")


class Wizard:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._voice = terminal.voice
        self.ask = Asker(terminal)

    def same_again(self, plan: Plan, last: View) -> bool:
        """Those who finished the last night, under its rules."""
        gms = [GM(gm.name, gm.bot, gm.team) for gm in last.gms if not gm.left]
        if len(gms) < (4 if last.rules.four_team and plan.mode is Mode.LEAGUE else MIN_GMS):
            return False
        names = self._voice.listing(gm.name for gm in gms)
        question = self._voice(
            wizard.SAME_AGAIN, names=names, rules=", ".join(self._shape(last.rules, plan.mode))
        )
        if not self.ask.yes(question, default=True):
            return False
        plan.gms, plan.ruleset = gms, last.ruleset
        return True

    def complete(self, plan: Plan, *, teams_chosen: bool) -> None:
        named_bots = [gm for gm in plan.gms if gm.bot]
        short_of_people = plan.ruleset.rules.box and len(plan.gms) < plan.fewest_gms
        if short_of_people or (not plan.people and len(plan.gms) < plan.seats):
            self._who_plays(plan)
        if plan.is_open("box") and not named_bots and len(plan.gms) >= plan.fewest_gms:
            plan.choose(box=self.ask.yes(self._voice(wizard.BOX), default=False))
        box = plan.ruleset.rules.box
        if not box and len(plan.gms) < (plan.fewest_gms if named_bots else plan.seats):
            self._bots(plan)
        if plan.mode is Mode.FINALS and not teams_chosen:
            self._teams(plan)
        if plan.is_open("wins", "series_wins"):
            self._length(plan)
        if plan.mode is Mode.LEAGUE:
            if not box and plan.is_open("season_cards", "season_plus50"):
                self._season(plan)
            crowded = len(plan.gms) >= _CROWD and plan.is_open("four_team")
            if crowded and self.ask.yes(self._voice(wizard.FOUR_TEAM), default=True):
                plan.choose(four_team=True, semi_wins=2)

    def _who_plays(self, plan: Plan) -> None:
        def read(answer: str) -> list[GM]:
            if answer.isdecimal():
                raise BadInput("names-not-a-count")
            # Without commas, spaces part the names.
            parts = _BETWEEN_NAMES.split(answer) if re.search(r"[,;]", answer) else answer.split()
            parts = [part for part in parts if part not in _ANDS]
            gms = [*(GM(valid_name(part)) for part in parts if part.strip()), *plan.gms]
            missing = 0 if plan.ruleset.rules.box else plan.fewest_gms - len(gms)
            seat_gms(plan.mode, tuple(with_bots(gms, missing)))
            if len(gms) + missing < plan.fewest_gms:
                raise BadInput("four-team-needs-four", count=len(gms))
            return gms

        question = wizard.WHO_PLAYS if plan.mode is Mode.LEAGUE else wizard.WHO_COACHES
        if plan.people:
            question = wizard.WHO_ELSE
        alone_will_do = len(plan.gms) < plan.fewest_gms and not plan.ruleset.rules.box
        plan.gms = self.ask.until(self._voice(question), self._voice(wizard.YOU) * alone_will_do, read)

    def _bots(self, plan: Plan) -> None:
        if plan.mode is Mode.FINALS:
            levels = [
                (self._voice(LEVELS[level]), self._voice(about))
                for level, about in zip(Level, wizard.BOTS, strict=True)
            ]
            chosen = self.ask.choice(self._voice(wizard.WHICH_BOT), levels, list(Level).index(Level.STEADY))
            plan.gms = with_bots(plan.gms, 1, list(Level)[chosen])
        else:
            low, high = max(0, plan.fewest_gms - len(plan.gms)), plan.seats - len(plan.gms)
            plan.gms = with_bots(
                plan.gms, self.ask.number(self._voice(wizard.HOW_MANY_BOTS), plan.usual_bots, low, high)
            )

    def _teams(self, plan: Plan) -> None:
        def read(answer: str) -> str:
            if answer == "?":
                raise BadInput("pick-a-team", choices=sorted(all_teams()))
            code = find_team(answer).code
            if any(gm.team == code for gm in plan.gms):
                raise BadInput("team-taken", word=code)
            return code

        for seat, gm in enumerate(plan.gms):
            if not gm.bot:
                question = self._voice(wizard.WHICH_TEAM, gm=gm.name)
                plan.gms[seat] = gm._replace(
                    team=self.ask.until(question, teams_of(plan.gms)[seat].code, read)
                )

    def _length(self, plan: Plan) -> None:
        league = plan.mode is Mode.LEAGUE
        full = wizard.FULL, wizard.FULL_NIGHT if league else wizard.FULL_FINAL
        short = wizard.SHORT, wizard.SHORT_NIGHT if league else wizard.SHORT_FINAL
        if self._choice(wizard.HOW_LONG, [full, short]):
            plan.choose(wins=3, series_wins=2, semi_wins=2)

    def _season(self, plan: Plan) -> None:
        kinds = [(wizard.MANAGERS_NIGHT, wizard.MANAGERS_NIGHT_IS), (wizard.DICE_ONLY, wizard.DICE_ONLY_IS)]
        if not self._choice(wizard.WHICH_SEASON, kinds):
            plan.choose(season_plus50=True, season_cards=True)

    def _choice(self, question: str, options: Sequence[tuple[str, str]]) -> int:
        return self.ask.choice(
            self._voice(question), [(self._voice(name), self._voice(it)) for name, it in options]
        )

    def _shape(self, rules: Rules, mode: Mode) -> list[str]:
        voice = self._voice
        shape = [voice(wizard.SHAPE_BOX)] * rules.box
        if mode is Mode.LEAGUE:
            shape += [voice(wizard.MANAGERS_NIGHT)] * (rules.season_cards and rules.season_plus50)
            shape += [voice(wizard.SHAPE_WINS, n=rules.wins), *[voice(wizard.SHAPE_FOUR)] * rules.four_team]
        return [*shape, voice(wizard.SHAPE_SERIES, games=2 * rules.series_wins - 1)]
