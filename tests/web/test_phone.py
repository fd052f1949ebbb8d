"""What a GM can see and do on their phone, at 360 by 640."""

import re

from playwright.sync_api import expect

from blm.boards.typed_moves import move_text
from blm.core.voice import Voice
from blm.night.moves import Result, Undo
from blm.table.commands import Fix
from blm.table.roles import HOST, ROOM, SCRIPT, in_seat
from tests.tables import make, move_of, table_of
from tests.tables import offered as moves_offered
from tests.web.browsing import Phone
from tests.web.sight import seen_text

SEVEN = "breakaway hat-trick power-play penalty-kill injured-forward pep-talk great-save"


def final(anns="breakaway great-save", bobs="shutout hat-trick", **rules):
    table = table_of("Ann", "Bob", mode="finals", hands={0: anns, 1: bobs}, **rules)
    make(table, "roll 3 1", "pass Ann", "pass Bob", "game Ann Bob")
    return table


def period(table, dice):
    while (turn := table.view().live[0].turn) is not None:
        make(table, f"pass {table.view().names[turn]}", actor=SCRIPT)
    make(table, f"roll {dice}")


def in_view(phone, table):
    phone.reaches(table.snapshot(ROOM).revision)
    return seen_text(phone.page)


def open_offer(table, line, seat):
    table.submit(move_of(table, line), in_seat(seat))


# Seeing what happened


def test_a_period_shows_its_dice_and_each_card_and_the_game_stays_up_until_i_move_on(browser, serve):
    table = final()
    ann = Phone(browser, serve(table).url, "Ann").hurry()
    period(table, "3 1")
    period(table, "3 1")
    make(table, "play Ann breakaway", "play Bob hat-trick", actor=SCRIPT)
    period(table, "1 2")
    game = table.view().games[0]
    make(table, "game Bob Ann")
    seen = in_view(ann, table)
    assert "Period 3 9–7 Ann Breakaway +2 3 Bob Hat trick +3 5" in seen
    assert "Goals for power above 50" in seen and f"Ann {game.score[0]} Bob {game.score[1]}" in seen
    expect(ann.page.get_by_role("img", name="Bob rolled 2").first).to_be_in_viewport(ratio=1)
    ann.tap("Go to my next game")
    assert "Cup final, game 2 · period 1" in seen_text(ann.page)
    ann.open("league")
    ann.tap(ann.page.locator(".results button"))
    expect(ann.page.locator(".results")).to_contain_text("Hat trick +3")


def test_the_dice_roll_unless_the_phone_asks_for_less_motion(browser, serve):
    table = final()
    period(table, "3 1")
    url = serve(table).url
    for name, motion, animation in (("Ann", "no-preference", "roll"), ("Bob", "reduce", "none")):
        phone = Phone(browser, url, name, reduced_motion=motion)
        expect(phone.page.locator(".dice").first).to_have_css("animation-name", animation)


def test_a_roll_is_drawn_without_fetching_anything(browser, serve):
    table, fetched = final(), []
    ann = Phone(browser, serve(table).url, "Ann")
    expect(ann.button("Breakaway")).to_be_visible()
    ann.page.on("request", lambda request: "/static/" in request.url and fetched.append(request.url))
    period(table, "3 1")
    ann.reaches(table.snapshot(ROOM).revision)
    assert ann.page.locator(".dice use").first.evaluate("(pips) => pips.getBBox().width") > 0
    assert fetched == []


def test_the_roll_off_is_explained(browser, serve):
    table = table_of("Ann", "Bob", mode="finals")
    ann = Phone(browser, serve(table).url, "Ann")
    make(table, "roll 3 1")
    seen = in_view(ann, table)
    assert "Ann takes first place" in seen and "Draft a player Goalie" in seen
    expect(ann.page.get_by_role("img", name="Ann rolled 3")).to_be_in_viewport(ratio=1)


def test_a_win_says_what_it_earned(browser, serve):
    table = table_of("Ann", "Bob", wins=2)
    ann = Phone(browser, serve(table).url, "Ann")
    make(table, "game Ann Bob", "roll 3 1", "roll 3 1", "roll 3 1")
    seen = in_view(ann, table)
    assert "You beat Bob! Ann earns a secret card. Trade deadline!" in seen


