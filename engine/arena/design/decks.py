"""The rules of a playable deck, and how one is put together from concepts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from engine.arena.cards.model import Ability, Card, Filter, effects_of, in_order
from engine.arena.cards.vocabulary import DECK_SIZE, ENEMIES, SINGLE_TARGETS
from engine.arena.design.builds import BUILDS
from engine.arena.design.concepts import Concept, Rule, Signature, Word
from engine.arena.design.forge import forge
from engine.arena.design.grammar import abilities_of, flaw
from engine.arena.design.prices import appraise, budget
from engine.arena.design.shorthands import has, keywords_of, rules_of
from engine.arena.design.trim import trim
from engine.numerals import add_up
from engine.rng import Rng

MIN_UNITS = 7
SIGNATURE_CARDS = 3
NO_EFFECT_DAMAGE = "a deck needs a card that deals effect damage to enemy units, or some walls never fall"
AIMED_CARDS = 2
_STRIKE = Rule("damage", "enemy_unit", when="on_summon", twists=("aimed",))
_REACHERS = 3
_CHEAP_CARDS = 3


def playable(concepts: Iterable[Concept]) -> list[Concept]:
    """The first twelve that make a card, each name once, leaving room for enough units."""
    by_name: dict[str, Concept] = {}
    for concept in concepts:
        room = concept.is_unit or sum(not kept.is_unit for kept in by_name.values()) < DECK_SIZE - MIN_UNITS
        if room and len(by_name) < DECK_SIZE and flaw(concept) is None:
            by_name.setdefault(concept.name.casefold(), concept)
    return list(by_name.values())


def strikes(concept: Concept) -> bool:
    """Whether it has the effect damage that AR-28 asks of every deck."""
    effects = effects_of(abilities_of(concept))
    return any(effect.do == "damage" and effect.target in ENEMIES and not effect.match for effect in effects)


def is_aimed(concept: Concept) -> bool:
    """Whether its owner picks a target for it."""
    picks = ("aimed", None) if concept.role == "spell" else ("aimed",)
    effects = effects_of(abilities_of(concept))
    return concept.role == "equipment" or any(e.target in SINGLE_TARGETS and e.pick in picks for e in effects)


def shortcomings(concepts: Sequence[Concept]) -> list[str]:
    """Why these concepts are not enough for a deck."""
    deck = playable(concepts)
    if len(deck) == DECK_SIZE:
        return [] if any(map(strikes, deck)) else [NO_EFFECT_DAMAGE]
    flaws = [f"{concept.name}: {reason}" for concept in concepts if (reason := flaw(concept))]
    need = f"a deck needs {DECK_SIZE} cards with different names, {MIN_UNITS} or more of them units"
    return [f"{need}, and only {len(deck)} can be used", *flaws[:4]]


def unmet_labels(concepts: Sequence[Concept]) -> list[str]:
    """Where a card speaks of friends that the deck does not hold."""
    on_field: set[str] = {"unit"}
    for concept in concepts:
        tokens = [effect.token for effect in effects_of(abilities_of(concept)) if effect.token]
        kin = (concept.race, concept.class_, concept.damage_type, *keywords_of(concept)) * concept.is_unit
        on_field.update(map(str.casefold, (concept.name, concept.kind, *kin)), *(t.labels for t in tokens))
    in_hand = on_field | {concept.class_.casefold() for concept in concepts}
    unmet = (
        f"{concept.name} speaks of “{friend.label}”, and no {noun} has that name, race or class"
        for concept in concepts
        for ability in abilities_of(concept)
        for friend, noun in friends(ability)
        if friend
        and friend.label
        and friend.label.casefold() not in (in_hand if noun == "card" else on_field)
    )
    return list(dict.fromkeys(unmet))


def friends(ability: Ability) -> Iterator[tuple[Filter | None, str]]:
    """Each filter on its own side, and whether that looks at a `card` or a `unit`."""
    if ability.id in ("aura", "on_ally_death", "on_ally_summon", "on_spell"):
        yield ability.match, "card" if ability.id == "on_spell" else "unit"
    if effect := ability.effect:
        if effect.target not in ENEMIES and effect.do != "tax":
            yield effect.match, "unit" if effect.target else "card"
        if effect.when != "against":
            yield effect.about, "card" if effect.when == "after" else "unit"
        if effect.count in ("allies", "cards"):
            yield effect.per, "card" if effect.count == "cards" else "unit"


def bears(concept: Concept, signature: Signature) -> bool:
    """Whether its author gave it the signature, by name or by writing the same trigger and deed first."""
    rule = signature.rule
    same = [
        (r.when, r.do, r.target, r.gives) == (rule.when, rule.do, rule.target, rule.gives)
        for r in rules_of(concept)
    ]
    return concept.signature == signature.name or same[:1] == [True]


def signed(concept: Concept, signature: Signature) -> Concept:
    """The concept with the signature as its first rule, and all that it had."""
    rule = signature.rule
    if "per_ally" in rule.twists and not rule.about:
        rule = replace(rule, about=concept.race)
    written = bears(replace(concept, signature=""), signature)
    return replace(
        concept, signature=signature.name, rules=concept.rules if written else (rule, *concept.rules)
    )


def unsigned(concept: Concept) -> Concept:
    """Without its signature's rule, if it is a card without that."""
    if not concept.signature:
        return concept
    bare = replace(concept, signature="", rules=concept.rules[1:])
    return replace(concept, signature="") if flaw(bare) else bare


