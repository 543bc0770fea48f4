"""The workshop's routes."""

import sqlite3
from base64 import b64decode, b64encode
from contextlib import closing
from html import escape
from pathlib import Path

import pytest

from tests.web.helpers import eventually, refused

WOK = {"name": "=Wok", "copies": 9, "type": "attack", "high": 4}
CARDS = [WOK, {"name": "Dodge", "copies": 3}, {"name": "Low Attack", "copies": 8}]
RULES = {"life": 7}


def make(site, headers=None, **more):
    wish = {"game": "heroes", "title": "Kitchen", "cards": CARDS} | more
    return site.http.post("/api/decks", json=wish, headers=headers).raise_for_status().json()


def stranger(key):
    return {"x-forwarded-for": "127.0.0.1", "authorization": f"Bearer {key * 22}"}


def test_a_deck_is_kept_with_its_faults_through_a_restart(start):
    deck = make(start(), cards=[WOK | {"high": 500}, *CARDS[1:]])
    again = start().http.get(f"/api/decks/{deck['id']}").json()
    assert again == deck
    assert [(fault["index"], fault["field"]) for fault in again["faults"]] == [(0, "high")]
    assert [bool(card["face"]) for card in again["cards"]] == [False, True, True]


def opened(start, folder, version):
    with closing(sqlite3.connect(folder / "decks.sqlite3")) as db:
        sample = Path(__file__).parent / "samples" / f"decks-{version}.sql"
        db.executescript(sample.read_text(encoding="utf-8"))
    return start()


def test_a_database_of_version_1_opens(start, tmp_path):
    site = opened(start, tmp_path, 1)
    (deck,) = [each for each in site.http.get("/api/decks").json()["decks"] if not each["ready"]]
    cards = site.http.get(f"/api/decks/{deck['id']}").json()["cards"]
    assert (deck["title"], cards[0]["text"]) == (
        "Kitchen",
        "Deal 4 high damage. Added damage is neither high nor low.",
    )


def test_a_deck_of_version_1_keeps_its_date_and_takes_house_rules(start, tmp_path):
    site, path = opened(start, tmp_path, 1), "/api/decks/sample-deck-of-version-1"
    assert int(site.http.get("/api/decks").json()["decks"][-1]["updated"]) == 1_798_177_454
    assert site.http.get(path).json()["contents"]["rules"] == {}
    assert site.http.get(f"{path}/balance").json()["run"] is None
    site.http.post(path, json={"cards": CARDS, "revision": 1, "rules": RULES}).raise_for_status()
    assert site.http.get(path).json()["contents"]["rules"] == RULES


def test_a_database_of_version_2_opens_with_its_rules_and_report(start, tmp_path):
    site, path = opened(start, tmp_path, 2), "/api/decks/sample-deck-of-version-2-with-report"
    deck, run = site.http.get(path).json(), site.http.get(f"{path}/balance").json()["run"]
    assert (deck["contents"]["rules"], deck["saved_edits"]) == (RULES, {"tab": 3})
    assert [card["key"] for card in deck["contents"]["cards"]] == ["wok", "dodge", "low"]
    assert (run["status"], run["current"]) == ("done", True)
    assert "=Wok" in site.http.get(f"/api/balance/{run['id']}/report.html").text


def test_a_database_of_version_3_opens_with_its_picture(start, tmp_path):
    site = opened(start, tmp_path, 3)
    deck = site.http.get("/api/decks/sample-deck-of-version-3-with-picture").json()
    assert (deck["faults"], deck["cards"][1]["row"]["pose"]) == ([], "backflip")
    assert "data:image/png" in site.http.get(deck["cards"][0]["face"]).text


def test_a_deck_comes_back_exactly_as_it_was_typed(site):
    deck = make(site, title=" My  deck", cards=[WOK | {"name": "Wok "}], card_keys=["k"])
    (card,) = deck["contents"]["cards"]
    assert (deck["title"], deck["contents"]["title"]) == ("My deck", " My  deck")
    assert (card["key"], card["row"]["name"], card["row"]["low"]) == ("k", "Wok ", 0)


