"""Starting, following and cancelling a balance test, and its report."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.resources import files
from typing import Any

from fastapi import APIRouter, Request, Response

from kwoon.web.http.answers import answer, attachment
from kwoon.web.http.bodies import read_body
from kwoon.web.storage.decks import KeptReport
from kwoon.web.workshop import jobs
from kwoon.web.workshop.access import caller_of, draft_of, workshop_of
from kwoon.web.workshop.balance_requests import BalanceRequest, measurement
from kwoon.web.workshop.draft import Draft
from kwoon.web.workshop.runs import Run
from kwoon.web.workshop.workshop import Workshop

THEMES = ("light", "dark")
OUTDATED = "This report is out of date: the cards or house rules have changed since the test."

router = APIRouter()


@router.post("/decks/{deck}/balance")
async def start(request: Request) -> Response:
    draft, body = await draft_of(request), await read_body(request, BalanceRequest)
    tester, measure = caller_of(request).tester_of(draft), await measurement(request, draft, body)
    fingerprint = await asyncio.to_thread(draft.fingerprint, body.rules)
    workshop, run = workshop_of(request), Run(draft.id, tester, body.scale, fingerprint)
    workshop.runs.start(run, partial(_test, workshop, run, measure))
    return await _shown(request, draft)


@router.get("/decks/{deck}/balance")
async def follow(request: Request) -> Response:
    return await _shown(request, await draft_of(request))


@router.post("/decks/{deck}/balance/cancel")
async def cancel(request: Request) -> Response:
    draft, runs = await draft_of(request), workshop_of(request).runs
    if run := runs.latest(draft.id, caller_of(request).tester_of(draft)):
        runs.cancel(run)
    return await _shown(request, draft)


@router.get(jobs.REPORT_STYLE.removeprefix("/api"))
def report_style() -> Response:
    style = files("kwoon.lab.balance").joinpath("report.css").read_bytes()
    return Response(style, media_type="text/css")


@router.get("/balance/{run}/report.html")
async def report_page(request: Request) -> Response:
    workshop, query = workshop_of(request), request.query_params
    kept = await asyncio.to_thread(workshop.deck_store.find_report, request.path_params["run"])
    draft, report = await draft_of(request, kept.deck), kept.report
    if kept.fingerprint != await asyncio.to_thread(draft.fingerprint):
        report = report | {"warnings": [OUTDATED, *report["warnings"]]}
    theme = query["theme"] if query.get("theme") in THEMES else "auto"
    rows = (card["row"] for card in report["cards"])
    page = await workshop.run_with_pictures(
        rows, jobs.report_page, report, theme, "download" in query
    )
    if "download" in query:
        return attachment(page, "text/html", f"{report['game']}-balance.html")
    return Response(page, media_type="text/html")


async def _test(workshop: Workshop, run: Run, measure: Callable[[Any], dict[str, Any]]) -> None:
    """A test that finishes leaves its report with its deck."""
    # It imports NumPy, which takes long enough to hold up the tables.
    lab = await asyncio.to_thread(import_module, "kwoon.web.workshop.lab_runner")
    report = await lab.PoolRunner(workshop.runs, run).carry_out(measure)
    kept = KeptReport(
        run.id, run.subject, run.tester, run.scale, run.fingerprint, time.time(), report
    )
    await asyncio.to_thread(workshop.deck_store.keep_report, kept)


async def _shown(request: Request, draft: Draft) -> Response:
    """`run` is the latest test, and `finished` the latest that made a report."""
    workshop, tester = workshop_of(request), caller_of(request).tester_of(draft)
    # In this order, a test that finishes meanwhile is in one or the other.
    run = workshop.runs.latest(draft.id, tester)
    kept = await asyncio.to_thread(workshop.deck_store.last_report, draft.id, tester)
    now = await asyncio.to_thread(draft.fingerprint)
    finished = _finished(kept) | {"current": kept.fingerprint == now} if kept else None
    latest = run.to_json() | {"current": run.fingerprint == now} if run else finished
    return answer({"run": latest, "finished": finished})


def _finished(kept: KeptReport) -> dict[str, Any]:
    shown = {name: getattr(kept, name) for name in ("id", "scale", "fingerprint", "report")}
    games = kept.report["games"]
    counts = {"done": games, "games": games, "date": kept.finished}
    return shown | counts | {"status": "done", "stage": "", "message": ""}
