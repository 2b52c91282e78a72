"""What is wrong with one coup, in plain words. The drawing rules are the core's."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from baccarat.core.cards import Card, parse_card
from baccarat.core.coup import Coup, Winner, winner_of
from baccarat.core.drawing import Hand, is_natural, total
from baccarat.core.messages import Message, msg, plural
from baccarat.records.hands import Cards, first_misdeal
from baccarat.records.recorded import RecordedCoup
from baccarat.text.names import SIDE_NAMES

AS_VALUES = str.maketrans("ATJQK", "10000")
_RESULTS = {
    Winner.PLAYER: msg("Player wins"),
    Winner.BANKER: msg("Banker wins"),
    Winner.TIE: msg("it is a tie"),
}


@dataclass(frozen=True)
class Problem:
    """What is wrong, wherever it is. Thousands of problems may share one."""

    kind: Literal[
        "wrong_draw", "wrong_total", "wrong_winner", "wrong_pair",
        "too_many_cards", "repeated_shoe", "unshuffled", "unreadable",
    ]  # fmt: skip
    message: Message


def ranks(cards: Iterable[Card]) -> str:
    """A letter for each card, 0 where only the value is known."""
    return "".join([card.rank or "0" for card in cards])


def problems_of(recorded: RecordedCoup) -> tuple[Problem, ...]:
    _, winner, coup, player_total, banker_total, player_pair, banker_pair = recorded
    if coup is None:
        return _judge_totals(winner, player_total, banker_total)
    player, banker = ranks(coup.player), ranks(coup.banker)
    problems = _judge_cards(_gist(player), _gist(banker), winner, player_total, banker_total)
    if player_pair is not None:
        problems += _judge_pair(Hand.PLAYER, player[:2], player_pair)
    if banker_pair is not None:
        problems += _judge_pair(Hand.BANKER, banker[:2], banker_pair)
    return problems


@lru_cache(maxsize=4096)
def _gist(hand: str) -> str:
    """A hand that is judged alike: its opening total, a zero, and the values that it drew."""
    values = hand.translate(AS_VALUES)
    return f"{total(_cards(values[:2]))}0{values[2:]}" if len(values) >= 2 else values


@lru_cache(maxsize=2**16)
def _judge_cards(
    player: str, banker: str, winner: Winner, player_total: int | None, banker_total: int | None
) -> tuple[Problem, ...]:
    coup = Coup(_cards(player), _cards(banker))
    problems = [Problem("wrong_draw", why)] if (why := _misdeal(coup)) else []
    if min(len(player), len(banker)) < 2:
        return tuple(problems)
    dealt = coup.player_total, coup.banker_total
    for hand, said, real in zip(Hand, (player_total, banker_total), dealt, strict=True):
        if said not in (None, real):
            facts = {"hand": SIDE_NAMES[hand], "said": said, "real": real}
            why = msg("{hand}'s total is given as {said}, but the cards make {real}.", **facts)
            problems.append(Problem("wrong_total", why))
    return (*problems, *_judge_winner(winner, *dealt))


@lru_cache(maxsize=4096)
def _cards(values: str) -> Cards:
    return tuple(map(parse_card, values))


@lru_cache(maxsize=4096)
def _judge_totals(winner: Winner, player: int | None, banker: int | None) -> tuple[Problem, ...]:
    problems = []
    for hand, said in zip(Hand, (player, banker), strict=True):
        if said is not None and said > 9:
            name = SIDE_NAMES[hand]
            why = msg("{hand}'s total is given as {n}, but no total is over 9.", hand=name, n=said)
            problems.append(Problem("wrong_total", why))
    if player is not None and banker is not None:
        problems += _judge_winner(winner, player % 10, banker % 10)
    return tuple(problems)


def _judge_winner(said: Winner, player: int, banker: int) -> Iterator[Problem]:
    real = winner_of(player, banker)
    if real is not said:
        why = msg(
            "The result is given as {said}, but Player has {player} and Banker {banker}: {result}.",
            said=SIDE_NAMES[said],
            player=player,
            banker=banker,
            result=_RESULTS[real],
        )
        yield Problem("wrong_winner", why)


@lru_cache(maxsize=1024)
def _judge_pair(hand: Hand, opening: str, marked: bool) -> tuple[Problem, ...]:
    if len(opening) < 2:
        return ()
    first, second = (parse_card(rank).possible_ranks for rank in opening)
    if any((one == other) is marked for one in first for other in second):
        return ()
    facts = {"hand": SIDE_NAMES[hand], "cards": " ".join(opening)}
    if marked:
        why = msg("{hand}'s {cards} is marked as a pair.", **facts)
    else:
        why = msg("{hand}'s {cards} is a pair, but is not marked as one.", **facts)
    return (Problem("wrong_pair", why),)


def _misdeal(coup: Coup) -> Message | None:
    for hand, cards in zip(Hand, (coup.player, coup.banker), strict=True):
        if len(cards) not in (2, 3):
            name, held = SIDE_NAMES[hand], plural("{count} card", "{count} cards", count=len(cards))
            return msg("{hand} has {held}, but a hand has two or three.", hand=name, held=held)
    misdeal = first_misdeal(coup.player, coup.banker)
    if misdeal is None:
        return None
    hand, owed = misdeal
    player, banker = total(coup.player[:2]), total(coup.banker[:2])
    if is_natural(best := max(player, banker)):
        holder = Hand.PLAYER if player == best else Hand.BANKER
        facts = {"hand": SIDE_NAMES[hand], "holder": SIDE_NAMES[holder], "total": best}
        return msg("{hand} drew, but {holder}'s natural {total} ends the coup.", **facts)
    if hand is Hand.PLAYER:
        if owed:
            return msg("Player stood on {total}, but must draw.", total=player)
        return msg("Player drew on {total}, but must stand.", total=player)
    seen = msg("Player stands")
    if third := coup.player[2:]:
        seen = msg("Player's third card is worth {value}", value=third[0].value)
    if owed:
        return msg("Banker stood on {total}, but must draw when {seen}.", total=banker, seen=seen)
    return msg("Banker drew on {total}, but must stand when {seen}.", total=banker, seen=seen)
