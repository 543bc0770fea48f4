"""The app that hosts tables. A server adds the page and the workshop; a browser runs it bare."""

from typing import Any

from fastapi import FastAPI, Request, Response

from kwoon.kernel.manifest import BrokenGame
from kwoon.match.table.refusals import Refusal, refusal_for
from kwoon.web.http.answers import refuse
from kwoon.web.http.routes import afterwards, cards, coaching, joining, playing, pushes, puzzles
from kwoon.web.tables.registry import TableRegistry

# Routes are tried in order, so the busiest come first.
ROUTERS = (playing, pushes, joining, afterwards, coaching, cards, puzzles)


def table_app(registry: TableRegistry, lifespan: Any = None) -> FastAPI:
    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.registry = registry
    app.exception_handler(Refusal)(_refused)
    app.exception_handler(BrokenGame)(_broken_game)
    app.exception_handler(404)(_missing)
    app.exception_handler(405)(_wrong_method)
    app.exception_handler(500)(_fault)
    for routes in ROUTERS:
        app.include_router(routes.router)
    return app


async def _refused(_: Request, refusal: Refusal) -> Response:
    return refuse(refusal)


async def _broken_game(_: Request, fault: BrokenGame) -> Response:
    return refuse(refusal_for(fault))


async def _missing(_request: Request, _error: Exception) -> Response:
    return refuse(Refusal("missing", "There is nothing at this address."))


async def _fault(_request: Request, _error: Exception) -> Response:
    return refuse(Refusal("fault", "The server has hit a fault of its own. Its log says more."))


async def _wrong_method(request: Request, _: Exception) -> Response:
    return refuse(Refusal("method", f"This address does not take {request.method}."))
