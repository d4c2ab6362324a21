"""A writer's recordings, which a browser plays as they are."""

from pathlib import Path

from gm.files.finding import listed

SUFFIXES = ".wav", ".ogg", ".mp3", ".m4a"


def sounds_in(home: Path) -> dict[str, Path]:
    return {name: path for suffix in SUFFIXES for name, path in listed(home / "sounds", suffix).items()}
