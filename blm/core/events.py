"""What happened, as a value."""


class Event:
    """Every event is public: none ever names a card that has not been played."""

    __slots__ = ()
