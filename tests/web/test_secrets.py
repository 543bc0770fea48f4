import asyncio
import json
import logging
import threading
import time

import pytest

from kwoon.web.tables.reveals import Reveals
from tests.web.helpers import (
    ATTACKS,
    BLANKS,
    DEFENSES,
    ROW,
    eventually,
    heroes_opening,
    play_out,
    refused,
)


def received(site, theirs, spectating):
    """All that seat 0 or a spectator is sent while seat 0 attacks a hand."""
    me, you = site.rig("heroes", heroes_opening(theirs))
    viewer = me.spectator if spectating else me
    me.state(), you.state()
    with viewer.page() as page:
        sent = [page.next(), viewer.state(), viewer.get("cards").json()]
        sent += [viewer.post("moves", step=0, move=move).json() for move in ("dodge", "combo")]
        me.play("high-attack")
        sent += [page.next(lambda state: state["step"] == 1), viewer.get("record").json()]
        sent += [viewer.get(route).json() for route in ("replay", "numbers")]
        sent.append(viewer.post("moves", step=1, move="dodge").json())
        you.play("take")
        sent.append(page.next(lambda state: state["step"] == 2))
        with viewer.page() as again:
            sent.append(again.next())
    return json.dumps(sent).replace(me.table, "")


@pytest.mark.parametrize("spectating", [False, True])
def test_nothing_sent_depends_on_the_other_hand_not_even_the_wait_for_a_defense(site, spectating):
    assert received(site, DEFENSES, spectating) == received(site, ATTACKS, spectating)


def test_a_lone_answer_is_automatic_only_against_bots(site):
    me, you = site.rig("heroes", heroes_opening(ATTACKS))
    me.play("high-attack")
    assert (you.state()["moves"], you.state()["automatic"]) == (["take"], None)
    me.post("bot", seat=0).raise_for_status()
    assert (you.state()["moves"], you.state()["automatic"]) == (["take"], "take")


def test_a_bot_with_no_choice_is_no_quicker(start):
    (me,) = start(pace=0.2).rig("heroes", heroes_opening(ATTACKS), ("human", "master"))
    began = time.monotonic()
    me.play("high-attack")
    me.turn()
    assert time.monotonic() - began >= 0.19


def test_no_seed_is_sent_and_no_token_is_stored_or_logged(start, caplog, capfd):
    seed = 0x9E3779B97F4A7C15F39CC0605CEDC834
    site = start(seed=seed)
    caplog.set_level(logging.DEBUG, "kwoon")
    wish = {"game": "heroes", "seats": ["human", "human"]}
    invite = site.http.post("/api/tables", json=wish).json()["invite"]
    me, you = site.create(rules={"life": 2})
    with me.page() as page:
        sent = [json.dumps(page.next()), *play_out([me, you]), me.get("record").text]
    for secret in (str(seed), f"{seed:x}", '"seed"', me.token, you.token):
        assert secret not in "".join(sent)
    kept = b"".join(file.read_bytes() for file in site.data.iterdir())
    assert str(seed).encode() in kept
    for secret in (me.token, you.token, invite):
        assert secret.encode() not in kept
        assert secret not in caplog.text + "".join(capfd.readouterr())


def test_a_take_back_and_a_restart_bring_the_same_dice(start):
    first = start()
    (me,) = first.create("wuerfel", ["human", "pupil"], rules={"face_up": True})
    before = me.state()
    me.play(before["moves"][0])
    rolled = me.state()["view"]
    me.post("takeback", step=1).raise_for_status()
    assert me.state()["view"] == before["view"]
    first.stop()
    me.site = start()
    me.play(before["moves"][0])
    assert me.state()["view"] == rolled
    me.post("resign")
    assert me.get("record").json()["takebacks"] == 1


