"""What the pages call each setting: the label of its control."""

from baccarat.core.messages import Message, Setting, msg

LABELS: dict[str, Message] = {}


def as_control(setting: Setting) -> Message:
    label = LABELS.get(setting.name, setting.name)
    if setting.value is None:
        return msg("“{label}”", label=label)
    return msg("“{label}” set to {value}", label=label, value=setting.value)
