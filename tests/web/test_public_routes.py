import pytest

import kwoon
from tests.web.helpers import Person, heroes_opening, play_out, refused

SHORT = {"heroes": {"life": 3}, "powerup": {"hits": 10}, "wuerfel": {"cards_to_win": 1}}


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.parametrize("seats", [("human", "human"), ("master", "human")])
def test_a_client_that_only_polls_finishes_a_game_and_its_record_replays(site, game, seats):
    people = site.create(game, seats, rules=SHORT[game])
    assert refused(people[0].get("record")) == (403, "not-now")
    play_out(people)
    end = people[0].spectator.state()
    match = kwoon.replay(people[0].spectator.get("record").json())
    assert (list(match.winners), match.ending) == (end["winners"], end["ending"])
    assert match.view(None) == end["view"]
    assert end["actor"] is None


def test_play_starts_when_every_seat_is_taken(site):
    wish = {"game": "wuerfel", "seats": ["pupil", "human", "human", "human"], "name": "Mei"}
    made = site.http.post("/api/tables", json=wish).json()
    host = Person(site, made["id"], made["token"])
    assert (made["seat"], made["seats"], host.state()["invite"]) == (1, [1], made["invite"])
    assert refused(host.post("join", invite="guess")) == (403, "invite")
    assert host.spectator.post("preview", invite=made["invite"]).json()["status"] == "waiting"
    guest = host.join(made["invite"], name="Mei")
    waiting = guest.state()
    assert (waiting["actor"], waiting["yours"], waiting["invite"]) == (None, [2], None)
    assert waiting["view"]["shown"] == []
    assert refused(host.post("moves", step=0, move="keep flame")) == (403, "not-now")
    host.join(made["invite"])
    state = host.state()
    assert state["actor"] is not None
    assert [seat["name"] for seat in state["seats"]] == ["Pupil", "Mei", "Mei 2", "Player 4"]
    assert refused(host.post("join", invite=made["invite"])) == (409, "full")


def test_each_wrong_move_has_its_status_and_changes_nothing(site):
    me, you = site.rig("heroes", heroes_opening())
    stranger = Person(site, me.table, site.create()[0].token)
    before = me.state()
    assert refused(me.spectator.post("moves", step=0, move="end")) == (401, "token")
    assert refused(stranger.post("moves", step=0, move="end")) == (401, "token")
    assert refused(stranger.get()) == (401, "token")
    assert refused(you.post("moves", step=0, move="end")) == (403, "seat")
    assert refused(you.get(seat=0)) == (403, "seat")
    assert refused(me.post("moves", step=7, move="end")) == (409, "stale")
    assert refused(me.post("moves", step=0, move="combo")) == (422, "illegal")
    assert refused(me.post("moves", step=0, moves=["high-attack", "take"])) == (422, "illegal")
    assert refused(me.post("moves", step="0", move="end")) == (422, "invalid")
    assert refused(me.post("moves", step=0)) == (422, "invalid")
    assert refused(Person(site, "0" * 16, None).get()) == (404, "missing")
    after = me.state()
    assert [after[key] for key in ("step", "view", "story")] == [0, before["view"], before["story"]]
    assert you.state()["moves"] == []


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"seats": ["master", "master"]}, "human"),
        ({"seats": ["human"]}, "2 seats"),
        ({"seats": ["human", "os:system"]}, "os:system"),
        ({"game": "wuerfel", "seats": ["human"] * 5}, "2 to 4"),
        ({"rules": {"speed": 1}}, "speed"),
        ({"rules": {"life": -1}}, "life"),
        ({"rules": {"deck": "cards.toml"}}, "deck"),
        ({"decks": [[{"name": "Nap", "type": "sleep"}]]}, "Nap"),
        ({"name": "x" * 41}, "40"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(site, wish, cause):
    wish = {"game": "heroes", "seats": ["human", "pupil"]} | wish
    response = site.http.post("/api/tables", json=wish)
    assert refused(response) == (422, "invalid")
    assert cause in response.json()["message"]
