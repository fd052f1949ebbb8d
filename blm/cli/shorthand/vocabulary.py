"""Finding what a loosely typed word or score means: any case, accents optional, any unique prefix."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import TypeVar

from blm.cards.deck import CardId, Deck, unknown_card
from blm.cards.titles import card_title
from blm.core.names import loose_key, name_key
from blm.core.notation import unknown_gm
from blm.core.phrases import N_, Term
from blm.core.players import Position
from blm.core.problems import Unreadable
from blm.core.seats import Pair, Seat
from blm.core.voice import LANGUAGES, Voice
from blm.night.moves import Result

T = TypeVar("T")
_DIGITS = re.compile(r"([0-9]+)")
_NEGATIVE = re.compile(r"[-–−][0-9]+")
_UNACCENTED_TO = re.compile(r"(?<=[0-9]) a (?=[0-9])")
_VERSUS = frozenset(("", "–", "—", ":", "vs", "vs.", "to", "à", "contre"))
_BEAT = frozenset(("beat", "beats", "bat", "def"))
_OVERTIME = frozenset(("ot", "(ot)", "prol", "prol."))
_MOST_WORDS = 16


def spelling(text: str) -> str:
    return " ".join(loose_key(text).replace("-", " ").split())


def meanings(typed: str, options: Iterable[tuple[str, T]]) -> dict[T, str]:
    """What `typed` could mean, with the word for each. A whole word beats any prefix."""
    key, spelt = spelling(typed), [(spelling(word), word, meaning) for word, meaning in options]
    whole = {meaning: word for known, word, meaning in reversed(spelt) if known == key}
    return whole or {
        meaning: word for known, word, meaning in reversed(spelt) if key and known.startswith(key)
    }


def the_one(typed: str, found: Mapping[T, str]) -> T | None:
    if len(found) > 1:
        why = N_("“{word}” could be {choices}. Type a little more of it.")
        raise Unreadable("ambiguous", why, word=typed, choices=sorted(found.values()))
    return next(iter(found), None)


def whole_term(typed: str, terms: Mapping[T, Term], languages: Sequence[str] = LANGUAGES) -> T | None:
    key = spelling(typed)
    spelt = ((spelling(Voice(lang)(term)), meaning) for lang in languages for meaning, term in terms.items())
    return next((meaning for known, meaning in spelt if known == key), None)


def find_term(typed: str, terms: Mapping[T, Term], voice: Voice) -> T | None:
    """A whole word in any language, or a prefix in the reader's own."""
    if (whole := whole_term(typed, terms, (voice.lang, *LANGUAGES))) is not None:
        return whole
    return the_one(typed, meanings(typed, ((voice(term), meaning) for meaning, term in terms.items())))


def find_seat(typed: str, names: Sequence[str]) -> Seat | None:
    """The very name comes first, so that Chloe and Chloé can share a table."""
    exact = [seat for seat, name in enumerate(names) if name_key(name) == name_key(typed)]
    return (
        exact[0]
        if exact
        else the_one(typed, meanings(typed, ((name, seat) for seat, name in enumerate(names))))
    )


def seat_named(typed: str, names: Sequence[str]) -> Seat:
    seat = find_seat(typed, names)
    if seat is None:
        raise unknown_gm(typed, names)
    return seat


def leading_seat(words: Sequence[str], names: Sequence[str]) -> tuple[Seat, Sequence[str]] | None:
    """The GM that these words start with, quoted or not, and the words that follow."""
    whole = {spelling(name) for name in names}
    for length in range(min(len(words), max(len(name.split()) for name in names)), 0, -1):
        typed = " ".join(words[:length])
        if (length == 1 or spelling(typed) in whole) and (seat := find_seat(typed, names)) is not None:
            return seat, words[length:]
    return None


def card_words(deck: Deck, voice: Voice) -> Iterator[tuple[str, CardId]]:
    """Every way to name each card of the deck, the reader's own first."""
    for lang in dict.fromkeys((voice.lang, *LANGUAGES)):
        yield from ((card_title(card, Voice(lang)), card.id) for card in deck)
    yield from ((card.id, card.id) for card in deck)


