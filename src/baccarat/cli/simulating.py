"""What `simulate`, `system` and `count` share: flags, a progress bar, Ctrl-C and the report."""

import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from baccarat.cli import output
from baccarat.cli.output import counted
from baccarat.core.errors import BaccaratError, InputError
from baccarat.core.rules import Rules
from baccarat.wire.encoder import Json

if TYPE_CHECKING:
    from baccarat.cli.simulation_report import Findings
    from baccarat.simulation.jobs import RunOptions

INTERRUPTED = 130

WorkersOption = Annotated[
    int | None, typer.Option("--workers", metavar="N", help="Threads. By default, every core.")
]
ClusterOption = Annotated[
    str | None, typer.Option("--cluster", metavar="ADDRESS", help="Run on this Dask scheduler.")
]
ReportOption = Annotated[
    Path | None,
    typer.Option("--report", metavar="FILE.html", help="Also write a page with charts."),
]


@contextmanager
def running(
    workers: int | None, cluster: str | None, report: Path | None
) -> Iterator["RunOptions"]:
    """Options under which one Ctrl-C keeps what has finished, and a second quits at once."""
    if report:
        _check_report(report)
    interrupted = threading.Event()

    def interrupt(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    before = signal.signal(signal.SIGINT, interrupt)
    if cluster:
        logging.disable(logging.ERROR)  # Dask logs tracebacks for what we report in a line.
    try:
        with redirect_stdout(sys.stderr), _progress_bar() as bar:  # A Python system may print.
            yield {
                "workers": workers,
                "cluster": cluster,
                "progress": bar,
                "cancel": interrupted.is_set,
            }
    except BaccaratError as error:
        if error.code != "cancelled":
            raise
        print(error, file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    finally:
        signal.signal(signal.SIGINT, before)
        logging.disable(logging.NOTSET)


def deliver(
    data: Json | None, findings: Callable[[], "Findings"], report: Path | None, complete: bool
) -> None:
    """Print `data` as JSON, or else the findings; then write the report."""
    if data is None:
        findings().show()
    else:
        output.print_json(data)
    if report:
        try:
            report.write_text(findings().to_html(), encoding="utf-8")
        except OSError as error:
            raise _unwritable(report, str(error.strerror)) from None
        print(f"Wrote {report}", file=sys.stderr)
    if not complete:
        print("Stopped early. These figures are for what had finished.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED)


def describe_table(rules: Rules) -> str:
    decks = counted(rules.decks, "deck")
    return f"{rules.title}, {decks}, cut card {rules.cut_card} ({rules.last_coup})."


def describe_run(coups: int, seconds: float, seed: int) -> str:
    return f"{counted(coups, 'coup')} in {seconds:.2f} s.\nTo repeat this run, add --seed {seed}"


def _check_report(report: Path) -> None:
    """Refuse before the work, not after. Only a page is ever written over."""
    if report.suffix.lower() not in (".html", ".htm"):
        raise _unwritable(report, "its name must end in .html")
    if not os.access(report.parent, os.W_OK) or os.path.isdir(report):  # noqa: PTH112
        raise _unwritable(report, "it must be a file, in a folder that exists and can be written")


def _unwritable(report: Path, cause: str) -> InputError:
    return InputError("bad_file", f"Cannot write {str(report)!r}: {cause}. Change --report.")


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], object] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.progress import Progress

    with Progress(console=output.console(stderr=True), transient=True) as bar:
        task = bar.add_task("Dealing", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
