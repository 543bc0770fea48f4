"""`kwoon join`."""

import os
import shlex
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from kwoon.web.client import guest as guests
from kwoon.web.client.connection import Unreachable
from kwoon.web.client.guest import Guest, take_seat
from kwoon.web.client.link import read_link
from tests.own_bots.bots import Diarist
from tests.own_bots.helpers import MOODY, invite, meanwhile, play, story
from tests.web.helpers import eventually, play_out, refused

TABLE = "http://127.0.0.1:1/t/0123456789abcdef"


class InThisProcess(Diarist):
    restart = Diarist.__init__


def seated(url, rematch=False):
    """What a bot at that table is told, and the future of its visit."""
    told = []
    guest = Guest(take_seat(read_link(url), "Di"), InThisProcess(), told.append, rematch)
    return told, meanwhile(guest.play)


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("heroes", "not a link to a Kwoon table"),
        ("file:///t/0123456789abcdef#invite=a", "not a link to a Kwoon table"),
        ("http://127.0.0.1:port/t/0123456789abcdef#invite=a", "not a link to a Kwoon table"),
        (TABLE, "only lets you watch"),
    ],
)
def test_a_bad_link_is_explained(url, message, kwoon_command):
    status, _, err = kwoon_command("join", url, "--bot", MOODY)
    assert status == 2
    assert message in err


def test_a_refusal_is_explained_and_takes_no_seat(serve, kwoon_command, monkeypatch):
    monkeypatch.setattr("kwoon.own_bot.OwnBot.load", lambda _: None)

    def complaint(url):
        status, _, err = kwoon_command("join", url, "--bot", MOODY)
        assert status == 2
        return err

    site = serve()
    host, url = invite(site)
    assert "Check that you have copied the whole link" in complaint(url[:-1])
    assert "no such table" in complaint(url.replace(host.table, "0" * 16))
    assert "a person's seat" in complaint(f"{site.url}/t/{host.table}#seat={host.token}")
    with monkeypatch.context() as patch:
        patch.setattr(guests, "catalog", type("Catalog", (), {"ids": list}))
        assert "'heroes', which is not installed here" in complaint(url)
    host.join(url.rpartition("=")[2])
    assert "Every seat is taken" in complaint(url)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        origin = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert f"Cannot reach {origin}" in complaint(url.replace(site.url, origin))


def test_it_plays_to_the_end_and_is_known_for_a_program(serve):
    host, url = invite(serve(), "skirmish", rules={"life": 1, "map": ["1.", ".2"]})
    told, visit = seated(url)
    assert [seat["program"] for seat in host.state()["seats"]] == [False, True]
    play_out([host])
    visit.result(20)
    assert told[-1] in story(host)
    assert host.get("record").json()["players"][1] == {"name": "Di", "bot": "program"}


def test_it_outlasts_a_restart_a_lost_move_a_take_back_and_a_rematch(serve, notes, monkeypatch):
    site, ask, lost = serve(), guests.ask, []

    def lose_first_move(link, route, *more, **options):
        if route == "moves" and not lost:
            lost.append(route)
            raise Unreachable("dropped")
        return ask(link, route, *more, **options)

    monkeypatch.setattr(guests, "ask", lose_first_move)
    host, url = invite(site, rules={"life": 30})
    told, visit = seated(url, rematch=True)
    play(host, 3)
    site.stop()
    host.site = serve(port=urlsplit(site.url).port)
    state = play(host, 3)
    assert told.count("Connected again.") == 2
    seats = [(asked, len(seat.events)) for asked, _, seat in notes.diary()]
    assert [asked for asked, _ in seats] == list(range(len({events for _, events in seats})))

    assert state["hints"]["on"]
    host.post("takeback", step=state["step"]).raise_for_status()
    play(host, 3)
    assert notes.diary()[0][0] == 0

    host.post("resign").raise_for_status()
    host.post("rematch").raise_for_status()
    host.table = eventually(lambda: host.state()["rematch"]["table"])
    play(host, 3)
    asked, _, seat = notes.diary()[0]
    assert (asked, seat.number) == (0, 0)

    host.site.stop()
    monkeypatch.setattr(guests, "GIVE_UP_AFTER", 0)
    assert isinstance(visit.exception(20), Unreachable)


def test_it_waits_while_a_person_looks_at_cards_and_no_one_waits_for_it(serve):
    host, url = invite(serve(), "wuerfel", looks=True)
    _, visit = seated(url)

    def bot_is_next_with_cards_up():
        state = host.state()
        if state["moves"]:
            host.play(state["moves"][0])
        return state["showing"] and state["actor"] == 1 and state

    state = eventually(bot_is_next_with_cards_up)
    assert state["looking"] == [0]
    host.post("looked", step=state["step"]).raise_for_status()
    eventually(lambda: host.state()["step"] > state["step"])
    host.post("resign").raise_for_status()
    visit.result(20)


def test_a_program_cannot_take_back_and_a_person_cannot_blame_a_bot(serve):
    host, url = invite(serve())
    program = host.join(url.rpartition("=")[2], program=True)
    while not program.state()["moves"]:
        host.play(host.turn()["moves"][-1])
    program.play(program.state()["moves"][0])
    assert refused(program.post("takeback", step=host.state()["step"])) == (403, "not-now")
    host.post("bot", seat=0, fault="error").raise_for_status()
    assert "Player 1 leaves the game." in story(host)


def test_a_closed_table_ends_the_visit(serve):
    host, url = invite(serve(), "wuerfel", ["human"] * 3)
    told, visit = seated(url)
    host.post("resign").raise_for_status()
    visit.result(20)
    assert told[-1] == "The table was closed before the game began."


@pytest.mark.skipif(os.name == "nt", reason="needs Unix's signals")
def test_a_failure_and_ctrl_c_each_leave_the_seat_to_a_master(serve, notes, kwoon_command):
    notes.mood("raises")
    host, url = invite(serve(), rules={"life": 30})
    hosting = meanwhile(lambda: play(host, 3))
    status, _, err = kwoon_command("join", url, "--bot", MOODY, "--name Mo")
    assert status == 2
    assert f"The bot '{MOODY}' raised KeyError" in err
    assert 'bots.py", line' in err
    hosting.result(20)
    assert "The bot Mo has stopped working." in story(host)

    notes.mood("plays")
    again = shlex.split(next(line for line in err.splitlines() if "#seat=" in line))
    with subprocess.Popen(
        [sys.executable, "-m", *again],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            eventually(lambda: "Mo is back" in story(host))
        finally:
            process.send_signal(signal.SIGINT)
        err = process.communicate(timeout=20)[1]
    assert (process.returncode, "Traceback" in err) == (130, False)
    assert "Mo leaves the game. A bot, Master, plays on" in story(host)
