"""Card concepts for a theme without a model: a pack's, and then the generator's."""

from dataclasses import replace
from typing import get_args

from engine.arena.cards.vocabulary import DAMAGE_TYPES, DamageType, Style
from engine.arena.design.concepts import Concept, Signature
from engine.arena.design.lineup import rounded
from engine.arena.design.shorthands import DEEDS, has
from engine.arena.design.styles import STYLES, blueprints, signature_for
from engine.arena.design.terrains import Mood, TerrainConcept
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.content.lexicon import read_theme
from gm.content.namer import Namer
from gm.content.naming import Source
from gm.games.arena.library import read_pack, wordbook

PACK_LINEUPS, STYLE_LINEUPS = 8, 20

_SHAPES = {
    "swarm": "crowd", "squad": "crowd", "brute": "giant", "titan": "giant", "spell": "spell",
    "building": "structure", "ward": "structure", "equipment": "gear",
}  # fmt: skip
_CLASSES = {
    "scout": "Scout", "soldier": "Warrior", "assassin": "Rogue", "mystic": "Mystic", "defender": "Guardian",
    "squad": "Warrior", "swarm": "Rabble", "brute": "Giant", "titan": "Giant",
}  # fmt: skip


class Drafter:
    def __init__(self, content: GameContent, theme: str, rng: Rng, style: Style | None = None) -> None:
        book = wordbook(content.library)
        self._pack = pack = content.pack_as(read_pack, theme)
        self._rng = rng
        self.theme = pack.name if pack else theme
        self.source: Source = "pack" if pack else "offline"
        self.is_own_pack = pack is not None and content.library.is_own_pack(theme)
        lexicon = read_theme(self.theme, book.motifs, pack.words if pack else None)
        self.namer = Namer(lexicon, book, rng, [card.name for card in pack.cards] if pack else ())
        suited = [each for motif in lexicon.motifs for each in motif.styles]
        self.style: Style = style or (pack.style if pack else rng.choice([*suited * 3, *STYLES]))
        elements = [motif.damage_type for motif in lexicon.motifs] or [rng.choice(DAMAGE_TYPES)]
        self._elements: list[DamageType] = [elements[0], *elements]
        lineup = rng.below(1 << 32 if self.is_own_pack else PACK_LINEUPS if pack else STYLE_LINEUPS)
        self.origin = f"{pack.name if pack else self.style} {lineup}"
        """It decides which cards are dealt. We ship few enough for each one's strength to be measured."""
        self.epithets = book.nouns["evolved"]
        self._token = f"{lexicon.subject} {self.namer.noun('token')}"

    def _lot(self, purpose: str) -> Rng:
        return Rng.seeded(self.origin, purpose)

    def written(self) -> list[Concept]:
        """The pack's, the most wanted first."""
        cards = self._lot("cards").shuffled(self._pack.concepts()) if self._pack else []
        return rounded(sorted(cards, key=lambda card: not card.signature))

    def generated(self) -> list[Concept]:
        """More than a deck needs, the most wanted first."""
        return [self.name_card(blueprint) for blueprint in blueprints(self.style, self._lot("blueprints"))]

    def concepts(self) -> list[Concept]:
        return [*self.written(), *self.generated()]

    def name_card(self, blueprint: Concept) -> Concept:
        """Give bare mechanics a name, a people and a line of flavour."""
        rng, namer = self._rng, self.namer
        shape = _SHAPES.get(blueprint.role, "creature")
        deed = next((word for word in blueprint.abilities if word in DEEDS), "spell")
        topic = deed if shape == "spell" else "structure" if shape == "structure" else blueprint.role
        name = namer.name(shape, topic)
        folk = next((folk for folk in namer.lexicon.folk if folk in name), None)
        return replace(
            blueprint,
            name=name,
            race=folk if folk and namer.lexicon.subject not in name else namer.lexicon.subject,
            class_=_CLASSES.get(blueprint.role, ""),
            damage_type="physical" if blueprint.is_unit and rng.below(5) < 2 else rng.choice(self._elements),
            flavor=namer.flavor(shape),
            token="" if has(blueprint, "transform") else self._token,
        )

    def signature(self) -> Signature | None:
        if self._pack:
            signatures = self._pack.signatures
            return self._lot("signature").choice(signatures).signature() if signatures else None
        name = f"{self._rng.choice(self.namer.lexicon.things)} {self.namer.noun('signature')}"
        return signature_for(self.style, name, self._lot("signature"), self._token)

    def terrain(self) -> TerrainConcept:
        if self._pack and self._pack.terrains:
            return self._rng.choice(self._pack.terrains).concept()
        name, mood = self.namer.name("place", "place"), self._rng.choice(get_args(Mood))
        element = self._elements[0] if mood == "hazard" else "physical"
        return TerrainConcept(name, mood, element, self.namer.flavor("place"), may_vary=True)
