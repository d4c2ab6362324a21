"""Files for the page. Emoji and fonts are others' work, and are served from their packages."""

from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse

from gm.emoji import svg_of
from gm.files.finding import slug
from gm.files.sounds import sounds_in
from gm.web.site import Player, TheSite

STATIC = Path(__file__).resolve().parent / "static"
_FONTS = {
    "text": ("fontpkg_nunito", "Nunito[wght].ttf"),
    "italic": ("fontpkg_nunito", "Nunito-Italic[wght].ttf"),
    "display": ("fontpkg_fraunces", "Fraunces[SOFT,WONK,opsz,wght].ttf"),
}
_KEEP = {"Cache-Control": "public, max-age=604800"}
_UNKNOWN = "✨"

router = APIRouter(tags=["assets"])


def drawing_of(emoji: str) -> str:
    return svg_of(emoji) or svg_of(_UNKNOWN) or ""


@router.get("/emoji/{emoji}", include_in_schema=False)
def emoji_art(emoji: str) -> Response:
    return Response(drawing_of(emoji), headers=_KEEP, media_type="image/svg+xml")


@router.get("/fonts/{name}", include_in_schema=False)
def font(name: str) -> Response:
    if name not in _FONTS:
        raise HTTPException(404)
    package, file = _FONTS[name]
    return FileResponse(str(files(package) / "files" / file), headers=_KEEP, media_type="font/ttf")


@router.get("/api/sounds")
def list_sounds(site: TheSite, _: Player) -> list[str]:
    """A writer's recordings, by their files' names."""
    return list(sounds_in(site.service.settings.home))


@router.get("/api/sounds/{name}", response_class=FileResponse)
def sound(site: TheSite, _: Player, name: str) -> FileResponse:
    if (path := sounds_in(site.service.settings.home).get(slug(name))) is None:
        raise HTTPException(404, "There is no such sound.")
    return FileResponse(path)
