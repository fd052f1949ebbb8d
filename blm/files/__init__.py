"""Decks, players, teams, rule files, scenarios and spreadsheets."""
