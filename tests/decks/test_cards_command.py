"""`kwoon cards`, and the random games that it plays."""

import json

import pytest

import kwoon
from kwoon.cli.main import main
from kwoon.lab import tryout


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tryout, "MOST_WORK", 15_000)

    def run(line):
        with pytest.raises(SystemExit) as ended:
            main(line.split())
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(("game", "size"), [("heroes", 50), ("powerup", 130), ("wuerfel", 18)])
def test_export_convert_and_check(run, game, size):
    assert run(f"cards export {game} -o a.XLSX")[0] == 0
    assert run(f"cards export {game} --deck a.XLSX -o b.csv")[0] == 0
    status, out, _ = run(f"cards check {game} b.csv --json")
    report = json.loads(out)
    assert (status, sum(report["cards"].values()), report["changes"]) == (0, size, [])
    assert list(report["cards"]) == list(kwoon.load(game).cards())


def test_bad_input_exits_with_2(run, tmp_path):
    (tmp_path / "bad.csv").write_text("name,copies\nDodge,many\n")
    status, out, err = run("cards check heroes bad.csv")
    assert (status, out) == (2, "")
    assert err.startswith("bad.csv, row 2, card Dodge, field copies: ")
    assert run("cards export heroes -o deck.pdf")[0] == 2
    assert not (tmp_path / "deck.pdf").exists()


def test_a_card_that_nothing_allows_is_named(run, tmp_path):
    (tmp_path / "a.csv").write_text("name,copies\nBlock,9\nHoming,5\n")
    status, out, _ = run("cards check powerup a.csv --rule hits=10")
    assert status == 0
    assert "Warning: Homing could never be played" in out
    assert "Warning: Block" not in out
    assert "Block: copies 10 to 9." in out


def test_a_deck_that_never_ends_a_game_is_named(run, tmp_path):
    (tmp_path / "a.csv").write_text("name,copies\nDodge,9\n")
    report = json.loads(run("cards check heroes a.csv --rule round_limit=5 --json")[1])
    assert report["unfinished"] == report["games"] > 0
    assert "may never end" in report["warnings"][-1]


def test_a_fighter_that_the_dice_cannot_beat_is_named(run, tmp_path):
    (tmp_path / "a.csv").write_text("name,copies\nLeaf Pupil,1\nFlame Pupil,8\nFlame,6\n")
    assert json.loads(run("cards check wuerfel a.csv --json")[1])["unused"] == ["leaf-pupil"]
