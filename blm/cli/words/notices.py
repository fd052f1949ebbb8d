"""What commands say about themselves."""

from blm.core.phrases import N_, Plural, Term

SCENARIOS_PASSED = Plural("{n} of {total} passed.", "{n} of {total} passed.")
MOVE_REFUSED = N_("Line {number} was not played. {reason}")
MOVE_SHOULD_FAIL = N_("Line {number} is marked to fail, so it was not played, although it is allowed.")

SAVED = N_("Night {number} is saved. To carry on: {blm} resume")
SAVED_AND_OVER = N_(
    "Night {number} is saved. For a page to send round: {blm} report --output night-{number}.html"
)
RESUMING = N_("Carrying on with night {number}.")
READ = N_("Read {games}, {who}.")
READ_FROM_SHEET = N_("Read {games}, {who}, from the sheet “{name}”.")
GAMES_READ = Plural("{n} game", "{n} games")
GMS_READ = Plural("{n} GM", "{n} GMs")
LINES_PASSED_OVER = Plural("{n} line passed over: line {which}.", "{n} lines passed over: {which}.")
COLUMNS_PASSED_OVER = Plural("{n} column passed over: {which}.", "{n} columns passed over: {which}.")
QUOTED = N_("“{name}”")
WARNING = N_("Warning: {doubt}")
EXPORT_HOLDS_SECRETS = N_(
    "Warning: this night is not over, and the export gives away every secret card and the seed."
)
CARRY_ON_FROM_DAMAGE = Plural(
    "Night {number} is damaged. Carry on from its last sound move, with {n} game played?",
    "Night {number} is damaged. Carry on from its last sound move, with {n} games played?",
)
TO_RESTORE = N_("To put it back: blm restore {number}")
TO_UNMERGE = N_("To take that back: blm merge --undo {name}")
NO_MERGES = N_("No names are merged. To count Bob as Robert: blm merge Bob Robert")
SAVED_IN = N_("They are saved in {path}")
NONE_DELETED = N_("No night is deleted.")
WON_BY = N_("Cup: {gm}")

NUMBER = Term("column", "No.")
DATE = Term("column", "Date")
GMS = Term("column", "GMs")
STATE = Term("column", "State")
CARD = Term("column", "Card")
COPIES = Term("column", "Copies")
EFFECT = Term("column", "Effect")

DECK_SIZE = N_("{cards} cards in the final alone, {league_cards} in a league (in brackets where it differs).")
DECK_IS_OURS = N_(
    "Rookie mistake, Star power, Great save and injuries come from the book. The other cards are house "
    "cards: ours."
)
WROTE_PAGE = N_("Wrote {path}: open it in a browser, or send it round.")
WROTE_FILE = N_("Wrote {path}")
KEPT_FILE = N_("The file that had that name is now {name}.")
WROTE_RULES = N_("Wrote {path}. Edit it, then play with --rules and its name.")
WROTE = N_("Wrote {deck} and {players}. Edit them, then play with --deck and --players.")

SHARED_SCREEN = N_("Shared screen: {url}")
OTHER_ADDRESSES = N_("If a phone cannot connect, try {choices}.")
NO_NETWORK = N_(
    "Only this machine can reach that address. For phones, join a Wi-Fi network and leave out --host."
)
MOVED_ON = N_("The host's page has moved on from this night, so the evening carries on there.")
