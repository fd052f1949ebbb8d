"""Several tables at once: none is refused, undone or corrected because of another."""

from random import Random

import pytest

from blm.bots.bot import SteadyBot
from blm.core.problems import Refusal
from blm.core.voice import Voice
from blm.night.log import TakenBack
from blm.night.moves import Leave, Result, StartGame, Undo
from blm.table.commands import Accept, Fix, PlayOn, Wait
from blm.table.offers import OfferLapsed
from blm.table.questions import AreYouSure
from blm.table.roles import HOST, ROOM, SCRIPT, in_seat
from blm.table.table import Table
from tests.table.test_table import listen, offer, refusal
from tests.tables import MemoryStorage, make, move_of, offered, record_of, table_of, view_of

SIX = ("Ann", "Bob", "Cy", "Dan", "Eve", "Fay")
TWELVE = (*SIX, "Gus", "Hal", "Ida", "Jo", "Kim", "Lou")
ANN, BOB, CY, DAN, EVE, FAY = map(in_seat, range(6))


def six(**rules):
    return table_of(*SIX, **{"side_by_side": True} | rules)


def revision(table):
    return table.snapshot(ROOM).revision


def everything(table):
    return [view_of(table, seat) for seat in range(len(table.view().gms))]


def fix(table, number, score=None):
    correction = table.plan_fix(number, score and move_of(table, f"result {score}"))
    table.submit(Fix(number, correction.result), HOST)
    return correction


@pytest.mark.parametrize("flag", [False, True])
def test_twelve_drafts_at_one_instant_are_all_taken_and_a_doubled_one_is_not(flag):
    table = table_of(*TWELVE, side_by_side=flag)
    for seat, name in enumerate(TWELVE):
        make(table, f"draft {name} F", actor=in_seat(seat), at=0)
    assert refusal(make, table, "draft Ann F", actor=ANN, at=0) == "stale"
    assert [len(gm.roster) for gm in table.view().gms] == [11] * 12


@pytest.mark.parametrize("flag", [False, True])
def test_six_results_at_one_instant_are_all_taken_but_not_from_both_sides(flag):
    table = table_of(*TWELVE, box=True, side_by_side=flag)
    for seat in range(0, 12, 2):
        make(table, f"result {TWELVE[seat]} 7 {TWELVE[seat + 1]} 5", actor=in_seat(seat), at=0)
    with pytest.raises(Refusal):
        make(table, "result Bob 5 Ann 7", actor=BOB, at=0)
    assert len(table.view().games) == 6


def test_a_result_typed_for_the_season_does_not_land_in_the_final():
    table = six(box=True, wins=2)
    make(table, "result Bob 5 Cy 1", "result Ann 5 Dan 1")
    at = revision(table)
    make(table, "result Ann 5 Eve 1")
    assert (
        refusal(make, table, "draft Fay F9", at=at)
        == refusal(make, table, "result Bob 5 Ann 1", at=at)
        == "stale"
    )


def test_a_revision_that_has_not_come_is_stale():
    assert refusal(make, six(), "draft Ann F", actor=ANN, at=1) == "stale"


def test_both_coaches_tap_roll_and_one_period_is_rolled_while_the_next_table_rolls_too():
    table = six()
    make(table, "game Ann Bob", "game Cy Dan")
    at = revision(table)
    make(table, "roll", actor=BOB, at=at)
    assert refusal(make, table, "roll", actor=ANN, at=at) == "stale"
    assert (
        refusal(make, table, "roll Cy", actor=ANN)
        == refusal(make, table, "roll", actor=EVE)
        == "not-your-game"
    )
    make(table, "roll", actor=DAN, at=at)
    assert [len(game.periods) for game in table.view().live] == [1, 1]


def test_one_table_scoring_by_periods_leaves_the_others_forms_and_can_cancel():
    table = six(box=True)
    make(table, "game Ann Bob", actor=ANN)
    assert offered(table.snapshot(CY), "result") == [move_of(table, "result Cy 7 Dan 5")]
    make(table, "abandon Bob", actor=BOB)
    make(table, "game Ann Bob", "roll 1 2")
    assert refusal(make, table, "abandon Ann", actor=ANN) == "host-abandons"
    make(table, "abandon Ann")
    assert (table.view().live, table.view().games) == ((), ())


def test_a_result_that_would_cut_games_short_is_asked_about_first():
    table = six(box=True, wins=2)
    make(table, "result Ann 5 Bob 1", "game Cy Dan")
    last = move_of(table, "result Ann 5 Bob 1")
    with pytest.raises(AreYouSure) as asked:
        table.submit(last, ANN, ask=True)
    assert "This ends the season" in asked.value.lines(Voice(names=table.view().names))[0]
    assert (len(table.view().games), len(table.view().live)) == (1, 1)
    table.submit(last, ANN)
    assert (len(table.view().games), table.view().live) == (2, ())


