"""The prompt's shorthand, in any of our languages, into moves and requests.

Whatever is valid in a file means the same here: shorthand is tried only on the rest.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from blm.cards.actions import KINDS
from blm.cards.deck import FACE_DOWN
from blm.core.players import PLAYER_PATTERN, Position
from blm.core.problems import Refusal, Unreadable
from blm.core.seats import Seat
from blm.cup.draft import STARTING_POSITIONS
from blm.language.narration import labels
from blm.language.narration.moves import KEYWORDS, LEVELS, RULE_WORDS, UNITS, VERBS
from blm.language.parsing.scores import read_score
from blm.language.parsing.vocabulary import (
    card_named,
    card_words,
    find_seat,
    find_term,
    leading_seat,
    meanings,
    notation_player,
    seat_named,
    spelling,
    whole_term,
)
from blm.language.voice import LANGUAGES, Term, Voice
from blm.night import moves
from blm.night.moves import Move, move_from_words
from blm.night.moves.turns import offer_to_name
from blm.night.notation import MONEY_PATTERN, split_words
from blm.night.view import View

REQUESTS = {
    term.phrase: term
    for term in (
        Term("request", "help"),
        Term("request", "standings"),
        Term("request", "games"),
        Term("request", "office"),
        Term("request", "hand"),
        Term("request", "hint"),
        Term("request", "wait"),
        Term("request", "accept"),
        Term("request", "decline"),
        Term("request", "show"),
        Term("request", "fix"),
        Term("request", "rules"),
        Term("request", "cards"),
        Term("request", "report"),
        Term("request", "phones"),
        Term("request", "free"),
        Term("request", "quit"),
    )
}
WORDS = {**VERBS, **REQUESTS}
_TYPED_WHOLE = ("abandon", "adjust", "period", "rejoin", "rule", "show")
"""Rare words, which take no prefix, and give way to a GM of that name."""
_SHORTENED = {word: term for word, term in WORDS.items() if word not in _TYPED_WHOLE}
_ALIASES = {"?": "help", "h": "help", "exit": "quit", "table": "standings", "rosters": "office"}
_RULE_ALIASES = {"on": "true", "off": "false", "dice": "die"}
_ANSWERS = {"accept": labels.YES, "decline": labels.NO}
_BARE_POWER = re.compile(r"[0-9]+r?", re.IGNORECASE)
_LISTED = re.compile(r",(?=[A-Za-z]?[0-9]|$)")
_QUOTES = re.compile(r"[“«]\s*|\s*[”»]")
_TOTALS = re.compile(r"([0-9]{1,3})[\s,–-]+([0-9]{1,3})")
_DICE = re.compile(r"([0-9])[\s,-]*([0-9])")


class Request(NamedTuple):
    """Something asked of the program, rather than a move in the game."""

    name: str
    words: Sequence[str] = ()

    def seat(self, view: View, default: Seat | None = None) -> Seat:
        if self.words:
            return seat_named(" ".join(self.words), view.names)
        if default is None:
            raise Unreadable("say-who")
        return default


def understand(line: str, view: View, voice: Voice, speaker: Seat | None = None) -> Move | Request:
    """`speaker` is who is meant when a line leaves the name out."""
    try:
        move = view.read(line)
        is_loose_rule = isinstance(move, moves.ChangeRule) and isinstance(move.value, str)
        if _names_only_real_cards(move, view) and not is_loose_rule:
            return move
    except Unreadable:
        pass
    return _Reader(view, voice, speaker).read(split_words(_QUOTES.sub('"', line)))


def starts_as_a_move(line: str, view: View) -> bool:
    """With a file's verb, which can be taken for nothing else: not a GM's name, nor `rule` for the rules."""
    verb, *rest = split_words(line.lower()) or [""]
    if verb in _TYPED_WHOLE and (not rest or meanings(verb, ((name, name) for name in view.names))):
        return False
    return verb in moves.VERBS


def _is_a_common_word(word: str) -> bool:
    return whole_term(word, _SHORTENED) is not None


def _names_only_real_cards(move: Move, view: View) -> bool:
    if isinstance(move, moves.Trade):
        return all(card == FACE_DOWN or card in view.deck for card in move.first.cards + move.second.cards)
    return not isinstance(move, moves.Play) or move.card in view.deck


def _title_and_effect(words: Sequence[str]) -> Sequence[str]:
    """A title needs no quotes: it runs up to the words that read as an effect."""
    for at in range(1, len(words)):
        if words[at][:1] in ("+", "-") or words[at].lower() in KINDS:
            return [" ".join(words[:at]), *words[at:]]
    return [" ".join(words)]


class _Reader(NamedTuple):
    view: View
    voice: Voice
    speaker: Seat | None

    def read(self, words: Sequence[str]) -> Move | Request:
        if dice := _DICE.fullmatch(" ".join(words)):
            return moves.Roll((int(dice[1]), int(dice[2])))
        if len(words) == 1 and (answer := self._answer(words[0])):
            return Request(answer)
        try:
            if score := self._score(words):
                return score
        except Unreadable:
            if not self._has_a_verb(words):
                raise
        if roll := self._own_dice(words):
            return roll
        first, *rest = self._verb_first(words)
        verb = self._verb(first)
        if verb == "rules" and len(rest) > 1:
            verb = "rule"
        if verb is None:
            seat, after = leading_seat(words, self.view.names) or (0, ())
            if any(map(str.isdigit, "".join(after))):
                raise Unreadable("bad-form", verb="result")
            if after:
                raise Unreadable("no-move-after-name", word=after[0], gm=seat, other=int(not seat))
            known = [*map(self.voice, WORDS.values()), *self.view.names]
            raise Unreadable("unknown-move", word=first, known=known)
        if verb == "quit" and rest:
            raise Unreadable("bad-form", verb="leave")  # It is a GM who goes home, not the whole table.
        if verb == "rule" and not rest:
            return Request("rules")
        if verb == "period":
            return self._totals(rest)
        if verb in REQUESTS or (verb == "trade" and not rest):
            return Request(verb, rest)
        if verb == "result" and (score := self._score(rest)):
            return score
        return move_from_words([verb, *self._arguments(verb, rest)], self._seat)

    def _verb(self, word: str) -> str | None:
        whole = whole_term(word, WORDS, (self.voice.lang, *LANGUAGES))
        return _ALIASES.get(word.lower()) or whole or find_term(word, _SHORTENED, self.voice)

    def _answer(self, word: str) -> str | None:
        """Yes or no, to an offer."""
        initials = {spelling(self.voice(term))[0]: answer for answer, term in _ANSWERS.items()}
        return whole_term(word, _ANSWERS) or initials.get(word.lower())

    def _has_a_verb(self, words: Sequence[str]) -> bool:
        """Of a line that nearly reads as a score: `q 7 bbo 5` is Quinn's mistyped win, and must not quit."""
        first = self._verb_first(words)[0]
        with suppress(Unreadable):
            verb = self._verb(first)
            is_a_name = find_seat(first, self.view.names) is not None and not _is_a_common_word(first)
            if verb is None:
                return not is_a_name and self._score(words[1:]) is not None
            return verb in ("roster", "trade") or not is_a_name
        return False

    def _verb_first(self, words: Sequence[str]) -> Sequence[str]:
        """People also start with the name: `Dan leaves`, `Ann` alone, or with the box `Ann breakaway`."""
        names = self.view.names
        if not words or _is_a_common_word(words[0]):
            return words or [""]
        with suppress(Unreadable):
            if found := leading_seat(words, names):
                name, rest = names[found[0]], found[1]
                in_full = spelling(" ".join(words[: len(words) - len(rest)])) == spelling(name)
                if not rest:
                    return ["office", name] if in_full or self._verb(words[0]) is None else words
                if verb := self._conjugated(rest[0]):
                    return [verb, name, *rest[1:]]
                if (
                    not self.view.handles.cards
                    and self.view.game_of(found[0])
                    and (in_full or self._card_played(rest))
                ):
                    return ["play", name, *rest]
                if in_full and (verb := find_term(rest[0], _SHORTENED, self.voice)):
                    return [verb, name, *rest[1:]]
        return words

    def _conjugated(self, word: str) -> str | None:
        stems = word, word.removesuffix("s"), word.removesuffix("es"), f"{word}r"
        return next(filter(None, (whole_term(stem, WORDS) for stem in stems)), None)

    def _score(self, words: Sequence[str]) -> Move | None:
        return read_score(words, self.view.names, self.view.upcoming)

    def _own_dice(self, words: Sequence[str]) -> Move | None:
        """Beside the box, `Ann 2 3`. From the visitor it could be read either way round."""
        view = self.view
        if view.handles.dice or not view.live or not words or _is_a_common_word(words[0]):
            return None
        with suppress(Unreadable):
            seat, rest = leading_seat(words, view.names) or (0, ())
            game, dice = view.game_of(seat), _DICE.fullmatch(" ".join(rest))
            if game and dice:
                if seat != game.seats[0]:
                    raise Refusal("dice-home-first", gm=game.seats[0])
                return moves.Roll((int(dice[1]), int(dice[2])), seat)
        return None

    def _totals(self, words: Sequence[str]) -> Move:
        """Written as a result is. Without names it is for the only game under way, home first."""
        view = self.view
        game = view.game_of(self.speaker) if len(view.live) > 1 else view.game
        if goals := _TOTALS.fullmatch(" ".join(words)):
            if not game:
                homes = [it.seats[0] for it in view.live]
                raise Unreadable("say-which-game", gms=homes) if homes else Refusal("no-game")
            return moves.Totals(game.seats, (int(goals[1]), int(goals[2])))
        score = read_score(words, view.names, [game.seats for game in view.live])
        if score is None:
            raise Unreadable("bad-form", verb="period")
        return moves.Totals(score.seats, score.score)

    def _seat(self, word: str) -> Seat:
        return seat_named(word, self.view.names)

    def _arguments(self, verb: str, words: Sequence[str]) -> Sequence[str]:
        """The words of a move as a file would have them."""
        if verb == "join":
            return [" ".join(words)] if words else []
        if verb == "roll":
            named = (
                None
                if _DICE.fullmatch(" ".join(words)) or not words
                else leading_seat(words, self.view.names)
            )
            gm, rest = ([self.view.names[named[0]]], named[1]) if named else ([], words)
            return [*gm, *(dice.groups() if (dice := _DICE.fullmatch(" ".join(rest))) else rest)]
        if verb == "rule":
            return [self._rule_word(part) for word in words for part in word.split("=") if part]
        if verb in ("undo", "rejoin") and words:
            return [" ".join(words)]
        if verb == "game" and not words and self.view.upcoming:
            return [self.view.names[seat] for seat in self.view.upcoming[0]]
        if verb in ("pass", "abandon") and not words and self.speaker is None and len(self.view.live) > 1:
            raise Unreadable("say-which-game", gms=[game.seats[0] for game in self.view.live])
        if verb == "abandon" and not words and self.view.game:
            return [self.view.names[self.view.game.seats[0] if self.speaker is None else self.speaker]]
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
                sign = "+" * rest[0][:1].isdigit()
                return [name, sign + rest[0], *(whole_term(word, UNITS) or word for word in rest[1:])]
            case "rename":
                return [name, " ".join(rest)]
            case "bot":
                return [name, find_term(" ".join(rest), LEVELS, self.voice) or " ".join(rest)]
            case "play":
                return [name, *self._card_played_by(self._seat(name), rest)]
            case "trade":
                return [name, *self._terms(rest)]
            case "roster":
                return [name, *self._roster([it for word in rest for it in _LISTED.split(word) if it])]
            case "draft" if position := self._position(" ".join(rest)):
                return [name, position]
        return [name, *(notation_player(word.strip(",")) for word in rest)]

    def _actor(self, verb: str, words: Sequence[str]) -> tuple[str, Sequence[str]]:
        """The GM who makes the move, and the words that follow their name."""
        names = self.view.names
        may_omit = self.speaker is not None and verb in ("play", "pass", "draft", "buyout", "trade")
        alone = len(words) == 1 and verb != "pass"
        if not (may_omit and alone) and (found := leading_seat(words, names)):
            return names[found[0]], found[1]
        if self.speaker is None or not may_omit or (words and not self._starts_like_an_item(verb, words)):
            raise Unreadable("unknown-gm", word=words[0], known=names)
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
            raise Unreadable("six-powers", count=len(words))
        for at, word in enumerate(words):
            is_starter = at < len(STARTING_POSITIONS) and _BARE_POWER.fullmatch(word)
            yield STARTING_POSITIONS[at] + word if is_starter else notation_player(word)

    def _card_played_by(self, seat: Seat, words: Sequence[str]) -> Sequence[str]:
        try:
            return self._card_played(words)
        except Unreadable as problem:
            could_be_real = not self.view.handles.cards and self.view.game_of(seat) and self.view.cards[seat]
            if problem.code == "unknown-card" and could_be_real:
                offer_to_name(problem, seat)
            raise

    def _card_played(self, words: Sequence[str]) -> Sequence[str]:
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
            raise Unreadable("bad-form", verb="trade")
        partner = leading_seat(words[split + 1 :], self.view.names)
        if partner is None:
            raise Unreadable("unknown-gm", word=words[split + 1], known=self.view.names)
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
        return letter if letter in tuple(Position) else find_term(word, labels.POSITIONS, self.voice)
