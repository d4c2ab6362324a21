"""Arena's campaign files: opponents, with whatever their writer has pinned."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import Field, PlainValidator

from engine.arena.campaign.state import MAX_OPPONENTS, Ladder, Rung
from engine.arena.campaign.story import Hero
from engine.arena.cards.model import Card, Terrain
from engine.arena.cards.vocabulary import DECK_SIZE, Style
from gm.errors import BadInput
from gm.files.finding import find, slug
from gm.games.arena import stored
from gm.games.arena.story_files import EpisodeEntry, LoreEntry, StoryEntry
from gm.games.kit import Campaign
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


class OpponentEntry(PersonaEntry, EpisodeEntry):
    level: Annotated[int, Field(ge=1, le=10)]
    strength: Annotated[float, Field(ge=0.4, le=3)] = 1
    sight: bool = False
    boss: bool | None = None
    terrain: Annotated[Terrain, PlainValidator(_read_terrain)] | None = None
    cards: Annotated[tuple[CardAtStrength, ...], Field(max_length=DECK_SIZE)] = ()

    def rung(self) -> Rung:
        # Not `model_dump`, which would build the whole schema a second time before the first screen.
        persona = {
            key: value for key, value in self if key in PersonaEntry.model_fields and value is not None
        }
        cards = tuple(card(self.strength) for card in self.cards)
        return Rung(self.level, self.strength, persona, self.terrain, cards, self.sight, self.boss)


class HeroEntry(Written):
    theme: Name
    cards: Annotated[tuple[CardAtStrength, ...], Field(max_length=DECK_SIZE)] = ()

    def hero(self) -> Hero:
        return Hero(self.theme, tuple(card(1) for card in self.cards))


class CampaignFile(StoryEntry):
    name: Name
    blurb: Sentence = ""
    rank: Annotated[int, Field(ge=0, le=99)] = 0
    locked: bool = False
    opens: Name | None = None
    voice: Name | None = None
    hero: HeroEntry | None = None
    lore: Annotated[tuple[LoreEntry, ...], Field(max_length=stored.LORE)] = ()
    opponents: Annotated[tuple[OpponentEntry, ...], Field(min_length=1, max_length=MAX_OPPONENTS)]


def describe(home: Path, name: str) -> Campaign:
    file = load(CampaignFile, find(home, FOLDER, ".toml", name, "Arena campaign"))
    return Campaign(
        name=name,
        title=file.name,
        blurb=file.blurb,
        rank=file.rank,
        is_story=bool(file.prologue or file.scenes or file.hero),
        has_own_deck=file.hero is not None,
        is_locked=file.locked,
    )


def load_ladder(home: Path, name: str) -> tuple[Ladder, bool]:
    """The ladder, and whether it must be unlocked first."""
    path = find(home, FOLDER, ".toml", name, "Arena campaign")
    file, rungs, where = load(CampaignFile, path), [], ""
    try:
        story = file.story(file.opponents)
        for number, opponent in enumerate(file.opponents, 1):
            where = f"opponents.{number}: "
            rungs.append(opponent.rung())
        where = "hero: "
        hero = file.hero.hero() if file.hero else None
    except ValueError as error:
        raise BadInput(f"{path}: {where}{error}.") from None
    opens, lore = file.opens and slug(file.opens), tuple(entry.lore() for entry in file.lore)
    ladder = Ladder(file.name, file.rank, tuple(rungs), opens, file.voice, story, hero, lore, slug(name))
    return ladder, file.locked
