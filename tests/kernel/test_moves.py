from kwoon.kernel.moves import Moves


def test_a_list_grows_and_is_refilled():
    moves = Moves()
    for runs in (3, 40, 5, 100):
        moves.clear()
        expected = []
        for run in range(runs):
            length = run % 4 if runs % 10 == 0 else 1
            if length == 1:
                moves.add(10 * run)
            else:
                moves.add_run(10 * run, length)
            expected += range(10 * run, 10 * run + length)
        assert moves.listed() == [moves.at(index) for index in range(moves.size)] == expected
