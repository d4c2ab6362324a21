"""What the routes work with, and how each learns who is asking."""

from collections import Counter
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from gm.service import LOCAL_USER, GameService, User
from gm.web.credentials import Credentials
from gm.web.streams import Streams
from gm.web_config import Config

MOST_AT_ONCE = 12
"""A guest's open requests, streams included."""


class Site:
    def __init__(self, service: GameService, config: Config) -> None:
        self.service, self.config = service, config
        self.credentials, self.streams = Credentials(service), Streams(service)
        self.open_requests = Counter[str]()
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count(self, who: str, limit: RateLimitItem | None = None) -> None:
        limit = limit or RateLimitItemPerMinute(self.config.requests_a_minute)
        if not self._limiter.hit(limit, who):
            retry = {"Retry-After": str(limit.get_expiry())}
            raise HTTPException(429, "That is too many requests. Wait a little, and try again.", retry)


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


async def _visitor(site: TheSite, bearer: _Bearer, request: Request) -> User | None:
    user = await run_in_threadpool(site.credentials.user_of, bearer.credentials) if bearer else None
    if user is not LOCAL_USER:
        site.count(user.id if user else address_of(request))
    return user


Visitor = Annotated[User | None, Depends(_visitor)]


async def _user(site: TheSite, user: Visitor) -> AsyncIterator[User]:
    if user is None:
        raise HTTPException(401, "This needs a token.", {"WWW-Authenticate": "Bearer"})
    if user is not LOCAL_USER and site.open_requests[user.id] >= MOST_AT_ONCE:
        raise HTTPException(429, "You have too many tabs or requests open.")
    site.open_requests[user.id] += 1
    try:
        yield user
    finally:
        site.open_requests[user.id] -= 1
        if not site.open_requests[user.id]:
            del site.open_requests[user.id]


Player = Annotated[User, Depends(_user)]


async def owner_only(user: Player) -> None:
    if user is not LOCAL_USER:
        raise HTTPException(403, "Only this server's owner may do that.")
