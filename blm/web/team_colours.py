"""Team colours on a page."""

from math import dist

from blm.core.seats import Pair
from blm.files.teams import Team, all_teams

_TOO_ALIKE = 90
"""As a distance between two colours' red, green and blue."""


def team_styles() -> str:
    """As a sheet, because the pages allow no inline style."""
    return "".join(
        f".team-{team.code} {{ --team: {team.colour}; --trim: {team.trim}; --on-team: {team.ink}; }}\n"
        f".white-{team.code} {{ --team: #e8eef6; --trim: {team.colour}; --on-team: #000; }}\n"
        for team in all_teams().values()
    )


def kits(home: Team, away: Team) -> Pair[str]:
    """Each side's class. The visitors wear white when the colours clash."""
    clash = dist(*(bytes.fromhex(team.colour[1:]) for team in (home, away))) < _TOO_ALIKE
    return f"team-{home.code}", f"{'white' if clash else 'team'}-{away.code}"
