"""The host's page during a night, by the requests that its buttons and forms make."""

import html
import json
import re

import pytest

from blm.cards.titles import card_title
from blm.core.rules import TiebreakGoals
from blm.core.voice import Voice
from blm.files.decks import built_in_deck
from blm.files.teams import all_teams
from blm.saves.faults import FileFault
from blm.table.roles import ROOM
from blm.table.table import Table
from tests.language.french import not_french
from tests.tables import MemoryStorage, make, play_sensibly, record_of, table_of
from tests.web.test_lobby import order, refusal, seat

BUTTON = re.compile(r"<button([^>]*)>(.*?)</button>", re.S)


def answers(asked):
    """Each answer in a dialog: its label, and the fields with which it sends the request again."""
    found = re.findall(r"data-answer='(.*?)'>(.*?)<", asked["question"], re.S)
    return [(html.unescape(label).strip(), json.loads(fields)) for fields, label in found]


class HostsPage:
    def __init__(self, served, **settings):
        self.served, self.client = served, served.host(**settings)

    @property
    def html(self):
        return self.client.get("/host").raise_for_status().text

    def post(self, line, **reply):
        sent = {"move": line, "at": self.served.table.snapshot(ROOM).revision}
        sent |= {"at": reply.pop("at")} if "at" in reply else {}
        return self.client.post("/api/host/move", json=sent | (reply or {"ask": True})).json() | {
            "sent": sent
        }

    def send(self, line, **reply):
        answer = self.post(line, **reply)
        assert "error" not in answer or answer.get("doubt"), answer
        return answer

    def tap(self, label=""):
        for attributes, text in BUTTON.findall(self.html):
            if label in html.unescape(text) and (move := re.search(r'data-move="(.*?)"', attributes)):
                return self.send(
                    html.unescape(move[1]), **{"sure": True} if "data-sure" in attributes else {}
                )
            if label in html.unescape(text) and (
                post := re.search(r"host/([^ ]+). data-fields='(.*?)'", attributes)
            ):
                return order(self.client, post[1], **json.loads(post[2]))
        raise AssertionError(f"No button says {label}")

    def answer(self, asked, label):
        fields = asked["sent"] | dict(answers(asked))[label]
        return self.post(fields.pop("move"), **fields)

    def agree(self, asked):
        return self.answer(asked, "Yes")


def scores(table):
    return [(game.seats, game.score) for game in table.view().games]


@pytest.fixture
def page(serve):
    return HostsPage(serve(table_of("Ann", "Bob", "Cy", "Dan", side_by_side=True)))


def test_a_result_is_entered_then_fixed_after_its_preview_then_the_fix_is_undone(page):
    table = page.served.table
    assert page.send("result Ann 7 Bob 5")["message"].startswith("Ann beats Bob 7–5")
    asked = page.send("fix 1 Ann 5 Bob 7")
    assert "Bob: wins go from 0 to 1" in asked["question"] and scores(table) == [((0, 1), (7, 5))]
    page.agree(asked)
    assert scores(table) == [((0, 1), (5, 7))]
    page.agree(page.tap("Undo the last move"))
    assert scores(table) == [((0, 1), (7, 5))]
    page.agree(page.tap("Remove this game"))
    assert scores(table) == []


def test_a_fix_that_would_now_do_something_else_is_shown_again(page):
    table = page.served.table
    make(table, "result Ann 7 Bob 5")
    asked = page.send("fix 1 Ann 5 Bob 7")
    make(table, "result Ann 3 Cy 1")
    assert "Ann: wins go from 2 to 1" in page.agree(asked)["question"]
    assert scores(table)[0] == ((0, 1), (7, 5))


def test_an_undo_takes_back_only_the_move_that_it_named(page):
    table = page.served.table
    make(table, "result Ann 7 Bob 5")
    asked = page.tap("Undo the last move")
    make(table, "draft Cy F")
    assert page.agree(asked)["error"] == "stale"
    page.agree(page.tap("Undo their last move"))
    assert scores(table) == [] and len(table.view().gms[2].roster) > len(table.view().gms[3].roster)


