"""Files as a user of the release would have written them."""

RULES = """
format = 1
base = "mini"
title = "House rules"
decks = 6
cut_card = 20
last_coup = "one-more-unless-first"
seats = 5
clock = 45
min_bet = 2
max_bet = "750.50"
min_side_bet = 0.5
max_side_bet = 50
round_wins_down_to = 0.25
side_bets = ["rout", "odd"]

[bets.tie]
pays = [{ when = { winner = "tie" }, odds = "9:1" }]

[bets.rout]
title = "The Rout"
pays = [
  { when = { winner = ["player", "banker"], margin = [8, 9] }, odds = "7.5 to 1" },
  { when = { winner = "tie", player_natural = true, banker_natural = true }, odds = "push" },
]

[bets.odd]
pays = [
  { when = { twin_pairs = true }, odds = "100:1" },
  { when = { player_perfect_pair = true, banker_perfect_pair = false }, odds = "20:1" },
  { when = { player_pair = true, banker_pair = true }, odds = "lose" },
  { when = { cards = 5, player_cards = 3, banker_cards = 2, player_total = 7 }, odds = "3:2" },
  { when = { banker_total = [0, 1] }, odds = "1:1" },
]
"""

STEPS = """
format = 1
title = "Two in a row"
at_max = "reset"
new_shoe = "reset"
steps = [{ stake = 1, win = 2, loss = 1 }, { stake = 2.5, win = 1, loss = "stop" }]

[patterns]
BB = "banker"
PP = "player"
otherwise = "none"
"""

PYTHON_SYSTEM = """
def system(so_far):
    so_far.memory["calls"] = so_far.memory.get("calls", 0) + 1
    if so_far.coups % 4 == 3 or not so_far.winners:
        return None
    behind = so_far.net < 0 and so_far.last_net < 0
    bet = "player" if so_far.winners[-1] == "player" else "banker"
    return bet, so_far.last_stake + 1 if behind else 1 + so_far.memory["calls"] % 2
"""

# The third coup has the wrong winner, and the last a wrong draw.
SHOES = """Shoe,Hand,Player cards,Banker cards,Winner,Remark
1,1,TS 4C 2C,AH AS JH,Player,x
1,2,4S 4D,9H KC,Banker,y
1,3,6D TS,5S QC QS,Banker,x
2,1,7H KD,3C 4H,Tie,z
2,2,2D 3D 6S,AC KH,Player,x
"""

FILES = {
    "house.toml": RULES,
    "steps.toml": STEPS,
    "line.toml": 'line = [1, 1, 2]\non = "follow"\n',
    "named.toml": 'progression = "paroli"\non = "oppose"\n',
    "mine.py": PYTHON_SYSTEM,
    "shoes.csv": SHOES,
    "results.txt": "BPPPPPPBTBBPBPBBBPPBTPPBBPBPPPB\nPPBPBBBBTPBPPB\n",
    "codes.txt": "0 1 1 2 0 1 0 0 1\n",
    "shoes.json": '{"format": "baccarat-shoes", "version": 1, "shoes": [{"shoe": 1, "from": "x",'
    ' "coups": [{"winner": "banker", "player_pair": "?"}, {"winner": "tie"}]}]}',
}


def write_files(folder):
    for name, content in FILES.items():
        (folder / name).write_text(content, "utf-8")
