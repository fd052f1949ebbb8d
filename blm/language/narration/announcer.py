"""What is said of each event, and how loudly."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from blm.cards.deck import FACE_DOWN, Card
from blm.components.events import Drafted, RosterSet
from blm.core.events import Event
from blm.core.players import line_up
from blm.core.rules import Stage
from blm.core.seats import Seat
from blm.cup.events import CupWon, DraftPassed, HandedOver, HandsDealt, RolledOff, SeriesMoved, SeriesOpened
from blm.game.boxscore import BoxScore
from blm.game.events import (
    CardPlayed,
    CardsDrawn,
    GameAbandoned,
    GameEnded,
    GameStarted,
    OvertimeRolled,
    Passed,
    PeriodScored,
)
from blm.game.game import Game
from blm.language.narration import situation
from blm.language.narration.cards import card_title, effect_text
from blm.language.narration.goals import explain_period
from blm.language.narration.last_word import last_word_text
from blm.language.narration.moves import LEVELS, deed_text, goods_text
from blm.language.voice import N_, Phrase, Plural, Voice
from blm.night.live import CorrectionUndone, TakenBack
from blm.night.moves import Goods
from blm.night.moves.last_word import Adjusted, RuleChanged
from blm.night.moves.office import BoughtOut, Traded
from blm.night.moves.seating import Joined, Left, Rejoined, Renamed, SeatHanded
from blm.night.view import View
from blm.season.events import (
    CardEarned,
    Consoled,
    DeadlineFell,
    GamesAdded,
    IncomePaid,
    PileEmpty,
    PlaceSettled,
    RoundDrawn,
    SeasonEnded,
    TieToPlay,
)
from blm.table.events import (
    CaughtUp,
    Corrected,
    OfferDeclined,
    Offered,
    OfferLapsed,
    OfferShown,
    OfferWithdrawn,
    SeatAsked,
    SeatTaken,
)


class Tone(StrEnum):
    """How loudly a line is said. Each screen has its own way of showing it."""

    ASIDE = "aside"
    DETAIL = "detail"
    PLAIN = "plain"
    SCORE = "score"
    HEADING = "heading"
    BANNER = "banner"


class Line(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    brief: str = ""
    """Enough for a screen that shows the rest in its own way."""


_PILE_IS_EMPTY = N_("The pile is empty, so {gm} gets no card.")
CUP_WON = N_("{gm} wins the Cup!")
_ABOUT_PROSPECTS = N_(
    "Each round, draft one of your three prospects or save your money. The further behind you are, the "
    "better they get."
)
TAKEN_BACK = N_("Taken back: {move}")
TAKEN_BACK_WITH_MORE = Plural(
    "Taken back: {move}, and the {n} move after it.", "Taken back: {move}, and the {n} moves after it."
)


@dataclass(frozen=True)
class Spree(Event):
    """One GM's dealings with the league in a row, as a bot makes them."""

    dealings: tuple[Drafted | BoughtOut, ...]


