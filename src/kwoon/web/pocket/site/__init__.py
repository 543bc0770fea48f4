"""Building the static site. `scripts/site` installs what it needs, and then runs this."""
