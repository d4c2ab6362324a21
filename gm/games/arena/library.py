"""Arena's reading of the offline library: the mechanics in packs and word lists, and the opponents."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Self

from pydantic import ConfigDict, Field, model_validator

from engine.arena.cards.vocabulary import DamageType
from engine.arena.design.concepts import Concept, Role, Signature, Word, flaw, usable
from engine.arena.design.styles import Style
from engine.arena.design.terrains import Mood, TerrainConcept
from gm.content.library import Library
from gm.content.packs import Pack, PackCard, PackPlace
from gm.content.wordbook import Filled, Motif, Wordbook
from gm.validation import AnyCase, AnyKeys, Name, Sentence, Written, load

Words = Annotated[tuple[Annotated[Word, AnyCase], ...], Field(max_length=6)]
AnyDamage = Annotated[DamageType, AnyCase]
_NO_OTHER_KEYS = ConfigDict(extra="forbid")


class ConceptEntry(PackCard):
    model_config = _NO_OTHER_KEYS

    role: Annotated[Role, AnyCase]
    abilities: Words = ()
    race: Sentence = ""
    class_: Sentence = Field("", alias="class")
    damage_type: AnyDamage = "physical"
    resists: AnyDamage | None = None
    token: Sentence = ""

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


class TerrainEntry(PackPlace):
    model_config = _NO_OTHER_KEYS

    mood: Annotated[Mood, AnyCase]
    damage_type: AnyDamage = "physical"

    def concept(self) -> TerrainConcept:
        return TerrainConcept(self.name, self.mood, self.damage_type, self.flavor)


class ArenaMotif(Motif):
    damage_type: AnyDamage = "physical"
    styles: tuple[Annotated[Style, AnyCase], ...] = ()


class ArenaWordbook(Wordbook):
    motifs: Annotated[Mapping[str, ArenaMotif], AnyKeys]


class ArenaPack(Pack):
    model_config = _NO_OTHER_KEYS

    style: Annotated[Style, AnyCase]
    words: ArenaMotif = ArenaMotif.model_construct()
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


def read_pack(path: Path) -> ArenaPack:
    return load(ArenaPack, path)


def wordbook(library: Library) -> ArenaWordbook:
    return library.offline(ArenaWordbook, "words")


def roster(library: Library) -> Roster:
    return library.offline(Roster, "rivals")
