"""What `simulate` and `duel` found, in words."""

from typing import NamedTuple

from blm.boards import labels
from blm.core.phrases import N_, Plural
from blm.core.voice import Voice

NIGHTS = N_("How many nights to play.")
GAMES = N_("How many games to play.")
JOBS = N_("How many processes to use; one for each core if left out.")
VERSUS = N_("Compare with these rule flags added, such as “--four-team --semi-wins 2” in quotes.")
BOT = N_("random, steady or expert.")
FIRST_SEAT = N_("The bot in seat 1: random, steady, expert, idle (never deals) or eager (never saves).")

PLAYING = N_("Playing")
STOPPED = N_("Stopped before the end, so there are no figures.")
RANGES = N_("In brackets: where the true figure lies, 19 times out of 20.")
FEW_NIGHTS = N_("So few nights give only a rough idea. Try --nights 1000.")
NIGHTS_PLAYED = Plural(
    "{n} night between {count} steady bots, seed {seed}.",
    "{n} nights between {count} steady bots, seed {seed}.",
)
NIGHTS_WITH_GUEST = Plural(
    "{n} night between {count} bots, {bot} in seat 1 and the others steady, seed {seed}.",
    "{n} nights between {count} bots, {bot} in seat 1 and the others steady, seed {seed}.",
)
TRY_IDLE = N_("To see whether dealing matters, add --bot idle: seat 1 then never deals.")
GUEST_WINS = N_("Cups won by the {bot} bot: {rate}. An even share is {even}.")
COMPARED = N_("A is the rules as given. B is the same with {flags}.")
GAMES_PLAYED = Plural(
    "{n} finals game, seed {seed}.",
    "{n} finals games, seed {seed}. Each deal is played twice, with the sides swapped.",
)
DUEL_WINS = Plural("{bot} wins {n} game: {rate}", "{bot} wins {n} games: {rate}")

# By the names that topics and rows have in the JSON.
TOPICS = {
    "games_per_night": N_("Games in a night"),
    "night_lengths": N_("Nights, by their number of games"),
    "managing": N_("How much there is to do"),
    "cup_by_opening_roster": N_("Who wins the Cup, by opening roster"),
    "second_place": N_("Ties for second place"),
    "cup_by_seed": N_("Who wins the Cup, by place in the season"),
    "cup_by_seat": N_("Who wins the Cup, by seat"),
    "cup_by_power_lead": N_("How often the stronger finalist wins the Cup"),
    "semifinal_games": N_("Length of a semi-final"),
    "final_games": N_("Length of the final"),
    "overtime": N_("Games that go to overtime"),
    "card_worth": N_("What each card adds to the chance of winning a game"),
}
CARD_METHOD = N_(
    "Each night's finalists play the same game twice, with the same dice and the smaller hand of the "
    "redeal each: once as dealt, and once with that card added to one hand."
)
NAMED_ROWS = {
    "median": N_("a usual night"),
    "long": N_("a long night (1 in 10)"),
    "mean": N_("on average"),
    "season": N_("in the season"),
    "playoffs": N_("in the playoffs"),
    "in-a-game": N_("season spent in a game"),
    "drafts-that-improve": N_("drafts that add power"),
    "no-card": N_("GMs with no card to play"),
    "weakest": N_("the weakest"),
    "strongest": N_("the strongest"),
    "tied": N_("nights with a tie"),
    "head-to-head": N_("settled head to head"),
    "goals": N_("settled on goals"),
    "game": N_("two play one game"),
    "play-on": N_("three or more play on"),
}
SEAT = N_("seat {number}")
LEAD = N_("{number} ahead in power")
BIG_LEAD = N_("{number} or more ahead")
GAME_COUNT = Plural("{n} game", "{n} games")
GAME_SPAN = N_("{low} to {high} games")

_RANGE = N_("({low}–{high})")
_RANGE_FROM_BELOW_ZERO = N_("({low} to {high})")
_DECIMAL = N_("{whole}.{tenths}")


class Figure(NamedTuple):
    """In two parts, so that a column of them can line up."""

    value: str
    range: str


def share_figure(estimate: tuple[float, float, float], voice: Voice, *, tenths: bool = False) -> Figure:
    value, low, high = (_number(100 * it, tenths, voice) for it in estimate)
    phrase = _RANGE_FROM_BELOW_ZERO if low.startswith("-") else _RANGE
    return Figure(voice(labels.PERCENT, percent=value), voice(phrase, low=low, high=high))


def amount_figure(estimate: tuple[float, float, float], voice: Voice) -> Figure:
    tenths = any(it != round(it) for it in estimate)
    value, low, high = (_number(it, tenths, voice) for it in estimate)
    return Figure(value, voice(_RANGE, low=low, high=high))


def _number(value: float, tenths: bool, voice: Voice) -> str:
    if not tenths:
        return str(round(value))
    whole, tenth = f"{value:.1f}".split(".")
    return voice(_DECIMAL, whole=whole, tenths=tenth)
