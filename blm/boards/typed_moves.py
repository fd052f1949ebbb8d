"""Moves as they would be typed in a reader's own language."""

from collections.abc import Sequence

from blm.cards.deck import Deck
from blm.core.notation import join_words
from blm.core.phrases import N_, Term
from blm.core.players import Player, Position
from blm.core.seats import LEVELS, Level
from blm.core.voice import Voice
from blm.night import moves
from blm.night.moves import Move

VERBS = {word: verb.word for word, verb in moves.VERBS.items()}
EXAMPLES = {word: verb.example for word, verb in moves.VERBS.items()} | {
    "fix": N_("fix 3 Ann 7 Bob 5, or: fix 3 remove")
}
KEYWORDS = {
    term.phrase: term
    for term in (Term("move", "for"), Term("move", "card"), Term("move", "injure"), Term("move", "named"))
}
UNITS = {
    term.phrase: term
    for term in (Term("unit", "card"), Term("unit", "cards"), Term("unit", "goal"), Term("unit", "goals"))
}
"""What an adjustment counts."""
RULE_WORDS = {
    term.phrase: term
    for term in (
        *(Term("rule", "wins"), Term("rule", "series_wins"), Term("rule", "semi_wins")),
        *(Term("rule", "four_team"), Term("rule", "side_by_side"), Term("rule", "die")),
        *(Term("rule", "true"), Term("rule", "false")),
    )
}
_VERBS_OF_ACTIONS = VERBS | {"free": Term("request", "free")}
_TRANSLATED = KEYWORDS | UNITS | RULE_WORDS


class _Name(str):
    """Marks a GM's name among a move's words, so that it is never translated."""


def move_text(move: Move, deck: Deck, voice: Voice) -> str:
    """A move's public form."""
    verb, *words = move.public().words(lambda seat: _Name(voice.names[seat]))
    if isinstance(move, moves.Play):
        words[-1] = _Name(deck.title(move.card, voice))
    elif isinstance(move, moves.PlayUnlisted) and move.title:
        words[1] = voice(KEYWORDS["named"])
    elif not isinstance(move, moves.Join | moves.Rename):
        words = [_translated(word, voice) for word in words]
    return join_words([voice(VERBS[str(verb)]), *words])


def words_text(words: Sequence[object], voice: Voice) -> str:
    """An action's words."""
    verb, *rest = words
    said = (word if word in voice.names else _translated(word, voice) for word in rest)
    return join_words([voice(_VERBS_OF_ACTIONS[str(verb)]), *said])


def _translated(word: object, voice: Voice) -> object:
    match word:
        case Player():
            return voice.player(word)
        case Position():
            return voice.letter(word)
        case Level():
            return voice(LEVELS[word])
        case str() if not isinstance(word, _Name) and word in _TRANSLATED:
            return voice(_TRANSLATED[word])
    return word
