"""The words that more than one kind of page uses."""

from blm.core.phrases import N_, Term

TITLE = N_("League night")
OFFLINE = N_("Offline. Reconnecting…")
NOT_SENT = N_("No answer from the host's machine. Look again once you are back online.")
NEEDS_SCRIPT = N_("Turn JavaScript on to play, and to keep this page up to date.")
JOIN_CODE = N_("QR code for {url}")
JUST_WATCH = N_("Just watch")
ROLL = Term("button", "Roll")
