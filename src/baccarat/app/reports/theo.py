"""The findings of `theo`."""

from math import ceil
from typing import Literal

import numpy as np

from baccarat.app.reports.charts import Chart, ChartBars, ChartMark
from baccarat.app.reports.findings import FigureTable, Findings, Text, Verdict, describe_shoe
from baccarat.core.messages import Message, msg, plural, sentences, show_money
from baccarat.core.shares import format_share
from baccarat.odds.theo import BANDS, CENTS, Luck, Rolling, Theo
from baccarat.odds.totals import Array
from baccarat.simulation.figures import amount, share

_BARS = 60
_TOO_SMALL_TO_SHOW = 1e-12


def theo_findings(stay: Theo) -> Findings:
    verdicts = [Verdict(_say_cost(stay), [_chart(stay)])]
    if isinstance(stay.luck, Luck):
        verdicts.append(Verdict(say_luck(stay.luck), []))
    if stay.rolling:
        verdicts.append(Verdict(_say_rolling(stay.rolling), []))
    notes = [msg("Coups are taken as independent, each with a full shoe’s chances.")]
    if stay.method == "approximate":
        notes.append(
            msg("These stakes have too many results to list, so bands and chances are approximate.")
        )
    bands = [
        [msg("Median") if band == 50 else f"{band}%", amount(result, signed=True)]
        for band, result in zip(BANDS, stay.bands.values(), strict=True)
    ]
    return Findings(
        title=plural(
            "{count:,} coup, {staked:money} staked",
            "{count:,} coups, {staked:money} staked",
            count=stay.coups,
            staked=stay.staked,
        ),
        terms=describe_shoe(stay.rules),
        tables=[_bets(stay), FigureTable([msg("Percentile"), msg("Result")], bands)],
        verdicts=verdicts,
        run=None,
        notes=notes,
    )


def say_luck(luck: Luck) -> Message:
    """It gives the chance of the rarer side, which is the one that people ask about."""
    result, chance = luck.result, min(luck.chance_at_least, luck.chance_at_most)
    if not luck.is_in_range:
        return msg("These stakes cannot come to {result:signed_money}.", result=result)
    if luck.z is None:
        return msg("These stakes always come to {result:signed_money}.", result=result)
    how_likely = _say_chance(chance)
    if chance == luck.chance_at_least:
        odds = msg(
            "The chance of {result:signed_money} or better is {chance}.",
            result=result,
            chance=how_likely,
        )
    else:
        odds = msg(
            "The chance of {result:signed_money} or worse is {chance}.",
            result=result,
            chance=how_likely,
        )
    if luck.z >= 0:
        gap = msg("That result is {z:,.2f} standard deviations above the average.", z=luck.z)
    else:
        gap = msg("That result is {z:,.2f} standard deviations below the average.", z=-luck.z)
    return sentences(odds, gap)


def _say_chance(chance: float) -> Text:
    if chance < _TOO_SMALL_TO_SHOW:
        return msg("under 1 in {times:,}", times=round(1 / _TOO_SMALL_TO_SHOW))
    if chance > 0.1:
        return share(chance)
    times = round(float(f"{1 / chance:.3g}"))
    return msg("{share}, or about 1 in {times:,}", share=share(chance), times=times)


def _say_cost(stay: Theo) -> Message:
    mean, sd = round(stay.expected * CENTS), round(stay.sd * CENTS)
    if mean > 0:
        cost = msg(
            "On average this stay wins {mean:money}, with a standard deviation of {sd:money}.",
            mean=mean,
            sd=sd,
        )
    else:
        cost = msg(
            "On average this stay costs {mean:money}, with a standard deviation of {sd:money}.",
            mean=-mean,
            sd=sd,
        )
    return sentences(cost, _say_band(stay))


def _say_band(stay: Theo) -> Message:
    low, high = (amount(stay.bands[band], signed=True) for band in ("p5", "p95"))
    return msg("Nine stays in ten end between {low} and {high}.", low=low, high=high)


def _say_rolling(rolling: Rolling) -> Message:
    if rolling.win_per_chip is None:
        return msg("These bets never lose, so no rolling chips are used up.")
    return msg(
        "On average {chips} in rolling chips are used up, and the house wins {win:.4%} of each. "
        "A commission of {rate} pays back {commission}. That leaves a house edge of {edge:.4%}, "
        "and an average result of {expected}.",
        chips=amount(rolling.chips),
        win=rolling.win_per_chip,
        rate=format_share(rolling.rate),
        commission=amount(rolling.commission),
        edge=rolling.house_edge,
        expected=amount(rolling.expected, signed=True),
    )


def _bets(stay: Theo) -> FigureTable:
    def row(title: Text, stake: int, edge: float, expected: float) -> list[Text]:
        gain = show_money(round(expected * CENTS), signed=True)
        return [title, show_money(stake), f"{edge:.4%}", gain]

    rows = [
        row(msg("{bet:title}", bet=bet.title), bet.stake, bet.house_edge, bet.expected)
        for bet in stay.bets.values()
    ]
    if len(rows) > 1:
        rows.append(row(msg("Total"), stay.staked // stay.coups, stay.house_edge, stay.expected))
    return FigureTable([msg("Bet"), msg("Stake"), msg("House edge"), msg("Expected")], rows)


def _chart(stay: Theo) -> Chart:
    """Bars end at zero, so none mixes winners with losers. The end bars hold the far tails."""
    spread = stay.spread
    low, high = spread.quantiles([0.0005, 0.9995])
    # Bars that held different numbers of clusters would look ragged.
    is_long = spread.is_exact and 0 < stay.swing * _BARS / 4 < high - low
    unit = stay.swing if is_long else spread.step
    width = unit * max(ceil((high - low) / (_BARS * unit)), 1)
    places = np.ceil(spread.totals.clip(low, high) / width)
    shares = np.bincount((places - places[0]).astype(int), spread.chances)
    # Where a bar can hold only one result, it stands on that result.
    tops = (np.arange(len(shares)) + places[0]) * width - (-spread.first) % spread.step
    middles = tops - (width - spread.step) / 2
    looks: tuple[tuple[Message, Literal["gain", "loss"], Array], ...] = (
        (msg("Behind or level"), "loss", middles <= 0),
        (msg("Ahead"), "gain", middles > 0),
    )
    marks = [ChartMark(msg("Mean"), "mean", stay.expected)]
    if isinstance(stay.luck, Luck) and stay.luck.is_in_range:
        marks.append(ChartMark(msg("Result"), "yours", stay.luck.result / CENTS))
    return Chart(
        title=msg("Where stays end"),
        summary=_say_band(stay),
        x_title=msg("Result"),
        y_is_share=True,
        bars=[
            ChartBars(
                label,
                look,
                0.9 * width / CENTS,
                (middles[these] / CENTS).tolist(),
                shares[these].tolist(),
            )
            for label, look, these in looks
        ],
        marks=marks,
    )
