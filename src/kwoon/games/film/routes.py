"""Film mode's own routes. A film is played at a table like any other game."""

import asyncio
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from kwoon import catalog
from kwoon.games.film import booklet_job
from kwoon.games.heroes.routes import HeroFile
from kwoon.kernel.rng import Rng
from kwoon.match.table.seating import HUMAN
from kwoon.web.http.access import registry_of
from kwoon.web.http.answers import answer, attachment, refusing
from kwoon.web.http.bodies import read_body
from kwoon.web.http.queries import language, number_in_query
from kwoon.web.http.routes.games import described
from kwoon.web.http.routes.joining import Arrival, NewTable, create
from kwoon.web.workshop.access import workshop_of

DAILY_DIFFICULTY = "easy"

router = APIRouter(prefix="/api/film")


class Daily(Arrival):
    date: Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]


@router.get("")
def film(request: Request) -> Response:
    """Apart from the games, so that the first page need not wait for the film's tables."""
    return answer(described(catalog.playable("film"), language(request)))


@router.post("/daily/begin")
async def daily(request: Request) -> Response:
    """One hero, and the same story, cards and dice for everyone who names that date."""
    from kwoon.games.film.ruleset import STAGE_NAMES  # slow to import

    wish = await read_body(request, Daily)
    with refusing():
        story = int(date.fromisoformat(wish.date).strftime("%Y%m%d"))
    rules = {"story": story, "difficulty": DAILY_DIFFICULTY}
    table = NewTable(**wish.model_dump(exclude={"date"}), game="film", seats=[HUMAN], rules=rules)
    table.names = list(STAGE_NAMES[:1])
    return await create(request, table, seed=Rng(story, "daily").word())


@router.post("/hero")
async def check_hero(request: Request) -> Response:
    """The hero in the saved format, if a film could cast them."""
    body = await read_body(request, HeroFile, registry_of(request).limits.body_with_decks)
    with refusing():
        trial = await asyncio.to_thread(catalog.playable("film"), {"cast": [body.hero]}, ())
    return answer(trial.chosen["cast"][0])


@router.get("/booklet.pdf")
async def booklet(request: Request) -> Response:
    query = request.query_params
    numbers = {name: number_in_query(request, name) for name in ("story", "players")}
    rules: dict[str, object] = {name: value for name, value in numbers.items() if value is not None}
    rules["difficulty"] = query.get("difficulty", "normal")
    with refusing():
        story, pdf = await workshop_of(request).file_jobs.run(
            booklet_job.booklet, rules, query.get("paper", "a4")
        )
    return attachment(pdf, "application/pdf", f"film-{story}.pdf")
