"""The words of the bank games, for every client to show."""

from baccarat.core.bank_drawing import EITHER, Play
from baccarat.core.messages import Message, msg, msg_in
from baccarat.core.rules import BANQUE, CHEMIN_DE_FER

_SIDES = {"side1": msg("Side 1"), "side2": msg("Side 2")}
HAND_NAMES = {"player": msg("Punters"), **_SIDES, "banker": msg("Banker")}
BET_NAMES = {**_SIDES, "cheval": msg("À cheval")}

# Each action's label, and what it does.
ACTIONS: dict[str, tuple[Message, Message]] = {
    "start": (msg("Start"), msg("Offer the bank round the table again.")),
    "take_bank": (msg("Take the bank"), msg("Put up a sum. It is the most that you can lose.")),
    "bid": (msg("Bid"), msg("The highest bid becomes the bank. Equal bids are settled by lot.")),
    "volunteer": (msg("Offer to bank"), msg("Answer for every stake. Rivals draw lots.")),
    "take_over": (msg("Take over"), msg("Carry on the bank as the last Banker left it.")),
    "stake": (msg_in("verb", "Stake"), msg("Bet against the bank, at even money.")),
    "banco": (msg("Banco"), msg("Match the whole bank alone. Other stakes are returned.")),
    "avec_la_table": (msg("Avec la table"), msg("Stake half the bank, and hold the cards.")),
    "pass": (msg("Pass"), msg("Let this turn go by.")),
    "draw": (msg("Draw"), msg("Take a third card, face up.")),
    "stand": (msg("Stand"), msg("Take no card.")),
    "keep_bank": (msg("Keep the bank"), msg("Play another coup with all that is in it.")),
    "pass_bank": (msg("Pass the bank"), msg("Take all that is in it, and let another carry on.")),
    "retire": (msg("Retire"), msg("Give up the bank, and take all that is in it.")),
    "restore": (msg("Restore the bank"), msg("Bring it up to its opening sum, or more.")),
}

_BOTH_GAMES = {
    msg("Coup"): msg("One deal, from the stakes to the result."),
    msg("Punter"): msg("Anyone who bets against the Banker."),
    msg("Natural"): msg("An 8 or 9 in two cards. It is shown at once."),
    msg("Banco"): msg("A call to match the whole bank alone. The caller holds the cards."),
    msg("Cagnotte"): msg("The house's cut of the Banker's winnings."),
}
TERMS = {
    CHEMIN_DE_FER: {
        msg("Chemin de fer"): msg("The railway: the shoe travels from one Banker to the next."),
        **_BOTH_GAMES,
        msg("Banco suivi"): msg(
            "A call by whoever has just lost a banco. It comes before all others."
        ),
        msg("Banco prime"): msg(
            "Of several calls of banco, that of the punter nearest the Banker's right. "
            "Only banco suivi comes before it."
        ),
        msg("Avec la table"): msg(
            "With the table: the caller stakes half, and others may cover the rest."
        ),
    },
    BANQUE: {
        msg("À deux tableaux"): msg(
            "With two sides: the Banker's one hand plays against a hand on each."
        ),
        **_BOTH_GAMES,
        msg("À cheval"): msg("Astride: half of the stake goes on each side."),
        msg("Banco suivi"): msg(
            "A call by whoever has just lost a banco. It has first claim, twice over."
        ),
    },
}

TASKS = {
    "offer": msg("open a new bank, or pass"),
    "auction": msg("bid for the bank, or pass"),
    "take_over": msg("take over the bank, or pass"),
    "staking": msg("bet against the bank, or pass"),
    "keep_or_pass": msg("keep the bank, or give it up"),
    "broken": msg("restore the broken bank, or retire"),
}
"""In each phase but the drawing, what the bettor whose turn it is has to do."""

PLAYS: dict[tuple[Play, ...], Message] = {
    (Play.DRAW,): msg("You must draw."),
    (Play.STAND,): msg("You must stand."),
    EITHER: msg("You may draw or stand."),
}


def turn_of(name: str, phase: str) -> Message:
    """To say whether a hand has a choice would give its total away."""
    if phase == "drawing":
        return msg("{name} has the cards.", name=name)
    return msg("{name} may {task}.", name=name, task=TASKS[phase])


_COUNTING = msg("An ace counts 1, tens and courts 0. A total is the last digit of the sum.")
_DRAWING = msg("A punter's hand draws on 0 to 4, stands on 6 or 7, and may do either on 5.")
HOW_TO_PLAY = {
    CHEMIN_DE_FER: (
        msg("One bettor puts up a bank, and the others, the punters, stake against it."),
        msg("The largest staker plays the punters' hand. The hand nearer 9 wins even money."),
        _COUNTING,
        _DRAWING,
        msg(
            "The Banker turns up his hand and plays last, having seen only the punters' third card."
        ),
        msg("A bank lasts until it loses or is passed, and then the shoe moves on."),
    ),
    BANQUE: (
        msg("The bank is auctioned, and lasts for the shoe. The punters sit on two sides."),
        msg("The Banker's one hand plays against each side's. Nearer 9 wins even money."),
        _COUNTING,
        _DRAWING,
        msg(
            "The Banker turns up his hand and plays last, freely, having seen only the third cards."
        ),
    ),
}
