"""Set-up's questions, and the guided period."""

from blm.language.voice import N_, Plural

WELCOME = N_("Welcome to Big League Manager. Enter takes the answer in brackets.")
CARRY_ON = N_("Night {number} is unfinished ({names}; {phase}). Carry on with it?")
SAME_AGAIN = N_("Same as last time ({names}; {rules})?")
YOU = N_("Coach")
WHO_PLAYS = N_("Who plays? Names, with commas between:")
WHO_COACHES = N_("Who plays? One name to face a bot, or two with a comma between:")
WHO_ELSE = N_("Who else plays? Names, with commas between:")
BOX = N_("Is the real box on the table, with its own dice and cards?")
HOW_MANY_BOTS = N_("How many bots join you?")
WHICH_BOT = N_("Which bot?")
BOTS = (
    N_("plays anything: a warm-up"),
    N_("sensible, and beatable"),
    N_("works out the odds on the cards you may hold"),
)
WHICH_TEAM = N_("Which team for {gm}? (? lists them)")

HOW_LONG = N_("How long a night?")
FULL = N_("full")
SHORT = N_("short")
FULL_NIGHT = N_("first to 5 wins, then a best-of-seven final, as in the book")
SHORT_NIGHT = N_("first to 3 wins, then a best-of-three final")
FULL_FINAL = N_("best of seven, as in the book")
SHORT_FINAL = N_("best of three")

WHICH_SEASON = N_("Which kind of season?")
MANAGERS_NIGHT = N_("manager's night")
MANAGERS_NIGHT_IS = N_("recommended: rosters and cards count in every game")
DICE_ONLY = N_("dice-only season")
DICE_ONLY_IS = N_("as in the book: only dice count until the playoffs")
FOUR_TEAM = N_("Four in the playoffs (best-of-3 semi-finals), so fewer sit out?")
PHONES = N_("Keep the secret cards on everyone's phone (same Wi-Fi, no app)?")
PHONES_WITH_THE_BOX = N_("Enter scores from phones too, with a scoreboard for the TV (same Wi-Fi, no app)?")
LEARN_FIRST = N_("New to the cards? Try one guided period first (a minute)?")

SHAPE_BOX = N_("with the box")
SHAPE_WINS = Plural("first to {n} win", "first to {n} wins")
SHAPE_SERIES = N_("best of {games}")
SHAPE_FOUR = N_("four in the playoffs")

LESSON_OPENS = N_("A guided period against a bot. Nothing here is saved.")
LESSON_PLAY = N_(
    "Before the dice, coaches take turns to play a card or pass. Type 1, then Enter, to play your {card}."
)
LESSON_SAVE = N_(
    "The bot's save cancelled your card. But a save can be saved too: type 2 to bring your card back."
)
LESSON_PASS = N_(
    "Two passes in a row end the cards for this period. Keep your other cards for later: press Enter to pass."
)
LESSON_ROLL = N_("Now the dice. Your goals are your die plus the cards still in force. Press Enter to roll.")
LESSON_ENDS = N_(
    "That is a period; a game has three. In the playoffs, each point of power above 50 then adds a goal. "
    "You are ready."
)
