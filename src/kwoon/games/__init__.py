"""One folder for each game. No game knows another."""
