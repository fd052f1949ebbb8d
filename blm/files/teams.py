"""The 30 teams. They lend a GM colours and change no rule."""

from collections.abc import Sequence
from functools import cache
from itertools import cycle
from typing import NamedTuple

from blm.core.names import loose_key
from blm.core.phrases import N_
from blm.core.problems import BadInput
from blm.core.seats import GM
from blm.files.reading import built_in


class Team(NamedTuple):
    code: str
    town: str
    colour: str
    trim: str

    @property
    def ink(self) -> str:
        """Black or white, whichever reads better on the team's colour."""
        red, green, blue = ((int(self.colour[at : at + 2], 16) / 255) ** 2.2 for at in (1, 3, 5))
        return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 else "#ffffff"


@cache
def all_teams() -> dict[str, Team]:
    return {code: Team(code, **team) for code, team in built_in("teams.toml").items()}


def find_team(word: str) -> Team:
    """By its code or its town."""
    for team in all_teams().values():
        if loose_key(word) in (loose_key(team.code), loose_key(team.town)):
            return team
    why = N_("There is no team “{word}”. Choose {choices}.")
    raise BadInput("unknown-team", why, word=word, choices=sorted(all_teams()))


def teams_of(gms: Sequence[GM]) -> list[Team]:
    """By seat. Those who picked none get the first teams that nobody picked."""
    teams = all_teams()
    picked = {gm.team for gm in gms}
    spare = cycle(team for code, team in teams.items() if code not in picked)
    return [teams.get(gm.team) or next(spare) for gm in gms]
