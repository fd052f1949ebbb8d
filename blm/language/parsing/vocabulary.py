"""Finding what a loosely typed word means: any case, accents optional, any unique prefix."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from blm.cards.deck import CardId, Deck
from blm.cards.titles import card_title
from blm.core.names import loose_key, name_key
from blm.core.phrases import Term
from blm.core.players import Position
from blm.core.problems import Unreadable
from blm.core.seats import Seat
from blm.core.voice import LANGUAGES, Voice

T = TypeVar("T")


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
        raise Unreadable("ambiguous", word=typed, choices=sorted(found.values()))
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
        raise Unreadable("unknown-gm", word=typed, known=names)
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
        raise Unreadable(
            "unknown-card", word=typed, known=list(titles.values() if voice.lang != "en" else titles)
        )
    return card


def pile_named(letter: str, voice: Voice) -> Position | None:
    return next((pile for pile in Position if letter.upper() in (pile, voice.letter(pile))), None)


def notation_player(word: str) -> str:
    """With its position letter as the notation has it: A9 is a forward in French."""
    for lang in LANGUAGES:
        if word[1:2].isdigit() and (position := pile_named(word[0], Voice(lang))):
            return position + word[1:]
    return word
