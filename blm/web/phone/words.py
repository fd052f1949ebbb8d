"""The words of a phone. They use no notation, and never ask for anything to be typed at a prompt."""

from collections.abc import Iterable

from blm.core.phrases import N_, Phrase, Plural, Term
from blm.core.players import Player, Position
from blm.core.problems import Refusal
from blm.core.voice import Voice
from blm.language.problems.explain import explain

NOT_SENT = N_("No answer yet, so that tap may or may not have counted. The page will show which.")

# Joining
TAP_YOUR_NAME = N_("Tap your name")
SEAT_TAKEN = Term("tag", "on a phone")
NOT_LISTED = N_("Not on the list, or on a new phone? Ask the host for a seat.")
NOT_ME = N_("Not {gm}? Ask the host to free this seat.")
JUST_WATCH = N_("Just watch")
HOST_TAB = Term("tab", "Host")
HOSTS_PAGE = N_("Host's page")
HIDE_MY_HAND = N_("Done: hide my hand")
THE_REPORT = N_("The night's report")

# The views
VIEWS = {
    "game": Term("view", "Game"),
    "team": Term("view", "Team"),
    "league": Term("view", "League"),
    "news": Term("view", "News"),
}
SERIES_VIEW = Term("view", "Series")
WANTS_YOU = N_("needs you")
LATEST = N_("Latest news")
PLAY_BY_PLAY = N_("Play-by-play")
WHOLE_NIGHT = N_("Show the whole night")
NOTHING_YET = N_("Nothing has happened yet.")

# What the night is waiting for
YOUR_TURN = N_("Your turn: play a card or pass")
YOUR_PICK = N_("Your turn: draft a player or pass")
YOUR_ROLL = N_("Roll the dice")
YOUR_DICE = N_("Roll the real dice, and enter them")
YOUR_GAME = N_("Your game is next")
YOUR_ANSWER = N_("An offer is waiting for you")
YOUR_ROSTER = N_("Enter your roster for the next game")
YOUR_RESULT = N_("Play on the board, then enter the result")
TO_ROLL_OFF = N_("Roll for first place")
NEXT_AGAINST = N_("Your next game is against {other}.")
WAITING_FOR = N_("Waiting for {gm}")
WATCHING = N_("{gm} and {other} are playing")
GAMES_ON = Plural("{n} game is under way", "{n} games are under way")
UP_NEXT = N_("Up next: {gm} hosts {other}")
BOT_PLAYS = N_("A bot is playing for you")
YOU_LEFT = N_("You have left the table")
YOU_WON = N_("The Cup is yours!")

NEXT_GAME = N_("Your next game")
GO_DEAL = N_("Draft, trade or buy out")
RECORD = N_("{wins} won, {losses} lost")

# A GM's fate
THROUGH = N_("You are in the playoffs")
IN_THE_FINAL = N_("You are in the Cup final")
MISSED_OUT = N_("You are out of the playoffs")
KNOCKED_OUT = N_("You are knocked out")
TIE_BREAK = N_("You must play a tie-break")
MY_RECORD = Plural("You finished the season with {n} win.", "You finished the season with {n} wins.")
CHAMPION = N_("Cup champion")

# A game
FULL_TIME = Term("clock", "final score")
SIDES = (Term("side", "home"), Term("side", "away"))
PERIOD = N_("Period {number}")
OVERTIME = N_("Overtime")
PLUS50 = N_("Goals for power above 50")
POWER = N_("power {power}")
PLUS50_TO_COME = N_("+{n} for power")
MOMENTUM = N_("+{n} a period")
SECOND_ROLL = N_("the lower roll, {face}, is dropped")
ROLLED = N_("{gm} rolled {face}")
LAID = N_("{gm} plays {card}")
PASSES = N_("{gm} passes.")
NO_CARD_YET = N_("No card has been played yet.")
DICE_ARE_NEXT = N_("The dice are next")
ROLL_OFF_IS = N_("The higher roll takes home ice. Then each of you gets a team, and may draft.")
ROLL_AGAIN = N_("Equal rolls are rolled again.")
TAKES_FIRST = N_("{gm} takes first place and home ice.")
OVERTIME_RULE = N_("No cards: the higher roll wins.")
MY_ODDS = N_("Your chance of winning: {chance}")
MY_ODDS_IF = N_("Your chance if no more cards are played: {chance}")
ODDS = N_("Chance that {gm} wins: {chance}")
ODDS_IF = N_("Chance that {gm} wins if no more cards are played: {chance}")
VICTORY = N_("You beat {other}!")
DEFEAT = N_("You lose to {other}")
HOW_IT_WENT = N_("How the goals were made")
NO_PERIODS = N_("Only the final score was entered.")

# Cards
MY_CARDS = N_("My cards")
NO_CARDS = N_("No cards in hand.")
CARDS_TO_COME = N_("Your cards will show here, for your eyes only.")
REAL_CARDS = N_("Tap a card as you lay it on the table.")
WORTH_IF = N_("If no other card is played: {worth}")
WORTH_AGAINST = Plural("about {n:+} goal against {other}", "about {n:+} goals against {other}")
NO_WORTH_AGAINST = N_("no gain against {other} for now")
WORTH_IN_GENERAL = Plural("about {n:+} goal in a playoff game", "about {n:+} goals in a playoff game")
SUGGESTED = N_("Suggested: {choice}.")

