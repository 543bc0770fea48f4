"""The table in the browser. Bot processes import this package, so it imports nothing itself."""
