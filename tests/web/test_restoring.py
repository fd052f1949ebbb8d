"""A host who only uses the browser can restore a damaged saves file."""

import pytest

from blm.table.roles import SCRIPT
from tests.saves.hosts import run
from tests.saves.test_backups import CUP, HARM, SHORT, everything, finish_a_night
from tests.web.test_lobby import order, refusal


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("harm", ["header", "a move"])
def test_a_host_in_the_browser_is_shown_the_way_out_and_no_command(serve, db, harm, lang):
    for _ in range(2):
        finish_a_night()
    before, served = everything(), serve(saves=db)
    host, asking = served.host(), {"Accept-Language": lang}
    assert "nights/restore" not in host.get("/nights").text
    HARM[harm](db)
    refused = served.room.get("/nights/2", headers=asking).json()["message"]
    page = host.get("/nights", headers=asking).text
    assert {"en": "Past nights", "fr": "Soirées passées"}[lang] in refused
    assert "/api/host/nights/restore" in page and "blm " not in refused + page
    assert "nights.damaged.db" in order(host, "nights/restore")["question"]
    assert everything() == before and refusal(host, "host/nights/restore") == "nothing-to-restore"


@pytest.mark.parametrize("harm", ["header", "a move"])
def test_the_night_on_the_table_loses_no_move_by_a_restore(serve, db, harm):
    finish_a_night()
    run("league", "Ann", "Bob", *SHORT, moves=CUP[:2])
    served = serve(saves=db)
    host = served.host()
    order(host, "carry-on", night=2)
    HARM[harm](db)
    assert "Night 2 is whole again" in order(host, "nights/restore")["question"]
    order(host, "move", move=CUP[2], at=served.table.snapshot(SCRIPT).revision)
    assert len(run("report", 2, "--json").json["games"]) == 3
