"""The tables, and the scripts that are drawn from them."""

import re

import pytest

import kwoon
from kwoon.games.film.ruleset import FilmMode
from kwoon.games.film.script.format import Effects
from kwoon.games.film.script.own_tables import read_tables
from kwoon.games.film.script.tables import standard
from kwoon.games.film.script.writer import deck_of, write_script
from kwoon.games.film.text.screenplay import stand_ins
from kwoon.games.heroes.styles import STYLES, style_deck
from kwoon.games.heroes.vocabulary import VOCABULARY

SCRIPTS = [write_script(story) for story in range(40)]
OWN = """\
[[place]]
name = "The *Laundry*"
called = "the laundry"
at = "in the laundry"
word = "the Laundry"
backdrop = "courtyard"
effects = { both = { footing = -1 } }
arrivals = ["The floor of the laundry is all soap."]
"""


def roads(script):
    return [road for scene in script.scenes for road in scene.roads]


def test_the_tables_are_large_enough_and_every_entry_changes_play():
    tables = standard()
    assert min(map(len, (tables.villain, tables.henchman, tables.place))) >= 12
    assert len(tables.twist) >= 20
    assert all(entry.effects != Effects() for entry in (*tables.place, *tables.twist))
    assert len({str(foe.deck) for foe in tables.henchman}) == len(tables.henchman)
    assert all(len(set(villain.styles)) == 2 for villain in tables.villain)


def test_the_styles_bring_thirty_new_cards():
    original = {card["name"] for card in kwoon.load("heroes").cards().values()}
    assert len({card["name"] for style in STYLES for card in style_deck(style)} - original) >= 30


def test_a_story_number_gives_one_script_whatever_the_team():
    assert write_script(7) == SCRIPTS[7]
    assert [road.text for road in roads(write_script(7, 4, "hard"))] == [
        road.text for road in roads(SCRIPTS[7])
    ]
    assert len({script.title for script in SCRIPTS}) > 35


def test_a_script_has_five_short_scenes_and_no_empty_slot():
    for script in SCRIPTS:
        assert [len(scene.roads) for scene in script.scenes] == [1, 2, 1, 2, 1]
        assert len(script.scenes[-1].roads[0].foe.stages) == 2
        assert set(re.findall(r"\{(\w+)\}", script.model_dump_json())) <= {"name"}
        for scene in script.scenes:
            recalled = script.scenes[scene.recalls].roads if scene.recalls else []
            memory = max((len(road.memory.split()) for road in recalled), default=0)
            assert all(memory + len(f"{scene.text} {r.text}".split()) <= 80 for r in scene.roads)


def test_every_foe_can_be_played_with_one_ordinary_pack():
    for stage in (s for script in SCRIPTS for road in roads(script) for s in road.foe.stages):
        assert len(set(stand_ins(stage.deck).values())) == len(stage.deck)


def test_a_players_own_entries_are_drawn_first(tmp_path):
    path = tmp_path / "own.toml"
    path.write_text(OWN, encoding="utf-16")
    film = FilmMode({"story": 1}, own=read_tables(path))
    assert "The *Laundry*" in [road.place.name for road in roads(film.script)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (OWN.replace("footing", "foting"), "place 1.*'foting'.*footing"),
        (OWN.replace("all soap", "{soap}"), "place 1.*'soap'"),
        (OWN.replace("word =", "wort ="), "place 1, word"),
        ("format = 2", "format"),
        ("[[place", "TOML"),
        ("a." * 5000 + "a = 1", "nested deeper"),
        ("", "adds nothing"),
    ],
)
def test_a_fault_in_own_tables_is_named(tmp_path, text, cause):
    (tmp_path / "own.toml").write_text(text)
    with pytest.raises(ValueError, match=f"own.toml.*{cause}"):
        read_tables(tmp_path / "own.toml")


def test_the_usual_cards_skip_their_check_only_while_they_are_unchanged():
    for script in SCRIPTS[:5]:
        assert deck_of(script) == VOCABULARY.deck(script.cards)
    first, *rest = SCRIPTS[0].cards
    for cards, fault in (([first | {"copies": -1}, *rest], "copies"), ([first, first], "already")):
        with pytest.raises(ValueError, match=fault):
            deck_of(SCRIPTS[0].model_copy(update={"cards": cards}))
