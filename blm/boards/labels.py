"""Headings and short labels, shared by the terminal, the pages and the reports."""

from blm.core.phrases import N_, Plural, Term
from blm.core.players import Position
from blm.night.state import Phase

PHASES = {
    Phase.SETUP: N_("Roll-off and draft"),
    Phase.SEASON: N_("Regular season"),
    Phase.TIEBREAK: N_("Tie-break"),
    Phase.SEMIFINALS: N_("Semi-finals"),
    Phase.FINAL: N_("Cup final"),
    Phase.OVER: N_("The night is over"),
}
POSITIONS = {
    Position.GOALIE: Term("position", "Goalie"),
    Position.DEFENCE: Term("position", "Defenceman"),
    Position.FORWARD: Term("position", "Forward"),
}

GM = Term("column", "GM")
PLAYED = Term("column", "GP")
WINS = Term("column", "W")
LOSSES = Term("column", "L")
GOALS_FOR = Term("column", "GF")
GOALS_AGAINST = Term("column", "GA")
CARDS = Term("column", "Cards")
PLUS50 = Term("column", "+50")
TOTAL = Term("column", "Total")


STANDINGS = N_("Standings")
HEAD_TO_HEAD = N_("Head to head")
STARTERS = N_("Starters")
RESERVES = N_("Reserves")
BOT = Term("tag", "bot")
LEFT = Term("tag", "left")
AMOUNT = N_("{money}k")
PERCENT = N_("{percent}%")
CARD_COUNT = Plural("{n} card", "{n} cards")

YES = Term("answer", "yes")
NO = Term("answer", "no")
