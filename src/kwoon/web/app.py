"""Assembles the server's app."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response

from kwoon import catalog
from kwoon.kernel.manifest import BrokenGame
from kwoon.match.table.refusals import Refusal, refusal_for
from kwoon.web.address import Address
from kwoon.web.http.answers import refuse
from kwoon.web.http.guard import Guard
from kwoon.web.http.routes import (
    afterwards,
    cards,
    coaching,
    games,
    health,
    joining,
    pages,
    playing,
    pushes,
)
from kwoon.web.limits import Limits
from kwoon.web.metering import MeteredThreads
from kwoon.web.tables.own_bots import Offer
from kwoon.web.tables.registry import TableRegistry
from kwoon.web.tables.services import Services
from kwoon.web.workshop import routes as workshop_routes

# For slow work that stays in this process. More would only crowd out the event loop.
THREADS = 6
# Routes are tried in order, so the busiest come first.
ROUTERS = (
    playing.router,
    pushes.router,
    pages.router,
    joining.router,
    afterwards.router,
    coaching.router,
    games.router,
    health.router,
    cards.router,
    cards.pictures,
    workshop_routes.router,
)


def create_app(
    data: Path,
    address: Address | None = None,
    limits: Limits | None = None,
    seed: int | None = None,
    bots: Mapping[str, Offer] | None = None,
) -> FastAPI:
    """A server that keeps its tables in the folder `data`, and offers `bots` by name.

    A `seed` is for tests: every table is then dealt alike, and its bots play alike.
    """
    address, limits = address or Address(), limits or Limits()
    registry = TableRegistry(Services(data, limits, bots or {}), seed)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(MeteredThreads(THREADS, "work"))
        await registry.start()
        yield
        await registry.close()

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.registry, app.state.address, app.state.data = registry, address, data
    app.add_middleware(Guard, address=address, limits=limits)
    app.exception_handler(Refusal)(_refused)
    app.exception_handler(BrokenGame)(_broken_game)
    app.exception_handler(404)(_missing)
    app.exception_handler(405)(_wrong_method)
    app.exception_handler(500)(_fault)
    # The busiest route needs nothing that the routers add, and is quicker without them.
    app.add_route(f"{playing.router.prefix}/moves", playing.move, methods=["POST"])
    game_routers = catalog.of_each(lambda game: game.load(game.routes)).values()
    for router in (*ROUTERS, *game_routers, pages.setup_pages()):
        app.include_router(router)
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
