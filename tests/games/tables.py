"""Scenarios set up as a player would describe them."""

import pytest

import kwoon
from kwoon.match.frames import Framer


def play(match, moves):
    for move in moves.split(", "):
        match.play(move)
    return match


def refusal(match, move):
    with pytest.raises(kwoon.IllegalMove) as refused:
        match.play(move)
    return str(refused.value)


def frame(match):
    return Framer(match, match.actor).frame()


def previews(match):
    return {option["move"]: option["preview"] for option in frame(match)["options"]}


def _dealt(game, hands, filler, size):
    match = game.start(manual=True)
    for hand in hands:
        cards = hand.split()
        for card in cards + [filler] * (size - len(cards)):
            match.play(f"draw {card}")
    return match


def heroes(attacker, defender="", **rules):
    """Seat 0 is to attack. Hands are filled up with Low Attacks."""
    match = _dealt(kwoon.load("heroes", **rules), [attacker, defender], "low-attack", 5)
    return play(match, "roll 6, roll 6, roll 1, roll 1, attack-first")


def powerup(active, other="", **rules):
    """Seat 0 has its first turn, with four cards against three, filled up with Super Power Ups."""
    match = _dealt(kwoon.load("powerup", **rules), [active, other], "super-power-up", 3)
    return play(match, "roll 6, roll 1, draw super-power-up")


ROW = "draw flame-pupil, draw waves-master, draw leaf-grand-master, draw leaf-pupil"


def wuerfel(**rules):
    return play(kwoon.load("wuerfel", **rules).start(manual=True), ROW)


def throw(match, faces):
    """Roll these four faces and keep them all."""
    return play(match, ", ".join([*(f"roll {face}" for face in faces.split()), f"keep {faces}"]))
