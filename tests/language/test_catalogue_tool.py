"""`make messages`."""

import gettext

from babel.messages import Catalog

from tools import messages


def source(*phrases):
    template = Catalog()
    for phrase in phrases:
        template.add(phrase)
    return template


def test_a_new_language_from_start_to_compiled(tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "LOCALE", tmp_path)
    assert messages.refresh("de", source("Breakaway", "Shutout")) == ["Breakaway", "Shutout"]

    path = messages.catalogue_path("de")
    path.write_text(path.read_text().replace('"Breakaway"\nmsgstr ""', '"Breakaway"\nmsgstr "Alleingang"'))
    # A changed phrase is translated afresh, never guessed from its like.
    assert messages.refresh("de", source("Breakaway", "Breakaways")) == ["Breakaways"]
    assert "Shutout" not in path.read_text()
    assert gettext.translation("blm", tmp_path, ["de"]).gettext("Breakaway") == "Alleingang"
