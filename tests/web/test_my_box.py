"""My box: an owner enters their deck, die and players, and set-up offers them."""

import html
import re
import tomllib
from dataclasses import dataclass

import pytest

from blm.cards import actions
from blm.files.decks import built_in_deck, deck_from
from blm.table.questions import AreYouSure
from blm.table.roles import HOST
from tests.tables import make, move_of

SHOT = {"title": "Slap shot", "copies": "36", "league_copies": "32", "effect-0": "goals", "amount-0": "2"}
PLAYERS = {"G": "10 9", "D": "9, 9r, 8, 8", "F": '10 9 9 8 8 "7r:Big Moose"'}


class Owner:
    def __init__(self, served):
        self.served, self.evening, self.client = served, served.evening, served.host()

    @property
    def page(self):
        return self.client.get("/host/box").text

    def send(self, what, fields=None, **more):
        key = re.search(r'name="form" value="(\w+)"', self.page)[1]
        return self.client.post(f"/api/host/box/{what}", json={"form": key, **(fields or {}), **more})

    def does(self, what, fields=None, **more):
        answer = self.send(what, fields, **more)
        assert answer.is_success, answer.text
        return html.unescape(answer.json().get("content", ""))

    def uploads(self, text, query=""):
        headers = {"Content-Type": "application/octet-stream"}
        return self.client.post(f"/api/host/box/upload{query}", content=text, headers=headers)

    def lobby(self, what, **fields):
        self.client.post(f"/api/host/{what}", json=fields).raise_for_status()

    def starts(self, *, box=False):
        for name in ("Ann", "Bob", "Cy"):
            self.lobby("lobby/person", name=name)
        if box:
            self.lobby("lobby/answer", question="box", answer="yes")
            self.lobby("lobby/answer", question="season_cards", answer="yes")
        self.lobby("start")
        return self.served.table

    def starts_a_game_beside_the_box(self):
        table = self.starts(box=True)
        make(table, *(f"result {gm} 5 Cy 1" for gm in ("Ann", "Bob") * 2))
        make(table, *(f"roster {gm} G8 D8 D8 F8 F8 F8" for gm in ("Ann", "Bob")), "game Ann Bob")
        return table

    @property
    def files(self):
        return {it.name: it.read_bytes() for it in self.evening.my_box.folder.glob("*.toml")}


@pytest.fixture
def owner(serve, db):
    return Owner(serve(saves=db))


def test_with_no_box_saved_nothing_changes(owner):
    assert "My box?" not in owner.client.get("/host").text and "A new card" in owner.page
    assert owner.starts().view().deck == built_in_deck() and not owner.evening.my_box.folder.exists()


def test_a_saved_box_is_offered_after_a_restart(owner, serve, db):
    owner.does("add", SHOT)
    owner.does("save", PLAYERS, die="0 1 2 4")
    again = Owner(serve(saves=db))
    assert "Play with what you saved in My box?" in again.client.get("/host").text
    view = again.starts().view()
    assert (view.deck.ids, view.rules.die, len(view.players)) == (("slap-shot",), (0, 1, 2, 4), 12)
    assert str(view.players[-1]) == "F7r:Big Moose"


def test_the_offer_can_be_declined(owner):
    owner.does("add", SHOT)
    owner.does("save")
    owner.lobby("lobby/answer", question="my-box", answer="no")
    assert owner.starts().view().deck == built_in_deck()


def test_the_sentence_and_the_count_follow_the_typing(owner):
    drawn = owner.does("typing", SHOT, when="trailing")
    assert "Ann plays Slap shot: if Ann is trailing, +2 goals this period." in drawn
    drawn = owner.does("add", SHOT, copies="3", league_copies="2")
    assert "3 of the book's 36" in drawn and "2 of the book's 32" in drawn


