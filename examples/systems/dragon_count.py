"""Several bets, and the cards: back Banker, and Dragon 7 too when the count favours it."""

TAGS = {4: -1, 5: -1, 6: -1, 7: -1, 8: 2, 9: 2}
CARDS_IN_SHOE = 8 * 52


def system(so_far):
    if not so_far.dealt:
        so_far.memory.update(count=0, seen=0)
    elif coup := so_far.dealt[-1]:
        so_far.memory["count"] += sum(TAGS.get(card.value, 0) for card in coup.cards)
        so_far.memory["seen"] += len(coup.cards)
    true_count = so_far.memory["count"] * 52 / (CARDS_IN_SHOE - so_far.memory["seen"])
    return {"banker": 1, "dragon7": 1 if true_count >= 4 else 0}
