"""What a model may say about Arena's content: names, flavour and words of the vocabulary, never a number.

Each answer that holds cards has a simple shape, for small models, and a full one, which reads both.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, ClassVar, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema
from pydantic.json_schema import SkipJsonSchema

from engine.arena.cards.model import Card
from engine.arena.cards.vocabulary import DECK_SIZE, Do, Keyword, Role, Target, Trigger, UnitRole
from engine.arena.design.concepts import Concept, Deed, Gift, Rule, Signature, Token, Twist, When, Word
from engine.arena.design.decks import AIMED_CARDS, is_aimed, playable, signed, strikes
from engine.arena.design.grammar import MAX_KEYWORDS, MAX_RULES, flaw
from engine.arena.design.shorthands import BANNERS, TWISTS, signature_of
from engine.arena.design.terrains import Mood, TerrainConcept
from engine.arena.design.upgrades import gift_for
from gm.games.arena.library import AnyDamage
from gm.llm.answer import Answer, Face, Label, Line, Phrase, Title, sized
from gm.text import clean
from gm.validation import AnyCase

_MOST_WORDS = 20
SIMPLE_KEYWORDS = (
    "guard", "siege", "hunter", "shield", "double_strike", "trample", "lifesteal",
    "pierce", "slayer", "armor", "cleave", "thorns", "poison", "regenerate",
)  # fmt: skip
SIMPLE_TRIGGERS = ("on_summon", "on_death", "on_attack", "on_kill", "on_hurt", "on_ally_death")


def _offering(*words: str) -> WithJsonSchema:
    """A schema with fewer words than are understood."""
    return WithJsonSchema({"enum": list(words), "type": "string"})


def _as_list(words: object) -> object:
    """`null` for no abilities, or `"guard, pierce"` for two."""
    if isinstance(words, str):
        return [word for word in words.split(",") if word.strip()]
    return [] if words is None else [words] if isinstance(words, dict) else words


_Listed = BeforeValidator(_as_list)
SimpleWord = Annotated[
    Word, AnyCase, _offering(*SIMPLE_KEYWORDS, *SIMPLE_TRIGGERS, *get_args(Deed), *BANNERS, *TWISTS)
]
Keywords = Annotated[
    list[Annotated[Keyword, AnyCase]], _Listed, Field(json_schema_extra=sized(0, MAX_KEYWORDS))
]
Name = Annotated[str, BeforeValidator(lambda text: text or ""), AfterValidator(lambda text: clean(text, 32))]


class TokenAnswer(Answer):
    exact = ("keywords",)

    name: Title
    emoji: Face = ""
    role: Annotated[UnitRole, AnyCase] = "soldier"
    race: Label = ""
    class_: Label = Field(default="", alias="class")
    keywords: Keywords = Field(default_factory=list)

    def token(self) -> Token:
        return Token(
            self.name, self.role, self.race, self.class_, tuple(dict.fromkeys(self.keywords)), self.emoji
        )


class RuleAnswer(Answer):
    exact = ("when", "target", "gives", "token", "twists")

    when: Annotated[When, AnyCase] = "on_summon"
    do: Annotated[Do, AnyCase]
    target: Annotated[Target, AnyCase] | None = None
    match: Name = ""
    gives: Annotated[Gift, AnyCase] | None = None
    token: TokenAnswer | None = None
    twists: Annotated[list[Annotated[Twist, AnyCase]], _Listed] = Field(default_factory=list)
    about: Name = ""

    def rule(self) -> Rule:
        token = self.token.token() if self.token else None
        when = self.when if "when" in self.model_fields_set else None
        twists = tuple(dict.fromkeys(self.twists))
        return Rule(self.do, self.target, self.gives, when, self.match, self.about, twists, token)


Rules = Annotated[list[RuleAnswer], _Listed, Field(json_schema_extra=sized(0, MAX_RULES - 1))]


class CardAnswer(Answer):
    name: Title
    emoji: Face = ""
    role: Annotated[Role, AnyCase]
    race: Label = ""
    class_: Label = Field(default="", alias="class")
    damage_type: AnyDamage = "physical"
    abilities: Annotated[list[SimpleWord], _Listed, Field(json_schema_extra=sized(1, 3))]
    flavor: Line = ""

    def concept(self, signature: Signature | None = None) -> Concept:
        words = tuple(self.abilities[:_MOST_WORDS])
        return Concept(
            self.name,
            self.role,
            words,
            self.race,
            self.class_,
            self.damage_type,
            self.flavor,
            emoji=self.emoji,
        )


class FullCardAnswer(CardAnswer):
    exact = ("abilities", "keywords", "rules", "resists", "weak_to")

    abilities: SkipJsonSchema[Annotated[list[SimpleWord], _Listed]] = Field(default_factory=list)
    keywords: Keywords = Field(default_factory=list)
    slays: Name = ""
    resists: AnyDamage | None = None
    weak_to: AnyDamage | None = None
    signature: bool = False
    rules: Rules = Field(default_factory=list)

    def concept(self, signature: Signature | None = None) -> Concept:
        concept = replace(
            super().concept(),
            abilities=tuple(dict.fromkeys([*self.keywords, *self.abilities]))[:_MOST_WORDS],
            rules=tuple(rule.rule() for rule in self.rules),
            resists=self.resists,
            weak_to=self.weak_to,
            slays=self.slays,
        )
        return signed(concept, signature) if signature and self.signature else concept


class DeckAnswer(Answer):
    card: ClassVar[type[CardAnswer]] = CardAnswer

    signature_name: Label = ""
    signature_trigger: Annotated[Trigger, AnyCase, _offering(*SIMPLE_TRIGGERS)] = "on_summon"
    signature_deed: Annotated[Deed, AnyCase] = "strike"
    signature_rule: SkipJsonSchema[RuleAnswer | None] = None
    cards: Annotated[list[CardAnswer], Field(json_schema_extra=sized(DECK_SIZE, DECK_SIZE))]

    def concepts(self) -> list[Concept]:
        signature = self.signature()
        return [card.concept(signature) for card in self.cards]

    def signature(self) -> Signature | None:
        words = self.signature_trigger, self.signature_deed
        return signature_of(self.signature_name, words) if self.signature_name else None

    def lack(self) -> Callable[[Concept], bool] | None:
        """The test that one more card must pass. Simple cards have no word for aiming, so none is asked."""
        deck = playable(self.concepts())
        if not any(map(strikes, deck)):
            return strikes
        can_aim = any(isinstance(card, FullCardAnswer) and card.rules for card in self.cards)
        return is_aimed if can_aim and sum(map(is_aimed, deck)) < AIMED_CARDS else None

    def joined(self, later: Self) -> Self:
        """The cards of both attempts, the earlier first.

        In a full deck, a card with what it lacks replaces its namesake, or else the last that has not.
        """
        cards, deck = list(self.cards), playable(self.concepts())
        new = [card for card in later.cards if card not in cards]
        if len(deck) == DECK_SIZE and (mends := self.lack()):
            names = [concept.name.casefold() for concept in deck if not (strikes(concept) or mends(concept))]
            for card in [card for card in new if not flaw(card.concept()) and mends(card.concept())][:1]:
                gone = card.name.casefold() if card.name.casefold() in names or not names else names[-1]
                cards = [card if old.name.casefold() == gone else old for old in cards]
        return (self if self.cards else later).model_copy(update={"cards": cards + new})


class FullDeckAnswer(DeckAnswer):
    card = FullCardAnswer

    signature_trigger: SkipJsonSchema[Annotated[Trigger, AnyCase]] = "on_summon"
    signature_deed: SkipJsonSchema[Annotated[Deed, AnyCase]] = "strike"
    signature_rule: RuleAnswer | None = None
    cards: Annotated[list[FullCardAnswer], Field(json_schema_extra=sized(DECK_SIZE, DECK_SIZE))]  # type: ignore[assignment]

    def signature(self) -> Signature | None:
        if self.signature_rule:
            return Signature(self.signature_name or "Signature", self.signature_rule.rule())
        return super().signature() if "signature_deed" in self.model_fields_set else None


class RevisionAnswer(DeckAnswer):
    remove: SkipJsonSchema[Annotated[list[Name], _Listed]] = Field(default_factory=list)
    impossible: Line = ""


class FullRevisionAnswer(Answer):
    remove: Annotated[list[Name], _Listed] = Field(default_factory=list)
    cards: list[FullCardAnswer] = Field(default_factory=list)
    impossible: Line = ""

    exact = ("cards",)


class RivalAnswer(Answer):
    name: Title
    emoji: Face = ""
    theme: Phrase
    manner: Line = ""
    greeting: Line = ""
    taunts: Annotated[list[Line], Field(json_schema_extra=sized(2, 3))]
    gloat: Line = ""
    lament: Line = ""
    tells: Annotated[list[Phrase], Field(json_schema_extra=sized(3, 3))] = Field(default_factory=list)


class TerrainAnswer(Answer):
    name: Title
    emoji: Face = ""
    mood: Annotated[Mood, AnyCase]
    damage_type: AnyDamage = "physical"
    flavor: Line = ""

    def concept(self) -> TerrainConcept:
        return TerrainConcept(self.name, self.mood, self.damage_type, self.flavor, emoji=self.emoji)


class EvolutionAnswer(Answer):
    name: Title
    ability: SimpleWord
    flavor: Line = ""

    def gift(self, card: Card) -> Concept:
        return gift_for(card, (self.ability,))


class FullEvolutionAnswer(EvolutionAnswer):
    exact = ("ability", "keywords", "rules")

    ability: SkipJsonSchema[SimpleWord | None] = None  # type: ignore[assignment]
    keywords: Keywords = Field(default_factory=list)
    rules: Rules = Field(default_factory=list)

    def gift(self, card: Card) -> Concept:
        words: list[Word] = [*self.keywords, *filter(None, [self.ability])]
        return gift_for(card, tuple(words), tuple(rule.rule() for rule in self.rules))


class SpoilsAnswer(Answer):
    evolutions: Annotated[list[EvolutionAnswer], Field(json_schema_extra=sized(3, 3))]
    new_card: CardAnswer


class FullSpoilsAnswer(SpoilsAnswer):
    evolutions: Annotated[list[FullEvolutionAnswer], Field(json_schema_extra=sized(3, 3))]  # type: ignore[assignment]
    new_card: FullCardAnswer
