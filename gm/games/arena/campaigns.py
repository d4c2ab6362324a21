"""Arena's campaign files: ten opponents, with whatever their writer has pinned."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Discriminator, Field, Tag

from engine.arena.campaign.state import MATCHES, Ladder, Rung
from engine.arena.cards.model import Card
from engine.arena.design.decks import DECK_SIZE
from engine.arena.design.forge import forge
from engine.arena.design.styles import Style
from engine.rng import Rng
from gm.errors import BadInput
from gm.files.finding import find, slug
from gm.games.arena.card_files import CreatureEntry, ExactTerrainEntry, GearEntry, SpellEntry, StructureEntry
from gm.games.arena.library import ConceptEntry
from gm.validation import AnyCase, Name, Sentence, Written, load

FOLDER = "campaigns/arena"


def _form(card: object) -> str | None:
    keys = {slug(key[:60]): value for key, value in card.items()} if isinstance(card, dict) else {}
    return "concept" if "role" in keys else slug(str(keys.get("kind"))[:60])


PinnedCard = Annotated[
    Annotated[ConceptEntry, Tag("concept")]
    | Annotated[CreatureEntry, Tag("unit")]
    | Annotated[SpellEntry, Tag("spell")]
    | Annotated[StructureEntry, Tag("building")]
    | Annotated[GearEntry, Tag("equipment")],
    Discriminator(
        _form,
        custom_error_type="card",
        custom_error_message="a card needs a `role`, or a `kind`: unit, spell, building or equipment",
    ),
]


class PersonaEntry(Written):
    name: Name | None = None
    theme: Name | None = None
    style: Annotated[Style, AnyCase] | None = None
    manner: Sentence | None = None
    greeting: Sentence | None = None
    lines: Annotated[tuple[Sentence, ...], Field(max_length=20)] | None = None
    gloat: Sentence | None = None
    lament: Sentence | None = None
    boast: Sentence | None = None


class OpponentEntry(PersonaEntry):
    level: Annotated[int, Field(ge=1, le=10)]
    strength: Annotated[float, Field(ge=0.4, le=3)] = 1
    terrain: ExactTerrainEntry | None = None
    cards: Annotated[tuple[PinnedCard, ...], Field(max_length=DECK_SIZE)] = ()

    def rung(self) -> Rung:
        # Not `model_dump`, which would build the whole schema a second time before the first screen.
        persona = {
            key: value for key, value in self if key in PersonaEntry.model_fields and value is not None
        }
        cards = tuple(_card(entry, self.strength) for entry in self.cards)
        return Rung(
            self.level, self.strength, persona, self.terrain.terrain() if self.terrain else None, cards
        )


class CampaignFile(Written):
    name: Name
    blurb: Sentence = ""
    rank: Annotated[int, Field(ge=0, le=99)] = 0
    locked: bool = False
    opens: Name | None = None
    voice: Name | None = None
    opponents: Annotated[tuple[OpponentEntry, ...], Field(min_length=MATCHES, max_length=MATCHES)]


def _card(entry: PinnedCard, strength: float) -> Card:
    if isinstance(entry, ConceptEntry):
        return forge(entry.concept(), Rng.seeded(entry.name), strength)
    if isinstance(entry, CreatureEntry):
        return replace(entry.card(), creature=entry.creature(), amount=entry.amount)
    if isinstance(entry, SpellEntry):
        return replace(entry.card(), effects=tuple(effect.effect() for effect in entry.effects))
    if isinstance(entry, StructureEntry):
        return replace(entry.card(), structure=entry.structure())
    return replace(entry.card(), gear=entry.gear())


def load_ladder(home: Path, name: str) -> tuple[Ladder, bool]:
    """The ladder, and whether it must be unlocked first."""
    path = find(home, FOLDER, ".toml", name, "Arena campaign")
    file, rungs = load(CampaignFile, path), []
    for number, opponent in enumerate(file.opponents, 1):
        try:
            rungs.append(opponent.rung())
        except ValueError as error:
            raise BadInput(f"{path}: opponents.{number}: {error}.") from None
    return Ladder(
        file.name, file.rank, tuple(rungs), file.opens and slug(file.opens), file.voice
    ), file.locked
