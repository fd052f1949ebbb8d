"""What cards are called. A deck file may give a card a title of its own."""

from typing import NamedTuple, Protocol

from blm.core.phrases import N_
from blm.core.voice import Voice

TITLES = {
    "rookie-mistake": N_("Rookie mistake"),
    "star-power": N_("Star power"),
    "great-save": N_("Great save"),
    "injured-forward": N_("Injured forward"),
    "injured-defence": N_("Injured defence"),
    "injured-goalie": N_("Injured goalie"),
    "power-play": N_("Power play"),
    "breakaway": N_("Breakaway"),
    "hat-trick": N_("Hat trick"),
    "penalty-kill": N_("Penalty kill"),
    "shutout": N_("Shutout"),
    "odd-man-rush": N_("Odd-man rush"),
    "momentum": N_("Momentum"),
    "comeback": N_("Comeback"),
    "pep-talk": N_("Pep talk"),
}


class CardName(NamedTuple):
    """How one card's text speaks of another."""

    id: str
    title: str = ""


class Titled(Protocol):
    """A card, or a card's name."""

    @property
    def id(self) -> str: ...

    @property
    def title(self) -> str: ...


def card_title(card: Titled, say: Voice) -> str:
    if card.title:
        return card.title
    if card.id in TITLES:
        return say(TITLES[card.id])
    return card.id.replace("-", " ").capitalize() or say(N_("Card from the box"))
