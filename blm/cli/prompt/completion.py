"""Completion and history. Both know only what is public, so neither can give a card away."""

from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory

from blm.boards.typed_moves import KEYWORDS
from blm.cards.titles import card_title
from blm.core.notation import join_words
from blm.core.problems import Unreadable
from blm.core.seats import LEVELS
from blm.core.voice import Voice
from blm.language.parsing.shorthand import WORDS
from blm.language.parsing.vocabulary import card_words, find_term, spelling
from blm.night.view import View


class PublicCompleter(Completer):
    def __init__(self, room: Callable[[], View], voice: Voice) -> None:
        self._room = room
        self._voice = voice

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        *before, typed = document.text_before_cursor.lstrip().split(" ")
        for word in dict.fromkeys(self._candidates(before)):
            if spelling(word).startswith(spelling(typed.strip('"'))):
                yield Completion(join_words([word]), -len(typed), display=word)

    def _candidates(self, before: list[str]) -> Iterable[str]:
        view, voice = self._room(), self._voice
        names = [view.names[seat] for seat in view.seated]
        if not before:
            return [*map(voice, WORDS.values()), *names]
        verb = _verb(before[0], voice)
        names_a_real_card = view.box and view.live and verb is None
        if len(before) == 1 and not names_a_real_card:
            return names
        if verb == "play" or names_a_real_card:
            return [
                card.id if voice.lang == "en" else card_title(card, voice).replace(" ", "-")
                for card in view.deck
            ]
        if verb == "bot":
            return map(voice, LEVELS.values())
        players = [voice.player(player) for seat in view.seated for player in view.gms[seat].roster]
        if verb == "trade":
            return [voice(KEYWORDS["card"]), voice(KEYWORDS["for"]), *names, *sorted(players)]
        return sorted(players) if verb == "buyout" else names


class DiscreetHistory(InMemoryHistory):
    """Kept in memory only, and without any line that names a card, or nearly does."""

    def __init__(self, room: Callable[[], View], voice: Voice) -> None:
        super().__init__()
        self._room = room
        self._voice = voice

    def append_string(self, string: str) -> None:
        view = self._room()
        if view.box or not self._may_name_a_card(string, view):
            super().append_string(string)

    def _may_name_a_card(self, line: str, view: View) -> bool:
        words = spelling(line.replace('"', " ").replace(",", " ")).split()
        if any(_verb(word, self._voice) in ("play", "trade") for word in words):
            return True
        cards = {part for title, _ in card_words(view.deck, self._voice) for part in spelling(title).split()}
        public = {spelling(word) for word in (*view.names, *map(self._voice, WORDS.values()))}
        return any(
            get_close_matches(word, cards, n=1, cutoff=0.7) or any(card.startswith(word) for card in cards)
            for word in words
            if len(word) > 2 and word not in public
        )


def _verb(word: str, voice: Voice) -> str | None:
    try:
        return find_term(word, WORDS, voice)
    except Unreadable:
        return None
