import gc
import sqlite3
import subprocess
import sys
import weakref
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from kwoon.web.storage import tables as store
from kwoon.web.storage.folder import DataLock
from tests.web.helpers import Client, Person, eventually, heroes_opening, refused

SAMPLES = Path(__file__).parent / "samples"


@contextmanager
def killed_afterwards(data):
    command = [
        sys.executable,
        "-m",
        "kwoon",
        "serve",
        "--no-browser",
        "--port",
        "0",
        "--data",
        data,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            client = Client(process.stdout.readline().split()[-1])
            with client.http:
                yield client
        finally:
            process.kill()


def test_after_a_kill_the_question_is_the_same_and_the_bot_goes_on(start, tmp_path):
    first = start()
    me, you = first.rig("heroes", [*heroes_opening(), "high-attack"])
    (solo,) = first.rig("heroes", heroes_opening(), ("human", "master"))
    first.stop()
    with killed_afterwards(tmp_path) as client:
        me.site = you.site = solo.site = client
        you.play("counter-hit-sweep", narration="Mind your feet")
        before = me.state()
        # The bot's process takes far longer to start than the kill does to come.
        solo.play("high-attack")
    me.site = solo.site = start()
    after = me.state()
    assert "counter-hit-sweep" in after["moves"]
    for key in ("step", "prompt", "options", "view", "story"):
        assert after[key] == before[key]
    assert solo.turn()["step"] >= 2


def test_a_move_that_cannot_be_stored_is_not_played_or_told(start):
    site = start()
    me, you = site.rig("heroes", heroes_opening())

    with you.page() as page, me.page() as mine:
        page.next()
        site.registry.store._db.execute("PRAGMA query_only = ON")
        assert refused(me.post("moves", step=0, move="high-attack")) == (503, "storage")
        assert site.registry.services.uptime.stopped
        mine.send(type="move", step=0, move="high-attack")
        assert mine.next(lambda it: it["type"] == "refused")["error"] == "storage"
        site.registry.store._db.execute("PRAGMA query_only = OFF")
        me.play("end")
        state = page.next(lambda state: state["step"] == 1)
    assert (state["view"]["hand_sizes"], state["view"]["attacker"]) == ([5, 5], 1)


def test_an_idle_table_leaves_memory_and_comes_back_but_a_watched_one_stays(start):
    site = start(idle_table=0.1)
    me, watched = site.create()[0], site.create()[0]
    before = me.state()
    with watched.page() as page:
        page.next()
        me.state()
        eventually(lambda: not site.registry.in_memory(me.table))
        assert site.registry.in_memory(watched.table)
    assert me.state()["story"] == before["story"]


def test_a_second_kwoon_on_a_folder_opens_the_first(tmp_path):
    def second(*options):
        command = [sys.executable, "-m", "kwoon", *options, "--data", tmp_path]
        return subprocess.run(command, capture_output=True, text=True, timeout=60)

    with killed_afterwards(tmp_path) as client:
        done = second("serve", "--no-browser")
        assert (done.returncode, done.stdout.split("\n")[0]) == (0, f"Kwoon is at {client.url}")
        done = second("serve", "--keep-days", "5")
        assert (done.returncode, "not with this --keep-days" in done.stderr) == (2, True)
    # The first was killed, and has left its files behind.
    with closing(DataLock(tmp_path)) as lock:
        assert lock.take_or_find() is None


def test_an_ordinary_move_is_one_insert_and_the_list_still_follows_it(start):
    site = start()
    me, _ = site.rig("heroes", heroes_opening())
    rows = site.registry.store._db.total_changes
    me.play("high-attack")
    assert site.registry.store._db.total_changes == rows + 1
    site.stop()
    tickets = {"tables": [{"id": me.table, "token": me.token}]}
    (listed,) = start().http.post("/api/summaries", json=tickets).json()["tables"]
    assert listed["your_move"] is False


def test_a_table_that_leaves_memory_is_freed_without_a_collection(start):
    site = start(idle_table=0.05)
    (me,) = site.rig("heroes", heroes_opening(), ("human", "master"))
    gc.disable()
    try:
        with me.page() as page:
            page.next()
            me.play("high-attack")
            me.turn()
            match = weakref.ref(site.run(site.registry.find(me.table)).host.match)
        eventually(lambda: match() is None, 5)
    finally:
        gc.enable()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE sheets SET sheet = substr(sheet, 1, 40) WHERE id = ?",
        "UPDATE sheets SET sheet = CAST(x'ff00fe' AS TEXT) WHERE id = ?",
        "UPDATE sheets SET sheet = '[]' WHERE id = ?",
        "UPDATE sheets SET sheet = json_set(sheet, '$.clock.running', json('[7]')) WHERE id = ?",
        "UPDATE sheets SET sheet = json_set(sheet, '$.clock.left[0]', '9') WHERE id = ?",
        "UPDATE sheets SET sheet = json_set(sheet, '$.chairs[0].name', 5) WHERE id = ?",
        "UPDATE setups SET setup = '' WHERE id = ?",
        "DELETE FROM setups WHERE id = ?",
        "UPDATE moves SET progress = '[1,' WHERE id = ?",
    ],
)
def test_a_damaged_table_harms_only_itself(start, tmp_path, damage):
    site = start()
    damaged, whole = (site.create(minutes=5)[0] for _ in range(2))
    site.stop()
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as db, db:
        db.execute(damage, [damaged.table])
    damaged.site = whole.site = site = start()
    tickets = [{"id": each.table, "token": each.token} for each in (damaged, whole)]
    listed = site.http.post("/api/summaries", json={"tables": tickets}).json()
    assert [each["id"] for each in listed["tables"]] == [whole.table]
    assert listed["damaged"] == [damaged.table]
    assert refused(damaged.get()) == (422, "damaged")
    assert whole.state()["status"] == "playing"