def test_a_gm_who_misses_out_on_goals_is_told_so_and_why(browser, serve):
    table = table_of("Ann", "Bob", "Cy", "Dan", wins=2)
    cy = Phone(browser, serve(table).url, "Cy")
    make(table, "result Bob 9 Dan 1", "result Cy 5 Dan 1", "result Ann 2 Dan 1", "result Ann 2 Dan 1")
    reason = "Bob takes second place: level with Cy on wins and head to head, but 9–5 on goals."
    seen = in_view(cy, table)
    assert "You are out of the playoffs" in seen and reason in seen
    make(table, "result Ann 2 Bob 1", "game Ann Bob")
    assert "You are out of the playoffs" in in_view(cy, table)
    cy.open("league")
    cy.sees(reason)
    expect(cy.page.locator("section", has=cy.page.get_by_role("table"))).to_contain_text("Season standings")


def test_a_beaten_semi_finalist_is_told_so(browser, serve):
    table = table_of("Ann", "Bob", "Cy", "Dan", wins=2, four_team=True, semi_wins=1)
    make(table, "result Bob 9 Dan 1", "result Cy 5 Dan 1", "result Ann 2 Dan 1", "result Ann 2 Dan 1")
    dan = Phone(browser, serve(table).url, "Dan")
    assert "You are in the playoffs" in seen_text(dan.page)
    make(table, "result Ann 4 Dan 2")
    assert "You are knocked out Ann wins the series against Dan, 1–0." in in_view(dan, table)


def test_the_score_every_live_card_seven_cards_and_the_main_button_are_all_in_view(browser, serve):
    table = final(
        f"momentum comeback star-power {SEVEN}", "odd-man-rush shutout rookie-mistake injured-goalie"
    )
    make(table, "pass Ann", "play Bob odd-man-rush", actor=SCRIPT)
    period(table, "2 2")
    for mine, his in (
        ("momentum", "shutout"),
        ("comeback", "rookie-mistake"),
        ("star-power", "injured-goalie"),
    ):
        make(table, f"play Ann {mine}", f"play Bob {his}", actor=SCRIPT)
    ann = Phone(browser, serve(table).url, "Ann")
    for card in ann.page.locator(".hand .card").all():
        expect(card).to_be_in_viewport(ratio=1)
    assert ann.page.locator(".hand .card").count() == 7
    for view in ("game", "team", "league", "news"):
        ann.open(view)
        ann.page.mouse.wheel(0, 2000)
        chips = ann.page.locator("header .chip")
        expect(chips).to_have_text(
            ["Momentum", "Comeback", "Star power", "Shutout", "Rookie mistake", "Injured goalie"]
        )
        for part in (*chips.all(), *ann.page.locator("header .bench > b").all(), ann.button("Pass")):
            expect(part).to_be_in_viewport(ratio=1)


def test_the_cup_does_not_hide_the_deciding_roll(browser, serve):
    table = final(series_wins=1)
    bob = Phone(browser, serve(table).url, "Bob")
    for dice in ("3 1", "3 1", "3 2"):
        period(table, dice)
    assert "Cup champion" in in_view(bob, table)
    expect(bob.page.get_by_role("img", name="Bob rolled 2").first).to_be_in_viewport(ratio=1)


def test_the_odds_say_on_what_they_rest(browser, serve):
    table = final()
    period(table, "3 1")
    ann = Phone(browser, serve(table).url, "Ann")
    assert re.search(r"Your chance if no more cards are played: \d+%", in_view(ann, table))


def test_line_ups_follow_an_injury_and_a_pep_talk(browser, serve):
    table = final("pep-talk breakaway", "injured-goalie shutout")
    ann, before = Phone(browser, serve(table).url, "Ann"), table.view().live[0].benches[0]
    make(table, "play Ann pep-talk", "play Bob injured-goalie", actor=SCRIPT)
    ann.open("team")
    power = before.power + 2 - before.lineup.starters[0].power
    seen = in_view(ann, table)
    assert f"power {power}:" in seen and "Goalie injured" in seen and "Goalie empty" in seen


def test_a_hint_points_at_the_card_and_a_laid_card_names_its_player(browser, serve):
    table = final("hat-trick", "odd-man-rush", series_wins=1)
    period(table, "1 2")
    period(table, "2 2")
    make(table, "pass Ann", "play Bob odd-man-rush", actor=SCRIPT)
    ann = Phone(browser, serve(table).url, "Ann")
    assert "Bob's die counts 1 extra time" in in_view(ann, table)
    ann.tap("Hint")
    expect(ann.button("Hat trick")).to_have_attribute("aria-pressed", "true")
    expect(ann.page.locator("#notice")).to_contain_text("Suggested: Play Hat trick.")
    expect(ann.button("Play Hat trick")).to_be_visible()


