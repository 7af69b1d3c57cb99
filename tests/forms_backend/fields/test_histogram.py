import pytest

from forms_backend.fields.histogram import Histogram


@pytest.mark.parametrize(
    ("answer", "bucket", "millionths", "is_rounded"),
    [
        (0, "=0.0", 0, False),
        (19.99, "=19.9", 19_990_000, True),
        (19.9901, "=19.9", 19_990_100, True),
        (-19.91, "=-20.0", -19_910_000, True),
        (-19.9101, "=-20.0", -19_910_100, True),
        (0.007, "=0.007", 7_000, False),
        (0.0007, "=0.0", 700, True),
        (2031, "=2031.0", 2_031_000_000, False),
        (20_310, "=20300.0", 20_310_000_000, True),
        (10**13, "=10000000000000.0", 10**19, False),
    ],
)
def test_a_number_keeps_three_digits_in_its_bucket_and_all_in_the_sum(answer, bucket, millionths, is_rounded):
    assert Histogram().marks({}, [answer], 1) == {bucket: 1, "sum": millionths * 10**9, "rounded": is_rounded}
