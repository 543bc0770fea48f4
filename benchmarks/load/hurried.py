"""Kwoon's server, with bots that move as soon as they can."""

import sys
from pathlib import Path

from kwoon.web import address, app, server
from kwoon.web.limits import Limits

if __name__ == "__main__":
    listener = address.listen(address.LOOPBACK, 0)
    print(address.url_of(*listener.getsockname()), flush=True)
    server.run(app.create_app(Path(sys.argv[1]), limits=Limits(pace=0)), listener)
