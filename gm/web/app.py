"""The application: its routes, its page, and what guards both."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from anyio import to_thread
from fastapi import APIRouter, FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from gm import metrics
from gm.errors import Failure
from gm.web import assets, extras, friends, games, home, monitoring, owner
from gm.web.guard import Guard
from gm.web.refusals import refuse
from gm.web.site import Site
from gm.web.wire import Refusal

MAX_BODY = 16_384
_THREADS = 400
"""Most of them would only be waiting, for a bot or a model."""


def create_app(site: Site, host: str = "127.0.0.1", more_routes: APIRouter | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        to_thread.current_default_thread_limiter().total_tokens = _THREADS
        watch = asyncio.create_task(site.streams.keep_watch())
        yield
        watch.cancel()

    app = FastAPI(
        title="gamemaster",
        version="1",
        openapi_url="/api/openapi.json",
        docs_url=None,  # these two pages load their scripts from elsewhere
        redoc_url=None,
        lifespan=lifespan,
        responses={status: {"model": Refusal} for status in (401, 404, 422, 429)},
        exception_handlers={Failure: refuse, RequestValidationError: refuse},
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.site = site
    metrics.switch_on()
    for module in games, extras, friends, home, owner, assets, monitoring:
        app.include_router(module.router)
    if more_routes:
        app.include_router(more_routes)
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and then no module loads
    app.mount("/", StaticFiles(directory=assets.STATIC, html=True))
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY)
    app.add_middleware(Guard, host=host, origin=site.config.origin)
    return app
