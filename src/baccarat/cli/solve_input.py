"""Reads the arguments of `baccarat solve`."""

import re
from fractions import Fraction

from baccarat.core.errors import InputError, quote, suggest
from baccarat.core.rules import BANQUE, CHEMIN_DE_FER, MAX_DECKS, BankRules
from baccarat.rulebook.rules_file import PRESETS, load_table_rules

_GAMES = (CHEMIN_DE_FER, BANQUE)
_SHARE = re.compile(r"\d{1,12}/0{0,3}[1-9]\d{0,11}|(\d{1,3}(\.\d{1,12})?|\.\d{1,12})%?", re.ASCII)
_PLAYS = {"draw": Fraction(1), "stand": Fraction(0)}


def read_rules(game: str | None, source: str | None) -> BankRules:
    """The rules to solve, from the name of a game, a rules file, or both."""
    source = source or game
    if source is None:
        raise InputError("no_game", f"Name the game to solve: {' or '.join(_GAMES)}.")
    if game is not None and game not in PRESETS:
        raise InputError(
            "unknown_game",
            f"There is no game {quote(game)}. {suggest(game, _GAMES)} For a file, use --rules.",
        )
    rules = load_table_rules(source)
    if not isinstance(rules, BankRules):
        raise InputError(
            "no_choices",
            f"In {rules.title} the rules play both hands, so there is nothing to solve. "
            f"Use `baccarat odds`, or solve {' or '.join(_GAMES)}.",
        )
    if game not in (None, rules.game):
        raise InputError("wrong_game", f"Those rules are for {rules.game}, not {game}. Name one.")
    return rules


def read_decks(text: str) -> int | None:
    if text.strip().lower() in ("infinite", "inf"):
        return None
    if text.strip() not in map(str, range(1, MAX_DECKS + 1)):
        raise InputError(
            "bad_decks", f"--decks takes 1 to {MAX_DECKS}, or infinite, not {quote(text)}."
        )
    return int(text)


def read_share(option: str, text: str, otherwise: str = "") -> Fraction:
    """A part of one, written as `2/3`, `0.4` or `40%`."""
    word = text.strip()
    if _SHARE.fullmatch(word):
        share = Fraction(word.rstrip("%")) / (100 if word.endswith("%") else 1)
        if share <= 1:
            return share
    raise InputError(
        "bad_share",
        f"{option} takes {otherwise}a number from 0 to 1, like 2/3 or 0.4, not {quote(text)}.",
    )


def read_on_five(text: str) -> tuple[Fraction, Fraction]:
    """How often each side draws on 5."""
    words = [word.strip() for word in text.lower().split(",")]
    if len(words) != 2:
        raise InputError(
            "bad_plays",
            f"--on-five takes a play for each side, like draw,stand, not {quote(text)}.",
        )
    first, second = (
        _PLAYS[word] if word in _PLAYS else read_share("--on-five", word, "draw, stand or ")
        for word in words
    )
    return first, second
