"""`kwoon rules`."""

import kwoon
from kwoon.cli.options import Decks, GameName, Rules, load_game


def rules(game: GameName, rules: Rules = None, decks: Decks = None) -> None:
    """Show a game's rules, house rules and cards."""
    from rich.text import Text

    from kwoon.terminal.pages import deck_page, rules_page
    from kwoon.terminal.screen import Screen

    # With a rule or a deck, a film is refused like anywhere else.
    film = game == "film" and not (rules or decks)
    chosen = kwoon.load(game) if film else load_game(game, rules, decks)
    screen = Screen()
    screen.print([*rules_page(screen.pen, chosen), Text(), *deck_page(screen.pen, chosen)])
