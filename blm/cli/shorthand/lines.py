"""The terminal's shorthand, in any of our languages, into moves and requests.

Whatever is valid in a file means the same here: shorthand is tried only on the rest.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from blm.boards import labels
from blm.boards.typed_moves import VERBS
from blm.cards.deck import FACE_DOWN
from blm.cli.shorthand.arguments import DICE, Arguments
from blm.cli.shorthand.vocabulary import (
    find_seat,
    find_term,
    leading_seat,
    read_score,
    seat_named,
    spelling,
    whole_term,
)
from blm.core.notation import split_words
from blm.core.phrases import N_, Term
from blm.core.problems import Refusal, Unreadable
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.dice import say_which_game
from blm.game.rink import no_game
from blm.night import moves
from blm.night.moves import Move, bad_form, move_from_words, unknown_move
from blm.night.view import View
from blm.table.commands import Fix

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
        Term("request", "counter"),
        Term("request", "ask"),
        Term("request", "show"),
        Term("request", "fix"),
        Term("request", "rules"),
        Term("request", "cards"),
        Term("request", "report"),
        Term("request", "phones"),
        Term("request", "host"),
        Term("request", "free"),
        Term("request", "quit"),
    )
}
WORDS = {**VERBS, **REQUESTS}
_ALIASES = {"?": "help", "h": "help", "exit": "quit", "table": "standings", "rosters": "office"}
_ANSWERS = {"accept": labels.YES, "decline": labels.NO}
_QUOTES = re.compile(r"[“«]\s*|\s*[”»]")
_TOTALS = re.compile(r"([0-9]{1,3})[\s,–-]+([0-9]{1,3})")
REMOVE = Term("request", "remove")


class Request(NamedTuple):
    """Something asked of the program, rather than a move in the game."""

    name: str
    words: Sequence[str] = ()

    def seat(self, view: View, default: Seat | None = None) -> Seat:
        if self.words:
            return seat_named(" ".join(self.words), view.names)
        if default is None:
            raise Unreadable("say-who", N_("Say who, by adding the name of a GM."))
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


def starts_as_a_move(line: str) -> bool:
    """With a file's verb. Alone, `rule` asks for the rules."""
    words = split_words(line.lower())
    return bool(words) and words[0] in moves.VERBS and words != ["rule"]


def _is_a_common_word(word: str) -> bool:
    return whole_term(word, WORDS) is not None


def _names_only_real_cards(move: Move, view: View) -> bool:
    if isinstance(move, moves.Trade):
        return all(card == FACE_DOWN or card in view.deck for card in move.first.cards + move.second.cards)
    return not isinstance(move, moves.Play) or move.card in view.deck


class _Reader(NamedTuple):
    view: View
    voice: Voice
    speaker: Seat | None

    def read(self, words: Sequence[str]) -> Move | Request:
        if dice := DICE.fullmatch(" ".join(words)):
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
                raise bad_form("result")
            if after:
                why = N_(
                    "“{word}” is not a move. For a result, type: {gm} 7-5 {other}. For a deal: trade. For "
                    "the rest: help"
                )
                raise Unreadable("no-move-after-name", why, word=after[0], gm=seat, other=int(not seat))
            known = [*map(self.voice, WORDS.values()), *self.view.names]
            raise unknown_move(first, known)
        if verb == "quit" and rest:
            raise bad_form("leave")  # It is a GM who goes home, not the whole table.
        if verb == "rule" and not rest:
            return Request("rules")
        if verb == "period":
            return self._totals(rest)
        if verb in REQUESTS or (verb == "trade" and not rest):
            return Request(verb, rest)
        if verb == "result" and (score := self._score(rest)):
            return score
        return move_from_words([verb, *self._arguments.of(verb, rest)], self._arguments.seat)

    @property
    def _arguments(self) -> Arguments:
        return Arguments(self.view, self.voice, self.speaker)

    def _verb(self, word: str) -> str | None:
        return _ALIASES.get(word.lower()) or find_term(word, WORDS, self.voice)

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
                    self.view.box
                    and self.view.game_of(found[0])
                    and (in_full or self._arguments.card_played(rest))
                ):
                    return ["play", name, *rest]
                if in_full and (verb := find_term(rest[0], WORDS, self.voice)):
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
        if not view.box or not view.live or not words or _is_a_common_word(words[0]):
            return None
        with suppress(Unreadable):
            seat, rest = leading_seat(words, view.names) or (0, ())
            game, dice = view.game_of(seat), DICE.fullmatch(" ".join(rest))
            if game and dice:
                if seat != game.seats[0]:
                    why = N_("Dice are typed home first, and {gm} is home. Like this: roll {gm} 2 3")
                    raise Refusal("dice-home-first", why, gm=game.seats[0])
                return moves.Roll((int(dice[1]), int(dice[2])), seat)
        return None

    def _totals(self, words: Sequence[str]) -> Move:
        """Written as a result is. Without names it is for the only game under way, home first."""
        view = self.view
        game = view.game_of(self.speaker) if len(view.live) > 1 else next(iter(view.live), None)
        if goals := _TOTALS.fullmatch(" ".join(words)):
            if not game:
                raise say_which_game(view.live).as_a(Unreadable) if view.live else no_game()
            return moves.Totals(game.seats, (int(goals[1]), int(goals[2])))
        score = read_score(words, view.names, [game.seats for game in view.live])
        if score is None:
            raise bad_form("period")
        return moves.Totals(score.seats, score.score)


def read_fix(typed: Sequence[str], view: View, voice: Voice) -> Fix:
    number, *words = typed or [""]
    if number.isascii() and number.isdigit():
        if len(words) == 1 and find_term(words[0], {True: REMOVE}, voice):
            return Fix(int(number), None)
        played = [game.seats for game in view.games[int(number) - 1 : int(number)]]
        if result := read_score(words[bool(words) and words[0].lower() == "result" :], view.names, played):
            return Fix(int(number), result)
    raise bad_form("fix")
