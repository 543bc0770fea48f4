"""Puzzles and the daily film, over HTTP."""

from kwoon.match.puzzle import shipped_puzzles
from tests.web.helpers import Person, refused

PUZZLE = next(iter(shipped_puzzles("kwoon.games.wuerfel").values()))
ADDRESS = f"/api/puzzles/wuerfel/{PUZZLE.id}"


def test_the_list_gives_no_answer_away(site):
    listed = site.http.get("/api/puzzles").json()["puzzles"]
    assert len(listed) >= 300
    assert {tuple(each) for each in listed} == {("id", "game", "grade")}


def test_a_puzzle_is_a_real_table_that_is_not_stored(site):
    stored = site.registry.store.tables
    made = site.http.post(f"{ADDRESS}/begin", json={"name": "Mei"}).json()
    me = Person(site, made["id"], made["token"])
    state = me.state()
    assert (state["actor"], state["seats"][made["seat"]]["name"]) == (made["seat"], "Mei")
    assert "hidden" not in state["view"]["row"]
    me.play(PUZZLE.answers[0][0])
    assert site.registry.store.tables == stored


def test_only_a_right_answer_or_giving_up_shows_the_solution(site):
    made = site.http.post(f"{ADDRESS}/begin", json={}).json()
    moves = Person(site, made["id"], made["token"]).state()["moves"]
    wrong = next(move for move in moves if [move] not in PUZZLE.answers)

    def answer(**body):
        return site.http.post(f"{ADDRESS}/answer", json=body)

    assert answer(moves=[wrong]).json() == {"verdict": "wrong"}
    right = answer(moves=PUZZLE.answers[0], lang="de").json()
    assert (right["verdict"], right["solution"]["reason"]) == (
        "right",
        PUZZLE.words["de"]["reason"],
    )
    assert answer(give_up=True).json()["solution"]["moves"] == PUZZLE.answers[0]
    assert refused(answer(moves=["fly"])) == (422, "illegal")
    for unknown in ("wuerfel/none", "chess/1"):
        assert refused(site.http.post(f"/api/puzzles/{unknown}/begin", json={})) == (404, "missing")


def test_the_daily_film_is_the_same_for_everyone_on_one_date(start):
    site = start(seed=None)

    def opening(date):
        made = site.http.post("/api/film/daily/begin", json={"date": date}).json()
        me = Person(site, made["id"], made["token"])
        while not (state := me.state())["view"]["hand"]:
            me.play(state["moves"][0])
        return state["view"]

    assert opening("2027-01-01") == opening("2027-01-01")
    assert opening("2027-01-01")["poster"] != opening("2027-01-02")["poster"]
    for date in ("2027-02-30", "tomorrow"):
        response = site.http.post("/api/film/daily/begin", json={"date": date})
        assert refused(response) == (422, "invalid")
