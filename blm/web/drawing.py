"""Views into HTML. A page is drawn whole on the server, so that its script knows no rule and no word."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from blm.boards import labels, situation
from blm.boards.explain import explain_on_a_page
from blm.boards.prose import prose
from blm.core.actions import Action
from blm.core.notation import join_words
from blm.core.short_names import short_names
from blm.core.voice import MARKS, Voice
from blm.game.rosters import POSITIONS
from blm.night.state import PHASES
from blm.table.offers import offer_text

WHILE_LOADING = (files("blm.web") / "templates" / "while_loading.js").read_text(encoding="utf-8")
"""The one script that a page holds itself."""


def draw_page(kind: str, content: str, voice: Voice, scene: str = "") -> str:
    marked = {"content": Markup(content), "while_loading": Markup(WHILE_LOADING)}
    return render("page.html", kind=kind, say=voice, scene=scene, **marked)


def dialog(say: Voice, lines: Sequence[str], instead: Sequence[Action] = (), *, asks: bool = False) -> str:
    """What goes in the one dialog that all pages have. If it `asks`, it takes a yes."""
    return render("question.html", say=say, lines=lines, instead=instead, takes_a_yes=asks)


def render(template: str, /, **facts: Any) -> str:
    return _templates().get_template(template).render(facts)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["word"] = lambda word: join_words([word])
    templates.filters["prose"] = prose
    templates.globals.update(
        MARKS,
        PHASES=PHASES,
        POSITIONS=POSITIONS,
        labels=labels,
        short_names=short_names,
        situation=situation,
        explain=explain_on_a_page,
        offer_text=offer_text,
    )
    return templates
