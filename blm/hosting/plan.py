"""A night being planned: who sits down, what the host has settled, and the defaults for the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any

from blm.boards import tonight
from blm.core.limits import MAX_GMS, MIN_GMS
from blm.core.names import check_new_names, name_key
from blm.core.phrases import N_
from blm.core.problems import BadInput
from blm.core.rules import Mode
from blm.core.seats import GM, Level, Seat
from blm.core.voice import Voice
from blm.files.teams import find_team, teams_of
from blm.hosting.own_files import OwnFiles
from blm.night.setup import Ruleset, Setup, seat_gms
from blm.night.view import View

_BOTS_FOR_ONE_PERSON = {Mode.LEAGUE: 3, Mode.FINALS: 1}
# The same in English and French, and each with its own initial for quick typing.
_BOT_NAMES = (
    "Zinc",
    "Quartz",
    "Yeti",
    "Xenon",
    "Volt",
    "Turbo",
    "Onyx",
    "Neon",
    "Wapiti",
    "Ultra",
    "Kilo",
    "Igloo",
)


@dataclass
class Plan:
    mode: Mode
    gms: list[GM]
    ruleset: Ruleset
    settled: set[str] = field(default_factory=set)
    """The rule flags that the host has already chosen."""
    files: OwnFiles = field(default_factory=OwnFiles)

    @classmethod
    def like(cls, last: View) -> "Plan":
        """Those who finished that night, under its rules. A night cut short is no habit, but a die is."""
        ruleset = last.ruleset._replace(rules=replace(last.rules_as_set_up, die=last.rules.die))
        return cls(last.mode, list(regulars_of(last).values()), ruleset)

    def in_brief(self, say: Voice) -> str:
        """The rules that it will start, in a few words."""
        rules = tonight.in_brief(self.ruleset, self.mode, say)
        if gone := self.files.gone:
            phrase = N_("{rules}; from the saved copy, as {files} cannot be found")
            return say(phrase, rules=rules, files=say.listing(gone))
        return rules

    def reread_files(self) -> None:
        self.ruleset = self.files.read_into(self.ruleset)

    @property
    def people(self) -> list[GM]:
        return [gm for gm in self.gms if not gm.bot]

    @property
    def seats(self) -> int:
        return MAX_GMS if self.mode is Mode.LEAGUE else MIN_GMS

    @property
    def fewest_gms(self) -> int:
        return 4 if self.mode is Mode.LEAGUE and self.ruleset.rules.four_team else MIN_GMS

    @property
    def missing(self) -> int:
        return max(0, self.fewest_gms - len(self.gms))

    @property
    def takes_bots(self) -> bool:
        return not self.ruleset.rules.box

    @property
    def usual_bots(self) -> int:
        if not self.takes_bots:
            return 0
        return _BOTS_FOR_ONE_PERSON[self.mode] if len(self.gms) == 1 else self.missing

    @property
    def expected_gms(self) -> int:
        """With the bots that would make up the numbers."""
        return len(self.gms) + self.usual_bots

    def is_open(self, *flags: str) -> bool:
        return self.settled.isdisjoint(flags)

    def choose(self, **flags: Any) -> None:
        """Set the rule flags that the host left open."""
        chosen = {flag: value for flag, value in flags.items() if flag not in self.settled}
        if chosen.get("wins", inf) < (self.ruleset.rules.deadline or 0):
            del chosen["wins"]  # The deadline that the host set must still fall within the season.
        self.ruleset = self.ruleset._replace(rules=replace(self.ruleset.rules, **chosen))

    def suit(self, *, phones: bool) -> None:
        """With phones or the box each table has what it needs to play, so none need wait for another."""
        if self.mode is Mode.LEAGUE and (phones or self.ruleset.rules.box):
            self.choose(side_by_side=True)

    def pick_team(self, seat: Seat, word: str) -> None:
        self.gms[seat] = self.gms[seat]._replace(team=free_team(word, self.gms))

    def fill_with_bots(self) -> None:
        self.gms = with_bots(self.gms, self.usual_bots)

    def setup(self, seed: int) -> Setup:
        check_new_names(gm.name for gm in self.gms)
        return Setup(self.mode, seat_gms(self.mode, tuple(self.gms)), self.ruleset, seed)


def regulars_of(night: View) -> dict[Seat, GM]:
    """Those who stayed, in their colours. A person whom a bot was covering for plays again."""
    teams = teams_of(night.gms)
    return {
        seat: GM(gm.name, None if gm.is_a_person else gm.bot, teams[seat].code)
        for seat, gm in enumerate(night.gms)
        if not gm.left
    }


def with_bots(gms: Sequence[GM], count: int, level: Level = Level.STEADY) -> list[GM]:
    """With so many more bots, under names that nobody has."""
    taken = {name_key(gm.name) for gm in gms}
    free = [name for name in _BOT_NAMES if name_key(name) not in taken]
    return [*gms, *(GM(name, level) for name in free[: max(0, count)])]


def free_team(word: str, gms: Sequence[GM]) -> str:
    """The code of the team that is meant, provided that none of these GMs has it."""
    code = find_team(word).code
    if any(gm.team == code for gm in gms):
        raise BadInput("team-taken", N_("{word} has already been picked. Choose another team."), word=code)
    return code
