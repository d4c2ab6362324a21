"""Arena's campaign files: ten opponents, with whatever their writer has pinned."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import Field, PlainValidator

from engine.arena.campaign.state import MATCHES, Ladder, Rung
from engine.arena.cards.model import Card, Terrain
from engine.arena.cards.vocabulary import DECK_SIZE, Style
from gm.errors import BadInput
from gm.files.finding import find, slug
from gm.validation import AnyCase, Emoji, Name, Sentence, Written, load

FOLDER = "campaigns/arena"


# Most campaigns pin nothing, so their first screen does not wait for the card language's schema.
def _read_card(data: object) -> Callable[[float], Card]:
    from gm.games.arena.pinned import PINNED_CARD, card_of

    return partial(card_of, PINNED_CARD.validate_python(data))


def _read_terrain(data: object) -> Terrain:
    from gm.games.arena.card_files import ExactTerrainEntry

    return ExactTerrainEntry.model_validate(data).terrain()


CardAtStrength = Annotated[Callable[[float], Card], PlainValidator(_read_card)]


class PersonaEntry(Written):
    name: Name | None = None
    emoji: Emoji | None = None
    theme: Name | None = None
    style: Annotated[Style, AnyCase] | None = None
    manner: Sentence | None = None
    greeting: Sentence | None = None
    lines: Annotated[tuple[Sentence, ...], Field(max_length=20)] | None = None
    gloat: Sentence | None = None
    lament: Sentence | None = None
    boast: Sentence | None = None
    tells: tuple[Sentence, Sentence, Sentence] | None = None


class OpponentEntry(PersonaEntry):
    level: Annotated[int, Field(ge=1, le=10)]
    strength: Annotated[float, Field(ge=0.4, le=3)] = 1
    sight: bool = False
    terrain: Annotated[Terrain, PlainValidator(_read_terrain)] | None = None
    cards: Annotated[tuple[CardAtStrength, ...], Field(max_length=DECK_SIZE)] = ()

    def rung(self) -> Rung:
        # Not `model_dump`, which would build the whole schema a second time before the first screen.
        persona = {
            key: value for key, value in self if key in PersonaEntry.model_fields and value is not None
        }
        cards = tuple(card(self.strength) for card in self.cards)
        return Rung(self.level, self.strength, persona, self.terrain, cards, self.sight)


class CampaignFile(Written):
    name: Name
    blurb: Sentence = ""
    rank: Annotated[int, Field(ge=0, le=99)] = 0
    locked: bool = False
    opens: Name | None = None
    voice: Name | None = None
    opponents: Annotated[tuple[OpponentEntry, ...], Field(min_length=MATCHES, max_length=MATCHES)]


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
