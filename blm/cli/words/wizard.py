"""What only the terminal asks at set-up, and the guided period."""

from blm.core.phrases import N_

WELCOME = N_("Welcome to Big League Manager. Enter takes the answer in brackets.")
CARRY_ON = N_("Night {number} is unfinished ({names}; {phase}). Carry on with it?")
SAME_AGAIN = N_("Same as last time ({names}; {rules})?")
WHO_PLAYS = N_("Who plays? Names, with commas between:")
WHO_COACHES = N_("Who plays? One name to face a bot, or two with a comma between:")
WHO_ELSE = N_("Who else plays? Names, with commas between:")
HOW_MANY_BOTS = N_("How many bots join you?")
WHICH_BOT = N_("Which bot?")
WHICH_TEAM = N_("Which team for {gm}? (? lists them)")
PHONES = N_("Keep the secret cards on everyone's phone (same Wi-Fi, no app)?")
PHONES_WITH_THE_BOX = N_("Enter scores from phones too, with a scoreboard for the TV (same Wi-Fi, no app)?")
LEARN_FIRST = N_("New to the cards? Try one guided period first (a minute)?")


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
