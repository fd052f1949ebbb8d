"""The words of the lobby, the host's page and past nights."""

from blm.language.voice import N_, Plural, Term

HOSTS_PAGE = N_("Host's page")
SHARED_SCREEN = N_("Shared screen")
MY_SEAT = N_("My seat")
PAGES = N_("Pages")
BACK = N_("Back to the night")

# The lobby
SCAN_TO_JOIN = N_("Scan to join")
USE_THE_CAMERA = N_("Same Wi-Fi. Use the Camera app: there is nothing to install.")
NOBODY_YET = N_("Nobody is here yet.")
WHO_IS_HERE = N_("Who is here: {count} of {limit}")
JOIN_THE_NIGHT = N_("Join the night")
YOUR_NAME = N_("Your name")
YOUR_TEAM = N_("Your team's colours")
JOIN = Term("button", "Join")
THAT_IS_ME = N_("I am {name}")
YOU_ARE_IN = N_("You are in, {name}.")
HOST_WILL_START = N_("This page becomes your seat when the host starts the night.")
CHANGE_ME = N_("Change my name or team")
SAVE = Term("button", "Save")
LEAVE_LOBBY = N_("Leave the lobby")
NO_PHONE = Term("tag", "no phone")
ON_A_PHONE = Term("tag", "on a phone")
BOT_TAG = N_("bot, {level}")

NEW_NIGHT = N_("A new night")
CARRY_ON = N_("Carry on with night {number}")
SAME_AS_LAST_TIME = N_("Same as last time")
PUT_ON_TV = N_("Put the shared screen on the TV, or let your friends scan this.")
ADD_PERSON = N_("Someone without a phone")
ADD = Term("button", "Add")
ADD_BOT = N_("Add a bot")
REMOVE = Term("button", "Remove")
REMOVE_NAME = N_("Remove {name}")
WHAT_TO_PLAY = N_("What are you playing?")
MODES = {
    "league": (N_("a league night"), N_("a season, then the playoffs and the Cup")),
    "finals": (N_("the final alone"), N_("two coaches draft their teams and play for the Cup")),
}
START = N_("Start the night")
START_WITH_BOTS = Plural("Start, with {n} bot to play against", "Start, with {n} bots to play against")

# The host's devices
DEVICES = N_("Host from your phone")
WHICH_PHONE = N_("Join on your phone like everyone else, then say which one is yours.")
PHONE_OF = N_("The phone of {name}")
PHONE_INVITED = N_("On the phone of {name}, tap “Host's page”.")
ONLY_HERE = N_("Host from this device only")
OTHERS_SHUT_OUT = N_("Other devices and earlier links no longer open the host's page.")

# After the Cup
REMATCH = N_("Rematch")
TO_LOBBY = N_("Back to the lobby")

# A question
GO_AHEAD = N_("Yes, go ahead")
CANCEL = Term("button", "Cancel")
CLOSE = Term("button", "Close")

# Past nights and the records
PAST_NIGHTS = N_("Past nights")
RECORDS = Term("page", "Records")
NO_NIGHTS_YET = N_("No night has been played yet.")
NIGHT_ON = N_("Night {number}, {date}")
CUP_TO = N_("{name} won the Cup")
REPORT = Term("button", "Report")
EXPORT = N_("Save for another host")
CARRY_ON_IT = Term("button", "Carry on")
REOPEN = Term("button", "Reopen")
DELETE = Term("button", "Delete")
DELETE_NIGHT = N_("Take night {number} out of the list and the records?")
CAN_BE_RESTORED = N_("You can restore it from this page.")
DELETED_NIGHTS = N_("Deleted nights")
RESTORE = Term("button", "Restore")
ONE_PERSON = N_("Two names, one person")
THIS_NAME = N_("This name")
COUNTS_AS = N_("counts as")
MERGE = Term("button", "Merge")
UNMERGE = Term("button", "Separate")
IMPORT = N_("Import nights")
IMPORT_WHAT = N_("Another saves file, or a night that another host has saved for you. None is added twice.")
SHARE = N_("Sharing")
RECAP = N_("The recap")
COPY_RECAP = N_("Copy the recap")
COPIED = N_("Copied. Paste it into the group's chat.")
SELECTED = N_("The recap is selected: copy it, then paste it into the group's chat.")
DOWNLOAD = N_("Save as a file")
FROM = Term("dates", "From")
UNTIL = Term("dates", "To")
SHOW = Term("button", "Show")
