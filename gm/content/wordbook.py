"""The word lists of the offline generator."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from gm.text import listing
from gm.validation import AnyKeys, Name, Sentence, Written

Names = Annotated[tuple[Name, ...], Field(max_length=100)]
Filled = Field(min_length=1)


class Motif(Written):
    """The words that go with a subject. `cues` are the words of a theme that call it up."""

    cues: Annotated[tuple[Annotated[Name, AfterValidator(str.casefold)], ...], Field(max_length=100)] = ()
    damage_type: str = "physical"
    styles: tuple[str, ...] = ()
    """These two are for the game that knows their words."""
    adjectives: Names = ()
    folk: Names = ()
    things: Names = ()
    places: Names = ()


class Wordbook(Written):
    """What the generator knows. Nouns and flavours are listed by role, ability or sort."""

    themes: Annotated[Names, Filled]
    given_names: Annotated[Names, Filled]
    nouns: Annotated[dict[str, Names], AnyKeys]
    flavors: Annotated[dict[str, tuple[Sentence, ...]], AnyKeys]
    motifs: Annotated[Mapping[str, Motif], AnyKeys]

    @model_validator(mode="after")
    def _has_words_to_fall_back_on(self) -> Self:
        plain = self.motifs.get("plain", Motif())
        needed = {
            **{f"nouns.{key}": self.nouns.get(key) for key in ("soldier", "evolved")},
            "flavors.unit": self.flavors.get("unit"),
            **{
                f"motifs.plain.{key}": getattr(plain, key)
                for key in ("adjectives", "folk", "things", "places")
            },
        }
        if empty := [key for key, words in needed.items() if not words]:
            raise ValueError(f"{listing(empty)} must not be empty")
        return self