def card_named(typed: str, deck: Deck, voice: Voice) -> CardId:
    """Looked up in the whole deck, never in a hand, so that what is understood tells nothing."""
    if name_key(typed) in deck:
        return name_key(typed)
    titles = {card.id: card_title(card, voice) for card in deck}
    own = meanings(typed, ((title, card) for card, title in titles.items()))
    # People call a Great save a save.
    later_words = ((word, card) for card, title in titles.items() for word in title.split()[1:])
    found = own or meanings(typed, card_words(deck, voice)) or meanings(typed, later_words)
    card = the_one(typed, {card: titles[card] for card in found})
    if card is None:
        raise unknown_card(typed, list(titles.values() if voice.lang != "en" else titles))
    return card


def pile_named(letter: str, voice: Voice) -> Position | None:
    return next((pile for pile in Position if letter.upper() in (pile, voice.letter(pile))), None)


def notation_player(word: str) -> str:
    """With its position letter as the notation has it: A9 is a forward in French."""
    for lang in LANGUAGES:
        if word[1:2].isdigit() and (position := pile_named(word[0], Voice(lang))):
            return position + word[1:]
    return word


def read_score(
    words: Sequence[str], names: Sequence[str], upcoming: Sequence[Pair[Seat]] = ()
) -> Result | None:
    """None if this does not look like a score. With games `upcoming`, `Ann 7-5` is enough."""
    if len(words) > _MOST_WORDS:
        return None
    for before, word in pairwise(words):
        if _NEGATIVE.fullmatch(word) and not before[-1:].isdigit() and word not in names:
            return None
    taken = {spelling(part) for name in names for part in name.split()}
    words = [word for word in words if word.lower() not in _OVERTIME - taken]
    parts = [part for word in words for part in _parts(word, taken)]
    beat = [part for part in parts if part.lower() in _BEAT - taken]
    failure: Unreadable | None = None
    parts = [part for part in parts if part not in beat]
    # Last of all, an a between two numbers may be an à typed without its accent.
    without_to = _UNACCENTED_TO.sub(" ", " ".join(parts)).split()
    for home, away, score in chain(_readings(parts), _readings(without_to)):
        try:
            seat = seat_named(" ".join(home), names)
            rivals = [other for game in upcoming if seat in game for other in game if other != seat]
            if away or len(rivals) == 1:
                other = seat_named(" ".join(away), names) if away else rivals[0]
                return Result((seat, other), (max(score), min(score)) if beat else score)
        except Unreadable as problem:
            failure = failure or problem
    if failure:
        raise failure
    return None


def _parts(word: str, taken: set[str]) -> Sequence[str]:
    if spelling(word) in taken and spelling(word):
        return [word]
    word = word.strip(",;")
    if len(pieces := [it for it in _DIGITS.split(word) if it]) > 1 and not _is_name(word, taken):
        return [part for piece in pieces for part in _parts(piece, taken)]
    return [] if word.lower().strip("-") in _VERSUS else [word]


def _is_name(word: str, taken: set[str]) -> bool:
    """So that R2D2 is not read as a score of two all."""
    return word[:1].isalpha() and any(name.startswith(spelling(word)) for name in taken)


def _readings(parts: Sequence[str]) -> Iterator[tuple[Sequence[str], Sequence[str], Pair[int]]]:
    """Every way to take two of the words as goals and the rest as names."""
    numbers = [at for at, part in enumerate(parts) if at and part.isascii() and part.isdigit()]
    last = len(parts) - 1
    for first in numbers:
        for second in (at for at in numbers if at > first):
            score = int(parts[first]), int(parts[second])
            if second == first + 1 and second == last:
                yield from ((parts[:split], parts[split:first], score) for split in range(1, first + 1))
            elif second == first + 1:
                yield parts[:first], parts[second + 1 :], score
            elif second == last:
                yield parts[:first], parts[first + 1 : second], score
