"""`gamemaster themes`: the writers' tools for theme packs."""

import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gm.cli import output
from gm.content.library import Library, Pack
from gm.content.studio import Workshop
from gm.errors import BadInput
from gm.files import find, layered, load, slug, write_new
from gm.games.arena.packs import check_pack, draft_pack
from gm.games.manafields.settings import SettingFile
from gm.settings import OFFLINE, load_settings
from gm.store.store import Store
from gm.text import clean, fit, wrap

app = typer.Typer(help="List, make and check theme packs.")
MAX_NAME = 60


def file_stem(name: str) -> str:
    if not slug(name) or len(name) > MAX_NAME:
        raise BadInput(f"A name takes 1 to {MAX_NAME} characters, with a letter or a digit among them.")
    return slug(name)


@app.command("list")
def list_(as_json: output.JsonOption = False) -> None:
    """The packs. Any other theme is made by the generator or the model."""
    rows = []
    for stem, path in Library(load_settings(OFFLINE).home).pack_files().items():
        try:
            pack = load(Pack, path)
            rows.append({"name": pack.name, "blurb": pack.blurb, "path": str(path)})
        except BadInput:
            rows.append({"name": stem, "blurb": "Broken: `themes check` says why.", "path": str(path)})
    if as_json:
        output.show_json(rows)
    else:
        output.show(line for row in rows for line in wrap(row["blurb"], 22, fit(row["name"], 21) + " "))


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
    studio = Workshop(settings, store).studio(secrets.randbits(40))
    with output.waiting("Drafting"):
        text, source = draft_pack(studio, clean(name))
    output.warn(studio.notices())
    write_new(path, text)
    output.show([f"Wrote {path} (source: {source}). Edit it, then run `gamemaster themes check`."])


@app.command()
def check(
    packs: Annotated[list[str] | None, typer.Argument(help="Names or files. Default: all.")] = None,
) -> None:
    """Check that packs load and make a deck."""
    home = load_settings(OFFLINE).home
    paths = [Path(p) if Path(p).suffix else find(home, "themes", ".toml", p, "pack") for p in packs or ()]
    library = Library(home)
    checks: list[Callable[[], str]] = [
        partial(check_pack, path) for path in paths or library.pack_files().values()
    ]
    if not paths:
        settings = layered(home, "themes/manafields", ".toml").values()
        checks += [partial(_check_setting, path) for path in settings]
        checks.append(lambda: f"The generator: {len(library.wordbook.motifs)} motifs")
        checks.append(
            lambda: f"Offline opponents: {len(library.roster.rivals)} and {len(library.roster.bosses)} bosses"
        )
    output.check_each(checks, lambda check: check())


def _check_setting(path: Path) -> str:
    return f"{load(SettingFile, path).theme}: a Mana Fields setting"
