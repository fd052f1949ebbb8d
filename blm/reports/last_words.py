"""What the host changed or adjusted during the night, and who came back."""

from collections.abc import Iterator

from blm.game.events import GameEnded
from blm.language.narration.last_word import LastWord, last_word_text
from blm.language.voice import Voice
from blm.night.night import Night
from blm.reports import words


def last_words(night: Night, voice: Voice) -> Iterator[str]:
    games = 0
    for event in night.history():
        games += isinstance(event, GameEnded)
        if isinstance(event, LastWord):
            phrase = words.AFTER_GAME if games else words.BEFORE_ANY_RESULT
            yield voice(phrase, number=games, text=last_word_text(event, voice))