def test_cards_are_valued_only_against_a_real_opponent(serve):
    table = table_of("Ann", "Bob", "Cy", wins=2, hands={0: "breakaway", 2: "hat-trick"})
    served = serve(table)
    ann, cy = served.phone("Ann"), served.phone("Cy")
    assert "about +3 goals in a playoff game" in cy.get("/play").text
    make(table, "result Bob 3 Cy 1", "result Ann 3 Cy 1", "result Ann 3 Cy 1")
    assert "about +2 goals against Bob" in ann.get("/play").text
    assert "goals against" not in cy.get("/play").text


def test_the_log_is_true_and_plain_after_an_undo_or_a_fix(browser, serve):
    table = table_of("Ann", "Bob", "Dan", wins=2, series_wins=1)
    bob = Phone(browser, serve(table).url, "Bob")
    bob.open("news")
    make(table, "result Bob 5 Ann 7", "result Dan 3 Bob 1", "result Dan 3 Bob 2", "result Dan 4 Ann 1")
    bob.sees("Dan wins the Cup!")
    make(table, "undo")
    seen = in_view(bob, table)
    assert "Taken back: the result Dan 4, Ann 1" in seen and "wins the Cup" not in bob.text
    table.submit(Fix(1, Result((1, 0), (9, 7))), HOST)
    bob.sees("Bob beats Ann 9–7")
    assert "Ann beats Bob" not in bob.text.replace("It was: Ann beats Bob", "")


def test_any_move_that_is_taken_back_has_plain_words():
    table = table_of("Ann", "Bob", "Cy", "Dan", box=True, season_cards=True)
    voice, deck = Voice("en", table.view().names), table.view().deck
    make(table, "leave Dan", "roster Ann G9", "roster Bob G8", "adjust Ann +1 card")
    offered = []
    for line in ("game Ann Bob", "pass Ann", "undo"):
        offered += [move for actor in (HOST, in_seat(0)) for move in moves_offered(table.snapshot(actor))]
        make(table, line)
    offered = [it for it in offered if not isinstance(it, Undo)]
    assert len({type(move) for move in offered}) >= 15
    assert [it for it in offered if it.deed(voice, deck) == move_text(it, deck, voice)] == []


def test_the_whole_play_by_play_can_be_reached(browser, serve):
    table = table_of("Ann", "Bob", wins=20)
    ann = Phone(browser, serve(table).url, "Ann")
    make(table, "result Ann 44 Bob 0", *["result Ann 2 Bob 1", "result Bob 2 Ann 1"] * 17)
    ann.open("news")
    ann.tap("Show the whole night")
    ann.sees("Ann beats Bob 44–0")


# Taps


def test_a_late_tap_on_roll_does_not_land_on_pass(browser, serve):
    table = final()
    make(table, "pass Ann", "pass Bob")
    url = serve(table).url
    ann, bob = Phone(browser, url, "Ann"), Phone(browser, url, "Bob")
    expect(ann.button("Roll")).to_be_enabled()
    place = ann.button("Roll").bounding_box()
    ann.page.clock.install(time=0)
    ann.page.clock.pause_at(1000)
    ann.reaches(at := bob.move("Roll"))
    ann.page.clock.run_for(250)
    ann.page.touchscreen.tap(place["x"] + place["width"] - 30, place["y"] + 20)
    ann.page.clock.resume()
    assert ann.play("Breakaway") == at + 1


def test_a_buy_out_is_asked_first_and_two_taps_lose_nobody(browser, serve):
    table = table_of("Ann", "Bob")
    ann, roster = Phone(browser, serve(table).url, "Ann"), table.view().gms[0].roster
    ann.open("team")
    ann.page.get_by_text("Buy out a player").tap()
    goalie = ann.page.locator("[data-move^=buyout]").first
    expect(goalie).to_contain_text("starter")
    expect(goalie).to_be_enabled()
    ann.page.clock.install(time=0)
    ann.page.clock.pause_at(1000)
    ann.tap(goalie)
    ann.page.clock.run_for(600)
    ann.button("Yes").tap(force=True)
    ann.page.clock.resume()
    expect(ann.page.get_by_role("dialog")).to_contain_text("who is one of your starters? It costs 200k.")
    assert table.view().gms[0].roster == roster
    ann.move("Yes")
    assert table.view().gms[0].roster == roster[1:]


