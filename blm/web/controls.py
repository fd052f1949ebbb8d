"""What one phone may do just now. Every control is here because the table would allow its move."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from blm.cards.actions import Block, Goals, NamedInjury
from blm.core.players import Player, Position
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.game.boxscore import BoxScore
from blm.language.narration import labels, situation
from blm.language.narration.cards import action_text, card_title
from blm.language.voice import Voice
from blm.night import moves
from blm.night.moves import Move
from blm.table.actors import Actor
from blm.table.offers import Offer
from blm.table.table import Snapshot, Table
from blm.web import words
from blm.web.hand import hand_of

M = TypeVar("M")

_ANY_SCORE = (1, 0)
_ANY_PLAYER = Player(Position.FORWARD, 6)
_IMPROVISED_GOALS = (1, 2, 3, 4)


class Button(NamedTuple):
    label: str
    move: str
    main: bool = True


class OpenOffer(NamedTuple):
    id: str
    text: str
    notes: list[str]
    mine_to_answer: bool
    cards_asked: int


class Controls:
    """Made and read while the table is held still."""

    def __init__(self, table: Table, snapshot: Snapshot, voice: Voice) -> None:
        seat = snapshot.view.own_seat
        self._table, self._seat, self._voice, self._view = table, seat, voice, snapshot.view
        self._allowed = [move for move in self._view.options if self._allows(move)]
        self.hand = hand_of(self._view, self._allowed, voice)
        self.offers = [self._offer(offer) for offer in snapshot.offers if seat in offer.trade.seats]

    @property
    def my_game_is_next(self) -> bool:
        return any(move.seats in self._view.fixtures for move in self._of(moves.StartGame))

    def next_steps(self) -> Iterator[Button]:
        """What moves the night on. These go under the thumb."""
        view, say = self._view, self._voice
        for passing in self._of(moves.Pass):
            if view.game:
                yield Button(say(words.WAIT), "wait", main=False)
            yield self._button(say(words.PASS), passing)
        for roll in self._of(moves.Roll):
            yield self._button(say(words.ROLL), roll)
        for start in self._of(moves.StartGame):
            if start.seats in view.fixtures:
                label = say(words.BY_PERIODS if view.rules.box else words.START, other=self._other(start))
                yield self._button(label, start)
        for home, away in view.upcoming:
            if self._seat not in (home, away) and self._allows(start := moves.StartGame((home, away))):
                yield self._button(say(words.START_BOTS, gm=home, other=away), start)

    def drafts(self) -> list[Button]:
        return [
            self._button(self._voice(labels.POSITIONS[move.pick]), move)
            for move in self._of(moves.Draft)
            if isinstance(move.pick, Position)
        ]

    def buyouts(self) -> list[Button]:
        return [self._button(self._voice.player(move.player), move) for move in self._of(moves.Buyout)]

    def trade_partners(self) -> list[Seat]:
        try:
            self._table.check_market()
        except Refusal:
            return []
        return self._others() if self._seat in self._view.people else []

    # Beside the real box

    def result_opponents(self) -> list[Seat]:
        return [it for it in self._others() if self._allows(moves.Result((self._seat, it), _ANY_SCORE))]

    def my_games(self) -> list[BoxScore]:
        return [game for game in self._view.games if self._seat in game.seats]

    def free_games(self) -> list[Button]:
        """Where the board, and not the program, decides who meets."""
        starts = (move for move in self._of(moves.StartGame) if move.seats not in self._view.fixtures)
        return [self._button(self._view.names[self._other(move)], move) for move in starts]

    def improvised(self) -> list[Button]:
        game = self._view.game
        if not (game and self._allows(moves.Improvise(self._seat, Goals(1)))):
            return []
        starters = game.pending().benches[1 - game.window.turn].lineup.starters
        effects: list[Goals | Block | NamedInjury] = [
            *map(Goals, _IMPROVISED_GOALS),
            *map(Block, _IMPROVISED_GOALS),
            *map(NamedInjury, dict.fromkeys(starters)),
        ]
        return [self._button(action_text(it, self._voice), moves.Improvise(self._seat, it)) for it in effects]

    @property
    def may_enter_dice(self) -> bool:
        face = self._view.rules.die[0]
        return self._allows(moves.Roll((face, face)))

    @property
    def may_enter_roster(self) -> bool:
        return self._allows(moves.SetRoster(self._seat, (_ANY_PLAYER,)))

    @property
    def may_name_draftee(self) -> bool:
        return self._allows(moves.Draft(self._seat, _ANY_PLAYER))

    @property
    def roster_is_due(self) -> bool:
        playing = self._view.bracket.series_of(self._seat) is not None
        return playing and not self._view.gms[self._seat].roster and self.may_enter_roster

    def _allows(self, move: Move) -> bool:
        return self._table.allows(move, Actor(self._seat))

    def _of(self, kind: type[M]) -> list[M]:
        return [move for move in self._allowed if isinstance(move, kind)]

    def _others(self) -> list[Seat]:
        return [seat for seat in self._view.seated if seat != self._seat]

    def _other(self, start: moves.StartGame) -> Seat:
        return start.seats[start.seats[0] == self._seat]

    def _button(self, label: str, move: Move) -> Button:
        return Button(label, self._view.write(move))

    def _offer(self, offer: Offer) -> OpenOffer:
        view, voice, trade = self._view, self._voice, offer.trade
        notes, asked = situation.offer_effects(trade, view, voice), trade.second.seat == self._seat
        if not asked and trade.first.cards and not view.rules.box:
            titles = (card_title(view.deck[card], voice) for card in trade.first.cards)
            notes.append(voice(words.YOU_OFFER, cards=voice.listing(titles)))
        cards = len(trade.second.cards) if asked and not view.rules.box else 0
        return OpenOffer(offer.id, situation.offer_text(trade, voice), notes, asked, cards)
