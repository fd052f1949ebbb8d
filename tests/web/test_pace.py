"""One Ready between games, dice that roll themselves, and a table that can play on: through the routes."""

from itertools import count
from random import Random
from threading import Event

import pytest

from benchmarks.taps import NIGHTS, on_the_pages
from blm.night.moves import Draft, Play, Spend
from blm.table.roles import ROOM, in_seat
from blm.table.table import Table
from blm.table.timers import BEAT, BEAT_AFTER_CARDS, PATIENCE, PATIENCE_WITH_THE_ABSENT, REMINDER
from blm.web.server import Server
from tests.tables import MemoryStorage, make, record_of, table_of
from tests.web.thumbs import Thumb, page_of, thumbs_at

SIX = "Ann", "Bob", "Cy", "Dan", "Eve", "Fred"
HANDS = {0: "breakaway great-save", 1: "great-save"}


def managers(*names, **rules):
    return table_of(*names, preset="manager", side_by_side=True, **rules)


def final():
    table = table_of("Ann", "Bob", mode="finals", hands=HANDS)
    make(table, "roll 3 1", "pass Ann", "pass Bob")
    return table


def start(thumbs, game):
    for seat in game:
        thumbs[seat].get_ready()


def play_out(served):
    while served.table.view().live:
        served.let_pass(BEAT)


def periods(table):
    return len(table.view().live[0].periods)


# One Ready


def test_a_game_waits_for_both_coaches_so_a_quick_thumb_takes_no_draft_away(serve):
    served = serve(managers("Ann", "Bob"))
    ann, bob = thumbs_at(served).values()
    page, roster = bob.look(), served.table.view().gms[1].roster
    draft = page.buttons("draft")[0]
    assert bob.send(draft, page, ask=True).json()["doubt"]
    ann.get_ready()
    served.let_pass(10)
    assert "Not ready yet: Bob" in ann.look().text and not ann.look().dealings
    assert bob.send(draft, page, sure=True).is_success and not served.table.view().live
    bob.get_ready()
    assert served.table.view().live and len(served.table.view().gms[1].roster) == len(roster) + 1


def test_a_bot_is_always_ready(serve):
    served = serve(table_of("Ann", "Zed*"))
    Thumb(served, "Ann").get_ready()
    assert served.table.view().live


def test_ready_can_be_taken_back_and_the_draft_with_it(serve):
    served = serve(managers("Ann", "Bob"))
    ann, bob = thumbs_at(served).values()
    ann.get_ready()
    ann.tap("not-ready")
    bob.get_ready()
    assert ann.look().dealings and not served.table.view().live


@pytest.mark.parametrize("names", [SIX[:3], ("Ann", "Yeti*", "Zed*")])
def test_the_rounds_last_game_waits_for_the_gm_with_a_bye(serve, names):
    tables = (table_of(*names, side_by_side=True, seed=seed) for seed in count())
    served = serve(next(it for it in tables if 0 not in it.view().fixtures[0]))
    resting, *coaches = thumbs_at(served).values()
    for coach in coaches:
        coach.get_ready()
    served.let_pass(10)
    assert not (served.table.view().live or served.table.view().games)
    resting.tap("draft Ann F")
    resting.get_ready()
    play_out(served)
    assert served.table.view().round == 2


def test_a_gm_who_has_played_is_offered_no_draft_until_the_next_round_is_drawn(serve):
    served = serve(managers(*SIX[:4]))
    thumbs, (first, second) = thumbs_at(served), served.table.view().fixtures
    start(thumbs, first)
    play_out(served)
    early = thumbs[first[0]]
    assert not early.look().buttons("draft", "spend", "buyout", "ready")
    assert "again when the next round is drawn" in early.look().text
    start(thumbs, second)
    play_out(served)
    assert early.look().dealings and early.look().buttons("ready")


def test_a_game_that_could_end_the_season_waits_for_everyone_who_may_be_drafting(serve):
    table = table_of(*SIX[:4], side_by_side=True, wins=2)
    (first, second), (third, fourth) = table.view().fixtures
    make(table, f"result {SIX[first]} 3 {SIX[second]} 1", f"result {SIX[third]} 1 {SIX[fourth]} 3")
    served = serve(table)
    thumbs, (first, second) = thumbs_at(served), table.view().fixtures
    assert set(first) & set(table.view().can_end_season)
    start(thumbs, (*first, second[0]))
    assert not table.view().live
    thumbs[second[1]].get_ready()
    assert [game.seats for game in table.view().live] == [first]
    assert not thumbs[second[1]].look().buttons("not-ready")