def test_a_half_written_trade_outlasts_a_game_a_lost_line_and_a_reload(browser, serve):
    table = table_of("Ann", "Bob", "Cy", "Dan")
    ann = Phone(browser, serve(table).url, "Ann").hurry()
    ann.open("team")
    ann.tap("Bob")
    gives = ann.page.get_by_role("group", name="I give")
    gives.get_by_label("Money").fill("300")
    gives.get_by_role("checkbox").first.check()
    make(table, "game Cy Dan")
    ann.sees("Not until Cy and Dan finish their game.")
    ann.context.set_offline(True)
    make(table, "abandon Cy")
    ann.context.set_offline(False)
    for reload in (True, False):
        expect(gives.get_by_label("Money")).to_have_value("300")
        expect(gives.get_by_role("checkbox").first).to_be_checked()
        if reload:
            ann.page.reload()
            ann.open("team")
            ann.tap("Bob")


def test_what_is_closed_says_why_and_until_when(browser, serve):
    table = table_of("Ann", "Bob", "Cy", wins=2)
    ann = Phone(browser, serve(table).url, "Ann")
    ann.open("team")
    make(table, "draft Ann F", "draft Ann F", "result Bob 3 Cy 1")
    for panel, reason in (
        ("draft", "until one is bought out or traded"),
        ("trades", "deadline has passed"),
    ):
        expect(ann.page.locator(f"section[data-key={panel}]")).to_contain_text(reason)
    make(table, "result Ann 3 Cy 1", "result Ann 3 Cy 1")
    expect(ann.page.locator("section[data-key=draft]")).to_contain_text("the season is over")


def test_a_phone_opens_on_the_view_that_wants_it_and_marks_it(browser, serve):
    table = table_of("Ann", "Bob")
    open_offer(table, "trade Bob 100k for Ann", 1)
    ann = Phone(browser, serve(table).url, "Ann")
    assert "Bob offers Ann 100k" in seen_text(ann.page)
    expect(ann.page.get_by_role("button", name="Team needs you")).to_be_visible()


def test_prospects_show_their_price_and_what_they_add_and_one_is_drafted_a_round(browser, serve):
    table = table_of("Ann", "Bob", prospects=True, even_rosters=True)
    ann, prospects = Phone(browser, serve(table).url, "Ann").hurry(), table.view().prospects_of(0)
    seen = seen_text(ann.page)
    assert all(f"{it.price}k" in seen for it in prospects) and "power, in place of" in seen
    ann.move(ann.page.locator(".prospects [data-move]").first, sure=True)
    assert table.view().gms[0].money == 2600 - prospects[0].price
    ann.open("team")
    ann.sees("New prospects come with the next one")


def test_with_the_odds_off_a_phone_shows_no_chance_worth_or_hint(serve):
    def told(**rules):
        page = serve(final(**rules)).phone("Ann").get("/play").text
        return [word in page for word in ("Your chance", "If no other card", "data-hint", "<b>+2</b>")]

    assert (told(), told(odds=False)) == ([True] * 4, [False] * 4)


# The line


def test_a_lost_answer_is_never_called_a_move_not_made(browser, serve):
    table = final()
    ann = Phone(browser, serve(table).url, "Ann").hurry()
    at = table.snapshot(ROOM).revision
    ann.page.route("**/api/events/*", lambda route: route.abort())
    ann.page.route("**/api/move", lambda route: (route.fetch(), route.abort()), times=1)
    ann.page.evaluate("dispatchEvent(new Event('offline'))")
    ann.tap("Pass")
    ann.sees("may or may not have counted")
    expect(ann.page.locator("#offline")).to_have_css("background-color", "rgb(255, 255, 255)")
    with ann.page.expect_response("**/api/move") as again:
        ann.tap("Pass")
    assert again.value.ok and table.snapshot(ROOM).revision == at + 1
    ann.page.unroute("**/api/events/*")
    ann.sees("Waiting for Bob")
    expect(ann.page.locator("#offline")).to_be_hidden()
    expect(ann.page.locator("#notice")).to_be_hidden()


def test_no_answer_is_no_longer_said_once_the_line_is_back(browser, serve):
    ann = Phone(browser, serve(final()).url, "Ann")
    ann.context.set_offline(True)
    ann.tap("Pass")
    ann.sees("No answer")
    ann.context.set_offline(False)
    expect(ann.page.locator("#notice")).to_be_hidden()
    ann.sees("Your turn")


