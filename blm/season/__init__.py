"""The regular season: standings, schedule, ties and the market."""
