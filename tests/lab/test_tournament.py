"""Tournaments, their ratings, and users' bots that go wrong in the lab."""

import json
import math
import re
from collections import Counter
from contextlib import suppress

import psutil
import pytest

import kwoon
from kwoon.lab import ratings, tournament
from kwoon.lab.pairing import Entrant, lineups
from kwoon.lab.ratings import rate
from tests.lab.test_workers import ended
from tests.web.helpers import eventually

# Games of a move or two.
BRIEF = "heroes --rule life=1 --seed 1"


def own(*names):
    return ",".join(f"tests.lab.bots:{name}" for name in names)


@pytest.fixture(autouse=True)
def few_resamples(monkeypatch):
    monkeypatch.setattr(ratings, "RESAMPLES", 50)


@pytest.fixture
def contest(kwoon_command):
    def run(line, workers=1):
        status, out, err = kwoon_command(f"tournament {line} --workers {workers} --json")
        assert status == 0, err
        return json.loads(out)

    return run


def names(result):
    return [row["name"] for row in result["standings"]]


def test_two_ratings_are_elos_with_jeffreyss_interval(monkeypatch):
    from scipy.stats import beta

    def elo(share):
        return 1500 + 200 * math.log10(share / (1 - share))

    monkeypatch.setattr(ratings, "RESAMPLES", 1000)
    first, second = rate(2, {(0, 1): (64, 0, 36)}, [0, 1])
    assert (first.rating, second.rating) == pytest.approx(
        [elo(64.5 / 101), elo(36.5 / 101)], abs=0.1
    )
    assert first[1:] == pytest.approx(list(map(elo, beta.interval(0.95, 64.5, 36.5))), abs=4)


def test_draws_count_half_and_a_perfect_score_has_a_finite_rating():
    assert (
        rate(2, {(0, 1): (20, 20, 0)}, [0, 1])[0][0] == rate(2, {(0, 1): (30, 0, 10)}, [0, 1])[0][0]
    )
    many = 10**9
    found = rate(3, {(0, 1): (many, 0, 0), (0, 2): (many, 0, 0), (1, 2): (many, 0, 0)}, [0, 1, 2])
    assert found[0].rating > found[1].rating > found[2].rating
    assert all(-(10**4) < low < rating < high < 10**4 for rating, low, high in found)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"AB", "BA"}),
        ({"players": 4, "teams": True}, {"ABAB", "BABA"}),
        ({"players": 3}, {"ABA", "BAB", "BAA", "ABB", "AAB", "BBA"}),
    ],
)
def test_each_entrant_has_each_seat_equally_often(rules, expected):
    game = kwoon.load("skirmish", **rules)
    found = lineups(Entrant("A", "A", game), Entrant("B", "B", game))
    assert Counter("".join(each.bots) for each in found) == Counter(expected)


def test_the_standings_are_best_first_and_a_bot_may_enter_twice(contest, kwoon_command):
    line = "heroes --bots random,master,pupil,master --games 30 --seed 1"
    result = contest(line)
    assert set(names(result)[:2]) == {"master", "master (2)"}
    assert names(result)[2:] == ["pupil", "random"]
    for row in result["standings"]:
        assert row["low"] < row["rating"] < row["high"]
        assert row["wins"] + row["draws"] + row["losses"] == 90
    assert len(result["pairings"]) == 6
    out = kwoon_command(f"tournament {line} --workers 1").out
    assert re.search(rf"\n3  pupil +{result['standings'][2]['rating']:.0f} ", out)
    assert re.search(r"\n4  random( +[\d.]+%){3} +-\n", out)


def test_a_seed_gives_one_result_on_any_workers(contest, monkeypatch):
    line = f"{BRIEF} --bots master,pupil,{own('Dicer')} --games 11"
    alone = contest(line)
    monkeypatch.setattr(tournament, "QUICK_BATCH", 3)
    monkeypatch.setattr(tournament, "SLOW_BATCH", 1)
    assert contest(line, workers=2) == alone


def test_decks_meet_in_both_seats_and_games_with_no_winner_are_draws(contest, tmp_path):
    (tmp_path / "idle.csv").write_text("name,copies\nStand,5\n")
    decks = "--deck idle.csv --deck original --deck idle.csv"
    result = contest(f"{BRIEF} {decks} --games 6 --rule round_limit=9")
    rows = [(row["name"], row["wins"], row["draws"]) for row in result["standings"]]
    assert rows == [("original", 12, 0), ("idle.csv", 0, 6), ("idle.csv (2)", 0, 6)]
    # The winner of every game does not drag the others' ratings.
    assert [row["rating"] for row in result["standings"][1:]] == [1500, 1500]
    both = contest(f"{BRIEF} --deck tiger --deck crane --bots master,random --games 2")
    assert "random with crane" in names(both)
    assert len(both["pairings"]) == 6


