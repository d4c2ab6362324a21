"""The files of a home folder that nothing reads, of the kinds that have no `check` of their own."""

from pathlib import Path

from gm.files import sounds
from gm.files.finding import listed, misnamed
from gm.text import listing
from gm.writers.findings import Findings


def unread(home: Path) -> list[str]:
    """A warning for each."""
    from gm.pictures.files import FORMATS  # Pillow is slow to import, and `--help` lists `doctor`

    findings = Findings()
    for folder, name, suffix in ("", "settings", ".toml"), ("manafields", "config", ".json"):
        if not (home / folder / f"{name}{suffix}").exists() and (
            slip := misnamed(home, folder, suffix, name)
        ):
            findings.warnings.append(str(slip))
    art = (path for suffix in FORMATS for path in listed(home / "art", suffix).values())
    findings.warn_of_unread(home / "art", art, f"A picture's name ends in {listing(FORMATS, 'or')}.")
    advice = f"A recording's name ends in {listing(sounds.SUFFIXES, 'or')}."
    findings.warn_of_unread(home / "sounds", sounds.sounds_in(home).values(), advice)
    return findings.warnings
