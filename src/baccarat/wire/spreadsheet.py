"""Text on its way into a CSV file."""


def safe_cell(text: str) -> str:
    """Text that a spreadsheet will show as text, and never run as a formula."""
    risky = text.startswith(("\t", "\r")) or text.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if risky else text
