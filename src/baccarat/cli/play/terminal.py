"""What every game shares in a terminal: the prompt, the common commands and the summary."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from baccarat.cli import output
from baccarat.cli.play.felt import MAX_WIDTH
from baccarat.cli.play.interrupts import uninterrupted
from baccarat.cli.play.sitting import Sitting
from baccarat.core.cards import parse_card
from baccarat.core.errors import BaccaratError, InputError, quote
from baccarat.core.messages import show_money
from baccarat.core.money import parse_money, signed_cents
from baccarat.games.shape import Action, Event
from baccarat.house import history
from baccarat.records.shoe_record import record_text
from baccarat.text.glossary import GLOSSARY

_LONGEST_LINE = 2_000
_ALIASES = {"q": "quit", "exit": "quit", "?": "help", "h": "help", "why?": "why", "w": "why"}


class Command(NamedTuple):
    """`run` is given the bettor, and the rest of the line."""

    usage: str
    help: str
    run: Callable[[str, str], object]


class Terminal(ABC):
    def __init__(self, sitting: Sitting, *, slowly: bool) -> None:
        self.sitting, self.slowly = sitting, slowly
        self.screen = output.console()
        self.screen.width = min(self.screen.width, MAX_WIDTH)
        self.glossary = {str(k): str(v) for k, v in GLOSSARY.items()}
        common = [
            Command("rules", "How the game is played at this table", self.show_rules),
            Command("glossary [WORD]", "The table's words", self._glossary),
            Command("limit 500", "Set a loss limit for this sitting", self._limit),
            Command("rebuy [AMOUNT]", "More play money", self._rebuy),
            Command("history [FILE]", "Your latest coups, or all of them as CSV", self._history),
            Command("record FILE", "Save the last shoe, for `baccarat verify`", self._record),
            Command("join NAME", "Seat a friend at this keyboard", self._join),
            Command("leave", "Give up your seat", lambda bettor, _: sitting.leave(bettor)),
            Command("help", "This list", self._help),
            Command("quit", "Stop, with a summary", _quit),
        ]
        self.commands = {each.usage.split()[0]: each for each in (*self.own_commands(), *common)}

    @abstractmethod
    def own_commands(self) -> list[Command]: ...

    @abstractmethod
    def how_to_play(self) -> Mapping[str, str]:
        """What to type in order to play, and what each does."""

    @abstractmethod
    def show_rules(self, bettor: str, rest: str) -> None: ...

    @abstractmethod
    def welcome(self) -> None: ...

    @abstractmethod
    def play_round(self) -> None: ...

    def run(self) -> None:
        try:
            self.welcome()
            while self.sitting.seated:
                self.play_round()
        except (EOFError, KeyboardInterrupt):
            self.screen.print()
        with suppress(KeyboardInterrupt), uninterrupted():  # It is ending already.
            for bettor in list(self.sitting.seated):
                self.sitting.leave(bettor)
            self.finish()
            self._summary()

    def finish(self) -> None:
        """Everyone has left. Count any coup that an interruption kept from being shown."""
        self.sitting.news()

    def heading(self) -> None:
        self.screen.rule(
            Text(f"{self.sitting.rules.title} · play money only", "bold"), style="gold3"
        )
        self.say(f"This shoe: {self.sitting.view()['commitment']}", "dim")

    def ask(self, bettor: str, hint: str, move: Callable[[str], None]) -> None:
        """Prompt until `move` accepts a line, or the bettor leaves. A refusal costs nothing."""
        while self.may_still_move(bettor):
            balance = show_money(signed_cents(self.sitting.view(bettor)["balance"]))
            line = self._read(f"{self.sitting.names[bettor]} {balance}{hint} > ")
            word, _, rest = line.partition(" ")
            word = _ALIASES.get(word.lower(), word.lower())
            try:
                if len(line) > _LONGEST_LINE:
                    raise InputError("too_long", f"Type at most {_LONGEST_LINE:,} characters.")
                if word in self.commands and not self.is_move(line):
                    self.commands[word].run(bettor, rest.strip())
                else:
                    return move(line)
            except BaccaratError as error:
                known = word in self.commands or self.is_move(line)
                near = [] if known else get_close_matches(word[:40], self.commands, 1, 0.7)
                self.say(f"Did you mean {near[0]!r}?" if near else error.message, "yellow")
        return None

    def may_still_move(self, bettor: str) -> bool:
        return bettor in self.sitting.seated

    @abstractmethod
    def is_move(self, line: str) -> bool:
        """Whether a line starts as a move does. A table's own bet may be named as a command is."""

    def say(self, words: RenderableType, style: str = "") -> None:
        self.screen.print(words, style=style)

    def tell_of_shoe(self, event: Event) -> None:
        """The croupier's words about the shoe, if the event concerns it."""
        data = event.data
        if event.kind == "burn":
            shown = output.cards_text([parse_card(data["exposed"])])
            self.screen.print("A new shoe. The top card is", shown, end=", ")
            self.say(f"so {data['burned']} more {'is' if data['burned'] == 1 else 'are'} burnt.")
        elif event.kind == "cut_card":
            more = "That was the last coup." if data["last_coup"] else "One more coup."
            self.say(f"The cut card is out. {more}", "bold yellow")
        elif event.kind == "reveal":
            self.say(f"Shoe {data['shoe']} is finished. `record FILE` saves it with its proof.")
        elif event.kind == "commitment":
            self.say(f"Next shoe: {data['commitment']}", "dim")

    def _read(self, prompt: str) -> str:
        if sys.stdin.isatty() and sys.stdout.isatty():
            line = input(prompt)
        else:  # Echo it, so that the output reads as a game.
            line = sys.stdin.readline()
            if not line:
                raise EOFError
            self.screen.print(prompt + "".join(filter(str.isprintable, line[:200])))
        return " ".join(line.replace("\ufeff", "").split())

    def _help(self, bettor: str, topic: str) -> None:
        if topic in ("rules", "glossary"):
            self.commands[topic].run(bettor, "")
        elif topic and topic not in self.commands:
            self._glossary(bettor, topic)
        else:
            usages = {each.usage: each.help for each in self.commands.values()}
            self.say(definitions([*self.how_to_play().items(), *usages.items()]))

    def _glossary(self, bettor: str, word: str) -> None:
        found = [entry for entry in self.glossary.items() if word.lower() in entry[0].lower()]
        self.say(definitions(found) if found else f"{quote(word)} is not in the `glossary`.")

    def _limit(self, bettor: str, amount: str) -> None:
        cents = parse_money(amount)
        self.sitting.act(bettor, Action("limit", loss_limit=cents))
        self.say(f"No bet may now take your loss past {show_money(cents)}.")

    def _rebuy(self, bettor: str, amount: str) -> None:
        bought = self.sitting.rebuy(bettor, parse_money(amount) if amount else None)
        self.say(f"You buy {show_money(bought)} more in play money.")

    def _join(self, bettor: str, name: str) -> None:
        self.sitting.join(name)
        self.say(f"{name} sits down.")

    def _history(self, bettor: str, file: str) -> None:
        db = self.sitting.house.db
        if file:
            return self._save(file, history.csv_chunks(db, bettor))
        table = output.table("Cards", ">Staked", ">Commission", ">Net", ">Balance")
        for row in reversed(history.page(db, bettor, limit=15)["rows"]):
            table.add_row(
                history.hands_text(row["coup"]) if row["coup"] else row["kind"],
                show_money(sum(map(signed_cents, row["stakes"].values()))),
                show_money(signed_cents(row["commission"])),
                output.net_text(signed_cents(row["change"])),
                show_money(signed_cents(row["balance_after"])),
            )
        return self.say(table)

    def _record(self, bettor: str, file: str) -> None:
        finished = self.sitting.view()["finished_shoes"]
        if not finished:
            raise InputError("shoe_in_play", "No shoe has finished yet. Play on to the cut card.")
        record = self.sitting.house.shoe_record(self.sitting.table_id, finished)
        self._save(file or f"shoe-{finished}.json", [record_text(record)])

    def _save(self, name: str, chunks: Iterable[str]) -> None:
        try:
            with Path(name).expanduser().open("x", encoding="utf-8", newline="") as file:
                file.writelines(chunks)
        except (OSError, ValueError, RuntimeError) as error:
            reason = getattr(error, "strerror", None) or error
            raise InputError("bad_file", f"{quote(name)}: {reason}. Try another name.") from None
        self.say(f"Saved {name}.")

    def _summary(self) -> None:
        sitting = self.sitting
        title = f"Summary: {sitting.coups} coup{'' if sitting.coups == 1 else 's'} dealt"
        table = output.table("Bettor", ">Staked", ">Net", ">Rebuys", ">Bankroll", title=title)
        for bettor, name in sitting.names.items():
            table.add_row(
                name,
                show_money(sitting.staked[bettor]),
                output.net_text(sitting.net[bettor]),
                show_money(sitting.rebought[bettor]),
                show_money(signed_cents(sitting.view(bettor)["balance"])),
            )
        self.say(table)
        if sitting.house.db.path:
            self.say("Your bankroll and the shoe are kept for next time.")


def definitions(entries: Iterable[tuple[str, str]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    for entry in entries:
        table.add_row(*entry)
    return table


def _quit(bettor: str, rest: str) -> None:
    raise EOFError
