"""Records of a night, and of all nights. They are built from the room's view, so they keep its secrets."""

from blm.reports.formats import Format, StatsFormat, render, render_stats

__all__ = ["Format", "StatsFormat", "render", "render_stats"]
