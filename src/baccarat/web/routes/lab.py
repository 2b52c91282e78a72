"""The Lab. Each body goes unread to a worker, and its answer comes back the same way."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Request, Response

from baccarat.web.caller import Stranger
from baccarat.web.lab.forms import JOBS, QUESTIONS, Form
from baccarat.web.lab.jobs import Lab
from baccarat.wire.encoder import Json


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    lab = app.state.lab = Lab()
    tidying = asyncio.create_task(lab.keep_tidy())
    yield
    tidying.cancel()
    await lab.close()


async def _lab(request: Request, call: Stranger) -> Lab:
    lab: Lab = request.app.state.lab
    return lab


router = APIRouter(prefix="/api/lab", tags=["lab"], lifespan=_lifespan)
TheLab = Annotated[Lab, Depends(_lab)]


def _json(answer: bytes) -> Response:
    return Response(answer, media_type="application/json")


@router.get("/catalogue")
async def catalogue(lab: TheLab) -> Response:
    """The presets, bets, conditions, systems and limits, and whether it `can_simulate`."""
    return _json(await lab.ask("catalogue", b""))


@router.get("/jobs/{job_id}")
async def watch_job(job_id: str, lab: TheLab) -> Response:
    """`state`, `done` and `total`, then a `result` or a `refusal`. An unwatched job is stopped."""
    return _json(await lab.job(job_id).watch())


@router.delete("/jobs/{job_id}")
async def stop_job(job_id: str, lab: TheLab) -> Json:
    """Stop a job. A simulation still gives the sessions that it had finished."""
    lab.job(job_id).stop()
    return {"id": job_id}


def _add_route(task: str, form: type[Form]) -> None:
    async def ask(request: Request, lab: TheLab) -> Response:
        return _json(await lab.ask(task, await request.body()))

    async def start(request: Request, lab: TheLab) -> Json:
        return {"id": lab.start(task, await request.body()).id}

    schema = form.model_json_schema()
    body = {"content": {"application/json": {"schema": _inlined(schema, schema.pop("$defs", {}))}}}
    describe = router.post(f"/{task}", name=task, openapi_extra={"requestBody": body})
    describe(start if task in JOBS else ask)


def _inlined(schema: Any, definitions: Json) -> Any:
    """A schema without references, which would point nowhere inside the OpenAPI document."""
    if isinstance(schema, list):
        return [_inlined(part, definitions) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _inlined(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    return {key: _inlined(part, definitions) for key, part in schema.items()}


for _task, _form in (QUESTIONS | JOBS).items():
    _add_route(_task, _form)