class Announcer(NamedTuple):
    view: View
    voice: Voice

    def lines(self, event: Event) -> Iterator[Line]:
        for tell in (self._game, self._season, self._office, self._playoffs, self._table):
            yield from tell(event)

    def in_brief(self, game: BoxScore) -> Iterator[Line]:
        yield Line(situation.score_text(game, self.voice), Tone.SCORE)
        for number, period in enumerate(game.periods, start=1):
            for text in explain_period(period, game.seats, self.voice):
                yield self._say(Tone.DETAIL, N_("Period {number} · {goals}"), number=number, goals=text)

    def _say(self, tone: Tone, phrase: Phrase, /, **facts: object) -> Line:
        return Line(self.voice(phrase, **facts), tone)

    def _game(self, event: Event) -> Iterator[Line]:
        say, voice = self._say, self.voice
        match event:
            case GameStarted(stage, (home, away), number):
                title = situation.game_title(stage, number, voice)
                yield say(Tone.HEADING, N_("{title}: {gm} hosts {other}"), title=title, gm=home, other=away)
            case Passed(seat):
                yield say(Tone.ASIDE, N_("{gm} passes."), gm=seat)
            case CardPlayed(seat, card, opponent, cancelled, restored):
                title, text = card_title(card, voice), effect_text(card.effect, voice, (seat, opponent))
                yield say(Tone.PLAIN, N_("{gm} plays {card}: {effect}."), gm=seat, card=title, effect=text)
                yield from self._saved(N_("Cancelled: {card}, played by {gm}."), cancelled)
                yield from self._saved(N_("Back in force: {card}, played by {gm}."), restored)
            case CardsDrawn(seat, 0):
                yield say(Tone.DETAIL, _PILE_IS_EMPTY, gm=seat)
            case CardsDrawn(seat, count):
                yield say(
                    Tone.DETAIL, Plural("{gm} draws {n} card.", "{gm} draws {n} cards."), gm=seat, n=count
                )
            case PeriodScored(game):
                yield from self._period(game)
            case OvertimeRolled((home, away), (ours, theirs)):
                phrase = N_("Overtime: {gm} rolls {ours}, {other} rolls {theirs}.")
                yield say(Tone.PLAIN, phrase, gm=home, other=away, ours=ours, theirs=theirs)
            case GameAbandoned((home, away)):
                yield say(
                    Tone.SCORE,
                    N_("The game between {gm} and {other} is called off, and does not count."),
                    gm=home,
                    other=away,
                )
            case GameEnded(box_score):  # Its periods have just been told, one by one.
                yield Line(situation.outcome_text(box_score, voice), Tone.SCORE)

    def _saved(self, phrase: str, cards: Iterable[tuple[Seat, Card]]) -> Iterator[Line]:
        for seat, card in cards:
            yield self._say(Tone.DETAIL, phrase, gm=seat, card=card_title(card, self.voice))

    def _period(self, game: Game) -> Iterator[Line]:
        period = game.periods[-1]
        sides = {"gm": game.seats[0], "other": game.seats[1]}
        phrase = N_("Period {number}: {gm} {ours}, {other} {theirs}.")
        yield self._say(
            Tone.PLAIN,
            phrase,
            number=len(game.periods),
            ours=period.goals[0],
            theirs=period.goals[1],
            **sides,
        )
        yield from (Line(text, Tone.DETAIL) for text in explain_period(period, game.seats, self.voice))
        if game.regulation_over and game.matchup.has_plus50:
            yield self._say(
                Tone.PLAIN,
                N_("Plus-50: {gm} +{ours} (power {home}), {other} +{theirs} (power {away})."),
                ours=game.plus50[0],
                theirs=game.plus50[1],
                home=game.benches[0].power,
                away=game.benches[1].power,
                **sides,
            )
        if game.regulation_over and not game.is_over:
            phrase = N_("Level at {goals}–{goals}. Overtime: no cards, and the higher roll wins.")
            yield self._say(Tone.PLAIN, phrase, goals=game.score[0])

    def _season(self, event: Event) -> Iterator[Line]:
        say, names = self._say, self.voice.names
        match event:
            case RoundDrawn(number, fixtures, byes):
                games = ", ".join(f"{names[home]}–{names[away]}" for home, away in fixtures)
                line = say(Tone.HEADING, N_("Round {number}: {games}"), number=number, games=games)
                yield line._replace(brief=self.voice(N_("Round {number} is drawn."), number=number))
                if byes:
                    yield say(Tone.DETAIL, N_("No game this round for {gms}."), gms=byes)
                if number == 1 and self.view.rules.prospects and self.view.handles.players:
                    yield say(Tone.DETAIL, _ABOUT_PROSPECTS)
            case GamesAdded(fixtures):
                games = ", ".join(f"{names[home]}–{names[away]}" for home, away in fixtures)
                yield say(Tone.PLAIN, N_("Added to this round, to catch up: {games}"), games=games)
            case CardEarned(seat):
                yield say(Tone.DETAIL, N_("{gm} earns a secret card."), gm=seat)
            case Consoled(seat, cards, money):
                gets = goods_text(Goods(seat, (FACE_DOWN,) * cards, money=money), self.voice)
                yield say(Tone.DETAIL, N_("For the loss, {gm} gets {gets}."), gm=seat, gets=gets)
            case IncomePaid(money):
                yield say(Tone.DETAIL, N_("Every GM is paid {money}k."), money=money)
            case PileEmpty(seat):
                yield say(Tone.DETAIL, _PILE_IS_EMPTY, gm=seat)
            case DeadlineFell(seat, wins):
                phrase = Plural("Trade deadline! {gm} has {n} win.", "Trade deadline! {gm} has {n} wins.")
                yield say(Tone.BANNER, phrase, gm=seat, n=wins)
                yield say(Tone.PLAIN, N_("No more deals between GMs. Drafts and buy-outs go on."))
            case SeasonEnded(seat, wins):
                yield say(Tone.BANNER, N_("The season is over: {gm} has {wins} wins."), gm=seat, wins=wins)
            case PlaceSettled(place, placing):
                yield Line(situation.placing_text(place, placing, self.voice))
            case TieToPlay(place, tied, throws):
                yield Line(situation.tie_text(place, tied, self.voice), Tone.SCORE)
                for throw in throws:
                    rolls = ", ".join(f"{names[seat]} {face}" for seat, face in throw)
                    yield say(Tone.DETAIL, N_("Rolling for the ice: {rolls}."), rolls=rolls)

    def _office(self, event: Event) -> Iterator[Line]:
        say, voice = self._say, self.voice
        match event:
            case Offered(trade):
                yield Line(situation.offer_text(trade, voice))
            case OfferShown((seller, buyer), count):
                shows = Plural(
                    "{gm} shows {other} the card on offer.", "{gm} shows {other} the cards on offer."
                )
                yield say(Tone.PLAIN, shows, gm=seller, other=buyer, n=count)
            case OfferDeclined((proposer, partner)):
                yield say(Tone.PLAIN, N_("{gm} declines the offer from {other}."), gm=partner, other=proposer)
            case OfferWithdrawn((proposer, partner)):
                yield say(Tone.PLAIN, N_("{gm} withdraws the offer to {other}."), gm=proposer, other=partner)
            case OfferLapsed((proposer, partner)):
                phrase = N_("The offer from {gm} to {other} has lapsed.")
                yield say(Tone.DETAIL, phrase, gm=proposer, other=partner)
            case Traded(trade):
                gives, gets = goods_text(trade.first, voice), goods_text(trade.second, voice)
                phrase = N_("Trade: {gm} gives {gives}, and {other} gives {gets}.")
                yield say(
                    Tone.SCORE, phrase, gm=trade.first.seat, other=trade.second.seat, gives=gives, gets=gets
                )
            case Drafted(seat, player, (before, power)) if before == power:
                yield say(Tone.PLAIN, N_("{gm} drafts {player}, for the bench."), gm=seat, player=player)
            case Drafted(seat, player, (_, power)):
                phrase = N_("{gm} drafts {player} ({power}).")
                yield say(Tone.PLAIN, phrase, gm=seat, player=player, power=self._power(power))
            case Spree(dealings):
                signed, gone = (
                    voice.players(it.player for it in dealings if isinstance(it, kind))
                    for kind in (Drafted, BoughtOut)
                )
                last = dealings[-1]
                phrase = (
                    N_("{gm} drafts {player}, buys out {gone} ({power}).")
                    if gone
                    else N_("{gm} drafts {player} ({power}).")
                )
                yield say(
                    Tone.PLAIN,
                    phrase,
                    gm=last.seat,
                    player=signed,
                    gone=gone,
                    power=self._power(last.power[1]),
                )
            case BoughtOut(seat, player, (_, power)):
                phrase = N_("{gm} buys out {player} ({power}).")
                yield say(Tone.PLAIN, phrase, gm=seat, player=player, power=self._power(power))
            case RosterSet(seat, roster):
                phrase, meaning = N_("{gm} lines up {players} ({power})."), self._power(line_up(roster).power)
                yield say(Tone.PLAIN, phrase, gm=seat, players=voice.players(roster), power=meaning)
                if vacant := situation.vacancies_text(seat, roster, voice):
                    yield Line(vacant, Tone.SCORE)
            case DraftPassed(seat):
                yield say(Tone.PLAIN, N_("{gm} drafts no more."), gm=seat)

    def _power(self, power: int) -> str:
        return situation.power_text(power, self.view, self.voice)

    def _playoffs(self, event: Event) -> Iterator[Line]:
        say = self._say
        match event:
            case RolledOff((ours, theirs), first):
                phrase = N_("{gm} rolls {ours}, {other} rolls {theirs}.")
                yield say(Tone.PLAIN, phrase, gm=0, other=1, ours=ours, theirs=theirs)
                if first is None:
                    yield say(Tone.DETAIL, N_("Equal rolls are rolled again."))
                else:
                    yield say(Tone.SCORE, N_("{gm} takes first place and home ice."), gm=first)
            case SeriesOpened(series):
                title = situation.game_title(series.stage, 0, self.voice)
                higher, lower = series.seats
                yield say(
                    Tone.BANNER, N_("{title}: {gm} against {other}"), title=title, gm=higher, other=lower
                )
                if series.stage is Stage.FINAL and series.wins_needed > 1:
                    if self.view.rules.keep_hands:
                        yield say(Tone.PLAIN, N_("There is no redeal: these hands must last the series."))
                    else:
                        yield say(
                            Tone.PLAIN,
                            N_("Use them or lose them: unplayed cards are gathered after each game."),
                        )
            case SeriesMoved(series):
                tone = Tone.PLAIN if series.winner is None else Tone.SCORE
                yield Line(situation.series_text(series, self.voice), tone)
            case HandedOver((first, second), _, (ours, theirs)):
                phrase = N_(
                    "The others' cards go back to the pile. {gm} draws {ours}, {other} draws {theirs}."
                )
                yield say(Tone.PLAIN, phrase, gm=first, other=second, ours=ours, theirs=theirs)
            case HandsDealt((first, second), (ours, theirs), gathered):
                if gathered:
                    phrase = N_(
                        "All cards are gathered and shuffled. {gm} draws {ours}, {other} draws {theirs}."
                    )
                else:
                    phrase = N_("The cards are dealt: {ours} to {gm}, {theirs} to {other}.")
                yield say(Tone.PLAIN, phrase, gm=first, other=second, ours=ours, theirs=theirs)
            case CupWon(seat):
                yield say(Tone.BANNER, CUP_WON, gm=seat)

    def _table(self, event: Event) -> Iterator[Line]:
        say = self._say
        match event:
            case Joined(seat):
                yield say(Tone.SCORE, N_("{gm} joins the league."), gm=seat)
            case Adjusted() | RuleChanged() | Rejoined():
                yield Line(last_word_text(event, self.voice), Tone.SCORE)
            case Left(seat):
                yield say(Tone.SCORE, N_("{gm} leaves the table."), gm=seat)
            case Renamed(old, new):
                yield say(Tone.PLAIN, N_("{old} is now called {new}."), old=old, new=new)
            case SeatHanded(seat, None):
                yield say(Tone.PLAIN, N_("{gm} takes the seat back from the bot."), gm=seat)
            case SeatHanded(seat, level) if level:
                yield say(
                    Tone.PLAIN,
                    N_("A bot ({level}) now plays for {gm}."),
                    gm=seat,
                    level=self.voice(LEVELS[level]),
                )
            case TakenBack(move, count):
                line = deed_text(move, self.view.deck, self.voice)
                yield say(
                    Tone.SCORE, TAKEN_BACK_WITH_MORE if count > 1 else TAKEN_BACK, move=line, n=count - 1
                )
            case Corrected(number):
                yield say(Tone.SCORE, N_("Game {number} has been corrected."), number=number)
            case CorrectionUndone():
                yield say(Tone.SCORE, N_("The last correction has been taken back."))
            case SeatAsked(seat):
                yield say(Tone.SCORE, N_("A phone asks the host for the seat of {gm}."), gm=seat)
                # Pages leave asides out, so only the terminal says this.
                how = N_("To say yes, type “free {gm}”. They then tap their name.")
                yield say(Tone.ASIDE, how, gm=seat)
            case SeatTaken(seat):
                yield say(Tone.SCORE, N_("A phone has taken the seat of {gm}."), gm=seat)
            case CaughtUp():
                yield say(Tone.SCORE, N_("Another program moved this night on, and this one has caught up."))