def test_two_idle_gms_deal_during_a_game_and_their_offer_outlasts_the_round():
    table = table_of("Ann", "Bob", "Cy", "Dan", side_by_side=True)
    (one, other), last = table.view().fixtures
    table.submit(Result((one, other), (2, 1)), HOST)
    made = offer(table, f"trade {SIX[one]} 100k for {SIX[other]}", in_seat(one))
    table.submit(Result(last, (2, 1)), HOST)
    make(table, f"game {SIX[last[0]]} {SIX[last[1]]}")
    table.submit(Accept(made), in_seat(other))
    assert (table.view().round, table.view().gms[other].money) == (2, 2700)


def test_an_offer_that_must_wait_for_a_game_says_so():
    table = six()
    offer(table, "trade Ann 100k for Bob")
    make(table, "game Bob Cy")
    assert table.snapshot(BOB).offers[0].closed.code == "game-under-way"


def test_offers_survive_an_unrelated_undo_and_a_restart():
    storage, record = MemoryStorage(), record_of(*SIX, hands={0: "shutout"})
    table = Table(record, storage)
    made = offer(table, "trade Ann shutout for Bob 100k")
    make(table, "rename Cy Cyril", "undo")
    again = Table(table.record(), storage)
    assert again.snapshot(BOB).offers[0].trade.first.cards == ("card",)
    again.submit(Accept(made), BOB)
    assert view_of(again, 1).hand == ("shutout",)
    assert not Table(again.record(), storage).snapshot(BOB).offers


@pytest.mark.parametrize("card", ["shutout", "breakaway"])
def test_an_offer_of_a_card_lapses_aloud_whichever_card_an_undo_takes_away(card):
    table = six(hands={0: "shutout"}, pile=["breakaway"])
    make(table, "result Ann 2 Cy 1")
    offer(table, f"trade Ann {card} for Bob 100k")
    events = listen(table)
    make(table, "undo")
    assert events[1:] == [OfferLapsed((0, 1))]


def test_a_card_at_one_table_does_not_end_the_wait_at_another():
    table = six(season_cards=True, hands=dict.fromkeys(range(4), "great-save") | {2: "shutout"})
    make(table, "game Ann Bob", "game Cy Dan")
    table.submit(Wait(0), ANN)
    make(table, "play Cy shutout", "pass Bob", "roll Ann")
    assert view_of(table, 0).turn == 1


def test_a_wait_ends_with_its_game_when_that_is_abandoned():
    table = six(season_cards=True, hands={0: "shutout", 1: "shutout"})
    make(table, "game Ann Bob")
    table.submit(Wait(0), ANN)
    make(table, "abandon Ann", "game Ann Cy")
    assert view_of(table, 0).turn == 0


def test_a_table_s_undo_names_the_correction_that_stands_in_its_way():
    table = six()
    make(table, "result Ann 3 Bob 1", "result Cy 3 Dan 1")
    table.submit(Fix(2, None), HOST)
    with pytest.raises(Refusal, match="fix-in-the-way"):
        make(table, "undo Ann")
    make(table, "undo", "undo Cy", "undo Ann")
    assert not table.view().games


def test_bots_see_the_prospects_of_a_round_that_a_departure_brings_on():
    class Shopper(SteadyBot):
        def deal(self, view, seed):
            rounds.append(view.round)

    rounds = []
    table = Table(record_of("Ann", "Bob", "Cy", "Dan*", prospects=True), guests={3: Shopper()})
    bots_game, other = sorted(table.view().fixtures, key=lambda seats: 3 not in seats)
    table.submit(Result(bots_game, (3, 1)), HOST)
    table.submit(Leave(other[0]), HOST)
    assert rounds == [2]


@pytest.mark.parametrize(("box", "proposers"), [(False, {1, 2}), (True, {0, 1, 2})])
def test_the_host_is_offered_no_trade_from_a_hand_that_is_on_a_phone(box, proposers):
    table = table_of("Ann", "Bob", "Cy", box=box)
    table.claim(0)
    assert {it.first.seat for it in offered(table.snapshot(HOST), "trade")} == proposers


def test_one_table_s_move_is_taken_back_and_the_others_keep_their_dice():
    table = six()
    make(table, "game Ann Bob", "game Cy Dan", "roll Ann", "roll Bob", "roll Cy", "draft Eve F")
    (ours, theirs), at, events = table.view().live, revision(table), listen(table)
    make(table, "undo Ann")
    assert events == [TakenBack(move_of(table, "roll Bob"), 1, table.view().deck)]
    assert (table.view().live[0].periods, table.view().live[1]) == (ours.periods[:1], theirs)
    make(table, "roll", actor=CY, at=at)
    make(table, "roll Ann")
    assert table.view().live[0] == ours
    assert everything(Table(table.record())) == everything(table)
    make(table, *["undo"] * 7)
    assert everything(table) == everything(six())


@pytest.mark.parametrize("later", ["result Cy 5 Dan 1", "trade Ann shutout for Eve", "game Bob Eve"])
def test_a_table_s_move_stays_once_a_later_one_depends_on_it(later):
    table = six(pile=["shutout"])
    make(table, "result Ann 5 Bob 1", later, actor=SCRIPT)
    seat = "Bob" if "Ann" in later else "Ann"
    assert refusal(make, table, f"undo {seat}") == "later-moves-depend"


