"""Headings and short labels, shared by the terminal, the pages and the reports."""

from blm.core.phrases import N_, Plural, Term

GM = Term("column", "GM")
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
