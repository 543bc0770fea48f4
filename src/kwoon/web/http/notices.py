"""A refusal as a page, for a person who has opened its address in a browser."""

import gzip
import json
from html import escape

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import Message, Send

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Kwoon</title>
<link rel="stylesheet" href="/static/styles/base.css">
<link rel="stylesheet" href="/static/styles/widgets.css">
<main class="notice-page"><div class="sheet stack">
<h1>This page cannot be shown</h1>
<p>{message}</p>
<a class="button primary" href="/">Go to the first page</a>
</div></main>
</html>
"""


def is_navigation(kind: str, headers: dict[bytes, bytes]) -> bool:
    """Whether a browser will show the answer. Some programs accept HTML too, and still get JSON."""
    # Over plain HTTP, browsers send only the second.
    opened = (
        headers.get(b"sec-fetch-mode") == b"navigate" or b"upgrade-insecure-requests" in headers
    )
    return kind == "http" and opened and b"text/html" in headers.get(b"accept", b"")


def as_pages(send: Send) -> Send:
    """A `send` that turns a refusal into a page, and passes everything else on."""
    held: list[Message] = []

    async def send_page(message: Message) -> None:
        if message["type"] == "http.response.start" and _is_refusal(message):
            held.append(message)
        elif held:
            start = held.pop()
            headers, body = MutableHeaders(scope=start), message["body"]
            if "content-encoding" in headers:
                body = gzip.decompress(body)
                del headers["content-encoding"]
            page = _PAGE.format(message=escape(json.loads(body)["message"])).encode()
            headers["content-type"] = "text/html; charset=utf-8"
            headers["content-length"] = str(len(page))
            await send(start)
            await send({**message, "body": page})
        else:
            await send(message)

    return send_page


def _is_refusal(start: Message) -> bool:
    kind = Headers(raw=start["headers"]).get("content-type")
    return bool(start["status"] >= 400) and kind == "application/json"
