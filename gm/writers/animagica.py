"""AniMagica's card set: reading it, checking it, copying it to edit, and exporting its art prompts."""

from pathlib import Path
from typing import Any

from engine.animagica.cards.vocabulary import Kind
from engine.animagica.state import Piece
from gm.files.finding import listed, slug, unknown
from gm.files.reading import read_text
from gm.files.writing import write_new
from gm.games.animagica.card_text import portrait
from gm.games.animagica.cardset import PACKAGED, Entry, load_cards, own_folder
from gm.games.animagica.wire import card_json
from gm.games.blocks import Block
from gm.text import listing
from gm.writers.findings import Findings


def check(home: Path) -> Findings:
    """A summary of a sound set, or `BadInput` that names the file, the card and the rule."""
    cards = load_cards(home)
    spells = sum(card.kind is Kind.SPELL for card in cards.cards)
    own = sorted({entry.path.name for entry in cards.entries if entry.path.parent != PACKAGED})
    summary = (
        f"{len(cards.entries)} cards are sound: {len(cards.entries) - spells} units of {len(cards.clans)} "
        f"clans and Neutral, and {spells} spells. Your own files: {listing(own) or 'none'}."
    )
    findings, read = Findings(sound=[summary]), (entry.path for entry in cards.entries)
    findings.warn_of_unread(home / "animagica", read, "A card file is animagica/cards/NAME.toml.")
    return findings


def _entries(home: Path, file: str | None) -> list[Entry]:
    """The whole set, or the cards of one file: a clan, `neutral` or `spells`."""
    every = load_cards(home).entries
    chosen = [entry for entry in every if file is None or slug(entry.path.stem) == slug(file)]
    if not chosen:
        raise unknown("card file", file or "", sorted({slug(entry.path.stem) for entry in every}))
    return chosen


def portraits(home: Path, file: str | None) -> list[list[Block]]:
    return [portrait(Piece.of(entry.card)) for entry in _entries(home, file)]


def export(home: Path, file: str | None) -> list[dict[str, Any]]:
    """Each card as the engine priced it, with its art prompt."""
    return [card_json(Piece.of(entry.card)) | {"art_prompt": entry.art} for entry in _entries(home, file)]


def eject(home: Path, file: str) -> Path:
    """Copy a packaged file to where it overrides the original."""
    files = listed(PACKAGED, ".toml")
    if slug(file) not in files:
        raise unknown("card file", file, list(files))
    path = own_folder(home) / files[slug(file)].name
    write_new(path, read_text(files[slug(file)]))
    return path