@pytest.mark.parametrize(
    "wrong",
    [
        {"card_keys": ["a", "b"]},
        {"card_keys": ["a", "b", "a"]},
        {"id": "heroes"},
        {"rules": {"life": None}},
        {"edits": {"tab": -1}},
    ],
)
def test_a_malformed_deck_is_refused(site, wrong):
    answer = site.http.post("/api/decks", json={"game": "heroes", "cards": CARDS} | wrong)
    assert refused(answer) == (422, "invalid")


def test_a_house_rule_out_of_range_is_kept_and_named(site):
    deck = make(site, rules={"life": 10**6})
    assert deck["contents"]["rules"] == {"life": 10**6}
    assert [fault["field"] for fault in deck["faults"]] == ["life"]


def test_a_save_that_is_sent_twice_counts_once_even_after_another_tabs(site):
    path = f"/api/decks/{make(site)['id']}"
    first = {"title": "First", "cards": CARDS, "revision": 1, "edits": {"one": 4}}
    second = {"title": "Second", "cards": CARDS, "revision": 2, "edits": {"two": 1}}
    answers = [site.http.post(path, json=body).json() for body in (first, first, second, first)]
    assert [each["revision"] for each in answers] == [2, 2, 3, 3]
    assert (answers[-1]["title"], answers[-1]["saved_edits"]) == ("Second", {"one": 4, "two": 1})
    assert refused(site.http.post(path, json=first | {"edits": {"one": 5}})) == (409, "stale")


def test_a_first_copy_that_is_sent_twice_makes_one_deck_and_only_for_its_owner(site):
    wish = {"id": "c" * 32, "copy_of": "gone"}
    assert make(site, stranger("c"), **wish) == make(site, stranger("c"), title="Again", **wish)
    decks = site.http.get("/api/decks", headers=stranger("c")).json()["decks"]
    assert [deck["title"] for deck in decks if not deck["ready"]] == ["Kitchen"]
    wish |= {"game": "heroes", "cards": []}
    answer = site.http.post("/api/decks", json=wish, headers=stranger("d"))
    assert refused(answer) == (403, "not-now")


def test_the_decks_of_all_of_a_profiles_keys_are_the_players(site):
    ids = [make(site, stranger(key))["id"] for key in "ef"]
    both = stranger("e") | {"authorization": f"Bearer {'e' * 22},{'f' * 22}"}
    decks = site.http.get("/api/decks", headers=both).json()["decks"]
    assert [deck["id"] for deck in decks if not deck["ready"]] == ids[::-1]
    edit = {"cards": CARDS, "revision": 1}
    assert site.http.post(f"/api/decks/{ids[1]}", json=edit, headers=both).json()["yours"]
    assert site.http.get(f"/api/decks/{ids[1]}", headers=stranger("f")).json()["yours"]


@pytest.mark.parametrize(
    "address",
    [
        "/api/balance/gone/report.html",
        "/api/decks/gone/export.csv",
        "/api/decks/heroes/export.<b>",
        "/static/gone.js",
        "/no/such/page",
    ],
)
def test_a_refusal_is_a_page_for_a_person_and_json_for_a_program(site, address):
    wants_html = {"accept": "text/html"}
    page = site.http.get(address, headers=wants_html | {"upgrade-insecure-requests": "1"})
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert "<b>" not in page.text
    answer = site.http.get(address, headers=wants_html)
    assert refused(answer) == (404, "missing")
    assert escape(answer.json()["message"]) in page.text


@pytest.mark.parametrize("deck", ["heroes", "tiger"])
def test_a_ready_made_deck_cannot_be_overwritten(site, deck):
    for route in ("", "/delete"):
        answer = site.http.post(f"/api/decks/{deck}{route}", json={"cards": CARDS, "revision": 0})
        assert refused(answer) == (403, "not-now")


def test_an_edit_from_an_old_window_is_refused(site):
    path = f"/api/decks/{make(site)['id']}"
    site.http.post(path, json={"cards": CARDS[:1], "revision": 1}).raise_for_status()
    assert refused(site.http.post(path, json={"cards": [], "revision": 1})) == (409, "stale")
    assert len(site.http.get(path).json()["cards"]) == 1


