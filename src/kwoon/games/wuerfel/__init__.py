"""Würfel Kung Fu, by Benjamin Schwer."""
