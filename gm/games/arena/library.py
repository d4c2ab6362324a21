"""Arena's reading of the offline library: the mechanics in packs and word lists, and the opponents."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from engine.arena.cards.vocabulary import DamageType, Do, Keyword, Role, Style, Target, UnitRole
from engine.arena.design.concepts import Concept, Gift, Rule, Signature, Token, Twist, When, Word
from engine.arena.design.decks import signed
from engine.arena.design.grammar import MAX_KEYWORDS, MAX_RULES, flaw
from engine.arena.design.laws import LAWS
from engine.arena.design.shorthands import idle_words, signature_of
from engine.arena.design.terrains import Mood, TerrainConcept
from gm.content.library import Library
from gm.content.packs import Pack, PackCard, PackPlace, PackRule
from gm.content.qualities import Qualities, Quality
from gm.content.wordbook import Filled, Motif, Wordbook
from gm.validation import AnyCase, AnyKeys, Emoji, Name, Sentence, Written, load

Words = Annotated[tuple[Annotated[Word, AnyCase], ...], Field(max_length=6)]
AnyDamage = Annotated[DamageType, AnyCase]
_NO_OTHER_KEYS = ConfigDict(extra="forbid")


class TokenEntry(Written):
    name: Sentence = ""
    emoji: Emoji = ""
    role: Annotated[UnitRole, AnyCase] = "soldier"
    race: Sentence = ""
    class_: Sentence = Field("", alias="class")
    keywords: Annotated[tuple[Annotated[Keyword, AnyCase], ...], Field(max_length=MAX_KEYWORDS)] = ()


class RuleEntry(PackRule):
    model_config = _NO_OTHER_KEYS

    when: Annotated[When, AnyCase] | None = None
    do: Annotated[Do, AnyCase]
    target: Annotated[Target, AnyCase] | None = None
    match: Sentence = ""
    gives: Annotated[Gift, AnyCase] | None = None
    token: TokenEntry | None = None
    twists: Annotated[tuple[Annotated[Twist, AnyCase], ...], Field(max_length=8)] = ()
    about: Sentence = ""

    def rule(self) -> Rule:
        token = Token(**dict(self.token)) if self.token else None
        return Rule(self.do, self.target, self.gives, self.when, self.match, self.about, self.twists, token)


Rules = Annotated[tuple[RuleEntry, ...], Field(max_length=MAX_RULES)]


class ConceptEntry(PackCard):
    model_config = _NO_OTHER_KEYS

    role: Annotated[Role, AnyCase]
    abilities: Words = ()
    keywords: Annotated[tuple[Annotated[Keyword, AnyCase], ...], Field(max_length=MAX_KEYWORDS)] = ()
    """Also welcome in `abilities`. A model's answer has them here."""
    rules: Rules = ()
    race: Sentence = ""
    class_: Sentence = Field("", alias="class")
    damage_type: AnyDamage = "physical"
    resists: AnyDamage | None = None
    weak_to: AnyDamage | None = None
    slays: Sentence = ""
    token: Sentence = ""
    signature: Sentence = ""

    @model_validator(mode="after")
    def _makes_a_card(self) -> Self:
        concept = self.concept()
        if idle := idle_words(concept):
            raise ValueError(f"{self.name}: a {self.role} cannot carry {', '.join(idle)} beside the rest")
        # A signature may be all that it does, and the pack checks its bearers.
        if not self.signature and (reason := flaw(concept)):
            raise ValueError(f"{self.name}: {reason}")
        return self

    def concept(self) -> Concept:
        fields = dict(self)
        del fields["hero"]
        fields["rules"] = tuple(entry.rule() for entry in self.rules)
        fields["abilities"] = (*fields.pop("keywords"), *self.abilities)
        return Concept(**fields)


class SignatureEntry(Written):
    name: Name
    abilities: Words = ()
    token: Sentence = ""
    rule: RuleEntry | None = None

    @model_validator(mode="after")
    def _is_a_mechanic(self) -> Self:
        self.signature()
        return self

    def signature(self) -> Signature:
        if self.rule and not self.abilities:
            if reason := flaw(Concept("", "soldier", rules=(self.rule.rule(),))):
                raise ValueError(f"{self.name}: {reason}")
            return Signature(self.name, self.rule.rule())
        if self.rule or not (signature := signature_of(self.name, self.abilities, self.token)):
            raise ValueError(
                f"{self.name}: a signature is a trigger and a deed, and perhaps a twist; or a `rule`"
            )
        return signature


