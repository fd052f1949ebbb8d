"""What can go wrong with saved nights. In every case the file is left as it was."""

from blm.language.voice import N_, Phrase, Plural

BAD_SAVES: dict[str, Phrase] = {
    "contents-damaged": N_(
        "Part of this file is damaged. The nights are not affected, but deleted nights are back and merged "
        "names are apart again."
    ),
    "disk-full": N_("Nothing could be saved: the disk is full or failing. Free some space, then try again."),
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
    "no-nights": N_("No night has been saved yet. To start one: blm league"),
    "no-such-night": N_("There is no night “{word}”. To list them: blm nights"),
    "not-a-save": N_("This is not a file of saved nights, and it was left as it is. Name another with --db."),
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
}