def test_strangers_neither_list_nor_change_each_others_decks(site):
    deck = make(site, stranger("a"))["id"]
    assert deck in site.http.get("/api/decks", headers=stranger("a")).text
    assert deck not in site.http.get("/api/decks", headers=stranger("b")).text
    removal = site.http.post(f"/api/decks/{deck}/delete", headers=stranger("b"))
    assert refused(removal) == (403, "not-now")


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "toml"])
def test_an_export_is_imported_unchanged(site, suffix):
    deck = make(site)
    data = site.http.get(f"/api/decks/{deck['id']}/export.{suffix}").content
    upload = {"game": "heroes", "filename": f"Back.{suffix}", "data": b64encode(data).decode()}
    back = site.http.post("/api/decks/import", json=upload).json()
    assert (back["title"], back["cards"]) == ("Back", deck["cards"])


def test_a_kit_is_printed_and_a_bad_order_is_named(site):
    path = f"/api/decks/{make(site)['id']}/kit"
    kit = site.http.post(path, json={"sheet": "avery-5371", "only": "cards"}).json()
    assert b64decode(kit["pdf"]).startswith(b"%PDF")
    assert "poker-a4" in site.http.post(path, json={"sheet": "poker-a5"}).json()["message"]


def test_a_balance_test_is_cancelled_and_another_reports(site):
    path = f"/api/decks/{make(site)['id']}/balance"
    assert site.http.post(path, json={"scale": 16}).json()["run"]["status"] == "running"
    assert site.http.post(f"{path}/cancel").json()["run"]["status"] == "cancelled"
    site.http.post(path, json={"scale": 0.001})
    run = eventually(lambda: (r := site.http.get(path).json()["run"])["report"] and r, 90)
    assert run["report"]["cards"][0]["name"] == "=Wok"
    assert "=Wok" in site.http.get(f"/api/balance/{run['id']}/report.html?download").text


def test_a_report_outlasts_a_restart_and_a_cancelled_test_and_knows_when_it_is_old(start):
    site = start()
    deck = make(site, rules=RULES)["id"]
    path = f"/api/decks/{deck}"
    site.http.post(f"{path}/balance", json={"scale": 0.001}).raise_for_status()
    run = eventually(lambda: site.http.get(f"{path}/balance").json()["finished"], 90)
    assert run["report"]["rules"]["life"] == 7
    site.http.post(f"{path}/balance", json={"scale": 16}).raise_for_status()
    assert site.http.post(f"{path}/balance/cancel").json()["finished"] == run

    site = start()
    assert site.http.get(f"{path}/balance").json()["run"] == run
    assert site.http.get(f"{path}/balance", headers=stranger("g")).json()["run"] is None
    copy = make(site, copy_of=deck, rules=RULES)["id"]
    assert site.http.get(f"/api/decks/{copy}/balance").json()["run"]["report"] == run["report"]

    def is_current_with(**change):
        same = {"cards": CARDS, "rules": RULES, "revision": site.http.get(path).json()["revision"]}
        site.http.post(path, json=same | change).raise_for_status()
        return site.http.get(f"{path}/balance").json()["run"]["current"]

    assert not is_current_with(cards=CARDS[:2])
    assert is_current_with(title="Renamed")
    assert not is_current_with(rules={})
    page = f"/api/balance/{run['id']}/report.html"
    assert "out of date" in site.http.get(page).text
    site.http.post(f"{path}/delete").raise_for_status()
    assert refused(site.http.get(page)) == (404, "missing")


@pytest.mark.parametrize(
    "wish",
    [
        {"level": "tests.lab.test_simulate:First"},
        {"sweep": {"rule": "life", "values": list(range(1, 10))}},
        {"sweep": {"rule": "life", "values": [5, 0]}},
        {"sweep": {"rule": "life", "values": [5, 6]}, "suggest": True},
        {"suggest": True, "scale": 16},
        {"compare": "powerup"},
    ],
)
def test_a_balance_test_names_no_code_and_asks_for_bounded_work(site, wish):
    assert refused(site.http.post("/api/decks/heroes/balance", json=wish)) == (422, "invalid")


def test_a_database_of_version_4_opens(start, tmp_path):
    decks = opened(start, tmp_path, 4).http.get("/api/decks").json()["decks"]
    assert [each["sound"] for each in decks if not each["ready"]] == [True]
