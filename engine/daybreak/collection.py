"""The cards and Lords of one player's theme, and the decks that are picked from them (DB-22)."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from engine.daybreak.cards import Card, Lord, Magic, make_creature, make_spell, make_wild
from engine.daybreak.rules import AGES, COPIES, COSTS, Effect, Keyword, Rules
from engine.rng import Rng

Style: TypeAlias = Literal["dawn", "day", "dusk"]
"""A suggested set of three decks and three Lords, called after the mana that it leans on."""
STYLES: tuple[Style, ...] = ("dawn", "day", "dusk")


@dataclass(frozen=True, slots=True)
class _Design:
    """A card before it has numbers."""

    cost: int
    keyword: Keyword | None = None
    spell: Effect | None = None


_DESIGNS: dict[Style, tuple[tuple[_Design, ...], ...]] = {
    "dawn": (
        (_Design(1, "fade"), _Design(2, "kindle"), _Design(3, "kindle"), _Design(3, spell="scorch")),
        (_Design(1, "pierce"), _Design(2, "flying"), _Design(1, spell="rally"), _Design(2, spell="scorch")),
        (_Design(1, "flying"), _Design(1, "pierce"), _Design(1), _Design(2, "pierce")),
    ),
    "day": (
        (_Design(2, "fade"), _Design(3, "mend"), _Design(3, spell="bless"), _Design(1, spell="dazzle")),
        (_Design(1, "bask"), _Design(2, "bask"), _Design(3, "pierce"), _Design(1, spell="strike")),
        (_Design(1, "venom"), _Design(2, "ripen"), _Design(2, "pierce"), _Design(1, spell="bless")),
    ),
    "dusk": (
        (_Design(2, "ripen"), _Design(3, "venom"), _Design(2, "mend"), _Design(1, spell="mend")),
        (_Design(1, "ripen"), _Design(2, "venom"), _Design(2, "mend"), _Design(2, spell="strike")),
        (_Design(1, "hoard"), _Design(2, "hoard"), _Design(3, "pierce"), _Design(2, spell="eclipse")),
    ),
}
"""Each style's own cards, by age."""
_WILD_KEYWORDS: tuple[tuple[Keyword, ...], ...] = (
    ("kindle", "fade", "flying"),
    ("bask", "ripen", "flying", "venom"),
    ("hoard", "pierce", "mend"),
)
"""By age. Each age also has a creature of each cost that all styles share, and that may have one."""
_POWERS: dict[Style, tuple[Effect, ...]] = {
    "dawn": ("scorch", "dazzle", "muster"),
    "day": ("rally", "bless", "strike"),
    "dusk": ("hasten", "mend", "eclipse"),
}
"""By lane."""


@dataclass(frozen=True, slots=True)
class Collection:
    theme: str
    cards: tuple[Card, ...]
    lords: tuple[Lord, ...]
    suits: tuple[Style | None, ...]
    """For each card, the style that it was made for, if any."""
    copies: tuple[int, ...] = ()
    """For each card, how many are in its deck."""
    seated: tuple[int, ...] = ()
    """For each lane, an index into `lords`."""
    style: Style | None = None
    """None once the suggestion has been changed."""
    named: bool = False
    ready: bool = False
    fixed: bool = False
    """True for a bot's, which is picked from the start, for all to see."""

    @property
    def leaders(self) -> tuple[Lord, ...]:
        return tuple(self.lords[index] for index in self.seated)

    @property
    def rewards(self) -> int:
        return sum(card.radiant for card in self.cards) + sum(lord.radiant for lord in self.lords)

    def deck_size(self, age: int) -> int:
        return sum(count for card, count in zip(self.cards, self.copies, strict=True) if card.age == age)

    def with_copies(self, index: int, count: int) -> "Collection":
        return replace(self, copies=(*self.copies[:index], count, *self.copies[index + 1 :]))

    def with_leader(self, index: int) -> "Collection":
        seated = list(self.seated)
        seated[self.lords[index].lane] = index
        return replace(self, seated=tuple(seated))

    def suggested(self, style: Style, rules: Rules) -> "Collection":
        """A style's decks and Lords. Every reward takes a place among them."""
        picks = [index for age in AGES for index in self._preferred(style, age)[: rules.deck_size]]
        seats = {
            lord.lane: index
            for index, lord in enumerate(self.lords)
            if lord.radiant or lord.power.effect in _POWERS[style]
        }
        copies = tuple(map(picks.count, range(len(self.cards))))
        return replace(self, copies=copies, seated=tuple(seats[lane] for lane in AGES), style=style)

    def _preferred(self, style: Style, age: int) -> list[int]:
        pile = [index for index, card in enumerate(self.cards) if card.age == age]
        rewards = [index for index in pile if self.cards[index].radiant]
        own = [index for index in pile if self.suits[index] == style]
        shared = [index for index in pile if not self.suits[index] and index not in rewards]
        # The last place goes to a cheap card in the quickest style, and a dear one in the slowest.
        return [*rewards, *own, *shared, *own, shared[STYLES.index(style)]]

    def fixed_as(self, style: Style, rules: Rules) -> "Collection":
        """Nothing but a style's cards and Lords, so that no others need names."""
        whole = self.suggested(style, rules)
        used = [index for index, count in enumerate(whole.copies) if count]
        return replace(
            whole,
            cards=tuple(self.cards[index] for index in used),
            suits=tuple(self.suits[index] for index in used),
            copies=tuple(whole.copies[index] for index in used),
            lords=whole.leaders,
            seated=AGES,
            ready=True,
            fixed=True,
        )


def most_copies(card: Card) -> int:
    return 1 if card.radiant else COPIES


def make_collection(theme: str, rules: Rules, rng: Rng) -> Collection:
    """Its cards are in order of age and cost, and have no names yet."""
    suited: list[tuple[Card, Style | None]] = []
    for age in AGES:
        suited += [(make_wild(age, cost, _WILD_KEYWORDS[age], rules, rng), None) for cost in COSTS]
        suited += [(_made(each, age, rules, rng), style) for style in STYLES for each in _DESIGNS[style][age]]
    suited.sort(key=lambda pair: (pair[0].age, pair[0].cost, bool(pair[0].spell)))
    lords = []
    for lane in AGES:
        for style in STYLES:
            cost, amount = rules.powers[effect := _POWERS[style][lane]]
            lords.append(Lord(lane, cost, Magic(effect, amount)))
    cards, suits = zip(*suited, strict=True)
    return Collection(theme, cards, tuple(lords), suits).suggested("day", rules)


def _made(design: _Design, age: int, rules: Rules, rng: Rng) -> Card:
    if design.spell:
        return make_spell(age, design.cost, design.spell, rules)
    return make_creature(age, design.cost, [design.keyword] if design.keyword else [], rules, rng)
