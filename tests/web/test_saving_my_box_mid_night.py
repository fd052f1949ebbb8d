"""Saving My box during a night leaves that night as it is, at the prompt and on the pages."""

from dataclasses import replace

import httpx

from blm.cli.options import Phones
from blm.cli.phones import PhoneService
from blm.cli.terminal import plain_terminal
from blm.core.voice import Voice
from blm.evening.evening import Evening
from blm.saves.archive import Archive
from blm.table.roles import in_seat
from blm.table.table import Table
from blm.web.site import Site
from tests.tables import make, record_of, table_of


def test_the_prompt_goes_on_until_the_hosts_page_leaves_the_night(tmp_path):
    terminal, record = replace(plain_terminal(Voice()), db=tmp_path / "nights.db"), record_of("Ann", "Bob")
    storage, phones = Archive(terminal.db).add(record), PhoneService(Phones(True, "127.0.0.1", 0), terminal)
    with phones.serving(Table(record, storage), storage):
        phones.invite()
        with httpx.Client(base_url=phones.want().urls[0], trust_env=False, timeout=60) as host:
            host.get(phones.want().new_hosts_link())
            host.post("/api/host/box/save", json={"form": "saved", "die": "0 1 2"}).raise_for_status()
            assert not phones.moved_on
            host.post("/api/host/to-lobby", json={"sure": True}).raise_for_status()
            assert phones.moved_on


def test_a_phone_keeps_its_notice(tmp_path):
    evening, table = Evening(Archive(tmp_path / "nights.db")), table_of("Ann", "Zinc*")
    evening.serve(1, table)
    site = Site(evening, "en", "http://127.0.0.1:8050/")
    make(table, "trade Ann for Zinc 100k", actor=in_seat(0))
    notice = site.served.notices.latest[0]
    evening.follow_my_box()
    site.move_to(["http://127.0.0.2:8050/"])
    assert site.served.notices.latest.get(0) is notice and site.served.url == "http://127.0.0.2:8050/"
