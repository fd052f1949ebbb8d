"""One kind of action and one door: what pages offer, what they are asked, and the ways out of a refusal."""

import re

import pytest

from blm.boards.explain import explain, explain_on_a_page
from blm.core.problems import Refusal
from blm.core.voice import Voice
from blm.night import night
from blm.table.questions import AreYouSure
from blm.table.roles import HOST, in_seat
from tests.cli.keyboard import Sitting
from tests.tables import make, move_of, table_of
from tests.web.test_hosts_page import HostsPage, answers
from tools.messages import forms, source_messages

TYPING = re.compile(r"\b[Tt]ypes?\b|\bblm [a-z]+$|: (abandon|adjust|free|play|rejoin|roll|roster) [{0-9]")
REACHES_A_PAGE = re.compile(r"(boards|cards|cup|game|night|season|table|web)/(?!rulebook|server|explain)")
AN_ASIDE = "To say yes, type “free {gm}”. They then tap their name."
"""Pages leave asides out."""


def test_no_sentence_that_can_reach_a_page_speaks_of_typing_a_command():
    sentences = {
        text
        for message in source_messages()
        if any(REACHES_A_PAGE.match(path) for path, _ in message.locations)
        for text in forms(message.id)
    }
    assert len(sentences) > 500 and set(filter(TYPING.search, sentences)) == {AN_ASIDE}


@pytest.mark.parametrize(
    ("before", "refused", "typed"),
    [
        ([], "trade Ann card for Bob", "adjust Ann +1 card"),
        (["game Ann Bob"], "result Ann 3 Bob 1", "abandon Ann"),
        (["game Ann Bob"], "roll 4 1", "rule die 1,1,2,2,3,3,4"),
        (["leave Cy"], "join Cy", "rejoin Cy"),
    ],
)
def test_a_way_out_is_a_line_at_the_prompt_and_a_button_for_the_host(serve, before, refused, typed):
    table = table_of("Ann", "Bob", "Cy", box=True)
    make(table, *before)
    with pytest.raises(Refusal) as raised:
        make(table, refused)
    say = Voice(names=table.view().names)
    assert explain(raised.value, say).endswith(f"Type: {typed}")
    assert typed not in explain_on_a_page(raised.value, say)
    answer = HostsPage(serve(table)).post(refused, ask=False)
    assert [fields["move"] for _, fields in answers(answer)] == [typed]


def test_a_phone_is_offered_no_way_out_that_is_the_hosts(serve):
    served = serve(table_of("Ann", "Bob", box=True))
    answer = served.send(served.phone("Ann"), "trade Ann card for Bob").json()
    assert "the host can put it right" in answer["message"] and "question" not in answer


def test_only_a_tap_is_asked_what_guards_against_a_stray_touch(serve):
    served = serve(table_of("Ann", "Bob"))
    table, size = served.table, len(served.table.view().gms[0].roster)
    with pytest.raises(AreYouSure):
        table.submit(move_of(table, "draft Ann F"), HOST, ask=True, tapped=True)
    assert len(table.view().gms[0].roster) == size
    Sitting(table, "draft ann f")
    served.send(served.phone("Ann"), "draft Ann F").raise_for_status()
    assert len(table.view().gms[0].roster) == size + 2


def test_a_typed_line_and_a_tap_each_build_every_view_once(serve, monkeypatch):
    served = serve(table_of("Ann", "Bob"))
    ann, built, view_of = served.phone("Ann"), [], night.view_of
    monkeypatch.setattr(night, "view_of", lambda state, seat: built.append(seat) or view_of(state, seat))
    served.send(
        ann, "game " + " ".join(served.table.view().names[it] for it in served.table.view().upcoming[0])
    )
    ann.get("/play")
    assert sorted(built, key=str) == [0, None]
    assert served.table.snapshot(in_seat(0)) is served.table.snapshot(in_seat(0))
    built.clear()
    Sitting(served.table, "roll")
    assert built == [None]
