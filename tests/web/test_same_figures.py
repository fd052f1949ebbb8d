"""Every screen shows the same figures, the engine's, at every step of random nights."""

import io
import re
from html.parser import HTMLParser
from random import Random
from xml.etree.ElementTree import TreeBuilder

import pytest
from rich.console import Console

from blm.api import View as ApiView
from blm.cli.boards import Boards
from blm.core.voice import Voice
from blm.night.moves import Play
from blm.reports import Format, render
from blm.table.roles import ROOM
from tests.tables import make, table_of, view_of
from tests.web.tour import next_move

NAMES = ("Ann", "Bob", "Cy", "Dan")
VOID = {"meta", "link", "img", "br", "input"}
HURTFUL = {
    "hit": {"effect": "injury", "position": "F", "copies": 20},
    "shot": {"effect": "goals", "amount": 2, "copies": 8},
    "glove": {"effect": "save", "copies": 8},
}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self._tree = TreeBuilder()
        self.feed(html)
        self.root = self._tree.close()

    def handle_starttag(self, tag, attrs):
        self._tree.start(tag, {name: value or "" for name, value in attrs})
        if tag in VOID:
            self._tree.end(tag)

    def handle_endtag(self, tag):
        self._tree.end(tag)

    def handle_data(self, data):
        self._tree.data(data)


def text(element):
    return " ".join(" ".join(element.itertext()).split())


def of_class(element, name):
    return [it for it in element.iter() if name in it.get("class", "").split()]


def keyed(element, key):
    return element.find(f".//*[@data-key='{key}']")


def numbers(words):
    return [int(it) for it in re.findall(r"\d+", words)]


def rows_of(table):
    """Each GM's figures, in the order shown."""
    return [
        (text(row.find(".//bdi")), numbers(" ".join(map(text, row.findall("td")))))
        for row in table.find("tbody")
    ]


def typed_rows(lines):
    found = (re.match(rf"[\dA-Z]* *({'|'.join(NAMES)}) +([\d(●○·].*)", line) for line in lines.splitlines())
    return [(it[1], numbers(it[2])) for it in found if it]


