from itertools import product

import pytest

from baccarat import Card, deal_coup

BY_VALUE = [Card(rank) for rank in "KA23456789"]


def twin(values):
    """The rules stated another way: Banker draws up to a total set by Player's third card."""
    p1, b1, p2, b2, fifth, sixth = values
    player, banker = [p1, p2], [b1, b2]
    if max(sum(player) % 10, sum(banker) % 10) >= 8:
        return player, banker
    if sum(player) % 10 >= 6:
        return player, banker + [fifth] * (sum(banker) % 10 <= 5)
    draws_up_to = (fifth if fifth < 8 else fifth - 10) / 2 + 3
    draws_up_to = 3 if fifth == 9 else int(draws_up_to)
    return [*player, fifth], banker + [sixth] * (sum(banker) % 10 <= draws_up_to)


@pytest.mark.slow
def test_every_sequence_of_six_values_agrees_with_the_twin():
    checked = 0
    for values in product(range(10), repeat=6):
        coup = deal_coup([BY_VALUE[value] for value in values])
        player, banker = twin(values)
        assert coup.player == tuple(BY_VALUE[value] for value in player), values
        assert coup.banker == tuple(BY_VALUE[value] for value in banker), values
        lead = sum(player) % 10 - sum(banker) % 10
        assert coup.winner == ("player" if lead > 0 else "banker" if lead < 0 else "tie"), values
        checked += 1
    assert checked == 10**6
