"""A voice: prose that tells a model how to sound, and lines for when there is no model."""

import re
from dataclasses import dataclass
from pathlib import Path

from engine.rng import Rng
from gm.errors import BadInput
from gm.files.finding import find, packaged, slug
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

    def say(self, occasion: str, who: str, whom: str, rng: Rng) -> str:
        names = {"who": who, "whom": whom}
        line = re.sub(r"\{(whom?)\}", lambda found: names[found[1]], rng.choice(self.lines[occasion]))
        return re.sub(r"(^|[.!?] )(\w)", lambda found: found[1] + found[2].upper(), line)


def read_voice(path: Path) -> Voice:
    prose: list[str] = []
    lines: dict[str, list[str]] = {}
    faults = []
    section, names = prose, OCCASIONS["lull"]
    for number, line in enumerate(read_text(path, _MAX_BYTES).split("\n"), 1):
        text = clean(line, _MAX_PROSE + 1)
        # Under another mark than ##, an occasion is still a heading, and would otherwise be spoken.
        if text.startswith("#") and (slug(text) in OCCASIONS or text.startswith("## ")):
            if slug(text) not in OCCASIONS:
                faults.append(f"line {number}: the headings are {listing(OCCASIONS)}.")
            section, names = lines.setdefault(slug(text), []), OCCASIONS.get(slug(text), _BOTH)
        elif section is not prose and len(line) > _MAX_LINE:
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


def load_voice(home: Path, name: str | None) -> Voice:
    """Where a voice has no lines of its own, it speaks the default's."""
    voice = read_voice(find(home, FOLDER, ".md", name or DEFAULT_VOICE, "voice"))
    return Voice(voice.prose, default_voice().lines | voice.lines)
