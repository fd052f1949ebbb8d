"""Events, cards and standings, into sentences."""
