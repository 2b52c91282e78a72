"""Every task that a worker can do, by name."""

import json
from collections.abc import Callable
from typing import Any, Unpack

from pydantic import ValidationError

from baccarat.core.errors import InputError
from baccarat.simulation.jobs import RunOptions
from baccarat.web.lab import files, odds, scorecard, systems
from baccarat.web.lab.catalogue import catalogue
from baccarat.web.lab.forms import JOBS, QUESTIONS, Form
from baccarat.wire.encoder import Json

_TASKS: dict[str, Callable[[Any], Json]] = {
    "catalogue": lambda form: catalogue(),
    "odds": odds.par_sheets,
    "rules-file": odds.rules_file,
    "scorecard": scorecard.score,
    "scorecard-file": scorecard.as_file,
    "audit": files.audit,
    "export": files.export,
}
_SIMULATIONS: dict[str, Callable[[Any, RunOptions], Json]] = {
    "systems": systems.compare,
    "replay": systems.replay,
}


def perform(name: str, body: bytes, **options: Unpack[RunOptions]) -> bytes:
    form = _read((QUESTIONS | JOBS).get(name, Form), body)
    answer = _SIMULATIONS[name](form, options) if name in _SIMULATIONS else _TASKS[name](form)
    return json.dumps(answer, separators=(",", ":")).encode()


def _read(kind: type[Form], body: bytes) -> Form:
    try:
        return kind.model_validate_json(body or b"{}")
    except ValidationError as error:
        first = error.errors()[0]
        problem = f"{str(first['loc'][0])[:40]}: {first['msg']}" if first["loc"] else first["msg"]
        raise InputError("bad_request", f"{problem}. See /openapi.json.") from None
