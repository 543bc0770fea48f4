"""Where the cards fall on the paper."""

import pytest
from PIL import ImageChops, ImageDraw, ImageStat
from pytest import approx  # noqa: PT013

import kwoon
from tests.printing.measuring import MM, printed_kit

LETTER, A4 = (612, 792), (210 * MM, 297 * MM)
# The page, a card, the columns and rows, the first corner and the pitch, in points.
MEASURES = {
    "avery-5371": (LETTER, (252, 144), 2, 5, (54, 36), (252, 144)),
    "avery-c32011": (A4, (85 * MM, 54 * MM), 2, 5, (15 * MM, 13.5 * MM), (95 * MM, 54 * MM)),
    "avery-5388": (LETTER, (360, 216), 1, 3, (126, 72), (360, 216)),
    "poker-a4": (A4, (63 * MM, 88 * MM), 3, 3, (10.5 * MM, 16.5 * MM), (63 * MM, 88 * MM)),
    "poker-letter": (LETTER, (180, 252), 3, 3, (36, 18), (180, 252)),
}


def blocks(copies):
    return kwoon.load("powerup", [{"name": "Block", "copies": copies}])


@pytest.mark.parametrize("sheet", MEASURES)
def test_every_card_is_in_its_place_and_every_back_behind_it(sheet):
    page, card, columns, rows, corner, pitch = MEASURES[sheet]
    printed = printed_kit(blocks(columns * rows + 1), sheet, only="cards", backs=True)
    assert len(printed.pages) == 4
    assert list(printed.pages[0].mediabox) == approx([0, 0, *page], abs=0.01)
    places = [
        (corner[0] + column * pitch[0], corner[1] + row * pitch[1], *card)
        for row in range(rows)
        for column in range(columns)
    ]
    mirrored = [(page[0] - x - width, y, width, height) for x, y, width, height in places]
    for number, expected in enumerate([places, mirrored, places[:1], mirrored[:1]]):
        assert printed.boxes(number) == [approx(box, abs=0.01) for box in expected]


def test_card_ten_and_the_lone_eleventh_back_on_avery_5371():
    printed = printed_kit(blocks(11), "avery-5371", only="cards", backs=True)
    assert printed.boxes(0)[9][:2] == approx((306, 612), abs=0.1)
    assert [box[:2] for box in printed.boxes(3)] == [approx((306, 36), abs=0.1)]


@pytest.mark.parametrize("sheet", ["avery-5371", "avery-c32011", "avery-5388"])
@pytest.mark.parametrize("name", ["heroes", "powerup", "wuerfel"])
def test_no_ink_is_within_3_mm_of_a_perforation(name, sheet):
    game = kwoon.load(name, list(kwoon.load(name).cards().values())[:1])
    printed = printed_kit(game, sheet, only="cards", backs=True)
    for number in (0, 1):
        picture = printed.grey(number)
        assert picture.getextrema()[0] < 100
        for x, y, width, height in printed.boxes(number):
            edge = 3 * MM - 1  # a pixel's grace
            inner = x + edge, y + edge, x + width - edge, y + height - edge
            ImageDraw.Draw(picture).rectangle(inner, fill=255)
        assert picture.getextrema() == (255, 255)


@pytest.mark.parametrize("sheet", ["poker-a4", "poker-letter"])
def test_each_cut_is_marked_in_both_margins_and_at_each_crossing(sheet):
    page, card, _, _, corner, _ = MEASURES[sheet]
    lines = printed_kit(blocks(9), sheet, only="cards").lines(0)
    for axis, other in ((0, 1), (1, 0)):
        for cut in range(4):
            at = approx(corner[axis] + cut * card[axis], abs=0.01)
            spans = sorted((a[other], b[other]) for a, b in lines if a[axis] == at == b[axis])
            assert len(spans) == 6
            assert 0 < spans[0][0] < spans[0][1] == approx(corner[other], abs=0.01)
            assert page[other] > spans[-1][1] > spans[-1][0]
            assert spans[-1][0] == approx(page[other] - corner[other], abs=0.01)


def test_offsets_move_the_fronts_and_the_backs():
    shifts = {"offset": (2, -1), "back_offset": (0.5, 3)}
    printed = printed_kit(blocks(1), "avery-5371", only="cards", backs=True, **shifts)
    assert printed.boxes(0)[0][:2] == approx((54 + 2 * MM, 36 - MM), abs=0.01)
    assert printed.boxes(1)[0][:2] == approx((306 + 2.5 * MM, 36 + 2 * MM), abs=0.01)


def test_the_rulers_are_true():
    lines = printed_kit(blocks(1), "poker-a4", only="test").lines(0)
    lengths = [b[0] - a[0] for a, b in lines if a[1] == b[1]]
    assert approx(100 * MM, abs=0.01) in lengths
    assert approx(4 * 72, abs=0.01) in lengths


def test_low_ink_uses_less_than_half():
    pages = (printed_kit(blocks(9), "poker-a4", only="cards", low_ink=low) for low in (False, True))
    full, low = (255 - ImageStat.Stat(page.grey(0, 0.5)).mean[0] for page in pages)
    assert low < full / 2


def test_the_two_decks_of_heroes_differ_in_grey_on_both_sides():
    game = kwoon.load("heroes", [{"name": "Dodge", "copies": 3}])
    printed = printed_kit(game, "avery-5388", only="cards", backs=True)
    for side in (0, 1):
        difference = ImageChops.difference(printed.grey(side), printed.grey(side + 2))
        assert difference.getextrema()[1] > 120
