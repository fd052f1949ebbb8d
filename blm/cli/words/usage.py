"""What `--help` says."""

from blm.core.phrases import N_

WHICH_NIGHT = N_("The night's number.")
OLD_NAME = N_("The name to stop showing. With no names, the merges are listed.")
NEW_NAME = N_("The name to show in its place.")
SOURCE = N_("A saves file, or a file from “blm export”. It is left as it is.")

UNDO_MERGE = N_("Take back the merge of that name.")
