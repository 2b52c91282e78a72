"""Do streaks tell you anything? Dealt shoes in pandas, which you install yourself."""

import pandas as pd

from baccarat import deal_shoes

coups = pd.DataFrame(deal_shoes("punto-banco", 10_000, seed=1))
decided = coups[coups.winner != "tie"]
banker_won = decided.winner == "banker"
bankers_before = sum(banker_won.groupby(decided.shoe).shift(n).astype(float) for n in (1, 2, 3))

print("How often Banker wins, by how many of the last three decisions he won:")
print(banker_won.groupby(bankers_before).agg(["mean", "sem", "size"]).round(4))
