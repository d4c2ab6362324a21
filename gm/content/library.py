"""Theme packs, and the word lists of the offline generator."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from engine.arena.cards.vocabulary import DamageType
from engine.arena.design.concepts import Concept, Role, Signature, Word, flaw, usable
from engine.arena.design.styles import Style
from engine.arena.design.terrains import Mood, TerrainConcept
from gm.errors import BadInput
from gm.files.finding import layered, packaged, slug
from gm.text import listing
from gm.validation import AnyCase, AnyKeys, Name, Sentence, Written, load

Words = Annotated[tuple[Annotated[Word, AnyCase], ...], Field(max_length=6)]
Names = Annotated[tuple[Name, ...], Field(max_length=100)]
Filled = Field(min_length=1)
AnyDamage = Annotated[DamageType, AnyCase]


class ConceptEntry(Written):
    name: Name
    role: Annotated[Role, AnyCase]
    abilities: Words = ()
    race: Sentence = ""
    class_: Sentence = Field("", alias="class")
    damage_type: AnyDamage = "physical"
    resists: AnyDamage | None = None
    token: Sentence = ""
    flavor: Sentence = ""

    @model_validator(mode="after")
    def _makes_a_card(self) -> Self:
        if unusable := [word for word in self.abilities if word not in usable(self.role, self.abilities)]:
            raise ValueError(f"{self.name}: a {self.role} cannot carry {', '.join(unusable)} beside the rest")
        if reason := flaw(self.concept()):
            raise ValueError(f"{self.name}: {reason}")
        return self

    def concept(self) -> Concept:
        return Concept(**{field: getattr(self, field) for field in ConceptEntry.model_fields})


class SignatureEntry(Written):
    name: Name
    abilities: Words
    token: Sentence = ""

    @model_validator(mode="after")
    def _is_a_mechanic(self) -> Self:
        if not self.signature().is_sound:
            raise ValueError(f"{self.name}: a signature is a trigger and a deed, and perhaps a twist")
        return self

    def signature(self) -> Signature:
        return Signature(self.name, self.abilities, self.token)


class TerrainEntry(Written):
    name: Name
    mood: Annotated[Mood, AnyCase]
    damage_type: AnyDamage = "physical"
    flavor: Sentence = ""

    def concept(self) -> TerrainConcept:
        return TerrainConcept(self.name, self.mood, self.damage_type, self.flavor)


class Motif(Written):
    """The words that go with a subject. `cues` are the words of a theme that call it up."""

    cues: Annotated[tuple[Annotated[Name, AfterValidator(str.casefold)], ...], Field(max_length=100)] = ()
    damage_type: AnyDamage = "physical"
    styles: tuple[Annotated[Style, AnyCase], ...] = ()
    adjectives: Names = ()
    folk: Names = ()
    things: Names = ()
    places: Names = ()


class Pack(Written):
    name: Name
    blurb: Sentence = ""
    style: Annotated[Style, AnyCase]
    words: Motif = Motif.model_construct()
    signatures: Annotated[tuple[SignatureEntry, ...], Field(min_length=1, max_length=20)]
    terrains: Annotated[tuple[TerrainEntry, ...], Field(max_length=50)] = ()
    cards: Annotated[tuple[ConceptEntry, ...], Field(min_length=1, max_length=200)]


class RivalEntry(Written):
    name: Name
    theme: Name
    style: Annotated[Style, AnyCase]
    manner: Sentence
    greeting: Sentence
    lines: Annotated[tuple[Sentence, ...], Field(max_length=20)]
    gloat: Sentence
    lament: Sentence
    boast: Sentence = ""
    signature: SignatureEntry | None = None
    """A boss's."""
    terrain: TerrainEntry


class Roster(Written):
    rivals: Annotated[tuple[RivalEntry, ...], Filled]
    bosses: Annotated[tuple[RivalEntry, ...], Filled]


class Wordbook(Written):
    """What the generator knows. Nouns and flavours are listed by role, ability or sort."""

    themes: Annotated[Names, Filled]
    given_names: Annotated[Names, Filled]
    nouns: Annotated[dict[str, Names], AnyKeys]
    flavors: Annotated[dict[str, tuple[Sentence, ...]], AnyKeys]
    motifs: Annotated[dict[str, Motif], AnyKeys]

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


class Library:
    def __init__(self, home: Path) -> None:
        self._home = home

    def pack_files(self) -> dict[str, Path]:
        return layered(self._home, "themes", ".toml")

    def pack(self, theme: str) -> Pack | None:
        """The pack of that name. It is read anew each time, so a writer's edit shows at once."""
        path = self.pack_files().get(slug(theme))
        return load(Pack, path) if path else None

    def pack_names(self) -> list[str]:
        """Of the packs that load: one that is broken hides no other."""
        names = []
        for stem, path in self.pack_files().items():
            try:
                name = load(Pack, path).name
            except BadInput:
                continue
            names.append(name if slug(name) == stem else stem)
        return names

    @cached_property
    def wordbook(self) -> Wordbook:
        return load(Wordbook, self._offline("words"))

    @cached_property
    def roster(self) -> Roster:
        return load(Roster, self._offline("rivals"))

    def _offline(self, stem: str) -> Path:
        own = self._home / "themes" / "offline" / f"{stem}.toml"
        return own if own.exists() else packaged("themes") / "offline" / own.name
