"""The games in research frameworks. Only `pettingzoo` and `openspiel` are public."""
