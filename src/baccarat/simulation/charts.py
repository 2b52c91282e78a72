"""Plotly figures as plain data, ready for `Plotly.newPlot(element, figure)`.

Their backgrounds are clear and their colours mid-toned, to suit a light page or a dark one.
"""

from collections.abc import Sequence
from html import escape

from baccarat.simulation.estimate import Estimate
from baccarat.wire.encoder import Json

GOOD, BAD, PLAIN, GREY = "#2f9e6e", "#d4564f", "#3d7fd1", "#8a8f98"


def figure(
    title: str, x_title: str, y_title: str, traces: Sequence[Json], **layout: object
) -> Json:
    """Plotly reads titles as HTML, so they are escaped here."""
    axis = {"gridcolor": "rgba(128,128,128,0.2)", "zerolinecolor": GREY, "automargin": True}
    base = {
        "title": {"text": escape(title, quote=False), "x": 0.01, "font": {"size": 15}},
        "xaxis": axis | {"title": {"text": x_title}, "zeroline": False},
        "yaxis": axis | {"title": {"text": y_title}},
        "legend": {"orientation": "h", "y": -0.22},
        "margin": {"l": 60, "r": 16, "t": 44, "b": 48},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
    }
    return {"data": list(traces), "layout": base | layout}


def line(name: str, x: Sequence[float], y: Sequence[float], colour: str, width: float = 2) -> Json:
    style = {"color": colour, "width": width}
    return {"type": "scatter", "mode": "lines", "name": name, "x": x, "y": y, "line": style}


def estimate_bars(labels: Sequence[str], estimates: Sequence[Estimate], scale: float = 1) -> Json:
    """Bars for gains and losses, with their 95% intervals."""
    return {
        "type": "bar",
        "x": [escape(label, quote=False) for label in labels],
        "y": [each.mean * scale for each in estimates],
        "error_y": {"array": [each.margin * scale for each in estimates], "color": GREY},
        "marker": {"color": [GOOD if each.mean > 0 else BAD for each in estimates]},
    }
