"""Kwoon in the pocket: the tables' app in a browser, and the static site that carries it."""
