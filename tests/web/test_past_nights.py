import html
import re

import pytest

from blm.saves.archive import Archive
from tests.saves.hosts import sql
from tests.tables import play_sensibly, table_of
from tests.web.test_lobby import order, refusal

UPLOAD = {"Content-Type": "application/octet-stream"}


def played(*names, seed=1):
    table = table_of(*names, seed=seed, wins=2, series_wins=1)
    while table.view().champion is None:
        play_sensibly(table)
    return table.record()


@pytest.fixture
def winter(serve, db):
    for seed, names in enumerate([("Ann", "Bob"), ("Ann", "Robert"), ("Ann", "<b>Cy")]):
        Archive(db).add(played(*names, seed=seed))
    return serve(saves=db)


def test_everyone_reads_past_nights_reports_and_records_but_only_the_host_is_offered_the_tidying(winter):
    listed = winter.room.get("/nights").text
    assert all(f'href="/nights/{number}"' in listed for number in (1, 2, 3))
    assert "/host/" not in listed and "/api/host/nights/delete" in winter.host().get("/nights").text
    for path in ("/nights", "/nights/3", "/records"):
        page = winter.room.get(path).text
        assert "<b>Cy" not in page and "<b>Cy" in html.unescape(page)
    assert "Robert" not in winter.room.get("/records?until=2001-01-01").text


def test_a_saved_report_is_the_file_to_send_round_with_no_bar_and_no_script(winter):
    saved = winter.room.get("/nights/1?download=1")
    assert "night-1.html" in saved.headers["content-disposition"]
    assert "Bob" in saved.text and "<script" not in saved.text


@pytest.mark.parametrize(("path", "says"), [("/nights/9", "9"), ("/records?since=soon", "soon")])
def test_a_missing_night_or_a_bad_date_gets_a_page_that_says_so(winter, path, says):
    answer = winter.room.get(path, headers={"Accept": "text/html"})
    assert answer.is_client_error and says in answer.text.partition("<h1>")[2].partition("</h1>")[0]


def test_a_night_is_deleted_after_a_question_and_restored(winter):
    host = winter.host()
    assert refusal(host, "host/nights/delete", night=2) == "are-you-sure"
    assert "Robert" in host.get("/records").text
    order(host, "nights/delete", night=2, sure=True)
    assert "Robert" not in host.get("/records").text + winter.room.get("/nights").text
    order(host, "nights/restore", night=2)
    assert "Robert" in host.get("/records").text
    order(host, "carry-on", night=2)
    assert refusal(host, "host/nights/delete", night=2, sure=True) == "night-under-way"


def test_two_names_are_merged_and_parted_again(winter):
    host = winter.host()
    assert refusal(host, "host/nights/merge", old="Ann", new="Bob") == "shared-a-night"
    order(host, "nights/merge", old="Robert", new="Bob")
    assert "Robert" not in host.get("/records").text
    order(host, "nights/unmerge", old="Robert")
    assert "Robert" in host.get("/records").text


def test_nights_pass_from_one_host_to_another_and_none_is_added_twice(winter, serve, db):
    other = serve()
    host, exported = other.host(), winter.host().get("/host/nights/2/export").content
    for data, says in [(exported, "1 night was added"), (db.read_bytes(), "2 nights were added")]:
        assert says in host.post("/api/host/nights/import", content=data, headers=UPLOAD).json()["question"]
    for junk in (b"", b"\xff\xd8\xff", db.read_bytes()[:5000]):
        answer = host.post("/api/host/nights/import", content=junk, headers=UPLOAD)
        assert answer.is_error and "/" not in answer.json()["message"]
    assert len(other.evening.archive.listings()) == 3


def test_an_unfinished_night_is_not_exported_since_that_would_show_every_hand(serve, db):
    Archive(db).add(table_of("Ann", "Bob").record())
    assert serve(saves=db).host().get("/host/nights/1/export").json()["error"] == "night-not-over"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_no_page_sends_its_reader_to_a_terminal(winter, serve, db, lang):
    host, other, asking = winter.host(), serve().host(), {"Accept-Language": lang}
    order(host, "nights/delete", night=1, sure=True)
    sql(db, "DELETE FROM amendment WHERE night = 2 AND revision > 2")
    said = [host.get(f"/nights{path}", headers=asking) for path in ("", "/1", "/2", "/9")]
    said += [other.get(path, headers=asking) for path in ("/records", "/nights/1")]
    for data in (db.read_bytes(), db.read_bytes()[:200], b"junk"):
        said.append(other.post("/api/host/nights/import", content=data, headers=UPLOAD | asking))
    assert [it.is_error for it in said] == [False, True, True, True, False, True, True, True, True]
    assert re.findall(r"blm [a-z]+|--db", " ".join(it.text for it in said)) == []


def test_dates_picked_the_wrong_way_round_are_read_the_right_way(winter):
    page = winter.room.get("/records?since=2999-01-01&until=2001-01-01").text
    assert "Robert" in page and 'name="since" value="2001-01-01"' in page


def test_a_page_that_refuses_leads_back_to_the_records(winter):
    answer = winter.room.get("/records?since=2999&until=2001", headers={"Accept": "text/html"})
    assert answer.is_client_error and 'href="/records"' in answer.text


def test_the_night_on_the_table_is_neither_offered_for_deleting_nor_asked_about(winter):
    host = winter.host()
    assert host.get("/nights").text.count("/api/host/nights/delete") == 3
    order(host, "carry-on", night=2)
    assert host.get("/nights").text.count("/api/host/nights/delete") == 2
    assert refusal(host, "host/nights/delete", night=2) == "night-under-way"
