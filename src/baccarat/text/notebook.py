"""Results as a notebook shows them."""

from collections.abc import Iterable
from html import escape


def html_table(
    caption: object, headings: Iterable[object], rows: Iterable[Iterable[object]]
) -> str:
    """For a result's `_repr_html_`. Each cell is shown as escaped text, and None as a blank."""
    head, body = _row("th", headings), "".join(_row("td", row) for row in rows)
    return f"<table>{_tag('caption', caption)}<thead>{head}</thead><tbody>{body}</tbody></table>"


def _row(tag: str, cells: Iterable[object]) -> str:
    return f"<tr>{''.join(_tag(tag, cell) for cell in cells)}</tr>"


def _tag(tag: str, content: object) -> str:
    return f"<{tag}>{'' if content is None else escape(str(content))}</{tag}>"
