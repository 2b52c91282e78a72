"""The school: the guide's figures, and the dealer drills. The server keeps nothing of a pupil."""

import asyncio
from functools import cache
from random import Random
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from baccarat.app.school.questions import ask, find_coup
from baccarat.app.school.topics import DrawTopic, PayTopic, Topic, drills, find_topic
from baccarat.app.school.walkthrough import walk_through
from baccarat.core.tableau import drawing_table
from baccarat.games.bank.words import HOW_TO_PLAY, TERMS
from baccarat.text.glossary import GLOSSARY
from baccarat.web.caller import Stranger
from baccarat.wire.encoder import Json, encode

_SEEDS = 2**32

router = APIRouter(prefix="/api/school", tags=["school"])

Seed = Annotated[int, Query(ge=0, lt=_SEEDS, description="The same seed deals the same cards.")]


class Answer(BaseModel, extra="forbid"):
    topic: str = Field(max_length=100)
    seed: int = Field(ge=0, lt=_SEEDS, strict=True)
    answer: str | None = Field(max_length=100, description="A choice, an amount, or null if late.")


@router.get("/guide")
async def guide(call: Stranger) -> Json:
    """Every table and figure of the guide, and the `glossary`."""
    return await asyncio.to_thread(_guide)


@router.get("/coup")
async def coup(seed: Seed, call: Stranger) -> Json:
    """A coup in `steps`, each with its line of the explanation."""
    return {"steps": walk_through(find_coup(lambda _: True, Random(seed)))}


@router.get("/drills")
async def topics(call: Stranger) -> Json:
    """The topics of each of the `drills`, and the `drawing_table` that explains a miss."""
    listed = {name: [*map(_topic, found.values())] for name, found in drills().items()}
    return {"drills": listed, "drawing_table": encode(drawing_table())}


@router.get("/drills/{drill}/question")
async def question(drill: str, topic: str, seed: Seed, call: Stranger) -> Json:
    """The cards, and the `choices`. With none, the answer is what `stake` on `bet` wins."""
    asked = await asyncio.to_thread(ask, find_topic(drill, topic), seed)
    return asked.shown | {"choices": asked.choices}


@router.post("/drills/{drill}/answer")
async def mark(drill: str, body: Answer, call: Stranger) -> Json:
    """Whether an answer is `right`, the true `answer`, and why."""
    asked = await asyncio.to_thread(ask, find_topic(drill, body.topic), body.seed)
    given = None if body.answer is None else asked.read(body.answer)
    return {
        "right": given == asked.answer,
        "given": given,
        "answer": asked.answer,
        "reason": asked.reason,
        "explanation": asked.explanation,
        "cell": asked.cell,
    }


@cache
def _guide() -> Json:
    from baccarat.app.school.guide import guide_figures

    glossary: dict[str, str] = {}
    for terms in ({str(k): str(v) for k, v in GLOSSARY.items()}, *TERMS.values()):
        glossary = terms | glossary  # The first meaning of a word is kept.
    return guide_figures() | {"how_to_play": HOW_TO_PLAY, "glossary": glossary}


def _topic(topic: Topic) -> Json:
    listed: Json = {"name": topic.name, "title": topic.title, "weight": topic.weight}
    if isinstance(topic, DrawTopic):
        listed["cell"] = topic.cell
    if isinstance(topic, PayTopic):
        listed["table"] = topic.rules.title
    return listed