def test_undo_says_whose_move_it_will_take_back():
    table = six()
    make(table, "game Ann Bob", "draft Eve F")
    with pytest.raises(AreYouSure) as doubt:
        table.submit(Undo(), HOST, ask=True)
    assert "Eve's draft pick" in doubt.value.lines(Voice(names=table.view().names))[0]


def test_a_fix_leaves_alone_the_games_that_were_played_beside_it():
    table = six()
    make(table, "game Ann Bob", "game Cy Dan", "game Eve Fay")
    make(table, *(f"roll {name} 3 1" for _ in range(3) for name in ("Ann", "Cy")), "roll Eve")
    before = table.view()
    correction = fix(table, 1, "Ann 1 Bob 2")
    assert (correction.dropped, correction.score_only) == ((), ())
    assert (table.view().games[1], table.view().live) == (before.games[1], before.live)


def test_a_fix_that_ends_the_season_sooner_drops_the_game_beside_it():
    table = six(wins=2)
    make(table, "result Ann 2 Bob 1", "game Cy Dan", "result Eve 2 Ann 1", "roll Cy")
    assert fix(table, 2, "Eve 1 Ann 2").dropped == (move_of(table, "game Cy Dan"),)
    assert table.view().seeds[0] == 0


def test_a_fix_is_still_made_when_other_tables_have_played_on_since_its_preview():
    table = six()
    make(table, "result Ann 2 Bob 1", "game Cy Dan")
    at, correction = revision(table), Fix(1, Result((0, 1), (1, 2)))
    with pytest.raises(AreYouSure):
        table.submit(correction, HOST, at, ask=True)
    make(table, "roll Cy")
    table.submit(correction, HOST, at, sure=True)
    assert (table.view().games[0].winner, len(table.view().live[0].periods)) == (1, 1)
    assert refusal(table.submit, correction, HOST, at, sure=True) == "stale"


@pytest.mark.parametrize("undone", [True, False])
def test_no_fix_buys_a_new_roll(undone):
    table, rolls = table_of("Ann", "Bob", "Cy", die=list(range(10))), set()
    make(table, "game Ann Cy", *["roll"] * 3, "game Ann Bob")
    for goals in range(5):
        make(table, "roll")
        rolls.add(table.view().live[0].periods[0].dice)
        make(table, "undo")
        fix(table, 1, f"Ann {goals} Cy 9")
        make(table, *["undo"] * undone)
        table = Table(table.record())
    assert len(rolls) == 1


@pytest.mark.parametrize("seed", range(12))
def test_those_behind_catch_up_after_one_leaves_and_one_joins(seed):
    table = six(seed=seed, wins=20)

    def play_round():
        number = table.view().round
        while table.view().round == number:
            table.submit(Result(table.view().upcoming[0], (2, 1)), HOST)

    play_round()
    make(table, "leave Fay")
    play_round()
    play_round()
    make(table, "join Gus")
    for _ in range(3):
        play_round()
    played = [table.view().standings.records[seat].played for seat in table.view().seated]
    assert max(played) - min(played) <= 1


def test_the_leaver_s_opponent_meets_the_gm_with_the_bye():
    table = table_of(*SIX[:5], side_by_side=True)
    (leaver, opponent), other = table.view().fixtures
    (bye,) = set(range(5)) - {leaver, opponent, *other}
    make(table, f"leave {SIX[leaver]}")
    assert list(map(set, table.view().upcoming)) == [set(other), {opponent, bye}]


def test_enter_plays_the_keyboard_s_games_while_phones_play_theirs():
    table = six()
    on_phones = table.view().upcoming[0]
    for seat in on_phones:
        table.claim(seat)
    table.submit(StartGame(on_phones), in_seat(on_phones[0]))
    table.submit(PlayOn(), HOST)
    assert (len(table.view().games), [game.seats for game in table.view().live]) == (2, [on_phones])


@pytest.mark.parametrize("box", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_any_undo_or_fix_among_interleaved_games_saves_what_it_shows(box, seed):
    table, luck = six(box=box, seed=seed, wins=3, season_cards=True, four_team=True), Random(seed)
    stock, rewrites = table.view().pile, 0
    for _ in range(150):
        seat, games = luck.randrange(6), table.view().games
        seen = table.snapshot(in_seat(seat))
        seen = seen._replace(actions=seen.written_out)
        moves = offered(seen, "game", "pass", "play", "roll", "period", "roster")
        if luck.random() < 0.85:
            for move in luck.sample(moves, min(1, len(moves))):
                table.submit(move, in_seat(seat), seen.revision)
            continue
        try:
            if games and luck.random() < 0.4:
                game = luck.randrange(len(games))
                table.submit(Fix(game + 1, Result(games[game].seats, games[game].score[::-1])), HOST)
            else:
                table.submit(Undo(luck.choice([None, seat])), HOST)
        except Refusal:
            continue
        view, rewrites = table.view(), rewrites + 1
        assert view.pile + sum(view.cards) + sum(len(game.played) for game in view.live) == stock
        assert everything(Table(table.record())) == everything(table)
    assert rewrites > 3
