"""A large file that is sent as a request's whole body. It waits for its job on disk."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.requests import ClientDisconnect, Request

from kwoon.match.table.refusals import Refusal
from kwoon.web.http.access import registry_of
from kwoon.web.rations import RATIONS
from kwoon.web.workshop import limits
from kwoon.web.workshop.access import caller_of, workshop_of


@asynccontextmanager
async def received(request: Request, most: int) -> AsyncIterator[Path]:
    workshop = workshop_of(request)
    caller_of(request).check_is_known()
    if workshop.uploads >= limits.MOST_UPLOADS:
        raise Refusal("busy", f"The workshop is taking {workshop.uploads} files. Try again soon.")
    workshop.uploads += 1
    try:
        with (
            RATIONS.get().holding("uploads", limits.MOST_UPLOADS_OF_AN_ADDRESS),
            TemporaryDirectory(prefix="kwoon-", ignore_cleanup_errors=True) as folder,
        ):
            path = Path(folder, "upload")
            await _write(request, path, most)
            yield path
    except OSError as error:
        raise Refusal("storage", f"The server cannot keep the file: {error.strerror}.") from None
    finally:
        workshop.uploads -= 1


async def _write(request: Request, path: Path, most: int) -> None:
    too_large = Refusal("too-large", f"The file is larger than the limit of {most >> 20} MB.")
    announced = request.headers.get("content-length", "")
    if announced.isdecimal() and (len(announced) > 12 or int(announced) > most):
        raise too_large
    now, patience = asyncio.get_running_loop().time, registry_of(request).limits.patience
    end = now() + limits.LONGEST_UPLOAD
    try:
        async with asyncio.timeout(patience) as silence:
            with path.open("wb") as file:
                async for part in request.stream():
                    if file.tell() + len(part) > most:
                        raise too_large
                    file.write(part)
                    silence.reschedule(min(end, now() + patience))
    except (TimeoutError, ClientDisconnect):
        raise Refusal("invalid", "The file did not arrive.") from None
