import html
import json
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

import blm.web
from blm.boards.night import NightBoards
from blm.cards.titles import card_title
from blm.core.problems import Refusal
from blm.core.voice import Voice
from blm.files.decks import built_in_deck
from blm.night.moves import VERBS, Buyout, Draft, StartGame, Undo
from blm.table.commands import Accept, Free
from blm.table.roles import HOST, ROOM, SCRIPT, in_seat
from blm.web.drawing import draw_page
from blm.web.phone.page import PhoneChoices, draw_phone
from blm.web.screen import draw_screen, scene_of
from blm.web.site import ServedNight
from blm.web.visitors import Visitor
from tests.language.french import not_french
from tests.tables import make, move_of, offered, play_sensibly, table_of
from tests.web.tour import next_move

STATIC = Path(blm.web.__file__).parent / "static"


def phone_html(*args):
    return draw_phone(*args).content


def first_event(client, path):
    with client.stream("GET", path) as stream:
        return json.loads(next(line for line in stream.iter_lines() if line.startswith("data: "))[6:])


def all_that_reaches(client, served):
    texts = [client.get(path).text for path in ("/", "/play", "/api/view", "/api/deck", "/api/hint")]
    texts += [first_event(client, path) for path in ("/api/events", "/api/events/phone?partner=1")]
    for move in ("play Bob shutout", "play Ann shutout", "trade Bob shutout for Cy", "accept 0 shutout"):
        texts.append(served.send(client, move).text)
    text = "\n".join(texts).replace(served.url.removeprefix("http://"), "")
    for offer in served.table.snapshot(ROOM).offers:
        text = text.replace(offer.id, "")
    return text


def test_two_nights_that_differ_in_bobs_hand_and_the_pile_look_the_same_to_ann_and_the_room(serve):
    def seen(bobs, pile):
        hands = {0: "breakaway", 1: bobs}
        table = table_of("Ann", "Bob", "Cy", hands=hands, pile=pile, season_cards=True)
        served = serve(table)
        ann, bob = served.phone("Ann"), served.phone("Bob")
        sights = []

        def look():
            sights.append([all_that_reaches(it, served) for it in (ann, served.room)])

        make(table, "result Bob 3 Cy 1")
        table.submit(move_of(table, f"trade Bob {bobs.split()[0]} for Cy 100k"), in_seat(1))
        table.submit(Accept(table.snapshot(ROOM).offers[0].id), HOST)
        make(table, "undo")
        table.submit(move_of(table, f"trade Bob {bobs.split()[1]} for Ann 100k"), in_seat(1))
        look()
        make(table, "game Bob Ann")
        look()
        make(table, "pass Bob")
        look()
        return sights, bob.get("/play").text

    one, other = seen("shutout great-save", ["momentum"]), seen("great-save hat-trick", ["comeback"])
    assert one[0] == other[0]
    assert "Momentum" in one[1] and "Comeback" in other[1]


def test_the_room_is_told_no_unplayed_card_and_no_seed(serve):
    table = table_of("Ann", "Bob", mode="finals", seed=987654321987)
    make(table, "roll 3 1", "pass Ann", "pass Bob", "game Ann Bob")
    served = serve(table)
    # The shared screen may well be open in a browser that holds a seat.
    ann = served.phone("Ann")
    told = ann.get("/").text + first_event(ann, "/api/events")
    told += served.room.get("/api/view").text + served.room.get("/play").text
    for card in built_in_deck():
        assert card.id not in told and card_title(card, Voice()) not in told
    assert "987654321987" not in told + ann.get("/play").text + ann.get("/api/view").text


def test_a_freed_seats_open_stream_stops_carrying_its_hand(serve):
    served = serve(table_of("Ann", "Bob", hands={0: "breakaway"}))
    with served.phone("Ann").stream("GET", "/api/events/phone") as stream:
        pages = (line for line in stream.iter_lines() if line.startswith('data: "'))
        assert "Breakaway" in next(pages)
        served.table.submit(Free(0), HOST)
        assert "Breakaway" not in (page := next(pages)) and "Tap your name" in page


@pytest.mark.parametrize(
    ("host", "browser", "phone"),
    [
        ("en", "fr-CA,fr;q=0.9,en;q=0.8", "fr"),
        ("fr", "en-GB", "en"),
        ("fr", "de", "fr"),
        ("en", "en;q=0.2, fr;q=0.8", "fr"),
    ],
)
def test_a_phone_follows_its_browser_and_the_shared_screen_the_host(serve, host, browser, phone):
    client = serve(table_of("Ann", "Bob"), host).client(headers={"Accept-Language": browser})
    assert f'lang="{phone}"' in client.get("/play").text
    assert f'lang="{host}"' in client.get("/").text


def test_pages_need_nothing_from_outside_and_nothing_that_plain_http_withholds(serve):
    served = serve(table_of("Ann", "Bob"))
    for path in ("/", "/play"):
        page = served.room.get(path)
        assert "default-src 'self'" in page.headers["content-security-policy"]
        for address in re.findall(r'(?:src|href)="(.*?)"', page.text):
            assert address.startswith("/") and served.room.get(address).is_success
    for script in STATIC.glob("*.js"):
        assert not re.search(r"crypto\.|clipboard|serviceWorker|https?://", script.read_text())


