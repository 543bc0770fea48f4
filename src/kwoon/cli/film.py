"""`kwoon film`"""


def film() -> None:
    """Play a new kung fu film, alone or as a team."""
