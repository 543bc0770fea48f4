"""The games in research frameworks. Only `gymnasium`, `pettingzoo` and `openspiel` are public."""
