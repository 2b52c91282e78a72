"""Bets as people type them: `b 25`, `p10 t5`, `banker=25, pp 5`."""

import re

from baccarat.core.errors import InputError, quote, suggest
from baccarat.core.messages import Message, msg, msg_in
from baccarat.core.money import parse_money
from baccarat.core.rules import STANDING_BETS, Rules
from baccarat.text.names import INITIALS

_GLUED = re.compile(r"([a-z_]+)([\d.,]+)")
_WORDS_TO_TYPE = {
    # Translators: What may be typed for this bet at a terminal, with spaces between choices. Its
    # title and its initial work already, so give any other short forms, or else repeat the title.
    "player": msg_in("words to type", "player"),
    "banker": msg_in("words to type", "banker"),
    "tie": msg_in("words to type", "tie"),
}


def short_names(rules: Rules) -> dict[str, str]:
    """The shortest way to type each bet: its initials where they are its own, or else its name."""
    shorts: dict[str, str] = {}
    for name in rules.bets:
        parts = re.findall(r"[a-z]+|\d+", name)
        short = "".join(part[0] for part in parts)
        usable = name in STANDING_BETS or (len(parts) > 1 and short not in rules.bets)
        shorts[name] = short if usable and short not in shorts.values() else name
    return shorts


def spellings(rules: Rules) -> dict[str, str]:
    shorts = {short: name for name, short in short_names(rules).items()}
    return shorts | {name: name for name in rules.bets}


def bets_in_words(rules: Rules) -> dict[str, list[Message]]:
    """What each bet may be called in another language."""
    called = {name: [msg("{bet:title}", bet=bet.title)] for name, bet in rules.bets.items()}
    for name in called.keys() & INITIALS:
        called[name] += INITIALS[name], _WORDS_TO_TYPE[name]
    return called


def read_stakes(line: str, rules: Rules) -> dict[str, int]:
    names = spellings(rules)
    words: list[str] = []
    for word in re.findall(r"\S+", re.sub(r"=|[,;](?=\s|$)", " ", line.lower())):
        glued = None if word in names else _GLUED.fullmatch(word)
        words += glued.groups() if glued and glued[1] in names else [word]
    stakes: dict[str, int] = {}
    while words:
        word, *words = words
        if word not in names:
            why = msg(
                "{given} is not a bet here. {advice}",
                given=quote(word),
                advice=suggest(word, rules.bets),
            )
            raise InputError("unknown_bet", why)
        if not words:
            why = msg(
                "How much on {bet:title}? Type it like `{word} 25`.",
                bet=rules.bets[names[word]].title,
                word=word,
            )
            raise InputError("no_amount", why)
        stakes[names[word]] = stakes.get(names[word], 0) + parse_money(words.pop(0))
    return stakes