@dataclass(frozen=True, slots=True)
class Assembly:
    concepts: tuple[Concept, ...]
    additions: tuple[str, ...]
    """What was added to the author's cards, in words for a player or a writer."""


def assemble(
    authored: Iterable[Concept],
    spares: Iterable[Concept],
    signature: Signature | None,
    boss: Signature | None = None,
) -> Assembly:
    """A deck of an author's cards, as they were written, filled up with the generator's.

    Only the generator's cards are reshaped. An author's gain a rule when nothing else will do.
    """
    authored = list(authored)
    own = playable(authored)
    if not any(map(strikes, own)) and (
        striker := next((c for c in authored if not flaw(c) and strikes(c)), None)
    ):
        own = playable([striker, *own])
    if sum(map(is_aimed, own)) < AIMED_CARDS:
        aimed = [concept for concept in authored if not flaw(concept) and is_aimed(concept)]
        own = playable([*aimed[:AIMED_CARDS], *[c for c in own if strikes(c)][:1], *own])
    draft = _Draft(playable([*own, *spares]), len(own))
    draft.shape_curve()
    if boss:
        draft.sign(boss, SIGNATURE_CARDS + 2)
    elif signature and not any(concept.signature for concept in draft.deck):
        draft.deck = [signed(c, signature) if c in own and bears(c, signature) else c for c in draft.deck]
        if not any(concept.signature for concept in draft.deck):
            draft.sign(signature, SIGNATURE_CARDS)
    draft.arm()
    return Assembly(tuple(draft.deck), tuple(draft.additions))


