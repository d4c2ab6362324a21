"""The files of templates and voices: finding, listing and copying them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from gm.content.voices import FOLDER
from gm.errors import BadInput
from gm.files import finding
from gm.files.finding import layered, packaged, slug, unknown
from gm.files.reading import read_text
from gm.files.writing import write_new
from gm.llm.templates import SUFFIX, Templates
from gm.text import listing


@dataclass(frozen=True, slots=True, kw_only=True)
class PromptFile:
    name: str
    layer: str
    """`user` or `packaged`: whose copy is in use."""
    path: str
    note: str


def is_partial(template: str) -> bool:
    return template.rpartition("/")[2].startswith("_")


def own_folder(home: Path) -> Path:
    return Templates(home).folder


def _voices(folder: Path) -> dict[str, Path]:
    return {f"voices/{name}": path for name, path in finding.listed(folder, ".md").items()}


def _layers(templates: Templates, home: Path) -> tuple[dict[str, Path], dict[str, Path]]:
    """The packaged files and the user's, by name."""
    return templates.defaults | _voices(packaged(FOLDER)), templates.overrides() | _voices(home / FOLDER)


def _resolve(name: str, names: Collection[str]) -> str:
    """`deck`, `arena/deck` and `arena/deck.j2` are the same template."""
    name = name.casefold().replace("\\", "/").removesuffix(SUFFIX).removesuffix(".md")
    found = [known for known in names if name in (known, known.rpartition("/")[2])]
    if not found:
        raise unknown("template", name, names)
    if len(found) > 1:
        raise BadInput(f"Do you mean {listing(found, 'or')}?")
    return found[0]


def find_template(home: Path, name: str) -> str:
    """The full name of a template that can be sent by itself."""
    try:
        name = _resolve(name, Templates(home).defaults)
    except BadInput:
        if (voice := slug(Path(name).stem)) not in layered(home, FOLDER, ".md"):
            raise
        raise BadInput(f"{voice} is a voice. Name a template, as in `narration --voice {voice}`.") from None
    if is_partial(name):
        raise BadInput(f"{name} is only included by other templates; name one of those.")
    return name


def listed(home: Path) -> list[PromptFile]:
    templates = Templates(home)
    defaults, own = _layers(templates, home)
    notes = {name: _note(templates, name) for name in templates.overrides()}
    return [
        PromptFile(
            name=name, layer="user" if name in own else "packaged", path=str(path), note=notes.get(name, "")
        )
        for name, path in (defaults | own).items()
    ]


def _note(templates: Templates, override: str) -> str:
    if override not in templates.defaults:
        return "" if is_partial(override) else "not a template of the game"
    return "its default has changed since it was copied" if templates.is_outdated(override) else ""


def eject(home: Path, names: Sequence[str]) -> Iterator[tuple[Path, bool]]:
    """Copy files, by default every template. Gives the user's copy of each, and whether it is new."""
    templates = Templates(home)
    defaults, own = _layers(templates, home)
    for name in dict.fromkeys(_resolve(name, defaults) for name in names or templates.defaults):
        if name in own:
            yield own[name], False
            continue
        text = templates.stamped_default(name) if name in templates.defaults else read_text(defaults[name])
        write_new(copy := templates.folder / f"{name}{defaults[name].suffix}", text)
        yield copy, True
