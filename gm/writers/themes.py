"""Listing, drafting and checking theme packs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gm.content.library import OFFLINE_FOLDER, Library
from gm.content.naming import Source
from gm.errors import BadInput
from gm.files.finding import layered, misnamed, new_stem, slug, unknown
from gm.files.writing import write_new
from gm.games.arena.arc import ArcFile
from gm.games.arena.library import qualities, read_pack, roster, wordbook
from gm.games.arena.packs import check_pack, draft_pack
from gm.games.manafields.settings import SettingFile
from gm.llm.progress import Watcher
from gm.settings import Settings
from gm.text import clean
from gm.validation import load
from gm.writers.findings import Findings
from gm.writers.unsaved import unsaved_content

_SETTINGS = "themes/manafields"


@dataclass(frozen=True, slots=True, kw_only=True)
class ListedPack:
    name: str
    blurb: str
    path: str


@dataclass(frozen=True, slots=True, kw_only=True)
class NewPack:
    path: Path
    source: Source
    notices: list[str]


def listed(home: Path) -> list[ListedPack]:
    return [_listed(stem, path) for stem, path in Library(home).pack_files().items()]


def _listed(stem: str, path: Path) -> ListedPack:
    try:
        pack = read_pack(path)
    except BadInput:
        return ListedPack(name=stem, blurb="Broken: `themes check` says why.", path=str(path))
    return ListedPack(name=pack.name, blurb=pack.blurb, path=str(path))


def create(settings: Settings, name: str, watcher: Watcher | None) -> NewPack:
    """A playable draft in the home folder: the model's, if there is one."""
    path = settings.home / "themes" / f"{new_stem(name)}.toml"
    if path.exists():  # known before a model is paid
        raise BadInput(f"{path} already exists, and was left as it is.")
    content = unsaved_content(settings, seed=None, watcher=watcher)
    text, source = draft_pack(content, clean(name))
    write_new(path, text)
    return NewPack(path=path, source=source, notices=content.notices())


def check(home: Path, names: Sequence[str]) -> Findings:
    """Packs and Mana Fields' settings, by name or file. Without names: all, and the generator's files."""
    library, findings = Library(home), Findings()
    everything = [*library.pack_files().values(), *layered(home, _SETTINGS, ".toml").values()]
    for path in [path for name in names for path in _named(home, name, everything)] or everything:
        with findings.checking():
            findings.sound.append(_check_file(path))
        findings.proofread(path)
    if names:
        return findings
    own = layered(home, OFFLINE_FOLDER, ".toml")
    generator = [own[stem] for stem in ("words", "qualities", "rivals", "arc")]
    findings.warn_of_unread(home / "themes", [*everything, *generator], "A pack is themes/NAME.toml.")
    with findings.checking():
        findings.sound.append(f"The generator: {len(wordbook(library).motifs)} motifs")
    with findings.checking():
        findings.sound.append(f"Qualities: {len(qualities(library).qualities)}")
    with findings.checking():
        findings.sound.append(
            f"The tale of a campaign: {len(library.offline(ArcFile, 'arc').prologue)} prologues"
        )
    with findings.checking():
        known = roster(library)
        findings.sound.append(f"Offline opponents: {len(known.rivals)} and {len(known.bosses)} bosses")
    return findings


def _named(home: Path, name: str, known: list[Path]) -> list[Path]:
    """A file, or else the pack and the setting that go by a name."""
    if Path(name).suffix and Path(name).exists():
        return [Path(name)]
    if found := [path for path in known if slug(path.stem) == slug(name.casefold().removesuffix(".toml"))]:
        return found
    raise (
        misnamed(home, "themes", ".toml", name)
        or misnamed(home, _SETTINGS, ".toml", name)
        or unknown("pack or file", name, (slug(path.stem) for path in known))
    )


def _check_file(path: Path) -> str:
    if path.absolute().parent.match(_SETTINGS):
        return f"{load(SettingFile, path).theme}: a Mana Fields setting"
    return check_pack(path)
