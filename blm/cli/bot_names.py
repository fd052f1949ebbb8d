"""Names for the bots that nobody named."""

from collections.abc import Sequence

from blm.core.names import name_key
from blm.core.seats import GM, Level

# The same in English and French, and each with its own initial for quick typing.
_NAMES = (
    "Zinc",
    "Quartz",
    "Yeti",
    "Xenon",
    "Volt",
    "Turbo",
    "Onyx",
    "Neon",
    "Wapiti",
    "Ultra",
    "Kilo",
    "Igloo",
)


def with_bots(gms: Sequence[GM], count: int, level: Level = Level.STEADY) -> list[GM]:
    taken = {name_key(gm.name) for gm in gms}
    free = [name for name in _NAMES if name_key(name) not in taken]
    return [*gms, *(GM(name, level) for name in free[: max(0, count)])]
