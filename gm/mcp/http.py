"""MCP as a route of the web server, behind its tokens and limits."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response
from mcp.server.mcpserver import MCPServer
from mcp.server.transport_security import TransportSecuritySettings
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from gm.web.site import Player

PATH = "/mcp"
MAX_BODY = 65_536
"""More than the other routes take, since an answer may hold eighteen cards."""


class _HandedOn(Response):
    """Leaves the request, whose body is still unread, to another application."""

    def __init__(self, app: ASGIApp) -> None:
        super().__init__()
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)


def router_for(server: MCPServer) -> APIRouter:
    unguarded = TransportSecuritySettings(enable_dns_rebinding_protection=False)  # `Guard` does that
    server.streamable_http_app(stateless_http=True, json_response=True, transport_security=unguarded)
    transport = RequestBodyLimitMiddleware(server.session_manager.handle_request, MAX_BODY)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with server.session_manager.run():
            yield

    router = APIRouter(lifespan=lifespan, include_in_schema=False)

    @router.post(PATH)
    async def call(request: Request, user: Player) -> Response:
        request.state.user = user
        return _HandedOn(transport)

    @router.get(PATH)
    async def listen(_: Player) -> Response:
        """The server never speaks first, and this is how the protocol says so."""
        return Response(status_code=405, headers={"Allow": "POST"})

    return router
