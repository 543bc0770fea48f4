"""The host that a browser runs, here with a stand-in for the browser."""

import asyncio
import json
import runpy
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from kwoon import engine
from kwoon.web.pocket.apart import run_job
from kwoon.web.pocket.host import PocketHost

SAMPLE = Path(__file__).parent / "samples" / "pocket-table-1.json"


class Browser:
    def __init__(self):
        self.tables, self.heard, self.overtaken = {}, asyncio.Queue(), False

    async def load(self, table, _with_moves):
        return json.dumps(self.tables.get(table))

    async def save(self, revision):
        change = json.loads(revision)
        before = self.tables.get(change["id"], {"moves": []})
        moves = before["moves"][: change.pop("position")] + change["moves"]
        if not self.overtaken:
            self.tables[change["id"]] = change | {
                "moves": moves,
                "setup": change["setup"] or before["setup"],
            }
        return not self.overtaken

    async def apart(self, job):
        return run_job(job)

    def hear(self, _socket, message):
        self.heard.put_nowait(message)


def run(work):
    """In a thread, as the browser tests may have left a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, asyncio.wait_for(work, 60)).result()


async def ask(host, path, body=None, token=""):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    text = "" if body is None else json.dumps(body)
    status, _, answer = (await host.request(f"/api/{path}", text, json.dumps(headers))).partition(
        " "
    )
    return int(status), json.loads(answer)


def test_a_table_of_the_first_format_goes_on_and_is_reviewed():
    async def play():
        browser, sample = Browser(), json.loads(SAMPLE.read_text("utf-8"))
        table, token = sample["table"], sample["token"]
        browser.tables[table["id"]], path = table, f"tables/{table['id']}"
        host = PocketHost(browser, "[]")
        state = (await ask(host, path, token=token))[1]
        assert state["view"]["hand"] == sample["hand"]
        move = {"step": state["step"], "move": state["moves"][0]}
        assert (await ask(host, f"{path}/moves", move, token))[0] == 200
        assert (await ask(host, f"{path}/resign", {}, token))[0] == 200
        assert (await ask(host, f"{path}/review"))[1]["finished"]

    run(play())


def test_a_damaged_or_newer_table_is_refused_and_left_alone():
    async def play():
        browser, table = Browser(), json.loads(SAMPLE.read_text("utf-8"))["table"]
        for fault in ({"version": 2}, {"sheet": "{"}, {"moves": [1]}, {"setup": None}):
            browser.tables[table["id"]] = table | fault
            answer = await ask(PocketHost(browser, "[]"), f"tables/{table['id']}")
            assert (answer[0], answer[1]["error"]) == (422, "damaged")
            assert browser.tables[table["id"]] == table | fault

    run(play())


def test_a_move_that_another_tab_has_overtaken_is_refused_and_the_page_connects_again():
    async def play():
        browser = Browser()
        host = PocketHost(browser, "[]", 1)
        made = (await ask(host, "tables", {"game": "heroes", "seats": ["human", "here"]}))[1]
        path = f"tables/{made['id']}"
        host.open(1, f"/api/{path}/socket")
        host.send(1, json.dumps({"token": made["token"]}))
        state = json.loads(await browser.heard.get())
        browser.overtaken, move = True, {"step": 0, "move": state["moves"][0]}
        assert (await ask(host, f"{path}/moves", move, made["token"]))[0] == 409
        assert await browser.heard.get() == 1013
        browser.overtaken = False
        assert await ask(host, f"{path}/moves", move, made["token"]) == (200, {"step": 1})

    run(play())


def test_a_card_with_no_file_gets_a_face_of_its_words_as_text():
    async def play():
        host, deck = PocketHost(Browser(), "[]", 1), [{"name": "<b>&", "type": "attack", "high": 1}]
        wish = {"game": "heroes", "seats": ["human", "here"], "decks": [[deck[0] | {"copies": 20}]]}
        made = (await ask(host, "tables", wish))[1]
        (card,) = (await ask(host, f"tables/{made['id']}/cards"))[1]["seats"][0].values()
        assert card["face"].startswith("data:image/svg+xml,")
        assert "%26lt%3Bb%26gt%3B%26amp%3B" in card["face"]

    run(play())


def test_bytecode_is_not_taken_for_the_compiled_engine(monkeypatch):
    """The site ships bytecode. A bot that took it for compiled would think twenty times as long."""
    monkeypatch.setattr("kwoon.kernel.playout.__file__", "/lib/kwoon/kernel/playout.pyc")
    assert runpy.run_path(engine.__file__)["COMPILED"] is False
