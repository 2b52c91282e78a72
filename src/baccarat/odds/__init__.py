"""The exact odds of bets."""
