"""Who may draw and who may stand, in the games that leave a choice."""

from enum import StrEnum

from baccarat.core.drawing import banker_draws, player_draws

PUNTERS_CHOICE = 5
"""The one total on which a punter may do as they like."""


class Play(StrEnum):
    """What a hand does about a third card."""

    DRAW = "draw"
    STAND = "stand"


class Style(StrEnum):
    """How much the Banker is left to decide. Banque is always played in the free style."""

    CLASSIC = "classic"
    TABLEAU = "tableau"
    FREE = "free"


CHEMIN_STYLES = (Style.CLASSIC, Style.TABLEAU)
EITHER = (Play.DRAW, Play.STAND)
_TABLEAU_CHOICES = {(3, 9), (5, 4)}


def usual_punter_play(total: int) -> Play:
    """What Punto Banco would do, which is legal at every table."""
    return Play.DRAW if player_draws(total) else Play.STAND


def usual_banker_play(total: int, third_value: int | None) -> Play:
    """What Punto Banco would do, which is legal in every style."""
    return Play.DRAW if banker_draws(total, third_value) else Play.STAND


def punter_plays(total: int) -> tuple[Play, ...]:
    """What a punter may do on a total of 0 to 7."""
    return EITHER if total == PUNTERS_CHOICE else (usual_punter_play(total),)


def banker_plays(style: Style, total: int, third_value: int | None) -> tuple[Play, ...]:
    """What the Banker may do on a total of 0 to 7. The value is None when the punter stood."""
    match style:
        case Style.CLASSIC:
            chooses = 3 <= total <= 6
        case Style.TABLEAU:
            chooses = (total, third_value) in _TABLEAU_CHOICES
        case Style.FREE:
            chooses = True
    return EITHER if chooses else (usual_banker_play(total, third_value),)
