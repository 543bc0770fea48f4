"""Whether the server can take moves, for a monitor or a load balancer."""

from fastapi import APIRouter, Request, Response

import kwoon
from kwoon.match.table.refusals import Refusal
from kwoon.web.http.access import registry_of
from kwoon.web.http.answers import answer

router = APIRouter()


@router.api_route("/api/health", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    registry = registry_of(request)
    uptime = registry.services.uptime
    if uptime.stopped:
        await uptime.save()  # The disk may have been mended since the last move.
    if uptime.stopped:
        raise Refusal("storage", "The server cannot write to its database. Its log says why.")
    load = {"open_tables": registry.open_tables, "sockets": registry.sockets}
    return answer({"status": "ok", "version": kwoon.__version__, **load})
