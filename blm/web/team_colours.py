"""Team colours on a page."""

from blm.files.teams import all_teams


def team_styles() -> str:
    """As a sheet, because the pages allow no inline style."""
    return "".join(
        f".team-{team.code} {{ --team: {team.colour}; --trim: {team.trim}; --on-team: {team.ink}; }}\n"
        f".white-{team.code} {{ --team: #e8eef6; --trim: {team.colour}; --on-team: #000; }}\n"
        for team in all_teams().values()
    )
