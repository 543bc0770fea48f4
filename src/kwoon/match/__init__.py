"""Checked play: games, matches, seats, records and frames."""
