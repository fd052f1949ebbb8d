"""A reader's language. It is always passed in, never global: each phone may have its own."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from blm.core.names import is_control
from blm.core.phrases import N_, Phrase, Plural, Term
from blm.core.players import Player, Position
from blm.core.short_names import short_names
from blm.locale import catalogue_of

LANGUAGES = ("en", "fr")
MARKS = {"N_": N_, "Plural": Plural, "Term": Term}
"""For templates, which mark their own sentences."""

_LETTERS = {
    Position.GOALIE: Term("position", "G"),
    Position.DEFENCE: Term("position", "D"),
    Position.FORWARD: Term("position", "F"),
}
_PLAYERS = {
    (Position.GOALIE, False): N_("goalie {power}"),
    (Position.DEFENCE, False): N_("defenceman {power}"),
    (Position.FORWARD, False): N_("forward {power}"),
    (Position.GOALIE, True): N_("rookie goalie {power}"),
    (Position.DEFENCE, True): N_("rookie defenceman {power}"),
    (Position.FORWARD, True): N_("rookie forward {power}"),
}
_AND = N_("{list} and {last}")
_OR = N_("{list} or {last}")

Label = Phrase | Player | Callable[["Voice"], str]
"""Anything that can be kept as it is, and said later in each reader's language."""


@dataclass(frozen=True)
class Voice:
    lang: str = "en"
    names: Sequence[str] = ()
    in_full: bool = False
    """Whether to say “rookie forward 9”, as pages do, for what is typed F9r."""
    shortens: bool = False
    """Whether long names are shortened, as they are on the shared screen."""

    def naming(self, names: Sequence[str]) -> "Voice":
        """The same voice, knowing the GMs' names by seat."""
        return replace(self, names=short_names(tuple(names)) if self.shortens else names)

    def __call__(self, phrase: Label, /, **facts: object) -> str:
        """Say a whole sentence.

        The facts `gm` and `other` are seats, `gms` several seats, and `choices` a list of
        alternatives. Facts are only ever values, so nothing that a user typed is read as a template.
        """
        if callable(phrase):
            return phrase(self)
        if isinstance(phrase, Player):
            return self.player(phrase)
        catalogue = catalogue_of(self.lang)
        if isinstance(phrase, Plural):
            count = facts["n"]
            assert isinstance(count, int)
            template = catalogue.ngettext(*phrase, abs(count))
        else:
            template = catalogue.pgettext(*phrase) if isinstance(phrase, Term) else catalogue.gettext(phrase)
        return template.format_map({key: self._fact(key, value) for key, value in facts.items()})

    def listing(self, items: Iterable[object], conjunction: str = _AND) -> str:
        words = [str(item) for item in items]
        if len(words) < 2:
            return "".join(words)
        return self(conjunction, list=", ".join(words[:-1]), last=words[-1])

    def letter(self, position: Position) -> str:
        return self(_LETTERS[position])

    def player(self, player: Player) -> str:
        if not self.in_full:
            return self.letter(player.position) + str(player)[1:]
        kind = self(_PLAYERS[player.position, player.rookie], power=player.power)
        return f"{player.name} ({kind})" if player.name else kind

    def players(self, players: Iterable[Player]) -> str:
        return (", " if self.in_full else " ").join(map(self.player, players))

    def money(self, thousands: int) -> str:
        return self(N_("{money}k"), money=thousands)

    def _fact(self, key: str, value: object) -> object:
        if key in ("gm", "other") and isinstance(value, int):
            return self.names[value]
        if key == "gms" and isinstance(value, tuple | list):
            return self.listing(self.names[seat] for seat in value)
        if key == "choices" and isinstance(value, tuple | list):
            return self.listing(value, _OR)
        if isinstance(value, Player | Term) or callable(value):
            return self(value)
        if isinstance(value, Position):
            return self.letter(value)
        return value if isinstance(value, int | float) else printable(str(value))


@dataclass(init=False)
class Sentence:
    """A phrase with its facts, as a label."""

    phrase: Phrase
    facts: dict[str, object]

    def __init__(self, phrase: Phrase, /, **facts: object) -> None:
        self.phrase, self.facts = phrase, facts

    def __call__(self, say: Voice) -> str:
        return say(self.phrase, **self.facts)


@dataclass(frozen=True)
class Verbatim:
    """A label that is the same in every language, such as a name."""

    text: str

    def __call__(self, say: Voice) -> str:
        return printable(self.text)


def printable(text: str) -> str:
    """Text that cannot move the cursor or reorder a line, wherever it came from."""
    return text if text.isprintable() else "".join("\ufffd" if is_control(it) else it for it in text)


def best_language(preferences: Iterable[str]) -> str:
    """The first of these tags (`fr_CA.UTF-8`, `fr-CA`) that we speak."""
    spoken = (re.split(r"[^a-z]", tag.strip().lower())[0] for tag in preferences)
    return next((lang for lang in spoken if lang in LANGUAGES), LANGUAGES[0])