def test_taps_from_a_page_of_the_last_round_use_up_nothing_of_this_one(serve):
    served = serve(table_of(*SIX[:3], side_by_side=True))
    (home, away), table = served.table.view().fixtures[0], served.table
    resting = thumbs_at(served)[3 - home - away]
    page = resting.look()
    make(table, f"result {SIX[home]} 3 {SIX[away]} 1")
    refused = resting.send(page.buttons("draft")[0], page, ask=True)
    assert refused.json()["message"] == "A new round has begun, so nothing was bought. Choose again."
    resting.tap(page.buttons("ready")[0], page)
    assert len(table.snapshot(ROOM).due) == 3


def test_the_host_is_ready_for_a_gm_with_no_phone_and_the_phone_is_still_waited_for(serve):
    served = serve(table_of("Ann", "Gran"))
    ann, host = Thumb(served, "Ann"), served.host()
    assert host.post("/api/host/move", json={"move": "play-on", "at": 0, "ask": True}).is_success
    assert "Not ready yet: Ann" in page_of(host, "/host").text and not served.table.view().live
    ann.get_ready()
    play_out(served)
    assert len(served.table.view().games) == 1


def test_a_program_keeps_its_explicit_moves(serve):
    served = serve(table_of("Ann", "Bob"))
    ann, game = served.phone("Ann"), "game {} {}".format(*(SIX[it] for it in served.table.view().fixtures[0]))
    assert {game, "draft Ann F"} <= set(ann.get("/api/view").json()["moves"])
    assert served.send(ann, game).json()["moves"] == ["roll"]
    served.let_pass(BEAT * 5)
    assert periods(served.table) == 0
    assert served.send(ann, "roll").is_success and served.send(ann, "roll", at=1).status_code == 409


# Dice


def test_a_game_with_no_cards_plays_itself_out_a_beat_at_a_time(serve):
    served = serve(table_of("Ann", "Bob"))
    thumbs = thumbs_at(served)
    start(thumbs, (0, 1))
    assert not thumbs[0].look().buttons("roll", "abandon")
    served.let_pass(BEAT / 2)
    assert periods(served.table) == 0
    served.let_pass(BEAT / 2)
    assert periods(served.table) == 1
    play_out(served)
    assert served.table.record().replay().view().games == served.table.view().games != ()


def test_cards_are_seen_for_a_longer_beat_and_a_useless_hand_is_never_passed_for(serve):
    served = serve(final())
    ann, bob = thumbs = thumbs_at(served).values()
    for thumb in thumbs:
        thumb.get_ready()
    ann.tap("play Ann breakaway")
    bob.tap("pass Bob")
    served.let_pass(PATIENCE * 2)
    assert served.table.view().live[0].turn == 0 and not ann.look().buttons("play")
    ann.tap("pass Ann")
    served.let_pass(BEAT)
    assert periods(served.table) == 0
    served.let_pass(BEAT_AFTER_CARDS - BEAT)
    assert periods(served.table) == 1


def test_a_roll_that_is_taken_back_waits_for_a_tap_even_after_a_restart(serve):
    record, storage = record_of("Ann", "Bob"), MemoryStorage()
    served = serve(Table(record, storage))
    thumbs = thumbs_at(served)
    start(thumbs, (0, 1))
    served.let_pass(BEAT)
    make(served.table, "undo")
    restarted = Table(record._replace(amendments=tuple(storage.amendments)), storage)
    for now in (0, BEAT * 5):
        restarted.tick(now)
        served.let_pass(now)
    assert periods(served.table) == periods(restarted) == 0
    thumbs[1].tap("roll")
    served.let_pass(BEAT)
    assert periods(served.table) == 2


def test_a_start_that_is_taken_back_waits_for_both_again(serve):
    served = serve(table_of("Ann", "Bob"))
    thumbs = thumbs_at(served)
    start(thumbs, (0, 1))
    make(served.table, "undo")
    thumbs[0].get_ready()
    assert not served.table.view().live and thumbs[1].look().dealings


def test_two_programs_share_who_is_ready_and_roll_each_period_once(serve):
    record, storage = record_of("Ann", "Bob"), MemoryStorage()
    one, other = serve(Table(record, storage)), serve(Table(record, storage))
    Thumb(one, "Ann").get_ready()
    other.table.catch_up()
    Thumb(other, "Bob").get_ready()
    one.table.catch_up()
    for now in (0, BEAT):
        one.table.tick(now)
        other.table.tick(now)
    assert periods(one.table) == periods(other.table) == 1


