"""A campaign and its files as one text, to give to a friend. A stranger may have written it."""

import json
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from pydantic import Field

from gm.content.campaign_files import Files, digest, places_in, read_all, unpack
from gm.content.knowledge import look_up
from gm.content.voices import FOLDER as VOICES
from gm.errors import BadInput
from gm.files.finding import find, is_litter, layered, listed, new_stem, slug, unknown
from gm.files.parsing import parse
from gm.files.reading import read_text
from gm.files.writing import new_folder, write_new, writing
from gm.games.arena.campaigns import FOLDER, load_ladder
from gm.games.arena.library import qualities, read_pack
from gm.games.arena.story import backdrop
from gm.settings import Settings
from gm.validation import AnyCase, Name, Written, validate
from gm.writers import campaigns
from gm.writers.unsaved import unsaved_content

MAX_BYTES = 4 << 20
VERSION = 1
_RECEIPT = ".installed"
"""In an installed campaign's folder: the digest of what was installed."""


class _Bundle(Written):
    format: Annotated[Literal["gamemaster_campaign"], AnyCase]
    version: int = Field(ge=1)
    name: Name
    campaign: str
    files: Files = {}


def bundle(settings: Settings, name: str, file: Path) -> list[str]:
    """Write it, once it is seen to work in an empty home folder. Returns the places of its files."""
    home = settings.home
    source = find(home, FOLDER, ".toml", name, "Arena campaign")
    ladder, _ = load_ladder(home, name)
    content = unsaved_content(settings)
    content.backdrop = backdrop(ladder.folder, ladder.voice, ladder.lore)
    themes = [str(rung.persona["theme"]) for rung in ladder.rungs if "theme" in rung.persona]
    themes += [ladder.hero.theme] if ladder.hero else []
    known = (look_up(content, theme, read_pack, lambda: qualities(content.library)) for theme in themes)
    stems = {stem for each in known for stem in each.stems}
    used = {
        f"themes/{stem}.toml": path for stem, path in content.library.own_files().items() if stem in stems
    }
    voice = f"{VOICES}/{slug(ladder.voice or '')}.md"
    used |= {
        place: path for place, path in places_in(home).items() if place == voice or place.endswith(".j2")
    }
    files = read_all(used | (places_in(content.folder) if content.folder else {}))
    whole = {"format": "gamemaster campaign", "version": VERSION, "name": slug(name)}
    text = json.dumps(whole | {"campaign": read_text(source), "files": files}, ensure_ascii=False, indent=1)
    if len(text.encode()) > MAX_BYTES:
        raise BadInput(f"The bundle would be larger than the limit of {MAX_BYTES // 1024:,} KiB.")
    _try_out(settings, _read(text, source), source)
    write_new(file, text + "\n")
    return list(files)


def _read(text: str, origin: Path) -> _Bundle:
    data = parse(text, origin, MAX_BYTES)
    if not isinstance(data, dict) or "campaign" not in map(str.casefold, data):
        raise BadInput(f"{origin} is not a campaign's bundle. `campaigns bundle` makes one.")
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        raise BadInput(f"{origin} was written by a newer gamemaster. Upgrade gamemaster to install it.")
    return validate(_Bundle, data, origin)


def _try_out(settings: Settings, bundled: _Bundle, origin: Path) -> list[str]:
    """Its warnings, or `BadInput`."""
    with writing("a trial copy in the temporary folder"), TemporaryDirectory() as empty:
        folder = Path(empty, FOLDER, "campaign")
        unpack(bundled.files, folder)
        folder.with_suffix(".toml").write_text(bundled.campaign, encoding="utf-8", errors="replace")
        findings = campaigns.check(Settings(home=Path(empty), cards=settings.cards), "campaign", "arena")

    def named(finding: str) -> str:
        return finding.replace(str(folder.with_suffix(".toml")), "its campaign").replace(
            f"{folder}{os.sep}", ""
        )

    if findings.problems:
        raise BadInput(f"{origin}: " + "\n  ".join(map(named, findings.problems)))
    return list(map(named, findings.warnings))


def install(settings: Settings, file: Path, name: str | None) -> tuple[str, list[str]]:
    """Its name, and any warnings. It takes the place of nothing."""
    bundled = _read(read_text(file, MAX_BYTES), file)
    stem = new_stem(name or bundled.name)
    if stem in layered(settings.home, FOLDER, ".toml"):
        raise BadInput(f"There is already a campaign called “{stem}”. Give this one another with --name.")
    warnings, folder = _try_out(settings, bundled, file), settings.home / FOLDER / stem
    with new_folder(folder) as draft:
        unpack(bundled.files, draft)
        (own := draft / "campaign").write_text(bundled.campaign, encoding="utf-8", errors="replace")
        text = read_text(own)
        own.unlink()
        (draft / _RECEIPT).write_text(_digest(text, draft), encoding="utf-8")
    write_new(folder.parent / f"{stem}.toml", text)
    return stem, warnings


def _digest(campaign: str, folder: Path) -> str:
    others = sorted(
        p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file() and not is_litter(p.name)
    )
    return digest(read_all(places_in(folder)) | {"": campaign, "/": " ".join(others)})


def remove(home: Path, name: str, *, force: bool) -> None:
    """Only what `install` put there. A game that has begun keeps its story."""
    own = listed(home / FOLDER, ".toml")
    if (file := own.get(slug(name))) is None:
        if slug(name) in layered(home, FOLDER, ".toml"):
            raise BadInput(f"“{slug(name)}” comes with gamemaster, and cannot be removed.")
        raise unknown("campaign", name, layered(home, FOLDER, ".toml"))
    folder = file.with_suffix("")
    if not (folder / _RECEIPT).exists():
        raise BadInput(f"{file} was not installed from a bundle, so it is left for you to delete.")
    if not force and read_text(folder / _RECEIPT) != _digest(read_text(file), folder):
        raise BadInput(
            f"“{file.stem}” has been edited since it was installed. --force removes it all the same."
        )
    file.unlink()
    shutil.rmtree(folder)
