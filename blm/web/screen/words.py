"""The shared screen's words."""

from blm.language.voice import N_, Plural, Term
from blm.night.agenda import Kind

SCAN_FOR_REPORT = N_("Scan for the night's report")
SCAN = N_("Scan to take your seat")
SAME_WIFI = N_("Same Wi-Fi. Use the Camera app: there is nothing to install.")
JOIN_CODE = N_("QR code for {url}")
SEAT_TAKEN = Term("tag", "on a phone")
SEAT_OPEN = Term("tag", "no phone yet")

AWAITED = {
    Kind.ROLL_OFF: N_("Roll for first place"),
    Kind.PICK: N_("{gm} to draft or pass"),
    Kind.GAME: N_("Up next: {gm} hosts {other}"),
    Kind.CARD: N_("{gm} to play a card or pass"),
    Kind.ROLL: N_("The dice are next"),
}
ROSTERS_DUE = N_("Enter a roster or a result for the next game: {gms}")
ON_THE_BOARD = N_("Play on the board, then enter the result")
GAMES_UNDER_WAY = Plural("{n} game under way", "{n} games under way")
OFFICE_HOUR = N_("Front office: draft and trade before the next game")
LEAGUE_OFFICE_HOUR = N_("Front office: draft before the next game")
DEADLINE = N_("Trade deadline passed")
PLAY_BY_PLAY = N_("Play-by-play")

UP_NEXT = N_("Up next")
FULL_TIME = Term("clock", "final score")
HOME = Term("side", "home")
AWAY = Term("side", "away")
WINNER = Term("side", "winner")
ODDS_ARE = N_("Chance to win if no more cards are played")
ODDS_ON_DICE = N_("Chance to win")
RULING = N_("The table's ruling")
ROLLED = N_("{gm} rolled {face}")
PERIOD = N_("Period {number}")
POWER = N_("power {power}")
FOR_THE_SEASON = N_("A win for {choices} ends the season")
FOR_THE_PLACE = N_("The winner takes {place}")
FOR_THE_FINAL = N_("A win puts {choices} in the final")
FOR_THE_CUP = N_("A win gives {choices} the Cup")

ONE_WIN_FROM_THE_END = N_("One win from ending the season")
ONE_WIN_FROM_THE_DEADLINE = N_("One win from bringing the deadline")
LEVEL = N_("Level for a playoff place")
PLUS50_ALWAYS = N_("+50: the goals that a roster adds in every game.")
PLUS50_IN_PLAYOFFS = N_("+50: the goals that a roster adds in every playoff game.")
WINS_OF = Plural("{n} win of {target}", "{n} wins of {target}")
CALLS_OPEN = N_("Game {number}: call it on your phone")
CALLS_CLOSED = N_("Game {number}: the room's calls")
CALLS_FOR = Plural("{n} call for {gm}", "{n} calls for {gm}")
BEST_CALLERS = N_("Best callers")
RIGHT_OF = N_("{right} of {made}")
CHAMPION = N_("Cup champion")

# Moments
PLAYS = N_("{gm}: {effect}")
SAVES = N_("{gm} cancels {card}, played by {other}")
OVERTIME = N_("Overtime!")
LEVEL_AT = N_("{gm} and {other} are level at {goals}. The higher roll wins.")
TRADE_DEADLINE = N_("Trade deadline!")
NO_MORE_DEALS = N_("No more deals between GMs. Drafts and buy-outs go on.")
AGAINST = N_("{gm} against {other}")
