"""What can go wrong with saved nights. In every case the file is left as it was."""

from blm.core.phrases import N_, Phrase, Plural

BAD_SAVES: dict[str, Phrase] = {
    "already-merged": N_("{old} already counts as {new}. Take that merge back first."),
    "already-one-person": N_("{old} and {new} already count as one person."),
    "contents-damaged": N_(
        "Part of this file is damaged. The nights are not affected, but deleted nights are back and merged "
        "names are apart again."
    ),
    "date-ambiguous": N_("“{word}” could be {choices}. Write it as one of those, or name the month."),
    "dates-reversed": N_("The dates end on {until}, before they start on {since}. Swap them."),
    "disk-full": N_("Nothing could be saved: the disk is full or failing. Free some space, then try again."),
    "import-stopped": N_(
        "Nothing was imported, because night {number} of that file is damaged. Keep what is sound of it "
        "with “blm restore {number} --db {path}”, or leave it out: blm delete {number} --db {path}"
    ),
    "merge-needs-two": N_("Give the name to stop showing, then the one to keep: blm merge Bob Robert"),
    "night-damaged": N_(
        "Night {number} is damaged, and it was left as it is. Restore a copy of the file to get it back. "
        "The other nights are not affected."
    ),
    "night-cut-short": Plural(
        "Night {number} is damaged, and it was left as it is. It is sound up to a point, with {n} game "
        "played. To keep that much: blm restore {number}",
        "Night {number} is damaged, and it was left as it is. It is sound up to a point, with {n} games "
        "played. To keep that much: blm restore {number}",
    ),
    "night-deleted": N_("Night {number} has been deleted. To put it back: blm restore {number}"),
    "night-not-deleted": N_("Night {number} is neither deleted nor damaged, so there is nothing to restore."),
    "night-too-new": N_(
        "Night {number} has a rule, a move or a card that this blm does not know. It was left as it is. "
        "Update blm to open it."
    ),
    "no-nights": N_(
        "No night has been saved yet. Start one with “blm serve”, or at this terminal with: blm league"
    ),
    "no-such-night": N_("There is no night “{word}”. To list them: blm nights"),
    "not-a-date": N_("“{word}” is not a date. Write one such as 2026-11-27, 27 November or November 2026."),
    "not-a-save": N_("This is not a file of saved nights, and it was left as it is. Name another with --db."),
    "not-importable": N_(
        "This is not a saves file or a night from “blm export”. Nothing was imported. {cause}"
    ),
    "not-in-the-records": N_("No person in the saved nights is called “{word}”."),
    "not-merged": N_("“{word}” has not been merged into another name."),
    "nothing-to-import": N_("This file holds no night, so nothing was imported."),
    "pipe-stopped": N_("Line {number} and those after it were not played. {cause}"),
    "save-busy": N_("Another program is holding this file. Close it, then try again."),
    "save-damaged": N_(
        "This file of saved nights is damaged, and it was left as it is. Restore a copy, or start another "
        "with --db."
    ),
    "save-gone": N_("This file of saved nights has been moved or emptied. Put it back, then try again."),
    "save-read-only": N_(
        "Nothing could be saved: this file or its folder is read-only or out of reach. Allow writing "
        "there, or name another with --db."
    ),
    "save-rebuilt": N_(
        "This file was damaged, and has been rebuilt from what was sound. The old one is {path}"
    ),
    "save-replaced": N_(
        "This file has been replaced by one that lacks the last moves. Put the first back, or quit and "
        "resume from this one."
    ),
    "save-too-new": N_(
        "These nights are in format {version}, and this blm reads up to {limit}. The file was left as it "
        "is. Update blm to open it."
    ),
    "shared-a-night": N_("{old} and {new} both played in night {number}, so they cannot be one person."),
}

_UNREADABLE = N_("This file of saved nights is damaged, and it was left as it is. Use a copy of it instead.")

ON_A_PAGE: dict[str, Phrase] = {
    "import-stopped": N_(
        "Nothing was imported, because night {number} of that file is damaged. Ask its host to restore or "
        "delete that night, under Past nights, and to send the file again."
    ),
    "night-cut-short": Plural(
        "Night {number} is damaged, and it was left as it is. It is sound up to a point, with {n} game "
        "played. The host can restore that much, under Past nights.",
        "Night {number} is damaged, and it was left as it is. It is sound up to a point, with {n} games "
        "played. The host can restore that much, under Past nights.",
    ),
    "night-deleted": N_("Night {number} has been deleted. The host can restore it, under Past nights."),
    "no-nights": N_("No night has been played yet."),
    "no-such-night": N_("There is no night “{word}”. Past nights lists them all."),
    "not-a-save": _UNREADABLE,
    "not-importable": N_("This is not a saves file or a night saved for another host. Nothing was imported."),
    "save-damaged": _UNREADABLE,
    "save-read-only": N_(
        "Nothing could be saved: the file of saved nights or its folder is read-only or out of reach. Allow "
        "writing there, then try again."
    ),
}
"""In place of those whose way out is a command to type."""
