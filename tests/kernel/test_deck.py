import pytest

import kwoon
from kwoon.kernel.deck import DeckError, card_id


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Counter Hit  High", "counter-hit-high"),
        ("Tiger & <Crane> 龍", "tiger-crane-龍"),
        ("Cat's Paw+2:", "cats-paw-2"),
    ],
)
def test_an_id_is_safe_in_the_notation(name, expected):
    assert card_id(name) == expected


def test_a_known_card_keeps_what_is_left_out():
    card = kwoon.load("powerup", deck=[{"name": "energy blast", "cost": 1}]).cards()["energy-blast"]
    assert (card["effect"], card["cost"], card["amount"], card["copies"]) == ("blast", 1, 2, 15)


def test_every_fault_is_reported_at_once():
    cards = [
        {"name": "Jab", "hihg": 1},
        {"name": "Take", "high": 1},
        {"name": "Dodge", "bonus": 1},
        {"name": "dodge"},
        {"name": "Slip", "copies": -1, "type": "defence"},
    ]
    with pytest.raises(DeckError) as refused:
        kwoon.load("heroes", deck=cards)
    assert [(fault.index, fault.field) for fault in refused.value.faults] == [
        (0, "hihg"), (1, "name"), (2, "bonus"), (3, "name"), (4, "copies"), (4, "type"),
    ]  # fmt: skip
    assert "Did you mean high?" in str(refused.value)
