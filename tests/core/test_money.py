import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat import InputError, format_money, parse_money
from baccarat.core.messages import show_money
from baccarat.core.money import MAX_CENTS


@pytest.mark.parametrize(
    ("amount", "cents"),
    [("25", 2500), (" 12.5 ", 1250), (".05", 5), ("1,000.10", 100010), ("1.500", 150), (0.29, 29)],
)
def test_amounts_are_read_exactly(amount, cents):
    assert parse_money(amount) == cents


@pytest.mark.parametrize(
    ("amount", "cause"),
    [
        ("-5", "negative"),
        ("1.001", "part of a cent"),
        (0.1 + 0.2, "part of a cent"),
        ("9" * 20, "too much"),
        *[
            (bad, "not an amount")
            for bad in ["nan", "inf", "1e999999", "", ".", "12,50", "1_0", "٣", "9" * 9999]
        ],
        *[(bad, "not an amount") for bad in [float("nan"), 1e300, True, None, [1]]],
        pytest.param(10**9999, "not an amount", id="huge"),
    ],
)
def test_bad_amounts_are_refused_with_their_cause(amount, cause):
    with pytest.raises(InputError, match=cause):
        parse_money(amount)


@given(st.integers(0, MAX_CENTS))
def test_what_is_printed_reads_back(cents):
    assert parse_money(format_money(cents)) == parse_money(show_money(cents)) == cents


def test_losses_keep_their_sign():
    assert [format_money(cents) for cents in (-1250, -5, 0)] == ["-12.50", "-0.05", "0.00"]
    assert [show_money(cents, signed=True) for cents in (-5, 0, 100000)] == ["-0.05", "0", "+1,000"]