def test_three_players_and_the_film_are_rated_too(contest):
    three = contest("wuerfel --rule players=3 --bots random,master --games 6 --seed 1")
    assert names(three) == ["master", "random"]
    line = "film --rule difficulty=easy --bots random,master --games 6 --seed 1"
    film = contest(line)
    assert names(film) == ["master", "random"]
    assert [(row["opponent"], row["wins"] + row["losses"]) for row in film["pairings"]] == [
        (None, 6)
    ] * 2
    assert contest(line) == film


def test_faulty_bots_are_named_and_the_other_pairings_finish(contest, capfd):
    faulty = own("Raiser", "Quitter", "Cheat", "Hanger", "Exiter")
    healthy = f"{BRIEF} --games 4 --move-time 1 --bots master,{own('Talker')}"
    result = contest(f"{healthy},{faulty}")
    faults = {row["name"].partition(":")[2]: row for row in result["faults"]}
    assert {name: row["disqualified"] for name, row in faults.items()} == {
        **dict.fromkeys(["Raiser", "Quitter", "Cheat"], False),
        **dict.fromkeys(["Hanger", "Exiter"], True),
    }
    for name, said in {
        "Raiser": r"raised KeyError in bots\.py, line \d+: 'luck'",
        "Quitter": "raised SystemExit",
        "Cheat": "chose 'win'",
        "Hanger": "took more than 1 s over a move",
        "Exiter": "ended its process",
    }.items():
        assert re.search(f"{name}' {said}", faults[name]["message"])
    assert names(result)[-2:] == own("Hanger", "Exiter").split(",")
    assert all(row["wins"] + row["draws"] + row["losses"] == 4 for row in result["pairings"])
    assert result["pairings"][0] == contest(healthy)["pairings"][0]
    printed = capfd.readouterr()
    assert not printed.out
    assert f"[{own('Talker')}] hello\n" in printed.err
    assert "from C" in printed.err


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (f"balance heroes --level {own('Exiter')}", "Exiter' ended its process"),
        ("tournament heroes --bots master,script:Bot", "'script:Bot': it raised SystemExit"),
        ("tournament heroes --bots master", "needs 2 to 64 bots or decks, not 1"),
        ("tournament heroes --bots master,pupl", "Did you mean pupil"),
        ("tournament heroes --bots master,pupil --games 0", "games must be from 1"),
        ("tournament heroes --bots master,pupil --effort 0", "effort must be above 0"),
        ("tournament heroes --bots master,pupil --move-time 0", "--move-time must be above 0"),
        ("tournament powerup --deck original --deck storm-peak", "has one deck for all"),
    ],
)
def test_what_stops_a_run_is_named(kwoon_command, tmp_path, line, complaint):
    (tmp_path / "script.py").write_text("raise SystemExit")
    status, out, err = kwoon_command(line, "--workers 1")
    assert (status, out) == (2, "")
    assert complaint in err


def test_a_bot_that_hangs_stops_a_simulation_and_leaves_no_process(kwoon_command, tmp_path):
    line = f"simulate heroes --bots master,{own('Waiter')} --move-time 0.5 --workers 1"
    status, _, err = kwoon_command(line)
    assert status == 2
    assert "Waiter' took more than 0.5 s" in err
    (started,) = tmp_path.glob("*.pid")
    with suppress(psutil.NoSuchProcess):
        child = psutil.Process(int(started.stem))
        eventually(lambda: ended(child))


def test_ctrl_c_prints_the_standings_so_far(kwoon_command, monkeypatch):
    play = tournament.play_pairing

    def interrupted(batch):
        if batch.numbers.start:
            raise KeyboardInterrupt
        return play(batch)

    monkeypatch.setattr(tournament, "QUICK_BATCH", 5)
    monkeypatch.setattr(tournament, "play_pairing", interrupted)
    status, out, err = kwoon_command(
        f"tournament {BRIEF} --bots master,pupil,random --workers 1 --json"
    )
    assert (status, err) == (130, "Stopped after 15 of 600 games.\n")
    result = json.loads(out)
    assert result["interrupted"]
    assert [row["wins"] + row["draws"] + row["losses"] for row in result["standings"]] == [10] * 3
