"""A game as a phone tells it: the score, the cards in force, and how each period's goals were made."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from blm.boards import labels, situation
from blm.bots.advice import home_chance
from blm.cards.effects import effect_text
from blm.cards.scoring import Bench
from blm.cards.titles import card_title
from blm.cards.window import Window
from blm.core.players import PAR, Roster, part_with
from blm.core.rules import STAGE_NAMES
from blm.core.seats import AWAY, HOME, Pair, Seat
from blm.core.voice import Voice
from blm.game.game import PERIODS, BoxScore, Game, Period, game_title
from blm.game.goals import Origin, source_text, sources
from blm.night.view import View
from blm.web.phone import words
from blm.web.phone.hand import suit_of


class Chip(NamedTuple):
    """A card, or something else that makes goals."""

    text: str
    suit: str = "plain"
    in_force: bool = True


class Sum(NamedTuple):
    """One side's goals in one chapter."""

    die: int | None
    chips: tuple[Chip, ...]
    goals: int


class Chapter(NamedTuple):
    """A period, the goals for power, or overtime."""

    key: str
    heading: str
    sums: Pair[Sum]
    score: Pair[int]
    """Once it was over."""


class Laid(NamedTuple):
    """A card of the period that is still to be rolled."""

    side: int
    chip: Chip
    title: str
    effect: str


class Story(NamedTuple):
    key: str
    title: str
    seats: Pair[Seat]
    score: Pair[int]
    chapters: tuple[Chapter, ...]
    winner: Seat | None = None
    notes: Pair[str] = ("", "")
    """What each side has in hand, and what lasts from earlier periods."""
    laid: tuple[Laid, ...] = ()
    next_chapter: str = ""
    next_step: str = ""
    turn: Seat | None = None
    home_chance: float | None = None
    cards_may_follow: bool = False

    def odds(self, viewer: Seat | None, voice: Voice) -> str:
        """With the condition on which the figure holds."""
        if self.home_chance is None:
            return ""
        if viewer is not None and viewer in self.seats:
            side, phrase = (
                self.seats.index(viewer),
                words.MY_ODDS_IF if self.cards_may_follow else words.MY_ODDS,
            )
        else:
            side, phrase = int(self.home_chance < 0.5), words.ODDS_IF if self.cards_may_follow else words.ODDS
        return voice(phrase, gm=self.seats[side], chance=situation.chances(self.home_chance, voice)[side])


def under_way(game: Game, view: View, voice: Voice) -> Story:
    series, benches = view.bracket.series_of(game.seats[HOME]), game.pending().benches
    title = game_title(game.matchup.stage, series.next_game if series else 0, voice)
    number = len(game.periods) + 1
    return Story(
        f"live-{game.seats[HOME]}-{game.seats[AWAY]}",
        f"{title} · {situation.period_text(game, voice)}",
        game.seats,
        game.score,
        _chapters(game.box_score(), voice, game.overtime_rolls),
        notes=(
            _notes(game, HOME, benches[HOME], view, voice),
            _notes(game, AWAY, benches[AWAY], view, voice),
        ),
        laid=tuple(_laid(game, voice)),
        next_chapter=voice(words.OVERTIME if game.regulation_over else words.PERIOD, number=number),
        next_step=_next_step(game, voice),
        turn=game.turn,
        home_chance=home_chance(view, game),
        cards_may_follow=game.matchup.has_cards
        and not game.regulation_over
        and any(view.cards[it] for it in game.seats),
    )


def finished(game: BoxScore, number: int, voice: Voice) -> Story:
    title = f"{voice(STAGE_NAMES[game.stage])} · {voice(words.FULL_TIME)}"
    chapters = _chapters(game, voice)
    return Story(f"game-{number}", title, game.seats, game.score, chapters, game.winner)


def injured(bench: Bench, roster: Roster) -> Roster:
    return part_with(roster, bench.lineup.starters + bench.lineup.reserves).kept


@lru_cache(maxsize=128)  # Every game in sight is told again at each tap.
def _chapters(game: BoxScore, voice: Voice, overtime_rolls: int = 0) -> tuple[Chapter, ...]:
    chapters, home, away = [], 0, 0
    for key, heading, sums in _sums(game, voice, overtime_rolls):
        home, away = home + sums[HOME].goals, away + sums[AWAY].goals
        chapters.append(Chapter(key, heading, sums, (home, away)))
    return tuple(chapters)


def _sums(game: BoxScore, voice: Voice, overtime_rolls: int) -> Iterator[tuple[str, str, Pair[Sum]]]:
    for number, period in enumerate(game.periods, start=1):
        sums = _sum(period, HOME, voice), _sum(period, AWAY, voice)
        yield f"period-{number}", voice(words.PERIOD, number=number), sums
    if len(game.periods) == PERIODS and any(game.plus50):
        home, away = (
            Sum(None, (Chip(voice(words.POWER, power=PAR + it)),) * bool(it), it) for it in game.plus50
        )
        yield "power", voice(words.PLUS50), (home, away)
    if dice := game.overtime_dice:
        home, away = (Sum(dice[side], (), int(dice[side] > dice[1 - side])) for side in (HOME, AWAY))
        yield f"overtime-{overtime_rolls}", voice(words.OVERTIME), (home, away)


def _sum(period: Period, side: int, voice: Voice) -> Sum:
    steps = sources(period, side)
    chips = [Chip(voice(words.SECOND_ROLL, face=low))] if (low := period.dropped[side]) is not None else []
    chips += [
        Chip(source_text(step, voice), suit_of(step.played.card) if step.played else "plain")
        for step in steps
        if step.origin is not Origin.DIE
    ]
    # Saves, and the cards that they stopped, make no goal but are half of the story.
    for played, in_force in zip(period.played, Window(period.played).in_force(), strict=True):
        if played.side == side and (played.target is not None or not in_force):
            title = situation.laid_text(card_title(played.card, voice), in_force, voice)
            chips.append(Chip(title, suit_of(played.card), in_force))
    return Sum(period.dice and period.dice[side], tuple(chips), period.goals[side])


def _laid(game: Game, voice: Voice) -> Iterator[Laid]:
    for (side, card, _), in_force in zip(game.window.played, game.window.in_force(), strict=True):
        title, seats = card_title(card, voice), (game.seats[side], game.seats[1 - side])
        chip = Chip(situation.laid_text(title, in_force, voice), suit_of(card), in_force)
        yield Laid(side, chip, title, effect_text(card.effect, voice, seats))


def _notes(game: Game, side: int, bench: Bench, view: View, voice: Voice) -> str:
    notes = [voice(words.SIDES[side])]
    if not game.regulation_over:
        if game.matchup.has_cards:
            notes.append(voice(labels.CARD_COUNT, n=view.cards[game.seats[side]]))
        if game.matchup.has_plus50 and bench.plus50:
            notes.append(voice(words.PLUS50_TO_COME, n=bench.plus50))
        if bench.momentum:
            notes.append(voice(words.MOMENTUM, n=bench.momentum))
    return " · ".join(notes)


def _next_step(game: Game, voice: Voice) -> str:
    window = game.window
    if game.regulation_over:
        return voice(words.OVERTIME_RULE)
    if not window.is_open:
        return voice(words.DICE_ARE_NEXT)
    if window.passes:
        return voice(words.PASSES, gm=game.seats[1 - window.turn])
    return "" if window.played else voice(words.NO_CARD_YET)
