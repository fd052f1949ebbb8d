"""The words of a night's report, and of the all-time records."""

from blm.core.phrases import N_, Plural, Term

NIGHT_TITLE = N_("Night {number}, {date}")
PLAYED_AS = N_("{new} played this night as {old}.")
UNFINISHED = N_("This night is not over, so the cards in hand stay secret.")
GAME_COUNT = Plural("{n} game played", "{n} games played")
TAGGED = N_("{name} ({tag})")
TITLED = N_("{title}: {text}")
MADE_WITH = N_("Recorded with blm, an unofficial fan work.")

HIGHLIGHTS = N_("Highlights")
PLAYOFFS = N_("Playoffs")
BOX_SCORES = N_("Box scores")
CORRECTIONS = N_("Corrections")
RACE = Plural("The race to {n} win", "The race to {n} wins")

COLUMNS_KEY = N_("GP games played, W wins, L losses, GF goals for, GA goals against.")
HEAD_TO_HEAD_KEY = N_("Season wins and losses of each row's GM against each column's.")
RACE_KEY = N_("The season's games, from left to right. A numbered puck is a win, and a cross is a loss.")
DEADLINE_KEY = N_("The dashed line is the trade deadline, after game {number}.")
RACE_LANE = Plural("{gm}: {n} win, in game {games}.", "{gm}: {n} wins, in games {games}.")
RACE_LANE_EMPTY = N_("{gm}: no wins.")

GAME = N_("Game {number}")
UNDER_WAY = N_("under way")
WINNER = Term("tag", "winner")
THROUGH = Term("tag", "through")
CARDS_PLAYED = N_("Period {number}, {gm}: {cards}")

BIGGEST_WIN = N_("Biggest win")
MOST_GOALS = N_("Most goals in a game")
BEST_COMEBACK = N_("Best comeback")
LONGEST_STREAK = N_("Longest winning streak")
FAVOURITE_CARD = N_("Most played card")
BEAT = N_("{winner} beat {loser} {most}–{fewest}.")
CAME_BACK = Plural(
    "{winner} was {n} goal down, and beat {loser} {most}–{fewest}.",
    "{winner} was {n} goals down, and beat {loser} {most}–{fewest}.",
)
STREAK = Plural("{winner} won {n} game.", "{winner} won {n} games in a row.")
PLAYED_TIMES = Plural("{card}, played {n} time.", "{card}, played {n} times.")

LAST_WORDS = N_("Rule changes and adjustments")
BEFORE_ANY_RESULT = N_("Before the first result · {text}")
AFTER_GAME = N_("After game {number} · {text}")

TRADES = N_("Trades")
TRADE_BEFORE = N_("Before the first game, {gm} gave {gives}, and {other} gave {gets}.")
TRADE_AFTER = N_("After game {number}, {gm} gave {gives}, and {other} gave {gets}.")
TRADE_COUNT = Plural("{n} trade", "{n} trades")
DRAFT_COUNT = Plural("{n} player drafted", "{n} players drafted")
FINAL_ROSTERS = N_("Final rosters")
ROSTERS_SO_FAR = N_("Rosters so far")
STARTERS = N_("Starters: {players} (power {power})")
RESERVES = N_("Reserves: {players}")
DRAFTED = N_("Drafted: {players}")
BOUGHT_OUT = N_("Bought out: {players}")

UNDONE_CARD = N_("a card played by {gm}")
FIXED = N_("Corrected: {old} became {new}.")
REMOVED = N_("Removed: {old}.")
PUT_BACK = N_("Put back: {new}.")
FIX_UNDONE = N_("Correction undone: {old} became {new}.")

NO_NIGHTS = N_("No games have been saved yet.")
HOW_TO_START = N_("Start a night with “blm serve”, or at this terminal with: blm league")
NIGHT_COUNT = Plural("{n} night", "{n} nights")
CUP_COUNT = Plural("{n} Cup won", "{n} Cups won")
NONE_IN_THOSE_DATES = N_("No games were played between those dates.")
SPANS = {
    (False, False): N_("All time"),
    (True, False): N_("Since {since}"),
    (False, True): N_("Until {until}"),
    (True, True): N_("From {since} to {until}"),
}
LEAGUE_TABLE = Plural("The table, after {n} league night", "The table, after {n} league nights")
POINTS_KEY = N_(
    "A league night gives {cup} points for the Cup, {final} for reaching the final, {semifinal} for a "
    "semi-final, or {played} for playing."
)
LEVEL_KEY = N_("GMs level on points are ranked by Cups, then by season wins.")
POINTS_RACE = N_("The race")
POINTS_RACE_KEY = N_("The leaders' points after each league night.")
FINALS_ALONE = N_("Finals played alone (no points)")
SOLO_NIGHTS = N_("Nights with one person (no points)")
APART = N_("Night {number}, {date}: {names}. Not finished.")
APART_WON = N_("Night {number}, {date}: {names}. {gm} won the Cup.")
MORE_NIGHTS = Plural("{n} earlier night is listed with --json.", "{n} earlier nights are listed with --json.")
EVERY_NIGHT = N_("Every night counted")
POINTS = Term("column", "Points")
RECORDS = N_("Records")
CAREERS_KEY = N_("Wins, losses and goals are those of the regular seasons.")
RIVALRIES_KEY = N_("Every game counts here, playoffs too.")
MORE_RIVALRIES = Plural("{n} more pair is listed with --json.", "{n} more pairs are listed with --json.")
CUPS = Term("column", "Cups")
FINALS = Term("column", "Finals")
NIGHTS = Term("column", "Nights")
OPPONENT = Term("column", "Opponent")