@pytest.mark.parametrize(
    ("score", "error"),
    [
        ("Ann 3 Bob 3", "no-draws"),
        ("Ann 3 Ann 1", "same-gm"),
        ("Ann 3 Zed 1", "unknown-gm"),
        *((f"Ann {goals} Bob 1", "not-a-number") for goals in ("7.5", "-1", "²")),
        ("Ann Bob 1", "bad-form"),
        ("Ann 100 Bob 1", "bad-score"),
        (f"Ann {'9' * 5000} Bob 1", "line-too-long"),
    ],
    ids=lambda it: it[:20],
)
def test_a_result_that_will_not_do_is_refused_in_words(page, score, error):
    answer = page.post(f"result {score}")
    assert answer["error"] == error and answer["message"]


def test_the_host_renames_hands_to_a_bot_and_sees_people_out_and_in(page):
    view = page.served.table.view
    page.send('rename Ann "Ann <b> for"')
    page.send("join Eve")
    page.send("bot Bob expert")
    assert [(gm.name, gm.bot) for gm in view().gms[:2]] == [("Ann <b> for", None), ("Bob", "expert")]
    page.tap("Take the seat back")
    page.agree(page.tap("They are leaving"))
    assert view().people == [1, 2, 3, 4] and "Ann <b>" not in page.html
    page.tap("They are back")
    page.agree(page.tap("They are leaving"))
    page.answer(page.post('join "ANN <b> for"'), "They are back")
    assert view().people == [0, 1, 2, 3, 4]


def test_the_host_adjusts_drafts_for_someone_and_changes_a_rule(page):
    view = page.served.table.view
    page.send("adjust Ann + 2 card")
    page.send("adjust Ann - 300 k")
    page.agree(page.tap("Goalie"))
    page.send("rule wins 3")
    assert (view().cards[0], view().gms[0].money, view().rules.wins) == (2, 2600 - 300 - 500, 3)
    assert '"rule wins 3 ' in page.html and "rule box" not in page.html
    assert page.post("adjust Ann - 1 card")["error"] == "cards-are-dealt"
    assert page.post("rule box true")["error"] == "rule-is-fixed"


def test_a_result_that_a_phone_has_just_entered_is_asked_about(serve):
    served = serve(table_of("Ann", "Bob", box=True))
    page = HostsPage(served)
    served.send(served.phone("Ann"), "result Ann 7 Bob 5").raise_for_status()
    asked = page.send("result Bob 5 Ann 7")
    assert "Is yours another game?" in asked["question"] and len(scores(served.table)) == 1
    page.answer(asked, "Another game")
    assert len(scores(served.table)) == 2


def test_the_host_can_abandon_a_game_and_can_move_a_whole_night_for_those_who_wandered_off(serve):
    served = serve(table_of("Ann", "Bob", mode="finals", series_wins=1))
    page, view = HostsPage(served), served.table.view
    served.phone("Ann"), served.phone("Bob")
    abandoned = False
    while view().champion is None:
        if view().live and not abandoned:
            page.agree(page.tap("Call off this game"))
            abandoned = not view().live
        if "question" in (asked := page.tap()):
            page.agree(asked)
    assert abandoned and "Rematch" in page.html


def test_beside_the_box_the_host_enters_any_dice_or_a_periods_totals(serve):
    table = table_of("Ann", "Bob", "Cy", "Dan", box=True, side_by_side=True)
    make(table, "game Ann Bob", "game Cy Dan")
    page = HostsPage(serve(table))
    page.send("roll Cy 3 1")
    page.agree(page.send("roll Cy 4 1"))  # Our die has no 4, and theirs has.
    page.send("period Ann 0 Bob 6")
    assert [game.score for game in table.view().live] == [(0, 6), (7, 2)]


