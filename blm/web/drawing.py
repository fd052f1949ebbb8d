"""Views into HTML. A page is drawn whole on the server, so that its script knows no rule and no word."""

from collections.abc import Callable
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from blm.boards import labels, situation, tonight
from blm.core.limits import MAX_SCORE
from blm.core.notation import join_words
from blm.core.players import line_up, plus50
from blm.core.rules import STAGE_NAMES
from blm.core.voice import MARKS, Voice
from blm.cup.series import series_text
from blm.game.game import game_title, outcome_text
from blm.game.rosters import power_text, vacancies_text
from blm.table.events import offer_text
from blm.web import words
from blm.web.team_colours import kits


def draw_page(kind: str, content: str, voice: Voice, scene: str = "") -> str:
    return render("page.html", kind=kind, content=Markup(content), say=voice, scene=scene)


def macros_of(template: str, facts: dict[str, Any]) -> dict[str, Callable[..., Markup]]:
    module = _templates().get_template(template).make_module(facts)
    return {name: macro for name, macro in vars(module).items() if callable(macro)}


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
        kits=kits,
        line_up=line_up,
        plus50=plus50,
        STAGE_NAMES=STAGE_NAMES,
        game_title=game_title,
        offer_text=offer_text,
        outcome_text=outcome_text,
        power_text=power_text,
        series_text=series_text,
        vacancies_text=vacancies_text,
        MAX_SCORE=MAX_SCORE,
    )
    return templates
