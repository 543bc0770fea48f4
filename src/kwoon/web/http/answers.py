"""Answers and refusals, as responses."""

import json
import urllib.parse
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.responses import Response

from kwoon.kernel.manifest import BrokenGame
from kwoon.match.table.refusals import Refusal, refusal_for

to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
STATUSES = {
    "host": 400,
    "token": 401,
    "seat": 403,
    "invite": 403,
    "origin": 403,
    "not-now": 403,
    "missing": 404,
    "method": 405,
    "stale": 409,
    "full": 409,
    "too-large": 413,
    "illegal": 422,
    "invalid": 422,
    "too-fast": 429,
    "damaged": 422,
    "fault": 500,
    "busy": 503,
    "storage": 503,
}


def answer(data: object, status: int = 200) -> Response:
    return answer_text(to_json(data), status)


def answer_text(text: str, status: int = 200) -> Response:
    return Response(text, status, {"cache-control": "no-store"}, "application/json")


def refuse(refusal: Refusal) -> Response:
    status = STATUSES[refusal.code]
    response = answer(refusal.to_json(), status)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["retry-after"] = "1"
    return response


@contextmanager
def refusing(code: str = "invalid") -> Iterator[None]:
    """Turn a `ValueError` into a refusal of the request."""
    try:
        yield
    except BrokenGame as fault:
        raise refusal_for(fault) from None
    except ValueError as error:
        raise Refusal(code, str(error)) from None


def attachment(data: bytes, kind: str, filename: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{urllib.parse.quote(filename)}"
    headers = {"content-disposition": disposition, "cache-control": "no-store"}
    return Response(data, 200, headers, kind)
