from playwright.sync_api import expect

from blm.core.short_names import short_names
from blm.core.voice import Voice
from blm.table.roles import ROOM
from tests.tables import make, table_of, view_of
from tests.web.browsing import Phone, Screen, play_by_phone
from tests.web.hosting import Host

HANDS = {0: "breakaway great-save", 1: "shutout hat-trick"}


def crowned(phone):
    return phone.page.locator(".trophy").count()


def fits(screen):
    return screen.page.evaluate("document.documentElement.scrollWidth") == screen.page.viewport_size["width"]


def game_under_way(**setup):
    table = table_of("Ann", "Bob", mode="finals", hands=HANDS, **setup)
    make(table, "roll 3 1", "pass Ann", "pass Bob", "game Ann Bob")
    return table


def test_a_final_goes_on_to_the_cup_after_the_program_is_killed_mid_game(browser):
    with Host("finals", "Ann", "Bob", "--series-wins", 1, "--seed", 3) as host:
        tv = Screen(browser, host.url)
        phones = [Phone(browser, host.url, name).hurry() for name in ("Ann", "Bob")]
        at = play_by_phone(phones, until=lambda phone: phone.page.locator(".in-play .chip").count() >= 2)
        for phone in phones:
            phone.reaches(at)
        hands = [phone.page.locator(".hand").text_content() for phone in phones]
    for screen in (tv, *phones):
        screen.sees("Offline")
    with Host("resume", port=host.port):
        for screen in (tv, *phones):
            expect(screen.page.locator("#offline")).to_be_hidden()
        assert [phone.page.locator(".hand").text_content() for phone in phones] == hands
        play_by_phone(phones, until=crowned)
        tv.sees("Cup champion")
    assert not [error for screen in (tv, *phones) for error in screen.errors]


def test_a_league_night_with_a_trade(browser, serve):
    table = table_of("Ann", "Bob", "Zinc*", hands=HANDS, wins=2, series_wins=1, season_plus50=True)
    url = serve(table).url
    tv, ann, bob = Screen(browser, url), Phone(browser, url, "Ann"), Phone(browser, url, "Bob")
    goalie = table.view().gms[1].roster[0]

    ann.open("team")
    bob.open("team")
    ann.tap("Bob")
    gives, gets = (ann.page.get_by_role("group", name=side) for side in ("I give", "I get"))
    gives.get_by_label("Breakaway").check()
    gives.get_by_label("Money").fill("300")
    # Someone else's move must not cost Ann the offer that she is writing.
    ann.reaches(bob.move("Forward", sure=True))
    expect(gives.get_by_label("Money")).to_be_focused()
    gets.get_by_label(Voice(in_full=True).player(goalie), exact=True).first.check()
    gets.get_by_label("Secret cards").select_option(label="1")
    ann.move("Send the offer")

    for screen, voice in ((bob, Voice(in_full=True)), (tv, Voice())):
        screen.sees(f"Ann offers Bob 1 secret card and 300k for 1 secret card and {voice.player(goalie)}")
        assert "Breakaway" not in screen.page.content()
    bob.page.get_by_role("checkbox", name="Hat trick").check()
    ann.reaches(bob.move("Accept", sure=True))
    assert (view_of(table, 0).hand, view_of(table, 1).hand) == (
        ("great-save", "hat-trick"),
        ("shutout", "breakaway"),
    )
    assert [gm.money for gm in table.view().gms[:2]] == [2300, 2400]
    ann.sees("Hat trick")

    play_by_phone([ann.hurry(), bob.hurry()], until=crowned)
    tv.sees(f"{table.view().names[table.view().champion]} wins the Cup")
    assert not tv.errors + ann.errors + bob.errors


def test_a_dropped_phone_says_so_and_regains_its_seat_with_no_tap(browser, serve):
    table = game_under_way()
    bob = Phone(browser, serve(table).url, "Bob")
    bob.context.set_offline(True)
    expect(bob.page.locator("#offline")).to_be_visible()
    make(table, "play Ann breakaway")
    bob.context.set_offline(False)
    expect(bob.page.locator("#offline")).to_be_hidden()
    bob.sees("Your turn")
    bob.page.reload()
    bob.play("Shutout")
    assert view_of(table, 1).hand == ("hat-trick",)


def test_a_line_that_goes_silent_is_noticed(browser, serve):
    ann = Phone(browser, serve(game_under_way()).url, "Ann")
    ann.page.clock.install()
    ann.page.route("**/api/events/*", lambda route: None)
    ann.page.reload()
    ann.page.clock.fast_forward(9000)
    expect(ann.page.locator("#offline")).to_be_visible()


