"""An error as a status and a sentence."""

import logging
from dataclasses import asdict

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from gm.errors import BadInput, Stale
from gm.games.blocks import text_of
from gm.service import DeadLink, NoSuchSave, NotOwn, NotSeated, Proposed, Unreachable, Unwritable
from gm.text import RULE_NUMBERS, clean
from gm.web.wire import Refusal

log = logging.getLogger(__name__)


def refusal_of(error: Exception, game: str | None = None) -> tuple[int, Refusal]:
    match error:
        case NoSuchSave() | NotOwn() | NotSeated():  # alike, so that nobody learns the names of others' games
            return 404, Refusal(detail="You have no such game.")
        case DeadLink():
            return 404, Refusal(detail=str(error))
        case Stale():
            return 409, Refusal(detail=str(error))
        case Proposed():
            question = text_of(span for span in error.question.text if not span.typing)
            return 422, Refusal(detail=question, is_question=True)
        case BadInput():
            return 422, Refusal(detail=RULE_NUMBERS.sub("", str(error)))
        case RequestValidationError():  # without the values, which may be a key
            faults = (
                f"{'.'.join(map(str, each['loc'][1:])) or 'body'}: {each['msg']}" for each in error.errors()
            )
            return 422, Refusal(detail=clean("; ".join(faults), 300))
    log.error("%s%s", f"Game {clean(game, 60)}: " if game else "", error)  # it may name the owner's files
    if isinstance(error, Unreachable | Unwritable):
        return 503 if isinstance(error, Unreachable) else 507, Refusal(detail=error.for_players)
    return 500, Refusal(detail="The server could not do that. Its terminal says why.")


async def refuse(request: Request, error: Exception) -> JSONResponse:
    status, refusal = refusal_of(error, request.path_params.get("save"))
    return JSONResponse(asdict(refusal), status)
