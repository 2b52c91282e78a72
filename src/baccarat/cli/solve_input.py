"""Reads the arguments of `baccarat solve`."""

import re
from fractions import Fraction

from baccarat.core.errors import InputError, quote, suggest
from baccarat.core.messages import msg
from baccarat.core.rules import BANQUE, CHEMIN_DE_FER, MAX_DECKS, BankRules
from baccarat.rulebook.rules_file import PRESETS, load_table_rules

_GAMES = (CHEMIN_DE_FER, BANQUE)
_SHARE = re.compile(r"\d{1,12}/0{0,3}[1-9]\d{0,11}|(\d{1,3}(\.\d{1,12})?|\.\d{1,12})%?", re.ASCII)
_PLAYS = {"draw": Fraction(1), "stand": Fraction(0)}


def read_rules(game: str | None, source: str | None) -> BankRules:
    """The rules to solve, from the name of a game, a rules file, or both."""
    source = source or game
    if source is None:
        raise InputError(
            "no_game", msg("Name the game to solve: {games:or}.", games=_GAMES), "game"
        )
    if game is not None and game not in PRESETS:
        why = msg(
            "There is no game {given}. {advice} For a file, use --rules.",
            given=quote(game),
            advice=suggest(game, _GAMES),
        )
        raise InputError("unknown_game", why, "game")
    rules = load_table_rules(source)
    if not isinstance(rules, BankRules):
        why = msg(
            "In {table:title} the rules play both hands, so there is nothing to solve. "
            "Use `baccarat odds`, or solve {games:or}.",
            table=rules.title,
            games=_GAMES,
        )
        raise InputError("no_choices", why, "rules")
    if game not in (None, rules.game):
        why = msg("Those rules are for {own}, not {game}. Name one.", own=rules.game, game=game)
        raise InputError("wrong_game", why, "rules")
    return rules


def read_decks(text: str) -> int | None:
    if text.strip().lower() in ("infinite", "inf"):
        return None
    if text.strip() not in map(str, range(1, MAX_DECKS + 1)):
        why = msg(
            "--decks takes 1 to {most}, or infinite, not {given}.",
            most=MAX_DECKS,
            given=quote(text),
        )
        raise InputError("bad_decks", why, "decks")
    return int(text)


def read_split(text: str) -> Fraction:
    if (share := _share(text)) is None:
        why = msg(
            "--split takes a number from 0 to 1, like 2/3 or 0.4, not {given}.", given=quote(text)
        )
        raise InputError("bad_share", why, "split")
    return share


def read_on_five(text: str) -> tuple[Fraction, Fraction]:
    """How often each side draws on 5."""
    words = [word.strip() for word in text.lower().split(",")]
    if len(words) != 2:
        why = msg(
            "--on-five takes a play for each side, like draw,stand, not {given}.", given=quote(text)
        )
        raise InputError("bad_plays", why, "on_five")
    first, second = (_PLAYS.get(word, _share(word)) for word in words)
    if first is None or second is None:
        why = msg(
            "--on-five takes draw, stand or a number from 0 to 1, like 2/3 or 0.4, not {given}.",
            given=quote(words[0] if first is None else words[1]),
        )
        raise InputError("bad_share", why, "on_five")
    return first, second


def _share(text: str) -> Fraction | None:
    """A part of one, written as `2/3`, `0.4` or `40%`."""
    word = text.strip()
    if not _SHARE.fullmatch(word):
        return None
    share = Fraction(word.rstrip("%")) / (100 if word.endswith("%") else 1)
    return share if share <= 1 else None