def test_a_double_tap_counts_once_even_when_a_new_button_is_under_the_thumb(browser, serve):
    table = table_of("Ann", "Zinc*", mode="finals", hands={0: "breakaway", 1: "hat-trick"})
    make(table, "roll 3 1", "pass Ann", "game Ann Zinc")
    ann, at = Phone(browser, serve(table).url, "Ann"), table.snapshot(ROOM).revision
    ann.page.locator("body:not(.busy)").wait_for()
    # With the clock stopped, the second tap is as quick as a thumb's however slow this machine is.
    ann.page.clock.install(time=0)
    ann.page.clock.pause_at(1000)
    ann.move("Pass")
    ann.button("Pass").tap(force=True)
    ann.page.clock.resume()
    ann.play("Breakaway")
    assert table.snapshot(ROOM).revision == at + 2


def test_a_refusal_and_a_hint_are_shown_on_the_phone(browser, serve):
    ann = Phone(browser, serve(table_of("Ann", "Bob")).url, "Ann")
    ann.open("team")
    ann.tap("Bob")
    ann.tap("Send the offer")
    ann.sees("Somebody has to give something")
    ann = Phone(browser, serve(game_under_way()).url, "Ann")
    ann.tap("Hint")
    ann.sees("Suggested: ")


def test_beside_the_box_gms_enter_their_own_scores_rosters_cards_and_dice(browser, serve):
    table = table_of("Ann", "Big Bob", "Cy", box=True, wins=2, series_wins=1)
    url = serve(table).url
    ann, bob = Phone(browser, url, "Ann"), Phone(browser, url, "Big Bob")

    def fill_in(phone, ours, opponent, theirs):
        phone.page.get_by_label("My goals").fill(ours)
        phone.page.get_by_label("Opponent").select_option(label=opponent)
        phone.page.get_by_label("Their goals").fill(theirs)

    fill_in(bob, "0", "Ann", "7")
    fill_in(ann, "7", "Big Bob", "0")
    bob.reaches(ann.move("Enter it"))
    bob.sees("Already entered: Ann beats Big Bob 7–0")
    expect(bob.page.get_by_label("My goals")).to_have_value("")

    make(table, 'result "Big Bob" 3 Cy 1', "result Ann 3 Cy 1")
    for phone in (ann, bob):
        phone.reaches(table.snapshot(ROOM).revision)
        phone.sees("Enter your roster for the next game")
        phone.open("team")
        for spot, player in zip(
            phone.page.locator(".offer select").all(), ["G9", "D10", "D8", "F10", "F9r", "F8"], strict=False
        ):
            spot.select_option(player)
        phone.move(phone.page.locator(".offer").get_by_role("button"))
    ann.reaches(table.snapshot(ROOM).revision)
    ann.move("Score it period by period")
    bob.reaches(ann.play("Breakaway"))
    ann.reaches(bob.move("Pass"))
    ann.move("Pass")
    for name, face in (("Ann", "1"), ("Big Bob", "2")):
        ann.page.get_by_role("group", name=name).get_by_label(face).check()
    ann.move("Enter it")
    assert table.view().live[0].score == (3, 2)


def test_names_stay_text_and_long_ones_fit(browser, serve):
    names = ["<b>x</b><img src=x onerror=alert(1)>", "W" * 40, "{{7*7}} ' =1+1 [red]"]
    table = table_of(*names, wins=2)
    url = serve(table).url
    tv, phone = Screen(browser, url), Phone(browser, url, names[0])
    phone.open("team")
    phone.move("Goalie", sure=True)
    phone.open("league")
    first, second, third = (f'"{name}"' for name in names)
    for lines in (
        [f"result {second} 9 {third} 1"],
        [f"result {first} 2 {third} 1"] * 2,
        [f"game {first} {second}"],
    ):
        make(table, *lines)
        for screen, name in ((tv, short_names(tuple(names))[0]), (phone, names[0])):
            screen.reaches(table.snapshot(ROOM).revision)
            assert name in screen.text and fits(screen)
            assert not screen.page.locator("#live [onerror]").count()
    phone.open("league")
    phone.sees(names[2])


def test_a_phone_can_be_played_from_the_keyboard_and_tells_a_screen_reader(browser, serve):
    table = game_under_way()
    ann = Phone(browser, serve(table).url, "Ann")
    expect(ann.page.get_by_role("status")).to_have_text("Your turn: play a card or pass")
    ann.page.locator("body:not(.busy)").wait_for()
    for name in ("Breakaway", "Play Breakaway"):
        for _ in range(6):
            if not ann.button(name).and_(ann.page.locator(":focus")).count():
                ann.page.keyboard.press("Tab")
        expect(ann.button(name)).to_be_focused()
        ann.page.keyboard.press("Enter")
    expect(ann.page.get_by_role("log")).to_contain_text("Ann plays Breakaway")
    expect(ann.page.get_by_role("status")).to_have_text("Waiting for Bob")
