"""Views into HTML. A page is drawn whole on the server, so that its script knows no rule and no word."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from blm.boards import labels, situation, tonight
from blm.core.limits import MAX_SCORE
from blm.core.notation import join_words
from blm.core.players import line_up
from blm.core.rules import STAGE_NAMES
from blm.core.voice import MARKS, Voice
from blm.game.game import outcome_text
from blm.game.rosters import vacancies_text
from blm.table.events import offer_text
from blm.web import words


def draw_page(kind: str, content: str, voice: Voice, scene: str = "") -> str:
    return render("page.html", kind=kind, content=Markup(content), say=voice, scene=scene)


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
    templates.globals.update(
        MARKS,
        words=words,
        labels=labels,
        situation=situation,
        tonight=tonight,
        line_up=line_up,
        STAGE_NAMES=STAGE_NAMES,
        offer_text=offer_text,
        outcome_text=outcome_text,
        vacancies_text=vacancies_text,
        MAX_SCORE=MAX_SCORE,
    )
    return templates
