"""What follows a verb in shorthand, into the words that a file would have."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blm.boards import labels
from blm.boards.typed_moves import KEYWORDS, RULE_WORDS, UNITS
from blm.cards.actions import KINDS
from blm.cards.deck import FACE_DOWN
from blm.cli.shorthand.vocabulary import (
    card_named,
    card_words,
    find_term,
    leading_seat,
    notation_player,
    seat_named,
    spelling,
    whole_term,
)
from blm.core.notation import MONEY_PATTERN, unknown_gm
from blm.core.phrases import N_
from blm.core.players import PLAYER_PATTERN, Position
from blm.core.problems import Unreadable
from blm.core.seats import LEVELS, Seat
from blm.core.voice import Voice
from blm.cup.draft import STARTING_POSITIONS
from blm.game.dice import say_which_game
from blm.game.rosters import POSITIONS
from blm.game.turns import offer_to_name
from blm.night.moves import bad_form
from blm.night.view import View

_RULE_ALIASES = {"on": "true", "off": "false", "dice": "die"}
_BARE_POWER = re.compile(r"[0-9]+r?", re.IGNORECASE)
_LISTED = re.compile(r",(?=[A-Za-z]?[0-9]|$)")
DICE = re.compile(r"([0-9])[\s,-]*([0-9])")


class Arguments(NamedTuple):
    view: View
    voice: Voice
    speaker: Seat | None
    """Who is meant when a line leaves the name out."""

    def seat(self, word: str) -> Seat:
        return seat_named(word, self.view.names)

    def of(self, verb: str, words: Sequence[str]) -> Sequence[str]:
        if verb == "join":
            return [" ".join(words)] if words else []
        if verb == "roll":
            named = (
                None if DICE.fullmatch(" ".join(words)) or not words else leading_seat(words, self.view.names)
            )
            gm, rest = ([self.view.names[named[0]]], named[1]) if named else ([], words)
            return [*gm, *(dice.groups() if (dice := DICE.fullmatch(" ".join(rest))) else rest)]
        if verb == "rule":
            return [self._rule_word(part) for word in words for part in word.split("=") if part]
        if verb in ("undo", "rejoin") and words:
            return [" ".join(words)]
        if verb == "game" and not words and self.view.upcoming:
            return [self.view.names[seat] for seat in self.view.upcoming[0]]
        if verb in ("pass", "abandon") and not words and self.speaker is None and len(self.view.live) > 1:
            raise say_which_game(self.view.live).as_a(Unreadable)
        if verb == "abandon" and not words and self.view.live:
            return [self.view.names[self.view.live[0].seats[0] if self.speaker is None else self.speaker]]
        if (
            verb in ("undo", "result")
            or (not words and self.speaker is None)
            or (not words and verb != "pass")
        ):
            return words
        name, rest = self._actor(verb, words)
        if not rest:
            return [name]
        match verb:
            case "game":
                return [
                    name,
                    " ".join(rest[rest[0].lower() in ("v", "vs", "-", "contre") and len(rest) > 1 :]),
                ]
            case "adjust":
                sign = "+" if rest[0][:1].isdigit() else ""
                return [name, sign + rest[0], *(whole_term(word, UNITS) or word for word in rest[1:])]
            case "rename":
                return [name, " ".join(rest)]
            case "bot":
                return [name, find_term(" ".join(rest), LEVELS, self.voice) or " ".join(rest)]
            case "play":
                return [name, *self._card_played_by(self.seat(name), rest)]
            case "trade":
                return [name, *self._terms(rest)]
            case "roster":
                return [name, *self._roster([it for word in rest for it in _LISTED.split(word) if it])]
            case "spend" if len(rest) == 1 and self._keyword(rest[0]) == "card":
                return [name, FACE_DOWN]
            case "draft" if position := self._position(" ".join(rest)):
                return [name, position]
        return [name, *(notation_player(word.strip(",")) for word in rest)]

    def _actor(self, verb: str, words: Sequence[str]) -> tuple[str, Sequence[str]]:
        """The GM who makes the move, and the words that follow their name."""
        names = self.view.names
        may_omit = self.speaker is not None and verb in ("play", "pass", "draft", "buyout", "spend", "trade")
        alone = len(words) == 1 and verb != "pass"
        if not (may_omit and alone) and (found := leading_seat(words, names)):
            return names[found[0]], found[1]
        if self.speaker is None or not may_omit or (words and not self._starts_like_an_item(verb, words)):
            raise unknown_gm(words[0], names)
        return names[self.speaker], words

    def _starts_like_an_item(self, verb: str, words: Sequence[str]) -> bool:
        """So that a mistyped name is reported as a name."""
        if verb == "pass":
            return False
        first = spelling(words[0])
        cards = (spelling(word) for word, _ in card_words(self.view.deck, self.voice))
        plain = len(words) == 1 or any(map(str.isdigit, first)) or self._keyword(first)
        return bool(plain) or any(card.startswith(first) for card in cards)

    def _roster(self, words: Sequence[str]) -> Iterator[str]:
        """The six starters, goalie first, need no letters."""
        if len(words) < len(STARTING_POSITIONS) and any(map(_BARE_POWER.fullmatch, words)):
            why = N_(
                "Powers alone stand for all six starters, and that is {count}. Or add letters: G9 D10 F8"
            )
            raise Unreadable("six-powers", why, count=len(words))
        for at, word in enumerate(words):
            is_starter = at < len(STARTING_POSITIONS) and _BARE_POWER.fullmatch(word)
            yield STARTING_POSITIONS[at] + word if is_starter else notation_player(word)

    def _card_played_by(self, seat: Seat, words: Sequence[str]) -> Sequence[str]:
        try:
            return self.card_played(words)
        except Unreadable as problem:
            could_be_real = self.view.box and self.view.game_of(seat) and self.view.cards[seat]
            if problem.code == "unknown-card" and could_be_real:
                offer_to_name(problem, seat, self.view.names[seat])
            raise

    def card_played(self, words: Sequence[str]) -> Sequence[str]:
        if len(words) > 1 and self._keyword(words[0]) == "named":
            return ["named", *_title_and_effect(words[1:])]
        if len(words) == 1 and words[0][:1] in ("+", "-"):
            return words
        if (
            len(words) == 2
            and self._keyword(words[0]) == "injure"
            and PLAYER_PATTERN.fullmatch(notation_player(words[1]))
        ):
            return ["injure", notation_player(words[1])]
        return [card_named(" ".join(words), self.view.deck, self.voice)]

    def _terms(self, words: Sequence[str]) -> Iterator[str]:
        """Both sides of a trade, after the first name."""
        words = [word.rstrip(",") for word in words if word not in (",", "+")]
        split = next((at for at, word in enumerate(words) if self._keyword(word) == "for"), len(words))
        if split >= len(words) - 1:
            raise bad_form("trade")
        partner = leading_seat(words[split + 1 :], self.view.names)
        if partner is None:
            raise unknown_gm(words[split + 1], self.view.names)
        yield from (*self._items(words[:split]), "for", self.view.names[partner[0]], *self._items(partner[1]))

    def _items(self, words: Sequence[str]) -> Iterator[str]:
        titles = {spelling(word): card for word, card in card_words(self.view.deck, self.voice)}
        while words:
            length = next((n for n in range(len(words), 1, -1) if spelling(" ".join(words[:n])) in titles), 1)
            word, words = " ".join(words[:length]), words[length:]
            amount = word.strip("$")
            if amount.isascii() and amount.isdigit():
                yield f"{amount}k"
            elif MONEY_PATTERN.fullmatch(amount):
                yield amount
            elif PLAYER_PATTERN.fullmatch(notation_player(word)) or not word[:1].isalpha():
                yield notation_player(word)
            else:
                yield (
                    FACE_DOWN
                    if self._keyword(word) == "card"
                    else card_named(word, self.view.deck, self.voice)
                )

    def _rule_word(self, word: str) -> str:
        answer = whole_term(word, {"true": labels.YES, "false": labels.NO})
        return whole_term(word, RULE_WORDS) or answer or _RULE_ALIASES.get(word.lower(), word)

    def _keyword(self, word: str) -> str | None:
        return whole_term(word, KEYWORDS)

    def _position(self, word: str) -> str | None:
        letter = notation_player(f"{word}6")[:-1].upper()
        return letter if letter in tuple(Position) else find_term(word, POSITIONS, self.voice)


def _title_and_effect(words: Sequence[str]) -> Sequence[str]:
    """A title needs no quotes: it runs up to the words that read as an effect."""
    for at in range(1, len(words)):
        if words[at][:1] in ("+", "-") or words[at].lower() in KINDS:
            return [" ".join(words[:at]), *words[at:]]
    return [" ".join(words)]
