def ask_the_staked(state, showing):
    """A pause before every third card, for whoever has a stake."""
    return [bettor for bettor, chips in state.chips.items() if chips.stakes]