def test_moves_sent_together_cannot_probe_the_next_roll(site):
    me, _ = site.rig("wuerfel", BLANKS[:-1])
    probes = [["keep blank", f"keep {face}"] for face in ("flame", "waves", "leaf", "dragon")]
    answers = {me.post("moves", step=0, moves=probe).text for probe in probes}
    assert len(answers) == 1
    assert me.state()["step"] == 0


def names_a_card(state):
    return any(card in json.dumps(state) for card in ROW)


def test_cards_that_have_been_looked_at_are_gone_for_good(start):
    first = start()
    me, you = first.rig("wuerfel", BLANKS, looks=True)
    assert not names_a_card(me.state())
    me.play("challenge 2")
    assert me.state()["view"]["shown"] == [{"place": 2, "fighter": ROW[1]}]
    with me.page() as page:
        assert page.next()["looking"] == [0, 1]
        page.send(type="looked", step=1)
        assert not names_a_card(page.next(lambda state: state["looking"] == [1]))
    first.stop()
    me.site = you.site = start()
    assert not names_a_card(me.state())
    assert not names_a_card(me.spectator.state())
    assert names_a_card(you.state())
    you.play(you.state()["moves"][0])
    assert not names_a_card(you.state())


def test_a_take_back_does_not_turn_the_cards_up_again(site):
    (me,) = site.create("wuerfel", ["human", "pupil"])
    me.post("looked", step=0)
    me.play(me.state()["moves"][0])
    me.post("takeback", step=1).raise_for_status()
    state = me.state()
    assert state["view"]["shown"] == []
    assert not any(line["event"].get("fighter") for line in state["story"])


@pytest.fixture
def held(monkeypatch):
    """The steps at which a move was ready to be played, and had to wait."""
    steps, wait = [], Reveals.wait

    async def watched(reveals, step, mover=None):
        waiting = asyncio.create_task(wait(reveals, step, mover))
        await asyncio.sleep(0)  # lets it run up to its first pause
        if not waiting.done():
            steps.append(step)
        await waiting

    monkeypatch.setattr(Reveals, "wait", watched)
    return steps


def last_look(site, person):
    """A look is stored only while the table is still at its step."""
    return site.run(site.registry.find(person.table)).host.state.chairs[0].looked


def test_a_bot_waits_until_the_people_have_looked(start, held):
    site = start()
    (me,) = site.rig("wuerfel", BLANKS, ("human", "master"), looks=True)
    me.play("challenge 2")
    eventually(lambda: held == [1])
    assert (me.state()["step"], me.state()["looking"]) == (1, [0])
    me.post("looked", step=1)
    eventually(lambda: me.state()["step"] > 1)
    assert last_look(site, me) == 1


def test_a_persons_move_is_held_while_another_looks(start, held):
    site = start()
    me, you = site.rig("wuerfel", BLANKS, looks=True)
    me.play("challenge 2")
    assert refused(you.post("moves", step=1, move="keep nothing")) == (422, "illegal")
    mover = threading.Thread(target=you.play, args=[you.state()["moves"][0]])
    mover.start()
    eventually(lambda: held == [1])
    assert me.state()["step"] == 1
    me.post("looked", step=1)
    mover.join()
    assert (me.state()["step"], last_look(site, me)) == (2, 1)


def test_nobody_can_look_for_ever(start):
    me, you = start(look=0.1).rig("wuerfel", BLANKS, looks=True)
    me.play("challenge 2")
    you.play(you.state()["moves"][0])
    assert not names_a_card(me.state())


def test_the_seats_share_a_story_but_not_its_secret_lines(site):
    draws = [f"draw {card}" for card in ("discern", "think", "think", "block", "homing", "block")]
    me, you = site.rig("powerup", [*draws, "roll 6", "roll 1", "draw think"])
    me.play("discern")
    stories = [[line["text"] for line in each.state()["story"]] for each in (me, you, me.spectator)]
    assert ["Homing" in " ".join(story) for story in stories] == [True, False, False]
    assert stories[1] == stories[2]
