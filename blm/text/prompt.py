"""What the host's prompt says."""

from blm.text.voice import N_, Plural, Term

ENTER = Term("key", "Enter")
YES = Term("answer", "yes")
NO = Term("answer", "no")

# What Enter does
ROLL_OFF = N_("roll for first place")
ROLL_PERIOD = N_("roll period {number}")
ROLL_OVERTIME = N_("roll overtime")
PLAY_NEXT = N_("play on: {gm} hosts {other}")
PASS = N_("pass")
DRAFT_NO_MORE = N_("draft no more")
LEAVE = N_("finish")

# What else can be done
TURN = N_("{gm} to play or pass:")
TURN_TO_DRAFT = N_("{gm} may draft another player:")
OFFICE_HOUR = N_("Front office:")
PLAY_NUMBER = N_("play that card")
LOOK = N_("see your hand")
WAIT = N_("pass until a card is played")
DRAFT_PILE = N_("draw from that pile")
DRAFT_PRICE = N_("{price}k, for G, D or F")
TRADE = N_("make an offer")
OFFICE = N_("rosters and money")
ENTER_SCORE = N_("enter a result")
BY_PERIODS = N_("score it period by period")
ENTER_DICE = N_("the dice: {gm}, then {other}")
NAME_CARD = N_("a card played (Tab lists them)")
CARD_NAME = Term("placeholder", "CARD")
NAME = Term("placeholder", "NAME")
ANSWER = N_("for {gm} to type")
TAKE_BACK = N_("take back")
NO_CARDS = N_("No cards.")
FREED = N_("The seat of {gm} is free for another phone.")

# In private
EYES_ONLY = N_("For the eyes of {gm} only")
LOOK_AWAY = N_("Everyone else, look away. {gm}: press Enter when ready.")
HIDE = N_("Enter hides this.")
PLAY_OR_HIDE = N_("Type a number to play that card, or just Enter to hide this.")
PICK_CARDS = Plural(
    "Type the number of the card to give, or just Enter to call it off.",
    "Type the numbers of the {n} cards to give, or just Enter to call it off.",
)

# A guided trade
WHO_OFFERS = N_("Who makes the offer?")
WHO_IS_ASKED = N_("To whom?")
TRADE_ITEMS = N_("List players, money and cards, like this: F8 300k card. Leave it empty for nothing.")
GIVES = N_("{gm} gives:")
CALLED_OFF = N_("No offer was made.")

HELP_NOW = N_("Moves you can make now")
HELP_ALWAYS = N_("At any time")
HELP_TIPS = N_("The first letters of any word or name will do. Tab completes. Everything is saved as you go.")
HELP_MOVES = {
    "result": N_("enter a finished game"),
    "game": N_("play a game period by period"),
    "play": N_("play a card"),
    "pass": N_("play no card"),
    "roll": N_("enter the dice, home first"),
    "trade": N_("offer a trade; alone, it asks step by step"),
    "draft": N_("draft a player"),
    "buyout": N_("let a player go"),
    "roster": N_("set a roster"),
    "join": N_("a newcomer sits down"),
    "leave": N_("a GM goes home"),
    "rename": N_("change a name"),
    "bot": N_("hand a seat to a bot"),
    "human": N_("take it back from the bot"),
    "undo": N_("take back the last move"),
    "fix": N_("correct an earlier result"),
}
HELP_IMPROVISE = N_("play Ann +2 | -1 | injure F8")
HELP_IMPROVISED = N_("a real card that our deck lacks")
HELP_REQUESTS = {
    "standings": N_("the table, head to head, who goes through"),
    "games": N_("every result so far"),
    "office": N_("rosters and money"),
    "hand": N_("see your cards, in private"),
    "hint": N_("the suggested move and why, in private"),
    "rules": N_("tonight's rules"),
    "cards": N_("what each card does"),
    "phones": N_("the code for phones to scan"),
    "free": N_("free a seat for another phone"),
    "quit": N_("stop for now"),
}
OFFICE_PRICES = N_(
    "A blind draft costs {draft}k and a buy-out {buyout}k. A roster holds {roster} players; the best six "
    "start."
)
