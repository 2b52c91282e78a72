"""Text on its way into a CSV file."""

from baccarat.core.names import spell_controls


def safe_cell(text: str) -> str:
    """Text that a spreadsheet will never run as a formula, nor a terminal obey."""
    risky = text.startswith(("\t", "\r")) or text.lstrip().startswith(("=", "+", "-", "@"))
    return spell_controls(f"'{text}" if risky else text)
