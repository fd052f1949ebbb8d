"""What deserves the room's attention. Each follows from the view, and is shown once, when it is new."""

from collections.abc import Iterator
from typing import NamedTuple

from blm.boards import labels, situation
from blm.bots.advice import swings
from blm.cards.effects import effect_text
from blm.cards.titles import card_title
from blm.core.rules import Mode
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.game import Game
from blm.night.state import Phase
from blm.night.view import View
from blm.web.screen import words

_BIG_SWING = 2.5
"""In goals, on average over the rest of the game."""


class Moment(NamedTuple):
    key: str
    title: str
    lines: list[str]
    seat: Seat | None = None
    """Whose colours it wears. With none it concerns everyone, and takes the whole screen."""


def moments_of(view: View, voice: Voice) -> list[Moment]:
    return [*(it for game in view.live for it in _in_game(game, voice)), *_of_the_night(view, voice)]


def _in_game(game: Game, voice: Voice) -> Iterator[Moment]:
    (home, away), laid = game.seats, game.window.played
    if game.regulation_over:
        level = voice(words.LEVEL_AT, gm=home, other=away, goals=game.score[0])
        yield Moment(f"overtime-{home}", voice(words.OVERTIME), [level], home)
    for place, (played, swing) in enumerate(zip(laid, swings(game), strict=True)):
        gm, other = game.seats[played.side], game.seats[1 - played.side]
        if played.target is not None:
            line = voice(words.SAVES, gm=gm, other=other, card=card_title(laid[played.target].card, voice))
        elif swing >= _BIG_SWING or played in dict(game.to_settle()):
            line = voice(words.PLAYS, gm=gm, effect=effect_text(played.card.effect, voice, (gm, other)))
        else:
            continue
        yield Moment(f"card-{home}-{len(game.periods)}-{place}", card_title(played.card, voice), [line], gm)


def _of_the_night(view: View, voice: Voice) -> Iterator[Moment]:
    phase, placings = view.phase, view.places.placings
    title = voice(labels.PHASES[phase])
    if phase is Phase.SEASON and view.deadline:
        yield Moment("deadline", voice(words.TRADE_DEADLINE), [voice(words.NO_MORE_DEALS)])
    elif phase is Phase.TIEBREAK:
        yield Moment(f"tie-{len(placings)}", title, situation.stakes(view, voice))
    elif phase in (Phase.SEMIFINALS, Phase.FINAL) and view.mode is Mode.LEAGUE:
        pairs = (
            it.seats for it in view.bracket.series if phase is Phase.SEMIFINALS or it is view.bracket.final
        )
        yield Moment(phase, title, [voice(words.AGAINST, gm=gm, other=other) for gm, other in pairs])
