"""What a model may say about Arena's content: names, flavour and words of the vocabulary, never a number."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from engine.arena.cards.vocabulary import Trigger
from engine.arena.design.concepts import Concept, Deed, Role, Signature, Word
from engine.arena.design.decks import DECK_SIZE
from engine.arena.design.terrains import Mood, TerrainConcept
from gm.games.arena.library import AnyDamage
from gm.llm.answer import Answer, Label, Line, Phrase, Title, sized
from gm.validation import AnyCase


def _as_list(words: object) -> object:
    """`null` for no abilities, or `"guard, pierce"` for two."""
    if isinstance(words, str):
        return [word for word in words.split(",") if word.strip()]
    return [] if words is None else words


class CardAnswer(Answer):
    name: Title
    role: Annotated[Role, AnyCase]
    race: Label = ""
    class_: Label = Field(default="", alias="class")
    damage_type: AnyDamage = "physical"
    abilities: Annotated[
        list[Annotated[Word, AnyCase]], BeforeValidator(_as_list), Field(json_schema_extra=sized(1, 3))
    ]
    flavor: Line = ""

    def concept(self) -> Concept:
        words = tuple(self.abilities)
        return Concept(self.name, self.role, words, self.race, self.class_, self.damage_type, self.flavor)


class DeckAnswer(Answer):
    signature_name: Label = ""
    signature_trigger: Annotated[Trigger, AnyCase] = "on_summon"
    signature_deed: Annotated[Deed, AnyCase] = "strike"
    cards: Annotated[list[CardAnswer], Field(json_schema_extra=sized(DECK_SIZE, DECK_SIZE))]

    def concepts(self) -> list[Concept]:
        return [card.concept() for card in self.cards]

    def signature(self) -> Signature | None:
        signature = Signature(self.signature_name, (self.signature_trigger, self.signature_deed))
        return signature if signature.name and signature.is_sound else None

    def joined(self, later: "DeckAnswer") -> "DeckAnswer":
        """The cards of both attempts, the earlier first."""
        new = [card for card in later.cards if card not in self.cards]
        return (self if self.cards else later).model_copy(update={"cards": self.cards + new})


class RevisionAnswer(DeckAnswer):
    impossible: Line = ""


class RivalAnswer(Answer):
    name: Title
    theme: Phrase
    manner: Line = ""
    greeting: Line = ""
    taunts: Annotated[list[Line], Field(json_schema_extra=sized(2, 3))]
    gloat: Line = ""
    lament: Line = ""


class TerrainAnswer(Answer):
    name: Title
    mood: Annotated[Mood, AnyCase]
    damage_type: AnyDamage = "physical"
    flavor: Line = ""

    def concept(self) -> TerrainConcept:
        return TerrainConcept(self.name, self.mood, self.damage_type, self.flavor)


class EvolutionAnswer(Answer):
    name: Title
    ability: Annotated[Word, AnyCase]
    flavor: Line = ""


class SpoilsAnswer(Answer):
    evolutions: Annotated[list[EvolutionAnswer], Field(json_schema_extra=sized(3, 3))]
    new_card: CardAnswer
