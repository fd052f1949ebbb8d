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
    from blm.api.errors import BadSetup, Error, IllegalMove, UnreadableMove
    from blm.api.guest import Bot
    from blm.api.night import Night
    from blm.api.starting import finals, league
    from blm.api.view import GM, Game, Move, View
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'blm' has no attribute {name!r}")
        from blm.api import errors, guest, night, starting, view

        homes = (errors, guest, night, starting, view)
        return next(getattr(home, name) for home in homes if hasattr(home, name))

    def __dir__():
        return __all__