class TerrainEntry(PackPlace):
    model_config = _NO_OTHER_KEYS

    mood: Annotated[Mood, AnyCase]
    damage_type: AnyDamage = "physical"
    rules: Rules = ()

    @model_validator(mode="after")
    def _can_be_laid(self) -> Self:
        self.concept().abilities()
        return self

    def concept(self) -> TerrainConcept:
        rules = tuple(entry.rule() for entry in self.rules)
        return TerrainConcept(self.name, self.mood, self.damage_type, self.flavor, rules, emoji=self.emoji)


class ArenaMotif(Motif):
    damage_type: AnyDamage = "physical"
    styles: tuple[Annotated[Style, AnyCase], ...] = ()


class ArenaWordbook(Wordbook):
    motifs: Annotated[Mapping[str, ArenaMotif], AnyKeys]


class ArenaQuality(Quality):
    """What it gives to a few of a deck's units: a keyword or a rule, and perhaps a damage type."""

    model_config = _NO_OTHER_KEYS

    damage_type: AnyDamage | None = None
    keyword: Annotated[Keyword, AnyCase] | None = None
    rule: RuleEntry | None = None


class ArenaQualities(Qualities):
    qualities: Annotated[Mapping[str, ArenaQuality], AnyKeys]


class ArenaPack(Pack):
    model_config = _NO_OTHER_KEYS

    style: Annotated[Style, AnyCase]
    words: ArenaMotif = ArenaMotif.model_construct()
    signatures: Annotated[tuple[SignatureEntry, ...], Field(max_length=20)] = ()
    terrains: Annotated[tuple[TerrainEntry, ...], Field(max_length=50)] = ()
    cards: Annotated[tuple[ConceptEntry, ...], Field(min_length=1, max_length=200)]

    @model_validator(mode="after")
    def _bearers_make_cards(self) -> Self:
        for concept in self.concepts():
            if reason := flaw(concept):
                raise ValueError(f"{concept.name}: {reason}")
        return self

    def concepts(self) -> list[Concept]:
        """A card that names one of the pack's signatures gains its rule."""
        known = {entry.name.casefold(): entry.signature() for entry in self.signatures}
        for card in self.cards:
            if card.signature and card.signature.casefold() not in known:
                raise ValueError(f"{card.name}: the pack has no signature called “{card.signature}”")
        return [
            signed(card.concept(), known[card.signature.casefold()]) if card.signature else card.concept()
            for card in self.cards
        ]


def _known_law(name: str) -> str:
    if name.casefold() not in LAWS:
        raise ValueError(f"use one of {', '.join(LAWS)}")
    return name.casefold()


class PhaseEntry(Written):
    card: ConceptEntry
    words: Sentence = ""
    sight: bool = False


class RivalEntry(Written):
    name: Name
    emoji: Emoji = ""
    theme: Name
    style: Annotated[Style, AnyCase]
    manner: Sentence
    greeting: Sentence
    lines: Annotated[tuple[Sentence, ...], Field(max_length=20)]
    gloat: Sentence
    lament: Sentence
    boast: Sentence = ""
    tells: Annotated[tuple[Sentence, ...], Field(max_length=3)] = ()
    terrain: TerrainEntry
    law: Annotated[str, AfterValidator(_known_law)] | None = None
    # A boss's.
    omens: Annotated[tuple[Sentence, ...], Field(max_length=20)] = ()
    signature: SignatureEntry | None = None
    card: ConceptEntry | None = None
    phases: Annotated[tuple[PhaseEntry, ...], Field(max_length=3)] = ()


class Roster(Written):
    rivals: Annotated[tuple[RivalEntry, ...], Filled]
    bosses: Annotated[tuple[RivalEntry, ...], Filled]


def read_pack(path: Path) -> ArenaPack:
    return load(ArenaPack, path)


def wordbook(library: Library) -> ArenaWordbook:
    return library.offline(ArenaWordbook, "words")


def qualities(library: Library) -> ArenaQualities:
    return library.offline(ArenaQualities, "qualities")


def roster(library: Library) -> Roster:
    return library.offline(Roster, "rivals")
