"""Games that between them reach every action and every kind of event, when the seed is 7.

A move is a name, an action and its fields. The stored house was stopped at each script's `--`.
"""

from typing import NamedTuple

SEED = 7
NAMES = ("Ann", "Bob", "Cy")
SHORT_SHOE = {"decks": 1, "cut_card": 30}


class Move(NamedTuple):
    name: str
    action: str
    fields: dict


def moves(text):
    found = []
    for line in filter(str.strip, text.replace("\n", ";").split(";")):
        name, action, *pairs = line.split()
        fields = dict(pair.split("=") for pair in pairs)
        if "seat" in fields:
            fields["seat"] = int(fields["seat"])
        if "stakes" in fields:
            fields["stakes"] = dict(each.split(":") for each in fields["stakes"].split(","))
        found.append(Move(name, action, fields))
    return found


class Script:
    def __init__(self, rules, text):
        self.rules = rules
        self.before, self.after = map(moves, text.split("--"))
        self.moves = self.before + self.after


SCRIPTS = {
    "punto-banco": Script(
        {"base": "punto-banco", **SHORT_SHOE},
        """
        Ann sit loss_limit=900; Bob sit seat=5; Ann cut cut=première; Bob cut cut=second
        Ann bet bet=banker amount=25.50; Ann bet bet=tie amount=5; Ann undo
        Bob change stakes=player:10,big:2; Bob clear; Bob bet bet=small amount=3; Bob double
        Ann ready; Bob ready
        Ann rebet; Bob double; Bob rebuy; Bob rebuy amount=12.34; Ann ready; Bob ready
        Cy sit; Cy bet bet=player amount=10; Cy leave
        Ann rebet; Bob rebet; Ann ready; Bob ready
        Ann rebet; Bob change stakes=banker:11,player_pair:1; Ann ready; Bob ready
        Ann cut cut=again; Ann rebet; Bob rebet; Ann ready; Bob ready
        Bob limit loss_limit=300; Bob change stakes=player:20,tie:2; Bob ready
        Ann bet bet=banker amount=40; Ann bet bet=banker_pair amount=4; Ann bet bet=tie amount=1
        --
        Ann undo; Ann undo; Ann ready; Ann rebet; Bob double; Ann ready; Bob ready; Bob leave
        Ann ready; Ann ready; Ann ready
        """,
    ),
    "chemin-de-fer": Script(
        {"base": "chemin-de-fer", **SHORT_SHOE},
        """
        Ann sit; Bob sit; Cy sit; Ann pass; Bob pass; Cy pass; Cy limit loss_limit=2000; Bob rebuy
        Ann start; Ann take_bank amount=100; Bob stake amount=15; Cy stake amount=10
        Bob leave; Ann draw; Bob sit; Ann pass_bank; Bob take_over; Cy banco; Bob keep_bank
        Cy pass; Ann avec_la_table; Ann stand; Bob stand; Bob keep_bank; Cy banco
        --
        Cy stand; Bob draw
        """,
    ),
    "banque": Script(
        {"base": "banque", **SHORT_SHOE},
        """
        Ann sit; Bob sit; Cy sit; Ann pass; Bob bid amount=10; Cy bid amount=10
        Bob banco bet=cheval; Ann pass; Cy retire; Bob take_over
        Cy stake bet=side1 amount=10; Ann banco bet=cheval
        Bob bid amount=10; Cy pass; Ann pass; Cy banco bet=side2; Ann pass; Cy draw; Bob draw
        Bob keep_bank; Cy pass; Ann banco bet=side1; Bob stand; Bob restore amount=10
        Cy stake bet=side1 amount=15
        --
        Ann pass; Cy stand; Bob stand
        """,
    ),
    "auction": Script(
        {"base": "banque"},
        """
        Ann sit; Bob sit; Cy sit; Ann bid amount=50; Bob bid amount=80
        --
        Ann pass; Cy pass; Ann stake bet=cheval amount=25.01; Cy stake bet=side2 amount=100
        """,
    ),
    "open-bank": Script(
        {"base": "banque", "open_bank": True},
        """
        Ann sit; Bob sit; Cy sit; Ann pass; Bob pass; Cy volunteer
        Bob stake bet=side1 amount=15; Ann stake bet=side1 amount=10; Cy stand; Cy keep_bank
        Bob stake bet=side2 amount=15
        --
        Ann pass
        """,
    ),
}

GAME_EVENTS = {
    *("sit", "leave", "ready", "stakes", "rebuy", "burn", "coup", "cut_card", "shoe_end"),
    *("leaving", "time_up", "pass", "keep_bank", "avec_la_table", "lot", "idle", "turn", "bid"),
    *("bank", "bank_end", "change_seats", "banco", "deal", "choice"),
}
EVENTS = GAME_EVENTS | {"presence", "commitment", "cut", "reveal"}
