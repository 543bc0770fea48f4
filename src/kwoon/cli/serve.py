"""`kwoon serve`."""

import gc
import os
import sys
import threading
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from kwoon import catalog
from kwoon.cli.own_bots import USUAL_MOVE_TIME, MoveTime, check_move_time, showing_tracebacks
from kwoon.files import data_folder
from kwoon.kernel.levels import LEVELS
from kwoon.match.table.seating import HERE, HUMAN, JOINED
from kwoon.terminal.seats import check_name, name_of_bot
from kwoon.terminal.text import command_line
from kwoon.text.words import join, quote

if TYPE_CHECKING:
    from kwoon.web.tables.own_bots import Offer


DataFolder = Annotated[
    Path | None, Option(metavar="DIR", help="Where games are kept. By default, your data folder.")
]


def serve(
    port: Annotated[
        int | None,
        Option(
            min=0, max=65535, metavar="N", help="The port. By default 5966, or the next free one."
        ),
    ] = None,
    data: DataFolder = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the browser.")] = False,
    share: Annotated[bool, Option("--share", help="Let others on your network join.")] = False,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address of a proxy in front of the server.")
    ] = None,
    host: Annotated[str | None, Option(metavar="ADDRESS", help="The address to listen on.")] = None,
    bots: Annotated[
        list[str] | None,
        Option(
            "--bot",
            metavar="NAME=module:Name",
            help="Offer your own bot as an opponent. Repeat it for more.",
        ),
    ] = None,
    move_time: MoveTime = USUAL_MOVE_TIME,
    keep_days: Annotated[
        int | None,
        Option(
            min=1, metavar="N", help="Delete a finished game after so many days. By default, never."
        ),
    ] = None,
) -> None:
    """Play in your browser, alone or with friends."""
    from kwoon.web import address
    from kwoon.web.storage.folder import DataLock

    check_move_time(move_time)
    offers = _offers(bots, move_time) if bots else {}
    public = address.public_origin(public_url) if public_url else None
    wishes: dict[str, object] = {"--port": port, "--share": share, "--public-url": public}
    wishes |= {"--host": host, "--bot": bots, "--keep-days": keep_days}
    options = {name: value for name, value in wishes.items() if value}
    host = host or (address.EVERYWHERE if share else address.LOOPBACK)
    folder = data or data_folder()
    with closing(DataLock(folder)) as lock:
        if running := lock.take_or_find():
            _go_to(
                running.url,
                [name for name in options if options[name] != running.options.get(name)],
                folder,
                no_browser,
            )
            return
        with address.listen(host, port) as listener:
            port = int(listener.getsockname()[1])
            here = {address.EVERYWHERE: address.LOOPBACK, "::": "::1"}.get(host, host)
            url = address.url_of(here, port)
            lock.announce(url, options | {"--port": port})
            # The browser starts while the server loads, and its request waits at the open port.
            if not no_browser:
                threading.Thread(target=_open_browser, args=[url], daemon=True).start()
            # Importing makes little garbage, so skip collection. `server.run` turns it on again.
            gc.disable()
            from kwoon.web import app, server
            from kwoon.web.limits import Limits

            shared, limits = (
                public or address.share_url(host, port),
                Limits(keep_days=keep_days or 0),
            )
            site = app.create_app(folder, address.Address(host, shared), limits, bots=offers)
            _announce(url, shared, share, list(offers))
            for fault in catalog.faults():
                print(f"Warning: {fault}", file=sys.stderr)
            server.run(site, listener)


def _go_to(url: str, unmet: list[str], folder: Path, no_browser: bool) -> None:
    """Open the server that already runs on this folder, unless it lacks some of the options."""
    if unmet:
        raise ValueError(
            f"Kwoon is already running on {folder}, at {url}, but not with this {join(unmet)}. "
            "Stop that one first, or give this one a folder of its own with --data."
        )
    print(f"Kwoon is at {url}")
    print("It was already running, so no second one is started.")
    if not no_browser:
        _open_browser(url)


def _open_browser(url: str) -> None:
    if _has_desktop():
        import webbrowser

        webbrowser.open(url)


def _offers(typed: list[str], move_time: float) -> dict[str, "Offer"]:
    """Each bot is loaded once now, so that a mistake shows before anyone plays."""
    from kwoon.own_bot import OwnBot

    offers: dict[str, Offer] = {}
    for text in typed:
        called, equals, source = (part.strip() for part in text.rpartition("="))
        if ":" not in source:
            raise ValueError(f"Write --bot NAME=module:Name, not {quote(text)}.")
        name = check_name(called) if equals else name_of_bot(source)
        if name.casefold() in map(str.casefold, (HUMAN, HERE, JOINED, *LEVELS, *offers)):
            raise ValueError(f"The name {quote(name)} is taken. Give another: --bot NAME={source}")
        offers[name] = partial(OwnBot, source, move_time)
    for offer in offers.values():
        with showing_tracebacks(), closing(offer()) as bot:
            bot.load()
    return offers


def _announce(url: str, shared: str | None, sharing: bool, bots: list[str]) -> None:
    print(f"Kwoon is at {url}")
    if bots:
        print(f"A new game can be played against {join(bots, 'or')}.")
    if shared:
        print(f"Friends can join at {shared}")
        if sys.stdout.isatty() and sys.stdout.encoding.lower().startswith("utf"):
            import segno

            segno.make_qr(shared).terminal(compact=True, border=2)
    elif sharing:
        print("This machine has no address on a network, so nobody else can join.")
    else:
        command = command_line("serve", "--share")
        print(f"To play with friends on your network, start it with: {command}")
    print("Press Ctrl-C to stop. Games are saved as you play.", flush=True)


def _has_desktop() -> bool:
    """Whether there is a desktop. If not, `webbrowser` would start a text browser here."""
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return not sys.platform.startswith("linux") or any(map(os.environ.get, settings))
