"""Card concepts for a theme without a model: a pack's, and then the generator's."""

from dataclasses import replace
from typing import get_args

from engine.arena.cards.vocabulary import DAMAGE_TYPES, DamageType
from engine.arena.design.concepts import DEEDS, Concept, Signature
from engine.arena.design.lineup import rounded
from engine.arena.design.styles import STYLES, Style, blueprints, signature_words
from engine.arena.design.terrains import Mood, TerrainConcept
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.content.lexicon import read_theme
from gm.content.namer import Namer
from gm.content.naming import Source
from gm.games.arena.library import read_pack, wordbook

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
        lexicon = read_theme(self.theme, book.motifs, pack.words if pack else None)
        self.namer = Namer(lexicon, book, rng, [card.name for card in pack.cards] if pack else ())
        suited = [each for motif in lexicon.motifs for each in motif.styles]
        self.style: Style = style or (pack.style if pack else rng.choice([*suited * 3, *STYLES]))
        elements = [motif.damage_type for motif in lexicon.motifs] or [rng.choice(DAMAGE_TYPES)]
        self._elements: list[DamageType] = [elements[0], *elements]
        self.epithets = book.nouns["evolved"]
        self._token = f"{lexicon.subject} {self.namer.noun('token')}"

    def concepts(self) -> list[Concept]:
        """More than a deck needs, the most wanted first."""
        written = self._rng.shuffled([card.concept() for card in self._pack.cards]) if self._pack else []
        return rounded(written) + [
            self.name_card(blueprint) for blueprint in blueprints(self.style, self._rng)
        ]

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
            token="" if blueprint.has("transform") else self._token,
        )

    def signature(self) -> Signature:
        if self._pack:
            return self._rng.choice(self._pack.signatures).signature()
        name = f"{self._rng.choice(self.namer.lexicon.things)} {self.namer.noun('signature')}"
        return Signature(name, signature_words(self.style, self._rng), self._token)

    def terrain(self) -> TerrainConcept:
        if self._pack and self._pack.terrains:
            return self._rng.choice(self._pack.terrains).concept()
        name, mood = self.namer.name("place", "place"), self._rng.choice(get_args(Mood))
        return TerrainConcept(name, mood, self._elements[0], self.namer.flavor("place"))
