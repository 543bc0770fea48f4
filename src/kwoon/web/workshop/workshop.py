"""The workshop of one server: its stores and its processes."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from kwoon.kernel.deck import Row
from kwoon.kernel.pictures import named_by
from kwoon.web.limits import Limits
from kwoon.web.storage.decks import DeckStore
from kwoon.web.storage.pictures import PictureStore
from kwoon.web.tables.job_pool import JobPool
from kwoon.web.tables.services import Arguments, Result
from kwoon.web.workshop import limits
from kwoon.web.workshop.jobs import with_pictures
from kwoon.web.workshop.runs import Runs


class Workshop:
    def __init__(self, data: Path, server: Limits) -> None:
        self.deck_store = DeckStore(data)
        self.pictures = PictureStore(data)
        # How many files are on their way in.
        self.uploads = 0
        self.runs = Runs(server)
        self.file_jobs = JobPool(
            2, limits.MOST_FILE_JOBS, limits.LONGEST_FILE_JOB, server, "files in the works"
        )

    async def run_with_pictures(
        self, cards: Iterable[Row], job: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """A file job whose process first loads these cards' own pictures."""
        loading: Callable[..., Result] = partial(with_pictures, self.pictures, named_by(cards))
        return await self.file_jobs.run(partial(loading, job, *arguments))

    async def close(self) -> None:
        await self.runs.close()
        self.file_jobs.close()
