"""The rule flags."""

from dataclasses import dataclass, fields
from enum import StrEnum

from blm.core.limits import MAX_FACES
from blm.core.problems import BadInput, as_written, located, one_of, whole_number


class Mode(StrEnum):
    LEAGUE = "league"
    FINALS = "finals"


class Stage(StrEnum):
    SEASON = "season"
    TIEBREAK = "tiebreak"
    SEMIFINAL = "semifinal"
    FINAL = "final"

    @property
    def is_playoff(self) -> bool:
        return self in _PLAYOFFS


_PLAYOFFS = (Stage.SEMIFINAL, Stage.FINAL)


class TiebreakGoals(StrEnum):
    SEASON = "season"
    HEAD_TO_HEAD = "head-to-head"


_RANGES = {"wins": (2, 20), "series_wins": (1, 4), "semi_wins": (1, 4)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    season_cards: bool = False
    four_team: bool = False
    box: bool = False
    wins: int = 5
    series_wins: int = 4
    semi_wins: int = 4
    semi_cards: bool = False
    keep_hands: bool = False
    season_plus50: bool = False
    tiebreak_goals: str = TiebreakGoals.SEASON.value
    die: tuple[int, ...] = (1, 1, 2, 2, 3, 3)

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            with located(field.name):
                if field.type is bool and not isinstance(value, bool):
                    raise BadInput("not-true-or-false", value=as_written(value))
                if field.name in _RANGES:
                    whole_number(value, *_RANGES[field.name])
        with located("tiebreak_goals"):
            object.__setattr__(self, "tiebreak_goals", one_of(self.tiebreak_goals, TiebreakGoals).value)
        with located("die"):
            if not isinstance(self.die, tuple | list) or len(self.die) > MAX_FACES:
                raise BadInput("not-a-die", limit=MAX_FACES)
            object.__setattr__(self, "die", tuple(whole_number(face, 0, 9) for face in self.die))
            if len(set(self.die)) < 2:
                raise BadInput("one-valued-die")

    @property
    def deadline_wins(self) -> int:
        """Rule 18: trading stops one win short of the season's end."""
        return self.wins - 1

    def cards_in(self, stage: Stage) -> bool:
        if stage is Stage.FINAL:
            return True
        return self.semi_cards if stage is Stage.SEMIFINAL else self.season_cards

    def plus50_in(self, stage: Stage) -> bool:
        return stage.is_playoff or self.season_plus50
