"""The owner's settings. A key goes in, and never comes out."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field, SecretStr

from gm.errors import BadInput
from gm.service import catalogue
from gm.service.model_choice import TITLES, ModelChoice, ModelOffer, offers, store_offline
from gm.settings import OFFLINE, load_settings, store_values
from gm.text import listing
from gm.web.site import Site, TheSite, owner_only

router = APIRouter(prefix="/api/settings", tags=["owner"], dependencies=[Depends(owner_only)])


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnSettings:
    model: str
    voice: str | None
    story: str
    services: list[ModelOffer]
    remarks: list[str]


class ModelChange(BaseModel):
    service: str
    name: str = ""
    address: str = Field("", max_length=400)
    key: SecretStr = Field(SecretStr(""), description="Empty keeps the stored one.")


class StoryChange(BaseModel):
    voice: str
    story: Literal["brief", "full", "epic"]


def _settings(site: Site, *remarks: str) -> OwnSettings:
    now = site.service.settings
    return OwnSettings(
        model=now.model, voice=now.voice, story=now.story, services=offers(now), remarks=list(remarks)
    )


@router.get("")
def get_settings(site: TheSite) -> OwnSettings:
    return _settings(site)


@router.put("/story")
def set_story(site: TheSite, change: StoryChange) -> OwnSettings:
    if change.voice not in (voices := catalogue.voices(site.service.settings.home)):
        raise BadInput(f"There is no such voice. Choose {listing(voices, 'or')}.")
    store_values(voice=change.voice, story=change.story)
    site.service.take_up(site.service.settings.model_copy(update=change.model_dump()))
    return _settings(site)


@router.put("/model")
def set_model(site: TheSite, change: ModelChange) -> OwnSettings:
    """It is stored, and then tried with one short request."""
    model, winners = (OFFLINE, store_offline()) if change.service == OFFLINE else _store(change)
    site.service.take_up(load_settings(model))
    remarks = [f"{name} is set, and wins over what was stored." for name in winners]
    return _settings(site, *remarks, *([] if model == OFFLINE or winners else [site.service.health.model()]))


def _store(change: ModelChange) -> tuple[str, list[str]]:
    if change.service not in TITLES:
        raise BadInput(f"Choose {listing([*TITLES, OFFLINE], 'or')}.")
    choice = ModelChoice(change.service)
    if change.address.strip():
        choice.set_address(change.address)
    choice.set_model(change.name)
    choice.set_key(change.key.get_secret_value())
    return choice.model, choice.store()
