"""Every refusal leaves as JSON, with the status that its type stands for."""

import logging
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from baccarat.core import errors
from baccarat.core.codes import Code
from baccarat.core.errors import BaccaratError, InputError, StorageError, quote
from baccarat.core.messages import msg
from baccarat.web.answers import answer
from baccarat.wire.refusal import Refusal

_STATUSES = {
    errors.UnknownBettorError: 401,
    errors.NotFoundError: 404,
    errors.IllegalActionError: 409,
    errors.LimitError: 429,
    errors.StorageError: 503,
}
_UNROUTED: dict[int, Code] = {404: "not_found", 405: "method_not_allowed"}
_log = logging.getLogger(__name__)


def refusal(error: BaccaratError, status: int | None = None) -> Response:
    status = status or status_of(error)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status)
    return answer(Refusal.of(error), status, headers)


def status_of(error: BaccaratError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)


def handle_refusals(app: FastAPI, missing_page: Path) -> None:
    @app.exception_handler(BaccaratError)
    async def refused(request: HTTPConnection, error: BaccaratError) -> Response:
        if isinstance(error, StorageError):
            _log.error("%s", error)
            if error.code != "disk_full":  # The others name a path on the host's machine.
                why = msg("The house could not store that. Its host can see why.")
                error = StorageError(error.code, why)
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: HTTPConnection, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = "" if first["type"] == "json_invalid" else ".".join(map(str, first["loc"][1:]))
        why = msg("Send a JSON object, with Content-Type: application/json.")
        if field:
            why = msg(
                "{field}: {fault}. See /openapi.json.", field=quote(field), fault=first["msg"]
            )
        return refusal(InputError("bad_request", why, field[:200] or None), 422)

    @app.exception_handler(HTTPException)
    async def unrouted(request: HTTPConnection, error: HTTPException) -> Response:
        if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
            return FileResponse(missing_page, 404)  # A person followed a link.
        why = msg("{fault}. See /openapi.json.", fault=error.detail)
        code = _UNROUTED.get(error.status_code, "bad_request")
        return refusal(InputError(code, why), error.status_code)
