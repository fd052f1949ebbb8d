"""Every problem has its sentence, and every event its line."""

import ast
from string import Formatter

import pytest

from blm.boards.play_by_play import Spree, commentary
from blm.bots.trading import Grounds
from blm.core.events import Event
from blm.core.phrases import Plural
from blm.core.players import Position, read_player
from blm.core.rules import Mode
from blm.core.seats import Level
from blm.core.voice import Voice
from blm.cup.draft import DraftPassed
from blm.game.dice import OvertimeRolled
from blm.game.late_card import Reopened
from blm.game.rink import GameAbandoned
from blm.game.turns import CardsDrawn, PileEmpty
from blm.night import moves
from blm.night.host_rulings import Unit
from blm.night.log import CorrectionUndone
from blm.night.moves import Goods, Trade
from blm.night.seating import SeatHanded
from blm.season.extras import CardBought, Trained
from blm.season.front_office import BoughtOut
from blm.season.house_rules import Consoled, IncomePaid
from blm.season.schedule import GamesAdded
from blm.season.ties import TieToPlay
from blm.season.trades import Traded
from blm.table.claims import SeatAsked, SeatTaken
from blm.table.commands import WakeBots
from blm.table.fixes import Corrected
from blm.table.offers import OfferDeclined, Offered, OfferLapsed, OfferShown, OfferWithdrawn, PriceAsked
from blm.table.revisions import CaughtUp
from blm.table.roles import HOST
from blm.table.timers import PlayedWithout
from tests.process import ROOT
from tests.tables import table_of

PROBLEMS = {
    "Problem",
    "Unreadable",
    "Refusal",
    "BadInput",
    "NotSaved",
    "Forbidden",
    "Stale",
    "Rejected",
}


def raised():
    """Each code that the source spells out, its sentence, and the facts given (None if passed on)."""
    for path in sorted((ROOT / "blm").rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) in PROBLEMS:
                facts = {keyword.arg for keyword in call.keywords}
                own = [
                    it.value for arg in call.args[1:] for it in ast.walk(arg) if isinstance(it, ast.Constant)
                ]
                for code in call.args[:1]:
                    for option in (code.body, code.orelse) if isinstance(code, ast.IfExp) else (code,):
                        if isinstance(option, ast.Constant) and isinstance(option.value, str):
                            sentence = " ".join(own)
                            yield option.value, sentence, None if None in facts else facts


def test_every_problem_has_a_sentence_and_the_facts_for_it():
    found = list(raised())
    assert len(found) > 100
    for code, sentence, facts in found:
        text = sentence.many if isinstance(sentence, Plural) else sentence
        needed = {field for _, field, _, _ in Formatter().parse(text) if field}
        assert facts is None or needed <= facts | {"example"}, code


def heard(table, *script):
    """Each event that the moves give, with the room's view after it."""
    news = [(event, table.view()) for event in table.recent_events(0)]
    table.subscribe(lambda update: news.extend((event, update.view) for event in update.events))
    table.submit(WakeBots(), HOST)
    for move in script:
        table.submit(move, HOST)
    return news


def told(table, *script):
    return [
        line.text for line in commentary([event for event, _ in heard(table, *script)], table.view(), Voice())
    ]


