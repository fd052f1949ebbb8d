"""Dealing with the league: a GM steps up by name; then a letter drafts, and a player's name buys out."""

from blm.core.players import PLAYER_PATTERN, read_player
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.language.parsing.vocabulary import notation_player, pile_named
from blm.night.moves import Buyout, Draft, Move
from blm.night.view import View
from blm.table.roles import HOST
from blm.table.table import Table


class OfficeVisits:
    """Whose front office is open at the prompt."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._visit: tuple[Seat, int] | None = None

    def receive(self, seat: Seat) -> None:
        """They stay until the next game, or until someone else steps up."""
        self._visit = seat, len(self._table.view().games)

    def visitor(self, view: View, solo: Seat | None) -> Seat | None:
        """One person among bots is always there. Nobody is, who has nothing to do or see there."""
        visiting = self._visit[0] if self._visit and self._visit[1] == len(view.games) else None
        seat = visiting if solo is None else solo
        if seat is None or view.box or view.picks:
            return None
        looking = view.prospects_of(seat) and not view.live  # What is too dear may be worth saving for.
        return seat if looking or self._table.snapshot(HOST).by_verb("draft", "buyout", seat=seat) else None


def read_dealing(line: str, seat: Seat, view: View, voice: Voice) -> Move | None:
    """With prospects on the screen, a bare `F9` means one of them, and must never cost a GM their own."""
    if pile := pile_named(line, voice):
        return Draft(seat, pile)
    player = notation_player(line)
    if not PLAYER_PATTERN.fullmatch(player):
        return None
    return (Draft if view.prospects else Buyout)(seat, read_player(player))
