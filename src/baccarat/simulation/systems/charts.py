"""The charts of a system's sessions and of a replay."""

import numpy as np

from baccarat.simulation.charts import BAD, GOOD, GREY, PLAIN, figure, line
from baccarat.simulation.systems.replay import Replay
from baccarat.simulation.systems.result import CENTS, SystemResult
from baccarat.wire.encoder import Json

_BARS = 80
_MOST_POINTS = 4000
_MARKED = "#e08a1e"


def system_charts(result: SystemResult | Replay) -> dict[str, Json]:
    """The `fan` of bankrolls over time and the `spread` of results, as Plotly figures.

    A replay is drawn over its simulated sessions. With none, it has a `fan` of one line.
    """
    if isinstance(result, SystemResult):
        return {"fan": _fan(result), "spread": _spread(result)}
    simulated = result.simulated
    start = _start(simulated) if simulated else 0
    nets = np.array([0, *(wager.total_cents for wager in result.wagers)]) / CENTS + start
    coups = np.unique(np.linspace(0, len(nets) - 1, _MOST_POINTS).round().astype(int))
    path = line("Your shoes", coups.tolist(), nets[coups].tolist(), _MARKED, 2.5)
    if simulated is None:
        return {"fan": figure(result.system, "Coups", "Net", [path])}
    return {"fan": _fan(simulated, path), "spread": _spread(simulated, result.net_cents / CENTS)}


def _start(result: SystemResult) -> float:
    return (result.session.bankroll_cents or 0) / CENTS


def _fan(result: SystemResult, path: Json | None = None) -> Json:
    fan, start = result.fan, _start(result)

    def curve(name: str, nets: list[float], colour: str, width: float, **more: object) -> Json:
        return line(name, fan.coups, [start + net for net in nets], colour, width) | more

    traces = []
    for low, high, opacity in (5, 95, 0.16), (25, 75, 0.3):
        band = {"fill": "tonexty", "fillcolor": f"rgba(61,127,209,{opacity})"}
        name = f"{high - low}% of sessions"
        traces += [
            curve(name, fan.percentiles[low], PLAIN, 0, showlegend=False),
            curve(name, fan.percentiles[high], PLAIN, 0, **band),
        ]
    traces.append(curve("Median", fan.percentiles[50], PLAIN, 2.5))
    examples = [
        curve("Single sessions", nets, GREY, 1, showlegend=not number, legendgroup="single")
        for number, nets in enumerate(fan.examples)
    ]
    what = "Bankroll" if start else "Net"
    shown = [*traces, path] if path else [*examples, *traces]
    return figure(f"{what} over time: {result.system}", "Coups", what, shown)


def spread_bars(result: SystemResult) -> Json:
    """Bars end at zero, so none mixes winners with losers. The end bars hold the far tails."""
    low, high = np.percentile(result.nets, [0.2, 99.8], method="inverted_cdf")
    width = max(np.ceil((high - low) / _BARS / result.unit), 1) * result.unit
    bars, sessions = np.unique(np.ceil(result.nets.clip(low, high) / width), return_counts=True)
    return {
        "nets": ((bars - 0.5) * width).tolist(),
        "percents": (100 * sessions / len(result.nets)).tolist(),
        "width": float(width) * 0.9,
    }


def _spread(result: SystemResult, marked: float | None = None) -> Json:
    bars = spread_bars(result)
    trace = {
        "type": "bar",
        "x": bars["nets"],
        "y": bars["percents"],
        "width": bars["width"],
        "marker": {"color": [GOOD if net > 0 else BAD for net in bars["nets"]]},
        "hovertemplate": "%{y:.3~f}% of sessions, near %{x:,.0f}<extra></extra>",
    }
    sides = (
        ("left", "right") if marked is not None and marked < result.mean_net else ("right", "left")
    )
    marks = [("Mean", result.mean_net, GREY, sides[0])]
    marks += [] if marked is None else [("Your shoes", marked, _MARKED, sides[1])]
    shapes = [
        {"type": "line", "x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1}
        | {"line": {"color": colour, "dash": "dash"}}
        for _, x, colour, _ in marks
    ]
    labels = [
        {"text": text, "x": x, "yref": "paper", "y": 1, "showarrow": False}
        | {"xanchor": side, "yanchor": "bottom"}
        for text, x, _, side in marks
    ]
    title = f"Spread of results: {result.system}"
    axes = "Net at the end of a session", "% of sessions"
    return figure(title, *axes, [trace], shapes=shapes, annotations=labels)
