"""The stated limits. Input past one of them is refused before any work is done."""

MIN_GMS = 2
MAX_GMS = 12
MAX_SEATS = 100
"""GMs over a whole night, counting those who left."""
MAX_NAME = 40
MAX_LINE = 1_000
MAX_MOVES = 50_000
MAX_FILE_BYTES = 5 * 1024 * 1024
MAX_ROWS = 10_000
MAX_COLUMNS = 100
MAX_REQUEST_BYTES = 16 * 1024
MAX_UPLOAD_BYTES = 100 * 1024 * 1024
MIN_DECK = 14
MAX_DECK = 500
MAX_EFFECTS = 6
"""On one card."""
MAX_AMOUNT = 9
MAX_CARD_TEXT = 300
MAX_PLAYERS = 500
MAX_ROSTER = 12
MAX_SCORE = 99
MAX_FACES = 100
MAX_ADJUSTED_MONEY = 100_000
"""In thousands, in one adjustment."""
MAX_MONEY = 99_000
"""In thousands, for any one figure of the rules."""
