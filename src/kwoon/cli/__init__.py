"""The `kwoon` command: one module for each subcommand."""
