"""What one phone may do just now. Every control is here because its seat's agenda offers it."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from blm.core.players import Position
from blm.core.seats import Seat
from blm.game.boxscore import BoxScore
from blm.language.narration import labels, situation
from blm.language.narration.cards import action_text, card_title
from blm.language.voice import Voice
from blm.night import moves
from blm.night.agenda import Kind
from blm.night.moves import Move
from blm.table.offers import Offer
from blm.table.snapshot import Snapshot
from blm.web import words
from blm.web.hand import hand_of

M = TypeVar("M")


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
    def __init__(self, snapshot: Snapshot, voice: Voice) -> None:
        seat = snapshot.view.own_seat
        self._seen, self._seat, self._voice, self._view = snapshot, seat, voice, snapshot.view
        self._allowed = [
            move for it in snapshot.agenda if it.kind is not Kind.BOTS_GAME for move in it.options
        ]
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
                label = say(words.START if view.handles.dice else words.BY_PERIODS, other=self._other(start))
                yield self._button(label, start)
        for bots in self._seen.decisions(Kind.BOTS_GAME):
            assert bots.game is not None
            yield self._button(say(words.START_BOTS, gm=bots.game[0], other=bots.game[1]), bots.options[0])

    def drafts(self) -> list[Button]:
        return [
            self._button(self._voice(labels.POSITIONS[move.pick]), move)
            for move in self._of(moves.Draft)
            if isinstance(move.pick, Position)
        ]

    def buyouts(self) -> list[Button]:
        return [self._button(self._voice.player(move.player), move) for move in self._of(moves.Buyout)]

    def trade_partners(self) -> list[Seat]:
        return [it.other for it in self._seen.decisions(Kind.TRADE) if it.other is not None and not it.closed]

    # Beside the real box

    def result_opponents(self) -> list[Seat]:
        return [it.seats[1] for it in self._seen.forms(Kind.RESULT) if isinstance(it, moves.Result)]

    def my_games(self) -> list[BoxScore]:
        return [game for game in self._view.games if self._seat in game.seats]

    def free_games(self) -> list[Button]:
        """Where the board, and not the program, decides who meets."""
        starts = (move for move in self._of(moves.StartGame) if move.seats not in self._view.fixtures)
        return [self._button(self._view.names[self._other(move)], move) for move in starts]

    def improvised(self) -> list[Button]:
        cards = [it for it in self._seen.forms(Kind.CARD) if isinstance(it, moves.Improvise)]
        return [self._button(action_text(it.effect, self._voice), it) for it in cards]

    @property
    def may_enter_dice(self) -> bool:
        return bool(self._seen.forms(Kind.ROLL, Kind.ROLL_OFF))

    @property
    def may_enter_roster(self) -> bool:
        return bool(self._seen.forms(Kind.ROSTER))

    @property
    def may_name_draftee(self) -> bool:
        return bool(self._seen.forms(Kind.DRAFT))

    @property
    def roster_is_due(self) -> bool:
        playing = self._view.bracket.series_of(self._seat) is not None
        return playing and not self._view.gms[self._seat].roster and self.may_enter_roster

    def _of(self, kind: type[M]) -> list[M]:
        return [move for move in self._allowed if isinstance(move, kind)]

    def _other(self, start: moves.StartGame) -> Seat:
        return start.seats[start.seats[0] == self._seat]

    def _button(self, label: str, move: Move) -> Button:
        return Button(label, self._view.write(move))

    def _offer(self, offer: Offer) -> OpenOffer:
        view, voice, trade = self._view, self._voice, offer.trade
        notes, asked = situation.offer_effects(trade, view, voice), trade.second.seat == self._seat
        if not asked and trade.first.cards and view.handles.cards:
            titles = (card_title(view.deck[card], voice) for card in trade.first.cards)
            notes.append(voice(words.YOU_OFFER, cards=voice.listing(titles)))
        cards = len(trade.second.cards) if asked and view.handles.cards else 0
        return OpenOffer(offer.id, situation.offer_text(trade, voice), notes, asked, cards)
