"""Offline names for any game's pieces, borrowed from the cards of a theme's packs so that each fits."""

from collections.abc import Iterator

from engine.rng import Rng
from gm.content.knowledge import Known
from gm.content.namer import MAX_NAME, Namer, takes_a_prefix
from gm.content.naming import Named, Wanted
from gm.content.packs import Pack, PackCard, PackPlace

_ROLES_BY_SIZE = (
    ("scout", "swarm", "assassin"),
    ("soldier", "squad", "mystic", "defender"),
    ("brute", "titan"),
)
_CREATURES = {role for roles in _ROLES_BY_SIZE for role in roles}
_ROLES = {"spell": ("spell", "equipment"), "structure": ("building", "ward")}
_ACTIONS = {"strike": "damage", "storm": "damage", "mend": "heal", "fortify": "buff"}
"""What a pack calls each deed that has another name there."""


class Borrower:
    def __init__(self, known: Known[Pack], namer: Namer, rng: Rng) -> None:
        self._packs, self._namer, self._rng = known.packs, namer, rng
        self._lent_twice: set[str] = set()
        self._faces_worn: set[str] = set()
        self._legends = list(known.legends)
        self._adjectives = (*known.adjectives, *namer.lexicon.adjectives)

    def name(self, wanted: Wanted) -> Named:
        """Each card's own name, then each once more with an adjective, and then the generator's."""
        free = (named for named in self._borrowed(wanted) if self._namer.claim(named.name))
        return next(free, None) or self._invented(wanted)

    def _borrowed(self, wanted: Wanted) -> Iterator[Named]:
        if wanted.sort == "champion":
            yield from self._champions()
            return
        lenders = self._lenders(wanted)
        yield from (Named(lender.name, lender.flavor, lender.emoji) for lender in lenders)
        for word in self._rng.shuffled(self._adjectives):
            for lender in lenders:
                if lender.name not in self._lent_twice and takes_a_prefix(lender.name, word):
                    self._lent_twice.add(lender.name)
                    # The card's own line is not told twice.
                    yield Named(f"{word} {lender.name}", self._namer.flavor(wanted.sort), lender.emoji)

    def _lenders(self, wanted: Wanted) -> list[PackCard] | list[PackPlace]:
        if wanted.sort == "place":
            return self._rng.shuffled([place for pack in self._packs for place in pack.terrains])
        roles = _ROLES_BY_SIZE[wanted.size] if wanted.sort == "creature" else _ROLES.get(wanted.sort, ())
        cards = self._rng.shuffled(
            [card for pack in self._packs for card in pack.cards if card.role in roles]
        )
        if wanted.deed:
            action = _ACTIONS.get(wanted.deed, wanted.deed)
            return [
                card
                for card in cards
                if card.role == "spell" and card.rules[:1] and card.rules[0].do == action
            ]
        if wanted.keyword:
            return sorted(cards, key=lambda card: wanted.keyword not in card.keywords)
        return sorted(cards, key=lambda card: "flying" in card.keywords)

    def _unworn(self) -> list[PackCard]:
        """No face is lent to two champions, who may stand side by side."""
        return [card for pack in self._packs for card in pack.cards if card.emoji not in self._faces_worn]

    def _champions(self) -> Iterator[Named]:
        for hero in self._rng.shuffled([card for card in self._unworn() if card.hero]):
            given = self._legends.pop() if self._legends else self._namer.given_name()
            if len(name := f"{given} the {hero.name}") <= MAX_NAME:
                self._faces_worn.add(hero.emoji)
                yield Named(name, self._namer.flavor("champion"), hero.emoji)

    def _champion_face(self) -> str:
        """The theme's own, and then those of its creatures."""
        creatures = (card.emoji for card in self._unworn() if card.role in _CREATURES)
        own = self._packs[0].emoji if self._packs else ""
        self._faces_worn.add(face := next(creatures, own) if own in self._faces_worn else own)
        return face

    def _invented(self, wanted: Wanted) -> Named:
        namer = self._namer
        if wanted.sort != "creature":
            name = namer.name(wanted.sort, wanted.deed or wanted.sort)
            return Named(
                name, namer.flavor(wanted.sort), self._champion_face() if wanted.sort == "champion" else ""
            )
        topic = self._rng.choice([r for r in _ROLES_BY_SIZE[wanted.size] if r not in ("swarm", "squad")])
        return Named(
            namer.name(("small", "creature", "giant")[wanted.size], topic),
            namer.flavor("unit"),
            namer.face(topic),
        )
