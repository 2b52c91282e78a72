"""What a simulation found, laid out once for both the terminal and the HTML report."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from baccarat.cli import output
from baccarat.wire.encoder import Json

_STYLE = """
:root { color-scheme: light dark; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.6rem; margin-bottom: 0; }
.setting, footer { opacity: 0.75; }
.verdict { border-left: 4px solid #3d7fd1; padding: 0.6rem 1rem; background: #3d7fd11a; }
.chart { height: 26rem; margin: 1.5rem 0; }
.table { overflow-x: auto; margin: 1.5rem 0; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; min-width: 50%; }
caption { text-align: left; font-weight: 600; padding: 0.3rem 0; }
th, td { padding: 0.25rem 0.8rem; border-bottom: 1px solid #8884; text-align: left; }
.right { text-align: right; white-space: nowrap; }
"""
_DRAW = """
const figures = JSON.parse(document.getElementById("figures").textContent);
const { color, fontFamily: family } = getComputedStyle(document.body);
document.querySelectorAll(".chart").forEach((element, number) => {
  const { data, layout } = figures[number];
  Plotly.newPlot(element, data, { ...layout, font: { color, family } },
    { responsive: true, displayModeBar: false });
});
"""


class Table(NamedTuple):
    """A heading that starts with `>` aligns its column right."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True, kw_only=True)
class Findings:
    title: str
    setting: str
    tables: Sequence[Table]
    verdicts: Sequence[str] = ()
    notes: Sequence[str] = ()
    charts: Sequence[Json] = ()

    def show(self) -> None:
        screen = output.console()
        screen.print(output.text(self.title, "bold"), self.setting, sep="\n")
        for table in self.tables:
            shown = output.table(*table.headings, title=table.title or None)
            for row in table.rows:
                shown.add_row(*row)
            screen.print()
            screen.print(shown)
        for paragraph in (*self.verdicts, *self.notes):
            screen.print(f"\n{paragraph}")

    def to_html(self) -> str:
        """One page that needs no network: Plotly's script is inside it."""
        from plotly.offline import get_plotlyjs

        figures = json.dumps(self.charts).replace("<", "\\u003c")
        parts = [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(self.title)}</title><style>{_STYLE}</style>",
            f'<main><h1>{escape(self.title)}</h1><p class="setting">{escape(self.setting)}</p>',
            *(f'<p class="verdict">{escape(verdict)}</p>' for verdict in self.verdicts),
            *('<div class="chart"></div>' for _ in self.charts),
            *map(_table_html, self.tables),
            "</main><footer>",
            *(f"<p>{escape(note)}</p>" for note in self.notes),
            f'</footer><script id="figures" type="application/json">{figures}</script>',
            f"<script>{get_plotlyjs()}</script><script>{_DRAW}</script></html>",
        ]
        return "\n".join(parts)


def _table_html(table: Table) -> str:
    classes = [' class="right"' if heading.startswith(">") else "" for heading in table.headings]

    def row(tag: str, cells: Sequence[str]) -> str:
        pairs = zip(classes, cells, strict=True)
        return "<tr>" + "".join(f"<{tag}{c}>{escape(text)}</{tag}>" for c, text in pairs) + "</tr>"

    head = row("th", [heading.lstrip(">") for heading in table.headings])
    body = "\n".join(row("td", cells) for cells in table.rows)
    caption = f"<caption>{escape(table.title)}</caption>" if table.title else ""
    return f'<div class="table"><table>{caption}{head}{body}</table></div>'
