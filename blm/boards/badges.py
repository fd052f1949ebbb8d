"""A GM as every screen names them: the name, the tag after it, and the colours that they wear."""

from math import dist
from typing import NamedTuple

from blm.boards import labels
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.files.teams import Team, teams_of
from blm.night.view import View

_TOO_ALIKE = 90
"""As a distance between two colours' red, green and blue."""


class Badge(NamedTuple):
    seat: Seat
    name: str
    team: Team
    tag: str
    """Says that they have left, or that a bot plays for them."""
    has_left: bool
    in_white: bool = False

    @property
    def kit(self) -> str:
        """The name of the colours worn."""
        return f"{'white' if self.in_white else 'team'}-{self.team.code}"


def badges_of(view: View, say: Voice) -> tuple[Badge, ...]:
    """By seat."""
    badges = []
    for seat, (gm, team) in enumerate(zip(view.gms, teams_of(view.gms), strict=True)):
        tag = say(labels.LEFT) if gm.left else say(labels.BOT) if gm.bot else ""
        badges.append(Badge(seat, say.names[seat], team, tag, gm.left))
    return tuple(badges)


def face_to_face(badges: tuple[Badge, ...], seats: Pair[Seat]) -> Pair[Badge]:
    """Two who meet. When their colours clash the later seat wears white, at home and away alike."""
    one, other = badges[seats[0]], badges[seats[1]]
    clash = dist(*(bytes.fromhex(it.team.colour[1:]) for it in (one, other))) < _TOO_ALIKE
    white = max(seats) if clash else None
    return one._replace(in_white=one.seat == white), other._replace(in_white=other.seat == white)
