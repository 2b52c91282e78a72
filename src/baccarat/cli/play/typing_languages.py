"""Bets and moves typed in the catalogues' words, such as `庄25`, put into those of the game."""

import re
from collections.abc import Mapping

from baccarat.cli.output import as_flag
from baccarat.core.messages import Message, Wording
from baccarat.core.numbers import narrow
from baccarat.text.languages import catalogues, wording

_LETTER = r"[^\W\d]"


def in_game_words(line: str, meanings: Mapping[str, list[Message]], words: Wording) -> str:
    """Any language on offer will do, since a terminal's setting is often not its user's."""
    line = _replace(narrow(line).replace("、", " "), meanings, words)
    for language in catalogues():
        if not line.isascii():
            line = _replace(line, meanings, wording(language, as_flag))
    return " ".join(line.split())


def _replace(line: str, meanings: Mapping[str, list[Message]], words: Wording) -> str:
    known = {
        said.lower(): meaning
        for meaning, messages in meanings.items()
        for message in messages
        for said in _spellings(message, words)
    }
    if not known:
        return line
    longest_first = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    pattern = f"(?<!{_LETTER})({longest_first})(?!{_LETTER})"
    return re.sub(pattern, lambda found: f" {known[found[0]]} ", line.lower())


def _spellings(message: Message, words: Wording) -> list[str]:
    said = narrow(words.say(message))
    if said == str(message):
        return []
    return said.split() if message.context == "words to type" else [said, said.replace(" ", "")]
