"""The words of the phones and the shared screen."""

from blm.text.voice import N_, Phrase, Plural, Term

BAD_REQUESTS: dict[str, Phrase] = {
    "another-site": N_("Moves are taken only from this table's own page."),
    "no-seat": N_("This phone holds no seat. Tap your name to take yours."),
    "not-our-address": N_("“{word}” is not an address of this machine. Leave out --host, or use {choices}."),
    "one-seat-a-phone": N_("This phone already holds a seat ({gm}). The host can free it."),
    "port-closed": N_("Port {port} is not ours to use. Choose another, such as: --port {another}"),
    "port-in-use": N_("Port {port} is in use, perhaps by another blm. Close that, or add: --port {another}"),
    "request-malformed": N_("A request is a JSON object with these fields: {fields}."),
    "request-not-json": N_("Send the request as application/json."),
    "request-too-long": N_("A request is at most {limit} kB long."),
    "wrong-address": N_("This table is not served under that name. Open {url}"),
}

TITLE = N_("League night")
OFFLINE = N_("Offline. Reconnecting…")
NOT_SENT = N_("No answer from the host's machine. Look again once you are back online.")
NEEDS_SCRIPT = N_("Turn JavaScript on to play, and to keep this page up to date.")

# Joining
SCAN = N_("Scan to take your seat")
SAME_WIFI = N_("Same Wi-Fi, no app.")
JOIN_CODE = N_("QR code for {url}")
TAP_YOUR_NAME = N_("Tap your name")
SEAT_TAKEN = Term("tag", "on a phone")
SEAT_OPEN = Term("tag", "no phone yet")
NOT_LISTED = N_("Not on the list, or on a new phone? Ask the host to seat you, or to free your seat.")
NOT_ME = N_("Wrong name? Ask the host to type: free {gm}")
JUST_WATCH = N_("Just watch")

# Where things stand
UP_NEXT = N_("Up next: {gm} hosts {other}")
TO_PLAY = N_("{gm} to play a card or pass")
TO_DRAFT = N_("{gm} to draft or pass")
TO_ROLL = N_("The dice are next")
TO_ROLL_OFF = N_("Roll for first place")
ON_THE_BOARD = N_("Play on the board, then enter the result")
OFFICE_HOUR = N_("Front office: draft and trade before the next game")
LEAGUE_OFFICE_HOUR = N_("Front office: draft before the next game")
DEADLINE = N_("Trade deadline passed")
CHAMPION = N_("Cup champion")
PLAY_BY_PLAY = N_("Play-by-play")
SCOREBOARD = N_("Scoreboard")
FULL_TIME = Term("clock", "final score")
HOME = Term("side", "home")
AWAY = Term("side", "away")
WINNER = Term("side", "winner")
TO_WIN = N_("{chance} to win")
ODDS_ARE = N_("If no more cards are played")
ROLLED = N_("{gm} rolled {face}")
SERIES_TO_COME = N_("The semi-final winners")
WINS_OF = Plural("{n} win of {target}", "{n} wins of {target}")
PLUS50_ALWAYS = N_("+50: the goals that a roster adds in every game.")
PLUS50_IN_PLAYOFFS = N_("+50: the goals that a roster adds in every playoff game.")
LINE_UPS = N_("Line-ups")

# One seat
YOUR_TURN = N_("Your turn: play a card or pass")
YOUR_PICK = N_("Your turn: draft a player or pass")
YOUR_ROLL = N_("Roll the dice")
YOUR_GAME = N_("Your game is next")
YOUR_ANSWER = N_("An offer is waiting for you")
YOUR_ROSTER = N_("Enter your roster for the next game")
WAITING_FOR = N_("Waiting for {gm}")
WATCHING = N_("{gm} and {other} are playing")
BOT_PLAYS = N_("A bot is playing for you")
YOU_LEFT = N_("You have left the table")
YOU_WON = N_("The Cup is yours!")

MY_CARDS = N_("My cards")
NO_CARDS = N_("No cards in hand.")
CARDS_TO_COME = N_("Your cards will show here, for your eyes only.")
REAL_CARDS = N_("Tap a card as you lay it on the table.")
WORTH_AGAINST = Plural("about {n:+} goal against {other}", "about {n:+} goals against {other}")
NO_WORTH_AGAINST = N_("no gain against {other} for now")
MY_TEAM = N_("My team")

PLAY = Term("button", "Play")
PLAY_CARD = N_("Play {card}")
PASS = Term("button", "Pass")
WAIT = N_("Pass until a card is played")
ROLL = Term("button", "Roll")
HINT = Term("button", "Hint")
SEND = Term("button", "Enter it")
START = N_("Start my game against {other}")
START_BOTS = N_("Let {gm} and {other} play")
BY_PERIODS = N_("Score it period by period")
DRAFT = N_("Draft a player")
DRAFT_AT = N_("Draft a player, blind: {price}k")
BUY_OUT = N_("Buy out a player")
BUY_OUT_AT = N_("Buy out a player: {price}k")

TRADE_WITH = N_("Offer a trade to")
I_GIVE = N_("I give")
I_GET = N_("I get")
MONEY_UP_TO = N_("Money, up to {money}k")
MONEY_NOTE = N_("Money, in thousands")
SECRET_CARDS = N_("Secret cards")
SEND_OFFER = N_("Send the offer")
ACCEPT = Term("button", "Accept")
DECLINE = Term("button", "Decline")
WITHDRAW = Term("button", "Withdraw")
PICK_CARDS = Plural("Pick the card to give", "Pick the {n} cards to give")
YOU_OFFER = N_("Only you know that this is: {cards}")

# Beside the real box
RESULT = N_("Enter my result")
ALREADY_IN = N_("Already entered: {result}")
OPPONENT = N_("Opponent")
MY_GOALS = N_("My goals")
THEIR_GOALS = N_("Their goals")
DICE = N_("Enter the dice")
OTHER_CARD = N_("A card that is not listed")
ROSTER = N_("Enter my roster")
ROSTER_LIKE = N_("Position and power, like this: G9 D10 D8 F10 F9r F8")
DRAFTEE_LIKE = N_("The player you drew, like this: F9r")
