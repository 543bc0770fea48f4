"""What every game is built from. Imports nothing else of Kwoon."""
