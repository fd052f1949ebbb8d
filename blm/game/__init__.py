"""One game: three periods, plus-50, overtime, and its exact odds."""