def test_nothing_typed_is_lost_to_a_mistake_or_a_restart(owner, serve, db):
    typed = {"title": "Brawl", "copies": "lots", "effect-0": "manual", "text-0": "", "die": "1 2 x"}
    refused = owner.send("add", typed).json()["message"].splitlines()
    assert sorted(line.split(":")[0] for line in refused) == ["How many", "What the card says"]
    page = Owner(serve(saves=db)).page
    assert all(f'value="{it}"' in page for it in ("Brawl", "lots", "1 2 x")) and '"manual" selected' in page


def test_any_card_comes_back_from_the_form_as_it_went_in(owner):
    owner.does("add", SHOT)
    ticked = {"effect-0": "save", "stops-0:slap-shot": "on", "effect-1": "injury", "position-1": "any"}
    owner.does("add", ticked, title="Glove", copies="1", when="G9+")
    form = owner.evening.my_box.form()
    assert form.cards["glove"]["effects"] == [
        {"effect": "save", "stops": ["slap-shot"]},
        {"effect": "injury", "position": "any"},
    ]
    for card in ("glove", "slap-shot"):
        owner.does("edit", card=card)
        owner.does("add", owner.evening.my_box.form().card)
    assert owner.evening.my_box.form().cards == form.cards


def test_a_card_is_not_removed_from_under_a_save_that_names_it(owner):
    owner.does("add", SHOT)
    owner.does("add", {"effect-0": "save", "stops-0:slap-shot": "on"}, title="Glove", copies="1")
    owner.does("edit", card="slap-shot")
    assert "“Glove” names this card" in owner.send("remove", sure=True).json()["message"]
    owner.does("edit", card="glove", sure=True)
    owner.does("remove", sure=True)
    assert list(owner.evening.my_box.form().cards) == ["slap-shot"]


def test_a_new_effect_needs_no_work_on_the_form(owner, monkeypatch):
    monkeypatch.setitem(actions.KINDS, "fine", None)  # So that it is gone again after the test.

    @dataclass(frozen=True)
    class Fine(actions.CardAction, kind="fine"):
        wording = actions.Wording("a fine of {n}")
        amount: int

    assert re.search(r'value="fine">a fine of 1<', owner.page)
    assert "Slap shot: a fine of 2." in owner.does("typing", SHOT | {"effect-0": "fine"})
    owner.does("add")
    assert owner.evening.my_box.form().finished()[0].effect.actions == (Fine(2),)


@pytest.mark.parametrize(
    ("card", "typed", "told"),
    [
        ({"copies": "3"}, {}, "this one has 3"),
        ({"copies": "20"}, {}, "not the book's number"),
        ({}, {"title": "Glo"}, "half entered"),
        ({}, {"die": "2 2"}, "The die: The die needs"),
        ({}, PLAYERS | {"G": "9"}, "Goalies: There are too few"),
        ({}, PLAYERS | {"D": "9 9 8 11"}, "Defencemen: “D11”"),
    ],
)
def test_a_half_finished_box_changes_nothing(owner, card, typed, told):
    owner.does("add", SHOT | card)
    answer = owner.send("save", typed)
    assert answer.status_code == 409 and told in answer.json()["message"]
    assert not owner.files and owner.evening.lobby.plan().ruleset.deck == built_in_deck()


def test_the_files_pass_to_another_owner(owner, serve):
    owner.does("add", SHOT)
    owner.does("save", PLAYERS)
    other = Owner(serve())
    for name in ("deck", "players"):
        other.uploads(owner.client.get(f"/host/box/{name}.toml").content).raise_for_status()
    other.does("save")
    assert other.files == owner.files
    assert deck_from(tomllib.loads(other.files["deck.toml"].decode())).ids == ("slap-shot",)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (b"\x89PNG\0\0\0\1\2", "not a text file"),
        (b"[shot", "Line 1"),
        (b'[shot]\neffect = "goals"\namount = 12\ncopies = 20', "shot: amount: This must be"),
        (b'players = ["G11", "D9", "F9"]', "players: 1: “G11”"),
    ],
)
def test_a_bad_upload_changes_nothing(owner, text, told):
    owner.does("add", SHOT)
    before, answer = owner.page, owner.uploads(text, "?replace=1")
    assert answer.status_code == 409 and told in answer.json()["message"] and owner.page == before


