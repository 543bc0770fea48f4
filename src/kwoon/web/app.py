"""Assembles the server's app."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI

from kwoon import catalog
from kwoon.web.address import Address
from kwoon.web.http.guard import Guard
from kwoon.web.http.routes import cards, games, health, pages
from kwoon.web.http.table_app import table_app
from kwoon.web.limits import Limits
from kwoon.web.metering import MeteredThreads
from kwoon.web.tables.own_bots import Offer
from kwoon.web.tables.registry import TableRegistry
from kwoon.web.tables.server_services import ServerServices
from kwoon.web.workshop import routes as workshop_routes

# For slow work that stays in this process. More would only crowd out the event loop.
THREADS = 6
ROUTERS = (pages.router, games.router, health.router, cards.pictures, workshop_routes.router)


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
    services = ServerServices(data, limits, bots or {})
    registry = TableRegistry(services, seed)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(MeteredThreads(THREADS, "work"))
        await registry.start()
        yield
        registry.close()
        await services.close()

    app = table_app(registry, lifespan)
    app.state.address, app.state.data = address, data
    app.add_middleware(Guard, address=address, limits=limits)
    game_routers = catalog.of_each(lambda game: game.load(game.routes)).values()
    for router in (*ROUTERS, *game_routers, pages.setup_pages()):
        app.include_router(router)
    return app
