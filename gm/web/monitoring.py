"""Routes for a load balancer and for Prometheus."""

from fastapi import APIRouter, Depends, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from gm.errors import Failure
from gm.web.site import TheSite, owner_only

router = APIRouter(include_in_schema=False)


@router.get("/healthz")
async def health() -> Response:
    return Response("alive", media_type="text/plain")


@router.get("/readyz")
def readiness(site: TheSite) -> Response:
    try:
        site.service.upkeep.check_ready()
    except Failure:  # anyone may ask, so the cause is left to the log
        return Response("not ready", 503, media_type="text/plain")
    return Response("ready", media_type="text/plain")


@router.get("/metrics", dependencies=[Depends(owner_only)])
def metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