def test_every_event_is_worded():
    news = heard(table_of(*(f"B{seat}*" for seat in range(6)), season_cards=True, four_team=True))
    news += heard(table_of("A*", "B*", mode=Mode.FINALS))
    seating = (
        moves.Join("Cy"),
        moves.Rename(2, "Di"),
        moves.HandSeat(2, Level.RANDOM),
        moves.Leave(2),
        moves.Rejoin(2),
        moves.ChangeRule("wins", 3),
        moves.Adjust(0, 1, Unit.CARD),
        moves.Undo(),
    )
    news += heard(table_of("Ann", "Bob"), *seating)
    view, deal = table_of("Ann", "Bob", "Cy").view(), Trade(Goods(0, money=100), Goods(1))
    rare = [
        PileEmpty(0),
        Consoled(0, 1, 100),
        IncomePaid(100),
        CardsDrawn(0, 2),
        TieToPlay(2, (0, 1, 2), ()),
        OvertimeRolled((0, 1), (1, 2)),
        Traded(deal),
        Offered(deal),
        OfferDeclined((0, 1)),
        OfferDeclined((0, 1), Grounds.HELPS_A_RIVAL.value),
        Offered(deal, is_a_counter=True),
        PriceAsked(deal, has_a_price=False),
        CardBought(0),
        Reopened(0, (0, 1)),
        PlayedWithout(0),
        Trained(0, read_player("F6"), (50, 50)),
        OfferWithdrawn((0, 1)),
        OfferLapsed((0, 1)),
        OfferShown((0, 1), 1),
        BoughtOut(0, read_player("F6"), (50, 50)),
        Spree((BoughtOut(0, read_player("F6"), (50, 50)),) * 2),
        DraftPassed(0),
        SeatHanded(0, None),
        Corrected(1),
        CorrectionUndone(),
        CaughtUp(),
        SeatAsked(0),
        SeatTaken(0),
        GameAbandoned((0, 1)),
        GamesAdded(((0, 1),)),
    ]
    news += [(event, view) for event in rare]
    kinds = {kind.__name__ for kind in Event.__subclasses__() if not kind.__name__.startswith("_")}
    assert {type(event).__name__ for event, _ in news} == kinds
    assert [event for event, view in news if not commentary([event], view, Voice())] == []


def test_a_save_names_what_it_cancels_and_restores_and_each_goal_is_explained():
    table = table_of("Ann", "Bob", hands={0: "breakaway great-save", 1: "great-save"}, season_cards=True)
    plays = moves.Play(0, "breakaway"), moves.Play(1, "great-save"), moves.Play(0, "great-save")
    lines = told(table, moves.StartGame((0, 1)), *plays, moves.Roll((1, 2)))
    assert "Cancelled: Breakaway, played by Ann." in lines
    assert lines[-6:-2] == [
        "Cancelled: Great save, played by Bob.",
        "Back in force: Breakaway, played by Ann.",
        "Period 1: Ann 3, Bob 2.",
        "Ann scores 3: rolled 1, Breakaway +2.",
    ]


def test_a_game_between_bots_is_told_in_brief_while_someone_waits():
    table = table_of("Ann", "Yeti*", "Zinc*", wins=2, series_wins=1, season_cards=True)
    results = (moves.Result(seats, (7, 5)) for seats in ((1, 0), (2, 0), (1, 0)))
    lines = told(table, *results)
    assert lines[-1].endswith("wins the Cup!")
    assert any(" · " in line and " scores " in line for line in lines)
    assert not any(" plays " in line or " passes" in line for line in lines)


def test_dealings_in_a_row_are_one_line():
    table = table_of("Ann", "Bob")
    gone = table.view().gms[0].roster[-1]
    script = moves.Draft(0, Position.GOALIE), moves.Buyout(0, gone), moves.Draft(0, Position.FORWARD)
    *_, line = told(table, *script)
    assert line.startswith("Ann drafts G") and f", buys out {gone} (power " in line


@pytest.mark.parametrize(
    ("scores", "step"),
    [
        ([(1, 2, 3, 1), (2, 0, 9, 1)], "level on wins with Cy, but 1–0 in games between them"),
        ([(1, 0, 3, 1), (2, 0, 2, 1)], "on wins and head to head, but 3–2 on goals"),
        ([(1, 0, 3, 1), (2, 0, 3, 1)], "one game decides second place"),
    ],
)
def test_a_tie_break_says_which_step_decided(scores, step):
    scores = [*scores, *[(0, 3, 1, 0)] * 2]
    results = (moves.Result((home, away), tuple(score)) for home, away, *score in scores)
    assert any(step in line for line in told(table_of("Ann", "Bob", "Cy", "Dan", box=True, wins=2), *results))
