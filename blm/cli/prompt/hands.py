"""Showing a hand, and choosing from it by number, so that no card's name need ever be typed."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from rich.table import Table
from rich.text import Text

from blm.boards.hints import worth_text
from blm.cards.deck import CardId
from blm.cards.effects import effect_text
from blm.cards.titles import card_title
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.night.view import View

_ROOMY = 60


class CardNumbers:
    """A card's number is its place in the hand as the game began: an order that tells nothing."""

    def __init__(self) -> None:
        self._played: dict[tuple[int, Seat | None], list[int]] = defaultdict(list)

    def of(self, view: View) -> dict[int, CardId]:
        """The cards still held. Of two alike, the one whose number was typed is the one gone."""
        numbered = dict(enumerate(view.opening_hand, start=1))
        gone = Counter(view.opening_hand) - Counter(view.hand)
        for number in [*reversed(self._played[_game_key(view)]), *numbered]:
            if number in numbered and gone[numbered[number]]:
                gone[numbered.pop(number)] -= 1
        return numbered

    def note_played(self, view: View, number: int) -> None:
        self._played[_game_key(view)].append(number)


def hand_board(
    view: View, numbered: Mapping[int, CardId], voice: Voice, width: int, *, in_full: bool
) -> Table:
    """In full, each card has its text and its worth; otherwise what one line holds, worth first."""
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", style="bold cyan", width=2)
    table.add_column(style="bold", no_wrap=width >= _ROOMY)
    table.add_column(no_wrap=not in_full, overflow="ellipsis", ratio=1)
    table.expand = True
    for number, card_id in numbered.items():
        card = view.deck[card_id]
        text, worth = effect_text(card.effect, voice), worth_text(view, card_id, voice, brief=not in_full)
        if in_full:
            about = Text.assemble(text, (f"\n{worth}" * bool(worth), "dim"))
        elif worth and width < _ROOMY:
            about = Text(worth.partition(" · ")[0])
        else:
            about = Text(" · ").join(filter(None, [Text(worth), Text(text, "dim")]))
        table.add_row(str(number), Text(card_title(card, voice)), about)
    return table


def _game_key(view: View) -> tuple[int, Seat | None]:
    return sum(view.seat in game.seats for game in view.games), view.seat