def test_hidden_tabs_let_go_of_their_connections(browser, serve):
    table = final()
    ann = Phone(browser, serve(table).url, "Ann")
    first, show = (
        ann.page,
        """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""",
    )
    for _ in range(6):
        ann.page.evaluate(show, True)
        ann.page = ann.context.new_page()
        ann.page.goto(first.url)
    ann.move("Pass")
    ann.page = first
    first.evaluate(show, False)
    ann.sees("Waiting for Bob")


def test_a_phone_is_sent_nothing_of_another_tables_tap_but_the_revision(serve):
    table = table_of("Ann", "Bob", "Cy", "Dan", side_by_side=True)
    make(table, "game Ann Bob", "game Cy Dan")
    with serve(table).phone("Ann").stream("GET", "/api/events/phone?view=game") as stream:
        data = (line for line in stream.iter_lines() if line.startswith("data: "))
        next(data)
        make(table, "roll Cy")
        assert next(data) == "data: 3"
        make(table, "roll Ann")
        assert "period 2" in next(data)


# Side by side


def tap_together(phones):
    """Every table sends the tap that it meant before hearing of any other's."""
    taps = [(phone, phone.usual_button(), phone.revision) for phone in phones]
    for phone, button, at in taps:
        phone.reaches(max(it.revision for it in phones))
        phone.page.locator("[data-revision]").evaluate("(page, at) => (page.dataset.revision = at)", at)
        phone.move(button)


def test_six_phones_play_three_games_at_once_and_both_semi_finals_with_no_tap_refused(browser, serve):
    names = ("Ann", "Bob", "Cy", "Dan", "Eve", "Fred")
    table = table_of(*names, wins=3, four_team=True, semi_wins=1, side_by_side=True, semi_cards=True)
    served = serve(table)
    phones = [Phone(browser, served.url, name).hurry() for name in names]

    def play(games):
        done, most = len(table.view().games) + len(games), 0
        while len((view := table.view()).games) < done:
            turns = [game.turn for game in view.live if game.turn is not None]
            movers = [phones[seat] for seat in (turns if view.live else table.snapshot(ROOM).due)]
            for phone in movers:
                phone.reaches(table.snapshot(ROOM).revision)
            tap_together(movers)
            most = max(most, len(table.view().live))
            served.let_pass(4)
        return most

    assert play(table.view().upcoming) == 3
    while (view := table.view()).phase != "semifinals":
        home, away = view.upcoming[0]
        make(table, f"result {names[home]} {10 + len(view.games)} {names[away]} 0")
    assert table.view().phase == "semifinals"
    assert play(table.view().upcoming) == 2
    assert not [error for phone in phones for error in phone.errors]


def test_an_offer_says_why_it_must_wait_and_two_idle_gms_can_deal(browser, serve):
    table = table_of("Ann", "Bob", "Cy", "Dan", side_by_side=True)
    open_offer(table, "trade Bob 100k for Ann", 1)
    ann = Phone(browser, serve(table).url, "Ann").hurry()
    make(table, "game Bob Cy")
    assert "Not until Bob and Cy finish their game." in in_view(ann, table)
    expect(ann.button("Accept")).to_have_count(0)
    make(table, "abandon Bob", "game Cy Dan")
    ann.move("Accept", sure=True)
    assert table.view().gms[0].money == 2700


def test_a_watcher_calls_the_winner_with_one_tap(browser, serve):
    table = table_of("Ann", "Bob", "Cy", wins=2)
    make(table, "result Bob 3 Cy 1", "result Ann 3 Cy 1", "result Ann 3 Cy 1")
    cy = Phone(browser, serve(table).url, "Cy")
    cy.tap("Bob")
    expect(cy.page.locator(".ballot [aria-pressed=true]")).to_have_text("Bob")
    assert list(table.snapshot(ROOM).calls.made.values()) == [1]


def test_a_seller_can_show_the_buyer_a_card(browser, serve):
    table = table_of("Ann", "Bob", hands={0: "shutout"})
    open_offer(table, "trade Ann shutout for Bob 300k", 0)
    url = serve(table).url
    ann, bob = Phone(browser, url, "Ann").hurry(), Phone(browser, url, "Bob")
    assert "Shutout" not in bob.page.content()
    ann.open("team")
    ann.move("Show what I offer", sure=True)
    bob.sees("Ann shows you Shutout")


# Beside the real box


def fill_in(phone, ours, opponent, theirs):
    phone.page.get_by_label("My goals").fill(ours)
    phone.page.get_by_label("Opponent").select_option(label=opponent)
    phone.page.get_by_label("Their goals").fill(theirs)


