"""Findings as one HTML page. It needs no network, for the pages' chart code is copied into it."""

import json
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from itertools import repeat

from baccarat.app.reports.findings import FigureTable, Findings, Text
from baccarat.core.messages import Wording
from baccarat.wire.encoder import encode

_WORDS = Wording(name_setting=lambda setting: setting.name)  # Its reader has no flags or keywords.
_DRAW = """
for (const data of document.querySelectorAll(".charts script")) {
  data.replaceWith(...JSON.parse(data.textContent).map(chart));
}
"""


def page_of(findings: Findings) -> str:
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        _tag("title", findings.title),
        f"<style>{_read('app/reports/page.css')}{_read('web/static/css/chart.css')}</style><main>",
        _tag("h1", findings.title) + _tag("p", findings.terms, "terms"),
    ]
    for sentence, charts in findings.verdicts:
        # With no "<" left in it, no title can end the script.
        data = json.dumps(encode(charts, _WORDS)).replace("<", "\\u003c")
        parts += [
            _tag("p", sentence, "verdict") if sentence else "",
            f'<div class="charts"><script type="application/json">{data}</script></div>',
        ]
    parts += [
        *map(_table, findings.tables),
        f"</main><footer>{''.join(_tag('p', note) for note in findings.footnotes)}</footer>",
        f'<script type="module">{_read("web/static/parts/chart.js")}{_DRAW}</script></html>',
    ]
    return "\n".join(parts)


def _read(path: str) -> str:
    return files("baccarat").joinpath(path).read_text(encoding="utf-8")


def _tag(name: str, text: Text, look: str = "") -> str:
    opening = f'{name} class="{look}"' if look else name
    return f"<{opening}>{escape(_WORDS.say(text))}</{name}>"


def _table(table: FigureTable) -> str:
    def row(tag: str, cells: Sequence[Text]) -> str:
        looks = ("words" if n in table.word_columns else "" for n in range(len(cells)))
        return f"<tr>{''.join(map(_tag, repeat(tag), cells, looks))}</tr>\n"

    caption = _tag("caption", table.title) if table.title else ""
    rows = row("th", table.headings) + "".join(row("td", cells) for cells in table.rows)
    return f'<div class="table" tabindex="0"><table>{caption}{rows}</table></div>'
