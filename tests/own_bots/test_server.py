"""The bots of `kwoon serve --bot`."""

import sqlite3
from contextlib import closing
from pathlib import Path

import psutil
import pytest

import kwoon
from kwoon.match.table.bot_failure import BotFailure
from kwoon.own_bot import OwnBot
from kwoon.web.storage.tables import FILE_NAME
from tests.own_bots.helpers import DIARIST, MOODY, play, story
from tests.web.helpers import Person, eventually, refused

SAMPLES = Path(__file__).parents[1] / "web" / "samples"


def test_a_request_names_only_what_is_offered(serve):
    site = serve({"Mo": MOODY})
    listed = site.http.get("/api/games")
    assert listed.json()["bots"] == ["Mo"]
    assert "Moody" not in listed.text
    person, _ = site.create()
    for code in (MOODY, "program"):
        wish = {"game": "heroes", "seats": ["human", code]}
        assert refused(site.http.post("/api/tables", json=wish)) == (422, "invalid")
        assert refused(person.post("bot", seat=0, level=code)) == (422, "invalid")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--bot Mo", "Write --bot NAME=module:Name, not 'Mo'."),
        (f"--bot Master={MOODY}", "The name 'Master' is taken."),
        (f"--bot {MOODY} --bot moody={DIARIST}", "The name 'moody' is taken."),
        ("--bot Mo=nowhere:Bot", "Cannot load the bot 'nowhere:Bot'"),
        (f"--bot {MOODY} --move-time 0", "--move-time must be above 0"),
    ],
)
def test_a_bad_bot_is_refused_before_the_server_starts(flags, message, kwoon_command):
    status, out, err = kwoon_command("serve --no-browser --port 0", flags)
    assert (status, out) == (2, "")
    assert message in err


def test_a_master_plays_on_for_a_failed_bot_until_it_is_given_another_try(serve, notes, caplog):
    notes.mood("raises")
    (person,) = serve({"Mo": MOODY}).create("heroes", ["human", "Mo"], rules={"life": 30})
    state = play(person, 3)
    assert "The bot Mo has stopped working. Another bot, Master, plays on" in story(person)
    assert "secret card" not in person.get().text
    assert 'bots.py", line' in caplog.text
    assert "KeyError: 'a secret card'" in caplog.text
    assert (state["seats"][1]["bot"], state["seats"][1]["kept_bot"]) == ("master", "Mo")

    notes.mood("cheats")
    person.post("bot", seat=1, level="Mo").raise_for_status()
    assert person.state()["seats"][1]["program"]
    play(person, 3)
    assert "The bot Mo tried a move that is not allowed." in story(person)

    person.post("resign").raise_for_status()
    record = person.get("record").json()
    whys = [(each["why"], each.get("fault")) for each in record["handovers"]]
    assert whys == [("left", "error"), ("returned", None), ("left", "illegal")]
    assert kwoon.replay(record).record() == record
    notes.mood("plays")
    person.table = person.post("rematch").json()["table"]
    assert person.state()["seats"][0]["bot"] == "Mo"


def test_a_bot_that_hangs_holds_up_no_other_table_and_ends_with_its_game(serve, notes):
    notes.mood("hangs")
    site = serve({"Mo": MOODY, "Di": DIARIST})
    (waiting,) = site.create("wuerfel", ["Mo", "human"])
    pid = eventually(notes.pid)
    assert site.registry.services.bots.idle
    play(site.create("heroes", ["human", "pupil"])[0], 3)
    play(site.create("heroes", ["human", "Di"])[0], 3)
    assert waiting.state()["step"] == 0
    waiting.post("resign").raise_for_status()
    eventually(lambda: not psutil.pid_exists(pid))


def test_a_take_back_makes_a_new_bot_and_the_limit_ends_the_one_that_waited_longest(serve, notes):
    site = serve({"Di": DIARIST}, own_bots=1)
    (person,) = site.create("heroes", ["human", "Di"], rules={"life": 30})
    step = play(person, 4)["step"]
    asked, first, _ = notes.diary()[-1]
    assert asked > 0
    person.post("takeback", step=step).raise_for_status()
    play(person, 3)
    asked, second, _ = notes.diary()[0]
    assert asked == 0
    site.create("wuerfel", ["Di", "human"])
    eventually(lambda: not psutil.pid_exists(first) and not psutil.pid_exists(second))


def test_a_person_keeps_their_seat_when_the_bot_that_stands_in_fails(serve, monkeypatch):
    def fail(_):
        raise BotFailure("error", "It cannot be loaded.")

    monkeypatch.setattr(OwnBot, "load", fail)
    gone, other = serve({"Mo": MOODY}).create("wuerfel")
    gone.post("bot", seat=0, level="Mo").raise_for_status()
    eventually(lambda: "Mo has stopped working" in story(other))
    gone.post("return").raise_for_status()
    assert gone.state()["yours"] == [0]


def test_a_stored_table_goes_on_at_a_server_without_its_bot(serve, tmp_path):
    (tmp_path / "tables").mkdir()
    with closing(sqlite3.connect(tmp_path / "tables" / FILE_NAME)) as db:
        db.executescript((SAMPLES / "tables-4.sql").read_text(encoding="utf-8"))
    person = Person(serve(), "00000000000000a4", "sample-token")
    assert person.state()["seats"][1]["name"] == "Mo"
    play(person, 3)
    assert "The bot Mo took too long to move." in story(person)
    assert "The bot Mo is no longer on this server." in story(person)
    assert refused(person.post("bot", seat=1, level="Mo")) == (422, "invalid")
