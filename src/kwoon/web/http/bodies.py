"""Reading a request's body, or a socket's message, into a checked model."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import ClientDisconnect, Request

from kwoon import files
from kwoon.match.table.refusals import Refusal
from kwoon.web.http.access import registry_of


class Body(BaseModel):
    """Types are not coerced, and unknown keys are ignored."""

    model_config = ConfigDict(strict=True, defer_build=True)


Shape = TypeVar("Shape", bound=Body)
Decoder = Callable[[bytes], str]
# A body of any other type may be in any of the encodings that a file may be in.
UTF_8 = "application/json; charset=utf-8"


def parse(data: bytes | str, shape: type[Shape], decode: Decoder = files.decode) -> Shape:
    try:
        text = data if isinstance(data, str) else decode(data)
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
    declared = request.headers.get("content-type") == UTF_8
    return parse(bytes(data), shape, _utf_8 if declared else files.decode)


def _utf_8(data: bytes) -> str:
    return data.decode("utf-8-sig")