# Buttons
PLAY_CARD = N_("Play {card}")
PUT_BACK = Term("button", "Put it back")
PASS = Term("button", "Pass")
WAIT = N_("Pass until a card is played")
ROLL = Term("button", "Roll")
HINT = Term("button", "Hint")
SEND = Term("button", "Enter it")
MOVE_ON = Term("button", "Continue")
TO_MY_GAME = N_("Go to my next game")
START = N_("Start my game against {other}")
START_BOTS = N_("Let {gm} and {other} play")
BY_PERIODS = N_("Score it period by period")
CALL_OFF_TO_DRAFT = N_("Not drafted yet? Call off this game")
CALL_OFF = N_("Call off this game")
SEE_OFFER = N_("See the offer")
YES = Term("button", "Yes")
NO = Term("button", "No")

# Asked first
SURE_TO_DRAFT = N_("Pay {price}k to draft from this pile: {position}? You see the player only afterwards.")
SURE_OF_PROSPECT = N_("Pay {price}k for this prospect: {player}? You may draft only one each round.")
SURE_TO_BUY_OUT = N_("Buy out {player}, from your bench?")
SURE_TO_BUY_OUT_STARTER = N_("Buy out {player}, who is one of your starters?")
IT_COSTS = N_("It costs {price}k.")
SURE_TO_STOP_DRAFTING = N_("Give up your free draft picks?")
SURE_TO_CALL_OFF = N_("Call off this game? It will not count.")
SURE_TO_SHOW = N_("Let them see the cards that you offer? They may still decline.")
SURE_TO_ACCEPT = N_("Make this trade?")

# The front office
MY_TEAM = N_("My team")
ROOKIE = Term("player", "rookie")
STARTER = Term("player", "starter")
HURT = Term("player", "injured")
EMPTY_SPOT = Term("player", "empty")
DRAFT = N_("Draft a player")
PROSPECTS = N_("Draft one prospect")
TOO_DEAR = N_("out of reach")
BUY_OUT = N_("Buy out a player")
TRADE = N_("Offer a trade")
I_GIVE = N_("I give")
I_GET = N_("I get")
MONEY_UP_TO = N_("Money, up to {money}k")
MONEY_NOTE = N_("Money, in thousands")
SECRET_CARDS = N_("Secret cards")
SEND_OFFER = N_("Send the offer")
ACCEPT = Term("button", "Accept")
DECLINE = Term("button", "Decline")
SHOW = N_("Show what I offer")
WITHDRAW = Term("button", "Withdraw")
PICK_CARDS = Plural("Pick the card to give", "Pick the {n} cards to give")
YOU_OFFER = N_("Only you know that this is: {cards}")

# The league
SEASON_TABLE = N_("Season standings")
PLAYOFFS = N_("Playoffs")
THIS_ROUND = N_("Games under way and to come")
TO_COME = Term("clock", "to come")
PLACINGS = N_("Who goes through, and why")
RESULTS = N_("Results")

# Beside the real box
RESULT = N_("Enter my result")
ALREADY_IN = N_("Already entered: {result}")
OPPONENT = N_("Opponent")
MY_GOALS = N_("My goals")
THEIR_GOALS = N_("Their goals")
DICE_OF = N_("Enter the dice: {period}")
OTHER_CARD = N_("A card that is not listed")
GOALS_OF = N_("Enter the goals: {period}")
BY_TOTALS = N_("Enter goals instead")
BY_DICE = N_("Enter dice instead")
CARDS_NAME = N_("Its name")
CARDS_EFFECT = N_("What it does")
TABLE_SETTLES = N_("the table settles it")
PLAY_IT = N_("Play this card")
ROOKIES_ARE = N_("Every first-round pick is a rookie.")
ROSTER = N_("Enter my roster")
RESERVE = N_("Reserve {number}")
DRAFTEE = N_("The player you drew")

_CLOSED: dict[str, Phrase] = {
    "game-under-way": N_("Not until {gm} and {other} finish their game."),
    "league-closed": N_("Closed for the rest of the night: the season is over."),
    "past-deadline": N_("Closed for the rest of the night: the trade deadline has passed."),
    "roster-full": N_("Closed until you buy out or trade a player: a roster holds at most {limit}."),
    "cannot-afford": N_("Closed until you have {price}k. You have {money}k."),
    "one-prospect-a-round": N_("Closed until the next round: you have drafted in this one."),
    "roster-needed": N_("The game waits for {gm} to enter a roster."),
}

_PLAYERS = {
    (Position.GOALIE, False): N_("goalie {power}"),
    (Position.DEFENCE, False): N_("defenceman {power}"),
    (Position.FORWARD, False): N_("forward {power}"),
    (Position.GOALIE, True): N_("rookie goalie {power}"),
    (Position.DEFENCE, True): N_("rookie defenceman {power}"),
    (Position.FORWARD, True): N_("rookie forward {power}"),
}


class PlainVoice(Voice):
    """Says “rookie forward 9” where the prompt says F9r."""

    def player(self, player: Player) -> str:
        kind = self(_PLAYERS[player.position, player.rookie], power=player.power)
        return f"{player.name} ({kind})" if player.name else kind

    def players(self, players: Iterable[Player]) -> str:
        return ", ".join(map(self.player, players))


def why_closed(reason: Refusal | None, voice: Voice) -> str:
    """And until when."""
    if reason is None:
        return ""
    return voice(_CLOSED[reason.code], **reason.facts) if reason.code in _CLOSED else explain(reason, voice)
