"""Where money can be, and its one way of moving."""

from typing import NamedTuple

BUY_IN_CENTS = 5_000_00
MAX_REBUY_CENTS = 1_000_000_00
# The ledger counts to 2**63, which leaves room for thousands of tables to pay this much at once.
MAX_OWNED_CENTS = 10**15


class Account(NamedTuple):
    """A bettor's `purse`, their `stake` on this table, the `house` or the `cashier`."""

    kind: str
    bettor: str = ""


HOUSE = Account("house")
CASHIER = Account("cashier")


def purse(bettor: str) -> Account:
    return Account("purse", bettor)


def stake(bettor: str) -> Account:
    return Account("stake", bettor)


class Transfer(NamedTuple):
    """Games move money in no other way, so none is ever made or lost."""

    source: Account
    target: Account
    cents: int
    reason: str
