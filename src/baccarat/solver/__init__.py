"""Best play in the bank games, in exact fractions, for one coup from a full shoe."""
