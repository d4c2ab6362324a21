"""A turn as a tool's result. An assistant reads one for every move, so it is short."""

from collections.abc import Callable
from typing import Any

from mcp.types import CallToolResult, TextContent
from pydantic import BaseModel, Field, JsonValue
from pydantic_core import to_jsonable_python

from gm.games.blocks import plain
from gm.service import Blocks, Update
from gm.service.assisted import Turn

LayOut = Callable[[Blocks], str]
"""Blocks as lines of a fixed width, which is how a chat shows a code block."""

_SIDES = "player", "opponent"
_LONGEST_VALUE = 60
_MOVES_REPEATED = 20
"""More are not listed twice. The board says how to type them."""


class Request(BaseModel):
    id: str
    prompt: str
    answer_schema: dict[str, Any] = Field(alias="schema")


class Result(BaseModel):
    save: str
    over: bool
    legal: list[str]
    text: str
    view: dict[str, Any]
    request: Request | None


def result_of(lay_out: LayOut, turn: Turn, *, in_full: bool = False) -> CallToolResult:
    """`in_full` gives the whole log rather than its gist: a new deck is only listed there."""
    update, request, screens = turn.update, turn.request, turn.update.screens
    command = update.reply.command if update.reply else None
    is_lookup = command not in (None, "board")
    news = plain(update.log if in_full else screens.caption) if update.log else []
    board = () if request or is_lookup else screens.recap if turn.is_same_phase else screens.board
    on_the_board = plain(board)
    variables = {
        "background": turn.background if command == "board" else (),
        "answer": lay_out(update.reply.blocks) if update.reply else "",
        "news": "\n".join(line for line in news if line not in on_the_board),
        "facts": turn.facts,
        "notices": [*update.notices, *plain(update.tips)],
        "board": lay_out(board),
        "faults": request.faults if request else (),
        "request": request.id if request else "",
        "over": update.over,
    }
    result = Result(
        save=update.save,
        over=update.over,
        legal=[choice.line for choice in update.choices if not choice.extra],
        text=turn.render("assistant/turn", variables),
        view=_summary(update.view),
        request=Request(id=request.id, prompt=request.prompt, schema=request.schema) if request else None,
    )
    # Some clients show a model only the content, and some only the structured part.
    fields = {"save", "request", "legal"} if len(result.legal) <= _MOVES_REPEATED else {"save", "request"}
    rest = result.model_dump_json(by_alias=True, include=fields, exclude_none=True)
    return CallToolResult(
        content=[TextContent(text=f"{result.text}\n{rest}")],
        structured_content=result.model_dump(by_alias=True),
        _meta=_for_the_page(update),
    )


def _for_the_page(update: Update) -> dict[str, Any]:
    """A model is not shown this."""
    reply = to_jsonable_python(update.reply.blocks) if update.reply else None
    return {"since": update.since, "revision": update.revision, "reply": reply}


def _summary(view: JsonValue) -> dict[str, JsonValue]:
    """Its short values, and those of each side."""
    fields = view if isinstance(view, dict) else {}
    return {
        key: _summary(value) if key in _SIDES else value
        for key, value in fields.items()
        if key in _SIDES or (isinstance(value, int | str) and len(str(value)) <= _LONGEST_VALUE)
    }
