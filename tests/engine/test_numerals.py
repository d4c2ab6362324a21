from engine.numerals import add_up, signed


def test_points_add_up_from_left_to_right_on_every_python():
    assert add_up([0.1, 0.2, 0.3]) == 0.6000000000000001


def test_a_change_is_printed_with_a_real_sign():
    assert [signed(number) for number in (2, 0, -2)] == ["+2", "+0", "−2"]
