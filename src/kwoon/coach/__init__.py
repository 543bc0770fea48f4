"""Hints and reviews, for any game."""
