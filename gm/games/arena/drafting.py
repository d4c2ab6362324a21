"""Card concepts for a theme without a model: the library's, and then the generator's."""

from dataclasses import replace
from typing import get_args

from engine.arena.campaign.teaching import read_lesson
from engine.arena.cards.vocabulary import DAMAGE_TYPES, DamageType, Style
from engine.arena.design.concepts import Concept, Signature
from engine.arena.design.decks import playable
from engine.arena.design.lineup import lineup
from engine.arena.design.shorthands import DEEDS, has
from engine.arena.design.styles import STYLES, blueprints, signature_for
from engine.arena.design.terrains import Mood, TerrainConcept
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.content.knowledge import look_up
from gm.content.namer import Namer
from gm.content.phrases import phrase_key
from gm.games.arena import twists
from gm.games.arena.faces import OF_DAMAGE
from gm.games.arena.library import qualities, read_pack, wordbook
from gm.games.arena.teaching import Lesson

PACK_LINEUPS, STYLE_LINEUPS = 4, 20

_SHAPES = {
    "swarm": "crowd", "squad": "crowd", "brute": "giant", "titan": "giant", "spell": "spell",
    "building": "structure", "ward": "structure", "equipment": "gear",
}  # fmt: skip
_CLASSES = {
    "scout": "Scout", "soldier": "Warrior", "assassin": "Rogue", "mystic": "Mystic", "defender": "Guardian",
    "squad": "Warrior", "swarm": "Rabble", "brute": "Giant", "titan": "Giant",
}  # fmt: skip