def test_the_server_tells_the_table_the_time(serve):
    served, over = serve(table_of("Ann", "Bob")), Event()
    start(thumbs_at(served), (0, 1))
    served.table.subscribe(lambda update: update.view.games and over.set())
    server = Server("127.0.0.1", 0)
    server.start(served.evening, "en", clock=count(step=BEAT).__next__)
    try:
        assert over.wait(60)
    finally:
        server.close()


def test_two_coaches_who_tap_together_are_told_of_no_error(serve):
    served = serve(table_of("Ann", "Bob", mode="finals", box=False))
    thumbs = thumbs_at(served).values()
    for thumb, page in [(it, it.look()) for it in thumbs]:
        thumb.tap("roll", page)
    assert served.table.snapshot(ROOM).revision == 1
    while (picker := served.table.view().turn) is not None:
        make(served.table, f"pass {SIX[picker]}")
    for thumb, page in [(it, it.look()) for it in thumbs] * 2:
        thumb.tap(page.buttons("ready")[0], page)
    assert served.table.view().live


def test_beside_the_box_two_coaches_may_both_tap_start(serve):
    table = table_of("Ann", "Bob", mode="finals", box=True)
    make(table, "roll 3 1", "roster Ann G9", "roster Bob G9")
    for thumb, page in [(it, it.look()) for it in thumbs_at(serve(table)).values()]:
        thumb.tap("game Ann Bob", page)
    assert len(table.view().live) == 1


# Passing until a card is played


def test_passing_until_a_card_is_played_shows_to_its_gm_alone_and_can_be_taken_back(serve):
    served = serve(final())
    thumbs = thumbs_at(served)
    start(thumbs, (0, 1))
    thumbs[0].tap("wait")
    assert "You are passing until" in thumbs[0].look().text
    assert "You are passing" not in thumbs[1].look().text
    thumbs[0].tap("stop-passing")
    thumbs[1].tap("pass Bob")
    served.let_pass(BEAT)
    assert served.table.view().live[0].turn == 0


def test_beside_the_box_a_card_can_be_recorded_until_the_dice_are(serve):
    table = table_of("Ann", "Bob", mode="finals", box=True)
    make(table, "roll 3 1", "roster Ann G9", "roster Bob G9", "game Ann Bob")
    ann, bob = thumbs_at(serve(table)).values()
    ann.tap("wait")
    bob.tap("wait")
    make(table, "roll 1 2")
    bob.tap("reopen Bob")
    bob.tap("play Bob breakaway")
    assert table.view().live[0].turn == 0
    make(table, "pass Ann", "pass Bob", "play Ann power-play", "roll 1 1")
    assert table.record().replay().view().live[0].score == (3, 5)


# Playing on


def test_after_a_while_the_phone_and_the_room_are_told_and_a_little_later_the_table_can_play_on(serve):
    served = serve(managers("Ann", "Bob"))
    (ann, bob), gms = thumbs_at(served).values(), served.table.view().gms
    served.let_pass(PATIENCE * 10)  # Both are thinking, and nobody minds.
    ann.get_ready()
    served.let_pass(REMINDER - 1)
    assert "waiting for" not in bob.look().text + page_of(served.room, "/").text
    served.let_pass(1)
    assert "The table is waiting for you" in bob.look().text
    assert "The table is waiting for Bob" in page_of(served.room, "/").text
    assert not ann.look().buttons("without")
    assert served.send(ann.client, "without Bob").json()["error"] == "not-overdue"
    served.let_pass(PATIENCE - REMINDER)
    page = ann.look()
    ann.tap("without Bob", page)
    ann.tap("without Bob", page)
    assert served.table.view().live and served.table.view().gms == gms
    assert "plays on without waiting for Bob" in bob.look().text


def test_a_gm_who_was_reminded_is_no_longer_called_late_once_they_move(serve):
    served = serve(table_of("Ann", "Bob"))
    ann, bob = thumbs_at(served).values()
    ann.get_ready()
    served.let_pass(PATIENCE)
    bob.get_ready()
    assert "waiting for" not in bob.look().text and not ann.look().buttons("without")


