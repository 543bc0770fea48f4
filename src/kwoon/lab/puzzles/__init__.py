"""Mining puzzles from the bots' games."""
