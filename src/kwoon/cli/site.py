"""`scripts/site` runs this, once it has the engine's files."""

import argparse
import sys
import zlib
from pathlib import Path

from kwoon.cli import notices
from kwoon.web.pocket.site.build import build


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("engine", type=Path)
    parser.add_argument("--deck", type=Path, action="append", default=[])
    parser.add_argument("--source")
    wish = parser.parse_args()
    try:
        with notices.shown():
            files = build(wish.folder, wish.engine, wish.deck, wish.source)
    except (ValueError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    size = sum(len(zlib.compress(contents)) for contents in files.values())
    print(f"Wrote {len(files)} files to {wish.folder}: {size / 1e6:.1f} MB when compressed.")
    print(f"To try it: python3 -m http.server --bind 127.0.0.1 --directory {wish.folder}")


if __name__ == "__main__":
    main()
