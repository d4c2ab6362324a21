"""The tools, prompt and resources that an assistant's client is offered."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from typing import Annotated, Any

from mcp.server.apps import APP_MIME_TYPE, Apps
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ResourceError, ToolError
from mcp.server.mcpserver.resources import FunctionResource
from mcp.types import CallToolResult, ToolAnnotations
from pydantic import BaseModel, Field, JsonValue, WithJsonSchema

from gm.errors import BadInput, Failure
from gm.mcp.page import board_page
from gm.mcp.results import LayOut, Result, result_of
from gm.service import LOCAL_USER, MAX_SEED, NewGame, User, catalogue
from gm.service.assisted import AssistedService, Offer
from gm.web import assets, wire

BOARD = "ui://gamemaster/board.html"
_SAVES_LISTED = 10
_PLAYS = ToolAnnotations(destructive_hint=False, open_world_hint=False)
_ACT = (
    "Make the player's move, and never one of your own. The engine reads no free speech, so turn their words "
    "into a line: “ok, fight” is `end`. A line is one of `legal`, what the board says can be typed "
    "(in Arena, `1 3 end` or cards' names), or a command: hint, undo, log, rules TOPIC, say WORDS, concede, "
    "or help, which lists the rest. `board` takes a game up again in a new chat. A refusal changes nothing."
)
_INVENT = (
    "Answer a result's `request` with JSON that fits its schema. The engine sets all numbers. If there are "
    "faults, the request comes back asking for the rest. Null lets the game's library answer."
)

Call = Context[Any, Any]
Reported = Annotated[CallToolResult, Result]
Save = Annotated[str, Field(description="The game's name, from an earlier result or `list_games`.")]
# Anything is let through, so that a wrong shape gets the game's own faults back.
Answer = Annotated[JsonValue, WithJsonSchema({"anyOf": [{"type": "object"}, {"type": "null"}]})]


class Game(BaseModel):
    game: str
    title: str


class Saved(BaseModel):
    save: str
    game: str
    summary: str
    over: bool


class Listing(BaseModel):
    games: list[Game]
    saves: list[Saved]


def create_server(service: AssistedService, lay_out: LayOut) -> MCPServer:
    report = partial(result_of, lay_out)
    apps = Apps()
    apps.add_resource(FunctionResource(uri=BOARD, name="board", mime_type=APP_MIME_TYPE, fn=board_page))

    @apps.tool(resource_uri=BOARD, annotations=_PLAYS)
    def start_game(
        call: Call,
        game: Annotated[str, Field(description="One of `list_games`.")] = catalogue.DEFAULT_GAME,
        theme: Annotated[str | None, Field(description="The player's, in their words: any subject.")] = None,
        seed: Annotated[
            int | None, Field(ge=-MAX_SEED, le=MAX_SEED, description="Only if they give one.")
        ] = None,
    ) -> Reported:
        """Start a new game. Ask the player for a theme first. Then do what the result's `text` says."""
        with _refusals(ToolError):
            new = NewGame(game=game, themes=(theme,) if theme else (), seed=seed)
            return report(service.begin(_user(call), new), in_full=True)

    @apps.tool(resource_uri=BOARD, annotations=_PLAYS, description=_ACT)
    def act(call: Call, save: Save, line: str) -> Reported:
        with _refusals(ToolError):
            return report(service.play(_user(call), save, line))

    @apps.tool(resource_uri=BOARD, annotations=_PLAYS, description=_INVENT)
    def invent(
        call: Call, save: Save, request: Annotated[str, Field(description="Its `id`.")], answer: Answer = None
    ) -> Reported:
        with _refusals(ToolError):
            return report(service.invent(_user(call), save, Offer(request, answer)), in_full=True)

    def instructions() -> str:
        return service.render("assistant/instructions", {})

    server = MCPServer(
        "gamemaster",
        version=version("gamemaster"),
        instructions=instructions(),
        extensions=[apps],
        log_level="WARNING",
    )

    @server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))
    def list_games(call: Call) -> Listing:
        """The games that can be started, and the player's latest saves, newest first."""
        with _refusals(ToolError):
            saves = service.saves.listing(_user(call))[:_SAVES_LISTED]
        return Listing(
            games=[Game(game=info.name, title=info.title) for info in catalogue.games()],
            saves=[Saved(save=s.name, game=s.game, summary=s.progress, over=s.over) for s in saves],
        )

    @server.prompt()
    def play(game: str = "", theme: str = "") -> str:
        """Play a card game, with the assistant as its game master."""
        return service.render(
            "assistant/play", {"instructions": instructions(), "game": game, "theme": theme}
        )

    @server.resource("gamemaster://boards/{save}{?since}", mime_type="application/json")
    def board(call: Call, save: str, since: int | None = None) -> str:
        """For the board's page: a game as the browser is sent it."""
        with _refusals(ResourceError):
            return wire.update_json(service.current(user := _user(call), save, since=since), user)

    @server.resource("gamemaster://emoji/{character}", mime_type="image/svg+xml")
    def emoji(character: str) -> str:
        """For the board's page: OpenMoji's drawing of an emoji."""
        return assets.drawing_of(character)

    return server


def _user(call: Call) -> User:
    """Over HTTP, the one whose token it was. Otherwise, whoever started this process."""
    request = call.request_context.request
    return LOCAL_USER if request is None else request.state.user


@contextmanager
def _refusals(error: type[Exception]) -> Iterator[None]:
    """The SDK hides the text of any other exception."""
    try:
        yield
    except Failure as failure:
        if not isinstance(failure, BadInput):
            logging.getLogger(__name__).error("%s", failure)
        raise error(failure.for_players) from None
