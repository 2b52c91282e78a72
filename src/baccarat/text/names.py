"""What the things that have keys are called."""

from baccarat.core.messages import Message, msg

SIDE_NAMES: dict[str, Message] = {
    "player": msg("Player"),
    "banker": msg("Banker"),
    "tie": msg("Tie"),
}
ROAD_NAMES = {
    "bead_plate": msg("Bead plate"),
    "big_road": msg("Big road"),
    "big_eye_boy": msg("Big eye boy"),
    "small_road": msg("Small road"),
    "cockroach_pig": msg("Cockroach pig"),
}
