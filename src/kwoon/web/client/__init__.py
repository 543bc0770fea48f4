"""`kwoon join`: a bot at a table on someone else's server."""