@pytest.mark.parametrize("mode", ["league", "finals"])
def test_at_every_point_of_a_night_a_phones_buttons_are_exactly_its_moves(mode):
    names = ["Ann", "Big Bob", "for", "7"][: 4 if mode == "league" else 2]
    table = table_of(*names, mode=mode, wins=2, series_wins=1, semi_wins=1, four_team=True, season_cards=True)
    served_night = ServedNight(table, "en", "http://127.0.0.1/")
    phones = [Visitor(served_night, (table.claim(seat),), "en") for seat in range(len(names))]
    while (room := table.view()).champion is None:
        for seat, phone in enumerate(phones):
            buttons = set(map(html.unescape, re.findall(r'data-move="(.*?)"', phone_html(phone))))
            is_due, moves = seat in table.snapshot(ROOM).due, set(table.record().replay().options(seat))
            assert is_due == any(it.startswith("ready") for it in buttons)
            # Ready stands for the start of a game, and the league deals with a GM only up to it.
            starts = {it for it in moves if isinstance(it, StartGame)}
            assert is_due or not starts
            dealings = {it for it in moves if isinstance(it, Draft | Buyout) and room.phase != "setup"}
            buttons = {it for it in buttons if not it.startswith(("wait", "call", "abandon", "ready"))}
            expected = moves - starts if is_due else moves - dealings
            assert {move_of(table, line) for line in buttons} == expected
        assert 'role="status"' in draw_screen(served_night)
        play_sensibly(table)
    assert "The Cup is yours!" in phone_html(phones[room.champion])


@pytest.mark.parametrize("mode", ["league", "finals"])
def test_a_whole_night_in_french_shows_no_english(mode):
    names = ["Anne", "Benoît", "Chloé", "Denis"][: 4 if mode == "league" else 2]
    table = table_of(*names, mode=mode, wins=3, series_wins=2, semi_wins=1, four_team=True, season_cards=True)
    served_night = ServedNight(table, "fr", "http://127.0.0.1/")
    room = Visitor(served_night, (), "fr")
    phone, pages = room._replace(tokens=(table.claim(0),)), [phone_html(room)]
    if mode == "league":
        table.submit(move_of(table, f"trade Benoît 100k for Anne {table.view().gms[0].roster[-1]}"), HOST)
    while True:
        pages += [
            draw_page("phone", phone_html(phone, PhoneChoices(partner=1)), phone.voice),
            draw_screen(served_night),
        ]
        if table.view().champion is not None:
            break
        play_sensibly(table)
    markup = re.sub(r"(?s)<script.*?</script>", "", "".join(pages))
    spoken = re.findall(r'(?:aria-label|alt|title|data-not-sent)="(.*?)"', markup)
    text = html.unescape(" ".join([re.sub(r"<[^>]*>", " ", markup), *spoken]))
    assert not_french(text, names) == set()


def test_a_game_between_bots_does_not_sweep_a_persons_score_off_the_screen():
    tables = (table_of("Ann", "Zinc*", "Volt*", "Yeti*", seed=seed) for seed in range(20))
    table = next(it for it in tables if 0 in it.view().fixtures[0])
    while not table.view().games:
        play_sensibly(table)
    first, second = table.view().games
    scene = scene_of(table.snapshot(ROOM), NightBoards(table.view(), Voice()))
    assert scene.feature.seats == first.seats != second.seats


class Stream:
    def __init__(self, phone, opened):
        self.phone, self.opened, self.drawn = phone, opened, draw_phone(phone, opened)

    def is_spared(self):
        """Takes in a change, and checks a drawing that is kept against a fresh one."""
        revision, fresh = self.drawn.unchanged_at(), draw_phone(self.phone, self.opened)
        if revision is None:
            self.drawn = fresh
            return False
        kept = re.sub(r'data-revision="\d+"', f'data-revision="{revision}"', self.drawn.content)
        assert kept == fresh.content
        return True


@pytest.mark.parametrize("prospects", [False, True])
def test_a_phone_that_is_spared_a_drawing_shows_just_what_a_fresh_one_would(prospects):
    rules = {"side_by_side": True, "season_cards": True, "loss_cards": 2, "semi_cards": True}
    rules |= {"prospects": prospects, "loss_pay": 100}
    table = table_of("Ann", "Bob", "Cy", "Dan", "Eve", wins=3, series_wins=1, four_team=True, **rules)
    served_night, spared = ServedNight(table, "en", "http://127.0.0.1/"), 0
    phones = [Visitor(served_night, (table.claim(seat),), "en") for seat in range(5)]
    streams = [
        Stream(phone, opened)
        for phone in phones
        for opened in (PhoneChoices("game", 0), PhoneChoices("game"))
    ]
    for turn in range(200):
        if table.view().champion is not None:
            break
        table.submit(*next_move(table, turn))
        if turn % 20 == 10:
            make(table, "undo")
        spared += sum(it.is_spared() for it in streams)
    assert spared > 40


@pytest.mark.parametrize(
    "rules",
    [
        {"box": True, "side_by_side": True, "season_cards": True},
        {"prospects": True, "side_by_side": True, "season_cards": True, "four_team": True, "semi_wins": 1},
    ],
)
def test_whatever_the_host_does_a_phone_is_drawn_as_it_would_be_afresh(rules):
    table = table_of("Ann", "Bob", "Cy", "Dan", "Eve", wins=2, series_wins=1, **rules)
    luck, served_night = random.Random(1), ServedNight(table, "en", "http://127.0.0.1/")
    phones = [Visitor(served_night, (table.claim(seat),), "en") for seat in range(4)]
    streams = [Stream(phone, PhoneChoices("game")) for phone in phones]
    for _ in range(120):
        by_verb = [moves for verb in VERBS if (moves := offered(table.snapshot(HOST), verb))]
        move = luck.choice(luck.choice(by_verb)) if by_verb and luck.random() < 0.9 else Undo()
        with suppress(Refusal):
            table.submit(move, SCRIPT)
        luck.choice(streams).is_spared()
        phone = luck.choice(phones)
        game, whole = phone_html(phone, PhoneChoices("game")), phone_html(phone)
        assert game.partition('<div class="view" data-key="league"')[0].rstrip() in whole
    assert table.snapshot(ROOM).revision > 60
