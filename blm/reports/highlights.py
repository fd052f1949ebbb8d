"""The best of a night: its feats, which can be held against another night's, and their words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from blm.boards.calls import BEST_CALLER, best_callers_text
from blm.cards.titles import card_title
from blm.core.phrases import N_, Phrase, Plural
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.night.outline import Win, outline_of
from blm.night.view import View
from blm.table.calls import NO_CALLS, Calls


class FeatKind(StrEnum):
    BIGGEST_WIN = "biggest_win"
    MOST_GOALS = "most_goals"
    BEST_COMEBACK = "best_comeback"
    LONGEST_STREAK = "longest_streak"


class Feat(NamedTuple):
    size: int
    """The margin, the goals, the deficit overcome or the games in a row."""
    winner: str
    loser: str
    score: Pair[int]
    """Of the game that made it, the winner's goals first."""


# One goal down, or one win in a row, is nothing to tell of.
_WORTH_TELLING = 2


def feats_of(games: Sequence[Win], names: Sequence[str]) -> dict[FeatKind, Feat]:
    """The first to set a mark keeps it."""
    measured = {
        FeatKind.BIGGEST_WIN: [game.most - game.fewest for game in games],
        FeatKind.MOST_GOALS: [game.most + game.fewest for game in games],
        FeatKind.BEST_COMEBACK: [game.deficit for game in games],
        FeatKind.LONGEST_STREAK: list(_streaks(games)),
    }
    feats = {}
    for kind, sizes in measured.items():
        if (size := max(sizes, default=0)) >= _WORTH_TELLING:
            game = games[sizes.index(size)]
            feats[kind] = Feat(size, names[game.winner], names[game.loser], (game.most, game.fewest))
    return feats


def _streaks(games: Sequence[Win]) -> Iterator[int]:
    running: Counter[Seat] = Counter()
    for game in games:
        running[game.winner] += 1
        running[game.loser] = 0
        yield running[game.winner]


_BEAT = N_("{winner} beat {loser} {most}–{fewest}.")
_WORDS: dict[FeatKind, tuple[Phrase, Phrase]] = {
    FeatKind.BIGGEST_WIN: (N_("Biggest win"), _BEAT),
    FeatKind.MOST_GOALS: (N_("Most goals in a game"), _BEAT),
    FeatKind.BEST_COMEBACK: (
        N_("Best comeback"),
        Plural(
            "{winner} was {n} goal down, and beat {loser} {most}–{fewest}.",
            "{winner} was {n} goals down, and beat {loser} {most}–{fewest}.",
        ),
    ),
    FeatKind.LONGEST_STREAK: (
        N_("Longest winning streak"),
        Plural("{winner} won {n} game.", "{winner} won {n} games in a row."),
    ),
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
        phrase = Plural("{card}, played {n} time.", "{card}, played {n} times.")
        text = voice(phrase, card=card_title(card, voice), n=count)
        highlights.append(Highlight(voice(N_("Most played card")), text))
    return highlights


def tell_feats(feats: Mapping[FeatKind, Feat], voice: Voice) -> list[Highlight]:
    highlights = []
    for kind, (title, sentence) in _WORDS.items():
        if kind in feats:
            size, winner, loser, (most, fewest) = feats[kind]
            text = voice(sentence, n=size, winner=winner, loser=loser, most=most, fewest=fewest)
            highlights.append(Highlight(voice(title), text))
    return highlights
