"""The workshop in the browser: kept decks, their balance, and their kits."""
