"""Building the static site."""