class Drafter:
    def __init__(
        self,
        content: GameContent,
        theme: str,
        rng: Rng,
        style: Style | None = None,
        *,
        insists: bool = False,
        lesson: str = "",
        redeals: int = 0,
    ) -> None:
        """If it `insists` on the style, a subject of another style lends only its words."""
        library, self._rng = content.library, rng
        book = wordbook(library)
        self.known = known = look_up(content, theme, read_pack, lambda: qualities(library))
        self._qualities = [qualities(library).qualities[name] for name in known.qualities]
        self.theme, self.lesson = known.theme, lesson
        self._lesson = Lesson(*read_lesson(lesson)) if lesson else Lesson()
        is_unfit = insists and not known.is_named and any(pack.style != style for pack in known.packs[:1])
        self.packs = () if is_unfit else known.packs
        own = [pack.words for pack in known.packs] + [self._lesson.words()] * bool(lesson)
        lexicon = known.lexicon(book.motifs, own)
        self.namer = Namer(lexicon, book, rng, [card.name for pack in known.packs for card in pack.cards])
        suited = [each for motif in lexicon.motifs for each in motif.styles]
        self.style: Style = style or (
            self.packs[0].style if self.packs else rng.choice([*suited * 3, *STYLES])
        )
        elements = [motif.damage_type for motif in lexicon.motifs] or [rng.choice(DAMAGE_TYPES)]
        self._elements: list[DamageType] = [elements[0], *elements]
        # A reroll steps on, so that it never deals the same lineup again.
        self._lineup = Rng.seeded(content.seed, "lineup", theme.casefold()).below(1 << 32) + redeals
        if known.is_shipped:
            self._lineup %= PACK_LINEUPS if self.packs else STYLE_LINEUPS
        if len(self.packs) == 1 and not known.is_named and not redeals:
            self._find_typed_card()
        self.epithets = book.nouns["evolved"]
        self._token = f"{lexicon.subject} {self.namer.noun('token')}"

    def _find_typed_card(self) -> None:
        """Whoever types `T. rex` should meet it."""
        typed, cards = phrase_key(self.theme), self.packs[0].concepts()
        if wanted := next((card for card in cards if phrase_key(card.name) in typed), None):
            for _ in range(PACK_LINEUPS):
                if wanted in playable(lineup(cards, self._lot("cards"))):
                    return
                self._lineup = (self._lineup + 1) % PACK_LINEUPS

    @property
    def is_own_pack(self) -> bool:
        return self.known.is_named and not self.known.is_shipped

    @property
    def origins(self) -> tuple[str, ...]:
        """The lineups that decide its cards. We ship few enough for each one's strength to be measured."""
        if len(self.packs) > 1:
            return tuple(f"{pack.name} {n}" for pack in self.packs for n in range(PACK_LINEUPS))
        return (f"{self.packs[0].name if self.packs else self.style} {self._lineup}",)

    def _lot(self, purpose: str) -> Rng:
        return Rng.seeded(f"{self.packs[0].name if self.packs else self.style} {self._lineup}", purpose)

    def stock(self) -> list[Concept]:
        """Every card of the packs, under its own name."""
        return [*self.packs[0].concepts(), *self._guests()] if self.packs else []

    def _guests(self) -> list[Concept]:
        return twists.guests(*self.packs) if len(self.packs) > 1 else []

    def written(self) -> list[Concept]:
        """The packs' cards as the theme twists them, the most wanted first."""
        if not self.packs:
            return []
        host, lot = self.packs[0], self._lot("cards")
        cards = twists.blended(host, self.packs[1], lot) if self.packs[1:] else lineup(host.concepts(), lot)
        cards = twists.with_legends(cards, self.known.legends, [c.name for c in host.cards if c.hero])
        plain = {card.name for pack in self.packs for card in pack.cards}
        for quality in self._qualities:
            cards = twists.with_quality(cards, quality, plain, lot)
        return self._lesson.apply_names(cards)

    def generated(self) -> list[Concept]:
        """More than a deck needs, the most wanted first."""
        cards = [self.name_card(blueprint) for blueprint in blueprints(self.style, self._lot("blueprints"))]
        return (
            cards
            if self.packs
            else self._lesson.apply_names(twists.with_legends(cards, self.known.legends, ()))
        )

    def concepts(self) -> list[Concept]:
        return [*self.written(), *self.generated()]

    def name_card(self, blueprint: Concept) -> Concept:
        """Give bare mechanics a name, a people and a line of flavour."""
        rng, namer = self._rng, self.namer
        shape = _SHAPES.get(blueprint.role, "creature")
        deed = next((word for word in blueprint.abilities if word in DEEDS), "spell")
        topic = deed if shape == "spell" else "structure" if shape == "structure" else blueprint.role
        name = namer.name("small" if blueprint.role == "scout" else shape, topic)
        folk = next((folk for folk in namer.lexicon.folk if folk in name), None)
        return replace(
            blueprint,
            name=name,
            race=folk if folk and namer.lexicon.subject not in name else namer.lexicon.subject,
            class_=_CLASSES.get(blueprint.role, ""),
            damage_type="physical" if blueprint.is_unit and rng.below(5) < 2 else rng.choice(self._elements),
            flavor=namer.flavor(shape),
            token="" if has(blueprint, "transform") else self._token,
            emoji=self._face(blueprint),
        )

    def _face(self, blueprint: Concept) -> str:
        """That of a card like it in the theme's packs, or else one for its role."""
        like = [
            c.emoji for pack in self.known.packs for c in pack.cards if c.role == blueprint.role and c.emoji
        ]
        return (
            self._rng.choice(like)
            if like
            else self.namer.face(blueprint.role) or OF_DAMAGE[self._elements[0]]
        )

    def signature(self) -> Signature | None:
        if self.packs:
            signatures = self.packs[0].signatures
            return self._lot("signature").choice(signatures).signature() if signatures else None
        name = f"{self._rng.choice(self.namer.lexicon.things)} {self.namer.noun('signature')}"
        return signature_for(self.style, name, self._lot("signature"), self._token)

    def keepsake(self) -> str:
        """A thing that the theme's people would miss."""
        own = self._lesson.words().things or (self.known.packs[0].words.things if self.known.packs else ())
        return self._rng.choice(own or self.namer.lexicon.things)

    def terrain(self) -> TerrainConcept:
        if places := [place for pack in self.known.packs for place in pack.terrains]:
            return self._rng.choice(places).concept()
        name, mood = self.namer.name("place", "place"), self._rng.choice(get_args(Mood))
        element = self._elements[0] if mood == "hazard" else "physical"
        return TerrainConcept(name, mood, element, self.namer.flavor("place"), may_vary=True)
