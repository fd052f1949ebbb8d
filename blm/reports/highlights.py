"""Feats into words."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from blm.boards.calls import BEST_CALLER, best_callers_text
from blm.cards.titles import card_title
from blm.core.phrases import Phrase
from blm.core.voice import Voice
from blm.night.outline import outline_of
from blm.night.view import View
from blm.reports import words
from blm.reports.feats import Feat, Kind, feats_of
from blm.table.calls import NO_CALLS, Calls

_WORDS: dict[Kind, tuple[Phrase, Phrase]] = {
    Kind.BIGGEST_WIN: (words.BIGGEST_WIN, words.BEAT),
    Kind.MOST_GOALS: (words.MOST_GOALS, words.BEAT),
    Kind.BEST_COMEBACK: (words.BEST_COMEBACK, words.CAME_BACK),
    Kind.LONGEST_STREAK: (words.LONGEST_STREAK, words.STREAK),
}


class Highlight(NamedTuple):
    title: str
    text: str


def highlights_of(view: View, voice: Voice, calls: Calls = NO_CALLS) -> list[Highlight]:
    highlights = tell_feats(feats_of(outline_of(view).games, view.names), voice)
    if callers := best_callers_text(calls, view, voice):
        highlights.insert(0, Highlight(voice(BEST_CALLER), callers))
    cards = Counter(it.card for game in view.games for period in game.periods for it in period.played)
    card, count = max(cards.items(), key=lambda it: it[1], default=(None, 0))
    if card and count > 1:
        text = voice(words.PLAYED_TIMES, card=card_title(card, voice), n=count)
        highlights.append(Highlight(voice(words.FAVOURITE_CARD), text))
    return highlights


def tell_feats(feats: Mapping[Kind, Feat], voice: Voice) -> list[Highlight]:
    highlights = []
    for kind, (title, sentence) in _WORDS.items():
        if kind in feats:
            size, winner, loser, (most, fewest) = feats[kind]
            text = voice(sentence, n=size, winner=winner, loser=loser, most=most, fewest=fewest)
            highlights.append(Highlight(voice(title), text))
    return highlights
