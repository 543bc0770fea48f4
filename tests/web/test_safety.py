import json
import random
import socket
from types import SimpleNamespace
from unittest.mock import AsyncMock

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from kwoon.cli.main import main
from kwoon.web import address, server
from kwoon.web.http.routes import pages
from kwoon.web.tables.outbox import Outbox
from tests.web.helpers import heroes_opening, refused

WISH = {"game": "heroes", "seats": ["human", "human"]}


def test_other_hosts_and_origins_are_refused(site):
    for host in ("games.example", "127.0.0.1.example", "192.0.2.7", "[", ""):
        assert refused(site.http.get("/api/games", headers={"host": host})) == (400, "host")
    for origin in ("http://games.example", "null", "http://127.0.0.1:1"):
        response = site.http.post("/api/tables", json=WISH, headers={"origin": origin})
        assert refused(response) == (403, "origin")
    assert site.http.post("/api/tables", json=WISH, headers={"origin": site.url}).is_success
    url = f"{site.url.replace('http', 'ws')}/api/tables/{site.create()[0].table}/socket"
    with pytest.raises(InvalidStatus), connect(url, origin="http://games.example", proxy=None):
        pass


def test_a_public_url_is_served_and_shared(start, site):
    public = address.public_origin("HTTPS://Games.example:443/")
    proxied = start(address.Address(share_url=public))
    for host in ("games.example", "127.0.0.1"):
        headers = {"host": host, "origin": "https://games.example"}
        games = proxied.http.get("/api/games", headers=headers).json()
        assert games["share_url"] == "https://games.example"
    assert site.http.get("/api/games").json()["share_url"] is None


def test_sharing_gives_the_home_networks_address_and_never_loopback(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}
    addresses = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(address, "default_route_address", lambda: None)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(cards, SimpleNamespace(isup=1))
    )
    assert address.share_url(address.EVERYWHERE, 80) == "http://192.168.1.20:80"
    assert address.share_url(address.LOOPBACK, 80) is None
    shared = address.Address(address.EVERYWHERE)
    assert shared.answers_to("192.168.1.20:80")
    assert not shared.answers_to("games.example:80")
    del addresses["docker0"], addresses["wlan0"]
    assert address.share_url(address.EVERYWHERE, 80) is None


def test_a_bare_kwoon_finds_a_free_port_on_loopback(monkeypatch, tmp_path, capsys):
    served = []
    monkeypatch.setattr(server, "run", lambda _, listener: served.append(listener.getsockname()))
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr("kwoon.cli.serve._has_desktop", lambda: False)
    with address.listen(address.LOOPBACK, 0) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(address, "USUAL_PORT", port)
        with pytest.raises(SystemExit, match="0"):
            main([])
        for wrong in (["--port", str(port)], ["--public-url", "games.example/kwoon"]):
            with pytest.raises(SystemExit, match="2"):
                main(["serve", *wrong])
    ((host, free),) = served
    assert (host, free == port) == (address.LOOPBACK, False)
    out, err = capsys.readouterr()
    assert f"http://127.0.0.1:{free}" in out
    assert f"port {port}" in err
    assert "games.example/kwoon" in err


def test_files_are_zipped_revalidated_and_confined(site, monkeypatch, tmp_path):
    static = tmp_path / "static"
    static.mkdir()
    (static / "index.html").write_text("<p>The table</p>")
    (tmp_path / "outside.js").write_text("private")
    monkeypatch.setattr(pages, "STATIC", static)
    page = site.http.get("/")
    assert page.text == site.http.get("/t/any").text == "<p>The table</p>"
    assert (page.headers["content-encoding"], page.headers["cache-control"]) == ("gzip", "no-cache")
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["content-security-policy"]
    assert site.http.get("/", headers={"if-none-match": page.headers["etag"]}).status_code == 304
    for path in (
        "%2e%2e/outside.js",
        "..%5coutside.js",
        f"{tmp_path}/outside.js",
        "%00",
        "a" * 999,
    ):
        assert refused(site.http.get(f"/static/{path}")) == (404, "missing")
    assert refused(site.http.delete("/api/games")) == (405, "method")


def test_input_past_a_limit_is_refused(site):
    me, _ = site.rig("heroes", heroes_opening())
    huge = b" " * (2**20 + 1)
    assert refused(site.http.post("/api/tables", content=huge)) == (413, "too-large")
    assert refused(site.http.post("/api/qr", content=iter([huge[: 2**17]]))) == (413, "too-large")
    for body in (b"[" * 60_000, b"\xff\xfe\x00", b'{"game": 1, "game": 2}', b"[]", b""):
        assert refused(site.http.post("/api/tables", content=body)) == (422, "invalid")
    assert refused(me.post("moves", step=0, move="end", narration="x" * 501)) == (422, "invalid")
    assert refused(me.get(since="-1")) == (422, "invalid")
    with me.page() as page:
        page.next()
        page.send(type="ping", padding="x" * 17_000)
        with pytest.raises(ConnectionClosed):
            page.next(lambda message: message["type"] == "pong")


def test_no_odd_body_breaks_a_route(site):
    me, _ = site.rig("heroes", heroes_opening())
    rng = random.Random(1)
    odd = [None, True, -1, 0, 10**30, 1.5, "", "\ud800", "heroes", "human", [], [[{}]], {"a": {}}]
    keys = ["step", "move", "moves", "seat", "level", "invite", "name", "names", "rules", "decks"]
    keys += ["lang", "text", "tables", "narration"]
    routes = ["moves", "takeback", "hints", "looked", "join", "preview", "rematch"]
    paths = [f"/api/tables/{me.table}/{route}" for route in routes]
    paths += ["/api/tables", "/api/tables", "/api/lessons", "/api/summaries", "/api/qr"]
    headers = {"authorization": f"Bearer {me.token}"}
    for _ in range(150):
        body = WISH | {"step": 0} | {key: rng.choice(odd) for key in rng.sample(keys, 2)}
        response = site.http.post(rng.choice(paths), content=json.dumps(body), headers=headers)
        assert response.status_code < 500, body


def test_rates_open_tables_and_spectators_have_limits(start):
    site = start(local_requests=(0.01, 6), local_new_tables=(0.01, 2), open_tables=1, spectators=1)
    spectator = site.create(seats=["human", "here"])[0].spectator
    assert refused(site.http.post("/api/tables", json=WISH)) == (503, "busy")
    assert refused(site.http.post("/api/tables", json=WISH)) == (429, "too-fast")
    with spectator.page() as first:
        assert first.next()["spectators"] == 1
        with spectator.page() as second:
            assert second.next()["error"] == "busy"
    assert spectator.get().is_success
    assert refused(spectator.get()) == (429, "too-fast")


def test_a_page_that_stops_reading_is_dropped(site):
    outbox, send = Outbox(3), AsyncMock()
    for _ in range(10):
        outbox.put("state")
    site.run(outbox.deliver(send))
    assert (outbox.dropped, send.call_count) == (True, 0)
