"""The words that more than one kind of page uses."""

from blm.language.voice import N_, Term

TITLE = N_("League night")
OFFLINE = N_("Offline. Reconnecting…")
NOT_SENT = N_("No answer from the host's machine. Look again once you are back online.")
NEEDS_SCRIPT = N_("Turn JavaScript on to play, and to keep this page up to date.")
JOIN_CODE = N_("QR code for {url}")
JUST_WATCH = N_("Just watch")
UP_NEXT = N_("Up next: {gm} hosts {other}")
TO_PLAY = N_("{gm} to play a card or pass")
TO_DRAFT = N_("{gm} to draft or pass")
TO_ROLL = N_("The dice are next")
TO_ROLL_OFF = N_("Roll for first place")
ON_THE_BOARD = N_("Play on the board, then enter the result")
ROLL = Term("button", "Roll")