class Screens:
    """All of them, at one moment."""

    def __init__(self, served, phones, host, seat):
        table = served.table
        self.view, self.seat = table.view(), seat
        self.tv, self.phone = Page(served.room.get("/").text).root, Page(phones[seat].get("/play").text).root
        self.host = text(Page(host.get("/host").text).root)
        self.json, self.api = phones[seat].get("/api/view").json(), ApiView(view_of(table, seat), ())
        self.report = Page(render(Format.HTML, table.record(), "Friday", Voice())).root

    def terminal(self, draw):
        console = Console(file=io.StringIO(), width=120)
        console.print(draw(Boards(self.view, Voice(), console)))
        return console.file.getvalue()

    def check_standings(self):
        view = self.view
        records = [(view.names[it], view.standings.records[it], view.cards[it]) for it in view.ranking()]

        def first(count, rows):
            return [(name, figures[:count]) for name, figures in rows]

        if not view.bracket.series:
            (ladder,) = of_class(self.tv, "ladder")
            assert first(3, rows_of(ladder)) == [
                (gm, [it.wins, it.losses, cards]) for gm, it, cards in records
            ]
        (ladder,) = of_class(self.phone, "ladder")
        assert first(4, rows_of(ladder)) == [(gm, [*it[:3], cards]) for gm, it, cards in records]
        typed = first(6, typed_rows(self.terminal(Boards.standings)))
        assert typed == [(gm, [*it[:2], it.played, *it[2:], cards]) for gm, it, cards in records]
        (table,) = of_class(self.report, "standings")
        assert rows_of(table) == [(gm, [at + 1, it.played, *it]) for at, (gm, it, _) in enumerate(records)]
        assert self.json["gms"] == {gm: it._asdict() | {"cards": cards} for gm, it, cards in records}

    def check_series(self, series):
        wins = [(self.view.names[seat], count) for seat, count in zip(series.seats, series.wins, strict=True)]
        shown = of_class(keyed(self.tv, "series-{}-{}".format(*series.seats)), "seeded")
        assert [(text(it.find(".//bdi")), int(text(it.find("b")))) for it in shown] == wins
        at = self.view.bracket.series.index(series)
        shown = of_class(keyed(self.phone, "bracket"), "pairing")[-1 - at].findall("p")
        assert [(text(it.find(".//bdi")), int(text(it.find("b")))) for it in shown] == wins
        typed = typed_rows(self.terminal(lambda boards: boards.bracket()[at]))
        assert [(gm, figures[0]) for gm, figures in typed] == wins
        box = of_class(self.report, "bracket")[0].findall(".//table")[at]
        assert [(gm, figures[-1]) for gm, figures in rows_of(box)] == wins

    def check_game(self, game):
        """The one that the phone is playing."""
        names, score = [self.view.names[seat] for seat in game.seats], list(game.score)
        benches = game.pending().benches
        plus50 = [[it.plus50] if game.matchup.has_plus50 else [] for it in benches]
        lines = [[*(it.goals[side] for it in game.periods), *plus50[side]] for side in (0, 1)]
        with_totals = [(names[side], [*lines[side], score[side]]) for side in (0, 1)]

        on_tv = keyed(self.tv, "game-{}-{}".format(*game.seats))
        assert [int(text(it)) for it in of_class(on_tv, "tally")] == score
        for table in on_tv.iter("table"):
            assert [numbers(text(row)) for row in table.find("tbody")] == lines
        for shown, bench in zip(of_class(on_tv, "on-ice"), benches, strict=False):
            assert text(shown).endswith(f"power {bench.power}")
        for side, shown in enumerate(of_class(keyed(self.phone, "score"), "bench")):
            assert int(text(shown.find("b"))) == score[side]
            to_come = [] if game.regulation_over else [goals for goals in plus50[side] if goals]
            assert list(map(int, re.findall(r"\+(\d+) for power", text(shown)))) == to_come
        assert f"{names[0]} {score[0]}, {names[1]} {score[1]}" in self.host
        typed = typed_rows(self.terminal(lambda it: it.scoreboard(it._boards.game_of(game.seats))))
        assert [(gm, figures[: len(lines[0]) + 1]) for gm, figures in typed] == with_totals
        boxes = [it for it in self.report.iter("table") if "under way" in text(it)]
        assert with_totals in map(rows_of, boxes)
        assert self.json["game"]["score"] == list(self.api.game.score) == score

        power = f"power {benches[game.seats.index(self.seat)].power}"
        assert power in text(keyed(keyed(self.phone, "team"), "line-up"))
        assert power in self.terminal(lambda boards: boards.rosters([self.seat]))
        assert power in text(self.report)

        assert self.json["game"]["win_chance"] == list(self.api.game.win_chance)
        percent = numbers(text(keyed(self.phone, "chance")))[0]
        assert abs(percent - 100 * self.api.game.win_chance[game.seats.index(self.seat)]) < 1
        assert dict(typed)[self.view.names[self.seat]][-1] == percent
        for shown in of_class(on_tv, "chances"):
            assert numbers(text(shown))[game.seats.index(self.seat)] == percent


@pytest.mark.parametrize(
    ("seed", "gms", "rules"),
    [
        (1, 4, {"side_by_side": True, "season_cards": True, "season_plus50": True, "deck": HURTFUL}),
        (2, 3, {}),
        (3, 2, {"mode": "finals", "deck": HURTFUL}),
    ],
)
def test_every_screen_shows_the_same_figures_at_every_step(serve, seed, gms, rules):
    table, luck = table_of(*NAMES[:gms], seed=seed, wins=2, series_wins=1, **rules), Random(seed)
    served = serve(table)
    phones, host, power_was_at_stake = [served.phone(name) for name in NAMES[:gms]], served.host(), False
    while (view := table.view()).champion is None:
        seat = luck.choice(luck.choice(view.live).seats if view.live else view.seated)
        screens = Screens(served, phones, host, seat)
        if view.mode == "league":
            screens.check_standings()
        for series in view.bracket.under_way if view.live or view.games else ():
            screens.check_series(series)
        if game := view.game_of(seat):
            screens.check_game(game)
            power_was_at_stake |= game.pending().benches != game.benches
        take_a_step(table, luck)
    assert power_was_at_stake or "deck" not in rules


def take_a_step(table, luck):
    move, actor = next_move(table, luck.randrange(100))
    plays = [it for it in table.snapshot(actor).view.options if isinstance(it, Play)]
    table.submit(luck.choice(plays) if plays and luck.random() < 0.5 else move, actor)
    if luck.random() < 0.05 and table.snapshot(ROOM).view.champion is None:
        make(table, "undo")