def test_playing_on_only_passes_and_whoever_is_back_has_their_full_time(serve):
    served = serve(final())
    thumbs = thumbs_at(served)
    start(thumbs, (0, 1))
    served.let_pass(PATIENCE)
    assert served.send(thumbs[1].client, "pass Ann").status_code == 403
    assert served.send(thumbs[0].client, "without Ann").status_code == 409
    served.let_pass(PATIENCE)
    late = thumbs[0].look()
    thumbs[1].tap("without Ann")
    assert served.table.view().cards == (2, 1) and served.table.view().live[0].turn == 1
    thumbs[0].tap("pass Ann", late)
    thumbs[1].tap("pass Bob")
    served.let_pass(BEAT)
    served.let_pass(PATIENCE - 1)
    assert not thumbs[1].look().buttons("without")


def test_a_gm_at_another_table_cannot_hurry_anyone(serve):
    served = serve(table_of(*SIX[:4], side_by_side=True))
    thumbs, ((waiting, late), (dealing, _)) = thumbs_at(served), served.table.view().fixtures
    thumbs[waiting].get_ready()
    served.let_pass(PATIENCE)
    assert thumbs[waiting].look().buttons("without") == [f"without {SIX[late]}"]
    assert served.send(thumbs[dealing].client, f"without {SIX[late]}").status_code == 409


def test_whoever_comes_back_takes_their_seat_from_the_bot_with_one_tap(serve):
    served = serve(table_of("Ann", "Dan", "Zed*"))
    ann, dan = thumbs_at(served).values()
    make(served.table, "bot Dan")
    page = dan.look()
    make(served.table, "result Dan 3 Ann 1")
    assert served.send(ann.client, "back Dan").status_code == 403
    dan.tap("back", page)
    dan.tap("back", page)
    assert served.table.view().people == [0, 1]


# Whole nights


@pytest.mark.parametrize(("preset", "gms", "seed"), [("manager", 6, 1), ("book", 5, 2)])
def test_taps_at_random_moments_are_never_refused_or_misapplied(serve, preset, gms, seed):
    rules = {"wins": 3, "series_wins": 2, "side_by_side": True}
    served, luck = serve(table_of(*SIX[:gms], preset=preset, seed=seed, **rules)), Random(seed)
    thumbs, meant, bought = thumbs_at(served), {}, 0
    while served.table.view().champion is None:
        served.let_pass(luck.uniform(0, BEAT))
        thumb = thumbs[seat := luck.randrange(gms)]
        if thumb not in meant:
            if not served.table.snapshot(in_seat(seat)).by_verb("ready", "pass", "without"):
                continue  # Drawing its page would only take time.
            page = thumb.look()
            if lines := page.dealings[:2] + page.buttons("ready", "pass", "play", "wait", "without"):
                meant[thumb] = luck.choice(lines), page, served.table.view().round
            continue
        line, page, looked_in = meant.pop(thumb)
        thumb.tap(line, page)
        if line in page.dealings:
            assert served.table.view().round == looked_in
            bought += 1
    log = served.table.record().replay().log
    assert bought == sum(isinstance(it.move, Draft | Spend) for it in log) > gms


@pytest.mark.parametrize("rules", NIGHTS.values(), ids=NIGHTS)
def test_a_night_on_phones_takes_one_empty_tap_a_game_at_most(rules):
    table = table_of(*SIX[:5], wins=3, series_wins=1, semi_wins=1, side_by_side=True, **rules)
    assert all(0 < it.empty_taps <= it.games for it in on_the_pages(table))


def test_with_one_phone_put_down_in_round_2_the_other_five_reach_the_cup(serve):
    table = managers(*SIX, wins=3, series_wins=2, four_team=True, semi_wins=1, seed=2)
    served, dan, put_down_at = serve(table), 3, None
    thumbs = thumbs_at(served)
    for _ in range(2000):
        room = table.snapshot(ROOM)
        if room.view.champion is not None:
            break
        if room.view.round == 2 and put_down_at is None:
            put_down_at = len(table.record().replay().log)
            del thumbs[dan]
        wanted = {*room.due, *(it.turn for it in room.view.live)}
        wanted.update(seat for it in room.hold_ups.values() for seat in it.kept_waiting)
        for thumb in (thumbs[seat] for seat in thumbs if seat in wanted):
            if lines := (page := thumb.look()).buttons("ready", "pass", "without"):
                thumb.tap(lines[0], page)
        served.let_pass(PATIENCE_WITH_THE_ABSENT)
    assert table.view().champion is not None and table.view().standings.records[dan].played >= 2
    since = [it.move for it in table.record().replay().log[put_down_at:]]
    assert not [move for move in since if isinstance(move, Draft | Spend | Play)]
