"""Notes are kept with a night, or with the file, outside any log."""

from blm.night.log import Amendment, Cause
from blm.saves.archive import Archive
from tests.tables import record_of


def test_notes_merge_by_key_and_none_deletes_one(db):
    first, second = (Archive(db).add(record_of("Ann", "Bob")) for _ in range(2))
    first.set_notes({"offers": [{"from": 0}], "phones": True})
    first.set_notes({"calls": {"é": 0}, "phones": None, "never set": None})
    assert first.notes() == Archive(db).open(1).notes == {"offers": [{"from": 0}], "calls": {"é": 0}}
    assert second.notes() == Archive(db).notes() == {}


def test_notes_are_written_with_their_amendment_or_not_at_all(db):
    record = record_of("Ann", "Bob")
    night, view = Archive(db).add(record), record.replay().view()
    assert night.append(0, Amendment(Cause.MOVE, 0), view, {"offers": 1})
    assert not night.append(0, Amendment(Cause.MOVE, 0), view, {"offers": 2})
    assert night.notes() == {"offers": 1}


def test_the_files_own_notes_need_no_night(db):
    assert Archive(db).notes() == {} and not db.exists()
    Archive(db).set_notes({"lobby": ["Ann"]})
    assert Archive(db).notes() == {"lobby": ["Ann"]}
    assert Archive(db).listings() == [] and Archive(db).latest() is None