class _Draft:
    """The first `authored` cards of the deck are an author's."""

    def __init__(self, deck: list[Concept], authored: int) -> None:
        self.deck, self.authored = deck, authored
        self.additions: list[str] = []

    def shape_curve(self) -> None:
        self._reshape(_CHEAP_CARDS, lambda c: _least_cost(c) <= 3, lambda c: replace(c, role="soldier"))
        self._reshape(
            1, lambda c: c.role in ("swarm", "brute", "titan"), lambda c: replace(c, role="brute"), heavy=True
        )

    def sign(self, signature: Signature, count: int) -> None:
        def is_bearer(concept: Concept) -> bool:
            return concept.signature == signature.name

        self._reshape(count, is_bearer, lambda c: signed(_with_only(c, ()), signature))
        if not any(map(is_bearer, self.deck)) or count > SIGNATURE_CARDS:
            names = self._add(count, is_bearer, lambda c: c if c.signature else signed(c, signature))
            if names:
                self.additions.append(
                    f"No card had the signature {signature.name}, so it was given to {names}."
                )

    def arm(self) -> None:
        """Effect damage (AR-28), ways to a fortress behind an army, and cards to aim."""

        def surely(test: Callable[[Concept], bool]) -> Callable[[Concept], bool]:
            return lambda concept: test(concept) and not has(concept, "below_half", "on_kill")

        self._reshape(
            1, surely(strikes), lambda c: c if c.signature else _with_only(c, ("on_summon", "strike"))
        )
        self._reshape(
            _REACHERS,
            lambda c: has(c, "trample", "siege", "burn"),
            lambda c: replace(c, abilities=("trample", *c.abilities)),
            heavy=True,
        )
        if name := self._add(1, strikes, _striking):
            self.additions.append(
                f"No card could harm a unit behind a wall, so {name} now strikes on arrival."
            )
        self._reshape(AIMED_CARDS, is_aimed, _aiming)
        if names := self._add(AIMED_CARDS, is_aimed, _striking):
            self.additions.append(f"A deck needs two cards to aim, so an aimed strike was given to {names}.")

    def _reshape(
        self,
        count: int,
        test: Callable[[Concept], bool],
        give: Callable[[Concept], Concept],
        heavy: bool = False,
    ) -> None:
        self._ensure(range(self.authored, len(self.deck)), count, test, give, heavy)

    def _add(self, count: int, test: Callable[[Concept], bool], give: Callable[[Concept], Concept]) -> str:
        return ", ".join(self._ensure(range(len(self.deck)), count, test, give, heavy=False))

    def _ensure(
        self,
        places: range,
        count: int,
        test: Callable[[Concept], bool],
        give: Callable[[Concept], Concept],
        heavy: bool,
    ) -> list[str]:
        """Change the best suited units until `count` cards pass the test. Returns their names."""
        deck = self.deck
        if (wanted := count - sum(map(test, deck))) <= 0:
            return []
        changed = {n: give(deck[n]) for n in places if deck[n].is_unit and not test(deck[n])}

        def suitability(place: int) -> tuple[int, bool, bool, int, int]:
            concept = deck[place]
            return (
                len(rules_of(concept)),
                has(concept, "siege", "passive")
                and has(changed[place], "on_kill"),  # it would hardly ever kill
                BUILDS[concept.role].amount > 1,  # each of a crowd would pay for the ability
                -_least_cost(concept) if heavy else _least_cost(concept),
                len(concept.abilities),
            )

        chosen = sorted((n for n, new in changed.items() if not flaw(new) and test(new)), key=suitability)[
            :wanted
        ]
        for place in chosen:
            deck[place] = changed[place]
        return [deck[place].name for place in chosen]


def _striking(concept: Concept) -> Concept:
    return replace(concept, rules=(*rules_of(concept), _STRIKE), abilities=_keywords(concept))


def _aiming(concept: Concept) -> Concept:
    """With its own deed aimed, if that falls on one enemy."""
    rules = rules_of(concept)
    if concept.signature or not rules or rules[0].target != "enemy_unit":
        return _striking(concept)
    aimed = replace(rules[0], twists=(*rules[0].twists, "aimed"))
    return replace(concept, rules=(aimed, *rules[1:]), abilities=_keywords(concept))


def _keywords(concept: Concept) -> tuple[Word, ...]:
    return tuple(keywords_of(concept))


def _with_only(concept: Concept, words: tuple[Word, ...]) -> Concept:
    """With these in place of its trigger and deed."""
    return replace(concept, abilities=(*words, *_keywords(concept)))


def _least_cost(concept: Concept) -> int:
    return BUILDS[concept.role].costs[0]


def forge_deck(concepts: Sequence[Concept], seed: int, strength: float = 1) -> tuple[Card, ...]:
    """The cards, cheapest first, and together worth `strength` times their budgets.

    The two lightest take their role's least cost.
    """
    lightest = sorted(concepts, key=lambda concept: (_least_cost(concept), len(abilities_of(concept))))[:2]
    deck = in_order(
        forge(
            concept, Rng.seeded(seed, place), strength, _least_cost(concept) if concept in lightest else None
        )
        for place, concept in enumerate(concepts)
    )
    return trim(deck, add_up(strength * budget(card.cost) - appraise(card) for card in deck))