def test_an_upload_asks_before_it_replaces_typed_cards(owner):
    owner.does("add", SHOT)
    deck = b'[trap]\neffect = "shutout"\ncopies = 20'
    assert "in place of" in owner.uploads(deck).json()["question"] and "Slap shot" in owner.page
    owner.uploads(deck, "?replace=1")
    assert list(owner.evening.my_box.form().cards) == ["trap"]


def test_a_file_spoilt_by_hand_is_named_and_set_aside(owner, serve, db):
    owner.does("add", SHOT)
    owner.does("save")
    owner.evening.my_box.deck.write_text("[shot")
    again = Owner(serve(saves=db))
    assert "so it is not offered" in again.client.get("/host").text
    assert "cannot be used" in again.page and again.starts().view().deck == built_in_deck()
    again.does("add", SHOT)
    again.does("save")
    assert again.files["deck.old.toml"] == b"[shot"


def test_a_guest_cannot_change_it(owner):
    guest = owner.served.joined("Eve")
    for what in ("typing", "add", "edit", "remove", "cancel", "built-in", "save", "keep", "upload"):
        assert guest.post(f"/api/host/box/{what}", json={"form": "saved", **SHOT}).status_code == 403
    assert guest.get("/host/box").status_code == 403 and not owner.evening.my_box.folder.exists()


def test_a_night_under_way_keeps_its_deck_and_the_next_has_the_new_one(owner):
    table = owner.starts()
    owner.does("add", SHOT)
    owner.does("save")
    assert table.view().deck == owner.evening.archive.open(1).view.deck == built_in_deck()
    owner.lobby("to-lobby", sure=True)
    owner.lobby("same-again", night=1)
    assert owner.served.table.view().deck.ids == ("slap-shot",)


def test_a_title_stays_text(owner):
    title = "<b>{gm}</b> & 'x' ]"
    owner.does("add", SHOT, title=title)
    owner.does("typing", {"effect-0": "save"}, title=f"{title}2")
    assert "<b>{gm}" not in owner.page and html.unescape(owner.page).count(title) == 4
    owner.does("cancel")
    owner.does("save")
    assert [card.title for card in owner.starts().view().deck] == [title]


def test_cards_named_at_the_table_are_kept_with_one_tap(owner):
    table = owner.starts_a_game_beside_the_box()
    make(table, 'play Ann named "Slap shot" +2', "play Bob named Brawl")
    assert "Keep Slap shot and Brawl in My box" in owner.client.get("/host").text
    owner.lobby("box/keep")
    assert "Keep Slap shot" not in owner.client.get("/host").text
    owner.lobby("to-lobby", sure=True)
    owner.lobby("start")
    deck = owner.served.table.view().deck
    assert deck.ids == (*built_in_deck().ids, "slap-shot", "brawl") and deck["brawl"].copies == 1


def test_a_card_played_more_often_than_an_owners_deck_holds_it_is_asked_about(owner):
    owner.does("add", SHOT, copies="34", league_copies="30")
    owner.does("add", SHOT, title="Trap", copies="2", league_copies="")
    owner.does("save")
    table = owner.starts_a_game_beside_the_box()
    for gm in ("Ann", "Bob"):
        table.submit(move_of(table, f"play {gm} trap"), HOST, ask=True)
    third = move_of(table, "play Ann trap")
    with pytest.raises(AreYouSure, match="more-than-the-deck"):
        table.submit(third, HOST, ask=True)
    table.submit(third, HOST, sure=True)
    assert len(table.view().live[0].played) == 3


def test_the_built_in_decks_counts_are_never_asked_about(owner):
    table = owner.starts_a_game_beside_the_box()
    for gm in ("Ann", "Bob"):
        table.submit(move_of(table, f"play {gm} hat-trick"), HOST, ask=True)
    assert len(table.view().live[0].played) == 2
