"""The workshop's routes, which `docs/workshop.md` lists."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Response

from kwoon.web.http.answers import answer
from kwoon.web.workshop import balance_routes, deck_routes, file_routes
from kwoon.web.workshop.forms import forms
from kwoon.web.workshop.workshop import Workshop


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    workshop = app.state.workshop = Workshop(app.state.data, app.state.registry.limits)
    yield
    await workshop.close()


router = APIRouter(prefix="/api", lifespan=_lifespan)


@router.get("/workshop")
def workshop_forms() -> Response:
    return answer(forms())


router.include_router(file_routes.pictures)
for part in (file_routes, deck_routes, balance_routes):
    router.include_router(part.router)
