"""Reading a request's body, or a socket's message, into a checked model."""

import asyncio
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import ClientDisconnect, Request

from kwoon import files
from kwoon.engine import IN_BROWSER
from kwoon.match.table.refusals import Refusal
from kwoon.web.http.access import registry_of


class Body(BaseModel):
    """Types are not coerced, and unknown keys are ignored."""

    model_config = ConfigDict(strict=True, defer_build=True)


Shape = TypeVar("Shape", bound=Body)
# The page sends only UTF-8, so the static site does without the library for other encodings.
_decode = bytes.decode if IN_BROWSER else files.decode


def parse(data: bytes | str, shape: type[Shape]) -> Shape:
    try:
        text = data if isinstance(data, str) else _decode(data)
        parsed = files.parse_json(text or "{}")
    except ValueError as error:
        raise Refusal("invalid", f"The request cannot be read. {error}") from None
    if not isinstance(parsed, dict):
        raise Refusal("invalid", "The request must be a JSON object.")
    try:
        return shape.model_validate(parsed)
    except ValidationError as error:
        fault = error.errors(include_input=False, include_url=False)[0]
        where = ".".join(map(str, fault["loc"]))[:80]
        raise Refusal("invalid", f"{where}: {fault['msg']}.") from None


def parse_message(data: bytes | str, shape: type[Shape]) -> Shape:
    """Sooner than `parse`, for a socket's messages, which are short and in UTF-8."""
    try:
        return shape.model_validate_json(data)
    except ValidationError:
        return parse(data, shape)  # which names the cause


async def read_body(request: Request, shape: type[Shape], most: int | None = None) -> Shape:
    limits = registry_of(request).limits
    most = most or limits.body
    too_large = Refusal("too-large", f"This request's body has at most {most // 1024} KB.")
    announced = request.headers.get("content-length", "")
    if announced.isdecimal() and (len(announced) > 12 or int(announced) > most):
        raise too_large
    data = bytearray()
    try:
        async with asyncio.timeout(limits.patience):
            async for part in request.stream():
                data += part
                if len(data) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal("invalid", "The request's body did not arrive.") from None
    return parse(bytes(data), shape)
