"""What the host's prompt says."""

from blm.core.phrases import N_, Plural

YOUR_CHOICE = N_("Your choice:")

# What Enter does
ROLL_OFF = N_("roll for first place")
ROLL_PERIOD = N_("roll period {number}")
ROLL_OVERTIME = N_("roll overtime")
PLAY_NEXT = N_("play on: {gm} hosts {other}")
PASS = N_("pass")
DRAFT_NO_MORE = N_("draft no more")
READ_ON = N_("read on")
CARRY_ON = N_("carry on")
DOUBLE_TAP = N_("Enter came twice, and counted once.")

# What else can be done
TURN = N_("{gm}, type one and press Enter:")
TURN_TO_DRAFT = Plural("{gm} may draft {n} more, for free:", "{gm} may draft {n} more, for free:")
OFFICE_HOUR = N_("Front office:")
PLAY_NUMBER = N_("play a card")
LOOK = N_("see your hand")
WAIT = N_("pass until a card is played")
STEP_UP = N_("to draft")
IN_THE_OFFICE = N_("{gm} has {money}k:")
DRAFT_FOR = N_("draft, {price}k")
DRAFT_PROSPECT = N_("draft that prospect")
PROSPECTS = N_("Prospects: one each, this round")
FIRST_ROUND_PICK = N_("first-round pick")
TOO_DEAR = N_("too dear")
ROSTER_IS_FULL = N_("{gm} has a full roster, and can take a player only in return for one.")
TRADE_AGAIN = N_("Try again, or leave both sides empty to call it off.")
BUY_OUT_FOR = N_("buy out that player, {price}k")
OFFICE = N_("rosters")
ENTER_SCORE = N_("a result; initials will do")
BY_PERIODS = N_("score it period by period")
ENTER_DICE = N_("the dice: {gm}, then {other}")
ANSWER = N_("{gm} answers:")
REPORT = N_("a page to send round")
LEAVE = N_("finish")
TAKE_BACK = N_("take back")
NO_GAMES = N_("No game has been played yet.")
NO_CARDS = N_("No cards.")
WAITING_FOR_PHONES = N_("Waiting for a phone ({gms}).")
FOR_THEM = N_("do it for them")
START_ANYWAY = N_("Not on a phone yet: {gms}. Start anyway?")
ON_PHONES = N_("On phones: {gms}.")
NOT_ON_PHONES = N_("Not yet: {gms}.")
FREED = N_("The seat of {gm} is free for another phone.")

# In private
EYES_ONLY = N_("For the eyes of {gm} only")
LOOK_AWAY = N_("Everyone else, look away. {gm}: press Enter when ready.")
HIDE = N_("Enter hides this.")
PLAY_OR_HIDE = N_("Type a number to play that card, or just Enter to hide this.")
PLAY_PASS_OR_HIDE = N_("Type a number to play that card, {key} to pass, or just Enter to hide this.")
NOT_THAT_ONE = N_("That cannot be played now.")
PICK_CARDS = Plural(
    "Type the number of the card to give, or just Enter to call it off.",
    "Type the numbers of the {n} cards to give, or just Enter to call it off.",
)

# A guided trade
WHO_OFFERS = N_("Who makes the offer?")
WHO_IS_ASKED = N_("To whom?")
TRADE_ITEMS = N_("List players, money and cards, such as F8 300k card; just Enter for nothing.")
GIVES = N_("{gm} gives:")
SHOW_IT = N_("{gm} lets {other} see the card")
SEE_IT = N_("{other} looks at the card that {gm} has shown")
CALLED_OFF = N_("No offer was made.")

# Keeping score
ROSTERS_NEEDED = N_(
    "Type the powers of the goalie, two defencemen and three forwards, then any reserves: "
    "9 10 8 10 9r 8 F7. Add r for a rookie: every first-round pick is one. Just Enter goes back."
)
WHICH_PLAYERS = N_("Players of {gm}:")
STARTS_SHORT = N_("{gm} would start {spots} short. Is that right?")
WHICH_GAME = N_("Which game?")
WHICH_SCORE = N_("The right result (such as {gm} 7-5 {other}), or “{remove}”:")

HELP_NOW = N_("Moves you can make now")
HELP_ALWAYS = N_("At any time")
HELP_TIPS = N_("The first letters of any word or name will do. Tab completes. Everything is saved as you go.")
RECORD_THE_CARD = N_("Is it a real card, to record under that name?")
WHAT_THE_CARD_DOES = N_(
    "What does it do? Type +2, -1, save, reroll or draw 1, or press Enter to settle it by hand."
)
HELP_NAMED = N_("the same, kept under its name for the rest of the night")
HELP_IMPROVISED = N_("a real card that our deck lacks")
PROSPECT_PRICES = N_(
    "A prospect of power 9 costs {draft}k, double or half for each point more or less, and a buy-out "
    "{buyout}k. A roster holds {roster} players; the best six start."
)
OFFICE_PRICES = N_(
    "A blind draft costs {draft}k and a buy-out {buyout}k. A roster holds {roster} players; the best six "
    "start."
)
