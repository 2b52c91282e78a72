import pytest

from baccarat import InputError
from baccarat.core.names import check_bettors_name, told_apart


@pytest.mark.parametrize(
    "name",
    ["\u3164", "\u115f\u1160", "\uffa0", "\u2800 \u2800", "\ufe0f", "\u200d\u034f", "\u3000"],
)
def test_a_name_cannot_look_blank(name):
    with pytest.raises(InputError) as refused:
        check_bettors_name(name, "name")
    assert (refused.value.code, refused.value.field) == ("bad_name", "name")


@pytest.mark.parametrize("name", ["Zoë", "민준", "❤\ufe0f", "👩\u200d🚀", "?", "می\u200cنو"])
def test_a_name_may_be_in_any_script(name):
    assert check_bettors_name(name) == name


@pytest.mark.parametrize("twin", ["Ann", "ann", "Ann\u3164", "A nn", "\u0410nn", "\uff21nn"])
def test_names_that_look_alike_are_numbered(twin):
    assert told_apart(("Ann", "Bo", twin)) == ("Ann", "Bo", f"(2) {twin}")


def test_a_number_is_never_one_that_somebody_chose():
    assert told_apart(("Ann", "Ann", "(2) Ann", "Ann")) == ("Ann", "(3) Ann", "(2) Ann", "(4) Ann")


def test_different_names_are_left_alone():
    names = ("Zoe", "Zoë", "Guest 101", "Guest 110", "민준", "민지")
    assert told_apart(names) == names
