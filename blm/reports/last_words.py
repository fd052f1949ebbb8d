"""What the host changed or adjusted during the night, and who came back."""

from collections.abc import Iterator

from blm.core.voice import Voice
from blm.game.rink import GameEnded
from blm.night.host_rulings import Adjusted, RuleChanged
from blm.night.night import Night
from blm.night.seating import Rejoined
from blm.reports import words


def last_words(night: Night, voice: Voice) -> Iterator[str]:
    games = 0
    for event in night.history():
        games += isinstance(event, GameEnded)
        if isinstance(event, Adjusted | RuleChanged | Rejoined):
            phrase = words.AFTER_GAME if games else words.BEFORE_ANY_RESULT
            for line in event.tell(voice, night.view().rules):
                yield voice(phrase, number=games, text=line.text)
