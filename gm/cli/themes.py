"""`gamemaster themes`: the writers' tools for theme packs."""

import secrets
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gm.cli import output
from gm.content.game_content import ContentServices
from gm.content.library import Library
from gm.errors import BadInput
from gm.files.finding import layered, slug
from gm.files.writing import write_new
from gm.games.arena.library import read_pack, roster, wordbook
from gm.games.arena.packs import check_pack, draft_pack
from gm.games.blocks import (
    grid,
)
from gm.games.manafields.settings import SettingFile
from gm.settings import OFFLINE, load_settings
from gm.store.store import Store
from gm.text import clean, listing
from gm.validation import load

app = typer.Typer(help="List, make and check theme packs.", no_args_is_help=True)
MAX_NAME = 60
_SETTINGS = "themes/manafields"


def file_stem(name: str) -> str:
    if not slug(name) or len(name) > MAX_NAME:
        raise BadInput(f"A name takes 1 to {MAX_NAME} characters, with a letter or a digit among them.")
    return slug(name)


def warn_of_unread(folder: Path, read: Iterable[Path], advice: str) -> None:
    """A file in the wrong folder, or saved as `.txt`, would otherwise pass every check and do nothing."""
    known = set(read)
    output.warn(
        f"{path} is not read. {advice}"
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and path not in known
        and not path.name.endswith("~")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


@app.command("list")
def list_(as_json: output.JsonOption = False) -> None:
    """The packs. Any other theme is made by the generator or the model."""
    rows = []
    for stem, path in Library(load_settings(OFFLINE).home).pack_files().items():
        try:
            pack = read_pack(path)
            rows.append({"name": pack.name, "blurb": pack.blurb, "path": str(path)})
        except BadInput:
            rows.append({"name": stem, "blurb": "Broken: `themes check` says why.", "path": str(path)})
    if as_json:
        output.show_json(rows)
    else:
        output.show([grid(((row["name"], row["blurb"]) for row in rows), 21)])


@app.command()
def new(
    name: str,
    draft: Annotated[bool, typer.Option("--draft", help="Let the model write the first draft.")] = False,
    model: output.ModelOption = None,
) -> None:
    """Start a pack in your home folder, ready to play and to edit."""
    settings = load_settings(model if draft or model else OFFLINE)
    if draft and settings.model == OFFLINE:
        raise BadInput("--draft needs a model: give --model, or set GAMEMASTER_MODEL.")
    path = settings.home / "themes" / f"{file_stem(name)}.toml"
    if path.exists():
        raise BadInput(f"{path} already exists, and was left as it is.")
    store = None if settings.model == OFFLINE else Store(settings.database)
    content = ContentServices(settings, store).for_game(secrets.randbits(40))
    with output.waiting("Drafting") as content.watcher:
        text, source = draft_pack(content, clean(name))
    output.warn(content.notices())
    write_new(path, text)
    output.show([f"Wrote {path} (source: {source}). Edit it, then run `gamemaster themes check`."])


@app.command()
def check(
    packs: Annotated[list[str] | None, typer.Argument(help="Names or files. Default: all.")] = None,
) -> None:
    """Check that packs load and make a deck, and that Mana Fields' settings load."""
    home = load_settings(OFFLINE).home
    library = Library(home)
    everything = [*library.pack_files().values(), *layered(home, _SETTINGS, ".toml").values()]
    paths = [path for name in packs for path in _named(name, everything)] if packs else everything
    checks: list[Callable[[], str]] = [partial(_check_file, path) for path in paths]
    if not packs:
        generator = [home / "themes/offline" / name for name in ("words.toml", "rivals.toml")]
        warn_of_unread(home / "themes", [*everything, *generator], "A pack is themes/NAME.toml.")
        checks.append(lambda: f"The generator: {len(wordbook(library).motifs)} motifs")
        checks.append(
            lambda: (
                f"Offline opponents: {len(roster(library).rivals)} and {len(roster(library).bosses)} bosses"
            )
        )
    output.check_each(checks, lambda check: check())


def _named(name: str, known: list[Path]) -> list[Path]:
    """A file, or else the pack and the setting that go by a name."""
    if Path(name).suffix and Path(name).exists():
        return [Path(name)]
    if found := [path for path in known if slug(path.stem) == slug(name.casefold().removesuffix(".toml"))]:
        return found
    choices = listing(dict.fromkeys(slug(path.stem) for path in known), "or")
    raise BadInput(f"There is no pack or file called “{clean(name, MAX_NAME)}”. Choose {choices}.")


def _check_file(path: Path) -> str:
    if path.absolute().parent.match(_SETTINGS):
        return f"{load(SettingFile, path).theme}: a Mana Fields setting"
    return check_pack(path)
