"""The page's own files, as the static site has them."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from kwoon import catalog
from kwoon.web.http.game_files import static_folder
from kwoon.web.http.routes.pages import STATIC
from kwoon.web.pocket.site.answers import Files

# A file host sends no such header, so the page carries it.
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:;"
    " base-uri 'none'; form-action 'self'; object-src 'none'"
)
PAPER = "#f3ead7"
_HEAD = f"""<meta http-equiv="Content-Security-Policy" content="{POLICY}" />
    <meta name="theme-color" content="{PAPER}" />
    <link rel="manifest" href="app.webmanifest" />
    <link rel="apple-touch-icon" href="static/pocket/icon-192.png" />
    """
_MANIFEST = {
    "name": "Kwoon",
    "description": "Four kung fu table games.",
    "start_url": ".",
    "display": "standalone",
    "background_color": PAPER,
    "theme_color": PAPER,
    "icons": [
        {"src": f"static/pocket/icon-{n}.png", "sizes": f"{n}x{n}", "purpose": "any maskable"}
        for n in (192, 512)
    ],
}
SERVICE_WORKER = "service-worker.js"


def page_files(answers: Files) -> Files:
    files = _folder(STATIC, "static")
    for name, folder in catalog.of_each(static_folder).items():
        files |= _folder(folder, f"games/{name}/static")
    # The one seam: the page then talks to a worker, and not to a server.
    files["static/transport.js"] = b'export * from "./pocket/transport.js";\n'
    fixed = sorted(name for name in answers if name.startswith("api/"))
    files["static/pocket/fixed.js"] = f"export const FIXED = {json.dumps(fixed)};\n".encode()
    html = re.sub(r'(href|src)="/', r'\1="', files.pop("static/index.html").decode())
    html = re.sub("<noscript>.*</noscript>", "<noscript>Kwoon needs JavaScript.</noscript>", html)
    files["index.html"] = html.replace("<title>", f"{_HEAD}<title>").encode()
    files["app.webmanifest"] = json.dumps(_MANIFEST).encode()
    del files[f"static/pocket/{SERVICE_WORKER}"]
    return files


def service_worker(files: Files) -> bytes:
    """It lists every file with its hash, so any change to the site is a change to it."""
    hashes = {name: b64encode(sha256(files[name]).digest()).decode() for name in sorted(files)}
    listing = json.dumps(hashes, indent=0)
    site = f'{{ version: "{sha256(listing.encode()).hexdigest()[:16]}", files: {listing} }}'
    code = (STATIC / "pocket" / SERVICE_WORKER).read_text(encoding="utf-8")
    return code.replace('{ version: "", files: {} }', site).encode()


def _folder(folder: Path, place: str) -> Files:
    found = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {f"{place}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in found}