def test_old_finished_tables_are_cleared_out_and_no_others(start, tmp_path):
    site = start()
    old, recent, unfinished = (site.create()[0] for _ in range(3))
    for person in (old, recent):
        person.post("resign").raise_for_status()
    site.stop()
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as db, db:
        db.execute("UPDATE sheets SET ended = ended - 31 * 86400 WHERE id != ?", [recent.table])
    old.site = recent.site = unfinished.site = site = start(keep_days=30)
    eventually(lambda: site.registry.store.tables == 2)
    assert [each.get().status_code for each in (old, recent, unfinished)] == [404, 200, 200]
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as db:
        assert not db.execute("SELECT * FROM moves WHERE id = ?", [old.table]).fetchall()


def test_a_table_that_had_ended_in_version_1_can_be_cleared_out(tmp_path):
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as db, db:
        db.executescript((SAMPLES / "tables-1.sql").read_text(encoding="utf-8"))
        db.execute("""INSERT INTO sheets VALUES ('over', 1, '{"ending": "time", "updated": 7}')""")
        db.execute("""INSERT INTO sheets VALUES ('cut', 1, '{"ending": "ti')""")
    with closing(store.Store(tmp_path)._db) as db:
        assert db.execute("SELECT id, ended FROM sheets WHERE ended").fetchall() == [("over", 7)]


@pytest.mark.parametrize("version", range(1, len(store.MIGRATIONS) + 1))
def test_a_database_of_each_version_plays_on(start, tmp_path, version):
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as db:
        db.executescript((SAMPLES / f"tables-{version}.sql").read_text(encoding="utf-8"))
    me = Person(start(), "00000000000000a1", "sample-token")
    state = me.state()
    assert (state["seats"][0]["name"], state["view"]["life"]) == ("Mei", [10, 9])
    assert "Crane spreads its wings" in [line["film"] for line in state["story"]]
    me.post("takeback", step=state["step"]).raise_for_status()
    assert me.state()["view"]["life"] == [10, 10]


def test_a_table_of_version_3_keeps_its_newer_cards(start, tmp_path):
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as db:
        db.executescript((SAMPLES / "tables-3.sql").read_text(encoding="utf-8"))
    cards = Person(start(), "00000000000000a3", None).get("cards").json()["seats"][0]
    assert cards["dodge"]["row"]["pose"] == "backflip"


def test_a_migration_runs_once_and_a_newer_database_is_left_alone(start, tmp_path, monkeypatch):
    start().create()
    with monkeypatch.context() as patch:
        patch.setattr(store, "MIGRATIONS", (*store.MIGRATIONS, "CREATE TABLE notes (id);"))
        assert [start().registry.store.tables for _ in range(2)] == [1, 1]
    with pytest.raises(ValueError, match="newer Kwoon"):
        store.Store(tmp_path)


def test_a_damaged_database_is_named_and_kept(tmp_path):
    file = tmp_path / store.FILE_NAME
    file.write_text("not a database, but somebody's file" * 9)
    with pytest.raises(ValueError, match=r"tables\.sqlite3: file is not a database"):
        store.Store(tmp_path)
    assert file.read_text().startswith("not a database")


def test_a_table_of_version_5_keeps_its_clock_and_its_last_move(start, tmp_path):
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as db:
        db.executescript((SAMPLES / "tables-5.sql").read_text(encoding="utf-8"))
    state = Person(start(), "00000000000000a5", None).state()
    assert (state["step"], state["clock"]["minutes"], state["clock"]["running"]) == (1, 5, [1])


def test_a_finished_table_leaves_memory_sooner(start):
    site = start(idle_finished_table=0.05)
    over, going = site.create()[0], site.create()[0]
    over.post("resign").raise_for_status()
    eventually(lambda: not site.registry.in_memory(over.table))
    assert site.registry.in_memory(going.table)
    assert over.state()["ending"] == "resignation"


def test_any_narration_is_stored_as_it_was_written(site):
    me, _ = site.rig("heroes", heroes_opening())
    words = '"Hai!" \\ \\u0000 \'); DROP TABLE moves; -- 龍 🐉 [1, 2]'
    me.play("high-attack", narration=words)
    assert site.run(site.registry.store.load(me.table)).moves[-1].narration == words
