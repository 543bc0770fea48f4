"""Power Up."""
