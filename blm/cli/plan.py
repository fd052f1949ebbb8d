"""A night being planned: what the command line settled, and the defaults for what it left open."""

from dataclasses import dataclass, field, replace
from typing import Any

from blm.cli.bot_names import with_bots
from blm.cli.options import RuleFlags, Seating
from blm.core.limits import MAX_GMS, MIN_GMS
from blm.core.rules import Mode
from blm.core.seats import GM
from blm.files.rulesets import ruleset_table
from blm.night.setup import Ruleset, Setup, seat_gms

_BOTS_FOR_ONE_PERSON = {Mode.LEAGUE: 3, Mode.FINALS: 1}


@dataclass
class Plan:
    mode: Mode
    gms: list[GM]
    ruleset: Ruleset
    settled: set[str] = field(default_factory=set)
    """The rule flags that the host has already chosen."""

    @classmethod
    def begin(cls, mode: Mode, names: list[str], seating: Seating, flags: RuleFlags) -> "Plan":
        """Whatever is wrong already is refused here, before any question is asked."""
        ruleset = flags.ruleset()
        plan = cls(mode, [*map(GM, names), *seating.bots()], ruleset)
        plan.settled = set(ruleset_table(ruleset) if flags.rules else flags.given())
        if len(plan.gms) >= MIN_GMS:
            plan.setup(seating, seed=0)
        elif plan.gms:
            seat_gms(mode, tuple(with_bots(plan.gms, 1)))
        return plan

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
    def usual_bots(self) -> int:
        if self.ruleset.rules.box:
            return 0
        return (
            _BOTS_FOR_ONE_PERSON[self.mode] if len(self.gms) == 1 else max(0, self.fewest_gms - len(self.gms))
        )

    def is_open(self, *flags: str) -> bool:
        return self.settled.isdisjoint(flags)

    def choose(self, **flags: Any) -> None:
        """Set the rule flags that the host left open."""
        chosen = {flag: value for flag, value in flags.items() if flag not in self.settled}
        self.ruleset = self.ruleset._replace(rules=replace(self.ruleset.rules, **chosen))

    def fill_by_default(self, you: str) -> None:
        self.gms = self.gms or [GM(you)]
        self.gms = with_bots(self.gms, self.usual_bots)

    def setup(self, seating: Seating, seed: int) -> Setup:
        return Setup(self.mode, seating.with_teams(seat_gms(self.mode, tuple(self.gms))), self.ruleset, seed)
