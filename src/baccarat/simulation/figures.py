"""Statistics as people read them."""

from baccarat.simulation.estimate import Estimate


def amount(value: float, *, signed: bool = False) -> str:
    """Money or units: `1,250`, `12.50`."""
    digits = 0 if abs(value) >= 1000 or value == round(value) else 2
    return f"{value:{'+' if signed and value else ''},.{digits}f}"


def margin(half_width: float, style: str) -> str:
    """`± 1.25%`. Trials that all paid alike show no spread, which does not make a mean exact."""
    return f"± {half_width:{style}}" if half_width else "± ?"


def with_margin(estimate: Estimate, style: str) -> str:
    return f"{estimate.mean:+{style}} {margin(estimate.margin, style)}"


def share(fraction: float) -> str:
    """A percentage that never rounds a rare thing to never, or a likely one to always."""
    nearest_end = min(fraction, 1 - fraction)
    if nearest_end <= 0:
        return f"{fraction:.0%}"
    digits = next((n for n in range(1, 12) if nearest_end * 10**n >= 0.1), 12)
    digits = max(digits, 2 if nearest_end < 0.1 else 1)
    return f"{fraction:.{digits}%}"
