"""The one card-effect system, for season games, semi-finals and the final alike."""
