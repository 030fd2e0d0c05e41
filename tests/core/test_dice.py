from collections import Counter

from koax.core.dice import Dice, derive


def test_the_stream_is_splitmix64():
    dice = Dice(0)
    assert [dice.roll(2**64) - 1 for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_die_is_fair():
    dice = Dice(derive("reeds", "test"))
    faces = Counter(dice.roll(6) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_one_streams_roll_does_not_predict_anothers():
    pairs = Counter(
        (Dice(derive(seed, "a")).roll(2), Dice(derive(seed, "b")).roll(2)) for seed in range(2000)
    )
    assert all(430 < count < 570 for count in pairs.values())


def test_a_weight_of_zero_is_never_drawn():
    dice = Dice(1)
    assert {dice.weighted([0, 2, 0, 1, 0]) for _ in range(100)} == {1, 3}
