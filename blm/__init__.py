"""Big League Manager nights. The names in `__all__` are the public API; every submodule is internal."""

__all__ = [
    "GM",
    "BadSetup",
    "Bot",
    "Error",
    "Game",
    "IllegalMove",
    "Move",
    "Night",
    "UnreadableMove",
    "View",
    "finals",
    "league",
]

# Every command imports this file, so it loads nothing, not even `typing`, until a name is used.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from blm.api import (
        GM,
        BadSetup,
        Bot,
        Error,
        Game,
        IllegalMove,
        Move,
        Night,
        UnreadableMove,
        View,
        finals,
        league,
    )
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'blm' has no attribute {name!r}")
        from blm import api

        return getattr(api, name)

    def __dir__():
        return __all__
