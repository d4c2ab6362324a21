"""A voice: prose that tells a model how to sound, and lines for when there is no model."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from engine.rng import Rng
from gm.errors import BadInput
from gm.files.finding import find, listed, packaged, slug
from gm.files.reading import read_text
from gm.text import clean, listing

DEFAULT_VOICE = "classic"
FOLDER = "prompts/voices"
_ONE, _BOTH = ("{who}",), ("{who}", "{whom}")
OCCASIONS: dict[str, tuple[str, ...]] = {
    "arrival": _ONE, "kill": _BOTH, "breach": _BOTH, "heal": _ONE, "lull": (), "victory": _ONE,
    "legacy": _BOTH,
}  # fmt: skip
"""The names that each has to fill in."""
_MAX_BYTES = 32 << 10
_MAX_PROSE = 1500
_MAX_LINE = 400
_MAX_FAULTS = 8


@dataclass(frozen=True, slots=True)
class Voice:
    prose: str
    lines: dict[str, list[str]]

    def say(self, occasion: str, who: str, whom: str, seed: int, times: int) -> str:
        """`times` counts the occasion's lines so far. None comes again until all have been said."""
        lines = Rng.seeded(seed, occasion).shuffled(self.lines[occasion])
        return fill(lines[times % len(lines)], {"who": who, "whom": whom})


def fill(line: str, names: Mapping[str, object]) -> str:
    """A line with its `{names}`, and a capital where one starts a sentence."""

    def name(found: re.Match[str]) -> str:
        words = str(names.get(found[2], f"{{{found[2]}}}"))
        return words if found[1] is None else found[1] + words[:1].upper() + words[1:]

    return re.sub(r"(^|[.!?] )?\{(\w+)\}", name, line)


def read_voice(path: Path) -> Voice:
    """The file is read each time, so that an edit is heard at once."""
    return _parsed(read_text(path, _MAX_BYTES), path)


@lru_cache(32)
def _parsed(written: str, path: Path) -> Voice:
    prose: list[str] = []
    lines: dict[str, list[str]] = {}
    faults = []
    section, names = prose, OCCASIONS["lull"]
    for number, line in enumerate(written.split("\n"), 1):
        text = clean(line, _MAX_PROSE + 1)
        # Under another mark than ##, an occasion is still a heading, and would otherwise be spoken.
        if text.startswith("#") and (slug(text) in OCCASIONS or text.startswith("## ")):
            if slug(text) not in OCCASIONS:
                faults.append(f"line {number}: the headings are {listing(OCCASIONS)}.")
            section, names = lines.setdefault(slug(text), []), OCCASIONS.get(slug(text), _BOTH)
        elif section is not prose and len(line.removeprefix("- ")) > _MAX_LINE:
            faults.append(f"line {number}: a line takes at most {_MAX_LINE} characters.")
        elif section is not prose and (typos := set(re.findall(r"\{[^}]*\}", text)) - set(names)):
            faults.append(
                f"line {number}: this section has {listing(names) or 'no names'}, not {min(typos)}."
            )
        elif text := re.sub(r"^[-*+•](?: |$)", "", text):
            section.append(text)
    if faults:
        raise BadInput("\n".join(f"{path}, {fault}" for fault in faults[:_MAX_FAULTS]))
    return Voice(clean(" ".join(prose), _MAX_PROSE), {key: value for key, value in lines.items() if value})


def default_voice() -> Voice:
    return read_voice(packaged(FOLDER) / f"{DEFAULT_VOICE}.md")


def find_voice(home: Path, name: str | None, campaign: Path | None = None) -> Path:
    own = listed(campaign / FOLDER, ".md").get(slug(name or DEFAULT_VOICE)) if campaign else None
    return own or find(home, FOLDER, ".md", name or DEFAULT_VOICE, "voice")


def load_voice(home: Path, name: str | None, campaign: Path | None = None) -> Voice:
    """Where a voice has no lines of its own, it speaks the default's."""
    voice = read_voice(find_voice(home, name, campaign))
    return Voice(voice.prose, default_voice().lines | voice.lines)