def test_a_late_arrival_and_a_new_phone_each_get_their_seat_with_one_tap(page):
    served = page.served
    old, new, eve, pest = served.phone("Ann"), served.client(), served.client(), served.client()
    for phone, name in [(pest, "Bob"), (new, "ann"), (eve, "Eva"), (eve, "Eve")]:
        phone.post("/api/knock", json={"name": name}).raise_for_status()
    assert refusal(old, "knock", name="Bob") == "one-seat-a-phone"
    assert [seat(it) for it in (old, new, eve)] == ["Ann", None, None]
    for label in ("Refuse", "Hand the seat over", "Let them in"):
        page.tap(label)
    assert [seat(it) for it in (old, new, eve, pest)] == [None, "Ann", "Eve", None]
    assert eve.get("/door").headers["location"] == "/play" and '"knock"' not in page.html


def test_a_host_who_is_playing_is_shown_on_their_seat_that_a_phone_is_waiting(page):
    def tab():
        return re.search(r'<a href="/host/enter">.*?</a>', page.client.get("/play").text)[0]

    page.client.post("/api/claim", json={"seat": 0}).raise_for_status()
    assert "mark" not in tab()
    page.served.room.post("/api/knock", json={"name": "Eve"}).raise_for_status()
    assert "mark" in tab() and "/host/enter" not in page.served.phone("Bob").get("/play").text


def test_no_more_than_a_table_of_phones_can_wait(page):
    for number in range(12):
        page.served.client().post("/api/knock", json={"name": f"Late {number}"}).raise_for_status()
    assert refusal(page.served.room, "knock", name="Eve") == "door-crowded"


def test_the_page_shows_no_hand_and_cannot_probe_one(serve):
    table = table_of("Ann", "Bob", mode="finals", hands={0: "breakaway", 1: "shutout"})
    make(table, "roll 3 1", "pass Ann", "pass Bob", "game Ann Bob")
    served = serve(table)
    served.phone("Ann")
    page = HostsPage(served)
    assert not any(card.id in page.html or card_title(card, Voice()) in page.html for card in built_in_deck())
    for card in ("breakaway", "shutout"):
        assert refusal(page.client, "host/move", move=f"play Ann {card}", at=4) == "plays-on-a-phone"
    assert "Shutout" in page.client.get("/play?for=1").text
    assert page.client.get("/play?for=0").headers["location"] == "/host"


def test_a_move_that_could_not_be_saved_is_told_and_not_made(serve):
    storage = MemoryStorage()
    served = serve(Table(record_of("Ann", "Bob"), storage))

    def full(*_):
        raise FileFault("disk-full")

    storage.append = full
    answer = served.host().post("/api/host/move", json={"at": 0, "move": "result Ann 7 Bob 5"})
    assert answer.status_code == 503 and "disk is full" in answer.json()["message"]
    assert scores(served.table) == []


@pytest.mark.parametrize("mode", ["league", "finals"])
def test_from_the_lobby_to_the_cup_in_french_no_page_shows_english(serve, mode):
    served, names = serve(lang="fr"), ["Anne", "Benoît", "Zinc", "Chloé"]
    page, anne = HostsPage(served), served.joined("Anne")
    order(page.client, "lobby/person", name="Benoît")
    order(page.client, "lobby/mode", mode=mode)
    for flag, value in [("wins", 2), ("series_wins", 1)]:
        order(page.client, "lobby/rule", flag=flag, value=value)
    pages = [page.html, anne.get("/").text, anne.get("/play").text]
    order(page.client, "start")
    served.room.post("/api/knock", json={"name": "Chloé"})
    pages.append(served.room.get("/door").text)
    for step in range(10_000):
        if step % 3 == 0 or served.table.view().champion is not None:
            pages.append(page.html)
        if served.table.view().champion is not None:
            break
        play_sensibly(served.table)
    pages += [page.client.get("/nights").text, page.send("undo")["question"]]
    text = html.unescape(
        re.sub(r"(?s)<script.*?</script>|<[^>]*>|127\.0\.0\.1:\d+/play", " ", "".join(pages))
    )
    assert not_french(text, [*names, *TiebreakGoals, *(team.town for team in all_teams().values())]) == set()