def box_final(**rules):
    table = table_of("Ann", "Bob", "Cy", box=True, wins=2, **rules)
    make(table, "result Bob 3 Cy 1", "result Ann 3 Cy 1", "result Ann 3 Cy 1")
    return table


def test_tables_do_not_affect_each_other_and_a_game_can_be_called_off(browser, serve):
    table = table_of("Ann", "Bob", "Cy", "Dan", box=True, side_by_side=True)
    url = serve(table).url
    ann, cy = Phone(browser, url, "Ann").hurry(), Phone(browser, url, "Cy").hurry()
    fill_in(ann, "7.0", "Bob", "5")
    cy.page.get_by_text("Score it period by period").tap()
    ann.reaches(cy.move("Dan"))
    ann.move("Enter it")
    assert table.view().games[0].score == (7, 5)
    cy.move("Call off this game", sure=True)
    assert not table.view().live
    make(table, "game Cy Dan", "roll Cy 1 2")
    cy.sees("only the host can call it off")
    expect(cy.button("Call off this game")).to_have_count(0)


def test_a_gm_whose_opponent_starts_their_game_is_shown_the_way_back_to_the_draft(browser, serve):
    table = table_of("Ann", "Bob", preset="manager", side_by_side=True)
    make(table, "draft Bob F", "game Ann Bob")
    url = serve(table).url
    ann, bob = Phone(browser, url, "Ann").hurry(), Phone(browser, url, "Bob")
    expect(bob.button("Call off this game")).to_be_visible()
    ann.move("Not drafted yet? Call off this game", sure=True)
    ann.sees("Draft one prospect")


def test_a_result_that_the_opponent_has_entered_is_asked_about(browser, serve):
    table = box_final()
    make(table, "roster Bob G9")
    bob = Phone(browser, serve(table).url, "Bob").hurry()
    make(table, "result Ann 7 Bob 5", actor=in_seat(0))
    bob.sees("Already entered: Ann beats Bob 7–5")
    fill_in(bob, "5", "Ann", "7")
    for answer, games in (("Cancel", 4), ("Another game", 5)):
        bob.tap("Enter it")
        expect(bob.page.get_by_role("dialog")).to_contain_text("Ann has entered this")
        bob.tap(answer) if answer == "Cancel" else bob.move(answer)
        assert len(table.view().games) == games


def test_a_finalist_is_asked_for_a_roster_the_opponent_is_told_and_an_empty_spot_is_named(browser, serve):
    table = box_final()
    make(table, "roster Bob G9 D10 D8 F10 F9r F8")
    url = serve(table).url
    ann, bob = Phone(browser, url, "Ann"), Phone(browser, url, "Bob")
    assert "The game waits for Ann to enter a roster." in seen_text(bob.page)
    assert "Every first-round pick is a rookie." in seen_text(ann.page)
    ann.page.get_by_label("Goalie").first.select_option(label="rookie goalie 9")
    ann.page.get_by_label("Forward").first.select_option(label="forward 8")
    ann.move("Enter it")
    ann.sees("Ann starts 2 defencemen and 2 forwards short")


def test_a_period_takes_a_named_card_or_its_totals_and_its_dice_count_once(browser, serve):
    table = box_final()
    make(table, "roster Ann G9", "roster Bob G9", "game Ann Bob")
    url = serve(table).url
    ann, bob = Phone(browser, url, "Ann").hurry(), Phone(browser, url, "Bob").hurry()
    ann.page.get_by_text("A card that is not listed").tap()
    ann.page.get_by_label("Its name").fill('Line "change"')
    ann.page.get_by_label("What it does").select_option(label="+2 goals this period")
    bob.reaches(ann.move("Play this card"))
    assert "Ann plays Line change" in seen_text(bob.page)
    ann.reaches(bob.move("Pass"))
    bob.reaches(ann.move("Pass"))
    for phone in (ann, bob):
        phone.sees("Enter the dice: period 1")
        for name in ("Ann", "Bob"):
            phone.page.get_by_role("group", name=name).get_by_label("1").check()
    bob.reaches(ann.move("Enter it"))
    make(table, "pass Ann", "pass Bob")
    bob.sees("Enter the dice: period 2")
    expect(bob.page.locator(":checked[type=radio]")).to_have_count(0)
    bob.tap("Enter goals instead")
    for name, goals in (("Ann", "4"), ("Bob", "0")):
        bob.page.get_by_role("spinbutton", name=name).fill(goals)
    bob.move("Enter it")
    assert table.view().live[0].score == (7, 1)
