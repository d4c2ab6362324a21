"""An error as a status and a sentence."""

import logging
from dataclasses import asdict

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from gm.errors import BadInput, Failure, Stale
from gm.games.blocks import text_of
from gm.service import DeadLink, NoSuchSave, NotOwn, NotSeated, Proposed, Unreachable, Unwritable
from gm.text import clean
from gm.web.wire import Refusal

log = logging.getLogger(__name__)

_STATUSES = {DeadLink: 404, Stale: 409, BadInput: 422, Unreachable: 503, Unwritable: 507, Failure: 500}
"""The first that fits counts."""


def refusal_of(error: Failure | RequestValidationError, game: str | None = None) -> tuple[int, Refusal]:
    match error:
        case NoSuchSave() | NotOwn() | NotSeated():  # alike, so that nobody learns the names of others' games
            return 404, Refusal(detail="You have no such game.")
        case Proposed():
            question = text_of(span for span in error.question.text if not span.typing)
            return 422, Refusal(detail=question, is_question=True)
        case RequestValidationError():  # without the values, which may be a key
            faults = (
                f"{'.'.join(map(str, each['loc'][1:])) or 'body'}: {each['msg']}" for each in error.errors()
            )
            return 422, Refusal(detail=clean("; ".join(faults), 300))
    if not isinstance(error, BadInput):
        log.error("%s%s", f"Game {clean(game, 60)}: " if game else "", error)
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    return status, Refusal(detail=error.for_players)


async def refuse(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, Failure | RequestValidationError)
    status, refusal = refusal_of(error, request.path_params.get("save"))
    return JSONResponse(asdict(refusal), status)
