import re
import tomllib

import pytest

from blm.cards.actions import KINDS
from blm.cards.effects import Moment
from blm.cli.commands.reference import write_components
from blm.core.voice import LANGUAGES, Voice
from blm.files.decks import deck_from
from blm.files.rulesets import ruleset_from
from tests.cards.decks import COMPOSED
from tests.process import ROOT


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_written_deck_reads_back_explains_every_field_and_its_examples_work(tmp_path, lang):
    ruleset = ruleset_from({"deck": COMPOSED})
    text = write_components(tmp_path, ruleset, Voice(lang))[0].read_text(encoding="utf-8")
    assert deck_from(tomllib.loads(text)) == ruleset.deck
    assert [it for it in (*KINDS, *Moment) if f"#   {it} " not in text] == []
    with_examples = re.sub(r"(?m)^#   (\[|\w+ = )", r"\1", text)
    assert deck_from(tomllib.loads(with_examples)).ids[:3] == ("late-rally", "video-review", "line-brawl")


def test_the_manual_lists_every_effect_and_condition():
    page = (ROOT / "docs/your-box.md").read_text(encoding="utf-8")
    assert [it for it in (*KINDS, *Moment) if f"`{it}`" not in page] == []
