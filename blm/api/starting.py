"""Starting a night from keyword arguments."""

from collections.abc import Mapping, Sequence

from blm.api.errors import BadSetup, worded
from blm.api.guest import Bot, Guest
from blm.api.night import Night
from blm.core.names import check_new_names
from blm.core.problems import located, not_a_choice
from blm.core.rules import Mode
from blm.core.seats import Level
from blm.core.voice import LANGUAGES, Voice
from blm.files.setups import seed_or_fresh, setup_from


def league(
    *gms: str,
    bots: Mapping[str, str | Bot] | None = None,
    seed: int | None = None,
    lang: str = "en",
    **rules: object,
) -> Night:
    """Start a whole night. Each of `bots` adds a seat, played by a built-in level or by a function."""
    return _start(Mode.LEAGUE, gms, bots or {}, seed, lang, rules)


def finals(
    *gms: str,
    bots: Mapping[str, str | Bot] | None = None,
    seed: int | None = None,
    lang: str = "en",
    **rules: object,
) -> Night:
    """Start the stand-alone final: two seats in all, given as for `league`."""
    return _start(Mode.FINALS, gms, bots or {}, seed, lang, rules)


def _start(
    mode: Mode,
    people: Sequence[str],
    bots: Mapping[str, str | Bot],
    seed: int | None,
    lang: str,
    rules: Mapping[str, object],
) -> Night:
    with worded(Voice(), BadSetup), located("lang"):
        if lang not in LANGUAGES:
            raise not_a_choice(lang, LANGUAGES)
    table = {
        "mode": mode,
        "gms": [*people, *bots],
        "bots": {name: Level.STEADY if callable(bot) else bot for name, bot in bots.items()},
        "seed": seed_or_fresh(seed),
        "rules": rules,
    }
    with worded(Voice(lang), BadSetup):
        setup = setup_from(table)
        check_new_names(gm.name for gm in setup.gms)
    seated = enumerate(bots.values(), start=len(people))
    return Night(setup, {seat: Guest(bot) for seat, bot in seated if callable(bot)}, Voice(lang))
