"""The voice, packs and templates that travel with a campaign, as text. A stranger may have named them."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Annotated, TypeAlias

from pydantic import AfterValidator, Field

from gm.content.voices import FOLDER as VOICES
from gm.files.finding import listed
from gm.files.reading import MAX_BYTES, read_text
from gm.llm.templates import SUFFIX, templates_in

MAX_FILES = 64
_PLACE = re.compile(
    rf"{VOICES}/[\w-]{{1,60}}\.md|prompts/(?:[a-z]{{1,20}}/)?[\w-]{{1,60}}\.j2|themes/[\w-]{{1,60}}\.toml"
)


def _check_places(files: dict[str, str]) -> dict[str, str]:
    for place, text in files.items():
        if not _PLACE.fullmatch(place) or place != place.casefold():
            raise ValueError(f"“{place[:80]}” is not where a voice, a pack or a template goes")
        if len(text.encode(errors="replace")) > MAX_BYTES:
            raise ValueError(f"{place} is larger than the limit of {MAX_BYTES // 1024:,} KiB")
    return files


Files: TypeAlias = Annotated[dict[str, str], Field(max_length=MAX_FILES), AfterValidator(_check_places)]
"""Texts, by their place in a campaign's folder."""


def places_in(folder: Path) -> dict[str, Path]:
    """The files that a game would read there."""
    return (
        {f"{VOICES}/{name}.md": path for name, path in listed(folder / VOICES, ".md").items()}
        | {f"prompts/{name}{SUFFIX}": path for name, path in templates_in(folder / "prompts").items()}
        | {f"themes/{name}.toml": path for name, path in listed(folder / "themes", ".toml").items()}
    )


def read_all(places: Mapping[str, Path]) -> dict[str, str]:
    return {place: read_text(path) for place, path in sorted(places.items())}


def digest(files: Mapping[str, str]) -> str:
    """Not of `repr`, which writes an emoji otherwise once Python's Unicode knows it."""
    return sha256(json.dumps(sorted(files.items())).encode()).hexdigest()[:20]


def unpack(files: Files, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for place, text in files.items():
        (path := folder / place).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="replace")
