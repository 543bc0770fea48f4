import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from kwoon.cli.main import main
from kwoon.web.storage import backup
from kwoon.web.storage.folder import DataLock
from tests.web.helpers import Person, Site, heroes_opening

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def saved(tmp_path):
    """A backup of a folder from the first release."""
    (tmp_path / "old").mkdir()
    for name in ("tables", "decks"):
        with closing(sqlite3.connect(tmp_path / "old" / f"{name}.sqlite3")) as db:
            db.executescript((SAMPLES / f"{name}-1.sql").read_text(encoding="utf-8"))
    backup.back_up(tmp_path / "old", tmp_path / "saved.zip")
    return tmp_path / "saved.zip"


def kwoon(*arguments):
    with pytest.raises(SystemExit) as ended:
        main(list(map(str, arguments)))
    return ended.value.code


def test_a_running_server_is_backed_up_for_its_owner_and_restored(start, tmp_path, capsys):
    site, file, other = start(), tmp_path / "club.zip", tmp_path / "other"
    me, you = site.rig("heroes", heroes_opening(), days=2)
    me.play("high-attack")
    deck = site.http.post(
        "/api/decks", json={"game": "heroes", "title": "Mine", "cards": []}
    ).json()
    assert kwoon("backup", file, "--data", tmp_path) == 0
    you.play("take")
    assert kwoon("restore", file, "--data", other) == 0
    assert capsys.readouterr().out.count("1 game and 1 deck") == 2
    assert [path.stat().st_mode & 0o077 for path in (file, other, *other.iterdir())] == [0] * 5
    you.site = restored = Site(other)
    try:
        assert (you.state()["step"], you.state()["clock"]["running"]) == (1, [1])
        assert restored.http.get(f"/api/decks/{deck['id']}").json()["title"] == "Mine"
    finally:
        restored.stop()


def test_a_restore_keeps_what_it_replaces(start, tmp_path, saved):
    site = start()
    newer = site.create()[0]
    site.stop()
    _, aside = backup.restore(saved, tmp_path)
    assert Person(start(), "00000000000000a1", "sample-token").state()["view"]["life"] == [10, 9]
    with closing(sqlite3.connect(aside / "tables.sqlite3")) as db:
        assert db.execute("SELECT id FROM sheets").fetchall() == [(newer.table,)]


def test_a_backup_of_format_1_is_restored(tmp_path):
    assert backup.restore(SAMPLES / "backup-1.zip", tmp_path) == (backup.Contents(1, 1), None)


def test_a_restore_waits_for_the_server_to_stop(tmp_path, saved):
    with closing(DataLock(tmp_path)) as lock:
        lock.take()
        with pytest.raises(ValueError, match="Kwoon is running"):
            backup.restore(saved, tmp_path)


def repacked(saved, changes):
    with zipfile.ZipFile(saved) as archive:
        files = {name: archive.read(name) for name in archive.namelist()} | changes
    with zipfile.ZipFile(saved, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file.write_bytes(file.read_bytes()[:-30]), "cut short"),
        (lambda file: file.unlink(), "no such file"),
        (lambda file: repacked(file, {backup.MANIFEST: json.dumps({"format": 2})}), "newer Kwoon"),
        (lambda file: repacked(file, {backup.MANIFEST: "{"}), "damaged"),
        (lambda file: repacked(file, {"decks.sqlite3": "x" * 5000}), "not a database"),
    ],
)
def test_a_bad_backup_changes_nothing(tmp_path, saved, spoil, words):
    folder = tmp_path / "old"
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    spoil(saved)
    with pytest.raises(ValueError, match=words):
        backup.restore(saved, folder)
    after = {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}
    assert after == before


def test_a_backup_replaces_only_a_backup(tmp_path, saved):
    backup.back_up(tmp_path / "old", saved)
    with pytest.raises(ValueError, match="is not a backup"):
        backup.back_up(tmp_path / "old", tmp_path / "old" / "tables.sqlite3")
    with pytest.raises(ValueError, match="no games or decks"):
        backup.back_up(tmp_path / "nowhere", saved)
